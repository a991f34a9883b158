package solve.testing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Plan;

/**
 * A puzzle that is too large for the plain search, built around a random plan. The boat, the rowers
 * and the rules are then chosen so that the plan is only just legal.
 */
public final class PlantedPuzzle {
  /** Ways to write the puzzle that must not change its answer. */
  public enum Disguise {
    NONE,
    SHUFFLED,
    RENAMED,
    IMPLIED_RULE,
    SCALED_WEIGHTS
  }

  private final Random random;
  private final int size;
  private final int seats;
  private final int[] weights;
  private final int[] values;
  private final int[] times;
  private final int[] trips;
  private final Set<Integer> rowers = new TreeSet<>();
  private final List<List<Integer>> loads = new ArrayList<>();

  /** Who is on the far bank after each crossing. */
  private final List<Set<Integer>> farBanks = new ArrayList<>();

  /** Each is a predator, its prey and the protector. */
  private final List<List<Integer>> feuds = new ArrayList<>();

  private final List<Integer> shuffled;
  private final boolean isTimed;
  private final boolean limitsTrips;
  private final String otherKeys;
  private final String sumRule;

  public PlantedPuzzle(Random random) {
    this.random = random;
    this.size = oneIn(5) ? 33 + random.nextInt(8) : 10 + random.nextInt(11);
    this.seats = 2 + random.nextInt(size > 20 ? 2 : 4);
    this.weights = random.ints(size, 40, 120).toArray();
    this.values = random.ints(size, 1, oneIn(3) ? 100 : 100_000).toArray();
    this.times = random.ints(size, 1, 3 * size).toArray();
    this.trips = random.ints(size, 0, 2).toArray();
    this.isTimed = oneIn(3);
    this.limitsTrips = oneIn(6);
    this.shuffled = someOf(IntStream.range(0, size).boxed().toList(), size);
    plantPlan();
    for (int tries = random.nextInt(size); tries > 0; tries--) {
      List<Integer> feud = someOf(shuffled, 3);
      if (farBanks.stream().allMatch(far -> isAtPeace(feud, far))) {
        feuds.add(feud);
      }
    }
    this.sumRule = oneIn(3) ? "" : fewSafeSums();
    this.otherKeys = otherKeys();
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private List<Integer> someOf(Iterable<Integer> travellers, int most) {
    List<Integer> all = new ArrayList<>();
    travellers.forEach(all::add);
    Collections.shuffle(all, random);
    return all.subList(0, Math.min(most, all.size()));
  }

  private void plantPlan() {
    Set<Integer> far = new TreeSet<>();
    while (far.size() < size) {
      List<Integer> load;
      if (loads.size() % 2 == 0) {
        load = someOf(shuffled.stream().filter(one -> !far.contains(one)).toList(), seats);
        far.addAll(load);
      } else {
        load = someOf(far, oneIn(3) ? seats - 1 : 1);
        load.forEach(far::remove);
      }
      load.forEach(one -> trips[one]++);
      rowers.add(load.get(0));
      loads.add(load);
      farBanks.add(Set.copyOf(far));
    }
  }

  private static boolean isAtPeace(List<Integer> feud, Set<Integer> far) {
    boolean side = far.contains(feud.get(0));
    return far.contains(feud.get(1)) != side || far.contains(feud.get(2)) == side;
  }

  /** The far bank is safe with the sums that the plan gives it, and perhaps with a few others. */
  private String fewSafeSums() {
    String planted =
        farBanks.stream()
            .map(far -> "value(everyone) != " + sum(values, far))
            .collect(joining(" and "));
    String others =
        oneIn(2) ? "" : " and value(everyone) % " + (150 + random.nextInt(500)) + " > 0";
    return "  - {never: " + planted + others + ", where: far}\n";
  }

  private String otherKeys() {
    int heads = loads.stream().mapToInt(List::size).sum() + random.nextInt(3);
    return switch (random.nextInt(8)) {
      case 0 -> "cost: 2 + everyone\n";
      case 1 ->
          "counters: {fuel: {start: %d, next: fuel - everyone, max: %1$d}}\n".formatted(heads);
      case 2 -> "until: everyone at far >= " + (size - 2) + "\n";
      default -> "";
    };
  }

  private static int sum(int[] numbers, Iterable<Integer> travellers) {
    int sum = 0;
    for (int one : travellers) {
      sum += numbers[one];
    }
    return sum;
  }

  /** The plan, for the puzzle without a disguise. */
  public Plan plan() {
    List<Crossing> crossings = new ArrayList<>();
    for (List<Integer> load : loads) {
      Party.Builder party = new Party.Builder();
      load.forEach(one -> party.add(one, 1));
      crossings.add(new Crossing(crossings.size() % 2, 1 - crossings.size() % 2, party.build()));
    }
    return new Plan(crossings);
  }

  public String text(Disguise disguise) {
    IntFunction<String> name =
        one -> disguise == Disguise.RENAMED ? "other" + shuffled.get(one) : "P" + one;
    int scale = disguise == Disguise.SCALED_WEIGHTS ? 7 : 1;
    StringBuilder text = new StringBuilder("cast:\n");
    for (int rank = 0; rank < size; rank++) {
      int one = disguise == Disguise.SHUFFLED ? shuffled.get(rank) : rank;
      text.append("  %s: {weight: %d".formatted(name.apply(one), scale * weights[one]))
          .append(", value: " + values[one])
          .append(isTimed ? ", time: " + times[one] : "")
          .append(limitsTrips ? ", trips: " + trips[one] + "}\n" : "}\n");
    }
    int capacity = scale * loads.stream().mapToInt(load -> sum(weights, load)).max().orElseThrow();
    text.append("rowers: " + rowers.stream().map(name::apply).toList() + "\n")
        .append("boat: {seats: %d, capacity: %d}\n".formatted(seats, capacity))
        .append(otherKeys + "rules:\n" + sumRule);
    for (List<Integer> feud : feuds) {
      text.append(
          "  - {predator: %s, prey: %s, unless: %s, where: banks}\n"
              .formatted(feud.stream().map(name::apply).toArray()));
    }
    if (disguise == Disguise.IMPLIED_RULE) {
      text.append("  - {never: P0 and weight(everyone) > " + capacity + ", where: boat}\n");
    }
    return text.toString();
  }
}
