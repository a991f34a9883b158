package solve.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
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
    Scoring scoring,
    List<Counter> counters) {
  public Puzzle withCast(List<Traveller> newCast) {
    return new Puzzle(story, newCast, rowers, boat, rules, river, start, goal, scoring, counters);
  }

  public Puzzle withBoat(Boat newBoat) {
    return new Puzzle(story, cast, rowers, newBoat, rules, river, start, goal, scoring, counters);
  }

  public Puzzle withRowers(Who newRowers) {
    return new Puzzle(story, cast, newRowers, boat, rules, river, start, goal, scoring, counters);
  }

  public Puzzle withRules(List<Rule> newRules) {
    return new Puzzle(story, cast, rowers, boat, newRules, river, start, goal, scoring, counters);
  }

  public Puzzle withStart(Position newStart) {
    return new Puzzle(story, cast, rowers, boat, rules, river, newStart, goal, scoring, counters);
  }

  public Puzzle withObjective(Objective objective, @Nullable BigDecimal deadline) {
    return withScoring(new Scoring(objective, scoring.timed(), scoring.cost(), deadline));
  }

  public Puzzle withScoring(Scoring newScoring) {
    return new Puzzle(story, cast, rowers, boat, rules, river, start, goal, newScoring, counters);
  }

  public Puzzle withCounters(List<Counter> newCounters) {
    return new Puzzle(story, cast, rowers, boat, rules, river, start, goal, scoring, newCounters);
  }

  public Puzzle withDeadline(@Nullable BigDecimal deadline) {
    return withObjective(scoring.objective(), deadline);
  }

  public boolean limitsTrips() {
    for (Traveller traveller : cast) {
      if (traveller.trips() != null) {
        return true;
      }
    }
    return false;
  }

  public boolean hasBoatsEverywhere() {
    return start.boat() == Position.EVERYWHERE;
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
    for (Party.Entry entry : party) {
      BigDecimal each = cast.get(entry.traveller()).weight();
      weight = weight.add(each.multiply(BigDecimal.valueOf(entry.count())));
    }
    return weight;
  }

  /** How long a crossing takes with this load: as long as the slowest aboard. */
  public BigDecimal timeOf(Party load) {
    BigDecimal time = BigDecimal.ZERO;
    for (Party.Entry entry : load) {
      time = time.max(cast.get(entry.traveller()).pace());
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

  /** Whether the boat's capacity or some expression depends on this measure. */
  public boolean reads(Measure measure) {
    if (measure == Measure.WEIGHT && boat.capacity() != null) {
      return true;
    }
    List<Expression> written = new ArrayList<>();
    for (Rule rule : rules) {
      written.addAll(rule.danger().expressions());
    }
    for (Counter counter : counters) {
      written.add(counter.next());
    }
    Cost cost = scoring.cost();
    if (cost != null) {
      written.add(cost.expression());
    }
    for (Expression expression : written) {
      for (Expression.Reading reading : expression.readings()) {
        Expression read = reading instanceof Expression.WithSelf own ? own.reading() : reading;
        if (read instanceof Expression.Total total && total.measure() == measure) {
          return true;
        }
      }
    }
    return false;
  }
}
