package solve.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Fault;
import solve.referee.Referee;
import solve.space.RiverSpace;
import solve.space.SymmetryClass;

/**
 * A state, and what comes of each load that fits the boat there, up to swapping.
 *
 * @param hasOverloads whether there are also loads that do not fit
 * @param hasSwaps whether any travellers can swap, so that one load may stand for others
 */
public record Junction(
    Position state, List<Option> options, boolean hasOverloads, boolean hasSwaps) {
  /** Once there are so many loads, the larger ones are left out. */
  public static final int MAX_LOADS = 300;

  /**
   * A crossing that could be tried, and what comes of it.
   *
   * @param fault the referee's reason, if it is refused
   * @param total the best solution that takes it, if that is longer
   */
  public record Option(Crossing crossing, Fate fate, @Nullable Fault fault, @Nullable Score total) {
    Option(Crossing crossing, Fate fate) {
      this(crossing, fate, null, null);
    }
  }

  /** What comes of a crossing. It has the first fate that applies. */
  public enum Fate {
    REFUSED,
    /** It leads to the very state before the last crossing. */
    UNDOES,
    /** It leads to a state that is no further from the start than this one. */
    GOES_BACK,
    /** No solution goes on from where it leads, except by coming back to this state. */
    DEAD_END,
    LONGER,
    /** A shortest solution takes it. */
    AS_SHORT,
    /** There is no solution, and no state has fewer travellers short of the goal than this one. */
    NO_NEARER
  }

  /**
   * Tries the loads that could follow a legal plan.
   *
   * @param named loads that are shown as they are, in place of others of the same shape
   * @param judge says what comes of a legal crossing, which the referee has just made
   */
  static Junction after(
      List<Crossing> plan,
      RiverSpace space,
      List<Party> named,
      BiFunction<Crossing, Referee, Option> judge,
      Budget budget) {
    Puzzle puzzle = space.puzzle();
    Referee here = Extras.replay(puzzle, plan, budget);
    Position state = here.position();
    List<Crossing> last = plan.subList(Math.max(0, plan.size() - 1), plan.size());
    Position before =
        Extras.replay(puzzle, plan.subList(0, plan.size() - last.size()), budget).position();
    List<Party> shown = Stream.concat(last.stream().map(Crossing::load), named.stream()).toList();

    List<Option> options = new ArrayList<>();
    for (Crossing crossing : new DistinctLoads(space, here).crossings(shown, budget)) {
      Referee referee = Extras.replay(puzzle, plan, budget);
      Fault fault = referee.cross(new Attempt.Step(crossing));
      if (fault != null) {
        options.add(new Option(crossing, Fate.REFUSED, fault, null));
      } else if (!plan.isEmpty() && referee.position().equals(before)) {
        options.add(new Option(crossing, Fate.UNDOES));
      } else {
        options.add(judge.apply(crossing, referee));
      }
    }
    List<Party> byABoat =
        puzzle.hasBoatsEverywhere() ? state.places() : List.of(state.at(state.boat()));
    boolean hasOverloads = byABoat.stream().anyMatch(all -> here.overload(all) != null);
    boolean hasSwaps = space.classes().stream().anyMatch(SymmetryClass::isFolded);
    return new Junction(state, options, hasOverloads, hasSwaps);
  }

  Junction without(Crossing taken) {
    List<Option> others = options.stream().filter(one -> !one.crossing().equals(taken)).toList();
    return new Junction(state, others, hasOverloads, hasSwaps);
  }
}
