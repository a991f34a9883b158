package solve.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.answer.Solver;
import solve.puzzle.Attempt;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Fault;
import solve.referee.Referee;

/** The crossings that a player has made, all of them legal. Nothing is searched until asked for. */
final class Game {
  private final Puzzle puzzle;
  private final Supplier<Solver> solvers;
  private final List<Attempt.Step> steps = new ArrayList<>();
  private final @Nullable String dangerAtStart;
  private Referee referee;

  /** Takes a new solver for each search, so that the limits apply to each. */
  Game(Puzzle puzzle, Supplier<Solver> solvers) {
    this.puzzle = puzzle;
    this.solvers = solvers;
    this.referee = new Referee(puzzle);
    this.dangerAtStart = referee.danger();
  }

  /** Makes a crossing, or else says why it is not allowed. */
  @Nullable String cross(Attempt.Step step) {
    if (dangerAtStart != null) {
      return "at the start, " + dangerAtStart;
    }
    Fault fault = referee.cross(step);
    if (fault == null) {
      steps.add(step);
      return null;
    }
    // A referee has nothing more to say after a fault.
    referee = after(steps.size());
    return fault.reason();
  }

  /** Takes back every crossing after so many. */
  void goBackTo(int crossings) {
    steps.subList(crossings, steps.size()).clear();
    referee = after(crossings);
  }

  private Referee after(int crossings) {
    Referee replay = new Referee(puzzle);
    steps.subList(0, crossings).forEach(replay::cross);
    return replay;
  }

  int crossings() {
    return steps.size();
  }

  Position position() {
    return referee.position();
  }

  Score score() {
    return referee.score();
  }

  boolean isWon() {
    return referee.isFinished();
  }

  /** What keeps the game from ending although everyone is in place, if anything does. */
  @Nullable String dangerAtGoal() {
    return referee.meetsGoal() ? referee.danger() : null;
  }

  /** The puzzle's own answer. */
  Outcome best() {
    return solvers.get().answer(puzzle, Question.SCORE);
  }

  /** A best way on from where the game stood after so many crossings, in the time then left. */
  Outcome finishAfter(int crossings) {
    if (crossings == 0) {
      return solvers.get().solve(puzzle);
    }
    return solvers.get().finish(puzzle, after(crossings), puzzle.scoring().objective());
  }

  /**
   * In a dead end of a puzzle that has a solution, how many crossings to take back so that there is
   * known to be a way on. All that follows a dead end is one too, so the game is bisected.
   */
  int crossingsToUndo() {
    int alive = 0;
    int dead = crossings();
    while (dead - alive > 1) {
      int middle = (alive + dead) / 2;
      if (finishAfter(middle) instanceof Outcome.Solved) {
        alive = middle;
      } else {
        dead = middle;
      }
    }
    return crossings() - alive;
  }
}
