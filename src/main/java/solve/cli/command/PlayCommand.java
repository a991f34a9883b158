package solve.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import solve.answer.Checker;
import solve.answer.GameTable;
import solve.cli.console.Console;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.play.Dialogue;
import solve.puzzle.Puzzle;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.render.picture.GamePage;
import solve.render.statement.Statement;

/** {@code solve play}: a puzzle to try, in text or as a page. */
public final class PlayCommand {
  private static final Flag FORMAT = Flag.format(Format.values());

  public static final Command COMMAND =
      new Command(
          Syntax.of("play PUZZLE", "try a puzzle yourself, here or in a browser")
              .with(List.of(FORMAT), PuzzleFlags.ALL, Limits.FLAGS),
          PlayCommand::run);

  private enum Format {
    TEXT,
    HTML
  }

  private static Exit run(Arguments arguments, Context context) {
    if (arguments.choice(FORMAT, Format.values()) == Format.HTML) {
      if (arguments.has(Limits.SEARCH)) {
        throw new InputException(
            "the page holds every state, so --search would change nothing", "leave it out");
      }
      return context.timed(timed -> page(timed.puzzle(arguments), timed));
    }
    if (arguments.operand(0).equals(Inputs.STANDARD_INPUT)) {
      throw new InputException(
          "with the puzzle on standard input, there is nowhere to read your crossings from",
          "save the puzzle and write 'solve play FILE', or use --format html");
    }
    return game(context.puzzle(arguments), context);
  }

  private static Exit page(Puzzle puzzle, Context context) {
    GameTable table = new GameTable(puzzle, context.limits().budget());
    GamePage.print(table, String.join("\n", Statement.lines(puzzle)), context.out());
    return Exit.YES;
  }

  /** The limits apply to each search for a hint, and never to the player. */
  private static Exit game(Puzzle puzzle, Context context) {
    Console console = context.console();
    Limits limits = context.limits();
    console.settle(Exit.NO);
    Checker checker = new Checker(puzzle, work -> limits.solver(limits.budget().share(work)));
    Dialogue dialogue = new Dialogue(checker, console.ansi(), console.out());
    dialogue.open();
    try {
      boolean won = dialogue.play(new BufferedReader(input(console)), !console.readsKeyboard());
      Exit exit = won ? Exit.YES : Exit.NO;
      console.settle(exit);
      return exit;
    } catch (IOException e) {
      throw Inputs.unreadable(Inputs.STANDARD_INPUT, e);
    }
  }

  /** Looking for a byte-order mark would hold up a typed line that is shorter than one. */
  private static Reader input(Console console) throws IOException {
    return console.readsKeyboard()
        ? new InputStreamReader(console.in(), UTF_8)
        : Source.reader(console.in());
  }
}
