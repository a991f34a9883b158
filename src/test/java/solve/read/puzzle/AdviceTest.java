package solve.read.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import solve.read.source.InputException;
import solve.testing.Puzzles;

/**
 * Types what each line of help offers. A row has an input with a hole, marked {@code @}, a wrong
 * filling, and the filling that the help must show and the reader accept.
 */
class AdviceTest {
  private static void assertCured(
      Consumer<String> read, String input, String wrong, String offered) {
    InputException error =
        catchThrowableOfType(InputException.class, () -> read.accept(input.replace("@", wrong)));
    assertThat(error).as("an error").isNotNull();
    assertThat(error.advice()).contains(offered);
    assertThatCode(() -> read.accept(input.replace("@", offered))).doesNotThrowAnyException();
  }

  /** A row with no cast gets a pair, and one with no boat gets two seats. */
  @ParameterizedTest(name = "{0} with {1}")
  @CsvFileSource(resources = "/advice.txt", delimiter = '|', quoteCharacter = '~')
  void inAFile(String input, String wrong, String offered) {
    String row = input + wrong + offered;
    String rest =
        (row.contains("cast") ? "" : "\ncast: [A, B]")
            + (row.contains("boat:") ? "" : "\nboat: {seats: 2}");
    assertCured(file -> Puzzles.read(file.replace("\\n", "\n") + rest), input, wrong, offered);
  }

  @ParameterizedTest(name = "{1} with {2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          monsters | --rowers @              | all                     | everyone
          monsters | --rowers @              | bgi                     | big
          monsters | --rowers @              | zz                      | A, B, C, big, a, b, c, small
          monsters | --set n=12 --rowers @   | all                     | a,l
          monsters | --set n=12 --rowers @   | Big                     | big
          monsters | --rowers everyone @ a   | but                     | except
          monsters | --rowers @              | except a                | everyone except a
          monsters | --rowers A @            | --rowers B              | --rowers +B
          monsters | @                       | --weight A              | --weight A=3
          family   | @                       | --weight 3              | --weight father=3
          monsters | @                       | --weight big=3,4        | --weight big=3
          monsters | @                       | --weight A=1,5          | --weight A=1.5
          monsters | @                       | --weight big=3 4 5      | --weight big=3,4,5
          monsters | @                       | --weight big=4 small=2  | --weight big=4,small=2
          monsters | --weight A=@            | 60 kg                   | 60
          monsters | --capacity @            | 2,5                     | 2.5
          monsters | --capacity @            | 2 n                     | 2 * n
          monsters | --landing @             | stay                    | may-stay-aboard
          monsters | --minimize @            | weight                  | crossings
          monsters | --minimize @            | cost                    | crossings
          monsters | --set @=4               | m                       | n
          monsters | @                       | --set 4                 | --set n=3
          bridge   | @                       | --set times             | --set times=1,2,5,8
          bridge   | @                       | --set times=1 2 5       | --set times=1,2,5
          bridge   | @                       | --set times=[1 2 5]     | --set times=1,2,5
          bridge   | --set @=1,2             | time                    | times
          cows     | @ 2                     | --weight cow=           | --capacity
          """)
  void inAFlag(String puzzle, String flags, String wrong, String offered) throws IOException {
    String file = ChangeTest.builtIn(puzzle);
    assertCured(typed -> ChangeTest.changed(file, typed), flags, wrong, offered);
  }
}
