package solve.read.puzzle;

import static solve.read.source.InputException.quote;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Counter;
import solve.puzzle.Decimals;
import solve.puzzle.Traveller;
import solve.puzzle.Variable;
import solve.puzzle.Who;
import solve.read.puzzle.Expressions.Scope;
import solve.read.yaml.Node;

/**
 * Reads {@code counters} in three steps: their names, then their ranges once {@code each} can name
 * any group, and last each {@code next}, which may use any name.
 */
final class CounterReader {
  private static final int MAX_COUNTERS = 100;
  private static final int MAX_OWN_VALUES = 1_000;

  private record Declared(String name, Section section, Node next, Node max) {}

  private final List<Declared> declared = new ArrayList<>();
  private final List<Variable> variables = new ArrayList<>();

  CounterReader(@Nullable Node node, Namespace names) {
    if (node == null || node.isEmpty()) {
      return;
    }
    String example = "counters: {" + example("turn") + "}";
    for (Node.Entry entry : node.mapping("'counters'", example).entries()) {
      Node.Scalar key = entry.key();
      int index = declared.size();
      key.checkLimit(index + 1, MAX_COUNTERS, "counters", "remove some");
      String name = Namespace.newName(key);
      if (Section.COUNTER.contains(name) && entry.value() instanceof Node.Scalar) {
        throw key.error("this counter has no name", "write it like " + example);
      }
      String what = "the counter " + key.quoted();
      Section counter =
          new Section(entry.value().mapping(what, example(name)), what, Section.COUNTER);
      Node next = counter.get("next");
      if (next == null) {
        throw key.error(
            what + " has no 'next'", "add its value after a crossing, like next: " + name + " + 1");
      }
      Node max = counter.get("max");
      if (max == null) {
        throw key.error(what + " has no 'max'", "add the most that it may reach, like max: 9");
      }
      names.declare(name, new Namespace.Counter(() -> variables.get(index)), key);
      declared.add(new Declared(name, counter, next, max));
    }
  }

  private static String example(String name) {
    return name + ": {next: " + name + " + 1, max: 9}";
  }

  /** Reads who has each counter and its range, and returns all the values at the start. */
  List<Long> starts(Numbers numbers, WhoReader whos, List<Traveller> cast) {
    List<Long> starts = new ArrayList<>();
    int ownValues = 0;
    for (Declared counter : declared) {
      long max = numbers.whole(counter.max, "max").longValue();
      Node start = counter.section.get("start");
      long first = start == null ? 0 : numbers.whole(start, "start").longValue();
      if (start != null && first > max) {
        throw start.error(
            "the counter %s starts at %s, above its 'max' of %s"
                .formatted(quote(counter.name), first, max),
            "write max: " + first + ", or start lower");
      }
      Node each = counter.section.filled("each", "each: " + whos.example());
      Who members = each == null ? null : named(each, whos, cast);
      Variable variable = new Variable(counter.name, members, starts.size(), max);
      if (each != null) {
        ownValues += variable.members().length;
        each.checkLimit(
            ownValues, MAX_OWN_VALUES, "values in counters with 'each'", "name fewer travellers");
      }
      variables.add(variable);
      starts.addAll(Collections.nCopies(each == null ? 1 : variable.members().length, first));
    }
    return List.copyOf(starts);
  }

  private static Who named(Node each, WhoReader whos, List<Traveller> cast) {
    Who who = whos.who(each, "each");
    for (int member : who.members()) {
      if (cast.get(member).isCrowd()) {
        throw each.error(
            "'each' counts for each traveller, but the members of the crowd %s cannot be told apart"
                .formatted(quote(cast.get(member).name())),
            "add a prefix in 'cast' to name them, like prefix: P");
      }
    }
    return who;
  }

  List<Counter> read(Expressions expressions) {
    List<Counter> counters = new ArrayList<>();
    for (Declared one : declared) {
      Variable variable = variables.get(counters.size());
      Scope scope = variable.each() == null ? Scope.CROSSING : Scope.EACH;
      Expressions.Parsed next =
          expressions.read(one.next, "next", "next: " + one.name + " + 1", scope);
      if (scope == Scope.EACH) {
        expressions.spellOut(next, variable.members().length, one.next);
      }
      Counter counter = new Counter(variable, next.expression(), next.text(), one.next.location());
      if (next.range().isExact() && Decimals.canonical(next.range().low()).scale() > 0) {
        throw counter.notWhole(next.range().low()).located();
      }
      counters.add(counter);
    }
    return List.copyOf(counters);
  }
}
