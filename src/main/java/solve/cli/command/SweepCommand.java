package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.budget.Limit;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.PuzzleFlags;
import solve.cli.flags.Syntax;
import solve.puzzle.Decimals;
import solve.puzzle.Names;
import solve.puzzle.Puzzle;
import solve.puzzle.Story;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.render.data.SweepTable;
import solve.render.data.SweepTable.Axis;

/** {@code solve sweep}: an answer for each combination of the values that {@code --vary} gives. */
public final class SweepCommand {
  private static final Flag FORMAT = Flag.format(SweepTable.Format.values());
  private static final Flag VARY = Flag.valued("--vary", "NAME=VALUES").repeatable();

  public static final Command COMMAND =
      new Command(
          Syntax.of("sweep PUZZLE", "a table of answers over ranges of params")
              .with(List.of(FORMAT, VARY, SolveCommand.COUNT), PuzzleFlags.WITH_MIN, Limits.FLAGS),
          (arguments, context) -> new SweepCommand(arguments, context).run());

  private static final int MAX_CELLS = 1_000_000;
  private static final String NUMBER = "-?\\d{1,12}(\\.\\d{1,6})?";
  private static final Pattern RANGE = Pattern.compile("(-?\\d{1,12}) *\\.\\. *(-?\\d{1,12})");

  private final Arguments arguments;
  private final Context context;
  private final SweepTable.Format format;
  private final List<Axis> axes = new ArrayList<>();
  private final List<Change> fixed;
  private final Question question;
  private final PuzzleFile file;
  private long cells = 1;

  private SweepCommand(Arguments arguments, Context context) {
    this.arguments = arguments;
    this.context = context;
    this.format = arguments.choice(FORMAT, SweepTable.Format.values());
    arguments.values(VARY).forEach(this::addAxis);
    if (axes.isEmpty()) {
      throw nothingToVary();
    }
    List<Change> typed = PuzzleFlags.changes(arguments);
    this.file = context.timed(timed -> context.inputs().puzzle(arguments.operand(0)));
    this.fixed = PuzzleFlags.withRowersToChoose(typed, () -> file);
    this.question =
        new Question(
            Question.Detail.SCORE, arguments.has(SolveCommand.COUNT), PuzzleFlags.least(fixed));
  }

  private Exit run() {
    Puzzle first = context.timed(timed -> puzzle(values(0)));
    // A value that makes the puzzle invalid is nearly always at an end, so try the last cell too.
    // If that meets a limit, the cell reports it when its turn comes.
    Limit.guard(() -> context.timed(timed -> puzzle(values(cells - 1))), reached -> first);

    SweepTable table =
        new SweepTable(format, axes, fixedSettings(first), question, first, context.out());
    Limit limit = null;
    for (long cell = 0; cell < cells; cell++) {
      context.limits().setStage("cell " + (cell + 1) + " of " + cells);
      List<String> values = values(cell);
      Outcome outcome = answer(values, first);
      if (outcome instanceof Outcome.GaveUp gaveUp) {
        limit = gaveUp.limit();
        context.console().settle(Exit.LIMIT);
      }
      table.add(values, outcome);
      context.out().flush();
    }
    return limit == null ? Exit.YES : context.limits().explain(limit);
  }

  private Outcome answer(List<String> values, Puzzle first) {
    return Limit.guard(
        () -> context.timed(timed -> context.limits().solver().answer(puzzle(values), question)),
        reached -> new Outcome.GaveUp(first, reached));
  }

  /** A cell's value on each axis. With axes of 3 and 10 values, cell 14 has the 2nd and the 5th. */
  private List<String> values(long cell) {
    String[] values = new String[axes.size()];
    long rest = cell;
    for (int axis = values.length - 1; axis >= 0; axis--) {
      List<String> choices = axes.get(axis).values();
      values[axis] = choices.get((int) (rest % choices.size()));
      rest /= choices.size();
    }
    return List.of(values);
  }

  /** The puzzle of a cell, whose values are applied after the other flags. */
  private Puzzle puzzle(List<String> values) {
    List<Change> changes = new ArrayList<>(fixed);
    StringJoiner assignments = new StringJoiner(", ");
    for (int axis = 0; axis < axes.size(); axis++) {
      Change.Setting setting = setting(axes.get(axis).name());
      String assignment = axes.get(axis).name() + "=" + values.get(axis);
      String value = setting == Change.Setting.SET ? assignment : values.get(axis);
      changes.add(new Change(setting, value, VARY.name(), false));
      assignments.add(assignment);
    }
    try {
      return file.puzzle(changes);
    } catch (InputException e) {
      String problem = e.problem() + " (with " + assignments + ")";
      throw new InputException(e.location(), problem, e.advice());
    }
  }

  private SweepTable.Fixed fixedSettings(Puzzle first) {
    Set<String> named = new HashSet<>();
    Map<String, List<String>> flags = new LinkedHashMap<>();
    for (Change change : fixed) {
      if (change.setting() == Change.Setting.SET) {
        // One flag may give several params, as in n=4,extra=1.
        Stream.of(change.value().split("[,=]")).forEach(word -> named.add(Names.key(word.strip())));
      } else {
        flags.put(change.setting().keyword(), typed(change.setting()));
      }
    }
    List<Story.Param> params = new ArrayList<>(first.story().settings());
    params.removeIf(param -> !named.contains(Names.key(param.name())));
    return new SweepTable.Fixed(params, flags);
  }

  private List<String> typed(Change.Setting setting) {
    return arguments.values(requireNonNull(arguments.syntax().flag("--" + setting.keyword())));
  }

  private void addAxis(String vary) {
    String[] sides = vary.split("=", 2);
    String name = sides[0].strip().replaceAll("\\s+", "-");
    Change.Setting setting = setting(name);
    if (setting != Change.Setting.SET) {
      name = setting.keyword();
      if (!typed(setting).isEmpty() || axes.stream().map(Axis::name).anyMatch(name::equals)) {
        throw VARY.error(
            vary, name + " is given twice, so one would be ignored", "vary it or fix it, once");
      }
    }
    List<String> values = parseValues(sides.length == 2 ? sides[1].strip() : "", vary);
    axes.add(new Axis(name, values));
    cells *= values.size();
    if (cells > MAX_CELLS) {
      throw VARY.error(
          vary, "the sweep has more than the limit of 1,000,000 cells", "narrow a range");
    }
  }

  private static List<String> parseValues(String text, String vary) {
    Matcher range = RANGE.matcher(text);
    if (range.matches() && Long.parseLong(range.group(1)) <= Long.parseLong(range.group(2))) {
      return LongStream.rangeClosed(Long.parseLong(range.group(1)), Long.parseLong(range.group(2)))
          .limit(MAX_CELLS + 1)
          .mapToObj(Long::toString)
          .toList();
    }
    List<String> listed = Stream.of(text.split(",", -1)).map(String::strip).toList();
    // In "1,000, 2,000" some commas separate thousands, and others separate values.
    boolean mixesCommas = text.contains(", ") && text.matches(".*\\d,\\d.*");
    if (mixesCommas || !listed.stream().allMatch(value -> value.matches(NUMBER))) {
      throw VARY.error(
          vary,
          InputException.quote(vary) + " is not a name with a range or a list",
          "write a rising range of whole numbers like n=1..10, or a list like n=2,4,8");
    }
    return listed.stream().map(value -> Decimals.text(new BigDecimal(value))).toList();
  }

  private static Change.Setting setting(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "capacity" -> Change.Setting.CAPACITY;
      case "seats" -> Change.Setting.SEATS;
      default -> Change.Setting.SET;
    };
  }

  private InputException nothingToVary() {
    Story story = Inputs.peek(arguments.operand(0));
    List<Story.Param> params = story == null ? List.of() : story.settings();
    Story.Param first = params.stream().filter(param -> !param.isList()).findFirst().orElse(null);
    String example = first == null ? "" : "--vary " + first.name() + "=1..4 or ";
    return new InputException(
        "'solve sweep' needs something to vary",
        "add a flag like " + example + "--vary capacity=2,3,4");
  }
}
