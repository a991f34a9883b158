package solve.cli.flags;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import solve.read.source.InputException;
import solve.read.source.Spelling;

/** Says what is wrong with a command's words, and what was probably meant. */
record Mistakes(Syntax syntax, List<Syntax> allCommands) {
  InputException explain(CommandLine.ParameterException failure) {
    if (failure instanceof CommandLine.UnmatchedArgumentException unmatched) {
      String word = unmatched.getUnmatched().get(0).replaceFirst("=.*", "");
      return new InputException(
          "'" + syntax.name() + "' has no flag " + InputException.quote(word), insteadOf(word));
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
          "write it like " + option.longestName() + " " + option.paramLabel() + "; " + seeHelp());
    }
    return new InputException(String.valueOf(failure.getMessage()), seeHelp());
  }

  private String insteadOf(String flag) {
    for (Syntax other : allCommands) {
      if (other.flag(flag) != null) {
        return "it belongs to '" + other.name() + "'; " + seeHelp();
      }
    }
    String nearest = Spelling.nearest(flag, syntax.flags().stream().map(Flag::name).toList());
    return nearest == null ? seeHelp() : "did you mean '" + nearest + "'?";
  }

  InputException extraOperand(List<String> operands) {
    String problem = "unexpected word " + InputException.quote(operands.get(syntax.mostOperands()));
    List<String> words =
        allCommands.stream().map(Syntax::word).filter(word -> !word.isEmpty()).toList();
    for (String operand : operands) {
      String command = Spelling.nearest(operand, words);
      if (command != null && syntax.word().isEmpty()) {
        return new InputException(
            problem, "did you mean 'solve " + command + " ...'? The command comes first");
      }
    }
    return new InputException(
        problem,
        "write '" + syntax.usage() + "', and put a flag's value in quotes if it has spaces");
  }

  private String seeHelp() {
    return "see '" + syntax.name() + " --help'";
  }
}
