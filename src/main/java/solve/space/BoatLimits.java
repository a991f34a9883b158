package solve.space;

import java.math.BigDecimal;
import solve.puzzle.Boat;
import solve.puzzle.Cost;
import solve.puzzle.Decimals;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;

/** The boat's limits, and what travellers take of them, in whole numbers. */
public final class BoatLimits {
  /**
   * What some roles of one family take.
   *
   * @param time their time if that is minimized, and otherwise 0
   * @param most how many such parts fit in an empty boat
   */
  public record Burden(long weight, int rowers, long time, int most) {}

  private final Puzzle puzzle;
  private final long capacity;
  private final long seats;

  /** Times are in units of 10^-this, as coarse as they can be, so that sums last longest. */
  private final int timeScale;

  public BoatLimits(Puzzle puzzle) {
    this.puzzle = puzzle;
    Boat boat = puzzle.boat();
    this.capacity = boat.capacity() == null ? 0 : millionths(boat.capacity());
    this.seats = boat.seats() == null ? Long.MAX_VALUE : boat.seats().longValue();
    int scale = 0;
    for (Traveller traveller : puzzle.cast()) {
      scale = Math.max(scale, traveller.pace().scale());
    }
    this.timeScale = scale;
  }

  private static long millionths(BigDecimal number) {
    return number.movePointRight(Decimals.MAX_DECIMALS).longValue();
  }

  /** In millionths. With no limit on weight this is 0, and so is every weight. */
  public long capacity() {
    return capacity;
  }

  public long seats() {
    return seats;
  }

  public long crew() {
    return puzzle.boat().crew();
  }

  /** The time or the cost that a search's whole number stands for. */
  public BigDecimal amount(long units) {
    Cost cost = puzzle.scoring().cost();
    if (cost != null && puzzle.scoring().objective() == Objective.COST) {
      return BigDecimal.valueOf(units, cost.expression().bound().scale());
    }
    return BigDecimal.valueOf(units, timeScale);
  }

  /** The most time that a path may take. */
  public long deadline() {
    BigDecimal deadline = puzzle.scoring().deadline();
    return deadline == null ? Long.MAX_VALUE : deadline.movePointRight(timeScale).longValue();
  }

  boolean canRow(SymmetryClass group) {
    return burden(group, (1 << group.roles()) - 1).rowers() > 0;
  }

  public Burden burden(SymmetryClass group, int roles) {
    long weight = 0;
    int rowers = 0;
    long time = 0;
    for (int rest = roles; rest != 0; rest &= rest - 1) {
      int index = group.example(Integer.numberOfTrailingZeros(rest));
      Traveller traveller = puzzle.cast().get(index);
      if (puzzle.boat().capacity() != null) {
        weight = Math.min(capacity + 1, weight + millionths(traveller.weight()));
      }
      if (puzzle.scoring().objective() == Objective.TIME) {
        time = Math.max(time, traveller.pace().movePointRight(timeScale).longValue());
      }
      rowers += puzzle.rowers().contains(index) ? 1 : 0;
    }
    long most =
        Math.min(seats / Integer.bitCount(roles), weight == 0 ? Long.MAX_VALUE : capacity / weight);
    return new Burden(weight, rowers, time, (int) Math.min(most, group.size()));
  }
}
