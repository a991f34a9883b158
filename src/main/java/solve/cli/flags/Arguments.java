package solve.cli.flags;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import solve.read.source.InputException;

/** One command's flags and operands, parsed. A flag that it does not accept reads as absent. */
public final class Arguments {
  private final Syntax syntax;
  private final Mistakes mistakes;
  private final CommandLine.ParseResult parsed;
  private final List<String> operands;

  /** Parses the words that follow the command's own. A mistake may be meant for another command. */
  public Arguments(Syntax syntax, List<String> words, Supplier<List<Syntax>> allCommands) {
    this.syntax = syntax;
    this.mistakes = new Mistakes(new Typed(syntax, words, allCommands));
    // Every value is taken as text, so picocli need not load the classes that it can convert to.
    System.setProperty("picocli.converters.excludes", "java.(sql|time|nio).*");
    System.setProperty("picocli.disable.closures", "true");
    try {
      this.parsed = new CommandLine(syntax.model()).parseArgs(words.toArray(new String[0]));
    } catch (CommandLine.ParameterException e) {
      throw mistakes.explain(e);
    }
    this.operands =
        parsed.matchedPositionals().isEmpty()
            ? List.of()
            : parsed.matchedPositionals().get(0).stringValues();
  }

  public Syntax syntax() {
    return syntax;
  }

  /** Refuses too many operands or too few, and the slips that would pass for others later. */
  public void checkOperands() {
    mistakes.refuseSpilledValue();
    mistakes.refuseRangeInSet();
    if (operands.size() > syntax.mostOperands()) {
      throw mistakes.extraOperand(operands);
    }
    if (operands.size() < syntax.leastOperands()) {
      throw new InputException(
          "no puzzle is named",
          "write '" + syntax.usage() + "'; 'solve list' shows the built-in ones");
    }
  }

  /** An operand, where one that is left out stands for standard input. */
  public String operand(int index) {
    return index < operands.size() ? operands.get(index) : "-";
  }

  /** The operands from one on, which are standard input if there are none. */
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
    OptionSpec option = parsed.matchedOption(flag.name());
    if (option == null) {
      return List.of();
    }
    if (flag.takesValue()) {
      return option.stringValues();
    }
    if (!Boolean.TRUE.equals(option.getValue())) {
      throw new InputException(flag.name() + " takes no value", "write it alone, or leave it out");
    }
    return List.of("");
  }

  /** The constant that a flag names, where its choices are their keywords. */
  public <E extends Enum<E>> E choice(Flag flag, E[] constants) {
    return constants[Flag.keywords(constants).indexOf(choice(flag))];
  }

  /** The choice that a flag names, in any case, or else its first. */
  public String choice(Flag flag) {
    String value = value(flag);
    if (value == null) {
      return flag.choices().get(0);
    }
    String keyword = value.toLowerCase(Locale.ROOT);
    if (!flag.choices().contains(keyword)) {
      throw flag.error(
          value,
          "'"
              + syntax.name()
              + "' has no "
              + flag.name().substring(2)
              + " "
              + InputException.quote(value),
          mistakes.insteadOfChoice(flag, value));
    }
    return keyword;
  }

  /** The puzzle as it was named, with the flags that change it, under another command. */
  public String under(String word) {
    return mistakes.typed().under(mistakes.typed().command(word));
  }

  /**
   * A flag's value, above 0 and with at most the given decimals, in units of the last of them. So
   * "2.5" with 3 decimals is 2500. A value past the range of a long is the greatest long.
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
    return new BigDecimal(value)
        .movePointRight(decimals)
        .min(BigDecimal.valueOf(Long.MAX_VALUE))
        .longValue();
  }
}
