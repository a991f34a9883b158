package solve.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.testing.Run;

class SweepCommandTest {
  @Test
  void printsThePublishedTableOfCouples() {
    assertThat(Run.solve("sweep jealous-husbands --vary capacity=2..4 --vary n=1..10").lines())
        .extracting(line -> line.strip().replaceAll(" +", " "))
        .containsExactly(
            "capacity \\ n 1 2 3 4 5 6 7 8 9 10",
            "2: 1 5 11 - - - - - - -",
            "3: 1 3 5 9 11 - - - - -",
            "4: 1 1 3 5 7 9 11 13 15 17");
  }

  @Test
  void smallestBoatsGiveOeisA356480() {
    List<Integer> published = new ArrayList<>(List.of(1, 5, 11, 9, 11));
    IntStream.iterate(9, term -> term <= 135, term -> term + 2).forEach(published::add);
    assertThat(
            Run.solve("sweep missionaries --vary n=1..69 --capacity min --format json").jsonLines())
        .extracting(row -> row.get("crossings").asInt())
        .isEqualTo(published);
  }

  @Test
  void csvHasTheColumnsThatApply() {
    assertThat(
            Run.solve("sweep bridge --vary seats=1,2 --capacity min --count --format csv").lines())
        .containsExactly(
            "seats,status,crossings,time,capacity,count", "1,unsolvable,,,,0", "2,solved,5,15,2,2");
  }

  @Test
  void goesOnPastACellThatMeetsALimit() {
    Run run = Run.solve("sweep merchants --vary n=3,1 --max-states 5 --format csv");
    assertThat(run.lines()).containsExactly("n,status,crossings", "3,limit,", "1,solved,1");
    assertThat(run.exit()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --count                                | something to vary
          --vary n=5..1                          | rising
          --vary n=1.5..3                        | whole
          --vary m=1..3                          | unknown param
          --vary n=2,-1                          | with n=-1
          --vary n=1..2 --set n=3                | twice
          --vary capacity=1..2 --capacity 3      | twice
          --vary n=1..1001 --vary seats=1..1000  | 1,000,000 cells
          """)
  void refusesWhatItCannotVary(String flags, String cause) {
    Run.solve("sweep merchants " + flags).assertRefused(cause);
  }
}
