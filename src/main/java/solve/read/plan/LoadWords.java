package solve.read.plan;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/** Reads who is aboard: names, one-letter names run together, runs, and counts of crowds. */
final class LoadWords {
  /** Keeps {@code 1M1C1M...} from being read again and again to its end. */
  private static final int LONGEST_COUNTED_NAME = 200;

  private final Steps steps;
  private final Vocabulary vocabulary;

  private LoadWords(Steps steps) {
    this.steps = steps;
    this.vocabulary = steps.vocabulary;
  }

  static void board(Span load, Steps steps) {
    for (Span rest = load; !rest.isEmpty(); ) {
      Span item = rest.until(",，、");
      new LoadWords(steps).item(item.trimmed());
      rest = rest.after(item).from(1);
    }
  }

  /** If every word is a name, each is one, which is how {@code solve} itself writes a load. */
  private void item(Span item) {
    boolean allNames = true;
    for (Span word = item.firstWord();
        allNames && !word.isEmpty();
        word = item.after(word).firstWord()) {
      allNames = vocabulary.traveller(word.text()) >= 0 || run(word) != null;
    }
    for (Span rest = item; !rest.isEmpty(); rest = rest.skipBlanks()) {
      rest =
          Span.isDigit(rest.at(0))
              ? counted(rest)
              : named(rest, allNames ? 1 : vocabulary.mostWords);
    }
  }

  /** Reads a name, a run or a word of letters, and returns what follows it. */
  private Span named(Span rest, int mostWords) {
    Span name = longest(rest, mostWords, vocabulary::traveller);
    if (name != null) {
      steps.board(vocabulary.traveller(spaced(name)), 1, name);
      return rest.after(name);
    }
    Span word = rest.firstWord();
    Who run = run(word);
    if (run != null) {
      for (int traveller : run.members()) {
        steps.board(traveller, 1, word);
      }
      return rest.after(word);
    }
    String letters = word.text();
    for (int at = 0; at < letters.length(); ) {
      int end = Names.letterEnd(letters, at);
      int traveller = vocabulary.traveller(letters.substring(at, end));
      if (traveller < 0) {
        boolean crowd = vocabulary.crowdBeginning(letters) >= 0;
        throw word.error(
            word.quoted() + " is not understood",
            crowd
                ? "say how many, like '2 " + letters + "'"
                : vocabulary.travellers.advice(word.upTo(200).text()));
      }
      steps.board(traveller, 1, word);
      at = end;
    }
    return rest.after(word);
  }

  /** Reads {@code 2 cannibals} or {@code 1M}, and returns what follows it. */
  private Span counted(Span text) {
    Span digits = text.leadingDigits();
    Span rest = text.after(digits).skipBlanks();
    Span name = longest(rest.upTo(LONGEST_COUNTED_NAME), vocabulary.mostWords, vocabulary::counted);
    int traveller = name == null ? Vocabulary.UNKNOWN : vocabulary.counted(spaced(name));
    if (name == null) {
      name = rest.upTo(LONGEST_COUNTED_NAME).firstWord().until("0123456789");
      traveller = vocabulary.counted(name.text());
      traveller = traveller >= 0 ? traveller : vocabulary.crowdBeginning(name.text());
    }
    if (traveller < 0) {
      Span word = rest.isEmpty() ? digits : rest.firstWord();
      throw word.error(
          word.quoted() + " is not understood",
          "after a count write a crowd's name, its plural, or a beginning that fits only one crowd;"
              + " number a crossing like '2. B C'");
    }
    steps.board(traveller, digits.count(), digits);
    return rest.after(name);
  }

  /** The most leading words that make a known name, or null. */
  private static @Nullable Span longest(Span text, int mostWords, ToIntFunction<String> lookUp) {
    Span found = null;
    Span word = text.firstWord();
    for (int words = 0; words < mostWords && !word.isEmpty(); words++) {
      Span name = text.upTo(word.end() - text.start());
      found = lookUp.applyAsInt(spaced(name)) >= 0 ? name : found;
      word = text.after(word).firstWord();
    }
    return found;
  }

  private static String spaced(Span words) {
    StringJoiner text = new StringJoiner(" ");
    for (Span word = words.firstWord(); !word.isEmpty(); word = words.after(word).firstWord()) {
      text.add(word.text());
    }
    return text.toString();
  }

  /** The members of one numbered group that a word such as {@code H1..H9} spans, or null. */
  private @Nullable Who run(Span word) {
    Span head = word.until(".");
    if (!word.after(head).startsWith("..")) {
      return null;
    }
    int first = vocabulary.traveller(head.text());
    int last = vocabulary.traveller(word.after(head).from(2).text());
    List<Traveller> cast = steps.puzzle.cast();
    boolean valid =
        first >= 0
            && first <= last
            && cast.get(first).style() == Traveller.Style.NUMBERED
            && cast.get(first).group().equals(cast.get(last).group());
    return valid ? Who.range(first, last + 1) : null;
  }
}
