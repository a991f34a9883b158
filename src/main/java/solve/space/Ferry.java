package solve.space;

import java.math.BigDecimal;
import solve.puzzle.Boat;
import solve.puzzle.Decimals;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;

/** The boat's limits, and what travellers take of them, in whole numbers. */
final class Ferry {
  /**
   * What some of one family take.
   *
   * @param most how many such parts fit in an empty boat
   */
  record Burden(long weight, int rowers, long time, int most) {}

  /** In millionths. With no limit on weight this is 0, and so is every weight. */
  final long capacity;

  final long seats;
  final long crew;

  private final Puzzle puzzle;

  /** Times are in units of 10^-this, as coarse as they can be, so that sums last longest. */
  private final int timeScale;

  Ferry(Puzzle puzzle) {
    this.puzzle = puzzle;
    Boat boat = puzzle.boat();
    this.capacity = boat.capacity() == null ? 0 : millionths(boat.capacity());
    this.seats = boat.seats() == null ? Long.MAX_VALUE : boat.seats().longValue();
    this.crew = boat.crew();
    int scale = 0;
    for (Traveller traveller : puzzle.cast()) {
      scale = Math.max(scale, traveller.pace().scale());
    }
    this.timeScale = scale;
  }

  private static long millionths(BigDecimal number) {
    return number.movePointRight(Decimals.MOST_DECIMALS).longValue();
  }

  /** The most time that a path may cost. */
  long deadline() {
    BigDecimal deadline = puzzle.timing().deadline();
    return deadline == null ? Long.MAX_VALUE : deadline.movePointRight(timeScale).longValue();
  }

  boolean canRow(Kind kind) {
    for (int member : kind.families.get(0).members) {
      if (puzzle.rowers().contains(member)) {
        return true;
      }
    }
    return false;
  }

  Burden burden(Kind kind, int roles) {
    long weight = 0;
    int rowers = 0;
    long time = 0;
    for (int rest = roles; rest != 0; rest &= rest - 1) {
      int index = kind.example(Integer.numberOfTrailingZeros(rest));
      Traveller traveller = puzzle.cast().get(index);
      weight =
          puzzle.boat().capacity() == null
              ? 0
              : Math.min(capacity + 1, weight + millionths(traveller.weight()));
      rowers += puzzle.rowers().contains(index) ? 1 : 0;
      time =
          puzzle.timing().leastTime()
              ? Math.max(time, traveller.pace().movePointRight(timeScale).longValue())
              : 0;
    }
    long most =
        Math.min(seats / Integer.bitCount(roles), weight == 0 ? Long.MAX_VALUE : capacity / weight);
    return new Burden(weight, rowers, time, (int) Math.min(most, kind.size));
  }
}
