package solve.read.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.puzzle.Puzzle;
import solve.testing.Mutations;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;
import solve.testing.Run;

class PuzzleFileTest {
  private static final String CLEAN =
      """
      title: Café
      params: {n: 2}
      cast:
        pêcheur:
        no: {count: n, weight: 0.5}
        y: {members: [é, è]}
      rowers: [pêcheur]
      boat: {capacity: 3, landing: all-ashore}
      routes: [[near, far]]
      rules:
        - {predator: é, prey: no, when: outnumbering, unless: pêcheur}
      """;

  private static Run answer(byte[] file) {
    return Run.solve("- --format json --count", file);
  }

  private static Run read(String file) {
    return answer(file.replace("\\n", "\n").getBytes(UTF_8));
  }

  static Stream<byte[]> savedForms() {
    Stream<String> texts =
        Stream.of(
            "\uFEFF" + CLEAN,
            CLEAN.replace("\n", "\r\n"),
            CLEAN.replace("\n", "  \n\n"),
            CLEAN.strip(),
            "---\n" + CLEAN + "...\n",
            Normalizer.normalize(CLEAN, Normalizer.Form.NFD),
            CLEAN.replace("rowers: [pêcheur]", "ROWERS: \"pe\\u0302cheur\""),
            CLEAN.replace("all-ashore", "All_Ashore").replace("outnumbering", "OUTNUMBERING"),
            CLEAN.replace(": 2", ": '2'").replace("0.5", "\"00.50\""),
            CLEAN.replace("[[near, far]]", "[near, far]").replace("  - {", "  {"),
            CLEAN + "goal: ~\nstart: null\ndeadline:\nformat: 1\n",
            CLEAN.replace("unless: pêcheur", "unless: PÊCHEUR"));
    return Stream.concat(
        texts.map(text -> text.getBytes(UTF_8)),
        Stream.of(
            CLEAN.getBytes(StandardCharsets.UTF_16),
            ("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_16LE)));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("savedForms")
  void filesAsPeopleSaveThemGiveTheSameAnswer(byte[] file) {
    assertThat(answer(file)).isEqualTo(read(CLEAN)).extracting(Run::exit).isEqualTo(0);
  }

  @Test
  void tabIndentedJsonIsAPuzzle() {
    assertThat(read("{\n\t\"cast\": [\"A\", \"B\"],\n\t\"boat\": {\n\t\t\"seats\": 2\n\t}\n}"))
        .isEqualTo(read(Run.PAIR));
  }

  @ParameterizedTest
  @ValueSource(strings = {"🐺", "🐿️", "👩🏽‍🌾", "🇳🇴", "狼", "é", "7", "#"})
  void anIconIsOneCharacterAsPeopleSeeIt(String icon) {
    String file = "cast: {ox: {prefix: X, count: 2, icon: '" + icon + "'}, B: }\nboat: {seats: 2}";
    for (String text : List.of(file, Run.solve("show - --seats 3", file).out())) {
      Puzzle puzzle = Puzzles.read(text);
      assertThat(puzzle.cast()).map(puzzle.story()::iconOf).containsExactly(icon, icon, null);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"🐺🐺", "wolf", "''", "[🐺]", "\"\\e\""})
  void anyOtherIconIsRefused(String icon) {
    read("cast: {A: {icon: " + icon + "}}\nboat: {seats: 2}").assertRefused(":1:18:", "'icon'");
  }

  /** The YAML library reads a thousand characters at a time, and an emoji is two. */
  @Test
  void anEmojiMayBeAnywhereInAFile() {
    for (String padding : List.of("", " ")) {
      String file = padding + "# " + "🐺".repeat(2000) + "\n" + Run.PAIR;
      assertThat(read(file)).isEqualTo(read(Run.PAIR));
    }
  }

  @Test
  void aLineOfAGeneratedSetIsItsPuzzle() {
    Run set = Run.solve("generate --seed 1 --format json");
    assertThat(read(set.json().get("puzzle").toString()))
        .isEqualTo(Run.solve("- --format json --count", set.out()))
        .isEqualTo(read(Run.solve("show -", set.out()).out()));
    assertThat(Run.solve("show -", set.out()).out()).doesNotContain("solution");
    Run.solve("-", set.out().replaceFirst("\\{", "{\"seats\": 9, "))
        .assertRefused("'seats'", "batch");
    Run.solve("-", set.out() + set.out()).assertRefused(":2:1:", "one line");
  }

  @Test
  void otherWaysToSaveAreNamed() {
    answer(CLEAN.getBytes(StandardCharsets.ISO_8859_1)).assertRefused(":1:11:", "UTF-8");
    answer(CLEAN.getBytes(StandardCharsets.UTF_16LE)).assertRefused("UTF-16");
    read(CLEAN.replace("  ", "\t")).assertRefused("tab");
    read(CLEAN.replace("é, è", "é，è")).assertRefused("full-width");
    read(CLEAN.replace("title: ", "title：")).assertRefused("full-width");
    read(CLEAN.replace("rowers: ", "rowers：")).assertRefused("full-width");
    read("```yaml\n" + CLEAN + "```").assertRefused("code fence");
    read("\033[1m" + CLEAN).assertRefused("colour code");
  }

  @Test
  void anErrorShowsThePlaceTheLineAndAFix() {
    assertThat(read("cast: [人, 狗]\nboat: {seats: 2}\nrules: {predator: 狗, pray: 人}").err())
        .isEqualTo(
            """
            <stdin>:3:22: error: unknown key 'pray' in a rule
              3 | rules: {predator: 狗, pray: 人}
                |                       ^
            help: did you mean 'prey'?
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          rower:                                   | did you mean 'rowers'
          CAST: [C]                                | duplicate key
          format: 2\\nwhirlpools: 3                 | format 2
          params: {n: 1e3}                         | exponent
          params: {n: 1/2}                         | 0.5
          params: {n: 1,5}                         | n: 1.5
          params: {n: 0.0000001}                   | 6 decimals
          params: {n: 1000000000000}               | 10^12
          params: {time: 1}                        | cannot name a param
          params: {A: 1}                           | duplicate name
          groups: {g: A, B}                        | g: [A, B]
          groups: {everyone: [A]}                  | word of the format
          groups: {g: [A, h], h: [g]}              | in terms of itself
          places: near far                         | [near, far]
          places: [near, boat]                     | cannot name a place
          routes: [[near, near]]                   | itself
          routes: []                               | empty
          start: {far: A, B}                       | far: [A, B]
          start: {far: A, near: everyone}          | two starts
          start: {far: A, FAR: B}                  | duplicate key
          goal: {far: everyone, near: A}           | two goals
          goal: {}                                 | empty
          deadline: 3                              | minimize: time
          rules: {predator: A, prey: }             | 'prey' is empty
          rules: [{predator: A}, {prey: B}]        | lacks 'prey'
          rules: {predator: A, prey: B, never: A}  | two rules
          rules: {predator: A, prey: B, where: []} | empty
          rules: {never: A, where: bank}           | did you mean 'banks'
          rules:\\n- never: !A                      | not A
          rules:\\n- never: ! A                     | tag
          rules: {never: A && B}                   | write 'and'
          rules: {never: A B}                      | operator
          rules: {never: (A}                       | ')'
          rules: {never: A and Z}                  | :3:22: error: unknown name 'Z'
          rules: {never: 2A}                       | '*'
          rules: {never: A * 9999999999 * 9999999999} | overflow
          title: &t [*t]                           | alias
          """)
  void mistakesInAKeyAreRefused(String extra, String message) {
    read(Run.PAIR + extra).assertRefused(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          {cannibal: 3}                                 | {count: 3}
          {g: [A, B]}                                   | members
          [Ann Bob Cy]                                  | [Ann, Bob, Cy]
          \\n  - Ann\\n    Bob\\n  - Cy                    | several lines
          [A, A]                                        | duplicate name
          [A, 3rd]                                      | not a name
          {g: {count: }}                                | empty
          {g: {count: 2.5}}                             | whole
          {g: {count: N}, A: , a: }\\nparams: {n: 2}     | write 'n' for 'N'
          {g: {count: 1000000001}}                      | limit
          {g: {prefix: P}}                              | how many
          {g: {members: [A], prefix: P}}                | keep one
          {g: {members: [A, B], weight: [1]}}           | agree
          {g: {prefix: P, weight: [1,5, 2]}}            | decimal comma
          {A: {weight:3}}                               | space after the colon
          {A: {time: 1}, B: }                           | 'B' has no 'time'
          {g: {count: 2}}\\nrowers: 1 g             | part of a crowd
          {g: {count: 2}}\\nstart: {far: 3 g}            | only 2
          {g: {members: [A, B]}, h: {members: [C]}}\\nrules: {predator: g, prey: h, unless-own: g} | one to one
          """)
  void mistakesInTheCastAreRefused(String cast, String message) {
    read("boat: {seats: 2}\ncast: " + cast).assertRefused(message);
  }

  @ParameterizedTest
  @CsvSource({
    "1 + 2 * 3, 7",
    "(1 + 2) * 3, 9",
    "10 - 2 - 3, 5",
    "-n * -n, 16",
    "n-1, 3",
    "n-2, 9",
    "n-2-1, 8",
    "0.1 + 0.2, 0.3",
    "010, 10",
    "1 < 2 < 2, 0",
    "3 > 2 >= 2 != 5, 1",
    "not 1 = 2, 1",
    "1 or 0 and 0, 1",
    "NOT n AND 0, 0",
    "(n == 4) + 1, 2"
  })
  void expressionsFollowTheirPrecedence(String expression, String value) {
    assertThat(
            read("params: {n: 4, n-2: 9}\ncast: [A]\nboat:\n  capacity: " + expression)
                .json()
                .get("capacity")
                .asText())
        .isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[2 small monkeys, 1 human]",
        "2 small-monkey 1 human",
        "n - 1 small monkey, n-2 human"
      })
  void partsOfCrowdsCanStartElsewhere(String who) {
    String puzzle =
        "params: {n: 3}\n"
            + "cast: {human: {count: n}, small monkey: {count: n, plural: small monkeys}}\n"
            + "boat: {seats: 2}\n"
            + "start:\n"
            + "  far: "
            + who;
    assertThat(Run.solve("- --format vectors", puzzle).lines()).startsWith("2 1");
  }

  @Test
  void aGroupMayUseALaterOneWhoseNameCouldBeLetters() {
    String puzzle = "cast: [A, B, C]\nboat: {seats: 3}\ngroups: {crew: AB, AB: C}\nrowers: crew";
    assertThat(Run.solve("-", puzzle).lines()).contains("Rowers: C");
  }

  static Stream<String> pastALimit() {
    StringBuilder aliases = new StringBuilder("k0: &k0 [x, x, x, x, x, x, x, x]\n");
    for (int level = 1; level < 12; level++) {
      aliases.append(
          "k" + level + ": &k" + level + " [" + ("*k" + (level - 1) + ", ").repeat(8) + "]\n");
    }
    return Stream.of(
        "#" + "x".repeat(5 << 20),
        "title: " + "[".repeat(100_000),
        aliases.toString(),
        "rules:\n" + "- never: A > 1\n".repeat(10_001),
        IntStream.range(0, 20_000)
            .mapToObj(i -> "g" + i + ": g" + (i + 1))
            .collect(Collectors.joining(", ", "groups: {", "}")),
        "rules: {never: " + "A + ".repeat(3000) + "A}",
        "rules: {never: " + "(".repeat(101) + "A" + ")".repeat(101) + "}",
        "rules: {never: " + "not ".repeat(101) + "A}",
        "places: " + IntStream.range(0, 65).mapToObj(place -> "p" + place).toList());
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("pastALimit")
  void inputPastALimitIsRefused(String extra) {
    read(Run.PAIR + extra).assertRefused("limit");
  }

  @Property(tries = 4000, seed = "3")
  void mutatedFilesGiveOnlyAnswersOrLocatedErrors(@ForAll long seed) {
    Random random = new Random(seed);
    String file =
        random.nextInt(3) == 0
            ? Run.PAIR
                + "params: {n: 2}\nrules:\n- never: '"
                + Mutations.of("not A and 0 < weight(B) * -n-1 <= (everyone + 1.5) or B", random)
                + "'"
            : Mutations.of(RandomPuzzle.text(random), random);
    Run run = Run.solve("- --max-states 300 --format json", file);
    assertThat(run.exit()).as("%s\n%s", file, run.err()).isBetween(0, 3);
    assertThat(run.exit() == 2 ? run.err() : run.out())
        .as(file)
        .containsPattern(
            run.exit() == 2 ? "(?s)^<stdin>:\\d+:\\d+: error: .*\nhelp: " : "^\\{\"status\"");
  }
}
