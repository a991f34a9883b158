package solve.space;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;

/** Reads states in terms of travellers, for the questions that look at more than one path. */
public final class Census {
  private final Puzzle puzzle;
  private final Layout layout;
  private final Slot[] misplacedSlots;

  Census(Puzzle puzzle, Layout layout) {
    this.puzzle = puzzle;
    this.layout = layout;
    this.misplacedSlots =
        Arrays.stream(layout.slots).filter(slot -> slot.misplaced > 0).toArray(Slot[]::new);
  }

  /** How many travellers are not at their goal. */
  public long misplaced(long[] state) {
    long misplaced = 0;
    for (Slot slot : misplacedSlots) {
      misplaced += slot.misplaced * slot.field.get(state, 0);
    }
    return misplaced;
  }

  /** The base-2 logarithm of the number of ways to place everyone, safe or not. */
  public double logOfPlacings() {
    double log = 0;
    for (Slot slot : layout.slots) {
      log += slot.pattern == 0 ? 0 : StrictMath.log(1 + (double) slot.kind.size / slot.pattern);
    }
    return log / StrictMath.log(2);
  }

  /** Whether any named travellers are counted together. */
  public boolean isFolded() {
    return layout.kinds.stream().anyMatch(kind -> !kind.isCrowd && kind.size > 1);
  }

  /** Whether all the named states behind a state can be reached if one of them can. */
  public boolean startsAlike() {
    return layout.kinds.stream().allMatch(Kind::startsAlike);
  }

  /** How many named states a state stands for. */
  public BigInteger namedStates(long[] state) {
    int[] counts = layout.decode(state);
    BigInteger named = BigInteger.ONE;
    int unplaced = 0;
    for (Slot slot : layout.slots) {
      unplaced = slot.pattern == 0 ? slot.kind.size : unplaced;
      named =
          slot.kind.isCrowd ? named : named.multiply(Choices.count(unplaced, counts[slot.index]));
      unplaced -= counts[slot.index];
    }
    return named;
  }

  /** The position of a state that is not folded. */
  public Position position(long[] state) {
    int[] counts = layout.decode(state);
    List<Party.Builder> parties = new ArrayList<>();
    puzzle.river().places().forEach(place -> parties.add(new Party.Builder()));
    for (Slot slot : layout.slots) {
      parties.get(slot.pattern).add(slot.kind.example(0), counts[slot.index]);
    }
    return new Position(
        parties.stream().map(Party.Builder::build).toList(), (int) layout.boat.get(state, 0));
  }

  /** The inverse of {@link #position}. */
  public long[] state(Position position) {
    int[] counts = new int[layout.slots.length];
    for (Slot slot : layout.slots) {
      counts[slot.index] = position.at(slot.pattern).countOf(slot.kind.example(0));
    }
    return layout.encode(counts, position.boat());
  }
}
