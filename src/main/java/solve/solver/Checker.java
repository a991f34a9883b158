package solve.solver;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Decimals;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.referee.Fault;
import solve.referee.Referee;

/**
 * Judges answers to one puzzle, by its rules. It solves the puzzle once, however many there are.
 */
public final class Checker {
  private static final int HINTS_KEPT = 64;

  private final Puzzle puzzle;
  private final Supplier<Solver> solvers;
  private final Memo<List<Object>, Optional<Verdict.Hint>> hints =
      new Memo<>(HINTS_KEPT, hint -> 1);
  private Verdict.@Nullable Best best;

  /** Takes a new solver for each answer, so that the limits apply to each. */
  public Checker(Puzzle puzzle, Supplier<Solver> solvers) {
    this.puzzle = puzzle;
    this.solvers = solvers;
  }

  public Verdict check(Attempt attempt) {
    Solver solver = solvers.get();
    Verdict.Best known = best(solver);
    if (attempt.claimsImpossible()) {
      Verdict.Kind kind =
          known.limit() != null
              ? Verdict.Kind.LIMIT
              : known.solvable()
                  ? Verdict.Kind.WRONGLY_IMPOSSIBLE
                  : Verdict.Kind.RIGHTLY_IMPOSSIBLE;
      return new Verdict(puzzle, attempt, kind, BigDecimal.ZERO, known, null, null, null);
    }
    Referee referee = new Referee(puzzle);
    Fault fault = referee.judge(attempt.steps());
    if (fault != null) {
      return new Verdict(
          puzzle, attempt, Verdict.Kind.ILLEGAL, timeOf(attempt), known, fault, null, null);
    }
    if (!referee.isFinished()) {
      Verdict.Hint hint = known.solvable() || known.limit() != null ? hint(referee, solver) : null;
      return new Verdict(
          puzzle,
          attempt,
          Verdict.Kind.UNFINISHED,
          referee.time(),
          known,
          null,
          hint,
          referee.danger());
    }
    return new Verdict(
        puzzle,
        attempt,
        grade(attempt.steps().size(), referee.time(), known),
        referee.time(),
        known,
        null,
        null,
        null);
  }

  private Verdict.Best best(Solver solver) {
    if (best == null) {
      Outcome outcome = solver.answer(puzzle, Solver.Question.LENGTH);
      best =
          outcome instanceof Outcome.Solved solved
              ? new Verdict.Best(true, null, solved.crossings(), solved.time())
              : new Verdict.Best(
                  false,
                  outcome instanceof Outcome.GaveUp gaveUp ? gaveUp.limit() : null,
                  0,
                  BigDecimal.ZERO);
    }
    return best;
  }

  private Verdict.Kind grade(int crossings, BigDecimal time, Verdict.Best known) {
    if (known.limit() != null) {
      return Verdict.Kind.VALID;
    }
    int order = puzzle.timing().leastTime() ? time.compareTo(known.time()) : 0;
    order = order != 0 ? order : Integer.compare(crossings, known.crossings());
    if (!known.solvable() || order < 0) {
      throw new IllegalStateException("a legal plan beats the search");
    }
    return order == 0 ? Verdict.Kind.SHORTEST : Verdict.Kind.LONGER;
  }

  private BigDecimal timeOf(Attempt attempt) {
    BigDecimal time = BigDecimal.ZERO;
    for (int i = 0; puzzle.timing().timed() && i < attempt.steps().size(); i++) {
      time = time.add(puzzle.timeOf(attempt.steps().get(i).crossing().load()));
    }
    return time;
  }

  private Verdict.@Nullable Hint hint(Referee referee, Solver solver) {
    Position position = referee.position();
    BigDecimal deadline = puzzle.timing().deadline();
    BigDecimal timeLeft =
        deadline == null ? null : Decimals.canonical(deadline.subtract(referee.time()));
    Puzzle rest = puzzle.withStart(position).withDeadline(timeLeft);
    List<Object> key = List.of(position.places(), position.boat(), Optional.ofNullable(timeLeft));
    return hints
        .get(
            key,
            () -> Solver.guarded(puzzle, () -> finish(rest, solver), gaveUp -> Optional.empty()))
        .orElse(null);
  }

  private static Optional<Verdict.Hint> finish(Puzzle rest, Solver solver) {
    Plan plan = solver.finish(rest);
    if (plan == null) {
      return Optional.empty();
    }

    return Optional.of(new Verdict.Hint(plan.crossings().get(0), plan.size()));
  }
}
