package solve.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.puzzle.Counter;
import solve.puzzle.Names;
import solve.puzzle.Puzzle;
import solve.puzzle.Story;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/**
 * Finds short words for a set of travellers: the name that the puzzle had for it, or else its
 * groups and members. It collects the entries of {@code groups} that those words need.
 */
final class SetNames {
  /** A longer list is written with {@code except}, if that makes it shorter. */
  private static final int SHORT_LIST = 4;

  private final List<Traveller> cast;
  private final Who everyone;

  /** For each traveller, where its cast entry ends. */
  private final int[] entryEnd;

  private final Map<String, String> labels = new HashMap<>();
  private final Map<Who, String> groupNames = new HashMap<>();
  private final Map<Who, List<String>> lists = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final Value.Fields groups = new Value.Fields();
  private final String nobody;
  private boolean needsNobody;
  private int invented;

  SetNames(Puzzle puzzle) {
    this.cast = puzzle.cast();
    this.everyone = Who.range(0, cast.size());
    this.entryEnd = new int[cast.size()];
    for (int i = cast.size() - 1; i >= 0; i--) {
      Traveller traveller = cast.get(i);
      boolean last = i + 1 == cast.size() || !cast.get(i + 1).group().equals(traveller.group());
      entryEnd[i] = last ? i + 1 : entryEnd[i + 1];
      know(traveller.group(), traveller.group());
      know(traveller.name(), traveller.label());
    }
    for (Story.NamedSet set : puzzle.story().sets()) {
      know(set.name(), set.label());
      groupNames.putIfAbsent(set.who(), set.name());
    }
    for (Story.Param param : puzzle.story().settings()) {
      taken.add(Names.caseless(param.name()));
    }
    for (Counter counter : puzzle.counters()) {
      taken.add(Names.caseless(counter.name()));
    }
    this.nobody = groupNames.containsKey(Who.NOBODY) ? groupNames.get(Who.NOBODY) : fresh("nobody");
  }

  private void know(String name, String label) {
    taken.add(Names.caseless(name));
    labels.put(name, label);
  }

  private String fresh(String wish) {
    String name = wish;
    while (!taken.add(Names.caseless(name))) {
      name += "_";
    }
    return name;
  }

  String label(String name) {
    return labels.getOrDefault(name, name);
  }

  int entryEnd(int traveller) {
    return entryEnd[traveller];
  }

  /** The entries of {@code groups} that have been used so far. */
  Value.Fields groups() {
    return groups;
  }

  /** The name of an empty group, which the cast must then declare. */
  String nobody() {
    needsNobody = true;
    return nobody;
  }

  boolean needsNobody() {
    return needsNobody;
  }

  /** For a key that says who. */
  Value who(Who who) {
    List<String> list = list(who);
    if (list.size() == 1 || who.equals(everyone) || groupNames.containsKey(who)) {
      return new Value.Text(label(name(who)));
    }
    return spelledOut(who);
  }

  /** One name for the set, as an expression needs. It is made up if there is none. */
  String name(Who who) {
    if (who.equals(everyone) && !who.isEmpty()) {
      return "everyone";
    }
    List<String> list = list(who);
    if (list.size() == 1) {
      return list.get(0);
    }
    String name = groupNames.computeIfAbsent(who, unnamed -> fresh("group" + ++invented));
    groups.fields().computeIfAbsent(label(name), unused -> spelledOut(who));
    return name;
  }

  private Value spelledOut(Who who) {
    List<String> list = list(who);
    if (list.size() > SHORT_LIST && !taken.contains("except") && !who.equals(everyone)) {
      List<String> others = list(everyone.minus(who));
      if (others.size() < list.size()) {
        return new Value.Text("everyone except " + String.join(", ", others));
      }
    }
    return Value.texts(list.stream().map(this::label).toList());
  }

  /** The names of the cast entries that are wholly in a set, and of its other members. */
  List<String> list(Who who) {
    if (who.isEmpty()) {
      return List.of(nobody());
    }
    return lists.computeIfAbsent(who, unlisted -> list(who.members()));
  }

  private List<String> list(int[] members) {
    List<String> names = new ArrayList<>();
    int next = 0;
    while (next < members.length) {
      int first = members[next];
      int last = next + entryEnd[first] - first - 1;
      boolean whole =
          (first == 0 || entryEnd[first - 1] == first)
              && last < members.length
              && members[last] == entryEnd[first] - 1;
      names.add(whole ? cast.get(first).group() : cast.get(first).name());
      next = whole ? last + 1 : next + 1;
    }
    return names;
  }
}
