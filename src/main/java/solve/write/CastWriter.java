package solve.write;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import solve.puzzle.Measure;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;

/** Writes {@code cast}, leaving out every default. */
final class CastWriter {
  private CastWriter() {}

  /** Comes after every other key, since they may need an empty group. */
  static Value write(Puzzle puzzle, SetNames sets) {
    List<Traveller> cast = puzzle.cast();
    // A file must give someone a value before it may read values, and a time before times.
    boolean owesValue =
        puzzle.reads(Measure.VALUE) && cast.stream().allMatch(one -> one.value().signum() == 0);
    boolean owesTime =
        puzzle.scoring().timed() && cast.stream().allMatch(one -> one.time() == null);
    Value.Fields entries = new Value.Fields();
    List<String> bare = new ArrayList<>();
    for (int first = 0; first < cast.size(); first = sets.entryEnd(first)) {
      Value.Fields entry = entry(cast.subList(first, sets.entryEnd(first)));
      if (owesValue) {
        entry.put("value", 0);
      }
      String label = sets.label(cast.get(first).group());
      entries.put(label, entry);
      if (entry.fields().isEmpty()) {
        bare.add(label);
      }
    }
    if (sets.needsNobody() || cast.isEmpty() || owesTime) {
      Value.Fields empty = new Value.Fields().put("count", 0).put("prefix", "N");
      if (owesValue) {
        empty.put("value", 0);
      }
      if (owesTime) {
        empty.put("time", 0);
      }
      entries.put(sets.label(sets.nobody()), empty);
    }
    return bare.size() == entries.fields().size() ? names(bare) : entries;
  }

  private static Value.Fields entry(List<Traveller> members) {
    Traveller first = members.get(0);
    Value.Fields entry = new Value.Fields();
    switch (first.style()) {
      case CROWD -> entry.put("count", first.count());
      case MEMBER -> entry.put("members", names(members.stream().map(Traveller::label).toList()));
      case NUMBERED ->
          entry
              .put("count", members.size())
              .put("prefix", first.label().substring(0, first.label().length() - 1));
      case SINGLE -> {}
    }
    if (members.stream().anyMatch(member -> member.weight().compareTo(BigDecimal.ONE) != 0)) {
      entry.put("weight", attribute(members, Traveller::weight));
    }
    if (members.stream().anyMatch(member -> member.time() != null)) {
      entry.put("time", attribute(members, Traveller::pace));
    }
    if (members.stream().anyMatch(member -> member.value().signum() != 0)) {
      entry.put("value", attribute(members, Traveller::value));
    }
    if (first.trips() != null) {
      entry.put(
          "trips",
          attribute(members, member -> BigDecimal.valueOf(requireNonNull(member.trips()))));
    }
    String plural = first.plural();
    if (plural != null) {
      entry.put("plural", plural);
    }
    return entry;
  }

  /** A list of one name with spaces would be refused, as a list that lacks its commas. */
  private static Value names(List<String> labels) {
    return Value.texts(labels.size() == 1 ? List.of(labels.get(0).replace(' ', '-')) : labels);
  }

  /** One number if the members agree, and otherwise a list. */
  private static Value attribute(List<Traveller> members, Function<Traveller, BigDecimal> number) {
    List<BigDecimal> numbers = members.stream().map(number).toList();
    boolean agree = numbers.stream().allMatch(one -> one.compareTo(numbers.get(0)) == 0);
    return agree ? new Value.Decimal(numbers.get(0)) : Value.numbers(numbers);
  }
}
