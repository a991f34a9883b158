package solve.search.bitset;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.ladder;
import static solve.testing.Puzzles.read;
import static solve.testing.Puzzles.summary;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Question;
import solve.answer.Solver;
import solve.answer.WhyNot;
import solve.budget.Budget;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.testing.PlainSearch;

class BitsetSearchTest {
  private static final Question COUNT = new Question(Question.Detail.PLAN, true, null);

  private static Solver solver(String search) {
    return new Solver(Budget.unlimited(), Portfolio.only(search));
  }

  @Test
  void listsEachPlanOnce() {
    Puzzle puzzle = read(ladder(6));
    List<Plan> plans = new ArrayList<>();
    solver("bitset").list(puzzle, 9999, solution -> plans.add(solution.plan()), coming -> {});
    assertThat(plans)
        .doesNotHaveDuplicates()
        .hasSize(new PlainSearch(puzzle).count().intValueExact());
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
    for (Question question : List.of(Question.PLAN, COUNT)) {
      assertThat(summary(solver("bitset").answer(puzzle, question)))
          .isEqualTo(summary(solver("explicit").answer(puzzle, question)));
    }
  }

  @Test
  void severalThreadsFindWhatThePlainCppSearchDoes() {
    assertThat(summary(solver("bitset").solve(read(ladder(24))))).isEqualTo("25.0 in 25, null");
  }

  /**
   * Many travellers bring the threads in, but those who are too heavy to move keep the check quick.
   */
  @ParameterizedTest
  @ValueSource(strings = {"", "goal: {far: p}"})
  void severalThreadsCountAndExhaustAsOneStateAtATimeDoes(String goal) {
    Puzzle puzzle =
        read(ladder(13).replace("}}", "}, ox: {prefix: X, count: 10, weight: 99}}") + goal);
    Portfolio bitset = Portfolio.only("bitset");
    Portfolio explicit = Portfolio.only("explicit");
    Outcome threaded = new Solver(Budget.unlimited(), bitset).answer(puzzle, COUNT);
    Outcome plain = new Solver(Budget.unlimited(), explicit).answer(puzzle, COUNT);
    assertThat(threaded.status()).isEqualTo(goal.isEmpty() ? "unsolvable" : "solved");
    assertThat(summary(threaded)).isEqualTo(summary(plain));
    if (goal.isEmpty()) {
      assertThat(bitset.states()).isEqualTo(explicit.states());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bitset", "explicit", "heuristic", "symbolic"})
  void whyNotCountsTheSameStatesAfterAnyProof(String search) {
    Puzzle puzzle =
        read(
            "cast: {p: {prefix: P, weight: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}, hen: {count: 2}, ox:"
                + " {weight: 99}}\n"
                + "boat: {capacity: 10, seats: 2}");
    Outcome.Unsolvable none = (Outcome.Unsolvable) solver(search).solve(puzzle);
    assertThat(WhyNot.within(none, Budget.unlimited()).found().states()).isEqualTo(6142);
  }
}
