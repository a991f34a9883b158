package solve.search.heuristic;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Walks the tree of a state's loads, one seat at a time and the most promising first. The crew is
 * the easiest rowers, since they may have to come back. Then the boat is filled, from the hardest
 * to the easiest, with those whom the crossing brings nearer to their goal. Anyone else boards only
 * after the load has been tried without them.
 *
 * <p>Take the weights 1 to 4, of which 1 and 3 row, in a boat for 5. With + for an open seat, the
 * way out gives 1+, 14, 13, 12, 1, 3+, 32, 3. The way back gives 1+, 1, 12, 13, 14, 3+, 3, 32.
 */
final class LoadEnumerator implements LoadSource {
  private static final int NONE = -1;

  private final Model model;
  private final int kinds;

  /** The kinds, from the hardest to the easiest. */
  private final int[] order;

  private final Iterator<Load> routes;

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

  private LoadEnumerator(Model model, StateView state, int[] order) {
    this.order = order;
    this.model = model;
    this.kinds = model.kinds.length;
    this.routes = state.routes().iterator();
    this.stop = 2 * kinds;
    this.before = new Load[model.seats + 1];
    this.chosen = new int[model.seats + 1];
  }

  /**
   * Enumerators for one search.
   *
   * @param random if not null, this moves each kind some way from its place in the order, and now
   *     and then reverses the order
   */
  static LoadSource.Factory factory(Model model, @Nullable Random random) {
    int reach = random == null ? 1 : 1 + random.nextInt(1 + model.kinds.length);
    boolean reversed = random != null && random.nextInt(3) == 0;
    long[] keys = new long[model.kinds.length];
    for (int kind = 0; kind < keys.length; kind++) {
      long position = kind + (random == null ? 0L : random.nextInt(reach));
      keys[kind] = ((reversed ? -position : position) << Integer.SIZE) | kind;
    }
    Arrays.sort(keys);
    int[] order = new int[keys.length];
    Arrays.setAll(order, rank -> (int) keys[rank]);
    return (state, isStart, allowance) -> new LoadEnumerator(model, state, order);
  }

  @Override
  public @Nullable Load next(StateView state) {
    while (seat != NONE || beginRoute(state)) {
      model.budget.work(1);
      int choice = nextChoice();
      if (choice == NONE) {
        seat--;
        continue;
      }
      chosen[seat] = choice;
      if (choice == stop) {
        return before[seat].closed();
      }
      if (mayBoard(rankOf(choice), state)) {
        Load load = before[seat].with(model, order[rankOf(choice)]);
        if (!load.isClosed()) {
          open(load);
          return load;
        }
        if (load.kinds().length >= model.crew) {
          return load;
        }
      }
    }
    return null;
  }

  @Override
  public void skipExtensions() {
    seat--;
  }

  private boolean beginRoute(StateView state) {
    if (!routes.hasNext()) {
      return false;
    }
    Load route = routes.next();
    int from = route.from();
    int to = route.to();
    choices.clear();
    choices.set(stop);
    for (int rank = 0; rank < kinds; rank++) {
      int kind = order[rank];
      if (state.canTravel(kind, from, to)) {
        boolean nearer = model.distanceToGoal(kind, to) < model.distanceToGoal(kind, from);
        choices.set(nearer ? kinds + rank : 3 * kinds - rank);
        choices.set(kinds - 1 - rank, model.kinds[kind].rows());
      }
    }
    model.budget.work(kinds);
    open(route);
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
    if (seat < model.crew) {
      int rower = choices.nextSetBit(least);
      return rower < kinds ? rower : NONE;
    }
    if (chosen[seat] == NONE && least > stop) {
      return stop;
    }
    return choices.nextSetBit(Math.max(least, kinds));
  }

  private int rankOf(int choice) {
    if (choice < kinds) {
      return kinds - 1 - choice;
    }
    return choice < stop ? choice - kinds : 3 * kinds - choice;
  }

  private boolean mayBoard(int rank, StateView state) {
    int kind = order[rank];
    Load load = before[seat];
    // A rower who is easier than the last of the crew was tried as a member of the crew.
    boolean isSpareRower = model.crew > 0 && seat >= model.crew && model.kinds[kind].rows();
    boolean belongsInCrew = isSpareRower && rank > rankOf(chosen[model.crew - 1]);
    return !belongsInCrew && !load.isClosed() && state.hasRoomFor(kind, load);
  }
}
