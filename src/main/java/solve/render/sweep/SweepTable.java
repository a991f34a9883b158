package solve.render.sweep;

import java.io.PrintWriter;
import java.util.List;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.puzzle.Scoring;
import solve.puzzle.Story;

/** The answers of a sweep, written cell by cell with the last axis changing fastest. */
public interface SweepTable {
  /** The values of {@code --format}, the default first. */
  enum Format {
    TEXT,
    CSV,
    JSON;

    public SweepTable start(Layout layout, PrintWriter out) {
      return switch (this) {
        case TEXT -> new SweepGrid(layout, out);
        case CSV -> new SweepCsv(layout, out);
        case JSON -> new SweepJson(layout, out);
      };
    }
  }

  /**
   * What decides the columns.
   *
   * @param fixed the params that {@code --set} gives
   */
  record Layout(List<Axis> axes, Scoring scoring, Question question, List<Story.Param> fixed) {}

  /** Takes the answer at these indexes of the axes. */
  void cell(int[] indexes, Outcome outcome);
}
