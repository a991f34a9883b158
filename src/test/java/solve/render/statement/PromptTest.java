package solve.render.statement;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.answer.Checker;
import solve.answer.Outcome;
import solve.answer.Solver;
import solve.answer.Verdict;
import solve.budget.Budget;
import solve.cli.console.Inputs;
import solve.puzzle.Attempt;
import solve.puzzle.Puzzle;
import solve.read.plan.PlanReader;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.render.text.Ansi;
import solve.testing.RandomPuzzle;
import solve.testing.Run;

class PromptTest {
  static List<String> builtIns() {
    return Inputs.builtIns();
  }

  @ParameterizedTest
  @MethodSource("builtIns")
  void theAnswerToABuiltInIsRead(String name) {
    assertAnswerable(Run.solve("show " + name).out());
  }

  @ParameterizedTest
  @MethodSource("builtIns")
  void theExampleFitsTheBoatAndIgnoresTheRules(String name) {
    Puzzle puzzle = read(Run.solve("show " + name).out());
    Puzzle lawless = puzzle.withRules(List.of());
    assertThat(example(lawless)).isEqualTo(example(puzzle));
    assertThat(judge(lawless, example(puzzle)).kind()).isEqualTo(Verdict.Kind.UNFINISHED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{cast: [Ida, Jon], boat: {seats: 1, crew: 0}}",
        "{cast: {ant: {count: 3}}, boat: {seats: 2, start: everywhere}}",
        "{cast: {Ms Lee: , big cat: {count: 3}}, boat: {seats: 3}, places: [left bank, Dover]}",
        "{cast: [人, 狗], boat: {seats: 2}, places: [此岸, 彼岸]}",
        "{cast: [A, B], boat: {seats: 2}, goal: {near: A}}"
      })
  void theAnswerToAnUnusualPuzzleIsRead(String file) {
    assertAnswerable(file);
  }

  @Property(tries = 150, seed = "15")
  void theAnswerToAnyPuzzleIsRead(@ForAll long seed) {
    assertAnswerable(RandomPuzzle.text(new Random(seed)));
  }

  /** The example can be read but is not the answer, and a reply that follows the prompt is. */
  private static void assertAnswerable(String file) {
    Puzzle puzzle = read(file);
    String prompt = Prompt.text(puzzle, new Ansi(false, Ansi.UNBOUNDED));
    String example = example(puzzle);
    try {
      assertThat(judge(puzzle, example).attempt().steps()).as(file).hasSize(2);
      assertThat(judge(puzzle, example).kind()).as(file).isNotEqualTo(Verdict.Kind.SHORTEST);
    } catch (InputException e) {
      assertThat(e).as(file).hasMessageContaining("goes on after crossing 1 solves the puzzle");
    }

    assertThat(prompt).contains("only the last answer counts");
    String reply = "Let me think. Who should go first?\n\nAnswer:\n";
    if (new Solver(Budget.unlimited()).solve(puzzle) instanceof Outcome.Solved solved) {
      if (solved.crossings() == 0) {
        assertThat(prompt).contains("write \"[]\"");
        reply += "[]\n";
      }
      reply +=
          Prompt.answer(puzzle, solved.plan().crossings()) + "\n\nLet me know if you need more.";
      assertThat(judge(puzzle, reply).kind()).as(file + reply).isEqualTo(Verdict.Kind.SHORTEST);
    } else {
      assertThat(judge(puzzle, reply + "impossible\n").kind())
          .isEqualTo(Verdict.Kind.RIGHTLY_IMPOSSIBLE);
    }
  }

  private static String example(Puzzle puzzle) {
    String prompt = Prompt.text(puzzle, new Ansi(false, Ansi.UNBOUNDED));
    return prompt.substring(prompt.indexOf("\nAnswer:"), prompt.lastIndexOf("\nIf it"));
  }

  private static Verdict judge(Puzzle puzzle, String reply) {
    Attempt attempt = new PlanReader(puzzle).read(Source.file("reply", reply));
    return new Checker(puzzle, work -> new Solver(Budget.unlimited())).check(attempt);
  }
}
