package solve.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.budget.Overflow;
import solve.puzzle.Attempt;
import solve.puzzle.Boat;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Plan;
import solve.puzzle.Position;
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

  /**
   * The first crossing that the rules forbid, in a plan that would solve the puzzle without them.
   *
   * @param rule the one rule that is in the way, counted from 1, or 0 if no one rule is known to be
   * @param legal how many legal crossings come before it
   * @param position where those crossings lead
   * @param reason the referee's sentence
   */
  public record Blockage(
      int rule, int legal, Position position, Crossing crossing, String reason) {}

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
    Solver solver = new Solver(budget.share(BRIEF_WORK, BRIEF_STATES));
    return unlessError(() -> attempt.apply(solver)) instanceof Outcome.Solved solved
        ? solved
        : null;
  }

  /** A changed puzzle may meet an overflow or an undefined cost that the puzzle itself does not. */
  static <T> @Nullable T unlessError(Supplier<@Nullable T> work) {
    try {
      return work.get();
    } catch (Overflow | Undefined e) {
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
    int rules = puzzle.rules().size();
    if (startIsUnsafe || rules == 0) {
      return null;
    }
    Outcome.Solved withoutAny = briefly(solver -> solver.solve(puzzle.withRules(List.of())));
    if (withoutAny == null) {
      return null;
    }
    if (rules == 1) {
      return firstForbidden(1, withoutAny);
    }
    Solver shared = new Solver(budget.share(BRIEF_WORK, BRIEF_STATES));
    for (int rule = 0; rule < rules; rule++) {
      Puzzle changed = without(puzzle, rule);
      Outcome outcome = unlessError(() -> shared.solve(changed));
      if (outcome instanceof Outcome.Solved solved) {
        return firstForbidden(rule + 1, solved);
      }
      if (outcome instanceof Outcome.GaveUp) {
        break;
      }
    }
    return firstForbidden(0, withoutAny);
  }

  /** The puzzle without one of its rules, counted from 0. */
  static Puzzle without(Puzzle puzzle, int rule) {
    List<Rule> others = new ArrayList<>(puzzle.rules());
    others.remove(rule);
    return puzzle.withRules(others);
  }

  /** Follows a plan under all the rules. Up to its first fault, every position can be reached. */
  private @Nullable Blockage firstForbidden(int rule, Outcome.Solved solved) {
    List<Crossing> crossings = solved.plan().crossings();
    List<Attempt.Step> steps = crossings.stream().map(Attempt.Step::new).toList();
    Fault fault = unlessError(() -> new Referee(puzzle).judge(steps));
    if (fault == null) {
      return null;
    }
    int legal = fault.step() - 1;
    Referee before = new Referee(puzzle);
    before.follow(new Plan(crossings.subList(0, legal)));
    return new Blockage(rule, legal, before.position(), crossings.get(legal), fault.reason());
  }
}
