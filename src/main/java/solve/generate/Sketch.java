package solve.generate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.generate.Theme.Role;
import solve.generate.Theme.RuleKind;
import solve.generate.Theme.RuleTemplate;
import solve.generate.Theme.Skill;

/**
 * A candidate for a puzzle, in the terms of its theme, which are easy to change a little at a time.
 * Its {@link #definition} is the same puzzle in the terms of a puzzle file.
 *
 * @param cast the roles that have travellers, in the order of the theme
 */
record Sketch(
    Theme theme, List<RoleGroup> cast, List<Restriction> rules, BoatChoice boat, Journey journey) {
  /** The travellers of one role. */
  record RoleGroup(Role role, int count, boolean rows) {
    boolean suitsItsRole() {
      return count <= role.maxCount() && !(rows && role.skill() == Skill.CARGO);
    }
  }

  /**
   * A rule.
   *
   * @param supervisor the role whose presence lifts the rule, if there is one
   * @param banksOnly whether the boat is exempt from a rule that holds on the banks
   */
  record Restriction(RuleTemplate template, @Nullable Role supervisor, boolean banksOnly) {
    boolean mentions(Role role) {
      return role.equals(supervisor) || template.roles().contains(role);
    }

    /** Says if a role is this rule's first (1) or second (2), lifts it (+), or has no part (-). */
    char partOf(Role role) {
      if (template.roles().contains(role)) {
        return role.equals(template.first()) ? '1' : '2';
      }
      boolean isCompany = template.kind() == RuleKind.AFRAID_ALONE && role.skill() != Skill.CARGO;
      return isCompany || role.equals(supervisor) ? '+' : '-';
    }

    /** The rule without its roles. */
    String form() {
      return template.kind() + " " + template.roles().size() + (supervisor != null) + banksOnly;
    }

    /** Whether the rule gives the travellers of this role their own guardians or wards. */
    boolean pairs(Role role) {
      return template.kind() == RuleKind.OWN_GUARDIAN && template.roles().contains(role);
    }
  }

  /** The boat, whose limit is a weight if it {@code weighs} its load, and otherwise its seats. */
  record BoatChoice(boolean weighs, int limit, boolean mayStayAboard) {
    BoatChoice withLimit(int newLimit) {
      return new BoatChoice(weighs, newLimit, mayStayAboard);
    }
  }

  /** Who goes where. Only the last two can take an even number of crossings. */
  enum Journey {
    /** Everyone crosses. */
    ACROSS,
    /** The first group of rowers ferries the others, and ends at home with the boat. */
    FERRY,
    /** The last group starts on the far bank, and changes places with the others. */
    EXCHANGE
  }

  @Nullable RoleGroup group(Role role) {
    for (RoleGroup group : cast) {
      if (group.role().equals(role)) {
        return group;
      }
    }
    return null;
  }

  int count(Role role) {
    RoleGroup group = group(role);
    return group == null ? 0 : group.count();
  }

  int travellers() {
    return cast.stream().mapToInt(RoleGroup::count).sum();
  }

  /** What a reader sees at a glance: everything but which roles fill the groups and the rules. */
  String look() {
    List<String> groups = cast.stream().map(this::withoutRole).sorted().toList();
    List<String> forms = rules.stream().map(Restriction::form).sorted().toList();
    return journey + " " + boat + forms + groups + theme.title;
  }

  /** A key without the story. Sketches with the same key have the same answers. */
  String shape() {
    List<Restriction> ordered = new ArrayList<>(rules);
    ordered.sort(Comparator.comparing(rule -> rule.template().kind()));
    RoleGroup nearGroup = groupThatEndsNear();
    List<String> groups = new ArrayList<>();
    for (RoleGroup group : cast) {
      StringBuilder text = new StringBuilder(withoutRole(group)).append(group.equals(nearGroup));
      ordered.forEach(rule -> text.append(rule.partOf(group.role())));
      groups.add(text.toString());
    }
    Collections.sort(groups);
    List<String> forms = ordered.stream().map(Restriction::form).toList();
    return journey + " " + boat.limit() + boat.mayStayAboard() + groups + forms;
  }

  private String withoutRole(RoleGroup group) {
    return group.count() + " " + load(group) + group.rows();
  }

  private @Nullable RoleGroup groupThatEndsNear() {
    return switch (journey) {
      case ACROSS -> null;
      case FERRY -> cast.stream().filter(RoleGroup::rows).findFirst().orElseThrow();
      case EXCHANGE -> cast.get(cast.size() - 1);
    };
  }

  /** How much of the boat's limit one member of a group takes up. */
  int load(RoleGroup group) {
    return boat.weighs() ? group.role().weight() : 1;
  }

  int totalLoad() {
    return cast.stream().mapToInt(group -> group.count() * load(group)).sum();
  }

  /** Puts a group in the place of the one with its role. An empty group leaves the cast. */
  Sketch with(RoleGroup changed) {
    List<RoleGroup> groups = new ArrayList<>();
    for (Role role : theme.roles) {
      RoleGroup group = role.equals(changed.role()) ? changed : group(role);
      if (group != null && group.count() > 0) {
        groups.add(group);
      }
    }
    return new Sketch(theme, groups, rules, boat, journey);
  }

  Sketch with(Restriction rule) {
    List<Restriction> more = new ArrayList<>(rules);
    more.add(rule);
    return withRules(more);
  }

  Sketch with(BoatChoice newBoat) {
    return new Sketch(theme, cast, rules, newBoat, journey);
  }

  Sketch withRules(List<Restriction> newRules) {
    return new Sketch(theme, cast, newRules, boat, journey);
  }

  Sketch without(Restriction rule) {
    List<Restriction> fewer = new ArrayList<>(rules);
    fewer.remove(rule);
    return withRules(fewer);
  }

  /** Whether the cast has those whom a rule is about, in numbers for which it makes sense. */
  boolean fits(Restriction rule) {
    RuleTemplate template = rule.template();
    int first = count(template.first());
    int second = count(template.second());
    if (Math.min(first, second) < template.minCount()
        || (rule.supervisor() != null && count(rule.supervisor()) == 0)) {
      return false;
    }
    return switch (template.kind()) {
      case OWN_GUARDIAN -> first == second;
      // If all start together, the second role must not be outnumbered from the start.
      case OUTNUMBERS ->
          first > 1
              && (first <= second || rule.supervisor() != null || journey == Journey.EXCHANGE);
      case AFRAID_ALONE -> cast.size() > 1;
      default -> true;
    };
  }

  /** Whether the rules fit, the boat can carry each traveller, and the journey has two parties. */
  boolean makesSense() {
    int lightestRower =
        cast.stream().filter(RoleGroup::rows).mapToInt(this::load).min().orElse(boat.limit());
    for (RoleGroup group : cast) {
      int needed = load(group) + (group.rows() ? 0 : lightestRower);
      if (needed > boat.limit() || !group.suitsItsRole()) {
        return false;
      }
    }
    return cast.size() >= (journey == Journey.ACROSS ? 1 : 2)
        && rules.stream().allMatch(this::fits);
  }

  /** Whether the boat takes everyone at once, or several neither row nor appear in a rule. */
  boolean isPadded() {
    int bystanders = 0;
    for (RoleGroup group : cast) {
      if (!group.rows() && rules.stream().noneMatch(rule -> rule.mentions(group.role()))) {
        bystanders += group.count();
      }
    }
    return bystanders > 1 || boat.limit() >= totalLoad();
  }

  /** The possible states times the possible loads, which bounds the work of solving the puzzle. */
  double searchSize() {
    double states = 2;
    for (RoleGroup group : cast) {
      states *= hasNames(group) ? 1L << group.count() : group.count() + 1;
    }
    // This counts the ways to fill the usual number of seats, each with any traveller or nobody.
    double loads = 1;
    int distinct = distinctTravellers();
    for (int seat = 1; seat <= boat.limit() * travellers() / totalLoad(); seat++) {
      loads = loads * (distinct + seat) / seat;
    }
    return states * Math.min(states, loads);
  }

  /** How many travellers can be told apart. */
  int distinctTravellers() {
    return cast.stream().mapToInt(group -> hasNames(group) ? group.count() : 1).sum();
  }

  /** Guardians and their wards need names, to say who belongs to whom. */
  private boolean hasNames(RoleGroup group) {
    return rules.stream().anyMatch(rule -> rule.pairs(group.role()));
  }

  /**
   * The keys of the puzzle's file. Each key has the same type in every puzzle, even where the
   * format has a shorter form, so that table tools can load a set.
   */
  Map<String, Object> definition() {
    Map<String, Object> entries = new LinkedHashMap<>();
    cast.forEach(group -> entries.put(group.role().name(), castEntry(group)));
    List<String> rowers =
        cast.stream().filter(RoleGroup::rows).map(group -> group.role().name()).toList();

    Map<String, Object> file = new LinkedHashMap<>();
    file.put("title", theme.title);
    file.put("cast", entries);
    if (rowers.size() < cast.size()) {
      file.put("rowers", rowers);
    }
    file.put("boat", boatEntry());
    if (!rules.isEmpty()) {
      file.put("rules", rules.stream().map(this::ruleEntry).toList());
    }
    RoleGroup nearGroup = groupThatEndsNear();
    if (nearGroup != null) {
      List<String> endNear = List.of(nearGroup.role().name());
      List<String> endFar = new ArrayList<>(entries.keySet());
      endFar.removeAll(endNear);
      if (journey == Journey.EXCHANGE) {
        file.put("start", Map.of("far", endNear));
      }
      Map<String, Object> goal = new LinkedHashMap<>();
      goal.put("near", endNear);
      goal.put("far", endFar);
      file.put("goal", goal);
    }
    return file;
  }

  private Map<String, Object> castEntry(RoleGroup group) {
    Map<String, Object> entry = new LinkedHashMap<>();
    if (group.count() > 1) {
      entry.put("count", group.count());
      entry.put("plural", group.role().plural());
    }
    if (hasNames(group)) {
      entry.put("prefix", group.role().name().substring(0, 1).toUpperCase(Locale.ROOT));
    }
    if (load(group) > 1) {
      entry.put("weight", group.role().weight());
    }
    entry.put("icon", group.role().icon());
    return entry;
  }

  private Map<String, Object> boatEntry() {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put(boat.weighs() ? "capacity" : "seats", boat.limit());
    if (journey == Journey.FERRY) {
      entry.put("goal", "near");
    }
    if (boat.mayStayAboard()) {
      entry.put("landing", "may-stay-aboard");
    }
    return entry;
  }

  private Map<String, Object> ruleEntry(Restriction rule) {
    RuleKind kind = rule.template().kind();
    String first = rule.template().first().name();
    String second = rule.template().second().name();
    Map<String, Object> entry = new LinkedHashMap<>();
    switch (kind) {
      case AFRAID_ALONE -> entry.put("never", isAlone(rule.template().first()));
      case NEEDS_ESCORT -> entry.put("never", first + " and not " + second);
      case UPSETS_BOAT -> entry.put("never", first + " > 1");
      default -> {
        entry.put("predator", first);
        entry.put("prey", second);
      }
    }
    if (kind == RuleKind.OUTNUMBERS) {
      entry.put("when", "outnumbering");
    } else if (kind == RuleKind.OWN_GUARDIAN) {
      entry.put("unless-own", first);
    }
    if (rule.supervisor() != null) {
      entry.put("unless", rule.supervisor().name());
    }
    if (kind == RuleKind.UPSETS_BOAT || kind == RuleKind.NEEDS_ESCORT) {
      entry.put("where", "boat");
    } else if (rule.banksOnly()) {
      entry.put("where", "banks");
    }
    entry.put("reason", rule.template().reason());
    return entry;
  }

  /** The expression for one of a role with no other person. Animals and things are no company. */
  private String isAlone(Role role) {
    return cast.stream()
        .map(RoleGroup::role)
        .filter(other -> other.skill() != Skill.CARGO && !other.equals(role))
        .map(other -> " and not " + other.name())
        .collect(joining("", role.name() + " = 1", ""));
  }
}
