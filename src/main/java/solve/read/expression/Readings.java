package solve.read.expression;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.puzzle.Expression;
import solve.puzzle.Measure;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.source.Directory;

/** The travellers and places that expressions read. Each sum over the cast is made only once. */
public final class Readings {
  private final List<Traveller> cast;
  private final Directory<Integer> places;
  private final boolean valued;
  private final boolean timed;
  private final Map<List<Object>, Expression.Total> totals = new HashMap<>();
  private final Map<Who, Expression> slowest = new HashMap<>();

  /**
   * Prepares to read a cast whose weights are final.
   *
   * @param valued whether the file gives anyone a value
   * @param timed whether it gives anyone a time
   */
  public Readings(List<Traveller> cast, Directory<Integer> places, boolean valued, boolean timed) {
    this.cast = cast;
    this.places = places;
    this.valued = valued;
    this.timed = timed;
  }

  static Readings none() {
    return new Readings(List.of(), new Directory<>(), false, false);
  }

  Directory<Integer> places() {
    return places;
  }

  boolean valued() {
    return valued;
  }

  boolean timed() {
    return timed;
  }

  Expression total(Measure measure, Who who) {
    return totals.computeIfAbsent(
        List.of(measure, who), key -> Expression.Total.over(measure, who, cast));
  }

  Expression ashore(Who who, int place) {
    BigDecimal heads = total(Measure.HEADS, who).bound();
    return new Expression.Ashore(who, place, heads);
  }

  Expression slowest(Who who) {
    return slowest.computeIfAbsent(who, key -> Expression.Slowest.of(who, cast));
  }
}
