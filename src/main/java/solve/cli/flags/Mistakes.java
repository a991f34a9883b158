package solve.cli.flags;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static solve.read.source.InputException.quote;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import solve.cli.console.Inputs;
import solve.puzzle.Resources;
import solve.puzzle.Story;
import solve.read.source.InputException;
import solve.read.source.Spelling;

/**
 * Explains what is wrong with a command line, and suggests what to type instead, using the user's
 * own puzzle and values. A guess is only ever advice and never an alias, so that scripts have one
 * spelling to rely on.
 *
 * @param words the words that follow the name of the command
 */
record Mistakes(Syntax syntax, List<String> words, Supplier<List<Syntax>> commands) {
  /** A row of {@code guesses.txt}, which explains its columns. */
  private record Guess(String names, String write) {
    static List<Guess> all() {
      return Resources.rows("/solve/cli/flags/guesses.txt").stream()
          .map(row -> row.split(" +", 2))
          .map(row -> new Guess(row[0], row[1]))
          .toList();
    }

    String example() {
      return write.replaceAll("[\\[\\]]", "");
    }
  }

  /** Names that people try for the size of a puzzle, which is its first param. */
  private static final String SIZE_NAMES =
      "(n|num|number-of)-.*|n|num|number|size|families|pairs|couples|people|travell?ers"
          + "|monsters|tigers|missionaries|cannibals|merchants|actors";

  /** Names of things that only a puzzle file can change. */
  private static final String FILE_KEYS =
      "cast|add|remove|rules?|never|predator|prey|crew|places?|islands?|routes|start|goal|cost"
          + "|trips|counters?";

  /** The error for a command line that picocli could not parse. */
  InputException explain(CommandLine.ParameterException failure) {
    if (failure instanceof CommandLine.UnmatchedArgumentException unmatched) {
      String word = unmatched.getUnmatched().get(0);
      return new InputException(
          "'" + syntax.name() + "' has no flag " + quote(word.replaceFirst("=.*", "")),
          insteadOfFlag(word));
    }
    if (failure instanceof CommandLine.OverwrittenOptionException repeated
        && repeated.getOverwritten() instanceof OptionSpec option) {
      return new InputException(
          option.longestName() + " is given twice, so one would be ignored", "give it once");
    }
    if (failure instanceof CommandLine.MissingParameterException missing
        && missing.getMissing().get(0) instanceof OptionSpec option) {
      Flag flag = requireNonNull(syntax.flag(option.longestName()));
      return new InputException(
          flag.name() + " needs a value",
          flag.choices().size() > 1
              ? Spelling.advice("", flag.choices())
              : "write it like " + flag.name() + " " + exampleValue(flag) + "; " + seeHelp());
    }
    return new InputException(String.valueOf(failure.getMessage()), seeHelp());
  }

  private String exampleValue(Flag flag) {
    return switch (flag.label()) {
      case "WHO" -> "everyone";
      case "WHO=W" -> "everyone=1";
      case "NAME=VALUE" -> params().isEmpty() ? flag.label() : params().get(0).assignment();
      case "NAME=VALUES" -> "capacity=2..8";
      case "N", "W", "T", "SECONDS" -> "8";
      default -> flag.label();
    };
  }

  private String insteadOfFlag(String word) {
    String name =
        word.replaceFirst("=.*|(?<=^-[a-zA-Z])\\d+$", "")
            .replaceFirst("^-+", "")
            .replace('_', '-')
            .toLowerCase(Locale.ROOT);
    String advice = guess(name, valueOf(word));
    if (advice != null) {
      return advice;
    }
    for (Syntax other : commands.get()) {
      if (other.accepts("--" + name)) {
        return "it belongs to '" + other.name() + "'; see '" + other.name() + " --help'";
      }
    }
    String nearest =
        Spelling.nearest("--" + name, syntax.flags().stream().map(Flag::name).toList());
    if (nearest != null && name.length() > 2 && !name.matches(FILE_KEYS)) {
      return "did you mean '" + nearest + "'?";
    }
    return syntax.accepts("--set")
        ? seeHelp() + ". For a change that no flag makes, " + editACopy()
        : seeHelp();
  }

  /** Advice for a name that is not a flag but has a likely meaning, or null if it has none. */
  private @Nullable String guess(String name, @Nullable String value) {
    if (syntax.accepts("--" + name)) {
      return "write --" + name + (value == null ? "" : " " + forShell(value));
    }
    String param = syntax.accepts("--set") ? guessParam(name, value) : null;
    if (param != null) {
      return param;
    }
    if (name.matches("\\?|usage|manual")) {
      return seeHelp();
    }
    if (name.matches("o|out|output|file|save")) {
      return "results go to standard output, so end the command with > FILE";
    }
    // --batch is a flag of check, which is more likely to be meant than the command.
    if (syntax.word().isEmpty() && commandWords().contains(name) && !name.equals("batch")) {
      return "that is a command: " + under(name);
    }
    for (Guess guess : Guess.all()) {
      if (name.matches(guess.names()) && syntax.accepts(guess.example())) {
        return "write " + withValue(guess, value);
      }
    }
    for (Flag flag : syntax.flags()) {
      if (flag.choices().contains(name)) {
        return "write " + flag.name() + " " + name;
      }
    }
    return guessFormat(name);
  }

  /** Puts the user's value in place of the example in a guess, if the flag could take it. */
  private String withValue(Guess guess, @Nullable String value) {
    String flag = guess.write().split(" ", 2)[0];
    boolean needsNumber = guess.write().matches(".*\\[\\d.*");
    if (value == null
        || !syntax.accepts(flag + " " + value)
        || (needsNumber && !value.matches("[\\d.]+"))) {
      return guess.example();
    }
    return guess.write().replaceAll("\\[.*?]", Matcher.quoteReplacement(forShell(value)));
  }

  /** Turns {@code --families 4} into {@code --set n=4}, if the puzzle has such a param. */
  private @Nullable String guessParam(String name, @Nullable String value) {
    List<Story.Param> params = params();
    for (Story.Param param : params) {
      if (param.name().equalsIgnoreCase(name)) {
        return howToSet(param, value);
      }
    }
    if (!name.matches(SIZE_NAMES)) {
      return null;
    }
    if (params.isEmpty()) {
      return "this puzzle has no param for that, so " + editACopy();
    }
    return howToSet(params.get(0), params.get(0).isList() ? null : value);
  }

  private String howToSet(Story.Param param, @Nullable String value) {
    if (value != null && value.contains("..")) {
      String sweep = syntax.accepts("--vary") ? "" : under("sweep") + " ";
      return "write " + sweep + "--vary " + param.name() + "=" + value;
    }
    boolean fits = value != null && value.matches(param.isList() ? "[\\d.,]+" : "[\\d.]+");
    return "write --set " + (fits ? param.name() + "=" + value : param.assignment());
  }

  /** Advice for a value that is not one of a flag's choices. */
  String insteadOfChoice(Flag flag, String value) {
    String format =
        flag.name().equals("--format") ? guessFormat(value.toLowerCase(Locale.ROOT)) : null;
    return requireNonNullElse(format, Spelling.advice(value, flag.choices()));
  }

  /** Advice for a format that this command lacks, or null if no command has one like it. */
  private @Nullable String guessFormat(String name) {
    String format = "--format " + name;
    for (Guess guess : Guess.all()) {
      if (guess.write().startsWith("--format") && name.matches(guess.names())) {
        format = guess.example();
      }
    }
    if (syntax.accepts("--format") && syntax.accepts(format)) {
      return "write " + format;
    }
    if (format.endsWith(" svg") && syntax.word().equals("graph")) {
      return "Graphviz draws it: " + under("graph") + " | dot -Tsvg > graph.svg";
    }
    if (format.endsWith(" yaml")) {
      return "for the definition, write: " + under("show");
    }
    if (format.endsWith(" csv")) {
      return "that is for a sweep: " + under("sweep") + " --vary capacity=2..8 --format csv";
    }
    // No other command does the job of sweep or check, whatever formats it has.
    if (syntax.word().equals("sweep") || syntax.word().equals("check")) {
      return null;
    }
    for (Syntax other : commands.get()) {
      if (other.takesPuzzle() && other.accepts(format)) {
        return "another command has it: " + under(other.word()) + " " + format;
      }
    }
    return null;
  }

  /**
   * Refuses two mistakes that the parser accepts: a value with spaces, as in {@code --rowers A B
   * C}, whose later words would be taken for operands, and a range, as in {@code --set n=1..4}.
   */
  void checkValues() {
    for (int i = 0; i < words.size(); i++) {
      Flag flag = syntax.flag(words.get(i));
      if (flag == null || !flag.label().matches("WHO|NAMES|.*=.*")) {
        continue;
      }
      List<String> parts = new ArrayList<>();
      for (String word : wordsAfter(i)) {
        if (!parts.isEmpty() && mayBeOperand(word)) {
          break;
        }
        parts.add(word);
      }
      String value = joinedValue(flag, parts);
      if (parts.size() > 1) {
        String problem = "unexpected word " + quote(parts.get(1)) + ": a flag's value is one word";
        throw new InputException(problem, "write " + flag.name() + " " + forShell(value));
      }
      if (flag.name().equals("--set") && value.matches("[^=]+=\\d+\\.\\.\\d+")) {
        String advice = guess(value.split("=", 2)[0], valueOf(value));
        if (advice != null) {
          throw new InputException("--set takes one value, not a range", advice);
        }
      }
    }
  }

  private boolean mayBeOperand(String word) {
    boolean puzzleIsMissing = !words.contains(puzzle());
    return puzzleIsMissing
        || word.matches(".*(/|\\.\\p{Alpha}).*")
        || new File(word).exists()
        || Inputs.builtIn(word) != null;
  }

  /** "A, B C" becomes "A,B,C", and for an assignment both "n = 4" and "n 4" become "n=4". */
  private static String joinedValue(Flag flag, List<String> parts) {
    String joined = String.join(",", parts).replaceAll(",+", ",").replaceAll(",?=,?", "=");
    boolean lacksEquals = flag.label().contains("=") && !joined.contains("=");
    return lacksEquals ? joined.replaceFirst(",", "=") : joined;
  }

  /** The error for more operands than the command takes. */
  InputException extraOperand(List<String> operands) {
    String extra = operands.get(syntax.maxOperands());
    String advice = syntax.word().isEmpty() ? guessCommand(operands) : null;
    if (syntax.word().equals("list") && extra.equals(puzzle())) {
      advice = "for one puzzle, write: " + under("show");
    }
    if (advice == null) {
      advice =
          extra.matches("\\d+") ? guess("n", extra) : guess(extra.split("=", 2)[0], valueOf(extra));
    }
    if (advice == null) {
      advice = "write '" + syntax.usage() + "', and put a flag's value in quotes if it has spaces";
    }
    return new InputException("unexpected word " + quote(extra), advice);
  }

  /** Advice for operands that would be right as one name or under another command, or null. */
  private @Nullable String guessCommand(List<String> operands) {
    String name = String.join("-", operands).toLowerCase(Locale.ROOT);
    if (Inputs.builtIn(name) != null) {
      return "did you mean 'solve " + name + "'?";
    }
    for (String operand : operands) {
      String word = Spelling.nearest(operand, commandWords());
      if (word != null && !operand.equals(puzzle()) && !operand.equals("solve")) {
        return "did you mean '" + under(word) + "'? The command comes first";
      }
    }
    if (operands.indexOf(puzzle()) > 0) {
      return "did you mean 'solve " + forShell(puzzle()) + "'?";
    }
    if (new File(operands.get(1)).isFile()) {
      return "to judge a plan, write: " + under("check") + " " + forShell(operands.get(1));
    }
    return null;
  }

  /** The command line that gives the same puzzle, with the flags that change it, to a command. */
  String under(String commandWord) {
    Syntax other =
        commands.get().stream().filter(c -> c.word().equals(commandWord)).findAny().orElseThrow();
    if (!other.takesPuzzle()) {
      return other.name();
    }
    StringBuilder line = new StringBuilder(other.name() + " " + forShell(puzzle()));
    for (int i = 0; i + 1 < words.size(); i++) {
      Flag flag = other.flag(words.get(i));
      String value = words.get(i + 1);
      if (flag != null
          && PuzzleFlags.ALL.stream().anyMatch(one -> one.name().equals(flag.name()))
          && !value.matches("min|.*\\.\\..*")) {
        line.append(' ').append(flag.name()).append(' ').append(forShell(value));
      }
    }
    return line.toString();
  }

  private List<String> commandWords() {
    return commands.get().stream().skip(1).map(Syntax::word).toList();
  }

  /** The word that names the puzzle, or an example if no word does. */
  private String puzzle() {
    return words.stream().filter(word -> Inputs.peek(word) != null).findFirst().orElse("monsters");
  }

  private List<Story.Param> params() {
    Story story = Inputs.peek(puzzle());
    return story == null ? List.of() : story.settings();
  }

  /** The words between the one at this index and the next flag. */
  private List<String> wordsAfter(int index) {
    int end = index + 1;
    while (end < words.size() && !words.get(end).startsWith("-")) {
      end++;
    }
    return words.subList(index + 1, end);
  }

  /** The value that goes with a word: 8 in {@code --boat 8}, {@code --boat=8} or {@code -n8}. */
  private @Nullable String valueOf(String word) {
    if (word.contains("=")) {
      return word.substring(word.indexOf('=') + 1);
    }
    if (word.matches("-[a-zA-Z]\\d+")) {
      return word.substring(2);
    }
    List<String> following = wordsAfter(words.indexOf(word));
    return following.isEmpty() || following.get(0).equals(puzzle()) ? null : following.get(0);
  }

  private String seeHelp() {
    return "see '" + syntax.name() + " --help'";
  }

  private String editACopy() {
    return "edit a copy: solve show " + forShell(puzzle()) + " > mine.yaml";
  }

  private static String forShell(String word) {
    return word.matches("[\\p{L}\\d_.,=+/:-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
