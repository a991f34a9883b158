package solve.read.plan.entry;

import static solve.read.plan.token.Kind.ACROSS;
import static solve.read.plan.token.Kind.ALONE;
import static solve.read.plan.token.Kind.ANSWER;
import static solve.read.plan.token.Kind.ARTICLE;
import static solve.read.plan.token.Kind.ASIDE;
import static solve.read.plan.token.Kind.BACK;
import static solve.read.plan.token.Kind.BAR;
import static solve.read.plan.token.Kind.CLOSE;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMENT;
import static solve.read.plan.token.Kind.CROSS;
import static solve.read.plan.token.Kind.DASH;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.GO;
import static solve.read.plan.token.Kind.HEADING;
import static solve.read.plan.token.Kind.LEFT_ARROW;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NOTHING;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPEN;
import static solve.read.plan.token.Kind.PLAN;
import static solve.read.plan.token.Kind.PLUS;
import static solve.read.plan.token.Kind.REMARK;
import static solve.read.plan.token.Kind.RETURN;
import static solve.read.plan.token.Kind.STAY;
import static solve.read.plan.token.Kind.STEP;
import static solve.read.plan.token.Kind.THEN;
import static solve.read.plan.token.Kind.TUPLE;
import static solve.read.plan.token.Kind.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Traveller;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Token;
import solve.read.plan.token.Token.Form;
import solve.read.plan.token.Tuple;
import solve.read.plan.token.Vocabulary;

/**
 * The habits of one text that no single entry can show, such as whether a leading number is a label
 * or a count. They are told from its first entries, and then applied to every entry.
 */
public final class Style {
  private static final Kinds BEFORE_NUMBER = Kinds.of(BAR, STEP, OPEN);
  private static final Kinds KEY_WORDS =
      Kinds.of(PLAN, ANSWER, FILLER, REMARK, STAY, THEN, UNKNOWN, GO, STEP, OPEN, ARTICLE);
  private static final Kinds TRIP_WORDS = Kinds.of(STEP, THEN, FILLER, HEADING, RETURN, ACROSS);

  private final Vocabulary vocabulary;
  private final boolean quoted;
  private final boolean signed;
  private final boolean bareLabels;
  private final boolean timesAreNames;
  private final Parting parting;

  public Style(List<Entry> head, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    List<Entry> entries = new ArrayList<>();
    for (Entry entry : head) {
      Phrase tokens = entry.tokens().from(keyLength(entry.tokens()));
      if (!tokens.isEmpty() && !tokens.has(COMMENT) && !isProse(tokens)) {
        entries.add(entry.with(tokens));
      }
    }
    quoted =
        entries.stream().noneMatch(entry -> entry.tokens().has(LEFT_ARROW) && !isQuoted(entry));
    signed = !entries.isEmpty() && isSigned(entries);
    boolean numbersOnly =
        vocabulary.puzzle().scoring().timed()
            && entries.stream()
                .noneMatch(entry -> entry.tokens().has(NAME) || isTuple(entry.tokens()));
    bareLabels = numbersRun(head, numbersOnly);
    timesAreNames = numbersOnly;
    List<Phrase> tidied = entries.stream().map(entry -> tidied(entry).tokens()).toList();
    if (timesAreNames) {
      Numbers.requireCertain(tidied, vocabulary);
    }
    parting = new Parting(tidied, signed, vocabulary);
  }

  /** The entries that one entry holds, each without its bullet, label and remarks on time. */
  public List<Entry> apply(Entry entry) {
    Phrase tokens = entry.tokens();
    if (tokens.hasOnly(Parting.NOTHING_TO_PART) && !parting.partsNames()) {
      return List.of(entry);
    }
    List<Entry> parts = new ArrayList<>();
    int key = keyLength(tokens);
    if (key > 0) {
      parts.add(entry.part(tokens.slice(0, key), true));
    }
    Entry tidy = tidied(key > 0 ? entry.part(tokens.from(key), false) : entry);
    List<Phrase> phrases = parting.part(tidy.tokens());
    for (int index = 0; index < phrases.size(); index++) {
      Phrase phrase = phrases.get(index);
      parts.add(phrases.size() == 1 ? tidy.with(phrase) : tidy.part(phrase, index == 0));
    }
    return parts;
  }

  /** The length of what introduces a plan on its own line, as in "path: [" or "My answer: bc". */
  private static int keyLength(Phrase tokens) {
    int colon = tokens.skip(KEY_WORDS, 0);
    if (colon == 0 || tokens.kind(colon) != COLON || colon + 1 == tokens.size()) {
      return 0;
    }
    Phrase key = tokens.slice(0, colon);
    boolean opensList = tokens.kind(colon + 1) == OPEN || tokens.kind(colon + 1) == TUPLE;
    boolean namesPlan = key.has(PLAN) || key.has(ANSWER) || key.span().is("moves");
    return namesPlan || (opensList && colon <= 2) ? colon + 1 : 0;
  }

  private Entry tidied(Entry entry) {
    Entry bare = entry.with(withoutBullet(entry));
    if (bareLabels && !bare.isLabelled() && leadingNumber(bare.tokens()) >= 0) {
      bare = withBareLabel(bare);
    }
    Phrase tokens = Numbers.withoutTimes(withoutTrip(bare.tokens()), timesAreNames);
    return bare.with(timesAreNames ? Numbers.asNames(tokens, vocabulary) : tokens);
  }

  private Phrase withoutBullet(Entry entry) {
    Phrase tokens = entry.tokens().from(quoted && isQuoted(entry) ? 1 : 0);
    boolean bullet =
        !signed
            && (tokens.kind(0) == DASH || tokens.kind(0) == PLUS)
            && tokens.size() > 1
            && tokens.kind(1) != BAR
            && !tokens.get(0).span().touches(tokens.get(1).span());
    return tokens.from(bullet ? 1 : 0);
  }

  /** Drops "First crossing:", and "Return trip:" where a verb follows to say the same. */
  private static Phrase withoutTrip(Phrase tokens) {
    int colon = tokens.skip(TRIP_WORDS, 0);
    if (colon == 0 || tokens.kind(colon) != COLON || colon + 1 == tokens.size()) {
      return tokens;
    }
    Phrase rest = tokens.from(colon + 1);
    boolean directs = tokens.slice(0, colon).hasAny(Kinds.MOTION);
    return !directs || rest.has(RETURN) || rest.has(BACK) || rest.has(CROSS) ? rest : tokens;
  }

  private static boolean isProse(Phrase tokens) {
    return tokens.has(UNKNOWN)
        || tokens.kind(0) == ASIDE
        || !tokens.hasAny(Kinds.MOTION.and(NAME, NUMBER, NOTHING, ALONE, TUPLE, DASH, PLUS));
  }

  /** Markdown's {@code > }, which is an arrow only in a text that has them both ways. */
  private static boolean isQuoted(Entry entry) {
    Phrase tokens = entry.tokens();
    return entry.begins() != Entry.Begins.MID_LINE
        && tokens.size() > 1
        && tokens.get(0).span().is(">")
        && !tokens.get(0).span().touches(tokens.get(1).span());
  }

  /** Whether + and - are directions, as in {@code +{1,2} -1}, and not bullets. */
  private static boolean isSigned(List<Entry> entries) {
    Phrase first = entries.get(0).tokens();
    if (first.kind(0) != PLUS || first.size() == 1) {
      return false;
    }
    return first.get(0).span().touches(first.get(1).span())
        || first.has(DASH)
        || (entries.size() > 1 && entries.get(1).tokens().kind(0) == DASH);
  }

  private boolean isTuple(Phrase tokens) {
    return tokens.has(TUPLE) || (!tokens.isEmpty() && Tuple.of(tokens.span(), vocabulary) != null);
  }

  /** The index of the number in "2 hen", "(2) hen" or "| 2 | hen |", or -1. */
  private static int leadingNumber(Phrase tokens) {
    int index = tokens.skip(BEFORE_NUMBER, 0);
    boolean found = index <= 2 && tokens.kind(index) == NUMBER && tokens.get(index).isDigits();
    return found && (tokens.kind(index - 1) != OPEN || tokens.kind(index + 1) == CLOSE)
        ? index
        : -1;
  }

  private static Entry withBareLabel(Entry entry) {
    Phrase tokens = entry.tokens();
    int index = leadingNumber(tokens);
    Token number = tokens.get(index);
    Phrase rest = tokens.from(tokens.kind(index + 1) == CLOSE ? index + 2 : index + 1);
    if (rest.kind(0) == BAR) {
      // The cell stays, so that the others keep their places under a table's headings.
      Phrase border = tokens.slice(0, tokens.kind(0) == BAR ? 1 : 0);
      rest = Phrase.join(List.of(border, new Phrase(List.of(number.as(STEP, 0))), rest));
    }
    return new Entry(rest, entry.span(), Math.max(0, number.value()), entry.begins());
  }

  /** Leading numbers are labels if they run 1, 2, 3 and cannot all be counts or times. */
  private boolean numbersRun(List<Entry> head, boolean mayBeTimes) {
    int found = 0;
    int next = 0;
    boolean certain = false;
    for (Entry entry : head) {
      Phrase tokens = withoutBullet(entry);
      int index = entry.isLabelled() ? -1 : leadingNumber(tokens);
      if (index < 0 || tokens.size() == 1 || (found > 0 && tokens.hasAny(Kinds.of(PLAN, REMARK)))) {
        continue;
      }
      int number = tokens.get(index).value();
      if (number != next && (found > 0 || number != 1)) {
        return false;
      }
      next = number + 1;
      found++;
      certain |=
          mayBeTimes
              ? vocabulary.withTime(tokens.get(index).span()) < 0
              : !mayCount(tokens, index, found);
    }
    return certain;
  }

  private boolean mayCount(Phrase tokens, int index, int rank) {
    Phrase rest = tokens.from(tokens.skip(Kinds.of(FILLER), index + 1));
    if (isTuple(tokens) && !tokens.has(TUPLE)) {
      return rank < 3 || !isTuple(rest);
    }
    // "1 of the 3 thieves"
    if (rest.kind(0) == NUMBER && tokens.kind(index + 1) == FILLER) {
      return true;
    }
    if (rest.kind(0) != NAME) {
      return rest.hasAny(Kinds.MOVING_VERBS)
          && !rest.has(NAME)
          && vocabulary.heads() > vocabulary.size();
    }
    Token name = rest.get(0);
    Traveller named = vocabulary.member(name.value());
    boolean beginsLetters = rest.kind(1) == NAME && name.span().touches(rest.get(1).span());
    return tokens.get(index).value() <= 1
        || (named.isCrowd() && !beginsLetters && (named.count() > 1 || name.form() == Form.PLURAL));
  }
}
