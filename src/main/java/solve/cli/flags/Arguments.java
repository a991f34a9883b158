package solve.cli.flags;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import solve.puzzle.Keyword;
import solve.read.source.InputException;

/** One command's parsed flags and operands. A flag that the command lacks reads as absent. */
public final class Arguments {
  private final Syntax syntax;
  private final List<String> words;
  private final Supplier<List<Syntax>> allCommands;
  private final Map<String, List<String>> flagValues = new HashMap<>();
  private final List<String> operands;

  /** Parses the words after the command's name. Other commands are suggested after a mistake. */
  public Arguments(Syntax syntax, List<String> words, Supplier<List<Syntax>> allCommands) {
    this.syntax = syntax;
    this.words = words;
    this.allCommands = allCommands;
    // Starting picocli takes a quarter of a short run, and without flags there is nothing to parse.
    boolean hasFlags = false;
    for (String word : words) {
      hasFlags |= word.startsWith("-") && word.length() > 1;
    }
    this.operands = hasFlags ? parseFlags() : words;
  }

  /** Records the values of the flags, and returns the operands. */
  private List<String> parseFlags() {
    // Every value is taken as text, so picocli need not load the classes that it can convert to.
    System.setProperty("picocli.converters.excludes", "java.(sql|time|nio).*");
    System.setProperty("picocli.disable.closures", "true");
    CommandLine.ParseResult parsed;
    try {
      parsed = new CommandLine(syntax.model(flag -> "")).parseArgs(words.toArray(new String[0]));
    } catch (CommandLine.ParameterException e) {
      throw mistakes().explain(e);
    }
    for (OptionSpec option : parsed.matchedOptions()) {
      String name = option.longestName();
      boolean isToggle = option.type() == boolean.class;
      if (isToggle && !Boolean.TRUE.equals(option.getValue())) {
        throw new InputException(name + " takes no value", "write it alone, or leave it out");
      }
      flagValues.put(name, isToggle ? List.of("") : option.stringValues());
    }
    return parsed.matchedPositionals().isEmpty()
        ? List.of()
        : parsed.matchedPositionals().get(0).stringValues();
  }

  private Mistakes mistakes() {
    return new Mistakes(syntax, words, allCommands);
  }

  public Syntax syntax() {
    return syntax;
  }

  /** Refuses too many operands or too few, and a flag's value that was typed as several words. */
  public void checkOperands() {
    if (!flagValues.isEmpty()) {
      mistakes().checkValues();
    }
    if (operands.size() > syntax.maxOperands()) {
      throw mistakes().extraOperand(operands);
    }
    if (operands.isEmpty() && syntax.takesPuzzle()) {
      String advice = "write '" + syntax.usage() + "'; 'solve list' shows the built-in ones";
      throw new InputException("no puzzle is named", advice);
    }
  }

  /** The operand at this index, or "-" for standard input if it was left out. */
  public String operand(int index) {
    return index < operands.size() ? operands.get(index) : "-";
  }

  /** The operands from this index on, or just "-" if there are none. */
  public List<String> operandsFrom(int index) {
    return index < operands.size() ? operands.subList(index, operands.size()) : List.of("-");
  }

  public boolean has(Flag flag) {
    return !values(flag).isEmpty();
  }

  public @Nullable String value(Flag flag) {
    List<String> values = values(flag);
    return values.isEmpty() ? null : values.get(0);
  }

  public List<String> values(Flag flag) {
    return flagValues.getOrDefault(flag.name(), List.of());
  }

  /** The enum constant that a flag names. */
  public <E extends Enum<E>> E choice(Flag flag, E[] constants) {
    return constants[Keyword.all(constants).indexOf(choice(flag))];
  }

  /** The choice that a flag names, in upper or lower case. The default is its first choice. */
  public String choice(Flag flag) {
    String value = value(flag);
    if (value == null) {
      return flag.choices().get(0);
    }
    String keyword = value.toLowerCase(Locale.ROOT);
    if (!flag.choices().contains(keyword)) {
      String noun = flag.name().substring(2);
      String problem = "'" + syntax.name() + "' has no " + noun + " " + InputException.quote(value);
      throw flag.error(value, problem, mistakes().insteadOfChoice(flag, value));
    }
    return keyword;
  }

  /** The command line that gives the same puzzle and the same changes to another command. */
  public String under(String word) {
    return mistakes().under(word);
  }

  /**
   * A flag's positive number, with its decimal point moved right by so many places: "2.5" with 3
   * decimals is 2500. A value that is too large for a long becomes the largest long.
   */
  public long positive(Flag flag, int decimals, long otherwise) {
    String value = value(flag);
    if (value == null) {
      return otherwise;
    }
    boolean whole = decimals == 0;
    if (!value.matches(whole ? "\\d+" : "\\d+\\.?\\d*|\\.\\d+")
        || new BigDecimal(value).signum() == 0) {
      throw flag.error(
          value,
          InputException.quote(value) + " is not a " + (whole ? "whole " : "") + "number above 0",
          "write it like " + flag.name() + (whole ? " 1000" : " 2.5"));
    }
    BigDecimal units = new BigDecimal(value).movePointRight(decimals);
    return units.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
  }
}
