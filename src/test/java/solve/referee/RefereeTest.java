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
import solve.puzzle.PartyNames;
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
      Referee referee = new Referee(puzzle);
      referee.judge(steps);
      assertThat(referee.isFinished()).as(text).isEqualTo(plain.isGoal(position));
      assertThat(trace.positions()).as(text).endsWith(position);
      assertThat(trace.score(steps.size()).cost()).as(text).isEqualByComparingTo(cost);
    }
  }

  /** A and B leave for the far bank. A place of -1 is the boat. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {capacity: 1.5}                                                  | -1 | A B | the boat seats 1, but has 2 aboard (A B)
          {seats: 2}, rules: {predator: D, prey: C, unless: A}             | 0  | C D | C is on the near bank with D, without A
          {seats: 2}, counters: {bored: {each: C, next: 2, max: 1}}        | 0  | C   | the counter 'bored' of C would be 2, but must stay from 0 to 1
          {seats: 2}, counters: {t: {next: 1, max: 1}}, rules: {never: t and A} | 1 | A | A and B are on the far bank (t 1)
          {seats: 2}, counters: {wet: {each: B, next: self, max: 1}}, rules: {never: wet} | 1 | B | A and B are on the far bank (wet: B)
          {seats: 2}, counters: {t: {next: 2, max: 1}}, rules: {never: t = 0 and not C, where: far} | -1 | A B | the counter 't' would be 2, but must stay from 0 to 1
          """)
  void aFaultSaysWhoIsAtFaultAndWhere(String rest, int place, String who, String brief) {
    Puzzle puzzle = read("{cast: [A, B, C, D], boat: " + rest + "}");
    Crossing crossing = new Crossing(0, 1, puzzle.party(Who.range(0, 2)));
    Fault fault = new Referee(puzzle).judge(List.of(new Attempt.Step(crossing)));
    assertThat(
            List.of(
                fault.place(), new PartyNames(puzzle.cast()).of(fault.involved()), fault.brief()))
        .containsExactly(place, who, brief);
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
