package solve.render.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;

/** The page of a solution, worked as a user would. */
class BrowserIT {
  @TempDir Path folder;

  private List<String> drive(String command, String input, String script) throws Exception {
    Run run = Run.solve(command + " --format html", input);
    assertThat(run.exit()).as(run.err()).isZero();
    return new Browser(folder).drive(run.out(), script);
  }

  @Test
  void steppingAndPlayingToTheEndPutsEveryoneAcross() throws Exception {
    String script =
        """
        see(look());
        press('ArrowRight'); await wait(2000); see(look());
        for (let i = 1; i < 9; i++) click('Next');
        await wait(2000); see(look());
        scrub.value = 3; scrub.dispatchEvent(new Event('input')); see(look());
        press(' '); await wait(30000); see(look());
        """;
    String across = "/ A B C a b c / ()";
    assertThat(drive("monsters", "", script))
        .containsExactly(
            "A B C a b c /  / ()", "A B C / a b c / ()", across, "A a / B C b c / ()", across);
  }

  @Test
  void steppingBackReversesTheLastCrossing() throws Exception {
    String script =
        """
        press(' '); await wait(5400);
        click('Back'); await wait(700); see(look(), text('caption'));
        await wait(2000); see(look(), scrub.value, text('play'));
        """;
    assertThat(drive("monsters", "", script))
        .containsExactly(
            "A a / b c / (B C) | Taking back crossing 3. far → near: B C",
            "A B C a / b c / () | 2 | Play");
  }

  @Test
  void aCrowdAddsUpAtEveryMoment() throws Exception {
    String script =
        """
        const totals = new Set();
        const soldiers = (root) => figures(root).map((figure) => Number(words(figure).split('×')[1] ?? 0));
        let sailed = false;
        press(' ');
        for (let i = 0; i < 200; i++) {
          await wait(50);
          totals.add(soldiers().reduce((sum, count) => sum + count));
          sailed ||= soldiers(document.getElementById('boat')).includes(1);
        }
        see(...totals, sailed);
        """;
    assertThat(drive("soldiers", "", script)).containsExactly("25 | true");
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
    assertThat(
            drive(
                "-",
                puzzle,
                "click('Next'); await wait(2000); see(look()); click('End'); see(look());"))
        .containsExactly("/ fox / (hen egg)", "hen / fox egg / ()");
  }

  @Test
  void theControlsAlwaysAgreeWithThePicture() throws Exception {
    String script =
        """
        const state = () => see(look(), scrub.value, words(all('[aria-current]')[0]).split('.')[0], text('play'));
        click('Next'); await wait(2000);
        press(' '); await wait(700); state();
        click('End'); click('Back'); await wait(2000);
        click('Play'); await wait(700); state();
        click('Pause'); state();
        await wait(5000); state();
        scrub.value = 4; dispatchEvent(new Event('pageshow')); state();
        """;
    String end = "/ A B C a b c / () | 9 | 9 | Play";
    assertThat(drive("monsters", "", script))
        .containsExactly(
            "A B C / b c / (a) | 2 | 2 | Pause",
            "/ A B C / (a b c) | 9 | 9 | Pause",
            end,
            end,
            end);
  }

  @ParameterizedTest
  @ValueSource(strings = {"family", "island", "monkeys"})
  void fitsAPhone(String name) throws Exception {
    String script =
        """
        const bottom = document.getElementById('scene').getBoundingClientRect().bottom;
        const pieces = (element) => {
          const range = document.createRange();
          range.selectNodeContents(element);
          return range.getClientRects().length;
        };
        const broken = all('.land .name, .controls button').filter((each) => pieces(each) > each.textContent.split(/[ -]/).length);
        see(document.documentElement.scrollWidth, bottom <= 640 || bottom, broken.length);
        """;
    assertThat(drive(name, "", script)).containsExactly("360 | true | 0");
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
        "click('End'); click('Back'); await wait(2000); see(text('caption'), text('totals'));"
            + " click('End'); see(look());";
    assertThat(drive("-", puzzle, script))
        .containsExactly(
            "Crossing 2 of 3. far → near: nobody | cost 2, tide 0", "/ Ms Lee Jon / ()");
  }
}
