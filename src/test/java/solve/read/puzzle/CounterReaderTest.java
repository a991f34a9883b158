package solve.read.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.testing.Run;

/** What each word means where a counter has {@code each}, shown on one crossing. */
class CounterReaderTest {
  /** The one solution takes A and B over. C stays behind, and D, who has no "old", is over. */
  private static final String FILE =
      """
      cast:
        kid: {members: [A, B, C], time: [1, 2, 4], weight: [1, 3, 5]}
        D: {time: 8}
      start: {far: D}
      boat: {seats: 2}
      goal: {far: [A, B], near: C}
      counters:
        old: {each: kid, start: 2, next: old, max: 2}
      """;

  private static JsonNode countersAtTheEnd(String file) {
    Run run = Run.solve("- --format json --states", file);
    assertThat(run.err()).isEmpty();
    return run.json().findValue("counters");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          self                      | 1 | 1 | 0 | 0
          SELF-0                    | 1 | 1 | 0 | 0
          behind(self)              | 0 | 0 | 1 | 0
          self at far               | 0 | 0 | 0 | 1
          self except A             | 0 | 1 | 0 | 0
          everyone except self      | 1 | 1 | 2 | 2
          ahead(C, self)            | 0 | 0 | 0 | 1
          weight(A, self)           | 1 | 4 | 1 | 1
          time(kid except self)     | 2 | 1 | 2 | 2
          old                       | 2 | 2 | 2 | 0
          old(everyone)             | 4 | 4 | 4 | 4
          old(self)                 | 2 | 2 | 0 | 0
          old(B, C)                 | 2 | 2 | 2 | 2
          behind(old)               | 2 | 2 | 2 | 2
          behind(old except self)   | 2 | 2 | 0 | 2
          old at near + old at far  | 2 | 2 | 2 | 2
          max(old, 3 * self, 1)     | 3 | 3 | 2 | 1
          2 * min(old,0.5)          | 1 | 1 | 1 | 0
          """)
  void aNextIsWorkedOutForEachMember(String next, int a, int b, int c, int d) {
    String file = FILE + "  new: {each: everyone, max: 9, next: '" + next + "'}";
    assertThat(countersAtTheEnd(file).get("new"))
        .hasToString("{\"A\":%d,\"B\":%d,\"C\":%d,\"D\":%d}".formatted(a, b, c, d));
  }

  @ParameterizedTest
  @CsvSource({"old, 4", "old(A), 2", "old except A, 2", "ahead(old), 0"})
  void inASharedCounterTheNameIsASum(String next, int value) {
    assertThat(countersAtTheEnd(FILE + "  new: {max: 9, next: " + next + "}").get("new").asInt())
        .isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({"old = 6", "old(C) = 2", "old at far = 4", "old(A) at near = 0", "kid at near = 1"})
  void atTheEndItIsASumOverEveryone(String until) {
    assertThat(Run.solve("- --format number", FILE + "until: " + until).out()).isEqualTo("2\n");
    assertThat(Run.solve("-", FILE + "until: not (" + until + ")").exit()).isEqualTo(1);
  }

  @Test
  void aNameInThePuzzleWinsOverANewWord() {
    String file =
        """
        cast: [self, Max]
        boat: {seats: 1, crew: 0}
        goal: {far: self}
        counters:
          min: {each: everyone, start: 1, next: 'max(2 * self, Max) + min(self)', max: 9}
        """;
    assertThat(countersAtTheEnd(file)).hasToString("{\"min\":{\"self\":3,\"Max\":3}}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cost: self                            | 9:7  | only in the 'next'
          cost: max(old)                        | 9:7  | only one number
          cost: max(old, 1,5)                   | 9:16 | decimal comma
          cost: weight(old)                     | 9:14 | not a traveller
          until: A                              | 9:8  | A at far
          until: behind(A)                      | 9:8  | about the end
          until: far                            | 9:8  | X at far
          rules: {never: old at far}            | 9:16 | where: boat
          """)
  void mistakesAreLocated(String line, String where, String message) {
    Run.solve("-", FILE + line).assertRefused("<stdin>:" + where + ":", message);
  }

  @Test
  void thereAreLimitsOnValuesAndOnWhatReadsThem() {
    String file =
        "cast: {p: {prefix: P, count: %d}}\n"
            + "boat: {seats: 2}\n"
            + "counters: {c: {each: p, max: 1, next: %s}}";
    Run.solve("describe -", file.formatted(1001, "self")).assertRefused("limit of 1,000");
    Run.solve("describe -", file.formatted(1000, "behind(c)")).assertRefused("limit of 1,000,000");
    assertThat(Run.solve("describe -", file.formatted(1000, "self")).out()).hasSizeLessThan(1500);
  }
}
