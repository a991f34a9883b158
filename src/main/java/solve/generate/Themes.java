package solve.generate;

import static solve.generate.Hazard.Kind.FEARS_SOLITUDE;
import static solve.generate.Hazard.Kind.GUARDS;
import static solve.generate.Hazard.Kind.HARMS;
import static solve.generate.Hazard.Kind.NEEDS_ESCORT;
import static solve.generate.Hazard.Kind.OUTNUMBERS;
import static solve.generate.Hazard.Kind.ROCKS_THE_BOAT;

import java.util.List;

/** The themes. The roles of a family are named by their initials, so those differ in a theme. */
final class Themes {
  static final List<Theme> ALL =
      List.of(
          new Theme("Market day")
              .keeper("farmer", "farmers", 4, 2)
              .able("farmhand", "farmhands", 3)
              .cargo("wolf", "wolves", 3)
              .cargo("dog", "dogs", 2)
              .cargo("fox", "foxes", 2)
              .cargo("goat", "goats", 2)
              .cargo("goose", "geese", 1)
              .cargo("cabbage", "cabbages", 1)
              .where(HARMS, "wolf goat", "goat cabbage", "fox goose", "goose cabbage", "dog fox")
              .where(OUTNUMBERS, "wolf dog", "wolf farmhand", "fox dog")
              .where(GUARDS, "farmhand dog")
              .where(ROCKS_THE_BOAT, "goat"),
          new Theme("The zoo moves")
              .keeper("keeper", "keepers", 3, 3)
              .keeper("vet", "vets", 3, 1)
              .able("ape", "apes", 2)
              .cargo("lion", "lions", 4)
              .cargo("zebra", "zebras", 4)
              .cargo("hyena", "hyenas", 2)
              .cargo("melon", "melons", 1)
              .where(HARMS, "lion zebra", "lion ape", "ape melon", "zebra melon", "lion lion")
              .where(OUTNUMBERS, "hyena lion", "hyena zebra", "ape keeper", "hyena ape")
              .where(GUARDS, "keeper ape")
              .where(NEEDS_ESCORT, "lion keeper"),
          new Theme("The road west")
              .keeper("sheriff", "sheriffs", 3, 1)
              .keeper("deputy", "deputies", 3, 3)
              .able("trader", "traders", 3)
              .able("bandit", "bandits", 3)
              .cargo("mule", "mules", 4)
              .cargo("strongbox", "strongboxes", 1)
              .where(HARMS, "bandit strongbox", "bandit trader", "bandit mule", "bandit bandit")
              .where(OUTNUMBERS, "bandit trader", "bandit deputy")
              .where(GUARDS, "trader strongbox", "trader mule")
              .where(FEARS_SOLITUDE, "bandit", "strongbox")
              .where(ROCKS_THE_BOAT, "mule"),
          new Theme("The way to the castle")
              .keeper("queen", "queens", 3, 1)
              .able("knight", "knights", 4)
              .able("squire", "squires", 2)
              .able("goblin", "goblins", 2)
              .cargo("dragon", "dragons", 5)
              .cargo("pony", "ponies", 4)
              .where(HARMS, "dragon pony", "knight dragon", "goblin squire", "knight knight")
              .where(OUTNUMBERS, "goblin knight", "goblin squire", "dragon knight")
              .where(GUARDS, "knight squire", "knight pony")
              .where(FEARS_SOLITUDE, "queen", "squire"),
          new Theme("The picnic")
              .keeper("mother", "mothers", 4, 1)
              .keeper("grandfather", "grandfathers", 4, 1)
              .able("girl", "girls", 2)
              .able("boy", "boys", 2)
              .cargo("dog", "dogs", 2)
              .cargo("cat", "cats", 1)
              .cargo("pie", "pies", 1)
              .where(HARMS, "dog cat", "dog pie", "boy pie", "girl boy", "boy boy")
              .where(OUTNUMBERS, "boy girl", "girl boy", "dog cat")
              .where(GUARDS, "girl cat", "boy dog")
              .where(FEARS_SOLITUDE, "girl", "boy"),
          new Theme("Shore leave")
              .keeper("captain", "captains", 3, 1)
              .able("sailor", "sailors", 3)
              .able("pirate", "pirates", 3)
              .cargo("chest", "chests", 2)
              .cargo("monkey", "monkeys", 1)
              .cargo("coconut", "coconuts", 1)
              .where(HARMS, "pirate chest", "monkey coconut", "pirate pirate", "pirate sailor")
              .where(OUTNUMBERS, "pirate sailor", "monkey sailor")
              .where(GUARDS, "pirate chest", "sailor monkey")
              .where(FEARS_SOLITUDE, "pirate", "chest")
              .where(NEEDS_ESCORT, "chest sailor"),
          new Theme("The enchanted ford")
              .keeper("witch", "witches", 3, 1)
              .able("wizard", "wizards", 3)
              .able("apprentice", "apprentices", 2)
              .able("troll", "trolls", 5)
              .able("gnome", "gnomes", 1)
              .cargo("owl", "owls", 1)
              .cargo("toad", "toads", 1)
              .where(HARMS, "troll gnome", "owl toad", "troll apprentice", "apprentice toad")
              .where(OUTNUMBERS, "troll wizard", "gnome troll", "gnome apprentice")
              .where(GUARDS, "wizard apprentice", "apprentice owl")
              .where(ROCKS_THE_BOAT, "troll")
              .where(NEEDS_ESCORT, "apprentice wizard"),
          new Theme("The away match")
              .keeper("referee", "referees", 3, 2)
              .able("coach", "coaches", 4)
              .able("player", "players", 3)
              .able("reporter", "reporters", 3)
              .able("fan", "fans", 3)
              .cargo("trophy", "trophies", 1)
              .where(HARMS, "reporter player", "fan trophy", "coach coach", "fan player")
              .where(OUTNUMBERS, "fan player", "reporter coach", "reporter player")
              .where(GUARDS, "coach player", "player trophy")
              .where(ROCKS_THE_BOAT, "fan")
              .where(FEARS_SOLITUDE, "trophy"),
          new Theme("The spring thaw")
              .keeper("ranger", "rangers", 3, 2)
              .able("hiker", "hikers", 3)
              .able("scout", "scouts", 2)
              .cargo("bear", "bears", 5)
              .cargo("dog", "dogs", 2)
              .cargo("salmon", "salmon", 1)
              .where(HARMS, "bear salmon", "dog salmon", "bear scout", "dog dog", "bear dog")
              .where(OUTNUMBERS, "bear hiker", "dog scout", "scout hiker")
              .where(GUARDS, "hiker dog")
              .where(FEARS_SOLITUDE, "scout", "hiker")
              .where(NEEDS_ESCORT, "bear ranger"),
          new Theme("The border")
              .keeper("inspector", "inspectors", 3, 2)
              .able("envoy", "envoys", 3)
              .able("clerk", "clerks", 2)
              .able("spy", "spies", 3)
              .able("guard", "guards", 4)
              .cargo("briefcase", "briefcases", 1)
              .where(HARMS, "spy briefcase", "spy clerk", "envoy envoy", "spy spy")
              .where(OUTNUMBERS, "spy guard", "spy envoy", "guard envoy")
              .where(GUARDS, "envoy clerk", "clerk briefcase")
              .where(FEARS_SOLITUDE, "spy", "envoy")
              .where(NEEDS_ESCORT, "spy guard"));

  private Themes() {}
}
