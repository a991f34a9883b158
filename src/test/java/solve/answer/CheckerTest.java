package solve.answer;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.ladder;
import static solve.testing.Puzzles.read;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.budget.Budget;
import solve.budget.Limit;
import solve.puzzle.Attempt;
import solve.puzzle.Objective;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.read.plan.PlanReader;
import solve.read.puzzle.BuiltIns;
import solve.read.source.Source;
import solve.testing.PlainSearch;
import solve.testing.RandomPuzzle;

class CheckerTest {
  private static Checker checker(Puzzle puzzle) {
    return new Checker(puzzle, work -> new Solver(Budget.unlimited()));
  }

  private static @Nullable Integer closest(Checker checker, Attempt attempt) {
    return checker.closest(checker.check(attempt));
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
    assertThat(closest(checker(puzzle), attempt(puzzle, plan))).isEqualTo(closest);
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
    assertThat(closest(checker(puzzle), walk)).as(text).isEqualTo(least);
  }

  @Test
  void closestTakesFewSearchesOnALongPlanThatTurnsBack() {
    Puzzle puzzle = read("cast: {walker: {count: 300}}\nboat: {seats: 2}");
    int[] searches = {0};
    Checker checker =
        new Checker(
            puzzle,
            work -> {
              searches[0]++;
              return new Solver(Budget.unlimited());
            });
    String plan = "2 walkers; 1 walker; ".repeat(150) + "1 walker; 2 walkers; ".repeat(140);
    assertThat(closest(checker, attempt(puzzle, plan + "1 walker"))).isEqualTo(297);
    assertThat(searches[0]).isLessThan(60);
  }

  @Test
  void aHintThatUsesUpItsShareLeavesTheVerdictAlone() {
    Puzzle puzzle = read(ladder(8));
    Checker checker =
        new Checker(
            puzzle,
            work -> new Solver(Budget.unlimited().share(work == Budget.UNLIMITED ? work : 1)));
    Verdict verdict = checker.check(attempt(puzzle, ""));
    assertThat(verdict.kind()).isEqualTo(Verdict.Kind.UNFINISHED);
    assertThat(verdict.hint().limit()).isEqualTo(Limit.WORK);
    assertThat(verdict.best().proven()).isEqualTo(Score.of(9));
  }

  @ParameterizedTest
  @CsvSource({"12, LONGER", "11, VALID", "9, VALID", "7, SHORTEST"})
  void atALimitAPlanIsComparedWithWhatIsKnown(int crossings, Verdict.Kind kind) {
    Verdict.Best known = new Verdict.Best(Score.of(11), null, Limit.TIME, BigDecimal.valueOf(7));
    assertThat(checker(read(ladder(8))).compare(Score.of(crossings), known)).isEqualTo(kind);
  }

  @Test
  void anIllegalPlanNeedsNoSearchUntilTheBestIsAskedFor() {
    Puzzle puzzle = read(ladder(8));
    Portfolio portfolio = Portfolio.automatic();
    Verdict verdict =
        new Checker(puzzle, work -> new Solver(Budget.unlimited(), portfolio))
            .check(attempt(puzzle, "P2 ->"));
    assertThat(verdict.kind()).isEqualTo(Verdict.Kind.ILLEGAL);
    assertThat(portfolio.states()).isZero();
    assertThat(verdict.best().score()).isEqualTo(Score.of(9));
  }
}
