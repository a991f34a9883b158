package solve.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.Overflow;
import solve.puzzle.Attempt;
import solve.puzzle.Boat;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Traveller;
import solve.puzzle.Undefined;
import solve.puzzle.Who;
import solve.referee.Fault;
import solve.referee.Referee;

/**
 * Looks for what would give an unsolvable puzzle a solution. Its searches are bounded by counted
 * work, so it says the same on every machine, and it never says that nothing else would help.
 */
public final class Diagnosis {
  /** The bounds on the searches for each kind of change, a small part of a second's work. */
  private static final long BRIEF_STATES = 500_000;

  private static final long BRIEF_WORK = 20_000_000;

  /** How far into a plan a plain example of what a rule forbids is looked for. */
  private static final int CROSSINGS_FOR_EXAMPLES = 20;

  private final Puzzle puzzle;
  private final boolean startIsUnsafe;
  private final Question.@Nullable BoatLimit least;
  private final Budget budget;

  /**
   * Prepares the searches.
   *
   * @param least the limit whose least value was asked for, as it still will be after a change
   */
  public Diagnosis(Outcome.Unsolvable outcome, Question.@Nullable BoatLimit least, Budget budget) {
    this.puzzle = outcome.puzzle();
    this.startIsUnsafe = outcome.proof() == null;
    this.least = least;
    this.budget = budget;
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

  public List<Remedy> remedies() {
    List<Remedy> remedies = new ArrayList<>();
    for (Remedy.Kind kind : Remedy.Kind.values()) {
      Outcome.Solved solved =
          startIsUnsafe || !isWorthTrying(kind, remedies)
              ? null
              : briefly(solver -> confirm(kind, solver));
      if (solved != null) {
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

  private Outcome.@Nullable Solved briefly(Function<Solver, @Nullable Outcome> attempt) {
    try {
      return attempt.apply(new Solver(budget.share(BRIEF_WORK, BRIEF_STATES)))
              instanceof Outcome.Solved solved
          ? solved
          : null;
    } catch (Overflow | Undefined e) {
      // A change that leads to an error is no remedy.
      return null;
    }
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

  /** The rule that stands in the way, or failing that the rules together, or null. */
  public @Nullable Blockage blockage() {
    List<Rule> rules = puzzle.rules();
    if (startIsUnsafe || rules.isEmpty()) {
      return null;
    }
    Outcome.Solved lawless = briefly(solver -> solver.solve(puzzle.withRules(List.of())));
    if (lawless == null) {
      return null;
    }
    if (rules.size() == 1) {
      return example(1, lawless);
    }
    int[] tried = {0};
    Outcome.Solved without =
        briefly(
            solver ->
                firstThatWorks(
                    IntStream.range(0, rules.size()),
                    rule -> {
                      tried[0] = rule + 1;
                      List<Rule> others = new ArrayList<>(rules);
                      others.remove(rule);
                      return puzzle.withRules(others);
                    },
                    solver));
    return without == null ? example(0, lawless) : example(tried[0], without);
  }

  /** The forbidden crossing of a plan that is the shortest to explain, which shows a slip best. */
  private @Nullable Blockage example(int rule, Outcome.Solved solved) {
    Referee lenient = new Referee(solved.puzzle());
    Blockage simplest = null;
    long effort = (long) puzzle.cast().size() * (puzzle.rules().size() + puzzle.river().size());
    for (int step = 1; step <= solved.crossings() && step * effort <= BRIEF_WORK; step++) {
      if (simplest != null && step > CROSSINGS_FOR_EXAMPLES) {
        break;
      }
      Attempt.Step crossing = new Attempt.Step(solved.trace().crossing(step));
      Fault fault;
      try {
        fault = new Referee(puzzle.withStart(lenient.position())).cross(crossing);
      } catch (Undefined e) {
        break;
      }
      lenient.cross(crossing);
      if (fault != null
          && (simplest == null || fault.reason().length() < simplest.reason().length())) {
        simplest = new Blockage(rule, crossing.crossing(), lenient.position(), fault.reason());
      }
    }
    return simplest;
  }
}
