package solve.search.heuristic;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.search.heuristic.model.Load;
import solve.search.heuristic.model.Model;
import solve.search.heuristic.model.State;

/**
 * Walks the tree of a state's loads, one seat at a time and the most promising first. The crew is
 * the easiest rowers, since they may have to come back. Then the boat is filled, from the hardest
 * to the easiest, with those whom the crossing brings nearer to their goal. Anyone else boards only
 * after the load has been tried without them. On each route, any suggested loads come before all
 * this.
 *
 * <p>Take the weights 1 to 4, of which 1 and 3 row, in a boat for 5. With + for an open seat, the
 * way out gives 1+, 14, 13, 12, 1, 3+, 32, 3. The way back gives 1+, 1, 12, 13, 14, 3+, 3, 32.
 */
final class LoadEnumerator {
  private static final int NONE = -1;

  private final Model model;
  private final State state;
  private final int kinds;
  private final int[] destinations;
  private int routesBegun;
  private final List<Load> suggestions;
  private int nextSuggestion;

  /**
   * The choices for a seat, as a bit for each. Each of the three runs has room for every kind:
   *
   * <pre>
   * crew, easiest first | brought nearer, hardest first | stop | others, easiest first
   * </pre>
   */
  private final BitSet choices = new BitSet();

  private final int stop;

  // For each seat, the load before it is taken, and the latest choice for it.
  private final Load[] before;
  private final int[] chosen;
  private int seat = NONE;

  private int steps;

  LoadEnumerator(Model model, State state, List<Load> suggestions) {
    this.suggestions = suggestions;
    this.model = model;
    this.state = state;
    this.kinds = model.kinds();
    this.stop = 2 * kinds;
    this.before = new Load[model.seats() + 1];
    this.chosen = new int[model.seats() + 1];
    this.destinations = destinations(model, state);
  }

  /** The places next to the boat, and first those where most remains to be done. */
  private static int[] destinations(Model model, State state) {
    long[] remaining = new long[model.places()];
    for (int place = 0; place < remaining.length; place++) {
      for (int kind = 0; kind < model.kinds(); kind++) {
        remaining[place] += (long) state.count(place, kind) * model.distanceToGoal(kind, place);
      }
    }
    return IntStream.range(0, model.places())
        .filter(place -> model.distance(state.boat(), place) == 1)
        .boxed()
        .sorted(Comparator.comparingLong(place -> -remaining[place]))
        .mapToInt(place -> place)
        .toArray();
  }

  /** The next load that fits the boat, or null after the last. A closed one has its crew. */
  @Nullable Load next() {
    steps = 0;
    while (seat != NONE || beginRoute()) {
      steps++;
      if (nextSuggestion < suggestions.size()) {
        Load suggestion = suggestions.get(nextSuggestion++);
        if (isPossible(suggestion)) {
          return suggestion;
        }
        continue;
      }
      int choice = nextChoice();
      if (choice == NONE) {
        seat--;
        continue;
      }
      chosen[seat] = choice;
      if (choice == stop) {
        return before[seat].closed();
      }
      if (mayBoard(kindOf(choice))) {
        Load load = before[seat].with(model, kindOf(choice));
        if (!load.isClosed()) {
          open(load);
          return load;
        }
        if (load.size() >= model.crew()) {
          return load;
        }
      }
    }
    return null;
  }

  /** Passes over all the loads that add to the latest one, which was open. */
  void skipExtensions() {
    seat--;
  }

  /** How many choices were looked at to find the latest load. */
  int steps() {
    return steps;
  }

  private boolean beginRoute() {
    if (routesBegun == destinations.length) {
      return false;
    }
    int from = state.boat();
    int to = destinations[routesBegun++];
    choices.clear();
    choices.set(stop);
    for (int kind = 0; kind < kinds; kind++) {
      if (state.count(from, kind) > 0) {
        boolean nearer = model.distanceToGoal(kind, to) < model.distanceToGoal(kind, from);
        choices.set(nearer ? kinds + kind : 3 * kinds - kind);
        choices.set(kinds - 1 - kind, model.kind(kind).rows());
      }
    }
    steps += kinds;
    nextSuggestion = 0;
    open(Load.empty(model, from, to));
    return true;
  }

  private void open(Load load) {
    seat++;
    before[seat] = load;
    chosen[seat] = NONE;
  }

  /** Choices never fall from one seat to the next, so each load comes once. */
  private int nextChoice() {
    int least = Math.max(chosen[seat] + 1, seat == 0 ? 0 : chosen[seat - 1]);
    if (seat < model.crew()) {
      int rower = choices.nextSetBit(least);
      return rower < kinds ? rower : NONE;
    }
    if (chosen[seat] == NONE && least > stop) {
      return stop;
    }
    return choices.nextSetBit(Math.max(least, kinds));
  }

  private int kindOf(int choice) {
    if (choice < kinds) {
      return kinds - 1 - choice;
    }
    return choice < stop ? choice - kinds : 3 * kinds - choice;
  }

  private boolean isPossible(Load load) {
    for (int aboard = 0; aboard < load.size(); aboard++) {
      if (load.countOf(load.kind(aboard)) > state.count(load.from(), load.kind(aboard))) {
        return false;
      }
    }
    return load.from() == before[0].from() && load.to() == before[0].to();
  }

  private boolean mayBoard(int kind) {
    Load load = before[seat];
    boolean belongsInCrew =
        seat >= model.crew() && model.kind(kind).rows() && kind > load.kind(model.crew() - 1);
    return !belongsInCrew
        && !load.isClosed()
        && load.weight() + model.kind(kind).weight() <= model.capacity()
        && load.countOf(kind) < state.count(load.from(), kind);
  }
}
