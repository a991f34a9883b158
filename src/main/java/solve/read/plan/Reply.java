package solve.read.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Puzzle;
import solve.read.plan.Line.Kind;

/**
 * Finds the answer in a text, by the protocol in docs/plans.md. Reasoning is dropped, and then the
 * last mark counts. Without a mark, the answer is the only run of steps, list or claim. {@link
 * Prose} then makes sure that the rest of the text holds no other answer.
 */
final class Reply {
  private static final int MAX_IGNORED_MARKS = 200;
  private static final int MAX_TOTAL_LENGTH = 200;
  private static final int MAX_SETTING_LINES = 12;
  private static final String REASONING =
      "(?:\\w+:)?(?:think|thinking|thought|reasoning|scratchpad|analysis)";
  private static final Pattern OPENS_REASONING =
      Pattern.compile("(?i)<" + REASONING + ">|\\[think]|<\\|begin_of_thought\\|>");
  private static final Pattern CLOSES_REASONING =
      Pattern.compile("(?i)</" + REASONING + ">|\\[/think]|<\\|end_of_thought\\|>");
  private static final Pattern MARK =
      Pattern.compile(
          "(?im)^[\\h#>*_`•-]*+(?:final[ _]answer|answer|最终答案|答案|答)[\\h*_`]*+[:：][*_]*+"
              + "|<(?:answer|final_answer|solution)>|\\\\boxed(?=\\{)|\\bmoves\\h*+=\\s*+(?=\\[)");

  /** A closing tag, or a model's end token. */
  private static final Pattern CLOSER =
      Pattern.compile(
          "(?i)</(?:answer|final_answer|solution|s)>|<end_of_turn>|<eos>"
              + "|<[|｜](?:im_end|eot\\w*|end[\\w▁]*|return)[|｜]>");

  private static final Pattern COMMENT_SIGN = Pattern.compile("(?<!#)#(?!#)|//");
  private static final Pattern AFTER_LIST =
      Pattern.compile("(?:[\\s*`$.;}]|\\\\[\\])])*+(?:(?:#|//|<[/|｜e]).*)?");

  private final Parser parser;
  private final Puzzle puzzle;
  private final List<Integer> columns;

  /** The text after any reasoning. */
  private final Text text;

  private final Legend legend;
  private final Prose prose;

  /** Takes the columns that the flag names, which may be none. */
  Reply(Text whole, Parser parser, List<Integer> columns) {
    this.parser = parser;
    this.puzzle = parser.vocabulary().puzzle();
    this.columns = columns;
    this.text = isJson(whole) ? whole : afterReasoning(whole);
    this.legend = new Legend(columns, text, parser);
    this.prose = new Prose(whole, text, parser);
  }

  static boolean hasMark(Text text) {
    return text.contains(MARK);
  }

  /** Tags and marks mean nothing within the strings of a text that is all JSON. */
  private static boolean isJson(Text text) {
    return text.startsWith(JsonPlan.START) && text.equals(MoveList.bracketed(text));
  }

  private static Text afterReasoning(Text whole) {
    Text rest = whole;
    for (Matcher closing = whole.matcher(CLOSES_REASONING); closing.find(); ) {
      rest = whole.from(closing.end());
    }
    Matcher opening = rest.matcher(OPENS_REASONING);
    if (opening.find()) {
      throw rest.from(opening.start())
          .error(
              "the reasoning never ends, so there is no answer",
              "give the whole reply, or only its final answer");
    }
    return rest.stripped();
  }

  Attempt read() {
    if (isJson(text)) {
      return list(text);
    }
    List<MatchResult> marks = text.matcher(MARK).results().toList();
    for (int i = marks.size() - 1; i >= 0; i--) {
      Text mark = text.from(marks.get(i).start()).until(marks.get(i).end());
      if (marks.size() - i > MAX_IGNORED_MARKS) {
        throw prose.refusal(mark, "is one of too many marks that have no answer");
      }
      Attempt attempt = readMarked(mark);
      if (attempt != null) {
        return attempt;
      }
    }
    return readUnmarked(untilCloser(text));
  }

  /** Returns null if this turns out to be no mark: a total, a comment, or a list in a sentence. */
  private @Nullable Attempt readMarked(Text mark) {
    Text rest = text.from(mark.end());
    char kind = Character.toLowerCase(mark.at(mark.start()));
    if (kind == 'm') {
      if (text.until(mark.start()).lastLine().contains(COMMENT_SIGN)) {
        return null;
      }
      Text list = MoveList.requireBracketed(rest);
      return endsLine(list) ? prose.aroundMarked(list(list), mark, lineEnd(list), false) : null;
    }
    Text answer = untilCloser(rest);
    boolean isClosed = kind == '<' && rest.at(answer.end() + 1) == '/';
    if (kind == '\\') {
      Text box = MoveList.requireBracketed(rest);
      answer = box.from(box.start() + 1).until(box.end() - 1);
      isClosed = true;
    }
    boolean isTotal = isTotal(answer) || (!isClosed && isTotal(answer.firstLine()));
    return isTotal ? null : readAnswer(answer, mark, isClosed);
  }

  private boolean isTotal(Text answer) {
    return answer.length() < MAX_TOTAL_LENGTH && parser.derives("total", answer);
  }

  private static Text untilCloser(Text text) {
    Matcher closer = text.matcher(CLOSER);
    return closer.find() ? text.until(closer.start()) : text;
  }

  private boolean endsLine(Text list) {
    return text.from(list.end()).firstLine().matches(AFTER_LIST);
  }

  private int lineEnd(Text list) {
    return text.from(list.end()).firstLine().end();
  }

  /**
   * Reads what follows a mark.
   *
   * @param isClosed whether a tag, bracket or fence ends the text, so that all of it is the answer
   */
  private Attempt readAnswer(Text answer, Text mark, boolean isClosed) {
    Attempt plain = new PrintedPlan(parser.vocabulary()).loads(answer.stripped());
    if (plain != null) {
      return prose.aroundMarked(plain, mark, answer.end(), false);
    }
    List<Line> lines = Line.all(answer, parser);
    int first = find(lines, 0, line -> line.kind() == Kind.CONTENT || line.kind() == Kind.FENCE);
    if (first == lines.size()) {
      return prose.aroundMarked(steps(List.of()), mark, answer.end(), false);
    }
    Line line = lines.get(first);
    if (line.kind() == Kind.FENCE) {
      int closing = find(lines, first + 1, later -> later.kind() == Kind.FENCE);
      Text inside = answer.after(line.text());
      return closing == lines.size()
          ? readAnswer(inside, mark, isClosed)
          : readAnswer(inside.until(lines.get(closing).text().start()), mark, true);
    }
    Text list = listAt(line, "list-label");
    List<Line> run = list == null ? run(lines, first) : List.of();
    int end = Math.min(answer.end(), list == null ? last(run).text().end() : lineEnd(list));
    Attempt attempt;
    if (list != null) {
      attempt = list(list);
    } else {
      attempt = run.size() == 1 && (line.isClaim() || line.isNone()) ? claim(line) : steps(run);
    }
    List<Line> more = Line.all(answer.from(end), parser);
    int next = find(more, 0, Line::isProse);
    if (isClosed && next < more.size()) {
      throw prose.refusal(more.get(next).text(), "is inside the answer, but is no part of it");
    }
    return prose.aroundMarked(attempt, mark, end, list == null && next < more.size());
  }

  private Attempt readUnmarked(Text body) {
    List<Line> lines = Line.all(body, parser);
    int first = findAnswer(lines);
    if (first == lines.size()) {
      Line claim = prose.unmarkedClaim(lines);
      return claim != null ? claim(claim) : prose.aroundUnmarked(steps(List.of()), body, false);
    }
    Line line = lines.get(first);
    Text list = listAt(line, "before-list");
    if (list != null) {
      Text answer = text.from(line.text().start()).until(lineEnd(list));
      List<Line> later = Line.all(body.from(answer.end()), parser);
      int next = find(later, 0, Line::isProse);
      if (next < later.size() && later.get(next).text().startsWith(JsonPlan.START)) {
        throw JsonPlan.batch(list);
      }
      if (next == 1 && next < later.size()) {
        throw prose.refusal(later.get(1).text(), "follows the list with no blank line before it");
      }
      return prose.aroundUnmarked(list(list), answer, false);
    }
    List<Line> run = run(lines, first);
    Text answer = text.from(line.text().start()).until(last(run).text().end());
    Attempt attempt = prose.afterOpening(lines.subList(0, first), line, () -> steps(run));
    return prose.aroundUnmarked(attempt, answer, true);
  }

  /** The index of the first step or list. A start and a goal that are only stated are prose. */
  private int findAnswer(List<Line> lines) {
    Predicate<Line> begins = line -> listAt(line, "before-list") != null || line.isStep();
    int first = find(lines, 0, begins);
    while (first < lines.size() && lines.get(first).isStartOrGoal()) {
      List<Line> run = run(lines, first);
      if (run.size() > MAX_SETTING_LINES || !run.stream().allMatch(Line::mayBeSetting)) {
        break;
      }
      int next = find(lines, find(lines, first, last(run)::equals) + 1, begins);
      if (next == lines.size()) {
        break;
      }
      first = next;
    }
    return first;
  }

  /** The list or JSON that begins in a line, if a rule derives what is before it, or else null. */
  private @Nullable Text listAt(Line line, String ruleBefore) {
    Text start = line.bracket();
    if (start == null || line.kind() != Kind.CONTENT) {
      return null;
    }
    Text rest = text.from(start.start());
    boolean goesOn = start.stripped().length() == 1 && start.at(start.start()) == '[';
    if (!(goesOn || MoveList.beginsList(rest) || rest.startsWith(JsonPlan.START))
        || !line.derivesBefore(ruleBefore, start)
        || line.derivesBefore("mentions-state", start)) {
      return null;
    }
    Text list = MoveList.requireBracketed(rest);
    return endsLine(list) ? list : null;
  }

  /**
   * The lines of the answer that begins at an index. It ends at a fence or a blank line, unless the
   * next step has the same shape as the last, and has a label or a direction.
   */
  private static List<Line> run(List<Line> lines, int first) {
    List<Line> run = new ArrayList<>();
    Line lastStep = null;
    int label = -1;
    boolean followsBlank = false;
    for (Line line : lines.subList(first, lines.size())) {
      if (line.kind() != Kind.CONTENT && line.kind() != Kind.FENCE) {
        followsBlank |= line.kind() == Kind.BLANK;
        continue;
      }
      if (line.kind() == Kind.FENCE
          || (followsBlank && !line.continues(last(run), lastStep, label))) {
        break;
      }
      run.add(line);
      if (line.isCrossing() || (line.isState() && (lastStep == null || lastStep.isState()))) {
        lastStep = line;
      }
      label = Math.max(label, line.label());
      followsBlank = false;
    }
    return run;
  }

  private Attempt steps(List<Line> run) {
    List<Text> lines = run.stream().filter(line -> !line.isTotal()).map(Line::text).toList();
    return Readings.read(lines, parser, legend, puzzle.start());
  }

  /** Reads a list or JSON. A list of anything but names, such as states, is read as one line. */
  Attempt list(Text list) {
    if (list.startsWith(JsonPlan.START)) {
      return JsonPlan.read(list, parser, this);
    }
    Attempt loads = new MoveList(parser).read(list);
    return loads != null ? loads : Readings.read(List.of(list), parser, legend, puzzle.start());
  }

  /** Reads the text of a JSON string, which is a reply in its own right. */
  Attempt string(Text decoded) {
    return new Reply(decoded.stripped(), parser, columns).read();
  }

  private Attempt claim(Line line) {
    boolean isPlain = line.text().equals(text) && text.string().matches("(?i)impossible|none");
    String description = Attempt.Notation.PLAIN_CLAIM.description();
    return new Attempt(List.of(), true, new Attempt.Notation("claim", description, isPlain));
  }

  /** The index of the first line from here on that passes a test, or the number of lines. */
  private static int find(List<Line> lines, int from, Predicate<Line> test) {
    int index = from;
    while (index < lines.size() && !test.test(lines.get(index))) {
      index++;
    }
    return index;
  }

  private static Line last(List<Line> lines) {
    return lines.get(lines.size() - 1);
  }
}
