package solve.read.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.Story;
import solve.read.source.InputException;
import solve.testing.Mutations;
import solve.testing.Puzzles;
import solve.testing.Run;

/** What the flags do to a puzzle. */
class ChangeTest {
  /** Applies flags such as {@code --seats 2 --rowers A B}. */
  static Puzzle changed(String file, String flags) {
    return Puzzles.read(
        file,
        Arrays.stream(flags.split(" *--"))
            .filter(flag -> !flag.isEmpty())
            .map(flag -> flag.split(" ", 2))
            .map(
                words ->
                    Change.flag(
                        Change.Setting.valueOf(words[0].toUpperCase(Locale.ROOT)), words[1]))
            .toArray(Change[]::new));
  }

  static String builtIn(String name) throws IOException {
    return Files.readString(Path.of("puzzles", name + ".yaml"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {}          | seats: 2, capacity: 10 | --capacity 9              | 9 2
          {}          | seats: 2, capacity: 10 | --seats 3                 | 10 3
          {}          | seats: 2               | --capacity 9              | 9 null
          {}          | capacity: 2            | --seats 3                 | null 3
          {}          | capacity: 2            | --seats 3 --capacity 4    | 4 3
          {weight: 1} | seats: 2               | --capacity 9              | 9 2
          {}          | seats: 2               | --capacity 9 --weight a=1 | 9 2
          {}          | capacity: 2            | --seats 3 --weight a=1    | 2 3
          """)
  void aFlagReplacesItsOwnLimit(String entry, String boat, String flags, String limits) {
    Puzzle puzzle = changed("cast: {a: " + entry + ", b: }\nboat: {" + boat + "}", flags);
    assertThat(puzzle.boat().capacity() + " " + puzzle.boat().seats()).isEqualTo(limits);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --rowers +b              | A B C a b
          --rowers +bc             | A B C a b c
          --rowers +b,c            | A B C a b c
          --rowers -a              | A B C
          --rowers +b,-a,A         | B C b
          --rowers +b +c           | A B C a b c
          --rowers AB --rowers +c  | A B c
          --rowers small,-a        | b c
          """)
  void rowersAreAddedAndTakenAway(String flags, String rowers) throws IOException {
    Puzzle puzzle = changed(builtIn("monsters"), flags);
    assertThat(new PartyNames(puzzle.cast()).of(puzzle.party(puzzle.rowers()))).isEqualTo(rowers);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          big=4,small=1           | 4 4 4 1 1 1
          big=3,4,5               | 3 4 5 2 2 2
          big=[3, 4, 5]           | 3 4 5 2 2 2
          big=[3,4,5],small=1,2,3 | 3 4 5 1 2 3
          A,B=4,a,b=1.5           | 4 4 3 1.5 1.5 2
          C,A=7,8                 | 8 3 7 2 2 2
          big=n,n+1,n-1,a=1       | 3 4 2 1 2 2
          everyone=1, A = 2       | 2 1 1 1 1 1
          """)
  void weightsChangeTogetherOrOneByOne(String value, String weights) throws IOException {
    assertThat(
            changed(builtIn("monsters"), "--weight " + value).cast().stream()
                .map(one -> one.weight().toString())
                .collect(Collectors.joining(" ")))
        .isEqualTo(weights);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --rowers A --rowers B   | given twice
          --rowers +b --rowers A  | given twice
          --rowers +              | a name is missing
          --weight big=3,4        | takes one, or 3
          --weight big=4,small    | has no '='
          --weight big=4,         | should follow
          --weight big=3,4, 5     | decimal comma
          --set n=14              | would be called 'n'
          --set n=27              | past Z
          --set n=4,n=5           | given twice
          --minimize cost         | no 'cost'
          """)
  void doubtfulFlagsAreRefused(String flags, String message) {
    assertThatThrownBy(() -> changed(builtIn("monsters"), flags)).hasMessageContaining(message);
  }

  @Property(tries = 3000, seed = "4")
  void mutatedFlagsAndKeysGiveOnlyPuzzlesOrLocatedErrors(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> parts =
        new ArrayList<>(
            List.of(
                "list(t % 2) * abs(A at far - floor(time(big except B))) + to(far)",
                "[big except A, 2 hens and a]",
                "+a,-A and B",
                "big=[3,n,5],a,hen=2",
                "list=[1, 2],n=3"));
    int mutated = random.nextInt(parts.size());
    parts.set(mutated, Mutations.of(parts.get(mutated), random));
    String file =
        """
        params: {n: 3, list: [1, 2]}
        cast: {big: {count: n, first: A, time: 1}, a: {time: 2}, hen: {count: 2, plural: hens}}
        rowers: big
        boat: {capacity: 2}
        counters: {t: {next: 1 - t, max: 1}}
        cost: %s
        start: {far: %s}
        """
            .formatted(parts.get(0), parts.get(1));
    try {
      Puzzles.read(
          file,
          Change.flag(Change.Setting.ROWERS, parts.get(2)),
          Change.flag(Change.Setting.WEIGHT, parts.get(3)),
          Change.flag(Change.Setting.SET, parts.get(4)));
    } catch (InputException e) {
      assertThat(e.location()).as("%s", parts).isNotNull();
      assertThat(e.advice()).as("%s", parts).isNotEmpty();
    }
  }

  @Test
  void severalParamsAreSetAtOnce() throws IOException {
    assertThat(changed(builtIn("cows"), "--set minutes=1,2,3,n=2").story().params())
        .containsExactly("minutes=1,2,3", "n=2");
  }

  @ParameterizedTest
  @CsvSource({"monsters", "tigers"})
  void theFamiliesGrowUpToThirteen(String name) throws IOException {
    assertThat(Run.solve(name + " --set n=4 --format number").out()).isEqualTo("none\n");
    Puzzle four = changed(builtIn(name), "--set n=4");
    assertThat(new PartyNames(four.cast()).of(four.everyone())).isEqualTo("A B C D a b c d");
    assertThat(changed(builtIn(name), "--set n=13").cast()).hasSize(26);
    Run.solve(name + " --set n=14").assertRefused("'n'", "jealous-husbands");
    Run.solve(name + " --set n=99").assertRefused("jealous-husbands");
  }

  @Test
  void aStoryNamesTheFlagsThatChangedItAndDropsItsDescription() throws IOException {
    Story plain = changed(builtIn("monsters"), "").story();
    assertThat(plain.changes()).isEmpty();
    assertThat(plain.description()).isNotNull();
    Story story = changed(builtIn("monsters"), "--set n=4 --capacity 5").story();
    assertThat(story.changes()).containsExactly("--set n=4", "--capacity 5");
    assertThat(story.description()).isNull();
    assertThat(story.ownTitle()).isEqualTo(plain.ownTitle());
  }

  @Test
  void aFileWithoutATitleIsHeadedByItsName() {
    Story story = changed("cast: [a]\nboat: {seats: 1}", "").story();
    assertThat(story.ownTitle()).isNull();
    assertThat(story.heading()).isEqualTo("test");
  }

  @Test
  void theLeastBoatIsNamedAsItWasTyped() {
    Change least = Change.flag(Change.Setting.SEATS, "min").withValue("0");
    assertThat(Puzzles.read(Run.PAIR, least).story().changes()).containsExactly("--seats min");
  }

  @Test
  void aWeightChangesOnlyItsOwnCopyOfAnAlias() {
    String file =
        "cast: {a: &w {weight: 2}, b: *w, g: {prefix: P, weight: [1, 2]}}\nboat: {capacity: 9}";
    assertThat(changed(file, "--weight a=5,g=3").cast())
        .extracting(one -> one.weight().intValue())
        .containsExactly(5, 2, 3, 3);
  }

  @Test
  void everyRowerCanBeRemoved() {
    assertThat(changed(Run.PAIR, "--rowers -everyone").rowers().isEmpty()).isTrue();
    assertThatThrownBy(() -> changed("cast: [except]\nboat: {seats: 1}", "--rowers -everyone"))
        .hasMessageContaining("nobody to row");
  }

  @Test
  void aFileMayNeedAFlagToBeValid() {
    String file = "description: A story\nparams: {n: -1}\ncast: {p: {count: n}}\nboat: {seats: 2}";
    assertThat(changed(file, "--set n=2").everyone().heads()).isEqualTo(2);
    String timed = "cast: {a: {time: 1}, b: }\nboat: {seats: 2}\ncost: 1\ndeadline: 4";
    assertThat(changed(timed, "--rowers a --minimize time").scoring().deadline()).isEqualTo("4");
  }
}
