package solve.space;

import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Danger;
import solve.puzzle.Group;
import solve.puzzle.Who;

/** A rule's danger, as a test on tallies. */
abstract class Hazard {

  /** Whether the danger is real for the tallies at a base. */
  abstract boolean strikes(long[] words, int base);

  /** Compiles one danger, which takes several hazards if its families are not folded. */
  static List<Hazard> of(Danger danger, Tallies tallies, Who everyone) {
    if (danger instanceof Danger.Forbidden forbidden) {
      return List.of(
          new Forbidden(tallies.heads(everyone), new Formula(forbidden.expression(), tallies)));
    }
    if (danger instanceof Danger.Outnumbering rule) {
      return List.of(
          new Outnumbering(
              tallies.heads(rule.predators()),
              tallies.heads(rule.prey()),
              tallies.heads(rule.protectors())));
    }
    Danger.Predation rule = (Danger.Predation) danger;
    List<Hazard> hazards = new ArrayList<>();
    List<Integer> together = new ArrayList<>();
    for (int prey : rule.prey().members()) {
      if (rule.wards().isEmpty() || !tallies.isSplitFromFamily(prey)) {
        together.add(prey);
        continue;
      }
      List<Who> protectors = new ArrayList<>();
      for (Group wards : rule.wards()) {
        for (Group guardians : wards.contains(prey) ? rule.guardians() : List.<Group>of()) {
          protectors.add(Who.of(guardians.member(prey - wards.first())));
        }
      }
      Field guarded = tallies.heads(Who.union(protectors));
      hazards.add(
          new Predation(
              rule,
              tallies,
              tallies.heads(Who.of(prey)),
              rule.predators().contains(prey),
              guarded));
    }
    for (boolean hunts : List.of(false, true)) {
      int[] prey =
          together.stream()
              .mapToInt(Integer::intValue)
              .filter(one -> rule.predators().contains(one) == hunts)
              .toArray();
      if (prey.length > 0) {
        hazards.add(
            new Predation(
                rule, tallies, tallies.unguarded(prey, rule.guardians()), hunts, Field.ZERO));
      }
    }
    return hazards;
  }

  /** The hazard that strikes when any of these does. */
  static Hazard anyOf(List<Hazard> hazards) {
    return hazards.size() == 1 ? hazards.get(0) : new AnyOf(hazards);
  }

  private static final class AnyOf extends Hazard {
    private final Hazard[] hazards;

    AnyOf(List<Hazard> hazards) {
      this.hazards = hazards.toArray(new Hazard[0]);
    }

    @Override
    boolean strikes(long[] words, int base) {
      for (Hazard hazard : hazards) {
        if (hazard.strikes(words, base)) {
          return true;
        }
      }
      return false;
    }
  }

  private static final class Predation extends Hazard {
    private final Field predators;
    private final Field prey;
    private final Field protectors;
    private final Field guardians;

    /** Prey that is a predator too is no danger to itself. */
    private final int harmless;

    Predation(
        Danger.Predation rule, Tallies tallies, Field prey, boolean preyHunts, Field guardians) {
      this.predators = tallies.heads(rule.predators());
      this.protectors = tallies.heads(rule.protectors());
      this.prey = prey;
      this.guardians = guardians;
      this.harmless = preyHunts ? 1 : 0;
    }

    @Override
    boolean strikes(long[] words, int base) {
      return prey.get(words, base) > 0
          && predators.get(words, base) > harmless
          && (protectors.get(words, base) | guardians.get(words, base)) == 0;
    }
  }

  private static final class Outnumbering extends Hazard {
    private final Field predators;
    private final Field prey;
    private final Field protectors;

    Outnumbering(Field predators, Field prey, Field protectors) {
      this.predators = predators;
      this.prey = prey;
      this.protectors = protectors;
    }

    @Override
    boolean strikes(long[] words, int base) {
      long hunted = prey.get(words, base);
      return hunted > 0 && predators.get(words, base) > hunted && protectors.get(words, base) == 0;
    }
  }

  private static final class Forbidden extends Hazard {
    private final Field everyone;
    private final Formula formula;

    Forbidden(Field everyone, Formula formula) {
      this.everyone = everyone;
      this.formula = formula;
    }

    @Override
    boolean strikes(long[] words, int base) {
      return everyone.get(words, base) > 0 && formula.value(words, base) != 0;
    }
  }
}
