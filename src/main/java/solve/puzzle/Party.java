package solve.puzzle;

import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The travellers in a boat or at a place, in cast order, with how many there are of each crowd. */
public final class Party implements Iterable<Party.Entry> {
  /** One named traveller, or some members of one crowd. */
  public record Entry(int traveller, int count) {}

  public static final Party NOBODY = new Party(new long[0]);

  /** A traveller in the high half of each entry, and a count above 0 in the low half. */
  private final long[] entries;

  private Party(long[] entries) {
    this.entries = entries;
  }

  /** The party that has {@code counts[t]} of each traveller t. */
  public static Party of(int[] counts) {
    Builder party = new Builder();
    for (int traveller = 0; traveller < counts.length; traveller++) {
      party.add(traveller, counts[traveller]);
    }
    return party.build();
  }

  /** The number of entries. A crowd is one entry. */
  public int size() {
    return entries.length;
  }

  public int traveller(int entry) {
    return (int) (entries[entry] >>> 32);
  }

  public int count(int entry) {
    return (int) entries[entry];
  }

  @Override
  public Iterator<Entry> iterator() {
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < size();
      }

      @Override
      public Entry next() {
        return new Entry(traveller(next), count(next++));
      }
    };
  }

  public int countOf(int traveller) {
    int entry = -Arrays.binarySearch(entries, (long) traveller << 32) - 1;
    return entry < size() && traveller(entry) == traveller ? count(entry) : 0;
  }

  /** The count of each traveller in a cast of the given size. */
  public int[] counts(int castSize) {
    int[] counts = new int[castSize];
    for (int entry = 0; entry < size(); entry++) {
      counts[traveller(entry)] = count(entry);
    }
    return counts;
  }

  public long heads() {
    long heads = 0;
    for (int entry = 0; entry < size(); entry++) {
      heads += count(entry);
    }
    return heads;
  }

  /** The travellers, and the crowds of which it has any members. */
  public Who who() {
    return Who.union(IntStream.range(0, size()).mapToObj(i -> Who.of(traveller(i))).toList());
  }

  public Party plus(Party other) {
    return new Builder().add(this).add(other).build();
  }

  public Party minus(Party other) {
    Builder rest = new Builder();
    for (int entry = 0; entry < size(); entry++) {
      rest.add(traveller(entry), count(entry) - other.countOf(traveller(entry)));
    }
    return rest.build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Party party && Arrays.equals(entries, party.entries);
  }

  @Override
  public int hashCode() {
    long hash = 0;
    for (long entry : entries) {
      hash = (hash + entry) * 0x9E3779B97F4A7C15L + (hash >>> 29);
    }
    return Long.hashCode(hash);
  }

  /** Collects travellers in any order, adding up those that are given twice. */
  public static final class Builder {
    private long[] entries = new long[4];
    private int size;

    /** Adds some of a traveller. A count below 1 adds nobody. */
    public Builder add(int traveller, int count) {
      if (count > 0) {
        if (size == entries.length) {
          entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size++] = ((long) traveller << 32) | count;
      }
      return this;
    }

    public Builder add(Party party) {
      for (int entry = 0; entry < party.size(); entry++) {
        add(party.traveller(entry), party.count(entry));
      }
      return this;
    }

    public Party build() {
      Arrays.sort(entries, 0, size);
      int kept = 0;
      for (int i = 0; i < size; i++) {
        if (kept > 0 && entries[kept - 1] >>> 32 == entries[i] >>> 32) {
          entries[kept - 1] +=
              Math.min((int) entries[i], Integer.MAX_VALUE - (int) entries[kept - 1]);
        } else {
          entries[kept++] = entries[i];
        }
      }
      size = kept;
      return new Party(Arrays.copyOf(entries, kept));
    }
  }
}
