package solve.search.symbolic;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Measure;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.space.SymmetryClass;

/** The cast as symmetry classes, in each of which the first family represents all. */
final class Cast {
  /** One role in every family of a class. */
  record Role(SymmetryClass group, int index) {
    int example() {
      return group.example(index);
    }

    int bit() {
      return 1 << index;
    }
  }

  final List<SymmetryClass> classes;
  private final List<Traveller> travellers;

  /** For each traveller, the role that it represents, if any. */
  private final @Nullable Role[] roles;

  Cast(List<Traveller> travellers, List<SymmetryClass> classes) {
    this.travellers = travellers;
    this.classes = classes;
    this.roles = new Role[travellers.size()];
    for (SymmetryClass group : classes) {
      for (int role = 0; role < group.roles(); role++) {
        roles[group.example(role)] = new Role(group, role);
      }
    }
  }

  /** What each traveller in a role adds to a measure. */
  BigDecimal amount(Measure measure, Role role) {
    return measure.of(travellers.get(role.example()));
  }

  double weightOfFamily(SymmetryClass group) {
    return rolesOf(group).stream()
        .mapToDouble(role -> amount(Measure.WEIGHT, role).doubleValue())
        .sum();
  }

  static List<Role> rolesOf(SymmetryClass group) {
    return IntStream.range(0, group.roles()).mapToObj(role -> new Role(group, role)).toList();
  }

  /** The roles that make up a set. No set in a puzzle has just part of a role. */
  List<Role> rolesOf(Who who) {
    return IntStream.of(who.members())
        .mapToObj(one -> roles[one])
        .filter(Objects::nonNull)
        .toList();
  }
}
