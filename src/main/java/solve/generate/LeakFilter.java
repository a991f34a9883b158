package solve.generate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import solve.generate.Sketch.Restriction;
import solve.generate.Sketch.RoleGroup;
import solve.generate.Theme.RuleKind;

/**
 * Keeps the look of a puzzle from giving its answer away. For each surface feature, such as "2
 * rules" or "3 rowers", the filter knows how much more common it is among the unsolvable puzzles so
 * far than among the solvable ones. It refuses a puzzle whose features, taken together, already
 * point to its answer. The puzzles that pass therefore even the differences out.
 */
final class LeakFilter {
  /** The longer a puzzle has been looked for, the more evidence against it is tolerated. */
  private static final double TOLERANCE_PER_WORK = 0.01;

  /** A feature leaks if it is this much more common with one answer: a guess is then 58% right. */
  private static final double MAX_GAP = 0.16;

  /** In a small set, this much evidence can be chance. */
  private static final double CHANCE_EVIDENCE = 5;

  private final double unsolvableShare;

  /** Above 0 for a feature that suggests "unsolvable", and below 0 for "solvable". */
  private final Map<String, Double> evidence = new HashMap<>();

  LeakFilter(double unsolvableShare) {
    this.unsolvableShare = unsolvableShare;
  }

  /** Takes the work that has been done since the last puzzle joined the set. */
  boolean passes(Sketch sketch, boolean solvable, long work) {
    double total = 0;
    for (String feature : features(sketch)) {
      total += evidence.getOrDefault(feature, 0.0);
    }
    return total * weight(solvable) <= work * TOLERANCE_PER_WORK;
  }

  /** Counts a puzzle that joins the set. */
  void add(Sketch sketch, boolean solvable) {
    features(sketch).forEach(feature -> evidence.merge(feature, weight(solvable), Double::sum));
  }

  /** Whether too few puzzles were found to even out some feature of a set of this size. */
  boolean leaks(int puzzles) {
    // This is the evidence of a feature that all puzzles with one answer have, and no others.
    double certain = puzzles * unsolvableShare * (1 - unsolvableShare);
    double allowed = Math.max(CHANCE_EVIDENCE, MAX_GAP * certain);
    return evidence.values().stream().anyMatch(amount -> Math.abs(amount) > allowed);
  }

  /** What one puzzle adds to the evidence. The rarer answer adds more, so that the two cancel. */
  private double weight(boolean solvable) {
    return solvable ? -unsolvableShare : 1 - unsolvableShare;
  }

  private static List<String> features(Sketch sketch) {
    List<RoleGroup> cast = sketch.cast();
    List<RoleGroup> rowers = cast.stream().filter(RoleGroup::rows).toList();
    List<String> features = new ArrayList<>();
    features.add("theme " + sketch.theme().title());
    features.add("journey " + sketch.journey());
    features.add("travellers " + sketch.travellers());
    features.add("roles " + cast.size());
    features.add("largest group " + cast.stream().mapToInt(RoleGroup::count).max());
    features.add("individuals " + cast.stream().filter(group -> group.count() == 1).count());
    features.add("rowers " + rowers.stream().mapToInt(RoleGroup::count).sum());
    features.add("roles that cannot row " + (cast.size() - rowers.size()));
    features.add("boat " + sketch.boat());
    features.add("half boatloads " + 2 * sketch.totalLoad() / sketch.boat().limit());
    features.add("rules " + sketch.rules().size());
    List<RuleKind> kinds = new ArrayList<>();
    for (RuleKind kind : RuleKind.values()) {
      long count = countRules(sketch, rule -> rule.template().kind() == kind);
      features.add(kind + " " + count);
      if (count > 0) {
        kinds.add(kind);
      }
    }
    features.add("kinds " + kinds);
    features.add("supervised " + countRules(sketch, rule -> rule.supervisor() != null));
    features.add("banks only " + countRules(sketch, Restriction::banksOnly));
    features.add("one role " + countRules(sketch, rule -> rule.template().roles().size() == 1));
    features.add("length of text " + sketch.definition().toString().length() / 50);
    return features;
  }

  private static long countRules(Sketch sketch, Predicate<Restriction> which) {
    return sketch.rules().stream().filter(which).count();
  }
}
