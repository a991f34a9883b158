package solve.read.puzzle;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Counter;
import solve.puzzle.Decimals;
import solve.read.expression.Expressions;
import solve.read.expression.Namespace;
import solve.read.expression.Numbers;
import solve.read.expression.Range;
import solve.read.expression.Scope;
import solve.read.yaml.Node;
import solve.read.yaml.Section;

/**
 * Reads {@code counters}: first their names and ranges, since any {@code next} may use them all.
 */
final class CounterReader {
  private static final int MAX_COUNTERS = 100;

  private record Declared(String name, Node next, long max) {}

  private final List<Declared> declared = new ArrayList<>();
  private final List<Long> starts = new ArrayList<>();

  /** Declares the names. */
  CounterReader(@Nullable Node node, Namespace names, Numbers numbers) {
    if (node == null || node.isEmpty()) {
      return;
    }
    for (Node.Entry entry :
        node.mapping("'counters'", "counters: {" + example("turn") + "}").entries()) {
      if (declared.size() == MAX_COUNTERS) {
        throw entry
            .key()
            .error("there are more counters than the limit of " + MAX_COUNTERS, "remove some");
      }
      declare(entry, names, numbers);
    }
  }

  private static String example(String name) {
    return name + ": {next: " + name + " + 1, max: 9}";
  }

  private void declare(Node.Entry entry, Namespace names, Numbers numbers) {
    String name = NewNames.valid(entry.key());
    String what = "the counter " + entry.key().quoted();
    if (Keys.COUNTER.contains(name) && entry.value() instanceof Node.Scalar) {
      throw entry
          .key()
          .error("this counter has no name", "write it like counters: {" + example("turn") + "}");
    }
    Section counter = Keys.section(entry.value().mapping(what, example(name)), what, Keys.COUNTER);
    Node next = counter.get("next");
    if (next == null) {
      throw entry
          .key()
          .error(
              what + " has no 'next'",
              "add its value after a crossing, like next: " + name + " + 1");
    }
    Node written = counter.get("max");
    if (written == null) {
      throw entry
          .key()
          .error(what + " has no 'max'", "add the most that it may reach, like max: 9");
    }
    long max = numbers.whole(written, "max").longValue();
    Node start = counter.get("start");
    long first = start == null ? 0 : numbers.whole(start, "start").longValue();
    if (start != null && first > max) {
      throw start.error(
          what + " starts at " + first + ", above its 'max' of " + max,
          "write max: " + first + ", or start lower");
    }
    names.declare(name, new Namespace.Counter(declared.size(), max), entry.key());
    declared.add(new Declared(name, next, max));
    starts.add(first);
  }

  List<Long> starts() {
    return List.copyOf(starts);
  }

  List<Counter> counters(Expressions expressions) {
    List<Counter> counters = new ArrayList<>();
    for (Declared one : declared) {
      Expressions.Parsed next =
          expressions.read(one.next(), "next", "next: " + one.name() + " + 1", Scope.CROSSING);
      Counter counter =
          new Counter(one.name(), next.expression(), one.max(), next.text(), one.next().location());
      Range range = next.range();
      if (range.isExact() && Decimals.canonical(range.low()).scale() > 0) {
        throw counter.notWhole(range.low()).located();
      }
      counters.add(counter);
    }
    return List.copyOf(counters);
  }
}
