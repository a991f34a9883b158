package solve.search.heuristic.bound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import solve.budget.Budget;
import solve.search.heuristic.model.Load;
import solve.search.heuristic.model.Model;

/**
 * The linear program that counts how often each load goes out over one cut and how often it comes
 * back, in no order. It has a row for each kind, which must cross as often as it is needed, and one
 * for the boat. Loads join it by column generation, as in the cutting stock problem.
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
  private static final double ROUNDS_UP = 0.51;
  private static final int MAX_ROUNDS = 60;

  /** A load's kinds in order, and 1 if it goes out or -1 if it comes back. */
  private record Column(List<Integer> kinds, int direction) {}

  private final Model model;

  /** "Out" is into these places, which have a bit each. */
  private final long target;

  private final int boatRow;
  private final LinearProgram program;
  private final Set<Column> columns = new LinkedHashSet<>();
  private final long[] prices;
  private List<Double> uses = List.of();
  private int roundsLeft = MAX_ROUNDS;

  /** The program for the cut between two regions that make up the map. */
  LoadProgram(Model model, long some, long others) {
    this.model = model;
    this.target = demand(model, some) > demand(model, others) ? some : others;
    this.boatRow = model.kinds();
    this.prices = new long[model.kinds()];

    // The first loads are chosen by weight.
    Arrays.setAll(prices, kind -> model.kind(kind).weight() / (model.capacity() / ONE + 1));
    this.program = new LinearProgram(needs(model, target));
    for (int row = 0; row <= boatRow; row++) {
      program.addColumn(PENALTY, unit(row, 1));
      program.addColumn(row == boatRow ? PENALTY : 0, unit(row, -1));
    }
    addLoadsOut(0);
    addLoadsBack(Long.MAX_VALUE);
  }

  /**
   * How many more of each kind must be inside a region than are, and then the same for the boat.
   */
  private static double[] needs(Model model, long region) {
    double[] needs = new double[model.kinds() + 1];
    for (long rest = region; rest != 0; rest &= rest - 1) {
      int place = Long.numberOfTrailingZeros(rest);
      for (int kind = 0; kind < model.kinds(); kind++) {
        needs[kind] += model.kind(kind).goal() == place ? model.kind(kind).count() : 0;
        needs[kind] -= model.start().count(place, kind);
      }
    }
    needs[model.kinds()] = Traffic.contains(region, model.start().boat()) ? 0 : 1;
    return needs;
  }

  private static double demand(Model model, long region) {
    return Arrays.stream(needs(model, region)).filter(need -> need > 0).sum();
  }

  private int side(int place) {
    return Traffic.contains(target, place) ? 1 : 0;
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
        uses = solution.amounts().subList(firstLoad, firstLoad + before);
        Arrays.setAll(prices, kind -> price(solution.prices().get(kind)));
        long boat = Math.round(solution.prices().get(boatRow) * ONE);
        // A load must beat the prices by more than they were rounded.
        work += addLoadsOut(ONE - boat + model.seats());
        addLoadsBack(-ONE - boat - model.seats());
      }
      roundsLeft = columns.size() == before ? 0 : roundsLeft - 1;
      budget.work(work);
    }
  }

  private static long price(double crossings) {
    return Math.round(Math.min(Math.max(crossings, 0), PENALTY) * ONE);
  }

  /**
   * For each kind, adds the best load out that has it, if that is worth more than a floor. Those in
   * an added load are then marked down. Otherwise each kind would choose the same few companions,
   * and the program would need several times as many rounds. Returns the work that this took.
   */
  private long addLoadsOut(long floor) {
    long[] values = prices.clone();
    long work = 0;
    for (int kind = 0; kind < model.kinds(); kind++) {
      Knapsack knapsack = new Knapsack(model, values.clone(), Long.MAX_VALUE);
      int[] load = knapsack.bestWith(kind, floor);
      add(load, 1);
      for (int aboard : load) {
        values[aboard] -= values[aboard] / 4;
      }
      work += knapsack.steps() + 40L * model.kinds();
    }
    return work;
  }

  /** For each rower, adds the cheapest crew that has it, if that is worth less than a ceiling. */
  private void addLoadsBack(long ceiling) {
    for (int kind = 0; kind < model.kinds(); kind++) {
      long[] favouring = prices.clone();
      favouring[kind] = -1;
      int[] crew = AdditiveMeasure.leastCrew(model, favouring);
      long weight = Arrays.stream(crew).mapToLong(rower -> model.kind(rower).weight()).sum();
      long price = Arrays.stream(crew).mapToLong(rower -> prices[rower]).sum();
      if (weight <= model.capacity() && price < ceiling) {
        add(crew, -1);
      }
    }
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

  /** The loads that the solution uses, on each route of the cut. Those that round up come first. */
  List<Load> loads() {
    List<Column> used = new ArrayList<>(columnsUsed(ROUNDS_UP, Double.MAX_VALUE));
    used.addAll(columnsUsed(NEGLIGIBLE, ROUNDS_UP));
    List<Load> loads = new ArrayList<>();
    for (int from = 0; from < model.places(); from++) {
      for (int to = 0; to < model.places(); to++) {
        int direction = side(to) - side(from);
        for (Column column : used) {
          if (model.distance(from, to) == 1 && column.direction() == direction) {
            loads.add(load(column, from, to));
          }
        }
      }
    }
    return loads;
  }

  /** Those that are used so many times, by their easiest rower and then the hardest first. */
  private List<Column> columnsUsed(double least, double limit) {
    List<Column> all = List.copyOf(columns);
    return IntStream.range(0, uses.size())
        .filter(column -> uses.get(column) >= least && uses.get(column) < limit)
        .mapToObj(all::get)
        .sorted(
            Comparator.comparingInt(this::easiestRower)
                .reversed()
                .thenComparing(column -> column.kinds().get(0)))
        .toList();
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
