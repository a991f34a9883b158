package solve.cli.command;

import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import solve.answer.Checker;
import solve.answer.Solver;
import solve.answer.Verdict;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.puzzle.Puzzle;
import solve.read.plan.PlanReader;
import solve.read.source.Source;

/** Reads and judges plans for one puzzle, and keeps what it learns from one to the next. */
record Grader(PlanReader reader, Checker checker, boolean findsClosest) {
  private static final Flag CLOSEST = Flag.toggle("--closest");
  private static final Flag COLUMNS = Flag.valued("--columns", "NAMES");

  /** The flags of every command that judges. */
  static final List<Flag> FLAGS = List.of(CLOSEST, COLUMNS);

  /** The values of those flags. */
  record Options(boolean findsClosest, @Nullable Source columns) {
    static Options of(Arguments arguments) {
      String columns = arguments.value(COLUMNS);
      return new Options(
          arguments.has(CLOSEST),
          columns == null ? null : new Source(COLUMNS.name(), columns, true));
    }
  }

  static Grader of(Puzzle puzzle, Options options, Limits limits) {
    // Partial credit was asked for, so its searches are not held to the share of a hint.
    LongFunction<Solver> solvers =
        work ->
            options.findsClosest() ? limits.solver() : limits.solver(limits.budget().share(work));
    PlanReader reader = new PlanReader(puzzle, options.columns());
    return new Grader(reader, new Checker(puzzle, solvers), options.findsClosest());
  }

  /** The fewest crossings left from a plan's best state, if that was asked and can be known. */
  @Nullable Integer closest(Verdict verdict) {
    return findsClosest ? checker.closest(verdict) : null;
  }
}
