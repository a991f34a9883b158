package solve.render.text;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import solve.answer.VectorModel;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;

/** The textbook model for a terminal, with its rows and columns numbered and named. */
public final class ModelTable {
  private final Ansi ansi;
  private final PrintWriter out;

  private ModelTable(Ansi ansi, PrintWriter out) {
    this.ansi = ansi;
    this.out = out;
  }

  public static void print(VectorModel model, List<Party> loads, Ansi ansi, PrintWriter out) {
    Puzzle puzzle = model.puzzle();
    ModelTable table = new ModelTable(ansi, out);
    List<List<String>> names = List.of(puzzle.cast().stream().map(Traveller::label).toList());
    int largest = puzzle.cast().stream().mapToInt(Traveller::count).max().orElse(0);
    table.title(
        Decimals.counted(model.size(), "safe state")
            + ": how many of each are at "
            + puzzle.river().label(0));
    table.grid(names, model.size(), largest, (state, traveller) -> model.state(state)[traveller]);
    out.print('\n');
    table.title(Decimals.counted(loads.size(), "allowed load") + ": how many of each are aboard");
    table.grid(
        names, loads.size(), largest, (load, traveller) -> loads.get(load - 1).countOf(traveller));
    out.print('\n');
    boolean twoColumns = hasTwoColumns(puzzle);
    table.title(
        "Transitions: the state reached, or 0, from each state (row) by each load (column)"
            + (twoColumns ? ", outward (>) and back (<)" : ""));
    table.grid(loadHeadings(puzzle, loads), model.size(), model.size(), transitions(model, loads));
  }

  /** Part of a crowd may be on both banks, so that a load could go either way. */
  public static boolean hasTwoColumns(Puzzle puzzle) {
    return puzzle.cast().stream().anyMatch(Traveller::isCrowd);
  }

  /** The entry of the transition matrix for a state, from 1, and a column, from 0. */
  public static IntBinaryOperator transitions(VectorModel model, List<Party> loads) {
    if (hasTwoColumns(model.puzzle())) {
      return (state, column) -> model.after(state, loads.get(column / 2), column % 2 == 0);
    }
    return (state, column) ->
        Math.max(
            model.after(state, loads.get(column), true),
            model.after(state, loads.get(column), false));
  }

  /** A row of the loads' names above one of their numbers. */
  private static List<List<String>> loadHeadings(Puzzle puzzle, List<Party> loads) {
    PartyNames partyNames = new PartyNames(puzzle.cast());
    List<String> names = new ArrayList<>();
    List<String> numbers = new ArrayList<>();
    for (int i = 0; i < loads.size(); i++) {
      Party load = loads.get(i);
      if (hasTwoColumns(puzzle)) {
        StringJoiner counts = new StringJoiner(",", "(", ")");
        Arrays.stream(load.counts(puzzle.cast().size())).forEach(count -> counts.add("" + count));
        names.addAll(List.of(counts.toString(), counts.toString()));
        numbers.addAll(List.of((i + 1) + ">", (i + 1) + "<"));
      } else {
        names.add(partyNames.of(load).replaceAll(",? ", "+"));
        numbers.add(Integer.toString(i + 1));
      }
    }
    return List.of(names, numbers);
  }

  private void title(String text) {
    out.print(ansi.strong(ansi.fit(text, 0)) + "\n");
  }

  /**
   * Numbers up to {@code largest} under headings. Columns that do not fit go in a further block.
   */
  private void grid(List<List<String>> headings, int rows, int largest, IntBinaryOperator entry) {
    int[] widths = new int[headings.get(0).size()];
    Arrays.fill(widths, Integer.toString(largest).length());
    for (List<String> heading : headings) {
      Arrays.setAll(widths, column -> Math.max(widths[column], Columns.width(heading.get(column))));
    }
    int margin = (rows + ":").length();
    int from = 0;
    while (from < widths.length) {
      int to = from + 1;
      for (int used = margin + 1 + widths[from];
          to < widths.length && used + 1 + widths[to] <= ansi.columns();
          to++) {
        used += 1 + widths[to];
      }
      out.print(from == 0 ? "" : "\n");
      for (List<String> heading : headings) {
        out.print(" ".repeat(margin) + ansi.faint(cells(widths, from, to, heading::get)) + "\n");
      }
      for (int row = 1; row <= rows; row++) {
        int number = row;
        String cells =
            cells(widths, from, to, column -> Integer.toString(entry.applyAsInt(number, column)));
        out.print(Columns.fill(row + ":", margin) + ansi.faint(row + ":") + cells + "\n");
      }
      from = to;
    }
  }

  private static String cells(int[] widths, int from, int to, IntFunction<String> cell) {
    StringBuilder line = new StringBuilder();
    for (int column = from; column < to; column++) {
      String text = cell.apply(column);
      line.append(Columns.fill(text, widths[column] + 1)).append(text);
    }
    return line.toString();
  }
}
