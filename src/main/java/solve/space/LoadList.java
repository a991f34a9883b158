package solve.space;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import solve.search.Budget;

/** Loads that the boat allows on one route, in flat arrays that can be emptied and used again. */
final class LoadList {
  /** The words of one effect: the change to the state and to the tallies of both places. */
  final int stride;

  long[] effects;
  long[] times = new long[4];
  int size;

  // The picks of load i are those from firstPick[i] to firstPick[i + 1].
  private int[] firstPick = new int[5];
  private Shift[] shifts = new Shift[8];
  private int[] families = new int[8];

  LoadList(RiverSpace space) {
    this.stride = space.aboardBase();
    this.effects = new long[times.length * stride];
  }

  /** Begins a load, whose picks follow. */
  void add(long[] effect) {
    if (size == times.length) {
      effects = Arrays.copyOf(effects, 2 * effects.length);
      times = Arrays.copyOf(times, 2 * size);
      firstPick = Arrays.copyOf(firstPick, 2 * size + 1);
    }
    System.arraycopy(effect, 0, effects, size * stride, stride);
    times[size] = 0;
    firstPick[size + 1] = firstPick[size];
    size++;
  }

  void addPick(Shift shift, int count) {
    int pick = firstPick[size]++;
    if (pick == shifts.length) {
      shifts = Arrays.copyOf(shifts, 2 * pick);
      families = Arrays.copyOf(families, 2 * pick);
    }
    shifts[pick] = shift;
    families[pick] = count;
    times[size - 1] = Math.max(times[size - 1], shift.time);
  }

  /** The crossing that undoes a load's trip from one place to another. */
  Trip back(int load, int from, int to) {
    int first = firstPick[load];
    int end = firstPick[load + 1];
    return new Trip(
        to, from, Arrays.copyOfRange(shifts, first, end), Arrays.copyOfRange(families, first, end));
  }

  /** Every load on a route in any state, or null if more than {@code most} fit the boat. */
  static @Nullable LoadList whole(RiverSpace space, int from, int to, long most, Budget budget) {
    int[] plenty = new int[space.layout.slots.length];
    for (Slot slot : space.layout.slots) {
      plenty[slot.index] = slot.kind.size;
    }
    LoadLister lister = new LoadLister(space, budget);
    LoadList loads = new LoadList(space);
    lister.begin(plenty, from, to);
    lister.list(loads, most);
    return lister.isFinished() ? loads : null;
  }
}
