package solve.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Boat;
import solve.puzzle.Party;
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
   * @param solution the answer to the same question for the changed puzzle
   */
  public record Remedy(Kind kind, Outcome.Solved solution) {
    /** What was changed. */
    public enum Kind {
      BOAT_START,
      CAPACITY,
      SEATS,
      CAPACITY_AND_SEATS,
      ROWER,
      LANDING,
      DEADLINE
    }
  }

  private final Puzzle puzzle;
  public final Question.@Nullable BoatLimit least;
  public final Budget budget;

  /**
   * Prepares the searches.
   *
   * @param least the limit whose least value was asked for, as it still will be after a change
   */
  public Diagnosis(Outcome.Unsolvable outcome, Question.@Nullable BoatLimit least, Budget budget) {
    this(outcome.puzzle(), least, budget);
    this.outcome = outcome;
  }

  public Outcome.@Nullable Unsolvable outcome;

  public Diagnosis(Puzzle puzzle, Question.@Nullable BoatLimit least, Budget budget) {
    this.puzzle = puzzle;
    this.least = least;
    this.budget = budget.share(Budget.UNLIMITED, BRIEF_STATES);
  }

  /** Whether the boat needs a rower, and starts where there is none while some are elsewhere. */
  public static boolean isBoatOutOfReach(Puzzle puzzle) {
    return puzzle.boat().crew() > 0
        && !puzzle.hasBoatsEverywhere()
        && puzzle.party(puzzle.rowers()).size() > 0
        && !hasRower(puzzle, puzzle.start().boat());
  }

  private static boolean hasRower(Puzzle puzzle, int place) {
    Party there = puzzle.start().at(place);
    return IntStream.range(0, there.size())
        .map(there::traveller)
        .anyMatch(puzzle.rowers()::contains);
  }

  /** The remedies that were found. One whose search met its limit is left out. */
  public List<Remedy> remedies() {
    List<Remedy> remedies = new ArrayList<>();
    for (Remedy.Kind kind : Remedy.Kind.values()) {
      if (isWorthTrying(kind, remedies)
          && Extras.within(budget, BRIEF_WORK, work -> confirm(kind, new Solver(work))).found()
              instanceof Outcome.Solved solved) {
        remedies.add(new Remedy(kind, solved));
      }
    }
    return remedies;
  }

  private boolean isWorthTrying(Remedy.Kind kind, List<Remedy> found) {
    Boat boat = puzzle.boat();
    return switch (kind) {
      case BOAT_START -> isBoatOutOfReach(puzzle);
      case CAPACITY -> boat.capacity() != null;
      case SEATS -> boat.seats() != null;
      case CAPACITY_AND_SEATS -> boat.capacity() != null && boat.seats() != null && found.isEmpty();
      case ROWER ->
          boat.crew() > 0
              && found.stream().noneMatch(remedy -> remedy.kind() == Remedy.Kind.BOAT_START);
      case LANDING -> !boat.mayStayAboard() && !puzzle.hasBoatsEverywhere();
      case DEADLINE -> puzzle.scoring().deadline() != null;
    };
  }

  private @Nullable Outcome confirm(Remedy.Kind kind, Solver solver) {
    Outcome outcome = attempt(kind, solver);
    if (least != null && outcome instanceof Outcome.Solved) {
      return SmallestBoat.find(least, outcome.puzzle(), null, solver);
    }
    return outcome;
  }

  private @Nullable Outcome attempt(Remedy.Kind kind, Solver solver) {
    Boat boat = puzzle.boat();
    return switch (kind) {
      case BOAT_START ->
          firstThatWorks(
              IntStream.range(0, puzzle.river().size()).filter(place -> hasRower(puzzle, place)),
              place -> puzzle.withStart(puzzle.start().withBoatAt(place)),
              solver);
      case CAPACITY ->
          SmallestBoat.find(Question.BoatLimit.CAPACITY, puzzle, boat.capacity(), solver);
      case SEATS -> SmallestBoat.find(Question.BoatLimit.SEATS, puzzle, boat.seats(), solver);
      case CAPACITY_AND_SEATS -> largerInBothWays(solver);
      case ROWER ->
          firstThatWorks(
              IntStream.range(0, puzzle.cast().size()).filter(this::couldLearnToRow),
              rower -> puzzle.withRowers(Who.union(List.of(puzzle.rowers(), Who.of(rower)))),
              solver);
      case LANDING -> solver.solve(puzzle.withBoat(boat.stayingAboard()));
      case DEADLINE -> laterDeadline(solver);
    };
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
    Outcome lightest = SmallestBoat.find(Question.BoatLimit.CAPACITY, anySeats, null, solver);
    return lightest instanceof Outcome.Solved
        ? SmallestBoat.find(Question.BoatLimit.SEATS, lightest.puzzle(), null, solver)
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
