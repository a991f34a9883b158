package solve.read.puzzle;

import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Goal;
import solve.puzzle.Measure;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Rule;
import solve.puzzle.Story;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.expression.Expressions;
import solve.read.expression.Namespace;
import solve.read.expression.Numbers;
import solve.read.expression.Readings;
import solve.read.yaml.Node;
import solve.read.yaml.Section;

/**
 * Puts a puzzle together from its keys and the flags that change them. A key that a flag replaces
 * is still checked, so a file is valid or not whatever the flags.
 */
final class PuzzleReader {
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
    // Every name is declared before any "who" or rule looks one up.
    List<Story.Param> params = ParamReader.read(top.get("params"), changes, names);
    CastReader castReader = new CastReader(names, numbers);
    List<Traveller> cast = castReader.read(required("cast", "cast: [farmer, wolf, goat]").value());
    CounterReader counters = new CounterReader(top.get("counters"), names, numbers);
    WhoReader whos = new WhoReader(names, numbers, cast);
    List<Story.NamedSet> sets = new ArrayList<>(castReader.sets());
    sets.addAll(new GroupReader(names, whos).read(top.get("groups")));

    new WeightChanges(names, numbers, whos).apply(changes, cast);
    Node inFile =
        top.nonEmpty(
            "rowers", "rowers: " + whos.example() + ", or leave it out so that everyone rows");
    Who rowers = new RowerReader(whos, cast).read(inFile, changes, castReader);
    RiverReader places = new RiverReader(top.get("places"));
    River river = places.river(top);
    boolean timed = castReader.gives("time");
    Expressions expressions =
        new Expressions(
            names, new Readings(cast, places.directory(), castReader.gives("value"), timed));
    List<Rule> rules = new RuleReader(expressions, whos, places).read(top.get("rules"));

    BoatReader boat =
        new BoatReader(required("boat", BoatReader.EXAMPLE), changes, numbers, places);
    EndsReader ends = new EndsReader(whos, places, cast);
    Position start = ends.start(top.get("start"), boat.start(), counters.starts());
    Goal goal =
        ends.goal(
            top.nonEmpty("goal", "goal: {" + places.last() + ": everyone}, or leave it out"),
            boat.goal());
    Node weight = Change.last(changes, Change.Setting.WEIGHT);
    Puzzle puzzle =
        new Puzzle(
            story(defaultTitle, params, sets),
            List.copyOf(cast),
            rowers,
            boat.boat(weight != null || castReader.gives("weight")),
            rules,
            river,
            start,
            goal,
            new ScoringReader(top, changes, timed).read(expressions, numbers, params),
            counters.counters(expressions));
    if (weight != null && !puzzle.reads(Measure.WEIGHT)) {
      throw weight.error(
          "nothing in this puzzle reads weights, so this would change nothing",
          "add --capacity to give the boat a weight limit");
    }
    return puzzle;
  }

  private Node.Entry required(String key, String example) {
    Node node = top.filled(key, example);
    if (node == null) {
      throw root.error("the puzzle has no '" + key + "'", "add a line like " + example);
    }
    return new Node.Entry(top.key(key), node);
  }

  private Story story(String name, List<Story.Param> params, List<Story.NamedSet> sets) {
    String title = top.text("title");
    String description = top.text("description");
    List<String> flags = new ArrayList<>();
    for (Change change : changes) {
      flags.add("--" + change.setting().keyword() + " " + change.value());
    }
    return new Story(
        title == null || title.isBlank() ? null : title,
        name,
        changes.isEmpty() ? description : null,
        top.text("source"),
        params,
        List.copyOf(flags),
        List.copyOf(sets));
  }
}
