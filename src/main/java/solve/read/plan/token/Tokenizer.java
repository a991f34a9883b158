package solve.read.plan.token;

import static java.util.Objects.requireNonNull;
import static solve.read.plan.token.Kind.BAR;
import static solve.read.plan.token.Kind.BOAT;
import static solve.read.plan.token.Kind.CLOSE;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.COMMENT;
import static solve.read.plan.token.Kind.DASH;
import static solve.read.plan.token.Kind.DOUBT;
import static solve.read.plan.token.Kind.END;
import static solve.read.plan.token.Kind.JOIN;
import static solve.read.plan.token.Kind.LEFT_ARROW;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NEWLINE;
import static solve.read.plan.token.Kind.NOTHING;
import static solve.read.plan.token.Kind.NTH;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPEN;
import static solve.read.plan.token.Kind.ORDINAL;
import static solve.read.plan.token.Kind.PLACE;
import static solve.read.plan.token.Kind.PLUS;
import static solve.read.plan.token.Kind.REPEAT;
import static solve.read.plan.token.Kind.REVISE;
import static solve.read.plan.token.Kind.RIGHT_ARROW;
import static solve.read.plan.token.Kind.SEMICOLON;
import static solve.read.plan.token.Kind.STEP;
import static solve.read.plan.token.Kind.STOP;
import static solve.read.plan.token.Kind.TUPLE;
import static solve.read.plan.token.Kind.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.read.plan.token.Token.Form;

/** Gives the tokens of a text one at a time, and passes over blanks and markup. */
public final class Tokenizer {
  /** Runs such as {@code H1..H998} may name no more than the largest plan could spell out. */
  private static final long MAX_NAMES = 32_000_000;

  private static final String RIGHT_HEADS = ">→⟶⇒⟹➡➔➜⇨＞";
  private static final String LEFT_HEADS = "<←⟵⇐⟸⬅⇦＜";
  private static final String SHAFTS = "-—–−─=－";
  private static final String QUOTES = "\"'“”‘’「」";
  private static final String MARKUP = "*_`$•·◦▪✓✔✅🎉\uFE0F\u200B\uFEFF";
  private static final Kinds NOT_LISTED = Kinds.of(NAME, NUMBER, PLACE, UNKNOWN);

  private final Vocabulary vocabulary;
  private final Words words;
  private final Span all;
  private Span rest;
  private Token previous;
  private long names;

  /** Where the word that is being spelt out ends. */
  private int spellingEnd;

  private boolean inQuotes;
  private boolean inTable;

  /** How many braces of commands such as {@code \text} are open. */
  private int commandBraces;

  public Tokenizer(Span text, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.words = new Words(vocabulary);
    this.all = text;
    this.rest = text;
    this.previous = new Token(NEWLINE, text.upTo(0));
  }

  /** All the tokens of a short text. */
  public static Phrase phrase(Span text, Vocabulary vocabulary) {
    Tokenizer tokenizer = new Tokenizer(text, vocabulary);
    List<Token> tokens = new ArrayList<>();
    for (Token token = tokenizer.next(); token.kind() != END; token = tokenizer.next()) {
      tokens.add(token);
    }
    return new Phrase(tokens);
  }

  /** The words of a comment or heading, from at most so many of its characters. */
  public static Phrase inComment(Span comment, int longest, Vocabulary vocabulary) {
    return phrase(comment.skip("#%").upTo(longest).until("#"), vocabulary);
  }

  /** The names that a word spells, if its form is {@link Form#SPELLABLE}. */
  public List<Token> spell(Token word) {
    List<Token> letters = new ArrayList<>();
    for (Span left = word.span(); !left.isEmpty(); ) {
      Token letter = requireNonNull(words.letter(left));
      letters.add(letter);
      left = left.after(letter.span());
    }
    return letters;
  }

  /** The text that has not been read yet. */
  public Span rest() {
    return rest;
  }

  public Token next() {
    Token token = null;
    while (token == null) {
      token = scan();
    }
    rest = rest.after(token.span());
    previous = token;
    if (token.kind() == NAME) {
      names += token.extent();
      if (names > MAX_NAMES) {
        throw token
            .span()
            .error("the plan names more than 32,000,000 travellers in all", "shorten it");
      }
    }
    return token;
  }

  /** The token that comes next, or null after passing over something. */
  private @Nullable Token scan() {
    if (rest.isEmpty()) {
      return new Token(END, rest);
    }
    if (rest.start() < spellingEnd) {
      return words.letter(rest);
    }
    int first = rest.source().text().codePointAt(rest.start());
    if (Character.isLetter(first)) {
      return word();
    }
    if (Character.isDigit(first)) {
      return number();
    }
    if (Span.isBreak(rest.at(0))) {
      inQuotes = false;
      inTable = false;
      return token(NEWLINE, rest.startsWith("\r\n") ? 2 : 1);
    }
    if (first == '\t' && previous.kind() != NEWLINE) {
      return new Token(BAR, 0, Form.LOOSE, rest.upTo(1));
    }
    if (Span.isBlank(rest.at(0))) {
      return pass(1);
    }
    boolean inArrow =
        SHAFTS.indexOf(first) >= 0
            || RIGHT_HEADS.indexOf(first) >= 0
            || LEFT_HEADS.indexOf(first) >= 0;
    return inArrow ? arrow() : symbol(first);
  }

  private Token token(Kind kind, int length) {
    return new Token(kind, rest.upTo(length));
  }

  private @Nullable Token pass(int length) {
    rest = rest.from(length);
    return null;
  }

  private char characterBefore() {
    return all.at(rest.start() - all.start() - 1);
  }

  private @Nullable Token word() {
    // The whole word is tried once, which also covers the name after a count in "2big_cat2".
    boolean startsWord =
        !Names.continuesName(characterBefore())
            || previous.kind() == LEFT_ARROW
            || (previous.isDigits()
                && !Names.continuesName(all.at(previous.span().start() - all.start() - 1)));
    Token word = words.read(rest, startsWord, previous.isDigits());
    if (word == null) {
      spellingEnd = Segments.first(rest).end();
    }
    return word;
  }

  private Token number() {
    Span digits = Segments.first(rest);
    Span after = rest.after(digits);
    if (after.at(0) == '.' && Character.isDigit(after.at(1))) {
      digits = digits.through(Segments.first(after.from(1)));
    }
    return new Token(NUMBER, digits.count(), Form.PLAIN, digits);
  }

  /** An arrow of any length, or what else its characters can be. */
  private @Nullable Token arrow() {
    boolean left = LEFT_HEADS.indexOf(rest.at(0)) >= 0;
    Token tuple = rest.at(0) == '<' && Character.isDigit(rest.at(1)) ? tuple() : null;
    if (tuple != null) {
      return tuple;
    }
    int length = rest.from(left ? 1 : 0).skip(SHAFTS).start() - rest.start();
    boolean right = RIGHT_HEADS.indexOf(rest.at(length)) >= 0;
    if (left || right) {
      Kind way = left ? LEFT_ARROW : RIGHT_ARROW;
      return token(left && right ? UNKNOWN : way, length + (right ? 1 : 0));
    }
    if (length == 1 && rest.at(0) == '=') {
      return token(COLON, 1);
    }
    return length == 1 && joinsWords() ? pass(1) : token(DASH, length);
  }

  /** Whether a hyphen is the one of "move-goat" or "2-minute", and not that of "A-B". */
  private boolean joinsWords() {
    if (!Character.isLetterOrDigit(characterBefore()) || !Character.isLetter(rest.at(1))) {
      return false;
    }
    if (!NOT_LISTED.contains(previous.kind())) {
      return true;
    }
    Token next = words.read(rest.from(1), false, false);
    return next != null && !NOT_LISTED.contains(next.kind());
  }

  private @Nullable Token symbol(int first) {
    if (rest.startsWith("```")
        && previous.kind() == NEWLINE
        && rest.firstLine().from(3).until("` ").end() == rest.firstLine().trimmed().end()) {
      return pass(rest.firstLine().length());
    }
    if (MARKUP.indexOf(first) >= 0) {
      return pass(Character.charCount(first));
    }
    if (QUOTES.indexOf(first) >= 0) {
      inQuotes = !inQuotes;
      return pass(1);
    }
    if (first >= '①' && first <= '⑳') {
      return new Token(ORDINAL, first - '①' + 1, Form.LOOSE, rest.upTo(1));
    }
    return switch (first) {
      case '(', '[', '{', '（', '［', '｛', '【', '⟨' -> open();
      case ')', ']', '}', '）', '］', '｝', '】', '⟩' -> close();
      case ',', '，', '、' -> token(inQuotes ? JOIN : COMMA, 1);
      case ':', '：' -> token(COLON, 1);
      case ';', '；' -> token(SEMICOLON, 1);
      case '.', '。', '．', '!', '！' ->
          rest.startsWith("..")
              ? token(REPEAT, rest.skip(".").start() - rest.start())
              : token(STOP, 1);
      case '…' -> token(REPEAT, 1);
      case '?', '？' -> token(DOUBT, 1);
      case '❌', '✗', '✘' -> token(REVISE, 1);
      case '|', '｜', '│', '‖' -> bar();
      case '/', '~', '≈' -> river();
      case '+', '＋' -> token(PLUS, 1);
      case '&' -> token(JOIN, 1);
      case '∅' -> token(NOTHING, 1);
      case '⛵', 0x1F6A3, 0x1F6F6 -> token(BOAT, Character.charCount(first));
      case '#' -> hash();
      case '%' ->
          previous.kind() == NEWLINE ? new Token(COMMENT, rest.firstLine()) : token(UNKNOWN, 1);
      case '\\' -> command();
      default -> token(UNKNOWN, Character.charCount(first));
    };
  }

  private Token open() {
    Token tuple = tuple();
    return tuple != null ? tuple : token(OPEN, 1);
  }

  private @Nullable Token close() {
    if (commandBraces > 0 && rest.at(0) == '}' && characterBefore() != '\\') {
      commandBraces--;
      return pass(1);
    }
    return token(CLOSE, 1);
  }

  private @Nullable Token tuple() {
    boolean angled = rest.at(0) == '<';
    Span inside = rest.from(1).until(angled ? "<>" : "()[]{}（）【】⟨⟩");
    boolean closed = (angled ? ">" : ")]}）】⟩").indexOf(rest.after(inside).at(0)) >= 0;
    return closed && Tuple.of(inside, vocabulary) != null
        ? token(TUPLE, inside.length() + 2)
        : null;
  }

  /** A drawn river parts two banks, but Markdown strikes {@code ~~words~~} out. */
  private Token river() {
    Span after = rest.skip("/~≈");
    int length = after.start() - rest.start();
    boolean strikes = length == 2 && rest.at(0) == '~' && after.upTo(200).firstLine().has("~~");
    return token(strikes ? REVISE : BAR, length);
  }

  private Token bar() {
    inTable |= previous.kind() == NEWLINE;
    return token(BAR, 1);
  }

  /** A comment or heading, unless it is "#1", a table's "#", or the heading "## Step 1: ...". */
  private @Nullable Token hash() {
    if (Character.isDigit(rest.at(1))) {
      return previous.kind() == NEWLINE ? token(STEP, 1) : pass(1);
    }
    if (inTable && previous.kind() == BAR) {
      return token(STEP, 1);
    }
    Span title = rest.skip("#* ");
    if (rest.startsWith("##") && previous.kind() == NEWLINE && Character.isLetter(title.at(0))) {
      Phrase label = phrase(title.firstLine().until("#").upTo(20), vocabulary);
      if ((label.kind(0) == STEP || label.kind(0) == NTH) && label.kind(1) == NUMBER) {
        return pass(title.start() - rest.start());
      }
    }
    return new Token(COMMENT, rest.firstLine());
  }

  /** A command of LaTeX, or an escape of Markdown. */
  private @Nullable Token command() {
    if (!Character.isLetter(rest.at(1))) {
      if (rest.at(1) == '\\') {
        return token(NEWLINE, 2);
      }
      return pass("()[],;! ".indexOf(rest.at(1)) >= 0 ? 2 : 1);
    }
    Span name = Segments.first(rest.from(1));
    int length = name.length() + 1;
    return switch (name.upTo(20).text()) {
      case "to", "rightarrow", "Rightarrow", "longrightarrow" -> token(RIGHT_ARROW, length);
      case "gets", "leftarrow", "Leftarrow", "longleftarrow" -> token(LEFT_ARROW, length);
      case "emptyset", "varnothing" -> token(NOTHING, length);
      case "mid" -> token(BAR, length);
      case "left", "right", "quad", "qquad" -> pass(length);
      case "text", "textbf", "texttt", "mathrm", "mathbf", "boxed" -> {
        boolean braced = rest.at(length) == '{';
        commandBraces += braced ? 1 : 0;
        yield pass(length + (braced ? 1 : 0));
      }
      default -> token(UNKNOWN, length);
    };
  }
}
