package solve.read.plan;

import static solve.read.plan.token.Kind.ANSWER;
import static solve.read.plan.token.Kind.CLAIM;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NEWLINE;
import static solve.read.plan.token.Kind.NOTHING;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPEN;
import static solve.read.plan.token.Kind.PLAN;
import static solve.read.plan.token.Kind.REMARK;
import static solve.read.plan.token.Kind.STAY;
import static solve.read.plan.token.Kind.STOP;
import static solve.read.plan.token.Kind.THEN;
import static solve.read.plan.token.Kind.TUPLE;
import static solve.read.plan.token.Kind.UNIT;
import static solve.read.plan.token.Kind.UNKNOWN;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Span;
import solve.read.plan.token.Tokenizer;
import solve.read.plan.token.Vocabulary;

/** Finds the final answer in a model's whole reply. A text with no such marks is all answer. */
final class Reply {
  private static final List<String> REASONING_TAGS =
      List.of("think", "thinking", "thought", "reasoning", "scratchpad", "analysis");
  private static final List<String> ANSWER_TAGS = List.of("answer", "final_answer", "solution");
  private static final int LONGEST_KEY = 40;
  private static final int GLANCE = 300;
  private static final Kinds KEY_WORDS = Kinds.of(ANSWER, FILLER, THEN, STAY, REMARK, COMMA);

  private final Vocabulary vocabulary;

  Reply(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  Span answer(Span reply) {
    Span text = withoutTitle(inAnswerTags(afterReasoning(reply)));
    Span marked = afterLastMark(text);
    Span boxed = inLastBox(marked);
    return (boxed != null ? boxed : marked).trimmed();
  }

  private static Span afterReasoning(Span reply) {
    Span closing = lastTag(reply, "</", REASONING_TAGS);
    Span rest = closing == null ? reply : reply.after(closing).trimmed();
    Span opening = lastTag(rest, "<", REASONING_TAGS);
    if (opening != null) {
      throw opening.error(
          "the reasoning never ends, so there is no answer",
          "give the whole reply, or only its final answer");
    }
    if (closing != null && rest.isEmpty()) {
      throw closing.error(
          "no answer follows the reasoning", "give the whole reply, or only its final answer");
    }
    return rest;
  }

  private static Span inAnswerTags(Span text) {
    Span opening = lastTag(text, "<", ANSWER_TAGS);
    if (opening == null) {
      return text;
    }
    Span rest = text.after(opening);
    Span closing = lastTag(rest, "</", List.of(opening.from(1).until(">").text()));
    if (closing == null) {
      throw opening.error("the answer is cut off", "give the whole reply, up to the closing tag");
    }
    return rest.before(closing).trimmed();
  }

  private static @Nullable Span lastTag(Span text, String bracket, List<String> names) {
    Span last = null;
    for (Span rest = text.fromFirst(bracket);
        !rest.isEmpty();
        rest = rest.from(1).fromFirst(bracket)) {
      if (!Character.isLetter(rest.at(bracket.length()))) {
        continue;
      }
      Span name = rest.from(bracket.length()).upTo(LONGEST_KEY).until(">");
      if (rest.after(name).startsWith(">") && names.stream().anyMatch(name::is)) {
        last = rest.upTo(bracket.length() + name.length() + 1);
      }
    }
    return last;
  }

  /** Drops a first line that is underlined with "===". */
  private static Span withoutTitle(Span text) {
    Span rule = text.nextLine().firstLine().trimmed();
    return rule.length() >= 3 && rule.isMadeOf("=") && !text.firstLine().has("|")
        ? text.after(rule)
        : text;
  }

  /** The text from the last "Answer:" or "## Final answer" that is followed by one. */
  private Span afterLastMark(Span text) {
    Span marked = text;
    for (Span rest = text.skipBlanks(); !rest.isEmpty(); rest = rest.nextLine()) {
      Span line = rest.upTo(LONGEST_KEY).firstLine();
      Span key = line.until(":：");
      boolean isKey = key.length() < line.length();
      if ((isKey || line.startsWith("#") || line.startsWith("**")) && marks(key.skip("#"))) {
        Span after = rest.after(key).from(isKey ? 1 : 0).skip("*_ ").skipBlanks();
        if (isAnswer(after)) {
          // The key stays to mark what follows it. With nothing after it, the plan is empty.
          marked = isKey && !after.isEmpty() ? rest : after;
        }
      }
    }
    return marked;
  }

  private boolean marks(Span key) {
    if (key.until("<>0123456789").length() < key.length()) {
      return false;
    }
    Phrase words = Tokenizer.phrase(key, vocabulary);
    return words.has(ANSWER) && words.hasOnly(KEY_WORDS);
  }

  /** Whether a text begins as a plan or a claim does, and not as "7 crossings" or a summary. */
  private boolean isAnswer(Span text) {
    Phrase words = Tokenizer.phrase(text.upTo(GLANCE), vocabulary);
    Phrase line = words.slice(0, words.find(Kinds.of(NEWLINE)));
    if (text.isEmpty()
        || line.has(CLAIM)
        || line.has(TUPLE)
        || (line.hasOnly(Kinds.of(NOTHING, STOP)) && !line.isEmpty())) {
      return true;
    }
    if (line.size() == words.size()
        && line.hasAny(Kinds.of(PLAN, UNIT, REMARK))
        && !line.has(OPEN)) {
      return false;
    }
    boolean names = words.has(NAME) || words.has(TUPLE) || words.only(Kinds.of(NUMBER)).size() > 1;
    return names && (!line.has(UNKNOWN) || line.hasAny(Kinds.MOTION.and(OPEN, COLON)));
  }

  /** What the last {@code \boxed{}} holds, unless that is just a number or a list follows it. */
  private @Nullable Span inLastBox(Span text) {
    Span box = null;
    for (Span rest = text.fromFirst("\\boxed{");
        !rest.isEmpty();
        rest = rest.from(1).fromFirst("\\boxed{")) {
      box = rest;
    }
    if (box == null) {
      return null;
    }
    Span inside = box.from("\\boxed{".length());
    int depth = 1;
    int end = 0;
    while (depth > 0 && end < inside.length()) {
      depth += inside.at(end) == '{' ? 1 : 0;
      depth -= inside.at(end++) == '}' ? 1 : 0;
    }
    if (depth > 0) {
      throw box.error("the answer is cut off", "give the whole reply, up to the closing '}'");
    }
    Span boxed = inside.upTo(end - 1).trimmed();
    return !boxed.isEmpty() && isAnswer(boxed) && !inside.from(end).has("[[") ? boxed : null;
  }
}
