package solve.answer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.budget.Budget;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.referee.Referee;
import solve.space.RiverSpace;
import solve.space.SymmetryClass;

/** The loads that fit the boat in one state, legal or not, and up to swapping. */
final class DistinctLoads {
  private final Puzzle puzzle;
  private final Position state;
  private final Referee referee;

  /** For each traveller, the first member of their family. */
  private final int[] family;

  /** For each traveller, their class and role, and where each member of their family is. */
  private final Map<Integer, List<Integer>> standing = new HashMap<>();

  /** Takes a referee who stands in that state. */
  DistinctLoads(RiverSpace space, Referee referee) {
    this.puzzle = space.puzzle();
    this.state = referee.position();
    this.referee = referee;
    this.family = new int[puzzle.cast().size()];
    for (SymmetryClass group : space.classes()) {
      for (SymmetryClass.Family one : group.families()) {
        for (int role = 0; role < group.roles(); role++) {
          List<Integer> facts = new ArrayList<>(List.of(group.index(), role));
          one.members().forEach(m -> state.places().forEach(there -> facts.add(there.countOf(m))));
          family[one.member(role)] = one.member(0);
          standing.put(one.member(role), facts);
        }
      }
    }
  }

  /** Two loads have the same shape if a swap of families turns one into the other. */
  private Object shape(Party load) {
    Map<Integer, Set<Object>> byFamily = new HashMap<>();
    for (Party.Entry entry : load) {
      byFamily
          .computeIfAbsent(family[entry.traveller()], first -> new HashSet<>())
          .add(List.of(standing.getOrDefault(entry.traveller(), List.of()), entry.count()));
    }
    Map<Set<Object>, Integer> shape = new HashMap<>();
    byFamily.values().forEach(sent -> shape.merge(sent, 1, Integer::sum));
    return shape;
  }

  /** Each load on each route that a boat can take. The named loads stand for their shapes. */
  List<Crossing> crossings(List<Party> named, Budget budget) {
    List<Crossing> crossings = new ArrayList<>();
    for (int from = 0; from < puzzle.river().size(); from++) {
      if (from != state.boat() && !puzzle.hasBoatsEverywhere()) {
        continue;
      }
      Map<Object, Party> loads = from(from, budget);
      named.forEach(load -> loads.replace(shape(load), load));
      loads.values().removeIf(load -> load.size() == 0 && puzzle.boat().crew() > 0);
      for (int to = 0; to < puzzle.river().size(); to++) {
        if (puzzle.river().hasRoute(from, to)) {
          for (Party load : loads.values()) {
            crossings.add(new Crossing(from, to, load));
          }
        }
      }
    }
    return crossings;
  }

  /** One load of each shape from a place, from the empty one up. */
  private Map<Object, Party> from(int place, Budget budget) {
    List<Party> queue = new ArrayList<>(List.of(Party.NOBODY));
    Map<Object, Party> loads = new LinkedHashMap<>(Map.of(shape(queue.get(0)), queue.get(0)));
    for (int next = 0; next < queue.size() && queue.size() <= Junction.MAX_LOADS + 1; next++) {
      Party load = queue.get(next);
      for (Party.Entry ashore : state.at(place).minus(load)) {
        budget.work(200L * (1 + load.size()));
        Party larger = new Party.Builder().add(load).add(ashore.traveller(), 1).build();
        Object shape = shape(larger);
        if (!loads.containsKey(shape) && referee.overload(larger) == null) {
          loads.put(shape, larger);
          queue.add(larger);
        }
      }
    }
    return loads;
  }
}
