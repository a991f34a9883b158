package solve.render.data;

import static java.util.Comparator.comparing;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.answer.Question.Least;
import solve.puzzle.Amount;
import solve.puzzle.Decimals;
import solve.puzzle.Names;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.puzzle.Story;
import solve.render.text.Ansi;
import solve.render.text.Report;
import solve.render.text.SolutionText;
import solve.render.text.Table;

/** Writes the answers of a sweep as they come, with the last axis changing fastest. */
public final class SweepTable {
  /** The values of {@code --format}, the default first. */
  public enum Format {
    TEXT,
    CSV,
    JSON,
    MARKDOWN
  }

  /** One thing that a sweep varies, and the values that it takes, as they are printed. */
  public record Axis(String name, List<String> values) {}

  /**
   * What is the same in every cell.
   *
   * @param params those that {@code --set} gives
   * @param flags the values of the other flags that change the puzzle, as typed, by their keywords
   */
  public record Fixed(List<Story.Param> params, Map<String, List<String>> flags) {}

  private static final Pattern JSON_NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?");

  private final Format format;
  private final List<Axis> axes;
  private final Fixed fixed;
  private final Question question;
  private final Puzzle first;
  private final PrintWriter out;

  /** The axes that run down a grid. With several, the last one runs across. */
  private final List<Axis> down;

  private final List<String> row = new ArrayList<>();
  private @Nullable Table table;

  /** The puzzle of the first cell decides the columns of the CSV. */
  public SweepTable(
      Format format,
      List<Axis> axes,
      Fixed fixed,
      Question question,
      Puzzle first,
      PrintWriter out) {
    this.format = format;
    this.axes = axes;
    this.fixed = fixed;
    this.question = question;
    this.first = first;
    this.out = out;
    this.down = axes.subList(0, Math.max(1, axes.size() - 1));
  }

  /** Takes the answer for the cell that has these values, one for each axis. */
  public void add(List<String> values, Outcome outcome) {
    switch (format) {
      case TEXT, MARKDOWN -> addToGrid(values, outcome);
      case CSV -> printCsv(fields(values, outcome, first));
      case JSON -> json(values, outcome).print(out);
    }
  }

  /** The columns of a row of CSV or JSON. A value is empty if the outcome has none. */
  private Map<String, Object> fields(List<String> values, Outcome outcome, Puzzle puzzle) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (int axis = 0; axis < axes.size(); axis++) {
      fields.put(axes.get(axis).name(), new BigDecimal(values.get(axis)));
    }
    fields.put("status", outcome.status());
    boolean isSolved = outcome instanceof Outcome.Solved;
    Score score = outcome instanceof Outcome.Solved solved ? solved.score() : Score.of(0);
    fields.put("crossings", isSolved ? score.crossings() : "");
    Amount.of(puzzle, score).forEach(one -> fields.put(one.name(), isSolved ? one.value() : ""));
    Least least = question.least();
    if (least != null) {
      Puzzle found = outcome.puzzle();
      Amount amount = SolutionText.leastValue(found, least);
      Object value =
          least == Least.ROWERS
              ? AnswerJson.names(found, found.party(found.rowers()))
              : amount.value();
      fields.put(amount.name(), isSolved ? value : "");
    }
    if (question.count()) {
      fields.put("count", AnswerJson.count(outcome));
    }
    return fields;
  }

  private void printCsv(Map<String, Object> fields) {
    if (table == null) {
      table = new Table(List.copyOf(fields.keySet()));
    }
    table.add(fields.values().stream().map(SweepTable::cell).toList()).printCsv(out);
  }

  private static String cell(Object value) {
    if (value instanceof List<?> names) {
      return String.join(" ", names.stream().map(Object::toString).toList());
    }
    return value instanceof BigDecimal number ? Decimals.text(number) : value.toString();
  }

  /** The fields, followed by every setting, so that a batch reads the row as the same puzzle. */
  private Json json(List<String> values, Outcome outcome) {
    Map<String, Object> fields = fields(values, outcome, outcome.puzzle());
    fields.values().removeIf(""::equals);
    Json json = new Json();
    fields.forEach(json::put);
    Map<String, Story.Param> params = params(values);
    Json set = new Json();
    params
        .values()
        .forEach(one -> set.put(one.name(), one.isList() ? one.values() : one.values().get(0)));
    // A batch reads its keys in any case, so a capital tells them from params of the same name.
    json.put(fields.containsKey("set") ? "Set" : "set", set);
    for (Map.Entry<String, List<String>> flag : fixed.flags().entrySet()) {
      String key = flag.getKey();
      if (params.containsKey(key) && params.get(key).name().equals(key)) {
        key = Character.toUpperCase(key.charAt(0)) + key.substring(1);
      }
      // Where 'min' found a value, that is among the fields already.
      if (!fields.containsKey(key)) {
        List<Object> typed =
            flag.getValue().stream()
                .<Object>map(one -> JSON_NUMBER.matcher(one).matches() ? new Json.Raw(one) : one)
                .toList();
        json.put(key, typed.size() > 1 || flag.getKey().equals("weight") ? typed : typed.get(0));
      }
    }
    return json;
  }

  /**
   * The params of a row: those that are set or varied, and any that has the name of a flag in the
   * row, since a batch would otherwise take that flag for a misplaced param.
   */
  private Map<String, Story.Param> params(List<String> values) {
    Map<String, Story.Param> params = new LinkedHashMap<>();
    for (Story.Param param : first.story().settings()) {
      String key = Names.key(param.name());
      if (fixed.params().contains(param) || fixed.flags().containsKey(key)) {
        params.put(key, param);
      }
    }
    for (int axis = 0; axis < axes.size(); axis++) {
      String name = axes.get(axis).name();
      if (!name.equals("capacity") && !name.equals("seats")) {
        params.remove(Names.key(name));
        List<BigDecimal> value = List.of(new BigDecimal(values.get(axis)));
        params.put(Names.key(name), new Story.Param(name, value, false));
      }
    }
    return params;
  }

  /** Adds a cell to the grid for people, and prints its row once that is complete. */
  private void addToGrid(List<String> values, Outcome outcome) {
    if (row.isEmpty()) {
      row.add(label(values));
    }
    String number = outcome instanceof Outcome.GaveUp ? "limit" : "-";
    String remarks = "";
    if (outcome instanceof Outcome.Solved solved) {
      number = Decimals.text(solved.number());
      remarks = remarks(solved);
    }
    if (remarks.isEmpty()) {
      row.add(number);
    } else if (format == Format.TEXT && axes.size() == 1) {
      row.addAll(List.of(number, " " + remarks));
    } else {
      row.add(number + " (" + remarks + ")");
    }
    if (row.size() <= across().size()) {
      return;
    }
    if (table == null) {
      table = startGrid();
    }
    table.add(List.copyOf(row));
    row.clear();
    if (format == Format.TEXT) {
      table.printText(Ansi.PLAIN, out);
    } else {
      table.printMarkdown(out);
    }
  }

  private List<String> across() {
    return axes.size() == 1 ? List.of("shortest") : axes.get(down.size()).values();
  }

  private String label(List<String> values) {
    return String.join(",", values.subList(0, down.size())) + (format == Format.TEXT ? ":" : "");
  }

  private String remarks(Outcome.Solved solved) {
    StringJoiner remarks = new StringJoiner(", ");
    Least least = question.least();
    if (least != null) {
      remarks.add(SolutionText.leastValue(solved.puzzle(), least).text());
    }
    if (question.count()) {
      remarks.add(solved.count() + (BigInteger.ONE.equals(solved.count()) ? " way" : " ways"));
    }
    return remarks.toString();
  }

  private Table startGrid() {
    if (format == Format.MARKDOWN) {
      printIntroduction();
    }
    String corner = String.join(",", down.stream().map(Axis::name).toList());
    List<String> headings = new ArrayList<>(across());
    headings.add(0, axes.size() == 1 ? corner : corner + " \\ " + axes.get(down.size()).name());
    List<String> longestValues =
        down.stream()
            .map(axis -> Collections.max(axis.values(), comparing(String::length)))
            .toList();
    // Room for every label and for three digits spares most sweeps a second row of headings.
    List<String> widest = new ArrayList<>(Collections.nCopies(headings.size(), "999"));
    widest.set(0, label(longestValues));
    return new Table(headings).gap(1).alignRight(headings.size()).makeRoomFor(widest);
  }

  /** A published table is read apart from its command, so it says what it shows. */
  private void printIntroduction() {
    List<String> settings = new ArrayList<>();
    fixed.params().forEach(param -> settings.add("--set " + param.assignment()));
    Map<String, List<String>> flags = fixed.flags();
    flags.forEach((key, typed) -> typed.forEach(one -> settings.add("--" + key + " " + one)));
    Objective objective = first.scoring().objective();
    Report report = Report.markdown(out);
    report.heading(1, first.story().heading());
    if (!settings.isEmpty()) {
      report.paragraph("Changed by: " + String.join(" ", settings));
    }
    String best = (objective == Objective.CROSSINGS ? "fewest " : "least ") + objective.keyword();
    report.paragraph("Each cell gives the " + best + ". A dash means that there is no solution.");
    out.print('\n');
  }
}
