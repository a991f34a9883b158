package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import solve.answer.Portfolio;
import solve.cli.console.Console;
import solve.cli.console.Inputs;

/**
 * Runs the common commands once, silently. The launcher records which classes that loads and keeps
 * them in an archive, from which later runs start about twice as fast. Every run pays to map the
 * whole archive, so commands that are rare or slow anyway are left out.
 */
public final class ClassListWarmup {
  /** This puzzle is large enough for the searches to take turns. */
  private static final String PUZZLE =
      """
      params: {n: 16}
      cast: {person: {prefix: P, weight: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}}
      rowers: [P1, P3]
      boat: {capacity: n + 1, seats: 3}
      rules:
        - {predator: P4, prey: P5, unless: P6}
        - never: P7 and everyone = 1
      """;

  private static final String BATCH_LINE =
      """
      {"id": 1, "puzzle": {"cast": ["A"], "boat": {"seats": 1}}, "set": {}, "plan": "A"}
      """;

  private ClassListWarmup() {}

  public static void main(String[] args) throws ClassNotFoundException {
    Class.forName(LauncherMain.class.getName());
    Console.system();
    for (String name : Inputs.builtIns()) {
      run(name + " --max-states 999", "");
    }
    for (String search : Portfolio.keywords()) {
      run("bridge --search " + search, "");
      run("monsters --stats --search " + search, "");
    }
    run("- --format number", PUZZLE);
    run("monsters --capacity 5 --timeout 9", "");
    run("monsters --capacity min --format moves", "");
    run("monsters --boat 8", "");
    run("tigers --set n=4", "");
    run("bridge --format json --count", "");
    run("-h", "");
    run("list", "");
    run("show monsters --capacity 8", "");
    run("explain monsters", "");
    run("describe monsters", "");
    run("graph tigers", "");
    run("sweep tigers --vary n=1..2 --vary seats=2,3", "");
    run("check monsters", "abc ->; <- a");
    run("check monsters --format json", "[[\"A\", \"b\"]]");
    run("batch --closest", BATCH_LINE);
  }

  private static void run(String command, String input) {
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    OutputStream nowhere = OutputStream.nullOutputStream();
    Main.run(command.split(" "), new Console(in, nowhere, nowhere, "out", Map.of()));
  }
}
