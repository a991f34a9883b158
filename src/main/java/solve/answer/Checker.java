package solve.answer;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import solve.answer.Verdict.Best;
import solve.answer.Verdict.Kind;
import solve.budget.Budget;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Memo;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Fault;
import solve.referee.Referee;

/** Judges answers to one puzzle by its rules. It solves the puzzle once for all of them. */
public final class Checker {
  /** The share of work for one hint, which is some seconds. */
  private static final long HINT_WORK = 300_000_000;

  /** The size of the cache of hints. Each hint takes one unit for each traveller of the cast. */
  private static final int HINT_CACHE_SIZE = 4096;

  private static final int DEAD_END = Integer.MAX_VALUE;
  private static final int UNKNOWN = -1;

  private final Puzzle puzzle;
  private final Objective objective;
  private final LongFunction<Solver> solvers;
  private final Memo<List<Object>, Best> hints;
  private @Nullable Best best;

  /** Takes a source of solvers, each with the user's limits and at most a given amount of work. */
  public Checker(Puzzle puzzle, LongFunction<Solver> solvers) {
    this.puzzle = puzzle;
    this.objective = puzzle.scoring().objective();
    this.solvers = solvers;
    this.hints = new Memo<>(HINT_CACHE_SIZE, hint -> puzzle.cast().size());
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  public Verdict check(Attempt attempt) {
    Referee referee = new Referee(puzzle);
    if (attempt.claimsImpossible()) {
      Kind unproven = best().score() == null ? Kind.LIMIT : Kind.WRONGLY_IMPOSSIBLE;
      Kind kind = best().isImpossible() ? Kind.RIGHTLY_IMPOSSIBLE : unproven;
      return new Verdict(this, attempt, kind, Score.of(0), referee, null);
    }
    Fault fault = referee.judge(attempt.steps());
    Score score = referee.score();
    if (fault != null) {
      Score written = new Score(attempt.steps().size(), timeOf(attempt), score.cost());
      return new Verdict(this, attempt, Kind.ILLEGAL, written, referee, fault);
    }
    Kind kind = referee.isFinished() ? compare(score, best()) : Kind.UNFINISHED;
    return new Verdict(this, attempt, kind, score, referee, null);
  }

  /** Whether a solution with this score is shortest, longer, or only known to be valid. */
  public Kind compare(Score score, Best known) {
    int order = known.score() == null ? -1 : objective.compare(score, known.score());
    if (order > 0) {
      return Kind.LONGER;
    }
    if (known.limit() != null) {
      // A bound on time or cost leaves open whether fewer crossings would do as well.
      boolean meetsBound = objective.of(score).compareTo(known.atLeast()) == 0;
      return meetsBound && objective == Objective.CROSSINGS ? Kind.SHORTEST : Kind.VALID;
    }
    if (order < 0) {
      throw new IllegalStateException("a legal plan beats the search");
    }
    return Kind.SHORTEST;
  }

  /** The puzzle's own answer. */
  public Best best() {
    if (best == null) {
      best = summary(solvers.apply(Budget.UNLIMITED).answer(puzzle, Question.SCORE));
    }
    return best;
  }

  /** A best way on from where a referee stands, in the time that is left. */
  public Best hint(Referee referee) {
    return hint(referee, objective);
  }

  private Best hint(Referee referee, Objective wanted) {
    if (best != null && best.isImpossible()) {
      return best;
    }
    boolean hasDeadline = puzzle.scoring().deadline() != null;
    BigDecimal spent = hasDeadline ? Decimals.canonical(referee.score().time()) : BigDecimal.ZERO;
    return hints.get(
        List.of(referee.position(), wanted, spent),
        () -> summary(solvers.apply(HINT_WORK).finish(puzzle, referee, wanted)));
  }

  private static Best summary(Outcome outcome) {
    if (outcome instanceof Outcome.GaveUp gaveUp) {
      Score score = gaveUp.best() == null ? null : gaveUp.best().score();
      return new Best(score, null, gaveUp.limit(), gaveUp.atLeast());
    }
    if (outcome instanceof Outcome.Solved solved) {
      boolean hasNext = solved.refereed() != null && solved.crossings() > 0;
      Crossing next = hasNext ? solved.trace().crossing(1) : null;
      return new Best(solved.score(), next, null, BigDecimal.ZERO);
    }
    return new Best(null, null, null, BigDecimal.ZERO);
  }

  private BigDecimal timeOf(Attempt attempt) {
    BigDecimal time = BigDecimal.ZERO;
    for (int i = 0; puzzle.scoring().timed() && i < attempt.steps().size(); i++) {
      time = time.add(puzzle.timeOf(attempt.steps().get(i).crossing().load()));
    }
    return time;
  }

  /**
   * The fewest crossings left from the best state that a plan reached legally, or null if there is
   * no solution or a limit was met. With a deadline they are those of a quickest finish.
   *
   * <p>Otherwise a crossing gains at most one, which saves most searches. If 9 crossings are left
   * after step 2, and 4 after the last step, then no step before the 8th can leave fewer than 4.
   * And if 5 are left after step 6, then steps 3 to 5 each gained one, and need no search.
   */
  public @Nullable Integer closest(Verdict verdict) {
    List<Attempt.Step> steps = verdict.attempt().steps();
    int legal = verdict.fault() == null ? steps.size() : verdict.fault().step() - 1;
    boolean maySkip = puzzle.scoring().deadline() == null;
    Walk walk = new Walk(steps);
    int closest = legal < 0 ? DEAD_END : walk.left(legal);
    for (long step = 0; step < legal && closest > 0; step++) {
      int left = walk.left((int) step);
      if (left == DEAD_END) {
        break;
      }
      for (int stride = 1;
          maySkip
              && left <= closest
              && stride <= Math.min(left, legal - step)
              && walk.left((int) step + stride) == left - stride;
          stride *= 2) {
        step += stride;
        left -= stride;
      }
      closest = Math.min(closest, left);
      step += maySkip ? left - closest : 0;
    }
    return closest == DEAD_END || closest == UNKNOWN ? null : closest;
  }

  /** Moves a referee along the legal part of a plan. To go back, it starts again. */
  private final class Walk {
    private final List<Attempt.Step> steps;
    private Referee referee = new Referee(puzzle);

    Walk(List<Attempt.Step> steps) {
      this.steps = steps;
    }

    /** How many crossings are left after a step, or {@link #DEAD_END} or {@link #UNKNOWN}. */
    int left(int step) {
      referee = referee.score().crossings() > step ? new Referee(puzzle) : referee;
      steps.subList(referee.score().crossings(), step).forEach(referee::cross);
      if (referee.isFinished()) {
        return 0;
      }
      Best way =
          hint(referee, puzzle.scoring().deadline() == null ? Objective.CROSSINGS : Objective.TIME);
      if (way.limit() != null) {
        return UNKNOWN;
      }
      return way.score() == null ? DEAD_END : way.score().crossings();
    }
  }
}
