package solve.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What a puzzle says about itself, for people. It holds nothing that a flag has made false.
 *
 * @param settings the params, with the values that are in force
 * @param titleGivesSize whether the title says all that the params would, as "Six monsters" does
 * @param sets the named groups of the cast, and then the entries of {@code groups}
 */
public record Story(
    String title,
    @Nullable String description,
    @Nullable String source,
    List<Param> settings,
    boolean titleGivesSize,
    List<NamedSet> sets) {

  /** A number or a list of them, which {@code --set} can change. */
  public record Param(String name, List<BigDecimal> values, boolean isList) {
    /** As {@code --set} would write it, such as {@code times=1,2,5}. */
    public String assignment() {
      StringJoiner text = new StringJoiner(",", name + "=", "");
      for (BigDecimal value : values) {
        text.add(value.toPlainString());
      }
      return text.toString();
    }
  }

  /**
   * A name for several travellers.
   *
   * @param label the name as it was written, with its spaces
   */
  public record NamedSet(String name, String label, Who who) {}

  /** The story of a puzzle that has only a title. */
  public static Story titled(String title) {
    return new Story(title, null, null, List.of(), false, List.of());
  }

  /** Each param as {@code --set} would write it. */
  public List<String> params() {
    List<String> params = new ArrayList<>();
    for (Param param : settings) {
      params.add(param.assignment());
    }
    return params;
  }

  /** The params that a heading shows after the title. */
  public List<String> paramsBesideTitle() {
    return titleGivesSize ? List.of() : params();
  }
}
