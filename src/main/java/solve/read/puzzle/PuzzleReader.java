package solve.read.puzzle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static solve.read.source.InputException.quote;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Boat;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Goal;
import solve.puzzle.Objective;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Rule;
import solve.puzzle.Scoring;
import solve.puzzle.Story;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.puzzle.Expressions.Scope;
import solve.read.yaml.Node;

/**
 * Turns a parsed file into a puzzle. The constructor reads the keys that declare names, so that the
 * keys that {@link #read} reads can use any of them.
 */
final class PuzzleReader {
  private static final int MAX_GROUP_DEPTH = 50;
  private static final String BOAT_EXAMPLE = "boat: {capacity: 2}";
  private static final String COST_EXAMPLE = "cost: 1 + everyone";

  /** A param cannot have one of these names, since they are columns of a sweep. */
  private static final List<String> COLUMNS =
      List.of("capacity", "seats", "status", "crossings", "time", "count");

  private final Section top;
  final Namespace names = new Namespace();
  final Numbers numbers = new Numbers(names);
  private final List<Story.Param> params;
  final CastReader cast;
  final WhoReader whos;
  private final CounterReader counters;
  private final List<Story.NamedSet> sets = new ArrayList<>();

  /** The entries of {@code groups} that are being read, each for the one before it. */
  private final Set<String> unfinishedGroups = new HashSet<>();

  PuzzleReader(Node.Mapping root) {
    this.top = keys(root);
    this.params = params(top);
    List<Node.Entry> entries = paramEntries(top);
    for (int i = 0; i < params.size(); i++) {
      Story.Param param = params.get(i);
      Namespace.Param meaning = new Namespace.Param(param.name(), param.values(), param.isList());
      names.declare(param.name(), meaning, entries.get(i).key());
    }
    this.cast = new CastReader(required("cast", "cast: [farmer, wolf, goat]"), names, numbers);
    this.counters = new CounterReader(top.get("counters"), names);
    this.whos = new WhoReader(names, numbers, cast.travellers);
    declareGroups();
  }

  static Section keys(Node.Mapping root) {
    return new Section(root, "the puzzle", Section.PUZZLE);
  }

  /** Reads the rest. The name and the flags are for the puzzle's story. */
  Puzzle read(String name, List<String> flags) {
    List<Traveller> travellers = List.copyOf(cast.travellers);
    List<Long> counterStarts = counters.starts(numbers, whos, travellers);
    Who rowers = rowers();
    checkRowersHaveTimes(rowers);
    RiverReader places = new RiverReader(top, names, whos, travellers);
    River river = places.river();
    Expressions expressions = new Expressions(names, travellers, places.indexes, cast.attributes);
    List<Rule> rules = new RuleReader(expressions, whos, places).read(top.get("rules"));
    Section boat = boatSection();
    Position start = places.start(boat, counterStarts);
    Goal goal = places.goal(boat, expressions);
    String title = top.text("title");
    Story story =
        new Story(
            title == null || title.isBlank() ? null : title,
            name,
            top.text("description"),
            top.text("source"),
            params,
            flags,
            List.copyOf(sets),
            Map.copyOf(cast.icons));
    Boat limits = boat(boat);
    Scoring scoring = scoring(expressions);
    List<Counter> all = counters.read(expressions);
    return new Puzzle(story, travellers, rowers, limits, rules, river, start, goal, scoring, all);
  }

  private Node required(String key, String example) {
    Node node = top.filled(key, example);
    if (node == null) {
      throw top.mapping.error("the puzzle has no '" + key + "'", "add a line like " + example);
    }
    return node;
  }

  static List<Node.Entry> paramEntries(Section top) {
    Node node = top.get("params");
    return node == null || node.isEmpty()
        ? List.of()
        : node.mapping("'params'", "params: {n: 3}").entries();
  }

  static List<Story.Param> params(Section top) {
    List<Story.Param> params = new ArrayList<>();
    for (Node.Entry entry : paramEntries(top)) {
      Node.Scalar key = entry.key();
      Node value = entry.value();
      if (value.isAbsent() || value.items().isEmpty()) {
        Node.Mapping all = (Node.Mapping) requireNonNull(top.get("params"));
        String problem = key.quoted() + " in 'params' has no value";
        throw key.error(problem, all.adviceOn(entry, "write it like n: 3, or times: [1, 2]"));
      }
      String name = Namespace.newName(key);
      if (COLUMNS.contains(name.toLowerCase(Locale.ROOT))) {
        String advice = "choose another name, like " + name + "-limit or n";
        throw key.error(key.quoted() + " cannot name a param", advice);
      }
      if (value.items().size() == 1) {
        Numbers.refuseUnpunctuatedList(value.items().get(0), name + ": ");
      }
      params.add(
          new Story.Param(name, paramValues(value.items(), name), value instanceof Node.Sequence));
    }
    return List.copyOf(params);
  }

  static List<BigDecimal> paramValues(List<Node> items, String name) {
    String what = "the param " + quote(name);
    Numbers.refuseMixedCommas(items, what);
    List<BigDecimal> values = new ArrayList<>();
    for (Node item : items) {
      values.add(Numbers.literal(item.scalar(what, "n: 3, or times: [1, 2]"), what));
    }
    return values;
  }

  /** The entries of {@code groups} may use each other in any order, so each is read on demand. */
  private void declareGroups() {
    for (CastReader.Declared entry : cast.entries) {
      if (entry.isGroup()) {
        sets.add(new Story.NamedSet(entry.key().asName(), entry.key().asLabel(), entry.members()));
      }
    }
    Node node = top.get("groups");
    if (node == null || node.isEmpty()) {
      return;
    }
    Node.Mapping groups = node.mapping("'groups'", "groups: {apes: [gorilla, monkey]}");
    for (Node.Entry entry : groups.entries()) {
      Node.Scalar key = entry.key();
      if (entry.value().isEmpty()) {
        throw key.error(
            "the group " + key.quoted() + " has nobody in it",
            groups.adviceOn(entry, "write it like " + key.text() + ": " + whos.example()));
      }
      names.declare(Namespace.newName(key), new Namespace.Alias(() -> group(entry)), key);
    }
    for (Node.Entry entry : groups.entries()) {
      sets.add(new Story.NamedSet(entry.key().asName(), entry.key().asLabel(), group(entry).who()));
    }
  }

  private Namespace.People group(Node.Entry entry) {
    Node.Scalar key = entry.key();
    if (!unfinishedGroups.add(key.text())) {
      String problem = "the group " + key.quoted() + " is defined in terms of itself";
      throw key.error(problem, "list its members without it, or rename it");
    }
    String advice = "define each group above those that use it";
    key.checkLimit(unfinishedGroups.size(), MAX_GROUP_DEPTH, "groups in a chain", advice);

    Namespace.People people = whos.people(entry.value(), "groups");
    unfinishedGroups.remove(key.text());
    return people;
  }

  Who rowers() {
    String example = "rowers: " + whos.example() + ", or leave it out so that everyone rows";
    Node node = top.nonEmpty("rowers", example);
    return node == null ? Who.range(0, cast.travellers.size()) : whos.who(node, "rowers");
  }

  private void checkRowersHaveTimes(Who rowers) {
    if (!cast.attributes.contains("time")) {
      return;
    }
    for (CastReader.Declared entry : cast.entries) {
      for (int member : entry.members().members()) {
        Traveller traveller = cast.travellers.get(member);
        if (traveller.time() == null && rowers.contains(member)) {
          Node culprit = requireNonNullElse(top.get("rowers"), entry.key());
          throw culprit.error(
              "the rower " + quote(traveller.name()) + " has no 'time', though others have",
              "give every rower a time in 'cast', or name only those with one in 'rowers'");
        }
      }
    }
  }

  Section boatSection() {
    return new Section(
        required("boat", BOAT_EXAMPLE).mapping("'boat'", BOAT_EXAMPLE), "'boat'", Section.BOAT);
  }

  Boat boat(Section boat) {
    Node capacity = boat.get("capacity");
    Node seats = boat.get("seats");
    Node crew = boat.get("crew");
    Node landing = boat.get("landing");
    if (capacity == null && seats == null) {
      throw top.error(
          "boat", "the boat has neither 'capacity' nor 'seats'", "write it like " + BOAT_EXAMPLE);
    }
    List<String> modes = List.of("all-ashore", "may-stay-aboard");
    boolean mayStay =
        landing != null && landing.oneOf("landing", "all-ashore", modes).equals("may-stay-aboard");
    if (landing != null && mayStay && RiverReader.startsEverywhere(boat)) {
      String problem = "'may-stay-aboard' does not go with a boat that starts everywhere";
      throw landing.error(problem, "leave it out, or start the boat at one place");
    }
    return new Boat(
        capacity == null ? null : numbers.number(capacity, "capacity"),
        seats == null ? null : numbers.whole(seats, "seats"),
        crew == null ? 1 : numbers.whole(crew, "crew").longValue(),
        mayStay);
  }

  private Scoring scoring(Expressions expressions) {
    boolean timed = cast.attributes.contains("time");
    Cost cost = cost(expressions);
    // These could be minimized, and the last is the default.
    List<String> choices = new ArrayList<>(List.of("crossings"));
    if (timed) {
      choices.add("time");
    }
    if (cost != null) {
      choices.add("cost");
    }
    Node minimize = top.get("minimize");
    String keyword = minimize == null ? choices.get(choices.size() - 1) : choice(minimize, choices);
    Objective objective = Objective.valueOf(keyword.toUpperCase(Locale.ROOT));
    Node written = top.get("deadline");
    BigDecimal deadline = written == null ? null : numbers.number(written, "deadline");
    if (written != null && objective != Objective.TIME) {
      throw written.error(
          "a 'deadline' goes only with 'minimize: time'",
          (timed ? "minimize time" : "give the travellers times in 'cast'")
              + ", or drop the deadline");
    }
    return new Scoring(objective, timed, cost, deadline);
  }

  private static String choice(Node minimize, List<String> choices) {
    String keyword = minimize.scalar("'minimize'", "minimize: crossings").asKeyword();
    if (keyword.equals("time") && !choices.contains(keyword)) {
      String problem = "time cannot be minimized, since nobody has a 'time'";
      throw minimize.error(problem, "give the travellers times in 'cast', or minimize crossings");
    }
    if (keyword.equals("cost") && !choices.contains(keyword)) {
      String advice = "add a line like " + COST_EXAMPLE + ", or minimize crossings";
      throw minimize.error("cost cannot be minimized, since the puzzle has no 'cost'", advice);
    }
    return minimize.oneOf("minimize", "crossings", choices);
  }

  private @Nullable Cost cost(Expressions expressions) {
    Node node = top.nonEmpty("cost", COST_EXAMPLE);
    if (node == null) {
      return null;
    }
    if (params.stream().anyMatch(param -> param.name().equalsIgnoreCase("cost"))) {
      String problem = "a puzzle with a 'cost' cannot also have a param of that name";
      throw top.error("cost", problem, "rename the param, like fare");
    }
    Expressions.Parsed parsed = expressions.read(node, "cost", COST_EXAMPLE, Scope.CROSSING);
    Cost cost = new Cost(parsed.expression(), parsed.text(), node.location());
    if (parsed.range().high().signum() < 0) {
      throw cost.negative(parsed.range().high()).located();
    }
    return cost;
  }
}
