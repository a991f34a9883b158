package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import solve.cli.flags.Syntax;
import solve.render.text.Columns;

/**
 * The help and the version. Each command's prose is a resource; its flags are listed by picocli.
 */
final class Help {
  private static final int USAGE_WIDTH = 30;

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
