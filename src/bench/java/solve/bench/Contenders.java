package solve.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Prepares solve and its peers for a workload. A peer that is not installed is empty. */
final class Contenders {
  static final String SMALL_HEAP = "-Xmx2g";

  private static final String LAUNCHER =
      System.getenv().getOrDefault("SOLVE", Path.of("solve").toAbsolutePath().toString());
  private static final Path PEERS = Path.of("src/bench/peers").toAbsolutePath();

  private Contenders() {}

  /** The launcher with these arguments, whose answer is the last number or its text's total. */
  static Contender solve(String arguments) {
    return launcher(Stream.of(arguments.split(" ")));
  }

  /** The flags are empty, or begin with a space. */
  static Contender solve(Path file, String flags) {
    Stream<String> words = Stream.of(flags.split(" ")).skip(1);
    return launcher(Stream.concat(Stream.of(file.toString()), words));
  }

  static Contender solve(Instance instance, String extraLines, String flags) {
    String name = instance.name() + (extraLines.isEmpty() ? ".yaml" : "-extra.yaml");
    return solve(write(name, instance.text("solve") + extraLines) + flags);
  }

  static Contender solve(Workload workload) {
    return solve(write(workload.name() + ".yaml", workload.yaml()) + " --format number");
  }

  static Contender inSmallHeap(Instance instance) {
    return solve(instance, "", " --format number").withJavaOptions(SMALL_HEAP);
  }

  private static Contender launcher(Stream<String> arguments) {
    List<String> command = Stream.concat(Stream.of(LAUNCHER), arguments).toList();
    return new Contender("solve", Readings.ofSolve(Readings.NUMBER), command);
  }

  static Optional<Contender> clingo(Instance instance) {
    String file = write(instance.name() + ".lp", instance.text("clingo"));
    return peer(
        Contender.works("clingo", "--version"),
        new Contender("clingo", Readings::ofClingo, List.of("clingo", file, "-q")));
  }

  static Contender bareJvm() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return new Contender(
        "a bare JVM",
        (exit, printed) -> exit == 0 ? "" : Contender.FAILED,
        List.of(java, "-cp", ".", Bare.class.getName()));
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
            Readings.NUMBER,
            List.of(Contender.FOLDER + "/plain_bfs", Integer.toString(ladder.size()))));
  }

  static Optional<Contender> prolog(Workload workload) {
    Path search =
        PEERS.resolve(
            workload.family() == Workload.Family.TORCH ? "least-time.pl" : "breadth-first.pl");
    String file =
        write(workload.name() + ".pl", workload.prolog() + ":- include('" + search + "').\n");
    return peer(
        Contender.works("swipl", "--version"),
        new Contender(
            "SWI-Prolog", Readings.NUMBER, List.of("swipl", "-O", "--stack-limit=5g", file)));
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
            // It reports the depth from which the last crossing is made.
            Readings.number("assertion violated.*at depth (\\d+)", 1),
            List.of(Contender.FOLDER + "/pan", "-E", "-n", "-m10000", "-w24")));
  }

  private static Optional<Contender> peer(boolean ready, Contender peer) {
    if (!ready) {
      System.err.println("note: " + peer.name() + " is not installed, so it is skipped");
    }
    return ready ? Optional.of(peer) : Optional.empty();
  }

  static String write(String name, String text) {
    try {
      Files.writeString(Files.createDirectories(Contender.FOLDER).resolve(name), text);
      return name;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
