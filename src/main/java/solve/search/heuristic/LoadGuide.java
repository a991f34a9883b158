package solve.search.heuristic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import solve.search.heuristic.LoadCatalog.PricedLoad;

/**
 * Leads one search by the solutions of a {@link LoadProgram}. In each state it first offers the
 * loads of the current solution. If none of them leads to a plan, it offers the other loads that
 * the linear program allows, and solves the program again for the state that follows.
 */
final class LoadGuide implements LoadSource.Factory {
  private final Model model;
  private final LoadProgram program;
  private final LoadProgram.Solution fromStart;

  /** Varies the order of equally good loads, so that a new search takes another way. */
  private final Random random;

  /** What remains of the solution after the load that was offered last, if that was part of it. */
  private @Nullable List<PricedLoad> remaining;

  LoadGuide(Model model, LoadProgram program, LoadProgram.Solution fromStart, Random random) {
    this.random = random;
    this.model = model;
    this.program = program;
    this.fromStart = fromStart;
  }

  @Override
  public LoadSource loads(StateView state, boolean isStart, long allowance) {
    List<PricedLoad> known = isStart ? fromStart.loads() : remaining;
    if (known != null) {
      return new Offers(state, known, allowance);
    }
    LoadProgram.Solution solution = program.new Solution(state.state());
    solution.improve(allowance, fromStart.work());
    List<PricedLoad> found = solution.loads();
    boolean isHopeless = solution.bound() > allowance;
    Offers offers = new Offers(state, found == null || isHopeless ? List.of() : found, allowance);
    offers.pastSolution = isHopeless;
    offers.leastWithheld = isHopeless ? solution.bound() : PathCost.INFINITE;
    return offers;
  }

  private final class Offers implements LoadSource {
    private final List<PricedLoad> solution;
    private final long allowance;
    private final int stop;
    private final Deque<PricedLoad> pending = new ArrayDeque<>();
    private boolean pastSolution;
    private long leastWithheld = PathCost.INFINITE;

    Offers(StateView state, List<PricedLoad> solution, long allowance) {
      this.solution = solution;
      this.allowance = allowance;
      this.stop = program.catalog.stopOf(state);
      for (Load route : state.routes()) {
        List<PricedLoad> onRoute = new ArrayList<>();
        int[] returns = new int[model.kinds.length];
        for (PricedLoad entry : solution) {
          Load load = entry.load();
          if (load.from() == route.from() && load.to() == route.to() && isAvailable(entry, state)) {
            onRoute.add(entry);
          }
          for (int kind : load.kinds()) {
            returns[kind] += load.from() == route.to() ? 1 : 0;
          }
        }
        // Those with most crossings to make from there go first, so that the boat is not stranded.
        Collections.shuffle(onRoute, random);
        onRoute.sort(Comparator.comparingLong(entry -> -entry.load().sumOf(returns)));
        pending.addAll(new LinkedHashSet<>(onRoute));
      }
      model.budget.work(100 + 10L * solution.size());
    }

    @Override
    public @Nullable Load next(StateView state) {
      remaining = null;
      if (pending.isEmpty() && !pastSolution) {
        pastSolution = true;
        addOtherLoads(state);
      }
      PricedLoad entry = pending.poll();
      if (entry != null && !pastSolution) {
        remaining = new ArrayList<>(solution);
        remaining.remove(entry);
      }
      return entry == null ? null : entry.load();
    }

    private void addOtherLoads(StateView state) {
      long[] bounds = program.boundsByLoad(state.state());
      List<Integer> others = new ArrayList<>();
      for (int index = 0; index < bounds.length; index++) {
        if (bounds[index] < leastWithheld
            && isAvailable(program.catalog.entries.get(index), state)) {
          if (bounds[index] > allowance) {
            leastWithheld = bounds[index];
          } else {
            others.add(index);
          }
        }
      }
      Collections.shuffle(others, random);
      others.sort(Comparator.comparingLong(index -> bounds[index]));
      others.forEach(index -> pending.add(program.catalog.entries.get(index)));
      model.budget.work(2L * bounds.length + 20L * others.size());
    }

    private boolean isAvailable(PricedLoad entry, StateView state) {
      Load load = entry.load();
      for (int kind : load.kinds()) {
        if (state.count(load.from(), kind) < load.countOf(kind)) {
          return false;
        }
      }
      return entry.fromStop() == stop;
    }

    @Override
    public long leastWithheld() {
      return leastWithheld;
    }
  }
}
