package solve.read.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.testing.Puzzles;
import solve.testing.Run;

class WhoReaderTest {
  private static final String ALPHABET =
      """
      cast: {letter: {count: 26, first: A}, Ms Lee: , salt and pepper: }
      groups: {trio: ABC}
      boat: {seats: 2}
      """;

  private static String rowers(Puzzle puzzle) {
    return Arrays.stream(puzzle.rowers().members())
        .mapToObj(rower -> puzzle.cast().get(rower).name())
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A and B                        | A B
          A AND B                        | A B
          A, B, and C                    | A B C
          [AB and C, E]                  | A B C E
          Ms Lee and A                   | A Ms-Lee
          salt and pepper, A             | A salt-and-pepper
          AN                             | A N
          cba                            | A B C
          ZEBRA                          | A B E R Z
          trio except B                  | A C
          trio, D except A, B            | C D
          trio EXCEPT A and B            | C
          trio except A except C         | B
          [trio except A, E]             | B C E
          everyone except letter, Ms Lee | salt-and-pepper
          """)
  void namesAreJoinedAndLeftOut(String who, String expected) {
    assertThat(rowers(Puzzles.read(ALPHABET + "rowers: " + who))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "all",
        "ALL",
        "any",
        "both",
        "each",
        "none",
        "nobody",
        "no",
        "A or B",
        "A OR B",
        "A to D",
        "not A",
        "everyone but A",
        "only A",
        "A plus B",
        "the men",
        "boat",
        "kids",
        "adults",
        "trios",
        "chief",
        "true"
      })
  void wordsAreNotSpelledOut(String who) {
    Run.solve("-", ALPHABET + "rowers: " + who).assertRefused("letter by letter");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          all                    | 'everyone'
          and                    | a name is missing
          A except               | a name is missing
          except A               | write everyone except A
          trio except A, E       | write it first
          [everyone except A, B] | everyone except A and B
          """)
  void doubtfulListsAreRefused(String who, String message) {
    Run.solve("-", ALPHABET + "rowers: " + who).assertRefused(message);
  }

  @Test
  void aFilesOwnNamesWin() {
    assertThat(rowers(Puzzles.read("cast: [all, except, b]\nboat: {seats: 2}\nrowers: all except")))
        .isEqualTo("all except");
  }

  @Test
  void exceptKeepsWholeGroupsForUnlessOwn() {
    String couples =
        "cast: {h: {count: 3, prefix: H}, w: {count: 3, prefix: W}}\nboat: {seats: 2}\n"
            + "rules: {predator: h, unless-own: h, prey: everyone except %s}";
    assertThat(Run.solve("- --format number", couples.formatted("h")).out()).isEqualTo("11\n");
    Run.solve("-", couples.formatted("H1")).assertRefused("whole groups");
  }

  @Test
  void onlyTheEndsCountACrowd() {
    String hens = "cast: {hen: {count: 2, plural: hens}, fox: {count: 2}}\nboat: {seats: 2}\n";
    assertThat(Puzzles.read(hens + "goal: {far: 2 hens}").goal())
        .isEqualTo(Puzzles.read(hens + "goal: {far: hen}").goal());
    assertThat(Puzzles.read(hens + "start: {far: 2 hens and 1 fox}").start().at(1).counts(2))
        .containsExactly(2, 1);
    Run.solve("-", hens + "goal: {far: 3 hens}").assertRefused("only 2");
    Run.solve("-", hens + "rules: {predator: 2 fox, prey: hen}").assertRefused("part of a crowd");
    Run.solve("-", hens + "start: {far: everyone except 1 fox}").assertRefused("count of a crowd");
  }

  @Test
  void namesKeepTheirSpacesForPeople() {
    Puzzle puzzle =
        Puzzles.read(
            "cast: {Ms  Lee: , guest: {prefix: 'Guest ', count: 5}}\n"
                + "places: [left bank, right-bank]\n"
                + "boat: {seats: 2}");
    assertThat(new PartyNames(puzzle.cast()).of(puzzle.everyone()))
        .isEqualTo("Ms Lee, Guest 1..Guest 5");
    assertThat(PartyNames.hyphenated(puzzle.cast()).of(puzzle.everyone()))
        .isEqualTo("Ms-Lee Guest-1..Guest-5");
    assertThat(puzzle.river().routeLabel(0, 1)).isEqualTo("left bank -> right-bank");
    assertThat(puzzle.river().route(0, 1)).isEqualTo("left-bank -> right-bank");
  }
}
