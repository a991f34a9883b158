package solve.generate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.StateGraph;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.referee.Referee;

/** Decides whether a puzzle is a good one, and unlike any that it knows or has passed. */
final class Critic {
  private static final int FEWEST_STATES_IF_UNSOLVABLE = 10;

  /** The fewest states off a shortest solution, for a choosy critic. */
  private static final int FEWEST_WRONG_TURNS = 2;

  /** With no more crossings or travellers than this, there is hardly a rule that could matter. */
  private static final int TOO_FEW_FOR_RULES = 2;

  private final Examiner examiner;
  private final Set<Long> fingerprints = new HashSet<>();

  /** The known puzzles that have no fingerprint yet, since none of their size has come up. */
  private final List<Puzzle> known;

  Critic(Examiner examiner, List<Puzzle> known) {
    this.known = new ArrayList<>(known);
    this.examiner = examiner;
  }

  /** Whether the rules make a puzzle longer, so that just filling the boat will not solve it. */
  boolean needsThought(Outcome.Solved solved) {
    Outcome free = examiner.solve(solved.puzzle().withRules(List.of()), false);
    return free instanceof Outcome.Solved quickly && quickly.crossings() < solved.crossings();
  }

  /** A rule without which a counted outcome would be just the same, or -1. */
  int idleRule(Outcome outcome) {
    Puzzle puzzle = outcome.puzzle();
    for (int index = 0; index < puzzle.rules().size(); index++) {
      List<Rule> others = new ArrayList<>(puzzle.rules());
      others.remove(index);
      if (agree(
          outcome, examiner.solve(puzzle.withRules(others), outcome instanceof Outcome.Solved))) {
        return index;
      }
    }
    return -1;
  }

  private static boolean agree(Outcome one, Outcome other) {
    if (one instanceof Outcome.Solved first && other instanceof Outcome.Solved second) {
      return first.crossings() == second.crossings()
          && Objects.equals(first.count(), second.count());
    }
    return one instanceof Outcome.Unsolvable && other instanceof Outcome.Unsolvable;
  }

  /** Passes a counted outcome in which no rule is idle, unless it is dull or has been seen. */
  @Nullable Generated pass(Outcome outcome, boolean choosy) {
    Puzzle puzzle = outcome.puzzle();
    if (puzzle.rules().isEmpty() && !isTooSmallForRules(outcome)) {
      return null;
    }
    StateGraph graph = examiner.graph(puzzle);
    if (outcome instanceof Outcome.Unsolvable && isPlainlyUnsolvable(graph)) {
      return null;
    }
    if (choosy
        && outcome instanceof Outcome.Solved solved
        && graph.size() < solved.crossings() + 1 + FEWEST_WRONG_TURNS) {
      return null;
    }
    recall(puzzle.everyone().heads());
    return fingerprints.add(Fingerprint.of(graph)) ? new Generated(outcome, graph.size()) : null;
  }

  /** Takes the fingerprints of the known puzzles with so many travellers. */
  private void recall(long heads) {
    for (Iterator<Puzzle> each = known.iterator(); each.hasNext(); ) {
      Puzzle puzzle = each.next();
      if (puzzle.everyone().heads() == heads && puzzle.river().size() == 2) {
        fingerprints.add(Fingerprint.of(examiner.graph(puzzle)));
        each.remove();
      }
    }
  }

  private static boolean isTooSmallForRules(Outcome outcome) {
    return outcome instanceof Outcome.Solved solved
        && Math.min(solved.crossings(), solved.puzzle().everyone().heads()) <= TOO_FEW_FOR_RULES;
  }

  /** There is little to try, or the goal itself is unsafe, or somebody can never board. */
  private static boolean isPlainlyUnsolvable(StateGraph graph) {
    Puzzle puzzle = graph.puzzle();
    if (graph.size() < FEWEST_STATES_IF_UNSOLVABLE
        || new Referee(puzzle.withStart(goalOf(puzzle))).danger() != null) {
      return true;
    }
    Party.Builder moved = new Party.Builder();
    for (int state = 0; state < graph.size(); state++) {
      graph.edgesFrom(state).forEach(edge -> moved.add(edge.load()));
    }
    return moved.build().size() < puzzle.cast().size();
  }

  private static Position goalOf(Puzzle puzzle) {
    List<Party.Builder> banks = List.of(new Party.Builder(), new Party.Builder());
    for (int traveller = 0; traveller < puzzle.cast().size(); traveller++) {
      banks
          .get(puzzle.goal().places().get(traveller))
          .add(traveller, puzzle.cast().get(traveller).count());
    }
    return new Position(banks.stream().map(Party.Builder::build).toList(), 0, List.of());
  }
}
