package solve.search.heuristic.bound;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.search.heuristic.model.Load;
import solve.search.heuristic.model.Model;

/**
 * The best bound for a puzzle so far. It begins with what is cheap, and is refined on demand: for
 * least time by ever larger pattern databases, and otherwise by a linear program for each cut.
 */
public final class Bounds {
  private static final long LARGEST_TABLE = 1 << 24;

  /** A larger program would take seconds between two looks at the budget. */
  private static final int LARGEST_PROGRAM = 300;

  /** A stall must last this long before a linear program, and its library, are worth loading. */
  private static final long WORK_BEFORE_PROGRAM = 10_000_000;

  /** Amounts up to this can be added over the whole cast without overflow. */
  private static final long LARGEST_AMOUNT = 1L << 38;

  private final Model model;
  private final Budget budget;
  private final List<AdditiveMeasure> measures = new ArrayList<>();
  private final List<Load> suggestions = new ArrayList<>();
  private @Nullable PatternDatabase table;
  private @Nullable PatternDatabase nextTable;

  /** The two sides of each cut whose linear program is still to come. */
  private final Deque<Long> sidesDue = new ArrayDeque<>();

  private @Nullable LoadProgram program;

  public Bounds(Model model, Budget budget) {
    this.model = model;
    this.budget = budget;
    measures.add(AdditiveMeasure.of(model, kind -> 1, model.seats()));
    if (IntStream.range(0, model.kinds()).anyMatch(kind -> !model.kind(kind).rows())) {
      measures.add(AdditiveMeasure.of(model, kind -> kind.rows() ? 0 : 1, model.seats()));
    }
    if (model.capacity() > 0) {
      long unit = model.capacity() / LARGEST_AMOUNT + 1;
      measures.add(
          AdditiveMeasure.of(model, kind -> kind.weight() / unit, model.capacity() / unit));
    }
    addMisfits();
    boolean timed = model.kinds() > 0 && model.kind(0).time() > 0;
    this.nextTable = timed && model.places() == 2 ? tableAfter(-1, 0) : null;
    if (!timed && model.capacity() > 0 && model.kinds() <= LARGEST_PROGRAM) {
      Arrays.stream(CutBound.layers(model)).forEach(sidesDue::add);
    }
  }

  /** Counts those who fit in no load. No load holds any, so if one must move there is no plan. */
  private void addMisfits() {
    Knapsack anyLoad = new Knapsack(model, new long[model.kinds()], 0);
    long[] misfits = new long[model.kinds()];
    Arrays.setAll(misfits, kind -> anyLoad.bestWith(kind, -1).length == 0 ? 1 : 0);
    if (Arrays.stream(misfits).sum() > 0) {
      measures.add(new AdditiveMeasure(model, misfits, model.seats()));
    }
  }

  public Model model() {
    return model;
  }

  public LowerBound best() {
    List<AdditiveMeasure> current = List.copyOf(measures);
    LowerBound best = new CutBound(model, current, Region.singles(model));
    if (model.places() > 2) {
      best = LowerBound.max(new CutBound(model, current, CutBound.layers(model)), best);
      best = LowerBound.max(new DetourBound(model, current), best);
    }
    return table == null ? best : LowerBound.max(new TimeBound(model, table), best);
  }

  /** Loads that fit the boat, and are worth trying before any others. */
  public List<Load> suggestions() {
    return List.copyOf(suggestions);
  }

  /** The work that went into the measures, which has not been charged. */
  public long work() {
    return measures.stream().mapToLong(AdditiveMeasure::work).sum();
  }

  /** How long a stall makes it worth while to refine. Unlimited if nothing more can be done. */
  public long workToRefine() {
    if (nextTable != null) {
      return table == null ? 0 : 10 * nextTable.size();
    }
    return program != null || !sidesDue.isEmpty() ? WORK_BEFORE_PROGRAM : Budget.UNLIMITED;
  }

  /** Makes the bound stronger. If it runs out of work, it goes on when it is called again. */
  public void refine() {
    if (nextTable != null) {
      nextTable.build(budget);
      table = nextTable;
      nextTable = tableAfter(table.cap(), 2 * table.size());
      return;
    }
    if (program == null) {
      program = new LoadProgram(model, sidesDue.remove(), sidesDue.remove());
    }
    program.solve(budget);
    measures.add(program.measure());
    suggestions.addAll(program.loads());
    program = null;
  }

  /** The table with the next higher cap that makes it at least so large, if memory allows. */
  private @Nullable PatternDatabase tableAfter(long cap, long leastSize) {
    PatternDatabase next = null;
    long tried = cap;
    for (int kind = model.kinds() - 1; kind >= 0; kind--) {
      if (model.kind(kind).time() > tried) {
        tried = model.kind(kind).time();
        PatternDatabase larger = new PatternDatabase(model, tried);
        if (larger.size() > Math.min(LARGEST_TABLE, budget.maxStates())) {
          return next;
        }
        if (larger.size() >= leastSize) {
          return larger;
        }
        next = larger;
      }
    }
    return next;
  }
}
