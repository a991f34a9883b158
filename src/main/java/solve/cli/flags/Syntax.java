package solve.cli.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * What one command accepts.
 *
 * @param word the word that chooses the command, which is empty for solving
 * @param operands what follows the word: {@code [FILE]} is optional, {@code [PLAN...]} repeats
 * @param summary a few words for the list of commands in the help
 */
public record Syntax(String word, List<String> operands, String summary, List<Flag> flags) {
  /** Takes the word and the operands, as in "show PUZZLE". Every command has help and version. */
  public static Syntax of(String usage, String summary) {
    List<String> words = List.of(usage.split(" ", -1));
    int first = usage.equals("PUZZLE") ? 0 : 1;
    List<Flag> flags = List.of(Flag.BRIEF_HELP, Flag.HELP, Flag.VERSION);
    return new Syntax(
        first == 0 ? "" : words.get(0), words.subList(first, words.size()), summary, flags);
  }

  /** Adds flags in groups, in the order of the help. */
  @SafeVarargs
  public final Syntax with(List<Flag>... groups) {
    List<Flag> all = new ArrayList<>();
    for (List<Flag> group : groups) {
      all.addAll(group);
    }
    all.addAll(flags);
    return new Syntax(word, operands, summary, List.copyOf(all));
  }

  /** How the command is typed. */
  public String name() {
    return ("solve " + word).strip();
  }

  /** The name with the operands. */
  public String usage() {
    return (name() + " " + String.join(" ", operands)).strip();
  }

  public @Nullable Flag flag(String name) {
    for (Flag flag : flags) {
      if (flag.name().equals(name)) {
        return flag;
      }
    }
    return null;
  }

  /**
   * Whether the command has the flag that starts this text. If the flag has a fixed set of choices,
   * a second word must be one of them, as in "--format csv".
   */
  boolean accepts(String text) {
    String[] words = text.split(" ", -1);
    Flag flag = flag(words[0]);
    if (flag == null || words.length == 1) {
      return flag != null;
    }
    boolean takesAnyValue = flag.label().matches("N|W|WHO") && !words[1].equals("min");
    return takesAnyValue || flag.choices().isEmpty() || flag.choices().contains(words[1]);
  }

  public boolean takesPuzzle() {
    return operands.contains("PUZZLE");
  }

  int maxOperands() {
    return usage().contains("...") ? Integer.MAX_VALUE : operands.size();
  }

  /** The flags with their help, wrapped to 80 columns. */
  public String flagList() {
    Map<String, String> texts = Flag.helpTexts();
    CommandSpec model = model(flag -> flag.help(word, texts));
    model.usageMessage().sortOptions(false).width(80).longOptionsMaxWidth(24);
    model.parser().separator(" ");
    Help help = new Help(model, Help.defaultColorScheme(Help.Ansi.OFF));
    return help.optionList().replace(System.lineSeparator(), "\n");
  }

  /** Describes the command to picocli. Its annotations would double the start-up time. */
  CommandSpec model(Function<Flag, String> help) {
    CommandSpec model = CommandSpec.create().name(name()).interpolateVariables(false);
    model.parser().expandAtFiles(false).posixClusteredShortOptionsAllowed(false);
    model.addPositional(
        PositionalParamSpec.builder().index("0..*").type(String[].class).hidden(true).build());
    for (Flag flag : flags) {
      String[] names = flag.name().replace("--version", "-V --version").split(" ");
      OptionSpec.Builder option =
          OptionSpec.builder(names).description(help.apply(flag).replace("%", "%%"));
      if (flag.takesValue()) {
        option.type(flag.isRepeatable() ? String[].class : String.class);
        option.arity("1").paramLabel(flag.label());
      } else {
        option.type(boolean.class);
      }
      model.addOption(option.build());
    }
    return model;
  }
}
