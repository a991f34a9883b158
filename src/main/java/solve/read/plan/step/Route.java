package solve.read.plan.step;

import static solve.read.plan.token.Kind.ACROSS;
import static solve.read.plan.token.Kind.ARTICLE;
import static solve.read.plan.token.Kind.AT;
import static solve.read.plan.token.Kind.AWAY;
import static solve.read.plan.token.Kind.BACK;
import static solve.read.plan.token.Kind.BANK;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.CROSS;
import static solve.read.plan.token.Kind.END;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.FROM;
import static solve.read.plan.token.Kind.GOAL;
import static solve.read.plan.token.Kind.HOME;
import static solve.read.plan.token.Kind.LEFT_ARROW;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPPOSITE;
import static solve.read.plan.token.Kind.RETURN;
import static solve.read.plan.token.Kind.RIGHT_ARROW;
import static solve.read.plan.token.Kind.SIDE;
import static solve.read.plan.token.Kind.START;
import static solve.read.plan.token.Kind.TO;
import static solve.read.plan.token.Kind.WITH;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Token;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/**
 * All that a clause says about where a crossing goes.
 *
 * @param arrow its arrow, if any
 * @param word 1 for "across", -1 for "back", or 0
 * @param isFirm whether it has an arrow, "to" or "from", which can mean only one thing
 */
record Route(
    @Nullable Token from, @Nullable Token to, @Nullable Token arrow, int word, boolean isFirm) {
  static final Route UNSTATED = new Route(null, null, null, 0, false);

  private static final Kinds WORDS =
      Kinds.PLACES.and(Kinds.ARROWS).and(START, GOAL, CROSS, RETURN, ACROSS, BACK, TO, FROM);
  private static final Kinds SMALL = Kinds.of(FILLER, BANK, COMMA);

  static Route of(Phrase clause, Vocabulary vocabulary) {
    if (!clause.hasAny(WORDS)) {
      return UNSTATED;
    }
    Token arrow = arrow(clause, vocabulary);
    Token from = null;
    Token to = null;
    List<Token> bare = new ArrayList<>();
    int word = clause.has(CROSS) || clause.has(ACROSS) ? 1 : 0;
    for (int index = 0; index < clause.size(); index++) {
      Token place = place(clause, index);
      Kind before = place == null ? END : clause.kind(clause.skipBack(Kinds.of(FILLER), index) - 1);
      if (place == null || before == AT) {
        continue;
      }
      if (place.kind() == OPPOSITE) {
        word = before == FROM ? -1 : 1;
      } else if (before == FROM || before == LEFT_ARROW) {
        from = once(from, place);
      } else if (before == TO || before == RIGHT_ARROW) {
        to = once(to, place);
      } else {
        bare.add(place);
        requireNoObject(clause, index, bare.size() > 1 || arrow != null);
      }
    }
    boolean firm = arrow != null || from != null || to != null || bare.size() > 1;
    // Bare places fill what is missing: "left to right", "near <- A", "(sail far near)".
    for (Token place : bare) {
      boolean leads =
          to != null || bare.size() > 1 || (arrow != null && arrow.kind() == RIGHT_ARROW);
      if (from == null && leads) {
        from = place;
      } else {
        to = once(to, place);
      }
    }
    return new Route(from, to, arrow, clause.has(RETURN) || clause.has(BACK) ? -1 : word, firm);
  }

  private static @Nullable Token place(Phrase clause, int index) {
    Token token = clause.get(index);
    return switch (token.kind()) {
      case START -> token.as(HOME, 0);
      case GOAL -> token.as(AWAY, 0);
      default -> Kinds.PLACES.contains(token.kind()) ? token : null;
    };
  }

  private static Token once(@Nullable Token earlier, Token place) {
    if (earlier != null) {
      throw new Unclear(place.span(), "is one place too many for a crossing");
    }
    return place;
  }

  /** The "left" of "he left the goat" is no place. */
  private static void requireNoObject(Phrase clause, int index, boolean certain) {
    Kind next = clause.kind(clause.skip(SMALL, index + 1));
    if (!certain
        && Kinds.PRONOUNS.and(NAME, NUMBER, ARTICLE, WITH).contains(next)
        && clause.get(index).kind() == SIDE) {
      throw Unclear.at(clause.get(index));
    }
  }

  /** The clause's one arrow, which must not stand between names. */
  private static @Nullable Token arrow(Phrase clause, Vocabulary vocabulary) {
    int index = clause.find(Kinds.ARROWS);
    if (index == clause.size()) {
      return null;
    }
    Token arrow = clause.get(index);
    int second = clause.find(Kinds.ARROWS, index + 1);
    if (second < clause.size()) {
      throw new Unclear(clause.get(second).span(), "is a second arrow in one crossing");
    }
    int after = clause.find(Kinds.of(NAME), index);
    if (after < clause.size() && clause.find(Kinds.of(NAME)) < index) {
      Token target = clause.get(arrow.kind() == RIGHT_ARROW ? after : clause.find(Kinds.of(NAME)));
      throw new Unclear(
          target.span(),
          "stands where a place should, but is none",
          "a crossing looks like 'A B ->' or '"
              + vocabulary.puzzle().river().route(0, 1)
              + ": A B'");
    }
    return arrow;
  }

  boolean isStated() {
    return isFirm || to != null || word != 0;
  }
}
