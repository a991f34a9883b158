package solve.read.expression;

/** What an expression is worked out for, which decides what it may read. */
public enum Scope {
  /** Once, from the params: a count, a weight or a limit. */
  NUMBER,
  /** For each place and for the boat: it counts those who are there. */
  PLACE,
  /** For each crossing: it also reads the route, the banks and the counters. */
  CROSSING;

  boolean readsTravellers() {
    return this != NUMBER;
  }
}
