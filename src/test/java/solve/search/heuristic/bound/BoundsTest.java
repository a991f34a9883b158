package solve.search.heuristic.bound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import solve.budget.Budget;
import solve.puzzle.Crossing;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.search.heuristic.UnlikePuzzle;
import solve.search.heuristic.model.Load;
import solve.search.heuristic.model.Model;
import solve.search.heuristic.model.PathCost;
import solve.search.heuristic.model.State;
import solve.testing.PlainSearch;
import solve.testing.Puzzles;

class BoundsTest {
  /** A legal crossing as a closed load, with the open loads that lead up to it. */
  private record Step(Load load, List<Load> beginnings, Position target) {}

  private final Random random = new Random(1);
  private int tight;
  private int checked;

  @Test
  void noBoundExceedsTheTrueCostFromAnyStateByAnyLoad() {
    for (int round = 0; round < 200; round++) {
      check(UnlikePuzzle.text(random));
    }
    assertThat(tight).as("bounds that are exact").isGreaterThan(checked / 3).isGreaterThan(5_000);
  }

  @Test
  void suggestedLoadsFitTheBoatAndHaveTheirCrew() {
    int suggested = 0;
    for (int round = 0; round < 200; round++) {
      String text = UnlikePuzzle.text(random);
      Model model = new Model(Puzzles.read(text));
      Bounds bounds = new Bounds(model, Budget.unlimited());
      if (bounds.workToRefine() != Budget.UNLIMITED) {
        bounds.refine();
      }
      for (Load load : bounds.suggestions()) {
        suggested++;
        long rowers =
            IntStream.range(0, load.size())
                .filter(seat -> model.kind(load.kind(seat)).rows())
                .count();
        assertThat(rowers).as(text).isGreaterThanOrEqualTo(model.crew());
        assertThat(load.size()).as(text).isLessThanOrEqualTo(model.seats());
        assertThat(load.weight()).as(text).isLessThanOrEqualTo(model.capacity());
      }
    }
    assertThat(suggested).isGreaterThan(100);
  }

  private void check(String text) {
    Puzzle puzzle = Puzzles.read(text);
    Model model = new Model(puzzle);
    Map<Position, State> states = new HashMap<>(Map.of(puzzle.start(), model.start()));
    Map<Position, List<Step>> steps = explore(puzzle, model, states);
    Map<Position, Long> costs = trueCosts(puzzle, steps);
    for (LowerBound bound : everyRefinement(model)) {
      steps.forEach(
          (position, ways) -> {
            LowerBound.Estimator estimator = bound.from(states.get(position));
            for (Step step : ways) {
              if (costs.containsKey(step.target())) {
                check(text, estimator, step, step.load().cost() + costs.get(step.target()));
              }
            }
          });
    }
  }

  private void check(String text, LowerBound.Estimator estimator, Step step, long truth) {
    long estimate = estimator.through(step.load(), PathCost.INFINITE);
    checked++;
    tight += estimate == truth ? 1 : 0;
    assertThat(estimate).as(text).isBetween(step.load().cost(), truth);
    for (Load open : step.beginnings()) {
      assertThat(estimator.through(open, PathCost.INFINITE)).as(text).isLessThanOrEqualTo(truth);
    }
  }

  private static List<LowerBound> everyRefinement(Model model) {
    Bounds bounds = new Bounds(model, Budget.unlimited());
    List<LowerBound> all = new ArrayList<>(List.of(bounds.best()));
    while (bounds.workToRefine() != Budget.UNLIMITED) {
      bounds.refine();
      all.add(bounds.best());
    }
    return all;
  }

  private Map<Position, List<Step>> explore(
      Puzzle puzzle, Model model, Map<Position, State> states) {
    PlainSearch plain = new PlainSearch(puzzle);
    Map<Position, List<Step>> steps = new LinkedHashMap<>();
    Deque<Position> open = new ArrayDeque<>(List.of(puzzle.start()));
    while (!open.isEmpty()) {
      Position position = open.remove();
      steps.put(position, new ArrayList<>());
      for (PlainSearch.Move move : plain.moves(position)) {
        List<Load> loads = boardInAnyOrder(model, move.crossing());
        Load load = loads.get(loads.size() - 1).closed();
        steps.get(position).add(new Step(load, loads, move.target()));
        if (states.putIfAbsent(move.target(), states.get(position).after(load)) == null) {
          open.add(move.target());
        }
      }
    }
    return steps;
  }

  private List<Load> boardInAnyOrder(Model model, Crossing crossing) {
    List<Integer> kinds = new ArrayList<>();
    for (int kind = 0; kind < model.kinds(); kind++) {
      int aboard =
          model.kind(kind).alike().families().stream()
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
    return loads;
  }

  /** Bellman and Ford's algorithm. A position from which there is no plan is left out. */
  private static Map<Position, Long> trueCosts(Puzzle puzzle, Map<Position, List<Step>> steps) {
    Map<Position, Long> costs = new HashMap<>();
    steps.keySet().stream().filter(puzzle.goal()::isMetBy).forEach(goal -> costs.put(goal, 0L));
    Map<Position, Long> before = Map.of();
    while (!costs.equals(before)) {
      before = new HashMap<>(costs);
      steps.forEach(
          (position, ways) -> {
            for (Step step : ways) {
              Long rest = costs.get(step.target());
              if (rest != null) {
                costs.merge(position, step.load().cost() + rest, Math::min);
              }
            }
          });
    }
    return costs;
  }
}
