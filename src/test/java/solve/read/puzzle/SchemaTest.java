package solve.read.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;
import solve.testing.Run;
import solve.write.PuzzleWriter;

class SchemaTest {
  private static final String EVERY_KIND =
      """
      {"params": {"n": 2}, "groups": {}, "start": {}, "goal": {"far": "g"},
       "cast": {"g": {"members": ["A", "B"]}, "h": {"prefix": "P", "count": 2},
                "c": {"count": 2}, "s": {}},
       "boat": {"seats": 2}, "counters": {"turn": {"next": "turn + 1", "max": 9}},
       "rules": [{"predator": "g", "prey": "h"}, {"never": "A and B"}]}
      """;
  private static final String ODD_VALUES =
      """
      [null, "", " ", 0, 2, -1, 1.5, 1e12, "2", "-1", "60 kg", "1,5", "n", "g", "far", "X", "A B",
       [], {}, [2, 3], [null], [[]], ["g"], ["A", "B"], {"far": "s"}]
      """;

  /** What needs the file's names or its arithmetic, which no schema can see. */
  private static final Pattern MEANING =
      Pattern.compile(
          "unknown (name|place)|not a param|not a traveller|duplicate name|cannot read a|whole"
              + " groups|lists \\d|has no 'time'|where an operator|which is not a"
              + " number|negative|already the name|names no place|says who must end where");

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
            Section.PUZZLE,
            "/definitions/entry",
            Section.ENTRY,
            "/definitions/boat",
            Section.BOAT,
            "/definitions/rule",
            Section.RULE,
            "/definitions/counter",
            Section.COUNTER)
        .forEach(
            (path, keys) ->
                assertThat(root.at(path + "/properties").fieldNames())
                    .toIterable()
                    .containsExactlyInAnyOrderElementsOf(keys));
  }

  @Test
  void acceptsWhatTheReaderAcceptsAndTheWriterWrites() throws IOException {
    List<String> files = new ArrayList<>();
    for (String folder : List.of("puzzles", "src/test/resources/cases")) {
      for (File file : new File(folder).listFiles((parent, name) -> name.endsWith(".yaml"))) {
        files.add(Files.readString(file.toPath()));
      }
    }
    for (int seed = 0; seed < 60; seed++) {
      files.add(RandomPuzzle.text(new Random(seed)));
    }
    for (String file : files) {
      assertThat(complaints(file)).as(file).isEmpty();
      PuzzleFile parsed = new PuzzleFile(Source.file("test", file), "test");
      assertThat(
              complaints(
                  PuzzleWriter.yaml(
                      parsed.edited(List.of(Change.flag(Change.Setting.SEATS, "3"))))))
          .as(file)
          .isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rower: A",
        "rowers: []",
        "minimize: weight",
        "minimize: time",
        "minimize: cost",
        "deadline: 3",
        "params: {count: 3}",
        "params: {cost: 3}\ncost: 1",
        "groups: {everyone: A}",
        "groups: {3rd: A}",
        "places: [near, boat]",
        "start: {boat: far}",
        "rules: [{predator: A}]",
        "rules: {never: A, unless: B}",
        "routes: [near, island, far]",
        "goal: {far: }",
        "format: 2"
      })
  void refusesWhatTheReaderRefuses(String extra) {
    assertThat(complaints(Run.PAIR + extra)).isNotEmpty();
    assertThat(Run.solve("-", Run.PAIR + extra).exit()).isEqualTo(2);
  }

  /** Puts each odd value under each key that the schema knows, and asks both about the result. */
  @Test
  void differsFromTheReaderOnlyOnMeaning() throws IOException {
    ObjectMapper json = new ObjectMapper();
    JsonNode clean = json.readTree(EVERY_KIND);
    List<String> differences = new ArrayList<>();
    Map<String, List<String>> sections = new LinkedHashMap<>();
    sections.put("", Section.PUZZLE);
    sections.put("/boat", Section.BOAT);
    sections.put("/counters/turn", Section.COUNTER);
    List.of("/rules/0", "/rules/1").forEach(rule -> sections.put(rule, Section.RULE));
    List.of("/cast/g", "/cast/h", "/cast/c", "/cast/s")
        .forEach(entry -> sections.put(entry, Section.ENTRY));
    Map.of(
            "/params",
            "m",
            "/groups",
            "k",
            "/start",
            "far",
            "/goal",
            "far",
            "/cast",
            "t",
            "/counters",
            "u")
        .forEach((path, key) -> sections.put(path, List.of(key)));
    for (Map.Entry<String, List<String>> section : sections.entrySet()) {
      for (String key : section.getValue()) {
        for (JsonNode odd : json.readTree(ODD_VALUES)) {
          JsonNode file = clean.deepCopy();
          ((ObjectNode) file.at(section.getKey())).set(key, odd);
          String problem = problem(file.toString());
          boolean valid = schema.validate(file).isEmpty();
          if (valid ? !problem.isEmpty() && !MEANING.matcher(problem).find() : problem.isEmpty()) {
            differences.add(section.getKey() + "/" + key + " = " + odd + ": " + problem);
          }
        }
      }
    }
    assertThat(String.join("\n", differences)).isEmpty();
  }

  private static String problem(String file) {
    try {
      Puzzles.read(file);
      return "";
    } catch (InputException e) {
      return e.problem();
    }
  }
}
