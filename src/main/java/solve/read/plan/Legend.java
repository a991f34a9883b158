package solve.read.plan;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Traveller;
import solve.read.plan.Fact.Action;
import solve.read.plan.Parser.Parse;
import solve.read.source.Source;

/**
 * What the columns of a text's tuples are said to be, by {@code --columns} or by a line such as
 * "State: (cannibals, missionaries, boat)". The text is searched only when a tuple is met.
 */
final class Legend {
  private static final int MAX_LINE = 1000;
  private static final Pattern LETTER = Pattern.compile("\\p{L}");

  private final Text text;
  private final Parser parser;
  private @Nullable List<Integer> columns;

  /** Takes the columns that the flag names, which may be none. */
  Legend(List<Integer> flag, Text text, Parser parser) {
    this.text = text;
    this.parser = parser;
    this.columns = flag.isEmpty() ? null : flag;
  }

  /** Reads the value of {@code --columns}, as the roles of a {@link TupleLayout}. */
  static List<Integer> readFlag(Source flag, Vocabulary vocabulary) {
    List<Integer> columns = new ArrayList<>();
    int[] uses = new int[vocabulary.size()];
    int offset = 0;
    for (String name : flag.text().split("[,，]", -1)) {
      Text item = new Text(flag, offset, offset + name.length()).stripped();
      offset += name.length() + 1;
      int column = column(item, vocabulary);
      if (column >= 0 && ++uses[column] > 2) {
        throw item.refusal(
            "is named more than twice", "name a traveller once, or twice for both banks");
      }
      columns.add(column);
    }
    int rower = vocabulary.onlyRower;
    if (rower >= 0 && uses[rower] == 0 && columns.contains(TupleLayout.BOAT)) {
      columns.set(columns.indexOf(TupleLayout.BOAT), rower);
      uses[rower]++;
    }
    for (int traveller = 0; traveller < uses.length; traveller++) {
      if (uses[traveller] == 0) {
        String name = vocabulary.member(traveller).name();
        throw Text.of(flag).error("there is no column for '" + name + "'", advice(vocabulary));
      }
    }
    return columns;
  }

  private static int column(Text item, Vocabulary vocabulary) {
    List<Integer> named = new Lexer(item.string(), vocabulary).mentioned();
    if (named.size() == 1 && new Parser(vocabulary).derives("name-column", item)) {
      return named.get(0);
    }
    if (item.string().equals("_")) {
      return TupleLayout.SKIPPED;
    }
    if (item.string().equalsIgnoreCase("b") || new Parser(vocabulary).derives("boat", item)) {
      return TupleLayout.BOAT;
    }
    throw item.refusal(
        "is no traveller or crowd",
        vocabulary.travellers.advice(item.string())
            + "; separate the columns with commas, and write 'boat' for the boat's or '_' for one"
            + " to skip");
  }

  static String advice(Vocabulary vocabulary) {
    List<String> names = vocabulary.puzzle.cast().stream().limit(12).map(Traveller::name).toList();
    String more = vocabulary.size() > names.size() ? ",..." : "";
    return "name the columns, like --columns " + String.join(",", names) + more;
  }

  /** The columns, or an empty list unless the text names them in just one order. */
  List<Integer> columns() {
    if (columns == null) {
      columns = search();
    }
    return columns;
  }

  private List<Integer> search() {
    int size = parser.vocabulary.size();
    Set<List<Integer>> orders = new LinkedHashSet<>();
    for (Text line : text.lines()) {
      if (line.length() > MAX_LINE || !line.contains(LETTER) || tellsCrossingOrState(line)) {
        continue;
      }
      for (Parse parse : parser.parse("legend", line).parses()) {
        Stream<Fact> names = parse.facts().stream().filter(fact -> fact.action() == Action.NAME);
        List<Integer> order = names.map(Fact::value).distinct().toList();
        if (order.size() == size) {
          orders.add(order);
        }
      }
    }
    return orders.size() == 1 ? orders.iterator().next() : List.of();
  }

  private boolean tellsCrossingOrState(Text line) {
    return parser.parse("line", line).parses().stream()
        .anyMatch(parse -> parse.has(Action.CROSS) || parse.has(Action.BANK));
  }
}
