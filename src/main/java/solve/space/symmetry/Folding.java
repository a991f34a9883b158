package solve.space.symmetry;

/** Who is told apart in a state. */
public enum Folding {
  /** Families that are alike are counted together. */
  ALIKE,
  /** Every named traveller is told apart, and only crowds are counted. */
  NONE,
  /** Even the members of a crowd are told apart, so that on two banks everyone is one bit. */
  SPELLED_OUT
}
