package solve.search.symbolic.bdd;

import java.util.List;

/**
 * A pseudo-Boolean constraint: the weights of the true variables add up to at most a bound.
 *
 * @param terms in ascending order of their variables
 */
public record Inequality(List<Term> terms, long bound) {
  /** Sums stay below this, so that neither they nor the builder's infinities overflow. */
  static final long LARGEST = 1L << 61;

  /** A variable, and what it adds when it is true. */
  public record Term(int variable, long weight) {}

  /** Throws an {@link ArithmeticException} if the numbers are too large to work with. */
  public Inequality {
    long magnitude = Math.absExact(bound);
    for (Term term : terms) {
      magnitude = Math.addExact(magnitude, Math.absExact(term.weight));
    }
    if (magnitude >= LARGEST) {
      throw new ArithmeticException("an inequality's numbers are too large");
    }
  }
}
