package solve.read.plan.entry;

import static solve.read.plan.token.Kind.ARTICLE;
import static solve.read.plan.token.Kind.BACK;
import static solve.read.plan.token.Kind.BAR;
import static solve.read.plan.token.Kind.CLOSE;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.DASH;
import static solve.read.plan.token.Kind.FROM;
import static solve.read.plan.token.Kind.JOIN;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NEWLINE;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPEN;
import static solve.read.plan.token.Kind.PLACE;
import static solve.read.plan.token.Kind.PLUS;
import static solve.read.plan.token.Kind.RIGHT_ARROW;
import static solve.read.plan.token.Kind.SEMICOLON;
import static solve.read.plan.token.Kind.STOP;
import static solve.read.plan.token.Kind.TO;
import static solve.read.plan.token.Kind.TUPLE;
import static solve.read.plan.token.Kind.WITH;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.read.plan.entry.Entry.Begins;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Span;
import solve.read.plan.token.Token;
import solve.read.plan.token.Token.Form;
import solve.read.plan.token.Tokenizer;
import solve.read.plan.token.Vocabulary;

/**
 * Cuts a text where any plan is cut: at lines, semicolons, full stops and labels, and between
 * tuples. It holds one entry at a time. Cuts that depend on the whole text are {@link Style}'s.
 */
public final class Entries {
  private static final int MAX_TOKENS = 2_000_000;

  /** Past this many tokens, a name that is repeated is kept as a count. */
  private static final int MANY_TOKENS = 1000;

  private static final int WRAPPED_LINE = 60;
  private static final Kinds AFTER_LABEL = Kinds.of(COLON, STOP, DASH, COMMA, CLOSE);
  private static final Kinds BULLETS = Kinds.of(DASH, PLUS, RIGHT_ARROW);
  private static final Kinds NEEDS_MORE = Kinds.of(JOIN, WITH, TO, FROM, ARTICLE);
  private static final Kinds NO_WORDS =
      Kinds.PUNCTUATION.and(Kinds.ARROWS).and(NAME, NUMBER, PLACE, TUPLE);

  private final Vocabulary vocabulary;
  private final Tokenizer tokenizer;
  private final Lettering lettering = new Lettering();
  private final Deque<Entry> ready = new ArrayDeque<>();
  private boolean ended;

  // The entry that is being read.
  private List<Token> tokens = new ArrayList<>();
  private @Nullable Span labelText;
  private int label = Entry.UNLABELLED;
  private Begins begins = Begins.LINE;
  private boolean hasName;
  private boolean hasSpellable;
  private boolean hasVerb;
  private boolean hasBracket;

  // The line that it is in.
  private int lineStart;
  private int lastLabel = Entry.UNLABELLED;
  private boolean lineHasTuple;
  private Kind previous = NEWLINE;

  public Entries(Span text, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.tokenizer = new Tokenizer(text, vocabulary);
    this.lineStart = text.start();
  }

  /** The next entry, or null after the last. */
  public @Nullable Entry next() {
    while (ready.isEmpty() && !ended) {
      take(tokenizer.next());
    }
    return ready.poll();
  }

  private void take(Token token) {
    boolean inTable = !tokens.isEmpty() && tokens.get(0).kind() == BAR;
    switch (token.kind()) {
      case END -> {
        finish();
        ended = true;
      }
      case NEWLINE -> endLine(token);
      case COMMENT -> {
        if (previous == NEWLINE) {
          tokens.add(token);
        }
      }
      case SEMICOLON, STOP -> {
        if (!inTable) {
          endSentence(token);
        } else if (last().kind() != NUMBER) {
          tokens.add(token.as(COMMA, 0));
        }
      }
      case TUPLE -> addTuple(token);
      default -> add(token);
    }
    previous = token.kind();
  }

  private Token last() {
    return tokens.get(tokens.size() - 1);
  }

  private void endLine(Token lineBreak) {
    int length = lineBreak.span().start() - lineStart;
    lineStart = lineBreak.span().end();
    if (!tokens.isEmpty() && previous != NEWLINE && isWrapped(length)) {
      return;
    }
    finish();
    begins = previous == NEWLINE ? Begins.AFTER_BLANK_LINE : Begins.LINE;
    lastLabel = Entry.UNLABELLED;
    lineHasTuple = false;
  }

  /** Whether a sentence goes on in the next line, as it does in a wrapped paragraph. */
  private boolean isWrapped(int lineLength) {
    if (last().form() != Form.SPELLABLE
        && (NEEDS_MORE.contains(last().kind()) || last().span().is("the"))) {
      return true;
    }
    boolean inSentence = hasVerb || (begins == Begins.MID_LINE && lineLength >= WRAPPED_LINE);
    if (!inSentence) {
      return false;
    }
    Span next = tokenizer.rest().firstLine().skipBlanks();
    boolean reachesStop = next.until(".").length() < next.length();
    return (hasVerb && next.firstWord().text().equals("with"))
        || (lineLength >= WRAPPED_LINE && reachesStop && Character.isLowerCase(next.at(0)));
  }

  private void endSentence(Token mark) {
    if (mark.kind() == STOP && takeLabel(mark)) {
      return;
    }
    if (tokens.isEmpty() && labelText != null && mark.kind() == STOP) {
      return;
    }
    // A line of a planner's comments may begin with any number of them.
    if (mark.kind() == SEMICOLON && previous == SEMICOLON && begins == Begins.MID_LINE) {
      throw mark.span()
          .error("there is no crossing before this ';'", "write who is aboard, or remove the ';'");
    }
    finish();
  }

  /** Each state of a chain is an entry, together with the load that leads to it. */
  private void addTuple(Token tuple) {
    if (lineHasTuple && !hasName && !hasVerb && new Phrase(tokens).has(TUPLE)) {
      finish();
    }
    tokens.add(tuple);
    if (lineHasTuple && hasName) {
      finish();
    }
    lineHasTuple = true;
  }

  private void add(Token token) {
    if (tokens.isEmpty() && labelText != null && isLabelsOwn(token)) {
      return;
    }
    if (takeLabel(token) || countsRepeat(token)) {
      return;
    }
    if (tokens.size() == MAX_TOKENS) {
      throw token
          .span()
          .error("this line has more than 2,000,000 words", "give each crossing a line");
    }
    tokens.add(token);
    hasBracket |= token.kind() == OPEN;
    hasName |= token.kind() == NAME;
    hasVerb |= Kinds.MOVING_VERBS.contains(token.kind());
    hasSpellable |= token.form() == Form.SPELLABLE;
  }

  /** Punctuation that ends a label, unlike the sign in "1. -A" or the empty bank in "7. - | AB". */
  private boolean isLabelsOwn(Token token) {
    boolean endsInNumber = labelText != null && Character.isLetterOrDigit(labelText.tail(1).at(0));
    return AFTER_LABEL.contains(token.kind()) && endsInNumber && token.kind() != DASH;
  }

  /** Keeps a load of millions small, as {@code --format moves} writes one for a large crowd. */
  private boolean countsRepeat(Token token) {
    int size = tokens.size();
    if (size < MANY_TOKENS || token.kind() != NAME || token.extent() > 1) {
      return false;
    }
    Token name = last();
    Token count = tokens.get(size - 2);
    if (name.kind() != NAME || name.value() != token.value() || name.extent() > 1) {
      return false;
    }
    if (count.kind() == NAME) {
      tokens.add(size - 1, new Token(NUMBER, 2, Form.PLURAL, name.span()));
    } else if (count.kind() == NUMBER && count.form() == Form.PLURAL) {
      tokens.set(size - 2, new Token(NUMBER, count.value() + 1, Form.PLURAL, count.span()));
    } else {
      return false;
    }
    return true;
  }

  /**
   * Takes a label that this token completes. In the middle of a line, as in "1. hen 2. fox", it
   * must be the next number, and then it starts a new entry.
   */
  private boolean takeLabel(Token token) {
    Label found = Label.endingIn(tokens, token);
    boolean numbered = found != null;
    if (found == null) {
      found =
          lettering.endingIn(
              tokens, token, tokenizer.rest(), begins != Begins.MID_LINE, hasBracket);
    }
    if (found == null) {
      return false;
    }
    List<Token> before = tokens.subList(0, found.start());
    Span text = found.start() < tokens.size() ? tokens.get(found.start()).span() : token.span();
    if (before.size() <= 2 && labelText == null && new Phrase(before).hasOnly(BULLETS)) {
      clearTokens();
    } else if (!numbered || continuesNumbering(found, text, token)) {
      tokens = new ArrayList<>(before);
      finish();
    } else {
      return false;
    }
    labelText = text.through(token.span());
    label = found.number() >= 0 ? found.number() : Math.max(lastLabel, 1) + 1;
    lastLabel = label;
    return true;
  }

  private boolean continuesNumbering(Label found, Span text, Token end) {
    boolean mayBeAName = vocabulary.withTime(text) >= 0;
    boolean closesBracket = end.kind() == CLOSE && hasBracket;
    return lastLabel != Entry.UNLABELLED
        && found.number() == lastLabel + 1
        && found.start() > 0
        && !mayBeAName
        && !closesBracket;
  }

  private void finish() {
    Phrase phrase = new Phrase(tokens);
    if (hasSpellable) {
      phrase = spelt(phrase);
    }
    if (labelText != null) {
      Span span = phrase.isEmpty() ? labelText : labelText.through(phrase.span());
      ready.add(new Entry(phrase, span, label, begins));
      begins = Begins.MID_LINE;
    } else if (!isLayout(phrase)) {
      ready.add(new Entry(phrase, phrase.span(), label, begins));
      begins = Begins.MID_LINE;
    }
    clearTokens();
    labelText = null;
    label = Entry.UNLABELLED;
  }

  private void clearTokens() {
    tokens = new ArrayList<>();
    hasName = false;
    hasBracket = false;
    hasVerb = false;
    hasSpellable = false;
  }

  /** A rule or a stray bracket. A lone dash and a pair of brackets say "nobody". */
  private static boolean isLayout(Phrase phrase) {
    if (!phrase.hasOnly(Kinds.PUNCTUATION)) {
      return false;
    }
    boolean lone =
        phrase.size() == 1
            && phrase.get(0).span().length() == 1
            && BULLETS.contains(phrase.kind(0));
    return !lone && phrase.kind(phrase.find(Kinds.of(OPEN)) + 1) != CLOSE;
  }

  /**
   * In a cast from A to N, "He" and "and" could be loads. They are, where the entry has no other
   * words, except for a word that joins names or gives them a direction.
   */
  private Phrase spelt(Phrase phrase) {
    List<Token> spelt = new ArrayList<>();
    for (int index = 0; index < phrase.size(); index++) {
      Token token = phrase.get(index);
      if (token.form() != Form.SPELLABLE) {
        if (!NO_WORDS.contains(token.kind())) {
          return phrase;
        }
        spelt.add(token);
      } else if (phrase.has(NAME) && (token.kind() == JOIN || token.kind() == BACK)) {
        spelt.add(token);
      } else {
        spelt.addAll(tokenizer.spell(token));
      }
    }
    return new Phrase(spelt);
  }
}
