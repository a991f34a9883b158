package solve.generate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle in the making, in the terms of its theme.
 *
 * @param parts one for each role of the theme, in its order
 * @param room the boat's capacity if it is {@code weighed}, and otherwise its seats
 */
record Draft(
    Theme theme,
    List<Part> parts,
    List<Ban> bans,
    boolean weighed,
    int room,
    boolean mayStayAboard,
    Journey journey) {

  /** The travellers of one role, of whom there may be none. */
  record Part(Role role, int count, int weight, boolean rows) {
    Part withCount(int newCount) {
      return new Part(role, newCount, weight, rows);
    }

    Part withWeight(int newWeight) {
      return new Part(role, count, newWeight, rows);
    }

    Part rowing(boolean newRows) {
      return new Part(role, count, weight, newRows);
    }
  }

  /** Where a rule holds. */
  enum Scope {
    EVERYWHERE,
    BANKS,
    BOAT
  }

  /**
   * A rule against a hazard.
   *
   * @param keeper whose presence averts it, if anyone's does
   */
  record Ban(Hazard hazard, @Nullable Role keeper, Scope scope) {
    List<Role> roles() {
      List<Role> roles = new ArrayList<>(hazard.roles());
      if (keeper != null) {
        roles.add(keeper);
      }
      return roles;
    }
  }

  /** Who goes where. Only the last two can take an even number of crossings. */
  enum Journey {
    /** Everyone crosses. */
    ACROSS,
    /** The first part that rows ferries the others, and ends at home with the boat. */
    FERRY,
    /** The last part starts on the far bank, and changes places with the others. */
    EXCHANGE
  }

  Part part(Role role) {
    return parts.get(theme.roles().indexOf(role));
  }

  /** The parts that have anyone in them. */
  List<Part> cast() {
    return parts.stream().filter(part -> part.count() > 0).toList();
  }

  int heads() {
    return parts.stream().mapToInt(Part::count).sum();
  }

  /** Whether a part's members need names, to say who belongs to whom. */
  boolean isNamed(Part part) {
    for (Ban ban : bans) {
      if (ban.hazard().kind() == Hazard.Kind.GUARDS && ban.hazard().roles().contains(part.role())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the boat has room for all at once, or several neither row nor come into a rule. */
  boolean isPadded() {
    int bystanders = 0;
    for (Part part : parts) {
      if (!part.rows() && bans.stream().noneMatch(ban -> ban.roles().contains(part.role()))) {
        bystanders += part.count();
      }
    }
    return bystanders > 1 || room >= bulk();
  }

  /** The room that the whole cast would take. */
  int bulk() {
    return parts.stream().mapToInt(part -> part.count() * bulk(part)).sum();
  }

  /** The room that one of a part takes in the boat. */
  int bulk(Part part) {
    return weighed ? part.weight() : 1;
  }

  Draft with(Part part) {
    List<Part> changed = new ArrayList<>(parts);
    changed.set(theme.roles().indexOf(part.role()), part);
    return new Draft(theme, changed, bans, weighed, room, mayStayAboard, journey);
  }

  Draft with(Ban ban) {
    List<Ban> more = new ArrayList<>(bans);
    more.add(ban);
    return withBans(more);
  }

  Draft withBans(List<Ban> newBans) {
    return new Draft(theme, parts, newBans, weighed, room, mayStayAboard, journey);
  }

  Draft withoutBan(int index) {
    List<Ban> fewer = new ArrayList<>(bans);
    fewer.remove(index);
    return withBans(fewer);
  }

  Draft withRoom(int newRoom) {
    return new Draft(theme, parts, bans, weighed, newRoom, mayStayAboard, journey);
  }

  /** Whether the cast has what a rule speaks of. */
  boolean suits(Ban ban) {
    Hazard hazard = ban.hazard();
    int first = part(hazard.first()).count();
    int second = part(hazard.second()).count();
    boolean paired = hazard.kind() != Hazard.Kind.GUARDS || first == second;
    // One against one is never outnumbered.
    boolean possible = hazard.kind() != Hazard.Kind.OUTNUMBERS || first > 1;
    boolean kept = ban.keeper() == null || part(ban.keeper()).count() > 0;
    return paired && possible && kept && Math.min(first, second) >= hazard.fewest();
  }

  /** Whether someone can row, each can be carried, and the journey has its two sides. */
  boolean makesSense() {
    List<Part> cast = cast();
    int lightestRower =
        cast.stream().filter(Part::rows).mapToInt(this::bulk).min().orElse(room + 1);
    for (Part part : cast) {
      boolean fits = bulk(part) + (part.rows() ? 0 : lightestRower) <= room;
      if (!fits || part.count() > part.role().most()) {
        return false;
      }
    }
    return cast.size() >= (journey == Journey.ACROSS ? 1 : 2);
  }

  /** The most states times the most loads, which bounds the work of solving it. */
  long size() {
    long states = 2;
    long[] loadsByBulk = new long[room + 1];
    loadsByBulk[0] = 1;
    for (Part part : cast()) {
      int entries = isNamed(part) ? part.count() : 1;
      for (int entry = 0; entry < entries; entry++) {
        states = Math.min(Integer.MAX_VALUE, states * (part.count() / entries + 1));
        addChoices(loadsByBulk, part.count() / entries, bulk(part));
      }
    }
    long loads = 0;
    for (long some : loadsByBulk) {
      loads += some;
    }
    return states * Math.min(states, loads);
  }

  /** Lets each load also take up to so many more travellers of one bulk. */
  private static void addChoices(long[] loadsByBulk, int count, int bulk) {
    for (int total = loadsByBulk.length - 1; total > 0; total--) {
      for (int taken = 1; taken <= count && taken * bulk <= total; taken++) {
        loadsByBulk[total] += loadsByBulk[total - taken * bulk];
      }
    }
  }
}
