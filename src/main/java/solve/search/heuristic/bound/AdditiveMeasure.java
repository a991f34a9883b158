package solve.search.heuristic.bound;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import solve.search.heuristic.model.Kind;
import solve.search.heuristic.model.Model;

/**
 * An amount for each traveller, such as its weight, and how much of it one load can hold. Any
 * amounts of 0 or more give a true bound, because the limits are worked out here from the amounts.
 */
final class AdditiveMeasure {
  private final long[] amounts;
  private final long largest;
  private final long most;
  private final long least;
  private final long work;

  /**
   * @param ceiling an amount that no load exceeds
   */
  AdditiveMeasure(Model model, long[] amounts, long ceiling) {
    this.amounts = amounts;
    this.largest = Arrays.stream(amounts).max().orElse(0);
    Knapsack knapsack = new Knapsack(model, amounts, ceiling);
    this.most = knapsack.most();
    this.least = Math.min(most, total(leastCrew(model, amounts)));
    this.work = knapsack.steps() + 50L * amounts.length;
  }

  static AdditiveMeasure of(Model model, ToLongFunction<Kind> amount, long ceiling) {
    long[] amounts = new long[model.kinds()];
    Arrays.setAll(amounts, kind -> amount.applyAsLong(model.kind(kind)));
    return new AdditiveMeasure(model, amounts, ceiling);
  }

  /** The kinds in the crew with the least amounts. It is short if there are too few rowers. */
  static int[] leastCrew(Model model, long[] amounts) {
    int crew = Math.min(model.crew(), model.seats());
    return IntStream.range(0, amounts.length)
        .filter(kind -> model.kind(kind).rows())
        .boxed()
        .sorted(Comparator.comparingLong(kind -> amounts[kind]))
        .mapToInt(kind -> kind)
        .flatMap(
            kind -> IntStream.range(0, Math.min(crew, model.kind(kind).count())).map(copy -> kind))
        .limit(crew)
        .toArray();
  }

  private long total(int[] kinds) {
    return Arrays.stream(kinds).mapToLong(this::amount).sum();
  }

  long amount(int kind) {
    return amounts[kind];
  }

  /** No load holds more. */
  long most() {
    return most;
  }

  /** No load holds less, since it needs a crew. */
  long least() {
    return least;
  }

  /** The most that can be added to a load that holds some amount already. */
  long room(long aboard, int openSeats) {
    return Math.max(0, Math.min(most - aboard, openSeats * largest));
  }

  /** The work that went into finding the limits. */
  long work() {
    return work;
  }
}
