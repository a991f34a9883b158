package solve.space;

/** How far travellers are <em>folded</em>, which means counted together instead of told apart. */
public enum Folding {
  /** Interchangeable travellers and families are counted together. */
  INTERCHANGEABLE,
  /** Every named traveller is told apart, and only crowds are counted. */
  NONE,
  /** Even the members of a crowd are told apart, so that on two banks everyone is one bit. */
  SPELLED_OUT
}
