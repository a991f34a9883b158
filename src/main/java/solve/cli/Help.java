package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import solve.cli.console.Inputs;
import solve.cli.flags.Flag;
import solve.cli.flags.Syntax;
import solve.render.text.Columns;

/** Tells the user what can be typed: the help, the version, and completions for the shell. */
final class Help {
  private static final int USAGE_WIDTH = 30;
  private static final int SCREEN_ROWS = 24;
  private static final int SCREEN_COLUMNS = 80;
  private static final int SUMMARY_EXAMPLES = 2;

  private Help() {}

  /** The text of {@code --help}: the command's resource, with its flags filled in. */
  static String full(Syntax command) {
    String name = (command.word().isEmpty() ? "solve" : command.word()) + ".txt";
    try (InputStream text = requireNonNull(Help.class.getResourceAsStream(name), name)) {
      return new String(text.readAllBytes(), UTF_8)
          .replace("{{commands}}\n", commandList())
          .replace("{{flags}}\n", command.flagList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String commandList() {
    StringBuilder lines = new StringBuilder();
    for (Syntax command : Main.syntaxes()) {
      lines.append("  ").append(command.usage()).append(Columns.fill(command.usage(), USAGE_WIDTH));
      lines.append(command.summary()).append('\n');
    }
    return lines.toString();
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
   * The ways to finish the last of these words, one on each line. For "check monsters --format j",
   * that is "json". The scripts in {@code src/completion} ask for them, and add the files.
   */
  static String completions(List<String> words) {
    if (words.isEmpty()) {
      return "";
    }
    String unfinished = words.get(words.size() - 1);
    StringBuilder lines = new StringBuilder();
    for (String candidate : candidates(words.subList(0, words.size() - 1), unfinished)) {
      if (candidate.startsWith(unfinished)) {
        lines.append(candidate).append('\n');
      }
    }
    return lines.toString();
  }

  private static List<String> candidates(List<String> before, String unfinished) {
    Syntax command = Main.command(before.isEmpty() ? "" : before.get(0)).syntax();
    Flag previous = before.isEmpty() ? null : command.flag(before.get(before.size() - 1));
    if (previous != null && previous.takesValue()) {
      return previous.choices();
    }
    if (unfinished.startsWith("-")) {
      return command.flags().stream().map(Flag::name).toList();
    }
    List<String> candidates = new ArrayList<>();
    if (command.takesPuzzle()) {
      candidates.addAll(Inputs.builtIns());
    }
    if (before.isEmpty()) {
      candidates.addAll(Main.COMMANDS);
    }
    return candidates;
  }
}
