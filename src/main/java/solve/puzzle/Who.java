package solve.puzzle;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A set of travellers and whole crowds, kept as runs so that a large group costs two numbers. */
public final class Who {
  public static final Who NOBODY = new Who(new int[0]);

  /** The start and the exclusive end of each run, ascending. Runs never touch. */
  private final int[] bounds;

  private final int hash;

  private Who(int[] bounds) {
    this.bounds = bounds;
    this.hash = Arrays.hashCode(bounds);
  }

  public static Who range(int from, int to) {
    return from == to ? NOBODY : new Who(new int[] {from, to});
  }

  public static Who of(int traveller) {
    return range(traveller, traveller + 1);
  }

  public static Who union(Collection<Who> parts) {
    Set<Who> distinct = new HashSet<>(parts);
    if (distinct.size() == 1) {
      return distinct.iterator().next();
    }
    int size = 0;
    for (Who part : distinct) {
      size += part.bounds.length / 2;
    }
    long[] runs = new long[size];
    for (Who part : distinct) {
      for (int i = 0; i < part.bounds.length; i += 2) {
        runs[--size] = ((long) part.bounds[i] << 32) | part.bounds[i + 1];
      }
    }
    Arrays.sort(runs);
    int[] merged = new int[2 * runs.length];
    for (long run : runs) {
      int from = (int) (run >>> 32);
      if (size == 0 || from > merged[size - 1]) {
        merged[size] = from;
        size += 2;
      }
      merged[size - 1] = Math.max(merged[size - 1], (int) run);
    }
    return new Who(Arrays.copyOf(merged, size));
  }

  public boolean isEmpty() {
    return bounds.length == 0;
  }

  public boolean contains(int traveller) {
    // Being inside a run means having passed an odd number of bounds.
    int found = Arrays.binarySearch(bounds, traveller);
    int passed = found >= 0 ? found + 1 : -found - 1;
    return passed % 2 == 1;
  }

  /** Those who are in this set and not in the other. */
  public Who minus(Who other) {
    int[] rest = new int[bounds.length + other.bounds.length];
    int size = 0;
    int theirs = 0;
    for (int ours = 0; ours < bounds.length; ) {
      int point = bounds[ours];
      if (theirs < other.bounds.length && other.bounds[theirs] <= point) {
        point = other.bounds[theirs++];
      }
      if (point == bounds[ours]) {
        ours++;
      }
      // An odd number of bounds passed means being inside a run.
      boolean inside = ours % 2 == 1 && theirs % 2 == 0;
      if (inside != (size % 2 == 1)) {
        rest[size++] = point;
      }
    }
    return new Who(Arrays.copyOf(rest, size));
  }

  /** The members in cast order. */
  public int[] members() {
    int size = 0;
    for (int i = 0; i < bounds.length; i += 2) {
      size += bounds[i + 1] - bounds[i];
    }
    int[] members = new int[size];
    int next = 0;
    for (int i = 0; i < bounds.length; i += 2) {
      for (int traveller = bounds[i]; traveller < bounds[i + 1]; traveller++) {
        members[next++] = traveller;
      }
    }
    return members;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Who who && Arrays.equals(bounds, who.bounds);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
