package solve.answer;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import solve.budget.Budget;
import solve.puzzle.Objective;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.testing.PlainSearch;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;

/** Works out each part again from the plain search, which tells all travellers apart. */
class ExplanationTest {
  private static final int MAX_PLANS = 3000;

  private Puzzle puzzle;
  private PlainSearch plain;
  private Swaps swaps;

  @Test
  void agreesWithThePlainSearchOnRandomPuzzles() {
    Random random = new Random(22);
    int folded = 0;
    int listed = 0;
    for (int round = 0; round < 500; round++) {
      String text = RandomPuzzle.text(random);
      puzzle = Puzzles.read(text);
      plain = new PlainSearch(puzzle);
      Explanation explanation =
          new Explanation(new Solver(Budget.unlimited()).solve(puzzle), Budget.unlimited());
      swaps = new Swaps(puzzle, explanation.interchangeable());
      assertThat(explanation.count().found()).as(text).isEqualTo(plain.count());
      if (plain.best() != null && plain.count().compareTo(BigInteger.valueOf(MAX_PLANS)) <= 0) {
        checkSolutions(explanation.solutions().found(), text);
        folded += explanation.solutions().found().distinct().equals(plain.count()) ? 0 : 1;
      }
      if (!explanation.startsUnsafe()) {
        checkProof(explanation.proof().found(), text);
        listed += explanation.proof().found().entries().size() > 3 ? 1 : 0;
      }
    }
    assertThat(folded).isGreaterThan(15);
    assertThat(listed).isGreaterThan(100);
  }

  private void checkSolutions(Explanation.Solutions solutions, String text) {
    List<List<PlainSearch.Move>> plans = plansFrom(puzzle.start(), new HashMap<>());
    assertThat(plans).as(text).hasSize(plain.count().intValue());
    Set<List<Object>> distinct =
        plans.stream()
            .map(plan -> plan.stream().map(move -> swaps.key(move.target())).toList())
            .collect(toSet());
    assertThat(solutions.distinct()).as(text).isEqualTo(distinct.size());
    assertThat(solutions.choices()).as(text).hasSize(plain.best().crossings());
    for (Explanation.Choice choice : solutions.choices()) {
      Set<Object> loads =
          plans.stream()
              .map(plan -> swaps.key(plan.get(choice.step() - 1).crossing().load()::countOf))
              .collect(toSet());
      assertThat(choice.loads()).as(text).isEqualTo(loads.size());
    }
  }

  private List<List<PlainSearch.Move>> plansFrom(
      Position position, Map<Position, List<List<PlainSearch.Move>>> known) {
    PlainSearch.Label label = plain.labels().get(position);
    if (label.compareTo(plain.best()) >= 0) {
      boolean isGoal = label.compareTo(plain.best()) == 0 && plain.isGoal(position);
      return isGoal ? List.of(List.of()) : List.of();
    }
    if (!known.containsKey(position)) {
      List<List<PlainSearch.Move>> plans = new ArrayList<>();
      for (PlainSearch.Move move : plain.moves(position)) {
        PlainSearch.Label next = plain.labels().get(move.target());
        if (next != null && next.compareTo(after(label, move)) == 0) {
          for (List<PlainSearch.Move> rest : plansFrom(move.target(), known)) {
            plans.add(new ArrayList<>(rest));
            plans.get(plans.size() - 1).add(0, move);
          }
        }
      }
      known.put(position, plans);
    }
    return known.get(position);
  }

  private PlainSearch.Label after(PlainSearch.Label label, PlainSearch.Move move) {
    return new PlainSearch.Label(label.amount().add(plain.amount(move)), label.crossings() + 1);
  }

  private void checkProof(Proof proof, String text) {
    Map<Object, PlainSearch.Label> nearest = new HashMap<>();
    plain
        .labels()
        .forEach(
            (position, label) -> {
              if (plain.best() == null || label.compareTo(plain.best()) <= 0) {
                nearest.merge(
                    swaps.key(position),
                    label,
                    (one, other) -> one.compareTo(other) < 0 ? one : other);
              }
            });
    Map<Integer, Integer> layers = new TreeMap<>();
    nearest.values().forEach(label -> layers.merge(label.crossings(), 1, Integer::sum));
    assertThat(proof.layers()).as(text).containsExactlyElementsOf(layers.values());
    List<Object> listed =
        proof.entries().stream().map(entry -> swaps.key(entry.position())).toList();
    if (nearest.size() <= Proof.MAX_LISTED) {
      assertThat(listed).as(text).containsExactlyInAnyOrderElementsOf(nearest.keySet());
    }
    for (Proof.Entry entry : proof.entries()) {
      PlainSearch.Label label = nearest.get(swaps.key(entry.position()));
      assertThat(entry.score().crossings()).as(text).isEqualTo(label.crossings());
      if (puzzle.scoring().objective() != Objective.CROSSINGS) {
        assertThat(puzzle.scoring().objective().of(entry.score()))
            .isEqualByComparingTo(label.amount());
      }
      if (plain.best() == null || label.compareTo(plain.best()) < 0) {
        List<Integer> targets =
            plain.moves(entry.position()).stream()
                .map(move -> 1 + listed.indexOf(swaps.key(move.target())))
                .toList();
        assertThat(entry.leadsBeyond()).as(text).isEqualTo(targets.contains(0));
        assertThat(entry.edges().stream().map(Proof.Edge::target).collect(toSet()))
            .as(text)
            .isEqualTo(targets.stream().filter(number -> number > 0).collect(toSet()));
        for (Proof.Edge edge : entry.edges()) {
          assertThat(plain.moves(entry.position()))
              .as(text)
              .anyMatch(
                  move ->
                      move.crossing().load().equals(edge.load())
                          && move.target().equals(edge.reached()));
          assertThat(swaps.key(edge.reached())).isEqualTo(listed.get(edge.target() - 1));
        }
      } else {
        assertThat(entry.isExpanded()).as(text).isFalse();
      }
    }
  }
}
