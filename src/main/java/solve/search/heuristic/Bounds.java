package solve.search.heuristic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Expression;
import solve.puzzle.Measure;
import solve.puzzle.Objective;
import solve.space.rules.LoweredRules;

/**
 * The bounds that are ready, and the work on stronger ones. The {@link CutBound} is always there.
 * Two others are built a little at a time: the {@link LoadProgram}, and {@link PatternDatabase}s of
 * growing size, which keep more of the rules or have a higher cap on time.
 */
final class Bounds {
  /** A stall earns each of the two this many times its work. */
  private static final int WORK_PER_STALL = 3;

  /** Each cap tells this many more times apart than the one before. */
  private static final int TIMES_PER_CAP = 2;

  /** Counters with more combinations of values than this come only into the last tables. */
  private static final int FEW_COUNTER_VALUES = 24;

  /** A table that is not yet full, with the ranks of its rules and of its cap. */
  private record Candidate(PatternDatabase table, int detail, int capRank, double size) {}

  private final Model model;
  private final Budget budget;
  private final List<LowerBound> cuts;

  /** Relaxations of the rules, each with more of them than the one before. */
  private final List<LoweredRules> details = new ArrayList<>();

  private final List<Long> caps = new ArrayList<>();
  private final PriorityQueue<Candidate> candidates =
      new PriorityQueue<>(Comparator.comparingDouble(Candidate::size));

  // The table with the highest bound from the start, and that bound.
  private @Nullable PatternDatabase table;
  private long tableBound;

  private @Nullable LoadProgram program;
  private Progress programProgress;

  Bounds(Model model, Budget budget) {
    this.model = model;
    this.budget = budget;
    this.cuts = CutBound.allOf(model);
    this.programProgress = LoadProgram.suits(model) ? Progress.UNFINISHED : Progress.ABANDONED;
  }

  /** The bounds that judge each load, the strongest first. */
  List<LowerBound> current() {
    List<LowerBound> bounds = new ArrayList<>(cuts);
    if (table != null) {
      bounds.add(0, table);
    }
    return bounds;
  }

  /** A search under the best bounds so far, given a cost that no plan beats. */
  AStar newSearch(long threshold) {
    long programBound = program == null ? 0 : program.boundFromStart();
    // The program makes each state cost far more, which pays only if no table knows better.
    boolean guides = programProgress == Progress.FINISHED && programBound >= tableBound;
    return new AStar(
        model, current(), guides ? program : null, Math.max(threshold, programBound), budget);
  }

  /** Works on the bounds after a stall of the given work, and returns whether they have changed. */
  boolean strengthen(long stall) {
    return fillTables(WORK_PER_STALL * stall) || solveProgram(WORK_PER_STALL * stall);
  }

  private boolean solveProgram(long work) {
    if (programProgress != Progress.UNFINISHED) {
      return false;
    }
    if (program == null) {
      program = new LoadProgram(model, budget);
    }
    programProgress = program.solveFromStart(work);
    return programProgress == Progress.FINISHED && program.boundFromStart() >= tableBound;
  }

  private boolean fillTables(long work) {
    long workLimit = budget.workCharged() + work;
    if (caps.isEmpty()) {
      listDetails();
      listCaps();
      addCandidate(0, 0);
    }
    while (!candidates.isEmpty()) {
      Progress progress = candidates.element().table.fill(workLimit);
      if (progress == Progress.UNFINISHED) {
        return false;
      }
      Candidate done = candidates.remove();
      if (progress == Progress.FINISHED) {
        addCandidate(done.detail, done.capRank + 1);
        if (done.capRank == 0) {
          addCandidate(done.detail + 1, 0);
        }
        done.table.setState(new StateView(model));
        if (done.table.fromState() >= tableBound) {
          table = done.table;
          tableBound = table.fromState();
          return true;
        }
      }
    }
    return false;
  }

  private void addCandidate(int detail, int capRank) {
    if (detail < details.size() && capRank < caps.size()) {
      PatternDatabase next =
          new PatternDatabase(model, details.get(detail), caps.get(capRank), budget);
      candidates.add(new Candidate(next, detail, capRank, next.logOfSize()));
    }
  }

  /**
   * A rule that names few travellers sets them apart from the rest, and so multiplies the states.
   * Such rules therefore come last.
   */
  private void listDetails() {
    for (long heads = 2 * Long.highestOneBit(model.puzzle.everyone().heads());
        heads > 0;
        heads /= 2) {
      addDetail(heads, FEW_COUNTER_VALUES);
    }
    addDetail(0, Long.MAX_VALUE);
  }

  private void addDetail(long fewestHeads, long counterValues) {
    LoweredRules rules =
        model
            .space
            .rules()
            .relaxed(model.puzzle, reading -> headsCounted(reading) >= fewestHeads, counterValues);
    // With no rules and no times, a table would know little more than the cut bound.
    boolean isBare = rules.isPlain() && rules.constraints().isEmpty();
    if ((!isBare || model.minimizes(Objective.TIME)) && !details.contains(rules)) {
      details.add(rules);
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

  private void listCaps() {
    int distinct = 0;
    for (int kind = model.kinds.length - 1; kind >= 0; kind--) {
      long time = model.kinds[kind].time();
      boolean isLastWithTime = kind == 0 || model.kinds[kind - 1].time() > time;
      if (isLastWithTime && (distinct++ % TIMES_PER_CAP == 0 || kind == 0)) {
        caps.add(time);
      }
    }
  }
}
