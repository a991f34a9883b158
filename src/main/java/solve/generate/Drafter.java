package solve.generate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.generate.Draft.Ban;
import solve.generate.Draft.Journey;
import solve.generate.Draft.Part;
import solve.generate.Draft.Scope;

/** Draws drafts at random, and changes them. What it gives need not make sense. */
final class Drafter {
  private static final int MAX_BANS = 4;

  private final Dice dice;

  /** How often at most a fresh draft tries to take another rule, with its roles. */
  private final int mostTries;

  /** With few roles there are few ways to choose a load, which makes a unique solution likelier. */
  Drafter(Dice dice, boolean fewRoles) {
    this.mostTries = fewRoles ? 2 : 2 * MAX_BANS;
    this.dice = dice;
  }

  /** A draft with about so many travellers, and a boat that might take about so many crossings. */
  Draft fresh(int heads, int crossings) {
    Theme theme = dice.pick(Themes.ALL);
    List<Part> parts = new ArrayList<>();
    for (Role role : theme.roles()) {
      boolean rows =
          switch (role.skill()) {
            case KEEPER -> !dice.oneIn(10);
            case ABLE -> !dice.oneIn(3);
            case CARGO -> false;
          };
      parts.add(new Part(role, 0, role.weight(), rows));
    }
    Draft draft =
        new Draft(theme, parts, List.of(), dice.oneIn(3), 0, dice.oneIn(10), journey(crossings));
    for (int tries = 1 + dice.below(mostTries); tries > 0; tries--) {
      Draft larger = withNewBan(draft);
      if (larger.heads() <= heads) {
        draft = larger;
      }
    }
    if (draft.cast().stream().noneMatch(Part::rows)) {
      Part keeper = draft.parts().get(0);
      draft = draft.with(keeper.withCount(Math.max(1, keeper.count())).rowing(true));
    }
    for (int tries = 2 * heads; tries > 0 && draft.heads() < heads; tries--) {
      Part part = dice.pick(draft.cast());
      draft =
          resized(draft, part.count() < part.role().most() ? part : dice.pick(draft.parts()), 1);
    }
    return withBoatFor(draft, crossings);
  }

  private Journey journey(int crossings) {
    if (crossings % 2 == 0) {
      return dice.oneIn(2) ? Journey.FERRY : Journey.EXCHANGE;
    }
    return dice.oneIn(10) ? Journey.EXCHANGE : Journey.ACROSS;
  }

  /** Each trip out, but for the last, gains one less than the seats. */
  private Draft withBoatFor(Draft draft, int crossings) {
    int trips = (crossings + 1) / 2;
    int seats = 1 + (draft.heads() + trips - 2) / trips;

    return draft.withRoom((seats * draft.bulk() + draft.heads() - 1) / draft.heads());
  }

  /**
   * The draft with one small change, less any rule that no longer suits its cast.
   *
   * @param shortfall how many crossings it lacks, or below 0 how many it has too many
   */
  Draft changed(Draft draft, int shortfall) {
    int step = shortfall == 0 ? dice.step() : Integer.signum(shortfall);
    Part part = dice.pick(draft.cast());
    Draft next =
        switch (dice.below(8)) {
          case 0, 1 -> resized(draft, part, step);
          case 2 -> moved(draft, part);
          case 3 -> draft.withRoom(Math.max(1, draft.room() - step));
          case 4 -> retrained(draft, part);
          case 5 -> withNewBan(withoutAnyBan(draft));
          case 6 -> step > 0 ? withNewBan(draft) : withoutAnyBan(draft);
          default -> draft.weighed() ? reweighed(draft, part) : withNewBan(draft);
        };
    return next.withBans(next.bans().stream().filter(next::suits).toList());
  }

  /** Families grow and shrink whole. */
  private static Draft resized(Draft draft, Part part, int step) {
    int count = Math.max(0, part.count() + step);
    Draft next = draft.with(part.withCount(count));
    for (Ban ban : draft.bans()) {
      Hazard hazard = ban.hazard();
      if (hazard.kind() == Hazard.Kind.GUARDS && hazard.roles().contains(part.role())) {
        for (Role role : hazard.roles()) {
          next = next.with(next.part(role).withCount(count));
        }
      }
    }
    return next;
  }

  private Draft moved(Draft draft, Part from) {
    Draft fewer = resized(draft, from, -1);
    return resized(fewer, fewer.part(dice.pick(draft.cast()).role()), 1);
  }

  private static Draft retrained(Draft draft, Part part) {
    return draft.with(part.rowing(!part.rows() && part.role().skill() != Role.Skill.CARGO));
  }

  /** A weight is the usual one or 1 less, so that a goose never outweighs a farmer. */
  private Draft reweighed(Draft draft, Part part) {
    return draft.with(part.withWeight(Math.max(1, part.role().weight() - dice.below(2))));
  }

  private Draft withoutAnyBan(Draft draft) {
    return draft.bans().isEmpty() ? draft : draft.withoutBan(dice.below(draft.bans().size()));
  }

  /** Adds a rule, and whoever it needs. */
  private Draft withNewBan(Draft draft) {
    Hazard hazard = dice.pick(draft.theme().hazards());
    if (draft.bans().size() == MAX_BANS
        || draft.bans().stream().anyMatch(ban -> ban.hazard().roles().equals(hazard.roles()))) {
      return draft;
    }
    Scope scope = scope(hazard.kind());
    Ban ban = new Ban(hazard, keeper(draft, hazard, scope), scope);
    Draft next = draft.with(ban);
    for (Role role : ban.roles()) {
      Part part = next.part(role);
      int fewest = role.equals(ban.keeper()) ? 1 : hazard.fewest();
      next = next.with(part.withCount(Math.max(part.count(), fewest)));
    }
    Part first = next.part(hazard.first());
    Part second = next.part(hazard.second());
    if (hazard.kind() == Hazard.Kind.OUTNUMBERS) {
      // The start must be safe.
      next = next.with(first.withCount(Math.max(2, first.count())));
      return next.with(second.withCount(Math.max(second.count(), next.part(first.role()).count())));
    }
    return resized(next, first, 0);
  }

  private Scope scope(Hazard.Kind kind) {
    return switch (kind) {
      case ROCKS_THE_BOAT, NEEDS_ESCORT -> Scope.BOAT;
      case FEARS_SOLITUDE -> dice.pick(List.of(Scope.values()));
      case HARMS -> dice.oneIn(6) ? Scope.BOAT : Scope.EVERYWHERE;
      case OUTNUMBERS, GUARDS -> dice.oneIn(4) ? Scope.BANKS : Scope.EVERYWHERE;
    };
  }

  /** Without a keeper, two who harm each other ashore could not even start together. */
  private @Nullable Role keeper(Draft draft, Hazard hazard, Scope scope) {
    boolean needed = hazard.kind() == Hazard.Kind.HARMS && scope != Scope.BOAT;
    boolean wanted = hazard.kind() == Hazard.Kind.OUTNUMBERS && dice.oneIn(4);
    List<Role> keepers =
        draft.theme().roles().stream()
            .filter(role -> role.skill() == Role.Skill.KEEPER && !hazard.roles().contains(role))
            .toList();
    return (needed || wanted) && !keepers.isEmpty() ? dice.pick(keepers) : null;
  }
}
