package solve.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import solve.budget.Budget;

/**
 * Generates the loads that fit the boat, have their crew and are safe aboard. It counts down
 * through them like an odometer: fill the boat greedily, put one family of the last pick ashore,
 * and fill again from the next option on.
 *
 * <p>Only weight and seats cut a partial load short, since one that lacks its crew or breaks a rule
 * may be mended by adding to it. The fullest load comes first, so a boat that takes everyone ends a
 * search at once.
 */
final class LoadGenerator {
  /**
   * One way for a family to take part in a crossing: some of its roles, a bit for each, board.
   *
   * @param words the words of an effect that it changes
   * @param amounts what it adds to each of those
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
  private record BoardingOption(
      int sourceIndex,
      int roles,
      int seats,
      BoatLimits.Burden burden,
      int[] words,
      long[] amounts) {
    static BoardingOption of(int sourceIndex, int roles, BoatLimits.Burden burden, long[] effect) {
      int[] changed = new int[effect.length];
      int size = 0;
      for (int word = 0; word < effect.length; word++) {
        if (effect[word] != 0) {
          effect[size] = effect[word];
          changed[size++] = word;
        }
      }
      int[] words = Arrays.copyOf(changed, size);
      return new BoardingOption(
          sourceIndex, roles, Integer.bitCount(roles), burden, words, Arrays.copyOf(effect, size));
    }
  }

  /** The options of one route for each count of the layout, worked out when first needed. */
  static final class RouteOptions {
    private final RiverSpace space;
    private final int from;
    private final int to;
    private final BoardingOption[][] ofCount;

    RouteOptions(RiverSpace space, int from, int to) {
      this.space = space;
      this.from = from;
      this.to = to;
      this.ofCount = new BoardingOption[space.layout().counts.length][];
    }

    /** A larger part of a family comes before the parts of it. */
    private BoardingOption[] of(int index) {
      if (ofCount[index] == null) {
        StateLayout.PatternCount count = space.layout().counts[index];
        List<BoardingOption> fitting = new ArrayList<>();
        int here = count.group().rolesAt(count.pattern(), from);
        for (int roles = here; roles != 0; roles = (roles - 1) & here) {
          BoatLimits.Burden burden = space.limits().burden(count.group(), roles);
          if (burden.most() > 0) {
            long[] effect = new long[space.compiledRules().effectLength];
            CompiledRules rules = space.compiledRules();
            rules.addEffect(count.group(), count.pattern(), roles, from, to, effect);
            fitting.add(BoardingOption.of(index, roles, burden, effect));
          }
        }
        ofCount[index] = fitting.toArray(new BoardingOption[0]);
      }
      return ofCount[index];
    }
  }

  /** The {@linkplain CompiledRules effect} of the current load. */
  final long[] effect;

  private final RiverSpace space;
  private final Budget budget;
  private final long crew;

  /** For each count, the families that are not aboard. */
  private final int[] ashore;

  private int from;
  private int to;

  // The options on offer, for each the least weight from there on, and how many of them it takes
  // to include all that have a rower.
  private final List<BoardingOption> options = new ArrayList<>();
  private long[] lightest = new long[0];
  private int rowerOptions;

  // The load, as a stack of options with how many families take each.
  private int[] picked = new int[0];
  private int[] families = new int[0];
  private int picks;
  private long spareWeight;
  private long spareSeats;
  private long rowers;

  /** How many loads have fitted the boat so far. */
  private long candidates;

  LoadGenerator(RiverSpace space, Budget budget) {
    this.space = space;
    this.budget = budget;
    this.crew = space.limits().crew();
    this.effect = new long[space.compiledRules().effectLength];
    this.ashore = new int[space.layout().counts.length];
  }

  /** The indexes of the counts in the order in which they fill the boat: rowers first. */
  static List<Integer> boardingOrder(StateLayout layout, BoatLimits limits) {
    List<Integer> rowers = new ArrayList<>();
    List<Integer> passengers = new ArrayList<>();
    for (int index = 0; index < layout.counts.length; index++) {
      (limits.canRow(layout.counts[index].group()) ? rowers : passengers).add(index);
    }
    rowers.addAll(passengers);
    return rowers;
  }

  /** A generator that has begun on every load that a route has in any state. */
  static LoadGenerator ofEveryLoad(RiverSpace space, int from, int to, Budget budget) {
    int[] plenty = new int[space.layout().counts.length];
    for (int index = 0; index < plenty.length; index++) {
      plenty[index] = space.layout().counts[index].group().size();
    }
    LoadGenerator generator = new LoadGenerator(space, budget);
    generator.begin(plenty, from, to);
    return generator;
  }

  /** Begins on the loads for a route, given how many families show each pattern. */
  void begin(int[] counts, int newFrom, int newTo) {
    from = newFrom;
    to = newTo;
    System.arraycopy(counts, 0, ashore, 0, ashore.length);
    Arrays.fill(effect, 0);
    space.layout().addToBoat(effect, to - from);

    options.clear();
    rowerOptions = 0;
    RouteOptions ofRoute = space.boardingOptions(from, to);
    for (int index : space.boardingOrder) {
      if (ashore[index] > 0) {
        for (BoardingOption option : ofRoute.of(index)) {
          options.add(option);
          rowerOptions = option.burden.rowers() > 0 ? options.size() : rowerOptions;
        }
      }
    }
    if (options.size() > picked.length) {
      lightest = new long[options.size()];
      picked = new int[options.size()];
      families = new int[options.size()];
    }
    long least = Long.MAX_VALUE;
    for (int option = options.size() - 1; option >= 0; option--) {
      least = Math.min(least, options.get(option).burden.weight());
      lightest[option] = least;
    }
    picks = 0;
    spareWeight = space.limits().capacity();
    spareSeats = space.limits().seats();
    rowers = 0;
    candidates = 0;
  }

  /** Steps to the next load, or returns false if there is none. */
  boolean next() {
    CompiledRules rules = space.compiledRules();
    while (nextThatFits()) {
      budget.listed(candidates);
      budget.work(effect.length + picks + rules.inBoat.size());
      if (rowers >= crew && !rules.inBoat.isViolated(effect, rules.aboardBase)) {
        return true;
      }
    }
    return false;
  }

  /** Whether at most the given number of loads fit the boat. This uses the generator up. */
  boolean hasAtMost(long most) {
    while (candidates <= most && nextThatFits()) {
      budget.work(2L + picks);
    }
    return candidates <= most;
  }

  /** The time that the current load takes. */
  long time() {
    long time = 0;
    for (int pick = 0; pick < picks; pick++) {
      time = Math.max(time, options.get(picked[pick]).burden.time());
    }
    return time;
  }

  FoldedCrossing crossing() {
    List<FoldedCrossing.Part> parts = new ArrayList<>(picks);
    for (int pick = 0; pick < picks; pick++) {
      BoardingOption option = options.get(picked[pick]);
      StateLayout.PatternCount source = space.layout().counts[option.sourceIndex];
      parts.add(
          new FoldedCrossing.Part(source.group(), source.pattern(), option.roles, families[pick]));
    }
    return new FoldedCrossing(from, to, parts);
  }

  /** The empty boat comes last, and only if it needs no crew. */
  private boolean nextThatFits() {
    if (candidates == 0) {
      fill(0);
    } else if (picks == 0) {
      return false;
    } else {
      int last = picked[picks - 1];
      board(options.get(last), -1);
      if (--families[picks - 1] == 0) {
        picks--;
      }
      fill(last + 1);
    }
    if (picks == 0 && crew > 0) {
      return false;
    }
    candidates++;
    return true;
  }

  private void fill(int first) {
    for (int next = first; canBoardFrom(next); next++) {
      BoardingOption option = options.get(next);
      long count = Math.min(ashore[option.sourceIndex], option.burden.most());
      if (count * option.seats > spareSeats) {
        count = spareSeats / option.seats;
      }
      if (count * option.burden.weight() > spareWeight) {
        count = spareWeight / option.burden.weight();
      }
      if (count > 0) {
        board(option, (int) count);
        picked[picks] = next;
        families[picks++] = (int) count;
      }
    }
  }

  /** Rowers come first among the options, so past them a load without its crew never gets it. */
  private boolean canBoardFrom(int option) {
    return option < (rowers < crew ? rowerOptions : options.size())
        && spareSeats > 0
        && spareWeight >= lightest[option];
  }

  private void board(BoardingOption option, int count) {
    ashore[option.sourceIndex] -= count;
    spareWeight -= count * option.burden.weight();
    spareSeats -= (long) count * option.seats;
    rowers += (long) count * option.burden.rowers();
    for (int i = 0; i < option.words.length; i++) {
      effect[option.words[i]] += count * option.amounts[i];
    }
  }
}
