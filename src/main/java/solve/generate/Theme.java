package solve.generate;

import java.util.ArrayList;
import java.util.List;

/**
 * A small world: who may be in it, and what may go wrong between them. A puzzle takes its rules
 * only from here, which is why its names fit their parts.
 */
final class Theme {
  private final String title;
  private final List<Role> roles = new ArrayList<>();
  private final List<Hazard> hazards = new ArrayList<>();

  Theme(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  List<Role> roles() {
    return roles;
  }

  List<Hazard> hazards() {
    return hazards;
  }

  Theme keeper(String name, String plural, int weight, int most) {
    roles.add(new Role(name, plural, weight, most, Role.Skill.KEEPER));
    return this;
  }

  Theme able(String name, String plural, int weight) {
    roles.add(new Role(name, plural, weight, Generator.MAX_TRAVELLERS, Role.Skill.ABLE));
    return this;
  }

  Theme cargo(String name, String plural, int weight) {
    roles.add(new Role(name, plural, weight, Generator.MAX_TRAVELLERS, Role.Skill.CARGO));
    return this;
  }

  /** Adds hazards of one kind. Each names its roles, as in "fox goose" or "lamb". */
  Theme where(Hazard.Kind kind, String... casts) {
    for (String cast : casts) {
      String[] names = cast.split(" ", -1);
      hazards.add(new Hazard(kind, role(names[0]), role(names[names.length - 1])));
    }
    return this;
  }

  private Role role(String name) {
    return roles.stream().filter(role -> role.name().equals(name)).findFirst().orElseThrow();
  }
}
