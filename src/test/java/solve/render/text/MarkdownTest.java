package solve.render.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import solve.testing.Run;

/** Pandoc reads the Markdown back, and must find the same text with no markup in it. */
class MarkdownTest {
  private static final List<String> PIECES =
      List.of(
          ("a A i 1 狼 _ __ * ** ` ~ ~~ ^ $ # & @ \\ | ! [ ] ( ) { } < > - -- --- + = : % . ... '"
                  + " \" / <b> <!-- <- -> &amp; :smile: http://x.org www.x.org a@x.org 1. a) (i)"
                  + " Table: [^1] [y] {#id} \\alpha")
              .split(" ", -1));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"markdown", "gfm"})
  void randomTextStaysText(String dialect) throws Exception {
    Random random = new Random(22);
    StringWriter markdown = new StringWriter();
    Report report = Report.markdown(new PrintWriter(markdown));
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      StringBuilder pieces = new StringBuilder();
      for (int count = 1 + random.nextInt(6); count > 0; count--) {
        pieces.append(PIECES.get(random.nextInt(PIECES.size())));
        pieces.append(random.nextInt(4) == 0 ? " " : "");
      }
      String text = pieces.toString().strip();
      report.heading(2, text);
      report.table(new Table().add(text));
      report.table(new Table(text).add(text));
      report.paragraph(text);
      report.item(1, text);
      expected.addAll(Collections.nCopies(6, text));
    }
    assertThat(readBack(markdown.toString(), dialect)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-", "- --seats 1", "graph -", "sweep - --vary capacity=2"})
  void everyCommandKeepsATitleAndNamesAsText(String command) throws Exception {
    String title = "<b>*Big*</b> | $x$ -- [a](b) #";
    String puzzle =
        "title: '"
            + title
            + "'\ncast: [a_, b--c_]\nplaces: [n_, f--_]\nboat: {capacity: 2, seats: 2}";
    List<String> blocks =
        readBack(Run.solve(command + " --format markdown", puzzle).out(), "markdown");
    assertThat(blocks).startsWith(title);
    if (!command.startsWith("sweep")) {
      assertThat(String.join(" ", blocks)).contains("a_", "b--c_", "n_");
    }
  }

  @Test
  void ordinaryTextNeedsNoBackslashes() {
    String text = "Rule 1: the farmer's goat (A_1) goes near -> far, or <- H1..H9.";
    assertThat(Markdown.paragraph(text)).isEqualTo(text);
  }

  /** The text of each heading, paragraph, list item and cell, in order. */
  private List<String> readBack(String markdown, String dialect) throws Exception {
    Run.requireProgram("pandoc");
    Files.writeString(folder.resolve("in.md"), markdown);
    List<String> blocks = new ArrayList<>();
    collect(Run.shell(folder, "pandoc in.md -t json -f " + dialect).json().get("blocks"), blocks);
    return blocks;
  }

  private static void collect(JsonNode node, List<String> blocks) {
    switch (node.path("t").asText()) {
      case "Header" -> blocks.add(text(node.get("c").get(2)));
      case "Para", "Plain" -> blocks.add(text(node.get("c")));
      default -> node.forEach(child -> collect(child, blocks));
    }
  }

  /** Any markup is left as JSON, so that it cannot match the text. */
  private static String text(JsonNode inlines) {
    StringBuilder text = new StringBuilder();
    for (JsonNode inline : inlines) {
      text.append(
          switch (inline.get("t").asText()) {
            case "Str" -> inline.get("c").asText();
            case "Space" -> " ";
            default -> inline.toString();
          });
    }
    return text.toString();
  }
}
