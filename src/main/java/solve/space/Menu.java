package solve.space;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import solve.search.Budget;

/**
 * Every load of one route, listed once, with an index that finds those a state has the travellers
 * for. It is a bitset of loads for each slot and count, so a state costs a few words of AND where
 * listing its loads afresh would cost far more.
 */
final class Menu {
  /** The most words, of loads and of index, that one menu may take. */
  private static final int ROOM = 1 << 17;

  final LoadList loads;
  final Trip[] backs;

  /** The slots that some load draws on, and the most that any load takes from each. */
  private final int[] slots;

  private final int[] mostTaken;

  /** For each of those slots and each count up to that most, the loads that take no more. */
  private final long[][] within;

  private final int words;

  private Menu(LoadList loads, Trip[] backs, Map<Integer, int[]> taken) {
    this.loads = loads;
    this.backs = backs;
    this.words = (loads.size + Long.SIZE - 1) / Long.SIZE;
    this.slots = new int[taken.size()];
    this.mostTaken = new int[taken.size()];
    this.within = new long[taken.size()][];
    int i = 0;
    for (Map.Entry<Integer, int[]> slot : taken.entrySet()) {
      slots[i] = slot.getKey();
      for (int count : slot.getValue()) {
        mostTaken[i] = Math.max(mostTaken[i], count);
      }
      within[i] = index(slot.getValue(), mostTaken[i]);
      i++;
    }
  }

  /** The menu of a route, or null if it has too many loads to be worth listing ahead. */
  static @Nullable Menu of(RiverSpace space, int from, int to, Budget budget) {
    int room = ROOM / (space.puzzle.river().size() - 1);
    LoadList loads =
        LoadList.whole(
            space,
            from,
            to,
            room / (space.aboardBase() + space.layout.slots.length / 8 + 4),
            budget);
    if (loads == null) {
      return null;
    }
    Trip[] backs = new Trip[loads.size];
    Map<Integer, int[]> taken = new TreeMap<>();
    for (int load = 0; load < loads.size; load++) {
      backs[load] = loads.back(load, from, to);
      for (int pick = 0; pick < backs[load].undone.length; pick++) {
        int slot = backs[load].undone[pick].source.index;
        if ((long) backs[load].families[pick] * loads.size / Long.SIZE > room
            || backs[load].families[pick] > room) {
          return null;
        }
        taken.computeIfAbsent(slot, key -> new int[loads.size])[load] += backs[load].families[pick];
      }
    }
    return new Menu(loads, backs, taken);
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

  /** Of the 64 loads in a word, those that take no more from any slot than it has. */
  long available(int word, int[] counts) {
    long loadsLeft = -1;
    for (int i = 0; i < slots.length; i++) {
      loadsLeft &= within[i][Math.min(counts[slots[i]], mostTaken[i]) * words + word];
    }
    return loadsLeft;
  }
}
