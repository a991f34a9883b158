package solve.read.plan;

import static solve.read.plan.token.Kind.ANSWER;
import static solve.read.plan.token.Kind.BANK;
import static solve.read.plan.token.Kind.GOAL;
import static solve.read.plan.token.Kind.NOT;
import static solve.read.plan.token.Kind.PLAN;
import static solve.read.plan.token.Kind.REVISE;
import static solve.read.plan.token.Kind.START;
import static solve.read.plan.token.Kind.STATE;

import org.jspecify.annotations.Nullable;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Span;
import solve.read.plan.token.Tokenizer;
import solve.read.plan.token.Vocabulary;

/**
 * Chooses among the lists in a text. The last one counts, except that a list labelled as the plan,
 * as in {@code moves = [...]}, is not displaced by a state or by a mention in later prose.
 */
final class MoveLists {
  private static final int LONGEST_LABEL = 40;
  private static final int GLANCE = 300;
  private static final Kinds OF_STATES = Kinds.PLACES.and(STATE, START, GOAL, BANK);

  private final Span text;
  private final Vocabulary vocabulary;
  private @Nullable MoveList chosen;

  // Whether every list so far could be a state, and how many there were.
  private boolean allStates = true;
  private int lists;

  MoveLists(Span text, Vocabulary vocabulary) {
    this.text = text;
    this.vocabulary = vocabulary;
  }

  /** The list that is the plan, or null if there is none. */
  @Nullable MoveList choose() {
    int at = text.until("[#/").length();
    while (at < text.length()) {
      if (isComment(at)) {
        at += text.from(at).firstLine().length();
      } else {
        at = text.at(at) == '[' ? consider(at) : at + 1;
      }
      at += text.from(at).until("[#/").length();
    }
    if (chosen != null) {
      requireWhole(chosen.span());
    }
    // A state on each line is a plan of states.
    return allStates && lists > 1 && chosen != null && !chosen.isMarked() ? null : chosen;
  }

  /**
   * A heading that ends a text without lists, such as "## moves = [...]", is all it has to give.
   */
  private boolean isComment(int at) {
    boolean begins = at == 0 || Span.isBlank(text.at(at - 1));
    boolean hash = text.at(at) == '#' && !Character.isDigit(text.at(at + 1));
    if (!begins || !(hash || text.from(at).startsWith("//"))) {
      return false;
    }
    boolean heading = text.from(at).startsWith("##") && (at == 0 || Span.isBreak(text.at(at - 1)));
    return chosen != null || !heading || !text.from(at).nextLine().isEmpty();
  }

  /** Weighs what opens at an index, and returns where to go on. */
  private int consider(int open) {
    Phrase label = label(open);
    boolean marked = isPlanLabel(label);
    int inner = MoveList.skip(text, open + 1);
    boolean isAll = open == 0 && inner == text.length() - 1;
    if (!isAll
        && inner < text.length()
        && !opensMove(inner)
        && !(marked && isMoves(label, inner))) {
      return Math.max(open + 1, inner);
    }
    MoveList list = new MoveList(text, open, vocabulary, marked);
    lists++;
    allStates &= list.looksLikeAState();
    if (marked || (!label.hasAny(OF_STATES) && displaces(list))) {
      requireNoChoice(list);
      chosen = list;
    }
    return Math.max(open + 1, list.span().end() - text.start());
  }

  /** Tells a list of moves, sound or not, from prose such as "[1]" and "[[...], ...]". */
  private boolean opensMove(int inner) {
    if (text.at(inner) != '[' && text.at(inner) != '(') {
      return false;
    }
    int first = MoveList.skip(text, inner + 1);
    return first >= text.length()
        || "\"'“‘]".indexOf(text.at(first)) >= 0
        || Character.isLetter(text.at(first));
  }

  /** After "moves =" any list counts, and after "Answer:" one that is empty or holds strings. */
  private boolean isMoves(Phrase label, int inner) {
    return label.get(label.size() - 1).span().is("moves") || "]\"'".indexOf(text.at(inner)) >= 0;
  }

  /** The last two words before a colon or "=" that leads to an index, or none. */
  private Phrase label(int open) {
    int end = open;
    boolean assigned = false;
    while (Span.isBlank(text.at(end - 1)) || "=:：\"'*`".indexOf(text.at(end - 1)) >= 0) {
      assigned |= "=:：".indexOf(text.at(--end)) >= 0;
    }
    if (!assigned) {
      return Phrase.EMPTY;
    }
    Phrase words = Tokenizer.phrase(text.upTo(end).tail(LONGEST_LABEL).lastLine(), vocabulary);
    return words.from(Math.max(0, words.size() - 2));
  }

  private static boolean isPlanLabel(Phrase label) {
    if (label.isEmpty()) {
      return false;
    }
    return label.lastKind() == PLAN
        || label.lastKind() == ANSWER
        || label.get(label.size() - 1).span().is("moves");
  }

  private boolean displaces(MoveList list) {
    if (chosen == null || !chosen.isMarked()) {
      return true;
    }
    Span between = text.after(chosen.span()).before(list.span()).tail(GLANCE);
    boolean standsAlone =
        between.lastLine().trimmed().isEmpty() && between.lastLine().length() < between.length();
    boolean corrects = Tokenizer.phrase(between, vocabulary).hasAny(Kinds.of(REVISE, NOT, ANSWER));
    return !list.looksLikeAState() && (standsAlone || corrects);
  }

  /** Nothing is evaluated, so a list must not be one term of a sum, or be added to later. */
  private void requireWhole(Span list) {
    Span before = text.before(list).tail(GLANCE).trimmed();
    Span after = text.after(list).upTo(GLANCE);
    Span operator = after.skip(" ");
    Span next = after.nextLine();
    boolean isTerm =
        before.tail(2).is("+=")
            || (before.tail(1).is("+")
                && before.upTo(before.length() - 1).trimmed().tail(1).is("]"))
            || (operator.startsWith("+") && !operator.from(1).skipBlanks().isEmpty())
            || (operator.startsWith("*") && Character.isDigit(operator.from(1).skip(" ").at(0)));
    if (isTerm || next.startsWith("moves.") || next.startsWith("moves +=")) {
      throw list.error(
          "this list is only a part of the plan, and code is not run",
          "write all the moves out in one list");
    }
  }

  private void requireNoChoice(MoveList list) {
    Span between =
        chosen == null ? text.upTo(0) : text.after(chosen.span()).before(list.span()).trimmed();
    if (between.is("or")) {
      list.requireOtherList();
      throw between.error(
          "'or' leaves a choice of two plans",
          "give one list, with the names in quotes, like [[\"A\", \"a\"], [\"A\"]]");
    }
  }
}
