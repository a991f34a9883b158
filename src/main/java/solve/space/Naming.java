package solve.space;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Plan;

/**
 * The named plans behind one folded path, one at a time. Each is found by replay from the real
 * start: where a trip takes some families from a slot, any of those that are in it then will do.
 * How many there are to choose from is the same in every replay, so the choices form an odometer.
 */
public final class Naming {
  /** Which of the families in a slot go, by their rank there. */
  private static final class Pick {
    final int[] ranks;
    final int among;

    Pick(int families, int among) {
      this.ranks = Choices.first(families);
      this.among = among;
    }
  }

  private final Layout layout;
  private final List<Trip> path;
  private final List<Pick> picks = new ArrayList<>();

  /** During a replay, the named families in each slot, and the next pick. */
  private final Map<Slot, PriorityQueue<Integer>> pools = new HashMap<>();

  private int nextPick;

  /** A trip of crowds is the same crossing every time, which a long plan then holds only once. */
  private final Map<Trip, Crossing> nameless = new HashMap<>();

  public Naming(RiverSpace space, List<Trip> path) {
    this.layout = space.layout;
    this.path = path;
  }

  /** The current plan. */
  public Plan plan() {
    pools.clear();
    nextPick = 0;
    layout.forEachStart((slot, family) -> pool(slot).add(family));
    List<Crossing> crossings = new ArrayList<>(path.size());
    for (Trip trip : path) {
      crossings.add(
          trip.movesOnlyCrowds() ? nameless.computeIfAbsent(trip, this::name) : name(trip));
    }
    return new Plan(crossings);
  }

  /** After a call to {@link #plan}, changes to the next plan, or returns false if there is none. */
  public boolean advance() {
    for (int i = picks.size() - 1; i >= 0; i--) {
      if (Choices.advance(picks.get(i).ranks, picks.get(i).among)) {
        return true;
      }
    }
    return false;
  }

  private Crossing name(Trip trip) {
    Party.Builder load = new Party.Builder();
    int[][] travelling = new int[trip.undone.length][];
    for (int i = 0; i < trip.undone.length; i++) {
      Shift shift = trip.undone[i];
      Kind kind = shift.source.kind;
      if (kind.isCrowd) {
        load.add(kind.example(0), trip.families[i]);
        continue;
      }
      travelling[i] = take(pool(shift.target), trip.families[i]);
      for (int family : travelling[i]) {
        for (int roles = shift.roles; roles != 0; roles &= roles - 1) {
          load.add(kind.families.get(family).members[Integer.numberOfTrailingZeros(roles)], 1);
        }
      }
    }
    // Only now do they arrive, or a family could be taken twice in one trip.
    for (int i = 0; i < travelling.length; i++) {
      for (int j = 0; travelling[i] != null && j < travelling[i].length; j++) {
        pool(trip.undone[i].source).add(travelling[i][j]);
      }
    }
    return new Crossing(trip.from, trip.to, load.build());
  }

  private int[] take(PriorityQueue<Integer> pool, int count) {
    if (nextPick == picks.size()) {
      picks.add(new Pick(count, pool.size()));
    }
    int[] ranks = picks.get(nextPick++).ranks;
    int[] taken = new int[count];
    List<Integer> passedOver = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      while (passedOver.size() + i < ranks[i]) {
        passedOver.add(pool.remove());
      }
      taken[i] = pool.remove();
    }
    pool.addAll(passedOver);
    return taken;
  }

  private PriorityQueue<Integer> pool(Slot slot) {
    return pools.computeIfAbsent(slot, key -> new PriorityQueue<>());
  }
}
