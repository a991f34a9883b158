package solve.generate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import solve.generate.Climber.Target;
import solve.puzzle.Decimals;
import solve.puzzle.Puzzle;

/** Makes all the puzzles of a request, with their lengths spread over its range. */
public final class Generator {
  static final int MAX_TRAVELLERS = 40;

  /** Drafts hardly ever need more crossings than this for each traveller. */
  private static final int MAX_CROSSINGS_EACH = 5;

  /** The work for a puzzle that needs thought, before a plainer one will do. Misses lower it. */
  private static final long CHOOSY_WORK = 1_000;

  /** The work for a puzzle of one length, before that length is given up. */
  private static final long LENGTH_WORK = 10_000;

  /** The work for a puzzle of any length, before the request is given up. */
  private static final long LAST_WORK = 50_000;

  private final Request request;
  private final Range travellers;
  private final Range crossings;
  private final Dice dice;
  private final Climber climber;
  private final List<Generated> made = new ArrayList<>();

  /** The lengths that are still thought to be in reach. */
  private final List<Integer> lengths = new ArrayList<>();

  /** What is left of one round of those, in random order. */
  private final List<Integer> round = new ArrayList<>();

  /** For each length, how often lately no puzzle that needs thought was found. */
  private final Map<Integer, Integer> missesInARow = new HashMap<>();

  /** Takes the puzzles that people know already, and which are not to be made again. */
  public Generator(Request request, List<Puzzle> known) {
    this.request = request;
    this.travellers = request.travellers().upTo(MAX_TRAVELLERS);
    this.crossings = request.crossings().upTo(MAX_CROSSINGS_EACH * travellers.most());
    this.dice = new Dice(request.seed());
    this.climber = new Climber(travellers, request.unique(), dice, known);
    for (int length = crossings.least(); length <= crossings.most(); length++) {
      // When everyone simply crosses, the length is odd. Those puzzles get a double share.
      lengths.addAll(Collections.nCopies(1 + length % 2, length));
    }
  }

  /**
   * Returns all the puzzles, in an order that says nothing of their answers.
   *
   * @param progress hears how many have been made
   * @throws Unmet if one of them was not found within its share of work
   */
  public List<Generated> generate(IntConsumer progress) {
    if (travellers.isEmpty()) {
      throw new Unmet(
          "a generated puzzle has from 1 to " + MAX_TRAVELLERS + " travellers",
          "change --travellers");
    }
    while (made.size() < request.limit()) {
      made.add(made.size() < request.unsolvable() ? unsolvable() : solvable());
      progress.accept(made.size());
    }
    dice.shuffle(made);
    return made;
  }

  private Generated unsolvable() {
    Range near = new Range(travellers.least(), 2 * travellers.most());
    Generated found = climber.find(new Target(near, false, false), LAST_WORK);
    if (found == null) {
      throw unmet(
          made.size(),
          "no solution, at least 10 states and " + request.travellers().text() + " travellers",
          "lower --unsolvable, or allow more --travellers");
    }
    return found;
  }

  private Generated solvable() {
    Generated found = lengths.isEmpty() ? null : ofNextLength();
    if (found == null && !crossings.isEmpty()) {
      found = climber.find(new Target(crossings, true, false), LAST_WORK);
    }
    if (found == null) {
      throw unmet(
          made.size() - request.unsolvable(),
          request.travellers().text()
              + " travellers and "
              + (request.unique() ? "just one" : "a")
              + " shortest solution of "
              + request.crossings().text()
              + " crossings",
          "widen --crossings or --travellers"
              + (request.unique() ? ", or leave out --unique" : ""));
    }
    return found;
  }

  private @Nullable Generated ofNextLength() {
    if (round.isEmpty()) {
      round.addAll(lengths);
      dice.shuffle(round);
    }
    int length = round.remove(round.size() - 1);
    Range just = new Range(length, length);
    int misses = missesInARow.getOrDefault(length, 0);
    Generated found = climber.find(new Target(just, true, true), CHOOSY_WORK / (1 + 4L * misses));
    missesInARow.put(length, found == null ? misses + 1 : 0);
    if (found == null) {
      found = climber.find(new Target(just, true, false), LENGTH_WORK);
    }
    if (found == null) {
      boolean tooLong = length > climber.longestSeen();
      lengths.removeIf(other -> other == length || (tooLong && other > length));
      round.retainAll(lengths);
    }
    return found;
  }

  private static Unmet unmet(int found, String kind, String advice) {
    if (found == 0) {
      return new Unmet("found no good puzzle with " + kind, advice);
    }
    return new Unmet(
        "found only " + Decimals.counted(found, "different puzzle") + " with " + kind,
        "lower --limit, or " + advice);
  }
}
