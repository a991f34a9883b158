package solve.read.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/**
 * Collects the steps of a plan as it is read, and follows the boat so that directions alternate.
 */
final class Steps {
  /** Runs such as {@code H1..H998} may put no more aboard than the largest plan could spell out. */
  private static final long MOST_NAMES = 32_000_000;

  private static final int MOST_SHARED = 4096;

  final Puzzle puzzle;
  final Vocabulary vocabulary;

  private final List<Attempt.Step> steps = new ArrayList<>();
  private final Map<List<Object>, Attempt.Step> shared = new HashMap<>();
  private int boat;
  private long names;

  // The load that is being read.
  private Map<Integer, Integer> aboard = new HashMap<>();
  private final List<String> strangers = new ArrayList<>();

  Steps(Puzzle puzzle, Vocabulary vocabulary) {
    this.puzzle = puzzle;
    this.vocabulary = vocabulary;
    this.boat = puzzle.start().boat();
  }

  /** Where the last step left the boat. */
  int boat() {
    return boat;
  }

  /** Refuses a notation that does not say where each crossing goes, unless there is no choice. */
  void requireTwoPlaces(Span where) {
    if (puzzle.river().size() > 2) {
      throw where.error(
          "with more than two places, each crossing must name where it goes",
          "write each like '" + puzzle.river().route(0, 1) + ": A B'");
    }
  }

  void board(int traveller, int count, Span where) {
    if (++names > MOST_NAMES) {
      throw where.error("the plan names more than 32,000,000 travellers in all", "shorten it");
    }
    Traveller named = puzzle.cast().get(traveller);
    if (count > Math.max(named.count(), 9)) {
      // The JSON of a step repeats a name for each head, which a few digits must not make endless.
      strangers.add(count + " " + named.name());
    } else if (count > 0) {
      aboard.merge(
          traveller, count, (some, more) -> (int) Math.min(Integer.MAX_VALUE, (long) some + more));
    }
  }

  /** Boards a name from a list, where one that is not in the cast is a fault of the plan. */
  void boardListed(String name, Span where) {
    int traveller = vocabulary.travellerInList(name);
    if (traveller >= 0) {
      board(traveller, 1, where);
    } else {
      strangers.add(name);
    }
  }

  /** Adds the only rower, if there is just one and the load leaves that one out. */
  void implyRower() {
    if (vocabulary.onlyRower >= 0) {
      aboard.putIfAbsent(vocabulary.onlyRower, 1);
    }
  }

  /**
   * Ends a step with whoever has boarded. Equal steps share one object, to keep long plans small.
   */
  void cross(int from, int to, Who swimmers) {
    Party.Builder builder = new Party.Builder();
    aboard.forEach(builder::add);
    Party load = builder.build();
    List<String> unknown = List.copyOf(strangers);
    if (shared.size() == MOST_SHARED) {
      shared.clear();
    }
    steps.add(
        shared.computeIfAbsent(
            List.of(from, to, load, unknown, swimmers),
            key -> new Attempt.Step(new Crossing(from, to, load), unknown, swimmers)));
    aboard = new HashMap<>();
    strangers.clear();
    boat = to;
  }

  Attempt attempt() {
    return new Attempt(Collections.unmodifiableList(steps), false, Attempt.Notation.PLAIN_LOADS);
  }
}
