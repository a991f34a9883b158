package solve.english;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What one and several of a kind of traveller are called.
 *
 * @param singular null where the file gave only a plural, as in {@code kids: {count: 3}}
 */
public record Noun(@Nullable String singular, String plural) {
  public static final Noun TRAVELLER = new Noun("traveller", "travellers");

  private static final String ADJECTIVES =
      "big small little large tiny tall short young old older younger heavy light fast slow"
          + " strong weak rich poor good bad wild tame red green blue yellow black white odd even";
  private static final String UNCHANGING = "sheep deer fish moose salmon trout bison aircraft";
  private static final String IRREGULAR_PLURALS = "people children geese mice oxen cattle police";

  /** The noun in the name of a group or a crowd, or null if it is no English word. */
  static @Nullable Noun of(String label) {
    String lower = label.toLowerCase(Locale.ROOT);
    if (label.length() < 3 || !English.isCommonWord(lower) || lower.startsWith("travel")) {
      return null;
    }
    String word = English.lastWord(lower);
    if (word.length() < 2) {
      return null;
    }
    if (English.isOneOf(word, ADJECTIVES)) {
      return new Noun(label + " one", label + " ones");
    }
    if (isPlural(word)) {
      return new Noun(null, label);
    }
    // The first letter of the last word is kept as it was written.
    int kept = label.length() - word.length() + 1;
    return new Noun(label, label.substring(0, kept) + pluralOf(word).substring(1));
  }

  private static boolean isPlural(String word) {
    return English.isOneOf(word, IRREGULAR_PLURALS)
        || word.endsWith("men")
        || (word.endsWith("s") && !word.endsWith("ss") && !word.endsWith("us"));
  }

  private static String pluralOf(String word) {
    return switch (word) {
      case "person" -> "people";
      case "child" -> "children";
      case "goose" -> "geese";
      case "mouse" -> "mice";
      case "ox" -> "oxen";
      case "thief" -> "thieves";
      case "loaf" -> "loaves";
      case "hero", "potato", "tomato" -> word + "es";
      case "human", "german", "roman", "shaman", "caiman" -> word + "s";
      default -> English.isOneOf(word, UNCHANGING) ? word : pluralByEnding(word);
    };
  }

  private static String pluralByEnding(String word) {
    int length = word.length();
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
    boolean hisses =
        word.endsWith("s") || word.endsWith("x") || word.endsWith("ch") || word.endsWith("sh");
    return word + (hisses ? "es" : "s");
  }

  /** What follows "any", "one" or "another": "goat", or else "of the kids". */
  public String one() {
    return singular == null ? "of the " + plural : singular;
  }
}
