package solve.search.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import solve.budget.Budget;
import solve.puzzle.Crossing;
import solve.puzzle.Objective;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.search.Result;
import solve.search.Task;
import solve.space.BoatLimits;
import solve.testing.PlainSearch;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;
import solve.testing.VariedPuzzle;

/** Holds every bound to the true costs of small puzzles, which the plain search supplies. */
class BoundsTest {
  private static final int ROUNDS = 100;
  private static final int MAX_POSITIONS = 600;
  private static final long PLENTY = 2_000_000;

  private final Random random = new Random(1);
  private int checked;
  private int exact;

  @Test
  void noBoundExceedsTheTrueCostFromAnyStateByAnyLoad() {
    forRandomPuzzles(
        graph -> {
          Bounds bounds = new Bounds(graph.model);
          Set<LowerBound> seen = new HashSet<>();
          do {
            bounds.current().stream().filter(seen::add).forEach(bound -> check(graph, bound));
          } while (bounds.strengthen(PLENTY));
        });
    assertThat(exact).as("bounds that are exact").isGreaterThan(checked / 3).isGreaterThan(5_000);
  }

  private void check(Graph graph, LowerBound lowerBound) {
    for (Position position : graph.costs.keySet()) {
      LowerBound.Estimate bound = lowerBound.at(graph.view(position));
      for (Step step : graph.steps.get(position)) {
        long truth = graph.costThrough(step);
        if (truth < PathCost.INFINITE) {
          long estimate = bound.through(step.judged, PathCost.INFINITE);
          checked++;
          exact += estimate == truth ? 1 : 0;
          assertThat(estimate).as(graph.text).isBetween(graph.model.costs.of(step.judged), truth);
          for (Load earlier : step.whileBoarding) {
            assertThat(bound.through(earlier, PathCost.INFINITE))
                .as(graph.text)
                .isLessThanOrEqualTo(truth);
          }
        }
      }
    }
  }

  @Test
  void theProgramNeverExceedsTheTrueCostOrWithholdsALoadThatIsNeeded() {
    forRandomPuzzles(
        graph -> {
          LoadCatalog catalog = LoadCatalog.of(graph.model);
          if (catalog != null) {
            LoadProgram program = new LoadProgram(graph.model, catalog);
            LoadProgram.Solution fromStart = solve(program, graph, graph.puzzle.start());
            LoadGuide guide = new LoadGuide(graph.model, program, fromStart, random);
            graph.costs.forEach(
                (position, cost) -> {
                  solve(program, graph, position);
                  checkOffers(graph, guide, position, cost);
                  checkOffers(graph, guide, position, Math.max(0, cost - 1));
                });
            check(graph, graph.search(CutBound.allOf(graph.model), guide));
          }
        });
    assertThat(exact).as("exact programs").isGreaterThan(checked / 2).isGreaterThan(2_000);
  }

  private LoadProgram.Solution solve(LoadProgram program, Graph graph, Position position) {
    LoadProgram.Solution solution = program.new Solution(graph.states.get(position));
    solution.improve(PathCost.INFINITE, PLENTY / 10);
    long truth = graph.costs.getOrDefault(position, PathCost.INFINITE);
    assertThat(solution.bound()).as(graph.text).isLessThanOrEqualTo(truth);
    checked++;
    exact += solution.bound() == truth ? 1 : 0;
    return solution;
  }

  private void checkOffers(Graph graph, LoadGuide guide, Position position, long allowance) {
    StateView state = graph.view(position);
    LoadSource source = guide.loads(state, false, allowance);
    Set<String> offered = new HashSet<>();
    for (Load load = source.next(state); load != null; load = source.next(state)) {
      offered.add(describe(load));
    }
    assertThat(source.leastWithheld()).as(graph.text).isGreaterThan(allowance);
    for (Step step : graph.steps.get(position)) {
      if (!offered.contains(describe(step.judged))) {
        assertThat(source.leastWithheld())
            .as(graph.text)
            .isLessThanOrEqualTo(graph.costThrough(step));
      }
    }
  }

  private static String describe(Load load) {
    return load.from() + ">" + load.to() + Arrays.stream(load.kinds()).sorted().boxed().toList();
  }

  /** Small puzzles never stall, so this gives A* each of the stronger bounds from the outset. */
  @Test
  void theSearchFindsTheTrueCostUnderEveryBoundAndInAnyOrder() {
    forRandomPuzzles(
        graph -> {
          Bounds bounds = new Bounds(graph.model);
          do {
            LoadSource.Factory loads = LoadEnumerator.factory(graph.model, random);
            check(graph, graph.search(bounds.current(), loads));
          } while (bounds.strengthen(PLENTY));
        });
    assertThat(checked).isGreaterThan(2 * ROUNDS);
  }

  private void check(Graph graph, AStar search) {
    Result result = search.run(Budget.UNLIMITED);
    PlainSearch.Label best = graph.plain.best();
    checked++;
    if (best == null) {
      assertThat(result).as(graph.text).isInstanceOf(Result.Exhausted.class);
    } else {
      assertThat(((Result.Solved) result).crossings()).as(graph.text).isEqualTo(best.crossings());
      assertThat(search.threshold())
          .as(graph.text)
          .isEqualTo(graph.costs.get(graph.puzzle.start()));
    }
  }

  private void forRandomPuzzles(Consumer<Graph> check) {
    for (int round = 0; round < ROUNDS; round++) {
      for (String text : List.of(VariedPuzzle.text(random), RandomPuzzle.text(random))) {
        Puzzle puzzle = Puzzles.read(text);
        PlainSearch plain = new PlainSearch(puzzle);
        if (plain.isSafe(puzzle.start())
            && !plain.isGoal(puzzle.start())
            && plain.states() <= MAX_POSITIONS) {
          check.accept(new Graph(text, puzzle, plain));
        }
      }
    }
  }

  /** A legal crossing as a judged load, with the loads that lead up to it. */
  private record Step(Load judged, List<Load> whileBoarding, Position target) {}

  /** Every position of a puzzle, with its state, its crossings and its true cost to a goal. */
  private final class Graph {
    final String text;
    final Puzzle puzzle;
    final PlainSearch plain;
    final Model model;
    final Map<Position, long[]> states = new HashMap<>();
    final Map<Position, List<Step>> steps = new LinkedHashMap<>();

    /** A position from which there is no plan is left out. */
    final Map<Position, Long> costs = new LinkedHashMap<>();

    Graph(String text, Puzzle puzzle, PlainSearch plain) {
      this.text = text;
      this.puzzle = puzzle;
      this.plain = plain;
      this.model =
          new Model(
              new Task(puzzle, Task.Want.PLAN),
              new BoatLimits(puzzle).deadline(),
              Budget.unlimited());
      explore();
      findCosts();
    }

    StateView view(Position position) {
      StateView view = new StateView(model);
      view.show(states.get(position));
      return view;
    }

    long costThrough(Step step) {
      return model.costs.of(step.judged) + costs.getOrDefault(step.target, PathCost.INFINITE);
    }

    AStar search(List<LowerBound> bounds, LoadSource.Factory loads) {
      return new AStar(model, bounds, loads, 0);
    }

    private void explore() {
      states.put(puzzle.start(), model.space.start());
      Deque<Position> open = new ArrayDeque<>(List.of(puzzle.start()));
      while (!open.isEmpty()) {
        Position position = open.remove();
        StateView view = view(position);
        steps.put(position, new ArrayList<>());
        for (PlainSearch.Move move : plain.moves(position)) {
          List<Load> loads = boardInAnyOrder(move.crossing());
          Load judged = view.judge(loads.get(loads.size() - 1));
          assertThat(BigDecimal.valueOf(judged.amount(), scale()))
              .as(text)
              .isEqualByComparingTo(plain.amount(move));
          steps.get(position).add(new Step(judged, loads, move.target()));
          if (states.putIfAbsent(move.target(), judged.target()) == null) {
            open.add(move.target());
          }
        }
      }
    }

    private int scale() {
      return model.minimizes(Objective.COST)
          ? puzzle.scoring().cost().expression().bound().scale()
          : puzzle.cast().stream().mapToInt(one -> Math.max(0, one.pace().scale())).max().orElse(0);
    }

    private List<Load> boardInAnyOrder(Crossing crossing) {
      List<Integer> kinds = new ArrayList<>();
      for (int kind = 0; kind < model.kinds.length; kind++) {
        int aboard =
            model.kinds[kind].members().families().stream()
                .map(family -> family.member(0))
                .distinct()
                .mapToInt(crossing.load()::countOf)
                .sum();
        kinds.addAll(Collections.nCopies(aboard, kind));
      }
      Collections.shuffle(kinds, random);
      List<Load> loads = new ArrayList<>();
      Load load = Load.empty(model, crossing.from(), crossing.to());
      for (int kind : kinds) {
        load = load.with(model, kind);
        loads.add(load);
      }
      loads.add(load.closed());
      return loads;
    }

    /** Bellman and Ford's algorithm. */
    private void findCosts() {
      for (Position position : steps.keySet()) {
        if (plain.isGoal(position)) {
          costs.put(position, 0L);
        }
      }
      for (Map<Position, Long> before = Map.of(); !costs.equals(before); ) {
        before = new HashMap<>(costs);
        steps.forEach(
            (position, ways) ->
                ways.stream()
                    .filter(step -> costs.containsKey(step.target))
                    .forEach(step -> costs.merge(position, costThrough(step), Math::min)));
      }
    }
  }
}
