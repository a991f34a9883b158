package solve.bench;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Input for {@code solve batch}: puzzles of five to eight travellers, the same on every run. */
final class SmallPuzzles {
  private static final String LINE =
      """
      {"puzzle": {"cast": {"p": {"prefix": "P", "weight": %s}}, \
      "boat": {"seats": %d, "capacity": %d}, \
      "rules": [{"predator": "P%d", "prey": "P2", "unless": "P1"}]}}
      """;

  private SmallPuzzles() {}

  /** So many lines, no two the same. */
  static String lines(int count) {
    Random random = new Random(1);
    Set<String> lines = new LinkedHashSet<>();
    while (lines.size() < count) {
      int size = 5 + random.nextInt(4);
      List<Integer> weights = random.ints(size, 1, 10).boxed().toList();
      int seats = 2 + random.nextInt(2);
      int capacity = 10 + random.nextInt(6);
      lines.add(LINE.formatted(weights, seats, capacity, 3 + random.nextInt(size - 2)));
    }
    return String.join("", lines);
  }
}
