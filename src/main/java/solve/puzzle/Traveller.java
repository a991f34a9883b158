package solve.puzzle;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One named traveller, or a whole crowd. The weight, time and value are each member's.
 *
 * @param label the name as it was written, for people: {@code Ms Lee} for {@code Ms-Lee}
 * @param group the cast entry that declared it, which is its own name unless it is in a group
 * @param count 1, or the size of the crowd
 * @param trips the most crossings that it may be aboard for, if there is a limit
 */
public record Traveller(
    String name,
    String label,
    String group,
    Style style,
    @Nullable String plural,
    int count,
    BigDecimal weight,
    @Nullable BigDecimal time,
    BigDecimal value,
    @Nullable Long trips) {
  /** How a traveller was declared in the cast. */
  public enum Style {
    SINGLE,
    MEMBER,
    NUMBERED,
    CROWD
  }

  public boolean isCrowd() {
    return style == Style.CROWD;
  }

  public boolean isInGroup() {
    return style == Style.MEMBER || style == Style.NUMBERED;
  }

  /** The least time that a crossing takes with this traveller aboard. */
  public BigDecimal pace() {
    return time == null ? BigDecimal.ZERO : time;
  }

  /** This traveller with another weight and time, and no limit on trips. */
  public Traveller relaxed(BigDecimal newWeight, BigDecimal newTime) {
    return new Traveller(name, label, group, style, plural, count, newWeight, newTime, value, null);
  }
}
