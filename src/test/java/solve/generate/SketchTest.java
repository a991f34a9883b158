package solve.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import solve.read.puzzle.PuzzleFile;
import solve.testing.PlainSearch;

/** The generator trusts these two properties of sketches, and does not check them as it runs. */
class SketchTest {
  private final Sketcher sketcher = new Sketcher(new Random(1), false);

  private List<Sketch> sketches(int wanted) {
    List<Sketch> sketches = new ArrayList<>();
    for (int draw = 0; sketches.size() < wanted; draw++) {
      Sketch sketch = sketcher.change(sketcher.create(4 + draw % 3, 5 + draw % 4), 0);
      if (sketch.makesSense()) {
        sketches.add(sketch);
      }
    }
    return sketches;
  }

  private static String answer(Sketch sketch) {
    PlainSearch search =
        new PlainSearch(new PuzzleFile(sketch.definition(), "sketch").puzzle(List.of()));
    String length = search.best() == null ? "none" : search.best().crossings() + " crossings";
    return length + ", " + search.count() + " solutions, " + search.states() + " states";
  }

  @Test
  void sketchesOfOneShapeHaveOneAnswer() {
    Map<String, Sketch> firstOfShape = new HashMap<>();
    int compared = 0;
    for (Sketch sketch : sketches(20_000)) {
      Sketch first = firstOfShape.putIfAbsent(sketch.shape(), sketch);
      if (first != null && !first.cast().equals(sketch.cast()) && !sketch.rules().isEmpty()) {
        assertThat(answer(sketch))
            .as("%s and %s", sketch.definition(), first.definition())
            .isEqualTo(answer(first));
        compared++;
      }
    }
    assertThat(compared).isGreaterThan(500);
  }

  @Test
  void aLookalikeHasTheSameLook() {
    int different = 0;
    for (Sketch sketch : sketches(3000)) {
      Sketch other = sketcher.lookalike(sketch);
      if (other != null) {
        assertThat(other.look()).isEqualTo(sketch.look());
        different += other.equals(sketch) ? 0 : 1;
      }
    }
    assertThat(different).isGreaterThan(500);
  }
}
