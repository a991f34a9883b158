package solve.read.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Attempt.Step;
import solve.puzzle.Crossing;
import solve.puzzle.Memo;
import solve.puzzle.Party;
import solve.puzzle.Who;
import solve.read.plan.Parser.Parse;
import solve.read.source.Source;

/**
 * Reads a list of loads, such as {@code [["A_1", "a_1"], ["A_1"]]}, and makes steps of the names in
 * JSON. In both, nobody is implied, and a quoted name outside the cast is a fault of the plan,
 * since there is no doubt that it was meant.
 */
final class MoveList {
  private static final int MAX_DEPTH = 8;
  private static final int MAX_REMEMBERED = 4096;
  private static final String OPENERS = "[({";
  private static final String CLOSERS = "])}";
  private static final String QUOTES = "\"'“”‘’";
  private static final Pattern NAME_LIKE = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{N}_ -]{0,200}");
  private static final Attempt.Notation NOTATION =
      new Attempt.Notation("list", "a list of moves", false);

  private final Parser parser;
  private final Vocabulary vocabulary;
  private final List<Step> steps = new ArrayList<>();

  /** Long plans repeat themselves, so equal steps share one object. */
  private final Memo<Step, Step> shared = new Memo<>(MAX_REMEMBERED);

  private final List<String> strangers = new ArrayList<>();
  private Party.Builder aboard = new Party.Builder();

  MoveList(Parser parser) {
    this.parser = parser;
    this.vocabulary = parser.vocabulary;
  }

  /** The text from an opening bracket through its partner, or null if it has none. */
  static @Nullable Text bracketed(Text text) {
    int depth = 0;
    for (int at = text.start(); at < text.end() && depth <= MAX_DEPTH; at = skipBlanks(text, at)) {
      char next = text.at(at);
      boolean isApostrophe = Character.isLetterOrDigit(text.at(at - 1));
      at = QUOTES.indexOf(next) >= 0 && !isApostrophe ? quoteEnd(text, at) : at + 1;
      if (OPENERS.indexOf(next) >= 0) {
        depth++;
      } else if (CLOSERS.indexOf(next) >= 0 && --depth == 0) {
        return text.until(at);
      }
    }
    return null;
  }

  static Text requireBracketed(Text text) {
    Text inside = bracketed(text);
    if (inside == null) {
      throw text.error("the answer is cut off or malformed", "give it up to its closing bracket");
    }
    return inside;
  }

  private static int quoteEnd(Text text, int open) {
    String closers = "\"“”".indexOf(text.at(open)) >= 0 ? "\"“”" : "'‘’";
    int at = open + 1;
    while (at < text.end() && closers.indexOf(text.at(at)) < 0) {
      at += text.at(at) == '\\' ? 2 : 1;
    }
    return Math.min(at + 1, text.end());
  }

  /** Skips comments too. */
  private static int skipBlanks(Text text, int from) {
    int at = from;
    while (true) {
      if (text.at(at) == '#' || (text.at(at) == '/' && text.at(at + 1) == '/')) {
        at = text.from(at).firstLine().end();
      } else if (Character.isWhitespace(text.at(at)) || Character.isSpaceChar(text.at(at))) {
        at++;
      } else {
        return at;
      }
    }
  }

  /** Whether a text begins with a square bracket that has another bracket or nothing in it. */
  static boolean beginsList(Text text) {
    return text.at(text.start()) == '['
        && "[({]".indexOf(text.at(skipBlanks(text, text.start() + 1))) >= 0;
  }

  /** Returns null if the list holds anything but loads of names. */
  @Nullable Attempt read(Text list) {
    int boat = vocabulary.puzzle.start().boat();
    int at = skipBlanks(list, list.start() + 1);
    while (at < list.end() - 1) {
      int kind = OPENERS.indexOf(list.at(at));
      at = kind < 0 ? -1 : readLoad(list, skipBlanks(list, at + 1), CLOSERS.charAt(kind));
      at = at < 0 ? at : skipComma(list, at, ']');
      if (at < 0) {
        return null;
      }
      try {
        cross(boat, Journey.opposite(vocabulary.puzzle, boat));
      } catch (Rejection e) {
        throw Advice.rejected(list, e, vocabulary);
      }
      boat = 1 - boat;
    }
    return list.at(at) == ']' ? attempt(NOTATION) : null;
  }

  /** Boards the names up to a closing bracket, and returns the offset after it, or -1. */
  private int readLoad(Text list, int from, char closer) {
    int at = from;
    while (at >= 0 && list.at(at) != closer) {
      boolean isQuoted = QUOTES.indexOf(list.at(at)) >= 0;
      int end = isQuoted ? quoteEnd(list, at) : at;
      while (!isQuoted
          && end < list.end()
          && ",，[]()#\n".indexOf(list.at(end)) < 0
          && list.at(end) != closer) {
        end++;
      }
      String item = list.from(at).until(end).string();
      String name = isQuoted ? JsonPlan.decode(item) : item.strip();
      if (!boardIfKnown(name)) {
        if (!isQuoted || !isStranger(name)) {
          return -1;
        }
        strangers.add(name);
      }
      at = skipComma(list, end, closer);
    }
    return at < 0 ? at : at + 1;
  }

  /** Returns the offset of the next element or the closing bracket, or -1 if a comma is missing. */
  private static int skipComma(Text list, int from, char closer) {
    int at = skipBlanks(list, from);
    if (list.at(at) == ',' || list.at(at) == '，') {
      return skipBlanks(list, at + 1);
    }
    return list.at(at) == closer ? at : -1;
  }

  void board(String name) {
    if (!boardIfKnown(name)) {
      strangers.add(name);
    }
  }

  /** Boards whoever a string names, in any way that a load may: "A₂", "T", "2 thieves". */
  private boolean boardIfKnown(String name) {
    int traveller = vocabulary.traveller(name);
    if (traveller >= 0) {
      aboard.add(traveller, 1);
      return true;
    }
    List<Party> parties =
        parses(name).stream()
            .map(parse -> LineFacts.partyOf(parse, vocabulary))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    if (parties.size() == 1) {
      aboard.add(parties.get(0));
    }
    return parties.size() == 1;
  }

  private List<Parse> parses(String name) {
    return parser.parse("party", Text.of(Source.file("a name", name))).parses();
  }

  /** "sheep" and "A_9" are names, but "back", "C1" in a crowd and "the goat swims" may be more. */
  private boolean isStranger(String name) {
    if (!NAME_LIKE.matcher(name).matches() || !parses(name).isEmpty()) {
      return false;
    }
    for (String word : name.split("[ _-]", -1)) {
      boolean isKnown =
          Grammar.PLANS.hasWord(word.toLowerCase(Locale.ROOT))
              || vocabulary.traveller(word) >= 0
              || vocabulary.crowd(word) >= 0
              || vocabulary.place(word) >= 0;
      if (isKnown && (word.length() > 1 || name.length() == 1)) {
        return false;
      }
    }
    return true;
  }

  void cross(int from, int to) {
    Step step =
        new Step(new Crossing(from, to, aboard.build()), List.copyOf(strangers), Who.NOBODY);
    steps.add(shared.get(step, () -> step));
    aboard = new Party.Builder();
    strangers.clear();
  }

  Attempt attempt(Attempt.Notation notation) {
    return new Attempt(steps, false, notation);
  }
}
