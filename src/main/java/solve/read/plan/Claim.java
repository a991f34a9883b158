package solve.read.plan;

import static solve.read.plan.token.Kind.ANSWER;
import static solve.read.plan.token.Kind.ARTICLE;
import static solve.read.plan.token.Kind.ASIDE;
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

  private static final int LONGEST_LABEL = 4;
  private static final Kinds LABELS = Kinds.of(ANSWER, PLAN, STATE, REMARK, THEN);
  private static final Kinds WORDS =
      Kinds.PUNCTUATION.and(LABELS).and(CLAIM, PUZZLE, FILLER, STAY, IT, ARTICLE, CROSS, TO);

  /**
   * A sentence.
   *
   * @param heading the words of a {@code #} heading just above it, if any
   */
  private record Said(Phrase words, boolean startsLine, Phrase heading) {}

  private final Vocabulary vocabulary;
  private final @Nullable MoveList list;
  private final List<Said> said = new ArrayList<>();

  /** Takes an answer, and the list of moves in it if it has one. An empty list is no rival. */
  Claim(Span answer, @Nullable MoveList found, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.list = found != null && found.span().length() > "[]".length() ? found : null;
    Span end = (list == null ? answer : answer.after(list.span())).tail(REACH);
    boolean startsLine = list == null;
    Phrase heading = Phrase.EMPTY;
    for (Phrase line : Tokenizer.phrase(end, vocabulary).split(Kinds.of(NEWLINE))) {
      if (line.kind(0) == COMMENT) {
        heading = Tokenizer.inComment(line.span(), REACH, vocabulary);
      }
      for (Phrase words : line.without(Kinds.of(COMMENT)).split(Kinds.of(STOP))) {
        if (!words.hasOnly(Kinds.PUNCTUATION)) {
          said.add(new Said(words, startsLine, heading));
          heading = Phrase.EMPTY;
        }
        startsLine = false;
      }
      startsLine = true;
    }
  }

  boolean isMade() {
    if (!said.isEmpty() && endsInNone()) {
      return true;
    }
    for (int index = said.size() - 1; index >= 0; index--) {
      Phrase words = said.get(index).words();
      if (isClaim(index)) {
        return true;
      }
      if (list != null && !list.isMarked() && isHedged(words)) {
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

  private Phrase before(int index) {
    return index > 0 ? said.get(index - 1).words() : Phrase.EMPTY;
  }

  /** Whether there is a plan before a sentence, of which that might only be a detail. */
  private boolean followsPlan(int index) {
    return list != null
        || said.stream().limit(index).anyMatch(earlier -> earlier.words().has(NAME));
  }

  private boolean isClaim(int index) {
    Phrase all = said.get(index).words();
    if (!all.has(CLAIM)) {
      return false;
    }
    // A reason may follow: "Impossible, because ...", "Answer: no solution (the boat is too
    // small)".
    Phrase words = all.slice(0, all.find(Kinds.of(BECAUSE, OPEN, DASH), all.find(Kinds.of(CLAIM))));
    if (!words.hasOnly(WORDS) || all.hasAny(Kinds.of(SHORTER, REVISE))) {
      return false;
    }
    if (words.hasAny(Kinds.of(PUZZLE, ANSWER))) {
      return true;
    }
    Phrase before = before(index);
    if (before.lastKind() == COLON && before.size() <= LONGEST_LABEL && !before.hasAny(LABELS)) {
      return !followsPlan(index);
    }
    boolean startsLine = said.get(index).startsLine();
    if (words.size() == 1 && startsLine) {
      return true;
    }
    // "Could it be shorter? That is impossible."
    boolean answersQuestion = before.lastKind() == DOUBT || before.has(SHORTER);
    return !answersQuestion && (startsLine || !words.hasAny(Kinds.of(IT, REMARK)));
  }

  /** "None" says less than "impossible", so it must be the last word, and under no other label. */
  private boolean endsInNone() {
    int index = said.size() - 1;
    Said last = said.get(index);
    int value = last.words().skip(Kinds.of(ANSWER, PLAN, FILLER, COLON), 0);
    if (!last.startsLine()
        || last.words().size() != value + 1
        || last.words().lastKind() != NOTHING) {
      return false;
    }
    Span word = last.words().get(value).span();
    Phrase before = before(index);
    Phrase label = last.heading().isEmpty() ? before : last.heading();
    if (last.words().has(COLON) || label.has(ANSWER) || (label.has(PLAN) && label.size() <= 2)) {
      return word.is("none") || word.is("无");
    }
    boolean isLabel =
        label.lastKind() == COLON
            || !last.heading().isEmpty()
            || (label.size() <= 2 && label.hasAny(Kinds.of(ASIDE, UNKNOWN)));
    return word.is("none") && !(isLabel && followsPlan(index)) && !usesNoneForNobody();
  }

  /** Whether the text is of banks, or has already written "none" for the only rower's return. */
  private boolean usesNoneForNobody() {
    Phrase first = said.get(0).words();
    Party bank = first.hasOnly(Kinds.PARTY) ? Parties.orNull(first, vocabulary) : null;
    if (said.size() > 3 && bank != null && bank.heads() == vocabulary.heads()) {
      return true;
    }
    return vocabulary.hasOnlyRower()
        && said.stream().filter(line -> line.words().hasOnly(Kinds.of(NOTHING))).count() > 1;
  }

  /** "... and got stuck, so the puzzle is impossible" is too much to pass over, and too little. */
  private static boolean isHedged(Phrase words) {
    return words.has(CLAIM)
        && words.hasAny(Kinds.of(PUZZLE, THEN, REVISE))
        && !words.hasAny(Kinds.of(SHORTER, NOT, COLON));
  }

  /**
   * Whether the text is still at work on a plan here, so that an earlier claim is not its last
   * word.
   */
  private static boolean goesOn(Phrase words) {
    boolean tellsCrossing =
        words.has(NAME) && !words.has(NOT) && (words.hasAny(Kinds.MOTION) || !words.has(UNKNOWN));
    boolean numbersOnly = words.hasOnly(Kinds.PUNCTUATION.and(Kinds.ARROWS).and(NUMBER));
    boolean introducesPlan = words.lastKind() == COLON && words.has(PLAN);
    return tellsCrossing || numbersOnly || introducesPlan || words.hasAny(Kinds.of(REVISE, TUPLE));
  }
}
