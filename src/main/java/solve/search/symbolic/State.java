package solve.search.symbolic;

import java.util.BitSet;

/**
 * One state.
 *
 * @param values the variables that are true. Any that are no part of a state are ignored.
 */
record State(int boat, BitSet values) {}
