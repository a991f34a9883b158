package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import solve.answer.Portfolio;
import solve.cli.console.Console;
import solve.cli.console.Inputs;
import solve.puzzle.Resources;

/**
 * Runs the common commands once, silently. The launcher records which classes that loads and keeps
 * them in an archive, from which later runs start about twice as fast. Every run pays to map the
 * whole archive, so commands that are rare or slow anyway are left out.
 */
public final class ClassListWarmup {
  public static void main(String[] args) throws ClassNotFoundException {
    Class.forName(LauncherMain.class.getName());
    Console.system();
    Inputs.builtIns().forEach(name -> run(name + " --max-states 999", ""));
    for (String search : Portfolio.keywords()) {
      run("bridge --search " + search, "");
      run("monsters --stats --search " + search, "");
    }
    for (String row : Resources.rows("/solve/cli/warmup.txt")) {
      String[] parts = row.split(" < ", 2);
      run(parts[0], parts.length == 2 ? parts[1] + "\n" : "");
    }
  }

  private static void run(String command, String input) {
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    OutputStream nowhere = OutputStream.nullOutputStream();
    Main.run(command.split(" "), new Console(in, nowhere, nowhere, "out", Map.of()));
  }
}
