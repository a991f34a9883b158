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
  private final boolean remembers;
  private final boolean priced;
  private final List<String> counters = new ArrayList<>();
  private int tiring;

  /** Whether some travellers each have the counter {@code mood}. */
  private boolean moody;

  private final StringBuilder text = new StringBuilder();

  private RandomPuzzle(Random random, boolean remembers) {
    this.remembers = remembers;
    this.random = random;
    this.places = oneIn(4) ? List.of("near", "island", "far") : List.of("near", "far");
    this.timed = oneIn(4);
    this.priced = remembers && oneIn(2);
  }

  /** A puzzle in which who is where decides everything, with one boat that needs a rower. */
  public static String plain(Random random) {
    return text(random, false);
  }

  /** One time in three the puzzle has a memory. */
  public static String text(Random random) {
    return text(random, random.nextInt(3) == 0);
  }

  /**
   * A puzzle with some of: crossing rules, counters of both kinds, a cost, trips, no crew, boats
   * everywhere.
   */
  public static String withMemory(Random random) {
    return text(random, true);
  }

  private static String text(Random random, boolean remembers) {
    RandomPuzzle puzzle = new RandomPuzzle(random, remembers);
    puzzle.cast();
    puzzle.boatAndRiver();
    if (remembers) {
      puzzle.countersAndCost();
    }
    if (puzzle.oneIn(5)) {
      puzzle.until();
    }
    puzzle.text.append("rules:\n");
    if ((puzzle.moody || !puzzle.counters.isEmpty()) && puzzle.oneIn(2)) {
      puzzle.counterRule();
    }
    if (remembers && !puzzle.oneIn(3)) {
      puzzle.crossingRule();
    }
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
    int room = (places.size() == 2 ? 7 : 6) - (remembers ? 2 : 0);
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
            + trips(shape, members)
            + "}\n");
  }

  private String trips(String shape, int members) {
    if (!remembers || shape.startsWith("count") || tiring > 0 || !oneIn(5)) {
      return "";
    }
    tiring++;
    return ", trips: " + numbers(members, "1", "2", "3", "3", "0");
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
            + mooring()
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
    text.append(objective());
  }

  private String mooring() {
    String crew = remembers && oneIn(4) ? ", crew: 0" : maybe(10, ", crew: 2");
    if (remembers && oneIn(5)) {
      return crew + ", start: everywhere";
    }
    return crew
        + maybe(4, ", landing: may-stay-aboard")
        + maybe(12, ", start: far")
        + maybe(8, ", goal: " + pick(places));
  }

  private String objective() {
    if (!timed) {
      return priced ? maybe(4, "minimize: crossings\n") : "";
    }
    String deadline = (priced ? "minimize: time\n" : "") + "deadline: " + random.nextInt(20) + "\n";
    return pick("", "", "minimize: crossings\n", deadline);
  }

  /** A whole number that a crossing gives. */
  private String term() {
    if (!counters.isEmpty() && oneIn(3)) {
      return pick(counters);
    }
    if (moody && oneIn(3)) {
      return pick("mood", "mood(%s)", "behind(mood)", "ahead(mood(%s))", "mood at %2$s")
          .formatted(one(), pick(places));
    }
    return pick(
            "%s",
            "%s",
            "behind(%s)",
            "ahead(%s)",
            "%s at %s",
            "from(%2$s)",
            "to(%2$s)",
            "floor(value(%s))",
            "abs(%s - 1)",
            "min(%s, 2 - from(%s))",
            "floor(max(value(%s), 0.5, to(%s)))")
        .formatted(one(), pick(places));
  }

  /** A whole number that a crossing gives for one traveller. */
  private String ownTerm() {
    return pick(
            "self",
            "self",
            "mood",
            "behind(self)",
            "self at %2$s",
            "%s except self",
            "ahead(%s, self)",
            "behind(self except %s)",
            "mood(%s except self)",
            "mood(self)",
            "floor(weight(self))",
            timed ? "floor(time(%s except self))" : "floor(value(%s, self))")
        .formatted(one(), pick(places));
  }

  private void until() {
    List<String> terms = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      List<String> forms = new ArrayList<>(List.of("%s at far", "%s at far", "%s at %s"));
      forms.addAll(counters);
      forms.addAll(moody ? List.of("mood", "mood(%s)", "mood at %2$s") : List.of());
      terms.add(pick(forms).formatted(one(), pick(places)));
    }
    String until =
        pick(
            "%s >= 2",
            "%s = 1 and everyone at far > 1",
            "%s > %s",
            "min(%s, %s) > 0",
            "%s + %s = 3",
            "everyone at far >= 3 and %s != 1");
    text.append("until: " + until.formatted(terms.toArray()) + "\n");
  }

  /** A rule about places that reads a counter. */
  private void counterRule() {
    List<String> forms = new ArrayList<>(counters);
    forms.addAll(moody ? List.of("mood", "mood(" + one() + ")") : List.of());
    String never = pick("%s = 2 and %s", "%s = 1 and not %s", "%s > %s + 1", "0 < %s = %s");
    text.append(
        "  - {never: \"%s\", where: %s}\n"
            .formatted(
                never.formatted(pick(forms), one()), pick("everywhere", "banks", pick(places))));
  }

  private void countersAndCost() {
    text.append("params: {toll: [2, 0, 0.5]}\n");
    counters.addAll(List.of("tide", "fuel").subList(0, random.nextInt(3)));
    moody = counters.size() < 2 && oneIn(2);
    text.append(counters.isEmpty() && !moody ? "" : "counters:\n");
    if (moody) {
      String next =
          pick(
              "%s > 0",
              "mood or %s = 1", "(mood + %s) %% 2", "%s > %s", "mood + (%s > 1)", "%s and not %s");
      text.append(
          "  mood: {each: [%s], start: %s, next: \"%s\", max: %s}\n"
              .formatted(
                  pick(groups) + maybe(4, ", " + individuals.get(0)),
                  pick("0", "0", "1"),
                  next.formatted(ownTerm(), oneIn(2) ? term() : ownTerm()),
                  pick("1", "1", "2")));
    }
    for (String counter : counters) {
      String next =
          pick("(%s + 1) %% 3", "(%s - %s) %% 4", "%s + (%s > 1)", "%s - (%s = 1)", "%2$s")
              .formatted(counter, term());
      text.append(
          "  %s: {start: %d, next: \"%s\", max: 3}\n".formatted(counter, random.nextInt(4), next));
    }
    if (priced) {
      String time = timed ? "time(" + one() + ")" : "1.5";
      text.append(
          "cost: "
              + pick(
                      "%s",
                      "%s + %s",
                      "toll(%s %% 3)",
                      "%s * " + time,
                      time,
                      "weight(everyone) %% 1.5 + %s")
                  .formatted(term(), term())
              + "\n");
    }
  }

  private void crossingRule() {
    String never =
        pick(
                "%s and %s = 1",
                "%s > %s + 1", "%s = 2 and not %s", "toll(%s %% 3) = 0.5", "not everyone and %s")
            .formatted(term(), term());
    text.append("  - {never: \"" + never + "\", where: boat}\n");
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
                          "%s + %s >= 3",
                          "1 <= %s <= %s - 1",
                          "'min(%s, 2) > max(%s, 1.5, 0)'",
                          "(%s + 2 * %s) %% 4 = 3",
                          "abs(%s - %s) >= 2 != floor(value(everyone))",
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
