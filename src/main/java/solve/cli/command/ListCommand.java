package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.util.List;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Syntax;
import solve.puzzle.Story;
import solve.read.puzzle.PuzzleFile;
import solve.render.text.Ansi;
import solve.render.text.Columns;

/** {@code solve list}: the built-in puzzles. */
public final class ListCommand {
  public static final Command COMMAND =
      new Command(
          Syntax.of("list", List.of(), "the built-in puzzles"),
          (arguments, context) -> run(context));

  private ListCommand() {}

  private static Exit run(Context context) {
    Ansi ansi = context.console().ansi();
    List<String> names = Inputs.builtIns();
    int width = names.stream().mapToInt(Columns::width).max().orElse(0);
    for (String name : names) {
      Story story =
          new PuzzleFile(requireNonNull(Inputs.builtIn(name)), name).puzzle(List.of()).story();
      String params =
          story.params().isEmpty() ? "" : ansi.faint(" (" + String.join(" ", story.params()) + ")");
      context
          .out()
          .print(
              ansi.strong(name)
                  + Columns.fill(name, width + 2)
                  + Columns.oneLine(story.title())
                  + params
                  + "\n");
    }
    return Exit.YES;
  }
}
