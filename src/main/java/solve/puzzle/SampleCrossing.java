package solve.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** A crossing to show people how to write one. It is chosen without looking at the rules. */
public final class SampleCrossing {
  /** The lightest rowers that the boat needs and, if there is room, the lightest passenger. */
  public static Crossing of(Puzzle puzzle) {
    int from = Math.max(0, puzzle.start().boat());
    Party there = puzzle.start().at(from);
    List<Party.Entry> byWeight = new ArrayList<>();
    (there.size() > 0 ? there : puzzle.everyone()).forEach(byWeight::add);
    byWeight.sort(Comparator.comparing(entry -> puzzle.cast().get(entry.traveller()).weight()));
    Party.Builder rowers = new Party.Builder();
    long needed = puzzle.boat().crew();
    for (Party.Entry entry : byWeight) {
      if (puzzle.rowers().contains(entry.traveller())) {
        int count = (int) Math.min(needed, entry.count());
        rowers.add(entry.traveller(), count);
        needed -= count;
      }
    }
    Party load = rowers.build();
    for (Party.Entry entry : byWeight) {
      if (load.countOf(entry.traveller()) < entry.count()) {
        Party larger = new Party.Builder().add(load).add(entry.traveller(), 1).build();
        load = fitsBoat(puzzle, larger) || load.size() == 0 ? larger : load;
        break;
      }
    }
    int to = from == 0 ? 1 : 0;
    for (int place = puzzle.river().size() - 1; place >= 0; place--) {
      to = place != from && puzzle.river().hasRoute(from, place) ? place : to;
    }
    return new Crossing(from, to, load);
  }

  public static boolean fitsBoat(Puzzle puzzle, Party load) {
    BigDecimal seats = puzzle.boat().seats();
    BigDecimal capacity = puzzle.boat().capacity();
    return (seats == null || BigDecimal.valueOf(load.heads()).compareTo(seats) <= 0)
        && (capacity == null || puzzle.weightOf(load).compareTo(capacity) <= 0);
  }

  /** A crossing as the prompt asks for it: {@code near -> far: keeper, 2 lions}. */
  public static String written(Puzzle puzzle, PartyNames names, Crossing crossing) {
    StringJoiner aboard = new StringJoiner(", ").setEmptyValue("nobody");
    crossing.load().forEach(entry -> aboard.add(names.some(entry.traveller(), entry.count())));
    return puzzle.river().routeLabel(crossing.from(), crossing.to()) + ": " + aboard;
  }
}
