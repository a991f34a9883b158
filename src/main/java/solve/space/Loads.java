package solve.space;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.search.Budget;

/** The loads that the boat allows, whatever they would leave behind, in a space with no folding. */
public final class Loads {
  private Loads() {}

  /** Lists them, or returns null if more than {@code most} loads fit the boat. */
  public static @Nullable List<Trip> of(RiverSpace space, long most, Budget budget) {
    int[] allNear = new int[space.layout.slots.length];
    for (Slot slot : space.layout.slots) {
      allNear[slot.index] = slot.pattern == 0 ? slot.kind.size : 0;
    }
    Crossings crossings = new Crossings(space, budget);
    crossings.from(space.layout.encode(allNear, 0));
    List<Trip> loads = new ArrayList<>();
    for (long fitting = 1; crossings.nextLoad(); fitting++) {
      if (fitting > most) {
        return null;
      }
      if (crossings.isAllowedAboard()) {
        loads.add(crossings.back());
      }
    }
    return loads;
  }
}
