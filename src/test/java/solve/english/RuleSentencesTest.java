package solve.english;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.puzzle.Expression;
import solve.puzzle.Noun;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;

class RuleSentencesTest {
  private static final String FARM =
      """
      params: {toll: [3, 4, 9]}
      cast:
        Ann:
        wolf:
        goat: {count: 3}
        thief: {count: 2}
        owner: {count: 4, prefix: P}
        dog: {count: 4, prefix: D}
      boat: {seats: 3}
      counters: {day: {next: 1 - day, max: 1}}
      rules:
      """;

  private static Puzzle farm(String rule) {
    return read(FARM + "  - " + rule + "\n");
  }

  private static String statement(String rule) {
    Puzzle puzzle = farm(rule);
    return new RuleSentences(puzzle).statement(puzzle.rules().get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          predator: wolf, prey: goat, unless: Ann | The wolf may not be with any goat unless Ann is there.
          predator: thief, prey: [Ann, goat] | Neither Ann nor any goat may be with any thief.
          predator: thief, prey: thief, unless: owner | No thief may be with another thief unless at least one owner is there.
          predator: wolf, prey: everyone | The wolf may not be with anyone else.
          predator: [thief, goat], prey: goat | No goat may be with any goat or any thief (other than themselves).
          predator: wolf, prey: everyone except Ann | The wolf may not be with any traveller other than Ann and the wolf.
          predator: owner, prey: dog, unless-own: owner | No dog may be with any owner unless their own owner is there (P1 for D1, P2 for D2, and so on).
          predator: [wolf, dog], prey: goat, when: outnumbering | The goats, if any are there, may not be outnumbered by the wolf and the dogs together.
          never: goat and everyone = 1 | No goat may be all alone.
          never: wolf and not Ann, where: boat | The wolf may not cross without Ann.
          never: not Ann | It must never happen that Ann is not present. An empty place is exempt.
          never: goat > 2, reason: they fight. | It must never happen that more than 2 goats are present (they fight).
          """)
  void statesEachKindOfRule(String rule, String expected) {
    assertThat(statement("{" + rule + "}")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          not (goat or dog > 2) | no goat is aboard and at most 2 dogs are aboard
          Ann and (goat or wolf and dog) | Ann is aboard, and either at least one goat is aboard or (the wolf is aboard and at least one dog is aboard)
          0 < goat <= dog | at least one goat is aboard and the number of goats aboard is at most the number of dogs aboard
          to(far) and goat + behind(goat) < 2 | the boat is going to the far bank, and fewer than 2 goats are aboard or left behind at the place of departure
          Ann at far or ahead(thief) = 2 | Ann is waiting on the far bank or exactly 2 thieves are waiting at the place of arrival
          abs(weight(dog) - day) > 1 | the gap between the total weight of the dogs aboard and "day" is more than 1
          (goat - dog) % 2 | the remainder (never below 0) when the number of goats aboard minus the number of dogs aboard is divided by 2 is not 0
          (goat > 0) + (dog > 0) > 1 | more than one of these is true (at least one goat is aboard; at least one dog is aboard)
          toll(thief) > 3 | the "toll" entry for the number of thieves aboard is more than 3. The "toll" entry is 3, 4 or 9 for 0, 1 or 2, in that order
          """)
  void putsExpressionsIntoWords(String expression, String expected) {
    assertThat(statement("{never: " + expression + ", where: boat}"))
        .isEqualTo("No crossing is allowed if " + expected + ".");
  }

  @Test
  void aLineSaysWhereAndLetsAReasonStandForAnExpression() {
    Puzzle puzzle = farm("{never: goat > 2, where: [far, boat], reason: goats fight}");
    assertThat(new RuleSentences(puzzle).line(puzzle.rules().get(0)))
        .isEqualTo("Beware, on the far bank and in the boat: goats fight.");
  }

  @Test
  void nestedChainsOfComparisonsDoNotDoubleTheWords() {
    String nested = "0 < (".repeat(30) + "goat" + ") < 2".repeat(30);
    assertThat(statement("{never: " + nested + "}").length()).isLessThan(5_000);
  }

  /** Words that lost a bracket or a "not" would be shared by expressions that differ. */
  @Test
  void expressionsWithTheSameWordsHaveTheSameTruth() {
    Random random = new Random(15);
    StringBuilder file = new StringBuilder("cast: {Ann: , goat: {count: 3}, dog: {count: 3}}\n");
    file.append("boat: {seats: 2}\nrules:\n");
    for (int i = 0; i < 6_000; i++) {
      file.append("  - {never: ").append(expression(random, 3)).append("}\n");
    }
    Puzzle puzzle = read(file.toString());
    RuleSentences sentences = new RuleSentences(puzzle);
    Map<String, List<Boolean>> truths = new HashMap<>();
    for (Rule rule : puzzle.rules()) {
      String words = sentences.statement(rule);
      List<Boolean> truth = truthTable(rule.danger().expressions().get(0));
      assertThat(truths.computeIfAbsent(words, unseen -> truth)).as(words).isEqualTo(truth);
    }
    assertThat(truths.size()).isBetween(1_000, 5_000);
  }

  private static String expression(Random random, int depth) {
    List<String> leaves = List.of("Ann", "goat", "dog", "0", "1", "2");
    List<String> operators = List.of("and", "or", "+", "-", "*", "<", "<=", "=", "!=", ">=", ">");
    if (depth == 0 || random.nextInt(3) == 0) {
      return leaves.get(random.nextInt(depth == 3 ? 3 : leaves.size()));
    }
    String left = expression(random, depth - 1);
    if (random.nextInt(5) == 0) {
      return "(not " + left + ")";
    }
    String operator = operators.get(random.nextInt(operators.size()));
    return "(" + left + " " + operator + " " + expression(random, depth - 1) + ")";
  }

  private static List<Boolean> truthTable(Expression expression) {
    List<Boolean> truths = new ArrayList<>();
    for (int company = 1; company < 32; company++) {
      int[] counts = {company % 2, company / 2 % 4, company / 8};
      BigDecimal value =
          expression.evaluate(reading -> BigDecimal.valueOf(counts[reading.who().members()[0]]));
      truths.add(value.signum() != 0);
    }
    return truths;
  }

  @ParameterizedTest
  @CsvSource({
    "wife, wives",
    "lynx, lynxes",
    "spy, spies",
    "monkey, monkeys",
    "policeman, policemen",
    "human, humans",
    "small child, small children",
    "sheep, sheep",
    "kids, kids",
    "Viking, Vikings",
    "big, big ones"
  })
  void knowsPlurals(String label, String plural) {
    assertThat(Noun.ofGroup(label)).extracting(Noun::plural).isEqualTo(plural);
  }
}
