package solve.search.heuristic.model;

import solve.space.tally.Safety;

/** Judges the crossings from one state by the puzzle's rules. */
public final class SafetyCheck {
  private final Model model;
  private final Safety safety;
  private final int boat;

  /** The tallies of each place. */
  private final long[][] ashore;

  public SafetyCheck(Model model, State state) {
    this.model = model;
    this.safety = model.safety();
    this.boat = state.boat();
    this.ashore = new long[model.places()][safety.tallies().words()];
    for (int place = 0; place < ashore.length && ashore[place].length > 0; place++) {
      for (int kind = 0; kind < model.kinds(); kind++) {
        add(kind, state.count(place, kind), ashore[place]);
      }
    }
  }

  /** Whether everyone may leave the boat, as they must in the end. */
  boolean allowsLanding() {
    return !safety.at(boat).isViolated(ashore[boat], 0);
  }

  public boolean allows(Load load) {
    long[] aboard = new long[ashore[boat].length];
    long[] left = ashore[load.from()].clone();
    long[] reached = ashore[load.to()].clone();
    for (int seat = 0; seat < load.size(); seat++) {
      add(load.kind(seat), 1, aboard);
      add(load.kind(seat), -1, left);
      add(load.kind(seat), 1, reached);
    }
    return !safety.inBoat().isViolated(aboard, 0)
        && !safety.at(load.from()).isViolated(left, 0)
        && !safety.onArrival(load.to()).isViolated(reached, 0);
  }

  /** About how much work it takes to judge a load. */
  public int effort() {
    return safety.at(boat).size() + safety.inBoat().size() + ashore[boat].length;
  }

  private void add(int kind, int count, long[] tallies) {
    safety.tallies().add(model.kind(kind).alike(), 1, count, tallies, 0);
  }
}
