package solve.generate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.english.English;
import solve.generate.HillClimber.Target;
import solve.generate.SetRequest.IntRange;
import solve.puzzle.Decimals;
import solve.read.source.InputException;

/** Makes a set of puzzles, with their lengths spread over the range that is wanted. */
public final class Generator {
  /** Sketches hardly ever need more crossings than this for each traveller. */
  private static final int MAX_CROSSINGS_EACH = 5;

  /** The work for an interesting puzzle, before a plainer one will do. */
  private static final long INTERESTING_WORK = 1_000;

  /** The work for a puzzle of one length, before that length is given up. */
  private static final long LENGTH_WORK = 10_000;

  /** The work for a puzzle, before the whole set is given up. */
  private static final long LAST_WORK = 50_000;

  /**
   * A new puzzle and its answer.
   *
   * @param id the seed and its place in the set, which is known only when the set is complete
   * @param definition the keys of its file
   * @param outcome unsolvable, or solved with a plan and the number of shortest solutions
   * @param states how many states can be reached
   */
  public record Generated(
      String id, Map<String, Object> definition, Outcome outcome, int states, long fingerprint) {
    /** The length of a shortest solution, or 0 if there is none. */
    public int crossings() {
      return outcome instanceof Outcome.Solved solved ? solved.crossings() : 0;
    }

    private Generated withId(String newId) {
      return new Generated(newId, definition, outcome, states, fingerprint);
    }
  }

  private final SetRequest request;
  private final IntRange travellers;

  /** Java specifies the algorithm of this class, so its numbers are the same everywhere. */
  private final Random random;

  private final LeakFilter leakFilter;
  private final HillClimber climber;

  /** The lengths that have not been given up, in ascending order, and once for each share. */
  private final List<Integer> lengths = new ArrayList<>();

  /** What is left of one round through those lengths, in random order. */
  private final List<Integer> round = new ArrayList<>();

  /** For each length, how many times in a row no interesting puzzle was found. */
  private final Map<Integer, Integer> missesInARow = new HashMap<>();

  /** Takes the fingerprints of the puzzles that must not be made. */
  public Generator(SetRequest request, Set<Long> excluded) {
    this.request = request;
    this.travellers = request.travellers().upTo(SetRequest.MAX_TRAVELLERS);
    IntRange crossings = request.crossings().upTo(MAX_CROSSINGS_EACH * travellers.max());
    // The seed is scrambled, since close seeds would begin with close numbers.
    this.random = new Random(Fingerprint.mix(request.seed()));
    this.leakFilter = new LeakFilter((double) request.unsolvable() / request.limit());
    this.climber = new HillClimber(travellers, request.unique(), random, leakFilter, excluded);
    for (int length = crossings.min(); length <= crossings.max(); length++) {
      // When everyone simply crosses, the length is odd. Those puzzles get a double share.
      lengths.addAll(Collections.nCopies(1 + length % 2, length));
    }
  }

  /**
   * Returns all the puzzles, in an order that says nothing about their answers.
   *
   * @param progress is told how many have been made
   * @throws InputException if one of them was not found within its share of work, which does not
   *     prove that there is none
   */
  public List<Generated> generate(IntConsumer progress) {
    if (travellers.isEmpty()) {
      throw new InputException(
          "a generated puzzle has from 1 to " + SetRequest.MAX_TRAVELLERS + " travellers",
          "change --travellers");
    }
    List<Generated> made = new ArrayList<>();
    int unsolvable = 0;
    while (made.size() < request.limit()) {
      // The two kinds take turns, so that the leak filter can fit each to the other.
      long unsolvableDue = (made.size() + 1L) * request.unsolvable() / request.limit();
      if (unsolvable < unsolvableDue) {
        made.add(nextUnsolvable(unsolvable++));
      } else {
        made.add(nextSolvable(made.size() - unsolvable));
      }
      progress.accept(made.size());
    }
    Collections.shuffle(made, random);
    for (int index = 0; index < made.size(); index++) {
      made.set(index, made.get(index).withId(request.seed() + "-" + (index + 1)));
    }
    return made;
  }

  /** The ways in which the set that was made falls short of the request. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    List<String> givenUp = lengthsGivenUp();
    if (!givenUp.isEmpty() && request.unsolvable() < request.limit()) {
      String which = English.list(givenUp, "or");
      warnings.add(
          "found too few puzzles of " + which + " crossings, so other lengths took their share");
    }
    if (leakFilter.leaks(request.limit())) {
      warnings.add(
          "the unsolvable puzzles look different from the others; widen --crossings or"
              + " --travellers");
    }
    return warnings;
  }

  /** The lengths whose share went to others, such as "8" and "12 to 15". */
  private List<String> lengthsGivenUp() {
    IntRange wanted = request.crossings();
    List<IntRange> gaps = new ArrayList<>();
    int next = wanted.min();
    for (int length : lengths) {
      gaps.add(new IntRange(next, length - 1));
      next = length + 1;
    }
    gaps.add(new IntRange(next, wanted.max()));
    return gaps.stream().filter(gap -> !gap.isEmpty()).map(IntRange::text).toList();
  }

  private Generated nextUnsolvable(int soFar) {
    Generated found = null;
    if (!lengths.isEmpty()) {
      int near = lengths.get(random.nextInt(lengths.size()));
      found = climber.find(new Target(near, false, true), INTERESTING_WORK);
    }
    if (found == null) {
      // Such a length calls for a small boat, which makes unsolvable puzzles easiest to find.
      found = climber.find(new Target(2 * travellers.max() - 1, false, false), LAST_WORK);
    }
    if (found == null) {
      throw tooFew(
          soFar,
          "at least 10 states but no solution",
          "lower --unsolvable, or allow more --travellers");
    }
    return found;
  }

  private Generated nextSolvable(int soFar) {
    while (!lengths.isEmpty()) {
      Generated found = ofNextLength();
      if (found != null) {
        return found;
      }
    }
    String solutions = request.unique() ? "just one shortest solution" : "a shortest solution";
    throw tooFew(
        soFar,
        solutions + " of " + request.crossings().text() + " crossings",
        "widen --crossings or --travellers" + (request.unique() ? ", or leave out --unique" : ""));
  }

  private @Nullable Generated ofNextLength() {
    if (round.isEmpty()) {
      round.addAll(lengths);
      Collections.shuffle(round, random);
    }
    int length = round.remove(round.size() - 1);
    // Less work goes into looking for an interesting puzzle at a length where that keeps failing.
    int misses = missesInARow.getOrDefault(length, 0);
    Generated found =
        climber.find(new Target(length, true, true), INTERESTING_WORK / (1 + 4L * misses));
    missesInARow.put(length, found == null ? misses + 1 : 0);
    if (found == null) {
      boolean isLast = lengths.stream().allMatch(other -> other == length);
      found = climber.find(new Target(length, true, false), isLast ? LAST_WORK : LENGTH_WORK);
    }
    if (found == null) {
      boolean tooLong = length > climber.longestSeen();
      lengths.removeIf(other -> other == length || (tooLong && other > length));
      round.retainAll(lengths);
    }
    return found;
  }

  private InputException tooFew(int found, String answer, String advice) {
    String kind = request.travellers().text() + " travellers and " + answer;
    if (found == 0) {
      return new InputException("found no good puzzle with " + kind, advice);
    }
    return new InputException(
        "found only " + Decimals.counted(found, "different puzzle") + " with " + kind,
        "lower --limit, or " + advice);
  }
}
