package solve.search.symbolic;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import solve.budget.Budget;
import solve.puzzle.Plan;
import solve.search.Reachable;
import solve.search.symbolic.bdd.DeepStack;
import solve.space.symmetry.FoldedCrossing;
import solve.space.symmetry.PlanUnfolder;
import solve.space.symmetry.SymmetryClass;

/**
 * What can be asked of a search between its turns. Each answer is charged to its asker's budget.
 */
record Answers(
    List<SymmetryClass> classes,
    SymbolicSpace space,
    BidirectionalSearch search,
    Allowance allowance)
    implements Reachable {

  BigInteger statesSoFar() {
    return within(Budget.unlimited(), search::states);
  }

  Plan plan(Meeting meeting, Budget budget) {
    return unfold(within(budget, () -> meeting.path(space)));
  }

  @Override
  public Size size(Budget budget) {
    return new Size(
        within(budget, () -> space.count(search.everythingReachable().last())),
        classes.stream().anyMatch(SymmetryClass::isFolded));
  }

  @Override
  public Plan furthest(Budget budget) {
    return unfold(
        within(
            budget,
            () -> {
              Layers layers = search.everythingReachable();
              return layers.pathInto(withFewestMisplaced(layers.last()));
            }));
  }

  /** Finds the least number that any of the states has, by binary search. */
  private StateSet withFewestMisplaced(StateSet states) {
    StateSet best = states;
    long tooFew = -1;
    long enough = classes.stream().mapToLong(alike -> (long) alike.size() * alike.roles()).sum();
    while (enough - tooFew > 1) {
      long middle = (tooFew + enough) / 2;
      StateSet some = states.where(space.misplaced().atMost(LinearSum.of(middle)));
      if (some.any() == null) {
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
