package solve.read.plan;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Attempt.Step;
import solve.puzzle.Puzzle;
import solve.read.source.InputException;
import solve.referee.Fault;
import solve.referee.Referee;

/**
 * Collects the signs that a text may mean something else than what was read. They do not matter if
 * the plan solves the puzzle. Otherwise any one of them turns the verdict into a refusal, because
 * the mistake may be the reader's.
 */
final class Doubts {
  /** Blanks, markup, closing tags and end tokens. An ellipsis is something. */
  static final Pattern NOTHING =
      Pattern.compile(
          "(?:[\\s*`$}~=_;]|-{3,}+|\\.(?!\\.)|\\\\[\\])]|\\\\end\\{\\w+\\*?}|<[^<>]*+>)*+");

  private static final Pattern EMPTY_ANSWER =
      Pattern.compile("(?i)(?:moves\\s*+=|answer:|</?answer>|```\\w*+|[\\s\\[\\]]++)*+");

  // The first doubt about the steps, and one that matters only to a plan that is unfinished.
  private @Nullable InputException aboutSteps;
  private @Nullable InputException aboutEnd;

  /** Tuples whose columns were taken to be in cast order, since nothing names them. */
  @Nullable Text unnamedColumns;

  void add(InputException doubt) {
    aboutSteps = aboutSteps == null ? doubt : aboutSteps;
  }

  void add(Text where, String problem) {
    add(where.refusal(problem, ""));
  }

  /** Notes the text after the last step, which could finish a plan but not undo a fault in it. */
  void mayHoldTheRest(Text where) {
    if (!where.matches(NOTHING)) {
      aboutEnd = where.refusal("is not read, and may hold the rest of the plan", "");
    }
  }

  /** Whether the plan is a list or JSON, in which no step can be mistaken for something else. */
  static boolean isData(Attempt attempt) {
    return List.of("list", "steps").contains(attempt.notation().keyword());
  }

  /** Returns the plan of a text if it solves the puzzle or its reading is firm, or refuses it. */
  Attempt settle(Attempt attempt, Text text, Vocabulary vocabulary) {
    List<Step> steps = attempt.steps();
    boolean isData = isData(attempt);
    if (steps.isEmpty() && !text.matches(EMPTY_ANSWER) && !text.startsWith(JsonPlan.START)) {
      add(text, "begins a text whose answer has no crossings");
    }
    if (attempt.claimsImpossible() || (isData && aboutSteps == null && aboutEnd == null)) {
      return attempt;
    }
    Puzzle puzzle = vocabulary.puzzle;
    Referee referee = new Referee(puzzle);
    Fault fault = referee.judge(List.of());
    int solvedAfter = 0;
    for (int i = 0; fault == null && i < steps.size(); i++) {
      fault = referee.cross(steps.get(i));
      solvedAfter = solvedAfter == 0 && fault == null && referee.isFinished() ? i + 1 : solvedAfter;
    }
    if (fault == null && referee.isFinished()) {
      return attempt;
    }
    if (!isData && solvedAfter > 0) {
      if (steps.subList(0, solvedAfter).equals(steps.subList(solvedAfter, steps.size()))) {
        // The plan is only written twice.
        return new Attempt(steps.subList(0, solvedAfter), false, attempt.notation());
      }
      add(text, "begins a text that goes on after crossing " + solvedAfter + " solves the puzzle");
    }
    InputException doubt = aboutSteps == null && fault == null ? aboutEnd : aboutSteps;
    if (doubt == null && unnamedColumns != null && new ColumnOrders(puzzle, steps).anyMaySolve()) {
      doubt =
          unnamedColumns.refusal(
              "may have its columns in another order", Legend.advice(vocabulary));
    }
    if (doubt != null) {
      throw Advice.withheld(doubt, fault, steps.size(), puzzle);
    }
    return attempt;
  }
}
