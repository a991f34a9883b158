package solve.read.plan;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.read.plan.Line.Kind;

/**
 * Finds the answer in a text. Reasoning is dropped, and then the last mark counts. The answer is
 * the first run of steps, list or claim after that mark, or in the whole text if there is no mark.
 * {@link Prose} then looks at what was skipped.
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

  /** Markdown, HTML, LaTeX, brackets or emoji around the words of a mark. */
  private static final String MARKUP =
      "(?:[\\h#>*_`•=$\\[\\]{}【】\\p{So}\\ufe0f-]|\\\\(?!boxed)[a-z]++|</?(?:[biup]|strong|h\\d)>)*+";

  /** What may come before the word "answer" in a mark, as in "Step 4: My final answer". */
  private static final String LEAD =
      "(?:step|part)\\h*+\\d++[.:)]?|\\d++[.)]|(?:so|thus|therefore),?|here(?: is|['’]s)|my|our|the"
          + "|final|correct(?:ed)?|revised|updated|new|actual|complete|full";

  private static final String WORD = "(?:answer(?: \\(\\d++ \\w++\\))?|最终答案|答案|答)";
  private static final String END = "(?:" + MARKUP + "(?:$|[:：])|(?<=final answer)\\** is\\b:?)";
  private static final Pattern MARK =
      Pattern.compile(
          ("(?im)^" + MARKUP + "(?:(?:" + LEAD + ")" + MARKUP + "){0,6}" + WORD + END)
              + "(?:[*_}]|</b>|</strong>)*+"
              + "|<(?:answer|final_answer|solution)>|\\\\boxed(?=\\{)|\\bmoves\\h*+=\\s*+(?=\\[)");

  /** A closing tag, or a model's end token. */
  private static final Pattern CLOSER =
      Pattern.compile(
          "(?i)</(?:answer|final_answer|solution|s)>|<end_of_turn>|<eos>"
              + "|<[|｜](?:im_end|eot\\w*|end[\\w▁]*|return)[|｜]>");

  private static final Pattern BLANK_LINE = Pattern.compile("\\r?\\n\\r?\\n");
  private static final Pattern BRACKET = Pattern.compile("(?<!\\\\)[\\[{]");
  private static final Pattern CLOSES_ANSWER = Pattern.compile("}|</(?!s>)");
  private static final Pattern COMMENT_SIGN = Pattern.compile("(?<!#)#(?!#)|//");
  private static final Pattern AFTER_LIST =
      Pattern.compile("(?:[\\s*`$.;}]|\\\\[\\])])*+(?:(?:#|//|<[/|｜e]).*)?");

  private final Parser parser;
  private final List<Integer> columns;
  private final Doubts doubts;

  /** The text after any reasoning. */
  private final Text text;

  private final Legend legend;
  private final Prose prose;

  /** Takes the columns that the flag names, which may be none. */
  Reply(Text whole, Parser parser, List<Integer> columns, Doubts doubts) {
    this.parser = parser;
    this.columns = columns;
    this.doubts = doubts;
    this.text = isJson(whole) ? whole : afterReasoning(whole);
    this.legend = new Legend(columns, text, parser);
    this.prose = new Prose(text, parser, legend, doubts);
  }

  static boolean hasMark(Text text) {
    return text.contains(MARK);
  }

  /** Whether a tag or a bracket ends what follows a mark, so that all of it is the answer. */
  static boolean isClosed(Text body, Text text) {
    return text.from(body.end()).startsWith(CLOSES_ANSWER);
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
    Text unclosed = rest.from(rest.before(OPENS_REASONING).end());
    if (!unclosed.isEmpty()) {
      String advice = "give the whole reply, or only its final answer";
      throw unclosed.error("the reasoning never ends, so there is no answer", advice);
    }
    return rest.stripped();
  }

  Attempt read() {
    if (isJson(text)) {
      return list(text);
    }
    List<MatchResult> marks = text.matcher(MARK).results().toList();
    int nextMark = text.end();
    for (int i = marks.size() - 1; i >= 0; i--) {
      Text mark = text.from(marks.get(i).start()).until(marks.get(i).end());
      if (marks.size() - i > MAX_IGNORED_MARKS) {
        throw prose.refusal(mark, "is one of too many marks that have no answer");
      }
      Attempt attempt = readMarked(mark, nextMark);
      if (attempt != null) {
        return attempt;
      }
      nextMark = mark.start();
    }
    return readPlan(text.before(CLOSER), null);
  }

  /** Returns null if this turns out to be no mark: a total, a comment, or a list in a sentence. */
  private @Nullable Attempt readMarked(Text mark, int nextMark) {
    Text rest = text.from(mark.end());
    Text body = rest.before(CLOSER);
    String word = mark.string().toLowerCase(Locale.ROOT);
    if (word.startsWith("moves")) {
      if (text.until(mark.start()).lastLine().contains(COMMENT_SIGN)) {
        return null;
      }
      Text list = MoveList.requireBracketed(rest);
      return endsLine(list) ? prose.around(list(list), list, body, mark) : null;
    }
    if (word.equals("\\boxed")) {
      Text box = MoveList.requireBracketed(rest);
      body = box.from(box.start() + 1).until(box.end() - 1);
    }
    if (isTotal(body)) {
      return null;
    }
    Text paragraph = body.stripped().before(BLANK_LINE);
    Attempt loads = new PrintedPlan(parser.vocabulary).loads(paragraph);
    if (loads != null
        && Line.content(body.from(paragraph.end()), parser).stream()
            .noneMatch(line -> line.isPartOfPlan() || line.mayBeStep())) {
      return prose.around(loads, paragraph, body, mark);
    }
    List<Line> lines = Line.content(body.until(Math.min(body.end(), nextMark)), parser);
    if (!lines.isEmpty()) {
      Line first = lines.get(0);
      if (isTotal(first.text) && lines.stream().skip(1).noneMatch(this::beginsPlan)) {
        return null;
      }
      if (first.isClaim() || (first.isNone() && lines.stream().noneMatch(Line::isCrossing))) {
        prose.requireClaimEnds(first, isClosed(body, text) ? body : body.lineBelow(first.text));
        return prose.around(claim(first), first.text, body, mark);
      }
    }
    return readPlan(body, mark);
  }

  private boolean isTotal(Text answer) {
    return answer.length() < MAX_TOTAL_LENGTH && parser.derives("total", answer);
  }

  private boolean endsLine(Text list) {
    return text.from(list.end()).firstLine().matches(AFTER_LIST);
  }

  /** Reads the first list or run of steps in what follows a mark, or in a text that has none. */
  private Attempt readPlan(Text body, @Nullable Text mark) {
    List<Line> lines = Line.all(body, parser);
    int first = findPlan(lines);
    if (first == lines.size()) {
      return readWithoutPlan(body, mark);
    }
    Text list = listAt(lines.get(first));
    if (list != null) {
      if (mark == null && text.from(list.end()).stripped().startsWith(JsonPlan.START)) {
        throw JsonPlan.batch(list);
      }
      return prose.around(list(list), list, body, mark);
    }
    List<Line> run = Line.run(lines, first);
    checkTouchingLines(lines, first, first + run.size());
    Text answer = text.from(run.get(0).text.start()).until(run.get(run.size() - 1).text.end());
    return prose.around(new Readings(parser, legend).read(run, doubts), answer, body, mark);
  }

  private Attempt readWithoutPlan(Text body, @Nullable Text mark) {
    List<Line> lines = Line.content(body, parser);
    Line last = Line.lastProse(lines);
    if (last == null) {
      Attempt empty = new Attempt(List.of(), false, Attempt.Notation.LITERAL_LOADS);
      return prose.around(empty, body.from(body.end()), body, mark);
    }
    if (mark != null) {
      throw prose.unreadable(lines.get(0), "is not a crossing, and the answer has none");
    }
    return claim(prose.unmarkedClaim(lines, last));
  }

  /** Item 1, the start or a colon shows that the line above the steps is not one of them. */
  private void checkTouchingLines(List<Line> lines, int first, int end) {
    Line step = lines.get(first);
    Line previous = Line.lastProse(lines.subList(0, first));
    if (previous != null && step.label() > 1) {
      throw prose.unreadable(previous, "comes before a step that is not the first");
    }
    boolean isShown = first == 0 || step.isFirstItem() || step.isState();
    if (!isShown && !lines.get(first - 1).endsWith(":")) {
      prose.skipTouching(lines.get(first - 1));
    }
    if (end < lines.size()) {
      prose.skipTouching(lines.get(end));
    }
  }

  private boolean beginsPlan(Line line) {
    return listAt(line) != null || line.isStep();
  }

  /** The index of the first step or list. A start and a goal that are only stated are prose. */
  private int findPlan(List<Line> lines) {
    int first = find(lines, 0);
    while (first < lines.size() && lines.get(first).isStartOrGoal()) {
      List<Line> run = Line.run(lines, first);
      int next = find(lines, first + run.size());
      if (run.size() > MAX_SETTING_LINES
          || !run.stream().allMatch(Line::mayBeSetting)
          || next == lines.size()) {
        break;
      }
      first = next;
    }
    return first;
  }

  /** The index of the first line from here on that can begin a plan, or the number of lines. */
  private int find(List<Line> lines, int from) {
    return IntStream.range(from, lines.size())
        .filter(index -> beginsPlan(lines.get(index)))
        .findFirst()
        .orElse(lines.size());
  }

  /** The list or JSON that begins in a line and ends a line, or null. */
  private @Nullable Text listAt(Line line) {
    Text before = line.text.before(BRACKET);
    Text start = line.text.from(before.end());
    if (start.isEmpty() || line.kind != Kind.CONTENT) {
      return null;
    }
    Text rest = text.from(start.start());
    boolean goesOn = start.stripped().length() == 1 && start.at(start.start()) == '[';
    if (!(goesOn || MoveList.beginsList(rest) || rest.startsWith(JsonPlan.START))
        || !parser.derives("before-list", before)
        || parser.derives("mentions-state", before)) {
      return null;
    }
    Text list = MoveList.requireBracketed(rest);
    return endsLine(list) ? list : null;
  }

  /** Reads a list or JSON. A list of anything but names, such as states, is read as one line. */
  Attempt list(Text list) {
    if (list.startsWith(JsonPlan.START)) {
      return JsonPlan.read(list, parser, this);
    }
    Text lastLoad = list.from(list.start() + list.string().lastIndexOf('[') + 1);
    doubts.mayHoldTheRest(lastLoad.from(lastLoad.before(COMMENT_SIGN).end()));
    Attempt loads = new MoveList(parser).read(list);
    return loads != null ? loads : new Readings(parser, legend).read(list, doubts);
  }

  /** Reads the text of a JSON string, which is a reply in its own right. */
  Attempt string(Text decoded) {
    return new Reply(decoded.stripped(), parser, columns, doubts).read();
  }

  private Attempt claim(Line line) {
    boolean isLiteral = line.text.equals(text) && text.string().matches("(?i)impossible|none");
    String description = Attempt.Notation.LITERAL_CLAIM.description();
    return new Attempt(List.of(), true, new Attempt.Notation("claim", description, isLiteral));
  }
}
