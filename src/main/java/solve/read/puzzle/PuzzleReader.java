package solve.read.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Boat;
import solve.puzzle.Goal;
import solve.puzzle.Measure;
import solve.puzzle.Objective;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Rule;
import solve.puzzle.Scoring;
import solve.puzzle.Story;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.expression.Namespace;
import solve.read.expression.Numbers;
import solve.read.source.InputException;
import solve.read.yaml.Node;
import solve.read.yaml.Section;

/**
 * Puts a puzzle together from its keys and the flags that change them. A key that a flag replaces
 * is still checked, so a file is valid or not whatever the flags.
 */
final class PuzzleReader {
  static final List<String> BOAT_KEYS =
      List.of("capacity", "seats", "crew", "start", "goal", "landing");

  private final Node root;
  private final Section top;
  private final List<Change> changes;
  private final Namespace names = new Namespace();
  private final Numbers numbers = new Numbers(names);

  PuzzleReader(Node root, Section top, List<Change> changes) {
    this.root = root;
    this.top = top;
    this.changes = changes;
  }

  Puzzle read(String defaultTitle) {
    List<Story.Param> params = ParamReader.read(top.get("params"), changes, names);
    String title = top.text("title");
    Story story =
        new Story(
            title == null || title.isBlank() ? defaultTitle : title,
            top.text("description"),
            top.text("source"),
            params,
            false,
            List.of());

    CastReader castReader = new CastReader(names, numbers);
    List<Traveller> cast = castReader.read(required("cast", "cast: [farmer, wolf, goat]"));
    WhoReader whos = new WhoReader(names, numbers, cast);
    Node groups = top.get("groups");
    if (groups != null && !groups.items().isEmpty()) {
      whos.declareGroups(groups.mapping("'groups'", "groups: {apes: [gorilla, monkey]}"));
    }
    applyWeights(cast, whos);
    Who rowers = rowers(whos, cast, castReader);

    RiverReader places = new RiverReader(top.get("places"));
    River river =
        places.river(
            top.nonEmpty("routes", "routes: [[near, island], [island, far]], or leave it out"));
    List<Rule> rules = new RuleReader(names, whos, places, cast).read(top.get("rules"));
    Section boat =
        new Section(
            required("boat", "boat: {capacity: 2}").mapping("'boat'", "boat: {capacity: 2}"),
            "'boat'",
            BOAT_KEYS);
    Node boatStart = boat.get("start");
    Node boatGoal = boat.get("goal");
    EndsReader ends = new EndsReader(whos, places, cast);
    Position start =
        ends.start(top.get("start"), boatStart == null ? 0 : places.place(boatStart, "start"));
    Goal goal =
        ends.goal(
            top.nonEmpty("goal", "goal: {far: everyone}, or leave it out"),
            boatGoal == null ? Goal.ANYWHERE : places.place(boatGoal, "goal"));

    return applyLimits(
        new Puzzle(
            story,
            List.copyOf(cast),
            rowers,
            boat(boat),
            rules,
            river,
            start,
            goal,
            timing(castReader.timed()),
            List.of()));
  }

  private Node required(String key, String example) {
    Node node = top.filled(key, example);
    if (node == null) {
      throw root.error("the puzzle has no '" + key + "'", "add a line like " + example);
    }
    return node;
  }

  /** A key's value and then its flag's, where each is given. The last one counts. */
  private List<Node> values(@Nullable Node inFile, Change.Setting setting) {
    List<Node> values = new ArrayList<>(Arrays.asList(inFile, Change.last(changes, setting)));
    values.removeIf(Objects::isNull);
    return values;
  }

  private void applyWeights(List<Traveller> cast, WhoReader whos) {
    for (Change change : changes) {
      if (change.setting() == Change.Setting.WEIGHT) {
        Node.Entry assignment = change.assignment("A=3");
        BigDecimal weight = numbers.number(assignment.value(), "weight");
        for (int traveller : whos.who(assignment.key(), "weight").members()) {
          cast.set(traveller, cast.get(traveller).withWeight(weight));
        }
      }
    }
  }

  private Who rowers(WhoReader whos, List<Traveller> cast, CastReader castReader) {
    Who rowers = Who.range(0, cast.size());
    Node written = null;
    for (Node node :
        values(
            top.nonEmpty("rowers", "rowers: [A, B], or leave it out so that everyone rows"),
            Change.Setting.ROWERS)) {
      rowers = whos.who(node, "rowers");
      written = node;
    }
    for (int rower : castReader.timed() ? rowers.members() : new int[0]) {
      if (cast.get(rower).time() == null) {
        throw (written != null ? written : castReader.origin(rower))
            .error(
                "the rower "
                    + InputException.quote(cast.get(rower).name())
                    + " has no 'time', though others have",
                "give every rower a time in 'cast', or name only those with one in 'rowers'");
      }
    }
    return rowers;
  }

  private Boat boat(Section boat) {
    Node capacity = boat.get("capacity");
    Node seats = boat.get("seats");
    if (capacity == null && seats == null) {
      throw top.key("boat")
          .error(
              "the boat has neither 'capacity' nor 'seats'", "write it like boat: {capacity: 2}");
    }
    Node crew = boat.get("crew");
    long fewestRowers = crew == null ? 1 : numbers.whole(crew, "crew").longValue();
    if (crew != null && fewestRowers < 1) {
      throw crew.error(
          "'crew' must be 1 or more, since the boat never moves empty",
          "write crew: 1, or leave it out");
    }
    boolean mayStayAboard = false;
    for (Node landing : values(boat.get("landing"), Change.Setting.LANDING)) {
      mayStayAboard =
          landing
              .oneOf("landing", "all-ashore", List.of("all-ashore", "may-stay-aboard"))
              .equals("may-stay-aboard");
    }
    return new Boat(
        capacity == null ? null : numbers.number(capacity, "capacity"),
        seats == null ? null : numbers.whole(seats, "seats"),
        fewestRowers,
        mayStayAboard);
  }

  private Puzzle applyLimits(Puzzle puzzle) {
    Node capacity = Change.last(changes, Change.Setting.CAPACITY);
    Node seats = Change.last(changes, Change.Setting.SEATS);
    Node weight = Change.last(changes, Change.Setting.WEIGHT);
    if (weight != null && capacity == null && !puzzle.reads(Measure.WEIGHT)) {
      throw weight.error(
          "nothing in this puzzle reads weights, so this would change nothing",
          "add --capacity to give the boat a weight limit");
    }
    if (capacity == null && seats == null) {
      return puzzle;
    }
    Boat boat = puzzle.weighsByHeads() ? puzzle.boat().withLimits(null, null) : puzzle.boat();
    return puzzle.withBoat(
        boat.withLimits(
            capacity == null ? boat.capacity() : numbers.number(capacity, "capacity"),
            seats == null ? boat.seats() : numbers.whole(seats, "seats")));
  }

  private Scoring timing(boolean timed) {
    boolean leastTime = timed;
    for (Node minimize : values(top.get("minimize"), Change.Setting.MINIMIZE)) {
      leastTime = minimize.oneOf("minimize", "time", List.of("crossings", "time")).equals("time");
      if (leastTime && !timed) {
        throw minimize.error(
            "time cannot be minimized, since nobody has a 'time'",
            "give the travellers times in 'cast', or minimize crossings");
      }
    }
    BigDecimal deadline = null;
    for (Node written : values(top.get("deadline"), Change.Setting.DEADLINE)) {
      deadline = numbers.number(written, "deadline");
      if (!leastTime) {
        throw written.error(
            "a 'deadline' goes only with 'minimize: time'",
            timed
                ? "minimize time, or drop the deadline"
                : "give the travellers times in 'cast', or drop the deadline");
      }
    }
    return new Scoring(leastTime ? Objective.TIME : Objective.CROSSINGS, timed, null, deadline);
  }
}
