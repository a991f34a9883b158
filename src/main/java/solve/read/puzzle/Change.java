package solve.read.puzzle;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.read.source.Source;
import solve.read.yaml.Node;

/**
 * One flag's change to a puzzle.
 *
 * @param origin what messages call the place where it was written, such as {@code --set}
 * @param overrides whether it may replace an earlier change to the same param
 */
public record Change(Setting setting, String value, String origin, boolean overrides) {

  /** What a flag can change. */
  public enum Setting {
    CAPACITY,
    SEATS,
    ROWERS,
    WEIGHT,
    SET,
    LANDING,
    MINIMIZE,
    DEADLINE;

    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Change flag(Setting setting, String value) {
    return new Change(setting, value, "--" + setting.keyword(), false);
  }

  Node.Scalar scalar() {
    String text = Names.composed(value);
    return new Node.Scalar(text, false, new Source(origin, text, true).at(0), text.length());
  }

  /** The two sides of a value such as {@code n=5}. */
  Node.Entry assignment(String example) {
    Node.Scalar whole = scalar();
    int equals = whole.text().indexOf('=');
    if (equals < 0) {
      throw whole.error(whole.quoted() + " has no '='", "write it like " + origin + " " + example);
    }
    return new Node.Entry(whole.part(0, equals), whole.part(equals + 1, whole.text().length()));
  }

  /** The value of the last change to a setting, if there is one. */
  static Node.@Nullable Scalar last(List<Change> changes, Setting setting) {
    Node.Scalar last = null;
    for (Change change : changes) {
      last = change.setting == setting ? change.scalar() : last;
    }
    return last;
  }
}
