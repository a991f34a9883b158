package solve.read.plan.token;

import static solve.read.plan.token.Kind.ACROSS;
import static solve.read.plan.token.Kind.ARTICLE;
import static solve.read.plan.token.Kind.AWAY;
import static solve.read.plan.token.Kind.BACK;
import static solve.read.plan.token.Kind.BAR;
import static solve.read.plan.token.Kind.BOTH;
import static solve.read.plan.token.Kind.CARRY;
import static solve.read.plan.token.Kind.CLOSE;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.CROSS;
import static solve.read.plan.token.Kind.DASH;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.GO;
import static solve.read.plan.token.Kind.HE;
import static solve.read.plan.token.Kind.HIM;
import static solve.read.plan.token.Kind.HOME;
import static solve.read.plan.token.Kind.IT;
import static solve.read.plan.token.Kind.JOIN;
import static solve.read.plan.token.Kind.LEFT_ARROW;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NOTHING;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPEN;
import static solve.read.plan.token.Kind.OPPOSITE;
import static solve.read.plan.token.Kind.PLACE;
import static solve.read.plan.token.Kind.PLUS;
import static solve.read.plan.token.Kind.RETURN;
import static solve.read.plan.token.Kind.RIGHT_ARROW;
import static solve.read.plan.token.Kind.ROWER;
import static solve.read.plan.token.Kind.SEND;
import static solve.read.plan.token.Kind.SIDE;
import static solve.read.plan.token.Kind.STOP;
import static solve.read.plan.token.Kind.TAKE;
import static solve.read.plan.token.Kind.THEY;

import java.util.List;

/** A set of kinds of token, as two words of bits. */
@SuppressWarnings("EnumOrdinal") // The bits never leave the process.
public record Kinds(long low, long high) {
  public static final Kinds ARROWS = of(RIGHT_ARROW, LEFT_ARROW);
  public static final Kinds BRACKETS = of(OPEN, CLOSE);
  public static final Kinds PLACES = of(PLACE, SIDE, HOME, AWAY, OPPOSITE);
  public static final Kinds PRONOUNS = of(ROWER, HE, HIM, IT, THEY);
  public static final Kinds MOVING_VERBS = of(GO, CROSS, RETURN, SEND, TAKE, CARRY);

  /** Whatever shows that somebody crosses. */
  public static final Kinds MOTION = MOVING_VERBS.and(ARROWS).and(ACROSS, BACK);

  /** What a bare list of travellers is made of. */
  public static final Kinds PARTY =
      of(NAME, NUMBER, ARTICLE, BOTH, NOTHING, COMMA, JOIN, PLUS, FILLER);

  public static final Kinds PUNCTUATION = BRACKETS.and(COMMA, COLON, BAR, DASH, PLUS, STOP);

  public static Kinds of(Kind... kinds) {
    long[] bits = new long[2];
    for (Kind kind : kinds) {
      bits[kind.ordinal() / Long.SIZE] |= 1L << kind.ordinal();
    }
    return new Kinds(bits[0], bits[1]);
  }

  static Kinds in(List<Token> tokens) {
    long[] bits = new long[2];
    for (Token token : tokens) {
      bits[token.kind().ordinal() / Long.SIZE] |= 1L << token.kind().ordinal();
    }
    return new Kinds(bits[0], bits[1]);
  }

  public Kinds and(Kind... more) {
    return and(of(more));
  }

  public Kinds and(Kinds more) {
    return new Kinds(low | more.low, high | more.high);
  }

  public boolean contains(Kind kind) {
    return ((kind.ordinal() < Long.SIZE ? low : high) & (1L << kind.ordinal())) != 0;
  }

  boolean containsAll(Kinds other) {
    return (other.low & ~low) == 0 && (other.high & ~high) == 0;
  }

  boolean overlaps(Kinds other) {
    return (other.low & low) != 0 || (other.high & high) != 0;
  }
}
