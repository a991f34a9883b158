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
 * start: where a crossing takes some families of a pattern, any of those that show it then will do.
 * How many there are to choose from is the same in every replay, so the choices form an odometer.
 */
public final class PlanUnfolder {
  /** Which of the families that show a pattern go, by their ascending ranks among those. */
  private static final class Pick {
    final int[] ranks;
    final int among;

    Pick(int families, int among) {
      this.ranks = new int[families];
      this.among = among;
      countUp(0, 0);
    }

    /** Changes to the next choice, or to the first and returns false if this was the last. */
    boolean advance() {
      int at = ranks.length - 1;
      while (at >= 0 && ranks[at] == among - ranks.length + at) {
        at--;
      }
      countUp(Math.max(at, 0), at < 0 ? 0 : ranks[at] + 1);
      return at >= 0;
    }

    private void countUp(int from, int firstRank) {
      for (int at = from; at < ranks.length; at++) {
        ranks[at] = firstRank + at - from;
      }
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
    for (SymmetryClass group : classes) {
      for (int family = 0; family < group.families().size(); family++) {
        pool(group, group.families().get(family).startPattern()).add(family);
      }
    }
    List<Crossing> crossings = new ArrayList<>(path.size());
    for (FoldedCrossing folded : path) {
      Crossing known = nameless.get(folded);
      crossings.add(known != null ? known : name(folded));
    }
    return new Plan(crossings);
  }

  /** After a call to {@link #plan}, changes to the next plan, or returns false if there is none. */
  public boolean advance() {
    for (int i = picks.size() - 1; i >= 0; i--) {
      if (picks.get(i).advance()) {
        return true;
      }
    }
    return false;
  }

  private Crossing name(FoldedCrossing folded) {
    int firstPick = nextPick;
    Party.Builder load = new Party.Builder();
    int[][] travelling = new int[folded.parts().size()][0];
    for (int i = 0; i < travelling.length; i++) {
      FoldedCrossing.Part part = folded.parts().get(i);
      if (part.group().isCrowd()) {
        load.add(part.group().example(0), part.families());
        continue;
      }
      travelling[i] = take(pool(part.group(), part.pattern()), part.families());
      for (int family : travelling[i]) {
        for (int roles = part.roles(); roles != 0; roles &= roles - 1) {
          load.add(
              part.group().families().get(family).member(Integer.numberOfTrailingZeros(roles)), 1);
        }
      }
    }
    // Only now do they arrive, or a family could be taken twice in one crossing.
    for (int i = 0; i < travelling.length; i++) {
      FoldedCrossing.Part part = folded.parts().get(i);
      for (int family : travelling[i]) {
        pool(part.group(), folded.patternAfter(part)).add(family);
      }
    }
    Crossing crossing = new Crossing(folded.from(), folded.to(), load.build());
    if (nextPick == firstPick) {
      nameless.put(folded, crossing);
    }
    return crossing;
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

  private PriorityQueue<Integer> pool(SymmetryClass group, int pattern) {
    return pools.computeIfAbsent(
        (long) pattern * classes.size() + group.index(), key -> new PriorityQueue<>());
  }
}
