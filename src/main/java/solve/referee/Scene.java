package solve.referee;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.english.RuleSentences;
import solve.puzzle.Crossing;
import solve.puzzle.Expression;
import solve.puzzle.Expression.CounterSum;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/** What expressions read: who is at each place and aboard, the crossing, and the counters. */
final class Scene {
  /** Stands for {@code self} in an expression that is not for one traveller's counter. */
  static final int NO_SELF = -1;

  final Occupants[] places;
  final Occupants aboard;

  /** The crossing that is under way, or else the latest one. */
  Crossing crossing = new Crossing(0, 0, Party.NOBODY);

  List<Long> counters;

  private final Puzzle puzzle;
  private @Nullable RuleSentences sentences;

  /** The start of a puzzle, with the words for its rules if those have been made. */
  Scene(Puzzle puzzle, @Nullable RuleSentences sentences) {
    this.puzzle = puzzle;
    this.sentences = sentences;
    this.counters = puzzle.start().counters();
    this.places = new Occupants[puzzle.river().size()];
    for (int place = 0; place < places.length; place++) {
      places[place] = new Occupants(puzzle, place, this);
      places[place].change(puzzle.start().at(place), 1);
    }
    this.aboard = new Occupants(puzzle, Fault.BOAT, this);
  }

  /** The words for faults, which a legal plan never needs. */
  RuleSentences sentences() {
    if (sentences == null) {
      sentences = new RuleSentences(puzzle);
    }
    return sentences;
  }

  /** The value of an expression about the crossing, or about the end. */
  BigDecimal value(Expression expression, int self) {
    return expression.evaluate(
        reading ->
            reading instanceof Expression.WithSelf own
                ? read(own.reading(), own.whoFor(self), aboard)
                : read(reading, reading.who(), aboard));
  }

  /** A reading over some travellers, for the place or the boat that is being judged. */
  BigDecimal read(Expression.Reading reading, Who who, Occupants here) {
    if (reading instanceof Expression.CounterValue value) {
      return BigDecimal.valueOf(counters.get(value.variable().first()));
    }
    if (reading instanceof Expression.Route route) {
      int place = route.leaving() ? crossing.from() : crossing.to();
      return place == route.place() ? BigDecimal.ONE : BigDecimal.ZERO;
    }
    if (reading instanceof CounterSum sum) {
      long total = 0;
      int index = sum.variable().first();
      for (int member : sum.variable().members()) {
        boolean isThere =
            sum.place() == CounterSum.ANYWHERE || at(sum.place(), here).countOf(member) > 0;
        total += isThere && who.contains(member) ? counters.get(index) : 0;
        index++;
      }
      return BigDecimal.valueOf(total);
    }
    if (reading instanceof Expression.Ashore ashore) {
      long count = 0;
      for (int traveller : who.members()) {
        count += at(ashore.place(), here).countOf(traveller);
      }
      return BigDecimal.valueOf(count);
    }
    // What remains is a total over the load, or the time of its slowest member.
    BigDecimal result = BigDecimal.ZERO;
    for (Party.Entry entry : crossing.load()) {
      if (!who.contains(entry.traveller())) {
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

  private Occupants at(int place, Occupants here) {
    return switch (place) {
      case CounterSum.HERE -> here;
      case Expression.Ashore.BEHIND -> places[crossing.from()];
      case Expression.Ashore.AHEAD -> places[crossing.to()];
      default -> places[place];
    };
  }
}
