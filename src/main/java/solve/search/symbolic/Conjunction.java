package solve.search.symbolic;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.IntSupplier;
import solve.search.symbolic.bdd.Bdd;

/**
 * The conjunction of many diagrams, built when it is first wanted. If that is interrupted, the next
 * call goes on from the part that it was at. Parts are joined in pairs, then pairs of pairs, since
 * adding each to one growing diagram would take quadratic time.
 */
final class Conjunction {
  private final Bdd bdd;
  private final Deque<IntSupplier> unbuilt = new ArrayDeque<>();
  private final Deque<Integer> built = new ArrayDeque<>();

  Conjunction(Bdd bdd) {
    this.bdd = bdd;
  }

  Conjunction add(IntSupplier part) {
    unbuilt.add(part);
    return this;
  }

  int diagram() {
    while (!unbuilt.isEmpty()) {
      built.add(unbuilt.getFirst().getAsInt());
      unbuilt.removeFirst();
    }
    while (built.size() > 1) {
      Iterator<Integer> front = built.iterator();
      built.add(bdd.and(front.next(), front.next()));
      built.removeFirst();
      built.removeFirst();
    }
    return built.isEmpty() ? Bdd.TRUE : built.getFirst();
  }
}
