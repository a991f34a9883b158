package solve.render.data;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import solve.answer.Outcome;
import solve.answer.VectorModel;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.render.text.ModelTable;

/** The machine formats that are plain lines. */
public final class Lines {
  private Lines() {}

  /** A line for each crossing. */
  public static void moves(Outcome.Solved solved, PrintWriter out) {
    Puzzle puzzle = solved.puzzle();
    for (Crossing crossing : solved.plan().crossings()) {
      out.print(puzzle.river().route(crossing.from(), crossing.to()) + ":");
      Party load = crossing.load();
      for (int entry = 0; entry < load.size(); entry++) {
        String name = " " + puzzle.cast().get(load.traveller(entry)).name();
        for (int copy = 0; copy < load.count(entry); copy++) {
          out.print(name);
        }
      }
      out.print('\n');
    }
  }

  /** A line for each state, with how many of each traveller are at the first place. */
  public static void vectors(Outcome.Solved solved, PrintWriter out) {
    int size = solved.puzzle().cast().size();
    solved.trace().forEachPosition((position, step) -> vector(position.at(0).counts(size), out));
  }

  /** The same vectors on one line, as textbooks write them: {@code (3,3) -> (3,1) -> (3,2)}. */
  public static void chain(Outcome.Solved solved, PrintWriter out) {
    int size = solved.puzzle().cast().size();
    solved
        .trace()
        .forEachPosition(
            (position, step) ->
                out.print(
                    (step == 0 ? "(" : " -> (") + joined(position.at(0).counts(size), ",") + ")"));
    out.print('\n');
  }

  /** The textbook model: states, loads and transitions, each a block under a heading. */
  public static void table(VectorModel model, List<Party> loads, PrintWriter out) {
    Puzzle puzzle = model.puzzle();
    String names = puzzle.cast().stream().map(Traveller::name).collect(Collectors.joining(" "));
    out.print(
        "# "
            + model.size()
            + " safe states, numbered from 1: how many of ("
            + names
            + ") are at "
            + puzzle.river().name(0)
            + "\n");
    for (int state = 1; state <= model.size(); state++) {
      vector(model.state(state), out);
    }
    out.print(
        "\n# "
            + loads.size()
            + " allowed loads, numbered from 1: how many of ("
            + names
            + ") are aboard\n");
    for (Party load : loads) {
      vector(load.counts(puzzle.cast().size()), out);
    }
    boolean twoColumns = ModelTable.hasTwoColumns(puzzle);
    out.print(
        "\n# transitions: the state reached, or 0, with a row for each state and "
            + (twoColumns
                ? "two columns for each load, outward and back"
                : "a column for each load")
            + "\n");
    int[] row = new int[loads.size() * (twoColumns ? 2 : 1)];
    IntBinaryOperator transitions = ModelTable.transitions(model, loads);
    for (int state = 1; state <= model.size(); state++) {
      for (int column = 0; column < row.length; column++) {
        row[column] = transitions.applyAsInt(state, column);
      }
      vector(row, out);
    }
  }

  private static void vector(int[] numbers, PrintWriter out) {
    out.append(joined(numbers, " ").append('\n'));
  }

  private static StringBuilder joined(int[] numbers, String separator) {
    StringBuilder line = new StringBuilder();
    for (int number : numbers) {
      line.append(line.isEmpty() ? "" : separator).append(number);
    }
    return line;
  }
}
