package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import solve.answer.Portfolio;
import solve.cli.console.Console;
import solve.read.puzzle.BuiltIns;

/**
 * Runs the common commands once, silently. The launcher records which classes that loads and keeps
 * them in an archive, from which later runs start about twice as fast.
 */
public final class ClassListWarmup {
  private static final String PUZZLE =
      """
      params: {n: 13}
      cast: {person: {prefix: P, weight: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]}}
      rowers: [P1, P3]
      boat: {capacity: n + 1, seats: 3}
      rules:
        - {predator: P4, prey: P5, unless: P6}
        - never: P7 and everyone = 1
      """;

  private ClassListWarmup() {}

  public static void main(String[] args) throws IOException {
    Console.system().clearStatus();
    run(PUZZLE, "-", "--format", "number");
    run(PUZZLE, "-", "--capacity", "5", "--timeout", "9");
    for (String search : Portfolio.keywords()) {
      run(PUZZLE, "-", "--search", search, "--stats");
      run("", "bridge", "--search", search);
      run("", "monsters", "--search", search, "--set", "n=2");
    }
    run("", "--help");
    run("", "-h");
    run("", "list");
    run("", "show", "monsters", "--capacity", "8");
    run("", "monsters", "--capacity", "5");
    run("", "monsters", "--boat", "8");
    run("", "graph", "tigers");
    run("", "describe", "monsters");
    run(
        "{\"puzzle\": {\"cast\": [\"A\"], \"boat\": {\"seats\": 1}}, \"id\": 1, \"set\": {},"
            + " \"plan\": \"A\"}",
        "batch",
        "--closest");
    for (String name : BuiltIns.names()) {
      run("", name, "--max-states", "999");
      run("", name, "--max-states", "999", "--format", "moves");
      run("", name, "--max-states", "999", "--format", "json", "--count");
      run(
          "",
          "sweep",
          name,
          "--max-states",
          "99",
          "--vary",
          "capacity=1..2",
          "--vary",
          "seats=2,3");
      run("[[]]", "check", name, "--max-states", "99", "--format", "json");
      run("->", "check", name, "--max-states", "99");
    }
  }

  private static void run(String input, String... args) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Main.run(
        args,
        new Console(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            nowhere,
            nowhere,
            "out",
            System.getenv()));
  }
}
