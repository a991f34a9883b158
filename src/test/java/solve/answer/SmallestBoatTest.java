package solve.answer;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;
import static solve.testing.Puzzles.summary;

import java.math.BigDecimal;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import solve.answer.Question.Least;
import solve.budget.Budget;
import solve.puzzle.Boat;
import solve.puzzle.Puzzle;
import solve.testing.PlainSearch;
import solve.testing.RandomPuzzle;

class SmallestBoatTest {
  @Property(tries = 400, seed = "3")
  void theSmallestBoatWorksAndNoSmallerOneDoes(@ForAll long seed, @ForAll boolean bySeats) {
    Least limit = bySeats ? Least.SEATS : Least.CAPACITY;
    String text = RandomPuzzle.text(new Random(seed));
    Puzzle puzzle = read(text);
    Boat boat = puzzle.boat();
    boolean seats = limit == Least.SEATS;
    Function<BigDecimal, PlainSearch> with =
        most ->
            new PlainSearch(
                puzzle.withBoat(
                    seats
                        ? boat.withLimits(boat.capacity(), most)
                        : boat.withLimits(most, boat.seats())));
    Outcome outcome =
        new Solver(Budget.unlimited())
            .answer(puzzle, new Question(Question.Detail.PLAN, false, limit));
    BigDecimal least = seats ? outcome.puzzle().boat().seats() : outcome.puzzle().boat().capacity();
    assertThat(summary(outcome)).as(text).isEqualTo(summary(puzzle, with.apply(least), null));
    if (least != null && least.signum() > 0) {
      assertThat(with.apply(least.subtract(new BigDecimal(seats ? "1" : "0.01"))).best())
          .as(text)
          .isNull();
    }
  }
}
