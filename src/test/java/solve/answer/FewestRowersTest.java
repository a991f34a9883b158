package solve.answer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import solve.budget.Budget;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;
import solve.testing.PlainSearch;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;
import solve.testing.Run;

class FewestRowersTest {
  @Property(tries = 200, seed = "1")
  void agreesWithThePlainSearchOnEverySetOfRowers(@ForAll long seed) {
    String text = RandomPuzzle.text(new Random(seed));
    Puzzle written = Puzzles.read(text);
    Puzzle puzzle = written.withRowers(Who.range(0, written.cast().size()));
    long fewest = Long.MAX_VALUE;
    PlainSearch.Label best = null;
    for (int set = 0; set < 1 << puzzle.cast().size(); set++) {
      Who rowers = who(set);
      long heads = puzzle.party(rowers).heads();
      PlainSearch.Label label =
          heads > fewest ? null : new PlainSearch(puzzle.withRowers(rowers)).best();
      if (label != null && (heads < fewest || label.compareTo(best) < 0)) {
        fewest = heads;
        best = label;
      }
    }
    Outcome outcome = FewestRowers.find(puzzle, new Solver(Budget.unlimited()));
    assertThat(outcome.status()).as(text).isEqualTo(best == null ? "unsolvable" : "solved");
    if (outcome instanceof Outcome.Solved solved) {
      assertThat(puzzle.party(solved.puzzle().rowers()).heads()).as(text).isEqualTo(fewest);
      assertThat(solved.number()).as(text).isEqualByComparingTo(Puzzles.number(puzzle, best));
      assertThat(solved.crossings()).as(text).isEqualTo(best.crossings());
    }
  }

  private static Who who(int bits) {
    List<Who> members = new ArrayList<>();
    for (int rest = bits; rest != 0; rest &= rest - 1) {
      members.add(Who.of(Integer.numberOfTrailingZeros(rest)));
    }
    return Who.union(members);
  }

  @Example
  void threeMonstersMustRow() {
    assertThat(Run.solve("monsters --rowers min --format json").out())
        .contains("\"crossings\":7", "\"rowers\":[\"A\",\"b\",\"c\"]");
    assertThat(Run.solve("explain monsters --rowers min").out()).contains("A b c");
    assertThat(Run.solve("sweep monsters --vary n=3,4 --rowers min --format json").lines())
        .containsExactly(
            "{\"n\":3,\"status\":\"solved\",\"crossings\":7,\"rowers\":[\"A\",\"b\",\"c\"],\"set\":{\"n\":3}}",
            "{\"n\":4,\"status\":\"unsolvable\",\"set\":{\"n\":4},\"rowers\":\"min\"}");
  }

  @Example
  void aTravellerCalledMinIsTheOneWhoRows() {
    String puzzle = "cast: {ann: {time: 1}, min: {time: 5}, bob: {time: 2}}\nboat: {seats: 2}\n";
    assertThat(Run.solve("- --rowers min --format number", puzzle).out()).isEqualTo("15\n");
    assertThat(Run.solve("- --rowers min --format number", puzzle.replace("min", "max")).out())
        .isEqualTo("8\n");
  }

  @Example
  void someoneWithoutATimeIsNotChosen() {
    String puzzle = "cast: {dog: {}, ann: {time: 3}}\nrowers: ann\nboat: {seats: 2}\n";
    assertThat(Run.solve("- --rowers min --format json", puzzle).out()).contains("[\"ann\"]");
  }

  @Example
  void goesWithNoOtherRowersAndNoOtherMinimum() {
    Run.solve("monsters --rowers min --rowers +b").assertRefused("no other --rowers");
    Run.solve("monsters --rowers min --capacity min").assertRefused("cannot both be 'min'");
  }
}
