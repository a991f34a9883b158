package solve.generate;

import static solve.generate.Theme.RuleKind.AFRAID_ALONE;
import static solve.generate.Theme.RuleKind.HARMS;
import static solve.generate.Theme.RuleKind.NEEDS_ESCORT;
import static solve.generate.Theme.RuleKind.OUTNUMBERS;
import static solve.generate.Theme.RuleKind.OWN_GUARDIAN;
import static solve.generate.Theme.RuleKind.UPSETS_BOAT;

import java.util.ArrayList;
import java.util.List;

/**
 * A setting for a story: who may be in it, and which rules make sense among them. A puzzle takes
 * its roles and its rules from one theme, so each rule fits those whom it names.
 */
final class Theme {
  /** What a role can do. */
  enum Skill {
    /** Keeps the peace among the others, and usually rows. */
    SUPERVISOR,
    /** May be able to row. */
    PASSENGER,
    /** Never rows. */
    CARGO
  }

  /**
   * A kind of traveller.
   *
   * @param weight what one weighs, compared with the other roles of the theme
   */
  record Role(String name, String plural, int weight, int maxCount, Skill skill) {}

  /** What a rule forbids, in terms of its first and second role. */
  enum RuleKind {
    /** The first may not be with the second unless a supervisor is there. */
    HARMS,
    /** The first may not outnumber the second. */
    OUTNUMBERS,
    /** Each of the second has a guardian among the first, and is not safe with the others. */
    OWN_GUARDIAN,
    /** One of this role may not be all alone. */
    AFRAID_ALONE,
    /** Two of this role may not be in the boat together. */
    UPSETS_BOAT,
    /** The first may not cross without one of the second. */
    NEEDS_ESCORT
  }

  /** A rule that a puzzle may have. If it is about one role, that is both first and second. */
  record RuleTemplate(RuleKind kind, Role first, Role second, String reason) {
    List<Role> roles() {
      return first.equals(second) ? List.of(first) : List.of(first, second);
    }

    /** How many of each of its roles the rule needs to make sense. */
    int minCount() {
      boolean amongThemselves = first.equals(second) && kind != AFRAID_ALONE;
      return amongThemselves || kind == OWN_GUARDIAN ? 2 : 1;
    }
  }

  /**
   * All the themes. Guardians and their wards are people, and are named by their initials, which
   * must therefore differ within a theme.
   */
  static final List<Theme> ALL =
      List.of(
          new Theme("Market day")
              .supervisor("farmer", "farmers", 4, 2)
              .passenger("shepherd", "shepherds", 3)
              .passenger("child", "children", 2)
              .cargo("wolf", "wolves", 3)
              .cargo("dog", "dogs", 2)
              .cargo("fox", "foxes", 2)
              .cargo("goat", "goats", 2)
              .cargo("goose", "geese", 1)
              .cargo("cabbage", "cabbages", 1)
              .rules(HARMS, "wolves eat goats", "goats eat cabbages", "foxes eat geese")
              .rules(HARMS, "geese eat cabbages", "dogs chase foxes", "geese peck children")
              .rules(OUTNUMBERS, "wolves gang up on dogs", "wolves gang up on shepherds")
              .rules(OWN_GUARDIAN, "shepherds scold children who are not theirs")
              .rules(UPSETS_BOAT, "goats butt each other and tip the boat"),
          new Theme("The zoo moves")
              .supervisor("keeper", "keepers", 3, 3)
              .supervisor("vet", "vets", 3, 1)
              .passenger("trainee", "trainees", 3)
              .cargo("ape", "apes", 2)
              .cargo("lion", "lions", 4)
              .cargo("zebra", "zebras", 4)
              .cargo("hyena", "hyenas", 2)
              .cargo("melon", "melons", 1)
              .rules(HARMS, "lions hunt zebras", "lions hunt apes", "lions fight each other")
              .rules(HARMS, "apes eat melons", "zebras eat melons")
              .rules(OUTNUMBERS, "hyenas gang up on lions", "hyenas gang up on zebras")
              .rules(OUTNUMBERS, "apes overpower keepers", "hyenas gang up on apes")
              .rules(OWN_GUARDIAN, "keepers give extra chores to trainees who are not theirs")
              .rules(NEEDS_ESCORT, "on the water, lions obey only keepers"),
          new Theme("The road west")
              .supervisor("sheriff", "sheriffs", 3, 1)
              .supervisor("deputy", "deputies", 3, 3)
              .passenger("trader", "traders", 3)
              .passenger("porter", "porters", 2)
              .passenger("bandit", "bandits", 3)
              .cargo("mule", "mules", 4)
              .cargo("strongbox", "strongboxes", 1)
              .rules(HARMS, "bandits break into strongboxes", "bandits rob traders")
              .rules(HARMS, "bandits steal mules", "bandits plot together", "mules kick porters")
              .rules(OUTNUMBERS, "bandits gang up on traders", "bandits overpower deputies")
              .rules(OWN_GUARDIAN, "traders lure porters away from their rivals")
              .rules(AFRAID_ALONE, "bandits run off when nobody is watching")
              .rules(UPSETS_BOAT, "mules kick each other and tip the boat"),
          new Theme("The way to the castle")
              .supervisor("queen", "queens", 3, 1)
              .passenger("knight", "knights", 4)
              .passenger("squire", "squires", 2)
              .passenger("goblin", "goblins", 2)
              .cargo("dragon", "dragons", 5)
              .cargo("pony", "ponies", 4)
              .rules(HARMS, "dragons eat ponies", "knights slay dragons", "goblins bite squires")
              .rules(HARMS, "knights duel with each other", "goblins steal ponies")
              .rules(OUTNUMBERS, "goblins gang up on knights", "goblins gang up on squires")
              .rules(OUTNUMBERS, "dragons overpower knights")
              .rules(OWN_GUARDIAN, "knights bully squires who are not theirs")
              .rules(AFRAID_ALONE, "queens are always attended", "squires get lost when left alone")
              .rules(UPSETS_BOAT, "ponies jostle each other and tip the boat"),
          new Theme("The picnic")
              .supervisor("teacher", "teachers", 4, 1)
              .passenger("mother", "mothers", 4)
              .passenger("girl", "girls", 2)
              .passenger("boy", "boys", 2)
              .cargo("dog", "dogs", 2)
              .cargo("cat", "cats", 1)
              .cargo("pie", "pies", 1)
              .rules(HARMS, "dogs chase cats", "dogs eat pies", "boys eat pies")
              .rules(HARMS, "girls quarrel with boys", "boys wrestle with each other")
              .rules(OUTNUMBERS, "boys gang up on girls", "girls gang up on boys")
              .rules(OUTNUMBERS, "dogs gang up on cats")
              .rules(OWN_GUARDIAN, "mothers fuss over girls who are not theirs")
              .rules(OWN_GUARDIAN, "mothers scold boys who are not theirs")
              .rules(
                  AFRAID_ALONE,
                  "girls wander off when left alone",
                  "boys get lost when left alone"),
          new Theme("Shore leave")
              .supervisor("captain", "captains", 3, 1)
              .passenger("sailor", "sailors", 3)
              .passenger("pirate", "pirates", 3)
              .passenger("recruit", "recruits", 2)
              .cargo("chest", "chests", 2)
              .cargo("monkey", "monkeys", 1)
              .cargo("coconut", "coconuts", 1)
              .rules(HARMS, "pirates loot chests", "monkeys eat coconuts", "pirates rob sailors")
              .rules(HARMS, "pirates brawl with each other", "monkeys bite recruits")
              .rules(OUTNUMBERS, "pirates overpower sailors", "monkeys gang up on sailors")
              .rules(OWN_GUARDIAN, "sailors play tricks on recruits who are not theirs")
              .rules(AFRAID_ALONE, "pirates run off when nobody is watching")
              .rules(NEEDS_ESCORT, "chests slide overboard unless sailors tie them down"),
          new Theme("The enchanted ford")
              .supervisor("witch", "witches", 3, 1)
              .passenger("wizard", "wizards", 3)
              .passenger("apprentice", "apprentices", 2)
              .passenger("troll", "trolls", 5)
              .passenger("gnome", "gnomes", 1)
              .cargo("owl", "owls", 1)
              .cargo("toad", "toads", 1)
              .rules(HARMS, "trolls tread on gnomes", "owls eat toads", "trolls chase apprentices")
              .rules(HARMS, "apprentices try their spells on toads")
              .rules(OUTNUMBERS, "trolls overpower wizards", "gnomes tie trolls up")
              .rules(OUTNUMBERS, "gnomes gang up on apprentices")
              .rules(OWN_GUARDIAN, "wizards bewitch apprentices who are not theirs")
              .rules(UPSETS_BOAT, "trolls shove each other and tip the boat")
              .rules(NEEDS_ESCORT, "the water enchants apprentices unless wizards shield them"),
          new Theme("The away match")
              .supervisor("referee", "referees", 3, 2)
              .passenger("coach", "coaches", 4)
              .passenger("player", "players", 3)
              .passenger("reporter", "reporters", 3)
              .passenger("fan", "fans", 3)
              .cargo("trophy", "trophies", 1)
              .rules(HARMS, "reporters pester players", "fans run off with trophies")
              .rules(HARMS, "coaches argue with each other", "fans pester players")
              .rules(OUTNUMBERS, "fans mob players", "reporters mob coaches", "fans mob coaches")
              .rules(OWN_GUARDIAN, "coaches poach players from their rivals")
              .rules(UPSETS_BOAT, "fans dance together and tip the boat")
              .rules(NEEDS_ESCORT, "trophies may be carried only by players"),
          new Theme("The spring thaw")
              .supervisor("ranger", "rangers", 3, 2)
              .passenger("hiker", "hikers", 3)
              .passenger("guide", "guides", 3)
              .passenger("scout", "scouts", 2)
              .cargo("bear", "bears", 5)
              .cargo("dog", "dogs", 2)
              .cargo("sandwich", "sandwiches", 1)
              .rules(HARMS, "bears eat sandwiches", "dogs eat sandwiches")
              .rules(HARMS, "dogs fight each other", "bears attack dogs", "bears chase scouts")
              .rules(OUTNUMBERS, "bears gang up on hikers", "dogs gang up on scouts")
              .rules(OWN_GUARDIAN, "guides lure hikers away from their rivals")
              .rules(
                  AFRAID_ALONE, "scouts get lost when left alone", "hikers panic when left alone")
              .rules(NEEDS_ESCORT, "on the water, bears obey only rangers"),
          new Theme("The border")
              .supervisor("inspector", "inspectors", 3, 2)
              .passenger("envoy", "envoys", 3)
              .passenger("clerk", "clerks", 2)
              .passenger("spy", "spies", 3)
              .passenger("guard", "guards", 4)
              .cargo("briefcase", "briefcases", 1)
              .rules(HARMS, "spies search briefcases", "spies bribe clerks")
              .rules(HARMS, "envoys quarrel with each other", "spies swap secrets")
              .rules(OUTNUMBERS, "spies overpower guards", "spies gang up on envoys")
              .rules(OUTNUMBERS, "guards intimidate envoys")
              .rules(OWN_GUARDIAN, "envoys coax secrets from clerks who are not theirs")
              .rules(AFRAID_ALONE, "spies slip away unless watched", "envoys are always attended")
              .rules(NEEDS_ESCORT, "spies jump overboard unless guards hold them"));

  private final String title;
  private final List<Role> roles = new ArrayList<>();
  private final List<RuleTemplate> templates = new ArrayList<>();

  private Theme(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  /** The roles, of which the first is a supervisor. */
  List<Role> roles() {
    return roles;
  }

  List<RuleTemplate> templates() {
    return templates;
  }

  private Theme supervisor(String name, String plural, int weight, int maxCount) {
    roles.add(new Role(name, plural, weight, maxCount, Skill.SUPERVISOR));
    return this;
  }

  private Theme passenger(String name, String plural, int weight) {
    roles.add(new Role(name, plural, weight, SetRequest.MAX_TRAVELLERS, Skill.PASSENGER));
    return this;
  }

  private Theme cargo(String name, String plural, int weight) {
    roles.add(new Role(name, plural, weight, SetRequest.MAX_TRAVELLERS, Skill.CARGO));
    return this;
  }

  /** Adds a rule for each reason. Its roles are the plurals in the reason, in their order. */
  private Theme rules(RuleKind kind, String... reasons) {
    for (String reason : reasons) {
      List<Role> named = new ArrayList<>();
      for (String word : reason.split(" ", -1)) {
        roles.stream().filter(role -> role.plural().equals(word)).forEach(named::add);
      }
      templates.add(new RuleTemplate(kind, named.get(0), named.get(named.size() - 1), reason));
    }
    return this;
  }
}
