package solve.render.text;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import solve.answer.Verdict;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.referee.Fault;

/** A verdict for people. It gives away no more of the solution than the next crossing. */
public final class VerdictText {
  private static final int MAX_STEPS_SHOWN = 40;
  private static final int LONGEST_STEP = 500;

  private final Verdict verdict;
  private final Puzzle puzzle;
  private final PartyNames partyNames;
  private final Ansi ansi;

  private VerdictText(Verdict verdict, Ansi ansi) {
    this.verdict = verdict;
    this.puzzle = verdict.puzzle();
    this.partyNames = new PartyNames(puzzle.cast());
    this.ansi = ansi;
  }

  /**
   * Prints the verdict, and then how the plan was read unless that is plain.
   *
   * @param closest the fewest crossings left from the plan's best state, if that is to be shown
   */
  public static void print(Verdict verdict, @Nullable Integer closest, Ansi ansi, PrintWriter out) {
    VerdictText text = new VerdictText(verdict, ansi);
    List<String> lines = new ArrayList<>(text.judgement());
    if (closest != null) {
      lines.add("Closest: " + Decimals.counted(closest, "crossing") + " from the goal.");
    }
    lines.addAll(text.reading());
    for (String line : lines) {
      out.print(ansi.fit(line, 0) + "\n");
    }
  }

  /** Only the verdicts that name the best ask for it, since that takes a search. */
  private List<String> judgement() {
    String length = PuzzleSummary.length(puzzle, verdict.score());
    return switch (verdict.kind()) {
      case SHORTEST -> List.of(ansi.good("Correct, and shortest:") + " " + length + ".");
      case LONGER ->
          List.of(
              ansi.good("Correct, but longer than it need be:")
                  + " "
                  + length
                  + ", where the best has "
                  + best()
                  + ".");
      case VALID ->
          List.of(
              ansi.good("Valid:")
                  + " "
                  + length
                  + ". The search for the best met its limit of "
                  + verdict.best().limit()
                  + ".");
      case RIGHTLY_IMPOSSIBLE -> List.of(ansi.good("Correct:") + " the puzzle has no solution.");
      case WRONGLY_IMPOSSIBLE ->
          List.of(ansi.bad("Wrong:") + " the puzzle has a solution, in " + best() + ".");
      case LIMIT ->
          List.of(
              ansi.bad("Unknown:")
                  + " the search met its limit of "
                  + verdict.best().limit()
                  + " before it could settle the claim.");
      case ILLEGAL -> List.of(illegal());
      case UNFINISHED -> unfinished(length);
    };
  }

  private String best() {
    return PuzzleSummary.length(puzzle, verdict.best().score());
  }

  private String illegal() {
    Fault fault = requireNonNull(verdict.fault());
    String reason = Columns.oneLine(fault.reason()) + ".";
    if (fault.step() == 0) {
      return ansi.bad("Illegal from the start:") + " " + reason;
    }
    Crossing crossing = verdict.attempt().steps().get(fault.step() - 1).crossing();
    return ansi.bad("Illegal at crossing " + fault.step())
        + " ("
        + describe(crossing)
        + "): "
        + reason;
  }

  private List<String> unfinished(String length) {
    List<String> lines = new ArrayList<>();
    lines.add(ansi.bad("Unfinished:") + " legal so far, after " + length + ".");
    if (verdict.danger() != null) {
      lines.add("It cannot end here, since " + Columns.oneLine(verdict.danger()) + ".");
    }
    lines.add(hint());
    return lines;
  }

  private String hint() {
    Verdict.Hint hint = verdict.hint();
    if (hint != null) {
      return "A best next crossing is "
          + ansi.outward(describe(hint.next()))
          + " ("
          + Decimals.counted(hint.remaining(), "crossing")
          + " to go).";
    }
    if (!verdict.best().solvable() && verdict.best().limit() == null) {
      return "It cannot be finished: the puzzle has no solution.";
    }
    String deadline = puzzle.scoring().deadline() == null ? "" : "the deadline and ";
    return "No way to finish from here was found within " + deadline + "the limits.";
  }

  private String describe(Crossing crossing) {
    String route = puzzle.river().routeLabel(crossing.from(), crossing.to());
    return crossing.load().size() == 0 ? route : route + ": " + partyNames.of(crossing.load());
  }

  /** The steps in the plain notation. Of a long plan, those that lead up to its fault. */
  private List<String> reading() {
    Attempt attempt = verdict.attempt();
    if (attempt.notation().isPlain()) {
      return List.of();
    }
    List<Attempt.Step> steps = attempt.steps();
    List<String> lines = new ArrayList<>();
    lines.add(
        "Read as "
            + Columns.oneLine(attempt.notation().description())
            + (steps.isEmpty() ? "." : ":"));
    Fault fault = verdict.fault();
    int end = Math.min(steps.size(), Math.max(MAX_STEPS_SHOWN, fault == null ? 0 : fault.step()));
    int start = Math.max(0, end - MAX_STEPS_SHOWN);
    if (start > 0) {
      lines.add("  (" + Decimals.grouped(start) + " earlier)");
    }
    for (int i = start; i < end; i++) {
      String number = (i + 1) + ". ";
      lines.add(
          "  "
              + Columns.fill(number, (end + ". ").length())
              + ansi.faint(number)
              + step(steps.get(i)));
    }
    if (end < steps.size()) {
      lines.add("  (" + Decimals.grouped(steps.size() - end) + " more)");
    }
    return lines;
  }

  private String step(Attempt.Step step) {
    StringJoiner text =
        new StringJoiner(" ").add(SolutionText.crossing(puzzle, partyNames, step.crossing()));
    step.strangers().forEach(stranger -> text.add("'" + stranger + "'"));
    return Columns.clipped(text.toString(), LONGEST_STEP);
  }
}
