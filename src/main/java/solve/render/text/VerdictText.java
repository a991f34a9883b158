package solve.render.text;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.answer.Verdict;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.referee.Fault;
import solve.referee.Referee;

/** A verdict for people. It gives away no more of the solution than the next crossing. */
public final class VerdictText {
  private static final int MAX_STEPS_SHOWN = 40;
  private static final int MAX_STEP_LENGTH = 500;

  private final Verdict verdict;
  private final @Nullable Integer closest;
  private final Puzzle puzzle;
  private final PartyNames partyNames;
  private final Ansi ansi;

  /** Takes the fewest crossings left from the plan's best state, if that is to be shown. */
  public VerdictText(Verdict verdict, @Nullable Integer closest, Ansi ansi) {
    this.verdict = verdict;
    this.closest = closest;
    this.puzzle = verdict.puzzle();
    this.partyNames = new PartyNames(puzzle.cast());
    this.ansi = ansi;
  }

  /** Prints the verdict, any hint, and then how the plan was read unless that is obvious. */
  public void print(Report report) {
    // The search comes first, since it may find a mistake in the puzzle.
    String hint = verdict.kind() == Verdict.Kind.UNFINISHED ? hint() : null;
    report.paragraph(judgement());
    if (hint != null) {
      String danger = verdict.referee().danger();
      if (danger != null) {
        report.paragraph("It cannot end here, since " + Columns.oneLine(danger) + ".");
      }
      report.paragraph(hint);
    }
    if (closest != null) {
      report.paragraph(distance(closest));
    }
    if (!verdict.attempt().notation().isLiteral()) {
      printReading(report);
    }
  }

  /** The verdict on one line, for a list of many. */
  public String line() {
    return closest == null ? judgement() : judgement() + " " + distance(closest);
  }

  private static String distance(int crossings) {
    return "Closest: " + Decimals.counted(crossings, "crossing") + " from the goal.";
  }

  /** Only the verdicts that mention the best solution ask for it, since that takes a search. */
  private String judgement() {
    String length = " " + PuzzleSummary.length(puzzle, verdict.score());
    return switch (verdict.kind()) {
      case SHORTEST -> ansi.good("Correct, and shortest:") + length + ".";
      case LONGER -> {
        String other = verdict.best().limit() == null ? ", where the best" : ", where another plan";
        yield ansi.good("Correct, but longer than it need be:")
            + length
            + other
            + " has "
            + best()
            + ".";
      }
      case VALID -> ansi.good("Valid:") + length + ". The search for the best met " + limit() + ".";
      case RIGHTLY_IMPOSSIBLE -> ansi.good("Correct:") + " the puzzle has no solution.";
      case WRONGLY_IMPOSSIBLE ->
          ansi.bad("Wrong:") + " the puzzle has a solution, in " + best() + ".";
      case LIMIT ->
          ansi.bad("Unknown:")
              + " the search met %s before it could settle the claim.".formatted(limit());
      case ILLEGAL -> illegal();
      case UNFINISHED -> ansi.bad("Unfinished:") + " legal so far, after" + length + ".";
    };
  }

  private String best() {
    return PuzzleSummary.length(puzzle, requireNonNull(verdict.best().score()));
  }

  private String limit() {
    return "its limit of " + requireNonNull(verdict.best().limit()).keyword();
  }

  private String illegal() {
    Fault fault = requireNonNull(verdict.fault());
    String reason = Columns.oneLine(fault.reason()) + ".";
    if (fault.step() == 0) {
      return ansi.bad("Illegal from the start:") + " " + reason;
    }
    Crossing crossing = verdict.attempt().steps().get(fault.step() - 1).crossing();
    String heading = ansi.bad("Illegal at crossing " + fault.step());
    return heading + " (" + describe(crossing) + "): " + reason;
  }

  private String hint() {
    Verdict.Best hint = verdict.hint();
    if (!hint.isImpossible()) {
      return hint(hint, crossing -> ansi.outward(describe(crossing)));
    }
    boolean isHopeless = verdict.checker().hint(new Referee(puzzle)).isImpossible();
    return isHopeless ? "It cannot be finished: the puzzle has no solution." : deadEnd(puzzle);
  }

  /** The next crossing of a way on that was found, or else the limit that was met. */
  public static String hint(Verdict.Best hint, Function<Crossing, String> words) {
    if (hint.next() == null || hint.score() == null) {
      return "There is no hint, since " + limitOf(hint);
    }
    String remaining = Decimals.counted(hint.score().crossings(), "crossing");
    return "A best next crossing is " + words.apply(hint.next()) + " (" + remaining + " to go).";
  }

  public static String deadEnd(Puzzle puzzle) {
    return "There is no way to finish from here"
        + (puzzle.scoring().deadline() == null ? "." : " in the time that is left.");
  }

  public static String limitOf(Verdict.Best search) {
    return "the search met its limit of " + requireNonNull(search.limit()).keyword() + ".";
  }

  private String describe(Crossing crossing) {
    String route = puzzle.river().routeLabel(crossing.from(), crossing.to());
    return crossing.load().size() == 0 ? route : route + ": " + partyNames.of(crossing.load());
  }

  /** Prints the steps as they were read. Of a long plan, those that lead up to its fault. */
  private void printReading(Report report) {
    List<Attempt.Step> steps = verdict.attempt().steps();
    String notation = Columns.oneLine(verdict.attempt().notation().description());
    report.paragraph("Read as " + notation + (steps.isEmpty() ? "." : ":"));
    Fault fault = verdict.fault();
    int end = Math.min(steps.size(), Math.max(MAX_STEPS_SHOWN, fault == null ? 0 : fault.step()));
    int start = Math.max(0, end - MAX_STEPS_SHOWN);
    if (start > 0) {
      report.paragraph("  (" + Decimals.grouped(start) + " earlier)");
    }
    Table table = new Table().indent(2).gap(1).alignRight(1).wrapFrom(1);
    for (int i = start; i < end; i++) {
      table.add(ansi.faint((i + 1) + "."), step(steps.get(i)));
    }
    report.table(table);
    if (end < steps.size()) {
      report.paragraph("  (" + Decimals.grouped(steps.size() - end) + " more)");
    }
  }

  private String step(Attempt.Step step) {
    StringJoiner text =
        new StringJoiner(" ").add(SolutionText.crossing(puzzle, partyNames, step.crossing()));
    step.strangers().forEach(name -> text.add("'" + name + "'"));
    return Columns.clipped(text.toString(), MAX_STEP_LENGTH);
  }
}
