package solve.generate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import solve.english.English;
import solve.generate.HillClimber.Find;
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

  /** Twins are rare, and a large set must not lose a length early. Each puzzle adds this work. */
  private static final long TWIN_WORK = 200;

  private static final long MAX_TWIN_WORK = 100_000;

  /** The work for a puzzle, before the whole set is given up. */
  private static final long LAST_WORK = 50_000;

  /** Unless tricks are asked for, a puzzle that is longer than this must have one. */
  private static final int LONGEST_WITHOUT_A_TRICK = 7;

  /** Lots are drawn among this many similar puzzles. With fewer, one answer hints at the rest. */
  private static final int BLOCK_SIZE = 20;

  private final SetRequest request;
  private final IntRange travellers;

  /** Java specifies the algorithm of this class, so its numbers are the same everywhere. */
  private final Random random;

  private final HillClimber climber;

  /** The lengths that have not been given up, in ascending order, and once for each share. */
  private final List<Integer> lengths = new ArrayList<>();

  /** What is left of one round through those lengths, in random order. */
  private final List<Integer> round = new ArrayList<>();

  /** For each length, how many times in a row no interesting puzzle was found. */
  private final Map<Integer, Integer> missesInARow = new HashMap<>();

  /** Whether long puzzles with no trick are taken, since the ranges allow nothing else. */
  private boolean takesPlainOnes;

  /** Takes the fingerprints of the puzzles that must not be made. */
  public Generator(SetRequest request, Set<Long> excluded) {
    this.request = request;
    this.travellers = request.travellers().upTo(SetRequest.MAX_TRAVELLERS);
    // The seed is scrambled, since close seeds would begin with close numbers.
    this.random = new Random(Fingerprint.mix(request.seed()));
    this.climber = new HillClimber(request, travellers, random, excluded);
    allowEveryLength();
  }

  private void allowEveryLength() {
    IntRange crossings = request.crossings().upTo(MAX_CROSSINGS_EACH * travellers.max());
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
    List<Find> finds = new ArrayList<>();
    while (finds.size() < request.limit()) {
      boolean allUnsolvable = request.unsolvable() == request.limit();
      finds.add(allUnsolvable ? nextUnsolvable(finds.size()) : nextSolvable(finds.size()));
      progress.accept(finds.size());
    }
    // Only now do lots decide which twins are printed, so no look can point to an answer. The
    // unsolvable ones are spaced evenly, so each block of similar looks gets its share of them.
    finds.sort(Comparator.comparing(find -> find.puzzle().sketch().look()));
    for (int first = 0; first < finds.size(); first += BLOCK_SIZE) {
      Collections.shuffle(finds.subList(first, Math.min(first + BLOCK_SIZE, finds.size())), random);
    }
    List<Generated> made = new ArrayList<>();
    int owed = random.nextInt(request.limit());
    for (Find find : finds) {
      Generated twin = find.twin();
      owed = owed % request.limit() + request.unsolvable();
      boolean isDue = owed >= request.limit();
      made.add(twin != null && isDue ? twin.inPlaceOf(find.puzzle()) : find.puzzle());
    }
    Collections.shuffle(made, random);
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
    if (takesPlainOnes) {
      warnings.add("found too few puzzles with a trick, so some long ones have none");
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

  private Find nextUnsolvable(int soFar) {
    Find found = null;
    if (!lengths.isEmpty()) {
      int near = lengths.get(random.nextInt(lengths.size()));
      found = climber.find(new Target(near, false, true, IntRange.ANY), INTERESTING_WORK);
    }
    if (found == null) {
      // Such a length calls for a small boat, which makes unsolvable puzzles easiest to find.
      found =
          climber.find(new Target(2 * travellers.max() - 1, false, false, IntRange.ANY), LAST_WORK);
    }
    if (found == null) {
      String advice = "lower --unsolvable, or allow more --travellers";
      throw tooFew(soFar, "at least 10 states but no solution", advice);
    }
    return found;
  }

  private Find nextSolvable(int soFar) {
    while (!lengths.isEmpty()) {
      Find found = ofNextLength();
      if (found != null) {
        return found;
      }
    }
    IntRange tricks = request.tricks();
    if (tricks == null && !takesPlainOnes && request.crossings().max() > LONGEST_WITHOUT_A_TRICK) {
      takesPlainOnes = true;
      allowEveryLength();
      return nextSolvable(soFar);
    }
    String solution = request.unique() ? "just one shortest solution" : "a shortest solution";
    solution += " of " + request.crossings().text() + " crossings";
    solution += tricks == null ? "" : " and " + tricks.text() + " tricks";
    solution += request.isMixed() ? " that looks just like an unsolvable one" : "";
    String widen = "widen " + (tricks == null ? "" : "--tricks, ") + "--crossings or --travellers";
    throw tooFew(soFar, solution, widen + (request.unique() ? ", or leave out --unique" : ""));
  }

  private IntRange tricksAt(int length) {
    if (request.tricks() != null) {
      return request.tricks();
    }
    boolean needsOne = length > LONGEST_WITHOUT_A_TRICK && !takesPlainOnes;
    return needsOne ? new IntRange(1, Integer.MAX_VALUE) : IntRange.ANY;
  }

  private @Nullable Find ofNextLength() {
    if (round.isEmpty()) {
      round.addAll(lengths);
      Collections.shuffle(round, random);
    }
    int length = round.remove(round.size() - 1);
    // Less work goes into looking for an interesting puzzle at a length where that keeps failing.
    int misses = missesInARow.getOrDefault(length, 0);
    Find found =
        climber.find(
            new Target(length, true, true, tricksAt(length)), INTERESTING_WORK / (1 + 4L * misses));
    missesInARow.put(length, found == null ? misses + 1 : 0);
    if (found == null) {
      boolean isLast = lengths.stream().allMatch(other -> other == length);
      long work = isLast ? LAST_WORK : LENGTH_WORK;
      if (request.isMixed()) {
        work += Math.min(request.limit() * TWIN_WORK, MAX_TWIN_WORK);
      }
      found = climber.find(new Target(length, true, false, tricksAt(length)), work);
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
