package solve.read.plan.step;

import static solve.read.plan.token.Kind.ALONE;
import static solve.read.plan.token.Kind.ANSWER;
import static solve.read.plan.token.Kind.ASIDE;
import static solve.read.plan.token.Kind.BECAUSE;
import static solve.read.plan.token.Kind.CLAIM;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.DOUBT;
import static solve.read.plan.token.Kind.GO;
import static solve.read.plan.token.Kind.HARM;
import static solve.read.plan.token.Kind.HE;
import static solve.read.plan.token.Kind.HIM;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NOT;
import static solve.read.plan.token.Kind.NOTHING;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.PLAN;
import static solve.read.plan.token.Kind.PUZZLE;
import static solve.read.plan.token.Kind.REMARK;
import static solve.read.plan.token.Kind.REPEAT;
import static solve.read.plan.token.Kind.REVISE;
import static solve.read.plan.token.Kind.SHORTER;
import static solve.read.plan.token.Kind.STAY;
import static solve.read.plan.token.Kind.THEY;
import static solve.read.plan.token.Kind.TO;
import static solve.read.plan.token.Kind.TUPLE;
import static solve.read.plan.token.Kind.UNIT;

import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;

/**
 * Tells the prose that may be passed over. Passing over a crossing would convict a sound plan, so
 * words that are not understood are never enough: there must be a sign that they are about the
 * plan.
 */
final class Prose {
  private static final Kinds ABOUT_THE_PLAN = Kinds.of(REMARK, PLAN, ANSWER, ASIDE, PUZZLE, UNIT);
  private static final Kinds TRAVELLERS = Kinds.of(NAME, TUPLE, HE, HIM, THEY, ALONE, NOTHING);
  private static final Kinds CHANGES = Kinds.of(REPEAT, REVISE, CLAIM);
  private static final Kinds SAYS_NOBODY_MOVES = Kinds.of(STAY, REMARK, ASIDE, PLAN, HARM, BECAUSE);

  private Prose() {}

  /** A heading or a remark that could stand anywhere: "Here is my plan:", "Done!". */
  static boolean isIdle(Phrase tokens) {
    boolean heading = tokens.lastKind() == COLON;
    // "Moves:" is a heading, though its word is a verb.
    Phrase words = heading ? tokens.without(Kinds.of(GO)) : tokens;
    return (heading || tokens.hasAny(ABOUT_THE_PLAN))
        && !words.hasAny(Kinds.MOTION.and(TRAVELLERS).and(CHANGES).and(NOT, DOUBT, TO));
  }

  /** Whether it says that the plan follows, whatever came before. */
  static boolean introduces(Phrase tokens) {
    boolean names =
        tokens.has(PLAN) || tokens.has(ANSWER) || (tokens.size() == 2 && tokens.has(GO));
    return names && !denies(tokens) && (tokens.lastKind() == COLON || tokens.size() <= 3);
  }

  /** "This does not work" casts doubt on a plan, and "nobody is ever left alone" does not. */
  static boolean denies(Phrase tokens) {
    return tokens.hasAny(CHANGES) || (tokens.has(NOT) && !tokens.has(HARM) && !tokens.has(SHORTER));
  }

  /**
   * Whether it may follow a plan: "Now everyone is across", but not "Then he ships the hen".
   *
   * @param afterList whether the plan was numbered, so that its end is plain to see
   */
  static boolean closes(Phrase tokens, boolean afterList) {
    int verb = tokens.find(Kinds.MOVING_VERBS.and(Kinds.ARROWS));
    // In "7 moves" and "it takes 15 minutes" nobody moves.
    boolean counts =
        verb < tokens.size()
            && tokens.kind(verb - 1) == NUMBER
            && tokens.get(verb).span().is("moves");
    boolean lasts = tokens.kind(verb + 1) == UNIT;
    boolean tellsCrossing =
        verb < tokens.size() && !counts && !lasts && !beginsAsRemark(tokens, verb);
    if (denies(tokens) || tellsCrossing) {
      return false;
    }
    if (counts || tokens.hasAny(ABOUT_THE_PLAN.and(HARM)) || (tokens.has(STAY) && afterList)) {
      return true;
    }
    boolean isSentence = tokens.without(Kinds.PUNCTUATION.and(NUMBER)).size() >= 3;
    return afterList && isSentence && !tokens.hasAny(TRAVELLERS.and(Kinds.MOTION));
  }

  /** "This gets all across" is a remark, and "Then everyone crosses" is not. */
  private static boolean beginsAsRemark(Phrase tokens, int verb) {
    Phrase subject = tokens.slice(0, verb);
    int remark = subject.find(Kinds.of(REMARK));
    boolean isThis =
        remark < verb
            && (subject.get(remark).span().is("this") || subject.get(remark).span().is("that"));
    return isThis || subject.without(Kinds.of(REMARK)).hasAny(SAYS_NOBODY_MOVES);
  }
}
