package solve.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import solve.puzzle.Danger;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Who;

/** A puzzle's rules, compiled: the hazards at each place and in the boat. */
final class Safety {
  /** The words that the tallies of one place take. */
  final int words;

  final Hazard inBoat;
  private final Hazard[] atPlace;
  private final Hazard[] onArrival;

  Safety(Puzzle puzzle, List<Kind> kinds) {
    Tallies tallies = new Tallies(puzzle.cast(), kinds);
    IdentityHashMap<Danger, List<Hazard>> compiled = new IdentityHashMap<>();
    Function<Rule, List<Hazard>> compiler =
        rule ->
            compiled.computeIfAbsent(
                rule.danger(),
                danger -> Hazard.of(danger, tallies, Who.range(0, puzzle.cast().size())));
    inBoat = hazards(puzzle, Rule::inBoat, compiler);
    atPlace = new Hazard[puzzle.river().size()];
    Arrays.setAll(atPlace, place -> hazards(puzzle, rule -> rule.holdsAt(place), compiler));
    words = compiled.isEmpty() ? 0 : Math.max(1, tallies.words());
    onArrival = atPlace.clone();
    if (puzzle.boat().mayStayAboard()) {
      Arrays.fill(onArrival, Hazard.anyOf(List.of()));
    }
  }

  private static Hazard hazards(
      Puzzle puzzle, Predicate<Rule> holds, Function<Rule, List<Hazard>> compiler) {
    List<Hazard> hazards = new ArrayList<>();
    for (Rule rule : puzzle.rules()) {
      if (holds.test(rule)) {
        hazards.addAll(compiler.apply(rule));
      }
    }
    return Hazard.anyOf(hazards);
  }

  Hazard at(int place) {
    return atPlace[place];
  }

  /** The hazards at a place as the boat arrives there. */
  Hazard onArrival(int place) {
    return onArrival[place];
  }
}
