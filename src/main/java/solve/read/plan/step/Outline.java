package solve.read.plan.step;

import static solve.read.plan.token.Kind.CLAIM;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMENT;
import static solve.read.plan.token.Kind.END;
import static solve.read.plan.token.Kind.GOAL;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.REPEAT;
import static solve.read.plan.token.Kind.UNKNOWN;

import org.jspecify.annotations.Nullable;
import solve.read.plan.entry.Entry;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Span;
import solve.read.plan.token.Tokenizer;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/**
 * Follows where the plan begins and ends among the lines of a text. Prose before it is passed over
 * if the plan's beginning is plain to see, and prose after it if it only sums up.
 */
final class Outline {
  private static final int LONGEST_HEADING = 80;

  private final Vocabulary vocabulary;
  private boolean begun;
  private boolean numbered;

  /** The first line that was not understood, for as long as it may yet be prose. */
  private @Nullable Unclear unclear;

  /** What no beginning makes up for, such as "repeat" or "this does not work". */
  private @Nullable Unclear doubt;

  private boolean doubtIsLasting;

  /** A heading that announces a plan when one has begun already. */
  private @Nullable Span secondHeading;

  /** A line that was passed over, to point at if nothing else is found. */
  private @Nullable Unclear passedOver;

  // The numbered item that is being read.
  private @Nullable Entry item;
  private boolean itemSaysSomething;
  private boolean itemCounts;
  private boolean afterRemark;

  Outline(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** Whether a line goes on with a numbered item that has had its crossing or state. */
  boolean isInItem(Line line) {
    return item != null && itemCounts && !line.entry().isLabelled();
  }

  /** Takes each line in turn, and returns whether it belongs to the plan. */
  boolean admits(Line line, boolean plain) {
    if (line.entry().isLabelled()) {
      beginItem(line.entry(), plain);
    }
    if (line.tokens().has(COMMENT)) {
      comment(line.entry().span());
      return false;
    }
    Unclear problem = line.problem();
    if (problem == null
        && !line.counts()
        && line.tokens().has(UNKNOWN)
        && line.entry().isLabelled()
        && !line.clauses().isEmpty()) {
      problem = Unclear.at(line.tokens().get(line.tokens().find(Kinds.of(UNKNOWN))));
    }
    itemSaysSomething |=
        !line.tokens().isEmpty() && (problem == null || line.tokens().lastKind() != COLON);
    if (problem != null) {
      prose(line, problem);
      return false;
    }
    if (line.counts()) {
      continuePlan(line);
    }
    return begun && unclear == null;
  }

  private void beginItem(Entry entry, boolean plain) {
    endItem();
    boolean restarts =
        begun
            && entry.label() <= 1
            && (item == null ? toldCrossing : item.label() >= entry.label());
    if (restarts && (afterRemark || !plain) && (item == null || item.label() > 1)) {
      secondHeading = entry.span();
    }
    item = entry;
    itemSaysSomething = false;
    itemCounts = false;
  }

  private boolean toldCrossing;

  private void endItem() {
    if (item != null && !itemSaysSomething && unclear == null) {
      unclear =
          new Unclear(
              item.span(),
              "has nobody written",
              "write who is aboard, or an arrow for the rower alone");
      if (begun) {
        throw unclear;
      }
    }
  }

  private void comment(Span comment) {
    afterRemark = true;
    Phrase words =
        Tokenizer.phrase(comment.skip("#%").upTo(LONGEST_HEADING).until("#"), vocabulary);
    if (words.size() <= 4 && Prose.introduces(words) && !words.has(NAME)) {
      announce(comment);
    }
  }

  private void announce(Span heading) {
    if (toldCrossing) {
      secondHeading = heading;
    } else {
      unclear = null;
      doubt = doubtIsLasting ? doubt : null;
    }
  }

  private void prose(Line line, Unclear problem) {
    Phrase tokens = line.tokens();
    afterRemark = true;
    passedOver =
        passedOver == null || (!tokens.hasAny(Kinds.of(COLON)) && unclear == null)
            ? problem
            : passedOver;
    if (Prose.introduces(tokens)
        && !line.entry().isLabelled()
        && (!toldCrossing || tokens.lastKind() == COLON)) {
      announce(line.entry().span());
      return;
    }
    boolean isTotal =
        (!begun || secondHeading != null)
            && unclear == null
            && tokens.size() == 1
            && tokens.has(NUMBER);
    if (Prose.isIdle(tokens) || isTotal) {
      return;
    }
    unclear = unclear == null ? problem : unclear;
    if (!begun) {
      doubt = doubtIsLasting || !Prose.denies(tokens) ? (doubtIsLasting ? doubt : null) : problem;
      doubtIsLasting |= tokens.has(REPEAT) || tokens.has(CLAIM);
      return;
    }
    boolean afterList = numbered && line.startsLine() && !line.entry().isLabelled() && itemCounts;
    if (!Prose.closes(tokens, afterList || (numbered && unclear != problem))) {
      throw problem;
    }
  }

  private void continuePlan(Line line) {
    boolean opensList =
        item != null
            && item.label() <= 1
            && !itemCounts
            && (unclear == null || unclear.where().start() < item.span().start());
    boolean showsStart = line.row().showsState() && !line.tellsCrossing();
    if (!toldCrossing && (opensList || (showsStart && !begun))) {
      unclear = null;
    }
    if (unclear != null || doubt != null) {
      throw unclear != null ? unclear : doubt;
    }
    if (secondHeading != null && (line.tellsCrossing() || !showsGoal(line))) {
      throw new Unclear(secondHeading, "seems to begin a second plan", "check one plan at a time");
    }
    begun = true;
    toldCrossing |=
        line.tellsCrossing()
            || (line.row().mark() == END && ++states > vocabulary.puzzle().river().size());
    numbered |= item != null;
    itemCounts = true;
    afterRemark = false;
  }

  private int states;

  private static boolean showsGoal(Line line) {
    return line.row().mark() == GOAL;
  }

  void finish() {
    endItem();
    if (!begun && (unclear != null || passedOver != null)) {
      throw unclear != null ? unclear : passedOver;
    }
  }
}
