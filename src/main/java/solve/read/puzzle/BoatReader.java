package solve.read.puzzle;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Boat;
import solve.puzzle.Goal;
import solve.puzzle.Position;
import solve.read.expression.Numbers;
import solve.read.yaml.Node;
import solve.read.yaml.Section;

/** Reads {@code boat}, and applies the flags that change it. */
final class BoatReader {
  static final String EXAMPLE = "boat: {capacity: 2}";

  private final Node.Scalar key;
  private final Section boat;
  private final List<Change> changes;
  private final Numbers numbers;
  private final RiverReader river;

  BoatReader(Node.Entry entry, List<Change> changes, Numbers numbers, RiverReader river) {
    this.key = entry.key();
    this.boat = Keys.section(entry.value().mapping("'boat'", EXAMPLE), "'boat'", Keys.BOAT);
    this.changes = changes;
    this.numbers = numbers;
    this.river = river;
  }

  /** A place, or {@link Position#EVERYWHERE}. */
  int start() {
    Node start = boat.get("start");
    if (start == null) {
      return 0;
    }
    return isEverywhere() ? Position.EVERYWHERE : river.place(start, "start");
  }

  private boolean isEverywhere() {
    return boat.get("start") instanceof Node.Scalar start && start.asKeyword().equals("everywhere");
  }

  /** A place, or {@link Goal#ANYWHERE}. */
  int goal() {
    Node goal = boat.get("goal");
    if (goal == null) {
      return Goal.ANYWHERE;
    }
    if (isEverywhere()) {
      throw goal.error(
          "a boat that starts everywhere is always everywhere, so it can have no 'goal'",
          "leave out the boat's goal, or start it at one place");
    }
    return river.place(goal, "goal");
  }

  /**
   * The boat with the flags applied. A flag replaces its own limit. Where the file has one limit
   * and nobody is given a weight, capacity and seats are one thing, and either flag replaces it.
   *
   * @param weighed whether the file or a flag gives anyone a weight
   */
  Boat boat(boolean weighed) {
    BigDecimal capacity = limit(boat.get("capacity"), "capacity");
    BigDecimal seats = limit(boat.get("seats"), "seats");
    if (capacity == null && seats == null) {
      throw key.error("the boat has neither 'capacity' nor 'seats'", "write it like " + EXAMPLE);
    }
    BigDecimal newCapacity = limit(Change.last(changes, Change.Setting.CAPACITY), "capacity");
    BigDecimal newSeats = limit(Change.last(changes, Change.Setting.SEATS), "seats");
    boolean oneLimit = capacity == null || seats == null;
    boolean replaced = oneLimit && !weighed && (newCapacity != null || newSeats != null);
    if (replaced || newCapacity != null) {
      capacity = newCapacity;
    }
    if (replaced || newSeats != null) {
      seats = newSeats;
    }
    Node crew = boat.get("crew");
    return new Boat(
        capacity,
        seats,
        crew == null ? 1 : numbers.whole(crew, "crew").longValue(),
        mayStayAboard());
  }

  private @Nullable BigDecimal limit(@Nullable Node node, String name) {
    if (node == null) {
      return null;
    }
    return name.equals("seats") ? numbers.whole(node, name) : numbers.number(node, name);
  }

  private boolean mayStayAboard() {
    boolean mayStay = false;
    for (Node landing : Change.values(boat.get("landing"), changes, Change.Setting.LANDING)) {
      List<String> modes = List.of("all-ashore", "may-stay-aboard");
      mayStay = landing.oneOf("landing", "all-ashore", modes).equals("may-stay-aboard");
      if (mayStay && isEverywhere()) {
        throw landing.error(
            "'may-stay-aboard' does not go with a boat that starts everywhere",
            "leave it out, or start the boat at one place");
      }
    }
    return mayStay;
  }
}
