package solve.answer;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.GiveUp;
import solve.budget.OutOfWork;
import solve.puzzle.Puzzle;
import solve.search.Backend;
import solve.search.Result;
import solve.search.Search;
import solve.search.Task;
import solve.search.bitset.BitsetSearch;
import solve.search.explicit.ExplicitSearch;
import solve.search.heuristic.HeuristicSearch;
import solve.search.symbolic.SymbolicSearch;

/**
 * The searches, and the choice among them. They take turns of counted work, each longer than the
 * last, until one has the answer. So the choice never depends on the clock, the heap or the cores.
 */
public final class Portfolio {
  /** A search under the word by which {@code --search} and {@code --stats} know it. */
  private record Entry(String keyword, Backend backend) {}

  /** The searches over single states, of which the first that does not decline takes part. */
  private static final List<Entry> OVER_STATES =
      List.of(new Entry("bitset", BitsetSearch::new), new Entry("explicit", ExplicitSearch::new));

  /** The contestants, in the order of their turns. */
  private static final List<List<Entry>> ALL =
      List.of(
          OVER_STATES,
          List.of(new Entry("heuristic", HeuristicSearch::new)),
          List.of(new Entry("symbolic", SymbolicSearch::new)));

  /** Enough for any small puzzle, which therefore never meets the later searches. */
  private static final long FIRST_TURN = 4_000_000;

  private final List<List<Entry>> entries;
  private BigInteger states = BigInteger.ZERO;
  private String answered = "";

  private Portfolio(List<List<Entry>> entries) {
    this.entries = entries;
  }

  public static Portfolio automatic() {
    return new Portfolio(ALL);
  }

  /** Just the search with one of the {@link #keywords}, which may then throw {@link Unsuited}. */
  public static Portfolio only(String keyword) {
    return only(keyword, registered().get(keywords().indexOf(keyword)).backend());
  }

  public static Portfolio only(String keyword, Backend backend) {
    return new Portfolio(List.of(List.of(new Entry(keyword, backend))));
  }

  public static List<String> keywords() {
    List<String> keywords = new ArrayList<>();
    for (Entry entry : registered()) {
      keywords.add(entry.keyword());
    }
    return keywords;
  }

  private static List<Entry> registered() {
    List<Entry> registered = new ArrayList<>();
    for (List<Entry> contestant : ALL) {
      registered.addAll(contestant);
    }
    return registered;
  }

  /** The states reached by all the searches that have run. */
  public BigInteger states() {
    return states;
  }

  /** The search that gave the latest answer, or met the latest limit. Empty before the first. */
  public String answered() {
    return answered;
  }

  /** Notes a search that was made outside the portfolio. */
  void record(String keyword, long moreStates) {
    answered = keyword;
    states = states.add(BigInteger.valueOf(moreStates));
  }

  /** Returns a result that is solved or exhausted. */
  Result search(Puzzle puzzle, Task.Want want, Budget budget) {
    budget.work(setUpWork(puzzle));
    Task task = new Task(puzzle, want, entries.size() == 1);
    Deque<Contestant> waiting = new ArrayDeque<>();
    for (List<Entry> choices : entries) {
      waiting.add(new Contestant(choices, task, budget));
    }
    try {
      return race(waiting, budget);
    } finally {
      waiting.forEach(Contestant::retire);
    }
  }

  private Result race(Deque<Contestant> waiting, Budget budget) {
    GiveUp limit = null;
    while (!waiting.isEmpty()) {
      Contestant next = waiting.getFirst();
      try {
        Result result = next.takeTurn(waiting.size() == 1);
        if (!(result instanceof Result.Declined)) {
          answered = next.keyword();
          return result;
        }
        waiting.removeFirst().retire();
      } catch (OutOfWork e) {
        if (budget.isSpent()) {
          throw e;
        }
        if (!next.isMakingHeadway()) {
          waiting.addLast(waiting.removeFirst().postponed());
        }
      } catch (GiveUp | OutOfMemoryError e) {
        // A search that holds too much drops out, and leaves its memory to the others.
        waiting.removeFirst().retire();
        answered = next.keyword();
        limit = e instanceof GiveUp giveUp ? giveUp : new GiveUp(GiveUp.Limit.MEMORY);
        budget.poll();
      }
    }
    throw requireNonNull(limit, "the explicit search takes every puzzle");
  }

  /** About what it takes to lower the rules, sort the cast and have the referee judge the start. */
  private static long setUpWork(Puzzle puzzle) {
    long travellers = puzzle.cast().size();
    long rules = puzzle.rules().size();
    return 2000 + 100 * (travellers + rules) + travellers * rules;
  }

  /**
   * A place in the queue. Its search begins at its first turn, so that an unused one costs nothing.
   */
  private final class Contestant {
    private final List<Entry> choices;
    private final Task task;
    private final Budget budget;
    private int chosen;
    private @Nullable Search search;
    private long turn = FIRST_TURN;

    Contestant(List<Entry> choices, Task task, Budget whole) {
      this.choices = choices;
      this.task = task;
      this.budget = whole.share(0);
    }

    String keyword() {
      return choices.get(chosen).keyword();
    }

    Result takeTurn(boolean alone) {
      if (search == null) {
        budget.allow(Budget.UNLIMITED);
        search = choices.get(chosen).backend().begin(task, budget);
      }
      budget.allow(
          alone ? Budget.UNLIMITED : Math.max(FIRST_TURN, (long) (turn * search.promise())));
      Result result = search.run();
      budget.allow(Budget.UNLIMITED);
      if (result instanceof Result.Declined declined) {
        if (task.forced()) {
          throw new Unsuited(keyword(), declined.reason());
        }
        if (chosen + 1 < choices.size()) {
          retire();
          chosen++;
          return takeTurn(alone);
        }
      }
      return result;
    }

    /** Turns grow, since a search may have to begin one large step again. */
    Contestant postponed() {
      turn += turn / 2;
      return this;
    }

    boolean isMakingHeadway() {
      return search != null && search.isMakingHeadway();
    }

    void retire() {
      Search finished = search;
      search = null;
      if (finished != null) {
        states = states.add(finished.states());
      }
    }
  }
}
