package solve.space;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.space.symmetry.FoldedCrossing;

/**
 * Every load of one route, listed once, with an index that finds those a state has the travellers
 * for. It is a bitset of loads for each pattern and number of its families, so a state costs a few
 * words of AND where listing its loads afresh would cost far more.
 */
final class LoadIndex {
  /** The most words, of loads and of index, that one index may take. */
  private static final int ROOM = 1 << 17;

  final LoadList loads;

  /** Each load as a crossing, made when it is first asked for. */
  private final @Nullable FoldedCrossing[] crossings;

  /** The counts that some load draws on, and the most that any load takes from each. */
  private final int[] sources;

  private final int[] mostTaken;

  /** For each of those and each number up to that most, the loads that take no more. */
  private final long[][] within;

  private final int words;

  private LoadIndex(LoadList loads, Map<Integer, int[]> taken) {
    this.loads = loads;
    this.crossings = new FoldedCrossing[loads.size];
    this.words = (loads.size + Long.SIZE - 1) / Long.SIZE;
    this.sources = new int[taken.size()];
    this.mostTaken = new int[taken.size()];
    this.within = new long[taken.size()][];
    int i = 0;
    for (Map.Entry<Integer, int[]> source : taken.entrySet()) {
      sources[i] = source.getKey();
      for (int count : source.getValue()) {
        mostTaken[i] = Math.max(mostTaken[i], count);
      }
      within[i] = index(source.getValue(), mostTaken[i]);
      i++;
    }
  }

  /** The index of a route, or null if it has too many loads to be worth listing ahead. */
  static @Nullable LoadIndex of(RiverSpace space, int from, int to, Budget budget) {
    int room = ROOM / (space.puzzle.river().size() - 1);
    LoadList loads =
        LoadList.whole(
            space, from, to, room / (space.stride() + space.layout.counts.length / 8 + 4), budget);
    if (loads == null) {
      return null;
    }
    Map<Integer, int[]> taken = new TreeMap<>();
    for (int load = 0; load < loads.size; load++) {
      for (int pick = loads.firstPick(load); pick < loads.firstPick(load + 1); pick++) {
        int families = loads.families(pick);
        if ((long) families * loads.size / Long.SIZE > room || families > room) {
          return null;
        }
        taken.computeIfAbsent(loads.source(pick), key -> new int[loads.size])[load] += families;
      }
    }
    return new LoadIndex(loads, taken);
  }

  FoldedCrossing crossing(int load, int from, int to) {
    FoldedCrossing crossing = crossings[load];
    if (crossing == null) {
      crossing = loads.crossing(load, from, to);
      crossings[load] = crossing;
    }
    return crossing;
  }

  private long[] index(int[] takenByLoad, int most) {
    long[] bits = new long[(most + 1) * words];
    for (int load = 0; load < takenByLoad.length; load++) {
      bits[takenByLoad[load] * words + load / Long.SIZE] |= 1L << load;
    }
    for (int word = words; word < bits.length; word++) {
      bits[word] |= bits[word - words];
    }
    return bits;
  }

  /** Of the 64 loads in a word, those that take no more from any count than it has. */
  long available(int word, int[] counts) {
    long loadsLeft = -1L >>> Math.max(0, (word + 1) * Long.SIZE - loads.size);
    for (int i = 0; i < sources.length; i++) {
      loadsLeft &= within[i][Math.min(counts[sources[i]], mostTaken[i]) * words + word];
    }
    return loadsLeft;
  }
}
