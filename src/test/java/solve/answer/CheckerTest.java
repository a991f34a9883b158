package solve.answer;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.ladder;
import static solve.testing.Puzzles.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.budget.Budget;
import solve.puzzle.Attempt;
import solve.puzzle.Objective;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.read.plan.PlanReader;
import solve.read.puzzle.BuiltIns;
import solve.read.source.Source;
import solve.testing.PlainSearch;
import solve.testing.RandomPuzzle;

class CheckerTest {
  private static Checker checker(Puzzle puzzle) {
    return new Checker(puzzle, () -> new Solver(Budget.unlimited()));
  }

  private static Attempt attempt(Puzzle puzzle, String plan) {
    return new PlanReader(puzzle).read(Source.file("plan", plan));
  }

  @ParameterizedTest
  @CsvSource({
    "abc; a; bc, 7",
    "Aa; Aa; Aa; Aa; bc, 9",
    "'', 9",
    "impossible, 9",
    "'[[abc], [a], [BC], [Bb], [Aa], [Cc], [BC], [a], [abc], [a]]', 0"
  })
  void closestCannotBeEarnedByStalling(String plan, int closest) throws IOException {
    Puzzle puzzle = read(BuiltIns.find("monsters").text());
    assertThat(checker(puzzle).closest(attempt(puzzle, plan))).isEqualTo(closest);
  }

  @Property(tries = 300, seed = "7")
  void closestIsTheLeastDistanceAlongARandomWalk(@ForAll long seed) {
    Random random = new Random(seed);
    String text = RandomPuzzle.text(random).replace("may-stay-aboard", "all-ashore");
    Puzzle puzzle = read(text).withDeadline(null);
    PlainSearch plain = new PlainSearch(puzzle);
    List<Attempt.Step> steps = new ArrayList<>();
    Position position = puzzle.start();
    Integer least = null;
    for (int step = 0; step < 6 && plain.best() != null; step++) {
      PlainSearch.Label left =
          new PlainSearch(puzzle.withObjective(Objective.CROSSINGS, null).withStart(position))
              .best();
      if (left != null && (least == null || left.crossings() < least)) {
        least = left.crossings();
      }
      List<PlainSearch.Move> moves = plain.moves(position);
      if (moves.isEmpty() || step == 5) {
        break;
      }
      PlainSearch.Move move = moves.get(random.nextInt(moves.size()));
      steps.add(new Attempt.Step(move.crossing()));
      position = move.target();
    }
    Attempt walk = new Attempt(steps, false, attempt(puzzle, "").notation());
    assertThat(checker(puzzle).closest(walk)).as(text).isEqualTo(least);
  }

  @Test
  void anIllegalPlanNeedsNoSearchUntilTheBestIsAskedFor() {
    Puzzle puzzle = read(ladder(8));
    Portfolio portfolio = Portfolio.automatic();
    Verdict verdict =
        new Checker(puzzle, () -> new Solver(Budget.unlimited(), portfolio))
            .check(attempt(puzzle, "P2 ->"));
    assertThat(verdict.kind()).isEqualTo(Verdict.Kind.ILLEGAL);
    assertThat(portfolio.states()).isZero();
    assertThat(verdict.best().score().crossings()).isEqualTo(9);
  }
}
