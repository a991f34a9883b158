package solve.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;

/** Gives equal keys to the things that differ only by swapping interchangeable families. */
record Swaps(Puzzle puzzle, List<List<Party>> interchangeable) {
  Object key(Position position) {
    return List.of(
        position.boat(), position.counters(), key(traveller -> facts(position, traveller)));
  }

  Object key(Position position, Crossing crossing) {
    return List.of(
        crossing.from(),
        crossing.to(),
        key(traveller -> List.of(facts(position, traveller), crossing.load().countOf(traveller))));
  }

  private static Object facts(Position position, int traveller) {
    return List.of(
        position.places().stream().map(party -> party.countOf(traveller)).toList(),
        position.tripsMade().countOf(traveller));
  }

  /** A fact about each traveller, with the facts of interchangeable families put in order. */
  Object key(IntFunction<Object> fact) {
    List<Object> facts =
        new ArrayList<>(IntStream.range(0, puzzle.cast().size()).mapToObj(fact).toList());
    for (List<Party> families : interchangeable) {
      List<String> sorted = new ArrayList<>();
      for (Party family : families) {
        List<Object> members = new ArrayList<>();
        family.forEach(member -> members.add(facts.set(member.traveller(), "")));
        sorted.add(members.toString());
      }
      facts.add(sorted.stream().sorted().toList());
    }
    return facts;
  }
}
