package solve.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;

/** The package that the build made, unpacked for tests that need real processes. */
public final class Unpacked {
  private final Path folder;

  /** Unpacks into a folder with a space in its name, and links {@code solve} onto PATH. */
  public Unpacked(Path folder) throws IOException, InterruptedException {
    this.folder = folder;
    Path archive =
        Path.of("target/solve-" + System.getProperty("solve.version") + ".tar.gz").toAbsolutePath();
    Run run =
        Run.shell(
            folder,
            "mkdir 'a place' path && tar -xzf '"
                + archive
                + "' -C 'a place' && cd path && ln -s '../a place'/*/bin/solve solve");
    assertThat(run).isEqualTo(new Run(0, "", ""));
  }

  public Run shell(String script) throws IOException, InterruptedException {
    return Run.shell(
        folder,
        "export PATH=\"$PWD/path:$PATH\" XDG_CACHE_HOME=\"$PWD/cache\" TERM=xterm\n" + script);
  }
}
