package solve.render.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import solve.answer.Checker;
import solve.answer.Solver;
import solve.answer.Verdict;
import solve.budget.Budget;
import solve.puzzle.Attempt;
import solve.puzzle.Puzzle;
import solve.read.plan.PlanReader;
import solve.read.source.Source;
import solve.testing.Puzzles;
import solve.testing.Run;

class VerdictTextTest {
  @Test
  void anIllegalPlanNeedsNoSearch() {
    Run run = Run.solve("check monsters --stats", "ABC");
    assertThat(run.out()).startsWith("Illegal at crossing 1");
    assertThat(run.err()).contains("states: 0\n");
  }

  @Test
  void closestFollowsTheVerdict() {
    assertThat(Run.solve("check monsters --closest", "abc; a; bc").lines())
        .hasSize(2)
        .endsWith("Closest: 7 crossings from the goal.");
  }

  @Test
  void columnsDecideAReadingThatIsThenShown() {
    assertThat(Run.solve("check merchants --columns servant,merchant", "(3,3) -> (1,3)").out())
        .contains("Read as states, counting (servant, merchant)")
        .endsWith("  1. -> 2 servants\n");
    Run.solve("check merchants --columns pirate", "(3,3)").assertRefused("--columns");
  }

  @Test
  void aLongReadingIsShownUpToItsFault() {
    Puzzle puzzle = Puzzles.read(Run.PAIR);
    List<Attempt.Step> steps =
        new PlanReader(puzzle).read(Source.file("plan", "A; ".repeat(51) + "B; A")).steps();
    Attempt attempt =
        new Attempt(steps, false, new Attempt.Notation("sentences", "sentences", false));
    StringWriter text = new StringWriter();
    Verdict verdict = new Checker(puzzle, work -> new Solver(Budget.unlimited())).check(attempt);
    Ansi plain = new Ansi(false, Ansi.UNBOUNDED);
    new VerdictText(verdict, null, plain).print(Report.text(plain, new PrintWriter(text)));
    assertThat(text.toString())
        .contains("\nRead as sentences:\n  (12 earlier)\n  13. -> A\n")
        .endsWith("  52. <- B\n  (1 more)\n");
  }
}
