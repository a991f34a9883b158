package solve.answer;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import solve.answer.Junction.Fate;
import solve.answer.Junction.Option;
import solve.budget.Budget;
import solve.puzzle.Crossing;
import solve.puzzle.Goal;
import solve.puzzle.Objective;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Fault;
import solve.testing.PlainSearch;
import solve.testing.PlainSearch.Label;
import solve.testing.PlainSearch.Move;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;
import solve.testing.Run;

/** Holds the tricks, and each reason that is given for a load, to the plain search. */
class TricksTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 500);

  private final Map<Fate, Integer> seen = new EnumMap<>(Fate.class);
  private final Map<Position, List<Move>> knownMoves = new HashMap<>();
  private int tempted;
  private String text;
  private Puzzle puzzle;
  private PlainSearch plain;
  private Swaps swaps;

  @Test
  void agreesWithThePlainSearch() {
    Random random = new Random(32);
    for (int round = 0; round < ROUNDS; round++) {
      check(RandomPuzzle.text(random));
    }
    for (String puzzle : List.of("monsters", "tigers", "treasure", "bridge --deadline 16")) {
      check(Run.solve("show " + puzzle).out());
    }
    assertThat(seen).containsOnlyKeys(Fate.values());
    assertThat(seen.values()).as(seen.toString()).allMatch(count -> count >= 3);
    assertThat(tempted).isGreaterThan(10);
  }

  private void check(String definition) {
    text = definition;
    knownMoves.clear();
    puzzle = Puzzles.read(text);
    plain = new PlainSearch(puzzle);
    Outcome outcome = new Solver(Budget.unlimited()).solve(puzzle);
    Explanation explanation = new Explanation(outcome, Budget.unlimited());
    swaps = new Swaps(puzzle, explanation.interchangeable());
    Tricks tricks = explanation.tricks().found();
    if (outcome instanceof Outcome.Unsolvable none && none.proof() != null) {
      checkBottleneck(WhyNot.within(none, Budget.unlimited()).found());
    } else if (tricks == null) {
      assertThat(plain.best() == null || Set.of(Goal.ANYWHERE).containsAll(puzzle.goal().places()))
          .as(text)
          .isTrue();
    } else {
      checkTricks(explanation, tricks);
    }
  }

  private void checkTricks(Explanation explanation, Tricks tricks) {
    assertThat(label(tricks.solution().score())).as(text).isEqualByComparingTo(plain.best());
    assertThat(tricks.steps()).as(text).hasSize(fewestTricks(puzzle.start(), new HashMap<>()));
    List<Position> states = tricks.solution().positions().toList();
    assertThat(plain.isGoal(states.get(states.size() - 1))).as(text).isTrue();
    for (int step = 1; step < states.size(); step++) {
      Position here = states.get(step - 1);
      Move taken = move(here, tricks.solution().crossing(step));
      assertThat(tricks.steps().contains(step)).as(text).isEqualTo(isTrick(here, taken));
      if (tricks.steps().contains(step)) {
        Tricks.Reasons reasons = explanation.reasons(tricks, step).found();
        assertThat(reasons.carriedAway().size() > 0).as(text).isEqualTo(carriesAway(taken));
        if (!carriesAway(taken)) {
          assertThat(tempts(here, move(here, reasons.tempting()), taken)).as(text).isTrue();
          tempted++;
        }
        checkLoads(here, reasons.others(), List.of(taken.crossing()));
        for (Option option : reasons.others().options()) {
          checkFate(option, here, step == 1 ? null : states.get(step - 2));
        }
      }
    }
  }

  private void checkBottleneck(WhyNot why) {
    Junction junction = why == null ? null : why.bottleneck(Budget.unlimited()).found();
    if (junction == null) {
      return;
    }
    Position here = junction.state();
    assertThat(puzzle.goal().misplaced(here)).as(text).isEqualTo(plain.fewestMisplaced());
    checkLoads(here, junction, List.of());
    for (Option option : junction.options()) {
      assertThat(option.fate() == Fate.REFUSED)
          .as(text)
          .isEqualTo(move(here, option.crossing()) == null);
      seen.merge(option.fate(), 1, Integer::sum);
    }
  }

  // The definition of a trick.

  private int fewestTricks(Position state, Map<Position, Integer> known) {
    int order = plain.labels().get(state).compareTo(plain.best());
    if (order >= 0) {
      return order == 0 && plain.isGoal(state) ? 0 : Short.MAX_VALUE;
    }
    if (!known.containsKey(state)) {
      int fewest = Short.MAX_VALUE;
      for (Move move : legalMoves(state)) {
        Label arrival = after(plain.labels().get(state), move);
        if (arrival.compareTo(plain.labels().get(move.target())) == 0) {
          int tricks = fewestTricks(move.target(), known) + (isTrick(state, move) ? 1 : 0);
          fewest = Math.min(fewest, tricks);
        }
      }
      known.put(state, fewest);
    }
    return known.get(state);
  }

  private boolean isTrick(Position state, Move move) {
    return carriesAway(move)
        || legalMoves(state).stream().anyMatch(other -> tempts(state, other, move));
  }

  private boolean carriesAway(Move move) {
    Crossing crossing = move.crossing();
    for (Party.Entry one : crossing.load()) {
      Party without = crossing.load().minus(new Party.Builder().add(one.traveller(), 1).build());
      if (routes(one.traveller(), crossing.to()) > routes(one.traveller(), crossing.from())
          && rowers(without) >= puzzle.boat().crew()) {
        return true;
      }
    }
    return false;
  }

  private boolean tempts(Position state, Move other, Move taken) {
    int order = Long.compare(routesLeft(other.target()), routesLeft(taken.target()));
    return isFurther(other.target(), state)
        && (order < 0 || (order == 0 && plain.amount(other).compareTo(plain.amount(taken)) < 0));
  }

  private long routesLeft(Position state) {
    long left = 0;
    for (int place = 0; place < puzzle.river().size(); place++) {
      for (Party.Entry there : state.at(place)) {
        left += (long) there.count() * routes(there.traveller(), place);
      }
    }
    return left;
  }

  private int routes(int traveller, int place) {
    int goal = puzzle.goal().places().get(traveller);
    return goal == Goal.ANYWHERE ? 0 : puzzle.river().distances()[place][goal];
  }

  private long rowers(Party load) {
    long rowers = 0;
    for (Party.Entry entry : load) {
      rowers += puzzle.rowers().contains(entry.traveller()) ? entry.count() : 0;
    }
    return rowers;
  }

  // The reasons.

  /** Every load that fits is listed, up to swapping, and there are others if that is said. */
  private void checkLoads(Position here, Junction junction, List<Crossing> taken) {
    assertThat(junction.state()).as(text).isEqualTo(here);
    Set<Object> fitting = new HashSet<>();
    boolean hasOverloads = false;
    for (int from = 0; from < puzzle.river().size(); from++) {
      boolean hasBoat = here.boat() == from || puzzle.hasBoatsEverywhere();
      for (Party load : hasBoat ? PlainSearch.parts(here.at(from)) : List.<Party>of()) {
        hasOverloads |= !fits(load);
        for (int to = 0; to < puzzle.river().size(); to++) {
          if (fits(load)
              && puzzle.river().hasRoute(from, to)
              && (load.size() > 0 || puzzle.boat().crew() == 0)) {
            fitting.add(swaps.key(here, new Crossing(from, to, load)));
          }
        }
      }
    }
    List<Crossing> listed = new ArrayList<>(taken);
    junction.options().forEach(option -> listed.add(option.crossing()));
    assertThat(listed).as(text).doesNotHaveDuplicates();
    assertThat(fitting)
        .as(text)
        .isEqualTo(listed.stream().map(one -> swaps.key(here, one)).collect(toSet()));
    assertThat(junction.hasOverloads()).as(text).isEqualTo(hasOverloads);
  }

  private boolean fits(Party load) {
    BigDecimal seats = puzzle.boat().seats();
    BigDecimal capacity = puzzle.boat().capacity();
    return (seats == null || load.heads() <= seats.intValue())
        && (capacity == null || puzzle.weightOf(load).compareTo(capacity) <= 0);
  }

  private void checkFate(Option option, Position here, Position before) {
    Move move = move(here, option.crossing());
    Fate kind = option.fate();
    seen.merge(kind, 1, Integer::sum);
    assertThat(kind == Fate.REFUSED).as(text).isEqualTo(move == null);
    if (move == null) {
      assertThat(option.fault().kind() == Fault.Kind.NO_ROWER)
          .as(text)
          .isEqualTo(rowers(option.crossing().load()) < puzzle.boat().crew());
      return;
    }
    assertThat(kind == Fate.UNDOES).as(text).isEqualTo(move.target().equals(before));
    assertThat(kind == Fate.UNDOES || kind == Fate.GOES_BACK)
        .as(text)
        .isEqualTo(!isFurther(move.target(), here));
    if (kind == Fate.DEAD_END) {
      Object avoided = swaps.key(here);
      assertThat(best(here, move, state -> swaps.key(state).equals(avoided))).as(text).isNull();
    } else if (kind == Fate.AS_SHORT) {
      assertThat(best(here, move, state -> false)).as(text).isEqualByComparingTo(plain.best());
    } else if (kind == Fate.LONGER) {
      assertThat(best(here, move, state -> false))
          .as(text)
          .isGreaterThan(plain.best())
          .isEqualByComparingTo(label(option.total()));
      if (puzzle.scoring().deadline() == null) {
        assertThat(best(here, move, here::equals)).as(text).isNotNull();
      }
    }
  }

  /** The best solution that goes on with a move and enters no avoided state, or null. */
  private Label best(Position here, Move first, Predicate<Position> avoided) {
    PriorityQueue<Map.Entry<Label, Position>> open =
        new PriorityQueue<>(Map.Entry.comparingByKey());
    open.add(Map.entry(after(plain.labels().get(here), first), first.target()));
    Set<Position> done = new HashSet<>();
    while (!open.isEmpty()) {
      Label label = open.peek().getKey();
      Position state = open.remove().getValue();
      if (isInTime(label) && !avoided.test(state) && done.add(state)) {
        if (plain.isGoal(state)) {
          return label;
        }
        moves(state).forEach(move -> open.add(Map.entry(after(label, move), move.target())));
      }
    }
    return null;
  }

  private boolean isFurther(Position state, Position than) {
    return plain.labels().get(state).compareTo(plain.labels().get(than)) > 0;
  }

  private List<Move> moves(Position state) {
    return knownMoves.computeIfAbsent(state, plain::moves);
  }

  private List<Move> legalMoves(Position state) {
    return moves(state).stream()
        .filter(move -> isInTime(after(plain.labels().get(state), move)))
        .toList();
  }

  private Move move(Position state, Crossing crossing) {
    return legalMoves(state).stream()
        .filter(move -> move.crossing().equals(crossing))
        .findAny()
        .orElse(null);
  }

  private boolean isInTime(Label label) {
    BigDecimal deadline = puzzle.scoring().deadline();
    return deadline == null || label.amount().compareTo(deadline) <= 0;
  }

  private Label after(Label label, Move move) {
    return new Label(label.amount().add(plain.amount(move)), label.crossings() + 1);
  }

  private Label label(Score score) {
    Objective objective = puzzle.scoring().objective();
    BigDecimal amount = objective == Objective.CROSSINGS ? BigDecimal.ZERO : objective.of(score);
    return new Label(amount, score.crossings());
  }
}
