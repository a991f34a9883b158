package solve.read.plan.step;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Boat;
import solve.puzzle.Party;
import solve.read.plan.entry.Row;
import solve.read.plan.token.Token;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/** Reads lines of bare names as who is on one bank after each crossing, and not as loads. */
final class OneBank implements Shape {
  private final Vocabulary vocabulary;
  private final States states;
  private final int place;
  private @Nullable Party previous;

  private OneBank(Vocabulary vocabulary, Steps steps, int place) {
    this.vocabulary = vocabulary;
    this.states = new States(steps);
    this.place = place;
  }

  /**
   * Returns null unless the first line is a bank at the start, which no boat could take as a load,
   * and the next lines each differ by travellers going one way.
   */
  static @Nullable OneBank of(List<Line> head, Vocabulary vocabulary, Steps steps) {
    List<Party> parties = new ArrayList<>();
    for (Line line : head) {
      Party party = partyOf(line);
      if (party == null || !label(line).equalsIgnoreCase(label(head.get(0)))) {
        return null;
      }
      parties.add(party);
    }
    if (parties.size() < 2 || vocabulary.puzzle().river().size() > 2) {
      return null;
    }
    for (int index = 1; index < Math.min(3, parties.size()); index++) {
      if (!isOneWay(parties.get(index - 1), parties.get(index))) {
        return null;
      }
    }
    Party first = parties.get(0);
    Party last = parties.get(parties.size() - 1);
    // The bank that fills up begins empty, and shows itself by how it ends.
    boolean tooMany = !fitsInBoat(first.size() > 0 ? first : last, vocabulary);
    int place = steps.start().places().indexOf(first);
    if (place >= 0 && !tooMany && last.size() == 0 && first.size() > 0) {
      throw new Unclear(
          head.get(0).entry().span(),
          "could be a load or a state",
          "give loads with arrows, or both banks");
    }
    return place >= 0 && tooMany ? new OneBank(vocabulary, steps, place) : null;
  }

  private static @Nullable Party partyOf(Line line) {
    List<Row.Bank> banks = line.row().banks();
    return banks.size() == 1 && line.clauses().isEmpty() ? banks.get(0).party() : line.bareNames();
  }

  private static String label(Line line) {
    Token label = line.row().banks().isEmpty() ? null : line.row().banks().get(0).label();
    return label == null ? "" : label.span().text();
  }

  static boolean fitsInBoat(Party party, Vocabulary vocabulary) {
    Boat boat = vocabulary.puzzle().boat();
    return (boat.seats() == null || BigDecimal.valueOf(party.heads()).compareTo(boat.seats()) <= 0)
        && (boat.capacity() == null
            || vocabulary.puzzle().weightOf(party).compareTo(boat.capacity()) <= 0);
  }

  private static boolean isOneWay(Party before, Party after) {
    return (before.minus(after).size() > 0) != (after.minus(before).size() > 0);
  }

  @Override
  public void add(Line line, boolean inItem) {
    if (!line.counts()) {
      return;
    }
    Party party = partyOf(line);
    if (party == null || (previous != null && !isOneWay(previous, party))) {
      throw new Unclear(
          line.entry().span(),
          "is not one crossing from the state before it",
          "give who is on the bank after each crossing, or give the loads with arrows");
    }
    previous = party;
    states.add(place, party, line.row().mark(), line.startsLine(), line.entry().span());
  }

  @Override
  public Attempt.Notation finish() {
    return new Attempt.Notation(
        "states", "states, naming who is at " + vocabulary.puzzle().river().label(place), false);
  }
}
