package solve.bench;

import static solve.bench.Contenders.solve;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Times each workload in turns with what it is compared to, and prints a Markdown table. */
public final class Benchmark {
  private static final int ROUNDS = 11;

  /** A contender that has had this many seconds runs no more. */
  private static final double ENOUGH_SECONDS = 10;

  private static final String THREE_RULES =
      """
      rules:
        - {predator: P24, prey: P2, unless: P1}
        - {predator: P22, prey: P4, unless: P3}
        - {predator: P20, prey: P6, unless: P5}
      """;

  private final String filter;
  private boolean agreed = true;

  private Benchmark(String filter) {
    this.filter = filter;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Benchmark benchmark = new Benchmark(args.length == 0 ? "" : args[0]);
    System.out.println("| workload | answer | solve | compared with | its cost | solve is |");
    System.out.println("| --- | --- | --- | --- | --- | --- |");
    benchmark.againstPeers();
    benchmark.againstItself();
    System.exit(benchmark.agreed ? 0 : 1);
  }

  private static Workload ladder(int size) {
    return new Workload(Workload.Family.LADDER, size);
  }

  private void againstPeers() throws IOException, InterruptedException {
    versus(ladder(6), Contenders::cpp);
    versus(ladder(20), Contenders::spin);
    versus(ladder(24), Contenders::cpp);
    versus(ladder(26), Contenders::cpp);
    versus(new Workload(Workload.Family.BRIDGE, 18), Contenders::prolog);
    versus(new Workload(Workload.Family.COUPLES, 12), Contenders::prolog);
  }

  /** The answers here are known: 2n - 3 in a boat for four, and 8n - 6 with the island. */
  private void againstItself() throws IOException, InterruptedException {
    row(
        "ladder-24 with three rules",
        solve(ladder(24), THREE_RULES),
        Optional.of(solve(ladder(24), "")),
        "");
    row("ladder-30", solve(ladder(30), ""), Optional.empty(), "");
    besideMonsters(
        "1,000 couples", "jealous-husbands --capacity 4 --set n=1000 --format number", "1997");
    besideMonsters(
        "100,000 missionaries",
        "missionaries --capacity 4 --set n=100000 --format number",
        "199997");
    besideMonsters("island with 50 couples", "island --set n=50 --format number", "394");
    besideMonsters(
        "sweep of 100 by 7", "sweep jealous-husbands --vary capacity=2..8 --vary n=1..100", "");
    tenfold("50,000 couples, as text", "jealous-husbands", 50_000);
    tenfold("1,000,000 missionaries, as text", "missionaries", 1_000_000);
    row("monsters", solve("", "monsters"), Optional.of(Contenders.bareJvm()), "9");
  }

  private void versus(Workload workload, Function<Workload, Optional<Contender>> peer)
      throws IOException, InterruptedException {
    if (workload.name().contains(filter)) {
      Contender ours = solve(workload, "");
      Optional<Contender> theirs = peer.apply(workload);
      row(workload.name(), ours, theirs, "");
      theirs.ifPresent(other -> expect(workload.name(), ours, other.answer()));
    }
  }

  private void besideMonsters(String name, String arguments, String answer)
      throws IOException, InterruptedException {
    row(name, solve("", arguments), Optional.of(solve("`solve monsters`", "monsters")), answer);
  }

  private void tenfold(String name, String puzzle, int size)
      throws IOException, InterruptedException {
    String command = puzzle + " --capacity 4 --set n=";
    row(
        name,
        solve("", command + size),
        Optional.of(solve("a tenth as many", command + size / 10)),
        Integer.toString(2 * size - 3));
  }

  private void row(String name, Contender ours, Optional<Contender> other, String answer)
      throws IOException, InterruptedException {
    if (!name.contains(filter)) {
      return;
    }
    for (int round = 0; round < ROUNDS; round++) {
      for (Contender contender : Stream.concat(Stream.of(ours), other.stream()).toList()) {
        if (contender.secondsSpent() < ENOUGH_SECONDS) {
          contender.run();
        }
      }
    }
    String comparison =
        other
            .map(
                them ->
                    them.name + " | " + them.cost() + " | " + ratio(ours.median() / them.median()))
            .orElse(" | | ");
    System.out.println(
        "| " + name + " | " + ours.answer() + " | " + ours.cost() + " | " + comparison + " |");
    if (!answer.isEmpty()) {
      expect(name, ours, answer);
    }
  }

  private static String ratio(double ratio) {
    double size = Math.max(ratio, 1 / ratio);
    return String.format(
        Locale.ROOT, size < 10 ? "%.1f× %s" : "%.0f× %s", size, ratio < 1 ? "faster" : "the time");
  }

  private void expect(String name, Contender ours, String answer) {
    if (!ours.answer().equals(answer)) {
      System.err.println(
          "the answers to " + name + " differ: solve says " + ours.answer() + ", not " + answer);
      agreed = false;
    }
  }
}
