package solve.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.IOException;
import java.nio.file.Path;

/**
 * The package that the build made, for tests that need real processes. It is unpacked once in each
 * JVM, so that its tests share one class archive.
 */
public final class Unpacked {
  private static final Path SHARED =
      Path.of("target/unpacked" + System.getProperty("solve.fork", "")).toAbsolutePath();
  private static boolean isUnpacked;

  private final Path folder;

  /** Prepares to run scripts in this folder, with a link to {@code solve} on PATH. */
  public Unpacked(Path folder) throws IOException, InterruptedException {
    this.folder = folder;
    unpackOnce();
  }

  private static synchronized void unpackOnce() throws IOException, InterruptedException {
    if (isUnpacked) {
      return;
    }
    String script =
        """
        set -e; rm -rf %1$s; mkdir -p %1$s/path; cd %1$s
        tar -xzf ../solve-%2$s.tar.gz
        cd path; ln -s ../solve-*/bin/solve solve
        XDG_CACHE_HOME=$OLDPWD/cache ./solve monsters --format number
        """
            .formatted(SHARED.getFileName(), System.getProperty("solve.version"));
    assertThat(Run.shell(SHARED.getParent(), script)).isEqualTo(new Run(0, "9\n", ""));
    isUnpacked = true;
  }

  /** Skips a test if the build inherited a signal as ignored, as it does under nohup or "&". */
  public void requireSignal(String name) throws IOException, InterruptedException {
    assumeThat(shell("trap -p " + name).out()).as("SIG%s is not ignored", name).isEmpty();
  }

  /** Runs a script, in which $PACKAGE is the package's folder. A script may change only a copy. */
  public Run shell(String script) throws IOException, InterruptedException {
    String setUp =
        """
        shared='%s'; PACKAGE=$(echo "$shared"/solve-*)
        export PATH="$shared/path:$PATH" XDG_CACHE_HOME="$shared/cache" TERM=xterm
        """
            .formatted(SHARED);
    return Run.shell(folder, setUp + script);
  }
}
