package solve.read.plan;

import solve.puzzle.Attempt;
import solve.puzzle.Who;

/** Loads with or without arrows: {@code Aa ->}, {@code 2. B C}, {@code near -> far: a b}. */
final class LoadNotation {
  private static final String RIGHT_HEADS = ">→⟶⇒";
  private static final String LEFT_HEADS = "<←⟵⇐";
  private static final String SHAFTS = "-—–";

  /** An arrow, with the text on each side of it. With no arrow, all the text is before it. */
  private record Arrow(Span before, int direction, Span after) {}

  private final Steps steps;

  LoadNotation(Steps steps) {
    this.steps = steps;
  }

  static Attempt read(Span all, Steps steps) {
    LoadNotation notation = new LoadNotation(steps);
    for (Span rest = all; !rest.isEmpty(); ) {
      Span piece = rest.until("\n\r;；");
      rest = rest.after(piece);
      if (!piece.trimmed().isEmpty()) {
        notation.crossing(piece.trimmed());
      } else if (rest.startsWith(";") || rest.startsWith("；")) {
        throw rest.error(
            "there is no crossing before this ';'", "write who is aboard, or remove the ';'");
      }
      rest = rest.from(1);
    }
    return steps.attempt();
  }

  void crossing(Span written) {
    Span text = withoutNumber(written);
    if (text.isEmpty()) {
      throw written.error(
          "crossing " + written.quoted() + " has nobody written",
          "write who is aboard, or an arrow for the rower alone");
    }
    Span route = text.until(":：");
    if (route.length() < text.length()) {
      namedRoute(arrow(route), text.after(route).from(1));
      return;
    }
    Arrow arrow = arrow(text);
    // The place that the arrow points at, unless that word alone is the load.
    Span target = arrow.direction() > 0 ? arrow.after() : arrow.before();
    Span load = arrow.direction() > 0 ? arrow.before() : arrow.after();
    boolean named =
        arrow.direction() != 0
            && !target.isEmpty()
            && (!load.isEmpty()
                || (isPlace(target) && steps.vocabulary.traveller(target.text()) < 0));
    if (named) {
      int to = place(target);
      boolean onlyPlaces = isPlace(load) && steps.vocabulary.traveller(load.text()) < 0;
      cross(onlyPlaces ? place(load) : origin(to), to, onlyPlaces ? load.upTo(0) : load);
      return;
    }
    steps.requireTwoPlaces(text);
    int from = arrow.direction() == 0 ? steps.boat() : arrow.direction() > 0 ? 0 : 1;
    cross(from, 1 - from, load.isEmpty() ? target : load);
  }

  private void namedRoute(Arrow arrow, Span load) {
    Span origin = arrow.direction() > 0 ? arrow.before() : arrow.after();
    Span target = arrow.direction() > 0 ? arrow.after() : arrow.before();
    int from = origin.isEmpty() ? -1 : place(origin);
    int to = place(target);
    cross(from < 0 ? origin(to) : from, to, load);
  }

  private int origin(int to) {
    return steps.puzzle.river().size() == 2 ? 1 - to : steps.boat();
  }

  private void cross(int from, int to, Span load) {
    LoadWords.board(load, steps);
    steps.implyRower();
    steps.cross(from, to, Who.NOBODY);
  }

  private boolean isPlace(Span name) {
    return steps.vocabulary.place(name.text()) >= 0;
  }

  private int place(Span name) {
    if (!isPlace(name)) {
      throw name.error(
          name.quoted() + " stands where a place should, but is none",
          steps.vocabulary.places.advice(name.upTo(200).text())
              + "; a crossing looks like 'A B ->' or 'near -> far: A B'");
    }
    return steps.vocabulary.place(name.text());
  }

  /** Drops a leading {@code 2.}, {@code 2)} or {@code 2:}. */
  private static Span withoutNumber(Span text) {
    int digits = text.leadingDigits().length();
    boolean numbered =
        digits > 0 && ".):、".indexOf(text.at(digits)) >= 0 && !Span.isDigit(text.at(digits + 1));
    return numbered ? text.from(digits + 1).trimmed() : text;
  }

  private static Arrow arrow(Span text) {
    int head = text.until(RIGHT_HEADS + LEFT_HEADS).length();
    if (head == text.length()) {
      return new Arrow(text.trimmed(), 0, text.from(head));
    }
    boolean right = RIGHT_HEADS.indexOf(text.at(head)) >= 0;
    int start = head;
    int end = head + 1;
    while (right && SHAFTS.indexOf(text.at(start - 1)) >= 0) {
      start--;
    }
    while (!right && SHAFTS.indexOf(text.at(end)) >= 0) {
      end++;
    }
    if (end - start == 1 && text.at(head) < 0x80) {
      throw text.from(head).error("'" + text.at(head) + "' is not an arrow", "write -> or <-");
    }
    return new Arrow(text.upTo(start).trimmed(), right ? 1 : -1, text.from(end).trimmed());
  }
}
