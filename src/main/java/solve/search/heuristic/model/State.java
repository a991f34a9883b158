package solve.search.heuristic.model;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Position;
import solve.space.symmetry.SymmetryClass;
import solve.space.tally.Field;

/** Where the boat is, and how many of each kind are at each place. */
public final class State {
  /** The bits for each place and kind, which all the states of a puzzle share. */
  private final Field[][] fields;

  private final long[] words;
  private final int boat;

  private State(Field[][] fields, long[] words, int boat) {
    this.fields = fields;
    this.words = words;
    this.boat = boat;
  }

  static State start(List<Kind> kinds, Position start) {
    Field.Allocator allocator = new Field.Allocator();
    Field[][] fields = new Field[start.places().size()][kinds.size()];
    for (Field[] place : fields) {
      Arrays.setAll(place, kind -> allocator.upTo(kinds.get(kind).count()));
    }
    long[] words = new long[allocator.bits() / Long.SIZE + 1];
    for (int kind = 0; kind < kinds.size(); kind++) {
      for (SymmetryClass.Family some : kinds.get(kind).alike().families()) {
        fields[some.startPattern()][kind].add(words, 0, some.copies());
      }
    }
    return new State(fields, words, start.boat());
  }

  public int boat() {
    return boat;
  }

  public int count(int place, int kind) {
    return (int) fields[place][kind].get(words, 0);
  }

  public State after(Load load) {
    long[] moved = words.clone();
    for (int seat = 0; seat < load.size(); seat++) {
      fields[load.from()][load.kind(seat)].add(moved, 0, -1);
      fields[load.to()][load.kind(seat)].add(moved, 0, 1);
    }
    return new State(fields, moved, load.to());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof State state && boat == state.boat && Arrays.equals(words, state.words);
  }

  @Override
  public int hashCode() {
    long hash = boat;
    for (long word : words) {
      hash = (hash ^ word) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return (int) hash;
  }
}
