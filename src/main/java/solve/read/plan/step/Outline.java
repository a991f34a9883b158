package solve.read.plan.step;

import static solve.read.plan.token.Kind.CLAIM;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMENT;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.GOAL;
import static solve.read.plan.token.Kind.JOIN;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.REPEAT;
import static solve.read.plan.token.Kind.START;
import static solve.read.plan.token.Kind.THEN;
import static solve.read.plan.token.Kind.UNKNOWN;

import org.jspecify.annotations.Nullable;
import solve.read.plan.entry.Entry;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Span;
import solve.read.plan.token.Token;
import solve.read.plan.token.Tokenizer;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/**
 * Follows where the plan begins and ends among the lines of a text. Prose before it is passed over
 * if its beginning is plain to see, from a heading, an item numbered 1 or the start state. Prose
 * after it is passed over if it only sums up. Any other line that is not understood is an error.
 */
final class Outline {
  private static final int LONGEST_HEADING = 80;
  private static final Kinds SMALL_WORDS = Kinds.PUNCTUATION.and(FILLER, JOIN, THEN);

  private final Vocabulary vocabulary;

  /** Whether the plan has got past its start. */
  private boolean underWay;

  private boolean empty = true;
  private int stateLines;

  /** The first line that was not understood. It is an error if the plan goes on after it. */
  private @Nullable Unclear unclear;

  /** The first heading or remark, to point at if the text has nothing else. */
  private @Nullable Unclear idle;

  /** Prose such as "this does not work", if it is the last before the plan. */
  private @Nullable Unclear denial;

  /** Prose such as "repeat", anywhere before the plan. */
  private @Nullable Unclear change;

  /** A heading or a number that would begin a second plan, if a crossing followed. */
  private @Nullable Span restart;

  // The numbered item that is being read.
  private @Nullable Entry item;
  private boolean itemIsBlank;
  private boolean itemCounts;

  private boolean numbered;
  private boolean afterRemark;

  Outline(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** Whether a line goes on with a numbered item that has had its crossing or state. */
  boolean isInItem(Line line) {
    return item != null && itemCounts && underWay && !line.entry().isLabelled();
  }

  /**
   * Takes each line in turn, and returns whether it belongs to the plan.
   *
   * @param plain whether all so far is the plain notation, whose numbers are free
   */
  boolean admits(Line line, boolean plain) {
    if (line.entry().isLabelled()) {
      beginItem(line.entry(), plain);
    }
    Phrase tokens = line.tokens();
    if (tokens.has(COMMENT)) {
      comment(line.entry().span());
      return false;
    }
    Unclear problem = line.problem();
    if (problem == null && line.entry().isLabelled() && line.onlyExplains()) {
      // A reason may use any words, but an item that is nothing else may hide a crossing in them.
      problem = Unclear.at(tokens.get(tokens.find(Kinds.of(UNKNOWN))));
    }
    if (underWay && tokens.hasOnly(SMALL_WORDS)) {
      for (Token token : tokens.tokens()) {
        if (token.mayRepeat()) {
          throw Unclear.at(token.as(REPEAT, 0));
        }
      }
    }
    itemIsBlank &= tokens.isEmpty() || (problem != null && tokens.lastKind() == COLON);
    if (problem != null) {
      prose(line, problem);
      return false;
    }
    if (line.counts()) {
      goOn(line);
      return true;
    }
    return underWay && unclear == null;
  }

  private void beginItem(Entry entry, boolean plain) {
    endItem();
    boolean countsAnew = entry.label() <= 1 && (item == null || item.label() > 1);
    if (underWay && countsAnew && (afterRemark || !plain)) {
      restart = entry.span();
    }
    item = entry;
    itemIsBlank = true;
    itemCounts = false;
  }

  private void endItem() {
    if (item != null && itemIsBlank && unclear == null) {
      throw new Unclear(
          item.span(),
          "has nobody written",
          "write who is aboard, or an arrow for the rower alone");
    }
  }

  private void comment(Span comment) {
    afterRemark = true;
    Phrase words = Tokenizer.inComment(comment, LONGEST_HEADING, vocabulary);
    if (words.size() <= 4 && Prose.introduces(words) && !words.has(NAME)) {
      introduce(comment);
    }
  }

  private void introduce(Span heading) {
    if (underWay) {
      restart = heading;
    } else {
      unclear = null;
      denial = null;
    }
  }

  private void prose(Line line, Unclear problem) {
    Phrase tokens = line.tokens();
    boolean labelled = line.entry().isLabelled();
    afterRemark = true;
    if (Prose.introduces(tokens) && !labelled && (!underWay || tokens.lastKind() == COLON)) {
      introduce(line.entry().span());
      idle = idle == null ? problem : idle;
      return;
    }
    // A judge's first line, or the value of "Answer:", may be the total.
    boolean isTotal =
        (empty || restart != null) && !labelled && tokens.size() == 1 && tokens.has(NUMBER);
    if (Prose.isIdle(tokens) || isTotal) {
      idle = idle == null ? problem : idle;
      return;
    }
    if (underWay) {
      boolean afterList =
          numbered && (unclear != null || (line.startsLine() && !labelled && itemCounts));
      if (!Prose.closes(tokens, afterList)) {
        throw problem;
      }
    } else if (tokens.has(REPEAT) || tokens.has(CLAIM)) {
      change = problem;
    } else {
      denial = Prose.denies(tokens) ? problem : null;
    }
    unclear = unclear == null ? problem : unclear;
  }

  private void goOn(Line line) {
    // The start state, or the first item of a list, shows that what came before was prose.
    boolean isStart = empty && !line.tellsCrossing();
    if (!underWay && unclear != null && (isStart || opensListAfter(unclear.where()))) {
      unclear = null;
    }
    empty = false;
    // "Start: ..." and "Goal: ..." may stand amid the prose on either side.
    boolean namesAnEnd = line.row().mark() == GOAL || (line.row().mark() == START && !underWay);
    if (line.tellsCrossing() || !namesAnEnd) {
      requireNothingAmiss();
      underWay |= line.tellsCrossing() || ++stateLines > vocabulary.puzzle().river().size();
    }
    numbered |= item != null;
    itemCounts = true;
    afterRemark = false;
  }

  private boolean opensListAfter(Span prose) {
    return item != null && item.label() <= 1 && !itemCounts && prose.start() < item.span().start();
  }

  private void requireNothingAmiss() {
    for (Unclear amiss : new Unclear[] {change, unclear, denial}) {
      if (amiss != null) {
        throw amiss;
      }
    }
    if (restart != null) {
      throw new Unclear(restart, "seems to begin a second plan", "check one plan at a time");
    }
  }

  void finish() {
    endItem();
    if (!underWay && unclear != null) {
      throw unclear;
    }
    if (empty && idle != null) {
      throw idle;
    }
    if (empty && item != null) {
      throw new Unclear(item.span(), "is no crossing");
    }
  }
}
