package solve.space;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Counter;
import solve.puzzle.Goal;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;

/**
 * Where everything is in a state. In the simplest case, on two banks, a state has one bit for each
 * traveller, which is 0 at the goal, and then one for the boat.
 *
 * <p>In general, from the lowest bit, it has a count for each {@linkplain SymmetryClass class and
 * pattern}, then the boat's place, then the counters. Three couples on two banks take seven bits:
 *
 * <pre>
 * bit   6     5 4        3 2           1 0
 *       boat  wife far   husband far   both near     (both far: the rest)
 *       1     01         00            10            two couples near; one wife far, with the boat
 * </pre>
 *
 * <p>One count of each class is not stored, because it is the rest of the class. That count is one
 * that meets the goal.
 */
public final class StateLayout {
  /**
   * The count of one class's families that show one pattern.
   *
   * @param misplaced how many roles of the pattern are not at their goal
   * @param rest the index of the count that is the rest of the class
   */
  record PatternCount(SymmetryClass group, int pattern, int misplaced, BitField field, int rest) {}

  final List<SymmetryClass> classes;
  final PatternCount[] counts;
  final BitField[] counters;
  final int bits;
  final int width;
  private final Puzzle puzzle;
  private final BitField boat;
  private final int[] tripCounters;

  /** For each class, the index of its first count. */
  private final int[] first;

  /** For each count, the size of its class if it is the rest, and otherwise 0. */
  private final int[] full;

  /** The bits that are 0 in a state where everyone is at their goal. */
  private final long[] misplacedBits;

  StateLayout(Puzzle puzzle, List<SymmetryClass> classes, List<Counter> remembered) {
    this.puzzle = puzzle;
    this.classes = classes;
    this.first = new int[classes.size()];
    BitField.Allocator fields = new BitField.Allocator();
    List<PatternCount> all = new ArrayList<>();
    for (SymmetryClass group : classes) {
      first[group.index()] = all.size();
      int rest = index(group, goalPattern(group));
      for (int pattern = 0; pattern < group.patterns(); pattern++) {
        BitField field = all.size() == rest ? BitField.ZERO : fields.upTo(group.size());
        all.add(new PatternCount(group, pattern, misplaced(group, pattern), field, rest));
      }
    }
    this.counts = all.toArray(new PatternCount[0]);
    this.boat =
        puzzle.hasBoatsEverywhere() ? BitField.ZERO : fields.upTo(puzzle.river().size() - 1);
    this.counters = new BitField[remembered.size()];
    for (int counter = 0; counter < counters.length; counter++) {
      counters[counter] = fields.upTo(remembered.get(counter).max());
    }
    this.tripCounters = LoweredRules.tripCounters(puzzle);
    this.bits = fields.bits();
    this.width = Math.max(1, fields.words());
    this.full = new int[counts.length];
    this.misplacedBits = new long[width];
    for (PatternCount count : counts) {
      full[count.rest] = count.group.size();
      count.field.add(misplacedBits, 0, count.misplaced > 0 ? count.field.mask() : 0);
    }
  }

  private int goalPattern(SymmetryClass group) {
    int pattern = 0;
    for (int role = 0; role < group.roles(); role++) {
      int goal = puzzle.goal().places().get(group.example(role));
      int place = goal == Goal.ANYWHERE ? puzzle.river().size() - 1 : goal;
      pattern = group.moved(pattern, 1 << role, 0, place);
    }
    return pattern;
  }

  private int misplaced(SymmetryClass group, int pattern) {
    int misplaced = 0;
    for (int role = 0; role < group.roles(); role++) {
      misplaced += puzzle.goal().allows(group.example(role), group.place(pattern, role)) ? 0 : 1;
    }
    return misplaced;
  }

  // Reading a state.

  /** Where {@link #decode} puts the count of a class's families with a pattern. */
  public int index(SymmetryClass group, int pattern) {
    return first[group.index()] + pattern;
  }

  /** Fills in the value of every count. */
  void decode(long[] state, int[] values) {
    System.arraycopy(full, 0, values, 0, full.length);
    for (int index = 0; index < counts.length; index++) {
      int value = (int) counts[index].field.get(state, 0);
      values[index] += value;
      values[counts[index].rest] -= value;
    }
  }

  int[] decode(long[] state) {
    int[] values = new int[counts.length];
    decode(state, values);
    return values;
  }

  /** The boat's place. With a boat at every place this is 0. */
  public int boat(long[] state) {
    return (int) boat.get(state, 0);
  }

  public long counter(long[] state, int counter) {
    return counters[counter].get(state, 0);
  }

  boolean isEveryoneAtGoal(long[] state) {
    for (int word = 0; word < width; word++) {
      if ((state[word] & misplacedBits[word]) != 0) {
        return false;
      }
    }
    return true;
  }

  /** How many travellers are not at their goal. */
  public long misplaced(long[] state) {
    long travellers = 0;
    for (PatternCount count : counts) {
      travellers += count.misplaced * count.field.get(state, 0);
    }
    return travellers;
  }

  /** The position of a state in which each class is one traveller or one crowd. */
  public Position position(long[] state) {
    int[] values = decode(state);
    List<Party> parties = new ArrayList<>();
    for (int place = 0; place < puzzle.river().size(); place++) {
      Party.Builder party = new Party.Builder();
      for (SymmetryClass group : classes) {
        party.add(group.example(0), values[index(group, place)]);
      }
      parties.add(party.build());
    }
    List<Long> own = new ArrayList<>();
    while (own.size() < puzzle.start().counters().size()) {
      own.add(counter(state, own.size()));
    }
    Party.Builder tripsMade = new Party.Builder();
    for (int traveller = 0; traveller < tripCounters.length; traveller++) {
      if (tripCounters[traveller] >= 0) {
        tripsMade.add(traveller, (int) counter(state, tripCounters[traveller]));
      }
    }
    int place = puzzle.hasBoatsEverywhere() ? Position.EVERYWHERE : boat(state);
    return new Position(parties, place, own, tripsMade.build());
  }

  // Making a state. All of these add, so they also serve to describe a change to a state.

  /** Adds to the count of a class's families with a pattern. */
  public void add(long[] state, SymmetryClass group, int pattern, int families) {
    counts[index(group, pattern)].field.add(state, 0, families);
  }

  public void addToBoat(long[] state, int places) {
    boat.add(state, 0, places);
  }

  public void addToCounter(long[] state, int counter, long amount) {
    counters[counter].add(state, 0, amount);
  }

  long[] start() {
    long[] state = boatAndCounters(puzzle.start());
    for (SymmetryClass group : classes) {
      group.families().forEach(one -> add(state, group, one.startPattern(), one.copies()));
    }
    return state;
  }

  /** The state that stands for a position. */
  public long[] state(Position position) {
    long[] state = boatAndCounters(position);
    for (SymmetryClass group : classes) {
      if (group.isCrowd()) {
        for (int place = 0; place < group.patterns(); place++) {
          add(state, group, place, position.at(place).countOf(group.example(0)));
        }
        continue;
      }
      for (SymmetryClass.Family family : group.families()) {
        int pattern = 0;
        for (int role = 0; role < group.roles(); role++) {
          pattern = group.moved(pattern, 1 << role, 0, position.placeOf(family.member(role)));
        }
        add(state, group, pattern, 1);
      }
    }
    return state;
  }

  /** The state with everyone at one place, in which the boat and the counters are 0. */
  public long[] everyoneAt(int place) {
    long[] state = new long[width];
    for (SymmetryClass group : classes) {
      add(state, group, group.moved(0, (1 << group.roles()) - 1, 0, place), group.size());
    }
    return state;
  }

  private long[] boatAndCounters(Position position) {
    long[] state = new long[width];
    addToBoat(state, position.boat());
    // Relaxed rules may have fewer counters than the puzzle.
    for (int index = 0; index < Math.min(counters.length, position.counters().size()); index++) {
      addToCounter(state, index, position.counters().get(index));
    }
    for (Party.Entry made : position.tripsMade()) {
      if (tripCounters[made.traveller()] < counters.length) {
        addToCounter(state, tripCounters[made.traveller()], made.count());
      }
    }
    return state;
  }

  // Counting states.

  /** The base-2 logarithm of the number of ways to place everyone, safe or not. */
  public double logOfPlacings() {
    double log = 0;
    for (PatternCount count : counts) {
      log +=
          count.pattern == 0 ? 0 : StrictMath.log(1 + (double) count.group.size() / count.pattern);
    }
    return log / StrictMath.log(2);
  }

  /** How many states of named travellers a state stands for. */
  public BigInteger namedStates(long[] state) {
    int[] values = decode(state);
    BigInteger named = BigInteger.ONE;
    for (SymmetryClass group : classes) {
      int unplaced = group.size();
      for (int pattern = 0; group.isFolded() && pattern < group.patterns(); pattern++) {
        named = named.multiply(binomial(unplaced, values[index(group, pattern)]));
        unplaced -= values[index(group, pattern)];
      }
    }
    return named;
  }

  static BigInteger binomial(int n, int k) {
    BigInteger count = BigInteger.ONE;
    for (int i = 0; i < Math.min(k, n - k); i++) {
      count = count.multiply(BigInteger.valueOf((long) n - i)).divide(BigInteger.valueOf(i + 1L));
    }
    return count;
  }
}
