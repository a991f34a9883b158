package solve.read.plan;

/**
 * A way of writing that a text must keep to. A set of habits is an int with two bits for each
 * habit: one if the text has it, and one if the text lacks it. A reading that sets both is dropped.
 */
@SuppressWarnings("EnumOrdinal") // The bits are never stored, so the order may change.
enum Habit {
  /** The crossings are written out, and states only confirm them instead of implying them. */
  WRITES_CROSSINGS,
  SENTENCES,
  /** A number with no punctuation at the start of a line is a label, and not a count. */
  BARE_LABELS,
  LETTER_LABELS,
  DASH_BULLETS,
  /** Plus and minus are directions, and not bullets. */
  SIGNS,
  COMMA_CROSSINGS,
  /** A place and a colon begin a crossing to that place, and not a list of who is there. */
  DESTINATIONS,
  /** {@code C2} is the second cannibal. */
  MEMBERS,
  /** Travellers are called by numbers, and not by their names. */
  TIMES,
  /** Those numbers are places in the cast. Such a reading only casts doubt, and never wins. */
  CAST_NUMBERS,
  /** Each line of states begins by repeating the last one. */
  REPEATS_STATE,
  // These three must stay last, for sides().
  LEFT_FIRST,
  WEST_FIRST,
  SOUTH_FIRST;

  int present() {
    return 1 << (2 * ordinal());
  }

  int absent() {
    return 2 << (2 * ordinal());
  }

  boolean isIn(int habits) {
    return (habits & present()) != 0;
  }

  static boolean conflict(int habits) {
    return (habits & (habits >>> 1) & 0x55555555) != 0;
  }

  /** The part of a set of habits that says which bank is left, west or south. */
  static int sides(int habits) {
    return habits >>> (2 * LEFT_FIRST.ordinal());
  }
}
