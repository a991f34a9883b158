package solve.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.space.Moves;
import solve.space.StateSpace;

/** Distances kept as a label on each state of a table: 4 bytes of depth, and 8 of cost if any. */
public final class Labels<M> implements Distances<M> {
  private final StateSpace<M> space;
  private final @Nullable StoredMoves<M> stored;
  private final StateTable table;
  private final int width;
  private final List<long[]> goals = new ArrayList<>();
  private int[] depths = new int[16];
  private long[] costs;

  Labels(StateSpace<M> space, boolean hasCosts) {
    this.space = space;
    this.stored = space.isReversible() ? null : new StoredMoves<>();
    this.table = new StateTable(space);
    this.width = space.width();
    this.costs = new long[hasCosts ? depths.length : 0];
  }

  public StateTable table() {
    return table;
  }

  void set(int number, int depth, long cost) {
    if (number == depths.length) {
      depths = Arrays.copyOf(depths, StateTable.larger(number));
      costs = Arrays.copyOf(costs, costs.length == 0 ? 0 : depths.length);
    }
    depths[number] = depth;
    if (costs.length > 0) {
      costs[number] = cost;
    }
    if (stored != null) {
      stored.clear(number);
    }
  }

  /** Whether a search must tell {@link #arrive} of each move that ends a shortest path. */
  boolean storesMoves() {
    return stored != null;
  }

  void arrive(int source, Moves<M> by, int target) {
    if (stored != null) {
      stored.add(source, by.move(), target);
    }
  }

  @Override
  public Moves<M> predecessors(Budget budget) {
    return stored == null ? new ReversedMoves<>(space, budget) : stored.cursor(this, width, budget);
  }

  public int depth(int number) {
    return depths[number];
  }

  long cost(int number) {
    return costs.length == 0 ? 0 : costs[number];
  }

  void addGoal(long[] state) {
    goals.add(Arrays.copyOf(state, width));
  }

  @Override
  public List<long[]> goals() {
    return goals;
  }

  @Override
  public long size() {
    return table.size();
  }

  @Override
  public int depthOf(long[] state) {
    return depth(table.find(state));
  }

  @Override
  public long costOf(long[] state) {
    return cost(table.find(state));
  }

  @Override
  public boolean isAt(long[] neighbour, int depth, long cost) {
    int number = table.find(neighbour);
    return number >= 0 && depth(number) == depth && cost(number) == cost;
  }

  @Override
  public void forEach(Consumer<long[]> action) {
    long[] state = new long[width];
    for (int number = 0; number < table.size(); number++) {
      table.get(number, state);
      action.accept(state);
    }
  }
}
