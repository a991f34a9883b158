package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import solve.cli.flags.Flag;
import solve.cli.flags.Syntax;
import solve.render.text.Columns;

/**
 * The help and the version. Each command's prose is a resource; its flags are listed by picocli.
 */
final class Help {
  private static final int USAGE_WIDTH = 30;
  private static final int SCREEN_ROWS = 24;
  private static final int SCREEN_COLUMNS = 80;
  private static final int BRIEF_EXAMPLES = 3;

  private Help() {}

  static String of(Syntax command) {
    String name = (command.word().isEmpty() ? "solve" : command.word()) + ".txt";
    try (InputStream prose = requireNonNull(Help.class.getResourceAsStream(name), name)) {
      return new String(prose.readAllBytes(), UTF_8)
          .replace("{{commands}}\n", commands())
          .replace("{{flags}}\n", command.flagList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The help within one screen: the first examples, as many of the paragraphs after them as fit,
   * and the flags by name alone.
   */
  static String brief(Syntax command) {
    List<String> flags = new ArrayList<>();
    for (Flag flag : command.flags()) {
      flags.add((flag.name() + " " + flag.label()).strip());
    }
    List<String> ending =
        new ArrayList<>(List.of("Flags, which '" + command.name() + " --help' explains:"));
    Columns.pack(flags, "  ", SCREEN_COLUMNS - 2).forEach(line -> ending.add("  " + line));
    String[] paragraphs = of(command).split("\n\n", -1);
    List<String> lines = new ArrayList<>(paragraphs[0].lines().limit(1 + BRIEF_EXAMPLES).toList());
    lines.add("");
    for (int i = 1; !paragraphs[i].startsWith("Flags:"); i++) {
      List<String> paragraph = paragraphs[i].lines().toList();
      if (lines.size() + paragraph.size() + 1 + ending.size() >= SCREEN_ROWS) {
        break;
      }
      lines.addAll(paragraph);
      lines.add("");
    }
    lines.addAll(ending);
    return String.join("\n", lines) + "\n";
  }

  private static String commands() {
    StringBuilder lines = new StringBuilder();
    for (Syntax command : Commands.syntaxes()) {
      lines.append("  ").append(command.usage()).append(Columns.fill(command.usage(), USAGE_WIDTH));
      lines.append(command.summary()).append('\n');
    }
    return lines.toString();
  }

  static String version() {
    return "solve "
        + Objects.requireNonNullElse(
            Help.class.getPackage().getImplementationVersion(), "(not packaged)")
        + "\n";
  }
}
