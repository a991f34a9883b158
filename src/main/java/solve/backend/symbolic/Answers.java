package solve.backend.symbolic;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import solve.backend.Reachable;
import solve.backend.symbolic.bdd.Bdd;
import solve.backend.symbolic.bdd.DeepStack;
import solve.puzzle.Plan;
import solve.search.Budget;
import solve.space.symmetry.FoldedCrossing;
import solve.space.symmetry.PlanUnfolder;
import solve.space.symmetry.SymmetryClass;

/** What can be asked of a search that has ended. Each answer is charged to its asker's budget. */
final class Answers implements Reachable {
  private final List<SymmetryClass> classes;
  private final SymbolicSpace space;
  private final BidirectionalSearch search;
  private final Allowance allowance;

  Answers(
      List<SymmetryClass> classes,
      SymbolicSpace space,
      BidirectionalSearch search,
      Allowance allowance) {
    this.classes = classes;
    this.space = space;
    this.search = search;
    this.allowance = allowance;
  }

  Plan planThrough(Layers.State middle, Budget budget) {
    return unfold(within(budget, () -> search.pathThrough(middle)));
  }

  @Override
  public Size size(Budget budget) {
    return new Size(
        within(budget, search::everythingReachable).states(),
        classes.stream().anyMatch(SymmetryClass::isFolded));
  }

  @Override
  public Plan furthest(Budget budget) {
    return unfold(within(budget, () -> pathToFurthest(search.everythingReachable())));
  }

  private List<FoldedCrossing> pathToFurthest(Layers layers) {
    Bdd bdd = space.bdd();
    LinearSum misplaced = LinearSum.of(0);
    classes.forEach(alike -> misplaced.add(space.misplaced(alike)));
    int[] best = withFewest(misplaced, layers.last());
    for (int depth = 0; ; depth++) {
      for (int boat = 0; boat < best.length; boat++) {
        int found = bdd.and(best[boat], layers.layer(depth)[boat]);
        if (found != Bdd.FALSE) {
          return layers.pathTo(new Layers.State(boat, bdd.anyOf(found)), depth);
        }
      }
    }
  }

  /** The states in which a number of travellers is least, by binary search on that number. */
  private int[] withFewest(LinearSum travellers, int[] states) {
    int[] best = states;
    long tooFew = -1;
    long enough = classes.stream().mapToLong(alike -> (long) alike.size() * alike.roles()).sum();
    while (enough - tooFew > 1) {
      long middle = (tooFew + enough) / 2;
      int[] some =
          Arrays.stream(states)
              .map(set -> space.bdd().where(set, travellers.atMost(LinearSum.of(middle))))
              .toArray();
      if (Arrays.stream(some).allMatch(set -> set == Bdd.FALSE)) {
        tooFew = middle;
      } else {
        enough = middle;
        best = some;
      }
    }
    return best;
  }

  private <T> T within(Budget budget, Supplier<T> work) {
    allowance.drawOn(budget);
    return DeepStack.call(space.encoding().variables(), work);
  }

  private Plan unfold(List<FoldedCrossing> path) {
    return new PlanUnfolder(classes, path).plan();
  }
}
