package solve.render.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;
import solve.english.RuleSentences;
import solve.testing.Puzzles;
import solve.testing.Run;

class PicturesTest {
  private static final String HOSTILE =
      "</script></title><script>alert(1)</script> & ]]> {{script}} $1";
  private static final String PUZZLE =
      """
      title: "%s"
      description: "%1$s \\0 \\uFFFF"
      cast: {甲: {count: 1, plural: "%1$s"}, 乙: {count: 1}}
      boat: {seats: 2}
      """
          .formatted(HOSTILE);

  private static List<String> texts(String svg, String element) throws Exception {
    NodeList nodes =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
            .getElementsByTagName(element);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(index -> nodes.item(index).getTextContent())
        .toList();
  }

  @Test
  void theStoryboardInTheReadmeIsCurrent() throws IOException {
    assertThat(Files.readString(Path.of("docs/monsters.svg")))
        .as("to renew it: ./solve monsters --format svg > docs/monsters.svg")
        .isEqualTo(Run.solve("monsters --format svg").out());
  }

  @Test
  void everyRowShowsEveryone() throws Exception {
    List<String> texts = texts(Run.solve("island --format svg").out(), "text");
    assertThat(texts)
        .contains("26", "to island")
        .doesNotContain("27")
        .filteredOn("W4"::equals)
        .hasSize(28);
  }

  @Test
  void largeCrowdsAreOneFigureWithANumber() throws Exception {
    assertThat(texts(Run.solve("soldiers --format svg").out(), "text"))
        .contains("soldier ×25", "boy")
        .doesNotContain("soldier");
  }

  @Test
  void theLatticeMarksSafePointsAndNumbersTheTrips() throws Exception {
    String svg = Run.solve("merchants --format lattice").out();
    assertThat(texts(svg, "text")).contains("start (3,3)", "goal (0,0)", "11").doesNotContain("12");
    // Each count includes the one in the key.
    assertThat(svg.lines().filter(line -> line.contains("r=\"5\""))).hasSize(10 + 1);
    assertThat(svg.lines().filter(line -> line.contains("\"return line\""))).hasSize(5 + 1);
  }

  @Test
  void anUnsolvableLatticeRingsWhatCanBeReached() {
    Run run = Run.solve("merchants --set n=4 --format lattice");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.lines()).filteredOn(line -> line.contains("r=\"11\"")).hasSize(7 + 1);
  }

  @Test
  void aLatticeSaysWhenTheDeadlineIsWhy() {
    String puzzle =
        "{cast: {m: {count: 2, time: 1}, c: {count: 2, time: 1}}, boat: {seats: 2}, deadline: 1}";
    Run run = Run.solve("- --format lattice", puzzle);
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains("after the deadline of 1").doesNotContain("r=\"11\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      value = {
        "boat: {seats: 2, crew: 0} => empty",
        "boat: {seats: 2}, counters: {k: {next: 1 - k, max: 1}} => counters"
      })
  void aLatticeThatWouldMisleadIsRefused(String keys, String reason) {
    assertThat(
            Lattice.obstacle(Puzzles.read("{cast: {m: {count: 2}, c: {count: 2}}, " + keys + "}")))
        .contains(reason);
  }

  @Test
  void theStoryboardShowsCostsCountersAnEmptyBoatAndNamesAsWritten() throws Exception {
    String puzzle =
        """
        cast: [Ms Lee, Jon]
        places: [left bank, right bank]
        boat: {seats: 1, crew: 0}
        cost: 0.5 + everyone
        counters: {tide: {next: 1 - tide, max: 1}}
        """;
    assertThat(texts(Run.solve("- --format svg", puzzle).out(), "text"))
        .contains("Ms Lee", "left bank", "tide 0", "empty, on arrival: cost 2, tide 0");
  }

  @Test
  void theStoryboardSaysWhoIsTired() throws Exception {
    String puzzle = Run.PAIR + "counters: {tired: {each: everyone, next: self, max: 1}}";
    assertThat(texts(Run.solve("- --format svg", puzzle).out(), "text"))
        .contains("tired: nobody", "on arrival: tired: A B");
  }

  @Test
  void aLatticeEndsWhereUntilIsMet() throws Exception {
    String puzzle = "{cast: {m: {count: 3}, c: {count: 2}}, boat: {seats: 2}, until: c at far = 2}";
    assertThat(texts(Run.solve("- --format lattice", puzzle).out(), "text"))
        .contains("start (3,2)", "goal (3,0)");
  }

  @Test
  void withABoatEverywhereEveryRowStillShowsEveryoneOnce() throws Exception {
    String svg =
        Run.solve("- --format svg", "{cast: [Ida, Jon], boat: {seats: 1, start: everywhere}}")
            .out();
    assertThat(texts(svg, "text")).filteredOn("Ida"::equals).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"svg", "lattice", "html"})
  void statesTheRulesAndNothingThatCanReorderALine(String format) {
    String puzzle =
        """
        {title: "a\\u202Eb\\u009B", description: "c\\u202Ed", source: "e\\u2067f",
         cast: {fox: {count: 1}, hen: {count: 1}}, boat: {seats: 2},
         rules: [{never: fox = 1 and hen = 0, reason: "foxes pine \\u202E"}]}
        """;
    assertThat(Run.solve("- --format " + format, puzzle).out())
        .contains("foxes pine")
        .doesNotContain("\u202E", "\u2067", "\u009B");
  }

  @ParameterizedTest
  @ValueSource(strings = {"svg", "html"})
  void showsNothingThatAFlagMadeFalse(String format) {
    assertThat(Run.solve("jealous-husbands --format " + format).out()).contains("boat for two");
    assertThat(Run.solve("jealous-husbands --capacity 4 --format " + format).out())
        .contains("capacity 4")
        .doesNotContain("boat for two");
  }

  @ParameterizedTest
  @ValueSource(strings = {"svg", "lattice", "html"})
  void saysWhichFlagsChangedThePuzzle(String format) {
    assertThat(Run.solve("merchants --format " + format).out()).doesNotContain("--capacity");
    assertThat(Run.solve("merchants --capacity 3 --format " + format).out()).contains("--capacity");
  }

  @Test
  void theGameHasNoTitleUnlessTheFileHasOne(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("unsolvable-3.yaml"), Run.PAIR);
    assertThat(Run.solve("play " + file + " --format html").out())
        .contains("<title>River crossing</title>", "></h1>")
        .doesNotContain("unsolvable-3");
    assertThat(Run.solve("play - --format html", "title: Two friends\n" + Run.PAIR).out())
        .containsOnlyOnce("Two friends</h1>")
        .containsOnlyOnce("Two friends</title>")
        .doesNotContain("\"Two friends");
  }

  @Test
  void theGameCitesABrokenRuleInTheWordsOfItsStatement() {
    String sentence = new RuleSentences(Puzzles.read(Run.solve("show treasure").out())).sentence(1);
    assertThat(Run.solve("play treasure --format html").out())
        .contains("Rule 1: " + sentence, "rule 1: " + sentence.substring(0, sentence.length() - 1));
  }

  @Test
  void theGameSaysWhenTheStartIsUnsafe() {
    assertThat(
            Run.solve("play - --format html", Run.PAIR + "rules: [{predator: A, prey: B}]").out())
        .contains("at the start, B is on the near bank with A");
  }

  @Test
  void theLatticeNamesItsAxesWithPlurals() throws Exception {
    String puzzle = "{cast: {wolf: {count: 2}, sheep: {count: 2}}, boat: {seats: 2}}";
    assertThat(texts(Run.solve("- --format lattice", puzzle).out(), "text"))
        .contains("→ wolves at near", "↑ sheep at near");
  }

  @Test
  void aGameTooLargeForAPageIsRefused() {
    Run run = Run.solve("play jealous-husbands --set n=40 --capacity 9 --format html");
    assertThat(List.of(run.exit(), run.out())).containsExactly(3, "");
    assertThat(run.err()).contains("too large", "in the terminal");
  }

  @Test
  void aFamilySharesAColourAndAMark() {
    Figures figures =
        new Figures(Puzzles.read(Run.solve("show tigers").out()), /* drawsIcons= */ true);
    List<String> styles =
        IntStream.range(0, 6)
            .mapToObj(figures::glyph)
            .map(glyph -> glyph.colour() + glyph.mark())
            .toList();
    assertThat(styles.subList(0, 3)).doesNotHaveDuplicates().isEqualTo(styles.subList(3, 6));
    assertThat(figures.glyph(0).shape()).isNotEqualTo(figures.glyph(3).shape());
    assertThat(figures.key()).extracting(Figures.KeyEntry::label).contains("cub", "family B b");
  }

  @Test
  void rulesThatShareAGroupMakeOneFamily() {
    String puzzle =
        """
        cast: {p: {members: [A, B]}, q: {members: [C, D]}, r: {members: [E, F]}, s: {members: [G, H]}}
        boat: {seats: 2}
        rules:
          - {predator: p, prey: q, unless-own: p}
          - {predator: r, prey: q, unless-own: r}
          - {predator: s, prey: p}
        """;
    assertThat(new Figures(Puzzles.read(puzzle), /* drawsIcons= */ false).key())
        .extracting(Figures.KeyEntry::label)
        .containsExactly("p", "q", "r", "s", "family A C E", "family B D F", "can row");
  }

  @ParameterizedTest
  @ValueSource(strings = {"svg", "lattice"})
  void textStaysTextInSvg(String format) throws Exception {
    String svg = Run.solve("- --format " + format, PUZZLE).out();
    assertThat(texts(svg, "title")).containsExactly(HOSTILE);
    assertThat(texts(svg, "script")).isEmpty();
  }

  @Test
  void textStaysTextInThePageWhichLoadsNothing() {
    String page = Run.solve("- --format html", PUZZLE).out();
    assertThat(page.split("</script>")).hasSize(3);
    assertThat(page)
        .contains("{{script}} $1")
        .doesNotContain("<script>alert", " src=", "@import", "https:");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "soldiers --set n=251 --format svg",
        "soldiers --set n=251 --format html",
        "jealous-husbands --set n=101 --format html",
        "merchants --set n=201 --format lattice"
      })
  void picturesTooLargeToReadAreRefused(String command) {
    Run run = Run.solve(command);
    assertThat(List.of(run.exit(), run.out())).containsExactly(3, "");
    assertThat(run.err()).contains("too large", "--format text");
  }
}
