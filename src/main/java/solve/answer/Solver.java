package solve.answer;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.Limit;
import solve.puzzle.Objective;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Referee;
import solve.referee.Trace;
import solve.search.Result;
import solve.search.Task;

/** Answers one question within one budget. */
public final class Solver {
  /** Beyond this many solutions, a listing first says how many are coming. */
  private static final long LONG_LISTING = 10_000;

  /** The work that counting may take before the first solution is listed. */
  private static final long BRIEF_COUNT = 30_000_000;

  private final Budget budget;
  private final Portfolio portfolio;

  public Solver(Budget budget) {
    this(budget, Portfolio.automatic());
  }

  public Solver(Budget budget, Portfolio portfolio) {
    this.budget = budget;
    this.portfolio = portfolio;
  }

  public Outcome answer(Puzzle puzzle, Question question) {
    if (question.least() != null) {
      Outcome smallest = SmallestBoat.find(question.least(), puzzle, null, this);
      if (question.count() && smallest instanceof Outcome.Solved) {
        return answer(smallest.puzzle(), new Question(question.detail(), true, null));
      }
      return smallest;
    }
    return search(
        puzzle,
        question.count() ? Task.Want.EVERY_PLAN : Task.Want.PLAN,
        found -> {
          BigInteger count = question.count() ? requireNonNull(found.all()).count(budget) : null;
          // Times and costs are added up by the referee, so they need the plan.
          if (question.detail() == Question.Detail.PLAN || puzzle.scoring().hasTimeOrCost()) {
            return refereed(puzzle, found.plan().apply(budget), count);
          }
          return new Outcome.Solved(puzzle, Score.of(found.crossings()), null, count);
        });
  }

  public Outcome solve(Puzzle puzzle) {
    return answer(puzzle, Question.PLAN);
  }

  /**
   * Passes on up to {@code limit} shortest solutions, and returns the last of them.
   *
   * @param warning is told how many are coming, if the listing is long
   */
  public Outcome list(
      Puzzle puzzle, long limit, Consumer<Outcome.Solved> each, Consumer<BigInteger> warning) {
    return search(
        puzzle,
        Task.Want.EVERY_PLAN,
        found -> list(puzzle, requireNonNull(found.all()), limit, each, warning));
  }

  private Outcome list(
      Puzzle puzzle,
      Result.AllPlans all,
      long limit,
      Consumer<Outcome.Solved> each,
      Consumer<BigInteger> warning) {
    // A slow count must not delay the first solutions, so it is put off until the warning is due.
    boolean announced =
        limit <= LONG_LISTING
            || Limit.guard(
                () -> announce(all, limit, warning, budget.share(BRIEF_COUNT)), reached -> false);
    long[] listed = {0};
    Outcome.Solved[] latest = new Outcome.Solved[1];
    all.list(
        budget,
        plan -> {
          if (listed[0] == LONG_LISTING && !announced) {
            announce(all, limit, warning, budget);
          }
          latest[0] = refereed(puzzle, plan, null);
          each.accept(latest[0]);
          return ++listed[0] < limit;
        });
    return latest[0];
  }

  private static boolean announce(
      Result.AllPlans all, long limit, Consumer<BigInteger> warning, Budget budget) {
    BigInteger coming = all.count(budget);
    if (limit != Budget.UNLIMITED) {
      coming = coming.min(BigInteger.valueOf(limit));
    }
    if (coming.compareTo(BigInteger.valueOf(LONG_LISTING)) > 0) {
      warning.accept(coming);
    }
    return true;
  }

  /**
   * A best way on from where a referee stands, in the time that is left. In the middle of a plan
   * the boat's own place may be unsafe, so the position is not judged as a start is.
   */
  public Outcome finish(Puzzle puzzle, Referee referee, Objective objective) {
    BigDecimal deadline = puzzle.scoring().deadline();
    BigDecimal timeLeft = deadline == null ? null : deadline.subtract(referee.score().time());
    Puzzle rest = puzzle.withStart(referee.position()).withObjective(objective, timeLeft);
    return Limit.guard(
        () ->
            outcome(
                rest, Task.Want.PLAN, found -> refereed(rest, found.plan().apply(budget), null)),
        limit -> new Outcome.GaveUp(rest, limit));
  }

  /** Every state that can be reached. */
  public StateGraph graph(Puzzle puzzle) {
    StateGraph graph = new StateGraph(puzzle, budget);
    portfolio.record("explicit", graph.size());
    return graph;
  }

  private Outcome search(Puzzle puzzle, Task.Want want, Function<Result.Solved, Outcome> answer) {
    return Limit.guard(
        () -> {
          if (new Referee(puzzle).danger() != null) {
            return new Outcome.Unsolvable(puzzle, null);
          }
          return outcome(puzzle, want, answer);
        },
        limit -> new Outcome.GaveUp(puzzle, limit));
  }

  private Outcome outcome(Puzzle puzzle, Task.Want want, Function<Result.Solved, Outcome> answer) {
    Result result = portfolio.search(new Task(puzzle, want), budget);
    if (result instanceof Result.Solved solved) {
      return answer.apply(solved);
    }
    return new Outcome.Unsolvable(puzzle, (Result.Exhausted) result);
  }

  private static Outcome.Solved refereed(Puzzle puzzle, Plan plan, @Nullable BigInteger count) {
    Referee referee = new Referee(puzzle);
    Trace trace = referee.follow(plan);
    if (!referee.isFinished()) {
      throw new IllegalStateException("the referee found the plan unfinished");
    }
    return new Outcome.Solved(puzzle, referee.score(), trace, count);
  }
}
