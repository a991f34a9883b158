package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import solve.cli.flags.Flag;
import solve.testing.Run;
import solve.testing.Unpacked;

/**
 * Runs the examples in the docs. A {@code console} block is commands after "$ " with what they
 * print, where a line of "..." stands for any lines. A {@code yaml} or {@code python} block opens
 * with its file's name.
 */
class DocsIT {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```$");
  private static final Pattern FILE = Pattern.compile("# (\\S+\\.(yaml|py))\n");

  @TempDir static Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(
              Stream.of(Path.of("README.md")),
              docs.filter(page -> page.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  @TestFactory
  List<DynamicTest> examplesPrintWhatTheDocsSay() throws Exception {
    Unpacked unpacked = new Unpacked(folder);
    List<DynamicTest> examples = new ArrayList<>();
    for (Path page : pages()) {
      for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
        if (List.of("yaml", "python").contains(block.group(1))) {
          Matcher name = FILE.matcher(block.group(2));
          assertThat(name.lookingAt()).as("a file in %s has a name", page).isTrue();
          Files.writeString(folder.resolve(name.group(1)), block.group(2));
          if (block.group(1).equals("yaml")) {
            assertThat(Run.solve("-", block.group(2)).exit()).as(name.group(1)).isZero();
          }
        } else if (block.group(1).equals("console")) {
          for (String example : block.group(2).substring(2).split("(?m)^\\$ ")) {
            examples.add(
                DynamicTest.dynamicTest(
                    page + ": " + example.lines().findFirst().orElseThrow(),
                    () -> run(example, unpacked)));
          }
        }
      }
    }
    assertThat(examples).isNotEmpty();
    return examples;
  }

  private static void run(String example, Unpacked unpacked) throws Exception {
    StringBuilder command = new StringBuilder();
    StringBuilder expected = new StringBuilder();
    for (String line : example.lines().toList()) {
      if (command.isEmpty() || line.startsWith("> ")) {
        command.append(line.replaceFirst("^> ", "").replace("./solve", "solve")).append('\n');
      } else {
        expected.append(line.equals("...") ? "(?s:.*)" : Pattern.quote(line + "\n"));
      }
    }
    Stream.of("jq", "dot", "python3", "pandoc", "rsvg-convert")
        .filter(program -> (" " + command).contains(" " + program + " "))
        .forEach(Run::requireProgram);
    assertThat(unpacked.shell("exec 2>&1\n" + command).out()).matches(expected.toString());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToFiles(Path page) throws IOException {
    assertThat(
            Pattern.compile("]\\((?!http|#)([^)#]+)")
                .matcher(Files.readString(page))
                .results()
                .map(link -> page.resolveSibling(link.group(1))))
        .allMatch(Files::exists);
  }

  @Test
  void everyFlagIsInTheManual() throws IOException {
    StringBuilder manual = new StringBuilder();
    for (Path page : pages()) {
      manual.append(Files.readString(page));
    }
    assertThat(manual)
        .contains(
            Main.syntaxes().stream()
                .flatMap(command -> command.flags().stream())
                .map(Flag::name)
                .toList());
  }
}
