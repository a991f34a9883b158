package solve.puzzle;

import java.util.List;

/** What makes a place, or the boat, unsafe. */
public sealed interface Danger {

  /**
   * Prey is there with a predator other than itself, and no protector is. With guardians, the prey
   * are the members of the wards, and each is also safe beside a guardian of its own rank.
   */
  record Predation(
      Who predators, Who prey, Who protectors, List<Group> wards, List<Group> guardians)
      implements Danger {}

  /** Some prey is there, with more predators than prey and no protector. */
  record Outnumbering(Who predators, Who prey, Who protectors) implements Danger {}

  /** The expression is true. */
  record Forbidden(Expression expression, String text) implements Danger {}
}
