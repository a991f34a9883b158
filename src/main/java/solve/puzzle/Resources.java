package solve.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads the text files that come with solve, by their paths in the jar. */
public final class Resources {
  public static String text(String path) {
    try (InputStream input = requireNonNull(Resources.class.getResourceAsStream(path), path)) {
      return new String(input.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The lines of a file, without its comments. */
  public static List<String> rows(String path) {
    return text(path).lines().filter(line -> !line.startsWith("#")).toList();
  }
}
