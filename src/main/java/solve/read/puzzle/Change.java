package solve.read.puzzle;

import solve.puzzle.Keyword;
import solve.puzzle.Names;
import solve.read.source.Source;
import solve.read.yaml.Node;

/**
 * One flag's change to a puzzle.
 *
 * @param origin what messages call the place where it was written, such as {@code --set}
 * @param overrides whether it may replace an earlier change to the same param, or to the rowers
 * @param typed the value as the user gave it, which may be {@code min} where the value is a number
 */
public record Change(
    Setting setting, String value, String origin, boolean overrides, String typed) {
  /** What a flag can change. */
  public enum Setting implements Keyword {
    CAPACITY,
    SEATS,
    ROWERS,
    WEIGHT,
    SET,
    LANDING,
    MINIMIZE,
    DEADLINE
  }

  public Change(Setting setting, String value, String origin, boolean overrides) {
    this(setting, value, origin, overrides, value);
  }

  public static Change flag(Setting setting, String value) {
    return new Change(setting, value, "--" + setting.keyword(), false);
  }

  /** Whether it changes the size of the boat. */
  public boolean isLimit() {
    return setting == Setting.CAPACITY || setting == Setting.SEATS;
  }

  /** Whether the user typed {@code min}, and the value only stands in for that. */
  public boolean standsInForMin() {
    return !value.equals(typed);
  }

  public Change withValue(String newValue) {
    return new Change(setting, newValue, origin, overrides, typed);
  }

  /** The value as a node, whose errors point at the flag. */
  Node.Scalar scalar() {
    String text = Names.composed(value);
    return new Node.Scalar(text, false, new Source(origin, text, true).at(0), text.length());
  }
}
