package solve.render.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
  private final StringWriter text = new StringWriter();
  private final PrintWriter out = new PrintWriter(text);

  @Test
  void wideCharactersAndColoursDoNotDisturbTheColumns() {
    String red = new Ansi(true, Ansi.UNBOUNDED).bad("ox");
    new Table().add("农夫", "a").add(red, "b").add("goats", "").printText(Ansi.PLAIN, out);
    assertThat(text).hasToString("农夫   a\n" + red + "     b\ngoats\n");
  }

  @Test
  void aNarrowTerminalBreaksCellsButNotNames() {
    new Table("", "who", "near")
        .ruled()
        .wrapFrom(2)
        .wrapOnlyAfterCommas()
        .add("1.", "Bo", "Ms Lee, Mr Wu, Al")
        .printText(new Ansi(false, 20), out);
    assertThat(text)
        .hasToString(
            """
               who | near
               ----+------------
            1. Bo  | Ms Lee,
                   | Mr Wu, Al
            """);
  }

  @Test
  void headingsAreRepeatedOnlyWhenALaterRowIsWider() {
    Table table = new Table("n", "ways").gap(1).alignRight(2);
    for (String ways : new String[] {"1", "486", "711480"}) {
      table.add("3", ways).printText(Ansi.PLAIN, out);
    }
    assertThat(text).hasToString("n ways\n3    1\n3  486\n\nn   ways\n3 711480\n");
  }

  @Test
  void markdownHasOneHeadingHoweverTheRowsCome() {
    Table table = new Table("n", "who").alignRight(1);
    table.add("1", "a|b").printMarkdown(out);
    table.add("2", "a longer one").printMarkdown(out);
    assertThat(text)
        .hasToString(
            """
            |   n | who  |
            | --: | ---- |
            |   1 | a\\|b |
            |   2 | a longer one |
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          plain     | plain
          -1.5      | -1.5
          a, "b"    | "a, ""b\"""
          a;=1      | "a;=1"
          =1+1      | '=1+1
          +1        | '+1
          -1+A1     | '-1+A1
          @SUM(A,B) | "'@SUM(A,B)"
          ＝1       | '＝1
          ~ =1~     | ' =1
          """)
  void csvQuotesTextAndDisarmsFormulas(String cell, String written) {
    new Table("x").add(cell).printCsv(out);
    assertThat(text).hasToString("x\n" + written + "\n");
  }
}
