package solve.read.plan.entry;

import static solve.read.plan.token.Kind.ALONE;
import static solve.read.plan.token.Kind.ASIDE;
import static solve.read.plan.token.Kind.AT;
import static solve.read.plan.token.Kind.BANK;
import static solve.read.plan.token.Kind.BAR;
import static solve.read.plan.token.Kind.BOAT;
import static solve.read.plan.token.Kind.CLAIM;
import static solve.read.plan.token.Kind.CLOSE;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.COMMENT;
import static solve.read.plan.token.Kind.END;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.FROM;
import static solve.read.plan.token.Kind.GO;
import static solve.read.plan.token.Kind.GOAL;
import static solve.read.plan.token.Kind.HEADING;
import static solve.read.plan.token.Kind.JOIN;
import static solve.read.plan.token.Kind.LEFT_ARROW;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NOTHING;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPEN;
import static solve.read.plan.token.Kind.PLACE;
import static solve.read.plan.token.Kind.PLAN;
import static solve.read.plan.token.Kind.PLUS;
import static solve.read.plan.token.Kind.REPEAT;
import static solve.read.plan.token.Kind.RETURN;
import static solve.read.plan.token.Kind.REVISE;
import static solve.read.plan.token.Kind.RIGHT_ARROW;
import static solve.read.plan.token.Kind.SEND;
import static solve.read.plan.token.Kind.START;
import static solve.read.plan.token.Kind.STATE;
import static solve.read.plan.token.Kind.STAY;
import static solve.read.plan.token.Kind.STEP;
import static solve.read.plan.token.Kind.THEN;
import static solve.read.plan.token.Kind.TO;
import static solve.read.plan.token.Kind.TUPLE;
import static solve.read.plan.token.Kind.UNIT;
import static solve.read.plan.token.Kind.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Party;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Token;
import solve.read.plan.token.Token.Form;
import solve.read.plan.token.Tuple;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/** Makes a {@link Row} of each entry of one text, under the headings of its table if it has one. */
public final class Rows {
  private static final Kinds MARKS = Kinds.of(START, GOAL, STATE);
  private static final Kinds PLAIN_LOAD = Kinds.of(NAME, COMMA, JOIN, PLUS);
  private static final Kinds AROUND_TUPLE =
      Kinds.PUNCTUATION
          .and(Kinds.ARROWS)
          .and(Kinds.PLACES)
          .and(MARKS)
          .and(TUPLE, BANK, BOAT, FILLER, STEP, UNIT, THEN);
  private static final Kinds HEADINGS =
      Kinds.PLACES.and(MARKS).and(STEP, BOAT, HEADING, ASIDE, FROM, TO, SEND, GO);
  private static final Kinds ABOUT_BOAT = Kinds.of(COLON, AT, STAY, FILLER, THEN);

  private final Vocabulary vocabulary;
  private boolean placesAreBanks;
  private List<Phrase> headings = List.of();

  public Rows(List<Entry> head, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    placesAreBanks = true;
    placesAreBanks = placesLabelBanks(head);
    headings = List.of();
  }

  /**
   * "far: A b" is a crossing in the plain notation. It is a bank among sentences, or where the
   * first such entries are the places in order and hold everyone.
   */
  private boolean placesLabelBanks(List<Entry> head) {
    Party.Builder everyone = new Party.Builder();
    int place = 0;
    for (Entry entry : head) {
      if (entry.tokens().hasAny(Kinds.MOVING_VERBS.and(BAR)) && !entry.tokens().has(UNKNOWN)) {
        return true;
      }
      for (Row.Bank bank : entry.tokens().has(PLACE) ? banksOf(entry) : List.<Row.Bank>of()) {
        if (bank.label() == null || bank.label().value() != place++) {
          return false;
        }
        everyone.add(bank.party());
        if (place == vocabulary.puzzle().river().size()) {
          return vocabulary.isEveryone(everyone.build());
        }
      }
    }
    return false;
  }

  private List<Row.Bank> banksOf(Entry entry) {
    try {
      return of(entry).banks();
    } catch (Unclear e) {
      return List.of();
    }
  }

  public Row of(Entry entry) {
    Phrase tokens = vocabulary.namesAreAlsoPlaces() ? withPlaces(entry.tokens()) : entry.tokens();
    if (tokens.isEmpty() || tokens.has(COMMENT)) {
      return Row.EMPTY;
    }
    if (tokens.hasOnly(PLAIN_LOAD)
        && tokens.kind(0) == NAME
        && tokens.get(0).form() == Form.PLAIN) {
      return new Row(tokens, List.of(), null, END);
    }
    int revising = tokens.find(Kinds.of(REPEAT, REVISE));
    if (revising < tokens.size()) {
      throw Unclear.at(tokens.get(revising));
    }
    if (isHeadings(tokens)) {
      headings = cells(tokens);
      return Row.EMPTY;
    }
    if (isAside(tokens)) {
      return Row.EMPTY;
    }
    if (tokens.lastKind() == COLON && tokens.hasAny(Kinds.MOVING_VERBS) && !tokens.has(NAME)) {
      throw new Unclear(tokens.span(), "does not say who crosses");
    }
    Tuple bare = bareTuple(tokens);
    if (bare != null) {
      return new Row(Phrase.EMPTY, List.of(), bare, mark(tokens));
    }
    tokens = withoutBoatsSide(withCountsFirst(tokens));
    if (tokens.has(TUPLE) && tokens.hasOnly(AROUND_TUPLE.and(NUMBER))) {
      requireOneTuple(tokens);
      return new Row(Phrase.EMPTY, List.of(), Pieces.tuple(tokens, vocabulary), mark(tokens));
    }
    Pieces pieces = new Pieces(vocabulary, placesAreBanks);
    List<Phrase> cells = cells(tokens);
    boolean headed = cells.size() > 1 && cells.size() <= headings.size();
    for (int index = 0; index < cells.size(); index++) {
      pieces.addCell(
          cells.get(index), headed ? headings.get(index) : Phrase.EMPTY, cells.size() > 1);
    }
    return pieces.row(entry.span());
  }

  /** A word that is both a traveller and a place is the place in "near -> far:" and "A -> far". */
  private Phrase withPlaces(Phrase tokens) {
    int colon = tokens.find(Kinds.of(COLON));
    List<Token> rewritten = new ArrayList<>(tokens.tokens());
    for (int index = 0; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      int place = token.kind() == NAME ? vocabulary.place(token.span().text()) : Vocabulary.UNKNOWN;
      boolean pointedAt =
          tokens.size() > 2
              && (index == 0
                  ? tokens.kind(1) == LEFT_ARROW
                  : index > 1 && tokens.kind(index - 1) == RIGHT_ARROW);
      if (place >= 0 && (colon < tokens.size() ? index < colon : pointedAt)) {
        rewritten.set(index, token.as(PLACE, place));
      }
    }
    return new Phrase(rewritten);
  }

  private static Kind mark(Phrase tokens) {
    return tokens.kind(tokens.find(MARKS));
  }

  /** The cells between bars, without the borders of a Markdown table. */
  private static List<Phrase> cells(Phrase tokens) {
    if (!tokens.has(BAR)) {
      return List.of(tokens);
    }
    List<Phrase> cells = tokens.split(Kinds.of(BAR));
    boolean bordered = cells.size() > 3 && cells.get(0).isEmpty() && tokens.lastKind() == BAR;
    return bordered ? cells.subList(1, cells.size() - 1) : cells;
  }

  private static boolean isHeadings(Phrase tokens) {
    if (!tokens.has(BAR)
        || tokens.hasAny(Kinds.ARROWS.and(NAME, NUMBER, TUPLE, NOTHING, ALONE, COLON, RETURN))) {
      return false;
    }
    List<Phrase> cells = cells(tokens);
    long known = cells.stream().filter(cell -> cell.hasAny(HEADINGS)).count();
    boolean sides = tokens.hasOnly(Kinds.PLACES.and(BAR, STEP)) && cells.size() > 4;
    boolean labelled =
        tokens.tokens().stream()
            .anyMatch(token -> token.kind() == STEP && token.span().count() >= 0);
    return known >= 2 && !sides && !labelled;
  }

  /** "Name: Ida", "Total: 15" and the like, unless they tell of a crossing after all. */
  private static boolean isAside(Phrase tokens) {
    int key = tokens.skip(Kinds.of(ASIDE, PLAN, FILLER), 0);
    boolean keyed = tokens.kind(0) == ASIDE && tokens.kind(key) == COLON;
    return keyed && !tokens.hasAny(Kinds.MOTION.and(BAR, TUPLE, CLAIM));
  }

  /** A row of values without brackets, such as "3 3 L" or "Start: | 1 | 1 | 0 |". */
  private @Nullable Tuple bareTuple(Phrase tokens) {
    Kinds edges = MARKS.and(Kinds.ARROWS).and(BAR, COLON, STEP);
    int start = tokens.skip(edges, 0);
    int end = tokens.skipBack(edges, tokens.size());
    if (start >= end || tokens.hasAny(Kinds.MOVING_VERBS.and(OPEN, CLOSE, TUPLE, UNIT))) {
      return null;
    }
    for (Token token : tokens.tokens()) {
      if (token.kind() == NAME && token.form() != Form.LOOSE) {
        return null;
      }
    }
    return Tuple.of(tokens.slice(start, end).span(), vocabulary);
  }

  /** No number may stand outside a tuple, but for the boat in {@code ((3,3), 1)}. */
  private void requireOneTuple(Phrase tokens) {
    int after = tokens.find(Kinds.of(TUPLE)) + 1;
    boolean boat = tokens.kind(after) == COMMA && tokens.kind(after + 2) == CLOSE;
    int number = tokens.find(Kinds.of(NUMBER));
    number = boat && number == after + 1 ? tokens.find(Kinds.of(NUMBER), number + 1) : number;
    if (number < tokens.size()) {
      throw Tuple.malformed(
          tokens.from(tokens.skipBack(Kinds.of(OPEN), number)).span(), vocabulary);
    }
  }

  /** Rewrites "M=3, C=1" as "3 M, 1 C". */
  private Phrase withCountsFirst(Phrase tokens) {
    if (!tokens.has(COLON) || !tokens.has(NUMBER)) {
      return tokens;
    }
    List<Token> rewritten = new ArrayList<>();
    for (int index = 0; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      if (token.kind() == NAME
          && tokens.kind(index - 1) != COLON
          && tokens.kind(index + 1) == COLON
          && tokens.kind(index + 2) == NUMBER
          && (tokens.kind(index + 3) != NAME || tokens.kind(index + 4) == COLON)
          && vocabulary.member(token.value()).isCrowd()) {
        rewritten.add(tokens.get(index + 2));
        index += 2;
      }
      rewritten.add(token);
    }
    return new Phrase(rewritten);
  }

  /** Drops "boat: 1" and "the boat is on the left", since the crossings tell where it is. */
  private static Phrase withoutBoatsSide(Phrase tokens) {
    if (!tokens.has(BOAT)) {
      return tokens;
    }
    List<Token> kept = new ArrayList<>();
    for (int index = 0; index < tokens.size(); index++) {
      kept.add(tokens.get(index));
      if (tokens.kind(index) == BOAT) {
        int value = tokens.skip(ABOUT_BOAT, index + 1);
        int end = tokens.skip(Kinds.of(BANK), value + 1);
        boolean stated =
            !tokens.hasAny(Kinds.MOTION) || tokens.slice(index, value).hasAny(Kinds.of(COLON, AT));
        boolean side =
            (Kinds.PLACES.contains(tokens.kind(value)) || tokens.kind(value) == NUMBER)
                && !Kinds.ARROWS.and(NAME, COLON, TO).contains(tokens.kind(end));
        index = stated && side ? end - 1 : index;
      }
    }
    return new Phrase(kept);
  }
}
