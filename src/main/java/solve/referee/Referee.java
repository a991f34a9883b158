package solve.referee;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Boat;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Traveller;

/** Follows one plan from a puzzle's start. After a fault it has nothing more to say. */
public final class Referee {
  private final Puzzle puzzle;
  private final Company[] places;
  private final Company aboard;
  private int boat;
  private int steps;
  private BigDecimal time = BigDecimal.ZERO;

  public Referee(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.places = new Company[puzzle.river().size()];
    for (int place = 0; place < places.length; place++) {
      places[place] = new Company(puzzle, place);
      places[place].change(puzzle.start().at(place), 1);
    }
    this.aboard = new Company(puzzle, Company.BOAT);
    this.boat = puzzle.start().boat();
  }

  /** What is unsafe anywhere as things stand, the boat's own place included, or null. */
  public @Nullable String danger() {
    for (Company place : places) {
      if (!place.isSafe()) {
        return place.danger();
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

  /** Judges one more crossing, and makes it if it is legal. */
  public @Nullable Fault cross(Attempt.Step step) {
    steps++;
    Crossing crossing = step.crossing();
    Party load = crossing.load();
    Fault fault = routeFault(crossing);
    fault = fault != null ? fault : boardingFault(step);
    fault = fault != null ? fault : boatFault(load);
    if (fault != null) {
      return fault;
    }
    Company left = places[crossing.from()];
    Company reached = places[crossing.to()];
    left.change(load, -1);
    aboard.change(load, 1);
    String danger = aboard.isSafe() ? left.danger() : aboard.danger();
    aboard.change(load, -1);
    reached.change(load, 1);
    boat = crossing.to();
    danger = danger != null || puzzle.boat().mayStayAboard() ? danger : reached.danger();
    if (danger != null) {
      return fault(Fault.Kind.UNSAFE, danger);
    }
    time = puzzle.timing().timed() ? time.add(puzzle.timeOf(load)) : time;
    BigDecimal deadline = puzzle.timing().deadline();
    return deadline == null || time.compareTo(deadline) <= 0
        ? null
        : fault(
            Fault.Kind.TOO_LATE,
            "this crossing ends at "
                + Decimals.text(time)
                + ", after the deadline of "
                + Decimals.text(deadline));
  }

  private @Nullable Fault routeFault(Crossing crossing) {
    River river = puzzle.river();
    if (crossing.from() != boat) {
      return fault(
          Fault.Kind.WRONG_SIDE, "the boat is " + where(boat) + ", not " + where(crossing.from()));
    }
    return river.hasRoute(boat, crossing.to())
        ? null
        : fault(
            Fault.Kind.NO_ROUTE,
            "there is no route from " + river.name(boat) + " to " + river.name(crossing.to()));
  }

  private @Nullable Fault boardingFault(Attempt.Step step) {
    Party load = step.crossing().load();
    if (!step.strangers().isEmpty()) {
      return fault(Fault.Kind.NOT_THERE, "'" + step.strangers().get(0) + "' is not in the cast");
    }
    if (!step.swimmers().isEmpty()) {
      return fault(
          Fault.Kind.NOT_THERE,
          puzzle.cast().get(step.swimmers().members()[0]).name()
              + " moves against the boat, which leaves from "
              + puzzle.river().name(boat));
    }
    for (int entry = 0; entry < load.size(); entry++) {
      int index = load.traveller(entry);
      int there = places[boat].countOf(index);
      if (load.count(entry) > there) {
        Traveller traveller = puzzle.cast().get(index);
        String reason =
            traveller.name()
                + (there == 0
                    ? " is not " + where(boat) + ", where the boat is"
                    : " is written twice");
        if (traveller.isCrowd()) {
          reason =
              "the boat takes "
                  + new PartyNames(puzzle.cast()).some(index, load.count(entry))
                  + ", but there "
                  + (there == 1 ? "is " : "are ")
                  + (there == 0 ? "none" : "only " + there)
                  + " "
                  + where(boat);
        }
        return fault(Fault.Kind.NOT_THERE, reason);
      }
    }
    return load.size() > 0
        ? null
        : fault(Fault.Kind.EMPTY_BOAT, "nobody is aboard, and the boat never moves empty");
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
    return new Position(List.copyOf(parties), boat);
  }

  /** The time that the legal crossings so far have taken. */
  public BigDecimal time() {
    return Decimals.canonical(time);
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
