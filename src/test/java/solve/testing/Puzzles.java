package solve.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Question;
import solve.answer.Solver;
import solve.answer.UnsuitableSearch;
import solve.answer.WhyNot;
import solve.budget.Budget;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.Source;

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

  /** The score and the count, or what the proof found. A solved outcome has passed the referee. */
  public static String summary(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return solved.number().doubleValue() + " in " + solved.crossings() + ", " + solved.count();
    }
    return "none, short by "
        + outcome.puzzle().goal().misplaced(WhyNot.of((Outcome.Unsolvable) outcome).position());
  }

  /** The same of the plain search, with the count that is expected. */
  public static String summary(Puzzle puzzle, PlainSearch plain, BigInteger count) {
    PlainSearch.Label best = plain.best();
    if (best == null) {
      return "none, short by " + plain.fewestMisplaced();
    }
    double number =
        puzzle.scoring().objective() == Objective.CROSSINGS
            ? best.crossings()
            : best.amount().doubleValue();
    return number + " in " + best.crossings() + ", " + count;
  }

  /** Holds a portfolio of one search to the plain search, or returns false if it declines. */
  public static boolean agrees(Portfolio portfolio, String text, boolean counted) {
    Puzzle puzzle = read(text);
    Outcome outcome;
    try {
      outcome =
          new Solver(Budget.unlimited(), portfolio)
              .answer(puzzle, new Question(Question.Detail.PLAN, counted, null));
    } catch (UnsuitableSearch e) {
      return false;
    }
    PlainSearch plain = new PlainSearch(puzzle);
    if (outcome instanceof Outcome.Unsolvable none) {
      WhyNot why = WhyNot.of(none);
      if (why.states() == null) {
        assertThat(plain.best()).as(text).isNull();
        return why.unsafeStart() == null;
      }
      if (!why.folded()) {
        assertThat(why.states()).as(text).isEqualTo(plain.states());
      }
    }
    assertThat(summary(outcome))
        .as(text)
        .isEqualTo(summary(puzzle, plain, counted ? plain.count() : null));
    return true;
  }
}
