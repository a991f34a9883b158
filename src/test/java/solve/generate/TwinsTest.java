package solve.generate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import solve.answer.Outcome;
import solve.generate.SetRequest.IntRange;
import solve.testing.Run;

/** Plays the part of a guesser who sees one surface feature of each puzzle, and nothing else. */
class TwinsTest {
  private static final double MAX_ACCURACY = 0.58;

  private static final Map<String, ToIntFunction<JsonNode>> COUNTS =
      Map.of(
          "rules", puzzle -> puzzle.get("rules").size(),
          "outnumbering rules", puzzle -> puzzle.findValues("when").size(),
          "guardian rules", puzzle -> puzzle.findValues("unless-own").size(),
          "never rules", puzzle -> puzzle.findValues("never").size(),
          "rules with a supervisor", puzzle -> puzzle.findValues("unless").size(),
          "roles", puzzle -> puzzle.get("cast").size(),
          "travellers", puzzle -> travellers(puzzle, false),
          "rowers", puzzle -> travellers(puzzle, true),
          "boat", puzzle -> puzzle.at("/boat/seats").asInt() - puzzle.at("/boat/capacity").asInt(),
          "goal", puzzle -> puzzle.path("goal").size() + puzzle.path("start").size());

  private static int travellers(JsonNode puzzle, boolean rowersOnly) {
    List<String> names = new ArrayList<>();
    if (rowersOnly && puzzle.has("rowers")) {
      puzzle.get("rowers").forEach(name -> names.add(name.textValue()));
    } else {
      puzzle.get("cast").fieldNames().forEachRemaining(names::add);
    }
    return names.stream().mapToInt(name -> puzzle.at("/cast/" + name + "/count").asInt(1)).sum();
  }

  /** For each value of a feature, how many more unsolvable puzzles than solvable ones have it. */
  private static Map<Integer, Integer> surplus(
      List<JsonNode> lines, ToIntFunction<JsonNode> feature) {
    Map<Integer, Integer> surplus = new TreeMap<>();
    for (JsonNode line : lines) {
      surplus.merge(feature.applyAsInt(line), line.has("solution") ? -1 : 1, Integer::sum);
    }
    return surplus;
  }

  @Test
  void aSetThatWouldLeakIsRefused() {
    // A boat that needs so few crossings is too roomy for an unsolvable puzzle.
    Run run =
        Run.solve("generate --seed 1 --limit 30 --crossings 1 --unsolvable 50% --format json");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("looks just like an unsolvable one", "widen --crossings");
  }

  @Test
  void theShareOfUnsolvablePuzzlesChangesNoLook() {
    List<List<String>> looks = new ArrayList<>();
    for (int unsolvable : List.of(1, 19)) {
      SetRequest request = SetRequest.of(5, 20, unsolvable, new IntRange(5, 9), null, null, false);
      List<Generated> set = new Generator(request, Set.of()).generate(made -> {});
      assertThat(set)
          .filteredOn(puzzle -> puzzle.outcome() instanceof Outcome.Unsolvable)
          .hasSize(unsolvable);
      looks.add(set.stream().map(puzzle -> puzzle.sketch().look()).toList());
    }
    assertThat(looks.get(0)).isEqualTo(looks.get(1));
  }

  @Test
  void similarLooksGetTheirShareOfTheUnsolvablePuzzles() {
    SetRequest request = SetRequest.of(3, 100, 25, null, null, null, false);
    List<Generated> set = new ArrayList<>(new Generator(request, Set.of()).generate(made -> {}));
    set.sort(Comparator.comparing(puzzle -> puzzle.sketch().look()));
    for (int first = 0; first < set.size(); first += 20) {
      // Equal looks may lie on both sides of a block's end.
      assertThat(set.subList(first, first + 20))
          .filteredOn(puzzle -> puzzle.outcome() instanceof Outcome.Unsolvable)
          .hasSizeBetween(4, 6);
    }
  }

  @Test
  void noSurfaceFeatureTellsWhichHalfIsUnsolvable() {
    Run run =
        Run.solve(
            "generate --seed 2026 --limit 300 --crossings 5..7 --unsolvable 50% --format json");
    List<JsonNode> lines = run.jsonLines();
    assertThat(run.err()).isEmpty();
    assertThat(lines).hasSize(300);

    // The best guess for each value is the answer that is more common with it.
    COUNTS.forEach(
        (name, count) -> {
          Map<Integer, Integer> surplus =
              surplus(lines, line -> count.applyAsInt(line.get("puzzle")));
          int gain = surplus.values().stream().mapToInt(value -> Math.max(0, value)).sum();
          assertThat(0.5 + (double) gain / lines.size()).as(name).isLessThan(MAX_ACCURACY);
        });

    // Lengths hardly repeat, so there the guess is by the best threshold.
    int below = 0;
    for (int step : surplus(lines, line -> line.get("prompt").textValue().length()).values()) {
      below += step;
      assertThat(0.5 + (double) Math.abs(below) / lines.size()).isLessThan(MAX_ACCURACY);
    }
  }
}
