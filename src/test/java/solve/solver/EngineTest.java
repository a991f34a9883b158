package solve.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.read.puzzle.BuiltIns;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.Source;
import solve.referee.Referee;
import solve.search.BreadthFirst;
import solve.search.Budget;
import solve.search.Extent;
import solve.space.Folding;
import solve.space.RiverSpace;
import solve.testing.PlainSearch;
import solve.testing.RandomPuzzle;

/** Speed must not cost trust: every fast path is held to the plain search. */
class EngineTest {
  private static final Solver.Question COUNT = new Solver.Question(true, true, false);
  private static final int MOST_LISTED = 300;

  private static Puzzle read(String text, Change... changes) {
    return new PuzzleFile(Source.file("test", text), "test").puzzle(List.of(changes));
  }

  private static Solver solver(Method method) {
    return new Solver(Budget.unlimited(), method);
  }

  private static String ladder(int size) {
    return "cast: {p: {prefix: P, weight: "
        + IntStream.rangeClosed(1, size).boxed().toList()
        + "}}\nboat: {capacity: "
        + (size + 1)
        + ", seats: 3}\nrowers: "
        + IntStream.rangeClosed(1, size)
            .filter(weight -> weight % 2 == 1)
            .mapToObj(weight -> "P" + weight)
            .toList()
        + "\n";
  }

  /** The cost and the count, or what the proof found. A solved outcome has passed the referee. */
  private static String summary(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return solved.number().doubleValue() + " in " + solved.crossings() + ", " + solved.count();
    }
    return "none, short by "
        + outcome.puzzle().goal().misplaced(WhyNot.of((Outcome.Unsolvable) outcome).position());
  }

  private static String summary(Puzzle puzzle, PlainSearch plain, BigInteger count) {
    if (plain.best == null) {
      return "none, short by " + plain.fewestMisplaced();
    }
    return (puzzle.timing().leastTime() ? plain.best.time().doubleValue() : plain.best.crossings())
        + " in "
        + plain.best.crossings()
        + ", "
        + count;
  }

  @Property(tries = 1500, seed = "1")
  void everyMethodAgreesWithThePlainSearch(@ForAll long seed) {
    String text = RandomPuzzle.text(new Random(seed));
    Puzzle puzzle = read(text);
    PlainSearch plain = new PlainSearch(puzzle);
    for (Method method : Method.values()) {
      assertThat(summary(solver(method).solve(puzzle)))
          .as("%s\n%s", method, text)
          .isEqualTo(summary(puzzle, plain, null));
      assertThat(summary(solver(method).answer(puzzle, COUNT)))
          .as("%s\n%s", method, text)
          .isEqualTo(summary(puzzle, plain, plain.count));
    }
    if (solver(Method.FOLDED).solve(puzzle) instanceof Outcome.Unsolvable none
        && !WhyNot.of(none).folded()) {
      assertThat(WhyNot.of(none).states()).as(text).isEqualTo(plain.states());
    }
  }

  @Test
  void theRandomPuzzlesAreWorthSolving() {
    List<Puzzle> puzzles =
        IntStream.range(0, 300)
            .mapToObj(seed -> read(RandomPuzzle.text(new Random(seed * 7919L))))
            .toList();
    assertThat(puzzles)
        .filteredOn(
            puzzle ->
                solver(Method.BEST).solve(puzzle) instanceof Outcome.Solved solved
                    && solved.crossings() > 2)
        .hasSizeGreaterThan(60);
    assertThat(puzzles)
        .filteredOn(
            puzzle ->
                solver(Method.BEST).solve(puzzle) instanceof Outcome.Unsolvable none
                    && none.proof() != null)
        .hasSizeGreaterThan(30);
    assertThat(puzzles)
        .filteredOn(puzzle -> new RiverSpace(puzzle, Folding.ALIKE).census().isFolded())
        .hasSizeGreaterThan(60);
  }

  @Property(tries = 400, seed = "2")
  void listingGivesAsManyDistinctPlansAsAreCounted(@ForAll long seed) {
    String text = RandomPuzzle.text(new Random(seed));
    Puzzle puzzle = read(text);
    int expected = new PlainSearch(puzzle).count.min(BigInteger.valueOf(MOST_LISTED)).intValue();
    for (Method method : List.of(Method.FOLDED, Method.LAYERS)) {
      List<Plan> plans = new ArrayList<>();
      solver(method)
          .list(
              puzzle, MOST_LISTED, solution -> plans.add(solution.plan()), coming -> plans.clear());
      assertThat(new HashSet<>(plans)).as(text).hasSize(expected).hasSameSizeAs(plans);
    }
  }

  @Property(tries = 300, seed = "3")
  void theSmallestBoatWorksAndNoSmallerOneDoes(@ForAll long seed) {
    String text = RandomPuzzle.text(new Random(seed));
    Puzzle puzzle = read(text);
    Function<BigDecimal, PlainSearch> with =
        capacity ->
            new PlainSearch(
                puzzle.withBoat(puzzle.boat().withLimits(capacity, puzzle.boat().seats())));
    Outcome outcome = solver(Method.BEST).answer(puzzle, new Solver.Question(true, false, true));
    BigDecimal least = outcome.puzzle().boat().capacity();
    assertThat(summary(outcome)).as(text).isEqualTo(summary(puzzle, with.apply(least), null));
    if (least != null && least.signum() > 0) {
      assertThat(with.apply(least.subtract(new BigDecimal("0.01"))).best).as(text).isNull();
    }
  }

  @Property(tries = 400, seed = "4")
  void theRefereeAllowsExactlyTheLegalCrossings(@ForAll long seed) {
    Random random = new Random(seed);
    String text = RandomPuzzle.text(random);
    Puzzle puzzle = read(text).withDeadline(null);
    PlainSearch plain = new PlainSearch(puzzle);
    List<Attempt.Step> steps = new ArrayList<>();
    Position position = puzzle.start();
    while (steps.size() < 4 && new Referee(puzzle).danger() == null) {
      List<Crossing> legal = plain.legalCrossings(position);
      for (Party load : PlainSearch.parts(puzzle.everyone())) {
        Crossing crossing =
            new Crossing(position.boat(), random.nextInt(puzzle.river().size()), load);
        List<Attempt.Step> tried =
            Stream.concat(steps.stream(), Stream.of(new Attempt.Step(crossing))).toList();
        assertThat(new Referee(puzzle).judge(tried) == null)
            .as(text)
            .isEqualTo(legal.contains(crossing));
      }
      if (legal.isEmpty()) {
        return;
      }
      steps.add(new Attempt.Step(legal.get(random.nextInt(legal.size()))));
      position = position.after(steps.get(steps.size() - 1).crossing());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "rules: [{predator: P17, prey: P2, unless: P1}, {never: P16 and P9 and not P4, where:"
            + " banks}]",
        "rules: {never: weight(p) = 40, where: far}",
        "start: {far: [P3, P17]}\ngoal: {far: [P1, P8, P16], near: P17}",
        "rules: {never: P17 and P2, where: far}"
      })
  void layersOfManyBlocksAgreeWithOneStateAtATime(String extra) {
    Puzzle puzzle = read(ladder(17) + extra);
    for (Solver.Question question : List.of(Solver.Question.PLAN, COUNT)) {
      assertThat(summary(solver(Method.LAYERS).answer(puzzle, question)))
          .isEqualTo(summary(solver(Method.NAMED).answer(puzzle, question)));
    }
  }

  @Test
  void layersOnSeveralThreadsFindWhatThePlainCppSearchDoes() {
    Budget budget = Budget.unlimited();
    assertThat(new Solver(budget).solve(read(ladder(24))))
        .isInstanceOfSatisfying(
            Outcome.Solved.class, solved -> assertThat(solved.crossings()).isEqualTo(25));
    assertThat(budget.method()).contains("64 states");
  }

  @ParameterizedTest
  @CsvSource({
    "tigers, 2, , NONE, 34",
    "tigers, 2, , ALIKE, 24",
    "jealous-husbands, 4, 5, NONE, 184",
    "jealous-husbands, 4, 5, ALIKE, 28",
    "jealous-husbands, 4, 1000, ALIKE, 5998",
    "island, 2, 4, NONE, 2107"
  })
  void foldingKeepsItsStateCounts(
      String name, String capacity, String size, Folding folding, long states) throws IOException {
    List<Change> changes = new ArrayList<>(List.of(Change.flag(Change.Setting.CAPACITY, capacity)));
    if (size != null) {
      changes.add(Change.flag(Change.Setting.SET, "n=" + size));
    }
    Puzzle puzzle = new PuzzleFile(BuiltIns.find(name), name).puzzle(changes);
    assertThat(
            BreadthFirst.search(
                    new RiverSpace(puzzle, folding), Extent.EVERYTHING, Budget.unlimited())
                .size())
        .isEqualTo(states);
    if (folding == Folding.NONE) {
      assertThat(new PlainSearch(puzzle).states()).isEqualTo(states);
    }
  }

  @Test
  void familiesTooLargeToFoldAreStillGuarded() {
    List<String> groups = IntStream.range(0, 40).mapToObj(group -> "g" + group + "s").toList();
    String cast =
        groups.stream()
            .map(group -> group + ": {count: 2, prefix: " + group + "}")
            .collect(Collectors.joining(", "));
    Puzzle puzzle =
        read(
            "cast: {"
                + cast
                + "}\nboat: {seats: 1}\ngoal: {far: g1s1}\nrules: {predator: g0s, prey: "
                + groups.subList(1, 40)
                + ", unless-own: g0s}");
    assertThat(summary(solver(Method.BEST).answer(puzzle, COUNT))).isEqualTo("1.0 in 1, 1");
  }
}
