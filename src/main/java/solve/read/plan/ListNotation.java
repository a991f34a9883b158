package solve.read.plan;

import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Who;

/** A list of lists of quoted names, as Python or JSON would write it, amid any other text. */
final class ListNotation {
  private final Span all;
  private final Steps steps;
  private int at;
  private String expected = "";

  // The stretch of blanks and comments that was skipped last, so that none is crossed twice.
  private int skippedFrom;
  private int skippedTo;

  ListNotation(Span all, Steps steps) {
    this.all = all;
    this.steps = steps;
  }

  /** Reads the last list in the text, or returns null if there is none. */
  @Nullable Attempt readLast() {
    int last = -1;
    for (int open = all.until("[").length();
        open < all.length();
        open = at + all.from(at).until("[").length()) {
      if (opensPlan(open)) {
        last = open;
        parse(open, false);
      } else {
        at = open + 1;
      }
    }
    return last < 0 ? null : read(last);
  }

  Attempt readWhole() {
    return read(0);
  }

  private Attempt read(int open) {
    if (!parse(open, false)) {
      if (at >= all.length()) {
        throw all.from(open)
            .error("this list of moves is cut off", "give the whole list, up to its closing ']'");
      }
      throw all.from(at)
          .error(
              all.from(at).firstWord().quoted() + " stands where " + expected + " should",
              "write the moves like [[\"A\", \"a\"], [\"A\"]]");
    }
    parse(open, true);
    return steps.attempt();
  }

  /** Tells a list of moves, sound or not, from prose such as "[1]" and "[[...], ...]". */
  private boolean opensPlan(int open) {
    int inner = skip(open + 1);
    if (inner >= all.length() || followsMoves(open) || (open == 0 && inner == all.length() - 1)) {
      return true;
    }
    if (all.at(inner) != '[') {
      return false;
    }
    int first = skip(inner + 1);
    return first >= all.length()
        || "\"'“‘]".indexOf(all.at(first)) >= 0
        || Character.isLetter(all.at(first));
  }

  private boolean followsMoves(int open) {
    int end = open;
    boolean assigned = false;
    while (Span.isBlank(all.at(end - 1)) || "=:\"'".indexOf(all.at(end - 1)) >= 0) {
      assigned |= "=:".indexOf(all.at(--end)) >= 0;
    }
    return assigned
        && end >= "moves".length()
        && all.upTo(end).from(end - "moves".length()).is("moves");
  }

  /**
   * Walks over a list, and makes steps of it if asked to. At a fault it stops and returns false.
   */
  private boolean parse(int open, boolean keep) {
    at = open + 1;
    while (!take(']')) {
      Span load = all.from(at);
      if (!expect('[', "'['")) {
        return false;
      }
      while (!take(']')) {
        if (!name(keep) || !separator()) {
          return false;
        }
      }
      if (keep) {
        steps.requireTwoPlaces(load);
        steps.cross(steps.boat(), 1 - steps.boat(), Who.NOBODY);
      }
      if (!separator()) {
        return false;
      }
    }
    return true;
  }

  private boolean separator() {
    return take(',') || all.at(at) == ']' || expect(',', "',' or ']'");
  }

  private boolean name(boolean keep) {
    Span where = all.from(at);
    char quote = all.at(at) == '\'' ? '\'' : '"';
    if (!expect(quote, "a name in quotes")) {
      return false;
    }
    StringBuilder name = new StringBuilder();
    while (at < all.length() && all.at(at) != quote && all.at(at) != '\n') {
      name.append(all.at(at) == '\\' ? escaped() : all.at(at++));
    }
    expected = "a closing quote";
    if (all.at(at) != quote) {
      return false;
    }
    at++;
    if (keep) {
      steps.boardListed(name.toString().strip(), where);
    }
    return true;
  }

  private char escaped() {
    String digits = all.from(at + 2).upTo(4).text();
    if (all.at(at + 1) == 'u'
        && digits.length() == 4
        && digits.chars().allMatch(digit -> digit < 0x80 && Character.digit(digit, 16) >= 0)) {
      at += 6;
      return (char) Integer.parseInt(digits, 16);
    }
    // Markdown escapes an underscore. Any other escape stays as it is, and names nobody.
    at += "_\\\"'".indexOf(all.at(at + 1)) >= 0 ? 1 : 0;
    return all.at(at++);
  }

  private boolean expect(char token, String description) {
    expected = description;
    return take(token);
  }

  private boolean take(char token) {
    at = skip(at);
    boolean found = all.at(at) == token;
    at += found ? 1 : 0;
    return found;
  }

  /** The first index from here on that is in no blank and no comment. */
  private int skip(int from) {
    int index = from;
    while (Span.isBlank(all.at(index))) {
      index++;
    }
    if (all.at(index) != '#') {
      return index;
    }
    if (index < skippedFrom || index >= skippedTo) {
      skippedFrom = index;
      while (all.at(index) == '#' || Span.isBlank(all.at(index))) {
        index += all.at(index) == '#' ? all.from(index).firstLine().length() : 1;
      }
      skippedTo = index;
    }
    return skippedTo;
  }
}
