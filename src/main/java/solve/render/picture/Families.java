package solve.render.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.puzzle.Danger;
import solve.puzzle.Group;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;

/** Who belongs with whom: an {@code unless-own} rule ties the members of one rank together. */
final class Families {
  static final int NONE = -1;

  private final int[] numbers;
  private final int size;

  Families(Puzzle puzzle) {
    // Each traveller bears the index of someone in the family, and at first their own.
    List<Integer> heads =
        new ArrayList<>(IntStream.range(0, puzzle.cast().size()).boxed().toList());
    for (Rule rule : puzzle.rules()) {
      if (rule.danger() instanceof Danger.Predation danger) {
        tie(heads, Stream.concat(danger.wards().stream(), danger.guardians().stream()).toList());
      }
    }
    Map<Integer, Integer> numberOfHead = new HashMap<>();
    numbers = new int[heads.size()];
    Arrays.fill(numbers, NONE);
    for (int traveller = 0; traveller < numbers.length; traveller++) {
      if (Collections.frequency(heads, heads.get(traveller)) > 1) {
        numbers[traveller] =
            numberOfHead.computeIfAbsent(heads.get(traveller), head -> numberOfHead.size());
      }
    }
    size = numberOfHead.size();
  }

  private static void tie(List<Integer> heads, List<Group> groups) {
    Map<Integer, Integer> firstOfRank = new HashMap<>();
    for (Group group : groups) {
      for (int rank = 0; rank < group.size(); rank++) {
        int member = group.member(rank);
        int first = firstOfRank.computeIfAbsent(rank, key -> member);
        Collections.replaceAll(heads, heads.get(member), heads.get(first));
      }
    }
  }

  int size() {
    return size;
  }

  /** A traveller's family, counted from 0, or {@link #NONE}. */
  int of(int traveller) {
    return numbers[traveller];
  }

  Party members(int family) {
    return Party.of(Arrays.stream(numbers).map(number -> number == family ? 1 : 0).toArray());
  }
}
