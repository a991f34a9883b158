package solve.generate;

import static solve.generate.Evaluator.NO_LENGTH;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.StateGraph;
import solve.answer.Tricks;
import solve.generate.Evaluator.Summary;
import solve.generate.Generated.Difficulty;
import solve.generate.SetRequest.IntRange;

/**
 * Finds one puzzle at a time, by hill climbing with restarts. A climb keeps a change to a sketch if
 * the puzzle is still solvable, and no further from the length that it aims at. In a set of only
 * unsolvable puzzles, those are what the same climbs stumble on. In a mixed set, a solvable puzzle
 * counts only if it has a twin: an unsolvable one with the same look.
 */
final class HillClimber {
  /** How many changes in a row may bring no gain before a climb is given up. */
  private static final int PATIENCE = 25;

  /** Missing the aim by one crossing or trick is as bad as doubling the solutions this often. */
  private static final int WEIGHT_OF_A_STEP = 2;

  /** How many sketches of each length are kept for later. */
  private static final int MAX_LEFTOVERS = 200;

  /** A sketch with fewer rules seldom has a twin, so the climbs of a mixed set pass it by. */
  private static final int FEWEST_RULES_FOR_TWINS = 2;

  /** With more travellers who can be told apart, there is hardly ever just one solution. */
  private static final int MOST_DISTINCT_IF_UNIQUE = 5;

  /** How many lookalikes are drawn in search of a twin. Most make no sense, and cost little. */
  private static final int TWIN_DRAWS = 40;

  /**
   * When a climb picks its start, a new sketch has one lot, and each sketch that had a twin has
   * this many. That is quicker but less varied, so the first few pairs start from new sketches.
   */
  private static final int WEIGHT_OF_A_PAIR = 6;

  private static final int PAIRS_FOUND_AFRESH = 20;

  private static final Target ANY_TWIN = new Target(NO_LENGTH, false, false, IntRange.ANY);

  /**
   * What to look for.
   *
   * @param aim the length of the puzzle, or for an unsolvable one the length to look near
   * @param interesting whether it must have no padding, and be harder for its rules
   * @param tricks how many a solvable puzzle may have
   */
  record Target(int aim, boolean solvable, boolean interesting, IntRange tricks) {
    int length() {
      return solvable ? aim : NO_LENGTH;
    }
  }

  /** What was looked for and, in a mixed set, an unsolvable puzzle that has the same look. */
  record Find(Generated puzzle, @Nullable Generated twin) {}

  /** A sketch that has been solved but not yet judged, with the number of the climb that met it. */
  private record Leftover(Sketch sketch, int climb) {}

  /** A good puzzle in its simplest form, which may yet be a repeat or have no twin. */
  private record Candidate(Sketch sketch, Outcome outcome, Difficulty difficulty) {}

  private final SetRequest request;
  private final IntRange travellers;
  private final Random random;
  private final Sketcher sketcher;
  private final Evaluator evaluator;
  private final Set<Long> usedFingerprints;

  /** The shapes that are known to have one of those fingerprints. */
  private final Set<String> usedShapes = new HashSet<>();

  /** By length, the sketches that climbs met on their way to something else, newest first. */
  private final Map<Integer, Deque<Leftover>> leftovers = new HashMap<>();

  /** The looks for which no twin was found. */
  private final Set<String> barren = new HashSet<>();

  /** By theme and length, the sketches that had a twin. Those near them often have one too. */
  private final Map<List<Object>, List<Sketch>> paired = new HashMap<>();

  private int pairs;
  private int climbs;
  private int longestSeen;

  /** The number of the climb that was last ended by a good puzzle. */
  private int spentClimb;

  HillClimber(SetRequest request, IntRange travellers, Random random, Set<Long> excluded) {
    this.request = request;
    this.travellers = travellers;
    this.random = random;
    this.evaluator = new Evaluator(request.unique());
    this.sketcher = new Sketcher(random, request.unique());
    this.usedFingerprints = new HashSet<>(excluded);
  }

  /** The most crossings of any sketch that has been judged or kept so far. */
  int longestSeen() {
    return longestSeen;
  }

  /** Returns a puzzle that it has not returned before, or null if about so much work finds none. */
  @Nullable Find find(Target target, long work) {
    long deadline = evaluator.work() + work;
    Find found = null;
    while (found == null && evaluator.work() < deadline) {
      Leftover old = leftovers(target.length()).poll();
      found = old == null ? climb(target) : accept(old.sketch(), old.climb(), target);
    }
    return found;
  }

  private Deque<Leftover> leftovers(int length) {
    return leftovers.computeIfAbsent(length, key -> new ArrayDeque<>());
  }

  private @Nullable Find climb(Target target) {
    int aim = target.aim();
    climbs++;
    Set<Sketch> tried = new HashSet<>();
    Sketch sketch = start(target);
    Sketch best = null;
    int bestDistance = Integer.MAX_VALUE;
    int shortfall = 0;
    for (int idle = 0; idle < PATIENCE && spentClimb != climbs; idle++) {
      evaluator.countStep();
      boolean hasRules = !request.isMixed() || sketch.rules().size() >= FEWEST_RULES_FOR_TWINS;
      Summary summary = hasRules && tried.add(sketch) ? summary(sketch, target) : null;
      Find found = null;
      if (summary != null && summary.length() != NO_LENGTH) {
        int distance = WEIGHT_OF_A_STEP * Math.abs(summary.length() - aim) + summary.logOfCount();
        if (distance <= bestDistance && request.tricks() != null) {
          int tricks = evaluator.tricks(evaluator.solve(sketch, false)).steps().size();
          distance += WEIGHT_OF_A_STEP * target.tricks().distanceTo(tricks);
        }
        if (distance <= bestDistance
            && (!target.interesting() || evaluator.rulesMakeItHarder(sketch, summary.length()))) {
          idle = distance < bestDistance ? 0 : idle;
          best = sketch;
          bestDistance = distance;
          shortfall = aim - summary.length();
          if (summary.logOfCount() == 0) {
            found = offer(sketch, summary.length(), target);
          }
        }
      } else if (summary != null) {
        found = offer(sketch, NO_LENGTH, target);
      }
      if (found != null || best == null) {
        return found;
      }
      sketch = sketcher.change(best, shortfall);
    }
    return null;
  }

  /** A new sketch or, the more twins its theme has had near that length, a change to one. */
  private Sketch start(Target target) {
    int aim = target.aim();
    Sketch fresh = sketcher.create(castSize(aim), aim);
    if (pairs < PAIRS_FOUND_AFRESH && target.interesting()) {
      return fresh;
    }
    List<Sketch> near = paired(fresh.theme(), aim + 2 * (random.nextInt(3) - 1));
    int choice = random.nextInt(1 + WEIGHT_OF_A_PAIR * near.size());
    return choice == 0 ? fresh : sketcher.change(near.get(choice % near.size()), 0);
  }

  private List<Sketch> paired(Theme theme, int length) {
    return paired.computeIfAbsent(List.of(theme, length), key -> new ArrayList<>());
  }

  /** Judges a sketch now if its length is wanted, and otherwise keeps it for later. */
  private @Nullable Find offer(Sketch sketch, int length, Target target) {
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
  private @Nullable Summary summary(Sketch sketch, Target target) {
    if (!travellers.contains(sketch.travellers())
        || (target.interesting() && sketch.isPadded())
        || (request.unique() && sketch.distinctTravellers() > MOST_DISTINCT_IF_UNIQUE)) {
      return null;
    }
    return evaluator.summary(sketch);
  }

  /** Returns the simplest form of a sketch if it is good, new and, in a mixed set, has a twin. */
  private @Nullable Find accept(Sketch sketch, int climb, Target target) {
    Candidate good = barren.contains(sketch.look()) ? null : judge(sketch, target);
    if (good == null) {
      return null;
    }
    Generated twin = request.isMixed() ? twin(good.sketch()) : null;
    boolean lacksTwin = request.isMixed() && twin == null;
    if (lacksTwin) {
      Collections.addAll(barren, sketch.look(), good.sketch().look());
    }
    Generated puzzle = lacksTwin ? null : unlessUsed(good);
    // The rest of the climb is much like this sketch, so it is kept only for a rare unique puzzle.
    if (puzzle != null || !request.unique()) {
      spentClimb = climb;
      leftovers.values().forEach(kept -> kept.removeIf(other -> other.climb() == climb));
    }
    if (puzzle == null) {
      return null;
    }
    usedFingerprints.add(puzzle.fingerprint());
    if (twin != null) {
      // Both are used up, since what is found later must not depend on which of them is printed.
      usedFingerprints.add(twin.fingerprint());
      paired(sketch.theme(), target.aim()).add(good.sketch());
      pairs++;
    }
    return new Find(puzzle, twin);
  }

  /** A good and new puzzle with no solution and the same look, or null if none is found. */
  private @Nullable Generated twin(Sketch sketch) {
    Set<Sketch> tried = new HashSet<>(Set.of(sketch));
    for (int draw = 0; draw < TWIN_DRAWS; draw++) {
      Sketch other = sketcher.lookalike(sketch);
      Candidate good = other != null && tried.add(other) ? judge(other, ANY_TWIN) : null;
      Generated twin = good != null && good.sketch().equals(other) ? unlessUsed(good) : null;
      if (twin != null) {
        return twin;
      }
    }
    return null;
  }

  /** Removes the details that make no difference, and returns the rest if it is good. */
  private @Nullable Candidate judge(Sketch sketch, Target target) {
    Summary summary = summary(sketch, target);
    if (summary == null
        || summary.length() != target.length()
        || usedShapes.contains(sketch.shape())) {
      return null;
    }
    boolean mustBeHarder = target.interesting() || !target.solvable();
    if (mustBeHarder && !evaluator.rulesMakeItHarder(sketch, summary.length())) {
      return null;
    }
    Outcome outcome = evaluator.solve(sketch, target.solvable());
    if (evaluator.isDull(sketch, outcome)) {
      return null;
    }
    Difficulty difficulty = new Difficulty(0, NO_LENGTH);
    if (outcome instanceof Outcome.Solved solved) {
      Tricks fewest = evaluator.tricks(solved);
      difficulty = new Difficulty(fewest.steps().size(), solved.crossings());
      outcome =
          new Outcome.Solved(solved.puzzle(), solved.score(), fewest.solution(), solved.count());
    }
    if (!target.tricks().contains(difficulty.tricks())) {
      return null;
    }
    Sketch simpler = evaluator.simplify(sketch, outcome);
    return simpler != null ? judge(simpler, target) : new Candidate(sketch, outcome, difficulty);
  }

  private @Nullable Generated unlessUsed(Candidate good) {
    StateGraph graph = evaluator.graph(good.outcome().puzzle());
    long fingerprint = Fingerprint.of(graph);
    if (usedFingerprints.contains(fingerprint)) {
      usedShapes.add(good.sketch().shape());
      return null;
    }
    return new Generated(
        good.sketch(), good.outcome(), good.difficulty(), graph.size(), fingerprint);
  }
}
