package solve.search.heuristic.bound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import solve.budget.Budget;
import solve.puzzle.Goal;
import solve.search.Heap;
import solve.search.heuristic.model.Kind;
import solve.search.heuristic.model.Load;
import solve.search.heuristic.model.Model;
import solve.search.heuristic.model.PathCost;
import solve.search.heuristic.model.State;

/**
 * The exact cost from every state of an easier puzzle on two banks, in which nobody is slower than
 * a cap. That makes the slow travellers alike, so the easier puzzle is small.
 *
 * <p>With the times 1, 2, 5, 8 and 10 and a cap of 5, the groups are one 1, one 2 and three 5s. A
 * state says how many of each are across, and where the boat is: 2 * 2 * 4 * 2 = 32 states.
 */
final class PatternDatabase {
  /** Travellers who are alike under the cap. They all weigh as little as the lightest. */
  private static final class Group {
    final Kind example;
    final long time;
    long weight = Long.MAX_VALUE;
    int count;

    /** While a state is expanded, how many of them could still board. */
    int ashore;

    /** What one more of them on bank 1 adds to a state's index, whose lowest bit is the boat. */
    int stride;

    Group(Kind example, long time) {
      this.example = example;
      this.time = time;
    }
  }

  private final Model model;
  private final long cap;

  /** The slowest first. */
  private final Group[] groups;

  private final List<Group> groupOfKind = new ArrayList<>();
  private final long size;
  private final Heap queue = new Heap();
  private long[] costs = {};
  private long work;

  // While a state is expanded: the groups at the boat's bank, whether a crossing adds to the index
  // or takes from it, and the cost by way of the slowest who has boarded.
  private final Group[] atBank;
  private int present;
  private int direction;
  private long offer;

  /** Only lays the table out. It is filled by {@link #build}. */
  PatternDatabase(Model model, long cap) {
    this.model = model;
    this.cap = cap;
    Map<List<Object>, Group> alike = new LinkedHashMap<>();
    for (int index = 0; index < model.kinds(); index++) {
      Kind kind = model.kind(index);
      long time = Math.min(kind.time(), cap);
      Group group =
          alike.computeIfAbsent(
              List.of(time, kind.rows(), kind.goal()), key -> new Group(kind, time));
      group.weight = Math.min(group.weight, kind.weight());
      group.count += kind.count();
      groupOfKind.add(group);
    }
    this.groups = alike.values().toArray(new Group[0]);
    this.atBank = new Group[groups.length];
    long states = 2;
    for (int group = groups.length - 1; group >= 0; group--) {
      groups[group].stride = (int) states;
      states = Math.min(states * (groups[group].count + 1), Integer.MAX_VALUE);
    }
    this.size = states;
  }

  long cap() {
    return cap;
  }

  long size() {
    return size;
  }

  /** Dijkstra's algorithm from the goals, since each crossing can be undone. It can be resumed. */
  void build(Budget budget) {
    if (costs.length == 0) {
      costs = new long[(int) size];
      Arrays.fill(costs, PathCost.INFINITE);
      addGoals(0, 0);
    }
    while (!queue.isEmpty()) {
      long cost = queue.leastKey();
      int index = (int) queue.leastTie();
      queue.removeLeast();
      work = 20;
      if (cost == costs[index]) {
        expand(index, cost);
      }
      budget.work(work);
    }
  }

  private void addGoals(int group, int index) {
    if (group == groups.length) {
      for (int boat = 0; boat < 2; boat++) {
        if (model.boatMayEndAt(boat)) {
          improve(index + boat, 0);
        }
      }
      return;
    }
    int goal = groups[group].example.goal();
    for (int across = 0; across <= groups[group].count; across++) {
      if (goal == Goal.ANYWHERE || across == goal * groups[group].count) {
        addGoals(group + 1, index + across * groups[group].stride);
      }
    }
  }

  private void expand(int index, long cost) {
    direction = index % 2 == 0 ? 1 : -1;
    present = 0;
    int rest = index;
    for (Group group : groups) {
      int across = rest / group.stride;
      rest -= across * group.stride;
      group.ashore = direction == 1 ? group.count - across : across;
      atBank[present] = group;
      present += group.ashore > 0 ? 1 : 0;
    }
    work += 2L * groups.length;
    for (int slowest = 0; slowest < present && model.seats() > 0; slowest++) {
      offer = cost + PathCost.of(atBank[slowest].time, 1);
      board(slowest, index + direction, model.seats(), model.capacity(), model.crew());
    }
  }

  /** Seats one of a group, and then tries it and each later group in the next seat. */
  private void board(int rank, int index, int seats, long room, int rowersNeeded) {
    Group group = atBank[rank];
    if (group.weight > room) {
      return;
    }
    int target = index + direction * group.stride;
    int stillNeeded = group.example.rows() ? rowersNeeded - 1 : rowersNeeded;
    if (stillNeeded <= 0) {
      improve(target, offer);
    }
    if (seats > 1) {
      work += present - rank;
      group.ashore--;
      for (int next = group.ashore > 0 ? rank : rank + 1; next < present; next++) {
        board(next, target, seats - 1, room - group.weight, stillNeeded);
      }
      group.ashore++;
    }
  }

  private void improve(int index, long cost) {
    if (cost < costs[index]) {
      costs[index] = PathCost.of(PathCost.time(cost), PathCost.crossings(cost));
      queue.add(costs[index], index);
    }
  }

  int index(State state) {
    int index = state.boat();
    for (int kind = 0; kind < model.kinds(); kind++) {
      index += state.count(1, kind) * groupOfKind.get(kind).stride;
    }
    return index;
  }

  /** The cost of the easier puzzle from the state with an index, by way of a load. */
  long through(int index, Load load) {
    if (!load.isClosed()) {
      return costs[index];
    }
    int moved = 1;
    for (int seat = 0; seat < load.size(); seat++) {
      moved += groupOfKind.get(load.kind(seat)).stride;
    }
    int target = load.from() == 0 ? index + moved : index - moved;
    return PathCost.of(Math.min(load.time(), cap), 1) + costs[target];
  }
}
