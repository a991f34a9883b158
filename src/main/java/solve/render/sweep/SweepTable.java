package solve.render.sweep;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.IntFunction;
import solve.puzzle.Decimals;
import solve.render.data.AnswerJson;
import solve.render.data.Json;
import solve.solver.Outcome;

/** The answers of a sweep, written cell by cell with the last axis changing fastest. */
public abstract class SweepTable {
  /** The values of {@code --format}, the default first. */
  public enum Format {
    TEXT,
    CSV,
    JSON
  }

  /** Which of the optional columns apply. */
  public record Extras(boolean time, boolean capacity, boolean count) {}

  final List<Axis> axes;
  final Extras extras;
  final PrintWriter out;

  SweepTable(List<Axis> axes, Extras extras, PrintWriter out) {
    this.axes = axes;
    this.extras = extras;
    this.out = out;
  }

  public static SweepTable start(Format format, List<Axis> axes, Extras extras, PrintWriter out) {
    return switch (format) {
      case CSV -> new Csv(axes, extras, out);
      case JSON -> new JsonLines(axes, extras, out);
      case TEXT -> new SweepGrid(axes, extras, out);
    };
  }

  /** Takes the answer at these indexes of the axes. */
  public abstract void cell(int[] indexes, Outcome outcome);

  /** Names and numbers never hold a comma or a quote, so nothing needs quoting. */
  private static final class Csv extends SweepTable {
    Csv(List<Axis> axes, Extras extras, PrintWriter out) {
      super(axes, extras, out);
      row(axis -> axes.get(axis).name(), "status", "crossings", "time", "capacity", "count");
    }

    @Override
    public void cell(int[] indexes, Outcome outcome) {
      IntFunction<String> labels = axis -> axes.get(axis).label(indexes[axis]);
      if (outcome instanceof Outcome.Solved solved) {
        BigDecimal capacity = solved.puzzle().boat().capacity();
        row(
            labels,
            outcome.status(),
            Integer.toString(solved.crossings()),
            Decimals.text(solved.score().time()),
            capacity == null ? "" : Decimals.text(capacity),
            AnswerJson.count(outcome));
      } else {
        row(labels, outcome.status(), "", "", "", AnswerJson.count(outcome));
      }
    }

    private void row(
        IntFunction<String> labels,
        String status,
        String crossings,
        String time,
        String capacity,
        String count) {
      for (int axis = 0; axis < axes.size(); axis++) {
        out.print(labels.apply(axis) + ",");
      }
      out.print(
          status
              + ","
              + crossings
              + (extras.time() ? "," + time : "")
              + (extras.capacity() ? "," + capacity : "")
              + (extras.count() ? "," + count : "")
              + "\n");
    }
  }

  private static final class JsonLines extends SweepTable {
    JsonLines(List<Axis> axes, Extras extras, PrintWriter out) {
      super(axes, extras, out);
    }

    @Override
    public void cell(int[] indexes, Outcome outcome) {
      Json.line(
          out,
          json -> {
            for (int axis = 0; axis < axes.size(); axis++) {
              Json.number(
                  json, axes.get(axis).name(), axes.get(axis).values().apply(indexes[axis]));
            }
            AnswerJson.summary(json, outcome, extras.capacity(), extras.count());
          });
    }
  }
}
