package solve.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import solve.read.puzzle.Change;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.read.source.Spelling;
import solve.search.Budget;

/** One command's flags and operands, parsed. */
final class Arguments {
  private final Command command;
  private final CommandLine.ParseResult parsed;
  private final List<String> operands;

  Arguments(Command command, List<String> words) {
    this.command = command;
    // Every value is taken as text, so picocli need not load the classes that it can convert to.
    System.setProperty("picocli.converters.excludes", "java.(sql|time|nio).*");
    System.setProperty("picocli.disable.closures", "true");
    try {
      this.parsed = new CommandLine(model(command)).parseArgs(words.toArray(new String[0]));
    } catch (CommandLine.ParameterException e) {
      throw explain(command, e);
    }
    this.operands =
        parsed.matchedPositionals().isEmpty()
            ? List.of()
            : parsed.matchedPositionals().get(0).stringValues();
  }

  static CommandSpec model(Command command) {
    CommandSpec model = CommandSpec.create().name(command.name()).interpolateVariables(false);
    model.parser().expandAtFiles(false).posixClusteredShortOptionsAllowed(false);
    model.addPositional(
        PositionalParamSpec.builder().index("0..*").type(String[].class).hidden(true).build());
    List<Flag> flags = new ArrayList<>(command.flags());
    flags.addAll(List.of(Flag.HELP, Flag.VERSION));
    for (Flag flag : flags) {
      String[] names =
          flag == Flag.HELP
              ? new String[] {"-h", flag.spelling()}
              : flag == Flag.VERSION
                  ? new String[] {"-V", flag.spelling()}
                  : new String[] {flag.spelling()};
      OptionSpec.Builder option =
          OptionSpec.builder(names)
              .description(
                  flag.help
                      + (flag == Flag.FORMAT ? String.join(", ", command.formats()) + "." : ""));
      model.addOption(
          (flag.label.isEmpty()
                  ? option.type(boolean.class)
                  : option
                      .type(flag.isRepeatable() ? String[].class : String.class)
                      .arity("1")
                      .paramLabel(flag.label))
              .build());
    }
    return model;
  }

  private static InputException explain(Command command, CommandLine.ParameterException failure) {
    String seeHelp = "see '" + command.name() + " --help'";
    if (failure instanceof CommandLine.UnmatchedArgumentException unmatched) {
      String word = unmatched.getUnmatched().get(0).replaceFirst("=.*", "");
      String owner =
          Command.ALL.stream()
              .filter(
                  other -> other.flags().stream().anyMatch(flag -> flag.spelling().equals(word)))
              .map(Command::name)
              .findFirst()
              .orElse(null);
      String nearest =
          Spelling.nearest(
              word,
              model(command).optionsMap().keySet().stream()
                  .filter(name -> name.startsWith("--"))
                  .toList());
      return new InputException(
          "'" + command.name() + "' has no flag " + InputException.quote(word),
          owner != null
              ? "it belongs to '" + owner + "'; " + seeHelp
              : nearest != null ? "did you mean '" + nearest + "'?" : seeHelp);
    }
    if (failure instanceof CommandLine.OverwrittenOptionException repeated
        && repeated.getOverwritten() instanceof OptionSpec option) {
      return new InputException(
          option.longestName() + " is given twice, so one would be ignored", "give it once");
    }
    if (failure instanceof CommandLine.MissingParameterException missing
        && missing.getMissing().get(0) instanceof OptionSpec option) {
      return new InputException(
          option.longestName() + " needs a value",
          "write it like " + option.longestName() + " " + option.paramLabel() + "; " + seeHelp);
    }
    return new InputException(String.valueOf(failure.getMessage()), seeHelp);
  }

  void checkOperands() {
    String usage =
        "write '" + (command.name() + " " + String.join(" ", command.operands())).strip() + "'";
    if (operands.size() > command.operands().size()) {
      String misplaced = null;
      for (String operand : operands) {
        misplaced =
            misplaced == null && command.word().isEmpty()
                ? Spelling.nearest(operand, Command.words())
                : misplaced;
      }
      throw new InputException(
          "unexpected word " + InputException.quote(operands.get(command.operands().size())),
          misplaced != null
              ? "did you mean 'solve " + misplaced + " ...'? The command comes first"
              : usage + ", and put a flag's value in quotes if it has spaces");
    }
    if (operands.isEmpty() && !command.operands().isEmpty()) {
      throw new InputException(
          "no puzzle is named", usage + "; 'solve list' shows the built-in ones");
    }
  }

  /** An operand, where one that is left out stands for standard input. */
  String operand(int index) {
    return index < operands.size() ? operands.get(index) : "-";
  }

  boolean has(Flag flag) {
    return !values(flag).isEmpty();
  }

  List<String> values(Flag flag) {
    OptionSpec option = parsed.matchedOption(flag.spelling());
    if (option == null) {
      return List.of();
    }
    if (flag.label.isEmpty() && !Boolean.TRUE.equals(option.getValue())) {
      throw new InputException(
          flag.spelling() + " takes no value", "write it alone, or leave it out");
    }
    return flag.label.isEmpty() ? List.of("") : option.stringValues();
  }

  /** An error in a flag's value, pointing at it. */
  static InputException error(Flag flag, String value, String problem, String advice) {
    return new Source(flag.spelling(), value, true).at(0).error(problem, advice);
  }

  String format() {
    String format = has(Flag.FORMAT) ? values(Flag.FORMAT).get(0) : command.formats().get(0);
    String keyword = format.toLowerCase(Locale.ROOT);
    if (!command.formats().contains(keyword)) {
      throw error(
          Flag.FORMAT,
          format,
          "'" + command.name() + "' has no format " + InputException.quote(format),
          Spelling.advice(format, command.formats()));
    }
    return keyword;
  }

  /** A flag's value, above 0 and with at most the given decimals, in units of the last of them. */
  long positive(Flag flag, int decimals, long otherwise) {
    if (!has(flag)) {
      return otherwise;
    }
    String value = values(flag).get(0);
    BigDecimal number =
        value.matches(decimals == 0 ? "\\d+" : "\\d+\\.?\\d*|\\.\\d+")
            ? new BigDecimal(value).movePointRight(decimals)
            : BigDecimal.ZERO;
    if (number.signum() == 0) {
      throw error(
          flag,
          value,
          InputException.quote(value)
              + " is not a "
              + (decimals == 0 ? "whole " : "")
              + "number above 0",
          "write it like " + flag.spelling() + (decimals == 0 ? " 1000" : " 2.5"));
    }
    return number.min(BigDecimal.valueOf(Budget.UNLIMITED)).longValue();
  }

  boolean wantsSmallestBoat() {
    return has(Flag.CAPACITY) && values(Flag.CAPACITY).get(0).equalsIgnoreCase("min");
  }

  /** The changes to the puzzle. A capacity of {@code min} stands as 0 until it is found. */
  List<Change> changes() {
    if (wantsSmallestBoat() && !command.flags().contains(Flag.COUNT)) {
      throw error(
          Flag.CAPACITY,
          "min",
          "'" + command.name() + "' needs a number here",
          "find it first with: solve PUZZLE --capacity min");
    }
    List<Change> changes = new ArrayList<>();
    for (Change.Setting setting : Change.Setting.values()) {
      for (String value : values(Flag.valueOf(setting.name()))) {
        changes.add(
            Change.flag(
                setting, setting == Change.Setting.CAPACITY && wantsSmallestBoat() ? "0" : value));
      }
    }
    return changes;
  }
}
