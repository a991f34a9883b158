package solve.read.expression;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Group;
import solve.puzzle.Who;
import solve.read.source.Directory;
import solve.read.source.InputException;
import solve.read.source.Spelling;
import solve.read.yaml.Node;

/** The one namespace that travellers, groups, crowds, params and counters share. */
public final class Namespace {
  private static final List<String> LOGIC = List.of("and", "or", "not");
  private static final List<String> EVERYONE =
      List.of("all", "any", "anyone", "anybody", "everybody", "each", "both");

  /** What a name stands for. */
  public sealed interface Meaning {}

  /** A number, or a list of them. */
  public record Param(String name, List<BigDecimal> values, boolean isList) implements Meaning {}

  /**
   * One or more travellers.
   *
   * @param groups the named groups that make up the whole of {@code who}, or none
   */
  public record People(Who who, List<Group> groups) implements Meaning {}

  /** The counter with this index. */
  public record Counter(int index, long max) implements Meaning {}

  /** An entry of {@code groups}, which is read when it is first needed. */
  public record Alias(Supplier<People> people) implements Meaning {}

  private final Directory<Meaning> names = new Directory<>();
  private People everyone = new People(Who.NOBODY, List.of());

  /** The cure for a param that was used in the wrong case, which a later name may rule out. */
  private @Nullable String miswritten;

  public void declare(String name, Meaning meaning, Node origin) {
    if (isLogic(name) || name.equalsIgnoreCase("everyone")) {
      throw origin.error(
          InputException.quote(name) + " is a word of the format, so it cannot be a name",
          "choose another name");
    }
    if (!names.add(name, meaning)) {
      throw origin.error(
          "duplicate name " + InputException.quote(name),
          "travellers, groups, crowds, params and counters each need a name of their own; rename"
              + " one");
    }
    if (miswritten != null && names.hasCaseTwins()) {
      throw origin.error(
          InputException.quote(name)
              + " differs from another name only by case, so case matters, but a param is used in"
              + " the wrong case",
          "in 'cast', write " + miswritten);
    }
  }

  public void declareEveryone(People people) {
    everyone = people;
  }

  /** A {@link Param}, {@link People}, a {@link Counter}, or null for an unknown name. */
  public @Nullable Meaning find(String name) {
    Meaning meaning = name.equalsIgnoreCase("everyone") ? everyone : names.find(name);
    if (meaning instanceof Param param && !param.name().equals(name)) {
      miswritten = InputException.quote(param.name()) + " for " + InputException.quote(name);
    }
    return meaning instanceof Alias alias ? alias.people().get() : meaning;
  }

  static boolean isLogic(String word) {
    return LOGIC.contains(word.toLowerCase(Locale.ROOT));
  }

  /** Whether a name is taken, in just this case. */
  public boolean has(String name) {
    return names.has(name);
  }

  /** Whether a name is taken, in this case or another. */
  public boolean hasInAnyCase(String name) {
    return names.inAnyCase(name) != null;
  }

  int mostHyphens() {
    return names.mostHyphens();
  }

  /** The names of the params that are lists. */
  List<String> lists() {
    return names.names(meaning -> meaning instanceof Param param && param.isList());
  }

  /** What to write in place of an unknown name, where any name would do. */
  String adviceOnName(String name) {
    String advice = adviceOnWord(name);
    return advice != null ? advice : names.advice(name);
  }

  /** The same where only travellers would do. */
  public String adviceOnWho(String name) {
    String advice = adviceOnWord(name);
    if (advice != null) {
      return advice;
    }
    return names.advice(name, meaning -> meaning instanceof People || meaning instanceof Alias);
  }

  /** The same where only a param would do. */
  String adviceOnParam(String name, boolean inFlag) {
    String advice = inFlag ? "write a number" : "write a number, or declare it under 'params'";
    String nearest = Spelling.nearest(name, names.names(meaning -> meaning instanceof Param));
    return nearest == null
        ? advice
        : advice + "; did you mean " + InputException.quote(nearest) + "?";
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
