package solve.space;

import java.util.List;
import solve.puzzle.Counter;
import solve.puzzle.Goal;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.space.symmetry.SymmetryClass;
import solve.space.tally.Field;

/**
 * Where everything is in a state: from the lowest bit, the count of each class and pattern, then
 * the boat's place, then the counters. Three couples on two banks take seven bits:
 *
 * <pre>
 * bit   6     5 4        3 2           1 0
 *       boat  wife far   husband far   both near     (both far: the rest)
 *       1     01         00            10            two couples near; one wife far, with the boat
 * </pre>
 *
 * <p>The count that is not kept is one that meets the goal. So a lone traveller on two banks is one
 * bit, and the goal is met when all counts that do not meet it are 0.
 */
public final class Layout {
  final List<SymmetryClass> classes;
  final PatternCount[] counts;
  final Field boat;
  final Field[] counters;
  final int bits;

  /** For each class, the index of its first count. */
  private final int[] first;

  /** For each count, the one that is the rest of its class. */
  private final int[] rest;

  /** For each count, the size of its class if it is the rest, and otherwise 0. */
  private final int[] full;

  Layout(Puzzle puzzle, List<SymmetryClass> classes, List<Counter> remembered) {
    this.classes = classes;
    this.first = new int[classes.size()];
    int size = 0;
    for (SymmetryClass alike : classes) {
      first[alike.index()] = size;
      size += alike.patterns();
    }
    this.counts = new PatternCount[size];
    this.rest = new int[size];
    this.full = new int[size];
    Field.Allocator fields = new Field.Allocator();
    for (SymmetryClass alike : classes) {
      int goalPattern = goalPattern(puzzle, alike);
      full[index(alike, goalPattern)] = alike.size();
      for (int pattern = 0; pattern < alike.patterns(); pattern++) {
        int index = index(alike, pattern);
        Field field = pattern == goalPattern ? Field.ZERO : fields.upTo(alike.size());
        counts[index] =
            new PatternCount(alike, index, pattern, misplaced(puzzle, alike, pattern), field);
        rest[index] = index(alike, goalPattern);
      }
    }
    this.boat = puzzle.hasBoatsEverywhere() ? Field.ZERO : fields.upTo(puzzle.river().size() - 1);
    this.counters = new Field[remembered.size()];
    for (int counter = 0; counter < counters.length; counter++) {
      counters[counter] = fields.upTo(remembered.get(counter).max());
    }
    this.bits = fields.bits();
  }

  private static int goalPattern(Puzzle puzzle, SymmetryClass alike) {
    int pattern = 0;
    for (int role = 0; role < alike.roles(); role++) {
      int goal = puzzle.goal().places().get(alike.example(role));
      pattern =
          alike.moved(
              pattern, 1 << role, 0, goal == Goal.ANYWHERE ? puzzle.river().size() - 1 : goal);
    }
    return pattern;
  }

  private static int misplaced(Puzzle puzzle, SymmetryClass alike, int pattern) {
    int misplaced = 0;
    for (int role = 0; role < alike.roles(); role++) {
      misplaced += puzzle.goal().allows(alike.example(role), alike.place(pattern, role)) ? 0 : 1;
    }
    return misplaced;
  }

  int width() {
    return Math.max(1, (bits + Long.SIZE - 1) / Long.SIZE);
  }

  /** Where {@link #decode} puts the count of a class's families with a pattern. */
  public int index(SymmetryClass alike, int pattern) {
    return first[alike.index()] + pattern;
  }

  /** The boat's place. With a boat at every place this is 0. */
  public int boat(long[] state) {
    return (int) boat.get(state, 0);
  }

  public long counter(long[] state, int counter) {
    return counters[counter].get(state, 0);
  }

  /** Adds to the count of a class's families with a pattern. Another count must lose as many. */
  public void add(long[] state, SymmetryClass group, int pattern, int families) {
    counts[index(group, pattern)].field.add(state, 0, families);
  }

  public void addToBoat(long[] state, int places) {
    boat.add(state, 0, places);
  }

  public void addToCounter(long[] state, int counter, long amount) {
    counters[counter].add(state, 0, amount);
  }

  /** Fills in the value of every count. */
  public void decode(long[] state, int[] values) {
    System.arraycopy(full, 0, values, 0, full.length);
    for (int index = 0; index < counts.length; index++) {
      int value = (int) counts[index].field.get(state, 0);
      values[index] += value;
      values[rest[index]] -= value;
    }
  }

  public int[] decode(long[] state) {
    int[] values = new int[counts.length];
    decode(state, values);
    return values;
  }

  /** The state with these counts, and with the boat and the counters of a position. */
  long[] encode(int[] values, Puzzle puzzle, Position position) {
    long[] state = new long[width()];
    for (PatternCount count : counts) {
      count.field.add(state, 0, values[count.index] & count.field.mask());
    }
    boat.add(state, 0, position.boat() & boat.mask());
    int counter = 0;
    for (; counter < Math.min(counters.length, position.counters().size()); counter++) {
      counters[counter].add(state, 0, position.counters().get(counter));
    }
    for (int traveller = 0; counter < counters.length; traveller++) {
      if (puzzle.cast().get(traveller).trips() != null) {
        counters[counter++].add(state, 0, position.tripsMade().countOf(traveller));
      }
    }
    return state;
  }
}
