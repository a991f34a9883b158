package solve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import picocli.CommandLine;

/**
 * The help and the version. Each command's prose is a resource; its flags are listed by picocli.
 */
final class Help {
  private Help() {}

  static String of(Command command) {
    String name = (command.word().isEmpty() ? "solve" : command.word()) + ".txt";
    CommandLine.Model.CommandSpec model = Arguments.model(command);
    model.usageMessage().sortOptions(false).width(80).longOptionsMaxWidth(24);
    model.parser().separator(" ");
    String flags =
        new CommandLine.Help(model, CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
            .optionList();
    try (InputStream prose = requireNonNull(Help.class.getResourceAsStream(name), name)) {
      return new String(prose.readAllBytes(), UTF_8)
          .replace("{{flags}}\n", flags.replace(System.lineSeparator(), "\n"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String version() {
    return "solve "
        + Objects.requireNonNullElse(
            Help.class.getPackage().getImplementationVersion(), "(not packaged)")
        + "\n";
  }
}
