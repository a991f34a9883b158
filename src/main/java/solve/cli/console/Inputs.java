package solve.cli.console;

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

/** Finds the puzzle or plan that a word names: a built-in, a file, or {@code -}. */
public record Inputs(Console console, List<String> commands) {
  public static final String STANDARD_INPUT = "-";

  public PuzzleFile puzzle(String word) {
    return new PuzzleFile(
        definition(word), word.equals(STANDARD_INPUT) ? "Puzzle" : new File(word).getName());
  }

  /** The text of a puzzle. */
  public Source definition(String word) {
    Source builtIn = builtIn(word);
    if (builtIn != null) {
      if (new File(word).isFile()) {
        console.note(
            "using the built-in puzzle '" + word + "'; for the file of that name, write ./" + word);
      }
      return builtIn;
    }
    if (!word.equals(STANDARD_INPUT) && !new File(word).exists()) {
      String nearest = nearest(word);
      throw new InputException(
          "there is no built-in puzzle or file named " + InputException.quote(word),
          (nearest == null ? "" : "did you mean '" + nearest + "'? ")
              + "'solve list' shows the built-in puzzles");
    }
    return read(word, PuzzleFile.MAX_MEGABYTES);
  }

  /** The story of the puzzle that a word names, if it names a valid one, for use in advice. */
  public static @Nullable Story peek(String word) {
    try {
      Source source = builtIn(word);
      if (source == null && new File(word).isFile()) {
        try (InputStream input = new FileInputStream(word)) {
          source = Source.read(word, input, PuzzleFile.MAX_MEGABYTES);
        }
      }
      return source == null ? null : new PuzzleFile(source, word).puzzle(List.of()).story();
    } catch (InputException | IOException e) {
      return null;
    }
  }

  private @Nullable String nearest(String word) {
    if (word.equals("version")) {
      return "--version";
    }
    if (new File(word + ".yaml").isFile()) {
      return word + ".yaml";
    }
    List<String> known = new ArrayList<>(builtIns());
    known.addAll(commands);
    return Spelling.nearest(word.replaceFirst("\\.ya?ml$", ""), known);
  }

  public Source read(String word, int megabytes) {
    try (InputStream input = open(word)) {
      return Source.read(word.equals(STANDARD_INPUT) ? "<stdin>" : word, input, megabytes);
    } catch (IOException e) {
      throw unreadable(word, e);
    }
  }

  public InputStream open(String word) throws IOException {
    if (word.equals(STANDARD_INPUT)) {
      return console.in();
    }
    return new BufferedInputStream(new FileInputStream(word));
  }

  public static InputException unreadable(String word, IOException cause) {
    String message = String.valueOf(cause.getMessage());
    String why = message.contains(word) ? message : InputException.quote(word) + ": " + message;
    return new InputException(
        "cannot read " + why, "name a file that you may read, or - for standard input");
  }

  public static @Nullable Source builtIn(String name) {
    try {
      return BuiltIns.find(name);
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** The names of the built-in puzzles, sorted. */
  public static List<String> builtIns() {
    try {
      return BuiltIns.names();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
