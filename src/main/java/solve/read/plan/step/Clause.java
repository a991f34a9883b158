package solve.read.plan.step;

import static solve.read.plan.token.Kind.ACROSS;
import static solve.read.plan.token.Kind.ALONE;
import static solve.read.plan.token.Kind.ARTICLE;
import static solve.read.plan.token.Kind.AT;
import static solve.read.plan.token.Kind.BACK;
import static solve.read.plan.token.Kind.BANK;
import static solve.read.plan.token.Kind.BECAUSE;
import static solve.read.plan.token.Kind.BOARD;
import static solve.read.plan.token.Kind.BOAT;
import static solve.read.plan.token.Kind.BOTH;
import static solve.read.plan.token.Kind.CARRY;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.DOUBT;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.FOR;
import static solve.read.plan.token.Kind.FROM;
import static solve.read.plan.token.Kind.GOAL;
import static solve.read.plan.token.Kind.HARM;
import static solve.read.plan.token.Kind.JOIN;
import static solve.read.plan.token.Kind.LEAVE;
import static solve.read.plan.token.Kind.LEAVING;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NOT;
import static solve.read.plan.token.Kind.NOTHING;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.PLACE;
import static solve.read.plan.token.Kind.REMARK;
import static solve.read.plan.token.Kind.SIDE;
import static solve.read.plan.token.Kind.START;
import static solve.read.plan.token.Kind.STAY;
import static solve.read.plan.token.Kind.STEP;
import static solve.read.plan.token.Kind.TAKE;
import static solve.read.plan.token.Kind.THEN;
import static solve.read.plan.token.Kind.TO;
import static solve.read.plan.token.Kind.UNKNOWN;
import static solve.read.plan.token.Kind.WITH;

import solve.puzzle.Party;
import solve.read.plan.entry.Parties;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Token;
import solve.read.plan.token.Token.Form;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/**
 * A part of a sentence with at most one crossing. A bare load is a clause with only a subject.
 *
 * @param verb the index of its first verb or "with", which parts the subject from the object
 */
record Clause(Role role, Phrase tokens, int verb, Party subject, Party object, Route route) {

  /** What a clause does for the plan. */
  enum Role {
    CROSSES,
    /** Puts travellers aboard for the next crossing: "pick up the hen". */
    BOARDS,
    /** Says who the next crossing will take: "go back for the hen". */
    FETCHES,
    /** Says who does not cross: "leaving the fox on the left". */
    STAYS,
    /** Gives a reason, in any words at all. */
    EXPLAINS
  }

  private static final Kinds SMALL_WORDS =
      Kinds.PARTY
          .and(Kinds.PRONOUNS)
          .and(Kinds.PLACES)
          .and(ALONE, BANK, AT, WITH, THEN, START, GOAL);
  private static final Kinds IN_CROSSING = SMALL_WORDS.and(Kinds.MOTION).and(BOAT, TO, FROM, STEP);
  private static final Kinds IN_BOARDING = SMALL_WORDS.and(BOARD, BOAT, FROM, TO);
  private static final Kinds IN_STAYING = SMALL_WORDS.and(STAY, LEAVE, LEAVING, FOR);
  private static final Kinds ANYBODY = Kinds.PRONOUNS.and(NAME, NOTHING);
  static final Kinds BEFORE_NAME = Kinds.of(FILLER, NUMBER, ARTICLE, BOTH, THEN, COMMA);
  private static final Kinds PARTS_SUBJECT =
      Kinds.MOVING_VERBS.and(WITH, BOARD, LEAVE, LEAVING, FOR);

  static Clause of(Phrase tokens, Vocabulary vocabulary) {
    Role role = role(tokens);
    if (role == Role.EXPLAINS) {
      requireOnlyAReason(tokens);
      return new Clause(role, tokens, 0, Parties.NOBODY, Parties.NOBODY, Route.UNSTATED);
    }
    requireWordsOf(role, tokens);
    if (role == Role.CROSSES) {
      BlurredLoad.refuse(tokens);
    }
    int verb = tokens.find(PARTS_SUBJECT);
    Phrase subject = tokens.slice(0, verb);
    if (isBareCount(tokens)) {
      subject = Phrase.EMPTY;
    }
    return new Clause(
        role,
        tokens,
        verb,
        Parties.of(subject, vocabulary),
        Parties.of(tokens.from(verb), vocabulary),
        role == Role.CROSSES ? Route.of(tokens, vocabulary) : Route.UNSTATED);
  }

  private static Role role(Phrase tokens) {
    if (tokens.has(BECAUSE) || tokens.has(HARM)) {
      return Role.EXPLAINS;
    }
    if (tokens.has(FOR)) {
      return Role.FETCHES;
    }
    if (tokens.hasAny(Kinds.of(STAY, LEAVE, LEAVING))) {
      return Role.STAYS;
    }
    return tokens.has(BOARD) && !tokens.hasAny(Kinds.MOTION) ? Role.BOARDS : Role.CROSSES;
  }

  /** "One returns", after a load from one crowd. */
  static boolean isBareCount(Phrase tokens) {
    int number = tokens.skip(Kinds.of(THEN, COMMA, JOIN, FILLER), 0);
    return tokens.kind(number) == NUMBER
        && tokens.hasAny(Kinds.MOVING_VERBS.and(BACK, ACROSS))
        && !tokens.from(number + 1).hasAny(ANYBODY.and(NUMBER));
  }

  /** A reason may use any words, so it must not hide a crossing: "He ships it, so it is safe". */
  private static void requireOnlyAReason(Phrase tokens) {
    int head = tokens.find(Kinds.of(BECAUSE, HARM));
    int start = head;
    while (tokens.kind(head) == HARM
        && start > 0
        && tokens.kind(start - 1) != THEN
        && tokens.kind(start - 1) != COMMA) {
      start--;
    }
    int unknown = tokens.find(Kinds.of(UNKNOWN, NOT, DOUBT));
    int motion = tokens.find(Kinds.MOTION.and(TO, BOARD));
    if (unknown < start
        || (motion < tokens.size() && (motion < head || tokens.kind(motion) != TO))) {
      throw Unclear.at(tokens.get(unknown < start ? unknown : motion));
    }
  }

  private static void requireWordsOf(Role role, Phrase tokens) {
    Kinds allowed =
        switch (role) {
          case CROSSES -> IN_CROSSING.and(BOARD);
          case BOARDS -> IN_BOARDING;
          default -> IN_STAYING;
        };
    // "This leaves the fox with the seed."
    int first = role == Role.STAYS && tokens.kind(0) == REMARK ? 1 : 0;
    int other = tokens.skip(allowed, first);
    if (other < tokens.size()) {
      int doubt = tokens.find(Kinds.of(NOT, DOUBT));
      throw Unclear.at(tokens.get(doubt < tokens.size() ? doubt : other));
    }
    for (int index = 0; index < tokens.size(); index++) {
      if (isUnclear(tokens, index)) {
        throw Unclear.at(tokens.get(index));
      }
    }
    if (role == Role.CROSSES && !tokens.hasAny(Kinds.MOTION.and(ANYBODY).and(ALONE, TO, PLACE))) {
      throw new Unclear(tokens.span(), "is no crossing");
    }
  }

  /** Whether a word lacks what must follow it, or could be either a name or a word. */
  private static boolean isUnclear(Phrase tokens, int index) {
    Token token = tokens.get(index);
    if (token.form() == Form.SPELLABLE && token.span().length() <= 2) {
      return token.kind() != ARTICLE || tokens.kind(index + 1) != NAME || token.span().is("an");
    }
    return switch (token.kind()) {
      case NAME -> token.span().is("a") && Kinds.of(BOAT, STEP).contains(tokens.kind(index + 1));
      case WITH -> !ANYBODY.and(BOAT).contains(next(tokens, index));
      case JOIN -> index == tokens.size() - 1;
      case LEAVE, LEAVING, FOR -> !ANYBODY.contains(next(tokens, index));
      case TAKE, CARRY, SEND ->
          !tokens.hasAny(Kinds.of(WITH, ALONE))
              && !ANYBODY.and(BOAT, BACK, ACROSS, SIDE, PLACE).contains(next(tokens, index));
      case TO, FROM -> !Kinds.PLACES.and(START, GOAL, BOAT).contains(next(tokens, index));
      default -> false;
    };
  }

  private static Kind next(Phrase tokens, int index) {
    return tokens.kind(tokens.skip(BEFORE_NAME, index + 1));
  }

  boolean hasVerb() {
    return tokens.hasAny(Kinds.MOVING_VERBS);
  }

  boolean carries() {
    return tokens.has(CARRY) || tokens.has(TAKE);
  }

  /** Whether a word of these kinds is in the subject. */
  boolean beginsWith(Kinds kinds) {
    return tokens.find(kinds) < verb;
  }

  boolean hasSubject() {
    return beginsWith(Kinds.PRONOUNS.and(NAME, NUMBER));
  }
}
