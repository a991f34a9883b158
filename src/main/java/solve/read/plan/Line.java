package solve.read.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.read.plan.Fact.Action;
import solve.read.plan.Parser.Parse;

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
  private static final Pattern BRACKET = Pattern.compile("(?<!\\\\)[\\[{]");
  private static final Pattern INLINE_MARK =
      Pattern.compile("(?i)\\\\boxed\\{|<(?:answer|final_answer|solution)>");
  private static final Set<Action> DIRECTIONS = EnumSet.range(Action.FROM, Action.CROSSES);
  private static final Set<Action> STATES = Set.of(Action.BANK, Action.BANKS, Action.TUPLE);

  /** What a line is before its words are read. */
  enum Kind {
    BLANK,
    FENCE,
    /** A comment, or a line of nothing but markup. */
    COMMENT,
    CONTENT
  }

  private final Parser parser;
  private final Text text;
  private final Kind kind;
  private @Nullable Set<Action> actions;
  private boolean isSentence;

  Line(Text written, Parser parser) {
    this.parser = parser;
    Matcher comment = written.matcher(END_COMMENT);
    this.text = comment.find() ? written.until(comment.start()) : written;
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
    List<Line> lines = new ArrayList<>();
    text.lines().forEach(line -> lines.add(new Line(line, parser)));
    return lines;
  }

  /** The line without a comment at its end. */
  Text text() {
    return text;
  }

  Kind kind() {
    return kind;
  }

  boolean derives(String rule) {
    return parser.derives(rule, text);
  }

  /** Whether a rule derives the part of the line that comes before another text. */
  boolean derivesBefore(String rule, Text other) {
    return parser.derives(rule, text.until(other.start()));
  }

  /** The line from its first square or curly bracket, or null. */
  @Nullable Text bracket() {
    Matcher bracket = text.matcher(BRACKET);
    return bracket.find() ? text.from(bracket.start()) : null;
  }

  boolean endsWith(String sign) {
    return Lexer.withoutMarkup(text.string()).strip().endsWith(sign);
  }

  /** What any parse of the line says. */
  private Set<Action> actions() {
    if (actions == null) {
      actions = EnumSet.noneOf(Action.class);
      for (Parse parse :
          kind == Kind.CONTENT ? parser.parse("line", text).parses() : List.<Parse>of()) {
        isSentence |= Habit.SENTENCES.isIn(parse.habits());
        for (Fact fact : parse.facts()) {
          actions.add(fact.action());
        }
      }
    }
    return actions;
  }

  private boolean says(Action action) {
    return actions().contains(action);
  }

  /** Whether the line says something, and is more than a total. */
  boolean isProse() {
    return kind == Kind.CONTENT && !isTotal();
  }

  /** A number by itself is a total only in a mark, since it could be a name or a state. */
  boolean isTotal() {
    return text.contains(INLINE_MARK)
        ? derives("boxed-total")
        : says(Action.TOTAL) && !says(Action.CROSS);
  }

  /** After the last mark, any other mark holds a total. */
  boolean hasTotal() {
    return says(Action.TOTAL) || text.contains(INLINE_MARK);
  }

  boolean mentionsTraveller() {
    return !new Lexer(text.string(), parser.vocabulary()).mentioned().isEmpty();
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
    return !says(Action.CROSS) && !Collections.disjoint(actions(), STATES) && !isTotal();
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
    return isCrossing()
        || isState()
        || isStartOrGoal()
        || says(Action.HEADER)
        || says(Action.RULE)
        || (says(Action.LABEL) && !isTotal());
  }

  boolean isFirstItem() {
    return label() == 0 || label() == 1 || says(Action.HEADER) || isStartOrGoal();
  }

  /** The number of the label that the line begins with, whatever follows it, or -1. */
  int label() {
    int label = -1;
    for (Parse parse :
        parser
            .parse(
                "labelled-line",
                text.until(Math.min(text.end(), text.stripped().start() + MAX_LABEL_LENGTH)))
            .parses()) {
      for (Fact fact : parse.facts()) {
        // "i)" is the first Roman numeral, and not the ninth letter.
        if (fact.action() == Action.NUMBER && (label < 0 || fact.value() < label)) {
          label = fact.value();
        }
      }
    }
    return label;
  }

  /**
   * Whether this line continues an answer across a blank line. One that only begins like the next
   * step does too, so that it is refused if the rest cannot be read.
   *
   * @param previous the line before the blank one
   * @param lastStep the last crossing, or in a text without any the last state
   * @param lastLabel the highest label so far, or -1
   */
  boolean continues(Line previous, @Nullable Line lastStep, int lastLabel) {
    boolean followsLabelAlone =
        previous.label() >= 0 && !previous.isCrossing() && !previous.isState();
    if (lastStep == null || followsLabelAlone) {
      return isStep() || (lastLabel >= 0 && label() > lastLabel);
    }
    if (lastLabel >= 0) {
      return label() > lastLabel
          || says(Action.ITEM)
          || says(Action.BANK)
          || (label() == 1 && lastLabel == 1);
    }
    if (lastStep.isState()) {
      return isCrossing()
          || says(Action.GOAL)
          || derives("begins-like-bank")
          || (label() >= 0 && isStep());
    }
    if (label() >= 0) {
      return false;
    }
    if (isCrossing() && !Collections.disjoint(actions(), DIRECTIONS)) {
      return isSentence == lastStep.isSentence;
    }
    return says(Action.BANK) || (actions().isEmpty() && derives("begins-like-step"));
  }
}
