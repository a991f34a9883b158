package solve.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.puzzle.Expression;
import solve.puzzle.Puzzle;
import solve.puzzle.Undefined;
import solve.read.puzzle.Change;
import solve.read.puzzle.Change.Setting;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.render.data.Json;
import solve.testing.PlainSearch;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;
import solve.testing.Run;

class PuzzleWriterTest {
  private static final String[] AWKWARD = {
    "null",
    "~",
    " ",
    "\n",
    "\t",
    "\r",
    ": ",
    " #",
    "- ",
    ",",
    "\"",
    "'",
    "\\",
    "{",
    "]",
    "*a",
    "&a",
    "!",
    "%",
    "?",
    "|",
    ">",
    "---",
    "010",
    "河",
    "😀",
    "\u202E",
    "\u0085",
    "\u2028",
    "\uFEFF",
    "\0",
    "\033",
    "\uDB40\uDC01",
    "\uD800"
  };

  private static String show(String file, Change... flags) {
    return PuzzleWriter.yaml(
        new PuzzleFile(Source.file("test", file), "test").edited(List.of(flags)));
  }

  /** Reads what is shown, and checks that it is the same puzzle and is shown the same again. */
  private static Puzzle readBack(String file, Change... flags) {
    String yaml = show(file, flags);
    Puzzle copy = Puzzles.read(yaml);
    assertThat(show(yaml)).isEqualTo(yaml);
    assertThat(parts(copy)).as(yaml).isEqualTo(parts(Puzzles.read(file, flags)));
    return copy;
  }

  private static List<Object> parts(Puzzle puzzle) {
    List<Object> parts =
        new ArrayList<>(
            List.of(
                puzzle.cast(),
                puzzle.rowers(),
                puzzle.boat(),
                puzzle.river(),
                puzzle.start(),
                puzzle.goal()));
    parts.add(
        puzzle.scoring().objective()
            + " "
            + puzzle.scoring().timed()
            + " "
            + puzzle.scoring().deadline());
    puzzle
        .rules()
        .forEach(rule -> parts.add(rule.places() + " " + rule.inBoat() + " " + rule.reason()));
    puzzle.counters().forEach(counter -> parts.add(counter.name() + " " + counter.max()));
    return parts;
  }

  private static String answers(Puzzle puzzle) {
    PlainSearch search = new PlainSearch(puzzle);
    return Puzzles.summary(puzzle, search, search.count()) + ", " + search.states();
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static Change[] randomFlags(String text, Random random) {
    Puzzle puzzle = Puzzles.read(text);
    List<String> params = puzzle.story().params();
    String one = puzzle.cast().get(random.nextInt(puzzle.cast().size())).name();
    String group = puzzle.cast().get(random.nextInt(puzzle.cast().size())).group();
    return Stream.of(
            Change.flag(Setting.CAPACITY, pick(random, "2", "3", "3.5")),
            Change.flag(Setting.SEATS, pick(random, "2", "3")),
            Change.flag(Setting.ROWERS, pick(random, group, "+" + one, "-" + one, "-everyone")),
            Change.flag(Setting.WEIGHT, pick(random, one + "=2", group + "=0.5," + one + "=1")),
            Change.flag(
                Setting.SET,
                params.isEmpty()
                    ? ""
                    : params.get(0).replaceFirst("=[^,]*", "=" + random.nextInt(4))),
            Change.flag(Setting.LANDING, pick(random, "all-ashore", "may-stay-aboard")),
            Change.flag(Setting.MINIMIZE, pick(random, "crossings", "time", "cost")),
            Change.flag(Setting.DEADLINE, pick(random, "5", "12.5")))
        .filter(flag -> random.nextInt(3) == 0 && isAccepted(text, flag))
        .toArray(Change[]::new);
  }

  private static boolean isAccepted(String text, Change flag) {
    try {
      Puzzles.read(text, flag);
      return true;
    } catch (InputException e) {
      return false;
    }
  }

  @Property(tries = 150, seed = "12", maxDiscardRatio = 1)
  void randomPuzzlesWithRandomFlagsKeepTheirLengthCountAndStates(@ForAll long seed) {
    Random random = new Random(seed);
    String text = RandomPuzzle.text(random);
    Change[] flags;
    String answers;
    try {
      flags = randomFlags(text, random);
      answers = answers(Puzzles.read(text, flags));
    } catch (InputException | Undefined e) {
      Assume.that(false);
      return;
    }
    assertThat(answers(readBack(text, flags))).as(text).isEqualTo(answers);
  }

  private static String randomExpression(Random random, int depth) {
    if (depth == 0) {
      return pick(
          random,
          "0",
          "0",
          "1",
          "2.5",
          "less",
          "A",
          "weight(g)",
          "value(A, c)",
          "time(g)",
          "turn",
          "from(near)",
          "to(far)",
          "behind(g except A)",
          "ahead(c)",
          "B at far",
          "everyone except B");
    }
    String left = randomExpression(random, random.nextInt(depth));
    String right = randomExpression(random, depth - 1);
    return pick(
            random,
            "%s + %s",
            "%s - (%s)",
            "(%s) - %s",
            "(%s) * (%s)",
            "%s * %s",
            "(%s) %% 3 * (%s)",
            "(%s) * ((%s) %% 2)",
            "-(%s)",
            "(not %s)",
            "(%s) < %s",
            "%s = %s",
            "(%s) and %s",
            "%s or (%s)",
            "(%s >= %s) != 1",
            "abs(%s)",
            "floor(%s)",
            "list(floor(%s) %% 2)")
        .formatted(left, right);
  }

  @Property(tries = 300, seed = "5")
  void expressionsKeepTheirValues(@ForAll long seed) {
    Random random = new Random(seed);
    String text =
        """
        params: {less: -2, list: [4, -0.5]}
        cast: {g: {members: [A, B], time: [1, 3]}, c: {count: 3, value: 2, time: 0}}
        boat: {seats: 2}
        counters: {turn: {next: 0, max: 5}}
        rules: {where: boat, never: "%s"}
        """
            .formatted(randomExpression(random, 4));
    Puzzle puzzle = Puzzles.read(text);
    Expression written = puzzle.rules().get(0).danger().expressions().get(0);
    Expression copy = readBack(text).rules().get(0).danger().expressions().get(0);
    for (int salt = 1; salt < 6; salt++) {
      assertThat(value(copy, salt)).as(text).isEqualTo(value(written, salt));
    }
  }

  /** The value when each reading has a small number that follows from what it reads. */
  private static double value(Expression expression, int salt) {
    return expression
        .evaluate(
            reading ->
                BigDecimal.valueOf(
                    new Random(salt * 7919L * reading.toString().hashCode()).nextInt(3)))
        .doubleValue();
  }

  static Stream<String> files() {
    return Stream.of("puzzles", "src/test/resources/cases")
        .flatMap(folder -> Stream.of(new File(folder).listFiles()))
        .map(File::getPath)
        .filter(path -> path.endsWith(".yaml"))
        .sorted();
  }

  @ParameterizedTest
  @MethodSource("files")
  void knownPuzzlesKeepTheirAnswers(String path) throws IOException {
    String text = Files.readString(Path.of(path));
    String command = "- --format json --count";
    readBack(text);
    assertThat(Run.solve(command, show(text))).isEqualTo(Run.solve(command, text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cast: {g: {count: 0, prefix: P, time: 1, value: 1}}\nrules: {never: value(g)}",
        "cast: {a: , g: {count: 0, first: A}}\n"
            + "rules: {predator: a, prey: g, unless-own: g}\n"
            + "goal: {far: g}",
        "cast: {a: {value: 0}, b: }\nrules: {never: value(a)}\nrowers: a except a",
        "cast: [nobody, group1, except, b, c, d, e]\n"
            + "rowers: [b, c, d, e, nobody]\n"
            + "rules: {never: 'weight(b, c) = 2'}",
        "cast: ['null', 'true', at]\nplaces: ['null', at]\nrules: {never: at at null, where: boat}",
        "cast: {Ms Lee: , old men: {prefix: 'Old man ', count: 2}, big cat: {count: 2}}\n"
            + "places: [left bank, right bank]\nstart: {right bank: [Ms Lee, 1 big cat]}",
        "cast: {c: {count: 0}, a: }\nrowers: a\ngoal: {near: c}",
        "cast: [a, b, c, d, e, f, g]\nrules: {predator: a, prey: 'everyone except f, g'}"
      })
  void oddPuzzlesAreWrittenToo(String text) {
    String file = "boat: {seats: 2}\n" + text;
    assertThat(answers(readBack(file))).isEqualTo(answers(Puzzles.read(file)));
    Change[] flags = {
      Change.flag(Setting.CAPACITY, "4"),
      Change.flag(Setting.WEIGHT, "everyone=2"),
      Change.flag(Setting.ROWERS, "everyone")
    };
    assertThat(answers(readBack(file, flags))).isEqualTo(answers(Puzzles.read(file, flags)));
  }

  @Property(tries = 500, seed = "8")
  void textStaysText(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder built = new StringBuilder(pick(random, "", "x", "word ".repeat(30)));
    for (int pieces = 1 + random.nextInt(4); pieces > 0; pieces--) {
      built.append(pick(random, AWKWARD));
    }
    String text = built.toString();
    Map<String, Object> document =
        Map.of(
            "title",
            "x" + text,
            "description",
            text,
            "source",
            text,
            "cast",
            List.of("A"),
            "boat",
            Map.of("seats", 2),
            "rules",
            List.of(Map.of("never", "A = 3", "reason", text)));
    Json json = new Json();
    document.forEach(json::put);
    StringWriter line = new StringWriter();
    json.print(line);
    for (String written : List.of(PuzzleWriter.yaml(document), line.toString())) {
      Puzzle copy = Puzzles.read(written);
      assertThat(copy.story().ownTitle()).isEqualTo("x" + text);
      assertThat(
              List.of(
                  copy.story().description(), copy.story().source(), copy.rules().get(0).reason()))
          .containsOnly(text);
    }
    assertThat(PuzzleWriter.yaml(document)).doesNotContain("\u202E", "\033", "\u0085");
  }

  @Test
  void aVariantIsShortAndKeepsItsNamesAndParams() throws IOException {
    String file = Files.readString(Path.of("puzzles/monkeys.yaml"));
    assertThat(show(file, Change.flag(Setting.SET, "humans=4"), Change.flag(Setting.SEATS, "3")))
        .isEqualTo(
            """
            title: Humans and monkeys
            source: The rec.puzzles archive
            params:
              humans: 4
              small: 2
            cast:
              human: {count: humans, plural: humans, icon: "🧑"}
              big monkey: {icon: "🦍"}
              small monkey: {count: small, plural: small monkeys, icon: "🐒"}
            groups:
              monkey: [big monkey, small monkey]
            rowers: [human, big monkey]
            boat: {seats: 3}
            rules:
              - {predator: monkey, prey: human, when: outnumbering}
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "010",
        "10",
        "1.5",
        "1e3",
        "0x1F",
        "1_000",
        "1:30",
        "2001-12-14",
        ".inf",
        "=",
        "No",
        "ON",
        "y",
        "N"
      })
  void textThatAnOlderYamlReaderWouldConvertIsQuoted(String title) {
    assertThat(show("title: '" + title + "'\ncast: {no: , off: }\nrowers: [no]\nboat: {seats: 1}"))
        .isEqualTo(
            """
            title: "%s"
            cast:
              "no":
              "off":
            rowers: ["no"]
            boat: {seats: 1}
            """
                .formatted(title));
  }

  @Test
  void aFileWithoutATitleIsShownWithoutOne() {
    assertThat(show(Run.PAIR, Change.flag(Setting.SEATS, "3"))).doesNotContain("title", "test");
  }

  @Test
  void anExpressionAtTheLengthLimitDoesNotGrow() {
    String file =
        "params: {p: 999999.5}\ncast: [A]\nboat: {seats: 1}\ncost: " + "p+".repeat(4999) + "A";
    assertThat(readBack(file, Change.flag(Setting.SET, "p=123456.75")).scoring().cost().text())
        .hasSize(9999);
  }

  @Test
  void aNameTooLongForAPlainKeyIsReadBack() {
    String file = "cast: [A, " + "b".repeat(2000) + "]\nboat: {capacity: 2}";
    assertThat(readBack(file, Change.flag(Setting.WEIGHT, "A=2")).cast()).hasSize(2);
  }

  @Test
  void aVariantTooLargeToReadBackIsRefused() {
    String file =
        Run.PAIR
            + "title: &t "
            + "x".repeat(100_000)
            + "\nrules:\n"
            + "- {never: A > 1, reason: *t}\n".repeat(9000);
    assertThatThrownBy(() -> show(file)).hasMessageContaining("limit of 4 MB");
  }
}
