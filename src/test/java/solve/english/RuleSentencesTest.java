package solve.english;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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

  private static String sentence(String rule) {
    Puzzle puzzle = read(FARM + "  - " + rule + "\n");
    return new RuleSentences(puzzle).sentence(1);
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
          predator: wolf, prey: everyone except Ann | The wolf may not be with anyone except Ann.
          predator: thief, prey: everyone except thief | Nobody except the thieves may be with any thief.
          predator: wolf, prey: wolf | This rule applies to nobody.
          predator: thief, prey: goat, where: boat | No goat may cross with any thief.
          predator: wolf, prey: goat, where: banks | On the banks only, the wolf may not be with any goat.
          predator: owner, prey: dog, unless-own: owner | No dog may be with another owner unless the dog's own owner is there (P1 is the owner of D1, P2 of D2, and so on).
          predator: dog, prey: owner, unless-own: dog, unless: Ann | No owner may be with any dog unless Ann is there, or the owner's own guardian is there (D1 is the guardian of P1, D2 of P2, and so on).
          predator: [wolf, dog], prey: goat, when: outnumbering | The goats, if any are there, may not be outnumbered by the wolf and the dogs together.
          predator: dog, prey: Ann, when: outnumbering, where: boat | In the boat only, Ann may not be outnumbered by the dogs.
          never: goat and everyone = 1, where: far | On the far bank only, no goat may be left alone (any other traveller counts as company).
          never: goat and everyone = 1, where: boat | No goat may cross alone.
          never: wolf and not Ann, where: boat | The wolf may not cross without Ann.
          never: wolf and not (Ann or goat or thief or owner or dog) | The wolf may not be alone.
          never: wolf and not (Ann or goat or thief or owner or dog), where: boat | The wolf may not cross alone.
          never: not Ann, where: boat | No crossing is allowed without Ann.
          never: not Ann | Nobody may be present without Ann.
          never: goat < 2 | Nobody may be present when fewer than 2 goats are present.
          never: goat = 2 | It must never happen that exactly 2 goats are present.
          never: (wolf or thief) and goat and not (Ann or P1) | Neither the wolf nor any thief may be with any goat unless Ann or P1 is there.
          never: wolf and goat and not Ann and day = 1, where: boat | The wolf may not cross with any goat when "day" is exactly 1, unless Ann is aboard.
          never: goat > 1, where: boat | At most one goat may cross at a time.
          never: goat > 2, reason: they fight. | At most 2 goats may be present at a time. Reason: they fight.
          never: goat > 2, where: [far, boat], reason: goats fight | On the far bank and in the boat only, at most 2 goats may be present at a time. Reason: goats fight.
          """)
  void statesEachKindOfRule(String rule, String expected) {
    assertThat(sentence("{" + rule + "}")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          not (goat > 1 or dog > 2) | at most one goat is aboard and at most 2 dogs are aboard
          goat + wolf >= 3 | at least 3 travellers among the wolf and the goats are aboard
          goat + behind(goat) + goat = 3 | the number of goats aboard plus the number of goats left behind plus the number of goats aboard is exactly 3
          goat and goat = 1 | exactly one goat is aboard
          to(far) and (goat or wolf and dog) | the boat is going to the far bank, and either at least one goat is aboard or (the wolf is aboard and at least one dog is aboard)
          1 < goat <= dog | more than one goat is aboard and the number of goats aboard is at most the number of dogs aboard
          to(far) and goat + behind(goat) < 2 | the boat is going to the far bank, and fewer than 2 goats are aboard or left behind
          Ann at far or ahead(thief) = 2 | Ann is waiting on the far bank or exactly 2 thieves are waiting where the boat will land
          abs(weight(dog) - day) > 1 | the gap between the total weight of the dogs aboard and "day" is more than 1
          (goat - dog) % 2 | the remainder (never below 0) when the number of goats aboard minus the number of dogs aboard is divided by 2 is not 0
          (goat > 0) + (dog > 0) > 1 | more than one of these is true (at least one goat is aboard; at least one dog is aboard)
          toll(thief) > 3 | the "toll" entry for the number of thieves aboard is more than 3. The "toll" entry is 3, 4 or 9 for 0, 1 or 2, in that order
          """)
  void putsExpressionsIntoWords(String expression, String expected) {
    assertThat(sentence("{never: " + expression + ", where: boat}"))
        .isEqualTo("No crossing is allowed if " + expected + ".");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {pirate: {count: 5}} | never: pirate and everyone = 1, where: boat | Nobody may cross alone.
          [Ann, termites, log] | predator: Ann, prey: log, unless: termites | Ann may not be with the log unless the termites are there.
          [Ann, termites] | never: Ann and behind(termites), where: boat | Ann may not cross when the termites are left behind.
          {cub: {members: [a, b]}, c: } | predator: a, prey: c | The cub "a" may not be with "c".
          [a1, A1] | predator: a1, prey: A1 | a1 may not be with A1.
          {wife: {members: [Ann, Bea]}, husband: {members: [Al, Bo]}} | predator: husband, prey: wife, unless-own: husband | No wife may be with another husband unless her own husband is there (Al is the husband of Ann, Bo of Bea).
          """)
  void fitsTheWordsToTheNames(String cast, String rule, String expected) {
    Puzzle puzzle = read("cast: " + cast + "\nboat: {seats: 2}\nrules: [{" + rule + "}]");
    assertThat(new RuleSentences(puzzle).numbered(1)).isEqualTo("Rule 1: " + expected);
  }

  @Test
  void nestedChainsOfComparisonsDoNotDoubleTheWords() {
    String nested = "0 < (".repeat(30) + "goat" + ") < 2".repeat(30);
    assertThat(sentence("{never: " + nested + "}").length()).isLessThan(5_000);
  }

  /** Words that lost a bracket or a "not" would be shared by expressions that differ. */
  @ParameterizedTest
  @ValueSource(strings = {"everywhere", "boat"})
  void expressionsWithTheSameWordsHaveTheSameTruth(String where) {
    Random random = new Random(15);
    StringBuilder file = new StringBuilder("cast: {Ann: , goat: {count: 3}, dog: {count: 3}}\n");
    file.append("boat: {seats: 2}\nrules:\n");
    for (int i = 0; i < 6_000; i++) {
      file.append("  - {never: ").append(expression(random, 3)).append(", where: " + where + "}\n");
    }
    Puzzle puzzle = read(file.toString());
    RuleSentences sentences = new RuleSentences(puzzle);
    Map<String, List<Boolean>> truths = new HashMap<>();
    int number = 0;
    for (Rule rule : puzzle.rules()) {
      String words = sentences.sentence(++number);
      List<Boolean> truth = truthTable(rule);
      assertThat(truths.computeIfAbsent(words, unseen -> truth)).as(words).isEqualTo(truth);
    }
    assertThat(truths.size()).isBetween(1_000, 5_000);
  }

  private static String expression(Random random, int depth) {
    List<String> leaves = List.of("Ann", "goat", "dog", "everyone", "0", "1", "2");
    List<String> operators = List.of("and", "or", "+", "-", "*", "<", "<=", "=", "!=", ">=", ">");
    if (depth == 0 || random.nextInt(3) == 0) {
      return leaves.get(random.nextInt(depth == 3 ? 4 : leaves.size()));
    }
    String left = expression(random, depth - 1);
    if (random.nextInt(5) == 0) {
      return "(not " + left + ")";
    }
    String operator = operators.get(random.nextInt(operators.size()));
    return "(" + left + " " + operator + " " + expression(random, depth - 1) + ")";
  }

  private static List<Boolean> truthTable(Rule rule) {
    Expression expression = rule.danger().expressions().get(0);
    List<Boolean> truths = new ArrayList<>();
    for (int company = rule.judgesCrossings() ? 0 : 1; company < 32; company++) {
      int[] counts = {company % 2, company / 2 % 4, company / 8};
      BigDecimal value =
          expression.evaluate(
              reading ->
                  BigDecimal.valueOf(
                      Arrays.stream(reading.who().members()).map(i -> counts[i]).sum()));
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
    "mantis, mantises",
    "Viking, Vikings",
    "big, big ones"
  })
  void knowsPlurals(String label, String plural) {
    assertThat(Noun.ofGroup(label)).extracting(Noun::plural).isEqualTo(plural);
  }
}
