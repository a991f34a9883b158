package solve.read.plan.step;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.read.plan.entry.Parties;
import solve.read.plan.entry.Row;
import solve.read.plan.token.Span;
import solve.read.plan.token.Token;
import solve.read.plan.token.Tuple;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/**
 * Holds the states that a text shows to the crossings that it tells. If they differ, either could
 * be the plan, so there is no verdict.
 */
final class Witness {
  /** Tables show the banks at any of these times, relative to the latest crossing. */
  private enum Moment {
    AFTER,
    DURING,
    BEFORE
  }

  private final Vocabulary vocabulary;
  private final Steps steps;
  private final Compass compass;
  private final int places;

  Witness(Vocabulary vocabulary, Steps steps, Compass compass) {
    this.vocabulary = vocabulary;
    this.steps = steps;
    this.compass = compass;
    this.places = vocabulary.puzzle().river().size();
  }

  void check(Row row, Span where) {
    for (Moment moment : Moment.values()) {
      boolean possible = moment != Moment.BEFORE || !row.crossing().isEmpty();
      if (possible
          && banksAgree(row.banks(), moment)
          && (row.tuple() == null || agrees(row.tuple(), moment))) {
        return;
      }
    }
    throw new Unclear(
        where,
        "shows a state that the crossings do not lead to",
        "mend the one that is wrong, or give only the crossings or only the states");
  }

  private boolean banksAgree(List<Row.Bank> banks, Moment moment) {
    List<Party> inOrder = new ArrayList<>();
    for (Row.Bank bank : banks) {
      if (bank.label() == null) {
        inOrder.add(bank.party());
      } else if (!agrees(bank.label(), bank.party(), moment)) {
        return false;
      }
    }
    if (inOrder.isEmpty()) {
      return true;
    }
    // An empty bank may be left out, and may come with spare bars.
    inOrder.removeIf(party -> party.size() == 0);
    int next = 0;

    for (int place = 0; place < places; place++) {
      if (next < inOrder.size() && agrees(place, inOrder.get(next), moment)) {
        next++;
      } else if (!agrees(place, Parties.NOBODY, moment)) {
        return inOrder.isEmpty();
      }
    }
    return next == inOrder.size();
  }

  private boolean agrees(Token label, Party party, Moment moment) {
    int place = compass.usualPlace(label);
    if (compass.place(label) == Compass.UNSETTLED && !agrees(place, party, moment)) {
      place = compass.opposite(place);
    }
    boolean agrees = agrees(place, party, moment);
    if (agrees) {
      compass.settle(label, place);
    }
    return agrees;
  }

  /** Whether just these are at a place. The only rower may be left out. */
  private boolean agrees(int place, Party party, Moment moment) {
    for (int entry = 0; entry < party.size(); entry++) {
      if (count(place, party.traveller(entry), moment) != party.count(entry)) {
        return false;
      }
    }
    long heads = steps.heads(place) + undone(place, moment) * steps.lastHeads();
    int rower = vocabulary.onlyRower();
    long leftOut = rower >= 0 && party.countOf(rower) == 0 ? count(place, rower, moment) : 0;
    return party.heads() + leftOut == heads;
  }

  /** Whether a tuple has the counts of either end, or of the load, in whatever order. */
  private boolean agrees(Tuple tuple, Moment moment) {
    return tuple.isOfSides()
        || holds(tuple, traveller -> count(0, traveller, moment))
        || holds(tuple, traveller -> count(places - 1, traveller, moment))
        || (moment == Moment.BEFORE && holds(tuple, traveller -> load().countOf(traveller)));
  }

  private boolean holds(Tuple tuple, IntToLongFunction counts) {
    Map<Long, Integer> unused = new HashMap<>();
    for (int column = 0; column < tuple.width(); column++) {
      unused.merge((long) tuple.count(column), 1, Integer::sum);
    }
    for (int traveller = 0; traveller < vocabulary.size(); traveller++) {
      if (unused.merge(counts.applyAsLong(traveller), -1, Integer::sum) < 0) {
        return false;
      }
    }
    return true;
  }

  private long count(int place, int traveller, Moment moment) {
    return steps.count(place, traveller) + (long) undone(place, moment) * load().countOf(traveller);
  }

  private Party load() {
    Crossing last = steps.last();
    return last == null ? Parties.NOBODY : last.load();
  }

  /** How many times the latest load must be added to a place to get back to a moment. */
  private int undone(int place, Moment moment) {
    Crossing last = steps.last();
    if (last == null || moment == Moment.AFTER) {
      return 0;
    }
    return (moment == Moment.BEFORE && place == last.from() ? 1 : 0) - (place == last.to() ? 1 : 0);
  }
}
