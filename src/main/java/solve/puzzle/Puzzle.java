package solve.puzzle;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A whole puzzle, with its params and flags applied. */
public record Puzzle(
    Story story,
    List<Traveller> cast,
    Who rowers,
    Boat boat,
    List<Rule> rules,
    River river,
    Position start,
    Goal goal,
    Timing timing) {

  public Puzzle withBoat(Boat newBoat) {
    return new Puzzle(story, cast, rowers, newBoat, rules, river, start, goal, timing);
  }

  public Puzzle withRowers(Who newRowers) {
    return new Puzzle(story, cast, newRowers, boat, rules, river, start, goal, timing);
  }

  public Puzzle withStart(Position newStart) {
    return new Puzzle(story, cast, rowers, boat, rules, river, newStart, goal, timing);
  }

  public Puzzle withDeadline(@Nullable BigDecimal deadline) {
    Timing newTiming = new Timing(timing.timed(), timing.leastTime(), deadline);
    return new Puzzle(story, cast, rowers, boat, rules, river, start, goal, newTiming);
  }

  /** All of the travellers and crowds in a set. */
  public Party party(Who who) {
    Party.Builder party = new Party.Builder();
    for (int traveller : who.members()) {
      party.add(traveller, cast.get(traveller).count());
    }
    return party.build();
  }

  public Party everyone() {
    return party(Who.range(0, cast.size()));
  }

  public BigDecimal weightOf(Party party) {
    BigDecimal weight = BigDecimal.ZERO;
    for (int entry = 0; entry < party.size(); entry++) {
      BigDecimal each = cast.get(party.traveller(entry)).weight();
      weight = weight.add(each.multiply(BigDecimal.valueOf(party.count(entry))));
    }
    return weight;
  }

  /** How long a crossing takes with this load: as long as the slowest aboard. */
  public BigDecimal timeOf(Party load) {
    BigDecimal time = BigDecimal.ZERO;
    for (int entry = 0; entry < load.size(); entry++) {
      time = time.max(cast.get(load.traveller(entry)).pace());
    }
    return time;
  }

  /** Whether every weight is 1, so that capacity and seats are the same thing. */
  public boolean weighsByHeads() {
    for (Traveller traveller : cast) {
      if (traveller.weight().compareTo(BigDecimal.ONE) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Whether the boat's capacity or some rule depends on this measure. */
  public boolean reads(Measure measure) {
    Set<Measure> read = new HashSet<>();
    for (Rule rule : rules) {
      if (rule.danger() instanceof Danger.Forbidden forbidden) {
        forbidden.expression().forEachTotal(total -> read.add(total.measure()));
      }
    }
    return read.contains(measure) || (measure == Measure.WEIGHT && boat.capacity() != null);
  }
}
