package solve.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static solve.testing.Puzzles.read;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;
import solve.testing.PlainSearch;
import solve.testing.RandomPuzzle;

class RefereeTest {
  @Property(tries = 400, seed = "4")
  void allowsExactlyTheLegalCrossings(@ForAll long seed) {
    Random random = new Random(seed);
    String text = RandomPuzzle.text(random);
    Puzzle puzzle = read(text).withDeadline(null);
    PlainSearch plain = new PlainSearch(puzzle);
    List<Attempt.Step> steps = new ArrayList<>();
    Position position = puzzle.start();
    BigDecimal cost = BigDecimal.ZERO;
    while (steps.size() < 4 && new Referee(puzzle).danger() == null) {
      List<PlainSearch.Move> legal = plain.moves(position);
      for (Party load : PlainSearch.parts(puzzle.everyone())) {
        int places = puzzle.river().size();
        Crossing crossing =
            new Crossing(
                puzzle.hasBoatsEverywhere() ? random.nextInt(places) : position.boat(),
                random.nextInt(places),
                load);
        List<Attempt.Step> tried =
            Stream.concat(steps.stream(), Stream.of(new Attempt.Step(crossing))).toList();
        assertThat(new Referee(puzzle).judge(tried) == null)
            .as(text)
            .isEqualTo(legal.stream().anyMatch(move -> move.crossing().equals(crossing)));
      }
      if (legal.isEmpty()) {
        return;
      }
      PlainSearch.Move move = legal.get(random.nextInt(legal.size()));
      steps.add(new Attempt.Step(move.crossing()));
      position = move.target();
      cost = cost.add(move.cost());
      Trace trace =
          new Referee(puzzle).follow(new Plan(steps.stream().map(Attempt.Step::crossing).toList()));
      assertThat(trace.positions()).as(text).endsWith(position);
      assertThat(trace.score(steps.size()).cost()).as(text).isEqualByComparingTo(cost);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                              | used-up | "a" may make only 1 trip
          rules: {never: a and to(near), where: boat}     | unsafe  | rule 1: "a" may not cross when the boat is going to the near bank
          """)
  void aTravellerPastTheirTripsIsUsedUpUnlessUnsafe(String rules, String kind, String reason) {
    Puzzle puzzle = read("cast: {a: {trips: 1}, b: }\nboat: {seats: 1}\n" + rules);
    Party a = puzzle.party(Who.of(0));
    Fault fault =
        new Referee(puzzle)
            .judge(
                List.of(
                    new Attempt.Step(new Crossing(0, 1, a)),
                    new Attempt.Step(new Crossing(1, 0, a))));
    assertThat(List.of(fault.step(), fault.kind().keyword())).containsExactly(2, kind);
    assertThat(fault.reason()).contains(reason);
  }
}
