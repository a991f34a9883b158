package solve.play;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Checker;
import solve.answer.Verdict.Best;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Keyword;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.read.plan.PlanReader;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.read.source.Spelling;
import solve.render.statement.Statement;
import solve.render.text.Ansi;
import solve.render.text.Columns;
import solve.render.text.PuzzleSummary;
import solve.render.text.SolutionText;
import solve.render.text.Table;
import solve.render.text.VerdictText;

/** One game in text: it answers each line that the player types. */
public final class Dialogue {
  private static final int LONGEST_ECHO = 500;

  /** The words that are commands when they stand alone on a line, whoever is in the cast. */
  private enum Word implements Keyword {
    UNDO("take back the last crossing"),
    HINT("show a best next crossing"),
    RESTART("go back to the start"),
    RULES("state the puzzle again"),
    IMPOSSIBLE("claim that the puzzle has no solution"),
    HELP("show this"),
    QUIT("leave the game");

    private final String meaning;

    Word(String meaning) {
      this.meaning = meaning;
    }

    static @Nullable Word of(String line) {
      for (Word word : values()) {
        if (word.keyword().equalsIgnoreCase(line)) {
          return word;
        }
      }
      return line.equals("?") ? HELP : null;
    }
  }

  private final Puzzle puzzle;
  private final Checker checker;
  private final Game game;
  private final PlanReader reader;
  private final PartyNames names;
  private final Board board;
  private final Ansi ansi;
  private final PrintWriter out;
  private boolean isWon;
  private boolean isLeft;
  private int hints;

  public Dialogue(Checker checker, Ansi ansi, PrintWriter out) {
    this.puzzle = checker.puzzle();
    this.checker = checker;
    this.game = new Game(checker);
    this.reader = new PlanReader(puzzle);
    this.names = new PartyNames(puzzle.cast());
    this.board = new Board(puzzle, names, ansi);
    this.ansi = ansi;
    this.out = out;
  }

  /** States the puzzle and shows the start. */
  public void open() {
    out.print(Statement.text(puzzle, ansi) + "\n");
    say("Type who crosses next, or undo, hint, restart, help or quit.");
    for (Traveller traveller : puzzle.cast()) {
      if (Word.of(traveller.label()) != null) {
        String name = traveller.label();
        say("To send " + name + " alone, say where to, as in '" + withRoute(name) + "'.");
      }
    }
    out.print('\n');
    show();
    out.flush();
  }

  /** Plays until the game or the lines end, and says whether it was won. It may echo each line. */
  public boolean play(BufferedReader lines, boolean echoes) throws IOException {
    while (!isWon && !isLeft) {
      out.print(ansi.strong((game.crossings() + 1) + "> "));
      out.flush();
      String line = lines.readLine();
      if (line == null) {
        out.print("quit\n");
        leave();
      } else {
        out.print(echoes ? Columns.clipped(line, LONGEST_ECHO) + "\n" : "");
        answer(line.strip());
      }
    }
    return isWon;
  }

  private void answer(String line) {
    Word word = Word.of(line);
    if (word == null) {
      crossings(line);
      return;
    }
    switch (word) {
      case UNDO -> goBackTo(game.crossings() - 1, "Took back crossing " + game.crossings() + ".");
      case RESTART -> goBackTo(0, "Back at the start.");
      case HINT -> say(hint());
      case RULES -> {
        out.print(Statement.text(puzzle, ansi) + "\n");
        show();
      }
      case IMPOSSIBLE -> judgeClaim();
      case HELP -> help();
      case QUIT -> leave();
    }
  }

  private void crossings(String line) {
    List<Attempt.Step> steps;
    try {
      steps =
          reader.readCrossings(Source.file("line", line), game.boat(), game.referee()::position);
    } catch (InputException e) {
      String command =
          Spelling.nearest(line, Arrays.stream(Word.values()).map(Word::keyword).toList());
      String advice = command == null ? e.advice() : "did you mean '" + command + "'?";
      String reason = e.problem() + (advice.isEmpty() ? "" : "; " + advice);
      say(ansi.bad("Cannot read that:") + " " + Columns.oneLine(reason));
      return;
    }
    if (steps.isEmpty() && !line.isEmpty()) {
      say("That names no crossing. Type 'help' to see how to write one.");
    }
    for (int i = 0; i < steps.size() && !isWon; i++) {
      String crossing = words(steps.get(i).crossing());
      String refusal = game.cross(steps.get(i));
      if (refusal != null) {
        say(ansi.bad("Not allowed") + " (" + crossing + "): " + Columns.oneLine(refusal) + ".");
        if (i + 1 < steps.size()) {
          say("The rest of the line was left out too.");
        }
        return;
      }
      say("Crossing " + game.crossings() + ": " + crossing);
      board.move(steps.get(i).crossing());
      show();
    }
  }

  private void goBackTo(int crossings, String message) {
    if (game.crossings() == 0) {
      say("You are at the start, so there is nothing to take back.");
      return;
    }
    game.goBackTo(crossings);
    board.reset(game.referee().position());
    say(message);
    show();
  }

  /** Shows how things stand, and ends the game if that is a win. */
  private void show() {
    board.print(game, out);
    String danger = game.referee().meetsGoal() ? game.referee().danger() : null;
    if (danger != null) {
      say("It cannot end here, since " + Columns.oneLine(danger) + ".");
    }
    if (game.referee().isFinished()) {
      isWon = true;
      String help = hints == 0 ? "" : ", with " + Decimals.counted(hints, "hint");
      String length = PuzzleSummary.length(puzzle, game.referee().score());
      say(ansi.good("Solved in " + length + help + ".") + " " + comparison());
    }
  }

  private String comparison() {
    Best best = game.hintAfter(0);
    return switch (checker.compare(game.referee().score(), best)) {
      case LONGER ->
          "It can be done in " + PuzzleSummary.length(puzzle, requireNonNull(best.score())) + ".";
      case SHORTEST ->
          "That is the " + (puzzle.scoring().hasTimeOrCost() ? "best" : "fewest") + " possible.";
      default -> "Whether that is the best is unknown, since " + VerdictText.limitOf(best);
    };
  }

  private String hint() {
    Best hint = game.hintAfter(game.crossings());
    hints += hint.limit() == null ? 1 : 0;
    if (!hint.isImpossible()) {
      return VerdictText.hint(hint, crossing -> ansi.outward(words(crossing)));
    }
    Best whole = game.hintAfter(0);
    if (whole.isImpossible()) {
      return "This puzzle has no solution, from here or from the start.";
    }
    if (whole.score() == null) {
      return VerdictText.deadEnd(puzzle);
    }
    String undo = Decimals.counted(game.crossingsToUndo(), "crossing");
    return VerdictText.deadEnd(puzzle) + " Undo " + undo + ", and there is.";
  }

  private void judgeClaim() {
    Best best = checker.best();
    if (best.isImpossible()) {
      isWon = true;
      say(ansi.good("Correct:") + " the puzzle has no solution.");
    } else if (best.score() != null) {
      say(ansi.bad("Not so:") + " the puzzle has a solution.");
    } else {
      say("That cannot be judged, since " + VerdictText.limitOf(best));
    }
  }

  private void help() {
    say(
        "Type who is in the boat, by name, with a number for several of a kind."
            + (puzzle.river().size() > 2 || puzzle.hasBoatsEverywhere()
                ? " Give the route first, as in '" + withRoute("NAMES") + "'."
                : " The boat goes to the other bank.")
            + (puzzle.boat().crew() == 0 ? " An empty boat has 'nobody'." : "")
            + " Put ';' between several crossings on one line.");
    Table commands = new Table().indent(2);
    for (Word word : Word.values()) {
      commands.add(word.keyword(), word.meaning);
    }
    commands.printText(ansi, out);
  }

  /** A load with some route from where the boat is. */
  private String withRoute(String load) {
    int from = Math.max(0, game.boat());
    int to = Long.numberOfTrailingZeros(puzzle.river().routes().get(from)) % puzzle.river().size();
    return puzzle.river().routeLabel(from, to) + ": " + load;
  }

  private void leave() {
    isLeft = true;
    say("Left unfinished, after " + PuzzleSummary.length(puzzle, game.referee().score()) + ".");
  }

  private String words(Crossing crossing) {
    String text = SolutionText.crossing(puzzle, names, crossing).strip();
    return crossing.load().size() == 0 ? text + " nobody" : text;
  }

  private void say(String line) {
    out.print(ansi.fit(line, 0) + "\n");
  }
}
