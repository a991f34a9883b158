package solve.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Flag;
import solve.cli.flags.Syntax;
import solve.puzzle.Resources;
import solve.render.text.Ansi;
import solve.render.text.Columns;
import solve.render.text.Table;

/** Tells the user what can be typed: the help, the version, and completions for the shell. */
final class Help {
  private static final int SCREEN_ROWS = 24;
  private static final int SCREEN_COLUMNS = 80;
  private static final int SUMMARY_EXAMPLES = 2;

  /** The text of {@code --help}: the command's resource, with its flags filled in. */
  static String full(Syntax command) {
    String name = (command.word().isEmpty() ? "solve" : command.word()) + ".txt";
    return Resources.text("/solve/cli/" + name)
        .replace("{{commands}}\n", commandList())
        .replace("{{flags}}\n", command.flagList());
  }

  private static String commandList() {
    Table table = new Table().indent(2);
    Main.syntaxes().forEach(command -> table.add(command.usage(), command.summary()));
    StringWriter text = new StringWriter();
    table.printText(Ansi.PLAIN, new PrintWriter(text));
    return text.toString();
  }

  /**
   * The text of {@code -h}, which fits on one screen: the first examples, as many of the following
   * paragraphs as there is room for, and the flags without their explanations.
   */
  static String summary(Syntax command) {
    List<String> flags = new ArrayList<>();
    for (Flag flag : command.flags()) {
      boolean isFormat = flag.name().equals("--format");
      String value = isFormat ? String.join("|", flag.choices()) : flag.label();
      flags.add((flag.name() + " " + value).strip());
    }
    List<String> flagLines = Columns.pack(flags, "  ", SCREEN_COLUMNS - 2);
    String[] paragraphs = full(command).split("\n\n", -1);
    List<String> lines =
        new ArrayList<>(paragraphs[0].lines().limit(1 + SUMMARY_EXAMPLES).toList());
    lines.add("");
    for (int i = 1; !paragraphs[i].startsWith("Flags:"); i++) {
      List<String> paragraph = paragraphs[i].lines().toList();
      // A blank line and the flags' heading come after the paragraph, and the shell's prompt last.
      if (lines.size() + paragraph.size() + 2 + flagLines.size() >= SCREEN_ROWS) {
        break;
      }
      lines.addAll(paragraph);
      lines.add("");
    }
    lines.add("Flags, which '" + command.name() + " --help' explains:");
    return String.join("\n", lines) + "\n  " + String.join("\n  ", flagLines) + "\n";
  }

  static String version() {
    String version = Help.class.getPackage().getImplementationVersion();
    return "solve " + requireNonNullElse(version, "(not packaged)") + "\n";
  }

  /**
   * Prints the ways to finish the last of these words, for the scripts in {@code src/completion}.
   * For "check monsters --format j", that is "json".
   *
   * @return {@code YES} if the word may also be a file, so that the script should add the files
   */
  static Exit complete(List<String> words, PrintWriter out) {
    Syntax command = Main.command(words.size() > 1 ? words.get(0) : "").syntax();
    Flag awaitingValue = null;
    boolean hasOperand = false;
    for (String word : words.subList(command.word().isEmpty() ? 0 : 1, words.size() - 1)) {
      hasOperand |= awaitingValue == null && !word.matches("-.+");
      Flag flag = command.flag(word);
      awaitingValue = flag != null && flag.takesValue() ? flag : null;
    }
    String prefix = words.get(words.size() - 1);
    if (prefix.matches("--.*=.*")) {
      awaitingValue = command.flag(prefix.substring(0, prefix.indexOf('=')));
      prefix = prefix.substring(prefix.indexOf('=') + 1);
    }
    if (awaitingValue != null) {
      printMatches(awaitingValue.choices(), prefix, out);
      return awaitingValue.label().equals("FILE") ? Exit.YES : Exit.NO;
    }
    if (prefix.startsWith("-")) {
      printMatches(command.flags().stream().map(Flag::name).toList(), prefix, out);
      return Exit.NO;
    }
    if (command.takesPuzzle() && !hasOperand) {
      printMatches(Inputs.builtIns(), prefix, out);
    }
    if (words.size() == 1) {
      printMatches(Main.COMMANDS, prefix, out);
    }
    return Exit.YES;
  }

  private static void printMatches(List<String> candidates, String prefix, PrintWriter out) {
    candidates.stream()
        .filter(word -> word.startsWith(prefix))
        .forEach(word -> out.print(word + "\n"));
  }
}
