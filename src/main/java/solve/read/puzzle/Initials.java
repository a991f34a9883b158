package solve.read.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.puzzle.Who;
import solve.read.expression.Namespace;
import solve.read.yaml.Node;

/**
 * Reads {@code ABa} as three one-letter names. In a cast from A to N, {@code all} and {@code men}
 * could be spelled out too, so what looks like a word is refused.
 */
final class Initials {
  /** Words that may be written among names, and that have no letter twice. */
  private static final String WORDS =
      " an as at by if in is it me no of on or so to up us we and any are but can few for his her"
          + " its man men nil nor not one own the two who yes big boy cat dog kid old row six ten"
          + " also both boat each else five four from half just many most none only plus rest self"
          + " some than them they thru when with other minus until true false adult child girl male"
          + " wife woman women ";

  private static final int LONG_WORD = 5;

  private final Namespace names;

  Initials(Namespace names) {
    this.names = names;
  }

  /**
   * Who the letters of a word are, or null if one of them is not a name.
   *
   * @param alone whether the word has no others beside it
   */
  @Nullable List<Namespace.People> read(Node.Scalar word, boolean alone) {
    String text = word.text();
    List<String> letters = new ArrayList<>();
    List<Namespace.People> found = new ArrayList<>();
    for (int at = 0; at < text.length(); at = Names.letterEnd(text, at)) {
      String letter = text.substring(at, Names.letterEnd(text, at));
      if (!(names.find(letter) instanceof Namespace.People people)) {
        return null;
      }
      letters.add(letter);
      found.add(people);
    }
    if (repeats(found) || isCommon(text, alone) || isMiswritten(text) || isJumbled(letters)) {
      throw word.error(
          word.quoted() + " is not a name, and is too like a word to be read letter by letter",
          names.adviceOnWho(text)
              + " (for its letters, write "
              + String.join(",", letters.stream().distinct().toList())
              + ")");
    }
    return found;
  }

  private static boolean repeats(List<Namespace.People> found) {
    Set<Who> seen = new HashSet<>();
    for (Namespace.People people : found) {
      if (!seen.add(people.who())) {
        return true;
      }
    }
    return false;
  }

  /** {@code AN} by itself is A and N, but in {@code A OR B} the capitals are a word. */
  private static boolean isCommon(String text, boolean alone) {
    if (alone && text.length() == 2 && !text.equals(text.toLowerCase(Locale.ROOT))) {
      return false;
    }
    String word = text.toLowerCase(Locale.ROOT);
    return WORDS.contains(" " + word + " ")
        || (word.length() > 3 && WORDS.contains(" " + singular(word) + " "));
  }

  /** Whether it is a name of the puzzle in another case, or with an s. */
  private boolean isMiswritten(String text) {
    return text.length() > 2 && (names.hasInAnyCase(text) || names.hasInAnyCase(singular(text)));
  }

  private static String singular(String word) {
    return word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
  }

  /** Whether it is long, out of alphabetical order and in the wrong case, as {@code chief} is. */
  private boolean isJumbled(List<String> letters) {
    List<String> sorted = new ArrayList<>(letters);
    Collections.sort(sorted);
    return letters.size() >= LONG_WORD
        && !sorted.equals(letters)
        && !letters.stream().allMatch(names::has);
  }
}
