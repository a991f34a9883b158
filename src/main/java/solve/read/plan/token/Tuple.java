package solve.read.plan.token;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Decimals;

/**
 * A state with a value for each column: {@code 3,3,left}, {@code 1 0 1 0}, {@code w,e,w,e} or
 * {@code 331}. It has at least as many values as the cast has entries.
 *
 * @param span the text of the values, without brackets
 */
public record Tuple(Span span, List<Span> values) {
  private static final String QUOTES = "'\"‘’“”*`";
  private static final String SIDE_LETTERS = "lrwensLRWENS";

  /** Reads a text as a tuple, or returns null if it is none. */
  public static @Nullable Tuple of(Span text, Vocabulary vocabulary) {
    int size = vocabulary.size();
    boolean commas = text.until(",，").length() < text.length();
    List<Span> values = values(text, commas, 2 * size + 8);
    if (values.size() == 1 && size > 1) {
      values = characters(values.get(0), vocabulary);
    }
    int counts = 0;
    int sides = 0;
    for (Span value : values) {
      if (value.count() >= 0) {
        counts++;
      } else if (isSide(value)) {
        sides++;
      }
    }
    // Between commas, one value may be the boat in any words at all.
    boolean ofCounts =
        counts >= size && values.size() - counts <= (commas ? 1 : Math.min(1, sides));
    boolean valid =
        ofCounts
            ? !areTimes(values, vocabulary)
            : sides == values.size() && sides >= Math.max(size, 3) && areSides(values, vocabulary);
    return valid ? new Tuple(text, values) : null;
  }

  public static Unclear malformed(Span text, Vocabulary vocabulary) {
    return new Unclear(
        text,
        "is not a state with " + Decimals.counted(vocabulary.size(), "count"),
        "give one count for each traveller and crowd, and write each state alike, as in (3,3) ->"
            + " (3,1)");
  }

  /** The values, or none if there are too many. */
  private static List<Span> values(Span text, boolean commas, int most) {
    List<Span> values = new ArrayList<>();
    for (Span rest = text; !rest.isEmpty(); ) {
      Span value = rest.until(commas ? ",，|" : " \t\u00a0\u3000|/");
      rest = rest.after(value).from(1);
      value = value.trimmed().skip(QUOTES).until(QUOTES);
      if (!value.isEmpty()) {
        values.add(value);
      }
      if (values.size() > most) {
        return List.of();
      }
    }
    return values;
  }

  /** Takes {@code 331} or {@code LRLR} apart. */
  private static List<Span> characters(Span word, Vocabulary vocabulary) {
    boolean bits = word.isMadeOf("01") || word.isMadeOf("LR");
    boolean digits =
        word.isMadeOf("0123456789") && word.length() > 2 && !vocabulary.puzzle().scoring().timed();
    List<Span> values = new ArrayList<>();
    for (int at = 0;
        (bits || digits) && word.length() <= vocabulary.size() + 1 && at < word.length();
        at++) {
      values.add(word.from(at).upTo(1));
    }
    return values;
  }

  private static boolean isSide(Span value) {
    if (value.length() == 1 && value.isMadeOf(SIDE_LETTERS)) {
      return true;
    }
    Lexicon.Meaning meaning = Lexicon.find(value.upTo(20).text().toLowerCase(Locale.ROOT));
    return value.is("true")
        || value.is("false")
        || (meaning != null && Kinds.PLACES.contains(meaning.kind()));
  }

  /** A side for each traveller needs a cast without crowds, and must not be a load's names. */
  private static boolean areSides(List<Span> values, Vocabulary vocabulary) {
    Set<String> distinct = new HashSet<>();
    for (Span value : values) {
      distinct.add(value.text());
    }
    return vocabulary.heads() == vocabulary.size()
        && distinct.size() <= 2
        && distinct.stream().allMatch(side -> vocabulary.traveller(side) < 0);
  }

  /** {@code {1,2,5,8}} is four walkers, and no state. */
  private static boolean areTimes(List<Span> values, Vocabulary vocabulary) {
    if (vocabulary.heads() > vocabulary.size() || values.size() < 2) {
      return false;
    }
    Set<Integer> walkers = new HashSet<>();
    for (Span value : values) {
      int walker = vocabulary.withTime(value.count() < 0 ? value.upTo(0) : value);
      if (walker < 0 || !walkers.add(walker)) {
        return false;
      }
    }
    return true;
  }

  public int width() {
    return values.size();
  }

  /** The count in a column, or -1 if it holds a word. */
  public int count(int column) {
    return values.get(column).count();
  }

  /** Whether each value is a side, such as "w" or "left", and none is a count. */
  public boolean isOfSides() {
    return count(0) < 0 && count(1) < 0;
  }

  public boolean agreesWith(Tuple other, int column) {
    return values.get(column).is(other.values.get(column).text());
  }
}
