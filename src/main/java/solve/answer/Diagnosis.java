package solve.answer;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.answer.Question.Least;
import solve.budget.Budget;
import solve.puzzle.Boat;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/**
 * Looks for what would give an unsolvable puzzle a solution. Its searches are bounded by counted
 * work, so it says the same on every machine, and it never says that nothing else would help.
 */
public final class Diagnosis {
  /** The searches for each kind of change get a small part of a second's work. */
  private static final long BRIEF_STATES = 500_000;

  private static final long BRIEF_WORK = 20_000_000;

  /**
   * A small change that gives an unsolvable puzzle a solution, confirmed by a search.
   *
   * @param change what to type
   * @param effect what that does, in a few words
   * @param crossings the answer to the same question for the changed puzzle
   */
  public record Remedy(String change, String effect, int crossings) {}

  private final Puzzle puzzle;
  private final @Nullable Least least;
  private final Budget budget;
  private final List<Remedy> remedies = new ArrayList<>();

  private Diagnosis(Puzzle puzzle, @Nullable Least least, Budget budget) {
    this.puzzle = puzzle;
    this.least = least;
    this.budget = budget.share(Budget.UNLIMITED, BRIEF_STATES);
  }

  /** The remedies found within the limits. If {@code least} is given, it is minimized in each. */
  public static List<Remedy> remedies(Puzzle puzzle, @Nullable Least least, Budget budget) {
    Diagnosis diagnosis = new Diagnosis(puzzle, least, budget);
    diagnosis.tryEachKindOfChange();
    return diagnosis.remedies;
  }

  /** Whether the boat needs a rower, and starts where there is none while some are elsewhere. */
  public static boolean isBoatOutOfReach(Puzzle puzzle) {
    return puzzle.boat().crew() > 0
        && !puzzle.hasBoatsEverywhere()
        && puzzle.party(puzzle.rowers()).size() > 0
        && !hasRower(puzzle, puzzle.start().boat());
  }

  private static boolean hasRower(Puzzle puzzle, int place) {
    Who there = puzzle.start().at(place).who();
    return !there.minus(puzzle.rowers()).equals(there);
  }

  private void tryEachKindOfChange() {
    Boat boat = puzzle.boat();
    if (isBoatOutOfReach(puzzle)) {
      tryChange(
          this::mooredByARower,
          changed -> "boat: {start: " + puzzle.river().name(changed.start().boat()) + "}",
          solved -> "in the file, moor the boat by a rower");
    }
    boolean mayLackARower = remedies.isEmpty() && boat.crew() > 0;
    if (boat.capacity() != null) {
      tryChange(
          solver -> SmallestBoat.find(Least.CAPACITY, puzzle, boat.capacity(), solver),
          Diagnosis::capacityFlag,
          solved -> "the least that works, enough for " + largestLoad(solved, puzzle::weightOf));
    }
    if (boat.seats() != null) {
      Function<Party, BigDecimal> heads = load -> BigDecimal.valueOf(load.heads());
      tryChange(
          solver -> SmallestBoat.find(Least.SEATS, puzzle, boat.seats(), solver),
          Diagnosis::seatsFlag,
          solved -> "the fewest that work, enough for " + largestLoad(solved, heads));
    }
    if (boat.capacity() != null && boat.seats() != null && remedies.isEmpty()) {
      tryChange(
          this::largerInBothWays,
          changed -> capacityFlag(changed) + " " + seatsFlag(changed),
          solved -> "both limits are too low");
    }
    if (mayLackARower) {
      tryChange(
          this::withOneMoreRower,
          changed -> "--rowers +" + newRower(changed).name(),
          solved -> newRower(solved.puzzle()).label() + " rows too");
    }
    if (!boat.mayStayAboard() && !puzzle.hasBoatsEverywhere()) {
      tryChange(
          solver -> solver.solve(puzzle.withBoat(boat.stayingAboard())),
          changed -> "--landing may-stay-aboard",
          solved -> "travellers may wait in the boat");
    }
    if (puzzle.scoring().deadline() != null) {
      tryChange(
          this::laterDeadline,
          changed -> "--deadline " + Decimals.text(requireNonNull(changed.scoring().deadline())),
          solved -> "the least time that it can take");
    }
  }

  private void tryChange(
      Function<Solver, @Nullable Outcome> search,
      Function<Puzzle, String> change,
      Function<Outcome.Solved, String> effect) {
    Function<Budget, @Nullable Outcome> confirm =
        work -> {
          Solver solver = new Solver(work);
          Outcome outcome = search.apply(solver);
          return least != null && outcome instanceof Outcome.Solved
              ? SmallestBoat.find(least, outcome.puzzle(), null, solver)
              : outcome;
        };
    if (Extras.within(budget, BRIEF_WORK, confirm).found() instanceof Outcome.Solved solved) {
      remedies.add(
          new Remedy(change.apply(solved.puzzle()), effect.apply(solved), solved.crossings()));
    }
  }

  private static String capacityFlag(Puzzle changed) {
    return "--capacity " + Decimals.text(requireNonNull(changed.boat().capacity()));
  }

  private static String seatsFlag(Puzzle changed) {
    return "--seats " + changed.boat().seats();
  }

  private String largestLoad(Outcome.Solved solved, Function<Party, BigDecimal> size) {
    return new PartyNames(puzzle.cast()).of(solved.plan().largestLoad(size));
  }

  private Traveller newRower(Puzzle changed) {
    return puzzle.cast().get(changed.rowers().minus(puzzle.rowers()).members()[0]);
  }

  private @Nullable Outcome mooredByARower(Solver solver) {
    return firstThatWorks(
        IntStream.range(0, puzzle.river().size()).filter(place -> hasRower(puzzle, place)),
        place -> puzzle.withStart(puzzle.start().withBoatAt(place)),
        solver);
  }

  private @Nullable Outcome withOneMoreRower(Solver solver) {
    return firstThatWorks(
        IntStream.range(0, puzzle.cast().size()).filter(this::couldLearnToRow),
        rower -> puzzle.withRowers(Who.union(List.of(puzzle.rowers(), Who.of(rower)))),
        solver);
  }

  private boolean couldLearnToRow(int index) {
    Traveller traveller = puzzle.cast().get(index);
    return !puzzle.rowers().contains(index)
        && traveller.count() > 0
        && (traveller.time() != null || !puzzle.scoring().timed());
  }

  /** Tries changes in turn, until one works or the work runs out. */
  private static @Nullable Outcome firstThatWorks(
      IntStream choices, IntFunction<Puzzle> change, Solver solver) {
    for (int choice : choices.toArray()) {
      Outcome outcome = solver.solve(change.apply(choice));
      if (!(outcome instanceof Outcome.Unsolvable)) {
        return outcome;
      }
    }
    return null;
  }

  private Outcome largerInBothWays(Solver solver) {
    Puzzle anySeats = puzzle.withBoat(puzzle.boat().withLimits(null, null));
    Outcome lightest = SmallestBoat.find(Least.CAPACITY, anySeats, null, solver);
    return lightest instanceof Outcome.Solved
        ? SmallestBoat.find(Least.SEATS, lightest.puzzle(), null, solver)
        : lightest;
  }

  private Outcome laterDeadline(Solver solver) {
    Outcome quickest = solver.solve(puzzle.withDeadline(null));
    if (quickest instanceof Outcome.Solved solved) {
      return new Outcome.Solved(
          puzzle.withDeadline(solved.score().time()), solved.score(), solved.trace(), null);
    }
    return quickest;
  }
}
