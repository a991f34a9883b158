package solve.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Assumptions;
import solve.cli.Main;
import solve.cli.console.Console;

/** What one command did. */
public record Run(int exit, String out, String err) {
  /** A small solvable puzzle to add a key to. */
  public static final String PAIR = "cast: [A, B]\nboat: {seats: 2}\n";

  /** Runs a command in this process. Its words are separated by single spaces. */
  public static Run solve(String command) {
    return solve(command, "");
  }

  public static Run solve(String command, String input) {
    return solve(command, input.getBytes(UTF_8));
  }

  public static Run solve(String command, byte[] input) {
    return on("", Map.of(), input, command.split(" "));
  }

  public static Run on(
      String terminals, Map<String, String> environment, byte[] input, String... args) {
    return on(terminals, environment, new ByteArrayInputStream(input), args);
  }

  /** Runs a command as on a terminal of this width, without colour. */
  public static Run onTerminal(int columns, String command, String input) {
    return on(
        "out",
        Map.of("NO_COLOR", "1", "COLUMNS", "" + columns),
        input.getBytes(UTF_8),
        command.split(" "));
  }

  /** Runs a command whose output goes to the given stream, and so is not in the result. */
  public static Run into(OutputStream out, String command, String input) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, "", Map.of());
    return new Run(Main.run(command.split(" "), console), "", err.toString(UTF_8));
  }

  public static Run on(
      String terminals, Map<String, String> environment, InputStream input, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit = Main.run(args, new Console(input, out, err, terminals, environment));
    return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a script in a real shell, which it gives five minutes. */
  public static Run shell(Path folder, String script) throws IOException, InterruptedException {
    Path out = Files.createTempFile("solve", ".out");
    Path err = Files.createTempFile("solve", ".err");
    Path file = Files.writeString(Files.createTempFile("solve", ".sh"), script);
    ProcessBuilder builder =
        new ProcessBuilder("bash", file.toString())
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().keySet().removeAll(List.of("JAVA_OPTS", "JAVA_TOOL_OPTIONS", "NO_COLOR"));
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("%s ends", script).isTrue();
      return new Run(
          process.exitValue(),
          new String(Files.readAllBytes(out), UTF_8),
          new String(Files.readAllBytes(err), UTF_8));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      for (Path temporary : List.of(out, err, file)) {
        Files.delete(temporary);
      }
    }
  }

  /** Skips a test, saying why, on a machine without a program. CI installs them all. */
  public static String requireProgram(String... names) {
    for (String name : names) {
      for (String folder : System.getenv("PATH").split(File.pathSeparator)) {
        if (Files.isExecutable(Path.of(folder, name))) {
          return name;
        }
      }
    }
    String reason = "a test is skipped, since " + names[0] + " is not on PATH";
    assertThat(System.getenv("CI")).as(reason).isNull();
    System.err.println(reason);
    return Assumptions.abort(reason);
  }

  public List<String> lines() {
    return out.lines().toList();
  }

  public JsonNode json() {
    return jsonLines().get(0);
  }

  public List<JsonNode> jsonLines() {
    List<JsonNode> objects = new ArrayList<>();
    for (String line : lines()) {
      try {
        objects.add(new ObjectMapper().readTree(line));
      } catch (JsonProcessingException e) {
        throw new AssertionError(line, e);
      }
    }
    return objects;
  }

  /** Asserts a refusal with exit code 2 that says these things and offers help. */
  public void assertRefused(String... words) {
    assertThat(exit).as(toString()).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).contains(words).contains("help: ");
  }
}
