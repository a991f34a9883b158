package solve.search.heuristic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Measure;
import solve.puzzle.Objective;
import solve.search.heuristic.PatternDatabase.FillStatus;
import solve.space.LoweredRules;

/**
 * The bounds that are ready, and the work on stronger ones. The {@link CutBound} is always there.
 * Two others are built a little at a time: the {@link LoadProgram}, and {@link PatternDatabase}s of
 * growing size, which keep more of the rules, or tell more times or weights apart.
 */
final class Bounds {
  /** A stall earns each of the two this many times its work. */
  private static final int WORK_PER_STALL = 6;

  /** Counters with more combinations of values than this come only into the last tables. */
  private static final int FEW_COUNTER_VALUES = 24;

  /**
   * A table that is not yet full.
   *
   * @param ruleSet the index of its rules
   * @param distinctions how finely it sorts the cast. With 2, it knows the three least times, and
   *     everyone slower has the third; or else it has three bands of weight.
   */
  private record PendingTable(PatternDatabase table, int ruleSet, int distinctions) {}

  private final Model model;
  private final List<LowerBound> cuts;

  /** Relaxations of the rules, each with more of them than the one before. */
  private final List<LoweredRules> ruleSets = new ArrayList<>();

  /** The distinct times, the least first. */
  private long[] times = {};

  /** The number of distinct times or, if everyone takes the same, of distinct weights. */
  private long distinctValues;

  /** The tables that are being filled. They take turns, since their sizes are not known. */
  private final Deque<PendingTable> candidates = new ArrayDeque<>();

  // The table with the highest bound from the start, and that bound.
  private @Nullable PatternDatabase table;
  private long tableBound;

  private @Nullable LoadProgram program;
  private LoadProgram.@Nullable Solution solution;
  private boolean isProgramDue;

  /** The seed is fixed, so the same puzzle always gets the same plan. */
  private final Random guideOrder = new Random(0);

  Bounds(Model model) {
    this.model = model;
    this.cuts = CutBound.allOf(model);
    this.isProgramDue =
        (long) (model.kinds.length + model.places) * model.places <= LoadProgram.MAX_ROWS;
  }

  /** The bounds that judge each load, the strongest first. */
  List<LowerBound> current() {
    List<LowerBound> bounds = new ArrayList<>(cuts);
    if (table != null) {
      bounds.add(0, table);
    }
    return bounds;
  }

  /** A {@link PathCost} that no plan beats, by the program. */
  long programBound() {
    return solution == null ? 0 : solution.bound();
  }

  /** Whether the program has a solution that can guide a search, and no table knows better. */
  boolean canGuide() {
    return !isProgramDue
        && solution != null
        && solution.loads() != null
        && programBound() >= tableBound;
  }

  /** A guide for one search. */
  LoadGuide newGuide() {
    return new LoadGuide(model, requireNonNull(program), requireNonNull(solution), guideOrder);
  }

  /** Whether only a search with the guide can make use of the best bound. */
  boolean needsGuide() {
    return canGuide() && programBound() > tableBound;
  }

  /** Works on the bounds after a stall of the given work, and returns whether they have changed. */
  boolean strengthen(long stall) {
    boolean hasNewTable = fillTables(WORK_PER_STALL * stall);
    return (isProgramDue && solveProgram(WORK_PER_STALL * stall)) || hasNewTable;
  }

  private boolean solveProgram(long work) {
    if (program == null || solution == null) {
      // The first linear program cannot be interrupted, so it waits until the work suffices.
      long affordable = work / Math.max(1, model.kinds.length * model.places);
      if (!model.space.hasAtMostLoads(Math.min(affordable, LoadCatalog.MAX_LOADS), model.budget)) {
        isProgramDue = affordable < LoadCatalog.MAX_LOADS;
        return false;
      }
      LoadCatalog catalog = LoadCatalog.of(model);
      if (catalog == null) {
        isProgramDue = false;
        return false;
      }
      program = new LoadProgram(model, catalog);
      solution = program.new Solution(model.space.start());
    }
    isProgramDue = !solution.improve(PathCost.INFINITE, work);

    return !isProgramDue && programBound() >= tableBound;
  }

  /** Works on the tables alone, and returns whether there is a better one. */
  boolean fillTables(long work) {
    long workLimit = model.budget.workCharged() + work;
    if (distinctValues == 0) {
      listRuleSets();
      times = Arrays.stream(model.kinds).mapToLong(Model.Kind::time).sorted().distinct().toArray();
      long weights = Arrays.stream(model.kinds).mapToLong(Model.Kind::weight).distinct().count();
      distinctValues = times.length > 1 ? times.length : weights;
      addCandidate(0, 0);
    }
    while (!candidates.isEmpty() && model.budget.workCharged() < workLimit) {
      PendingTable done = candidates.remove();
      FillStatus progress = done.table.fill(model.budget.workCharged() + work / 4 + 1);
      if (progress == FillStatus.UNFINISHED) {
        candidates.add(done);
      }
      if (progress == FillStatus.FINISHED) {
        addCandidate(done.ruleSet, done.distinctions + 1);
        if (done.distinctions == 0) {
          addCandidate(done.ruleSet + 1, 0);
        }
        long bound = done.table.at(new StateView(model)).byAnyLoad();
        if (bound > tableBound) {
          // These rules matter, so tables without them are no longer worth their work.
          candidates.removeIf(other -> other.ruleSet < done.ruleSet);
        }
        if (bound >= tableBound) {
          table = done.table;
          tableBound = bound;
          return true;
        }
      }
    }
    return false;
  }

  private void addCandidate(int ruleSet, int distinctions) {
    if (ruleSet < ruleSets.size() && distinctions < distinctValues) {
      long cap = times[Math.min(distinctions, times.length - 1)];
      int bands = times.length > 1 ? 1 : distinctions + 1;
      PatternDatabase next = new PatternDatabase(model, ruleSets.get(ruleSet), cap, bands);
      candidates.add(new PendingTable(next, ruleSet, distinctions));
    }
  }

  /** Rules that name few travellers come last, since setting those apart multiplies the states. */
  private void listRuleSets() {
    for (long heads = 2 * Long.highestOneBit(model.puzzle.everyone().heads());
        heads > 0;
        heads /= 2) {
      addRuleSet(heads, model.budget.tuning().size(FEW_COUNTER_VALUES, 1));
    }
    addRuleSet(0, Long.MAX_VALUE);
  }

  private void addRuleSet(long fewestHeads, long counterValues) {
    LoweredRules rules =
        model.rules.relaxed(
            model.puzzle, reading -> headsCounted(reading) >= fewestHeads, counterValues);
    model.budget.work(100L * model.rules.constraints().size());
    // With no rules and no times, a table would know little more than the cut bound.
    boolean isBare = rules.isReversible() && rules.constraints().isEmpty() && rules.until() == null;
    if ((!isBare || model.minimizes(Objective.TIME)) && !ruleSets.contains(rules)) {
      ruleSets.add(rules);
    }
  }

  /** How many travellers a reading counts, or -1 if it reads a weight, a value or a time. */
  private static long headsCounted(Expression.Reading reading) {
    if (reading instanceof Expression.Slowest
        || (reading instanceof Expression.Total total && total.measure() != Measure.HEADS)) {
      return -1;
    }
    return reading.who().isEmpty() ? Long.MAX_VALUE : reading.bound().longValue();
  }
}
