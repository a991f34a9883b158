package solve.search.symbolic.bdd;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Builds the part of a set that meets an inequality, by backtracking with memoized intervals.
 *
 * <p>Take {@code 2a + 30b + 50c <= 60}. Once a is decided, 60 or 58 is left for {@code 30b + 50c}.
 * Every bound from 50 to 79 means "not both", so the diagram is remembered with that interval and
 * the second case is free. The work thus follows the size of the result, and not of the numbers.
 * Working inside a set keeps that small: few sums of weights can be made in a boat of four seats.
 */
final class InequalityBuilder {
  /** What is to be built. */
  record Request(int set, Inequality inequality) {}

  /** The diagram for every bound from {@code least} to {@code most}. */
  private record Interval(long least, long most, int diagram) {}

  private static final long INFINITY = 2 * Inequality.LARGEST;
  private static final Interval EMPTY = new Interval(-INFINITY, INFINITY, Bdd.FALSE);

  /** The cost of one interval, in the steps of other operations. */
  private static final int STEPS = 6;

  private final Bdd bdd;
  private final Request request;
  private final List<Inequality.Term> terms;

  /** The least and the most that the terms from each index on can add up to. */
  private final long[] minSum;

  private final long[] maxSum;

  /** For a node of the set and the index of a term, the intervals by their least bound. */
  private Map<Long, TreeMap<Long, Interval>> memo = new HashMap<>();

  private int result = ComputedTable.MISSING;

  InequalityBuilder(Bdd bdd, Request request) {
    this.bdd = bdd;
    this.request = request;
    this.terms = request.inequality.terms();
    this.minSum = new long[terms.size() + 1];
    this.maxSum = new long[terms.size() + 1];
    for (int term = terms.size() - 1; term >= 0; term--) {
      minSum[term] = minSum[term + 1] + Math.min(0, terms.get(term).weight());
      maxSum[term] = maxSum[term + 1] + Math.max(0, terms.get(term).weight());
    }
  }

  int build() {
    if (result == ComputedTable.MISSING) {
      result = build(request.set, 0, request.inequality.bound()).diagram;
      memo = Map.of();
    }
    return result;
  }

  private Interval build(int set, int term, long bound) {
    if (set == Bdd.FALSE) {
      return EMPTY;
    }
    if (bound < minSum[term]) {
      return new Interval(-INFINITY, minSum[term] - 1, Bdd.FALSE);
    }
    if (bound >= maxSum[term]) {
      return new Interval(maxSum[term], INFINITY, set);
    }
    TreeMap<Long, Interval> known =
        memo.computeIfAbsent((long) set * terms.size() + term, key -> new TreeMap<>());
    Map.Entry<Long, Interval> below = known.floorEntry(bound);
    if (below != null && bound <= below.getValue().most) {
      return below.getValue();
    }
    bdd.charge(STEPS);
    Interval interval = expand(set, term, bound);
    known.put(interval.least, interval);
    return interval;
  }

  private Interval expand(int set, int term, long bound) {
    int variable = Math.min(bdd.nodes.variable(set), terms.get(term).variable());
    boolean counts = variable == terms.get(term).variable();
    long weight = counts ? terms.get(term).weight() : 0;
    int next = counts ? term + 1 : term;
    Interval low = build(bdd.nodes.low(set, variable), next, bound);
    Interval high = build(bdd.nodes.high(set, variable), next, bound - weight);
    return new Interval(
        Math.max(low.least, high.least + weight),
        Math.min(low.most, high.most + weight),
        bdd.nodes.node(variable, low.diagram, high.diagram));
  }
}
