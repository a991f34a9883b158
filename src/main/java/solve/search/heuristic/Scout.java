package solve.search.heuristic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Objective;

/**
 * Picks a few promising loads from a state, for the {@link BeamSearch}. It fills the boat a seat at
 * a time, and keeps only the best few ways to fill each seat.
 *
 * <p>A load is scored by the lower bound of a plan through it, plus a guess at what that bound
 * misses. The guess is the gap between the bound at the start and the best plan, spread over the
 * work that is left. Two rankings take turns. One favours carrying the slow and the heavy, and the
 * other the quick and the light, since they are the ones to bring the boat back.
 */
final class Scout {
  /** At each seat, this many times {@link #choices} partly filled loads are kept. */
  private static final int OPEN_LOADS_PER_CHOICE = 2;

  /** Before the first plan the gap is taken to be this many times the bound, to force progress. */
  private static final int FIRST_GAP = 4;

  /**
   * A path and one more load.
   *
   * @param least no plan that begins so takes less of what is minimized
   * @param crossingsLeft about how many crossings it takes to finish, this one included
   * @param errands the routes that the travellers have left to take, added up
   * @param burden the same, with the slow and the heavy counting for more
   */
  record Step(
      PathNode from, Load load, double least, int crossingsLeft, double errands, double burden) {}

  private final Model model;
  private final List<LowerBound> bounds;
  private final long best;
  private final StateView view;
  private final double[] burdens;

  /** How many ways to add one traveller to a load are kept. */
  private final int choices;

  private final Comparator<Step> hardFirst;
  private final Comparator<Step> easyFirst;
  private List<LowerBound.Estimate> estimates = List.of();

  /** Looks only for plans that cost less than the best. */
  Scout(Model model, List<LowerBound> bounds, long best, int width) {
    this.model = model;
    this.bounds = bounds;
    this.best = best;
    this.view = new StateView(model);
    this.burdens = burdens(model);
    this.choices = 2 + (int) Math.sqrt(width / 32.0);
    Step here = lookAt(PathNode.START, model.space.start());
    List<Step> firstSteps = scored(here, view.routes().stream());
    Step start = firstSteps.stream().min(Comparator.comparingDouble(Step::least)).orElse(here);
    double firstGap = start.least > 0 ? FIRST_GAP * start.least : Integer.MAX_VALUE;
    double gap =
        best == PathCost.INFINITE ? firstGap : Math.max(0.1, minimized(best) - start.least);
    double perCrossing = 0.8 * gap / Math.max(1, start.crossingsLeft);
    double perErrand = 0.2 * gap / Math.max(1, start.errands);
    double perBurden = gap / Math.max(1, start.burden);
    this.hardFirst =
        Comparator.comparingDouble(
            step -> step.least + perCrossing * step.crossingsLeft + perBurden * step.burden);
    this.easyFirst =
        Comparator.<Step>comparingDouble(
                step -> step.least + perCrossing * step.crossingsLeft + perErrand * step.errands)
            .thenComparingDouble(step -> -step.burden);
  }

  /** A little for each kind, plus its weight and its time as multiples of the mean. */
  private static double[] burdens(Model model) {
    double[] paces =
        model.puzzle.cast().stream().mapToDouble(one -> one.pace().doubleValue()).toArray();
    double[] companions = Model.ofCompanions(model.space, paces);
    IntToDoubleFunction time =
        kind -> {
          int one = model.kinds[kind].members().example(0);
          return Math.max(paces[one], companions[one]) + paces[one] / 5;
        };
    double[] burdens = new double[model.kinds.length];
    Arrays.fill(burdens, 0.3);
    for (IntToDoubleFunction amount :
        List.<IntToDoubleFunction>of(time, kind -> model.kinds[kind].weight())) {
      double mean = IntStream.range(0, burdens.length).mapToDouble(amount).average().orElse(0);
      for (int kind = 0; mean > 0 && kind < burdens.length; kind++) {
        burdens[kind] += amount.applyAsDouble(kind) / mean;
      }
    }
    return burdens;
  }

  private double minimized(long cost) {
    return model.minimizes(Objective.CROSSINGS) ? cost : model.costs.amount(cost);
  }

  /** Returns what is left to do in a state, as a step that carries nobody. */
  private Step lookAt(PathNode node, long[] state) {
    view.show(state);
    estimates = bounds.stream().map(bound -> bound.at(view)).toList();
    model.budget.work(200 + (2L + bounds.size()) * model.kinds.length * model.places);
    double errands = 0;
    double burden = 0;
    for (int kind = 0; kind < burdens.length; kind++) {
      for (int place = 0; place < model.places; place++) {
        double routes = (double) view.count(place, kind) * model.distanceToGoal(kind, place);
        errands += routes;
        burden += routes * burdens[kind];
      }
    }
    return new Step(node, Load.empty(model, 0, 0), 0, 0, errands, burden);
  }

  /** Adds some legal steps from the end of a path. */
  void addSteps(PathNode node, long[] state, List<Step> steps) {
    Step here = lookAt(node, state);
    for (Load route : view.routes()) {
      List<Load> open = List.of(route);
      addLegal(here, open, steps);
      while (!open.isEmpty()) {
        List<Step> fuller = new ArrayList<>();
        Set<List<Integer>> extended = new HashSet<>();
        for (Load load : open) {
          if (extended.add(Arrays.stream(load.kinds()).sorted().boxed().toList())) {
            List<Load> loads = withOneMore(load);
            addLegal(here, loads, steps);
            fuller.addAll(
                first(choices, scored(here, loads.stream().filter(one -> !one.isClosed()))));
          }
        }
        open = first(OPEN_LOADS_PER_CHOICE * choices, fuller).stream().map(Step::load).toList();
      }
    }
  }

  /** The crew boards first. */
  private List<Load> withOneMore(Load load) {
    List<Load> loads = new ArrayList<>();
    for (int kind = 0; kind < burdens.length && !load.isClosed(); kind++) {
      if ((load.kinds().length >= model.crew || model.kinds[kind].rows())
          && view.canTravel(kind, load.from(), load.to())
          && view.hasRoomFor(kind, load)) {
        loads.add(load.with(model, kind));
      }
    }
    model.budget.work(burdens.length);
    return loads;
  }

  private void addLegal(Step here, List<Load> loads, List<Step> steps) {
    Stream<Load> crewed = loads.stream().filter(load -> load.kinds().length >= model.crew);
    List<Step> closed = scored(here, crewed.map(Load::closed));
    // Only judging reveals a cost. Otherwise it is enough to judge the best until some are legal.
    long wanted = model.minimizes(Objective.COST) ? Long.MAX_VALUE : choices;
    Stream<Step> legal = ranked(closed).stream().map(this::judged).filter(Objects::nonNull);
    steps.addAll(first(choices, legal.limit(wanted).toList()));
  }

  private @Nullable Step judged(Step step) {
    model.budget.work(view.judgingEffort(step.load));
    Load legal = view.judge(step.load);
    if (legal == null) {
      return null;
    }
    double least = Math.max(step.least, minimized(step.from.cost() + model.costs.of(legal)));
    return new Step(step.from, legal, least, step.crossingsLeft, step.errands, step.burden);
  }

  private List<Step> scored(Step here, Stream<Load> loads) {
    return loads.map(load -> step(here, load)).filter(Objects::nonNull).toList();
  }

  /** Returns null if no plan through the load is better than the best. */
  private @Nullable Step step(Step here, Load load) {
    long least = 0;
    int crossingsLeft = 0;
    for (LowerBound.Estimate estimate : estimates) {
      model.budget.work(estimate.effort() + 2L * load.kinds().length);
      long rest = estimate.through(load, PathCost.INFINITE - 1);
      least = Math.max(least, here.from.cost() + rest);
      crossingsLeft = Math.max(crossingsLeft, model.costs.crossings(rest));
    }
    if (least >= best || model.costs.amount(least) > model.ceiling) {
      return null;
    }
    double errands = here.errands;
    double burden = here.burden;
    for (int kind : load.kinds()) {
      double further =
          (double) model.distanceToGoal(kind, load.to()) - model.distanceToGoal(kind, load.from());
      errands += further;
      burden += further * burdens[kind];
    }
    return new Step(here.from, load, minimized(least), crossingsLeft, errands, burden);
  }

  private List<Step> first(int count, List<Step> steps) {
    return ranked(steps).subList(0, Math.min(count, steps.size()));
  }

  /** The best step of each ranking, then the second best of each, and so on. */
  List<Step> ranked(List<Step> steps) {
    List<Step> hard = new ArrayList<>(steps);
    List<Step> easy = new ArrayList<>(steps);
    hard.sort(hardFirst);
    easy.sort(easyFirst);
    Set<Step> taken = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Step> both = new ArrayList<>();
    for (int rank = 0; rank < steps.size(); rank++) {
      for (Step step : List.of(hard.get(rank), easy.get(rank))) {
        if (taken.add(step)) {
          both.add(step);
        }
      }
    }
    model.budget.work(30L * steps.size());
    return both;
  }
}
