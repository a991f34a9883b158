package solve.read.plan.step;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Party;
import solve.read.plan.entry.Parties;
import solve.read.plan.entry.Row;
import solve.read.plan.token.Span;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/** Reads lines as who is at every place: {@code FS | KH}, or "Left: ..." and "Right: ...". */
final class AsBanks implements Shape {
  private static final String DASHES = "-—–=";

  private final Vocabulary vocabulary;
  private final Steps steps;
  private final States states;
  private final int places;

  /** The first line of the state that is being read, whose labelled banks may take a line each. */
  private @Nullable Line opening;

  private final List<Row.Bank> banks = new ArrayList<>();
  private final Compass compass;
  private boolean begun;

  /** Whether the start shows that the text writes the last place first. */
  private boolean mirrored;

  AsBanks(Vocabulary vocabulary, Steps steps) {
    this.vocabulary = vocabulary;
    this.steps = steps;
    this.states = new States(steps);
    this.compass = new Compass(steps, vocabulary);
    this.places = vocabulary.puzzle().river().size();
  }

  /** Whether a text's first lines show banks and tell no crossing. */
  static boolean fits(List<Line> head, Vocabulary vocabulary) {
    return head.stream().anyMatch(line -> !line.row().banks().isEmpty())
        && head.get(0).row().tuple() == null
        && head.stream().allMatch(line -> !line.tellsCrossing() || isOneFullBank(line, vocabulary));
  }

  /** With a dash for the river, "ABC --" has only one bank to show. */
  private static boolean isOneFullBank(Line line, Vocabulary vocabulary) {
    Party names = line.bareNames();
    Span text = line.entry().span();
    boolean hasRiver = text.upTo(1).isMadeOf(DASHES) || text.tail(1).isMadeOf(DASHES);
    return names != null && names.heads() == vocabulary.heads() && hasRiver;
  }

  @Override
  public void add(Line line, boolean inItem) {
    if (!line.counts()) {
      return;
    }
    Span where = line.entry().span();
    if (isOneFullBank(line, vocabulary)) {
      banks.add(new Row.Bank(null, line.clauses().get(0).subject()));
      banks.add(where.tail(1).isMadeOf(DASHES) ? 1 : 0, new Row.Bank(null, Parties.NOBODY));
    } else if (line.tellsCrossing() || line.row().tuple() != null) {
      throw notAState(where);
    }
    Line first = opening == null ? line : opening;
    banks.addAll(line.row().banks());
    if (banks.size() < places && banks.get(0).label() != null) {
      opening = first;
      return;
    }
    List<Party> state = state(where);
    banks.clear();
    opening = null;
    mirrored |= !begun && !state.equals(steps.start().places());
    begun = true;
    if (mirrored) {
      Collections.reverse(state);
    }
    if (places == 2) {
      states.add(0, state.get(0), first.row().mark(), first.startsLine(), where);
    } else {
      states.add(state, first.row().mark(), first.startsLine(), where);
    }
  }

  private List<Party> state(Span where) {
    // "A || B" has a river between its banks, and no third place.
    for (int index = banks.size() - 2; index > 0 && banks.size() > places; index--) {
      if (banks.get(index).party().size() == 0) {
        banks.remove(index);
      }
    }
    if (banks.size() != places) {
      throw notAState(where);
    }
    List<Party> state = new ArrayList<>(Collections.nCopies(places, Parties.NOBODY));
    for (int index = 0; index < places; index++) {
      Row.Bank bank = banks.get(index);
      state.set(bank.label() == null ? index : compass.usualPlace(bank.label()), bank.party());
    }
    Party.Builder all = new Party.Builder();
    state.forEach(all::add);
    Party everyone = all.build();
    if (everyone.heads() != vocabulary.heads() || vocabulary.exceedsCast(everyone)) {
      throw new Unclear(
          where,
          "does not add up to the cast",
          "put each traveller at exactly one place, the rower too");
    }
    return state;
  }

  private Unclear notAState(Span where) {
    return new Unclear(
        where,
        "is neither one load nor a state with " + places + " places",
        "write a state like 'A b | B a', or a crossing like 'A b ->'");
  }

  @Override
  public Attempt.Notation finish() {
    if (opening != null) {
      throw notAState(opening.entry().span());
    }
    return new Attempt.Notation("states", "states, naming who is at each place", false);
  }
}
