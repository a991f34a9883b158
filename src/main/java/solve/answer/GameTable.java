package solve.answer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import solve.budget.Budget;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Objective;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Fault;
import solve.referee.Referee;

/**
 * The referee's verdict on every crossing that a player can try, so that the game page needs no
 * rules of its own. States are numbered from 0, the start, and a game ends at the first goal. Time
 * is no part of a state, so a deadline is left to whoever adds up the moves' scores.
 */
public final class GameTable {
  /** About how large a table may be when it is written out. */
  public static final int MAX_MEGABYTES = 4;

  private static final int BYTES_PER_MOVE = 10;
  private static final int BYTES_PER_STATE = 80;
  private static final int BYTES_PER_COUNTER = 12;

  /**
   * A load sent along a route.
   *
   * @param load its number among the {@link #loads}
   * @param outcome the next state, or if it is not allowed -1 for the first of the {@link
   *     #refusals}, -2 for the second, and so on
   * @param score what this one crossing adds
   */
  public record Move(int from, int to, int load, int outcome, Score score) {}

  /** The best way to finish from a state. At a goal it has no first move. */
  public record Finish(@Nullable Move first, Score score) {}

  private record Arrival(int source, Move move) {}

  private record Way(int state, Finish finish) {}

  private final Puzzle puzzle;
  private final Referee referee;
  private final BoatLoads loads;
  private final @Nullable Fault dangerAtStart;
  private final List<Position> positions = new ArrayList<>();
  private final Map<Position, Integer> numbers = new HashMap<>();
  private final List<List<Move>> moves = new ArrayList<>();
  private final List<List<Arrival>> arrivals = new ArrayList<>();
  private final Map<Fault, Integer> refusals = new LinkedHashMap<>();
  private final Map<Integer, Finish> finishes = new HashMap<>();
  private long bytes;

  /** Explores the puzzle, and stops early if the table would be {@link #isTooLarge too large}. */
  public GameTable(Puzzle puzzle, Budget budget) {
    this.puzzle = puzzle;
    this.referee = new Referee(puzzle.withDeadline(null));
    this.dangerAtStart = referee.judge(List.of());
    this.loads = new BoatLoads(puzzle, more -> spend(more, budget));
    number(puzzle.start());
    List<Integer> goals = new ArrayList<>();
    for (int state = 0; state < positions.size() && !isTooLarge(); state++) {
      budget.reached(positions.size(), 0);
      moves.add(new ArrayList<>());
      if (referee.from(positions.get(state)).isFinished()) {
        goals.add(state);
      } else {
        tryEveryRoute(state, budget);
      }
    }
    findFinishes(goals);
  }

  private boolean spend(int more, Budget budget) {
    budget.work(more);
    bytes += more;
    return !isTooLarge();
  }

  private int number(Position position) {
    if (numbers.putIfAbsent(position, positions.size()) == null) {
      positions.add(position);
      arrivals.add(new ArrayList<>());
      bytes += BYTES_PER_STATE + 2L * puzzle.cast().size() * puzzle.river().size();
      bytes += (long) BYTES_PER_COUNTER * position.counters().size();
    }
    return numbers.getOrDefault(position, 0);
  }

  private int refusal(Fault refusal) {
    if (refusals.putIfAbsent(refusal, refusals.size()) == null) {
      bytes += refusal.reason().length() + BYTES_PER_MOVE;
    }
    return -1 - refusals.getOrDefault(refusal, 0);
  }

  private void tryEveryRoute(int state, Budget budget) {
    Position position = positions.get(state);
    for (int from = 0; from < puzzle.river().size(); from++) {
      if (from != position.boat() && !puzzle.hasBoatsEverywhere()) {
        continue;
      }
      List<Integer> possible = loads.within(position.at(from));
      for (int to = 0; to < puzzle.river().size(); to++) {
        if (!puzzle.river().hasRoute(from, to)) {
          continue;
        }
        for (int i = 0; i < possible.size() && spend(BYTES_PER_MOVE, budget); i++) {
          add(state, judge(position, from, to, possible.get(i)));
        }
      }
    }
  }

  private Move judge(Position position, int from, int to, int load) {
    if (dangerAtStart != null) {
      return new Move(from, to, load, refusal(dangerAtStart), Score.of(0));
    }
    Referee trial = referee.from(position);
    Fault fault = trial.cross(new Attempt.Step(new Crossing(from, to, loads.all().get(load))));
    int outcome = fault == null ? number(trial.position()) : refusal(fault);
    return new Move(from, to, load, outcome, trial.score());
  }

  private void add(int state, Move move) {
    moves.get(state).add(move);
    if (move.outcome() >= 0) {
      arrivals.get(move.outcome()).add(new Arrival(state, move));
    }
  }

  /** Dijkstra's algorithm, backward from the goals. */
  private void findFinishes(List<Integer> goals) {
    Objective objective = puzzle.scoring().objective();
    Queue<Way> queue =
        new PriorityQueue<>((a, b) -> objective.compare(a.finish.score, b.finish.score));
    goals.forEach(goal -> queue.add(new Way(goal, new Finish(null, Score.of(0)))));
    for (Way way = queue.poll(); way != null; way = queue.poll()) {
      if (finishes.putIfAbsent(way.state, way.finish) == null) {
        for (Arrival from : arrivals.get(way.state)) {
          Score total = way.finish.score.plus(from.move.score);
          queue.add(new Way(from.source, new Finish(from.move, total)));
        }
      }
    }
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** Whether the table was cut short, and so must not be used. */
  public boolean isTooLarge() {
    return bytes > MAX_MEGABYTES * 1_000_000L;
  }

  public BoatLoads loads() {
    return loads;
  }

  /** Why moves are not allowed. A fault at step 0 is an unsafe start. */
  public List<Fault> refusals() {
    return List.copyOf(refusals.keySet());
  }

  public int size() {
    return positions.size();
  }

  public Position position(int state) {
    return positions.get(state);
  }

  /** Every load that could be put in the boat, route by route. A goal has none. */
  public List<Move> moves(int state) {
    return moves.get(state);
  }

  /** Null if no goal can be reached, however long it may take. */
  public @Nullable Finish finish(int state) {
    return finishes.get(state);
  }
}
