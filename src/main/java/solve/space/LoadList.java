package solve.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.space.symmetry.FoldedCrossing;

/** Loads that the boat allows on one route, in flat arrays that can be emptied and used again. */
final class LoadList {
  /** The words of one effect: the change to the state and to the tallies. */
  final int stride;

  long[] effects;
  long[] times = new long[4];
  int size;

  // The picks of load i are those from firstPick[i] to firstPick[i + 1].
  private int[] firstPick = new int[5];
  private FamilyMove[] moves = new FamilyMove[8];
  private int[] families = new int[8];

  LoadList(RiverSpace space) {
    this.stride = space.stride();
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

  void addPick(FamilyMove move, int count) {
    int pick = firstPick[size]++;
    if (pick == moves.length) {
      moves = Arrays.copyOf(moves, 2 * pick);
      families = Arrays.copyOf(families, 2 * pick);
    }
    moves[pick] = move;
    families[pick] = count;
    times[size - 1] = Math.max(times[size - 1], move.time);
  }

  int firstPick(int load) {
    return firstPick[load];
  }

  /** The index of the count from which a pick takes its families. */
  int source(int pick) {
    return moves[pick].source.index;
  }

  int families(int pick) {
    return families[pick];
  }

  FoldedCrossing crossing(int load, int from, int to) {
    List<FoldedCrossing.Part> parts = new ArrayList<>(firstPick[load + 1] - firstPick[load]);
    for (int pick = firstPick[load]; pick < firstPick[load + 1]; pick++) {
      PatternCount source = moves[pick].source;
      parts.add(
          new FoldedCrossing.Part(source.alike, source.pattern, moves[pick].roles, families[pick]));
    }
    return new FoldedCrossing(from, to, parts);
  }

  /** Every load on a route in any state, or null if more than {@code most} fit the boat. */
  static @Nullable LoadList whole(RiverSpace space, int from, int to, long most, Budget budget) {
    LoadGenerator generator = new LoadGenerator(space, budget);
    LoadList loads = new LoadList(space);
    generator.beginWithEveryone(from, to);
    generator.list(loads, most);
    return generator.isFinished() ? loads : null;
  }
}
