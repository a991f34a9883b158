package solve.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import solve.budget.Budget;
import solve.space.Moves;

/**
 * The last moves of the shortest paths to each state, for a space in which they cannot be found by
 * turning round. Each state has a linked list of them, the newest first.
 */
final class StoredMoves<M> {
  private final List<M> moves = new ArrayList<>();

  // A link is a move's index plus 1, or 0 at the end of a list.
  private int[] newest = new int[16];
  private int[] older = new int[16];
  private int[] sources = new int[16];

  /** Forgets the moves into a state, which is new or has been reached by a better path. */
  void clear(int state) {
    if (state == newest.length) {
      newest = Arrays.copyOf(newest, StateTable.larger(state));
    }
    newest[state] = 0;
  }

  void add(int source, M move, int target) {
    int index = moves.size();
    if (index == older.length) {
      older = Arrays.copyOf(older, StateTable.larger(index));
      sources = Arrays.copyOf(sources, older.length);
    }
    moves.add(move);
    sources[index] = source;
    older[index] = newest[target];
    newest[target] = index + 1;
  }

  Moves<M> cursor(Labels<M> labels, int width, Budget budget) {
    return new Moves<>() {
      private final long[] source = new long[width];
      private int target;
      private int link;
      private int current;

      @Override
      public void of(long[] state) {
        target = labels.table().find(state);
        link = newest[target];
      }

      @Override
      public boolean next() {
        if (link == 0) {
          return false;
        }
        budget.work(width);
        current = link - 1;
        link = older[current];
        labels.table().get(sources[current], source);
        return true;
      }

      @Override
      public long[] neighbour() {
        return source;
      }

      @Override
      public long cost() {
        return labels.cost(target) - labels.cost(sources[current]);
      }

      @Override
      public M move() {
        return moves.get(current);
      }
    };
  }
}
