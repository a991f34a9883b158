package solve.read.plan;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solve.read.plan.Fact.Action;

/** A line of a reply, and what it could be by the grammar alone, wherever it stands. */
final class Line {
  private static final int MAX_LABEL_LENGTH = 40;
  private static final Pattern BLANK = Pattern.compile("[\\h\\u200b]*+(?:[-=_*]{3,}+\\h*+)?");
  private static final Pattern FENCE = Pattern.compile("\\h*+(?:`{3,}+|~~~(?!~))\\h*+\\w*+\\h*+");
  private static final Pattern ONLY_MARKUP =
      Pattern.compile(
          "\\h*+(?:\\$\\$|\\\\[\\[\\]]|\\\\(?:begin|end)(?:\\{[\\w*]++})++|[*`]++)\\h*+");
  private static final Pattern COMMENT = Pattern.compile("\\h*+#(?!#|\\h*+\\|)");
  private static final Pattern END_COMMENT =
      Pattern.compile("(?<=[^\\s#|])\\h++#(?![\\d#]|\\h*+\\|)");
  private static final Set<Action> STATES = Set.of(Action.BANK, Action.BANKS, Action.TUPLE);

  /** What a line is before its words are read. */
  enum Kind {
    BLANK,
    FENCE,
    /** A comment, or a line of nothing but markup. */
    COMMENT,
    CONTENT
  }

  /** The line without a comment at its end. */
  final Text text;

  final Kind kind;
  private final Parser parser;
  private @Nullable Set<Action> actions;

  Line(Text written, Parser parser) {
    this.parser = parser;
    this.text = written.before(END_COMMENT);
    if (written.matches(BLANK)) {
      kind = Kind.BLANK;
    } else if (written.matches(FENCE)) {
      kind = Kind.FENCE;
    } else if (written.matches(ONLY_MARKUP) || (written.startsWith(COMMENT) && label() < 0)) {
      kind = Kind.COMMENT;
    } else {
      kind = Kind.CONTENT;
    }
  }

  static List<Line> all(Text text, Parser parser) {
    return text.lines().stream().map(line -> new Line(line, parser)).toList();
  }

  /** The lines that say something. Comments, markup, closing tags and end tokens do not. */
  static List<Line> content(Text text, Parser parser) {
    return all(text, parser).stream()
        .filter(line -> line.kind == Kind.CONTENT && !line.text.matches(Doubts.NOTHING))
        .toList();
  }

  static @Nullable Line lastProse(List<Line> lines) {
    return lines.stream().filter(Line::isProse).reduce((earlier, later) -> later).orElse(null);
  }

  /**
   * The lines from a first step to the last of its plan. A plan ends at a fence, or at a blank line
   * unless the next line {@link #continues} it.
   */
  static List<Line> run(List<Line> lines, int first) {
    int last = first;
    int label = -1;
    boolean hasCrossing = false;
    boolean followsBlank = false;
    for (int index = first; index < lines.size() && lines.get(index).kind != Kind.FENCE; index++) {
      Line line = lines.get(index);
      if (line.kind != Kind.CONTENT) {
        followsBlank |= line.kind == Kind.BLANK;
        continue;
      }
      if (followsBlank && !line.continues(lines.get(last), hasCrossing, label)) {
        break;
      }
      last = followsBlank || line.isPartOfPlan() ? index : last;
      hasCrossing |= line.isCrossing();
      label = Math.max(label, line.label());
      followsBlank = false;
    }
    return lines.subList(first, last + 1);
  }

  boolean derives(String rule) {
    return parser.derives(rule, text);
  }

  boolean endsWith(String sign) {
    return Lexer.withoutMarkup(text.string()).strip().endsWith(sign);
  }

  private Stream<Fact> facts(String rule, Text part) {
    return parser.parse(rule, part).parses().stream().flatMap(parse -> parse.facts().stream());
  }

  /** Whether any parse of the line says this. */
  private boolean says(Action action) {
    if (actions == null && kind == Kind.CONTENT) {
      actions = EnumSet.noneOf(Action.class);
      facts("line", text).map(Fact::action).forEach(actions::add);
    }
    return actions != null && actions.contains(action);
  }

  /** Whether the line says something, and is more than a total. */
  boolean isProse() {
    return kind == Kind.CONTENT && !isTotal();
  }

  /** A number by itself is a total only in a mark, since it could be a name or a state. */
  boolean isTotal() {
    return Reply.hasMark(text)
        ? derives("marked-total")
        : says(Action.TOTAL) && !says(Action.CROSS);
  }

  /** After the last mark, any other mark holds a total. */
  boolean hasTotal() {
    return says(Action.TOTAL) || Reply.hasMark(text) || derives("mentions-total");
  }

  /** Whether the line cannot be read, but has a label, an arrow or a word of direction. */
  boolean mayBeStep() {
    return isProse() && !derives("line") && (label() >= 0 || derives("mentions-direction"));
  }

  boolean mayTellCrossing() {
    return isCrossing()
        || (mayBeStep() && !new Lexer(text.string(), parser.vocabulary).mentioned().isEmpty());
  }

  boolean isClaim() {
    return derives("claim");
  }

  /** "None" is a claim only as the entire answer, and is a crossing only among others. */
  boolean isNone() {
    return derives("none");
  }

  boolean isCrossing() {
    return says(Action.CROSS) && !isTotal() && !(says(Action.NOBODY) && isNone());
  }

  boolean isState() {
    return !says(Action.CROSS) && STATES.stream().anyMatch(this::says) && !isTotal();
  }

  boolean isStartOrGoal() {
    return says(Action.START) || says(Action.GOAL);
  }

  /** Whether the line can be part of a start and a goal that are stated before the plan. */
  boolean mayBeSetting() {
    return label() < 0 && (says(Action.BANK) || (!isCrossing() && (isStartOrGoal() || !isState())));
  }

  /** Whether a run of steps can begin with this line. */
  boolean isStep() {
    boolean isLabel = says(Action.LABEL) && !isTotal();
    return isCrossing() || isState() || isStartOrGoal() || says(Action.HEADER) || isLabel;
  }

  /** Whether the line adds to a run of steps. A heading, a total or "Done!" does not. */
  boolean isPartOfPlan() {
    return isStep() || says(Action.NOBODY) || says(Action.ITEM) || says(Action.BOAT_AT);
  }

  boolean isFirstItem() {
    return label() == 0 || label() == 1 || says(Action.HEADER) || isStartOrGoal();
  }

  /** The number of the label that the line begins with, whatever follows it, or -1. */
  int label() {
    Text start = text.until(Math.min(text.end(), text.stripped().start() + MAX_LABEL_LENGTH));
    // The least is taken, since "i)" is the first Roman numeral and not the ninth letter.
    Stream<Fact> numbers =
        facts("labelled-line", start).filter(fact -> fact.action() == Action.NUMBER);
    return numbers.mapToInt(Fact::value).min().orElse(-1);
  }

  /**
   * Whether this line continues a plan across a blank line. One that only begins like the next step
   * does too, so that it is refused if the rest cannot be read.
   */
  private boolean continues(Line previous, boolean followsCrossing, int lastLabel) {
    if (label() >= 0) {
      return lastLabel < 0
          ? isStep() && !followsCrossing
          : label() > lastLabel || (label() == 1 && lastLabel == 1);
    }
    boolean followsStep = previous.isCrossing() || previous.isState();
    if (!followsStep || says(Action.BANK) || says(Action.ITEM) || says(Action.GOAL)) {
      return isPartOfPlan();
    }
    return lastLabel < 0 && (isCrossing() || (!derives("line") && derives("begins-like-step")));
  }
}
