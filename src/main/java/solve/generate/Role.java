package solve.generate;

/**
 * A kind of traveller in a theme.
 *
 * @param weight what one usually weighs, beside the others of the theme
 * @param most how many of them a cast may have
 */
record Role(String name, String plural, int weight, int most, Skill skill) {
  /** What a role can do. */
  enum Skill {
    /** Keeps the peace among the others, and usually rows. */
    KEEPER,
    /** May be able to row. */
    ABLE,
    /** Never rows. */
    CARGO
  }
}
