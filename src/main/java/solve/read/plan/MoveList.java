package solve.read.plan;

import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.read.plan.token.Span;
import solve.read.plan.token.Vocabulary;

/**
 * A list of lists of names, as Python or JSON would write it, with or without quotes: {@code [["A",
 * "a"], ("A",)]}. It may turn out to be a list of something else, or to be cut off.
 */
final class MoveList {
  private static final Attempt.Notation NOTATION =
      new Attempt.Notation("list", "a list of moves", false);
  private static final String OPENING_QUOTES = "\"'“‘”’";
  private static final String CLOSING_QUOTES = "\"'”’”’";

  private final Span text;
  private final int open;
  private final Vocabulary vocabulary;
  private final boolean marked;
  private int at;
  private String expected = "";

  // What the first walk over the list found.
  private final boolean sound;
  private final int end;
  private boolean hasQuotedName;
  private int moves;
  private long items;

  /**
   * Walks over the list that opens at an index, up to its end or its first fault.
   *
   * @param marked whether it is labelled as the plan
   */
  MoveList(Span text, int open, Vocabulary vocabulary, boolean marked) {
    this.text = text;
    this.open = open;
    this.vocabulary = vocabulary;
    this.marked = marked;
    this.sound = walk(null);
    this.end = at;
  }

  boolean isMarked() {
    return marked;
  }

  /** As far as the list could be followed. */
  Span span() {
    return text.upTo(end).from(open);
  }

  /** Whether it has a list for each place and an item for each traveller, as a state would. */
  boolean looksLikeAState() {
    return sound && moves == vocabulary.puzzle().river().size() && items == vocabulary.heads();
  }

  /** Returns null if this is no list of lists of names. */
  @Nullable Attempt read() {
    if (!sound) {
      requireOtherList();
      return null;
    }
    ListedSteps steps = new ListedSteps(vocabulary);
    return walk(steps) ? steps.attempt(NOTATION) : null;
  }

  /** A list that began with a quoted name and then went wrong is malformed. */
  void requireOtherList() {
    if (sound) {
      return;
    }
    if (end >= text.length() || (marked && bracketed().isEmpty())) {
      throw text.from(open)
          .error("this list of moves is cut off", "give the whole list, up to its closing ']'");
    }
    if (hasQuotedName) {
      throw text.from(end)
          .error(
              text.from(end).firstWord().quoted() + " stands where " + expected + " should",
              "write the moves like [[\"A\", \"a\"], [\"A\"]]");
    }
  }

  /** The list up to the bracket that closes it, whatever it holds, or nothing if none does. */
  Span bracketed() {
    int depth = 0;
    for (int index = open; index < text.length(); index++) {
      depth += text.at(index) == '[' ? 1 : 0;
      depth -= text.at(index) == ']' ? 1 : 0;
      if (depth == 0) {
        return text.upTo(index + 1).from(open);
      }
    }
    return text.upTo(0);
  }

  /** Makes steps as it goes if it is given somewhere to put them. Returns false at a fault. */
  private boolean walk(@Nullable ListedSteps steps) {
    at = open + 1;
    moves = 0;
    items = 0;
    while (!take(']')) {
      Span move = text.from(at);
      char close = take('(') ? ')' : ']';
      if (close == ']' && !expect('[', "'['")) {
        return false;
      }
      while (!take(close)) {
        if (!item(steps) || !separator(close)) {
          return false;
        }
        items++;
      }
      moves++;
      if (steps != null) {
        steps.alternate(move);
      }
      if (!separator(']')) {
        return false;
      }
    }
    return true;
  }

  private boolean separator(char close) {
    return take(',') || take('，') || text.at(at) == close || expect(',', "',' or '" + close + "'");
  }

  private boolean item(@Nullable ListedSteps steps) {
    int quote = OPENING_QUOTES.indexOf(text.at(at));
    if (quote < 0) {
      Span word = text.from(at).until(",，[]()\n\r#\"'").trimmed();
      expected = "a name";
      at += word.length();
      return !word.isEmpty() && (steps == null || steps.boardIfKnown(word.text()));
    }
    int start = at++;
    boolean escapes = false;
    while (at < text.length()
        && text.at(at) != CLOSING_QUOTES.charAt(quote)
        && text.at(at) != '\n') {
      escapes |= text.at(at) == '\\';
      at += text.at(at) == '\\' ? 2 : 1;
    }
    expected = "a closing quote";
    if (text.at(at) != CLOSING_QUOTES.charAt(quote)) {
      return false;
    }
    hasQuotedName = true;
    Span quoted = text.upTo(++at).from(start);
    return steps == null || board(quoted, escapes, steps);
  }

  private static boolean board(Span quoted, boolean escapes, ListedSteps steps) {
    String decoded = escapes ? JsonPlan.decode(quoted) : null;
    String name =
        (decoded != null ? decoded : quoted.upTo(quoted.length() - 1).from(1).text()).strip();
    if (steps.boardIfKnown(name)) {
      return true;
    }
    if (steps.isNoName(name)) {
      return false;
    }
    steps.board(name);
    return true;
  }

  private boolean expect(char token, String description) {
    expected = description;
    return take(token);
  }

  private boolean take(char token) {
    at = skip(text, at);
    boolean found = text.at(at) == token;
    at += found ? 1 : 0;
    return found;
  }

  /** The first index from here on that is in no blank and no comment. */
  static int skip(Span text, int from) {
    Span rest = text.from(from).skipBlanks();
    while (rest.startsWith("#") || rest.startsWith("//")) {
      rest = rest.nextLine();
    }
    return rest.start() - text.start();
  }
}
