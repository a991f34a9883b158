package solve.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Writes small puzzles that mix every feature and are nearly, but not quite, symmetric. */
public final class RandomPuzzle {
  private final Random random;
  private final List<String> places;
  private final List<String> groups = new ArrayList<>();
  private final List<String> entries = new ArrayList<>();
  private final List<String> individuals = new ArrayList<>();
  private final List<String> crowds = new ArrayList<>();
  private final boolean timed;
  private final StringBuilder text = new StringBuilder();

  private RandomPuzzle(Random random) {
    this.random = random;
    this.places = oneIn(4) ? List.of("near", "island", "far") : List.of("near", "far");
    this.timed = oneIn(4);
  }

  /** A puzzle in which who is where decides everything, with one boat that needs a rower. */
  public static String plain(Random random) {
    return text(random, false);
  }

  /** One time in three the puzzle has a memory. */
  public static String text(Random random) {
    return text(random, false);
  }

  private static String text(Random random, boolean remembers) {
    RandomPuzzle puzzle = new RandomPuzzle(random);
    puzzle.cast();
    puzzle.boatAndRiver();
    puzzle.text.append("rules:\n");
    for (int rules = random.nextInt(3); rules > 0; rules--) {
      puzzle.rule();
    }
    return puzzle.text.toString();
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String pick(String... choices) {
    return pick(List.of(choices));
  }

  private String maybe(int chances, String part) {
    return oneIn(chances) ? part : "";
  }

  private String one() {
    return oneIn(4) ? pick(individuals) : oneIn(8) ? "everyone" : pick(entries);
  }

  private String who() {
    return oneIn(3) ? "[" + one() + ", " + one() + "]" : one();
  }

  private void cast() {
    text.append("cast:\n");
    int room = places.size() == 2 ? 7 : 6;
    int size = 1 + random.nextInt(3);
    for (String prefix :
        List.of("F", "M", "C").subList(0, Math.min(room / size, 1 + random.nextInt(3)))) {
      groups.add(prefix + "s");
      entry(prefix + "s", "prefix: " + prefix + ", count: " + size + ", ", size);
      IntStream.rangeClosed(1, size).forEach(rank -> individuals.add(prefix + rank));
      room -= size;
    }
    for (String name : List.of("crowd", "ann", "mob", "bob")) {
      boolean crowd = name.equals("crowd") || name.equals("mob");
      int count = crowd ? random.nextInt(4) : 1;
      if (count <= room && oneIn(3)) {
        entry(name, crowd ? "count: " + count + ", " : "", 0);
        (crowd && count > 0 ? crowds : individuals).add(name);
        room -= count;
      }
    }
  }

  private void entry(String name, String shape, int members) {
    entries.add(name);
    text.append(
        "  "
            + name
            + ": {"
            + shape
            + "weight: "
            + numbers(members, "1", "1", "1", "1", "2", "0.5", "0")
            + ", value: "
            + numbers(members, "1", "2", "0.25")
            + (timed ? ", time: " + numbers(members, "0", "1", "2.5", "7") : "")
            + "}\n");
  }

  /** One number for all, or now and then a list in which one member may differ. */
  private String numbers(int members, String... choices) {
    List<String> numbers =
        new ArrayList<>(Collections.nCopies(Math.max(1, members), pick(choices)));
    if (members == 0 || !oneIn(4)) {
      return numbers.get(0);
    }
    numbers.set(random.nextInt(members), pick(choices));
    return numbers.toString();
  }

  private void boatAndRiver() {
    text.append("places: " + places + "\n")
        .append(
            places.size() == 3
                ? maybe(2, "routes: [[near, island], [" + pick("island", "near") + ", far]]\n")
                : "");
    text.append(
        "boat: {"
            + pick(
                "seats: 2",
                "seats: 3",
                "capacity: 2",
                "capacity: 3",
                "capacity: 2.5, seats: 3",
                "capacity: 4")
            + maybe(10, ", crew: 2")
            + maybe(4, ", landing: may-stay-aboard")
            + maybe(12, ", start: far")
            + maybe(8, ", goal: " + pick(places))
            + "}\n");
    text.append(maybe(3, "rowers: [" + one() + ", " + one() + "]\n"));
    text.append(
        maybe(
            4,
            "start: {"
                + pick(places)
                + ": "
                + (!crowds.isEmpty() && oneIn(2) ? "1 " + pick(crowds) : one())
                + "}\n"));
    String goal = pick(entries);
    String other = pick(entries);
    text.append(
        maybe(
            4,
            "goal: {far: "
                + (oneIn(3) ? who() : goal + (other.equals(goal) ? "" : ", near: " + other))
                + "}\n"));
    text.append(
        timed
            ? pick("", "", "minimize: crossings\n", "deadline: " + random.nextInt(20) + "\n")
            : "");
  }

  private void rule() {
    String unless = maybe(3, ", unless: " + who());
    String guardians = pick(groups);
    String danger =
        switch (random.nextInt(5)) {
          case 0 -> "predator: " + who() + ", prey: " + who() + ", unless: " + who();
          case 1 -> "predator: " + who() + ", prey: " + who() + ", when: outnumbering" + unless;
          case 2 ->
              "never: "
                  + pick(
                          "%s and everyone = 1",
                          "%s = 1 and not %s",
                          "0 < value(%s) < 0.5 * weight(%s)",
                          "value(%s) = 2 or value(%s) = 0.25",
                          "1 = %s - %s * 2 or everyone = 4")
                      .formatted(one(), one());
          default ->
              "predator: "
                  + (oneIn(3) ? who() : guardians)
                  + ", prey: ["
                  + pick(groups)
                  + maybe(4, ", " + pick(groups))
                  + "], unless-own: ["
                  + guardians
                  + maybe(4, ", " + pick(groups))
                  + "]"
                  + unless;
        };
    text.append(
        "  - {"
            + danger
            + maybe(3, ", where: " + pick("banks", "boat", "far", "near", "[boat, far]"))
            + "}\n");
  }
}
