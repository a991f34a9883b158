package solve.render.text;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.referee.Fault;
import solve.solver.Verdict;

/** A verdict for people. It gives away no more of the solution than the next crossing. */
public final class VerdictText {
  private VerdictText() {}

  public static void print(Verdict verdict, Ansi ansi, PrintWriter out) {
    Puzzle puzzle = verdict.puzzle();
    String length =
        PuzzleSummary.length(puzzle, verdict.attempt().steps().size(), verdict.score().time());
    String best =
        PuzzleSummary.length(
            puzzle, verdict.best().score().crossings(), verdict.best().score().time());
    out.print(
        switch (verdict.kind()) {
          case SHORTEST -> ansi.good("Correct, and shortest:") + " " + length + ".";
          case LONGER ->
              ansi.good("Correct, but longer than it need be:")
                  + " "
                  + length
                  + ", where the best has "
                  + best
                  + ".";
          case VALID ->
              ansi.good("Valid:")
                  + " "
                  + length
                  + ". The search for the best met its limit of "
                  + verdict.best().limit()
                  + ".";
          case RIGHTLY_IMPOSSIBLE -> ansi.good("Correct:") + " the puzzle has no solution.";
          case WRONGLY_IMPOSSIBLE ->
              ansi.bad("Wrong:") + " the puzzle has a solution, in " + best + ".";
          case LIMIT ->
              ansi.bad("Unknown:")
                  + " the search met its limit of "
                  + verdict.best().limit()
                  + " before it could settle the claim.";
          case ILLEGAL -> illegal(verdict, ansi);
          case UNFINISHED ->
              ansi.bad("Unfinished:")
                  + " legal so far, after "
                  + length
                  + ".\n"
                  + hint(verdict, ansi);
        });
    out.print('\n');
  }

  private static String illegal(Verdict verdict, Ansi ansi) {
    Fault fault = requireNonNull(verdict.fault());
    String reason = Columns.oneLine(fault.reason()) + ".";
    if (fault.step() == 0) {
      return ansi.bad("Illegal from the start:") + " " + reason;
    }
    Crossing crossing = verdict.attempt().steps().get(fault.step() - 1).crossing();
    return ansi.bad("Illegal at crossing " + fault.step())
        + " ("
        + describe(verdict.puzzle(), crossing)
        + "): "
        + reason;
  }

  private static String hint(Verdict verdict, Ansi ansi) {
    String danger =
        verdict.danger() == null
            ? ""
            : "It cannot end here, since " + Columns.oneLine(verdict.danger()) + ".\n";
    Verdict.Hint hint = verdict.hint();
    if (hint != null) {
      return danger
          + "A best next crossing is "
          + ansi.outward(describe(verdict.puzzle(), hint.next()))
          + " ("
          + Decimals.counted(hint.remaining(), "crossing")
          + " to go).";
    }
    boolean unsolvable = !verdict.best().solvable() && verdict.best().limit() == null;
    return danger
        + (unsolvable
            ? "It cannot be finished: the puzzle has no solution."
            : "No way to finish from here was found"
                + (verdict.puzzle().scoring().deadline() == null
                    ? " within the limits."
                    : " within the deadline and the limits."));
  }

  private static String describe(Puzzle puzzle, Crossing crossing) {
    String route = puzzle.river().route(crossing.from(), crossing.to());
    return crossing.load().size() == 0
        ? route
        : route + ": " + new PartyNames(puzzle.cast()).of(crossing.load());
  }
}
