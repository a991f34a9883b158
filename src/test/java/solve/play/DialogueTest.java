package solve.play;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.answer.Checker;
import solve.answer.Solver;
import solve.budget.Budget;
import solve.render.text.Ansi;
import solve.testing.RandomPuzzle;
import solve.testing.Run;

class DialogueTest {
  private static final String FARM = "goat\nfarmer\nwolf\ngoat\ncabbage\nfarmer\ngoat\n";

  /** Plays a file, with the exit code that the command would give. */
  private static Run play(String file, String lines) throws IOException {
    StringWriter out = new StringWriter();
    Dialogue dialogue =
        new Dialogue(
            new Checker(read(file), work -> new Solver(Budget.unlimited())),
            new Ansi(false, Ansi.UNBOUNDED),
            new PrintWriter(out));
    dialogue.open();
    boolean won = dialogue.play(new BufferedReader(new StringReader(lines)), true);
    return new Run(won ? 0 : 1, out.toString(), "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '' | Solved in 7 crossings. That is the fewest possible.
          goat/goat/ | Solved in 9 crossings. It can be done in 7 crossings.
          wolf/ | Not allowed (-> farmer wolf): the cabbage is on the near bank with the goat
          goat/UNDO/ | Took back crossing 1.
          goat; farmer/restart/ | Back at the start.
          undo/ | nothing to take back
          hint/ | A best next crossing is -> farmer goat (7 crossings to go).
          hint/ | Solved in 7 crossings, with 1 hint.
          hnt/ | did you mean 'hint'?
          unicorn// | Cannot read that: 'unicorn'
          help/ | take back the last crossing
          impossible/ | Not so: the puzzle has a solution.
          goat; farmer; goat; wolf/restart/ | The rest of the line was left out too.
          """)
  void aGameIsWonAfterAnyDetour(String detour, String words) {
    Run run = Run.solve("play wolf-goat-cabbage", detour.replace('/', '\n') + FARM);
    assertThat(run.out()).contains(words);
    assertThat(run.exit()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"''", "quit"})
  void aGameThatIsLeftEndsWith1(String last) {
    Run run = Run.solve("play wolf-goat-cabbage", "the farmer takes the goat across\n" + last);
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .contains("  near        | wolf cabbage\n  far  [boat] | farmer goat\n")
        .endsWith("Left unfinished, after 1 crossing.\n");
  }

  @Test
  void aPlanIsReadHoweverItWasSaved() {
    assertThat(Run.solve("play wolf-goat-cabbage", FARM.replace("\n", "\r\n").getBytes(UTF_16)))
        .isEqualTo(Run.solve("play wolf-goat-cabbage", FARM));
  }

  @Test
  void whatIsTypedOnATerminalIsNotEchoed() {
    Run run = Run.on("in", Map.of(), "rules\n".getBytes(UTF_8), "play", "monsters");
    assertThat(run.out()).contains("> Big and small monsters").doesNotContain("> rules");
  }

  @Property(tries = 150, seed = "15")
  void theSolversAnswerWinsAnyPuzzle(@ForAll long seed) throws IOException {
    String file = RandomPuzzle.text(new Random(seed));
    Run moves = Run.solve("- --format moves", file);
    Run run = play(file, moves.exit() == 0 ? "hint\n" + moves.out() : "hint\nimpossible\n");
    assertThat(run.exit()).as(file + run.out()).isZero();
    assertThat(run.out()).as(file).doesNotContain("It can be done in", "Not allowed");
  }

  @ParameterizedTest
  @CsvSource({"monsters", "island", "bridge", "day-and-night", "cows", "missionaries"})
  void hintsCanBeTypedAsTheyStandAndLeadToTheBest(String name) throws IOException {
    String file = Run.solve("show " + name + (name.equals("island") ? " --set n=2" : "")).out();
    String lines = "";
    Run run = play(file, "hint\n");
    while (run.exit() != 0) {
      assertThat(run.out()).contains("A best next crossing is");
      lines += run.out().replaceAll("(?s).*next crossing is (.*) \\(\\d+ cross.*", "$1\n");
      assertThat(run.out()).doesNotContain("Not allowed", "Cannot read");
      run = play(file, lines + "hint\n");
    }
    assertThat(run.out()).endsWith(" possible.\n");
  }

  @Test
  void theBoardShowsWhoIsTired() throws IOException {
    String file =
        "cast: {W: {count: 3, prefix: W}}\n"
            + "boat: {seats: 2}\n"
            + "counters: {tired: {each: W, next: self, max: 1}}";
    assertThat(play(file, "W1 W2\nW2\n").out())
        .containsSubsequence("tired: nobody", "tired: W1 W2", "tired: W2");
  }

  @Test
  void aHintInADeadEndSaysHowFarToGoBack() throws IOException {
    String tired = "cast: {W: {prefix: W, trips: [3, 3, 1]}}\nboat: {seats: 2}\n";
    assertThat(play(tired, "W1 W3; W1; W1\nhint\n").out())
        .contains("trips left: W1 0, W2 3, W3 0")
        .contains("There is no way to finish from here. Undo 1 crossing, and there is.");
    assertThat(Run.solve("play bridge --deadline 15", "P1 P4; P1; P1 P2\nhint\n").out())
        .contains("time 11 of 15", "in the time that is left. Undo 3 crossings");
  }

  @Test
  void anUnsolvablePuzzleIsWonBySayingSo() {
    Run run = Run.solve("play missionaries --set n=4", "2 cannibals\nhint\nimpossible\n");
    assertThat(run.out()).contains("no solution, from here or from the start", "Correct:");
    assertThat(run.exit()).isZero();
  }

  @Test
  void aLimitIsNeverTakenForADeadEnd() {
    Run run = Run.solve("play wolf-goat-cabbage --max-states 2", "hint\nimpossible\n" + FARM);
    assertThat(run.out())
        .contains("There is no hint, since the search met its limit of states.")
        .contains("That cannot be judged", "Whether that is the best is unknown");
    assertThat(run.exit()).isZero();
  }

  @Test
  void travellersMayBeCalledAfterCommands() throws IOException {
    Run run =
        play(
            "cast: [hint, undo, quit]\nboat: {seats: 2}\n",
            "hint undo\nundo\nundo quit\nfar -> near: undo\nhint, undo\n");
    assertThat(run.out()).contains("as in 'near -> far: hint'", "Took back", "Solved in 3");
  }

  @Test
  void aGameCannotStartOrEndUnsafely() throws IOException {
    String rivals = "cast: [A, B]\nrules: {predator: A, prey: B}\n";
    assertThat(play(rivals + "boat: {seats: 1}\n", "A\n").out())
        .contains("Not allowed (-> A): at the start, ");
    String staying = "boat: {seats: 1, landing: may-stay-aboard}\nstart: {far: B}\n";
    Run run = play(rivals + staying, "A\n");
    assertThat(run.out()).contains("It cannot end here, since ");
    assertThat(run.exit()).isEqualTo(1);
  }

  @Test
  void aPuzzleOnStandardInputCanOnlyBecomeAPage() {
    Run.solve("play -", Run.PAIR).assertRefused("solve play FILE");
    Run page = Run.solve("play - --format html", Run.PAIR);
    assertThat(page.exit()).isZero();
    assertThat(page.out()).contains("<html", "The travellers are A and B.");
  }
}
