package solve.puzzle;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The part that time plays.
 *
 * @param timed whether anyone has a time
 * @param leastTime whether "shortest" means the least time first, and only then the fewest
 *     crossings
 */
public record Timing(boolean timed, boolean leastTime, @Nullable BigDecimal deadline) {}
