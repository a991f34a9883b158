package solve.render.sweep;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.puzzle.Decimals;
import solve.render.text.BoatSize;
import solve.render.text.Columns;

/**
 * A sweep for people. With several axes the last one runs across; a single axis runs down. Each row
 * is written once it is complete, and if it needs wider columns they get a new heading.
 */
final class SweepGrid implements SweepTable {
  private static final int NARROWEST = 3;

  private final List<Axis> axes;
  private final Question question;
  private final PrintWriter out;
  private final List<Axis> down;
  private final List<String> headings = new ArrayList<>();
  private final List<String> row = new ArrayList<>();
  private final int[] widths;
  private final String corner;
  private final int labelWidth;
  private boolean started;

  SweepGrid(Layout layout, PrintWriter out) {
    this.axes = layout.axes();
    this.question = layout.question();
    this.out = out;
    Axis across = axes.size() == 1 ? null : axes.get(axes.size() - 1);
    down = across == null ? axes : axes.subList(0, axes.size() - 1);
    for (int index = 0; index < (across == null ? 1 : across.size()); index++) {
      headings.add(across == null ? "shortest" : across.label(index));
    }
    corner =
        down.stream().map(Axis::name).collect(Collectors.joining(","))
            + (across == null ? "" : " \\ " + across.name());
    int labels = 0;
    for (Axis axis : down) {
      labels +=
          1
              + IntStream.range(0, axis.size())
                  .map(index -> axis.label(index).length())
                  .max()
                  .orElse(0);
    }
    labelWidth = Math.max(labels, Columns.width(corner));
    widths = headings.stream().mapToInt(heading -> Math.max(NARROWEST, heading.length())).toArray();
  }

  @Override
  public void cell(int[] indexes, Outcome outcome) {
    String number = number(outcome);
    if (axes.size() == 1) {
      heading();
      out.print(
          label(indexes)
              + " "
              + Columns.fill(number, widths[0])
              + number
              + remarks(outcome, "  ", "")
              + "\n");
      return;
    }
    row.add(number + remarks(outcome, " (", ")"));
    if (row.size() == headings.size()) {
      for (int column = 0; column < widths.length; column++) {
        if (row.get(column).length() > widths[column]) {
          out.print(started ? "\n" : "");
          started = false;
          widths[column] = row.get(column).length();
        }
      }
      heading();
      line(label(indexes), row);
      row.clear();
    }
  }

  private static String number(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return Decimals.text(solved.number());
    }
    return outcome instanceof Outcome.GaveUp ? "limit" : "-";
  }

  private String remarks(Outcome outcome, String open, String close) {
    StringJoiner remarks = new StringJoiner(", ", open, close).setEmptyValue("");
    if (outcome instanceof Outcome.Solved solved) {
      Question.BoatLimit least = question.least();
      if (least != null) {
        remarks.add(
            BoatSize.key(least)
                + " "
                + Decimals.text(requireNonNull(BoatSize.of(solved.puzzle(), least))));
      }
      if (question.count()) {
        remarks.add(solved.count() + (BigInteger.ONE.equals(solved.count()) ? " way" : " ways"));
      }
    }
    return remarks.toString();
  }

  private String label(int[] indexes) {
    StringJoiner label = new StringJoiner(",", "", ":");
    for (int axis = 0; axis < down.size(); axis++) {
      label.add(down.get(axis).label(indexes[axis]));
    }
    return Columns.fill(label.toString(), labelWidth) + label;
  }

  private void heading() {
    if (!started) {
      line(corner + Columns.fill(corner, labelWidth), headings);
    }
    started = true;
  }

  private void line(String label, List<String> cells) {
    out.print(label);
    for (int column = 0; column < widths.length; column++) {
      out.print(" " + Columns.fill(cells.get(column), widths[column]) + cells.get(column));
    }
    out.print('\n');
  }
}
