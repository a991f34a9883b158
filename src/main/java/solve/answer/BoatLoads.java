package solve.answer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.referee.Referee;

/** The loads, legal or not, that a player can build one traveller at a time. Load 0 is empty. */
public final class BoatLoads {

  private final List<Party> loads = new ArrayList<>(List.of(Party.NOBODY));
  private final Map<Party, String> overloads = new LinkedHashMap<>();

  /**
   * A tree with each load once: a child adds one traveller, from the last one aboard onwards. So in
   * the cast A B C, the children of "B" are only "B C".
   */
  private final List<List<Integer>> children = new ArrayList<>();

  /** Tells {@code spend} about how many bytes each load takes to write, and stops if it says so. */
  BoatLoads(Puzzle puzzle, IntPredicate spend) {
    Referee referee = new Referee(puzzle);
    Party everyone = puzzle.everyone();
    for (int number = 0; number < loads.size(); number++) {
      Party load = loads.get(number);
      int last = load.size() == 0 ? 0 : load.traveller(load.size() - 1);
      children.add(new ArrayList<>());
      for (int traveller = 0; traveller < puzzle.cast().size(); traveller++) {
        Party larger = new Party.Builder().add(load).add(traveller, 1).build();
        if (!isWithin(larger, everyone) || overloads.containsKey(larger)) {
          continue;
        }
        String overload = referee.overload(larger);
        if (overload != null) {
          overloads.put(larger, overload);
        } else if (traveller >= last) {
          children.get(number).add(loads.size());
          loads.add(larger);
        }
        if (!spend.test(puzzle.cast().size() + (overload == null ? 0 : overload.length()))) {
          return;
        }
      }
    }
  }

  private static boolean isWithin(Party load, Party present) {
    return load.minus(present).size() == 0;
  }

  public List<Party> all() {
    return loads;
  }

  /** Each load that is one traveller too many, with the referee's reason. */
  public Map<Party, String> overloads() {
    return overloads;
  }

  /** The numbers of the loads that can be made up from a party. */
  List<Integer> within(Party present) {
    List<Integer> found = new ArrayList<>(List.of(0));
    for (int i = 0; i < found.size(); i++) {
      for (int child : children.get(found.get(i))) {
        if (isWithin(loads.get(child), present)) {
          found.add(child);
        }
      }
    }
    return found;
  }
}
