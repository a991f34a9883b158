package solve.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.Limit;
import solve.puzzle.Keyword;
import solve.search.ExplicitSearch;
import solve.search.Result;
import solve.search.Search;
import solve.search.Task;
import solve.search.bitset.BitsetSearch;
import solve.search.heuristic.BeamSearch;
import solve.search.heuristic.HeuristicSearch;
import solve.search.heuristic.SupplySearch;
import solve.search.symbolic.SymbolicSearch;
import solve.space.Folding;
import solve.space.RiverSpace;
import solve.space.SymmetryClass;

/**
 * The four searches, and the whole policy for choosing among them. Nobody can tell beforehand which
 * search suits a large puzzle, so they {@linkplain Race take turns}, each with a share of the work.
 */
public final class Portfolio {
  /** The work of one turn. It is enough for any small puzzle, so only one search runs on those. */
  private static final int TURN = 4_000_000;

  /** With fewer travellers, the bitset search is not worth setting up. */
  private static final int MIN_TRAVELLERS_FOR_BITSETS = 13;

  /** With more classes, even one turn of the explicit search is usually wasted. */
  private static final int MAX_CLASSES_TO_TRY_EXPLICIT_FIRST = 32;

  private enum Method implements Search, Keyword {
    BITSET,
    EXPLICIT,
    HEURISTIC,
    SYMBOLIC;

    @Override
    public Result run(Task task, Budget budget) {
      return switch (this) {
        case BITSET -> BitsetSearch.run(task, budget);
        case EXPLICIT -> ExplicitSearch.run(task, budget);
        case HEURISTIC -> HeuristicSearch.run(task, budget);
        case SYMBOLIC -> SymbolicSearch.run(task, budget);
      };
    }

    Entry withShare(int share) {
      return new Entry(keyword(), this, share, true);
    }
  }

  /**
   * A search in a race.
   *
   * @param share its part of the work. With 0 it runs only after the others have met a limit.
   * @param isExact whether it ends with the answer, given enough time and memory
   */
  record Entry(String name, Search search, int share, boolean isExact) {}

  private final @Nullable Entry forced;

  private volatile @Nullable Findings unanswered;
  private long states;
  private String answered = "";

  private Portfolio(@Nullable Entry forced) {
    this.forced = forced;
  }

  public static Portfolio automatic() {
    return new Portfolio(null);
  }

  /** Only the search with one of the {@link #keywords}. It may throw {@link UnsuitableSearch}. */
  public static Portfolio only(String keyword) {
    return only(keyword, Method.valueOf(keyword.toUpperCase(Locale.ROOT)));
  }

  public static Portfolio only(String name, Search search) {
    return new Portfolio(new Entry(name, search, 1, true));
  }

  /** The names by which {@code --search} and {@code --stats} know the searches. */
  public static List<String> keywords() {
    return Keyword.all(Method.values());
  }

  /** The searches in the order of their first turns, with their shares. */
  private static List<Entry> entries(Task task, Budget budget) {
    List<Entry> entries = new ArrayList<>(exactEntries(task, budget));
    Search supply = task.puzzle().counters().isEmpty() ? null : SupplySearch.of(task);
    if (supply != null) {
      entries.add(new Entry("supply", supply, 8, false));
    }
    entries.add(new Entry("beam", BeamSearch::run, 3, false));
    return entries;
  }

  private static List<Entry> exactEntries(Task task, Budget budget) {
    RiverSpace space = task.space();
    boolean bitsets = fillsBitsets(task, budget);
    Entry bitset = Method.BITSET.withShare(bitsets ? 8 : 0);
    Entry explicit = Method.EXPLICIT.withShare(bitsets ? 0 : isVast(space) ? 1 : 8);
    // The lower bounds of the heuristic search know much about the boat, but only a few rules.
    boolean fewRules = task.puzzle().rules().size() <= 10;
    Entry heuristic = Method.HEURISTIC.withShare(fewRules ? 16 : 3);
    Entry symbolic = Method.SYMBOLIC.withShare(hasWideDiagrams(space) ? 0 : 8);
    if (bitsets) {
      return List.of(bitset, heuristic, symbolic, explicit);
    }
    if (space.classes().size() <= budget.tuning().size(MAX_CLASSES_TO_TRY_EXPLICIT_FIRST, 0)) {
      return List.of(explicit, heuristic, symbolic, bitset);
    }
    return heuristic.share() > symbolic.share()
        ? List.of(heuristic, symbolic, explicit, bitset)
        : List.of(symbolic, heuristic, explicit, bitset);
  }

  /**
   * How much of a turn's work counts against a search's share. A search that got many crossings
   * deeper pays very little, because it is in a narrow space or a bound is leading it to a goal.
   * The first six crossings are easy in any puzzle, so they earn nothing.
   */
  static double chargeFor(long work, int deepestBefore, int depth) {
    double deeper = Math.max(0, depth - Math.max(deepestBefore, 6));
    return work / (1 + deeper * deeper / 2);
  }

  /**
   * Whether bitsets will beat the explicit search. They must be worth setting up. It takes 2^6
   * states at a time, so symmetry must save less than that. And its bitsets must not be nearly
   * empty.
   */
  private static boolean fillsBitsets(Task task, Budget budget) {
    long travellers = task.puzzle().everyone().heads();
    return travellers >= budget.tuning().size(MIN_TRAVELLERS_FOR_BITSETS, 1)
        && BitsetSearch.refusal(task) == null
        && travellers - task.space().layout().logOfPlacings() < 6
        && BitsetSearch.safeFraction(task.space(Folding.SPELLED_OUT), budget) >= 1.0 / 512;
  }

  /** Past 2^32 ways to place everyone, only strict rules let the explicit search finish. */
  private static boolean isVast(RiverSpace space) {
    return space.bits() > 32 && space.layout().logOfPlacings() > 32;
  }

  /** Whether a state or the set of routes takes too many variables for the symbolic search. */
  private static boolean hasWideDiagrams(RiverSpace space) {
    for (SymmetryClass one : space.classes()) {
      if (one.patterns() > 16) {
        return true;
      }
    }
    return space.classes().size() > 5000 || space.puzzle().river().size() > 6;
  }

  /** Returns a result that is solved or exhausted. */
  Result search(Findings findings, Budget budget) {
    Task task = findings.task;
    // This is about what it takes to compile the puzzle and to have the referee judge its start.
    long travellers = task.puzzle().cast().size();
    long rules = task.puzzle().rules().size();
    budget.work(2000 + 100 * travellers + 500 * rules + travellers * rules);

    long turn = budget.tuning().size(TURN, 20);
    Race race =
        new Race(forced == null ? entries(task, budget) : List.of(forced), findings, budget, turn);
    unanswered = findings;
    try {
      Result result = race.run();
      unanswered = null;
      return result;
    } finally {
      record(race.lastToEnd, race.states);
    }
  }

  /** What the search that is running would give at a limit, if one is. Any thread may ask. */
  public Outcome.@Nullable GaveUp soFar(Limit limit) {
    Findings findings = unanswered;
    return findings == null ? null : findings.gaveUp(limit);
  }

  /** Adds a search to the statistics. */
  void record(String name, long moreStates) {
    answered = name;
    states += moreStates;
  }

  /** The states reached by all the searches that have run. */
  public long states() {
    return states;
  }

  /** The search that gave the latest answer, or met the latest limit. Empty before the first. */
  public String answered() {
    return answered;
  }
}
