package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.util.List;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Syntax;
import solve.puzzle.Story;
import solve.read.puzzle.PuzzleFile;
import solve.render.text.Ansi;
import solve.render.text.Table;

/** {@code solve list}: the built-in puzzles. */
public final class ListCommand {
  public static final Command COMMAND =
      new Command(Syntax.of("list", "the built-in puzzles"), (arguments, context) -> run(context));

  private static Exit run(Context context) {
    Ansi ansi = context.console().ansi();
    Table table = new Table();
    for (String name : Inputs.builtIns()) {
      Story story =
          new PuzzleFile(requireNonNull(Inputs.builtIn(name)), name).puzzle(List.of()).story();
      String params =
          story.params().isEmpty() ? "" : ansi.faint(" (" + String.join(" ", story.params()) + ")");
      table.add(ansi.strong(name), story.heading() + params);
    }
    table.printText(ansi, context.out());
    return Exit.YES;
  }
}
