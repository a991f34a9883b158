package solve.read.plan.step;

import static solve.read.plan.token.Kind.ALONE;
import static solve.read.plan.token.Kind.AT;
import static solve.read.plan.token.Kind.BANK;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.JOIN;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.STEP;
import static solve.read.plan.token.Kind.THEN;
import static solve.read.plan.token.Kind.WITH;

import solve.read.plan.token.Kind;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Token;
import solve.read.plan.token.Unclear;

/** Refuses a clause whose names may not be just those who are aboard. */
final class BlurredLoad {
  private static final Kinds MAY_BLUR = Kinds.MOVING_VERBS.and(FILLER, THEN, WITH);
  private static final Kinds NOUNS = Kinds.PLACES.and(NAME, BANK, STEP);
  private static final Kinds ENDS_LOAD = Kinds.MOTION.and(Kinds.PLACES).and(BANK, ALONE);

  private BlurredLoad() {}

  static void refuse(Phrase tokens) {
    if (!tokens.hasAny(MAY_BLUR)) {
      return;
    }
    int firstName = tokens.find(Kinds.of(NAME));
    int verb = tokens.find(Kinds.MOVING_VERBS);
    int with = tokens.find(Kinds.of(WITH));
    boolean withFollowsObject = tokens.find(Kinds.of(NAME), verb) < with;
    Kind before = Kind.END;
    int noun = 0;
    for (int index = 0; index < tokens.size(); index++) {
      if (noun <= index) {
        noun = tokens.skip(Clause.BEFORE_NAME, index + 1);
      }
      Token token = tokens.get(index);
      Kind next = tokens.kind(noun);
      if (needsNoun(tokens, index) && !NOUNS.contains(next)) {
        throw new Unclear(token.span(), "does not say who");
      }
      if (firstName < index
          && !isOrdinal(tokens, index)
          && partsNames(before, token, next, verb < index)) {
        throw new Unclear(token.span(), "leaves it unclear who is aboard");
      }
      // "Take the hen across, with the fox there" or "with the fox and the seed alone".
      boolean places = token.span().is("there") || (token.kind() == ALONE && withFollowsObject);
      if (with < index && before == NAME && token.kind() != NAME && places) {
        throw new Unclear(token.span(), "leaves it unclear who is aboard");
      }
      before = token.kind() == FILLER ? before : token.kind();
    }
  }

  /** "Take another" and "take the second", but not "Last, take the hen". */
  private static boolean needsNoun(Phrase tokens, int index) {
    boolean needs = tokens.get(index).needsNoun() || isOrdinal(tokens, index);
    return needs && tokens.kind(index + 1) != COMMA;
  }

  /** The "first" of "the first hen", which tells no order of time. */
  static boolean isOrdinal(Phrase tokens, int index) {
    return tokens.kind(index) == THEN && index > 0 && tokens.get(index - 1).span().is("the");
  }

  /** "The hen, then the fox", "the hen crosses, the fox left" and "with the fox on the left". */
  private static boolean partsNames(Kind before, Token token, Kind next, boolean afterVerb) {
    if (token.kind() == THEN) {
      return (before == NAME || before == COMMA || before == JOIN) && next == NAME;
    }
    if (token.kind() == AT) {
      return afterVerb && before == NAME && Kinds.PLACES.contains(next);
    }
    boolean joins = token.kind() == COMMA || token.kind() == JOIN;
    return afterVerb && joins && ENDS_LOAD.contains(before) && next == NAME;
  }
}
