package solve.referee;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.english.PlaceWords;
import solve.english.RuleSentences;
import solve.puzzle.Attempt;
import solve.puzzle.Boat;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Expression;
import solve.puzzle.Goal;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.puzzle.Undefined;
import solve.puzzle.Who;
import solve.referee.Fault.Kind;

/** Follows one plan from a puzzle's start. It cannot go on after it has found a fault. */
public final class Referee {
  private final Puzzle puzzle;
  private final Scene scene;
  private int boat;

  /** How many travellers are not where they must end. */
  private long misplaced;

  // What the legal crossings so far add up to.
  private int crossings;
  private BigDecimal time = BigDecimal.ZERO;
  private BigDecimal cost = BigDecimal.ZERO;
  private final Map<Integer, Integer> tripsMade = new HashMap<>();

  /** An expression that had no value, which is an error unless a fault is found as well. */
  private @Nullable Undefined undefined;

  public Referee(Puzzle puzzle) {
    this(puzzle, null);
  }

  private Referee(Puzzle puzzle, @Nullable RuleSentences sentences) {
    this.puzzle = puzzle;
    this.scene = new Scene(puzzle, sentences);
    this.boat = puzzle.start().boat();
    this.misplaced = puzzle.goal().misplaced(puzzle.start());
    puzzle.start().tripsMade().forEach(made -> tripsMade.put(made.traveller(), made.count()));
  }

  /** A new referee of the same puzzle at another start. The two share their words for faults. */
  public Referee from(Position start) {
    return new Referee(puzzle.withStart(start), scene.sentences());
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
    Fault fault = dangerAshore();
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
    scene.crossing = step.crossing();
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
    Fault danger = dangerAshore();
    return danger == null ? null : danger.reason();
  }

  private @Nullable Fault dangerAshore() {
    undefined = null;
    for (Occupants place : scene.places) {
      Fault danger = dangerIn(place, crossings, true);
      if (danger != null) {
        return danger;
      }
    }
    if (undefined != null) {
      throw undefined;
    }
    return null;
  }

  /** Whether the goal is met and every place is safe, as at the end of a solution. */
  public boolean isFinished() {
    return isEveryoneInPlace() && danger() == null && meetsUntil();
  }

  /** Whether the goal is met, even if a place is unsafe. */
  public boolean meetsGoal() {
    return isEveryoneInPlace() && meetsUntil();
  }

  private boolean isEveryoneInPlace() {
    int wanted = puzzle.goal().boat();
    return misplaced == 0 && (wanted == Goal.ANYWHERE || wanted == boat);
  }

  /** Whether {@code until} is true now, or the puzzle has none. */
  public boolean meetsUntil() {
    Goal.Until until = puzzle.goal().until();
    return until == null || scene.value(until.expression(), Scene.NO_SELF).signum() != 0;
  }

  public Position position() {
    List<Party> parties = Arrays.stream(scene.places).map(Occupants::party).toList();
    return new Position(parties, boat, scene.counters, tripsMade());
  }

  /** What the legal crossings so far add up to. */
  public Score score() {
    return new Score(crossings, Decimals.canonical(time), Decimals.canonical(cost));
  }

  List<Long> counters() {
    return scene.counters;
  }

  Party tripsMade() {
    Party.Builder made = new Party.Builder();
    tripsMade.forEach(made::add);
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
    if (!step.wrongWay().isEmpty()) {
      String reason = " cannot move against the boat, which leaves from " + placeName(from);
      return fault(Kind.NOT_THERE, name(step.wrongWay().members()[0]) + reason);
    }
    for (Party.Entry entry : load) {
      if (entry.count() > scene.places[from].countOf(entry.traveller())) {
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
    int there = scene.places[from].countOf(traveller);
    if (puzzle.cast().get(traveller).isCrowd()) {
      String taken = new PartyNames(puzzle.cast()).some(traveller, wanted.count());
      String few = (there == 1 ? "is " : "are ") + (there == 0 ? "none" : "only " + there);
      return "the boat takes " + taken + ", but there " + few + " " + at(from);
    }
    String subject = name(traveller) + scene.sentences().travellers().isOrAre(Who.of(traveller));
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
    String overload = overload(load);
    return overload == null ? null : fault(Kind.OVERLOADED, overload);
  }

  /** Says why a load is too much for the boat, or returns null if it fits. */
  public @Nullable String overload(Party load) {
    BigDecimal seats = puzzle.boat().seats();
    BigDecimal capacity = puzzle.boat().capacity();
    if (seats != null && load.heads() > seats.longValue()) {
      return tooMany(load, seats);
    }
    if (capacity == null || puzzle.weightOf(load).compareTo(capacity) <= 0) {
      return null;
    }
    if (puzzle.weighsByHeads()) {
      return tooMany(load, seats == null ? capacity : seats.min(capacity));
    }
    String weighs = "the load " + names(load) + " weighs " + Decimals.text(puzzle.weightOf(load));
    return weighs + ", but the boat bears " + Decimals.text(capacity);
  }

  private String tooMany(Party load, BigDecimal seats) {
    return "the boat seats %s, but has %s aboard %s"
        .formatted(seats.longValue(), load.heads(), names(load));
  }

  // While the boat is under way, and after it has landed

  private @Nullable Fault sail(Crossing crossing) {
    Party load = crossing.load();
    undefined = null;

    // Expressions about a crossing see its load in the boat and at neither place, and the old
    // counters.
    scene.places[crossing.from()].change(load, -1);
    scene.aboard.change(load, 1);
    List<Long> next = new ArrayList<>();
    Fault outOfRange = stepCounters(next);
    boolean hasCounters = outOfRange == null && undefined == null;
    BigDecimal price = price();
    Fault fault = dangerIn(scene.aboard, crossings + 1, true);

    scene.aboard.change(load, -1);
    scene.places[crossing.to()].change(load, 1);
    if (!puzzle.hasBoatsEverywhere()) {
      boat = crossing.to();
    }
    if (hasCounters) {
      scene.counters = List.copyOf(next);
    }
    BigDecimal arrival = puzzle.scoring().timed() ? time.add(puzzle.timeOf(load)) : time;
    fault = fault != null ? fault : dangerAfter(crossing, hasCounters);
    fault = fault != null ? fault : tripFault(load);
    fault = fault != null ? fault : outOfRange;
    fault = fault != null ? fault : deadlineFault(arrival);
    if (fault != null) {
      return fault;
    }
    if (undefined != null) {
      throw undefined;
    }
    crossings++;
    time = arrival;
    cost = cost.add(price);
    for (Party.Entry entry : load) {
      misplaced += puzzle.goal().allows(entry.traveller(), crossing.from()) ? entry.count() : 0;
      misplaced -= puzzle.goal().allows(entry.traveller(), crossing.to()) ? entry.count() : 0;
      if (puzzle.cast().get(entry.traveller()).trips() != null) {
        tripsMade.merge(entry.traveller(), 1, Integer::sum);
      }
    }
    return null;
  }

  /** Judges the place left, and then the others, which a counter may have made unsafe. */
  private @Nullable Fault dangerAfter(Crossing crossing, boolean withCounters) {
    Fault danger = dangerIn(scene.places[crossing.from()], crossings + 1, withCounters);
    for (int place = 0; danger == null && place < scene.places.length; place++) {
      boolean waits = place == crossing.to() && puzzle.boat().mayStayAboard();
      if (place != crossing.from() && !waits) {
        danger = dangerIn(scene.places[place], crossings + 1, withCounters);
      }
    }
    return danger;
  }

  private @Nullable Fault dangerIn(Occupants occupants, int step, boolean withCounters) {
    try {
      return occupants.danger(step, withCounters);
    } catch (Undefined e) {
      undefined = e;
      return null;
    }
  }

  private @Nullable Fault tripFault(Party load) {
    for (Party.Entry entry : load) {
      Long trips = puzzle.cast().get(entry.traveller()).trips();
      if (trips != null && tripsMade.getOrDefault(entry.traveller(), 0) >= trips) {
        String limit = " may make only " + Decimals.counted(trips, "trip");
        return usedUp(entry.traveller(), name(entry.traveller()) + limit + ", and none is left");
      }
    }
    return null;
  }

  private @Nullable Fault deadlineFault(BigDecimal arrival) {
    BigDecimal deadline = puzzle.scoring().deadline();
    if (deadline != null && arrival.compareTo(deadline) > 0) {
      String ends = "this crossing ends at " + Decimals.text(arrival);
      return fault(Kind.TOO_LATE, ends + ", after the deadline of " + Decimals.text(deadline));
    }
    return null;
  }

  /** Adds the counters' next values to a list, up to the first that is out of its range. */
  private @Nullable Fault stepCounters(List<Long> values) {
    for (Counter counter : puzzle.counters()) {
      boolean isOwn = counter.variable().each() != null;
      for (int self : isOwn ? counter.variable().members() : new int[] {Scene.NO_SELF}) {
        BigDecimal value = Decimals.canonical(valueOf(counter.next(), self));
        if (value.signum() < 0 || value.compareTo(BigDecimal.valueOf(counter.max())) > 0) {
          String which =
              "the counter '" + counter.name() + "'" + (isOwn ? " of " + name(self) : "");
          String range = ", but must stay from 0 to " + counter.max();
          String reason = which + " would be " + Decimals.text(value) + range;
          return isOwn ? usedUp(self, reason) : fault(Kind.USED_UP, reason);
        }
        if (value.scale() > 0) {
          undefined = counter.notWhole(value);
        }
        values.add(value.longValue());
      }
    }
    return null;
  }

  private BigDecimal price() {
    Cost formula = puzzle.scoring().cost();
    if (formula == null) {
      return BigDecimal.ZERO;
    }
    BigDecimal price = valueOf(formula.expression(), Scene.NO_SELF);
    if (price.signum() < 0) {
      undefined = formula.negative(price);
    }
    return price;
  }

  private BigDecimal valueOf(Expression expression, int self) {
    try {
      return scene.value(expression, self);
    } catch (Undefined e) {
      undefined = e;
      return BigDecimal.ZERO;
    }
  }

  // Words for the faults

  private Fault fault(Kind kind, String reason) {
    return new Fault(crossings + 1, kind, reason, reason, 0, Fault.BOAT, scene.crossing.load());
  }

  private Fault usedUp(int traveller, String reason) {
    boolean isAboard = scene.crossing.load().countOf(traveller) > 0;
    int place = isAboard ? Fault.BOAT : position().placeOf(traveller);
    return new Fault(
        crossings + 1, Kind.USED_UP, reason, reason, 0, place, puzzle.party(Who.of(traveller)));
  }

  private String name(int traveller) {
    return scene.sentences().travellers().all(Who.of(traveller));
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
