package solve.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import solve.space.tally.Tallies;

/** What the families of each pattern add to the tallies of one place, leaving out the zeros. */
final class PlaceTallies {
  private final int size;
  private final int[] sources;
  private final int[] words;
  private final long[] amounts;

  PlaceTallies(Layout layout, Tallies tallies, int place) {
    this.size = tallies.words();
    List<long[]> entries = new ArrayList<>();
    long[] one = new long[size];
    for (PatternCount count : layout.counts) {
      tallies.add(count.alike, count.alike.rolesAt(count.pattern, place), 1, one, 0);
      for (int word = 0; word < size; word++) {
        if (one[word] != 0) {
          entries.add(new long[] {count.index, word, one[word]});
        }
        one[word] = 0;
      }
    }
    this.sources = new int[entries.size()];
    this.words = new int[entries.size()];
    this.amounts = new long[entries.size()];
    for (int i = 0; i < sources.length; i++) {
      sources[i] = (int) entries.get(i)[0];
      words[i] = (int) entries.get(i)[1];
      amounts[i] = entries.get(i)[2];
    }
  }

  /** Sets the tallies at a base to those of a state with these counts. */
  void set(int[] counts, long[] tallies, int base) {
    Arrays.fill(tallies, base, base + size, 0);
    for (int i = 0; i < sources.length; i++) {
      tallies[base + words[i]] += counts[sources[i]] * amounts[i];
    }
  }
}
