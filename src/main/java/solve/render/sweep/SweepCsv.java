package solve.render.sweep;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.puzzle.Decimals;
import solve.render.data.AnswerJson;
import solve.render.text.BoatSize;

/** A sweep as CSV. Names and numbers never hold a comma or a quote, so nothing needs quoting. */
final class SweepCsv implements SweepTable {
  private final List<Axis> axes;
  private final PrintWriter out;

  /** The columns after the axes, under their headings. */
  private final Map<String, Function<Outcome, String>> columns = new LinkedHashMap<>();

  SweepCsv(Layout layout, PrintWriter out) {
    this.axes = layout.axes();
    this.out = out;
    columns.put("status", Outcome::status);
    addForSolved("crossings", solved -> BigDecimal.valueOf(solved.crossings()));
    if (layout.scoring().timed()) {
      addForSolved("time", solved -> solved.score().time());
    }
    if (layout.scoring().cost() != null) {
      addForSolved("cost", solved -> solved.score().cost());
    }
    Question.BoatLimit least = layout.question().least();
    if (least != null) {
      addForSolved(
          BoatSize.key(least), solved -> requireNonNull(BoatSize.of(solved.puzzle(), least)));
    }
    if (layout.question().count()) {
      columns.put("count", AnswerJson::count);
    }
    StringJoiner headings = new StringJoiner(",", "", "\n");
    axes.forEach(axis -> headings.add(axis.name()));
    columns.keySet().forEach(headings::add);
    out.print(headings);
  }

  private void addForSolved(String heading, Function<Outcome.Solved, BigDecimal> number) {
    columns.put(
        heading,
        outcome ->
            outcome instanceof Outcome.Solved solved ? Decimals.text(number.apply(solved)) : "");
  }

  @Override
  public void cell(int[] indexes, Outcome outcome) {
    StringJoiner row = new StringJoiner(",", "", "\n");
    for (int axis = 0; axis < axes.size(); axis++) {
      row.add(axes.get(axis).label(indexes[axis]));
    }
    columns.values().forEach(column -> row.add(column.apply(outcome)));
    out.print(row);
  }
}
