package solve.generate;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.StateGraph;
import solve.generate.Generator.Generated;
import solve.generate.SetRequest.IntRange;

/**
 * Finds one puzzle at a time, by hill climbing with restarts. A climb keeps a change to a sketch if
 * the puzzle is still solvable, and no further from the length that it aims at. The unsolvable
 * puzzles are those that the same climbs stumble on.
 */
final class HillClimber {
  /** How many changes in a row may bring no gain before a climb is given up. */
  private static final int PATIENCE = 25;

  /** A crossing too many or too few counts as much as this many doublings of the solutions. */
  private static final int WEIGHT_OF_A_CROSSING = 2;

  /** How many sketches of each length are kept for later. */
  private static final int MAX_LEFTOVERS = 200;

  /** Stands for the length of an unsolvable puzzle. */
  private static final int NO_LENGTH = 0;

  /**
   * What to look for.
   *
   * @param aim the length of the puzzle, or for an unsolvable one the length to look near
   * @param interesting whether it must have no padding, and be harder for its rules
   */
  record Target(int aim, boolean solvable, boolean interesting) {
    int length() {
      return solvable ? aim : NO_LENGTH;
    }
  }

  /** A sketch that has been solved but not yet judged, with the number of the climb that met it. */
  private record Leftover(Sketch sketch, int climb) {}

  private final IntRange travellers;
  private final boolean unique;
  private final Random random;
  private final Sketcher sketcher;
  private final Evaluator evaluator = new Evaluator();
  private final LeakFilter leakFilter;
  private final Set<Long> usedFingerprints;

  /** By length, the sketches that climbs met on their way to something else, newest first. */
  private final Map<Integer, Deque<Leftover>> leftovers = new HashMap<>();

  private long workAtLastPuzzle;
  private int climbs;
  private int longestSeen;

  HillClimber(
      IntRange travellers,
      boolean unique,
      Random random,
      LeakFilter leakFilter,
      Set<Long> excluded) {
    this.travellers = travellers;
    this.unique = unique;
    this.random = random;
    this.sketcher = new Sketcher(random, unique);
    this.leakFilter = leakFilter;
    this.usedFingerprints = new HashSet<>(excluded);
  }

  /** The most crossings of any sketch that has been judged or kept so far. */
  int longestSeen() {
    return longestSeen;
  }

  /** Returns a puzzle that it has not returned before, or null if about so much work finds none. */
  @Nullable Generated find(Target target, long work) {
    long deadline = evaluator.work() + work;
    Generated found = null;
    while (found == null && evaluator.work() < deadline) {
      Leftover old = leftovers(target.length()).poll();
      found = old == null ? climb(target) : accept(old.sketch(), old.climb(), target);
    }
    return found;
  }

  private Deque<Leftover> leftovers(int length) {
    return leftovers.computeIfAbsent(length, key -> new ArrayDeque<>());
  }

  private @Nullable Generated climb(Target target) {
    int aim = target.aim();
    climbs++;
    Set<Sketch> tried = new HashSet<>();
    Sketch sketch = sketcher.create(castSize(aim), aim);
    Sketch best = null;
    int bestDistance = Integer.MAX_VALUE;
    int shortfall = 0;
    for (int idle = 0; idle < PATIENCE; idle++) {
      evaluator.countStep();
      Outcome outcome = tried.add(sketch) ? solve(sketch, target, unique) : null;
      Generated found = null;
      if (outcome instanceof Outcome.Solved solved) {
        int distance = distance(solved, aim);
        if (distance <= bestDistance
            && (!target.interesting() || evaluator.rulesMakeItHarder(solved))) {
          idle = distance < bestDistance ? 0 : idle;
          best = sketch;
          bestDistance = distance;
          shortfall = aim - solved.crossings();
          if (!unique || BigInteger.ONE.equals(solved.count())) {
            found = offer(sketch, solved.crossings(), target);
          }
        }
      } else if (outcome != null) {
        found = offer(sketch, NO_LENGTH, target);
      }
      if (found != null || best == null) {
        return found;
      }
      sketch = sketcher.change(best, shortfall);
    }
    return null;
  }

  /** Judges a sketch now if its length is wanted, and otherwise keeps it for later. */
  private @Nullable Generated offer(Sketch sketch, int length, Target target) {
    longestSeen = Math.max(longestSeen, length);
    if (length == target.length()) {
      return accept(sketch, climbs, target);
    }
    Deque<Leftover> kept = leftovers(length);
    kept.addFirst(new Leftover(sketch, climbs));
    if (kept.size() > MAX_LEFTOVERS) {
      kept.removeLast();
    }
    return null;
  }

  /** Mostly a size at which a small boat takes that long, since small puzzles are the neatest. */
  private int castSize(int crossings) {
    int size = travellers.min() + random.nextInt(travellers.max() - travellers.min() + 1);
    if (random.nextInt(4) == 0) {
      return size;
    }
    return Math.max(travellers.min(), Math.min(size, crossings / 2 + 2));
  }

  /** Returns null for a sketch that is not worth solving. */
  private @Nullable Outcome solve(Sketch sketch, Target target, boolean count) {
    boolean unwanted =
        !travellers.contains(sketch.travellers()) || (target.interesting() && sketch.isPadded());
    return unwanted ? null : evaluator.solve(sketch, count);
  }

  /** How far a sketch is from a length and, if its solutions were counted, from having just one. */
  private static int distance(Outcome.Solved solved, int length) {
    int surplus = solved.count() == null ? 0 : solved.count().bitLength() - 1;
    return WEIGHT_OF_A_CROSSING * Math.abs(solved.crossings() - length) + surplus;
  }

  /** Removes the details that make no difference, and returns the rest if it is good and new. */
  private @Nullable Generated accept(Sketch sketch, int climb, Target target) {
    if (!leakFilter.passes(sketch, target.solvable(), evaluator.work() - workAtLastPuzzle)) {
      return null;
    }
    Outcome outcome = solve(sketch, target, target.solvable());
    boolean mustBeHarder = target.interesting() || !target.solvable();
    if (outcome == null || (mustBeHarder && !evaluator.rulesMakeItHarder(outcome))) {
      return null;
    }
    StateGraph graph = evaluator.graph(outcome.puzzle());
    long fingerprint = Fingerprint.of(graph);
    if (usedFingerprints.contains(fingerprint) || Evaluator.isDull(sketch, outcome, graph)) {
      return null;
    }
    Sketch simpler = evaluator.simplify(sketch, outcome);
    if (simpler != null) {
      return accept(simpler, climb, target);
    }
    workAtLastPuzzle = evaluator.work();
    usedFingerprints.add(fingerprint);
    leakFilter.add(sketch, target.solvable());
    // The other sketches of the same climb are too much like this one.
    leftovers.values().forEach(kept -> kept.removeIf(other -> other.climb() == climb));
    Outcome answer = evaluator.solveInFull(outcome.puzzle());
    return new Generated("", sketch.definition(), answer, graph.size(), fingerprint);
  }
}
