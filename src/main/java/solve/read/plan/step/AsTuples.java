package solve.read.plan.step;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Tuple;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/** Reads lines as tuples of counts, bits or sides. */
final class AsTuples implements Shape {
  /** What every second tuple is, in a text where it is no state. */
  private enum Between {
    NOTHING,
    /** {@code (3,3) (0,0)}, then {@code (3,1) (0,2)}. */
    FAR_BANK,
    /** {@code (3,3) -(0,2)-> (3,1)}. */
    LOAD
  }

  private final Vocabulary vocabulary;
  private final Steps steps;
  private final States states;
  private final Columns columns;
  private final Between between;

  private int seen;

  // The last two tuples.
  private @Nullable Tuple last;
  private @Nullable Tuple beforeLast;

  AsTuples(List<Tuple> head, @Nullable Legend legend, Vocabulary vocabulary, Steps steps) {
    this.vocabulary = vocabulary;
    this.steps = steps;
    this.states = new States(steps);
    steps.requireTwoPlaces(head.get(0).span());
    between = between(head);
    List<Tuple> own = new ArrayList<>();
    for (int index = 0; index < head.size(); index += between == Between.NOTHING ? 1 : 2) {
      boolean repeats =
          !own.isEmpty() && head.get(index).span().is(own.get(own.size() - 1).span().text());
      if (!repeats) {
        own.add(head.get(index));
      }
    }
    columns = Columns.of(own, legend, steps.start(), vocabulary);
  }

  private Between between(List<Tuple> head) {
    boolean banks =
        head.size() >= 4
            && head.size() % 2 == 0
            && !OneBank.fitsInBoat(vocabulary.puzzle().everyone(), vocabulary);
    boolean loads =
        head.size() >= 5 || (head.size() == 3 && head.get(1).width() < head.get(0).width());
    // Three rows tell the habit, and the later ones are held to it.
    for (int index = 1; index < Math.min(head.size(), 6); index += 2) {
      banks &= addUp(head.get(index - 1), head.get(index));
      loads &=
          index + 1 == head.size()
              || leads(head.get(index - 1), head.get(index), head.get(index + 1));
    }
    if (banks) {
      return Between.FAR_BANK;
    }
    return loads ? Between.LOAD : Between.NOTHING;
  }

  private boolean addUp(Tuple near, Tuple far) {
    for (int column = 0; column < vocabulary.size(); column++) {
      if (near.count(column) + far.count(column) != vocabulary.member(column).count()) {
        return false;
      }
    }
    return true;
  }

  private boolean leads(Tuple before, Tuple load, Tuple after) {
    boolean anyone = false;
    for (int column = 0; column < vocabulary.size(); column++) {
      if (Math.abs(before.count(column) - after.count(column)) != load.count(column)) {
        return false;
      }
      anyone |= load.count(column) > 0;
    }
    return anyone;
  }

  @Override
  public void add(Line line, boolean inItem) {
    Tuple tuple = line.row().tuple();
    if (tuple == null || line.tellsCrossing() || !line.row().banks().isEmpty()) {
      if (line.counts()) {
        throw Tuple.malformed(line.entry().span(), vocabulary);
      }
      return;
    }
    boolean isState = between == Between.NOTHING || seen++ % 2 == 0;
    requireHabit(tuple, isState);
    beforeLast = last;
    last = tuple;
    if (!isState) {
      return;
    }
    if (!columns.fits(tuple)) {
      throw Tuple.malformed(tuple.span(), vocabulary);
    }
    states.add(0, columns.near(tuple), line.row().mark(), line.startsLine(), tuple.span());
    if (steps.followsBoat()
        && line.row().mark() != Kind.GOAL
        && !columns.showsBoat(tuple, steps.boat() == steps.start().boat())) {
      throw new Unclear(
          tuple.span(),
          "has the boat on the other bank than its counts lead to",
          "mend the one that is wrong");
    }
  }

  private void requireHabit(Tuple tuple, boolean isState) {
    boolean kept =
        switch (between) {
          case FAR_BANK -> isState || (last != null && addUp(last, tuple));
          case LOAD ->
              !isState || last == null || (beforeLast != null && leads(beforeLast, last, tuple));
          // Widths that go back and forth are states and loads that do not agree.
          case NOTHING ->
              last == null
                  || beforeLast == null
                  || tuple.width() != beforeLast.width()
                  || tuple.width() == last.width();
        };
    if (!kept) {
      throw new Unclear(
          tuple.span(),
          "does not agree with the counts before it",
          "mend the one that is wrong, or give only the states");
    }
  }

  @Override
  public Attempt.Notation finish() {
    if (between == Between.LOAD && seen % 2 == 0 && last != null) {
      throw new Unclear(last.span(), "is a load that leads to no state", "end with a state");
    }
    return new Attempt.Notation("states", "states, counting " + columns.description(), false);
  }
}
