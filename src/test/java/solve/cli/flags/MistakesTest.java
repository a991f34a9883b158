package solve.cli.flags;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.testing.Run;

/** Each wrong guess is typed, and then so is the advice that it gets. */
class MistakesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          monsters                   | --boat 8              | --capacity 8
          tigers                     | --boat-size 2         | --seats 2
          monsters                   | --boat-capacity=8     | --capacity 8
          monsters                   | --max-weight 7        | --capacity 7
          monsters                   | -capacity 8           | --capacity 8
          monsters                   | capacity=8            | --capacity 8
          monsters                   | --capacity            | --capacity 8
          monsters                   | --passengers 3        | --seats 3
          monsters                   | --min-seats           | --seats min
          monsters                   | --smallest-boat       | --capacity min
          monsters                   | --min 5               | --capacity min
          monsters                   | --quiet json          | --format number
          monsters                   | --boat=x              | --seats 3
          monsters                   | --format md           | --format markdown
          monsters                   | --json                | --format json
          monsters                   | json                  | --format json
          monsters                   | -f moves              | --format moves
          monsters                   | --format png          | --format svg
          monsters                   | --states              | --format json --states
          monsters                   | --states              | --format chain
          sweep tigers --vary n=1..2 | --csv                 | --format csv
          graph tigers               | --format matrix       | --format table
          monsters                   | --families 4          | --set n=4
          monsters                   | --pairs 4             | --set n=4
          monsters                   | -n 4                  | --set n=4
          monsters                   | -n4                   | --set n=4
          monsters                   | 4                     | --set n=4
          monsters                   | n=4                   | --set n=4
          monsters                   | --set n 4             | --set n=4
          monsters                   | --set n = 4           | --set n=4
          bridge                     | --set                 | --set times=1,2,5,8
          bridge                     | --people 3            | --set times=1,2,5,8
          bridge                     | --times 1,2,3         | --set times=1,2,3
          wolf-goat-cabbage          | --goats 2             | --set goats=2
          sweep merchants            | -n 1..4               | --vary n=1..4
          sweep merchants            | --set n=1..4          | --vary n=1..4
          sweep merchants            | --vary n 1..4         | --vary n=1..4
          sweep merchants            | --vary n=1-4          | n=1..10
          sweep monkeys              | --stats               | --vary humans=1..4
          sweep family               | --stats               | --vary capacity=2,3,4
          monsters                   | --rowers A B C a      | --rowers A,B,C,a
          check monsters             | --rowers A, B         | --rowers A,B
          monsters                   | --rowers              | --rowers everyone
          monsters                   | --drivers ABC         | --rowers ABC
          monsters                   | --weight big 4        | --weight big=4
          monsters                   | --weight big=4 small=2 | --weight big=4,small=2
          monsters                   | --weight              | --weight everyone=1
          monsters                   | --stay-aboard         | --landing may-stay-aboard
          monsters                   | --engine bfs          | --search auto
          monsters                   | --max-time 15         | --timeout 15
          monsters                   | --timeout soon        | --timeout 2.5
          monsters                   | --max-states 0        | --max-states 1000
          generate --seed 1          | -n 1                  | --limit 1
          monsters                   | -v                     | --stats
          monsters                   | --capcity 8           | --capacity
          monsters                   | --count --format svg  | json
          monsters                   | --format lattice      | --format svg
          island                     | --format chain        | --format json --states
          graph island               | --format table        | --format json
          """)
  void anOfferedFlagIsAccepted(String command, String guess, String offer) {
    assertThat(help(command + " " + guess)).contains(offer);
    String typed =
        switch (offer) {
          case "n=1..10" -> "--vary " + offer;
          case "--capacity" -> offer + " 8";
          case "json" -> "--count --format json";
          default -> offer;
        };
    assertAccepted(command + " " + typed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tigers --format table                 | graph tigers --format table
          tigers --capacity 3 --format matrix   | graph tigers --capacity 3 --format table
          tigers --dot                          | graph tigers --format dot
          tigers --format yaml                  | show tigers
          tigers --csv                          | sweep tigers --vary capacity=2..8 --format csv
          tigers --set n=1..3                   | sweep tigers --vary n=1..3
          tigers --vary n=1..3                  | sweep --help
          graph tigers --format svg             | graph tigers
          monsters --crew 2                     | show monsters
          monsters --start far                  | show monsters
          tigers --add-island                   | show tigers
          family -n 4                           | show family
          wolf goat cabbage                     | wolf-goat-cabbage
          solve monsters                        | monsters
          monsters check                        | check monsters
          monsters pom.xml                      | check monsters
          monsters --graph                      | graph monsters
          --list                                | list
          monstres                              | list
          show                                  | list
          list monsters                         | show monsters
          monsters -?                           | --help
          check monsters --rowers +b --seats min | monsters --rowers +b --seats min
          show monsters --capacity min          | monsters --capacity min
          """)
  void anOfferedCommandIsAccepted(String guess, String offer) {
    assertThat(help(guess)).contains("solve " + offer);
    assertAccepted(offer);
  }

  @ParameterizedTest
  @CsvSource({
    "monsters --format",
    "graph monsters --format x",
    "monsters --landing",
    "monsters --search x"
  })
  void everyOfferedChoiceIsKnown(String guess) {
    String flag = guess.replaceFirst(" x$", "");
    String[] choices = help(guess).replaceFirst(".*one of: ", "").split(", ", -1);
    assertThat(choices).hasSizeGreaterThan(1);
    for (String choice : choices) {
      assertThat(Run.solve(flag + " " + choice).err()).doesNotContain("one of:", "did you mean");
    }
  }

  @Test
  void aFileAfterAFlagIsNotTakenForPartOfItsValue() {
    assertThat(Run.solve("--rowers +b monsters --format number").out()).isEqualTo("7\n");
    assertThat(Run.solve("check monsters --rowers +b missing.txt").err())
        .contains("cannot read missing.txt");
  }

  private static String help(String command) {
    Run run = Run.solve(command);
    run.assertRefused("error:");
    return run.err().substring(run.err().indexOf("help: ")).strip();
  }

  private static void assertAccepted(String command) {
    Run run = Run.solve(command);
    assertThat(run.exit()).as("%s: %s", command, run.err()).isBetween(0, 1);
  }
}
