package solve.cli;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Story;
import solve.read.puzzle.BuiltIns;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.read.source.Spelling;
import solve.render.text.Columns;

/** Finds the puzzle or plan that a word names, and serves {@code list} and {@code show}. */
final class Library {
  private Library() {}

  static Exit list(Console console) {
    List<String> names = builtIns();
    int width = names.stream().mapToInt(Columns::width).max().orElse(0);
    for (String name : names) {
      Story story = new PuzzleFile(requireNonNull(builtIn(name)), name).puzzle(List.of()).story();
      String params =
          story.params().isEmpty()
              ? ""
              : console.ansi.faint(" (" + String.join(" ", story.params()) + ")");
      console.out.print(
          console.ansi.strong(name)
              + Columns.fill(name, width + 2)
              + Columns.oneLine(story.title())
              + params
              + "\n");
    }
    return Exit.YES;
  }

  static Exit show(String word, Console console) {
    console.out.print(definition(word, console).text());
    return Exit.YES;
  }

  static PuzzleFile puzzle(String word, Console console) {
    return new PuzzleFile(
        definition(word, console), word.equals("-") ? "Puzzle" : new File(word).getName());
  }

  private static Source definition(String word, Console console) {
    Source builtIn = builtIn(word);
    if (builtIn != null) {
      if (new File(word).isFile()) {
        console.note(
            "using the built-in puzzle '" + word + "'; for the file of that name, write ./" + word);
      }
      return builtIn;
    }
    if (!word.equals("-") && !new File(word).exists()) {
      List<String> known = new ArrayList<>(builtIns());
      known.addAll(Command.words());
      String nearest =
          new File(word + ".yaml").isFile()
              ? word + ".yaml"
              : Spelling.nearest(word.replaceFirst("\\.ya?ml$", ""), known);
      throw new InputException(
          "there is no built-in puzzle or file named " + InputException.quote(word),
          (nearest == null ? "" : "did you mean '" + nearest + "'? ")
              + "'solve list' shows the built-in puzzles");
    }
    return read(word, PuzzleFile.MOST_MEGABYTES, console);
  }

  static Source read(String word, int megabytes, Console console) {
    try (InputStream input = open(word, console)) {
      return Source.read(word.equals("-") ? "<stdin>" : word, input, megabytes);
    } catch (IOException e) {
      throw unreadable(word, e);
    }
  }

  static InputStream open(String word, Console console) throws IOException {
    return word.equals("-") ? console.in : new BufferedInputStream(new FileInputStream(word));
  }

  static InputException unreadable(String word, IOException cause) {
    String message = String.valueOf(cause.getMessage());
    return new InputException(
        "cannot read "
            + (message.contains(word) ? message : InputException.quote(word) + ": " + message),
        "name a file that you may read, or - for standard input");
  }

  private static @Nullable Source builtIn(String name) {
    try {
      return BuiltIns.find(name);
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  private static List<String> builtIns() {
    try {
      return BuiltIns.names();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
