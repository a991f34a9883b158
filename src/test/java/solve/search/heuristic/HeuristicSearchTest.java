package solve.search.heuristic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static solve.testing.Puzzles.ladder;
import static solve.testing.Puzzles.read;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Question;
import solve.answer.Solver;
import solve.answer.UnsuitableSearch;
import solve.budget.Budget;
import solve.budget.Limit;
import solve.testing.Run;

class HeuristicSearchTest {
  /** Heads and weight allow 23 crossings. The bitset search also finds that it takes 25. */
  private static final String TIGHT_WEIGHTS =
      """
      cast:
        rower: {prefix: R, weight: [235, 349, 502, 540, 579, 626, 637, 687, 730, 833, 922, 934]}
        rider: {prefix: P, weight: [305, 356, 529, 555, 597, 634, 645, 688, 773, 864, 929, 935]}
      rowers: rower
      boat: {seats: 3, capacity: 1500}
      """;

  private static Portfolio heuristic() {
    return Portfolio.only("heuristic", HeuristicSearch::run);
  }

  /** Solves within a second's worth of work, so that a weaker bound fails and does not hang. */
  private static Outcome solve(String text) {
    return new Solver(Budget.unlimited().share(100_000_000), heuristic()).solve(read(text));
  }

  private static String bridge(int seats, List<Integer> times) {
    return "cast: {p: {prefix: P, time: %s}}\nboat: {seats: %d}\n".formatted(times, seats);
  }

  private static List<Integer> sample(long seed, int size, int least, int limit) {
    return new Random(seed).ints(least, limit).distinct().limit(size).boxed().toList();
  }

  /** The main search once took the state of a short restart for its own, and pruned good loads. */
  @ParameterizedTest
  @CsvSource({
    "false-no-solution.yaml, 11",
    "false-no-solution.yaml --search heuristic, 11",
    "false-no-solution-13.yaml --search heuristic, 5",
    "not-cheapest.yaml --search heuristic, 18",
    "six-decimals.json --search heuristic, 12706.245586"
  })
  void answersThePuzzlesThatItOnceGotWrong(String command, String number) {
    assertThat(Run.solve("src/test/resources/faults/" + command + " --format number").out())
        .isEqualTo(number + "\n");
  }

  @Test
  void solvesALongLadderWithOneStateForEachCrossing() {
    Portfolio portfolio = heuristic();
    Outcome outcome = new Solver(Budget.unlimited(), portfolio).solve(read(ladder(200)));
    assertThat(((Outcome.Solved) outcome).crossings()).isEqualTo(201);
    assertThat(portfolio.states()).isEqualTo(202);
  }

  @Test
  void addsUpTheRoutesOfALine() {
    String island = "places: [near, island, far]\nroutes: [[near, island], [island, far]]\n";
    assertThat(((Outcome.Solved) solve(ladder(100) + island)).crossings()).isEqualTo(202);
  }

  @Test
  void findsTheKnownLeastTimeOfALargeBridge() {
    List<Integer> times = sample(1, 300, 1, 3000).stream().sorted().toList();
    // The two slowest either go together, or the fastest escorts each of them.
    int expected = times.get(1);
    for (int slowest = times.size() - 1; slowest > 1; slowest -= 2) {
      int second = Math.min(2 * times.get(1), times.get(0) + times.get(slowest - 1));
      expected += times.get(0) + times.get(slowest) + second;
    }
    Outcome.Solved solved = (Outcome.Solved) solve(bridge(2, times));
    assertThat(solved.number().intValueExact()).isEqualTo(expected);
  }

  @Test
  void turnsToTheIntegerProgramWhenWeightsPackBadly() {
    assertThat(((Outcome.Solved) solve(TIGHT_WEIGHTS)).crossings()).isEqualTo(25);
  }

  @Test
  void sharesTheReturnsAmongWalkersWhoTire() {
    String tiring = "cast: {p: {prefix: P, time: %s, trips: 5}}\nboat: {seats: 2}\n";
    List<Integer> times = sample(3, 40, 1, 120);
    Outcome.Solved solved = (Outcome.Solved) solve(tiring.formatted(times));
    assertThat(solved.crossings()).isEqualTo(77);
    assertThat(solved.number()).isGreaterThan(((Outcome.Solved) solve(bridge(2, times))).number());
  }

  @Test
  void chargesATollForEachHead() {
    // The plan with the fewest crossings also has the fewest heads: 24, and 2 for each return.
    Outcome.Solved solved = (Outcome.Solved) solve(TIGHT_WEIGHTS + "cost: 2 + everyone\n");
    assertThat(solved.number().intValueExact()).isEqualTo(2 * 25 + 24 + 2 * 12);
  }

  @Test
  void findsTheLeastTimeByWayOfAnIsland() {
    String bridge = bridge(2, sample(4, 60, 1, 180));
    String island = "places: [near, island, far]\nroutes: [[near, island], [island, far]]\n";
    assertThat(((Outcome.Solved) solve(bridge + island)).number().intValueExact())
        .isEqualTo(2 * ((Outcome.Solved) solve(bridge)).number().intValueExact());
  }

  @Test
  void seesTheRulesAmongCouplesWhoseWeightsDiffer() {
    String couples =
        """
        cast:
          husband: {prefix: H, weight: %s}
          wife: {prefix: W, weight: %s}
        boat: {seats: 4, capacity: 300}
        rules: [{predator: husband, prey: wife, unless-own: husband}]
        """
            .formatted(sample(5, 25, 65, 100), sample(6, 25, 48, 75));
    assertThat(((Outcome.Solved) solve(couples)).crossings()).isEqualTo(2 * 25 - 3);
  }

  @Test
  void provesThatTheRowersHaveTooFewTrips() {
    // Only one of them can come back, and only twice, but 60 walkers need 58 returns.
    String text =
        """
        cast: {guide: {trips: 5}, p: {prefix: P, count: 59, trips: 2}}
        boat: {seats: 2}
        """;
    assertThat(solve(text)).isInstanceOf(Outcome.Unsolvable.class);
  }

  @Test
  void pairsTravellersWhoNeedNotBringTheBoatBack() {
    // Each weight from 31 to 70 has a partner with which it makes 101.
    String text =
        "cast: {p: {prefix: P, weight: %s}}\nboat: {seats: 2, capacity: 101, start: everywhere}\n"
            .formatted(sample(7, 40, 31, 71));
    assertThat(((Outcome.Solved) solve(text)).crossings()).isEqualTo(20);
  }

  @Test
  void keepsToTheLimitOnLoads() {
    String text =
        """
        cast: {p: {prefix: P, weight: %s}}
        boat: {capacity: 400}
        rules: [{never: weight(everyone) > 1 and everyone > 1, where: boat}]
        """
            .formatted(sample(8, 36, 1, 37));
    Budget budget = Budget.unlimited().share(Budget.UNLIMITED, 1000);
    Outcome outcome = new Solver(budget, heuristic()).solve(read(text));
    assertThat(((Outcome.GaveUp) outcome).limit()).isEqualTo(Limit.STATES);
  }

  @Test
  void finishesFromTheMiddleOfAPoorPlan() {
    String astray =
        """
        places: [near, island, far]
        routes: [[near, island], [island, far]]
        start: {island: [P2, P5, P11, P12, P20, P33], far: [P3, P8, P14, P17, P26, P41]}
        """;
    assertThat(solve(ladder(60) + astray)).isInstanceOf(Outcome.Solved.class);
  }

  @Test
  void countsADetourToEachGroupOfErrands() {
    // Each of 15 pairs of places swaps two cars, and the pilot begins at one of the pairs.
    StringBuilder start = new StringBuilder("start:\n");
    StringBuilder goal = new StringBuilder("goal:\n");
    for (int place = 0; place < 30; place++) {
      start.append("  L%d: C%d\n".formatted(place, place + 1));
      goal.append("  L%d: C%d\n".formatted(place ^ 1, place + 1));
    }
    String ferry =
        "cast: {pilot: , car: {prefix: C, count: 30}}\nrowers: pilot\nboat: {seats: 2}\nplaces: %s\n"
            .formatted(IntStream.range(0, 30).mapToObj(place -> "L" + place).toList());
    assertThat(((Outcome.Solved) solve(ferry + start + goal)).crossings()).isEqualTo(30 + 14);
  }

  @Test
  void aPlanOfManyThousandCrossingsNeedsNoDeepStack() {
    Outcome outcome = solve("cast: {sheep: {count: 20000}}\nboat: {seats: 2}\n");
    assertThat(((Outcome.Solved) outcome).crossings()).isEqualTo(39_997);
  }

  @Test
  void provesAtOnceThatSomeoneFitsInNoLoad() {
    String tooSmall = ladder(200).replace("capacity: 201", "capacity: 200");
    assertThat(solve(tooSmall)).isInstanceOf(Outcome.Unsolvable.class);
  }

  @Test
  void keepsToTheLimitOnStates() {
    Budget budget = Budget.unlimited().share(Budget.UNLIMITED, 50);
    Outcome outcome = new Solver(budget, heuristic()).solve(read(ladder(200)));
    assertThat(((Outcome.GaveUp) outcome).limit()).isEqualTo(Limit.STATES);
  }

  @Test
  void declinesToCount() {
    Solver solver = new Solver(Budget.unlimited(), heuristic());
    Question count = new Question(Question.Detail.PLAN, true, null);
    assertThatThrownBy(() -> solver.answer(read(ladder(4)), count))
        .isInstanceOf(UnsuitableSearch.class);
  }

  @Test
  void declinesTimesThatItCannotAddExactly() {
    String text = "cast: {p: {prefix: P, time: [0.000001, 5000000, 6000000]}}\nboat: {seats: 2}\n";
    assertThatThrownBy(() -> solve(text)).isInstanceOf(UnsuitableSearch.class);
  }
}
