package solve.render.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import solve.testing.Run;

/** The graphs of puzzles with a memory, as DOT and as JSON. */
class GraphDotTest {
  private static final String ONE = "cast: [A]\nboat: {seats: 1}\n";

  private static List<String> edges(String puzzle) {
    return Run.solve("graph -", puzzle).lines().stream()
        .filter(line -> line.contains(" -- "))
        .toList();
  }

  @Test
  void aCrossingThatCannotBeUndoneIsAnArrow() {
    String puzzle = ONE + "counters: {fuel: {start: 2, next: fuel - 1, max: 2}}";
    assertThat(edges(puzzle)).hasSize(2).allMatch(edge -> edge.contains("dir=forward"));
    assertThat(Run.solve("graph -", puzzle).out()).contains("fuel = 0", "only one way");
    assertThat(Run.solve("graph - --format json", puzzle).json().findValues("counters"))
        .extracting(counters -> counters.get("fuel").asInt())
        .containsExactly(2, 1, 0);
  }

  @Test
  void eachDirectionShowsItsOwnCost() {
    assertThat(edges(ONE + "cost: 2")).hasSize(1);
    assertThat(edges(ONE + "cost: 2 + to(near)"))
        .extracting(edge -> edge.replaceAll(".*cost (\\d).*", "$1"))
        .containsExactly("2", "3");
    assertThat(
            Run.solve("graph - --format json", ONE + "cost: 2 + to(near)")
                .json()
                .findValuesAsText("cost"))
        .containsExactly("2", "3");
  }

  @Test
  void statesThatDifferOnlyInTripsCanBeToldApart() {
    String puzzle = "cast: {A: {trips: 2}}\nboat: {seats: 1}";
    assertThat(Run.solve("graph - --format json", puzzle).json().findValues("trips"))
        .hasToString("[{}, {\"A\":1}, {\"A\":2}]");
    assertThat(Run.solve("graph -", puzzle).out()).contains("trips made: A 2");
  }

  @Test
  void aBoatThatIsEverywhereIsNull() {
    String puzzle = "cast: [A]\nboat: {seats: 1, start: everywhere}";
    assertThat(Run.solve("graph - --format json", puzzle).json().findValues("boat"))
        .hasSize(2)
        .allMatch(JsonNode::isNull);
    assertThat(Run.solve("graph -", puzzle).out()).doesNotContain("*");
    assertThat(Run.solve("-", puzzle).out()).contains("one waits at every place");
  }

  @Test
  void theTableRefusesWhatItCannotShow() {
    Run.solve("graph day-and-night --format table").assertRefused("counters");
    Run.solve("graph - --format table", ONE + "rules: {never: to(near), where: boat}")
        .assertRefused("rule");
  }
}
