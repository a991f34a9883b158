package solve.testing;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import solve.puzzle.Boat;
import solve.puzzle.Crossing;
import solve.puzzle.Danger;
import solve.puzzle.Measure;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;

/**
 * The slowest, plainest search that could work, written straight from the format's definitions. It
 * shares nothing with the engine or the referee.
 */
public final class PlainSearch {
  public record Label(BigDecimal time, int crossings) implements Comparable<Label> {
    @Override
    public int compareTo(Label other) {
      return time.compareTo(other.time) != 0
          ? time.compareTo(other.time)
          : crossings - other.crossings;
    }
  }

  private final Puzzle puzzle;
  private final Map<Position, Label> labels = new HashMap<>();

  /** The best label of a goal, or null. */
  public Label best;

  public BigInteger count = BigInteger.ZERO;

  public PlainSearch(Puzzle puzzle) {
    this.puzzle = puzzle;
    Map<Position, BigInteger> ways = new HashMap<>(Map.of(puzzle.start(), BigInteger.ONE));
    PriorityQueue<Map.Entry<Label, Position>> open =
        new PriorityQueue<>(Map.Entry.comparingByKey());
    labels.put(puzzle.start(), new Label(BigDecimal.ZERO, 0));
    if (isSafe(puzzle.start())) {
      open.add(Map.entry(labels.get(puzzle.start()), puzzle.start()));
    }
    while (!open.isEmpty()) {
      Label label = open.peek().getKey();
      Position position = open.remove().getValue();
      if (label.compareTo(labels.get(position)) > 0) {
        continue;
      }
      if (puzzle.goal().isMetBy(position)
          && isSafe(position)
          && (best == null || best.compareTo(label) == 0)) {
        best = label;
        count = count.add(ways.get(position));
      }
      for (Crossing crossing : legalCrossings(position)) {
        Label next =
            new Label(
                label.time.add(
                    puzzle.timing().leastTime() ? puzzle.timeOf(crossing.load()) : BigDecimal.ZERO),
                label.crossings + 1);
        Position target = position.after(crossing);
        int order = labels.containsKey(target) ? next.compareTo(labels.get(target)) : -1;
        if (order < 0
            && (puzzle.timing().deadline() == null
                || next.time.compareTo(puzzle.timing().deadline()) <= 0)) {
          labels.put(target, next);
          ways.put(target, ways.get(position));
          open.add(Map.entry(next, target));
        } else if (order == 0) {
          ways.merge(target, ways.get(position), BigInteger::add);
        }
      }
    }
  }

  public int states() {
    return labels.size();
  }

  public long fewestMisplaced() {
    return labels.keySet().stream().mapToLong(puzzle.goal()::misplaced).min().orElseThrow();
  }

  /** Every part of a party, the empty one included. */
  public static List<Party> parts(Party party) {
    List<Party> parts = new ArrayList<>(List.of(new Party.Builder().build()));
    for (int entry = 0; entry < party.size(); entry++) {
      for (Party part : List.copyOf(parts)) {
        for (int count = 1; count <= party.count(entry); count++) {
          parts.add(new Party.Builder().add(part).add(party.traveller(entry), count).build());
        }
      }
    }
    return parts;
  }

  public List<Crossing> legalCrossings(Position position) {
    Boat boat = puzzle.boat();
    int from = position.boat();
    List<Crossing> legal = new ArrayList<>();
    for (Party load : parts(position.at(from))) {
      boolean fits =
          (boat.seats() == null || load.heads() <= boat.seats().intValue())
              && (boat.capacity() == null || puzzle.weightOf(load).compareTo(boat.capacity()) <= 0);
      if (fits
          && heads(load, puzzle.rowers()) >= boat.crew()
          && isSafe(load, -1)
          && isSafe(position.at(from).minus(load), from)) {
        IntStream.range(0, puzzle.river().size())
            .filter(
                to ->
                    puzzle.river().hasRoute(from, to)
                        && (boat.mayStayAboard() || isSafe(position.at(to).plus(load), to)))
            .forEach(to -> legal.add(new Crossing(from, to, load)));
      }
    }
    return legal;
  }

  private boolean isSafe(Position position) {
    return IntStream.range(0, puzzle.river().size())
        .allMatch(place -> isSafe(position.at(place), place));
  }

  private boolean isSafe(Party party, int place) {
    return party.size() == 0
        || puzzle.rules().stream()
            .noneMatch(
                rule ->
                    (place < 0 ? rule.inBoat() : rule.holdsAt(place))
                        && strikes(rule.danger(), party));
  }

  private boolean strikes(Danger danger, Party party) {
    if (danger instanceof Danger.Forbidden rule) {
      return rule.expression().evaluate(total -> sum(party, total.who(), total.measure())).signum()
          != 0;
    }
    if (danger instanceof Danger.Outnumbering rule) {
      return heads(party, rule.prey()) > 0
          && heads(party, rule.predators()) > heads(party, rule.prey())
          && heads(party, rule.protectors()) == 0;
    }
    Danger.Predation rule = (Danger.Predation) danger;
    return heads(party, rule.protectors()) == 0
        && Arrays.stream(rule.prey().members())
            .anyMatch(
                prey ->
                    party.countOf(prey) > 0
                        && heads(
                                party.minus(new Party.Builder().add(prey, 1).build()),
                                rule.predators())
                            > 0
                        && rule.wards().stream()
                            .filter(wards -> wards.contains(prey))
                            .noneMatch(
                                wards ->
                                    rule.guardians().stream()
                                        .anyMatch(
                                            guardians ->
                                                party.countOf(
                                                        guardians.member(prey - wards.first()))
                                                    > 0)));
  }

  private int heads(Party party, Who who) {
    return Arrays.stream(who.members()).map(party::countOf).sum();
  }

  private BigDecimal sum(Party party, Who who, Measure measure) {
    return Arrays.stream(who.members())
        .mapToObj(
            member ->
                measure
                    .of(puzzle.cast().get(member))
                    .multiply(BigDecimal.valueOf(party.countOf(member))))
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
