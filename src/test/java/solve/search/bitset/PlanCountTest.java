package solve.search.bitset;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.ladder;
import static solve.testing.Puzzles.read;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Question;
import solve.answer.Solver;
import solve.budget.Budget;

class PlanCountTest {
  private static BigInteger count(String search, String puzzle) {
    Solver solver = new Solver(Budget.unlimited(), Portfolio.only(search));
    Question question = new Question(Question.Detail.SCORE, true, null);
    return ((Outcome.Solved) solver.answer(read(puzzle), question)).count();
  }

  /** Two of those left go over, and one of those across comes back. */
  @ParameterizedTest
  @ValueSource(ints = {2, 5, 6, 7, 10, 11, 12, 17})
  void pairsCrossInAsManyWaysAsTheyCanBeChosen(int people) {
    BigInteger ways = BigInteger.ONE;
    for (long left = people; left > 2; left--) {
      ways = ways.multiply(BigInteger.valueOf(left * (left - 1) / 2 * (people - left + 2)));
    }
    assertThat(count("bitset", "cast: {p: {prefix: P, count: " + people + "}}\nboat: {seats: 2}"))
        .isEqualTo(ways);
  }

  /** The oxen never move. They take the low bits, so the others spread over blocks and threads. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "goal: {far: p}",
        "goal: {far: [P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P13]}",
        "goal: {far: p}\nrules: {never: P14 and P2 and not P9, where: far}"
      })
  void countsPastALongAreExactOnSeveralThreads(String rest) {
    String puzzle =
        """
        cast: {ox: {prefix: X, count: 8, weight: 99}, p: {prefix: P, count: 14}}
        boat: {capacity: 2}
        """
            + rest;
    assertThat(count("bitset", puzzle))
        .isEqualTo(count("explicit", puzzle))
        .isGreaterThan(BigInteger.valueOf(Long.MAX_VALUE));
  }

  @Test
  void aPuzzleThatStartsAtItsGoalHasOnePlan() {
    assertThat(count("bitset", ladder(7) + "goal: {near: p}")).isEqualTo(1);
  }
}
