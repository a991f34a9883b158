package solve.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Question;
import solve.answer.Solver;
import solve.answer.UnsuitableSearch;
import solve.budget.Budget;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.Source;
import solve.referee.Referee;

/** Puzzles for tests of the engine, and the comparison of a search with the plain one. */
public final class Puzzles {
  private Puzzles() {}

  public static Puzzle read(String text, Change... changes) {
    return new PuzzleFile(Source.file("test", text), "test").puzzle(List.of(changes));
  }

  /** Weights from 1 up, of which the odd ones row, so that no two travellers are alike. */
  public static String ladder(int size) {
    return "cast: {p: {prefix: P, weight: %s}}\nboat: {capacity: %d, seats: 3}\nrowers: %s\n"
        .formatted(
            IntStream.rangeClosed(1, size).boxed().toList(),
            size + 1,
            IntStream.rangeClosed(1, size)
                .filter(weight -> weight % 2 == 1)
                .mapToObj(weight -> "P" + weight)
                .toList());
  }

  /** The score and the count, or else the status. A solved outcome has passed the referee. */
  public static String summary(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return solved.number().doubleValue() + " in " + solved.crossings() + ", " + solved.count();
    }
    return outcome.status();
  }

  /** The same of the plain search, with the count that is expected. */
  public static String summary(Puzzle puzzle, PlainSearch plain, BigInteger count) {
    PlainSearch.Label best = plain.best();
    if (best == null) {
      return "unsolvable";
    }
    return number(puzzle, best).doubleValue() + " in " + best.crossings() + ", " + count;
  }

  /** What is minimized, of a label of the plain search. */
  public static BigDecimal number(Puzzle puzzle, PlainSearch.Label label) {
    return puzzle.scoring().objective() == Objective.CROSSINGS
        ? BigDecimal.valueOf(label.crossings())
        : label.amount();
  }

  /** Holds a search to the plain search, or returns false if it declines. */
  public static boolean agrees(Portfolio portfolio, String text, boolean counted) {
    Puzzle puzzle = read(text);
    Question question = new Question(Question.Detail.PLAN, counted, null);
    try {
      assertAgrees(
          new Solver(Budget.unlimited(), portfolio).answer(puzzle, question),
          new PlainSearch(puzzle),
          counted);
      return true;
    } catch (UnsuitableSearch e) {
      return false;
    }
  }

  /** Compares the score and the count, or all that the proof of no solution has found. */
  public static void assertAgrees(Outcome outcome, PlainSearch plain, boolean counted) {
    if (outcome instanceof Outcome.Unsolvable none) {
      assertThat(plain.best()).as("a solution").isNull();
      if (none.proof() == null || none.proof().visited() == null) {
        return;
      }
      Referee referee = new Referee(outcome.puzzle());
      referee.follow(none.proof().visited().furthest(Budget.unlimited()));
      assertThat(outcome.puzzle().goal().misplaced(referee.position()))
          .isEqualTo(plain.fewestMisplaced());
      BigInteger states = none.proof().visited().named();
      if (states != null) {
        assertThat(states).as("states").isEqualTo(plain.states());
      }
    }
    assertThat(summary(outcome))
        .isEqualTo(summary(outcome.puzzle(), plain, counted ? plain.count() : null));
  }
}
