package solve.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;

class BatchTest {
  private static final String OWN_PARAMS =
      "{\"params\": {\"set\": 2, \"deadline\": 1}, \"cast\": {\"a\": {\"count\": \"set *"
          + " deadline\"}}, \"boat\": {\"seats\": 2}}";

  @Test
  void answersEveryLineInOrder() {
    Run run =
        Run.solve(
            "check actors-agents --batch --set n=2",
            """
            {"id": 1.50, "plan": [["A_1", "a_1"]], "set": {"n": 1}, "model": {"x": []}}
            {"id": {"a": ["\\"}"]}, "plan": "impossible", "set": {"n": "6"}, "capacity": 3}

            {"plan": "A_1 A_2 a_1 a_2", "seats": 4, "rowers": ["A_1", "A_2"], "landing": null}
            {"id": "u", "plan": "no idea"}
            {"id": "b", "plan": "", "set": {"m": 1}}
            {"id": "c", "plan": 7}
            {"id": "d", "plan":
            {"id": "e", "plan": [{"from": "near", "to": "far", "aboard": ["a_1"]}]}\
            """);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.lines().get(0)).startsWith("{\"id\":1.50,");
    assertThat(run.jsonLines())
        .extracting(line -> line.get("id") + " " + line.get("verdict").asText())
        .containsExactly(
            "1.5 shortest",
            "{\"a\":[\"\\\"}\"]} rightly-impossible",
            "null shortest",
            "\"u\" unreadable",
            "\"b\" bad-request",
            "\"c\" bad-request",
            "\"d\" bad-request",
            "\"e\" unfinished");
  }

  @Test
  void solvesEachPuzzleOnce() {
    String line =
        "{\"plan\": \"none\", \"set\": {\"n\": 9}, \"capacity\": 4}\n"
            + "{\"capacity\": 4, \"plan\": \"none\", \"set\": {\"n\": 9}}\n";
    Function<String, String> states =
        batch ->
            Run.solve("check actors-agents --batch --stats", batch)
                .err()
                .replaceAll("(?s).*(states: \\d+).*", "$1");
    assertThat(states.apply(line.repeat(50)))
        .isEqualTo(states.apply(line.lines().findFirst().orElseThrow()))
        .isNotEqualTo("states: 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          actors-agents | "n": 6, "capacity": 3                   | bad-request        | "set": {"n": 6}
          actors-agents | "N": "6", "capacity": 3                 | bad-request        | "set": {"n": "6"}
          actors-agents | "n": 3.0, "N": null                     | wrongly-impossible |
          actors-agents | "n": 1, "set": {"n": 6}, "capacity": 3  | rightly-impossible |
          missionaries  | "extra": 1, "set": {"n": 4}             | bad-request        | extra=0
          bridge        | "times": [1, 2, 5, 8]                   | wrongly-impossible |
          bridge        | "times": [1, 2]                         | bad-request        | "set"
          bridge        | "deadline": 14                          | rightly-impossible |
          bridge        | "DEADLINE": 1.4e1                       | rightly-impossible |
          bridge        | "minimize": "crossings", "deadline": 20 | bad-request        | minimize
          monsters      | "weight": "big=4"                       | rightly-impossible |
          monsters      | "weight": ["everyone=1", "big=7"]       | rightly-impossible |
          monsters      | "weight": {"big": 4}                    | rightly-impossible |
          monsters      | "weight": 5e-05                         | wrongly-impossible |
          monsters      | "Capacity": 5                           | rightly-impossible |
          monsters      | "Set": {"n": 4}                         | rightly-impossible |
          monsters      | "Set": "train", "Plan": 7, "puzzle": 1  | wrongly-impossible |
          monsters      | "capacity": 5, "Capacity": 6            | bad-request        | twice
          monsters      | "set": {"n": 4, "n": 3}                 | bad-request        | twice
          monsters      | "plan": "ab"                            | bad-request        | twice
          monsters      | "set": 4                                | bad-request        | must be an object
          monsters      | "capacity": true                        | bad-request        | must be a number
          monsters      | "capacity": "min"                       | bad-request        | min
          monsters      | "x": NaN, "x": {"y": -Infinity, "y": 1} | wrongly-impossible |
          monsters      | "puzzle": "tigers"                      | bad-request        | solve batch
          monsters      | "Puzzle": {"cast": ["A"]}               | bad-request        | solve batch
          monsters      | "puzzle": "monsters"                    | wrongly-impossible |
          monsters      | "puzzle": "Three monsters meet"         | wrongly-impossible |
          puzzles/tigers.yaml | "puzzle": "tigers"                | wrongly-impossible |
          monsters      | "capcity": 4                            | bad-request        | "capacity"
          monsters      | "Seaats": 4                             | bad-request        | "seats"
          monsters      | "rowres": "A"                           | bad-request        | "rowers"
          monsters      | "ste": {"n": 4}                         | bad-request        | "set": {"n": 4}
          monsters      | "sets": {"n": 4}                        | bad-request        | "set": {"n": 4}
          monsters      | "params": {"n": 6}                      | bad-request        | "set": {"n": 6}
          monsters      | "boat": {"seats": 4}                    | bad-request        | "seats"
          monsters      | "params": {"temperature": 0.7, "n2": 1} | wrongly-impossible |
          monsters      | "params": {"capacity": 4}               | bad-request        | "set"
          tigers        | "boat": 4                               | bad-request        | "capacity"
          tigers        | "boat_capacity": 4                      | bad-request        | "capacity"
          tigers        | "boatSize": "3"                         | bad-request        | "capacity"
          tigers        | "boat": 2, "max-seats": 2.0             | wrongly-impossible |
          monsters      | "boat": "red", "params": 7, "seat": null | wrongly-impossible |
          monsters      | "states": 4, "height": 2, "se": 0.1     | wrongly-impossible |
          monsters      | "fingerprint": "a1", "solution": [["a"]] | wrongly-impossible |
          monsters      | "x": 1,                                 | bad-request        | trailing comma
          monsters      | "x": [1, ]                              | bad-request        | trailing comma
          monsters      | /* why */ "x": 1                        | bad-request        | a comment
          monsters      | "x": 1} # why {                         | bad-request        | a comment
          monsters      | 'x': 1                                  | bad-request        | double quotes
          monsters      | "x": "open                              | bad-request        | ends before
          monsters      | "x": 1}, {"x": 2                        | bad-request        | more than one
          monsters      | "id": [NaN]                             | bad-request        | NaN
          """)
  void aKeyIsObeyedRefusedOrHarmless(
      String puzzle, String keys, String verdict, @Nullable String reason) {
    Run run = Run.solve("check " + puzzle + " --batch", "{\"plan\": \"impossible\", " + keys + "}");
    assertThat(run.json().get("verdict").asText()).as(run.out()).isEqualTo(verdict);
    assertThat(run.json().path("reason").asText()).contains(reason == null ? "" : reason);
    assertThat(run.exit()).isEqualTo(verdict.equals("bad-request") ? 2 : 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r", ",\n"})
  void linesMayEndInAnyWay(String end) {
    String line = "{\"plan\": \"ab\"}" + end;
    assertThat(Run.solve("check tigers --batch", line.repeat(3)).jsonLines())
        .extracting(answer -> answer.get("line") + " " + answer.get("verdict").asText())
        .containsExactly("1 unfinished", "2 unfinished", "3 unfinished");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          [;  {;    "plan": "ab";  },;  {;    "plan": "a";  };] | jq -c '.[]'
          [;{"plan": "ab"},;{"plan": "a"};]                     | jq -c '.[]'
          [{"plan": "ab"},; {"plan": "a"}]                      | jq -c '.[]'
          [{"plan": "ab"}, {"plan": "a"}]                       | jq -c '.[]'
          {;  "plan": [;    ["a"];  ];}                         | jq -c .
          // the first model                                    | a comment
          ~# the first model~                                   | a comment
          """)
  void whatIsNotJsonLinesGetsOneMessageAndTheRunGoesOn(String lines, String message) {
    String batch = lines.replace(';', '\n') + "\n{\"plan\": \"ab\"}";
    List<JsonNode> answers = Run.solve("check tigers --batch", batch).jsonLines();
    assertThat(answers)
        .extracting(answer -> answer.get("verdict").asText())
        .containsExactly("bad-request", "unfinished");
    assertThat(answers.get(0).get("reason").asText()).contains(message);
  }

  @Test
  void aParamMayLookLikeAMisspeltSetting() {
    String puzzle =
        "{\"params\": {\"seat\": 1}, \"cast\": [\"A\"], \"boat\": {\"seats\": \"seat\"}}";
    String row = "{\"seat\": 2, \"set\": {\"seat\": 2}, \"puzzle\": " + puzzle + "}";
    assertThat(Run.solve("batch", row).json().get("status").asText()).isEqualTo("solved");
  }

  @Test
  void hugeIgnoredValuesDoNoHarm() {
    String ignored =
        "\""
            + "k".repeat(99_000)
            + "\": "
            + "9".repeat(99_000)
            + ", \"deep\": "
            + "[".repeat(5000)
            + "]".repeat(5000);
    JsonNode verdict =
        Run.solve(
                "check monsters --batch", "{" + ignored + ", \"id\": [\"é\"], \"plan\": [[\"a\"]]}")
            .json();
    assertThat(verdict.get("id") + verdict.get("verdict").asText()).isEqualTo("[\"é\"]unfinished");
  }

  @Test
  void theRowsOfASweepCanBeFedStraightIn() {
    List<JsonNode> rows =
        Run.solve(
                "sweep missionaries --vary n=3..5 --vary capacity=2,3 --set extra=0 --format json")
            .jsonLines();
    assertThat(rows.get(0).get("set")).hasToString("{\"extra\":0,\"n\":3}");
    StringBuilder batch = new StringBuilder();
    rows.forEach(row -> batch.append(((ObjectNode) row).put("plan", "impossible")).append('\n'));
    assertThat(Run.solve("check missionaries --batch", batch.toString()).jsonLines())
        .extracting(verdict -> verdict.get("solvable").asBoolean())
        .containsExactly(true, true, false, true, false, true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          actors-agents    | --vary n=5..6 --capacity 4
          jealous-husbands | --vary n=2..4 --seats min
          jealous-husbands | --vary n=2..3 --landing may-stay-aboard
          monsters         | --vary capacity=5..7 --rowers AB --rowers +b,-A --weight big=2,3,3 --weight c=1
          bridge           | --vary seats=2..3 --set times=1,2,5,9 --deadline 15
          tigers           | --vary n=2..4 --rowers min
          cows             | --vary n=3..4 --minimize crossings
          """)
  void aRowOfASweepIsTheSamePuzzleInABatch(String puzzle, String flags) {
    for (JsonNode row : Run.solve("sweep " + puzzle + " " + flags + " --format json").jsonLines()) {
      JsonNode answer =
          Run.solve("batch", ((ObjectNode) row).put("puzzle", puzzle).toString()).json();
      for (String key : List.of("status", "crossings", "time", "cost")) {
        assertThat(answer.path(key).asText(""))
            .as("%s in %s", key, row)
            .isEqualTo(row.path(key).asText(""));
      }
    }
  }

  @Test
  void aGeneratedLineIsARequest() {
    for (JsonNode line : Run.solve("generate --seed 3 --limit 4 --format json").jsonLines()) {
      assertThat(line.has("tricks")).isTrue();
      assertThat(Run.solve("batch", line.toString()).json().get("crossings"))
          .isEqualTo(line.get("crossings"));
    }
  }

  @Test
  void aRowInWhichNoBoatWorksTakesAPlan() {
    String sweep = "sweep missionaries --vary n=4 --vary seats=2 --capacity min --format json";
    ObjectNode row = ((ObjectNode) Run.solve(sweep).json()).put("plan", "impossible");
    assertThat(Run.solve("check missionaries --batch", row.toString()).out())
        .contains("rightly-impossible");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --capacity 2           | "puzzle": "tigers", "seats": 3   | 5
          --seats 2              | "puzzle": "tigers", "capacity": 3 | 5
          --seats 2 --capacity 2 | "puzzle": "tigers", "seats": 3   | 13
          --capacity 5           | "puzzle": "monsters", "seats": 3 | 0
          """)
  void aLineIsAppliedAfterTheFlags(String flags, String keys, int crossings) {
    JsonNode answer = Run.solve("batch " + flags, "{" + keys + "}").json();
    assertThat(answer.has("status")).isTrue();
    assertThat(answer.path("crossings").asInt()).isEqualTo(crossings);
  }

  @Test
  void aParamMayHaveTheNameOfAKey() {
    String puzzle =
        "{\"params\": {\"id\": 1, \"rowers\": 1}, \"cast\": [\"A\"], \"boat\": {\"seats\": 1}}";
    assertThat(
            Run.solve("batch", "{\"id\": 9, \"rowers\": \"A\", \"puzzle\": " + puzzle + "}").exit())
        .isZero();
    String row = Run.solve("sweep - --vary set=4 --format json", OWN_PARAMS).out();
    assertThat(row).startsWith("{\"set\":4,\"status\":\"solved\",\"crossings\":5");
    assertThat(
            Run.solve("batch", "{\"puzzle\": " + OWN_PARAMS + ", " + row.substring(1))
                .json()
                .get("crossings")
                .asInt())
        .isEqualTo(5);
    assertThat(
            Run.solve("batch", "{\"puzzle\": " + OWN_PARAMS + ", \"set\": 2}")
                .json()
                .get("crossings")
                .asInt())
        .isEqualTo(1);
    String echoed = ", \"deadline\": 2, \"set\": {\"deadline\": 2}}";
    assertThat(
            Run.solve("batch", "{\"puzzle\": " + OWN_PARAMS + echoed)
                .json()
                .get("crossings")
                .asInt())
        .isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          "puzzle": "tigers"                                       | "status":"solved","crossings":13,
          "puzzle": "tigers", "set": {"n": 4}                      | "status":"unsolvable"
          "puzzle": "monsters", "capacity": "min"                  | "status":"solved","crossings":9,"capacity":6
          "puzzle": "tigers", "plan": "ab"                         | "verdict":"unfinished"
          "puzzle": "tigers", "plan": null                         | "verdict":"unreadable"
          "puzzle": {"cast": ["A"], "boat": {"seats": 1}}          | "status":"solved","crossings":1,
          "puzzle": {"cast": ["A"], "boat": {"seats": 1}}, "plan": "A" | "verdict":"shortest"
          "puzzle": {"cast": ["A"]}, "plan": null                  | "verdict":"bad-request"
          "puzzle": "puzzles/tigers.yaml"                          | "verdict":"bad-request"
          "puzzle": "../puzzles/tigers"                            | "verdict":"bad-request"
          "puzzle": "-"                                            | "verdict":"bad-request"
          "plan": "ab"                                             | "verdict":"bad-request"
          "puzzle": "cows", "set": {"minutes": [1, 2]}             | "verdict":"bad-request"
          """)
  void eachLineNamesItsOwnPuzzle(String keys, String answer) {
    Run run = Run.solve("batch", "{\"id\": 7, " + keys + "}\n{\"puzzle\": \"bridge\"}");
    assertThat(run.out()).startsWith("{\"id\":7,\"line\":1," + answer);
    assertThat(run.jsonLines().get(1).get("time").asInt()).isEqualTo(15);
    assertThat(run.exit()).isEqualTo(answer.contains("bad-request") ? 2 : 0);
  }

  @Test
  void checkStillNeedsAPlanButItMayBeNull() {
    assertThat(Run.solve("check tigers --batch", "{}\n{\"plan\": null}").jsonLines())
        .extracting(line -> line.get("verdict").asText())
        .containsExactly("bad-request", "unreadable");
  }

  @ParameterizedTest
  @CsvSource({
    "abc; a; bc, 7",
    "Aa; Aa; Aa; Aa; bc, 9",
    "abc; a; BC; Bb; Aa; Cc; BC; a; abc, 0",
    "what, -1"
  })
  void closestCannotBeEarnedByStalling(String plan, int closest) {
    String line = "{\"puzzle\": \"monsters\", \"plan\": \"" + plan + "\"}";
    assertThat(Run.solve("batch --closest", line).json().path("closest").asInt(-1))
        .isEqualTo(closest);
    assertThat(Run.solve("batch", line).json().has("closest")).isFalse();
  }
}
