package solve.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import solve.testing.Run;

class GraphCommandTest {
  private static List<List<String>> blocks(String puzzle) {
    return Stream.of(Run.solve("graph " + puzzle + " --format table").out().split("\n\n"))
        .map(block -> block.lines().skip(1).toList())
        .toList();
  }

  @Test
  void givesEveryStateAndEachCrossingBothWays() {
    JsonNode graph = Run.solve("graph tigers --format json").json();
    assertThat(graph.get("states")).hasSize(34);
    Set<String> edges = new HashSet<>();
    graph
        .get("edges")
        .forEach(edge -> edges.add(edge.get("from") + " " + edge.get("to") + edge.get("aboard")));
    assertThat(graph.get("edges"))
        .allMatch(
            edge -> edges.contains(edge.get("to") + " " + edge.get("from") + edge.get("aboard")))
        .filteredOn(edge -> edge.get("shortest").asBoolean())
        .hasSize(13);
    List<String> lines =
        Run.solve("graph tigers").lines().stream().filter(line -> line.contains(" -- ")).toList();
    assertThat(lines)
        .hasSize(edges.size() / 2)
        .filteredOn(line -> line.contains("dir="))
        .hasSize(13);
  }

  @Test
  void givesTheTextbookModel() {
    List<List<String>> blocks = blocks("tigers");
    assertThat(blocks).extracting(List::size).containsExactly(22, 12, 22);
    assertThat(blocks.get(0)).isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(blocks.get(1)).isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(String.join(" ", blocks.get(2)).split(" "))
        .hasSize(22 * 12)
        .filteredOn(entry -> !entry.equals("0"))
        .hasSize(80);
  }

  @Test
  void crowdsHaveAColumnForEachDirection() {
    assertThat(blocks("merchants --set n=1 --capacity 1"))
        .containsExactly(
            List.of("1 1", "1 0", "0 1", "0 0"),
            List.of("1 0", "0 1"),
            List.of("3 0 2 0", "4 0 0 1", "0 1 4 0", "0 2 0 3"));
  }

  @Test
  void nothingLeavesAnUnsafeStart() {
    JsonNode graph = Run.solve("graph missionaries --set extra=-1 --format json").json();
    assertThat(List.of(graph.get("states").size(), graph.get("edges").size()))
        .containsExactly(1, 0);
  }

  @Test
  void tooManyStatesToDrawAreALimitThatTheFlagRaises() {
    Run run = Run.solve("graph missionaries --set n=2000 --capacity 4");
    assertThat(List.of(run.exit(), run.out())).containsExactly(3, "");
    assertThat(Run.solve("graph missionaries --set n=2000 --capacity 4 --max-states 20000").exit())
        .isZero();
  }

  @Test
  void graphvizShowsATitleAsItIsWritten(@TempDir Path folder) throws Exception {
    Run.requireProgram("dot");
    Files.writeString(
        folder.resolve("graph.dot"),
        Run.solve("graph -", Run.PAIR + "title: 'a \"b\" \\N &lt; <i>\\'").out());
    assertThat(Run.shell(folder, "dot -Tsvg graph.dot").out())
        .contains("a &quot;b&quot; \\N &amp;lt; &lt;i&gt;\\<");
  }
}
