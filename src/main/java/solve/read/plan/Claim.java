package solve.read.plan;

import static solve.read.plan.token.Kind.ANSWER;
import static solve.read.plan.token.Kind.ARTICLE;
import static solve.read.plan.token.Kind.BECAUSE;
import static solve.read.plan.token.Kind.CLAIM;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMENT;
import static solve.read.plan.token.Kind.CROSS;
import static solve.read.plan.token.Kind.DASH;
import static solve.read.plan.token.Kind.DOUBT;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.IT;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NEWLINE;
import static solve.read.plan.token.Kind.NOT;
import static solve.read.plan.token.Kind.NOTHING;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPEN;
import static solve.read.plan.token.Kind.PLAN;
import static solve.read.plan.token.Kind.PUZZLE;
import static solve.read.plan.token.Kind.REMARK;
import static solve.read.plan.token.Kind.REVISE;
import static solve.read.plan.token.Kind.SHORTER;
import static solve.read.plan.token.Kind.STATE;
import static solve.read.plan.token.Kind.STAY;
import static solve.read.plan.token.Kind.STEP;
import static solve.read.plan.token.Kind.STOP;
import static solve.read.plan.token.Kind.THEN;
import static solve.read.plan.token.Kind.TO;
import static solve.read.plan.token.Kind.TUPLE;
import static solve.read.plan.token.Kind.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Party;
import solve.read.plan.entry.Parties;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Span;
import solve.read.plan.token.Tokenizer;
import solve.read.plan.token.Vocabulary;

/**
 * Finds the claim that there is no solution. It counts if it is marked as the answer or stands by
 * itself, and no plan follows it, but not as the value of another label, as in "Violations: None".
 */
final class Claim {
  /** How much of the end of a text is searched. */
  private static final int REACH = 20_000;

  private static final Kinds LABELS = Kinds.of(ANSWER, PLAN, STATE, REMARK, THEN);
  private static final Kinds WORDS =
      Kinds.PUNCTUATION.and(LABELS).and(CLAIM, PUZZLE, FILLER, STAY, IT, ARTICLE, CROSS, TO, STEP);
  private static final int LONGEST_LABEL = 4;

  /** A sentence, and whether it begins a line. */
  private record Said(Phrase words, boolean startsLine) {}

  private final Vocabulary vocabulary;

  Claim(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  boolean isMade(Span answer, @Nullable MoveList list) {
    boolean afterList = list != null && list.span().length() > "[]".length();
    List<Said> said =
        sentences((afterList ? answer.after(list.span()) : answer).tail(REACH), !afterList);
    for (int index = said.size() - 1; index >= 0; index--) {
      Phrase words = said.get(index).words();
      Phrase before = index > 0 ? said.get(index - 1).words() : Phrase.EMPTY;
      boolean labelled =
          isOtherLabel(before)
              && (afterList
                  || said.stream().limit(index).anyMatch(earlier -> earlier.words().has(NAME)));
      if (!labelled
          && (isClaim(said.get(index), before)
              || (index == said.size() - 1 && isNone(said, before)))) {
        return true;
      }
      if (afterList && !list.isMarked() && isHedged(words)) {
        throw words
            .span()
            .error(
                "this reads like a claim that there is no solution, but a plan comes before it",
                "end with the plan, or with a line that says only 'impossible'");
      }
      if (goesOn(words)) {
        return false;
      }
    }
    return false;
  }

  private List<Said> sentences(Span text, boolean startsLine) {
    List<Said> said = new ArrayList<>();
    boolean first = startsLine;
    for (Phrase line : Tokenizer.phrase(text, vocabulary).split(Kinds.of(NEWLINE))) {
      for (Phrase words : line.without(Kinds.of(COMMENT)).split(Kinds.of(STOP))) {
        if (!words.hasOnly(Kinds.PUNCTUATION)) {
          said.add(new Said(words, first));
        }
        first = false;
      }
      first = true;
    }
    return said;
  }

  private static boolean isOtherLabel(Phrase line) {
    return line.lastKind() == COLON && line.size() <= LONGEST_LABEL && !line.hasAny(LABELS);
  }

  private static boolean isClaim(Said said, Phrase before) {
    // A reason may follow: "Impossible, because ...", "Answer: no solution (the boat is too
    // small)".
    Phrase all = said.words();
    Phrase words =
        all.slice(
            0,
            all.find(
                Kinds.of(BECAUSE, OPEN, DASH),
                Math.min(all.size(), all.find(Kinds.of(CLAIM)) + 1)));
    if (!words.has(CLAIM)
        || !words.hasOnly(WORDS)
        || words.has(STEP) && !words.has(PUZZLE)
        || all.from(words.size()).hasAny(Kinds.of(SHORTER, REVISE))) {
      return false;
    }
    // "Could it be shorter? That is impossible."
    boolean answersQuestion = before.lastKind() == DOUBT || before.has(SHORTER);
    boolean vague = words.has(IT) || words.kind(0) == REMARK;
    return words.hasAny(Kinds.of(PUZZLE, ANSWER))
        || words.size() == 1 && said.startsLine()
        || (!answersQuestion && (said.startsLine() || !vague));
  }

  /** "None" is also the only rower's return, or an empty bank, in a text that uses it so. */
  private boolean isNone(List<Said> said, Phrase before) {
    Phrase words = said.get(said.size() - 1).words();
    int value = words.skip(Kinds.of(ANSWER, PLAN, FILLER, COLON), 0);
    if (words.size() != value + 1
        || !(words.get(value).span().is("none") || words.get(value).span().is("无") && value > 0)) {
      return false;
    }
    if (words.kind(value) != NOTHING || !said.get(said.size() - 1).startsLine()) {
      return false;
    }
    if (value > 0 || before.hasAny(Kinds.of(ANSWER))) {
      return true;
    }
    Phrase first = said.get(0).words();
    Party bank = first.hasOnly(Kinds.PARTY) ? Parties.orNull(first, vocabulary) : null;
    boolean ofBanks = said.size() > 3 && bank != null && bank.heads() == vocabulary.heads();
    boolean ofReturns =
        vocabulary.hasOnlyRower()
            && said.stream().filter(line -> line.words().hasOnly(Kinds.of(NOTHING))).count() > 1;
    return !ofBanks && !ofReturns;
  }

  /** "... and got stuck, so the puzzle is impossible" is too much to pass over, and too little. */
  private static boolean isHedged(Phrase words) {
    return words.has(CLAIM)
        && !words.hasAny(Kinds.of(SHORTER, NOT, COLON))
        && (words.has(PUZZLE) || words.has(THEN) || words.has(REVISE));
  }

  /**
   * Whether the text is still at work on a plan here, so that an earlier claim is not its last
   * word.
   */
  private static boolean goesOn(Phrase words) {
    boolean tellsCrossing =
        words.has(NAME) && !words.has(NOT) && (words.hasAny(Kinds.MOTION) || !words.has(UNKNOWN));
    boolean numbersOnly = words.hasOnly(Kinds.PUNCTUATION.and(Kinds.ARROWS).and(NUMBER));
    return tellsCrossing
        || numbersOnly
        || words.hasAny(Kinds.of(REVISE, TUPLE))
        || (words.lastKind() == COLON && words.has(PLAN));
  }
}
