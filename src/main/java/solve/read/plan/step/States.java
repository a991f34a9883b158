package solve.read.plan.step;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Who;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Span;
import solve.read.plan.token.Unclear;

/** Makes a crossing of the difference between each state and the next. */
final class States {
  private final Steps steps;

  /** Who is at each place, or with two places only at the one that the text shows. */
  private @Nullable List<Party> previous;

  private int shown;
  private Kind previousMark = Kind.END;
  private int statesOnLine;

  /** Whether each line is one transition, such as {@code (3,3) -> (3,1)}. */
  private boolean linesRepeat;

  States(Steps steps) {
    this.steps = steps;
  }

  /** Adds a state of two places, of which one is shown. */
  void add(int place, Party party, Kind mark, boolean startsLine, Span where) {
    shown = place;
    add(List.of(party), mark, startsLine, where);
  }

  /** Adds a state, which has a party for each place. */
  void add(List<Party> state, Kind mark, boolean startsLine, Span where) {
    boolean afterTransition = startsLine && statesOnLine > 1;
    statesOnLine = startsLine ? 1 : statesOnLine + 1;
    if (previous == null) {
      List<Party> start = steps.start().places();
      if (!state.equals(state.size() == 1 ? List.of(start.get(shown)) : start)) {
        throw new Unclear(
            where, "is the first state, but is not the puzzle's start", "begin with the start");
      }
    } else if (state.equals(previous)
        && (afterTransition || previousMark == Kind.START || mark == Kind.GOAL)) {
      linesRepeat |= afterTransition;
    } else if (mark == Kind.GOAL && steps.size() == 0 && previousMark == Kind.START) {
      // "Start: ... Goal: ..." above the plan.
      return;
    } else if (afterTransition && linesRepeat) {
      throw new Unclear(
          where,
          "is not the state that the line before ends in",
          "begin each line with that state");
    } else if (state.size() == 1) {
      crossBetweenTwo(previous.get(0), state.get(0), where);
    } else {
      crossAmongMany(previous, state, where);
    }
    previous = state;
    previousMark = mark;
  }

  /** If counts both rise and fall, the boat's side decides which is the load. */
  private void crossBetweenTwo(Party before, Party after, Span where) {
    Party left = before.minus(after);
    Party came = after.minus(before);
    int from = left.size() > 0 ? shown : 1 - shown;
    if ((left.size() > 0) == (came.size() > 0)) {
      from = steps.origin(where);
    }
    Party against = from == shown ? came : left;
    List<Who> swimmers = new ArrayList<>();
    for (int entry = 0; entry < against.size(); entry++) {
      swimmers.add(Who.of(against.traveller(entry)));
    }
    steps.add(
        new Crossing(from, 1 - from, from == shown ? left : came), List.of(), Who.union(swimmers));
  }

  private void crossAmongMany(List<Party> before, List<Party> after, Span where) {
    List<Integer> origins = new ArrayList<>();
    List<Integer> targets = new ArrayList<>();
    for (int place = 0; place < before.size(); place++) {
      if (before.get(place).minus(after.get(place)).size() > 0) {
        origins.add(place);
      }
      if (after.get(place).minus(before.get(place)).size() > 0) {
        targets.add(place);
      }
    }
    if (origins.size() != 1 || targets.size() != 1) {
      throw new Unclear(
          where,
          "is not one crossing from the state before it",
          "give the state after each crossing");
    }
    int from = origins.get(0);
    steps.add(new Crossing(from, targets.get(0), before.get(from).minus(after.get(from))));
  }
}
