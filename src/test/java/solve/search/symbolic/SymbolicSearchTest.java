package solve.search.symbolic;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static solve.testing.Puzzles.read;
import static solve.testing.Puzzles.summary;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Question;
import solve.answer.Solver;
import solve.budget.Budget;
import solve.budget.GiveUp;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.referee.Referee;
import solve.search.ExplicitSearch;
import solve.search.Result;
import solve.search.Task;
import solve.testing.PlainSearch;
import solve.testing.Puzzles;

class SymbolicSearchTest {
  private static final String COUPLES =
      """
      cast: {husband: {count: %1$d, prefix: H}, wife: {count: %1$d, prefix: W}}
      boat: {capacity: %2$d}
      rules: {predator: husband, prey: wife, unless-own: husband}
      """;
  private static final String CROWDS =
      """
      cast: {hen: {count: %1$d}, fox: {count: %1$d}}
      boat: {capacity: %2$d}
      rules: {predator: fox, prey: hen, when: outnumbering}
      """;

  private static Portfolio symbolic() {
    return Portfolio.only("symbolic");
  }

  private static Outcome answer(Portfolio portfolio, String text) {
    return new Solver(Budget.unlimited(), portfolio).answer(read(text), Question.PLAN);
  }

  private static Result search(String text, Budget budget) {
    return SymbolicSearch.run(new Task(read(text), Task.Want.PLAN), budget);
  }

  /** A ferryman, and items in a shuffled cast that are each at odds with the next. */
  private static String chain(int items) {
    List<Integer> order = new ArrayList<>(IntStream.rangeClosed(1, items).boxed().toList());
    Collections.shuffle(order, new Random(1));
    return "cast: {item: {prefix: I, count: %d}, man: {}}\nrowers: man\nboat: {seats: %d}\nrules:\n"
            .formatted(items, items / 2 + 1)
        + IntStream.range(1, items)
            .mapToObj(
                i ->
                    "  - {predator: I%d, prey: I%d, unless: man}\n"
                        .formatted(order.get(i - 1), order.get(i)))
            .collect(joining());
  }

  /** With the boat at it, a place may be unsafe, and a hint may have to start from there. */
  @Test
  void startsFromTheMiddleOfAPlan() {
    Puzzle puzzle =
        read(CROWDS.formatted(4, 2).replace("capacity: 2", "seats: 2, landing: may-stay-aboard"));
    int unsafe = 0;
    for (Position position : new PlainSearch(puzzle).labels().keySet()) {
      Puzzle rest = puzzle.withStart(position);
      unsafe += new Referee(rest).danger() == null ? 0 : 1;
      Task task = new Task(rest, Task.Want.PLAN);
      Result.Solved expected = (Result.Solved) ExplicitSearch.run(task, Budget.unlimited());
      Result.Solved solved = (Result.Solved) SymbolicSearch.run(task, Budget.unlimited());
      Plan plan = solved.plan().apply(Budget.unlimited());
      assertThat(new Referee(rest).follow(plan).size()).isEqualTo(expected.crossings());
    }
    assertThat(unsafe).isPositive();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a < b <= 2 * c",
        "a != b and not (c or b >= 2)",
        "not (a - b)",
        "(a + 1) * 0.5 > b * floor(1.5) - -c",
        "0 = a - c < b",
        "a = 2 or (b and not not c)"
      })
  void agreesOnEveryOperator(String expression) {
    for (String where : List.of("boat", "far")) {
      String text =
          "cast: {a: {count: 3}, b: {count: 2}, c: {}}\n"
              + "boat: {seats: 3}\n"
              + "places: [near, far, end]\n"
              + "routes: [[near, far], [far, end]]\n"
              + "rules: {never: '%s', where: %s}".formatted(expression, where);
      assertThat(Puzzles.agrees(symbolic(), text, false)).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({"33, 3", "33, 4", "40, 9"})
  void interleavedCountsAgreeWithOneStateAtATime(int size, int capacity) {
    for (String cast : List.of(COUPLES, CROWDS)) {
      String text = cast.formatted(size, capacity);
      assertThat(summary(answer(symbolic(), text)))
          .isEqualTo(summary(answer(Portfolio.only("explicit"), text)));
    }
  }

  @Test
  void solvesWhatHasTooManyLoadsToList() {
    assertThat(summary(answer(symbolic(), chain(101)))).startsWith("7.0 in 7");
    assertThat(summary(answer(symbolic(), COUPLES.formatted(200, 100)))).startsWith("9.0 in 9");
    assertThat(summary(answer(symbolic(), CROWDS.formatted(100_000, 1000)))).startsWith("401.0");
  }

  private static Object allOf(Result result) {
    Budget budget = Budget.unlimited();
    if (result instanceof Result.Solved solved) {
      return List.of(solved.crossings(), solved.plan().apply(budget).size());
    }
    return result;
  }

  @Test
  void theLimitOnStatesCountsNodes() {
    assertThat(search(chain(61), Budget.unlimited().share(Budget.UNLIMITED, 100_000)))
        .isInstanceOf(Result.Solved.class);
    assertThatThrownBy(() -> search(chain(61), Budget.unlimited().share(Budget.UNLIMITED, 1000)))
        .isInstanceOf(GiveUp.class)
        .hasMessage("STATES");
  }

  @Test
  void collectsGarbageToStayUnderTheLimit() {
    String text = CROWDS.formatted(500, 4);
    long[] mostNodes = {0};
    Budget.Progress watch = (depth, nodes) -> mostNodes[0] = Math.max(mostNodes[0], nodes);
    Result free = search(text, new Budget(Budget.UNLIMITED, Budget.UNLIMITED, watch));
    Budget fewer = Budget.unlimited().share(Budget.UNLIMITED, mostNodes[0] * 9 / 10);
    assertThat(allOf(search(text, fewer))).isEqualTo(allOf(free));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "PLAN       | rules: {never: a * b = 2}      | compare sums   ",
        "PLAN       | rules: {never: abs(a - b) = 2} | compare sums   ",
        "PLAN       | minimize: time                 | only crossings",
        "EVERY_PLAN | minimize: crossings            | one plan"
      })
  void declinesWhatItCannotDo(Task.Want want, String extra, String reason) {
    Puzzle puzzle =
        read(
            "cast: {a: {count: 3, time: 1}, b: {count: 3, time: 2}}\nboat: {seats: 2}\n"
                + (extra.startsWith("rules") ? "minimize: crossings\n" : "")
                + extra);
    assertThat(SymbolicSearch.run(new Task(puzzle, want), Budget.unlimited()))
        .isInstanceOfSatisfying(
            Result.Declined.class, declined -> assertThat(declined.reason()).contains(reason));
  }
}
