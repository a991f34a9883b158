package solve.read.plan;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Attempt.Step;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.read.plan.Line.Kind;
import solve.read.source.InputException;
import solve.referee.Referee;

/**
 * The text around an answer. It is never interpreted, so it cannot change a verdict, but it causes
 * a refusal if it may hold a second answer or the rest of the first.
 */
final class Prose {
  private static final int MAX_LISTS_IN_LINE = 100;
  private static final String TWO_ANSWERS = "is outside the answer, so there may be two answers";
  private static final Pattern ITEM = Pattern.compile("[\\s#*]*(?:[-*+•]\\s|\\(?\\d+[.)、])");
  private static final Pattern OPENS_LIST = Pattern.compile("\\[(?=\\s*+(?:[\\[(]|$))");
  private static final Pattern CHANGES_LIST =
      Pattern.compile("\\bmoves\\s*+(?:\\.\\w+\\(|\\+?=|\\[)");
  private static final Pattern FORMAL = Pattern.compile("->|→|\\[");
  private static final Pattern ONLY_TAGS = Pattern.compile("(?:\\s*+<[^<>]*+>)*+\\s*+");
  private static final Pattern NOTHING_ELSE =
      Pattern.compile("(?i)(?:moves\\s*+=|answer:|</?answer>|```\\w*+|[\\s\\[\\]]++)*+");

  private final Text whole;
  private final Text text;
  private final Parser parser;
  private final Puzzle puzzle;

  /** Takes the whole reply, and the part of it after any reasoning. */
  Prose(Text whole, Text text, Parser parser) {
    this.whole = whole;
    this.text = text;
    this.parser = parser;
    this.puzzle = parser.vocabulary().puzzle();
  }

  /**
   * Checks the text around a marked answer, and returns the answer.
   *
   * @param isOpen whether only a blank line ended the answer, and prose follows
   */
  Attempt aroundMarked(Attempt attempt, Text mark, int end, boolean isOpen) {
    List<Line> later = content(text.from(end));
    for (Line line : later) {
      requireNoAnswer(line, attempt);
      if (line.isClaim() || line.derives("another-answer")) {
        throw refusal(line.text(), TWO_ANSWERS);
      }
      if (attempt.claimsImpossible() && line.hasTotal()) {
        throw refusal(line.text(), "contradicts the claim that there is no solution");
      }
    }
    Line skipped = isOpen ? firstProse(later) : null;
    if (attempt.claimsImpossible()) {
      List<Line> before = content(text.until(mark.start()));
      Line previous = lastProse(before);
      if (previous != null && previous.endsWith("?") && isNarrower(previous, before)) {
        throw askedBefore(previous);
      }
    } else if (attempt.steps().size() == 1 && !text.from(mark.end()).until(end).contains(FORMAL)) {
      // "Answer: Take the goat first." may only sum up the steps before it.
      content(text.until(mark.start())).stream()
          .filter(Line::isCrossing)
          .findFirst()
          .ifPresent(line -> requireSolved(attempt, line));
    }
    return requireWhole(attempt, skipped);
  }

  /** Reads unmarked steps, if item 1, the start or a colon shows that they begin at this line. */
  Attempt afterOpening(List<Line> before, Line first, Supplier<Attempt> steps) {
    Line previous = lastProse(before);
    if (previous == null) {
      return steps.get();
    }
    boolean isShown = first.isFirstItem() || first.isState() || previous.endsWith(":");
    boolean isAdjacent = previous.equals(before.get(before.size() - 1));
    if (previous.derives("begins-like-step") || first.label() > 1) {
      throw unreadable(previous, "comes before a step that is not the first");
    }
    Attempt attempt = steps.get();
    if (isShown || attempt.notation().keyword().equals("states")) {
      return requireWhole(attempt, previous.derives("mentions-repeat") ? previous : null);
    }
    throw isAdjacent && !previous.derives("line")
        ? Advice.unreadable(previous.text(), parser)
        : refusal(first.text(), "follows prose, and nothing shows that the plan begins here");
  }

  /**
   * Checks the text around an unmarked answer, and returns the answer.
   *
   * @param isOpen whether the answer has no closing bracket
   */
  Attempt aroundUnmarked(Attempt attempt, Text answer, boolean isOpen) {
    List<Line> later = content(text.from(answer.end()));
    boolean isCastList = !answer.contains(FORMAL) && isCastList(attempt);
    boolean isNarrative =
        attempt.notation().keyword().equals("sentences")
            && new Line(answer.firstLine(), parser).label() < 0;
    // A line outside the answer that may be a step of the real plan, in words that are not read.
    Line rival = null;
    for (List<Line> lines : List.of(content(text.until(answer.start())), later)) {
      for (Line line : lines) {
        requireNoAnswer(line, attempt);
        if (!attempt.claimsImpossible() && line.derives("mentions-impossible")) {
          throw refusal(line.text(), "may claim that there is no solution, beside a plan");
        }
        if (isCastList || ((isNarrative || line.label() >= 0) && line.mentionsTraveller())) {
          rival = line;
        }
      }
    }
    for (Line line : later) {
      if (line.derives("another-answer") || (attempt.claimsImpossible() && line.hasTotal())) {
        throw refusal(line.text(), TWO_ANSWERS);
      }
    }
    if (rival != null && !attempt.claimsImpossible()) {
      requireSolved(attempt, rival);
    }
    return requireWhole(attempt, isOpen ? firstProse(later) : null);
  }

  /** Whether the steps only name each traveller or crowd in turn, as an introduction does. */
  private boolean isCastList(Attempt attempt) {
    Vocabulary vocabulary = parser.vocabulary();
    Party.Builder named = new Party.Builder();
    for (Step step : attempt.steps()) {
      named.add(step.crossing().load().minus(vocabulary.withRower(Reading.NOBODY)));
    }
    return attempt.notation().keyword().equals("loads")
        && attempt.steps().size() <= vocabulary.size()
        && vocabulary.withRower(named.build()).equals(puzzle.everyone());
  }

  /** What was read may be a summary of a plan that is told elsewhere, so it may not be faulted. */
  private void requireSolved(Attempt attempt, Line elsewhere) {
    Referee referee = new Referee(puzzle);
    if (referee.judge(attempt.steps()) != null || !referee.isFinished()) {
      throw refusal(elsewhere.text(), TWO_ANSWERS);
    }
  }

  /** In a text with no steps, the last line must be a claim. Returns null if there is no line. */
  @Nullable Line unmarkedClaim(List<Line> lines) {
    Line last = lastProse(lines);
    if (last == null) {
      return null;
    }
    List<Line> before = lines.subList(0, lines.indexOf(last));
    Line previous = lastProse(before);
    Line item = before.stream().filter(Prose::isItem).findFirst().orElse(null);
    if (!last.isClaim() && !(last.isNone() && previous == null)) {
      throw unreadable(item != null ? item : last, "is not a crossing, and the text has none");
    }
    if (item != null) {
      throw refusal(last.text(), "follows numbered or bulleted lines, which may be a plan");
    }
    if (previous != null
        && (previous.endsWith("?") || (previous.endsWith(":") && isNarrower(previous, before)))) {
      throw askedBefore(previous);
    }
    List<Line> later = content(text.from(last.text().end()));
    if (!later.isEmpty()) {
      throw refusal(later.get(0).text(), "follows the claim that there is no solution");
    }
    return last;
  }

  private static boolean isItem(Line line) {
    return line.kind() == Kind.CONTENT && (line.text().startsWith(ITEM) || line.label() >= 0);
  }

  /** "Can it be done in five?" is not about the puzzle as it was set. */
  private static boolean isNarrower(Line question, List<Line> before) {
    return question.derives("narrower-question") || before.stream().anyMatch(Line::isCrossing);
  }

  private InputException askedBefore(Line question) {
    return refusal(question.text(), "asks something, so the claim after it may only be the reply");
  }

  /** A list of loads is a second answer too, unless it only quotes how the first one opens. */
  private void requireNoAnswer(Line line, Attempt attempt) {
    boolean isAnswer =
        line.isCrossing()
            || (attempt.notation().keyword().equals("states")
                && line.isState()
                && !line.mayBeSetting())
            || line.text().stripped().startsWith(JsonPlan.START)
            || (attempt.notation().keyword().equals("list") && line.text().contains(CHANGES_LIST));
    Matcher opening = line.text().matcher(OPENS_LIST);
    for (int tried = 0; !isAnswer && opening.find(); tried++) {
      Text rest = text.from(opening.start());
      isAnswer =
          tried == MAX_LISTS_IN_LINE
              || (MoveList.beginsList(rest)
                  && !line.derivesBefore("mentions-state", rest)
                  && !opens(new MoveList(parser).read(MoveList.requireBracketed(rest)), attempt));
    }
    if (isAnswer) {
      throw refusal(line.text(), TWO_ANSWERS);
    }
  }

  private static boolean opens(@Nullable Attempt quoted, Attempt attempt) {
    List<Step> steps = attempt.steps();
    return quoted == null
        || quoted.steps().equals(steps.subList(0, Math.min(steps.size(), quoted.steps().size())));
  }

  /** Never lets a plan be called unfinished when the rest of it could be in skipped text. */
  private Attempt requireWhole(Attempt attempt, @Nullable Line skipped) {
    if (attempt.claimsImpossible()) {
      return attempt;
    }
    if (attempt.steps().isEmpty()
        && !whole.matches(NOTHING_ELSE)
        && !puzzle.goal().isMetBy(puzzle.start())) {
      throw refusal(text.isEmpty() ? whole : text, "begins a text whose answer has no crossings");
    }
    if (skipped != null) {
      Referee referee = new Referee(puzzle);
      if (referee.judge(attempt.steps()) == null && !referee.isFinished()) {
        throw refusal(
            skipped.text(), "may hold the rest of a plan that is not finished without it");
      }
    }
    return attempt;
  }

  /** The lines that say something. Closing tags and end tokens do not. */
  private List<Line> content(Text part) {
    return Line.all(part, parser).stream()
        .filter(line -> line.kind() == Kind.CONTENT && !line.text().matches(ONLY_TAGS))
        .toList();
  }

  private static @Nullable Line firstProse(List<Line> lines) {
    return lines.stream().filter(Line::isProse).findFirst().orElse(null);
  }

  private static @Nullable Line lastProse(List<Line> lines) {
    for (int i = lines.size() - 1; i >= 0; i--) {
      if (lines.get(i).isProse()) {
        return lines.get(i);
      }
    }
    return null;
  }

  /** Names the word that stops a line from being read, if there is one. */
  private InputException unreadable(Line line, String otherProblem) {
    return line.derives("line")
        ? refusal(line.text(), otherProblem)
        : Advice.unreadable(line.text(), parser);
  }

  InputException refusal(Text line, String problem) {
    return line.error(line.quoted() + " " + problem, Advice.markTheAnswer(puzzle));
  }
}
