package solve.render.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.render.picture.Browser.Paper;
import solve.testing.Puzzles;
import solve.testing.Run;

/**
 * Uses the solution page, the game and the worksheet as a person would. The tests share one
 * Chromium, at the size of a phone unless they say otherwise. Their helpers are in driver.js.
 */
class BrowserIT {
  private static final String SOLUTION = "solve";
  private static final String GAME = "play";
  private static final String WIN_WOLF_GOAT_CABBAGE =
      "for (const load of ['goat', '', 'wolf', 'goat', 'cabbage', '', 'goat']) row(`farmer"
          + " ${load}`);";

  private static Browser.Chromium browser;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    browser = new Browser.Chromium(folder);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  @BeforeEach
  void becomePhone() throws Exception {
    browser.resize(360, 640);
    browser.reduceMotion(false);
  }

  private static List<String> on(String page, String puzzle, String script) throws Exception {
    browser.open(page, puzzle);
    return browser.run(script);
  }

  // The solution page

  @Test
  void steppingAndPlayingToTheEndPutsEveryoneAcross() throws Exception {
    String script =
        """
        see(look());
        press('ArrowRight'); wait(2000); see(look());
        for (let i = 1; i < 9; i++) click('Next');
        wait(2000); see(look());
        scrub.value = 3; scrub.dispatchEvent(new Event('input')); see(look());
        scrub.focus(); press(' '); wait(30000); see(look());
        """;
    String across = "/ A B C a b c / ()";
    assertThat(on(SOLUTION, "monsters", script))
        .containsExactly(
            "A B C a b c /  / ()", "A B C / a b c / ()", across, "A a / B C b c / ()", across);
  }

  @Test
  void steppingBackReversesTheLastCrossing() throws Exception {
    String script =
        """
        press(' '); wait(5400);
        click('Back'); wait(700); see(look(), text('caption'));
        wait(2000); see(look(), scrub.value, text('play'));
        """;
    assertThat(on(SOLUTION, "monsters", script))
        .containsExactly(
            "A a / b c / (B C) | Taking back crossing 3. far → near: B C",
            "A B C a / b c / () | 2 | Play");
  }

  @Test
  void aCrowdAddsUpAtEveryMoment() throws Exception {
    String script =
        """
        const sums = new Set();
        const soldiers = (root) => figures(root).map((figure) => Number(figure.querySelector('.count')?.textContent.slice(1) ?? 0));
        let sailed = false;
        press(' ');
        for (let i = 0; i < 200; i++) {
          wait(50);
          sums.add(soldiers().reduce((sum, count) => sum + count));
          sailed ||= soldiers(document.getElementById('boat')).includes(1);
        }
        see(...sums, sailed);
        """;
    assertThat(on(SOLUTION, "soldiers", script)).containsExactly("25 | true");
  }

  @Test
  void someoneWhoMustStayAboardIsDrawnInTheBoat() throws Exception {
    String puzzle =
        """
        cast: [hen, fox, egg]
        rowers: hen
        boat: {seats: 2, landing: may-stay-aboard, goal: near}
        start: {far: fox}
        goal: {far: egg}
        rules: [{predator: fox, prey: hen}]
        """;
    String script =
        "click('Next'); wait(2000); see(look(), all('.marked').map(locate)); click('End');"
            + " see(look());";
    assertThat(on(SOLUTION, puzzle, script))
        .containsExactly("/ fox / (hen egg) | hen at boat,egg at boat", "hen / fox egg / ()");
  }

  @Test
  void theControlsAlwaysAgreeWithThePicture() throws Exception {
    String script =
        """
        const state = () => see(look(), scrub.value, words(all('[aria-current]')[0]).split('.')[0], text('play'));
        click('Next'); wait(2000);
        click('Play'); wait(700); state();
        click('End'); click('Back'); wait(2000);
        click('Play'); wait(700); state();
        click('Pause'); state();
        wait(5000); state();
        scrub.value = 4; dispatchEvent(new Event('pageshow')); state();
        """;
    String end = "/ A B C a b c / () | 9 | 9 | Play";
    assertThat(on(SOLUTION, "monsters", script))
        .containsExactly(
            "A B C / b c / (a) | 2 | 2 | Pause",
            "/ A B C / (a b c) | 9 | 9 | Pause",
            end,
            end,
            end);
  }

  @Test
  void showsCostsCountersAndAnEmptyBoat() throws Exception {
    String puzzle =
        """
        cast: [Ms Lee, Jon]
        boat: {seats: 1, crew: 0}
        cost: 0.5 + everyone
        counters: {tide: {next: 1 - tide, max: 1}}
        """;
    String script =
        """
        click('End'); click('Back'); wait(2000); see(text('caption'), text('totals'));
        click('End'); see(look());
        """;
    assertThat(on(SOLUTION, puzzle, script))
        .containsExactly(
            "Crossing 2 of 3. far → near: nobody | cost 2, tide 0", "/ Ms Lee Jon / ()");
  }

  @Test
  void theOutlineMarksThoseWhoJustLanded() throws Exception {
    String script =
        """
        const far = all('.land')[1];
        click('Next'); wait(2000); click('Next'); wait(2000);
        const earlier = figures(far);
        click('Next'); wait(2000);
        see(...figures(far).map((figure) => `${earlier.includes(figure) ? 'old' : 'new'}${figure.matches('.marked') ? '*' : ''}`));
        """;
    assertThat(on(SOLUTION, "cows", script))
        .containsExactly("new* | old | old | new* | new* | new*");
  }

  @Test
  void aLargeCrowdSaysHowManyJustLanded() throws Exception {
    String script =
        "click('End'); see(all('.marked').map(locate), all('.marked')[0].dataset.marked);";
    assertThat(on(SOLUTION, "{cast: {m: {count: 7}}, boat: {seats: 3}}", script))
        .containsExactly("m ×7 at far | 3");
  }

  @ParameterizedTest
  @CsvSource({"family, 360, 640", "family, 1366, 650", "island, 390, 664", "family, 800, 600"})
  void thePictureAndATappedRowAreBothInView(String name, int width, int height) throws Exception {
    browser.resize(width, height);
    String script =
        """
        for (const button of [all('#crossings button')[1], all('#crossings button').at(-1)]) {
          button.scrollIntoView();
          button.click(); wait(2000);
          see(isInView(box('#scene')), isInView(box('[aria-current]')), box('[aria-current]').bottom < box('#crossings').bottom + 1);
        }
        """;
    assertThat(on(SOLUTION, name, script)).hasSize(2).containsOnly("true | true | true");
  }

  @Test
  void reducedMotionSlidesNothingButTakesAsLong() throws Exception {
    String script =
        """
        let slides = false;
        click('Play');
        while (text('play') === 'Pause') {
          slides ||= document.getAnimations().length > 0;
          wait(100);
        }
        see(slides); see(performance.now());
        """;
    List<String> usual = on(SOLUTION, "monsters", script);
    assertThat(usual.get(0)).isEqualTo("true");
    assertThat(Integer.parseInt(usual.get(1))).isGreaterThan(9 * 1500);
    browser.reduceMotion(true);
    assertThat(on(SOLUTION, "monsters", script)).containsExactly("false", usual.get(1));
  }

  @Test
  void valuesChangeWhenTheBoatLands() throws Exception {
    String puzzle =
        """
        cast: [lark, owl]
        boat: {seats: 2}
        counters: {night: {next: 1 - night, max: 1}}
        rules: [{never: lark and night, where: boat}]
        """;
    String watch =
        "wait(700); see(look(), text('totals')); wait(2000); see(look(), text('totals'));";
    assertThat(on(SOLUTION, puzzle, "click('Next');" + watch + "click('Back');" + watch))
        .containsExactly(
            "/  / (lark owl) | night 0",
            "/ lark owl / () | night 1",
            "/  / (lark owl) | night 0",
            "lark owl /  / () | night 0");
    assertThat(browser.run("see(...all('#crossings button').map(words));"))
        .containsExactly("The start (night 0) | 1. near → far: lark owl (on arrival: night 1)");
    assertThat(on(GAME, puzzle, "board('lark owl'); click('Cross to far');" + watch))
        .containsExactly(
            "/  / (lark owl) | 0 crossings, night 0", "/ lark owl / () | 1 crossing, night 1");
  }

  @ParameterizedTest
  @CsvSource({"first, 0 | Play", "next, 2 | Play", "play, 2 | Pause", "scrub, 2 | Pause"})
  void spacePressesTheButtonThatHasTheFocusAndOtherwisePlays(String id, String expected)
      throws Exception {
    on(SOLUTION, "monsters", "click('Next'); wait(2000); " + id + ".focus();");
    browser.pressSpace();
    assertThat(browser.run("see(scrub.value, text('play'));")).containsExactly(expected);
  }

  @ParameterizedTest
  @ValueSource(ints = {360, 1280})
  void theBoatPassesBesideAnIsland(int width) throws Exception {
    browser.resize(width, 720);
    String script =
        """
        const overlap = (one, other) => Math.min(one.bottom - other.top, other.bottom - one.top, one.right - other.left, other.right - one.left) > 1;
        all('#crossings button')[2].click();
        for (const button of ['Next', 'Next', 'Back']) {
          wait(2000); click(button); wait(400);
          const [sailing] = document.getElementById('boat').getAnimations();
          const moments = Array.from({ length: 80 }, (none, tick) => {
            sailing.currentTime = 10 * tick;
            return all('.land').some((land) => overlap(land.getBoundingClientRect(), box('#boat')));
          });
          see(text('caption').match(/\\w+ → \\w+/), moments.includes(true));
        }
        """;
    assertThat(on(SOLUTION, "passing-the-island", script))
        .containsExactly("near → far | false", "far → near | false", "near → far | false");
  }

  @Test
  void theCaptionSaysWhenSomeoneStaysAboard() throws Exception {
    String script =
        "for (const step of [1, 2]) { click('Next'); wait(2000); see(text('caption')); }";
    assertThat(on(SOLUTION, "jealous-husbands --landing may-stay-aboard", script))
        .map(caption -> caption.endsWith("stay in the boat."))
        .containsExactly(false, true);
  }

  @ParameterizedTest
  @CsvSource({"9, family H9 W9", "10, and 1 more family", "12, and 3 more families"})
  void theKeySaysHowManyFamiliesItLeavesOut(int couples, String last) throws Exception {
    String puzzle = "jealous-husbands --capacity 4 --set n=" + couples;
    assertThat(on(SOLUTION, puzzle, "see(words(all('#key li').at(-2)));")).containsExactly(last);
  }

  // The game

  @ParameterizedTest
  @MethodSource("builtInAndGeneratedPuzzles")
  void thePictureCrossAndEachReasonAreOnAPhonesFirstScreen(String puzzle) throws Exception {
    browser.resize(390, 720);
    String script =
        """
        const check = () => see(text('caption'), ['#scene', '#routes', '#caption'].map(box).every(isInView) && box('#scene').bottom < box('#routes').top, scrollY);
        check();
        all('#routes button')[0].click(); check();
        press('r');
        figures(all('.land')[0]).forEach((figure) => figure.click()); check();
        all('#routes button')[0].click(); check();
        """;
    assertThat(on(GAME, puzzle, script)).hasSize(4).allMatch(line -> line.endsWith("| true | 0"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          wolf-goat-cabbage => row('farmer wolf')                   => goat at near,cabbage at near
          wolf-goat-cabbage => row('wolf')                          => wolf at boat
          wolf-goat-cabbage => board('farmer wolf goat')            => goat at near,farmer at boat,wolf at boat
          wolf-goat-cabbage => row('farmer goat'); board('wolf')    => wolf at near
          wolf-goat-cabbage => row('farmer wolf'); press('r')       => nobody
          jealous-husbands  => row('W1 W2'); row('W1'); row('H1 W1') => W2 at far,H1 at boat
          merchants         => row('servant servant'); row('servant', 1); row('merchant servant') => servant at far,merchant at boat,servant at boat
          bridge --deadline 7 => row('P1 P4')                       => P1 at boat,P4 at boat
          {cast: [A, B, C], boat: {seats: 1}, rules: [{predator: B, prey: C}]} => row('A') => B at near,C at near
          {cast: [A, B, C], boat: {seats: 1}, counters: {bored: {each: B, next: bored + 1, max: 1}}} => row('A'); row('A') => B at near
          """)
  void thePictureMarksThoseAtFault(String puzzle, String moves, String marked) throws Exception {
    assertThat(on(GAME, puzzle, moves + "; see(all('.at-fault').map(locate).join() || 'nobody');"))
        .singleElement()
        .satisfies(
            seen -> assertThat(seen.split(",")).containsExactlyInAnyOrder(marked.split(",")));
  }

  @Test
  void manyRoutesLeaveRoomForThePicture() throws Exception {
    String puzzle = "{cast: [A], places: [p, q, r, s, t, u], boat: {seats: 1, start: everywhere}}";
    assertThat(on(GAME, puzzle, "see(box('#routes').top > innerHeight / 2);"))
        .containsExactly("true");
  }

  @Test
  void crossAndTheReasonStayInViewBelowAPictureThatIsTooTall() throws Exception {
    browser.resize(640, 300);
    String script =
        "click('Cross to island'); see(...['#scene', '#routes',"
            + " '#caption'].map(box).map(isInView));";
    assertThat(on(GAME, "island", script)).containsExactly("false | true | true");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 400, 1000})
  void aTapOnSomeoneWhoIsStillSailingBoardsThemForTheNextCrossing(int millis) throws Exception {
    String script =
        """
        const tapFarmer = () => { wait(%d); figures().find((figure) => words(figure).endsWith('farmer')).click(); wait(2000); see(look()); };
        board('farmer goat'); click('Cross to far'); tapFarmer();
        click('Undo'); tapFarmer();
        """;
    assertThat(on(GAME, "wolf-goat-cabbage", script.formatted(millis)))
        .containsExactly("wolf cabbage / goat / (farmer)", "wolf goat cabbage /  / (farmer)");
  }

  @Test
  void aClickCountsThoughTheBoatMovesOnBeforeItEnds() throws Exception {
    browser.resize(1280, 720);
    String script =
        """
        board('farmer goat'); click('Cross to far');
        document.getAnimations().forEach((animation) => animation.finish());
        const { left, top } = box('#boat .figure');
        see(Math.round(left + 20), Math.round(top + 20));
        """;
    String point = on(GAME, "wolf-goat-cabbage", script).get(0);
    browser.mouse("mousePressed", point);
    browser.run("wait(400); document.getAnimations().forEach((animation) => animation.finish());");
    browser.mouse("mouseReleased", point);
    assertThat(browser.run("wait(2000); see(look());"))
        .containsExactly("wolf cabbage / goat / (farmer)");
  }

  @ParameterizedTest
  @CsvSource({"390, 720", "1280, 560"})
  void tapsOnOneSpotAllUndo(int width, int height) throws Exception {
    browser.resize(width, height);
    String script =
        """
        for (const load of ['A', '', 'B', '', 'C', '']) row(load);
        document.getElementById('undo').scrollIntoView();
        const { left, top } = box('#undo');
        for (let taps = 0; taps < 4; taps++) {
          document.elementFromPoint(left + 20, top + 20).click(); wait(200);
          see(box('#undo').top === top);
        }
        wait(2000); see(text('totals'));
        """;
    assertThat(on(GAME, "{cast: [A, B, C, D], boat: {seats: 1, crew: 0}}", script))
        .containsExactly("true", "true", "true", "true", "2 crossings");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          cows     => With that, you can finish with a total cost of 50, in 3 more crossings. => This crossing wins, with a total cost of 50.
          bridge   => With that, you can finish with a total time of 15, in 5 more crossings. => This crossing wins, with a total time of 15.
          monsters => With that, it takes 9 more crossings.                                   => This crossing wins.
          """)
  void aHintSaysWhatIsScoredAndWhenItWins(String puzzle, String first, String last)
      throws Exception {
    String script =
        """
        for (let turn = 0; turn < 30 && text('routes') !== 'Play again'; turn++) {
          click('Hint'); see(text('caption'));
          for (let taps = 0; taps < 9; taps++) all('.marked')[0]?.click();
          row('');
        }
        """;
    List<String> hints = on(GAME, puzzle, script);
    assertThat(hints).first().asString().endsWith(first);
    assertThat(hints).last().asString().endsWith(last);
  }

  @Test
  void isPlayedToTheEndWithWrongMovesOnTheWay() throws Exception {
    String script =
        """
        row('farmer wolf'); see(text('caption')); see(look());
        board('goat'); see(text('caption'));
        press('r'); row('farmer goat'); board('wolf'); see(text('caption'));
        row('farmer goat'); press('u'); wait(2000); see(look(), text('totals'));
        row('farmer goat');
        %s
        see(look(), text('caption'));
        """
            .formatted(WIN_WOLF_GOAT_CABBAGE);
    List<String> seen = on(GAME, "wolf-goat-cabbage", script);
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
        for (let turn = 0; turn < 30 && !text('caption').startsWith('Solved'); turn++) {
          click('Hint');
          const [, to] = text('caption').match(/→ (\\w+):/);
          for (let taps = 0; taps < 9; taps++) all('.marked')[0]?.click();
          row('', undefined, `Cross to ${to}`);
        }
        see(text('caption'));
        """;
    assertThat(on(GAME, puzzle, script))
        .containsExactly("Solved in " + best + ". Nobody can do better.");
  }

  @Test
  void aHintStaysUntilItIsDoneOrDropped() throws Exception {
    String script =
        """
        const state = () => see(text('caption').replace(/ With that.*/, ''), all('.marked').map(locate), all('.unwanted').map(locate));
        board('A'); click('Hint'); state();
        all('.unwanted')[0].click(); board('a'); state();
        board('b c'); state();
        press('Escape'); state();
        click('Hint'); row(''); state();
        """;
    assertThat(on(GAME, "monsters", script))
        .containsExactly(
            "Hint: near → far: a b c. Take A out of the boat. | a at near,b at near,c at near | A"
                + " at boat",
            "Hint: near → far: a b c. Add b c. | b at near,c at near | ",
            "Hint: near → far: a b c. Now cross. |  | ",
            "In the boat: a b c (weight 6 of 6). |  | ",
            "near → far: a b c |  | ");
  }

  @Test
  void aDeadlineStopsALateCrossingAndTheHintKnowsIt() throws Exception {
    String puzzle =
        "{cast: {p: {prefix: P, time: [1, 2, 5, 8]}}, boat: {seats: 2}, deadline: 15.5}";
    String script =
        """
        row('P1 P4'); row('P1'); click('Hint'); see(text('caption'));
        row('P1 P3'); row('P1'); row('P1 P2'); see(text('caption')); see(text('totals'));
        """;
    assertThat(on(GAME, puzzle, script))
        .containsExactly(
            "Hint: there is no way to finish from here. Undo 2 crossings.",
            "Not allowed: this crossing ends at 17, after the deadline of 15.5.",
            "4 crossings, time 15, deadline 15.5");
  }

  @Test
  void aDoubleTapCountsOnce() throws Exception {
    String script =
        """
        const tap = () => all('#routes button')[0].click();
        const doubleTap = () => { tap(); wait(300); tap(); wait(2000); see(text('totals'), text('caption')); };
        board('A'); doubleTap();
        doubleTap();
        board('B'); doubleTap();
        doubleTap();
        """;
    assertThat(on(GAME, "{cast: [A, B], boat: {seats: 1, crew: 0}}", script))
        .containsExactly(
            "1 crossing | near → far: A",
            "2 crossings | far → near: nobody",
            "3 crossings | Solved in 3 crossings. Nobody can do better.",
            "0 crossings | Back at the start. Undo brings your game back.");
  }

  @Test
  void neitherARestartNorAReloadLosesTheGame() throws Exception {
    String state = "see(look(), text('totals'), all('#log li').length);";
    String played = "P1 P3 P4 / P2 / () | 2 crossings, time 3 | 2";
    assertThat(
            on(
                GAME,
                "bridge",
                "row('P1 P2'); row('P1'); press('r'); press('r'); press('u');" + state))
        .containsExactly(played);
    browser.reload();
    assertThat(browser.run(state + "click('Restart');")).containsExactly(played);
    browser.reload();
    assertThat(browser.run(state + "click('Undo');" + state))
        .containsExactly("P1 P2 P3 P4 /  / () | 0 crossings, time 0 | 0", played);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          monsters --capacity 5 => Correct: the puzzle has no solution. | Play again
          bridge --deadline 14  => Correct: the puzzle has no solution. | Play again
          bridge --deadline 15  => Not so: the puzzle has a solution. | Cross to far
          monsters              => Not so: the puzzle has a solution. | Cross to far
          """)
  void theClaimThatItCannotBeDoneIsJudged(String puzzle, String expected) throws Exception {
    assertThat(
            on(GAME, puzzle, "click('It cannot be done'); see(text('caption'), text('routes'));"))
        .containsExactly(expected);
  }

  @Test
  void aDeadEndDoesNotMakeTheClaimTrue() throws Exception {
    String script = "row('P1 P4'); row('P4'); press('i'); see(text('caption'));";
    assertThat(on(GAME, "bridge --deadline 15", script))
        .containsExactly("Not so: the puzzle has a solution.");
  }

  @Test
  void theFocusFollowsATravellerIntoTheBoat() throws Exception {
    String script =
        """
        press('ArrowRight'); press('ArrowDown'); press('ArrowDown'); press('ArrowUp');
        document.activeElement.click(); see(locate(document.activeElement));
        press('h'); see(text('caption'));
        """;
    assertThat(on(GAME, "monsters --capacity 5", script))
        .containsExactly("B at boat", "Hint: this puzzle has no solution.");
  }

  @Test
  void theFocusStaysWhereTheBoatIs() throws Exception {
    String script =
        """
        const go = () => { press('g'); wait(2000); see(locate(document.activeElement)); };
        board('servant servant'); figures(document.getElementById('boat'))[0].focus(); go();
        document.activeElement.click(); go();
        board('servant servant'); figures(all('.land')[0])[0].focus(); go();
        """;
    assertThat(on(GAME, "merchants", script))
        .containsExactly("servant at far", "servant at near", "servant at far");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '~',
      textBlock =
          """
          bridge            => 🚶 P1 time 1 | 🚶 P4 time 8
          monsters          => 👹 A weight 3 | 👾 c weight 2
          treasure          => 🧔 Giles value 800 | 💰 small value 300
          wolf-goat-cabbage => 🤠 farmer | 🥬 cabbage
          {cast: {w: {prefix: W, trips: [1, 3]}}, boat: {seats: 2}} => W1 max 1 trip | W2 max 3 trips
          """)
  void eachFigureShowsTheNumberThatMatters(String puzzle, String expected) throws Exception {
    assertThat(on(GAME, puzzle, "see(words(figures()[0]), words(figures().at(-1)));"))
        .containsExactly(expected);
  }

  // Both pages

  @ParameterizedTest
  @ValueSource(strings = {SOLUTION, GAME})
  void anIconIsTextThatTakesThePlaceOfTheShape(String page) throws Exception {
    String parts =
        "see(...figures().map((figure) => all('svg *', figure).map((part) => part.textContent ||"
            + " part.classList[0])));";
    String puzzle = "{cast: {A: {icon: 👩‍🌾}, B: {icon: <}, C: }, rowers: A, boat: {seats: 2}}";
    assertThat(on(page, puzzle, parts)).containsExactly("👩‍🌾,oar | < | shape");
    // Families and groups can be told apart without an emoji font.
    assertThat(on(page, "jealous-husbands --set n=1 --rowers H1", parts))
        .containsExactly("👨,shape,mark,oar | 👩,shape,mark");
  }

  @ParameterizedTest
  @CsvSource({"solve, click('Next')", "play, board('A B'); press('g')"})
  void eachFigureShowsItsOwnCounterFromWhenTheBoatLands(String page, String cross)
      throws Exception {
    String puzzle =
        """
        cast: [A, B, C]
        boat: {seats: 2}
        counters: {tired: {each: A C, next: self, max: 1}}
        until: A at far and B at far
        """;
    String state =
        "see(figures().map(words).sort(), figures().filter((figure) => all('.raised',"
            + " figure)[0]).map(locate));";
    assertThat(
            on(
                page,
                puzzle,
                cross + "; wait(700);" + state + "wait(2000);" + state + "see(text('banner'));"))
        .containsExactly("A tired 0,B,C tired 0 | ", "A tired 1,B,C tired 0 | A at far", "Solved!");
  }

  @Test
  void thePictureShowsAWinOnceTheBoatHasLanded() throws Exception {
    String look = "see(isShown(banner) && text('banner'));";
    String watch = "wait(700);" + look + "wait(2000);" + look;
    assertThat(on(SOLUTION, Run.PAIR, "click('Next');" + watch + "click('Back');" + look))
        .containsExactly("false", "Solved!", "false");
    assertThat(on(GAME, Run.PAIR, "board('A B'); press('g');" + watch + "press('u');" + look))
        .containsExactly("false", "Solved!", "false");
    assertThat(on(GAME, "monsters --capacity 5", "press('i');" + look)).containsExactly("Correct!");
  }

  @ParameterizedTest
  @CsvSource({
    "solve, family, 360",
    "solve, island, 360",
    "solve, monkeys, 360",
    "play, monsters, 360",
    "play, island, 390",
    "play, cows, 375"
  })
  void fitsAPhone(String page, String name, int width) throws Exception {
    browser.resize(width, 640);
    String script =
        """
        const lines = (element) => {
          const range = document.createRange();
          range.selectNodeContents(element);
          return range.getClientRects().length;
        };
        const broken = all('.land .name, .controls button').filter((each) => lines(each) > each.textContent.split(/[ -]/).length);
        const sizes = all('button, input').filter(isShown).map((each) => each.getBoundingClientRect());
        see(document.documentElement.scrollWidth, broken.length, Math.min(...sizes.flatMap(({ width, height }) => [width, height])) >= 44);
        see(isInView(box('#scene')));
        """;
    assertThat(on(page, name, script)).containsExactly(width + " | 0 | true", "true");
  }

  @ParameterizedTest
  @CsvSource({
    "monsters, 360",
    "island, 390",
    "missionaries --set n=5 --seats 9, 360",
    "island, 1280"
  })
  void theHullTouchesItsOwnBank(String puzzle, int width) throws Exception {
    browser.resize(width, 640);
    String script =
        """
        const gap = (one, other) => Math.max(one.top - other.bottom, other.top - one.bottom, one.left - other.right, other.left - one.right);
        for (const button of all('#crossings button')) {
          button.click(); wait(2000);
          const place = words(button).match(/→ (\\w+)/)?.[1] ?? 'near';
          const touching = all('.land').filter((land) => gap(land.getBoundingClientRect(), box('#boat')) < 1);
          see(touching.map((land) => words(land.firstChild)).join() === place);
        }
        """;
    assertThat(on(SOLUTION, puzzle, script)).containsOnly("true");
  }

  @Test
  void aVeryLongNameWrapsInsideTheScene() throws Exception {
    String puzzle = "{cast: [A, " + "Long".repeat(15) + "], boat: {seats: 2}}";
    String script =
        "see(Math.max(...all('.land .name').map((name) => name.scrollWidth)) <"
            + " box('#scene').width);";
    assertThat(on(GAME, puzzle, script)).containsExactly("true");
  }

  @ParameterizedTest
  @CsvSource({"solve, click('Next')", "play, row('אב גד')"})
  void theArrowPointsAtTheDestinationInHebrew(String page, String action) throws Exception {
    String script =
        """
        %s;
        const node = document.getElementById('caption').firstChild;
        const left = (text) => {
          const range = document.createRange();
          range.setStart(node, node.data.indexOf(text));
          range.setEnd(node, node.data.indexOf(text) + text.length);
          return range.getBoundingClientRect().left;
        };
        see(...['אב', 'מערב', '→', 'מזרח'].sort((one, other) => left(one) - left(other)));
        """
            .formatted(action);
    browser.resize(1280, 640);
    String puzzle = "{cast: [אב, גד, הו], places: [מזרח, מערב], boat: {seats: 2}}";
    assertThat(on(page, puzzle, script))
        .singleElement()
        .asString()
        .startsWith("מזרח | → | מערב | ");
  }

  // The worksheet

  @Test
  void theWorksheetHasRoomToWriteAndNoAnswer() throws Exception {
    String script =
        """
        click('Hint');
        const width = (heading) => all('.columns *').find((cell) => cell.textContent === heading).offsetWidth;
        see(width('Now at far') > width('Who is in the boat'));
        """;
    assertThat(on(GAME, "tigers", script)).containsExactly("true");
    assertThat(browser.print(Paper.A4))
        .singleElement()
        .asString()
        .contains("Tigresses and cubs", "family A a", "Now at far", "Name:", "It cannot be done")
        .doesNotContain("Hint", "Undo", "13 crossings", "near → far");
  }

  static Stream<String> builtInAndGeneratedPuzzles() throws Exception {
    List<String> generated =
        Run.solve("generate --seed 1 --limit 6 --format json").jsonLines().stream()
            .map(line -> line.get("puzzle").toString())
            .toList();
    assertThat(generated).hasSize(6);
    try (Stream<Path> files = Files.list(Path.of("puzzles"))) {
      List<String> names =
          files.map(file -> file.getFileName().toString().replace(".yaml", "")).sorted().toList();
      return Stream.concat(names.stream(), generated.stream());
    }
  }

  @ParameterizedTest
  @MethodSource("builtInAndGeneratedPuzzles")
  void theWorksheetIsOneSheetFilledWithRows(String puzzle) throws Exception {
    browser.open(GAME, puzzle);
    List<String> letter = browser.print(Paper.LETTER);
    List<String> a4 = browser.print(Paper.A4);
    assertThat(letter).hasSize(1);
    assertThat(a4).hasSize(1);
    assertThat(rows(letter.get(0))).isGreaterThanOrEqualTo(8).isLessThan(rows(a4.get(0)));
  }

  @Test
  void theNumberOfRowsDoesNotDependOnTheAnswer() throws Exception {
    browser.open(GAME, "{cast: {m: {count: 11}}, boat: {seats: 2}}");
    long forNineteenCrossings = rows(browser.print(Paper.A4).get(0));
    browser.open(GAME, "{cast: {m: {count: 41}}, boat: {seats: 2}}");
    assertThat(rows(browser.print(Paper.A4).get(0))).isEqualTo(forNineteenCrossings);
  }

  @ParameterizedTest
  @ValueSource(ints = {35, 50})
  void afterALongStatementTheRowsFillASheetOfTheirOwn(int ruleCount) throws Exception {
    String rules =
        IntStream.range(0, ruleCount)
            .mapToObj(rule -> "{never: A = " + (rule + 2) + "}")
            .collect(Collectors.joining(", "));
    browser.open(GAME, "{cast: [A, B], boat: {seats: 2}, rules: [" + rules + "]}");
    List<String> sheets = browser.print(Paper.LETTER);
    assertThat(sheets).hasSizeBetween(2, 3);
    assertThat(rows(sheets.get(sheets.size() - 1))).isGreaterThan(20);
  }

  @Test
  void aPackPrintsANumberedSheetForEachPuzzleAndThenTheKey(@TempDir Path folder) throws Exception {
    String cast = "title: Friends\ncast: [A, B, C]\n";
    List<Pack.Item> items =
        List.of(
            new Pack.Item(
                Puzzles.read(cast + "boat: {seats: 3}"),
                "7-2",
                "One will do:",
                List.of("A </b> C")),
            new Pack.Item(Puzzles.read(cast + "boat: {seats: 1}"), "7-1", "Hopeless.", List.of()));
    StringWriter page = new StringWriter();
    Pack.print(items, new PrintWriter(page));
    try (Browser firefox = new Browser.Firefox(folder)) {
      for (Browser printer : List.of(browser, firefox)) {
        printer.openPage(page.toString());
        for (Paper paper : Paper.values()) {
          List<String> sheets = printer.print(paper);
          assertThat(sheets).hasSize(3);
          assertThat(sheets.get(0)).contains("Puzzle 1: Friends", "at most 3 travellers");
          assertThat(sheets.get(1)).contains("Puzzle 2: Friends", "It cannot be done, because");
          assertThat(rows(sheets.get(1))).isGreaterThan(12).isEqualTo(rows(sheets.get(0)));
          assertThat(sheets.get(0) + sheets.get(1)).doesNotContain("Answer", "will do", "Hopeless");
          assertThat(sheets.get(2))
              .contains("Answer key", "Answer 1 (id 7-2)", "1. A </b> C", "Hopeless.")
              .doesNotContain("Name:");
        }
      }
    }
  }

  /** Counts the rows of a printed sheet, each of which is blank but for its number. */
  private static long rows(String sheet) {
    return sheet.lines().filter(line -> line.strip().matches("\\d+")).count();
  }

  // Firefox

  @Test
  void aSolutionAGameAndAWorksheetWorkInFirefox(@TempDir Path folder) throws Exception {
    try (Browser firefox = new Browser.Firefox(folder)) {
      firefox.resize(360, 640);
      firefox.open(SOLUTION, "monsters");
      assertThat(firefox.run("click('Play'); wait(30000); see(look(), scrub.value);"))
          .containsExactly("/ A B C a b c / () | 9");

      String result = "see(look(), text('caption'));";
      String won = "/ farmer wolf goat cabbage / () | Solved in 7 crossings. Nobody can do better.";
      firefox.open(GAME, "wolf-goat-cabbage");
      assertThat(firefox.run(WIN_WOLF_GOAT_CABBAGE + result)).containsExactly(won);
      firefox.reload();
      assertThat(firefox.run(result)).containsExactly(won);
      for (Paper paper : Paper.values()) {
        List<String> sheets = firefox.print(paper);
        assertThat(sheets).hasSize(1);
        assertThat(rows(sheets.get(0))).isBetween(12L, 25L);
      }
    }
  }
}
