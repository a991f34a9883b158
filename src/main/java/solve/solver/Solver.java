package solve.solver;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.referee.Fault;
import solve.referee.Referee;
import solve.search.Budget;
import solve.search.Extent;
import solve.search.GiveUp;

/** Answers one question within one budget. */
public final class Solver {
  /** Beyond this many solutions, a listing first says how many are coming. */
  private static final long LONG_LISTING = 10_000;

  private static final long BRIEF_COUNT = 30_000_000;

  private final Budget budget;
  private final Method method;

  public Solver(Budget budget) {
    this(budget, Method.BEST);
  }

  Solver(Budget budget, Method method) {
    this.budget = budget;
    this.method = method;
  }

  /**
   * What is wanted of a puzzle besides the length of its shortest solutions.
   *
   * @param smallestBoat the least capacity that works, with the rest answered for that
   */
  public record Question(boolean plan, boolean count, boolean smallestBoat) {
    public static final Question PLAN = new Question(true, false, false);
    public static final Question LENGTH = new Question(false, false, false);
  }

  public Outcome answer(Puzzle puzzle, Question question) {
    if (question.smallestBoat()) {
      Outcome smallest = SmallestBoat.byWeight(puzzle, null, this);
      return question.count() && smallest instanceof Outcome.Solved
          ? answer(smallest.puzzle(), new Question(question.plan(), true, false))
          : smallest;
    }
    return search(
        puzzle,
        question.count() ? Extent.NEAREST_GOALS : Extent.FIRST_GOAL,
        found -> {
          BigInteger count = question.count() ? found.count(budget) : null;
          // Times are added up by the referee, so they need the plan.
          boolean planned = question.plan() || puzzle.timing().timed();
          return planned
              ? refereed(puzzle, found.plan(budget), count)
              : new Outcome.Solved(puzzle, found.crossings(), BigDecimal.ZERO, null, count);
        });
  }

  public Outcome solve(Puzzle puzzle) {
    return answer(puzzle, Question.PLAN);
  }

  /**
   * Passes on up to {@code limit} shortest solutions, and returns the last of them.
   *
   * @param warning hears how many are coming, if the listing is long
   */
  public Outcome list(
      Puzzle puzzle, long limit, Consumer<Outcome.Solved> each, Consumer<BigInteger> warning) {
    return search(
        puzzle,
        Extent.NEAREST_GOALS,
        found -> {
          // A count that takes long must not hold the first solutions up, so it waits until it is
          // due.
          boolean announced =
              limit <= LONG_LISTING
                  || guarded(
                      puzzle,
                      () ->
                          announce(
                              found, limit, warning, budget.brief(Budget.UNLIMITED, BRIEF_COUNT)),
                      gaveUp -> false);
          long[] listed = {0};
          Outcome.Solved[] latest = new Outcome.Solved[1];
          found.offerPlans(
              budget,
              plan -> {
                if (listed[0] == LONG_LISTING && !announced) {
                  announce(found, limit, warning, budget);
                }
                latest[0] = refereed(puzzle, plan, null);
                each.accept(latest[0]);
                return ++listed[0] < limit;
              });
          return latest[0];
        });
  }

  private static boolean announce(
      Exploration found, long limit, Consumer<BigInteger> warning, Budget budget) {
    BigInteger all = found.count(budget);
    BigInteger coming = limit == Budget.UNLIMITED ? all : all.min(BigInteger.valueOf(limit));
    if (coming.compareTo(BigInteger.valueOf(LONG_LISTING)) > 0) {
      warning.accept(coming);
    }
    return true;
  }

  /** A shortest way on from the middle of a plan, where the boat's own place may be unsafe. */
  @Nullable Plan finish(Puzzle puzzle) {
    Exploration found = Exploration.of(puzzle, Extent.FIRST_GOAL, method, budget);
    return found.isSolved() ? refereed(puzzle, found.plan(budget), null).plan() : null;
  }

  private Outcome search(Puzzle puzzle, Extent extent, Function<Exploration, Outcome> answer) {
    return guarded(
        puzzle,
        () -> {
          if (new Referee(puzzle).danger() != null) {
            return new Outcome.Unsolvable(puzzle, null);
          }
          Exploration found = Exploration.of(puzzle, extent, method, budget);
          return found.isSolved() ? answer.apply(found) : new Outcome.Unsolvable(puzzle, found);
        },
        gaveUp -> gaveUp);
  }

  /** Does some work, and turns a limit that it meets, memory included, into an answer. */
  public static <T> T guarded(
      Puzzle puzzle, Supplier<T> work, Function<Outcome.GaveUp, T> otherwise) {
    GiveUp.Limit limit;
    try {
      return work.get();
    } catch (GiveUp e) {
      limit = e.limit();
    } catch (OutOfMemoryError e) {
      limit = GiveUp.Limit.MEMORY;
    }
    return otherwise.apply(new Outcome.GaveUp(puzzle, limit.name().toLowerCase(Locale.ROOT)));
  }

  private static Outcome.Solved refereed(Puzzle puzzle, Plan plan, @Nullable BigInteger count) {
    Referee referee = new Referee(puzzle);
    replay(referee, plan);
    if (!referee.isFinished()) {
      throw new IllegalStateException("the referee found the plan unfinished");
    }
    return new Outcome.Solved(puzzle, plan.size(), referee.time(), plan, count);
  }

  /** Has the referee follow a plan of the engine's own, in which a fault is a bug. */
  static void replay(Referee referee, Plan plan) {
    for (Crossing crossing : plan.crossings()) {
      Fault fault = referee.cross(new Attempt.Step(crossing));
      if (fault != null) {
        throw new IllegalStateException(
            "the referee refused crossing " + fault.step() + ": " + fault.reason());
      }
    }
  }
}
