package solve.answer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Goal;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Undefined;
import solve.referee.Referee;

/** A cause of "no solution" that takes no search to see, and that no other boat or rower mends. */
public sealed interface Obstacle {
  /** The start or the goal breaks a rule, in the referee's words. */
  record Unsafe(boolean atStart, String danger) implements Obstacle {}

  /** No routes join two places, though a traveller must go that way, or if null the boat. */
  record NoRoute(Party.@Nullable Entry who, int from, int to) implements Obstacle {}

  static @Nullable Obstacle of(Puzzle puzzle) {
    String danger = new Referee(puzzle).danger();
    if (danger != null) {
      return new Unsafe(true, danger);
    }
    danger = dangerAtGoal(puzzle);
    return danger != null ? new Unsafe(false, danger) : missingRoute(puzzle);
  }

  /** The goal can be judged only if it says where everyone is, and no counter can matter. */
  private static @Nullable String dangerAtGoal(Puzzle puzzle) {
    if (puzzle.goal().places().contains(Goal.ANYWHERE) || !puzzle.counters().isEmpty()) {
      return null;
    }
    List<Party> places = new ArrayList<>();
    for (int place = 0; place < puzzle.river().size(); place++) {
      Party.Builder there = new Party.Builder();
      for (Party.Entry all : puzzle.everyone()) {
        there.add(all.traveller(), puzzle.goal().allows(all.traveller(), place) ? all.count() : 0);
      }
      places.add(there.build());
    }
    try {
      return new Referee(puzzle.withStart(new Position(places, 0, List.of()))).danger();
    } catch (Undefined e) {
      return null;
    }
  }

  private static @Nullable NoRoute missingRoute(Puzzle puzzle) {
    int boat = puzzle.start().boat();
    List<NoRoute> journeys = new ArrayList<>();
    for (int place = 0; place < puzzle.river().size(); place++) {
      for (Party.Entry who : puzzle.start().at(place)) {
        if (!puzzle.goal().allows(who.traveller(), place)) {
          journeys.add(new NoRoute(who, place, puzzle.goal().places().get(who.traveller())));
          if (!puzzle.hasBoatsEverywhere()) {
            journeys.add(new NoRoute(null, boat, place));
          }
        }
      }
    }
    if (puzzle.goal().boat() != Goal.ANYWHERE && !puzzle.hasBoatsEverywhere()) {
      journeys.add(new NoRoute(null, boat, puzzle.goal().boat()));
    }
    int[][] distances = puzzle.river().distances();
    journeys.removeIf(journey -> distances[journey.from()][journey.to()] != River.UNREACHABLE);
    return journeys.isEmpty() ? null : journeys.get(0);
  }
}
