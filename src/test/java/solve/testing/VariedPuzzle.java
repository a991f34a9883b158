package solve.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Writes small puzzles that are rich in what the bounds work with: distinct weights and times,
 * maps, errands, trips, counters and costs.
 */
public final class VariedPuzzle {
  private final Random random;
  private final int places;
  private final int named;
  private final boolean timed;
  private final List<String> travellers;
  private final StringBuilder text = new StringBuilder();

  private VariedPuzzle(Random random) {
    this.random = random;
    this.places = oneIn(2) ? 2 : 3 + random.nextInt(2);
    this.named = 2 + random.nextInt(places == 2 ? 5 : 3);
    this.timed = oneIn(2);
    this.travellers = new ArrayList<>(list(named, index -> "P" + (index + 1)));
  }

  public static String text(Random random) {
    VariedPuzzle puzzle = new VariedPuzzle(random);
    puzzle.cast();
    puzzle.boat();
    puzzle.map();
    puzzle.ends("start");
    puzzle.ends("goal");
    puzzle.twist();
    return puzzle.text.toString();
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private static <T> List<T> list(int size, IntFunction<T> element) {
    return IntStream.range(0, size).mapToObj(element).toList();
  }

  private String place() {
    return "L" + random.nextInt(places);
  }

  private void cast() {
    int slowest = List.of(4, 4, 30, 30, 100_000_000).get(random.nextInt(5));
    text.append("cast:\n  p: {prefix: P, weight: " + list(named, any -> random.nextInt(8)));
    if (named + places < 8 && oneIn(4)) {
      text.append(", trips: " + list(named, any -> 1 + random.nextInt(places + 2)));
    }
    text.append(timed ? ", time: " + list(named, any -> random.nextInt(slowest)) + "}\n" : "}\n");
    if (named + places < 7 && oneIn(3)) {
      travellers.add("mob");
      text.append("  mob: {count: " + (places == 2 ? 3 : 2) + ", weight: " + random.nextInt(5));
      text.append(timed ? ", time: " + random.nextInt(slowest) + "}\n" : "}\n");
    }
    if (timed && oneIn(6)) {
      text.append("minimize: time\ndeadline: " + random.nextInt(4 * slowest) + "\n");
    }
    if (oneIn(2)) {
      text.append(
          "rowers: "
              + travellers.stream().filter(who -> who.equals("P1") || oneIn(2)).toList()
              + "\n");
    }
  }

  private void boat() {
    List<String> keys =
        new ArrayList<>(List.of("seats: " + (oneIn(12) ? 1 : 2 + random.nextInt(3))));
    if (!oneIn(3)) {
      keys.add("capacity: " + (6 + random.nextInt(8)));
    }
    if (!keys.contains("seats: 1") && oneIn(8)) {
      keys.add("crew: 2");
    } else if (oneIn(10)) {
      keys.add("crew: 0");
    }
    if (oneIn(5)) {
      keys.add(oneIn(3) ? "start: everywhere" : "goal: " + place());
    }
    text.append("boat: {" + String.join(", ", keys) + "}\n");
  }

  /** Every pair of places, or a random tree that may have one more route. */
  private void map() {
    text.append("places: " + list(places, place -> "L" + place) + "\n");
    if (places > 2 && !oneIn(3)) {
      List<Integer> parents = list(places - 1, index -> random.nextInt(index + 1));
      List<String> routes =
          new ArrayList<>(
              list(places - 1, index -> "[L%d, L%d]".formatted(parents.get(index), index + 1)));
      if (parents.get(places - 2) != 0 && oneIn(3)) {
        routes.add("[L0, L" + (places - 1) + "]");
      }
      text.append("routes: " + routes + "\n");
    }
  }

  private void twist() {
    String slowest = timed ? "time(everyone)" : "weight(everyone)";
    List<String> twists =
        List.of(
            "cost: 2 + everyone\n",
            "cost: " + slowest + " + 3 * to(L0)\n",
            "cost: 1 + behind(everyone)\n",
            "rules: [{never: to(L0) and everyone > 1, where: boat}]\n",
            "rules: [{predator: P1, prey: P2, unless: P" + named + "}]\n",
            "counters: {tide: {next: (tide + 1) % 3, max: 2}}\n"
                + ("rules: [{never: tide = 2 and " + slowest + " > 5, where: boat}]\n"),
            "counters: {tide: {next: 1 - tide, max: 1}}\ncost: 0.5 + tide * everyone\n",
            "counters: {fuel: {start: 30, next: fuel - 3 - everyone, max: 30}}\n",
            "counters: {wear: {next: wear + weight(everyone) + to(L0), max: %d}}\n"
                .formatted(random.nextInt(9 * named)),
            "until: p at L1 >= " + (named - 1) + "\n",
            "counters: {wet: {each: [P1, P2], next: \"max(wet, self)\", max: 1}}\n"
                + "until: wet = 2\n");
    if (oneIn(2)) {
      text.append(twists.get(random.nextInt(twists.size())));
    }
  }

  private void ends(String key) {
    Map<String, List<String>> there = new TreeMap<>();
    for (String who : travellers) {
      if (!oneIn(4)) {
        there.computeIfAbsent(place(), place -> new ArrayList<>()).add(who);
      }
    }
    if (!there.isEmpty() && (places > 3 || oneIn(2))) {
      text.append(key + ":\n");
      there.forEach((place, who) -> text.append("  " + place + ": " + who + "\n"));
    }
  }
}
