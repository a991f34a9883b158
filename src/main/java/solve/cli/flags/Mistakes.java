package solve.cli.flags;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import solve.cli.console.Inputs;
import solve.read.source.InputException;
import solve.read.source.Spelling;

/** Says what is wrong with a command's words. */
record Mistakes(Typed typed) {
  InputException explain(CommandLine.ParameterException failure) {
    if (failure instanceof CommandLine.UnmatchedArgumentException unmatched) {
      String word = unmatched.getUnmatched().get(0);
      return new InputException(
          "'"
              + typed.syntax().name()
              + "' has no flag "
              + InputException.quote(word.replaceFirst("=.*", "")),
          new Guesses(typed).insteadOfFlag(word));
    }
    if (failure instanceof CommandLine.OverwrittenOptionException repeated
        && repeated.getOverwritten() instanceof OptionSpec option) {
      return new InputException(
          option.longestName() + " is given twice, so one would be ignored", "give it once");
    }
    if (failure instanceof CommandLine.MissingParameterException missing
        && missing.getMissing().get(0) instanceof OptionSpec option) {
      Flag flag = requireNonNull(typed.syntax().flag(option.longestName()));
      String advice =
          flag.choices().size() > 1
              ? Spelling.advice("", flag.choices())
              : "write it like "
                  + flag.name()
                  + " "
                  + new Guesses(typed).example(flag)
                  + "; "
                  + typed.seeHelp();
      return new InputException(flag.name() + " needs a value", advice);
    }
    return new InputException(String.valueOf(failure.getMessage()), typed.seeHelp());
  }

  String insteadOfChoice(Flag flag, String value) {
    String guess =
        flag.name().equals("--format")
            ? new Guesses(typed).format(value.toLowerCase(Locale.ROOT))
            : null;
    return guess != null ? guess : Spelling.advice(value, flag.choices());
  }

  /**
   * Refuses a value that was typed with spaces, as in {@code --rowers A B C}. Its later words would
   * be taken for operands, so a word that names a puzzle or a file ends it.
   */
  void refuseSpilledValue() {
    for (int i = 0; i < typed.words().size(); i++) {
      Flag flag = typed.syntax().flag(typed.words().get(i));
      if (flag == null || !flag.label().matches("WHO|NAMES|.*=.*")) {
        continue;
      }
      List<String> parts = new ArrayList<>();
      for (String word : typed.after(i)) {
        if (!parts.isEmpty() && mayBeOperand(word)) {
          break;
        }
        parts.add(word);
      }
      if (parts.size() > 1) {
        throw new InputException(
            "unexpected word "
                + InputException.quote(parts.get(1))
                + ": a flag's value is one word",
            "write " + flag.name() + " " + Typed.forShell(joined(flag, parts)));
      }
    }
  }

  /** Refuses {@code --set n=1..4}, which asks for a sweep. */
  void refuseRangeInSet() {
    for (int i = 1; i < typed.words().size(); i++) {
      String value = typed.words().get(i);
      if (typed.words().get(i - 1).equals("--set") && value.matches("[^=]+=\\d+\\.\\.\\d+")) {
        String[] sides = value.split("=", 2);
        String advice = new Guesses(typed).meaning(sides[0], sides[1]);
        if (advice != null) {
          throw new InputException("--set takes one value, not a range", advice);
        }
      }
    }
  }

  private boolean mayBeOperand(String word) {
    boolean lacksPuzzle = !typed.words().contains(typed.puzzle());
    return lacksPuzzle
        || word.matches(".*(/|\\.\\p{Alpha}).*")
        || new File(word).exists()
        || Inputs.builtIn(word) != null;
  }

  /** "A, B C" becomes "A,B,C", and for an assignment both "n = 4" and "n 4" become "n=4". */
  private static String joined(Flag flag, List<String> parts) {
    String joined = String.join(",", parts).replaceAll(",+", ",").replaceAll(",?=,?", "=");
    return flag.label().contains("=") && !joined.contains("=")
        ? joined.replaceFirst(",", "=")
        : joined;
  }

  InputException extraOperand(List<String> operands) {
    String extra = operands.get(typed.syntax().mostOperands());
    String advice = typed.syntax().word().isEmpty() ? misplaced(operands) : null;
    if (typed.syntax().word().equals("list") && extra.equals(typed.puzzle())) {
      advice = "for one puzzle, write: " + typed.under(typed.command("show"));
    }
    if (advice == null) {
      String[] sides = extra.split("=", 2);
      advice =
          extra.matches("\\d+")
              ? new Guesses(typed).meaning("n", extra)
              : new Guesses(typed)
                  .meaning(sides[0], sides.length == 2 ? sides[1] : typed.valueOf(extra));
    }
    if (advice == null) {
      advice =
          "write '"
              + typed.syntax().usage()
              + "', and put a flag's value in quotes if it has spaces";
    }
    return new InputException("unexpected word " + InputException.quote(extra), advice);
  }

  /** Advice for words that would be right under another command, or as one name. */
  private @Nullable String misplaced(List<String> operands) {
    String name = String.join("-", operands).toLowerCase(Locale.ROOT);
    if (Inputs.builtIn(name) != null) {
      return "did you mean 'solve " + name + "'?";
    }
    List<String> words = typed.allCommands().stream().skip(1).map(Syntax::word).toList();
    for (String operand : operands) {
      String word = Spelling.nearest(operand, words);
      if (word != null && !operand.equals(typed.puzzle()) && !operand.equals("solve")) {
        return "did you mean '" + typed.under(typed.command(word)) + "'? The command comes first";
      }
    }
    if (!operands.get(0).equals(typed.puzzle()) && operands.contains(typed.puzzle())) {
      return "did you mean 'solve " + Typed.forShell(typed.puzzle()) + "'?";
    }
    if (new File(operands.get(1)).isFile()) {
      return "to judge a plan, write: "
          + typed.under(typed.command("check"))
          + " "
          + Typed.forShell(operands.get(1));
    }
    return null;
  }
}
