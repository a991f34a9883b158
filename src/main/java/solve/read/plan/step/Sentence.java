package solve.read.plan.step;

import static solve.read.plan.token.Kind.ACROSS;
import static solve.read.plan.token.Kind.BACK;
import static solve.read.plan.token.Kind.BECAUSE;
import static solve.read.plan.token.Kind.BOARD;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.CROSS;
import static solve.read.plan.token.Kind.FOR;
import static solve.read.plan.token.Kind.HARM;
import static solve.read.plan.token.Kind.JOIN;
import static solve.read.plan.token.Kind.LEAVE;
import static solve.read.plan.token.Kind.LEAVING;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.RETURN;
import static solve.read.plan.token.Kind.STAY;
import static solve.read.plan.token.Kind.THEN;
import static solve.read.plan.token.Kind.TO;

import java.util.ArrayList;
import java.util.List;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Token;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/**
 * Cuts a sentence into clauses. Each verb heads a clause, and the cut before it falls at a comma,
 * "and" or "then". In "Jon and Kit row across, and Kit returns" the first "and" only joins names.
 */
final class Sentence {
  /** These start a clause just where they stand. */
  private static final Kinds OPENERS = Kinds.of(LEAVING, FOR, BECAUSE);

  private static final Kinds VERBS = Kinds.MOVING_VERBS.and(BOARD, STAY, LEAVE, HARM);
  private static final Kinds WAYS = Kinds.of(BACK, ACROSS, TO);
  private static final Kinds HEADS = OPENERS.and(VERBS).and(WAYS);
  private static final Kinds SEPARATORS = Kinds.of(COMMA, JOIN, THEN);
  private static final int NO_CUT = -1;

  private Sentence() {}

  static List<Clause> clauses(Phrase sentence, Vocabulary vocabulary) {
    if (sentence.isEmpty()) {
      return List.of();
    }
    requireOrderOfTime(sentence);
    List<Clause> clauses = new ArrayList<>();
    int start = 0;
    int head = NO_CUT;
    boolean directed = false;
    boolean explains = false;
    for (int index = sentence.find(HEADS);
        index < sentence.size();
        index = sentence.find(HEADS, index + 1)) {
      Kind kind = sentence.kind(index);
      if (explains && !Kinds.MOVING_VERBS.contains(kind)) {
        continue;
      }
      int cut = NO_CUT;
      if (head != NO_CUT && OPENERS.contains(kind)) {
        cut = index;
      } else if (head != NO_CUT && VERBS.contains(kind)) {
        cut = beforeVerb(sentence, head, index, explains);
      } else if (head != NO_CUT && directed) {
        cut = beforeWay(sentence, head, index);
      } else if (head == NO_CUT && !Kinds.MOTION.contains(kind)) {
        cut = afterLoad(sentence, index);
      }
      if (cut > start) {
        clauses.add(Clause.of(sentence.slice(start, cut), vocabulary));
        start = cut;
        directed = false;
        explains = false;
      }
      head = index;
      directed |= WAYS.contains(kind) || kind == CROSS || kind == RETURN;
      explains |= kind == BECAUSE;
    }
    clauses.add(Clause.of(sentence.from(start), vocabulary));
    return clauses;
  }

  /** "After he crosses, he returns" is told in order, but "he returns after he crosses" is not. */
  private static void requireOrderOfTime(Phrase sentence) {
    for (int index = sentence.find(Kinds.MOVING_VERBS); index < sentence.size(); index++) {
      Token token = sentence.get(index);
      Kind before = sentence.kind(index - 1);
      if (token.looksBack() && before != JOIN && before != THEN) {
        if (sentence.from(index).hasAny(Kinds.MOVING_VERBS.and(NAME))) {
          throw new Unclear(
              token.span(), "could change the order", "tell the crossings as they happen");
        }
        return;
      }
    }
  }

  /** Parts a load without a verb from a remark on it: "hen -> (the fox stays)". */
  private static int afterLoad(Phrase sentence, int head) {
    if (sentence.kind(head) == TO) {
      return NO_CUT;
    }
    int comma = sentence.find(Kinds.of(COMMA));
    for (int index = comma; index < head; index++) {
      // Pieces in brackets are joined by a comma that has no text.
      if (sentence.kind(index) == COMMA && sentence.get(index).span().isEmpty()) {
        return index;
      }
    }
    if (OPENERS.contains(sentence.kind(head))
        && sentence.slice(0, head).hasAny(Kinds.ARROWS.and(NAME))) {
      throw Unclear.at(sentence.get(head));
    }
    return NO_CUT;
  }

  /** Verbs with nothing to part them, as in 带鱼过河 or "returns carrying", make one clause. */
  private static int beforeVerb(Phrase sentence, int head, int verb, boolean explains) {
    List<Integer> cuts = separators(sentence, head, verb);
    if (cuts.isEmpty()) {
      return NO_CUT;
    }
    int first = cuts.get(0);
    int last = cuts.get(cuts.size() - 1);
    boolean hasSubject = sentence.slice(last, verb).hasAny(Kinds.PRONOUNS.and(NAME, NUMBER));
    if (!hasSubject || explains) {
      return last;
    }
    if (cuts.size() == 1 || sentence.kind(first - 1) != NAME) {
      return first;
    }
    // "A takes b and c, and d returns" is clear, but "A takes b and c and d return" is not.
    cuts.removeIf(
        cut -> sentence.slice(cut, sentence.skip(SEPARATORS, cut)).hasOnly(Kinds.of(JOIN)));
    if (cuts.size() != 1) {
      throw new Unclear(
          sentence.slice(first, verb + 1).span(), "does not show where one clause ends");
    }
    return cuts.get(0);
  }

  /** A second direction starts a clause, as in "the hen across and the fox back". */
  private static int beforeWay(Phrase sentence, int head, int way) {
    List<Integer> cuts = separators(sentence, head, way);
    if (cuts.isEmpty()) {
      return NO_CUT;
    }
    int first = cuts.get(0);
    boolean closed = sentence.kind(first - 1) != NAME;
    if (sentence.kind(way) == TO) {
      boolean again =
          sentence.kind(head) == TO && sentence.slice(first, way).hasAny(Kinds.of(NAME, THEN));
      return closed && again ? first : NO_CUT;
    }
    if (!closed && (cuts.size() > 1 || sentence.slice(first, way).has(NAME))) {
      throw new Unclear(
          sentence.slice(first, way + 1).span(), "does not show where one clause ends");
    }
    return first;
  }

  /** Where each run of separators between two heads begins. "The first hen" has none. */
  private static List<Integer> separators(Phrase sentence, int head, int next) {
    List<Integer> cuts = new ArrayList<>();
    for (int index = head + 1; index < next; index++) {
      Kind before = sentence.kind(index - 1);
      boolean ordinal = BlurredLoad.isOrdinal(sentence, index);
      if (SEPARATORS.contains(sentence.kind(index)) && !SEPARATORS.contains(before) && !ordinal) {
        cuts.add(index);
      }
    }
    return cuts;
  }
}
