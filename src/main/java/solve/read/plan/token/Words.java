package solve.read.plan.token;

import static solve.read.plan.token.Kind.BOAT;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.PLACE;
import static solve.read.plan.token.Kind.SIDE;
import static solve.read.plan.token.Kind.UNKNOWN;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.puzzle.Traveller;
import solve.read.plan.token.Token.Form;

/**
 * Finds what the word at the start of a text is: the longest name of the puzzle, or else the
 * longest phrase of the word lists, or else one-letter names and initials run together.
 */
final class Words {
  private static final int LONGEST_BEGINNING = 200;

  private final Vocabulary vocabulary;

  Words(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  /**
   * The token that a text begins with, or null if its first segment is to be spelt out.
   *
   * @param startsWord false in the middle of something like {@code 1M1C}
   */
  @Nullable Token read(Span text, boolean startsWord, boolean afterCount) {
    Token name = name(text, startsWord, afterCount);
    if (name != null) {
      return run(name, text);
    }
    Token listed = listed(text);
    Token crowd = afterCount ? crowd(text, listed) : null;
    if (crowd != null) {
      return crowd;
    }
    if (listed == null) {
      Span word = Segments.first(text);
      return isSpellable(word) ? null : new Token(UNKNOWN, word);
    }
    if (listed.span().length() == 1 && (listed.kind() == SIDE || listed.kind() == BOAT)) {
      return abbreviation(listed);
    }
    return isSpellable(listed.span())
        ? new Token(listed.kind(), listed.value(), Form.SPELLABLE, listed.span())
        : listed;
  }

  private @Nullable Token name(Span text, boolean startsWord, boolean afterCount) {
    Token whole = startsWord ? wholeWord(text) : null;
    if (whole != null && !mayGoOn(whole, text, afterCount)) {
      return whole;
    }
    Token longest = whole;
    for (Segments segments = new Segments(text); segments.advance(); ) {
      Token found = vocabulary.find(segments.key(), segments.span());
      if (found != null && (longest == null || found.span().end() > longest.span().end())) {
        longest = found;
      }
      if (!vocabulary.beginsName(segments.key())) {
        break;
      }
    }
    return longest;
  }

  private @Nullable Token wholeWord(Span text) {
    Span word = text.upTo(Names.end(text.source().text(), text.start()) - text.start());
    int traveller = vocabulary.traveller(word.text());
    if (traveller >= 0) {
      return new Token(NAME, traveller, Form.PLAIN, word);
    }
    int place = vocabulary.place(word.text());
    return place >= 0 ? new Token(PLACE, place, Form.PLAIN, word) : null;
  }

  /** In a cast of big, cat and big-cat, "big cat" is two names, as {@code solve} writes a load. */
  private boolean mayGoOn(Token whole, Span text, boolean afterCount) {
    Span rest = text.after(whole.span()).skip(" ");
    if (!Character.isLetterOrDigit(rest.at(0)) && (rest.at(0) < '₀' || rest.at(0) > '₉')) {
      return false;
    }
    if (!vocabulary.beginsName(whole.span().text())) {
      return false;
    }
    Token next = afterCount ? null : wholeWord(rest);
    return next == null || next.kind() != whole.kind();
  }

  /** Extends a name to a run such as {@code H1..H9}, if one is written. */
  private Token run(Token first, Span text) {
    Span rest = text.after(first.span());
    Token last =
        first.kind() == NAME && rest.startsWith("..") ? name(rest.from(2), true, false) : null;
    if (last == null || last.kind() != NAME || last.value() < first.value()) {
      return first;
    }
    Traveller traveller = vocabulary.member(first.value());
    if (traveller.style() != Traveller.Style.NUMBERED
        || !traveller.group().equals(vocabulary.member(last.value()).group())) {
      return first;
    }
    int extent = last.value() - first.value() + 1;
    return new Token(NAME, first.value(), extent, Form.PLAIN, first.span().through(last.span()));
  }

  /** The longest listed phrase that swallows no name: with 人 in the cast, 一人 is "one 人". */
  private @Nullable Token listed(Span text) {
    Token longest = null;
    for (Segments segments = new Segments(text); segments.advance(); ) {
      String key = segments.key().toLowerCase(Locale.ROOT);
      Lexicon.Meaning meaning = Lexicon.find(key);
      boolean goesOn = Lexicon.beginsPhrase(key);
      if (meaning == null && !goesOn) {
        break;
      }
      if (!segments.isFirst() && name(segments.fromLatest(), false, false) != null) {
        break;
      }
      if (meaning != null) {
        longest = new Token(meaning.kind(), meaning.value(), Form.LOOSE, segments.span());
      }
      if (!goesOn) {
        break;
      }
    }
    return longest;
  }

  /** After a count, a beginning that fits one crowd: "2 can", but not the "go" of "2 go back". */
  private @Nullable Token crowd(Span text, @Nullable Token listed) {
    Span word = text.upTo(LONGEST_BEGINNING).firstWord().until("0123456789");
    word = word.upTo(Names.end(word.text(), 0));
    if (listed != null
        && (listed.span().length() > word.length()
            || (word.length() > 1 && Character.isLetter(text.after(word).skip(" ").at(0))))) {
      return null;
    }
    int crowd = word.isEmpty() ? Vocabulary.UNKNOWN : vocabulary.crowdBeginning(word.text());
    return crowd >= 0 ? new Token(NAME, crowd, Form.PLAIN, word) : null;
  }

  /** L, R and B are left, right and the boat only where they cannot be initials. */
  private @Nullable Token abbreviation(Token listed) {
    if (isSpellable(listed.span())) {
      return null;
    }
    boolean taken =
        listed.kind() == SIDE
            && listed.span().at(0) < 0x80
            && (vocabulary.withInitial("l") >= 0 || vocabulary.withInitial("r") >= 0);
    return taken ? new Token(UNKNOWN, listed.span()) : listed;
  }

  /** "KH" and "kh" may be initials, but "Cow" and "cow" are words, whatever the cast. */
  private boolean isSpellable(Span word) {
    boolean initials = false;
    boolean lowerCase = false;
    boolean vowel = false;
    int letters = 0;
    for (Span rest = word; !rest.isEmpty(); letters++) {
      Token letter = letter(rest);
      if (letter == null) {
        return false;
      }
      initials |= letter.form() == Form.LOOSE;
      lowerCase |= Character.isLowerCase(rest.at(0));
      vowel |= "aeiouyAEIOUY".indexOf(rest.at(0)) >= 0;
      rest = rest.after(letter.span());
    }
    return !(initials && lowerCase && vowel && letters > 1);
  }

  /** The traveller whose name or initial is the first letter of a text, or null. */
  @Nullable Token letter(Span text) {
    Span letter = text.upTo(Names.letterEnd(text.source().text(), text.start()) - text.start());
    int named = vocabulary.traveller(letter.text());
    if (named >= 0) {
      return new Token(NAME, named, Form.PLAIN, letter);
    }
    int initial = vocabulary.withInitial(letter.text());
    return initial >= 0 ? new Token(NAME, initial, Form.LOOSE, letter) : null;
  }
}
