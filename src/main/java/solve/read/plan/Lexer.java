package solve.read.plan;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.puzzle.Names;
import solve.read.plan.Fact.Action;

/**
 * Offers every token that could begin at a point in a line, and leaves the choice to the grammar.
 * Tokens are made of pieces: a run of letters, a run of digits, or any other single character.
 */
final class Lexer {
  /** Emphasis, ticks and LaTeX's decoration. What a group of the pattern holds is kept. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "\\\\(?:text(?:bf|it|tt|rm)?|math(?:rm|bf|tt)|boxed)\\{((?:[^{}]++|\\{[^{}]*+\\}){0,99})\\}|_\\{(\\d+)\\}|\\\\(?:begin|end)\\{\\w+\\*?\\}(?:\\{[lcr]+\\})?|(?<!\\\\)\\\\[()\\[\\],;"
              + " ]|\\\\(?:q?quad|left|right|item)\\b|\\\\(?=[_{}&#])|[*`$✅✓✔]|^\\s*#+(?!\\d)(?!\\s*\\|)");

  private static final Pattern ARROW =
      Pattern.compile(
          "([-=]{0,40}>|-{0,40}[→⇒⟶⟹➡➔➜⮕]|\\\\(?i:to|(?:long)?rightarrow)\\b)"
              + "|<[-=]{0,40}|[←⇐⟵⟸⬅]|\\\\(?i:gets|(?:long)?leftarrow)\\b");
  private static final Pattern NOTE = Pattern.compile("\\([^()]{1,300}+\\)|\\[[^\\[\\]]{1,300}+]");
  private static final Pattern DECIMAL = Pattern.compile("\\d{1,18}(?:\\.\\d{1,18})?(?!\\d)");
  private static final Pattern GROUPED = Pattern.compile("\\d{1,3}(,\\d{3}){1,2}(?!\\d)");
  private static final Pattern LOOKS_LIKE_WORD = Pattern.compile("(?=.*[a-z]).*(?i:[aeiouy]).*");
  private static final String TYPOGRAPHIC = "“”„‘’'「」–—−―‐‑‒【】。·●▪│｜\u20e3";
  private static final String TYPED = "\"\"\"\"\"\"\"\"-------[].•••||.";
  private static final String INVISIBLE = "_\u00a0\u202f\u200b\ufe0f\ufeff";
  private static final List<String> ROMAN =
      List.of("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split(" "));
  private static final Set<String> MENTIONS = Set.of("NAME", "PLURAL", "INITIAL");
  private static final Set<String> SIDES =
      Set.of("l r w e n s left right west east north south near far 左 右 东 西 南 北".split(" "));

  /** A terminal of the grammar, what it says, and where in the line it ends. */
  record Token(String terminal, List<Fact> facts, int end) {}

  private final String line;
  private final Vocabulary vocabulary;

  Lexer(String written, Vocabulary vocabulary) {
    this.line = withoutMarkup(written);
    this.vocabulary = vocabulary;
  }

  /** The line with markup blanked out and signs in ASCII. Each word keeps its offset. */
  static String withoutMarkup(String written) {
    char[] line = written.toCharArray();
    Matcher markup = MARKUP.matcher(written);
    for (int from = 0; from < line.length && markup.find(from); ) {
      int kept = markup.start(1) >= 0 ? 1 : 2;
      for (int i = markup.start(); i < markup.end(); i++) {
        line[i] = i >= markup.start(kept) && i < markup.end(kept) ? line[i] : ' ';
      }
      from = markup.start(kept) >= 0 ? markup.start(kept) : markup.end();
    }
    // Two tabs or more, not counting an indent, separate the cells of a table.
    int indent = written.length() - written.stripLeading().length();
    boolean isRow = written.indexOf('\t', indent) != written.lastIndexOf('\t');
    for (int i = 0; i < line.length; i++) {
      line[i] = line[i] == '\t' && isRow && i > indent ? '|' : ascii(line[i]);
    }
    return new String(line).replace("\\\\", "; ");
  }

  private static char ascii(char character) {
    if (character >= '！' && character <= '～') {
      return ascii((char) (character - '！' + '!'));
    }
    if (character >= '₀' && character <= '₉') {
      return (char) (character - '₀' + '0');
    }
    if (Character.isWhitespace(character) || INVISIBLE.indexOf(character) >= 0) {
      return ' ';
    }
    int index = TYPOGRAPHIC.indexOf(character);
    return index < 0 ? character : TYPED.charAt(index);
  }

  /** The pieces of a name or a phrase. */
  static List<String> pieces(String written) {
    StringBuilder typed = new StringBuilder();
    written.chars().forEach(character -> typed.append(ascii((char) character)));
    String text = typed.toString();
    List<String> pieces = new ArrayList<>();
    for (int at = 0; at < text.length(); at = pieceEnd(text, at)) {
      if (text.charAt(at) != ' ') {
        pieces.add(text.substring(at, pieceEnd(text, at)));
      }
    }
    return pieces;
  }

  private static int pieceEnd(String text, int from) {
    int first = text.codePointAt(from);
    int end = Names.letterEnd(text, from);
    while (end < text.length()
        && ((isLetter(first) && isLetter(text.codePointAt(end)))
            || (isDigit(first) && isDigit(text.charAt(end))))) {
      end = Names.letterEnd(text, end);
    }
    return end;
  }

  /** Chinese has no spaces between words, so each of its characters is a piece. */
  private static boolean isLetter(int character) {
    return Character.isLetter(character) && !Character.isIdeographic(character);
  }

  private static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  int length() {
    return line.length();
  }

  int skipBlanks(int from) {
    int at = from;
    while (at < line.length() && line.charAt(at) == ' ') {
      at++;
    }
    return at;
  }

  int pieceEnd(int from) {
    return pieceEnd(line, from);
  }

  List<Token> tokensAt(int start) {
    if (start == line.length()) {
      return List.of(new Token(Grammar.END, List.of(), start + 1));
    }
    int end = pieceEnd(start);
    String piece = Names.composed(line.substring(start, end));
    String word = piece.toLowerCase(Locale.ROOT);
    List<Token> tokens = namesAt(start);
    boolean isName = tokens.stream().anyMatch(token -> !token.terminal.equals("GROUP"));
    addRanges(tokens);
    tokens.add(new Token("ANY", List.of(), end));
    Matcher sign = ARROW.matcher(line).region(start, line.length());
    if (!Character.isLetterOrDigit(piece.charAt(0)) && sign.lookingAt()) {
      tokens.add(new Token(sign.start(1) >= 0 ? "RIGHT" : "LEFT", List.of(), sign.end()));
      if (sign.end() > end) {
        return tokens;
      }
    }
    // A name in the cast wins over a word of the grammar.
    if (!isName && Grammar.PLANS.hasWord(word)) {
      tokens.add(new Token(word, List.of(), end));
    }
    if (isDigit(piece.charAt(0))) {
      addNumbers(start, piece, tokens);
    } else if (Character.isLetter(piece.codePointAt(0))) {
      addLabelsAndValues(word, end, tokens);
      // In "a witch", the "a" is an article, whatever names begin with it.
      if (!isName && !(word.equals("a") && beginsName(skipBlanks(end)))) {
        addAbbreviations(piece, end, tokens);
      }
    } else if (piece.charAt(0) >= '①' && piece.charAt(0) <= '⑳') {
      tokens.add(token("CIRCLED", Action.NUMBER, piece.charAt(0) - '①' + 1, end));
    } else if (line.startsWith("+ ", start)) {
      tokens.add(new Token("PLUS_BULLET", List.of(), end));
    } else if (sign.usePattern(NOTE).region(start, line.length()).lookingAt()) {
      tokens.add(new Token("NOTE", List.of(), sign.end()));
    }
    return tokens;
  }

  private boolean beginsName(int start) {
    return namesAt(start).stream().anyMatch(token -> token.terminal.equals("NAME"));
  }

  /** The travellers that the line mentions by name or initial, in order, without repeats. */
  List<Integer> mentioned() {
    Set<Integer> travellers = new LinkedHashSet<>();
    for (int at = skipBlanks(0); at < line.length(); at = skipBlanks(pieceEnd(at))) {
      for (Token token : tokensAt(at)) {
        if (MENTIONS.contains(token.terminal) && token.facts.size() == 1) {
          travellers.add(token.facts.get(0).value());
        }
      }
    }
    return List.copyOf(travellers);
  }

  private static Token token(String terminal, Action action, int value, int end) {
    return new Token(terminal, List.of(new Fact(action, value)), end);
  }

  /** The names of travellers and places that begin here, of any length. */
  List<Token> namesAt(int start) {
    List<Token> tokens = new ArrayList<>();
    String key = "";
    for (int at = start; at < line.length(); ) {
      int end = pieceEnd(at);
      key += (key.isEmpty() ? "" : " ") + Names.composed(line.substring(at, end));
      for (Vocabulary.Meaning meaning : vocabulary.meanings(key)) {
        tokens.add(new Token(meaning.terminal(), meaning.facts(), end));
      }
      if (!vocabulary.beginsName(key)) {
        break;
      }
      at = skipBlanks(line.startsWith("-", end) ? end + 1 : end);
    }
    return tokens;
  }

  /** Adds {@code H1..H9} for each name that begins one. */
  private void addRanges(List<Token> tokens) {
    for (Token first : List.copyOf(tokens)) {
      if (!first.terminal.equals("NAME") || !line.startsWith("..", first.end)) {
        continue;
      }
      int from = first.facts.get(0).value();
      for (Token last : namesAt(first.end + 2)) {
        if (last.terminal.equals("NAME") && vocabulary.isRange(from, last.facts.get(0).value())) {
          Fact range = new Fact(Action.RANGE, List.of(from, last.facts.get(0).value()));
          tokens.add(new Token("RANGE", List.of(range), last.end));
        }
      }
    }
  }

  private void addNumbers(int start, String digits, List<Token> tokens) {
    Matcher decimal = DECIMAL.matcher(line).region(start, line.length());
    int end = start + digits.length();
    if (!digits.chars().allMatch(Lexer::isDigit)) {
      return;
    }
    if (digits.length() >= Math.max(2, vocabulary.size())) {
      List<Integer> values = digits.chars().map(digit -> digit - '0').boxed().toList();
      tokens.add(new Token("DIGITS", List.of(new Fact(Action.VALUES, values)), end));
    }
    if (!decimal.lookingAt()) {
      return;
    }
    int number = (int) Math.min(Integer.MAX_VALUE, Long.parseLong(digits));
    tokens.add(token("NUMBER", Action.NUMBER, number, end));
    Matcher grouped = GROUPED.matcher(line).region(start, line.length());
    if (grouped.lookingAt()) {
      int value = Integer.parseInt(grouped.group().replace(",", ""));
      tokens.add(token("GROUPED_NUMBER", Action.NUMBER, value, grouped.end()));
    }
    tokens.add(new Token("AMOUNT", List.of(), decimal.end()));
    if (vocabulary.puzzle.scoring().timed()) {
      tokens.add(new Token("DURATION", List.of(), decimal.end()));
      int traveller = vocabulary.withTime(new BigDecimal(decimal.group()));
      if (traveller >= 0) {
        tokens.add(token("TIME", Action.NAME, traveller, decimal.end()));
      }
      if (number >= 1 && number <= vocabulary.size()) {
        tokens.add(token("RANK", Action.NAME, number - 1, end));
      }
    }
  }

  private void addLabelsAndValues(String word, int end, List<Token> tokens) {
    tokens.add(new Token("WORD", List.of(), end));
    // In a tuple, a word is only ever compared with other words.
    int value = word.hashCode() | Integer.MIN_VALUE;
    if (vocabulary.traveller(word) < 0 || word.length() == 1) {
      tokens.add(token("WORD_VALUE", Action.VALUES, value, end));
    }
    if (SIDES.contains(word) || vocabulary.place(word) >= 0) {
      tokens.add(token("SIDE", Action.VALUES, value, end));
    }
    if (word.length() == 1 && word.charAt(0) <= 'z') {
      tokens.add(token("LETTER", Action.NUMBER, word.charAt(0) - 'a' + 1, end));
    }
    if (ROMAN.contains(word)) {
      tokens.add(token("LETTER", Action.NUMBER, ROMAN.indexOf(word) + 1, end));
    }
  }

  /** Adds the beginning of a crowd's name, and one-letter names or initials run together. */
  private void addAbbreviations(String piece, int end, List<Token> tokens) {
    int crowd = vocabulary.crowdBeginning(piece);
    if (crowd >= 0) {
      tokens.add(token("PREFIX", Action.NAME, crowd, end));
    }
    List<Integer> travellers = new ArrayList<>();
    boolean initials = false;
    for (int at = 0; at < piece.length(); at = Names.letterEnd(piece, at)) {
      String letter = piece.substring(at, Names.letterEnd(piece, at));
      int named = vocabulary.traveller(letter);
      initials |= named < 0;
      int traveller = named < 0 ? vocabulary.withInitial(letter) : named;
      if (traveller == Vocabulary.UNKNOWN) {
        return;
      }
      travellers.add(traveller);
    }
    // "KH" and "kh" may be initials, but "Cow" and "cow" are words, whatever the cast.
    if (initials && piece.length() > 1 && LOOKS_LIKE_WORD.matcher(piece).matches()) {
      return;
    }
    List<Fact> facts = new ArrayList<>(List.of(new Fact(Action.NAME, travellers)));
    // "a lion" has an article, and is an ape and a lion only if nothing else parses.
    if (Grammar.PLANS.hasWord(piece.toLowerCase(Locale.ROOT))) {
      facts.add(new Fact(Action.FALLBACK, List.of()));
    }
    if (travellers.size() > 1) {
      tokens.add(new Token(initials ? "INITIALS" : "LETTERS", facts, end));
      return;
    }
    tokens.add(new Token("INITIAL", facts, end));
    if (vocabulary.member(travellers.get(0)).isCrowd()) {
      tokens.add(new Token("CROWD", facts, end));
    }
  }
}
