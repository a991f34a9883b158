package solve.puzzle;

import java.util.List;

/** What makes a place, or the boat, unsafe. */
public sealed interface Danger {
  <T> T accept(Visitor<T> visitor);

  /** The expressions that the file wrote for it. */
  default List<Expression> expressions() {
    return List.of();
  }

  /** Has a method for each kind of danger, so that a new kind cannot be forgotten. */
  interface Visitor<T> {
    T predation(Predation danger);

    T outnumbering(Outnumbering danger);

    T forbidden(Forbidden danger);
  }

  /**
   * Prey is there with a predator other than itself, and no protector is. With guardians, the prey
   * are the members of the wards, and the i-th member of a ward group is also safe beside the i-th
   * member of a guardian group.
   */
  record Predation(
      Who predators, Who prey, Who protectors, List<Group> wards, List<Group> guardians)
      implements Danger {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.predation(this);
    }
  }

  /** Some prey is there, with more predators than prey and no protector. */
  record Outnumbering(Who predators, Who prey, Who protectors) implements Danger {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.outnumbering(this);
    }
  }

  /** The expression is true. */
  record Forbidden(Expression expression, String text) implements Danger {
    @Override
    public <T> T accept(Visitor<T> visitor) {
      return visitor.forbidden(this);
    }

    @Override
    public List<Expression> expressions() {
      return List.of(expression);
    }
  }
}
