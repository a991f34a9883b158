package solve.puzzle;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A group of named travellers, who are consecutive in the cast. */
public record Group(String name, int first, int size) {
  /**
   * Joins the sets of groups that have a group in common, directly or through others. Given the
   * wards and guardians of each {@code unless-own} rule, the results are the roles of families.
   */
  public static Collection<List<Group>> joined(List<List<Group>> sets) {
    // For each group, by its first member, all the groups that it is joined to.
    Map<Integer, List<Group>> ties = new HashMap<>();
    for (List<Group> set : sets) {
      Map<Integer, Group> joined = new TreeMap<>();
      for (Group group : set) {
        if (!joined.containsKey(group.first)) {
          for (Group other : ties.getOrDefault(group.first, List.of(group))) {
            joined.put(other.first, other);
          }
        }
      }
      List<Group> roles = List.copyOf(joined.values());
      roles.forEach(group -> ties.put(group.first, roles));
    }
    Map<Integer, List<Group>> distinct = new TreeMap<>();
    ties.values().forEach(roles -> distinct.put(roles.get(0).first, roles));
    return distinct.values();
  }

  public Who who() {
    return Who.range(first, first + size);
  }

  public int member(int rank) {
    return first + rank;
  }

  public boolean contains(int traveller) {
    return traveller >= first && traveller < first + size;
  }
}
