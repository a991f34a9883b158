package solve.puzzle;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The boat's limits and the rowers that it needs. A limit that is null does not apply.
 *
 * @param mayStayAboard whether the rules ignore a place while the boat is there
 */
public record Boat(
    @Nullable BigDecimal capacity, @Nullable BigDecimal seats, long crew, boolean mayStayAboard) {
  public Boat withLimits(@Nullable BigDecimal newCapacity, @Nullable BigDecimal newSeats) {
    return new Boat(newCapacity, newSeats, crew, mayStayAboard);
  }

  public Boat stayingAboard() {
    return new Boat(capacity, seats, crew, true);
  }
}
