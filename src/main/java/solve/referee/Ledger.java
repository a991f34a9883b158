package solve.referee;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Expression;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.puzzle.Traveller;
import solve.puzzle.Undefined;

/**
 * What the referee adds up along a plan: time, cost, counters and trips. A crossing is opened while
 * the boat is under way, and enters the totals only if it is closed as legal.
 */
final class Ledger {
  private final Puzzle puzzle;
  private final Company[] places;
  private final Map<Integer, Integer> tripsMade = new HashMap<>();
  private List<Long> counters;
  private int crossings;
  private BigDecimal time = BigDecimal.ZERO;
  private BigDecimal cost = BigDecimal.ZERO;

  // The open crossing, and what it would lead to.
  private Crossing crossing = new Crossing(0, 0, new Party.Builder().build());
  private List<Long> nextCounters;
  private BigDecimal nextTime = BigDecimal.ZERO;
  private BigDecimal price = BigDecimal.ZERO;
  private @Nullable String usedUp;
  private @Nullable Undefined undefined;

  Ledger(Puzzle puzzle, Company[] places) {
    this.puzzle = puzzle;
    this.places = places;
    this.counters = puzzle.start().counters();
    this.nextCounters = counters;
    Party made = puzzle.start().tripsMade();
    for (int entry = 0; entry < made.size(); entry++) {
      tripsMade.put(made.traveller(entry), made.count(entry));
    }
  }

  /** Works out a crossing whose load has left one place and not reached the other. */
  void open(Crossing underWay) {
    crossing = underWay;
    undefined = null;
    usedUp = tiredTraveller();
    if (puzzle.scoring().timed()) {
      nextTime = time.add(puzzle.timeOf(crossing.load()));
    }
    if (!counters.isEmpty()) {
      nextCounters = puzzle.counters().stream().map(this::next).toList();
    }
    Cost formula = puzzle.scoring().cost();
    if (formula != null) {
      price = valueOf(formula.expression());
      if (price.signum() < 0) {
        undefined = formula.negative(price);
      }
    }
  }

  private @Nullable String tiredTraveller() {
    Party load = crossing.load();
    for (int entry = 0; entry < load.size(); entry++) {
      Traveller traveller = puzzle.cast().get(load.traveller(entry));
      Long trips = traveller.trips();
      if (trips != null && tripsMade.getOrDefault(load.traveller(entry), 0) >= trips) {
        return traveller.label()
            + " may make only "
            + Decimals.counted(trips, "trip")
            + ", and has none left";
      }
    }
    return null;
  }

  private long next(Counter counter) {
    BigDecimal value = Decimals.canonical(valueOf(counter.next()));
    boolean inRange =
        value.signum() >= 0 && value.compareTo(BigDecimal.valueOf(counter.max())) <= 0;
    if (!inRange && usedUp == null) {
      usedUp =
          "the counter '"
              + counter.name()
              + "' would be "
              + Decimals.text(value)
              + ", but must stay from 0 to "
              + counter.max();
    }
    if (value.scale() > 0) {
      undefined = counter.notWhole(value);
    }
    return value.longValue();
  }

  private BigDecimal valueOf(Expression expression) {
    try {
      return expression.evaluate(this::read);
    } catch (Undefined e) {
      undefined = e;
      return BigDecimal.ZERO;
    }
  }

  /** A reading of the open crossing. */
  BigDecimal read(Expression.Reading reading) {
    if (reading instanceof Expression.CounterValue value) {
      return BigDecimal.valueOf(counters.get(value.counter()));
    }
    if (reading instanceof Expression.Route route) {
      int place = route.leaving() ? crossing.from() : crossing.to();
      return place == route.place() ? BigDecimal.ONE : BigDecimal.ZERO;
    }
    if (reading instanceof Expression.Ashore ashore) {
      int place =
          switch (ashore.place()) {
            case Expression.Ashore.BEHIND -> crossing.from();
            case Expression.Ashore.AHEAD -> crossing.to();
            default -> ashore.place();
          };
      return BigDecimal.valueOf(
          Arrays.stream(ashore.who().members()).mapToLong(places[place]::countOf).sum());
    }
    BigDecimal result = BigDecimal.ZERO;
    Party load = crossing.load();
    for (int entry = 0; entry < load.size(); entry++) {
      if (!reading.who().contains(load.traveller(entry))) {
        continue;
      }
      Traveller traveller = puzzle.cast().get(load.traveller(entry));
      if (reading instanceof Expression.Total total) {
        result =
            result.add(
                total.measure().of(traveller).multiply(BigDecimal.valueOf(load.count(entry))));
      } else {
        result = result.max(traveller.pace());
      }
    }
    return result;
  }

  /** Whose trips or which counter the open crossing would overdraw, or null. */
  @Nullable String usedUp() {
    return usedUp;
  }

  /** How the open crossing would miss the deadline, or null. */
  @Nullable String lateness() {
    BigDecimal deadline = puzzle.scoring().deadline();
    if (deadline == null || nextTime.compareTo(deadline) <= 0) {
      return null;
    }
    return "this crossing ends at "
        + Decimals.text(nextTime)
        + ", after the deadline of "
        + Decimals.text(deadline);
  }

  void close() {
    if (undefined != null) {
      throw undefined;
    }
    crossings++;
    time = nextTime;
    cost = cost.add(price);
    counters = nextCounters;
    Party load = crossing.load();
    for (int entry = 0; entry < load.size(); entry++) {
      if (puzzle.cast().get(load.traveller(entry)).trips() != null) {
        tripsMade.merge(load.traveller(entry), 1, Integer::sum);
      }
    }
  }

  Score score() {
    return new Score(crossings, Decimals.canonical(time), Decimals.canonical(cost));
  }

  List<Long> counters() {
    return counters;
  }

  Party tripsMade() {
    Party.Builder made = new Party.Builder();
    tripsMade.forEach(made::add);
    return made.build();
  }
}
