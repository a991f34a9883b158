package solve.answer;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import solve.answer.Question.Least;
import solve.budget.Overflow;
import solve.puzzle.Boat;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;

/**
 * Finds the least capacity, or the fewest seats, with which a puzzle has a solution. A larger boat
 * allows every load that a smaller one does, so doubling and then halving finds it. Every load is a
 * multiple of the weights' greatest common divisor, so only those multiples are tried.
 */
record SmallestBoat(Puzzle puzzle, boolean byWeight, BigDecimal unit, Solver solver) {
  /** The least value of a limit. If {@code tooSmall} is given, it is known not to work. */
  static Outcome find(Least limit, Puzzle puzzle, @Nullable BigDecimal tooSmall, Solver solver) {
    return switch (limit) {
      case CAPACITY -> leastCapacity(puzzle, tooSmall, solver);
      case SEATS ->
          new SmallestBoat(puzzle, false, BigDecimal.ONE, solver)
              .search(tooSmall, BigDecimal.valueOf(puzzle.everyone().heads()));
      case ROWERS -> FewestRowers.find(puzzle, solver);
    };
  }

  private static Outcome leastCapacity(
      Puzzle puzzle, @Nullable BigDecimal tooSmall, Solver solver) {
    BigInteger divisor = BigInteger.ZERO;
    BigDecimal heaviest = BigDecimal.ZERO;
    for (Traveller traveller : puzzle.cast()) {
      divisor =
          divisor.gcd(traveller.weight().movePointRight(Decimals.MAX_DECIMALS).toBigInteger());
      heaviest = heaviest.max(traveller.weight());
    }
    BigDecimal unit = new BigDecimal(divisor.max(BigInteger.ONE), Decimals.MAX_DECIMALS);
    BigDecimal seats = puzzle.boat().seats();
    BigDecimal all = puzzle.weightOf(puzzle.everyone());
    return new SmallestBoat(puzzle, true, unit, solver)
        .search(tooSmall, seats == null ? all : all.min(seats.multiply(heaviest)));
  }

  private Puzzle withLimit(@Nullable BigDecimal limit) {
    Boat boat = puzzle.boat();
    return puzzle.withBoat(
        byWeight ? boat.withLimits(limit, boat.seats()) : boat.withLimits(boat.capacity(), limit));
  }

  private BigDecimal size(Party load) {
    return byWeight ? puzzle.weightOf(load) : BigDecimal.valueOf(load.heads());
  }

  private Outcome search(@Nullable BigDecimal tooSmall, BigDecimal enough) {
    long most = units(enough.min(Decimals.LIMIT.subtract(unit)));
    long fails = tooSmall == null ? -1 : Math.min(units(tooSmall), most - 1);
    Outcome best;
    long step = 1;
    do {
      long tried = Math.min(most, fails + step);
      best = solve(tried);
      if (best instanceof Outcome.Unsolvable none) {
        if (tried == most || none.proof() == null) {
          return noBoatWillDo(none, enough);
        }
        fails = tried;
        step *= 2;
      }
    } while (best instanceof Outcome.Unsolvable);
    while (best instanceof Outcome.Solved solved) {
      long works = units(size(solved.plan().largestLoad(this::size)));
      if (works <= fails + 1) {
        return new Outcome.Solved(withLimit(limit(works)), solved.score(), solved.trace(), null);
      }
      long tried = fails + (works - fails) / 2;
      Outcome outcome = solve(tried);
      if (outcome instanceof Outcome.Unsolvable) {
        fails = tried;
      } else {
        best = outcome;
      }
    }
    return new Outcome.GaveUp(withLimit(null), ((Outcome.GaveUp) best).limit());
  }

  private Outcome noBoatWillDo(Outcome.Unsolvable largest, BigDecimal enough) {
    if (largest.proof() != null && enough.compareTo(Decimals.LIMIT) >= 0) {
      throw new Overflow("the capacity that would be needed");
    }
    return new Outcome.Unsolvable(withLimit(null), largest.proof());
  }

  private Outcome solve(long units) {
    return solver.solve(withLimit(limit(units)));
  }

  private BigDecimal limit(long units) {
    return Decimals.canonical(unit.multiply(BigDecimal.valueOf(units)));
  }

  private long units(BigDecimal amount) {
    return amount.divide(unit, 0, RoundingMode.FLOOR).longValueExact();
  }
}
