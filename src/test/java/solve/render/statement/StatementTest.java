package solve.render.statement;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.RandomPuzzle;
import solve.testing.Run;

class StatementTest {
  private static String statement(String file) {
    return String.join("\n", Statement.lines(read(file)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          monsters | 3 big ones (A, B and C) and 3 small ones (a, b and c)
          monsters | The big ones weigh 3 each, and the small ones weigh 2 each.
          monsters --capacity 7 | a total weight of at most 7, counting whoever rows
          monsters --rowers Ab | Only A and the small one "b" can row
          family --rowers father,mother,son,daughter,policeman | Everyone except the thief can row
          monsters | nobody may stay in the boat
          monsters --landing may-stay-aboard | It is not checked while the boat waits there between two crossings.
          merchants | Rule 1: On the banks only, the merchants
          missionaries --set n=5 --capacity 3.5 | holds at most 3 travellers
          missionaries --set n=5 | 5 missionaries and 5 cannibals
          bridge --deadline 15 | The total time may be at most 15.
          bridge | take 1, 2, 5 and 8 units of time respectively
          bridge --minimize crossings | find a way with the fewest crossings.
          island | only between the near bank and the island, and between the island and the far bank
          soldiers | the boat must be on the near bank
          treasure | exactly one man is present and the total value of the sacks present is more than
          cows | is 10, 13, 17, 23, 123 or 124 when the number of cows aboard is 0, 1, 2, 3, 4 or 5
          day-and-night | Each crossing raises it by 1, but after 3 comes 0.
          sinking-ship | In the end it must be true that at least 13 passengers are on the shore. Nothing else
          tamed-strays --set n=9 | A counter called "tame" is kept for each of the strays, starting at 0.
          tamed-strays | that traveller is left behind and the number of keepers left behind plus the total "tame" of the strays left behind is at least 3
          tamed-strays | Places are checked with the new values.
          src/test/resources/cases/not-twice-running.yaml | 1 if (that traveller is aboard and the boat is going to the far bank)
          src/test/resources/cases/late-vans.yaml | (the larger of "clock" and the time of the slowest
          src/test/resources/cases/spring-tide.yaml | nobody may be present when "tide" is exactly 3
          wolf-goat-cabbage --set goats=0 | the wolf, no goats and the cabbage
          """)
  void saysWhatTheFlagsHaveMadeTrue(String puzzle, String words) {
    assertThat(Run.solve("describe " + puzzle).out()).contains(words);
  }

  @Test
  void everyKeyThatChangesThePuzzleChangesTheStatement() {
    String base =
        """
        places: [near, island, far]
        cast: {Ann: {weight: 2, value: 1, time: 1}, Bob: {time: 3}, goat: {count: 2, time: 0}}
        rowers: [Ann, Bob]
        boat: {capacity: 4, seats: 3}
        counters: {fuel: {start: 9, next: fuel - 1, max: 9}}
        minimize: time
        rules:
          - {predator: Bob, prey: goat, unless: Ann}
          - {never: value(everyone) > 5, reason: greed}
        """;
    List<String> changes =
        List.of(
            "weight: 2 => weight: 3",
            "value: 1 => value: 2",
            "time: 3 => time: 4",
            "time: 3 => time: 3, trips: 2",
            "time: 3 => time: 3, trips: 3",
            "count: 2 => count: 3",
            "count: 2 => count: 2, prefix: G",
            "[Ann, Bob] => Ann",
            "[Ann, Bob] => everyone",
            "capacity: 4 => capacity: 5",
            "seats: 3 => seats: 2",
            "seats: 3 => seats: 3, crew: 0",
            "seats: 3 => seats: 3, crew: 2",
            "seats: 3 => seats: 3, start: island",
            "seats: 3 => seats: 3, start: everywhere",
            "seats: 3 => seats: 3, goal: near",
            "seats: 3 => seats: 3, landing: may-stay-aboard",
            "start: 9 => start: 8",
            "fuel - 1 => fuel - Ann",
            "fuel - 1 => fuel + 1",
            "max: 9 => max: 10",
            "max: 9 => max: 9, each: Ann",
            "max: 9 => max: 9, each: Bob",
            "minimize: time => until: goat at far",
            "minimize: time => until: fuel = 1",
            "minimize: time => minimize: crossings",
            "minimize: time => deadline: 9",
            "minimize: time => cost: goat",
            "minimize: time => cost: goat + 1",
            "minimize: time => routes: [[near, island], [island, far]]",
            "minimize: time => routes: [[near, far], [island, far]]",
            "minimize: time => start: {far: 1 goat}",
            "minimize: time => start: {far: goat}",
            "minimize: time => goal: {far: goat}",
            "minimize: time => goal: {island: everyone}",
            ", unless: Ann => , when: outnumbering",
            "unless: Ann => unless: Ann, where: banks",
            "unless: Ann => unless: Ann, where: boat",
            "unless: Ann => unless: Ann, where: island",
            "unless: Ann => unless: Ann, where: [island, boat]",
            "> 5 => > 6");
    List<String> statements = new ArrayList<>(List.of(statement(base)));
    for (String change : changes) {
      String[] sides = change.split(" => ", -1);
      statements.add(statement(base.replace(sides[0], sides[1])));
    }
    assertThat(statements).doesNotHaveDuplicates();
  }

  @Test
  void everyWayToReadACounterOrSelfHasItsOwnWords() {
    String file =
        """
        cast: {Ann: {time: 1}, Bob: {time: 3, weight: 2}, goat: {count: 2, time: 0}}
        boat: {seats: 3}
        counters: {c: {each: [Ann, Bob], max: 9, next: '%s'}}
        """;
    String nexts =
        "c; min(c, 3); max(c, 3); self; behind(self); weight(self); time(self); everyone; everyone"
            + " except self; self except Ann; ahead(goat, self); ahead(goat); c(self); c(Bob);"
            + " c(everyone); c at far; behind(c)";
    assertThat(nexts.split("; ", -1))
        .extracting(next -> statement(file.formatted(next)))
        .doesNotHaveDuplicates();
  }

  @Test
  void saysWhenAnEmptyBoatIsJudged() {
    String rope = "cast: [A, B]\nboat: {seats: 2, crew: 0}\nrules: {never: not A";
    assertThat(statement(rope + ", where: boat}")).contains("even when it is empty");
    assertThat(statement(rope + "}")).contains("Nobody may be present without A.");
  }

  @Test
  void aRuleHasTheSameNumberAndSentenceEverywhere(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("farm.yaml");
    Files.writeString(
        file,
        """
        cast: [Ann, Bob, goat]
        boat: {seats: 3}
        rules:
          - {predator: Bob, prey: goat, unless: Ann}
          - {never: Ann and everyone = 1, where: boat, reason: she gets lost}
          - {predator: goat, prey: Ann, unless: Bob}
        """);
    String sentence = "Ann may not cross alone. Reason: she gets lost.";
    assertThat(Run.solve("describe " + file).lines())
        .containsSequence(
            "Rule 1: Bob may not be with the goat unless Ann is there.",
            "Rule 2: " + sentence,
            "Rule 3: The goat may not be with Ann unless Bob is there.")
        .anyMatch(line -> line.startsWith("Of these, rules 1 and 3 hold on both banks"));
    assertThat(Run.solve(file.toString()).lines()).contains("Rule 2: " + sentence);
    assertThat(Run.solve("check " + file + " -", "near -> far: Ann\n").out())
        .contains("Ann is in the boat, which breaks rule 2: " + sentence);
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "prompt", "markdown"})
  void neverUsesTheFilesName(String format, @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("unsolvable-3.yaml"), Run.PAIR);
    assertThat(Run.solve("describe " + file + " --format " + format).out())
        .startsWith("A river runs")
        .doesNotContain("unsolvable");
  }

  @Test
  void markdownKeepsTheFilesTextAsText() {
    String file = Run.PAIR + "title: '*Two* <b>'\nrules: {never: A > B, reason: '[x](y)'}\n";
    assertThat(Run.solve("describe - --format markdown", file).out())
        .startsWith("# \\*Two\\* \\<b>\n\nA river runs")
        .contains("\n\nRule 1: ", "Reason: \\[x\\](y).\n\n");
  }

  @Test
  void theSummarySaysWhenFlagsChangedThePuzzle() {
    assertThat(Run.solve("monsters --capacity 7").lines()).contains("Changed by: --capacity 7");
    assertThat(Run.solve("monsters").out()).doesNotContain("Changed by");
  }

  @Test
  void aLongListThatCompletesTheCastIsEveryoneElse() {
    String file =
        """
        cast: {Ann: , Bob: , Cy: , termites: {weight: 2}}
        boat: {capacity: 3}
        start: {far: termites}
        """;
    assertThat(statement(file))
        .contains("At the start the termites are on the far bank, and everyone else is on the near")
        .contains("The termites weigh 2, and everyone else weighs 1.");
  }

  @Test
  void theStartCountsACrowdOnlyIfItIsSplit() {
    String file = "cast: {Ann: , toad: {count: 3}}\nboat: {seats: 2}\nstart: ";
    assertThat(statement(file + "{far: toad}")).contains("and the toads are on the far bank");
    assertThat(statement(file + "{far: 1 toad}"))
        .contains("Ann and 2 toads are on the near bank, and one toad is on the far bank");
  }

  @Test
  void leavesOutTheDescriptionAndTheSource() {
    Run run = Run.solve("describe -", Run.PAIR + "description: It takes 1.\nsource: Secret\n");
    assertThat(run.out()).contains("A and B").doesNotContain("It takes 1", "Secret");
  }

  @Test
  void readsTheSameWhetherOrNotThereIsASolution() {
    assertThat(Run.solve("missionaries --set n=4").exit()).isEqualTo(1);
    Run unsolvable = Run.solve("describe missionaries --set n=4");
    assertThat(unsolvable.exit()).isZero();
    assertThat(unsolvable.out().replace('4', '3'))
        .isEqualTo(Run.solve("describe missionaries").out());
  }

  @Test
  void staysShortForAThousandCouples() {
    assertThat(Run.solve("describe jealous-husbands --set n=1000").out())
        .contains("1,000 wives (W1 to W1000)")
        .hasSizeLessThan(1_000);
  }

  @Test
  void fitsATerminalAndPassesNoControlCharacters() {
    String file = Run.PAIR + "rules: {never: A > B, reason: \"x\\e[2Jy\\nz\"}\n";
    Run run = Run.onTerminal(40, "describe - --format prompt", file);
    assertThat(run.out()).doesNotContain("\033");
    assertThat(run.lines()).allMatch(line -> line.length() <= 40);
  }

  @Property(tries = 300, seed = "15")
  void everyParagraphIsMadeOfWholeSentences(@ForAll long seed) {
    String file = RandomPuzzle.text(new Random(seed));
    assertThat(Statement.lines(read(file)))
        .as(file)
        .allMatch(line -> line.endsWith("."))
        .noneMatch(line -> line.matches(".*(  |\\bnull\\b| [.,;]|\\.\\.|\\(\\)).*"));
  }
}
