package solve.read.plan.entry;

import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.DASH;
import static solve.read.plan.token.Kind.END;
import static solve.read.plan.token.Kind.NTH;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.ORDINAL;
import static solve.read.plan.token.Kind.SEND;
import static solve.read.plan.token.Kind.STATE;
import static solve.read.plan.token.Kind.STEP;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Token;

/**
 * A number that can only be a label: {@code 2.}, {@code 2)}, {@code Step 2}, {@code Move 2:},
 * {@code S2 =}, {@code 2nd trip}, ② or 第二步.
 *
 * @param start the index of its first token
 * @param number its number, or -1 if that is no plain count, as a planner's {@code 0.001:} is not
 */
record Label(int start, int number) {

  /** The label that some tokens end in once another is added, or null. */
  static @Nullable Label endingIn(List<Token> tokens, Token next) {
    int size = tokens.size();
    Kind last = kind(tokens, size - 1);
    Kind before = kind(tokens, size - 2);
    if (next.kind() == ORDINAL) {
      return new Label(size, next.value());
    }
    if (next.kind() == NUMBER && last == STEP) {
      return new Label(size - 1, next.value());
    }
    if (next.kind() == STEP && last == NTH && before == NUMBER) {
      return new Label(size - 2, tokens.get(size - 2).value());
    }
    if (last != NUMBER) {
      return null;
    }
    Token number = tokens.get(size - 1);
    if (next.kind() == STEP) {
      return inChinese(tokens);
    }
    boolean keyed = next.kind() == COLON && (before == SEND || before == STATE);
    if (keyed || (next.kind() == DASH && before == SEND)) {
      return new Label(size - 2, number.value());
    }
    boolean closes = next.span().isMadeOf(".．)）:：") && number.isDigits();
    return (closes || next.span().is("、")) && number.span().touches(next.span())
        ? new Label(size - 1, number.value())
        : null;
  }

  /** 第三 or 第十三, before 步. */
  private static @Nullable Label inChinese(List<Token> tokens) {
    int first = tokens.size() - 1;
    while (kind(tokens, first - 1) == NUMBER && tokens.size() - first < 3) {
      first--;
    }
    int number = first == tokens.size() - 1 ? tokens.get(first).value() : -1;
    return kind(tokens, first - 1) == NTH ? new Label(first - 1, number) : null;
  }

  private static Kind kind(List<Token> tokens, int index) {
    return index >= 0 ? tokens.get(index).kind() : END;
  }
}
