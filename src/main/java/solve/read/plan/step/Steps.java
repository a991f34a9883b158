package solve.read.plan.step;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;
import solve.read.plan.token.Span;
import solve.read.source.InputException;

/**
 * Collects the steps of a plan as it is read. It follows the boat and the travellers, by no rules
 * at all, so that directions alternate and the text can be held to what it has said.
 */
public final class Steps {
  private static final int MAX_SHARED = 4096;

  private final Puzzle puzzle;
  private final Position start;
  private final List<Attempt.Step> steps = new ArrayList<>();
  private final Map<Attempt.Step, Attempt.Step> shared = new HashMap<>();
  private int boat;
  private long lastHeads;

  /** For each place, how many of each traveller are there, and in the last slot how many in all. */
  private final long[] @Nullable [] counts;

  /** How many steps the counts have followed. Most plans never ask. */
  private int counted;

  public Steps(Puzzle puzzle, Position start) {
    this.puzzle = puzzle;
    this.start = start;
    this.boat = start.boat();
    this.counts = new long[puzzle.river().size()][];
  }

  Position start() {
    return start;
  }

  /** Whether the plan alone says where the boat is, as it does unless one waits everywhere. */
  boolean followsBoat() {
    return start.boat() != Position.EVERYWHERE;
  }

  /** Where the last step left the boat. */
  int boat() {
    return boat;
  }

  int size() {
    return steps.size();
  }

  @Nullable Crossing last() {
    return steps.isEmpty() ? null : steps.get(steps.size() - 1).crossing();
  }

  /** How many were aboard in the last step. */
  long lastHeads() {
    return lastHeads;
  }

  /** Refuses a notation that does not say where each crossing goes, unless there is no choice. */
  void requireTwoPlaces(Span where) {
    if (puzzle.river().size() > 2) {
      throw needsRoute(where, "with more than two places, each crossing must name where it goes");
    }
  }

  /** Where a crossing that gives no direction leaves from, if the puzzle lets it give none. */
  public int origin(Span where) {
    requireTwoPlaces(where);
    requireOneBoat(where);
    return boat;
  }

  void requireOneBoat(Span where) {
    if (!followsBoat()) {
      throw needsRoute(
          where, "a boat waits at every place, so each crossing must say which way it goes");
    }
  }

  private InputException needsRoute(Span where, String problem) {
    String example = puzzle.river().route(0, 1) + ": " + puzzle.cast().get(0).name();
    return where.error(problem, "write each like '" + example + "'");
  }

  void add(Crossing crossing) {
    add(crossing, List.of(), Who.NOBODY);
  }

  /** Equal steps share one object, to keep long plans small. */
  public void add(Crossing crossing, List<String> strangers, Who swimmers) {
    if (shared.size() == MAX_SHARED) {
      shared.clear();
    }
    Attempt.Step step = new Attempt.Step(crossing, List.copyOf(strangers), swimmers);
    steps.add(shared.computeIfAbsent(step, same -> same));
    boat = crossing.to();
    lastHeads = crossing.load().heads();
  }

  /** How many of a traveller are at a place now. It is below 0 after a load that was not there. */
  long count(int place, int traveller) {
    for (; counted < steps.size(); counted++) {
      Crossing crossing = steps.get(counted).crossing();
      change(countsAt(crossing.from()), crossing.load(), -1);
      change(countsAt(crossing.to()), crossing.load(), 1);
    }
    return countsAt(place)[traveller];
  }

  long heads(int place) {
    return count(place, puzzle.cast().size());
  }

  boolean holds(int place, Party party) {
    for (int entry = 0; entry < party.size(); entry++) {
      if (count(place, party.traveller(entry)) < party.count(entry)) {
        return false;
      }
    }
    return true;
  }

  private long[] countsAt(int place) {
    long[] there = counts[place];
    if (there == null) {
      there = new long[puzzle.cast().size() + 1];
      change(there, start.at(place), 1);
      counts[place] = there;
    }
    return there;
  }

  private static void change(long[] there, Party party, int sign) {
    for (int entry = 0; entry < party.size(); entry++) {
      there[party.traveller(entry)] += (long) sign * party.count(entry);
    }
    there[there.length - 1] += sign * party.heads();
  }

  public Attempt attempt(Attempt.Notation notation) {
    return new Attempt(Collections.unmodifiableList(steps), false, notation);
  }
}
