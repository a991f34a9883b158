package solve.read.puzzle;

import static solve.read.source.InputException.quote;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Group;
import solve.puzzle.Names;
import solve.puzzle.Variable;
import solve.puzzle.Who;
import solve.read.source.Directory;
import solve.read.source.Spelling;
import solve.read.yaml.Node;

/** The one namespace that travellers, groups, crowds, params and counters share. */
final class Namespace extends Directory<Namespace.Meaning> {
  private static final List<String> LOGIC = List.of("and", "or", "not");
  private static final List<String> EVERYONE =
      List.of("all", "any", "anyone", "anybody", "everybody", "each", "both");

  /** What a name stands for. */
  sealed interface Meaning {}

  /** A number, or a list of them. */
  record Param(String name, List<BigDecimal> values, boolean isList) implements Meaning {}

  /** Some travellers, and the named groups that make up the whole of them, if any do. */
  record People(Who who, List<Group> groups) implements Meaning {}

  /** A counter, whose {@code each} is read when it is first needed. */
  record Counter(Supplier<Variable> variable) implements Meaning {}

  /** An entry of {@code groups}, which is read when it is first needed. */
  record Alias(Supplier<People> people) implements Meaning {}

  private People everyone = new People(Who.NOBODY, List.of());

  /** The correction for a param used in the wrong case. A later name may make case matter. */
  private @Nullable String wrongCase;

  /** The name that a scalar declares, which must be well formed and be on one line. */
  static String newName(Node.Scalar written) {
    String name = written.asName();
    String span =
        written.location().source().text().substring(written.location().offset(), written.end());
    if (written.plain() && (span.contains("\n") || span.contains("\r"))) {
      String problem = "the name " + written.quoted() + " runs over several lines";
      throw written.error(problem, "start each item of a list with '- '");
    }
    if (!Names.isName(name)) {
      String advice = "start a name with a letter, and go on with letters, digits, '_' and '-'";
      if (name.contains(":")) {
        advice = "put a space after the colon";
      }
      if (name.contains(",")) {
        advice =
            "write several names as a list, like [%s], or each as its own entry"
                .formatted(written.text());
      }
      throw written.error(written.quoted() + " is not a name", advice);
    }
    return name;
  }

  /** The items of a list of new names. A lone item with spaces probably lacks its commas. */
  static List<Node.Scalar> newNames(Node list, String key) {
    List<Node.Scalar> names = new ArrayList<>();
    String example = key + ": [A, B]";
    if (key.equals("cast")) {
      example += ", or with attributes as 'A: {weight: 2}' and no '-' before it";
    }
    for (Node item : list.items()) {
      names.add(item.scalar("a name in '" + key + "'", example));
    }
    if (names.size() == 1 && names.get(0).words().size() > 1) {
      Node.Scalar lone = names.get(0);
      String listed = quote(key + ": " + List.of(lone.text().strip().split("[\\s,]+", -1)));
      throw lone.error(
          "'%s' has the one item %s, which looks like a list without its punctuation"
              .formatted(key, lone.quoted()),
          "write " + listed + ", or join the words of one name with '-'");
    }
    return names;
  }

  void declare(String name, Meaning meaning, Node origin) {
    if (isLogic(name) || name.equalsIgnoreCase("everyone")) {
      throw origin.error(
          quote(name) + " is a word of the format, so it cannot be a name", "choose another name");
    }
    if (!add(name, meaning)) {
      throw origin.error(
          "duplicate name " + quote(name),
          "travellers, groups, crowds, params and counters each need a name of their own; rename"
              + " one");
    }
    if (wrongCase != null && isCaseSensitive()) {
      throw origin.error(
          quote(name)
              + " differs from another name only by case, so case matters, but a param is used in"
              + " the wrong case",
          "in 'cast', write " + wrongCase);
    }
  }

  void declareEveryone(People people) {
    everyone = people;
  }

  /** A {@link Param}, {@link People}, a {@link Counter}, or null for an unknown name. */
  @Override
  public @Nullable Meaning find(String name) {
    Meaning meaning = name.equalsIgnoreCase("everyone") ? everyone : super.find(name);
    if (meaning instanceof Param param && !param.name().equals(name)) {
      wrongCase = quote(param.name()) + " for " + quote(name);
    }
    return meaning instanceof Alias alias ? alias.people().get() : meaning;
  }

  static boolean isLogic(String word) {
    return LOGIC.contains(word.toLowerCase(Locale.ROOT));
  }

  /** The names of the params that are lists. */
  List<String> lists() {
    return names(meaning -> meaning instanceof Param param && param.isList());
  }

  /** What to write in place of an unknown name, where any name would do. */
  String adviceOnName(String name) {
    String advice = adviceOnWord(name);
    return advice != null ? advice : advice(name);
  }

  /** The same where only travellers would do. */
  String adviceOnWho(String name) {
    String advice = adviceOnWord(name);
    if (advice != null) {
      return advice;
    }
    return advice(name, meaning -> meaning instanceof People || meaning instanceof Alias);
  }

  /** The same where only a param would do. */
  String adviceOnParam(String name, boolean inFlag) {
    String advice = inFlag ? "write a number" : "write a number, or declare it under 'params'";
    String nearest = Spelling.nearest(name, names(meaning -> meaning instanceof Param));
    return nearest == null ? advice : advice + "; did you mean " + quote(nearest) + "?";
  }

  /** Advice on an everyday word that is taken for one of the format's, or null. */
  private static @Nullable String adviceOnWord(String name) {
    String word = name.toLowerCase(Locale.ROOT);
    if (EVERYONE.contains(word) || Spelling.nearest(word, List.of("everyone")) != null) {
      return "did you mean 'everyone'?";
    }
    return switch (word) {
      case "boat" -> "the boat is not a traveller: name the rower who goes with it";
      case "but", "not", "without", "minus" -> "to leave someone out, write 'except'";
      case "or", "plus", "with", "also", "&", "+" -> "join names with commas";
      default -> null;
    };
  }
}
