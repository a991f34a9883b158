package solve.read.plan.entry;

import static solve.read.plan.token.Kind.ARTICLE;
import static solve.read.plan.token.Kind.BOTH;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NUMBER;

import org.jspecify.annotations.Nullable;
import solve.puzzle.Party;
import solve.puzzle.Traveller;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Token;
import solve.read.plan.token.Token.Form;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/** Adds up the names and counts in a phrase. */
public final class Parties {
  public static final Party NOBODY = new Party.Builder().build();

  private static final Kinds COUNTS = Kinds.of(NUMBER, ARTICLE, BOTH);

  private Parties() {}

  /** Who is named. A number that counts nobody is unclear, and other words are passed over. */
  public static Party of(Phrase phrase, Vocabulary vocabulary) {
    if (phrase.isEmpty()) {
      return NOBODY;
    }
    Party.Builder party = new Party.Builder();
    Token count = null;
    for (int index = 0; index < phrase.size(); index++) {
      Token token = phrase.get(index);
      if (token.kind() == NAME) {
        int heads = heads(count, phrase, index, vocabulary.member(token.value()));
        for (int member = 0; member < token.extent(); member++) {
          party.add(token.value() + member, heads);
        }
        count = null;
      } else if (token.kind() != FILLER) {
        requireNoNumber(count);
        count = COUNTS.contains(token.kind()) ? token : null;
      }
    }
    requireNoNumber(count);
    return party.build();
  }

  /** As {@link #of}, but null for what is unclear. */
  public static @Nullable Party orNull(Phrase phrase, Vocabulary vocabulary) {
    try {
      return of(phrase, vocabulary);
    } catch (Unclear e) {
      return null;
    }
  }

  private static void requireNoNumber(@Nullable Token count) {
    if (count != null && count.kind() == NUMBER) {
      throw new Unclear(count.span(), "counts nobody");
    }
  }

  private static int heads(@Nullable Token count, Phrase phrase, int index, Traveller named) {
    Token name = phrase.get(index);
    boolean several = name.form() == Form.PLURAL && named.count() > 1;
    if (count == null) {
      if (several && named.count() > 2) {
        throw new Unclear(
            name.span(), "is not understood", "say how many, like '2 " + name.span().text() + "'");
      }
      return several ? 2 : 1;
    }
    if (count.kind() != NUMBER) {
      return count.kind() == BOTH && named.count() > 1 ? 2 : 1;
    }
    if (count.value() < 0) {
      throw new Unclear(
          count.span(), "is not a count", "write a whole number from 0 to 1000000000");
    }
    // "2 CC" may be the second crossing, or two Cs, or three.
    boolean beginsLetters =
        phrase.kind(index + 1) == NAME
            && name.span().length() == 1
            && name.span().touches(phrase.get(index + 1).span())
            && !count.span().touches(name.span())
            && count.isDigits();
    boolean repeats = count.form() == Form.PLURAL;
    if (count.value() > 1 && !repeats && (!named.isCrowd() || beginsLetters)) {
      throw new Unclear(
          count.span(),
          "is neither the count of a crowd nor the number of this crossing",
          "write a crossing's number with a dot, like '2. " + name.span().text() + "'");
    }
    return count.value();
  }
}
