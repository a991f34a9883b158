package solve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Mutations;
import solve.testing.Run;

class CheckCommandTest {
  private static JsonNode check(String puzzle, String plan) {
    return Run.solve("check " + puzzle + " --format json", plan.replace("\\n", "\n")).json();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          merchants                | (3,3)——>(3,1)——>(3,2)——>(3,0)——>(3,1)——>(1,1)——>(2,2)——>(0,2)——>(0,3)——>(0,1)——>(0,2)——>(0,0) | shortest
          merchants --set n=1      | （1，1，左）→（0，0，右）                                 | shortest
          missionaries --set n=2   | 1M 1C; 1m; 2 missionaries; 1 cannibal; 0M2C              | shortest
          monsters                 | abc ->\\n<- a\\n3. B C\\n← Bb\\nA, a -->\\nCc; BC →; a; -> a b c | shortest
          dog-chicken-rice         | chicken ->; <-; dog; chicken; Rice; man; chicken;        | shortest
          monkeys                  | big monkey, 1 small monkey ->; 1 small monkeys, big-monkey | unfinished
          island --set n=1         | near -> island: H1 W1\\nH1 W1 -> far                      | shortest
          island --set n=1         | -> island: H1 W1; near <- H1; island: H1; far: H1 W1     | longer
          bridge                   | P1 P2; P1; P1 P3; P1; P1 P4                              | longer
          actors-agents --set n=1  | Use [[...], ...] as in [1].\\n```\\nmoves = [ # go\\n ['A1', "a_1",],\\n]\\n``` | shortest
          actors-agents --set n=1  | This is it: {"moves": [["A_1", "\\u0061_1"]]}   | shortest
          actors-agents --set n=1  | {"status": "done", "moves": [["A_1", "a_1"]]}            | shortest
          actors-agents            | moves = []                                               | unfinished
          actors-agents            | ~~                                                       | unfinished
          actors-agents --set n=4  | I tried [["A_1"]].\\nImpossible\\n                        | rightly-impossible
          actors-agents            | none                                                     | wrongly-impossible
          actors-agents --max-states 2 | none                                                 | limit
          tigers --capacity 6 --rowers A --max-states 1 | ABCabc                              | shortest
          tigers --capacity 6 --max-states 1 --search explicit | ABCabc; ABCabc; ABCabc       | valid
          tigers --capacity 6      | ABCabc; Aa; Aa                                           | longer
          tigers --capacity 6      | [[A, B, C, a, b, c], [A, a]]                             | unfinished
          """)
  void readsEachNotation(String puzzle, String plan, String verdict) {
    assertThat(check(puzzle, plan).get("verdict").asText()).isEqualTo(verdict);
    int exit =
        verdict.equals("limit")
            ? 3
            : List.of("unfinished", "wrongly-impossible").contains(verdict) ? 1 : 0;
    assertThat(Run.solve("check " + puzzle, plan.replace("\\n", "\n")).exit()).isEqualTo(exit);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          monsters                    | near -> far: ab; near -> far: a | 2 | wrong-side | the boat is on the far bank
          merchants                   | (3,3) (3,2) (3,1)      | 2 | wrong-side | not on the near bank
          island                      | near -> far: H1 W1     | 1 | no-route   | no route from the near bank to the far bank
          monsters                    | ->                     | 1 | empty-boat | nobody is aboard
          dog-chicken-rice            | [[]]                   | 1 | empty-boat | nobody is aboard
          monsters                    | ab; c                  | 2 | not-there  | "c" is not on the far bank
          monsters                    | [[a, a]]               | 1 | not-there  | written twice
          monsters                    | [["a", "Zed"]]         | 1 | not-there  | 'Zed' is not in the cast
          merchants                   | 4 servants             | 1 | not-there  | only 3
          merchants                   | 10 servants            | 1 | not-there  | only 3
          merchants                   | 1000000000 servants    | 1 | not-there  | only 3
          merchants                   | (3,3) (2,2) (3,1)      | 2 | not-there  | against the boat
          dog-chicken-rice            | [["chicken"]]          | 1 | no-rower   | can row
          monsters                    | ABC                    | 1 | overloaded | weighs 9
          monsters --seats 2          | abc                    | 1 | overloaded | seats 2
          monsters                    | Ab                     | 1 | unsafe     | "b" is in the boat with A, without B
          monsters                    | ab; a; Aa              | 3 | unsafe     | "b" is on the far bank with A, without B
          treasure                    | Timothy large          | 1 | unsafe     | more than his share
          missionaries --set extra=-1 | ~~                     | 0 | unsafe     | outnumbered
          bridge --deadline 15        | P3 P4; P4              | 2 | too-late   | ends at 16
          """)
  void namesTheFirstFault(String puzzle, String plan, int step, String fault, String reason) {
    JsonNode verdict = check(puzzle, plan);
    assertThat(
            List.of(
                verdict.get("verdict").asText(),
                verdict.get("step").asInt(),
                verdict.get("fault").asText()))
        .containsExactly("illegal", step, fault);
    assertThat(verdict.get("reason").asText()).contains(reason);
    assertThat(Run.solve("check " + puzzle, plan).out()).contains(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          monsters   | ab\\na swims                      | <stdin>:2:3: error: 'swims'
          monsters   | A -> B                            | 'A -> B' is not a whole crossing
          monsters   | ab; ; a                           | 1:5: error: ';'
          monsters   | [["a","b"]] or [["a","b"], ["a"   | 'or'
          monsters   | [["a","b"]] or moves = [          | cut off
          monsters   | [["a","b"]] or [[a, b]]           | 'or'
          monsters   | First [["a"]], no: [["a", "b"]]   | <stdin>:1:
          monsters   | It is impossible, I think         | 'impossible'
          monsters   | {"steps": [{"from": "near"        | cut off
          merchants  | servants                          | say how many
          merchants  | (2,2) -> (2,0)                    | not the puzzle's start
          merchants  | (3,3) -> (3)                      | 2 counts
          merchants  | (3,3) -> (3,1                     | not a whole crossing or state
          island     | H1 W1 ->                          | name where it goes
          island     | [["H1"]]                          | name where it goes
          src/test/resources/cases/cats-and-chicks.yaml | 2 c | '2 c' is not a whole crossing
          """)
  void neverGuesses(String puzzle, String plan, String message) {
    Run.solve("check " + puzzle, plan.replace("\\n", "\n")).assertRefused(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "monsters",
        "bridge --deadline 15",
        "island --set n=2",
        "src/test/resources/cases/stay-unsafe-end.yaml",
        "dogs --landing may-stay-aboard"
      })
  void followingTheHintsGivesAShortestPlan(String puzzle) {
    List<JsonNode> steps = new ArrayList<>();
    JsonNode verdict = check(puzzle, "");
    while (verdict.has("next")) {
      assertThat(verdict.get("remaining").asInt() + steps.size())
          .isEqualTo(verdict.get("fewest").asInt());
      steps.add(verdict.get("next"));
      verdict = check(puzzle, "{\"steps\": " + steps + "}");
    }
    assertThat(verdict.get("verdict").asText()).isEqualTo("shortest");
  }

  @Test
  void aHintIsFoundAbsentOrUnknown(@TempDir Path folder) throws IOException {
    String walkers = "cast: {walker: {prefix: W, trips: [1, 1, 3, 3]}}\nboat: {seats: 2}";
    String puzzle = Files.writeString(folder.resolve("walkers.yaml"), walkers).toString();
    assertThat(Run.solve("check " + puzzle, "W1 W2").out()).contains("There is no way to finish");
    assertThat(check(puzzle, "W1 W2").get("finishable")).hasToString("false");
    assertThat(check(puzzle, "W1 W3").get("finishable")).hasToString("true");
    Run limited = Run.solve("check monsters --max-states 2", "abc");
    assertThat(limited.out()).contains("Unfinished", "There is no hint", "limit of states");
    assertThat(limited.exit()).isOne();
    assertThat(check("monsters --max-states 2", "abc").get("finishable")).hasToString("null");
  }

  private static final String HARD = "src/bench/hard/walkers-outnumber-30.json --max-states 600";

  @ParameterizedTest
  @ValueSource(strings = {"text", "markdown", "json"})
  void whatIsPrintedAtALimitIsAPlanOrIsRefused(String format) {
    Run best = Run.solve(HARD + " --format " + format);
    assertThat(best.exit()).isEqualTo(3);
    assertThat(check(HARD, best.out()).get("verdict").asText()).isEqualTo("valid");
    String nothing = Run.solve("monsters --max-states 12 --format " + format).out();
    assertThat(Run.solve("check monsters", nothing).exit()).isEqualTo(2);
  }

  @Test
  void aPlanThatIsKnownAtALimitRefutesAClaim() {
    JsonNode verdict = check(HARD, "impossible");
    assertThat(verdict.get("verdict").asText()).isEqualTo("wrongly-impossible");
    assertThat(verdict.has("least-time")).isFalse();
    assertThat(verdict.at("/best/time").asInt()).isGreaterThan(verdict.get("at-least").asInt());
  }

  @Test
  void noHintLeadsPastTheDeadline() {
    assertThat(check("bridge --deadline 15", "P1 P4; P1").has("next")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"plan\": [[\"A_1\"]]}\n{\"plan\": [[\"a_1\"]]}\n",
        "{\"id\": 1, \"plan\": \"impossible\", \"set\": {\"n\": 6}}",
        "{\"plan\": null, \"score\": NaN}\r\n\r\n{\"plan\": "
      })
  void refusesABatchWithoutTheFlag(String lines) {
    Run.solve("check actors-agents", lines).assertRefused("JSON Lines", "--batch");
  }

  @Property(tries = 1500, seed = "5")
  void garbageGivesOnlyVerdictsOrErrors(@ForAll long seed) {
    Random random = new Random(seed);
    String puzzle =
        List.of("monsters", "merchants", "island --set n=2", "monkeys", "bridge")
            .get(random.nextInt(5));
    String format = List.of("text", "moves", "json", "vectors").get(random.nextInt(4));
    String valid =
        random.nextInt(3) > 0
            ? Run.solve(puzzle + " --format " + format).out()
            : List.of(
                    "moves = [['A', \"a\"], # x\n[\"A\"]]",
                    "(3,3,1) -> (3,1,0)",
                    "1. 1M 1C ->; <- P1..P2")
                .get(random.nextInt(3));
    String plan = Mutations.of(valid, random);
    Run run = Run.solve("check " + puzzle, plan);
    assertThat(run.exit()).as("%s\n%s", plan, run.err()).isBetween(0, 2);
    assertThat(run.exit() == 2 ? run.err() : run.out())
        .containsPattern(run.exit() == 2 ? "^<stdin>:\\d+:\\d+: error" : "^[A-Z]");
    String line =
        Mutations.of(
            "{\"id\": [1], \"set\": {}, \"plan\": " + new ObjectMapper().valueToTree(plan) + "}",
            random);
    // A line that cannot be mutated away comes last, so that there is always a verdict to miss.
    Run batch =
        Run.solve("check " + puzzle + " --batch", line + "\n{\"id\": \"last\", \"plan\": \"\"}");
    assertThat(batch.exit()).as(batch.err()).isIn(0, 2);
    assertThat(batch.jsonLines())
        .as(line)
        .hasSize((int) line.lines().filter(each -> !each.isBlank()).count() + 1)
        .allMatch(each -> each.has("verdict"));
  }

  /** Checks files for one tigress and her cub: ann is right, bob stops early, cy is unreadable. */
  @Nested
  class SeveralFiles {
    private String ann = "";
    private String bob = "";
    private String cy = "";

    @BeforeEach
    void writePlans(@TempDir Path folder) throws IOException {
      ann = Files.writeString(folder.resolve("ann.txt"), "Aa").toString();
      bob = Files.writeString(folder.resolve("bob.txt"), "A").toString();
      cy = Files.writeString(folder.resolve("cy.txt"), "what").toString();
    }

    private Run check(String... words) {
      return Run.solve("check tigers --set n=1 " + String.join(" ", words));
    }

    @Test
    void eachHasOneLineAndThenComesATotal() {
      assertThat(check(bob, ann, ann).lines())
          .containsExactly(
              bob + ": " + check(bob).lines().get(0),
              ann + ": " + check(ann).lines().get(0),
              ann + ": Correct, and shortest: 1 crossing.",
              "Total: 2 of 3 correct (1 unfinished, 2 shortest).");
      assertThat(check(bob, ann, "--closest").lines().get(0))
          .endsWith(". Closest: 1 crossing from the goal.");
    }

    @Test
    void theExitCodeIsTheHighest() {
      assertThat(List.of(check(ann, ann), check(bob, ann), check(ann, cy, bob)))
          .extracting(Run::exit)
          .containsExactly(0, 1, 2);
    }

    @Test
    void anUnreadableFileHasItsReasonAndDoesNotStopTheOthers() {
      List<String> lines = check(cy, "missing.txt", ann).lines();
      assertThat(lines).hasSize(4).endsWith("Total: 1 of 3 correct (2 unreadable, 1 shortest).");
      assertThat(lines.get(0)).startsWith(cy + ":").contains("Unreadable: " + cy + ":1:1: ");
      assertThat(lines.get(1)).contains("Unreadable: cannot read missing.txt");
      assertThat(check(cy, ann, "--format json").jsonLines())
          .extracting(line -> line.get("file").asText() + " " + line.get("verdict").asText())
          .containsExactly(cy + " unreadable", ann + " shortest");
    }

    @Test
    void csvHasARowForEachFileEvenIfThereIsOnlyOne() {
      List<String> lines = check(ann, bob, "=1+1", "--format csv").lines();
      assertThat(lines)
          .hasSize(4)
          .startsWith(
              "file,verdict,crossings,fewest,reason",
              ann + ",shortest,1,1,",
              bob + ",unfinished,1,1,");
      assertThat(lines.get(3)).startsWith("'=1+1,unreadable,,,").contains("cannot read");
      assertThat(check("a\033[2Jb.txt", "--format csv").out())
          .contains("[2Jb")
          .doesNotContain("\033");
      assertThat(check(cy, "--format csv").lines().get(1)).startsWith(cy + ",unreadable,,,");
      assertThat(Run.solve("check monsters --closest --format csv", "ABC").out())
          .matches("file,.*,reason,closest\n'-,illegal,1,9,.*weighs 9.*,9\n");
    }

    @Test
    void whatCannotBeMeantIsRefused() {
      check(ann, bob, "--batch").assertRefused("one file");
      check(ann, "--batch --format csv").assertRefused("JSON");
      check("-", "-").assertRefused("only once");
      check(ann, bob, "--rowers Z").assertRefused("unknown name");
    }
  }
}
