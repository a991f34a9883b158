package solve.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What a puzzle says about itself, for people.
 *
 * @param ownTitle the file's title, if it has one
 * @param name the name of the file or built-in. It may give the answer away, so it must not appear
 *     in a statement, a prompt or a game page
 * @param description null if flags changed the puzzle, since they may have made it false
 * @param settings the params, with the values that are in force
 * @param changes the flags that changed the puzzle, such as {@code --capacity 5}
 * @param sets the named groups of the cast, and then the entries of {@code groups}
 * @param icons the character that pictures draw for each cast entry that has one
 */
public record Story(
    @Nullable String ownTitle,
    String name,
    @Nullable String description,
    @Nullable String source,
    List<Param> settings,
    List<String> changes,
    List<NamedSet> sets,
    Map<String, String> icons) {
  /** A number or a list of them, which {@code --set} can change. */
  public record Param(String name, List<BigDecimal> values, boolean isList) {
    /** As {@code --set} would write it, such as {@code times=1,2,5}. */
    public String assignment() {
      StringJoiner text = new StringJoiner(",", name + "=", "");
      values.forEach(value -> text.add(value.toPlainString()));
      return text.toString();
    }
  }

  /** A name for several travellers. The label is the name as it was written, with its spaces. */
  public record NamedSet(String name, String label, Who who) {}

  /** The heading of an answer or a picture: the title, or else the name. */
  public String heading() {
    return ownTitle == null ? name : ownTitle;
  }

  /** The character that pictures draw for a traveller, if the file gives one. */
  public @Nullable String iconOf(Traveller traveller) {
    return icons.get(traveller.group());
  }

  /** Each param as {@code --set} would write it. */
  public List<String> params() {
    List<String> params = new ArrayList<>();
    for (Param param : settings) {
      params.add(param.assignment());
    }
    return params;
  }
}
