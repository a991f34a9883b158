package solve.render.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.testing.Run;

/** The page on which a puzzle is played, worked as a player would. */
class GamePageIT {
  @TempDir Path folder;

  private static String page(String puzzle) {
    boolean isName = !puzzle.contains(":");
    Run run = Run.solve("play " + (isName ? puzzle : "-") + " --format html", puzzle);
    assertThat(run.exit()).as(run.err()).isZero();
    return run.out();
  }

  private List<String> play(String puzzle, String script) throws Exception {
    return new Browser(folder).drive(page(puzzle), script);
  }

  @Test
  void isPlayedToTheEndWithWrongMovesOnTheWay() throws Exception {
    List<String> seen =
        play(
            "wolf-goat-cabbage",
            """
            await row('farmer wolf'); see(text('caption')); see(look());
            pick('goat'); see(text('caption'));
            press('r'); await row('farmer goat'); pick('wolf'); see(text('caption'));
            await row('farmer goat'); press('u'); await wait(2000); see(look(), text('totals'));
            for (const load of ['goat', 'goat', '', 'wolf', 'goat', 'cabbage', '', 'goat']) await row(`farmer ${load}`);
            see(look(), text('caption'));
            """);
    assertThat(seen.get(0)).startsWith("Not allowed: ").contains("cabbage", "goat");
    assertThat(seen.get(2)).startsWith("No room: ");
    assertThat(seen)
        .hasSize(6)
        .contains(
            "goat cabbage /  / (farmer wolf)",
            "The boat is at far, not at near.",
            "wolf cabbage / farmer goat / () | 1 crossing")
        .endsWith(
            "/ farmer wolf goat cabbage / () | Solved in 9 crossings. It can be done in 7"
                + " crossings.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          island                            => 26 crossings
          bridge                            => 5 crossings and a time of 15
          missionaries --set n=6 --seats 4  => 9 crossings
          {cast: [A, B], boat: {seats: 1, crew: 0}, cost: 0.1 + A * 0.1}                     => 3 crossings and a cost of 0.4
          {cast: {m: {count: 7}}, boat: {seats: 3, start: everywhere}}                       => 3 crossings
          {cast: {w: {prefix: W, trips: [1, 2, 5, 3]}}, boat: {seats: 2}}                    => 5 crossings
          {cast: [A, B, C], boat: {seats: 2}, counters: {c: {start: 1, next: c - A, max: 1}}} => 3 crossings
          """)
  void followingTheHintsWins(String puzzle, String best) throws Exception {
    String script =
        """
        while (!text('caption').startsWith('Solved')) {
          click('Hint');
          const [, from, to, load] = text('caption').match(/Hint: (\\w+) → (\\w+): ([^.]*)/);
          const land = all('.land h2').map(words).indexOf(from);
          const names = load.replace('nobody', '').replaceAll(',', '').replace('missionaries', 'missionary').replace('cannibals', 'cannibal');
          pick(names.replace(/\\b(\\d+) (\\w+)/g, (match, count, name) => `${name} `.repeat(count)), land);
          await row('', land, `Cross to ${to}`);
        }
        see(text('caption'));
        """;
    assertThat(play(puzzle, script))
        .containsExactly("Solved in " + best + ". Nobody can do better.");
  }

  @Test
  void aDeadlineStopsALateCrossingAndTheHintKnowsIt() throws Exception {
    String script =
        """
        await row('P1 P4'); await row('P1'); click('Hint'); see(text('caption'));
        await row('P1 P3'); await row('P1'); await row('P1 P2'); see(text('caption'), text('totals'));
        """;
    assertThat(
            play(
                "{cast: {p: {prefix: P, time: [1, 2, 5, 8]}}, boat: {seats: 2}, deadline: 15.5}",
                script))
        .containsExactly(
            "Hint: there is no way to finish from here. Undo 2 crossings.",
            "Not allowed: this crossing ends at 17, after the deadline of 15.5. | 4 crossings, time"
                + " 15");
  }

  @Test
  void theFocusFollowsATravellerIntoTheBoat() throws Exception {
    String script =
        """
        press('ArrowRight'); press('ArrowRight'); document.activeElement.click();
        see(words(document.activeElement), document.activeElement.parentNode.id);
        press('h'); see(text('caption'));
        """;
    assertThat(play("monsters --capacity 5", script))
        .containsExactly("B | boat", "Hint: this puzzle has no solution.");
  }

  @Test
  void printsAsAWorksheetWithNoAnswer() throws Exception {
    String page =
        page("tigers")
            .replace("</body>", "<script>document.getElementById('hint').click()</script></body>");
    assertThat(new Browser(folder).print(page))
        .contains("Six tigers", "mother", "family A a", "Who is in the boat", "Now at far", "20")
        .doesNotContain("Hint", "Undo", "13 crossings", "near → far")
        .containsOnlyOnce("\f");
  }
}
