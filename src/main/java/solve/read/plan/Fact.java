package solve.read.plan;

import java.util.List;

/**
 * One thing that a line says. A parse of a line is a list of these, which {@link LineFacts} carries
 * out in order: "2 cannibals ->" is NUMBER 2, COUNT, NAME, RIGHTWARD, CROSS.
 *
 * @param values the number, travellers or place that a token stands for
 */
record Fact(Action action, List<Integer> values) {
  /** The grammar writes these in lower case after an at sign. */
  enum Action {
    // Labels and other parts of a line that move nobody.
    NUMBER,
    LABEL,
    /** A label that counts only if it is the next in order. */
    NEXT_LABEL,
    /** A label with no number, such as "Final step". */
    ITEM,
    /** The head of a table, or the rule under it. */
    HEADER,
    TOTAL,
    /** This parse counts only if no parse with fewer fallbacks does. */
    FALLBACK,
    /** The text took some interpreting, so the verdict shows how it was read. */
    LOOSE,
    /** Words in brackets, which are skipped. */
    NOTE,

    // Who.
    NAME,
    /** The first and the last of a range, as in H1..H5. */
    RANGE,
    /** The number counts the next name. */
    COUNT,
    /** The number counts the last name. */
    TIMES,
    /** The number picks one member of the last name's crowd. */
    MEMBER,
    /** A comma separates two names. */
    COMMA,
    ROWER,
    NOBODY,
    HE,
    IT,
    /** The number counts some of the last load, as in "One returns". */
    OF_LAST,

    // The parts of a sentence.
    SUBJECT,
    /** A verb has no subject of its own. */
    IMPLIED,
    /** An order such as "Take two cannibals across", which does not say who rows. */
    ORDERED,
    /** The subject is said to work the boat. */
    ROWS,
    /** The subject is aboard only if it is the only rower, as in "A moves B". */
    IS_ROWER,
    CARGO,
    ALONE,
    /** Another clause of the same sentence begins. */
    JOINED,
    /** Those named so far are not crossing. */
    ASIDE,
    /** Those named next are not in this crossing. */
    LATER,
    /** Those named must be in the next crossing. */
    FETCHES,
    /** Those named are where the boat is. */
    HERE,
    /** Those named are where the boat came from. */
    BEHIND,
    /** Those named are at the place that was named. */
    THERE,

    // Where.
    PLACE,
    FIRST,
    LAST,
    HOME,
    AWAY,
    FROM,
    TO,
    RIGHTWARD,
    LEFTWARD,
    ACROSS,
    BACK,
    /** A verb that is outward, but that people also say of a return. */
    CROSSES,
    /** A verb that is a return, but that people also say of going outward. */
    COMES,

    // Crossings.
    /** The load has no direction, so it could also be several loads or a state. */
    BARE,
    /** The load follows a place and a colon, so it could also be a state. */
    ADDRESSED,
    CROSS,
    /** The crossings of this line were separated by commas. */
    COMMAS,

    // States.
    START,
    GOAL,
    BANK,
    NEXT_BANK,
    BANKS,
    ONE_BANK,
    BOAT_HERE,
    BOAT_AT,
    /** The number is the next value of a tuple. */
    VALUE,
    NEGATIVE,
    /** The next values of a tuple. A word is a number below zero. */
    VALUES,
    TUPLE,
    TUPLE_LOAD
  }

  Fact(Action action, int value) {
    this(action, List.of(value));
  }

  int value() {
    return values.get(0);
  }
}
