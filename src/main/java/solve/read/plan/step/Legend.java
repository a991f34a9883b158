package solve.read.plan.step;

import static solve.read.plan.token.Kind.BAR;
import static solve.read.plan.token.Kind.BOAT;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.COMMENT;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.HEADING;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPEN;
import static solve.read.plan.token.Kind.STATE;
import static solve.read.plan.token.Kind.STEP;
import static solve.read.plan.token.Kind.THEN;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Span;
import solve.read.plan.token.Token;
import solve.read.plan.token.Tokenizer;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;
import solve.read.source.Source;

/**
 * What the columns of a text's tuples are said to be, by {@code --columns} or by a line such as
 * "State: (cannibals, missionaries, boat)".
 *
 * @param columns for each, a traveller, {@link #BOAT_COLUMN} or {@link #SKIPPED}
 * @param isFlag whether the user gave it, so that it must fit
 */
public record Legend(List<Integer> columns, boolean isFlag) {
  static final int BOAT_COLUMN = -1;
  static final int SKIPPED = -2;

  private static final int LONGEST_COMMENT = 1000;

  /** Reads the value of {@code --columns}. */
  public static Legend of(Source flag, Vocabulary vocabulary) {
    List<Integer> columns = new ArrayList<>();
    int[] uses = new int[vocabulary.size()];
    Span all = Span.of(flag);
    for (Span rest = all; !rest.isEmpty(); ) {
      Span item = rest.until(",，");
      rest = rest.after(item).from(1);
      int column = column(item.trimmed(), vocabulary);
      if (column >= 0 && ++uses[column] > 2) {
        throw item.error(
            item.trimmed().quoted() + " is named more than twice",
            "name a traveller once, or twice for both banks");
      }
      columns.add(column);
    }
    int rower = vocabulary.onlyRower();
    if (rower >= 0 && uses[rower] == 0 && columns.contains(BOAT_COLUMN)) {
      columns.set(columns.indexOf(BOAT_COLUMN), rower);
      uses[rower]++;
    }
    for (int traveller = 0; traveller < uses.length; traveller++) {
      if (uses[traveller] == 0) {
        throw all.error(
            "there is no column for '" + vocabulary.member(traveller).name() + "'",
            "name each traveller and crowd, like --columns " + castOrder(vocabulary));
      }
    }
    return new Legend(columns, true);
  }

  private static int column(Span item, Vocabulary vocabulary) {
    Phrase tokens = Tokenizer.phrase(item, vocabulary);
    if (tokens.size() == 1 && tokens.kind(0) == NAME && tokens.get(0).extent() == 1) {
      return tokens.get(0).value();
    }
    if (tokens.size() == 1 && tokens.kind(0) == BOAT) {
      return BOAT_COLUMN;
    }
    if (item.is("_")) {
      return SKIPPED;
    }
    throw item.error(
        item.quoted() + " is no traveller or crowd",
        vocabulary.travellerAdvice(item)
            + "; part the columns with commas, and write 'boat' for the boat's or '_' for one to"
            + " skip");
  }

  static String castOrder(Vocabulary vocabulary) {
    List<String> names = new ArrayList<>();
    for (int traveller = 0; traveller < Math.min(vocabulary.size(), 12); traveller++) {
      names.add(vocabulary.member(traveller).name());
    }
    return String.join(",", names) + (vocabulary.size() > names.size() ? ",..." : "");
  }

  /** Refuses prose such as "cannibals come first", which tells an order without listing it. */
  static void requireNoOtherOrder(Phrase line, Vocabulary vocabulary) {
    int name = line.find(Kinds.of(NAME));
    if (name == line.size() || line.get(name).value() == 0) {
      return;
    }
    for (Token word : line.only(Kinds.of(THEN)).tokens()) {
      if (word.span().is("first")) {
        throw new Unclear(
            word.span(),
            "may give the columns another order",
            "name them, like --columns " + castOrder(vocabulary));
      }
    }
  }

  /** The order in which a line above the tuples lists the whole cast, or null if it does not. */
  static @Nullable Legend in(Phrase written, Vocabulary vocabulary) {
    Phrase line = written;
    if (written.kind(0) == COMMENT) {
      line = Tokenizer.inComment(written.span(), LONGEST_COMMENT, vocabulary);
    }
    List<Phrase> lists = new ArrayList<>(line.has(OPEN) ? line.split(Kinds.BRACKETS) : List.of());
    lists.removeIf(list -> !list.has(COMMA) || list.hasAny(Kinds.MOVING_VERBS));
    if (line.has(BAR)
        || line.hasOnly(Kinds.PLACES.and(NAME, BOAT, COMMA, COLON, STEP, STATE, HEADING, FILLER))) {
      lists.add(line);
    }
    for (Phrase list : lists) {
      List<Integer> order =
          list.only(Kinds.of(NAME)).tokens().stream().map(Token::value).distinct().toList();
      if (order.size() == vocabulary.size() && !list.has(NUMBER)) {
        return new Legend(order, false);
      }
    }
    return null;
  }
}
