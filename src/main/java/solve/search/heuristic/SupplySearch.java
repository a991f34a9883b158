package solve.search.heuristic;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Expression;
import solve.puzzle.Objective;
import solve.puzzle.Operator;
import solve.puzzle.Puzzle;
import solve.puzzle.Scoring;
import solve.puzzle.ValueRange;
import solve.search.Result;
import solve.search.Search;
import solve.search.Task;

/**
 * Treats a counter that moves only one way, such as fuel, as a cost with a limited supply. The
 * bounds know much about costs, and nothing about large counters. If even the thriftiest plan uses
 * more than there is, there is no solution. Otherwise that plan is legal, though perhaps not best.
 *
 * @param use what a crossing uses up
 */
public record SupplySearch(Counter counter, Expression use, long supply) implements Search {
  /** The search for the first such counter that nothing else reads, or null if there is none. */
  public static @Nullable SupplySearch of(Task task) {
    for (Counter counter : task.puzzle().counters()) {
      Expression value = new Expression.CounterValue(counter.variable());
      if (counter.next() instanceof Expression.Chain sum
          && (sum.operators().get(0) == Operator.PLUS || sum.operators().get(0) == Operator.MINUS)
          && sum.operands().get(0).equals(value)
          && task.space().rules().readings().stream().filter(value::equals).count() == 1) {
        List<Expression> terms = new ArrayList<>(sum.operands());
        terms.set(0, new Expression.Constant(BigDecimal.ZERO));
        Expression change = new Expression.Chain(terms, sum.operators());
        ValueRange range = ValueRange.of(change);
        long start = task.puzzle().start().counters().get(counter.variable().first());
        if (range.low().scale() <= 0 && range.high().signum() <= 0) {
          return new SupplySearch(counter, Expression.Chain.negative(change), start);
        }
        if (range.low().scale() <= 0 && range.low().signum() >= 0) {
          return new SupplySearch(counter, change, counter.max() - start);
        }
      }
    }
    return null;
  }

  @Override
  public Result run(Task task, Budget budget) {
    Puzzle real = task.puzzle();
    List<Counter> counters = new ArrayList<>(real.counters());
    Expression unchanged = new Expression.CounterValue(counter.variable());
    Counter frozen = new Counter(counter.variable(), unchanged, "", counter.origin());
    counters.set(counters.indexOf(counter), frozen);
    Cost cost = new Cost(use, "", counter.origin());
    Scoring byUse = new Scoring(Objective.COST, real.scoring().timed(), cost, null);
    Task thriftiest = new Task(real.withCounters(counters).withScoring(byUse), task.want());
    // What this proves about the use says nothing about the real score, so it has its own budget.
    Result result = HeuristicSearch.run(thriftiest, supply, budget.share(Budget.UNLIMITED));
    if (!(result instanceof Result.Solved solved)) {
      return result;
    }
    if (real.scoring().deadline() == null) {
      task.offers().accept(solved.plan().apply(budget));
    }
    return new Result.Declined("the supply is enough");
  }
}
