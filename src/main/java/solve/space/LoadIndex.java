package solve.space;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;

/**
 * Every load of one route, listed once, with an index that finds the loads for which a state has
 * the travellers. For each count and each value of it, the index has a bitset of the loads that
 * take no more. So 64 loads cost a few ANDs, far less than generating them for each state.
 */
final class LoadIndex {
  /** The most words that the indexes of one place may take, for their loads or for one count. */
  private static final int MAX_WORDS = 1 << 17;

  /** The effects of all the loads, one after another, with {@link #stride} words for each. */
  final long[] effects;

  final int stride;
  final long[] times;
  final FoldedCrossing[] crossings;

  /** The length of a bitset of loads. */
  final int words;

  /** The counts that some load draws on, and the most that any load takes from each. */
  private final int[] sources;

  private final int[] mostTaken;

  /** For each of those counts, the bitsets for the values from 0 to that most. */
  private final long[][] takingAtMost;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
  private record Listed(FoldedCrossing crossing, long[] effect, long time) {}

  /** The index of a route, or null if it has too many loads to be worth listing ahead. */
  static @Nullable LoadIndex of(RiverSpace space, int from, int to, Budget budget) {
    int room = budget.tuning().size(MAX_WORDS, 0) / (space.puzzle().river().size() - 1);
    int stride = space.compiledRules().effectLength;
    int maxLoads = room / (stride + space.layout().counts.length / 8 + 4);
    if (!LoadGenerator.ofEveryLoad(space, from, to, budget).hasAtMost(maxLoads)) {
      return null;
    }
    List<Listed> loads = new ArrayList<>();
    LoadGenerator generator = LoadGenerator.ofEveryLoad(space, from, to, budget);
    while (generator.next()) {
      loads.add(new Listed(generator.crossing(), generator.effect.clone(), generator.time()));
    }
    // For each count, how many families each load takes from it.
    Map<Integer, int[]> taken = new TreeMap<>();
    for (int load = 0; load < loads.size(); load++) {
      for (FoldedCrossing.Part part : loads.get(load).crossing.parts()) {
        if ((long) part.families() * Math.max(loads.size(), Long.SIZE) / Long.SIZE > room) {
          return null;
        }
        int source = space.layout().index(part.group(), part.pattern());
        taken.computeIfAbsent(source, key -> new int[loads.size()])[load] += part.families();
      }
    }
    return new LoadIndex(loads, stride, taken);
  }

  private LoadIndex(List<Listed> loads, int stride, Map<Integer, int[]> taken) {
    this.stride = stride;
    this.effects = new long[loads.size() * stride];
    this.times = new long[loads.size()];
    this.crossings = new FoldedCrossing[loads.size()];
    for (int load = 0; load < loads.size(); load++) {
      System.arraycopy(loads.get(load).effect, 0, effects, load * stride, stride);
      times[load] = loads.get(load).time;
      crossings[load] = loads.get(load).crossing;
    }
    this.words = (loads.size() + Long.SIZE - 1) / Long.SIZE;
    this.sources = new int[taken.size()];
    this.mostTaken = new int[taken.size()];
    this.takingAtMost = new long[taken.size()][];
    int i = 0;
    for (Map.Entry<Integer, int[]> source : taken.entrySet()) {
      sources[i] = source.getKey();
      for (int count : source.getValue()) {
        mostTaken[i] = Math.max(mostTaken[i], count);
      }
      takingAtMost[i] = bitsets(source.getValue(), mostTaken[i]);
      i++;
    }
  }

  private long[] bitsets(int[] takenByLoad, int most) {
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
    long loads = -1L >>> Math.max(0, (word + 1) * Long.SIZE - times.length);
    for (int i = 0; i < sources.length; i++) {
      loads &= takingAtMost[i][Math.min(counts[sources[i]], mostTaken[i]) * words + word];
    }
    return loads;
  }
}
