package solve.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;

/** No test here times anything: each gives work that would never end, or not for many minutes. */
@Timeout(120)
class LimitsTest {
  /** A crossing of a billion, whose names take gigabytes to write. */
  private static final String CROWDED =
      "cast: {passenger: {count: 1000000000}}\nboat: {seats: 1000000000, crew: 1000000000}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -                            |
          - --format json              | {"status":"limit","limit":"time"}
          graph -                      |
          sweep - --vary n=1,2         |
          check monsters               |
          check - pom.xml --batch      |
          check monsters --format json | {"verdict":"limit","reason":"gave up at the limit of time","solvable":null}
          """)
  void theClockCoversReading(String command, @Nullable String printed) throws IOException {
    try (PipedOutputStream silent = new PipedOutputStream()) {
      Run run =
          Run.on(
              "", Map.of(), new PipedInputStream(silent), (command + " --timeout 0.01").split(" "));
      assertThat(run.exit()).isEqualTo(3);
      assertThat(run.out()).isEqualTo(printed == null ? "" : printed + "\n");
      assertThat(run.err()).containsOnlyOnce("time limit of 0.01 s");
    }
  }

  @Test
  void theClockCoversAReaderThatHasStalled() {
    OutputStream stalled =
        new OutputStream() {
          @Override
          public void write(int value) {
            new Semaphore(0).acquireUninterruptibly();
          }
        };
    assertThat(Run.into(stalled, "monsters --timeout 0.5", "").exit()).isEqualTo(3);
  }

  @Test
  void anAnswerThatIsCutDoesNotLookWhole() {
    // A stream that kept it all would pause to grow, and pass for a reader that has stalled.
    ByteArrayOutputStream lastWrite =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int offset, int length) {
            reset();
            super.write(bytes, offset, length);
          }
        };
    assertThat(Run.into(lastWrite, "- --format moves --timeout 0.5", CROWDED).exit()).isEqualTo(3);
    assertThat(lastWrite.toString(UTF_8)).isIn("", "\n[cut short at the time limit]\n");
  }

  @Test
  void aListingEndsOnAWholeSolution() {
    Run run = Run.solve("jealous-husbands --set n=40 --capacity 4 --all --format json --timeout 1");
    assertThat(run.exit()).isEqualTo(3);
    List<JsonNode> lines = run.jsonLines();
    assertThat(lines.get(lines.size() - 1).get("status").asText()).isEqualTo("limit");
    assertThat(lines.subList(0, lines.size() - 1)).allMatch(line -> line.get("steps").size() == 77);
  }

  @Test
  void eachLineOfABatchHasItsOwnClock() {
    String crowded =
        "{\"cast\": {\"p\": {\"count\": 1000000000}}, \"boat\": {\"seats\": 1000000000, \"crew\":"
            + " 1000000000}}";
    Run run =
        Run.solve(
            "batch --timeout 1",
            "{\"puzzle\": \"tigers\"}\n{\"puzzle\": "
                + crowded
                + "}\n{\"puzzle\": \"tigers\", \"plan\": \"ab\"}");
    assertThat(run.exit()).isZero();
    assertThat(run.lines()).hasSize(3);
    assertThat(run.jsonLines().get(1).get("status").asText()).isEqualTo("limit");
    assertThat(run.jsonLines().get(2).get("verdict").asText()).isEqualTo("unfinished");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "monsters --all",
        "monsters --capacity 5",
        "graph tigers",
        "sweep tigers --vary n=1..3",
        "check tigers",
        "monsters --seats x"
      })
  void aLimitThatIsNotMetChangesNothing(String command) {
    for (String limit : List.of("--timeout 99", "--timeout 99999999999999999999")) {
      assertThat(Run.solve(command + " " + limit)).isEqualTo(Run.solve(command));
    }
  }

  @Test
  void aHugeLimitOnStatesIsStillGiven() {
    assertThat(
            Run.solve(
                    "graph missionaries --set n=2000 --capacity 4 --max-states"
                        + " 99999999999999999999")
                .exit())
        .isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"explicit", "bitset"})
  void aForcedSearchIsTheOneThatRuns(String search) {
    for (String command :
        List.of("monsters", "check monsters", "sweep monsters --vary n=3", "graph monsters")) {
      assertThat(Run.solve(command + " --stats --search " + search).err())
          .contains("search: " + search);
    }
  }

  @Test
  void aForcedSearchThatCannotAnswerSaysWhy() {
    Run.solve("cows --search bitset").assertRefused("the bitset search cannot answer this");
    assertThat(
            Run.solve("batch --search bitset", "{\"puzzle\": \"cows\"}")
                .json()
                .get("verdict")
                .asText())
        .isEqualTo("bad-request");
  }
}
