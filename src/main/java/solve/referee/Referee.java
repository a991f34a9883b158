package solve.referee;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.english.PlaceWords;
import solve.english.TravellerWords;
import solve.puzzle.Attempt;
import solve.puzzle.Boat;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Expression;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.puzzle.Traveller;
import solve.puzzle.Undefined;
import solve.puzzle.Who;
import solve.referee.Fault.Kind;

/** Follows one plan from a puzzle's start. It cannot go on after it has found a fault. */
public final class Referee {
  private final Puzzle puzzle;
  private final Occupants[] places;
  private final Occupants aboard;
  private final CrossingReader reader = new CrossingReader();
  private int boat;

  // What the legal crossings so far add up to.
  private int crossings;
  private BigDecimal time = BigDecimal.ZERO;
  private BigDecimal cost = BigDecimal.ZERO;
  private List<Long> counters;
  private final Map<Integer, Integer> tripsMade = new HashMap<>();

  /** An expression that had no value, which is an error unless a fault is found as well. */
  private @Nullable Undefined undefined;

  public Referee(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.places = new Occupants[puzzle.river().size()];
    for (int place = 0; place < places.length; place++) {
      places[place] = new Occupants(puzzle, place);
      places[place].change(puzzle.start().at(place), 1);
    }
    this.aboard = new Occupants(puzzle, Occupants.BOAT, reader);
    this.boat = puzzle.start().boat();
    this.counters = puzzle.start().counters();
    for (Party.Entry made : puzzle.start().tripsMade()) {
      tripsMade.put(made.traveller(), made.count());
    }
  }

  /** Follows a plan that a search found, in which any fault is a bug. */
  public Trace follow(Plan plan) {
    Trace trace = new Trace(puzzle, plan);
    for (Crossing crossing : plan.crossings()) {
      Fault fault = cross(new Attempt.Step(crossing));
      if (fault != null) {
        throw new IllegalStateException(
            "the referee refused crossing " + fault.step() + ": " + fault.reason());
      }
      trace.record(this);
    }
    return trace;
  }

  /** Judges the start and then every step, up to the first fault. */
  public @Nullable Fault judge(List<Attempt.Step> attempt) {
    String danger = danger();
    Fault fault = danger == null ? null : new Fault(crossings, Kind.UNSAFE, danger);
    for (int i = 0; fault == null && i < attempt.size(); i++) {
      fault = cross(attempt.get(i));
    }
    return fault;
  }

  /**
   * Judges one more crossing, and makes it if it is legal.
   *
   * @throws Undefined if it is legal in every other way, but an expression has no value for it
   */
  public @Nullable Fault cross(Attempt.Step step) {
    Fault fault = routeFault(step.crossing());
    if (fault == null) {
      fault = boardingFault(step);
    }
    if (fault == null) {
      fault = boatFault(step.crossing().load());
    }
    return fault != null ? fault : sail(step.crossing());
  }

  /** Says which rule is broken at some place, even the one where the boat is, or returns null. */
  public @Nullable String danger() {
    undefined = null;
    String danger = dangerIn(places);
    if (danger == null && undefined != null) {
      throw undefined;
    }
    return danger;
  }

  /** Whether the goal is met and every place is safe, as at the end of a solution. */
  public boolean isFinished() {
    return puzzle.goal().isMetBy(position()) && danger() == null;
  }

  public Position position() {
    List<Party> parties = new ArrayList<>();
    for (Occupants place : places) {
      parties.add(place.party());
    }
    return new Position(List.copyOf(parties), boat, counters, tripsMade());
  }

  /** What the legal crossings so far add up to. */
  public Score score() {
    return new Score(crossings, Decimals.canonical(time), Decimals.canonical(cost));
  }

  List<Long> counters() {
    return counters;
  }

  Party tripsMade() {
    Party.Builder made = new Party.Builder();
    for (Map.Entry<Integer, Integer> trips : tripsMade.entrySet()) {
      made.add(trips.getKey(), trips.getValue());
    }
    return made.build();
  }

  // Before the boat leaves

  private @Nullable Fault routeFault(Crossing crossing) {
    if (crossing.from() != boat && !puzzle.hasBoatsEverywhere()) {
      return fault(Kind.WRONG_SIDE, "the boat is " + at(boat) + ", not " + at(crossing.from()));
    }
    if (!puzzle.river().hasRoute(crossing.from(), crossing.to())) {
      String route = placeName(crossing.from()) + " to " + placeName(crossing.to());
      return fault(Kind.NO_ROUTE, "there is no route from " + route);
    }
    return null;
  }

  private @Nullable Fault boardingFault(Attempt.Step step) {
    Party load = step.crossing().load();
    int from = step.crossing().from();
    if (!step.strangers().isEmpty()) {
      return fault(Kind.NOT_THERE, "'" + step.strangers().get(0) + "' is not in the cast");
    }
    if (!step.swimmers().isEmpty()) {
      String swimmer = name(step.swimmers().members()[0]);
      String reason = " cannot move against the boat, which leaves from " + placeName(from);
      return fault(Kind.NOT_THERE, swimmer + reason);
    }
    for (Party.Entry entry : load) {
      if (entry.count() > places[from].countOf(entry.traveller())) {
        return fault(Kind.NOT_THERE, absence(entry, from));
      }
    }
    if (load.size() == 0 && puzzle.boat().crew() > 0) {
      return fault(Kind.EMPTY_BOAT, "nobody is aboard, and the boat never moves empty");
    }
    return null;
  }

  /** Says why a traveller, or so many of a crowd, cannot board at a place. */
  private String absence(Party.Entry wanted, int from) {
    int traveller = wanted.traveller();
    int there = places[from].countOf(traveller);
    if (puzzle.cast().get(traveller).isCrowd()) {
      return "the boat takes %s, but there %s %s %s"
          .formatted(
              new PartyNames(puzzle.cast()).some(traveller, wanted.count()),
              there == 1 ? "is" : "are",
              there == 0 ? "none" : "only " + there,
              at(from));
    }
    String subject = name(traveller) + new TravellerWords(puzzle).isOrAre(Who.of(traveller));
    return subject + (there > 0 ? "written twice" : "not " + at(from) + ", where the boat is");
  }

  private @Nullable Fault boatFault(Party load) {
    Boat limits = puzzle.boat();
    long rowers = 0;
    for (Party.Entry entry : load) {
      rowers += puzzle.rowers().contains(entry.traveller()) ? entry.count() : 0;
    }
    if (rowers < limits.crew()) {
      String tooFew = "the boat needs " + limits.crew() + " rowers, but has " + rowers + " aboard ";
      return fault(
          Kind.NO_ROWER,
          limits.crew() == 1 ? "nobody aboard " + names(load) + " can row" : tooFew + names(load));
    }
    if (limits.seats() != null && load.heads() > limits.seats().longValue()) {
      String has = ", but has " + load.heads() + " aboard " + names(load);
      return fault(Kind.OVERLOADED, "the boat seats " + limits.seats() + has);
    }
    if (limits.capacity() != null && puzzle.weightOf(load).compareTo(limits.capacity()) > 0) {
      String weighs = "the load " + names(load) + " weighs " + Decimals.text(puzzle.weightOf(load));
      return fault(
          Kind.OVERLOADED, weighs + ", but the boat bears " + Decimals.text(limits.capacity()));
    }
    return null;
  }

  // While the boat is under way, and after it has landed

  private @Nullable Fault sail(Crossing crossing) {
    Party load = crossing.load();
    Occupants left = places[crossing.from()];
    Occupants reached = places[crossing.to()];
    undefined = null;
    reader.crossing = crossing;

    // Expressions about a crossing see its load in the boat, and at neither place.
    left.change(load, -1);
    aboard.change(load, 1);
    List<BigDecimal> nextCounters = nextCounters();
    BigDecimal price = price();
    String danger = dangerIn(aboard, left);
    aboard.change(load, -1);
    reached.change(load, 1);
    if (!puzzle.hasBoatsEverywhere()) {
      boat = crossing.to();
    }
    if (danger == null && !puzzle.boat().mayStayAboard()) {
      danger = dangerIn(reached);
    }
    if (danger != null) {
      return fault(Kind.UNSAFE, danger);
    }

    BigDecimal arrival = puzzle.scoring().timed() ? time.add(puzzle.timeOf(load)) : time;
    Fault fault = limitFault(load, nextCounters, arrival);
    if (fault != null) {
      return fault;
    }
    if (undefined != null) {
      throw undefined;
    }
    crossings++;
    time = arrival;
    cost = cost.add(price);
    if (!counters.isEmpty()) {
      counters = nextCounters.stream().map(BigDecimal::longValue).toList();
    }
    for (Party.Entry entry : load) {
      if (puzzle.cast().get(entry.traveller()).trips() != null) {
        tripsMade.merge(entry.traveller(), 1, Integer::sum);
      }
    }
    return null;
  }

  private @Nullable String dangerIn(Occupants... checked) {
    for (Occupants occupants : checked) {
      try {
        String danger = occupants.danger();
        if (danger != null) {
          return danger;
        }
      } catch (Undefined e) {
        undefined = e;
      }
    }
    return null;
  }

  /** Checks the limits on trips, the ranges of the counters, and the deadline. */
  private @Nullable Fault limitFault(Party load, List<BigDecimal> values, BigDecimal arrival) {
    for (Party.Entry entry : load) {
      Long trips = puzzle.cast().get(entry.traveller()).trips();
      if (trips != null && tripsMade.getOrDefault(entry.traveller(), 0) >= trips) {
        String limit = " may make only " + Decimals.counted(trips, "trip");
        return fault(Kind.USED_UP, name(entry.traveller()) + limit + ", and none is left");
      }
    }
    for (int i = 0; i < values.size(); i++) {
      Counter counter = puzzle.counters().get(i);
      BigDecimal value = values.get(i);
      if (value.signum() < 0 || value.compareTo(BigDecimal.valueOf(counter.max())) > 0) {
        return fault(
            Kind.USED_UP,
            "the counter '%s' would be %s, but must stay from 0 to %s"
                .formatted(counter.name(), Decimals.text(value), counter.max()));
      }
    }
    BigDecimal deadline = puzzle.scoring().deadline();
    if (deadline != null && arrival.compareTo(deadline) > 0) {
      String ends = "this crossing ends at " + Decimals.text(arrival);
      return fault(Kind.TOO_LATE, ends + ", after the deadline of " + Decimals.text(deadline));
    }
    return null;
  }

  private List<BigDecimal> nextCounters() {
    List<BigDecimal> values = new ArrayList<>();
    for (Counter counter : puzzle.counters()) {
      BigDecimal value = Decimals.canonical(valueOf(counter.next()));
      if (value.scale() > 0) {
        undefined = counter.notWhole(value);
      }
      values.add(value);
    }
    return values;
  }

  private BigDecimal price() {
    Cost formula = puzzle.scoring().cost();
    if (formula == null) {
      return BigDecimal.ZERO;
    }
    BigDecimal price = valueOf(formula.expression());
    if (price.signum() < 0) {
      undefined = formula.negative(price);
    }
    return price;
  }

  private BigDecimal valueOf(Expression expression) {
    try {
      return expression.evaluate(reader);
    } catch (Undefined e) {
      undefined = e;
      return BigDecimal.ZERO;
    }
  }

  /** Gives an expression its facts about the crossing that is under way. */
  private final class CrossingReader implements Function<Expression.Reading, BigDecimal> {
    private Crossing crossing = new Crossing(0, 0, new Party.Builder().build());

    @Override
    public BigDecimal apply(Expression.Reading reading) {
      if (reading instanceof Expression.CounterValue value) {
        return BigDecimal.valueOf(counters.get(value.counter()));
      }
      if (reading instanceof Expression.Route route) {
        int place = route.leaving() ? crossing.from() : crossing.to();
        return place == route.place() ? BigDecimal.ONE : BigDecimal.ZERO;
      }
      if (reading instanceof Expression.Ashore ashore) {
        return countAshore(ashore);
      }
      // What remains is a total over the load, or the time of its slowest member.
      BigDecimal result = BigDecimal.ZERO;
      for (Party.Entry entry : crossing.load()) {
        if (!reading.who().contains(entry.traveller())) {
          continue;
        }
        Traveller traveller = puzzle.cast().get(entry.traveller());
        if (reading instanceof Expression.Total total) {
          BigDecimal each = total.measure().of(traveller);
          result = result.add(each.multiply(BigDecimal.valueOf(entry.count())));
        } else {
          result = result.max(traveller.pace());
        }
      }
      return result;
    }

    private BigDecimal countAshore(Expression.Ashore ashore) {
      int place =
          switch (ashore.place()) {
            case Expression.Ashore.BEHIND -> crossing.from();
            case Expression.Ashore.AHEAD -> crossing.to();
            default -> ashore.place();
          };
      long count = 0;
      for (int traveller : ashore.who().members()) {
        count += places[place].countOf(traveller);
      }
      return BigDecimal.valueOf(count);
    }
  }

  // Words for the faults

  private Fault fault(Kind kind, String reason) {
    return new Fault(crossings + 1, kind, reason);
  }

  private String name(int traveller) {
    return new TravellerWords(puzzle).all(Who.of(traveller));
  }

  /** A load in brackets, written as in a plan. */
  private String names(Party load) {
    return "(" + new PartyNames(puzzle.cast()).of(load) + ")";
  }

  private String at(int place) {
    return new PlaceWords(puzzle.river()).at(place);
  }

  private String placeName(int place) {
    return new PlaceWords(puzzle.river()).name(place);
  }
}
