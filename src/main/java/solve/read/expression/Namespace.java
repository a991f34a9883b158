package solve.read.expression;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Group;
import solve.puzzle.Names;
import solve.puzzle.Who;
import solve.read.source.Directory;
import solve.read.source.InputException;
import solve.read.source.Location;
import solve.read.source.Spelling;
import solve.read.yaml.Node;

/** The one namespace that travellers, groups, crowds and params share. */
public final class Namespace {
  private static final List<String> TAKEN = List.of("everyone", "and", "or", "not");

  /** What a name stands for. */
  sealed interface Meaning {}

  /** A number, or a list of them. */
  public record Param(String name, List<BigDecimal> values, boolean isList) implements Meaning {}

  /**
   * One or more travellers.
   *
   * @param groups the named groups that make up the whole of {@code who}, or none
   */
  public record People(Who who, List<Group> groups) implements Meaning {}

  /** An entry of {@code groups}, which is read when it is first needed. */
  public record Alias(Supplier<People> people) implements Meaning {}

  private final Directory<Meaning> names = new Directory<>();
  private People everyone = new People(Who.NOBODY, List.of());
  private int mostHyphens;

  /** The cure for a param that was used in the wrong case, which a later name may rule out. */
  private @Nullable String miswritten;

  /** The name that a scalar declares, which must be well formed and stand on one line. */
  public static String validName(Node.Scalar written) {
    String name = written.asName();
    String span =
        written.location().source().text().substring(written.location().offset(), written.end());
    if (written.plain() && (span.contains("\n") || span.contains("\r"))) {
      throw written.error(
          "the name " + written.quoted() + " runs over several lines",
          "start each item of a list with '- '");
    }
    if (!Names.isName(name)) {
      String advice = "start a name with a letter, and go on with letters, digits, '_' and '-'";
      if (name.contains(":")) {
        advice = "put a space after the colon";
      }
      if (name.contains(",")) {
        advice =
            "write several names as a list, like ["
                + written.text()
                + "], or each as its own entry";
      }
      throw written.error(written.quoted() + " is not a name", advice);
    }
    return name;
  }

  /** The items of a list of new names, where a lone item with spaces is a list gone wrong. */
  public static List<Node.Scalar> listOfNames(Node list, String key) {
    List<Node.Scalar> names = new ArrayList<>();
    for (Node item : list.items()) {
      names.add(
          item.scalar(
              "a name in '" + key + "'",
              key
                  + ": [A, B]"
                  + (key.equals("cast")
                      ? ", or with attributes as 'A: {weight: 2}' and no '-' before it"
                      : "")));
    }
    if (names.size() == 1 && names.get(0).words().size() > 1) {
      Node.Scalar lone = names.get(0);
      String listed = String.join(", ", lone.text().strip().split("[\\s,]+", -1));
      throw lone.error(
          "'"
              + key
              + "' has the one item "
              + lone.quoted()
              + ", which looks like a list without its punctuation",
          "write "
              + InputException.quote(key + ": [" + listed + "]")
              + ", or join the words of one name with '-'");
    }
    return names;
  }

  public void declare(String name, Meaning meaning, Node origin) {
    if (TAKEN.contains(name.toLowerCase(Locale.ROOT))) {
      throw origin.error(
          InputException.quote(name) + " is a word of the format, so it cannot be a name",
          "choose another name");
    }
    if (!names.add(name, meaning)) {
      throw origin.error(
          "duplicate name " + InputException.quote(name),
          "travellers, groups, crowds and params each need a name of their own; rename one");
    }
    if (miswritten != null && names.hasCaseTwins()) {
      throw origin.error(
          InputException.quote(name)
              + " differs from another name only by case, so case matters, but a param is used in"
              + " the wrong case",
          "in 'cast', write " + miswritten);
    }
    int hyphens = 0;
    for (int at = name.indexOf('-'); at >= 0; at = name.indexOf('-', at + 1)) {
      hyphens++;
    }
    mostHyphens = Math.max(mostHyphens, hyphens);
  }

  public void declareEveryone(People people) {
    everyone = people;
  }

  /** A {@link Param}, {@link People}, or null for an unknown name. */
  public @Nullable Meaning find(String name) {
    Meaning meaning = name.equalsIgnoreCase("everyone") ? everyone : names.find(name);
    if (meaning instanceof Param param && !param.name().equals(name)) {
      miswritten = InputException.quote(param.name()) + " for " + InputException.quote(name);
    }
    return meaning instanceof Alias alias ? alias.people().get() : meaning;
  }

  /** The most hyphens that any name has, which bounds the search for a name in a longer word. */
  int mostHyphens() {
    return mostHyphens;
  }

  public InputException unknown(String name, Location location) {
    boolean all =
        List.of("all", "anyone", "everybody", "any").contains(name)
            || Spelling.nearest(name, List.of("everyone")) != null;
    return location.error(
        "unknown name " + InputException.quote(name),
        all ? "did you mean 'everyone'?" : names.advice(name));
  }
}
