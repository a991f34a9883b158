package solve.space;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.space.symmetry.Combinations;
import solve.space.symmetry.SymmetryClass;

/** Reads states in terms of travellers, for the questions that look at more than one path. */
public final class StateDecoder {
  private final Puzzle puzzle;
  private final Layout layout;
  private final PatternCount[] misplaced;

  StateDecoder(Puzzle puzzle, Layout layout) {
    this.puzzle = puzzle;
    this.layout = layout;
    this.misplaced =
        Arrays.stream(layout.counts)
            .filter(count -> count.misplaced > 0)
            .toArray(PatternCount[]::new);
  }

  /** How many travellers are not at their goal. */
  public long misplaced(long[] state) {
    long travellers = 0;
    for (PatternCount count : misplaced) {
      travellers += count.misplaced * count.field.get(state, 0);
    }
    return travellers;
  }

  /** The base-2 logarithm of the number of ways to place everyone, safe or not. */
  public double logOfPlacings() {
    double log = 0;
    for (PatternCount count : layout.counts) {
      log +=
          count.pattern == 0 ? 0 : StrictMath.log(1 + (double) count.alike.size() / count.pattern);
    }
    return log / StrictMath.log(2);
  }

  /** How many named states a state stands for. */
  public BigInteger namedStates(long[] state) {
    int[] values = layout.decode(state);
    BigInteger named = BigInteger.ONE;
    for (SymmetryClass alike : layout.classes) {
      int unplaced = alike.size();
      for (int pattern = 0; alike.isFolded() && pattern < alike.patterns(); pattern++) {
        int families = values[layout.index(alike, pattern)];
        named = named.multiply(Combinations.count(unplaced, families));
        unplaced -= families;
      }
    }
    return named;
  }

  /** The position of a state in which each class is one traveller or one crowd. */
  public Position position(long[] state) {
    int[] values = layout.decode(state);
    List<Party.Builder> parties = new ArrayList<>();
    puzzle.river().places().forEach(place -> parties.add(new Party.Builder()));
    for (PatternCount count : layout.counts) {
      parties.get(count.pattern).add(count.alike.example(0), values[count.index]);
    }
    List<Long> counters = new ArrayList<>();
    while (counters.size() < puzzle.counters().size()) {
      counters.add(layout.counters[counters.size()].get(state, 0));
    }
    Party.Builder tripsMade = new Party.Builder();
    for (int traveller = 0, counter = counters.size();
        counter < layout.counters.length;
        traveller++) {
      if (puzzle.cast().get(traveller).trips() != null) {
        tripsMade.add(traveller, (int) layout.counters[counter++].get(state, 0));
      }
    }
    int boat = puzzle.hasBoatsEverywhere() ? Position.EVERYWHERE : (int) layout.boat.get(state, 0);
    return new Position(
        parties.stream().map(Party.Builder::build).toList(), boat, counters, tripsMade.build());
  }

  /** The inverse of {@link #position}. */
  public long[] state(Position position) {
    int[] values = new int[layout.counts.length];
    for (PatternCount count : layout.counts) {
      values[count.index] = position.at(count.pattern).countOf(count.alike.example(0));
    }
    return layout.encode(values, puzzle, position);
  }

  /** The state with everyone at one place, and the rest as at the start. */
  public long[] everyoneAt(int place) {
    int[] values = new int[layout.counts.length];
    for (SymmetryClass alike : layout.classes) {
      values[layout.index(alike, alike.moved(0, (1 << alike.roles()) - 1, 0, place))] =
          alike.size();
    }
    return layout.encode(values, puzzle, puzzle.start());
  }
}
