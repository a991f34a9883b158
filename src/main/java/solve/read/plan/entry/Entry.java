package solve.read.plan.entry;

import solve.read.plan.token.Phrase;
import solve.read.plan.token.Span;

/**
 * A line, a sentence or an item of a list, without its label.
 *
 * @param span its text, with the label
 * @param label the number that it bears, or {@link #UNLABELLED}
 */
public record Entry(Phrase tokens, Span span, int label, Begins begins) {
  public static final int UNLABELLED = -1;

  /** Where an entry stands in the layout of the text. */
  public enum Begins {
    MID_LINE,
    LINE,
    AFTER_BLANK_LINE
  }

  public boolean isLabelled() {
    return label != UNLABELLED;
  }

  Entry with(Phrase newTokens) {
    return newTokens == tokens ? this : new Entry(newTokens, span, label, begins);
  }

  /** A part of this entry as an entry of its own. Only the first part keeps the label. */
  Entry part(Phrase part, boolean isFirst) {
    Span text = part.isEmpty() ? span : part.span();
    return isFirst
        ? new Entry(part, text, label, begins)
        : new Entry(part, text, UNLABELLED, Begins.MID_LINE);
  }
}
