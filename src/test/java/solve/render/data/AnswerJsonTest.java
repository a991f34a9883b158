package solve.render.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import solve.testing.Run;

class AnswerJsonTest {
  @Test
  void eachStepsPlacesAreThoseOfAMarkedStateInTheGraph() {
    List<JsonNode> marked = new ArrayList<>();
    for (JsonNode state : Run.solve("graph merchants --format json").json().get("states")) {
      if (state.get("shortest").asBoolean() && !state.get("start").asBoolean()) {
        marked.add(state.get("places"));
      }
    }
    assertThat(Run.solve("merchants --format json --states").json().findValues("places"))
        .hasSize(11)
        .isEqualTo(marked);
  }

  @Test
  void theFewestSeatsAreInEveryAnswer() {
    assertThat(Run.solve("monsters --seats min --format json").out())
        .startsWith("{\"status\":\"solved\",\"crossings\":13,\"capacity\":6,\"seats\":2,");
    assertThat(Run.solve("monsters --seats min").out())
        .endsWith("The fewest seats that work are 2.\n");
    assertThat(Run.solve("tigers --seats min --all --format json").jsonLines()).hasSize(32);
    assertThat(Run.solve("sweep missionaries --vary n=3,4 --seats min --format csv").lines())
        .containsExactly("n,status,crossings,seats", "3,solved,11,2", "4,solved,9,3");
    assertThat(
            Run.solve("sweep missionaries --vary n=4 --seats min --format json")
                .json()
                .get("seats")
                .asInt())
        .isEqualTo(3);
    Run.solve("monsters --seats min --capacity min").assertRefused("both");
  }

  @Test
  void aCostIsInEveryAnswer() {
    assertThat(Run.solve("cows --format number").out()).isEqualTo("50\n");
    assertThat(Run.solve("cows --format json").json().get("cost").asInt()).isEqualTo(50);
    assertThat(Run.solve("sweep cows --vary n=5 --format csv").lines())
        .containsExactly("n,status,crossings,cost", "5,solved,3,50");
    assertThat(Run.solve("check cows --format json", "5 cows").out())
        .contains("\"verdict\":\"longer\"", "\"cost\":124,\"least-cost\":50");
    assertThat(Run.solve("check cows --minimize crossings --format json", "5 cows").out())
        .contains("\"cost\":124")
        .doesNotContain("least-cost");
  }

  @Test
  void anErrorThatOnlyASearchMeetsIsBadInput() {
    for (String command : List.of("cows", "graph cows", "check cows", "sweep cows --vary n=5")) {
      Run.solve(command + " --set minutes=1,2").assertRefused("cows.yaml:", "has no entry");
    }
  }

  @Test
  void aVerdictNamesItsNotationAndBoundsAnAbsurdLoad() {
    JsonNode verdict = Run.solve("check merchants --format json", "1000000000 servants").json();
    assertThat(verdict.get("notation").asText()).isEqualTo("loads");
    assertThat(verdict.at("/steps/0/aboard")).hasToString("[\"1000000000 servant\"]");
  }
}
