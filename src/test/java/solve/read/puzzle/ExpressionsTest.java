package solve.read.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.read.source.InputException;
import solve.testing.Puzzles;
import solve.testing.Run;

/** The terms and keys of puzzles with a memory, as they are read. */
class ExpressionsTest {
  private static final String FARM =
      """
      params: {zero: 0, list: [4, 0.5, 7]}
      cast: {farmer: , cow: {count: 3}}
      boat: {seats: 2}
      """;

  private static void assertRefused(String file, String message) {
    assertThatThrownBy(() -> Puzzles.read(file.replace("\\n", "\n")))
        .isInstanceOfSatisfying(
            InputException.class,
            error ->
                assertThat(error.location() + " " + error.problem() + "; " + error.advice())
                    .contains(message));
  }

  @ParameterizedTest
  @CsvSource({
    "7 % 3, 1",
    "-1 % 3, 2",
    "2 * 5 % 3 * 4, 4",
    "1 + 7 % 2.5, 3",
    "ABS(2 - 5), 3",
    "floor(2.9) - floor(-0.1), 3",
    "list(2) + list(1), 7.5",
    "zero-abs(zero)+1, 1",
    "zero > 0 and 7 % zero, 0"
  })
  void anyNumberMayUseTheFunctions(String expression, String value) {
    assertThat(Puzzles.read(FARM.replace("seats: 2", "capacity: " + expression)).boat().capacity())
        .isEqualByComparingTo(value);
  }

  /** One crossing takes the farmer and a cow away from two more cows, towards a dog. */
  @ParameterizedTest
  @CsvSource({
    "from(left-bank) + 2 * to(left-bank) + 4 * to(RIGHT-bank), 5",
    "behind(cow), 2",
    "ahead(everyone), 1",
    "10 * cow at left-bank-1 + dog at right-bank, 20",
    "(everyone except cow) at right-bank, 1",
    "weight(everyone except farmer), 5",
    "time(everyone) + time(dog), 3",
    "turn, 6"
  })
  void theTermsOfACrossingReadWhatTheyName(String cost, String value) {
    String file =
        """
        cast: {farmer: {time: 2}, cow: {count: 3, weight: 5, time: 3}, dog: {time: 9}}
        places: [left bank, right bank]
        start: {right bank: dog}
        goal: {right bank: farmer}
        boat: {seats: 2, crew: 2}
        counters: {turn: {start: 6, next: turn + 1, max: 7}}
        rules: {never: not farmer, where: boat}
        cost:\s\
        """;
    assertThat(Run.solve("- --format number", file + cost).out()).isEqualTo(value + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          rules: {never: cow at far}                       | where: boat
          rules: {never: behind(cow), where: [boat, far]}  | where: boat
          cost: &c to(far)\\nrules: [{never: *c, where: boat}, {never: *c}] | where: boat
          cost: -1                                         | negative
          cost: cow - 4                                    | negative
          cost: list(3)                                    | 4:7 the list 'list' has no entry 3
          cost: list(0.5)                                  | no entry 0.5
          cost: list(cow + 3)                              | no entry 3
          cost: list(-1 - cow)                             | no entry -1
          cost: cow % zero                                 | 4:11 '%' needs a number above 0
          cost: 5 % -cow                                   | above 0
          cost: list                                       | list(0)
          cost: list[cow]                                  | list(0)
          cost: zero(cow)                                  | write '*'
          cost: sum(cow)                                   | no function or list 'sum'
          cost: min(cow, 999999999999 * 9999999, 0.5) > 1  | overflow
          cost: to(fra)                                    | did you mean 'far'
          cost: far                                        | to(far)
          cost: weight(cow) at far                         | counts heads
          cost: time(cow)                                  | nobody has a 'time'
          cost: value(cow)                                 | nobody has a 'value'
          cost: behind(zero)                               | not a traveller
          cost: 3 coins                                    | unit
          cost: []                                         | empty
          counters: {t: {next: 1.5, max: 3}}               | not a whole number
          counters: {t: {max: 3}}                          | no 'next'
          counters: {t: {next: t, max: 3, start: 4}}       | above its 'max'
          counters: {t: {next: t, max: 3, min: 1}}         | never below 0
          counters: {t: {next: t, max: cow}}               | cannot read a traveller
          counters: {t: {next: t, max: 1000000000000}}     | 10^12
          counters: {t: {next: t * t, max: 9999999999}}    | overflow
          counters: {cow: {next: 1, max: 3}}               | duplicate name
          counters: {next: 1, max: 3}                      | no name
          counters: {t: {next: t, max: 3}}\\nrowers: t      | not a traveller
          trips: 3                                         | entry of 'cast'
          """)
  void whatIsSureToFailIsRefusedAsItIsRead(String extra, String message) {
    assertRefused(FARM + extra, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          {g: {count: 2, first: AB}}                    | one letter
          {g: {count: 2, first: é}}                     | one letter
          {g: {count: 3, first: y}}                     | past z
          {g: {first: A}}                               | how many
          {g: {count: 2, first: A, prefix: P}}          | keep one
          {B: , g: {count: 2, first: A}}                | called 'B'
          {g: {count: 1, trips: 1}}                     | prefix
          {g: {prefix: P, trips: [1, 1.5]}}             | whole
          {g: {prefix: P, count: 3, trips: [1, 2]}}     | agree
          {g: {prefix: P, count: 1001, trips: 1}}       | limit of 1,000
          {a: {trips: 1000000001}}                      | limit
          [a]\\nparams: {cost: 1}\\ncost: 1               | param of that name
          {a: {time: 1}}\\ncost: 1\\ndeadline: 5          | minimize: time
          """)
  void mistakesInTheCastAreRefused(String cast, String message) {
    assertRefused("boat: {seats: 2}\ncast: " + cast, message);
  }

  @Test
  void aBoatEverywhereHasNoGoalAndNobodyStaysAboard() {
    assertRefused("cast: [a]\nboat: {seats: 1, start: everywhere, goal: far}", "no 'goal'");
    assertRefused(
        "cast: [a]\nboat: {seats: 1, start: Everywhere, landing: may-stay-aboard}", "does not go");
  }

  @Test
  void countersAndRemaindersHaveLimits() {
    assertRefused(
        FARM
            + IntStream.range(0, 101)
                .mapToObj(i -> "t" + i + ": {next: 0, max: 1}")
                .collect(Collectors.joining(", ", "counters: {", "}")),
        "limit of 100");
    assertRefused(FARM + "cost: cow" + " % 5".repeat(201), "limit of 200");
    assertRefused(FARM + "cost: " + "abs(".repeat(101) + "1" + ")".repeat(101), "limit of 100");
    assertThat(Run.solve("- --format number", FARM + "cost: cow" + " % 5".repeat(200)).out())
        .isEqualTo("3\n");
  }

  @ParameterizedTest
  @CsvSource({"zero > 0 and 7 % zero", "not zero or list(9)", "list(cow)", "1 - cow", "7 % cow"})
  void whatMayNeverFailIsLeftToTheSearch(String cost) {
    assertThat(Puzzles.read(FARM + "cost: " + cost).scoring().objective())
        .isEqualTo(Objective.COST);
  }

  @Test
  void theHelpOnARuleAboutCrossingsSaysWhatNamesThenCount() {
    String file =
        """
        cast: [farmer, werewolf, lamb, hay]
        rowers: farmer
        boat: {seats: 2}
        counters: {clock: {start: 1, next: (clock + 1) % 3, max: 2}}
        rules:
          - {predator: lamb, prey: hay, unless: farmer}
        """;
    Run.solve("-", file + "  - {never: to(near) and werewolf}")
        .assertRefused("where: boat", "only those aboard", "X at PLACE", "everyone at far");
    String bank =
        "  - {where: boat, never: clock = 2 and werewolf at @ and lamb at @ and not farmer at @}\n";
    String rules = bank.replace("@", "near") + bank.replace("@", "far");
    assertThat(Run.solve("- --format number", file + rules).out()).isEqualTo("7\n");
  }

  @Test
  void noWordIsReserved() {
    Puzzle puzzle =
        Puzzles.read(
            """
            params: {floor: [7, 8], abs: 1}
            places: [at, to]
            cast: [at, from, except, time, cost]
            boat: {capacity: floor(abs) + abs(abs)}
            rules: {never: at at at + from(at) + from + except + time + cost + to(to) = 9, where: boat}
            """);
    assertThat(puzzle.boat().capacity()).isEqualByComparingTo("9");
  }
}
