package solve.read.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.testing.Puzzles;
import solve.testing.Run;

class YamlTreeTest {
  private static final String BOAT = "\nboat: {seats: 2}\n";

  @Test
  void theLatestAnchorCounts() {
    assertThat(Puzzles.read("cast: &x [&x a, b, c]" + BOAT + "rowers: *x").rowers().members())
        .containsExactly(0);
    assertThat(Puzzles.read("cast: [&x a, &x b, c]" + BOAT + "rowers: *x").rowers().members())
        .containsExactly(1);
    Run.solve("-", "cast: [&x a, b]" + BOAT + "rowers: &x [*x]")
        .assertRefused("no finished anchor");
  }

  @Test
  void mergedKeysGiveWayToOwnKeysAndToEarlierMerges() {
    Puzzle puzzle =
        Puzzles.read(
            "cast: {a: &a {weight: 2, value: 3}, b: &b {value: 5, <<: *a}, c: {<<: [*b, *a],"
                + " weight: 7}}"
                + BOAT);
    assertThat(puzzle.cast())
        .extracting(one -> one.weight() + " " + one.value())
        .containsExactly("2 3", "2 5", "7 5");
    Run.solve("-", "cast: {a: {<<: b}}" + BOAT).assertRefused("merge key");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"cast\"\n:\n[\"A\", \"B\"], \"boat\"\r\n: {\"seats\": 2}}",
        "\t{\"cast\": [\"A\", \"B\"], \"boat\": {\"seats\": 2}}\t\n\t",
        "{\"cast\":[\"\\u0041\",\"B\"],\"boat\":{\"seats\":0.2E+1},\"rowers\":null}",
        "{\"$schema\": \"a\\/b \u007f\u0080\", \"cast\": {\"A\": null, \"B\": {}}, \"boat\":"
            + " {\"seats\": 2}}",
        "{\"cast\": [A, B], boat: {seats: 2}}  # YAML after all"
      })
  void validJsonIsAPuzzle(String json) {
    assertThat(Run.solve("-", json)).isEqualTo(Run.solve("-", Run.PAIR));
  }

  @Test
  void jsonKeepsItsExponentsEscapesAndLongKeys() {
    String name = "x".repeat(60_000);
    Puzzle puzzle =
        Puzzles.read(
            "{\"title\": \"\\ud83d\\ude00\\/\", \"cast\": {\"\\ud840\\udc00\": {\"weight\": 5e-05}, \"%s\": {}},"
                    .formatted(name)
                + " \"boat\": {\"capacity\": 1e3}}");
    assertThat(puzzle.story().ownTitle()).isEqualTo("😀/");
    assertThat(puzzle.cast()).extracting(Traveller::name).containsExactly("𠀀", name);
    assertThat(puzzle.cast().get(0).weight()).isEqualTo(new BigDecimal("0.00005"));
    assertThat(puzzle.boat().capacity()).isEqualTo(new BigDecimal("1000"));
  }

  @Test
  void errorsInJsonAreLocated() {
    String start = "\t{\"cast\": [\"A\"],\n\"boat\"\n: {\"seats\": 2}, ";
    Run.solve("-", start + "\"rower\": \"A\"}").assertRefused(":3:17:", "'rowers'");
    Run.solve("-", start + "\"rowers\": \"A, Z\"}").assertRefused(":3:31:", "'Z'");
    Run.solve("-", start + "\"cast\": []}").assertRefused(":3:17:", "duplicate key");
    Run.solve("-", start + "\"cost\": 1e999999999}").assertRefused(":3:25:");
    Run.solve("-", start + "\"title\": " + "[".repeat(100_000)).assertRefused("limit");
  }

  @Test
  void aCommentWithSlashesIsNamed() {
    String json = "{\n  @ two of them\n  \"cast\": [\"A\", \"B\"], \"boat\": {\"seats\": 2}}";
    Run.solve("-", json.replace("@", "//")).assertRefused(":2:3:", "'//'", "'#'");
    assertThat(Run.solve("-", json.replace("@", "#"))).isEqualTo(Run.solve("-", Run.PAIR));
  }

  @Test
  void aFullWidthHashIsCuredByAPlainOne() {
    Run.solve("-", Run.PAIR + "＃ a note\nrowers: A")
        .assertRefused("full-width '＃' where a plain '#'");
  }
}
