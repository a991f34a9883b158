package solve.solver;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.backend.Backend;
import solve.backend.Result;
import solve.backend.Search;
import solve.backend.Task;
import solve.backend.bitset.BitsetSearch;
import solve.backend.explicit.ExplicitSearch;
import solve.puzzle.Puzzle;
import solve.search.Budget;
import solve.search.GiveUp;
import solve.search.OutOfWork;

/**
 * The searches, and the choice among them. They take turns of counted work, each longer than the
 * last, until one has the answer. So the choice never depends on the clock, the heap or the cores.
 */
public final class Portfolio {
  /** A search under the word by which {@code --search} and {@code --stats} know it. */
  private record Entry(String keyword, Backend backend) {}

  /** Every search, in the order of their turns. */
  private static final List<Entry> ALL =
      List.of(new Entry("bitset", BitsetSearch::new), new Entry("explicit", ExplicitSearch::new));

  private static final long FIRST_TURN = Budget.UNLIMITED;

  private final List<Entry> entries;
  private BigInteger states = BigInteger.ZERO;
  private String answered = "";

  private Portfolio(List<Entry> entries) {
    this.entries = entries;
  }

  public static Portfolio automatic() {
    return new Portfolio(ALL);
  }

  /** Just the search with one of the {@link #keywords}, which may then throw {@link Unsuited}. */
  public static Portfolio only(String keyword) {
    return only(keyword, ALL.get(keywords().indexOf(keyword)).backend());
  }

  public static Portfolio only(String keyword, Backend backend) {
    return new Portfolio(List.of(new Entry(keyword, backend)));
  }

  public static List<String> keywords() {
    return ALL.stream().map(Entry::keyword).toList();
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
    for (Entry entry : entries) {
      waiting.add(new Contestant(entry, budget.share(0)));
    }
    GiveUp limit = null;
    try {
      while (!waiting.isEmpty()) {
        Contestant next = waiting.getFirst();
        try {
          Result result = next.takeTurn(task, waiting.size() == 1);
          if (!(result instanceof Result.Declined declined)) {
            answered = next.entry.keyword();
            return result;
          }
          if (task.forced()) {
            throw new Unsuited(next.entry.keyword(), declined.reason());
          }
          next.retire();
          waiting.removeFirst();
        } catch (OutOfWork e) {
          if (budget.isSpent()) {
            throw e;
          }
          if (!next.isMakingHeadway()) {
            waiting.addLast(waiting.removeFirst());
          }
        } catch (GiveUp | OutOfMemoryError e) {
          // A search that holds too much drops out, and leaves its memory to the others.
          waiting.removeFirst().retire();
          answered = next.entry.keyword();
          limit = e instanceof GiveUp giveUp ? giveUp : new GiveUp(GiveUp.Limit.MEMORY);
          budget.poll();
        }
      }
      throw requireNonNull(limit, "the explicit search takes every puzzle");
    } finally {
      waiting.forEach(Contestant::retire);
    }
  }

  /** About what it takes to lower the rules, sort the cast and have the referee judge the start. */
  private static long setUpWork(Puzzle puzzle) {
    long travellers = puzzle.cast().size();
    long rules = puzzle.rules().size();
    return 2000 + 100 * (travellers + rules) + travellers * rules;
  }

  /** One search's place in the queue. The search itself begins at its first turn. */
  private final class Contestant {
    private final Entry entry;
    private final Budget budget;
    private @Nullable Search search;
    private long turn = FIRST_TURN;

    Contestant(Entry entry, Budget budget) {
      this.entry = entry;
      this.budget = budget;
    }

    Result takeTurn(Task task, boolean alone) {
      budget.allow(alone ? Budget.UNLIMITED : turn);
      if (search == null) {
        search = entry.backend().begin(task, budget);
      }
      Result result = search.run();
      budget.allow(Budget.UNLIMITED);
      return result;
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
