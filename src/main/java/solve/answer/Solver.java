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
public record Solver(Budget budget, Portfolio portfolio) {
  public Solver(Budget budget) {
    this(budget, Portfolio.automatic());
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
            return solved(puzzle, found.plan().apply(budget), count);
          }
          return new Outcome.Solved(puzzle, Score.of(found.crossings()), null, count);
        });
  }

  public Outcome solve(Puzzle puzzle) {
    return answer(puzzle, Question.PLAN);
  }

  /** Passes on at most {@code limit} shortest solutions, and returns the last one. */
  public Outcome list(
      Puzzle puzzle, long limit, Consumer<Outcome.Solved> each, Consumer<BigInteger> warning) {
    return search(
        puzzle,
        Task.Want.EVERY_PLAN,
        found ->
            new Listing(limit, each, warning).run(puzzle, requireNonNull(found.all()), budget));
  }

  /**
   * A best way on from where a referee stands, in the time that is left. In the middle of a plan
   * the boat's own place may be unsafe, so the position is not judged as a start is.
   */
  public Outcome finish(Puzzle puzzle, Referee referee, Objective objective) {
    BigDecimal deadline = puzzle.scoring().deadline();
    BigDecimal timeLeft = deadline == null ? null : deadline.subtract(referee.score().time());
    Puzzle rest = puzzle.withStart(referee.position()).withObjective(objective, timeLeft);
    return searchOn(rest, Task.Want.PLAN, found -> solved(rest, found.plan().apply(budget), null));
  }

  /** Every state that can be reached. */
  public StateGraph graph(Puzzle puzzle) {
    StateGraph graph = new StateGraph(puzzle, budget);
    portfolio.record("explicit", graph.size());
    return graph;
  }

  private Outcome search(Puzzle puzzle, Task.Want want, Function<Result.Solved, Outcome> answer) {
    if (new Referee(puzzle).danger() != null) {
      return new Outcome.Unsolvable(puzzle, null);
    }
    return searchOn(puzzle, want, answer);
  }

  /** Searches from a start that is taken to be safe. At a limit it gives what has been found. */
  private Outcome searchOn(Puzzle puzzle, Task.Want want, Function<Result.Solved, Outcome> answer) {
    Findings findings = new Findings(puzzle, want);
    return Limit.guard(
        () -> {
          Result result = portfolio.search(findings, budget);
          if (result instanceof Result.Solved solved) {
            return answer.apply(solved);
          }
          return new Outcome.Unsolvable(puzzle, (Result.Exhausted) result);
        },
        findings::gaveUp);
  }

  static Outcome.Solved solved(Puzzle puzzle, Plan plan, @Nullable BigInteger count) {
    Trace trace = refereed(puzzle, plan);
    return new Outcome.Solved(puzzle, trace.score(), trace, count);
  }

  /** Has the referee replay a plan that a search has made. A plan that it refuses is a bug. */
  static Trace refereed(Puzzle puzzle, Plan plan) {
    Referee referee = new Referee(puzzle);
    Trace trace = referee.follow(plan);
    if (!referee.isFinished()) {
      throw new IllegalStateException("the referee found the plan unfinished");
    }
    return trace;
  }
}
