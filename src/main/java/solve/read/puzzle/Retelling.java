package solve.read.puzzle;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Puzzle;
import solve.puzzle.Story;
import solve.puzzle.Traveller;

/**
 * Takes out of a story what the flags may have made false. Any real change drops the description.
 * The title goes only if it states a number that has changed: "Six monsters" counts the cast, so it
 * goes with a fourth family, and stays with another boat.
 */
final class Retelling {
  private Retelling() {}

  static boolean couldBeFalse(Story story) {
    return story.description() != null || !NumberWords.in(story.title()).isEmpty();
  }

  static boolean statesHeads(String title, List<Traveller> cast) {
    List<String> stated = NumberWords.in(title);
    return !stated.isEmpty() && stated.contains(String.valueOf(counts(cast).get("everyone")));
  }

  /**
   * The variant with a story that is true of it.
   *
   * @param original the puzzle with no flags, or null if there is none
   */
  static Puzzle of(Puzzle variant, @Nullable Puzzle original, String defaultTitle) {
    if (original != null && isSame(original, variant)) {
      return variant;
    }
    Story story = variant.story();
    List<String> stated = NumberWords.in(story.title());
    boolean keepsTitle =
        stated.isEmpty() || (original != null && stillHold(stated, original, variant));
    boolean sameParams = original != null && story.params().equals(original.story().params());
    Story retold =
        new Story(
            keepsTitle ? story.title() : defaultTitle,
            null,
            story.source(),
            story.settings(),
            keepsTitle && sameParams && story.titleGivesSize(),
            story.sets());
    return new Puzzle(
        retold,
        variant.cast(),
        variant.rowers(),
        variant.boat(),
        variant.rules(),
        variant.river(),
        variant.start(),
        variant.goal(),
        variant.scoring(),
        variant.counters());
  }

  /** Compares all that a flag can change. */
  private static boolean isSame(Puzzle one, Puzzle other) {
    return one.rowers().equals(other.rowers())
        && one.boat().mayStayAboard() == other.boat().mayStayAboard()
        && one.scoring().objective() == other.scoring().objective()
        && amounts(one).equals(amounts(other));
  }

  /** A number is taken for a count of the cast if it is one, and otherwise for any amount. */
  private static boolean stillHold(List<String> stated, Puzzle original, Puzzle variant) {
    Map<String, Long> counts = counts(original.cast());
    Set<String> stale = changed(amounts(original), amounts(variant));
    for (long count : counts.values()) {
      stale.remove(String.valueOf(count));
    }
    stale.addAll(changed(counts, counts(variant.cast())));
    return stated.stream().noneMatch(stale::contains);
  }

  /** The old values of the facts that have changed. */
  private static <T> Set<String> changed(Map<String, T> before, Map<String, T> after) {
    Set<String> changed = new HashSet<>();
    for (Map.Entry<String, T> fact : before.entrySet()) {
      if (!Objects.equals(fact.getValue(), after.get(fact.getKey()))) {
        changed.add(String.valueOf(fact.getValue()));
      }
    }
    return changed;
  }

  /** The size of each cast entry, and of the whole cast. */
  private static Map<String, Long> counts(List<Traveller> cast) {
    Map<String, Long> counts = new HashMap<>();
    long heads = 0;
    for (Traveller traveller : cast) {
      counts.put(traveller.group(), counts.getOrDefault(traveller.group(), 0L) + traveller.count());
      heads += traveller.count();
    }
    counts.put("everyone", heads);
    return counts;
  }

  /** Every number that a flag can change. */
  private static Map<String, String> amounts(Puzzle puzzle) {
    Map<String, String> amounts = new HashMap<>();
    amounts.put("capacity", String.valueOf(puzzle.boat().capacity()));
    amounts.put("seats", String.valueOf(puzzle.boat().seats()));
    amounts.put("deadline", String.valueOf(puzzle.scoring().deadline()));
    amounts.put("rowers", String.valueOf(puzzle.party(puzzle.rowers()).heads()));
    for (Traveller traveller : puzzle.cast()) {
      amounts.put("weight " + traveller.name(), traveller.weight().toPlainString());
    }
    for (Story.Param param : puzzle.story().settings()) {
      for (int i = 0; i < param.values().size(); i++) {
        amounts.put("param " + param.name() + " " + i, param.values().get(i).toPlainString());
      }
    }
    return amounts;
  }
}
