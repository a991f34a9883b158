package solve.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.puzzle.Puzzle;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.render.sweep.Axis;
import solve.render.sweep.SweepTable;
import solve.solver.Outcome;
import solve.solver.Solver;

/** {@code solve sweep}: an answer for each combination of the values that vary. */
final class SweepCommand {
  private static final int MOST_CELLS = 1_000_000;
  private static final String NUMBER = "-?\\d{1,12}(\\.\\d{1,6})?";
  private static final Pattern RANGE = Pattern.compile("(-?\\d{1,12}) *\\.\\. *(-?\\d{1,12})");

  private final Arguments arguments;
  private final Meter meter;
  private final Console console;
  private final String format;
  private final List<Axis> axes = new ArrayList<>();
  private final List<Change> fixed;
  private final PuzzleFile file;
  private long cells = 1;

  SweepCommand(Arguments arguments, Meter meter, Console console) {
    this.arguments = arguments;
    this.meter = meter;
    this.console = console;
    this.format = arguments.format();
    for (String vary : arguments.values(Flag.VARY)) {
      axes.add(axis(vary));
    }
    if (axes.isEmpty()) {
      throw new InputException(
          "'solve sweep' needs something to vary",
          "add a flag like --vary n=1..10 or --vary capacity=2,3,4");
    }
    this.fixed = arguments.changes();
    this.file = Library.puzzle(arguments.operand(0), console);
  }

  private Axis axis(String vary) {
    String[] sides = vary.split("=", 2);
    String name =
        setting(sides[0].strip()) == Change.Setting.SET
            ? sides[0].strip().replaceAll("\\s+", "-")
            : sides[0].strip().toLowerCase(Locale.ROOT);
    String values = sides.length == 2 ? sides[1].strip() : "";
    boolean isLimit = setting(name) != Change.Setting.SET;
    if (isLimit
        && (arguments.has(Flag.valueOf(setting(name).name()))
            || axes.stream().anyMatch(axis -> axis.name().equals(name)))) {
      throw Arguments.error(
          Flag.VARY,
          vary,
          name + " is given twice, so one would be ignored",
          "vary it or fix it, once");
    }
    Matcher range = RANGE.matcher(values);
    if (range.matches() && Long.parseLong(range.group(1)) <= Long.parseLong(range.group(2))) {
      long first = Long.parseLong(range.group(1));
      return new Axis(
          name,
          countCells(Long.parseLong(range.group(2)) - first + 1, vary),
          index -> BigDecimal.valueOf(first + index));
    }
    List<String> listed = Arrays.stream(values.split(",", -1)).map(String::strip).toList();
    if (!listed.stream().allMatch(value -> value.matches(NUMBER))
        || (values.contains(", ") && values.matches(".*\\d,\\d.*"))) {
      throw Arguments.error(
          Flag.VARY,
          vary,
          InputException.quote(vary) + " is not a name with a range or a list",
          "write a whole, rising range like n=1..10, or a list like n=2,4,8");
    }
    return new Axis(
        name, countCells(listed.size(), vary), index -> new BigDecimal(listed.get(index)));
  }

  private int countCells(long size, String vary) {
    cells *= size;
    if (cells > MOST_CELLS) {
      throw Arguments.error(
          Flag.VARY,
          vary,
          "the sweep has more than the limit of 1,000,000 cells",
          "narrow a range");
    }
    return (int) size;
  }

  private static Change.Setting setting(String name) {
    return name.equalsIgnoreCase("capacity")
        ? Change.Setting.CAPACITY
        : name.equalsIgnoreCase("seats") ? Change.Setting.SEATS : Change.Setting.SET;
  }

  Exit run() {
    // A value that spoils the puzzle is nearly always at an end, so try both before the first row.
    Puzzle first = puzzle(indexes(0));
    puzzle(indexes(cells - 1));
    SweepTable.Extras extras =
        new SweepTable.Extras(
            first.timing().timed(), arguments.wantsSmallestBoat(), arguments.has(Flag.COUNT));
    SweepTable table = SweepTable.start(format, axes, extras, console.out);
    Solver.Question question = new Solver.Question(false, extras.count(), extras.capacity());
    String limit = null;
    for (long cell = 0; cell < cells; cell++) {
      meter.setStage("cell " + (cell + 1) + " of " + cells);
      int[] indexes = indexes(cell);
      Outcome outcome = new Solver(meter.budget()).answer(puzzle(indexes), question);
      limit = outcome instanceof Outcome.GaveUp gaveUp ? gaveUp.limit() : limit;
      table.cell(indexes, outcome);
      console.out.flush();
    }
    return limit == null ? Exit.YES : meter.explain(limit);
  }

  private int[] indexes(long cell) {
    int[] indexes = new int[axes.size()];
    long rest = cell;
    for (int axis = indexes.length - 1; axis >= 0; axis--) {
      indexes[axis] = (int) (rest % axes.get(axis).size());
      rest /= axes.get(axis).size();
    }
    return indexes;
  }

  private Puzzle puzzle(int[] indexes) {
    List<Change> changes = new ArrayList<>(fixed);
    StringJoiner values = new StringJoiner(", ");
    for (int axis = 0; axis < indexes.length; axis++) {
      String name = axes.get(axis).name();
      String value = axes.get(axis).label(indexes[axis]);
      changes.add(
          new Change(
              setting(name),
              setting(name) == Change.Setting.SET ? name + "=" + value : value,
              Flag.VARY.spelling(),
              false));
      values.add(name + "=" + value);
    }
    try {
      return file.puzzle(changes);
    } catch (InputException e) {
      throw new InputException(e.location(), e.problem() + " (with " + values + ")", e.advice());
    }
  }
}
