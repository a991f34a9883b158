package solve.referee;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Rule;

/**
 * Whoever is at one place, or in the boat, under the rules that hold there. A change costs the same
 * however large the cast is.
 */
public final class Company {
  /** Stands for the boat where a place is expected. */
  public static final int BOAT = -1;

  private final Puzzle puzzle;
  private final int place;
  private final int[] present;
  private final Watch[] watches;
  private long heads;

  /** An empty place, or with {@link #BOAT} an empty boat. */
  public Company(Puzzle puzzle, int place) {
    this.puzzle = puzzle;
    this.place = place;
    this.present = new int[puzzle.cast().size()];
    List<Watch> holding = new ArrayList<>();
    for (int number = 0; number < puzzle.rules().size(); number++) {
      Rule rule = puzzle.rules().get(number);
      if (place == BOAT ? rule.inBoat() : rule.holdsAt(place)) {
        holding.add(Watch.over(puzzle, number, present));
      }
    }
    this.watches = holding.toArray(new Watch[0]);
  }

  /** Lets some of a traveller arrive, or with a negative count leave. */
  public void change(int traveller, int count) {
    present[traveller] += count;
    heads += count;
    for (Watch watch : watches) {
      watch.changed(traveller, count);
    }
  }

  void change(Party party, int sign) {
    for (int entry = 0; entry < party.size(); entry++) {
      change(party.traveller(entry), sign * party.count(entry));
    }
  }

  int countOf(int traveller) {
    return present[traveller];
  }

  Party party() {
    return Party.of(present);
  }

  public boolean isSafe() {
    return alarmed() == null;
  }

  private @Nullable Watch alarmed() {
    for (Watch watch : watches) {
      if (heads > 0 && watch.isAlarmed()) {
        return watch;
      }
    }
    return null;
  }

  /** A sentence that says who is in danger here and by which rule, or null if it is safe. */
  @Nullable String danger() {
    Watch watch = alarmed();
    return watch == null ? null : watch.explain(where(puzzle.river(), place));
  }

  /** "on the far bank", "at island" or "in the boat". */
  static String where(River river, int place) {
    if (place == BOAT) {
      return "in the boat";
    }
    String name = river.name(place);
    return List.of("near", "far", "left", "right", "east", "west", "north", "south").contains(name)
        ? "on the " + name + " bank"
        : "at " + name;
  }
}
