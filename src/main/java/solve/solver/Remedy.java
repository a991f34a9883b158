package solve.solver;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Boat;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Undefined;
import solve.puzzle.Who;
import solve.search.Budget;
import solve.search.Overflow;

/**
 * A small change that gives an unsolvable puzzle a solution, confirmed by a search.
 *
 * @param solution a shortest solution of the changed puzzle
 */
public record Remedy(Kind kind, Outcome.Solved solution) {
  /** The bounds on the searches for each kind of remedy, a small part of a second's work. */
  private static final long BRIEF_STATES = 500_000;

  private static final long BRIEF_WORK = 20_000_000;

  /** What was changed. */
  public enum Kind {
    CAPACITY,
    SEATS,
    ROWER,
    LANDING,
    DEADLINE
  }

  /** The remedies that a brief search finds. It never says that there are no others. */
  public static List<Remedy> find(Outcome.Unsolvable outcome, Budget budget) {
    List<Remedy> remedies = new ArrayList<>();
    for (Kind kind : outcome.proof() == null ? new Kind[0] : Kind.values()) {
      try {
        if (attempt(kind, outcome.puzzle(), new Solver(budget.share(BRIEF_WORK, BRIEF_STATES)))
            instanceof Outcome.Solved solved) {
          remedies.add(new Remedy(kind, solved));
        }
      } catch (Overflow | Undefined e) {
        // A remedy that needs such numbers could not be written as a flag.
      }
    }
    return remedies;
  }

  private static @Nullable Outcome attempt(Kind kind, Puzzle puzzle, Solver solver) {
    Boat boat = puzzle.boat();
    BigDecimal capacity = boat.capacity();
    BigDecimal seats = boat.seats();
    // Where the two limits are one and the same, the flag for either replaces both.
    boolean same = capacity != null && seats != null && puzzle.weighsByHeads();
    return switch (kind) {
      case CAPACITY ->
          capacity == null
              ? null
              : same
                  ? SmallestBoat.find(
                      Question.BoatLimit.CAPACITY,
                      puzzle.withBoat(boat.withLimits(capacity, null)),
                      capacity.min(requireNonNull(seats)),
                      solver)
                  : SmallestBoat.find(Question.BoatLimit.CAPACITY, puzzle, capacity, solver);
      case SEATS ->
          seats == null || same
              ? null
              : SmallestBoat.find(Question.BoatLimit.SEATS, puzzle, seats, solver);
      case ROWER -> oneMoreRower(puzzle, solver);
      case LANDING ->
          boat.mayStayAboard() ? null : solver.solve(puzzle.withBoat(boat.stayingAboard()));
      case DEADLINE ->
          puzzle.scoring().deadline() == null ? null : solver.solve(puzzle.withDeadline(null));
    };
  }

  private static @Nullable Outcome oneMoreRower(Puzzle puzzle, Solver solver) {
    for (int index = 0; index < puzzle.cast().size(); index++) {
      Traveller traveller = puzzle.cast().get(index);
      if (!puzzle.rowers().contains(index)
          && traveller.count() > 0
          && (traveller.time() != null || !puzzle.scoring().timed())) {
        Outcome outcome =
            solver.solve(puzzle.withRowers(Who.union(List.of(puzzle.rowers(), Who.of(index)))));
        if (!(outcome instanceof Outcome.Unsolvable)) {
          return outcome;
        }
      }
    }
    return null;
  }
}
