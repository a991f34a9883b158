package solve.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Set;

/** One puzzle from a family of {@code workloads.py}. */
record Instance(String family, int size) {
  /** The families that are run with seed 2, which shuffles the cast. The others have seed 1. */
  private static final Set<String> SHUFFLED = Set.of("weights", "bridge", "bridge3", "ferry");

  String name() {
    return family + "-" + size;
  }

  /** The puzzle as "solve" or "clingo" reads it. */
  String text(String tool) {
    String seed = SHUFFLED.contains(family) ? "2" : "1";
    try {
      Process script =
          new ProcessBuilder("python3", "src/bench/workloads.py", tool, family, "" + size, seed)
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      String text = new String(script.getInputStream().readAllBytes(), UTF_8);
      if (script.onExit().join().exitValue() != 0) {
        throw new IOException("workloads.py cannot write " + name() + " for " + tool);
      }
      return text;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
