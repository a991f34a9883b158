package solve.bench;

import static solve.bench.Contenders.solve;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import solve.bench.Workload.Family;

/** What the benchmark measures. */
final class Tables {
  private static final String NUMBER = " --format number";
  private static final String BITSET = " --search bitset";

  private static final String THREE_RULES =
      """
      rules:
        - {predator: P24, prey: P2, unless: P1}
        - {predator: P22, prey: P4, unless: P3}
        - {predator: P20, prey: P6, unless: P5}
      """;

  /** A count of crossings would only double the states, since the boat's side gives its parity. */
  private static final String COUNTER =
      "counters: {full: {next: (full + (person = 3)) % 4, max: 3}}\n";

  /** Rows under the word that picks them all. */
  record Table(String word, List<Row> rows) {}

  private Tables() {}

  static List<Table> all() {
    return List.of(
        new Table("peers", peers()), new Table("targets", targets()), new Table("scale", scale()));
  }

  private static List<Row> peers() {
    return List.of(
        versusClingo("ladder", 16),
        versusClingo("island", 10),
        versusClingo("weights", 12),
        versusClingo("chain", 41),
        versusClingo("conflicts", 40),
        versusClingo("conflicts", 60),
        versusClingo("couples", 9),
        versusClingo("ferry", 10),
        versus(new Workload(Family.LADDER, 6), Contenders::cpp),
        versus(new Workload(Family.LADDER, 20), Contenders::spin),
        Row.versus(
            "ladder-24 with `--search bitset`",
            () -> solve(new Instance("ladder", 24), "", BITSET + NUMBER),
            () -> Contenders.cpp(new Workload(Family.LADDER, 24))),
        versus(new Workload(Family.TORCH, 18), Contenders::prolog),
        versus(new Workload(Family.HUSBANDS, 12), Contenders::prolog));
  }

  private static List<Row> targets() {
    return List.of(
        target("ladder", 200, "", "201").atMost(40),
        target("island", 100, "", "202").atMost(40),
        target("weights", 100, "", "99").atMost(40),
        target("bridge", 500, "", "616610").atMost(80),
        target("bridge3", 100, "", "20236").atMost(80),
        target("chain", 201, "", "7").atMost(40),
        target("conflicts", 40, "", "7").atMost(60),
        target("couples", 60, "", "177").atMost(60),
        target("stranded", 100, "", "none").atMost(60),
        target("ferry", 20, "", "30").atMost(60),
        target(
                "10,000 couples, boat for 5,000",
                () -> solve("jealous-husbands --set n=10000 --capacity 5000" + NUMBER),
                "9")
            .atMost(20),
        target(
                "100,000 missionaries, boat for 1,000",
                () -> solve("missionaries --set n=100000 --capacity 1000" + NUMBER),
                "401")
            .atMost(20),
        target("ladder", 24, " --count", "564074422433280").atMost(25),
        target("conflicts", 30, " --capacity min", "7").atMost(80),
        target("slow-remedies, as text", () -> solve(file("slow-remedies"), ""), "none").atMost(25),
        target("batch of 1,000 puzzles", Tables::batch, "1000 answers").atMost(30),
        target("generate 500 puzzles", Tables::generate, "500 puzzles").atMost(200),
        Row.of(
                "ladder-18 with a counter",
                () -> solve(new Instance("ladder", 18), COUNTER, " --search explicit" + NUMBER),
                () ->
                    solve(new Instance("ladder", 18), "", " --search explicit" + NUMBER)
                        .named("without the counter"),
                "19")
            .atMost(10));
  }

  /** The answers for couples and missionaries: 2n - 3 in a boat for four, 8n - 6 by the island. */
  private static List<Row> scale() {
    return List.of(
        threeRules("ladder-24 with three rules", NUMBER),
        threeRules("ladder-24 with three rules and `--search bitset`", BITSET + NUMBER),
        ladder("ladder-26", 26, NUMBER),
        ladder("ladder-26 with `--search bitset`", 26, BITSET + NUMBER),
        ladder("ladder-30 with `--search bitset`", 30, BITSET + NUMBER),
        planBesideNumber(new Instance("bridge", 500), "997 crossings"),
        planBesideNumber(new Instance("bridge3", 100), ""),
        besideMonsters(
            "slow-count with `--count`",
            () -> solve(file("slow-count"), " --count" + NUMBER),
            "28505099777957064736100285920969248118915157329920"),
        besideMonsters(
            "1,000 couples",
            () -> solve("jealous-husbands --capacity 4 --set n=1000" + NUMBER),
            "1997"),
        besideMonsters(
            "100,000 missionaries",
            () -> solve("missionaries --capacity 4 --set n=100000" + NUMBER),
            "199997"),
        besideMonsters("island with 50 couples", () -> solve("island --set n=50" + NUMBER), "394"),
        besideMonsters(
            "sweep of 100 by 7",
            () -> solve("sweep jealous-husbands --vary capacity=2..8 --vary n=1..100"),
            "65"),
        tenfold("50,000 couples, as text", "jealous-husbands", 50_000),
        tenfold("1,000,000 missionaries, as text", "missionaries", 1_000_000),
        Row.of("monsters", () -> solve("monsters"), Contenders::bareJvm, "9"));
  }

  private static Row versusClingo(String family, int size) {
    Instance instance = new Instance(family, size);
    return Row.versus(
        instance.name(), () -> Contenders.inSmallHeap(instance), () -> Contenders.clingo(instance));
  }

  private static Row versus(Workload workload, Function<Workload, Optional<Contender>> peer) {
    return Row.versus(workload.name(), () -> solve(workload), () -> peer.apply(workload));
  }

  private static Row target(String family, int size, String flags, String answer) {
    Instance instance = new Instance(family, size);
    String name = instance.name() + (flags.isEmpty() ? "" : " with `" + flags.strip() + "`");
    return target(name, () -> solve(instance, "", flags + NUMBER), answer);
  }

  private static Row target(String name, Supplier<Contender> ours, String answer) {
    return Row.of(
        name,
        () -> ours.get().withJavaOptions(Contenders.SMALL_HEAP),
        () -> monsters().withJavaOptions(Contenders.SMALL_HEAP),
        answer);
  }

  private static Row besideMonsters(String name, Supplier<Contender> ours, String answer) {
    return Row.of(name, ours, Tables::monsters, answer);
  }

  private static Row ladder(String name, int size, String flags) {
    Instance ladder = new Instance("ladder", size);
    return besideMonsters(name, () -> solve(ladder, "", flags), Integer.toString(size + 1));
  }

  private static Row threeRules(String name, String flags) {
    Instance ladder = new Instance("ladder", 24);
    return Row.of(
        name,
        () -> solve(ladder, THREE_RULES, flags),
        () -> solve(ladder, "", flags).named("without the rules"),
        "25");
  }

  private static Contender monsters() {
    return solve("monsters").named("`solve monsters`");
  }

  private static Row planBesideNumber(Instance instance, String answer) {
    return Row.of(
        instance.name() + ", the plan",
        () ->
            solve(instance, "", " --format moves")
                .reading(Readings.ofSolve(Readings.lines("->", "crossings")))
                .withJavaOptions(Contenders.SMALL_HEAP),
        () -> Contenders.inSmallHeap(instance).named("the number alone"),
        answer);
  }

  private static Row tenfold(String name, String puzzle, int size) {
    String command = puzzle + " --capacity 4 --set n=";
    return Row.of(
        name,
        () -> solve(command + size),
        () -> solve(command + size / 10).named("a tenth as many"),
        Integer.toString(2 * size - 3));
  }

  private static Path file(String name) {
    return Path.of("src/bench/puzzles", name + ".json").toAbsolutePath();
  }

  private static Contender batch() {
    return solve("batch " + Contenders.write("batch.jsonl", SmallPuzzles.lines(1000)))
        .reading(Readings.ofSolve(Readings.lines("\"status\":\"(solved|unsolvable)\"", "answers")));
  }

  private static Contender generate() {
    return solve("generate --limit 500 --crossings 7..15 --unsolvable 10% --format json --seed 1")
        .reading(Readings.ofSolve(Readings.lines("\"puzzle\":", "puzzles")));
  }
}
