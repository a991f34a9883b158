package solve.read.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import solve.testing.RandomPuzzle;
import solve.testing.Run;

class SchemaTest {
  private static String text;
  private static Schema schema;

  @BeforeAll
  static void load() throws IOException {
    text = Files.readString(Path.of("docs/puzzle.schema.json"));
    schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(text, InputFormat.JSON);
  }

  private static List<?> complaints(String yaml) {
    return schema.validate(
        new ObjectMapper()
            .valueToTree(new Load(LoadSettings.builder().build()).loadFromString(yaml))
            .toString(),
        InputFormat.JSON);
  }

  @Test
  void hasExactlyTheKeysOfTheReader() throws IOException {
    JsonNode root = new ObjectMapper().readTree(text);
    Map.of(
            "",
            Keys.PUZZLE,
            "/definitions/entry",
            Keys.ENTRY,
            "/definitions/boat",
            Keys.BOAT,
            "/definitions/rule",
            Keys.RULE,
            "/definitions/counter",
            Keys.COUNTER)
        .forEach(
            (path, keys) ->
                assertThat(root.at(path + "/properties").fieldNames())
                    .toIterable()
                    .containsExactlyInAnyOrderElementsOf(keys));
  }

  @Test
  void acceptsWhatTheReaderAccepts() throws IOException {
    for (String folder : List.of("puzzles", "src/test/resources/cases")) {
      for (File file : new File(folder).listFiles((parent, name) -> name.endsWith(".yaml"))) {
        assertThat(complaints(Files.readString(file.toPath()))).as(file.getName()).isEmpty();
      }
    }
    for (int seed = 0; seed < 100; seed++) {
      assertThat(complaints(RandomPuzzle.text(new Random(seed)))).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rower: A",
        "rowers: []",
        "minimize: weight",
        "rules: [{predator: A}]",
        "routes: [near, island, far]",
        "goal: {far: }",
        "format: 2"
      })
  void refusesWhatTheReaderRefuses(String extra) {
    assertThat(complaints(Run.PAIR + extra)).isNotEmpty();
    assertThat(Run.solve("-", Run.PAIR + extra).exit()).isEqualTo(2);
  }
}
