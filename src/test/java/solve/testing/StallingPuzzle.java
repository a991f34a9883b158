package solve.testing;

import java.util.List;
import java.util.Random;

/**
 * Writes puzzles of four to nine distinct travellers on two banks, with rules about sums that no
 * lower bound sees. So the heuristic search stalls and starts again, and the bitset search has
 * several blocks.
 */
public final class StallingPuzzle {
  private StallingPuzzle() {}

  public static String text(Random random) {
    int size = 4 + random.nextInt(6);
    int modulus = 2 + random.nextInt(size);
    String far =
        List.of(
                "everyone < %d and value(everyone) %% %d != 0".formatted(size, modulus),
                "everyone < %d and value(everyone) %% %d > 1".formatted(size, modulus + 2),
                "%d < value(everyone) < %d".formatted(10 * modulus, 10 * modulus + 8 * size),
                "P1 and P%d and not P2 or everyone = %d and P3".formatted(size, modulus))
            .get(random.nextInt(4));
    String times = ", time: " + random.ints(size, 1, 9).boxed().toList();
    List<String> scoring = List.of("", "", "", "cost: everyone", "cost: value(everyone) % 7");
    return """
    cast: {p: {prefix: P, value: %s%s}}
    boat: {seats: %d}
    rules: [{never: %s, where: %s}, {never: value(everyone) > %d, where: boat}]
    %s
    """
        .formatted(
            random.ints(size, 1, 40).boxed().toList(),
            random.nextInt(4) == 0 ? times : "",
            2 + random.nextInt(size / 2),
            far,
            random.nextInt(4) == 0 ? "banks" : "far",
            45 + random.nextInt(60),
            scoring.get(random.nextInt(scoring.size())));
  }
}
