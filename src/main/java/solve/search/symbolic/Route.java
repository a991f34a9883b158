package solve.search.symbolic;

/**
 * The crossings from one place to another, with loads that the boat may take.
 *
 * @param relation a diagram over the state before and the state after
 * @param withLoads a diagram that has the load as well, for the way from the lower-numbered place
 */
record Route(int from, int to, int relation, int withLoads) {}
