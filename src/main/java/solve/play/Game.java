package solve.play;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Checker;
import solve.answer.Verdict.Best;
import solve.puzzle.Attempt;
import solve.puzzle.Puzzle;
import solve.referee.Fault;
import solve.referee.Referee;

/** The crossings that a player has made, all of them legal. Nothing is searched until asked for. */
final class Game {
  private final Puzzle puzzle;
  private final Checker checker;
  private final List<Attempt.Step> steps = new ArrayList<>();
  private final @Nullable String dangerAtStart;
  private Referee referee;

  Game(Checker checker) {
    this.puzzle = checker.puzzle();
    this.checker = checker;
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

  /** Where the boat is, which takes less time to tell than the whole state. */
  int boat() {
    boolean hasMoved = !steps.isEmpty() && !puzzle.hasBoatsEverywhere();
    return hasMoved ? steps.get(steps.size() - 1).crossing().to() : puzzle.start().boat();
  }

  /** Stands after the last crossing. */
  Referee referee() {
    return referee;
  }

  /** A best way on from where the game stood after so many crossings, in the time then left. */
  Best hintAfter(int crossings) {
    return dangerAtStart != null ? checker.best() : checker.hint(after(crossings));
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
      if (hintAfter(middle).score() != null) {
        alive = middle;
      } else {
        dead = middle;
      }
    }
    return crossings() - alive;
  }
}
