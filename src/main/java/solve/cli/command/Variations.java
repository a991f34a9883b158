package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.cli.console.Inputs;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.puzzle.Puzzle;
import solve.puzzle.Story;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.render.sweep.Axis;

/** The cells of a sweep: every combination of the values that {@code --vary} gives. */
final class Variations {
  static final Flag VARY =
      Flag.valued(
              "--vary",
              "NAME=VALUES",
              "A param, capacity or seats, over 1..10 or 2,4,8. Repeatable; the last changes"
                  + " fastest.")
          .repeatable();

  private static final int MAX_CELLS = 1_000_000;
  private static final String NUMBER = "-?\\d{1,12}(\\.\\d{1,6})?";
  private static final Pattern RANGE = Pattern.compile("(-?\\d{1,12}) *\\.\\. *(-?\\d{1,12})");

  private final List<Axis> axes = new ArrayList<>();
  private long cells = 1;

  Variations(Arguments arguments) {
    for (String vary : arguments.values(VARY)) {
      Axis axis = axis(vary, arguments);
      axes.add(axis);
      cells *= axis.size();
      if (cells > MAX_CELLS) {
        throw VARY.error(
            vary, "the sweep has more than the limit of 1,000,000 cells", "narrow a range");
      }
    }
    if (axes.isEmpty()) {
      Story story = Inputs.peek(arguments.operand(0));
      List<Story.Param> params = story == null ? List.of() : story.settings();
      String param =
          params.stream()
              .filter(each -> !each.isList())
              .map(each -> "--vary " + each.name() + "=1..4 or ")
              .findFirst()
              .orElse("");
      throw new InputException(
          "'solve sweep' needs something to vary",
          "add a flag like " + param + "--vary capacity=2,3,4");
    }
  }

  private Axis axis(String vary, Arguments arguments) {
    String[] sides = vary.split("=", 2);
    String written = sides[0].strip();
    String values = sides.length == 2 ? sides[1].strip() : "";
    if (setting(written) == Change.Setting.SET) {
      return axis(written.replaceAll("\\s+", "-"), values, vary);
    }
    String name = setting(written).keyword();
    if (arguments.has(requireNonNull(arguments.syntax().flag("--" + name)))
        || axes.stream().anyMatch(axis -> axis.name().equals(name))) {
      throw VARY.error(
          vary, name + " is given twice, so one would be ignored", "vary it or fix it, once");
    }
    return axis(name, values, vary);
  }

  private static Axis axis(String name, String values, String vary) {
    Matcher range = RANGE.matcher(values);
    if (range.matches() && Long.parseLong(range.group(1)) <= Long.parseLong(range.group(2))) {
      long first = Long.parseLong(range.group(1));
      return new Axis(
          name,
          (int) Math.min(MAX_CELLS + 1, Long.parseLong(range.group(2)) - first + 1),
          index -> BigDecimal.valueOf(first + index));
    }
    List<String> listed = Arrays.stream(values.split(",", -1)).map(String::strip).toList();
    if (!listed.stream().allMatch(value -> value.matches(NUMBER))
        || (values.contains(", ") && values.matches(".*\\d,\\d.*"))) {
      throw VARY.error(
          vary,
          InputException.quote(vary) + " is not a name with a range or a list",
          "write a whole, rising range like n=1..10, or a list like n=2,4,8");
    }
    return new Axis(name, listed.size(), index -> new BigDecimal(listed.get(index)));
  }

  private static Change.Setting setting(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "capacity" -> Change.Setting.CAPACITY;
      case "seats" -> Change.Setting.SEATS;
      default -> Change.Setting.SET;
    };
  }

  List<Axis> axes() {
    return axes;
  }

  long cells() {
    return cells;
  }

  /** Where a cell lies on each axis. With axes of 3 and 10 values, cell 14 is at {1, 4}. */
  int[] indexes(long cell) {
    int[] indexes = new int[axes.size()];
    long rest = cell;
    for (int axis = indexes.length - 1; axis >= 0; axis--) {
      indexes[axis] = (int) (rest % axes.get(axis).size());
      rest /= axes.get(axis).size();
    }
    return indexes;
  }

  /** The puzzle of a cell, whose values are applied after the fixed changes. */
  Puzzle puzzle(PuzzleFile file, List<Change> fixed, int[] indexes) {
    List<Change> changes = new ArrayList<>(fixed);
    StringJoiner values = new StringJoiner(", ");
    for (int axis = 0; axis < indexes.length; axis++) {
      String name = axes.get(axis).name();
      String value = axes.get(axis).label(indexes[axis]);
      changes.add(
          new Change(
              setting(name),
              setting(name) == Change.Setting.SET ? name + "=" + value : value,
              VARY.name(),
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
