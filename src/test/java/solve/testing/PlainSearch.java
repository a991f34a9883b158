package solve.testing;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import solve.puzzle.Boat;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Crossing;
import solve.puzzle.Goal;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;

/**
 * The slowest, plainest search that could work, written straight from the format's definitions. It
 * shares nothing with the engine or the referee.
 */
public final class PlainSearch {
  /** How far away a position is: the time or cost if that is minimized, and then the crossings. */
  public record Label(BigDecimal amount, int crossings) implements Comparable<Label> {
    @Override
    public int compareTo(Label other) {
      int order = amount.compareTo(other.amount);
      return order != 0 ? order : crossings - other.crossings;
    }
  }

  /** A legal crossing, where it leads and what it costs. */
  public record Move(Crossing crossing, Position target, BigDecimal cost) {}

  private final Puzzle puzzle;
  private final Map<Position, Label> labels = new HashMap<>();
  private Label best;
  private BigInteger count = BigInteger.ZERO;

  /** Searches every position that can be reached from the puzzle's start. */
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
      if (isGoal(position) && (best == null || best.compareTo(label) == 0)) {
        best = label;
        count = count.add(ways.get(position));
      }
      for (Move move : moves(position)) {
        Label next = new Label(label.amount.add(amount(move)), label.crossings + 1);
        Position target = move.target();
        int order = labels.containsKey(target) ? next.compareTo(labels.get(target)) : -1;
        BigDecimal deadline = puzzle.scoring().deadline();
        if (order < 0 && (deadline == null || next.amount.compareTo(deadline) <= 0)) {
          labels.put(target, next);
          ways.put(target, ways.get(position));
          open.add(Map.entry(next, target));
        } else if (order == 0) {
          ways.merge(target, ways.get(position), BigInteger::add);
        }
      }
    }
  }

  /** What a move adds to the minimized time or cost. */
  public BigDecimal amount(Move move) {
    return switch (puzzle.scoring().objective()) {
      case CROSSINGS -> BigDecimal.ZERO;
      case TIME -> puzzle.timeOf(move.crossing().load());
      case COST -> move.cost();
    };
  }

  /** The best label of a goal, or null. */
  public Label best() {
    return best;
  }

  public BigInteger count() {
    return count;
  }

  /** Every position that can be reached, with its distance from the start. */
  public Map<Position, Label> labels() {
    return labels;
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

  public List<Move> moves(Position position) {
    List<Move> legal = new ArrayList<>();
    for (int from = 0; from < puzzle.river().size(); from++) {
      boolean hasBoat = position.boat() == from || position.boat() == Position.EVERYWHERE;
      for (Party load : hasBoat ? parts(position.at(from)) : List.<Party>of()) {
        for (int to = 0; fits(load) && to < puzzle.river().size(); to++) {
          if (puzzle.river().hasRoute(from, to)) {
            move(position, new Crossing(from, to, load)).ifPresent(legal::add);
          }
        }
      }
    }
    return legal;
  }

  private boolean fits(Party load) {
    Boat boat = puzzle.boat();
    return (boat.seats() == null || load.heads() <= boat.seats().intValue())
        && (boat.capacity() == null || puzzle.weightOf(load).compareTo(boat.capacity()) <= 0)
        && PlainRules.heads(load, puzzle.rowers()) >= boat.crew();
  }

  private Optional<Move> move(Position before, Crossing crossing) {
    Party load = crossing.load();
    List<Party> places = new ArrayList<>(before.places());
    places.set(crossing.from(), before.at(crossing.from()).minus(load));
    PlainRules aboard =
        new PlainRules(puzzle, load, crossing, List.copyOf(places), before.counters(), null);
    places.set(crossing.to(), before.at(crossing.to()).plus(load));
    if (!aboard.isSafeBoat()) {
      return Optional.empty();
    }
    List<Long> counters = new ArrayList<>();
    for (Counter counter : puzzle.counters()) {
      List<PlainRules> views =
          counter.variable().each() == null
              ? List.of(aboard)
              : IntStream.of(counter.variable().members()).mapToObj(aboard::forSelf).toList();
      for (PlainRules view : views) {
        long next = view.value(counter.next()).longValueExact();
        if (next < 0 || next > counter.max()) {
          return Optional.empty();
        }
        counters.add(next);
      }
    }
    for (int place = 0; place < places.size(); place++) {
      boolean waits = place == crossing.to() && puzzle.boat().mayStayAboard();
      if (!waits && !isSafe(places, counters, place)) {
        return Optional.empty();
      }
    }
    Party.Builder trips = new Party.Builder().add(before.tripsMade());
    for (int entry = 0; entry < load.size(); entry++) {
      Long most = puzzle.cast().get(load.traveller(entry)).trips();
      if (most != null && before.tripsMade().countOf(load.traveller(entry)) == most) {
        return Optional.empty();
      }
      trips.add(load.traveller(entry), most == null ? 0 : 1);
    }
    Cost cost = puzzle.scoring().cost();
    int boat = before.boat() == Position.EVERYWHERE ? before.boat() : crossing.to();
    return Optional.of(
        new Move(
            crossing,
            new Position(places, boat, counters, trips.build()),
            cost == null ? BigDecimal.ZERO : aboard.value(cost.expression())));
  }

  /** Whether a solution may end here. */
  public boolean isGoal(Position position) {
    Goal goal = puzzle.goal();
    PlainRules end =
        new PlainRules(puzzle, null, null, position.places(), position.counters(), null);
    return goal.misplaced(position) == 0
        && (goal.boat() == Goal.ANYWHERE || goal.boat() == position.boat())
        && isSafe(position)
        && (goal.until() == null || end.isTrue(goal.until().expression()));
  }

  public boolean isSafe(Position position) {
    return IntStream.range(0, puzzle.river().size())
        .allMatch(place -> isSafe(position.places(), position.counters(), place));
  }

  private boolean isSafe(List<Party> places, List<Long> counters, int place) {
    return new PlainRules(puzzle, places.get(place), null, null, counters, null).isSafePlace(place);
  }
}
