package solve.bench;

import java.io.IOException;
import java.util.List;

/** Prints Markdown tables of measurements. It fails if a command does, or if an answer is wrong. */
public final class Benchmark {
  private Benchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    boolean right;
    if (args.length > 0 && args[0].equals("reach")) {
      right = new Reach().print(args.length > 1 ? args[1] : "");
    } else {
      right = printTables(args.length > 0 ? args[0] : "");
    }
    System.exit(right ? 0 : 1);
  }

  private static boolean printTables(String word) throws IOException, InterruptedException {
    boolean right = true;
    boolean any = false;
    for (Tables.Table table : Tables.all()) {
      List<Row> rows =
          table.rows().stream()
              .filter(row -> table.word().equals(word) || row.name().contains(word))
              .toList();
      if (!rows.isEmpty()) {
        System.out.println("\n" + rows.get(0).heading());
        any = true;
      }
      for (Row row : rows) {
        Row.Measured measured = row.measure();
        System.out.println(measured.line());
        right &= measured.right();
      }
    }
    if (!any) {
      System.err.println("no row or table is named by '" + word + "'");
    }
    return right && any;
  }
}
