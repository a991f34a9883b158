package solve.space.symmetry;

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
 * start: where a crossing takes some families of a pattern, any of those that show it then will do.
 * How many there are to choose from is the same in every replay, so the choices form an odometer.
 */
public final class PlanUnfolder {
  /** Which of the families that show a pattern go, by their rank among those. */
  private static final class Pick {
    final int[] ranks;
    final int among;

    Pick(int families, int among) {
      this.ranks = Combinations.first(families);
      this.among = among;
    }
  }

  private final List<SymmetryClass> classes;
  private final List<FoldedCrossing> path;
  private final List<Pick> picks = new ArrayList<>();

  /** During a replay, the named families of each class and pattern, and the next pick. */
  private final Map<Long, PriorityQueue<Integer>> pools = new HashMap<>();

  private int nextPick;

  /** A crossing of crowds is the same every time, so a long plan holds it only once. */
  private final Map<FoldedCrossing, Crossing> nameless = new HashMap<>();

  public PlanUnfolder(List<SymmetryClass> classes, List<FoldedCrossing> path) {
    this.classes = classes;
    this.path = path;
  }

  /** The current plan. */
  public Plan plan() {
    pools.clear();
    nextPick = 0;
    for (SymmetryClass alike : classes) {
      for (int family = 0; family < alike.families().size(); family++) {
        pool(alike, alike.families().get(family).startPattern()).add(family);
      }
    }
    List<Crossing> crossings = new ArrayList<>(path.size());
    for (FoldedCrossing folded : path) {
      crossings.add(
          folded.movesOnlyCrowds() ? nameless.computeIfAbsent(folded, this::name) : name(folded));
    }
    return new Plan(crossings);
  }

  /** After a call to {@link #plan}, changes to the next plan, or returns false if there is none. */
  public boolean advance() {
    for (int i = picks.size() - 1; i >= 0; i--) {
      if (Combinations.advance(picks.get(i).ranks, picks.get(i).among)) {
        return true;
      }
    }
    return false;
  }

  private Crossing name(FoldedCrossing folded) {
    Party.Builder load = new Party.Builder();
    int[][] travelling = new int[folded.parts().size()][0];
    for (int i = 0; i < travelling.length; i++) {
      FoldedCrossing.Part part = folded.parts().get(i);
      if (part.alike().isCrowd()) {
        load.add(part.alike().example(0), part.families());
        continue;
      }
      travelling[i] = take(pool(part.alike(), part.pattern()), part.families());
      for (int family : travelling[i]) {
        for (int roles = part.roles(); roles != 0; roles &= roles - 1) {
          load.add(
              part.alike().families().get(family).member(Integer.numberOfTrailingZeros(roles)), 1);
        }
      }
    }
    // Only now do they arrive, or a family could be taken twice in one crossing.
    for (int i = 0; i < travelling.length; i++) {
      FoldedCrossing.Part part = folded.parts().get(i);
      for (int family : travelling[i]) {
        pool(part.alike(), folded.patternAfter(part)).add(family);
      }
    }
    return new Crossing(folded.from(), folded.to(), load.build());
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

  private PriorityQueue<Integer> pool(SymmetryClass alike, int pattern) {
    return pools.computeIfAbsent(
        (long) pattern * classes.size() + alike.index(), key -> new PriorityQueue<>());
  }
}
