package solve.read.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Attempt.Step;
import solve.read.source.InputException;

/**
 * The text around an answer. It is never interpreted. It causes a refusal if it may hold a second
 * answer, and a {@linkplain Doubts doubt} if it could change what the plan means.
 *
 * @param text the reply without its reasoning
 */
record Prose(Text text, Parser parser, Legend legend, Doubts doubts) {
  private static final int MAX_LISTS_IN_LINE = 100;
  private static final String TWO_ANSWERS = "is outside the answer, so there may be two answers";
  private static final Pattern ITEM = Pattern.compile("[\\s#*]*(?:[-*+•]\\s|\\(?\\d+[.)、])");
  private static final Pattern OPENS_LIST = Pattern.compile("\\[(?=\\s*+(?:[\\[(]|$))");
  private static final Pattern CHANGES_LIST =
      Pattern.compile("\\bmoves\\s*+(?:\\.\\w+\\(|\\+?=|\\[)");
  private static final Pattern REPEAT_IN_COMMENT =
      Pattern.compile("(?i)#[^#\\r\\n]*?(?:repeat|times|twice|for e(?:ach|very)|重复)");

  /**
   * Checks the text around an answer, and returns the answer.
   *
   * @param answer from the first step to the last
   * @param body where the answer was looked for: what follows the mark, or the whole reply
   */
  Attempt around(Attempt attempt, Text answer, Text body, @Nullable Text mark) {
    List<Line> before = Line.content(body.until(answer.start()), parser);
    List<Line> after = Line.content(text.from(answer.end()), parser);
    Text above = text.until(mark == null ? text.start() : mark.start());
    requireNoOtherPlan(before, attempt);
    requireNoOtherPlan(after, attempt);
    for (Line line : after) {
      if (line.isClaim() || line.derives("another-answer")) {
        throw refusal(line.text, TWO_ANSWERS);
      }
      if (attempt.claimsImpossible() && line.hasTotal()) {
        throw refusal(line.text, "contradicts the claim that there is no solution");
      }
    }
    if (attempt.claimsImpossible()) {
      List<Line> earlier = Line.content(above, parser);
      Line previous = Line.lastProse(earlier);
      if (previous != null && previous.endsWith("?") && isNarrower(previous, earlier)) {
        throw askedBefore(previous);
      }
      return attempt;
    }
    Text within = mark == null ? text : Reply.isClosed(body, text) ? body : answer;
    Line.all(body.until(answer.start()), parser).forEach(this::requireNoClaim);
    Line.all(within.from(answer.end()), parser).forEach(this::requireNoClaim);
    List<Line> skipped = new ArrayList<>(before);
    skipped.addAll(Line.content(within.from(answer.end()), parser));
    // After a marked answer, prose that a blank line sets off is no part of it, but states may be.
    after.stream().filter(Line::isState).forEach(skipped::add);
    skipped.addAll(Line.content(body.lineBelow(answer), parser));
    for (Line line : skipped) {
      if (!line.derives("list-label")) {
        doubts.add(line.text, "is not read as a step");
      }
    }
    Matcher repeat = body.until(answer.end()).matcher(REPEAT_IN_COMMENT);
    if (repeat.find()) {
      doubts.add(text.from(repeat.start()), "may repeat some steps, but is only a comment");
    }
    doubts.mayHoldTheRest(text.from(answer.end()));
    boolean isOneLine =
        answer.firstLine().equals(answer) && !attempt.steps().isEmpty() && !Doubts.isData(attempt);
    if (isOneLine && Line.content(above, parser).stream().anyMatch(Line::mayTellCrossing)) {
      doubts.add(answer, "may only sum up the crossings above it");
    }
    return attempt;
  }

  /** A line that touches the steps may be a misspelt one. It is refused if it looks like one. */
  void skipTouching(Line line) {
    requireNoClaim(line);
    if (line.mayBeStep()) {
      throw Advice.unreadable(line.text, parser);
    }
    if (line.isProse() && !line.derives("line")) {
      doubts.add(Advice.unreadable(line.text, parser));
    }
  }

  private void requireNoClaim(Line line) {
    if (line.derives("mentions-impossible")) {
      throw refusal(line.text, "may claim that there is no solution, beside a plan");
    }
  }

  /** In a text with no steps, the last line must be a claim. */
  Line unmarkedClaim(List<Line> lines, Line last) {
    List<Line> before = lines.subList(0, lines.indexOf(last));
    Line previous = Line.lastProse(before);
    Predicate<Line> isItem = line -> line.text.startsWith(ITEM) || line.label() >= 0;
    Line item = before.stream().filter(isItem).findFirst().orElse(null);
    if (!last.isClaim() && !(last.isNone() && previous == null)) {
      throw unreadable(item != null ? item : last, "is not a crossing, and the text has none");
    }
    if (item != null) {
      throw refusal(last.text, "follows numbered or bulleted lines, which may be a plan");
    }
    if (previous != null
        && (previous.endsWith("?") || (previous.endsWith(":") && isNarrower(previous, before)))) {
      throw askedBefore(previous);
    }
    requireClaimEnds(last, text);
    return last;
  }

  /** Refuses anything that follows a claim within a part of the text. */
  void requireClaimEnds(Line claim, Text part) {
    List<Line> later = Line.content(part.from(claim.text.end()), parser);
    if (!later.isEmpty()) {
      throw refusal(later.get(0).text, "follows the claim that there is no solution");
    }
  }

  /** "Can it be done in five?" is not about the puzzle as it was set. */
  private static boolean isNarrower(Line question, List<Line> before) {
    return question.derives("narrower-question") || before.stream().anyMatch(Line::isCrossing);
  }

  private InputException askedBefore(Line question) {
    return refusal(question.text, "asks something, so the claim after it may only be the reply");
  }

  /** Steps and lists outside the answer may only repeat it, or its beginning. */
  private void requireNoOtherPlan(List<Line> lines, Attempt attempt) {
    String notation = attempt.notation().keyword();
    List<Line> steps = new ArrayList<>();
    for (Line line : lines) {
      if (line.text.stripped().startsWith(JsonPlan.START)
          || (notation.equals("list") && line.text.contains(CHANGES_LIST))
          || hasOtherList(line, attempt)) {
        throw refusal(line.text, TWO_ANSWERS);
      }
      if (line.isCrossing()
          || (notation.equals("states") && line.isState() && !line.mayBeSetting())) {
        steps.add(line);
      }
    }
    if (!steps.isEmpty() && !isRepetition(steps, attempt)) {
      throw refusal(steps.get(0).text, TWO_ANSWERS);
    }
  }

  private boolean isRepetition(List<Line> steps, Attempt attempt) {
    try {
      return opens(new Readings(parser, legend).read(steps, new Doubts()), attempt);
    } catch (InputException e) {
      return false;
    }
  }

  private boolean hasOtherList(Line line, Attempt attempt) {
    Matcher opening = line.text.matcher(OPENS_LIST);
    for (int tried = 0; opening.find(); tried++) {
      Text rest = text.from(opening.start());
      if (tried == MAX_LISTS_IN_LINE
          || (MoveList.beginsList(rest)
              && !parser.derives("mentions-state", line.text.until(rest.start()))
              && !opens(new MoveList(parser).read(MoveList.requireBracketed(rest)), attempt))) {
        return true;
      }
    }
    return false;
  }

  private static boolean opens(@Nullable Attempt quoted, Attempt attempt) {
    List<Step> steps = attempt.steps();
    return quoted == null
        || quoted.steps().equals(steps.subList(0, Math.min(steps.size(), quoted.steps().size())));
  }

  /** Names the word that stops a line from being read, if there is one. */
  InputException unreadable(Line line, String otherProblem) {
    return line.derives("line")
        ? refusal(line.text, otherProblem)
        : Advice.unreadable(line.text, parser);
  }

  InputException refusal(Text line, String problem) {
    return line.refusal(
        problem,
        "end with a line 'Answer:', and then 'impossible' or one crossing on each line, like "
            + Advice.sample(parser.vocabulary.puzzle));
  }
}
