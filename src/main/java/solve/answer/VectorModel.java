package solve.answer;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.GiveUp;
import solve.budget.Limit;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.referee.Occupants;
import solve.space.Constraint;
import solve.space.Folding;
import solve.space.LoweredRules;
import solve.space.RiverSpace;

/**
 * The textbook model of a two-bank puzzle, which leaves the boat's place out. A state is how many
 * of each traveller are on the first bank, with both banks safe, whether or not it can be reached.
 */
public final class VectorModel {
  /** How many vectors may be tried for each safe one that the limit on states allows. */
  private static final long TRIES_FOR_EACH_STATE = 300;

  private final Puzzle puzzle;
  private final int[] full;

  /** The place value of each traveller, when a vector is read as the digits of a number. */
  private final long[] placeValues;

  /** The safe vectors as numbers, negated so that descending vectors are ascending here. */
  private long[] states = new long[16];

  private int size;

  public VectorModel(Puzzle puzzle, Budget budget) {
    this.puzzle = puzzle;
    this.full = puzzle.everyone().counts(puzzle.cast().size());
    this.placeValues = new long[full.length];
    long vectors = 1;
    for (int traveller = full.length - 1; traveller >= 0; traveller--) {
      placeValues[traveller] = vectors;
      double next = vectors * (full[traveller] + 1.0);
      if (next / TRIES_FOR_EACH_STATE > budget.maxStates() || next > 1e18) {
        throw new GiveUp(Limit.STATES);
      }
      vectors *= full[traveller] + 1L;
    }
    findSafeStates(vectors, budget);
  }

  /** What a puzzle has that such a model would leave out, or null if there is nothing. */
  public static @Nullable String obstacle(Puzzle puzzle) {
    if (!puzzle.counters().isEmpty()) {
      return "counters";
    }
    if (puzzle.limitsTrips()) {
      return "limits on trips";
    }
    boolean isLocal = LoweredRules.of(puzzle).constraints().stream().allMatch(Constraint::isLocal);
    return isLocal ? null : "a rule that depends on more than who is together";
  }

  private void findSafeStates(long vectors, Budget budget) {
    Occupants near = new Occupants(puzzle, 0);
    Occupants far = new Occupants(puzzle, 1);
    int[] vector = full.clone();
    for (int traveller = 0; traveller < full.length; traveller++) {
      near.change(traveller, full[traveller]);
    }
    for (long number = vectors - 1; number >= 0; number--) {
      budget.work(1);
      if (near.isSafe() && far.isSafe()) {
        budget.reached(size + 1L, 0);
        states = size == states.length ? Arrays.copyOf(states, 2 * size) : states;
        states[size++] = -number;
      }
      boolean borrow = true;
      for (int traveller = full.length - 1; borrow && traveller >= 0; traveller--) {
        borrow = vector[traveller] == 0;
        int change = borrow ? full[traveller] : -1;
        vector[traveller] += change;
        near.change(traveller, change);
        far.change(traveller, -change);
      }
    }
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** How many states there are. They are numbered from 1, in descending order. */
  public int size() {
    return size;
  }

  public int[] state(int number) {
    int[] vector = new int[full.length];
    Arrays.setAll(
        vector,
        traveller -> (int) (-states[number - 1] / placeValues[traveller] % (full[traveller] + 1L)));
    return vector;
  }

  /** The loads that the boat allows, in descending order. */
  public List<Party> loads(Budget budget) {
    return requireNonNull(new RiverSpace(puzzle, Folding.NONE).loads(Budget.UNLIMITED, budget))
        .stream()
        .map(crossing -> crossing.example().load())
        .sorted(Comparator.comparingLong(load -> -valueOf(load)))
        .toList();
  }

  /** The number of the state that a load leads to, or 0 if it is not all there or not safe. */
  public int after(int number, Party load, boolean outward) {
    long vector = -states[number - 1];
    for (Party.Entry entry : load) {
      int traveller = entry.traveller();
      long near = vector / placeValues[traveller] % (full[traveller] + 1L);
      if (entry.count() > (outward ? near : full[traveller] - near)) {
        return 0;
      }
    }
    long next = outward ? vector - valueOf(load) : vector + valueOf(load);
    return Math.max(0, 1 + Arrays.binarySearch(states, 0, size, -next));
  }

  private long valueOf(Party load) {
    long sum = 0;
    for (Party.Entry entry : load) {
      sum += placeValues[entry.traveller()] * entry.count();
    }
    return sum;
  }
}
