package solve.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Prepares solve and its peers for a workload. A peer that is not installed is empty. */
final class Contenders {
  private static final String NUMBER = "^(\\d+)\\s*$";
  private static final Path PEERS = Path.of("src/bench/peers").toAbsolutePath();

  private Contenders() {}

  /**
   * The launcher with these arguments, whose answer is the last number or the total in its text.
   */
  static Contender solve(String name, String arguments) {
    List<String> command = new ArrayList<>(List.of(Path.of("solve").toAbsolutePath().toString()));
    command.addAll(List.of(arguments.split(" ")));
    return new Contender(name, "([\\d,]+)(?: crossings, the fewest possible.)?\\s*$", command);
  }

  static Contender solve(Workload workload, String extraLines) {
    String file =
        write(
            workload.name() + (extraLines.isEmpty() ? "" : "-extra") + ".yaml",
            workload.yaml() + extraLines);
    return solve("without the rules", file + " --format number");
  }

  static Contender bareJvm() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return new Contender("a bare JVM", "()", List.of(java, "-cp", ".", Bare.class.getName()));
  }

  static Optional<Contender> cpp(Workload ladder) {
    boolean built =
        Contender.works(
            "g++",
            "-O3",
            "-march=native",
            "-o",
            "plain_bfs",
            PEERS.resolve("plain_bfs.cpp").toString());
    return peer(
        built,
        new Contender(
            "plain C++",
            NUMBER,
            List.of(Contender.FOLDER + "/plain_bfs", Integer.toString(ladder.size()))));
  }

  static Optional<Contender> prolog(Workload workload) {
    Path search =
        PEERS.resolve(
            workload.family() == Workload.Family.BRIDGE ? "least-time.pl" : "breadth-first.pl");
    String file =
        write(workload.name() + ".pl", workload.prolog() + ":- include('" + search + "').\n");
    return peer(
        Contender.works("swipl", "--version"),
        new Contender("SWI-Prolog", NUMBER, List.of("swipl", "-O", "--stack-limit=5g", file)));
  }

  /** Only SPIN's search is timed, not the making of its verifier. */
  static Optional<Contender> spin(Workload ladder) {
    boolean built =
        Contender.works("spin", "-a", write(ladder.name() + ".pml", ladder.promela()))
            && Contender.works(
                "gcc -O2 -w -DBFS -DSAFETY -DNOREDUCE -DNOBOUNDCHECK -DMEMLIM=6000 -o pan pan.c"
                    .split(" "));
    return peer(
        built,
        new Contender(
                "SPIN",
                "assertion violated.*at depth (\\d+)",
                List.of(Contender.FOLDER + "/pan", "-E", "-n", "-m10000", "-w24"))
            .countingOneMore());
  }

  private static Optional<Contender> peer(boolean ready, Contender peer) {
    if (!ready) {
      System.err.println("note: " + peer.name + " is not installed, so it is skipped");
    }
    return ready ? Optional.of(peer) : Optional.empty();
  }

  private static String write(String name, String text) {
    try {
      Files.writeString(Contender.FOLDER.resolve(name), text);
      return name;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
