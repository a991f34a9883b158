package solve.answer;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Memo;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Fault;
import solve.referee.Referee;

/**
 * Judges answers to one puzzle, by its rules. It solves the puzzle once, however many there are.
 */
public final class Checker {
  /** How much is remembered of the hints for positions, counted in the travellers of each. */
  private static final int FINISH_CACHE_SIZE = 4096;

  /**
   * A shortest way on from a position.
   *
   * @param crossings how many it takes, or {@link #NONE} or {@link #UNKNOWN}
   */
  private record Finish(int crossings, @Nullable Crossing next) {}

  private static final int NONE = Integer.MAX_VALUE;
  private static final int UNKNOWN = -1;

  private final Puzzle puzzle;
  private final Supplier<Solver> solvers;
  private final Memo<List<Object>, Finish> finishes;
  private Verdict.@Nullable Best best;

  /** Takes a new solver for each answer, so that the limits apply to each. */
  public Checker(Puzzle puzzle, Supplier<Solver> solvers) {
    this.puzzle = puzzle;
    this.solvers = solvers;
    this.finishes = new Memo<>(FINISH_CACHE_SIZE, finish -> puzzle.cast().size());
  }

  public Verdict check(Attempt attempt) {
    Solver solver = solvers.get();
    Supplier<Verdict.Best> search = () -> best(solver);
    if (attempt.claimsImpossible()) {
      return new Verdict(
          puzzle, attempt, judgeClaim(search.get()), Score.of(0), search, null, null, null);
    }
    Referee referee = new Referee(puzzle);
    Fault fault = referee.judge(attempt.steps());
    Score score = referee.score();
    if (fault != null) {
      Score written = new Score(attempt.steps().size(), timeOf(attempt), score.cost());
      return new Verdict(puzzle, attempt, Verdict.Kind.ILLEGAL, written, search, fault, null, null);
    }
    if (referee.isFinished()) {
      return new Verdict(
          puzzle, attempt, grade(score, search.get()), score, search, null, null, null);
    }
    Verdict.Hint hint = null;
    if (search.get().solvable() || search.get().limit() != null) {
      Finish finish = finish(referee, puzzle.scoring().objective(), solver);
      hint = finish.next() == null ? null : new Verdict.Hint(finish.next(), finish.crossings());
    }
    return new Verdict(
        puzzle, attempt, Verdict.Kind.UNFINISHED, score, search, null, hint, referee.danger());
  }

  /**
   * The fewest crossings left from the best position that a plan reached legally, or null if there
   * is no solution or a limit was met. With a deadline they are those of a quickest finish.
   */
  public @Nullable Integer closest(Attempt attempt) {
    Solver solver = solvers.get();
    Referee whole = new Referee(puzzle);
    Fault fault = whole.judge(attempt.steps());
    if (fault == null && whole.isFinished()) {
      return 0;
    }
    int legal = fault == null ? attempt.steps().size() : fault.step() - 1;
    boolean hasDeadline = puzzle.scoring().deadline() != null;
    Referee referee = new Referee(puzzle);
    int closest = NONE;
    // A crossing gains at most one, so no position before this one can beat the best so far.
    long worthTrying = 0;
    for (int step = 0; step <= legal && closest > 0; step++) {
      if (step > 0) {
        referee.cross(attempt.steps().get(step - 1));
      }
      if (step >= worthTrying) {
        int left =
            finish(referee, hasDeadline ? Objective.TIME : Objective.CROSSINGS, solver).crossings();
        if (left == UNKNOWN) {
          return null;
        }
        if (left == NONE) {
          break;
        }
        closest = Math.min(closest, left);
        worthTrying = hasDeadline ? 0 : step + 1L + left - closest;
      }
    }
    return closest == NONE ? null : closest;
  }

  private Verdict.Best best(Solver solver) {
    if (best == null) {
      Outcome outcome = solver.answer(puzzle, Question.SCORE);
      if (outcome instanceof Outcome.Solved solved) {
        best = new Verdict.Best(true, null, solved.score());
      } else {
        best =
            new Verdict.Best(
                false,
                outcome instanceof Outcome.GaveUp gaveUp ? gaveUp.limit() : null,
                Score.of(0));
      }
    }
    return best;
  }

  private static Verdict.Kind judgeClaim(Verdict.Best known) {
    if (known.limit() != null) {
      return Verdict.Kind.LIMIT;
    }
    return known.solvable() ? Verdict.Kind.WRONGLY_IMPOSSIBLE : Verdict.Kind.RIGHTLY_IMPOSSIBLE;
  }

  private Verdict.Kind grade(Score score, Verdict.Best known) {
    if (known.limit() != null) {
      return Verdict.Kind.VALID;
    }
    int order = puzzle.scoring().objective().compare(score, known.score());
    if (!known.solvable() || order < 0) {
      throw new IllegalStateException("a legal plan beats the search");
    }
    return order == 0 ? Verdict.Kind.SHORTEST : Verdict.Kind.LONGER;
  }

  private BigDecimal timeOf(Attempt attempt) {
    BigDecimal time = BigDecimal.ZERO;
    for (int i = 0; puzzle.scoring().timed() && i < attempt.steps().size(); i++) {
      time = time.add(puzzle.timeOf(attempt.steps().get(i).crossing().load()));
    }
    return time;
  }

  /** A shortest way on from where a referee stands. */
  private Finish finish(Referee referee, Objective objective, Solver solver) {
    BigDecimal spent =
        puzzle.scoring().deadline() == null
            ? BigDecimal.ZERO
            : Decimals.canonical(referee.score().time());
    return finishes.get(
        List.of(referee.position(), objective, spent),
        () -> {
          Outcome outcome = solver.finish(puzzle, referee, objective);
          if (outcome instanceof Outcome.Solved solved) {
            return new Finish(
                solved.crossings(), solved.crossings() == 0 ? null : solved.trace().crossing(1));
          }
          return new Finish(outcome instanceof Outcome.GaveUp ? UNKNOWN : NONE, null);
        });
  }
}
