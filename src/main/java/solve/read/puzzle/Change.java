package solve.read.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.read.source.Source;
import solve.read.yaml.Node;

/**
 * One flag's change to a puzzle.
 *
 * @param origin what messages call the place where it was written, such as {@code --set}
 * @param overrides whether it may replace an earlier change to the same param, or to the rowers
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

  /**
   * The parts of a value such as {@code big=3,4,5,A,b=2}, which are {@code big=3,4,5} and {@code
   * A,b=2}.
   *
   * @param isValue whether an item between commas belongs to the list before it
   */
  List<Node.Entry> assignments(String example, Predicate<Node.Scalar> isValue) {
    Node.Scalar whole = scalar();
    String text = whole.text();
    List<Node.Entry> assignments = new ArrayList<>();
    int from = 0;
    do {
      int equals = text.indexOf('=', from);
      if (equals < 0) {
        Node.Scalar rest = whole.part(from, text.length());
        throw rest.error(rest.quoted() + " has no '='", "write it like " + origin + " " + example);
      }
      int end = itemEnd(text, equals);
      while (end < text.length()) {
        Node.Scalar item = whole.part(end + 1, itemEnd(text, end + 1));
        if (item.text().contains("=") || !isValue.test(item)) {
          break;
        }
        end = itemEnd(text, end + 1);
      }
      Node.Scalar right = whole.part(equals + 1, end);
      refuseMissingComma(right);
      assignments.add(new Node.Entry(whole.part(from, equals), right));
      from = end + 1;
    } while (from <= text.length());
    return assignments;
  }

  private static int itemEnd(String text, int from) {
    int comma = text.indexOf(',', from);
    return comma < 0 ? text.length() : comma;
  }

  private void refuseMissingComma(Node.Scalar right) {
    String gap = "(?<=[\\d\\]])[ ;]+(?=\\p{L}[^\\s=]*=)";
    if (right.text().contains("=") && !right.text().replaceAll(gap, ",").equals(right.text())) {
      throw right.error(
          "a comma is missing between two changes",
          "write " + origin + " " + value.replaceAll(gap, ","));
    }
  }

  /** The items of a flag's list, which may be in brackets. */
  static List<Node.Scalar> items(Node.Scalar list) {
    String text = list.text();
    boolean bracketed = text.startsWith("[") && text.endsWith("]");
    return (bracketed ? list.part(1, text.length() - 1) : list).splitAtCommas();
  }

  /** The value of the last change to a setting, if there is one. */
  static Node.@Nullable Scalar last(List<Change> changes, Setting setting) {
    Node.Scalar last = null;
    for (Change change : changes) {
      if (change.setting == setting) {
        last = change.scalar();
      }
    }
    return last;
  }

  /** A key's value and then its flag's, where each is given. The last one counts. */
  static List<Node> values(@Nullable Node inFile, List<Change> changes, Setting setting) {
    List<Node> values = new ArrayList<>();
    if (inFile != null) {
      values.add(inFile);
    }
    Node flag = last(changes, setting);
    if (flag != null) {
      values.add(flag);
    }
    return values;
  }
}
