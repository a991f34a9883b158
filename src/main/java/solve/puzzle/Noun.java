package solve.puzzle;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one and several of a kind of traveller are called in English. Statements, tables and the
 * plan reader all take their nouns from here, so whatever one of them writes, the others know.
 *
 * @param singular null where the file gave only a plural, as in {@code kids: {count: 3}}
 */
public record Noun(@Nullable String singular, String plural) {
  public static final Noun TRAVELLER = new Noun("traveller", "travellers");

  private static final Set<String> ADJECTIVES =
      words(
          "big small little large tiny tall short young old older younger heavy light fast slow"
              + " strong weak rich poor good bad wild tame red green blue yellow black white odd"
              + " even");
  private static final Set<String> UNCHANGING =
      words("sheep deer fish moose salmon trout bison aircraft reindeer goldfish swine");

  /** These take a plain s, though their endings suggest otherwise. */
  private static final Set<String> REGULAR =
      words(
          "human german roman norman ottoman shaman caiman talisman doberman monarch matriarch"
              + " patriarch oligarch eunuch stomach czech tech mech gulf");

  private static final Set<String> IRREGULAR_PLURALS =
      words("people geese mice oxen cattle police");

  /** The noun for a crowd. A name that is no English word is quoted: {@code "X" travellers}. */
  public static Noun ofCrowd(Traveller crowd) {
    if (crowd.plural() != null) {
      return new Noun(crowd.label(), crowd.plural());
    }
    Noun noun = of(crowd.label());
    String quoted = '"' + crowd.label() + '"';
    return noun != null ? noun : new Noun(quoted + " traveller", quoted + " travellers");
  }

  /** The noun for the members of a named group, or null if its name is no English word. */
  public static @Nullable Noun ofGroup(String name) {
    return of(name.replace('-', ' '));
  }

  /** A crowd's plural for a table, where a name that is no English word stays as it is. */
  public static String pluralOf(Traveller crowd) {
    return crowd.plural() == null && of(crowd.label()) == null
        ? crowd.label()
        : ofCrowd(crowd).plural();
  }

  private static @Nullable Noun of(String label) {
    String lower = label.toLowerCase(Locale.ROOT);
    String word = lastWord(lower);
    if (label.length() < 3
        || word.length() < 2
        || !isCommonNoun(lower)
        || lower.startsWith("travel")) {
      return null;
    }
    if (ADJECTIVES.contains(word)) {
      return new Noun(label + " one", label + " ones");
    }
    if (isPlural(word)) {
      return new Noun(null, label);
    }
    // The first letter of the last word keeps its case.
    int kept = label.length() - word.length() + 1;
    return new Noun(label, label.substring(0, kept) + pluralize(word).substring(1));
  }

  /** Whether a label is made of lower-case English words, as a common noun is. */
  public static boolean isCommonNoun(String label) {
    for (int i = 0; i < label.length(); i++) {
      char letter = label.charAt(i);
      if ((letter < 'a' || letter > 'z') && letter != '-' && letter != ' ') {
        return false;
      }
    }
    return label.length() > 1;
  }

  /** What follows the last space or hyphen: "monkey" in "big-monkey". */
  public static String lastWord(String label) {
    return label.substring(Math.max(label.lastIndexOf(' '), label.lastIndexOf('-')) + 1);
  }

  /** The words of a list that separates them with spaces. */
  public static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }

  private static boolean isPlural(String word) {
    return IRREGULAR_PLURALS.contains(word)
        || word.endsWith("children")
        || (word.endsWith("men") && !word.endsWith("specimen"))
        || (word.endsWith("s") && !endsIn(word, "ss us is"));
  }

  private static String pluralize(String word) {
    return switch (word) {
      case "person" -> "people";
      case "goose" -> "geese";
      case "mouse", "dormouse", "louse" -> word.replace("ouse", "ice");
      case "ox" -> "oxen";
      case "leaf", "sheaf", "thief", "loaf" -> word.substring(0, word.length() - 1) + "ves";
      case "hero", "potato", "tomato", "mosquito", "buffalo" -> word + "es";
      default -> UNCHANGING.contains(word) ? word : pluralizeByEnding(word);
    };
  }

  private static String pluralizeByEnding(String word) {
    int length = word.length();
    if (REGULAR.contains(word)) {
      return word + "s";
    }
    if (word.endsWith("child")) {
      return word + "ren";
    }
    if (word.endsWith("man")) {
      return word.substring(0, length - 2) + "en";
    }
    if (word.endsWith("lf")) {
      return word.substring(0, length - 1) + "ves";
    }
    if (word.endsWith("ife")) {
      return word.substring(0, length - 2) + "ves";
    }
    if (word.endsWith("y") && "aeiou".indexOf(word.charAt(length - 2)) < 0) {
      return word.substring(0, length - 1) + "ies";
    }
    return word + (endsIn(word, "s x z ch sh") ? "es" : "s");
  }

  private static boolean endsIn(String word, String endings) {
    return words(endings).stream().anyMatch(word::endsWith);
  }

  /** What follows "any", "one" or "another": "goat", or else "of the kids". */
  public String one() {
    return singular == null ? "of the " + plural : singular;
  }

  /** "no goats", "one goat" or "1,200 goats". */
  public String counted(long count) {
    if (count == 1) {
      return "one " + one();
    }
    return (count == 0 ? "no" : Decimals.grouped(count)) + " " + plural;
  }
}
