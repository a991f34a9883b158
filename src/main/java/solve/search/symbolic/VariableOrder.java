package solve.search.symbolic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import solve.budget.Budget;
import solve.puzzle.Expression;
import solve.space.Constraint;
import solve.space.SymmetryClass;

/**
 * Decides which classes come first in the diagrams. At each point of the order, a diagram must
 * remember what the earlier travellers mean for the rules that also name later ones, so its size is
 * exponential in how many rules are open there. The order is:
 *
 * <ol>
 *   <li>the few largest classes, in one block, since rules compare their counts bit by bit;
 *   <li>hubs, such as a ferryman whom every rule names, since knowing where they are settles most;
 *   <li>the rest, with those that a rule or a family ties together kept close, and otherwise the
 *       heaviest first, which leaves the fewest different amounts of room in the boat.
 * </ol>
 */
final class VariableOrder {
  /** A smaller count is cheaper to remember whole than to interleave with others. */
  private static final int LARGE = 32;

  /** Each class in a block multiplies the carries that must be remembered. */
  private static final int MAX_INTERLEAVED = 4;

  /** A rule that names at most this many classes makes each a neighbour of all the others. */
  private static final int FEW = 4;

  /** Classes that are tied to each other and to no others, in order. */
  private record Component(List<SymmetryClass> classes, double weight) {}

  private final Cast cast;
  private final int few;
  private final List<List<SymmetryClass>> blocks = new ArrayList<>();
  private final BitSet placed = new BitSet();

  private VariableOrder(Cast cast, List<Constraint> constraints, Budget budget) {
    this.cast = cast;
    this.few = budget.tuning().size(FEW, 1);
    List<Set<Integer>> ties = new ArrayList<>();
    constraints.forEach(constraint -> addTies(constraint, ties));
    place(
        cast.classes.stream()
            .filter(group -> group.size() >= budget.tuning().size(LARGE, 2))
            .sorted(Comparator.comparingInt(group -> -group.size()))
            .limit(MAX_INTERLEAVED)
            .toList());
    placeHubs(ties);
    placeTheRest(new VertexSeparation(graph(ties), budget));
  }

  /** The classes in order, in blocks whose bits are to be interleaved. */
  static List<List<SymmetryClass>> blocks(Cast cast, List<Constraint> rules, Budget budget) {
    return new VariableOrder(cast, rules, budget).blocks;
  }

  private void placeTheRest(VertexSeparation separation) {
    List<Component> components = new ArrayList<>();
    List<SymmetryClass> classes = cast.classes;
    for (int next = placed.nextClearBit(0);
        next < classes.size();
        next = placed.nextClearBit(next)) {
      List<SymmetryClass> component = separation.order(next).stream().map(classes::get).toList();
      component.forEach(group -> placed.set(group.index()));
      double weight = component.stream().mapToDouble(cast::weightOfFamily).sum();
      components.add(new Component(component, weight));
    }
    components.sort(Comparator.comparingDouble(Component::weight).reversed());

    components.forEach(component -> component.classes.forEach(group -> blocks.add(List.of(group))));
  }

  private void place(List<SymmetryClass> block) {
    blocks.add(block);
    block.forEach(group -> placed.set(group.index()));
  }

  /**
   * A rule ties together the classes that it names. A sum over much of the cast is left out, since
   * no order can keep it close together.
   */
  private void addTies(Constraint constraint, List<Set<Integer>> ties) {
    Set<Integer> named = new LinkedHashSet<>();
    for (Expression.Reading reading : constraint.danger().readings()) {
      List<Cast.Role> read = cast.rolesOf(reading.who());
      if (reading instanceof Expression.Unguarded wards) {
        for (Cast.Role ward : read) {
          Set<Integer> family = indexes(cast.rolesOf(wards.guardiansOf(ward.example())));
          family.add(ward.group().index());
          ties.add(family);
        }
      }
      if (read.size() <= Math.max(few, cast.classes.size() / few)) {
        named.addAll(indexes(read));
      }
    }

    ties.add(named);
  }

  private static Set<Integer> indexes(List<Cast.Role> roles) {
    Set<Integer> indexes = new LinkedHashSet<>();
    roles.forEach(role -> indexes.add(role.group().index()));
    return indexes;
  }

  /** A hub is in more than a few ties, and more than a quarter of them all. */
  private void placeHubs(List<Set<Integer>> ties) {
    int[] degrees = new int[cast.classes.size()];
    ties.forEach(tie -> tie.forEach(index -> degrees[index]++));
    cast.classes.stream()
        .filter(group -> !placed.get(group.index()))
        .filter(group -> degrees[group.index()] > Math.max(few, ties.size() / 4))
        .sorted(Comparator.comparingInt(group -> -degrees[group.index()]))
        .toList()
        .forEach(hub -> place(List.of(hub)));
  }

  /** The neighbours of each class that is not yet placed. A long tie becomes a chain. */
  private int[][] graph(List<Set<Integer>> ties) {
    List<Set<Integer>> neighbours = new ArrayList<>();
    cast.classes.forEach(group -> neighbours.add(new TreeSet<>()));
    for (Set<Integer> tie : ties) {
      List<Integer> open = tie.stream().filter(index -> !placed.get(index)).toList();
      for (int i = 0; i < open.size(); i++) {
        for (int other : open.subList(i + 1, Math.min(open.size(), i + few))) {
          neighbours.get(open.get(i)).add(other);
          neighbours.get(other).add(open.get(i));
        }
      }
    }
    return neighbours.stream()
        .map(set -> set.stream().mapToInt(Integer::intValue).toArray())
        .toArray(int[][]::new);
  }
}
