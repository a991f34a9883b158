package solve.read.plan.step;

import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.COMMENT;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.PLACE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.read.plan.entry.Entries;
import solve.read.plan.entry.Entry;
import solve.read.plan.entry.Rows;
import solve.read.plan.entry.Style;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Span;
import solve.read.plan.token.Token;
import solve.read.plan.token.Tuple;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/**
 * Reads one text into steps. Its first entries choose the {@link Shape}, by how they look and by
 * the puzzle's start, and never by what the rules allow. The rest are read one at a time.
 */
public final class Reading {
  private static final int HEAD_ENTRIES = 1000;
  private static final int HEAD_TOKENS = 500_000;
  private static final Kinds PLAIN = Kinds.ARROWS.and(NAME, NUMBER, PLACE, COMMA, COLON, COMMENT);

  private final Vocabulary vocabulary;
  private final Steps steps;
  private final @Nullable Legend columns;
  private final Outline outline;
  private boolean plain = true;

  /** Takes what {@code --columns} says, if it was given. */
  public Reading(Vocabulary vocabulary, Steps steps, @Nullable Legend columns) {
    this.vocabulary = vocabulary;
    this.steps = steps;
    this.columns = columns;
    this.outline = new Outline(vocabulary);
  }

  public Attempt read(Span text) {
    try {
      return read(new Entries(text, vocabulary));
    } catch (Unclear unclear) {
      throw new Advice(vocabulary, steps).error(unclear, text);
    }
  }

  private Attempt read(Entries entries) {
    List<Entry> head = head(entries);
    Style style = new Style(head, vocabulary);
    Deque<Entry> waiting = new ArrayDeque<>();
    for (Entry entry : head) {
      waiting.addAll(apply(style, entry));
    }
    Rows rows = new Rows(waiting.stream().limit(HEAD_ENTRIES).toList(), vocabulary);
    List<Line> lines = new ArrayList<>();
    while (lines.size() < HEAD_ENTRIES && !waiting.isEmpty()) {
      lines.add(Line.of(waiting.remove(), rows, vocabulary));
    }
    Shape shape = shape(lines);
    for (Line line : lines) {
      add(line, shape);
    }
    while (!waiting.isEmpty()) {
      add(Line.of(waiting.remove(), rows, vocabulary), shape);
    }
    for (Entry next = entries.next(); next != null; next = entries.next()) {
      for (Entry entry : apply(style, next)) {
        add(Line.of(entry, rows, vocabulary), shape);
      }
    }
    outline.finish();
    Attempt.Notation notation = shape.finish();
    return steps.attempt(
        plain && shape instanceof AsCrossings ? Attempt.Notation.PLAIN_LOADS : notation);
  }

  private static List<Entry> head(Entries entries) {
    List<Entry> head = new ArrayList<>();
    int tokens = 0;
    while (head.size() < HEAD_ENTRIES && tokens < HEAD_TOKENS) {
      Entry entry = entries.next();
      if (entry == null) {
        break;
      }
      head.add(entry);
      tokens += entry.tokens().size();
    }
    return head;
  }

  private List<Entry> apply(Style style, Entry entry) {
    List<Entry> parts = style.apply(entry);
    plain = plain && parts.size() == 1 && parts.get(0).equals(entry) && isPlain(entry);
    return parts;
  }

  private static boolean isPlain(Entry entry) {
    List<Token> tokens = entry.tokens().tokens();
    for (int index = 0; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      boolean counted = entry.tokens().kind(index - 1) == NUMBER;
      if (token.form() == Token.Form.LOOSE
          || (token.form() == Token.Form.PLURAL && token.kind() == NAME && !counted)) {
        return false;
      }
    }
    return entry.tokens().hasOnly(PLAIN);
  }

  private void add(Line line, Shape shape) {
    boolean inItem = outline.isInItem(line);
    if (outline.admits(line, plain)) {
      shape.add(line, inItem);
    }
  }

  /** Chooses the reading, and blanks out a line that turns out to name the columns. */
  private Shape shape(List<Line> lines) {
    Legend legend = columns;
    int first = 0;
    while (first < lines.size() && lines.get(first).row().tuple() == null) {
      first++;
    }
    List<Line> counted = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      Line line = lines.get(index);
      boolean aboveTuples =
          index < first && first < lines.size() && !lines.get(first).tellsCrossing();
      Legend written = aboveTuples ? Legend.in(line.tokens(), vocabulary) : null;
      if (written != null) {
        legend = legend == null ? written : legend;
        lines.set(index, line.blanked());
      } else if (line.counts()) {
        counted.add(line);
      }
    }
    Shape oneBank = OneBank.of(counted, vocabulary, steps);
    if (oneBank != null) {
      return oneBank;
    }
    if (AsBanks.fits(counted, vocabulary)) {
      return new AsBanks(vocabulary, steps);
    }
    if (counted.isEmpty()
        || counted.get(0).row().tuple() == null
        || counted.stream().anyMatch(Line::tellsCrossing)) {
      return new AsCrossings(counted, vocabulary, steps);
    }
    if (legend == null) {
      for (Line line : lines.subList(0, first)) {
        Legend.requireNoOtherOrder(line.tokens(), vocabulary);
      }
    }
    List<Tuple> tuples =
        counted.stream().map(line -> line.row().tuple()).filter(Objects::nonNull).toList();
    return new AsTuples(tuples, legend, vocabulary, steps);
  }
}
