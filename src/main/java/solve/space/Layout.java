package solve.space;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import solve.puzzle.Goal;
import solve.puzzle.Puzzle;

/**
 * Where everything is in a state: a count for each slot, and last the boat's place.
 *
 * <p>The slot that keeps no count is one that meets the goal. So a lone traveller on two banks is
 * one bit, and the goal is met when the counts of all slots that do not meet it are 0.
 */
final class Layout {
  final List<Kind> kinds;
  final Slot[] slots;
  final Field boat;
  final int bits;

  /** For each slot, the slot that has the rest of its kind. */
  private final int[] rest;

  /** For each slot, the size of its kind if it has the rest, and otherwise 0. */
  private final int[] full;

  Layout(Puzzle puzzle, List<Kind> kinds) {
    this.kinds = kinds;
    int places = puzzle.river().size();
    Field.Allocator fields = new Field.Allocator();
    List<Slot> all = new ArrayList<>();
    List<Integer> rests = new ArrayList<>();
    for (Kind kind : kinds) {
      int patterns = 1;
      int goalPattern = 0;
      for (int role = 0; role < kind.roles; role++) {
        int goal = puzzle.goal().places().get(kind.example(role));
        goalPattern += patterns * (goal == Goal.ANYWHERE ? places - 1 : goal);
        patterns *= places;
      }
      rests.addAll(Collections.nCopies(patterns, all.size() + goalPattern));
      for (int pattern = 0; pattern < patterns; pattern++) {
        all.add(
            slot(
                puzzle,
                kind,
                all.size(),
                pattern,
                pattern == goalPattern ? Field.ZERO : fields.upTo(kind.size)));
      }
    }
    slots = all.toArray(new Slot[0]);
    rest = new int[slots.length];
    full = new int[slots.length];
    for (Slot slot : slots) {
      rest[slot.index] = rests.get(slot.index);
      full[rest[slot.index]] = slot.kind.size;
    }
    boat = fields.upTo(places - 1);
    bits = fields.bits();
  }

  private static Slot slot(Puzzle puzzle, Kind kind, int index, int pattern, Field field) {
    byte[] places = new byte[kind.roles];
    int misplaced = 0;
    int digits = pattern;
    for (int role = 0; role < kind.roles; role++) {
      places[role] = (byte) (digits % puzzle.river().size());
      digits /= puzzle.river().size();
      misplaced += puzzle.goal().allows(kind.example(role), places[role]) ? 0 : 1;
    }
    return new Slot(kind, index, pattern, places, misplaced, field);
  }

  /** The slot of the same kind with another pattern. */
  Slot sibling(Slot slot, int pattern) {
    return slots[slot.index - slot.pattern + pattern];
  }

  /** Fills in the count of every slot. */
  void decode(long[] state, int[] counts) {
    System.arraycopy(full, 0, counts, 0, full.length);
    for (int index = 0; index < slots.length; index++) {
      int count = (int) slots[index].field.get(state, 0);
      counts[index] += count;
      counts[rest[index]] -= count;
    }
  }

  int[] decode(long[] state) {
    int[] counts = new int[slots.length];
    decode(state, counts);
    return counts;
  }

  long[] encode(int[] counts, int boatPlace) {
    long[] state = new long[boat.word() + 1];
    for (Slot slot : slots) {
      slot.field.add(state, 0, counts[slot.index] & slot.field.mask());
    }
    boat.add(state, 0, boatPlace);
    return state;
  }

  /** Reports each family, by its index in its kind, with the slot in which it starts. */
  void forEachStart(BiConsumer<Slot, Integer> action) {
    for (Slot slot : slots) {
      for (int family = 0; slot.pattern == 0 && family < slot.kind.families.size(); family++) {
        action.accept(sibling(slot, slot.kind.families.get(family).startPattern), family);
      }
    }
  }
}
