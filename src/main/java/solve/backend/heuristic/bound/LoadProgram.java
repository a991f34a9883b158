package solve.backend.heuristic.bound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import solve.backend.heuristic.model.Load;
import solve.backend.heuristic.model.Model;
import solve.search.Budget;

/**
 * The linear program that counts how often each load goes out and how often it comes back, in no
 * order. It has a row for each kind, which must cross as often as it is needed, and one for the
 * boat. Loads join it by column generation, as in the cutting stock problem.
 *
 * <p>Its prices are the best {@link AdditiveMeasure}. Say that a boat for 10 must carry many 6s and
 * some 1s. By weight a 6 fills only 60% of it, but no two of them fit, so each is priced at a whole
 * trip. Its solution is a list of loads that are worth trying first.
 *
 * <p>Both are only proposals, so no error of floating point can make an answer wrong.
 */
final class LoadProgram {
  /** A price of one crossing, as an amount. Many simple fractions of it are whole. */
  private static final long ONE = 720_720 * 16;

  /** The cost of meeting a row without any load, so that the program always has a solution. */
  private static final double PENALTY = 10;

  private static final double NEGLIGIBLE = 0.01;
  private static final int MOST_ROUNDS = 60;

  /** A load's kinds in order, and 1 if it goes out or -1 if it comes back. */
  private record Column(List<Integer> kinds, int direction) {}

  private final Model model;

  /** "Out" is toward this place. */
  private final int target;

  private final int boatRow;
  private final LinearProgram program;
  private final Set<Column> columns = new LinkedHashSet<>();
  private final long[] prices;
  private double[] uses = {};
  private int roundsLeft = MOST_ROUNDS;

  LoadProgram(Model model) {
    this.model = model;
    this.target = commonestGoal(model);
    this.boatRow = model.kinds();
    this.prices = new long[model.kinds()];
    double[] needs = new double[boatRow + 1];
    for (int kind = 0; kind < model.kinds(); kind++) {
      int wanted = model.kind(kind).goal() == target ? model.kind(kind).count() : 0;
      needs[kind] = wanted - model.start().count(target, kind);
      prices[kind] = model.kind(kind).weight() / (model.capacity() / ONE + 1);
    }
    needs[boatRow] = model.start().boat() == target ? 0 : 1;
    this.program = new LinearProgram(needs);
    for (int row = 0; row <= boatRow; row++) {
      program.addColumn(PENALTY, unit(row, 1));
      program.addColumn(row == boatRow ? PENALTY : 0, unit(row, -1));
    }
    addColumns(0, Long.MAX_VALUE);
  }

  private static int commonestGoal(Model model) {
    long[] wanted = new long[model.places()];
    for (int kind = 0; kind < model.kinds(); kind++) {
      for (int place = 0; place < wanted.length; place++) {
        wanted[place] += model.kind(kind).goal() == place ? model.kind(kind).count() : 0;
      }
    }
    return IntStream.range(0, wanted.length)
        .boxed()
        .max(Comparator.comparingLong(place -> wanted[place]))
        .orElseThrow();
  }

  private double[] unit(int row, int sign) {
    double[] column = new double[boatRow + 1];
    column[row] = sign;
    return column;
  }

  /** Solves it again and again, until no load would improve it. This can be resumed. */
  void solve(Budget budget) {
    while (roundsLeft > 0) {
      int before = columns.size();
      long work = program.effort();
      LinearProgram.Solution solution = program.solve();
      if (solution != null) {
        int firstLoad = 2 * (boatRow + 1);
        uses = Arrays.copyOfRange(solution.amounts(), firstLoad, firstLoad + before);
        Arrays.setAll(prices, kind -> price(solution.prices()[kind]));
        long boat = Math.round(solution.prices()[boatRow] * ONE);
        work += addColumns(ONE - boat + model.seats(), -ONE - boat - model.seats());
      }
      roundsLeft = columns.size() == before ? 0 : roundsLeft - 1;
      budget.work(work);
    }
  }

  private static long price(double crossings) {
    return Math.round(Math.min(Math.max(crossings, 0), PENALTY) * ONE);
  }

  /**
   * For each kind, adds the best load out that has it, if that is worth more than a floor, and the
   * best load back, if that is worth less than a ceiling. Returns the work that this took.
   */
  private long addColumns(long floor, long ceiling) {
    Knapsack knapsack = new Knapsack(model, prices, Long.MAX_VALUE);
    for (int kind = 0; kind < model.kinds(); kind++) {
      add(knapsack.bestWith(kind, floor), 1);
      if (model.kind(kind).rows()) {
        long[] favouring = prices.clone();
        favouring[kind] = -1;
        int[] crew = AdditiveMeasure.leastCrew(model, favouring);
        long weight = Arrays.stream(crew).mapToLong(rower -> model.kind(rower).weight()).sum();
        if (weight <= model.capacity()
            && Arrays.stream(crew).mapToLong(rower -> prices[rower]).sum() < ceiling) {
          add(crew, -1);
        }
      }
    }
    return knapsack.steps() + 10L * boatRow * boatRow;
  }

  private void add(int[] kinds, int direction) {
    if (kinds.length >= model.crew()
        && columns.add(new Column(Arrays.stream(kinds).sorted().boxed().toList(), direction))) {
      double[] column = unit(boatRow, direction);
      for (int kind : kinds) {
        column[kind] += direction;
      }
      program.addColumn(1, column);
    }
  }

  AdditiveMeasure measure() {
    return new AdditiveMeasure(model, prices, Long.MAX_VALUE);
  }

  /**
   * The loads that the solution uses, on each route: by their easiest rower, and the hardest first.
   */
  List<Load> loads() {
    List<Column> all = List.copyOf(columns);
    List<Column> used =
        IntStream.range(0, uses.length)
            .filter(column -> uses[column] > NEGLIGIBLE)
            .mapToObj(all::get)
            .sorted(
                Comparator.comparingInt(this::easiestRower)
                    .reversed()
                    .thenComparing(column -> column.kinds().get(0)))
            .toList();
    List<Load> loads = new ArrayList<>();
    for (int from = 0; from < model.places(); from++) {
      for (int to = 0; to < model.places(); to++) {
        int direction = model.distance(from, target) - model.distance(to, target);
        for (Column column : used) {
          if (model.distance(from, to) == 1 && column.direction() == direction) {
            loads.add(load(column, from, to));
          }
        }
      }
    }
    return loads;
  }

  private int easiestRower(Column column) {
    return column.kinds().stream().filter(kind -> model.kind(kind).rows()).reduce(0, Math::max);
  }

  private Load load(Column column, int from, int to) {
    Load load = Load.empty(model, from, to);
    for (int kind : column.kinds()) {
      load = load.with(model, kind);
    }
    return load.closed();
  }
}
