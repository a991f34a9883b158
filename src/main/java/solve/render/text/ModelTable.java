package solve.render.text;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.answer.VectorModel;
import solve.puzzle.Decimals;
import solve.puzzle.Noun;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;

/** The three tables of the textbook model: safe states, allowed loads and transitions. */
public final class ModelTable {
  /** The heading of a column. Only the columns of the transition matrix have a number. */
  private record Heading(String name, String number) {
    String onOneLine() {
      return number + " " + name;
    }

    int width() {
      return Math.max(Columns.width(name), number.length());
    }
  }

  private final VectorModel model;
  private final List<Party> loads;
  private final Puzzle puzzle;

  /** Part of a crowd may be on each bank, so a load could go either way and needs two columns. */
  private final boolean twoColumns;

  public ModelTable(VectorModel model, List<Party> loads) {
    this.model = model;
    this.loads = loads;
    this.puzzle = model.puzzle();
    this.twoColumns = puzzle.cast().stream().anyMatch(Traveller::isCrowd);
  }

  /** How many of each traveller are in a load. Loads are numbered from 1, as states are. */
  private int[] load(int number) {
    return loads.get(number - 1).counts(puzzle.cast().size());
  }

  /** A state's row of the transition matrix. */
  private int[] transitions(int state) {
    IntStream.Builder row = IntStream.builder();
    for (Party load : loads) {
      int outward = model.after(state, load, true);
      int back = model.after(state, load, false);
      if (twoColumns) {
        row.add(outward).add(back);
      } else {
        row.add(Math.max(outward, back));
      }
    }
    return row.build().toArray();
  }

  /** Prints bare numbers for programs, with a comment above each table. */
  public void printNumbers(PrintWriter out) {
    String names = puzzle.cast().stream().map(Traveller::name).collect(Collectors.joining(" "));
    String counting = ", numbered from 1: how many of (" + names + ") are ";
    String bank = puzzle.river().name(0);
    out.print("# " + model.size() + " safe states" + counting + "at " + bank + "\n");
    printRows(model.size(), model::state, out);
    out.print("\n# " + loads.size() + " allowed loads" + counting + "aboard\n");
    printRows(loads.size(), this::load, out);
    out.print("\n# transitions: the state reached, or 0, with a row for each state and ");
    out.print(
        twoColumns ? "two columns for each load, outward and back\n" : "a column for each load\n");
    printRows(model.size(), this::transitions, out);
  }

  private static void printRows(int rows, IntFunction<int[]> row, PrintWriter out) {
    for (int number = 1; number <= rows; number++) {
      out.print(joined(row.apply(number), " ") + "\n");
    }
  }

  /** Numbers with a separator between them. */
  public static String joined(int[] numbers, String separator) {
    StringBuilder line = new StringBuilder();
    for (int number : numbers) {
      line.append(line.isEmpty() ? "" : separator).append(number);
    }
    return line.toString();
  }

  /** Prints the tables for people, with their rows and columns labelled. */
  public void print(Report report) {
    Stream<String> nouns =
        puzzle.cast().stream().map(one -> one.isCrowd() ? Noun.pluralOf(one) : one.label());
    List<Heading> names = nouns.map(noun -> new Heading(noun, "")).toList();
    String bank = puzzle.river().label(0);
    PuzzleSummary.print(puzzle, report);
    report.blankLine();
    report.heading(
        2, Decimals.counted(model.size(), "safe state") + ": how many of each are at " + bank);
    printGrid("state", names, model.size(), model::state, report);
    report.blankLine();
    report.heading(
        2, Decimals.counted(loads.size(), "allowed load") + ": how many of each are aboard");
    printGrid("load", names, loads.size(), this::load, report);
    report.blankLine();
    report.heading(
        2,
        "Transitions: the state reached, or 0, from each state (row) by each load (column)"
            + (twoColumns ? ", outward (>) and back (<)" : ""));
    printGrid("state", loadHeadings(), model.size(), this::transitions, report);
  }

  /** Each load's number, under who is in it: {@code A+a}, or for crowds {@code (2,0)}. */
  private List<Heading> loadHeadings() {
    PartyNames names = new PartyNames(puzzle.cast());
    List<Heading> headings = new ArrayList<>();
    for (int number = 1; number <= loads.size(); number++) {
      if (twoColumns) {
        String counts = "(" + joined(load(number), ",") + ")";
        headings.add(new Heading(counts, number + ">"));
        headings.add(new Heading(counts, number + "<"));
      } else {
        String aboard = names.of(loads.get(number - 1));
        headings.add(
            new Heading(aboard.replace(aboard.contains(",") ? ", " : " ", "+"), "" + number));
      }
    }
    return headings;
  }

  /** Prints numbered rows. Columns that do not fit a terminal go into a further table. */
  private static void printGrid(
      String corner, List<Heading> headings, int rows, IntFunction<int[]> row, Report report) {
    if (report.isMarkdown()) {
      List<String> top = cells(corner, headings.stream().map(Heading::onOneLine));
      Iterable<List<String>> body = () -> slice(rows, row, 0, headings.size(), "").iterator();
      report.table(new Table(top).alignRight(top.size()).withRows(body));
      return;
    }
    int[] widths = headings.stream().mapToInt(Heading::width).toArray();
    for (int number = 1; number <= rows; number++) {
      int[] entries = row.apply(number);
      Arrays.setAll(widths, i -> Math.max(widths[i], Integer.toString(entries[i]).length()));
    }
    int from = 0;
    while (from < widths.length) {
      int to = from + 1;
      long used = (long) (rows + ": ").length() + widths[from];
      while (to < widths.length && used + 1 + widths[to] <= report.ansi().columns()) {
        used += 1L + widths[to++];
      }
      if (from > 0) {
        report.blankLine();
      }
      List<Heading> shown = headings.subList(from, to);
      Table table = new Table().gap(1).alignRight(1 + shown.size());
      table.add(cells("", shown.stream().map(Heading::name).map(report.ansi()::faint)));
      if (!shown.get(0).number().isEmpty()) {
        table.add(cells("", shown.stream().map(Heading::number).map(report.ansi()::faint)));
      }
      slice(rows, row, from, to, ":").forEach(table::add);
      report.table(table);
      from = to;
    }
  }

  /** Some of the columns, after each row's number and a suffix. */
  private static Stream<List<String>> slice(
      int rows, IntFunction<int[]> row, int from, int to, String suffix) {
    IntFunction<Stream<String>> entries =
        number -> Arrays.stream(row.apply(number), from, to).mapToObj(String::valueOf);
    return IntStream.rangeClosed(1, rows).mapToObj(i -> cells(i + suffix, entries.apply(i)));
  }

  private static List<String> cells(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).toList();
  }
}
