package solve.generate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import solve.answer.Explanation;
import solve.answer.Obstacle;
import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Question;
import solve.answer.Solver;
import solve.answer.StateGraph;
import solve.answer.Tricks;
import solve.budget.Budget;
import solve.generate.Sketch.BoatChoice;
import solve.generate.Sketch.Restriction;
import solve.puzzle.Memo;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.read.puzzle.PuzzleFile;

/**
 * Asks the solver about sketches, and judges whether they are good puzzles. It counts its work from
 * the size of each sketch, so that a faster search does not change what a seed gives.
 */
final class Evaluator {
  /** The largest {@link Sketch#searchSize} that is worth solving. */
  private static final long MAX_SEARCH_SIZE = 1_000_000;

  /** A search of this size takes about as long as setting one up, which is one unit of work. */
  private static final long SIZE_OF_A_UNIT = 20_000;

  private static final int MIN_STATES_IF_UNSOLVABLE = 10;

  /** With no more crossings or travellers than this, hardly any rule could matter. */
  private static final int TOO_FEW_FOR_RULES = 2;

  private static final int MAX_SUMMARIES = 200_000;

  /** Stands for the length of an unsolvable puzzle. */
  static final int NO_LENGTH = 0;

  /** The fewest crossings, and log2 of the number of shortest solutions, or 0 if not counted. */
  record Summary(int length, int logOfCount) {}

  private final boolean countsSolutions;

  /** The summaries by {@linkplain Sketch#shape shape}. They only steer the search. */
  private final Memo<String, Summary> summaries = new Memo<>(MAX_SUMMARIES);

  private final Solver solver = new Solver(Budget.unlimited(), Portfolio.only("explicit"));
  private long work;

  /** The charge for one search of the latest sketch, or of a simpler form of it. */
  private long workPerSearch;

  Evaluator(boolean countsSolutions) {
    this.countsSolutions = countsSolutions;
  }

  long work() {
    return work;
  }

  /** Counts a step that needs no search, so that even a run of such steps comes to an end. */
  void countStep() {
    work++;
  }

  /** Returns null for a sketch that makes no sense or is too large. */
  @Nullable Summary summary(Sketch sketch) {
    if (!sketch.makesSense() || sketch.searchSize() > MAX_SEARCH_SIZE) {
      return null;
    }
    return summaries.get(sketch.shape(), () -> sumUp(solve(sketch, countsSolutions)));
  }

  private static Summary sumUp(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return new Summary(
          solved.crossings(), solved.count() == null ? 0 : solved.count().bitLength() - 1);
    }
    return new Summary(NO_LENGTH, 0);
  }

  /** Solves a sketch that makes sense and is not too large, as one with a summary is. */
  Outcome solve(Sketch sketch, boolean count) {
    workPerSearch = 1 + (long) sketch.searchSize() / SIZE_OF_A_UNIT;
    return solve(read(sketch), count);
  }

  private static Puzzle read(Sketch sketch) {
    return new PuzzleFile(sketch.definition(), "generated").puzzle(List.of());
  }

  private Outcome solve(Puzzle puzzle, boolean count) {
    work += workPerSearch;
    return solver.answer(puzzle, new Question(Question.Detail.SCORE, count, null));
  }

  Tricks tricks(Outcome solved) {
    work += workPerSearch;
    return requireNonNull(new Explanation(solved, Budget.unlimited()).tricks().found());
  }

  StateGraph graph(Puzzle puzzle) {
    work += workPerSearch;
    return solver.graph(puzzle);
  }

  /** Whether the rules make a puzzle longer or impossible, so that it takes some thought. */
  boolean rulesMakeItHarder(Sketch sketch, int length) {
    int withoutRules = requireNonNull(summary(sketch.withRules(List.of()))).length();
    return withoutRules != NO_LENGTH && (length == NO_LENGTH || withoutRules < length);
  }

  /** Given the counted outcome, drops one detail that makes no difference, or returns null. */
  @Nullable Sketch simplify(Sketch sketch, Outcome outcome) {
    Puzzle puzzle = outcome.puzzle();
    for (int index = 0; index < sketch.rules().size(); index++) {
      // The rule is taken from the puzzle, since without it the sketch might lose its names too.
      List<Rule> others = new ArrayList<>(puzzle.rules());
      others.remove(index);
      if (playsTheSame(outcome, puzzle.withRules(others))) {
        return sketch.without(sketch.rules().get(index));
      }
    }
    for (Sketch simpler : withOneDetailLess(sketch)) {
      if (playsTheSame(outcome, read(simpler))) {
        return simpler;
      }
    }
    return null;
  }

  /** The sketch without an exception to one of its rules, or with seats in place of weights. */
  private static List<Sketch> withOneDetailLess(Sketch sketch) {
    List<Sketch> simpler = new ArrayList<>();
    for (Restriction rule : sketch.rules()) {
      if (rule.supervisor() != null) {
        simpler.add(
            sketch.without(rule).with(new Restriction(rule.template(), null, rule.banksOnly())));
      }
      if (rule.banksOnly()) {
        simpler.add(
            sketch.without(rule).with(new Restriction(rule.template(), rule.supervisor(), false)));
      }
    }
    BoatChoice boat = sketch.boat();
    if (boat.mayStayAboard()) {
      simpler.add(sketch.with(new BoatChoice(boat.weighs(), boat.limit(), false)));
    }
    if (boat.weighs()) {
      // The boat holds between as many as fit of the heaviest, and as many as fit of the lightest.
      int lightest = sketch.cast().stream().mapToInt(sketch::load).min().orElseThrow();
      int heaviest = sketch.cast().stream().mapToInt(sketch::load).max().orElseThrow();
      int maxSeats = Math.min(sketch.travellers(), boat.limit() / lightest);
      for (int seats = Math.min(maxSeats, boat.limit() / heaviest); seats <= maxSeats; seats++) {
        simpler.add(sketch.with(new BoatChoice(false, seats, boat.mayStayAboard())));
      }
    }
    return simpler;
  }

  /** Compares the length and number of shortest solutions or, if there are none, the graphs. */
  private boolean playsTheSame(Outcome outcome, Puzzle other) {
    if (outcome instanceof Outcome.Solved first) {
      return solve(other, true) instanceof Outcome.Solved second
          && first.crossings() == second.crossings()
          && Objects.equals(first.count(), second.count());
    }
    return solve(other, false) instanceof Outcome.Unsolvable
        && Fingerprint.of(graph(other)) == Fingerprint.of(graph(outcome.puzzle()));
  }

  /**
   * Whether a solvable puzzle has no rule though it is large enough for one, or an unsolvable one
   * is plainly so: there is little to try, the goal is unsafe, or somebody can never board.
   */
  boolean isDull(Sketch sketch, Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return sketch.rules().isEmpty()
          && Math.min(solved.crossings(), sketch.travellers()) > TOO_FEW_FOR_RULES;
    }
    StateGraph graph = graph(outcome.puzzle());
    if (graph.size() < MIN_STATES_IF_UNSOLVABLE || Obstacle.of(graph.puzzle()) != null) {
      return true;
    }
    Party.Builder moved = new Party.Builder();
    for (int state = 0; state < graph.size(); state++) {
      graph.edgesFrom(state).forEach(edge -> moved.add(edge.load()));
    }
    return moved.build().size() < graph.puzzle().cast().size();
  }
}
