package solve.generate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.generate.Sketch.BoatChoice;
import solve.generate.Sketch.Journey;
import solve.generate.Sketch.Restriction;
import solve.generate.Sketch.RoleGroup;
import solve.generate.Theme.Role;
import solve.generate.Theme.RuleKind;
import solve.generate.Theme.RuleTemplate;
import solve.generate.Theme.Skill;

/** Makes random sketches, and random changes to them. The results need not make sense. */
final class Sketcher {
  private static final int MAX_RULES = 4;

  private final Random random;

  /** The most times that a new sketch tries to take on another rule, with its roles. */
  private final int maxRuleAttempts;

  /** Few roles give few ways to choose a load, which makes a unique solution more likely. */
  Sketcher(Random random, boolean fewRoles) {
    this.random = random;
    this.maxRuleAttempts = fewRoles ? 2 : 2 * MAX_RULES;
  }

  /** A sketch with about so many travellers, whose boat might need about so many crossings. */
  Sketch create(int travellers, int crossings) {
    Theme theme = pick(Theme.ALL);
    BoatChoice boat = new BoatChoice(oneIn(3), 0, oneIn(6));
    Sketch sketch = new Sketch(theme, List.of(), List.of(), boat, journey(crossings));
    for (int attempts = 1 + random.nextInt(maxRuleAttempts); attempts > 0; attempts--) {
      Sketch larger = addRule(sketch, pick(theme.templates));
      if (larger.travellers() <= travellers) {
        sketch = larger;
      }
    }
    if (sketch.cast().stream().noneMatch(RoleGroup::rows)) {
      Role supervisor = theme.roles.get(0);
      int count = Math.max(1, sketch.count(supervisor));
      sketch = sketch.with(new RoleGroup(supervisor, count, true));
    }
    for (int tries = 2 * travellers; tries > 0 && sketch.travellers() < travellers; tries--) {
      Role role = pick(sketch.cast()).role();
      sketch = resize(sketch, sketch.count(role) < role.maxCount() ? role : pick(theme.roles), 1);
    }
    // Someone rows back, so each trip out but the last moves one traveller fewer than the seats.
    int trips = (crossings + 1) / 2;
    int seats = 1 + (sketch.travellers() + trips - 2) / trips;
    int limit = (seats * sketch.totalLoad() + sketch.travellers() - 1) / sketch.travellers();
    return sketch.with(boat.withLimit(limit));
  }

  private Journey journey(int crossings) {
    if (crossings % 2 == 0) {
      return oneIn(2) ? Journey.FERRY : Journey.EXCHANGE;
    }
    return oneIn(10) ? Journey.EXCHANGE : Journey.ACROSS;
  }

  /** Makes one small change toward the wanted length, and drops the rules that no longer fit. */
  Sketch change(Sketch sketch, int shortfall) {
    int step = shortfall == 0 ? pick(List.of(-1, 1)) : Integer.signum(shortfall);
    RoleGroup group = pick(sketch.cast());
    RuleTemplate template = pick(sketch.theme().templates);
    BoatChoice boat = sketch.boat();
    Sketch next =
        switch (random.nextInt(8)) {
          case 0, 1 -> resize(sketch, group.role(), step);
          case 2 -> resize(resize(sketch, pick(sketch.cast()).role(), 1), group.role(), -1);
          case 3 -> sketch.with(boat.withLimit(Math.max(1, boat.limit() - step)));
          case 4 -> toggleRowing(sketch, group);
          case 5 -> addRule(dropRule(sketch), template);
          case 6 -> step > 0 ? addRule(sketch, template) : dropRule(sketch);
          default -> addRule(sketch, template);
        };
    return next.withRules(next.rules().stream().filter(next::fits).toList());
  }

  /**
   * Deals a sketch's groups out to other roles, and puts other rules of the same kinds in the place
   * of some. The result has the same {@linkplain Sketch#look look}, or else it is null.
   */
  @Nullable Sketch lookalike(Sketch sketch) {
    Theme theme = sketch.theme();
    List<Restriction> rules =
        sketch.rules().stream().map(rule -> oneIn(2) ? rule : anotherLike(rule, theme)).toList();
    // The roles that the rules name come first, and any others fill the cast.
    List<Role> roles = new ArrayList<>(theme.roles);
    Collections.shuffle(roles, random);
    roles.sort(Comparator.comparing(role -> rules.stream().noneMatch(rule -> rule.mentions(role))));
    List<RoleGroup> undealt = new ArrayList<>(sketch.cast());
    Collections.shuffle(undealt, random);
    Sketch other = new Sketch(theme, List.of(), rules, sketch.boat(), sketch.journey());
    for (Role role : roles) {
      for (RoleGroup group : undealt) {
        RoleGroup dealt = new RoleGroup(role, group.count(), group.rows());
        if (dealt.suitsItsRole() && sketch.load(dealt) == sketch.load(group)) {
          other = other.with(dealt);
          undealt.remove(group);
          break;
        }
      }
    }
    long subjects = rules.stream().map(rule -> rule.template().roles()).distinct().count();
    return undealt.isEmpty() && subjects == rules.size() ? other : null;
  }

  private Restriction anotherLike(Restriction rule, Theme theme) {
    RuleTemplate old = rule.template();
    List<RuleTemplate> alike = new ArrayList<>(theme.templates);
    alike.removeIf(one -> one.kind() != old.kind() || one.roles().size() != old.roles().size());
    RuleTemplate template = pick(alike);
    Role supervisor = rule.supervisor() == null ? null : anySupervisor(theme, template);
    return new Restriction(template, supervisor, rule.banksOnly());
  }

  /** Adds travellers of a role or removes them, along with their own guardians or wards. */
  private Sketch resize(Sketch sketch, Role role, int step) {
    int count = Math.max(0, sketch.count(role) + step);
    Sketch next = withCount(sketch, role, count);
    for (Restriction rule : sketch.rules()) {
      if (rule.pairs(role)) {
        next = withCount(next, rule.template().first(), count);
        next = withCount(next, rule.template().second(), count);
      }
    }
    return next;
  }

  private Sketch withCount(Sketch sketch, Role role, int count) {
    RoleGroup group = sketch.group(role);
    if (group != null) {
      return sketch.with(new RoleGroup(role, count, group.rows()));
    }
    boolean rows = role.skill() != Skill.CARGO && !oneIn(role.skill() == Skill.SUPERVISOR ? 10 : 3);
    return sketch.with(new RoleGroup(role, count, rows));
  }

  private static Sketch toggleRowing(Sketch sketch, RoleGroup group) {
    boolean rows = !group.rows() && group.role().skill() != Skill.CARGO;
    return sketch.with(new RoleGroup(group.role(), group.count(), rows));
  }

  private Sketch dropRule(Sketch sketch) {
    return sketch.rules().isEmpty() ? sketch : sketch.without(pick(sketch.rules()));
  }

  /** Adds a rule and the travellers that it needs, unless a rule about those roles is there. */
  private Sketch addRule(Sketch sketch, RuleTemplate template) {
    if (sketch.rules().size() == MAX_RULES
        || sketch.rules().stream().anyMatch(r -> r.template().roles().equals(template.roles()))) {
      return sketch;
    }
    RuleKind kind = template.kind();
    Role supervisor = supervisor(sketch.theme(), template);
    boolean mayExemptBoat =
        Set.of(RuleKind.OUTNUMBERS, RuleKind.OWN_GUARDIAN, RuleKind.AFRAID_ALONE).contains(kind);
    Sketch next = sketch.with(new Restriction(template, supervisor, mayExemptBoat && oneIn(3)));
    if (supervisor != null) {
      next = atLeast(next, supervisor, 1);
    }
    next = atLeast(next, template.first(), kind == RuleKind.OUTNUMBERS ? 2 : template.minCount());
    // The start is unsafe if the second role is already outnumbered there.
    int second = kind == RuleKind.OUTNUMBERS ? next.count(template.first()) : template.minCount();
    return atLeast(next, template.second(), second);
  }

  private Sketch atLeast(Sketch sketch, Role role, int count) {
    return resize(sketch, role, Math.max(0, count - sketch.count(role)));
  }

  /** Without a supervisor, two who are kept apart could not even start on the same bank. */
  private @Nullable Role supervisor(Theme theme, RuleTemplate template) {
    RuleKind kind = template.kind();
    boolean hasOne = kind == RuleKind.KEPT_APART || (kind == RuleKind.OUTNUMBERS && oneIn(4));
    return hasOne ? anySupervisor(theme, template) : null;
  }

  private Role anySupervisor(Theme theme, RuleTemplate template) {
    List<Role> able = new ArrayList<>(theme.roles);
    able.removeIf(role -> role.skill() != Skill.SUPERVISOR || template.roles().contains(role));
    return pick(able);
  }

  private boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
