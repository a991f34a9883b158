package solve.referee;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Boat;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Score;
import solve.puzzle.Undefined;

/** Follows one plan from a puzzle's start. After a fault it has nothing more to say. */
public final class Referee {
  private final Puzzle puzzle;
  private final Company[] places;
  private final Company aboard;
  private final Ledger ledger;
  private int boat;
  private int steps;

  /** An expression without a value, which is an error unless a fault is found as well. */
  private @Nullable Undefined undefined;

  public Referee(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.places = new Company[puzzle.river().size()];
    for (int place = 0; place < places.length; place++) {
      places[place] = new Company(puzzle, place);
      places[place].change(puzzle.start().at(place), 1);
    }
    this.ledger = new Ledger(puzzle, places);
    this.aboard = new Company(puzzle, Company.BOAT, ledger::read);
    this.boat = puzzle.start().boat();
  }

  /** Follows a plan of the engine's own, in which a fault is a bug. */
  public Trace follow(Plan plan) {
    Trace trace = new Trace(puzzle, plan);
    for (Crossing crossing : plan.crossings()) {
      Fault fault = cross(new Attempt.Step(crossing));
      if (fault != null) {
        throw new IllegalStateException(
            "the referee refused crossing " + fault.step() + ": " + fault.reason());
      }
      trace.record(ledger);
    }
    return trace;
  }

  /** What is unsafe anywhere as things stand, the boat's own place included, or null. */
  public @Nullable String danger() {
    undefined = null;
    String danger = dangerIn(places);
    if (danger == null && undefined != null) {
      throw undefined;
    }
    return danger;
  }

  private @Nullable String dangerIn(Company... companies) {
    for (Company company : companies) {
      try {
        String danger = company.danger();
        if (danger != null) {
          return danger;
        }
      } catch (Undefined e) {
        undefined = e;
      }
    }
    return null;
  }

  /** Judges the start and then every step, up to the first fault. */
  public @Nullable Fault judge(List<Attempt.Step> attempt) {
    String danger = danger();
    Fault fault = danger == null ? null : fault(Fault.Kind.UNSAFE, danger);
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
    steps++;
    Fault fault = routeFault(step.crossing());
    if (fault == null) {
      fault = boardingFault(step);
    }
    if (fault == null) {
      fault = boatFault(step.crossing().load());
    }
    return fault != null ? fault : sail(step.crossing());
  }

  private @Nullable Fault sail(Crossing crossing) {
    Company left = places[crossing.from()];
    Company reached = places[crossing.to()];
    undefined = null;
    left.change(crossing.load(), -1);
    aboard.change(crossing.load(), 1);
    ledger.open(crossing);
    String danger = dangerIn(aboard, left);
    aboard.change(crossing.load(), -1);
    reached.change(crossing.load(), 1);
    if (!puzzle.hasBoatsEverywhere()) {
      boat = crossing.to();
    }
    if (danger == null && !puzzle.boat().mayStayAboard()) {
      danger = dangerIn(reached);
    }
    if (danger != null) {
      return fault(Fault.Kind.UNSAFE, danger);
    }
    String usedUp = ledger.usedUp();
    if (usedUp != null) {
      return fault(Fault.Kind.USED_UP, usedUp);
    }
    String lateness = ledger.lateness();
    if (lateness != null) {
      return fault(Fault.Kind.TOO_LATE, lateness);
    }
    if (undefined != null) {
      throw undefined;
    }
    ledger.close();
    return null;
  }

  private @Nullable Fault routeFault(Crossing crossing) {
    River river = puzzle.river();
    if (crossing.from() != boat && !puzzle.hasBoatsEverywhere()) {
      return fault(
          Fault.Kind.WRONG_SIDE, "the boat is " + where(boat) + ", not " + where(crossing.from()));
    }
    if (!river.hasRoute(crossing.from(), crossing.to())) {
      return fault(
          Fault.Kind.NO_ROUTE,
          "there is no route from "
              + river.label(crossing.from())
              + " to "
              + river.label(crossing.to()));
    }
    return null;
  }

  private @Nullable Fault boardingFault(Attempt.Step step) {
    Party load = step.crossing().load();
    int from = step.crossing().from();
    if (!step.strangers().isEmpty()) {
      return fault(Fault.Kind.NOT_THERE, "'" + step.strangers().get(0) + "' is not in the cast");
    }
    if (!step.swimmers().isEmpty()) {
      String swimmer = name(step.swimmers().members()[0]);
      return fault(
          Fault.Kind.NOT_THERE,
          swimmer + " moves against the boat, which leaves from " + puzzle.river().label(from));
    }
    for (int entry = 0; entry < load.size(); entry++) {
      if (load.count(entry) > places[from].countOf(load.traveller(entry))) {
        return fault(Fault.Kind.NOT_THERE, absence(load.traveller(entry), load.count(entry), from));
      }
    }
    if (load.size() == 0 && puzzle.boat().crew() > 0) {
      return fault(Fault.Kind.EMPTY_BOAT, "nobody is aboard, and the boat never moves empty");
    }
    return null;
  }

  /** Why so many of a traveller cannot board at a place. */
  private String absence(int traveller, int wanted, int from) {
    int there = places[from].countOf(traveller);
    if (puzzle.cast().get(traveller).isCrowd()) {
      return "the boat takes "
          + new PartyNames(puzzle.cast()).some(traveller, wanted)
          + ", but there "
          + (there == 1 ? "is " : "are ")
          + (there == 0 ? "none" : "only " + there)
          + " "
          + where(from);
    }
    if (there > 0) {
      return name(traveller) + " is written twice";
    }
    return name(traveller) + " is not " + where(from) + ", where the boat is";
  }

  private @Nullable Fault boatFault(Party load) {
    Boat limits = puzzle.boat();
    long rowers = 0;
    for (int entry = 0; entry < load.size(); entry++) {
      rowers += puzzle.rowers().contains(load.traveller(entry)) ? load.count(entry) : 0;
    }
    if (rowers < limits.crew()) {
      return fault(
          Fault.Kind.NO_ROWER,
          limits.crew() == 1
              ? "nobody aboard (" + names(load) + ") can row"
              : "the boat needs "
                  + limits.crew()
                  + " rowers, but has "
                  + rowers
                  + " aboard ("
                  + names(load)
                  + ")");
    }
    if (limits.seats() != null && load.heads() > limits.seats().longValue()) {
      return fault(
          Fault.Kind.OVERLOADED,
          "the boat seats "
              + limits.seats()
              + ", but has "
              + load.heads()
              + " aboard ("
              + names(load)
              + ")");
    }
    if (limits.capacity() != null && puzzle.weightOf(load).compareTo(limits.capacity()) > 0) {
      return fault(
          Fault.Kind.OVERLOADED,
          "the load ("
              + names(load)
              + ") weighs "
              + Decimals.text(puzzle.weightOf(load))
              + ", but the boat bears "
              + Decimals.text(limits.capacity()));
    }
    return null;
  }

  /** Whether things stand as a solution must end: safe everywhere, with the goal met. */
  public boolean isFinished() {
    return puzzle.goal().isMetBy(position()) && danger() == null;
  }

  public Position position() {
    List<Party> parties = new ArrayList<>();
    for (Company place : places) {
      parties.add(place.party());
    }
    return new Position(List.copyOf(parties), boat, ledger.counters(), ledger.tripsMade());
  }

  /** What the legal crossings so far add up to. */
  public Score score() {
    return ledger.score();
  }

  private String name(int traveller) {
    return puzzle.cast().get(traveller).label();
  }

  private Fault fault(Fault.Kind kind, String reason) {
    return new Fault(steps, kind, reason);
  }

  private String names(Party party) {
    return new PartyNames(puzzle.cast()).of(party);
  }

  private String where(int place) {
    return Company.where(puzzle.river(), place);
  }
}
