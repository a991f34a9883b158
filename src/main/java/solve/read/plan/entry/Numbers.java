package solve.read.plan.entry;

import static solve.read.plan.token.Kind.ARTICLE;
import static solve.read.plan.token.Kind.ASIDE;
import static solve.read.plan.token.Kind.AT;
import static solve.read.plan.token.Kind.CARRY;
import static solve.read.plan.token.Kind.CLOSE;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.DASH;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.FOR;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPEN;
import static solve.read.plan.token.Kind.PLUS;
import static solve.read.plan.token.Kind.RIGHT_ARROW;
import static solve.read.plan.token.Kind.STAY;
import static solve.read.plan.token.Kind.UNIT;

import java.util.ArrayList;
import java.util.List;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Token;
import solve.read.plan.token.Vocabulary;

/** Numbers that count nobody: how long a crossing takes, and walkers called by their times. */
final class Numbers {
  private static final Kinds BEFORE_TIME = Kinds.of(AT, FOR, FILLER, ASIDE, STAY, ARTICLE);
  private static final Kinds BEFORE_TOTAL = Kinds.of(COLON, FILLER, STAY);
  private static final Kinds BEFORE_REMARK = Kinds.of(OPEN, COLON, DASH);

  private Numbers() {}

  /** Puts one {@code UNIT} token for each of "taking 2 minutes", "3+2 min" and "total: 15". */
  static Phrase withoutTimes(Phrase tokens, boolean timesAreNames) {
    if (!tokens.has(NUMBER) || !tokens.hasAny(Kinds.of(UNIT, ASIDE))) {
      return tokens;
    }
    int firstMotion = tokens.find(Kinds.MOTION);
    List<Token> kept = new ArrayList<>();
    for (int index = 0; index < tokens.size(); index++) {
      if (tokens.kind(index) != NUMBER) {
        kept.add(tokens.get(index));
        continue;
      }
      int end = sumEnd(tokens, index, timesAreNames);
      int key = tokens.skipBack(BEFORE_TOTAL, index) - 1;
      boolean total = tokens.kind(key) == ASIDE && tokens.kind(end) != NAME;
      if (tokens.kind(end) != UNIT && !total) {
        kept.addAll(tokens.slice(index, end).tokens());
        index = end - 1;
        continue;
      }
      int start = tokens.skipBack(BEFORE_TIME, total ? key : index);
      // "P1 returns, taking 1 minute" is a crossing, and "P1 takes 1 minute" must not become one.
      Kind lead = tokens.kind(start - 1);
      start -= (lead == CARRY || lead == RIGHT_ARROW) && firstMotion < start - 1 ? 1 : 0;
      kept.subList(Math.max(0, kept.size() - (index - start)), kept.size()).clear();
      kept.add(tokens.get(index).as(UNIT, 0));
      index = tokens.kind(end) == UNIT ? tokens.skip(Kinds.of(ASIDE), end + 1) - 1 : end - 1;
    }
    return new Phrase(kept);
  }

  /** Where "3", "3 + 2" or "3 + 2 = 5" ends. Among times as names, "1 + 2 =" may be a load. */
  private static int sumEnd(Phrase tokens, int start, boolean timesAreNames) {
    int end = start + 1;
    while (tokens.kind(end + 1) == NUMBER
        && (tokens.kind(end) == PLUS || (!timesAreNames && tokens.get(end).span().is("=")))) {
      end += 2;
    }
    return end;
  }

  /** Turns each time into its walker's name, but for the last of "1 and 2 cross (2)". */
  static Phrase asNames(Phrase tokens, Vocabulary vocabulary) {
    int last = tokens.skipBack(Kinds.of(CLOSE), tokens.size()) - 1;
    boolean endsInRemark =
        tokens.kind(last) == NUMBER
            && BEFORE_REMARK.contains(tokens.kind(last - 1))
            && tokens.find(Kinds.of(NUMBER)) < last
            && tokens.find(Kinds.MOVING_VERBS) < last
            && tokens.find(Kinds.MOVING_VERBS, tokens.find(Kinds.MOVING_VERBS) + 1) >= last;
    List<Token> named = new ArrayList<>();
    for (int index = 0; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      int walker = token.isDigits() ? vocabulary.withTime(token.span()) : Vocabulary.UNKNOWN;
      if (endsInRemark && index == last) {
        named.add(token.as(UNIT, 0));
      } else {
        named.add(walker >= 0 ? token.as(NAME, walker) : token);
      }
    }
    return new Phrase(named);
  }

  /** Refuses times that could as well be places in the cast, or a judge's first line, the total. */
  static void requireCertain(List<Phrase> entries, Vocabulary vocabulary) {
    Token differing = null;
    boolean allInRange = true;
    for (Phrase entry : entries) {
      for (Token name : entry.only(Kinds.of(NAME)).tokens()) {
        int number = name.span().count();
        allInRange &= number >= 1 && number <= vocabulary.size();
        differing = differing == null && number != name.value() + 1 ? name : differing;
      }
    }
    if (entries.size() > 1
        && entries.get(0).size() == 1
        && entries.get(0).has(NAME)
        && vocabulary.size() <= 2) {
      throw entries
          .get(0)
          .span()
          .error(
              entries.get(0).span().quoted() + " could be a traveller's time or the total",
              "write names, like '" + vocabulary.member(0).label() + "', and leave the total out");
    }
    if (differing != null && allInRange) {
      throw differing
          .span()
          .error(
              differing.span().quoted() + " could be a traveller's time or number",
              "write names, like '" + vocabulary.member(differing.value()).label() + "'");
    }
  }
}
