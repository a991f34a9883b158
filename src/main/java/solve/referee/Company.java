package solve.referee;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Rule;
import solve.puzzle.Undefined;

/**
 * Whoever is at one place, or in the boat, under the rules that hold there. A change costs the same
 * however large the cast is.
 */
public final class Company {
  /** Stands for the boat where a place is expected. */
  static final int BOAT = -1;

  private final Puzzle puzzle;
  private final int place;
  private final int[] present;
  private final RuleMonitor[] monitors;
  private long heads;

  /** An empty place. */
  public Company(Puzzle puzzle, int place) {
    this(
        puzzle,
        place,
        reading -> {
          throw new IllegalStateException("a place is no crossing");
        });
  }

  /** An empty place or boat, whose rules may read the crossing that is under way. */
  Company(Puzzle puzzle, int place, Function<Expression.Reading, BigDecimal> crossing) {
    this.puzzle = puzzle;
    this.place = place;
    this.present = new int[puzzle.cast().size()];
    List<RuleMonitor> holding = new ArrayList<>();
    for (int number = 0; number < puzzle.rules().size(); number++) {
      Rule rule = puzzle.rules().get(number);
      if (place == BOAT ? rule.inBoat() : rule.holdsAt(place)) {
        holding.add(RuleMonitor.over(puzzle, number, present, crossing));
      }
    }
    this.monitors = holding.toArray(new RuleMonitor[0]);
  }

  /** Lets some of a traveller arrive, or with a negative count leave. */
  public void change(int traveller, int count) {
    present[traveller] += count;
    heads += count;
    for (RuleMonitor monitor : monitors) {
      monitor.changed(traveller, count);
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

  /** The first rule that is broken. One that has no value is an error only if none is broken. */
  private @Nullable RuleMonitor alarmed() {
    Undefined undefined = null;
    for (RuleMonitor monitor : monitors) {
      try {
        if ((heads > 0 || monitor.rule().judgesCrossings()) && monitor.isAlarmed()) {
          return monitor;
        }
      } catch (Undefined e) {
        undefined = e;
      }
    }
    if (undefined != null) {
      throw undefined;
    }
    return null;
  }

  /** A sentence that says who is in danger here and by which rule, or null if it is safe. */
  @Nullable String danger() {
    RuleMonitor monitor = alarmed();
    return monitor == null ? null : monitor.explain(where(puzzle.river(), place));
  }

  /** "on the far bank", "at island" or "in the boat". */
  static String where(River river, int place) {
    if (place == BOAT) {
      return "in the boat";
    }
    String name = river.label(place);
    if (List.of("near", "far", "left", "right", "east", "west", "north", "south").contains(name)) {
      return "on the " + name + " bank";
    }
    return (name.endsWith(" bank") ? "on the " : "at ") + name;
  }
}
