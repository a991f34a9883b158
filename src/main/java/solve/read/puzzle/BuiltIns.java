package solve.read.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.read.source.Source;

/** The built-in puzzles: the files of the launcher's folder, or else the jar's own copies. */
public final class BuiltIns {
  private static final String FOLDER = "puzzles/";
  private static final String EXTENSION = ".yaml";

  /** The definition of a built-in, or null if there is none of that name. */
  public static @Nullable Source find(String name) throws IOException {
    if (name.isEmpty() || Names.end(name, 0) < name.length()) {
      return null;
    }
    File home = home();
    String path = FOLDER + name + EXTENSION;
    if (home.isDirectory() && !new File(home, path).isFile()) {
      return null;
    }
    try (InputStream input =
        home.isDirectory()
            ? new FileInputStream(new File(home, path))
            : BuiltIns.class.getResourceAsStream("/" + path)) {
      return input == null
          ? null
          : Source.file(name + EXTENSION, new String(input.readAllBytes(), UTF_8));
    }
  }

  /** The names, sorted. */
  public static List<String> names() throws IOException {
    List<String> paths = new ArrayList<>();
    if (home().isDirectory()) {
      String[] files = Objects.requireNonNullElse(new File(home(), FOLDER).list(), new String[0]);
      Stream.of(files).forEach(file -> paths.add(FOLDER + file));
    } else {
      try (ZipFile jar = new ZipFile(home())) {
        jar.stream().forEach(entry -> paths.add(entry.getName()));
      }
    }
    return paths.stream()
        .filter(path -> path.startsWith(FOLDER) && path.endsWith(EXTENSION))
        .map(path -> path.substring(FOLDER.length(), path.length() - EXTENSION.length()))
        .filter(name -> !name.isEmpty() && Names.end(name, 0) == name.length())
        .sorted()
        .toList();
  }

  /** The folder or the jar that holds {@code puzzles/}. */
  private static File home() throws IOException {
    String named = System.getProperty("solve.home");
    try {
      return named != null
          ? new File(named)
          : new File(BuiltIns.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }
}
