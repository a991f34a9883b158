package solve.read.plan.entry;

import static java.util.Objects.requireNonNull;
import static solve.read.plan.token.Kind.ALONE;
import static solve.read.plan.token.Kind.ASIDE;
import static solve.read.plan.token.Kind.AT;
import static solve.read.plan.token.Kind.BANK;
import static solve.read.plan.token.Kind.BOAT;
import static solve.read.plan.token.Kind.CLOSE;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.DASH;
import static solve.read.plan.token.Kind.END;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.FROM;
import static solve.read.plan.token.Kind.GO;
import static solve.read.plan.token.Kind.GOAL;
import static solve.read.plan.token.Kind.HEADING;
import static solve.read.plan.token.Kind.LEFT_ARROW;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NOTHING;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPEN;
import static solve.read.plan.token.Kind.PLACE;
import static solve.read.plan.token.Kind.PLUS;
import static solve.read.plan.token.Kind.RIGHT_ARROW;
import static solve.read.plan.token.Kind.SEND;
import static solve.read.plan.token.Kind.START;
import static solve.read.plan.token.Kind.STATE;
import static solve.read.plan.token.Kind.STEP;
import static solve.read.plan.token.Kind.THEN;
import static solve.read.plan.token.Kind.TO;
import static solve.read.plan.token.Kind.TUPLE;
import static solve.read.plan.token.Kind.UNIT;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Span;
import solve.read.plan.token.Token;
import solve.read.plan.token.Tuple;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/**
 * Cuts one entry at its bars, brackets, colons and dashes, and tells which pieces are the crossing
 * and which are banks. {@code (A) <--b-- (c)} has the pieces {@code A}, {@code <- b} and {@code c}.
 * Banks are later checked against the crossings, so a wrong guess here ends in a refusal.
 */
final class Pieces {
  private static final Kinds CUTS = Kinds.BRACKETS.and(COLON, DASH, TUPLE, UNIT, END);
  private static final Kinds NAMES = Kinds.PARTY.and(BOAT);
  private static final Kinds MARKS = Kinds.of(START, GOAL, STATE);
  private static final Kinds LABEL_ENDS = Kinds.of(BANK, FILLER);
  private static final Kinds NO_CONTENT =
      MARKS.and(STEP, HEADING, ASIDE, FILLER, THEN, COMMA, BOAT);
  private static final Kinds LOAD = Kinds.PRONOUNS.and(NAME, ALONE, NOTHING);

  /** A piece that is not a labelled bank. */
  private static final class Piece {
    private final Phrase tokens;
    private final boolean isNames;

    /** Two cells with the same text are still two pieces, so this is no record. */
    Piece(Phrase tokens, boolean isNames) {
      this.tokens = tokens;
      this.isNames = isNames;
    }

    Phrase tokens() {
      return tokens;
    }

    boolean isNames() {
      return isNames;
    }
  }

  private final Vocabulary vocabulary;
  private final boolean placesAreBanks;
  private final List<Piece> pieces = new ArrayList<>();
  private final List<Row.Bank> labelled = new ArrayList<>();
  private @Nullable Tuple tuple;
  private Kind mark = END;
  private boolean barred;

  /** The label of the bank whose travellers come next. */
  private @Nullable Token label;

  Pieces(Vocabulary vocabulary, boolean placesAreBanks) {
    this.vocabulary = vocabulary;
    this.placesAreBanks = placesAreBanks;
  }

  /** The last tuple among some tokens. */
  static Tuple tuple(Phrase tokens, Vocabulary vocabulary) {
    Phrase tuples = tokens.only(Kinds.of(TUPLE));
    Span brackets = tuples.get(tuples.size() - 1).span();
    return requireNonNull(Tuple.of(brackets.upTo(brackets.length() - 1).from(1), vocabulary));
  }

  void addCell(Phrase cell, Phrase heading, boolean amongOthers) {
    barred = amongOthers;
    if (cell.has(TUPLE)) {
      tuple = tuple(cell, vocabulary);
    }
    int place = heading.find(Kinds.PLACES);
    int way = heading.find(Kinds.of(FROM, TO));
    if (heading.has(ASIDE) || (heading.hasAny(Kinds.of(BOAT, STATE)) && isSide(cell))) {
      return;
    }
    if (place < heading.size() && way == heading.size()) {
      label = heading.get(place);
      add(cell.without(Kinds.PUNCTUATION));
      endLabel();
    } else if (way < heading.size() && isSide(cell)) {
      pieces.add(new Piece(Phrase.join(List.of(heading.slice(way, way + 1), cell)), false));
    } else {
      int first = pieces.size();
      boolean said = cut(cell);
      if (heading.hasAny(Kinds.of(BOAT, HEADING, SEND, GO)) && !heading.has(STATE)) {
        replaceFrom(first, false);
      } else if (amongOthers
          && !said
          && pieces.subList(first, pieces.size()).stream().allMatch(Piece::isNames)) {
        replaceFrom(first, true);
      }
    }
  }

  private static boolean isSide(Phrase cell) {
    return cell.hasAny(Kinds.PLACES) && cell.hasOnly(Kinds.PLACES.and(BANK, FILLER));
  }

  /** Makes one piece of all that a cell gave. An empty cell is an empty bank, but no load. */
  private void replaceFrom(int first, boolean isNames) {
    List<Piece> own = pieces.subList(first, pieces.size());
    if (!isNames && own.size() > 1) {
      return;
    }
    Phrase tokens = Phrase.join(own.stream().map(Piece::tokens).toList());
    own.clear();
    if (isNames || !tokens.isEmpty()) {
      pieces.add(new Piece(tokens, isNames));
    }
  }

  /** Adds the pieces of a cell, and returns whether it held a label, a mark, a time or a tuple. */
  private boolean cut(Phrase cell) {
    int banks = labelled.size();
    int from = 0;
    for (int index = 0; index <= cell.size(); index++) {
      Kind kind = cell.kind(index);
      int place = kind == COLON || kind == OPEN ? labelBefore(cell, from, index) : -1;
      if (place >= 0) {
        add(
            withoutLink(
                cell.slice(from, Math.max(from, cell.skipBack(Kinds.of(AT, FILLER), place)))));
        endLabel();
        label = cell.get(place);
        from = index + 1;
      } else if (CUTS.contains(kind)) {
        Phrase piece = cell.slice(from, index);
        add(kind == TUPLE ? withoutLink(piece) : piece);
        if (kind == CLOSE && cell.kind(index - 1) == OPEN && label == null) {
          pieces.add(new Piece(Phrase.EMPTY, true));
        }
        from = index + 1;
      } else if (kind == RIGHT_ARROW
          && cell.kind(from - 1) == DASH
          && cell.kind(index + 1) == NAME) {
        add(cell.slice(from, index + 1));
        from = index + 1;
      } else if (kind == LEFT_ARROW
          && cell.kind(index - 1) == NAME
          && cell.lastKind() != LEFT_ARROW
          && cell.has(DASH)) {
        add(cell.slice(from, index));
        from = index;
      }
    }
    endLabel();
    boolean timeOnly = cell.has(NUMBER) && !cell.has(NAME);
    boolean keyOnly =
        cell.hasAny(MARKS.and(STEP, UNIT, TUPLE)) && !cell.hasAny(Kinds.of(NAME, COLON));
    return labelled.size() > banks || timeOnly || keyOnly;
  }

  /** An arrow that points at a state leads to it, and gives no direction. */
  private static Phrase withoutLink(Phrase piece) {
    int end = piece.skipBack(MARKS, piece.size());
    return piece.kind(end - 1) == RIGHT_ARROW ? piece.slice(0, end - 1) : piece;
  }

  /** The index of the place in "Left bank:" or "L(", unless it ends a route, or else -1. */
  private static int labelBefore(Phrase cell, int from, int end) {
    int place = cell.skipBack(LABEL_ENDS, end) - 1;
    if (place < from || !Kinds.PLACES.contains(cell.kind(place))) {
      return -1;
    }
    int before = cell.skipBack(Kinds.of(FILLER), place) - 1;
    Kind word = cell.kind(before);
    int origin = cell.skipBack(LABEL_ENDS, before) - 1;
    boolean inRoute =
        Kinds.ARROWS.contains(word) && (origin < 0 || Kinds.PLACES.contains(cell.kind(origin)));
    return word == TO || word == FROM || inRoute ? -1 : place;
  }

  private void add(Phrase written) {
    int start = written.skip(Kinds.of(COMMA), 0);
    Phrase piece =
        written.slice(start, Math.max(start, written.skipBack(Kinds.of(COMMA), written.size())));
    if (piece.isEmpty()) {
      return;
    }
    if (label != null && (label.kind() != PLACE || placesAreBanks)) {
      int other = piece.skip(NAMES, 0);
      if (other < piece.size()) {
        throw Unclear.at(piece.get(other));
      }
      labelled.add(new Row.Bank(label, Parties.of(piece, vocabulary)));
      label = null;
      return;
    }
    endLabel();
    if (piece.hasOnly(NO_CONTENT)) {
      mark = piece.hasAny(MARKS) ? piece.kind(piece.find(MARKS)) : mark;
    } else if (piece.has(NUMBER) && piece.hasOnly(Kinds.of(NUMBER, PLUS, COMMA))) {
      addNumbers(piece);
    } else {
      pieces.add(new Piece(piece, piece.hasOnly(NAMES)));
    }
  }

  /** Numbers by themselves are a state, or beside names the time that a crossing takes. */
  private void addNumbers(Phrase piece) {
    Tuple state = Tuple.of(piece.span(), vocabulary);
    boolean afterNames = pieces.stream().limit(4).anyMatch(earlier -> earlier.tokens().has(NAME));
    if (state != null) {
      tuple = state;
    } else if (!vocabulary.puzzle().scoring().timed() || !afterNames) {
      pieces.add(new Piece(piece, false));
    }
  }

  /** A label that nobody follows is an empty bank, or in the plain notation a destination. */
  private void endLabel() {
    if (label == null) {
      return;
    }
    if (label.kind() == PLACE && !placesAreBanks) {
      pieces.add(new Piece(new Phrase(List.of(label.as(TO, 0), label)), false));
    } else {
      labelled.add(new Row.Bank(label, Parties.NOBODY));
    }
    label = null;
  }

  Row row(Span entry) {
    List<Piece> names = pieces.stream().filter(Piece::isNames).toList();
    Piece load = load(names, entry);
    List<Token> crossing = new ArrayList<>();
    List<Row.Bank> banks = new ArrayList<>(labelled);
    boolean afterLoad = false;
    for (Piece piece : pieces) {
      boolean isLoad = piece == load;
      if (piece.isNames() && !isLoad) {
        // Between labelled banks, an empty cell is the river.
        if (labelled.isEmpty() || !piece.tokens().isEmpty()) {
          banks.add(new Row.Bank(null, Parties.of(piece.tokens(), vocabulary)));
        }
        continue;
      }
      boolean joins = isLoad || (afterLoad && piece.tokens().hasAny(Kinds.MOTION));
      if (!crossing.isEmpty() && !joins) {
        crossing.add(new Token(COMMA, piece.tokens().span().upTo(0)));
      }
      crossing.addAll(
          piece.tokens().isEmpty() ? List.of(new Token(NOTHING, entry)) : piece.tokens().tokens());
      afterLoad = isLoad;
    }
    if (pieces.isEmpty()
        && banks.isEmpty()
        && tuple == null
        && entry.trimmed().tail(1).isMadeOf("-—–")) {
      crossing.add(new Token(NOTHING, entry));
    }
    return new Row(new Phrase(crossing), banks, tuple, mark);
  }

  /** The piece of bare names that is the load, or null if they are all banks. */
  private @Nullable Piece load(List<Piece> names, Span entry) {
    if (names.isEmpty()) {
      return null;
    }
    Phrase others =
        Phrase.join(pieces.stream().filter(piece -> !piece.isNames()).map(Piece::tokens).toList());
    if (others.hasAny(LOAD)) {
      return names.size() == 1 && !barred && pieces.get(0).isNames() ? names.get(0) : null;
    }
    List<Piece> filled = names.stream().filter(piece -> piece.tokens().hasAny(LOAD)).toList();
    boolean threeCells = names.size() == 3 && vocabulary.puzzle().river().size() == 2;
    if (threeCells && names.get(1).tokens().hasAny(LOAD)) {
      return names.get(1);
    }
    if (others.isEmpty()) {
      return names.size() == 1 && mark == END ? names.get(0) : null;
    }
    if (filled.size() != 1) {
      return null;
    }
    Phrase load = filled.get(0).tokens();
    if (barred && vocabulary.isEveryone(Parties.of(load, vocabulary))) {
      throw new Unclear(entry, "could be a load or a state");
    }
    return filled.get(0);
  }
}
