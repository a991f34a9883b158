package solve.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the families of each slot add to the tallies of one place, leaving out the zeros. */
final class PlaceTallies {
  private final int size;
  private final int[] slots;
  private final int[] words;
  private final long[] amounts;

  PlaceTallies(Layout layout, int size, int place) {
    this.size = size;
    List<long[]> entries = new ArrayList<>();
    long[] one = new long[size];
    for (Slot slot : layout.slots) {
      Tallies.add(slot.kind, slot.rolesAt(place), 1, one, 0);
      for (int word = 0; word < size; word++) {
        if (one[word] != 0) {
          entries.add(new long[] {slot.index, word, one[word]});
        }
        one[word] = 0;
      }
    }
    this.slots = new int[entries.size()];
    this.words = new int[entries.size()];
    this.amounts = new long[entries.size()];
    for (int i = 0; i < slots.length; i++) {
      slots[i] = (int) entries.get(i)[0];
      words[i] = (int) entries.get(i)[1];
      amounts[i] = entries.get(i)[2];
    }
  }

  /** Sets the tallies at a base to those of a state with these counts. */
  void set(int[] counts, long[] tallies, int base) {
    Arrays.fill(tallies, base, base + size, 0);
    for (int i = 0; i < slots.length; i++) {
      tallies[base + words[i]] += counts[slots[i]] * amounts[i];
    }
  }
}
