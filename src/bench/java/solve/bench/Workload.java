package solve.bench;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A puzzle of some size, written for solve and, with its loads listed ahead, for each peer. */
record Workload(Family family, int size) {
  enum Family {
    /** Named couples under the guardian rule, in four seats. Husbands are the low bits. */
    HUSBANDS(4),
    /** Weights 1 to n, capacity n + 1, three seats, and the odd weights row. No two are alike. */
    LADDER(3),
    /** Times 1, 2, 5, 10, 11, 12 and so on, two at a time, in the least time. */
    TORCH(2);

    private final int seats;

    Family(int seats) {
      this.seats = seats;
    }
  }

  String name() {
    return family.name().toLowerCase(Locale.ROOT) + "-" + size;
  }

  String yaml() {
    return switch (family) {
      case HUSBANDS ->
          """
          cast: {husband: {count: %d, prefix: H}, wife: {count: %1$d, prefix: W}}
          boat: {capacity: 4}
          rules: [{predator: husband, prey: wife, unless-own: husband}]
          """
              .formatted(size);
      case LADDER -> new Instance("ladder", size).text("solve");
      case TORCH ->
          "cast: {person: {prefix: P, time: %s}}\nboat: {capacity: 2}\n"
              .formatted(IntStream.range(0, size).map(Workload::time).boxed().toList());
    };
  }

  /**
   * The facts for a search in Prolog. A state is the boat's bank, with a top bit for the far one.
   */
  String prolog() {
    long everyone = (1L << travellers()) - 1;
    long husbands = (1L << size) - 1;
    StringBuilder facts =
        new StringBuilder("start(%d). goal(%d).\n".formatted(everyone, 2 * everyone + 1));
    for (long load : loads()) {
      int cost = family == Family.TORCH ? time(63 - Long.numberOfLeadingZeros(load)) : 1;
      facts.append("load(%d, %d).\n".formatted(load, cost));
    }
    String safe = "";
    if (family == Family.HUSBANDS) {
      safe =
          ", B is T /\\ %d, (B =:= 0 -> true ; B =:= %1$d -> true ; B =:= (T >> %d) /\\ %1$d)"
              .formatted(husbands, size);
    }
    return facts
        + "move(S, C, T) :- load(L, C), S /\\ L =:= L, T is S xor L xor %d%s.\n"
            .formatted(2 * everyone + 1, safe);
  }

  /** A ladder for SPIN, which finds the goal as the violation of an assertion. */
  String promela() {
    return """
    #define ALL %d
    #define GO(x) d_step { (h&x)==x -> h=(ALL^h)|x; far=!far; assert(!(far && h==ALL)) }
    int h=ALL; bit far;
    active proctype river() {
      do
    %s  od
    }
    """
        .formatted(
            (1L << size) - 1,
            loads().stream().map(load -> "  :: GO(" + load + ")\n").collect(Collectors.joining()));
  }

  private static int time(int person) {
    return person < 3 ? List.of(1, 2, 5).get(person) : person + 7;
  }

  private int travellers() {
    return family == Family.HUSBANDS ? 2 * size : size;
  }

  /** The allowed loads, smaller ones first. */
  private List<Long> loads() {
    List<Long> loads = new ArrayList<>();
    List<Long> sameSize = List.of(0L);
    for (int seats = family.seats; seats > 0; seats--) {
      sameSize =
          sameSize.stream()
              .flatMap(
                  load ->
                      IntStream.range(64 - Long.numberOfLeadingZeros(load), travellers())
                          .mapToObj(next -> load | 1L << next))
              .toList();
      sameSize.stream().filter(this::isAllowed).forEach(loads::add);
    }
    return loads;
  }

  private boolean isAllowed(long load) {
    long husbands = load & ((1L << size) - 1);
    return switch (family) {
      case HUSBANDS -> husbands == 0 || (load >> size & ~husbands) == 0;
      case LADDER ->
          (load & 0x5555555555555555L) != 0
              && BitSet.valueOf(new long[] {load}).stream().map(bit -> bit + 1).sum() <= size + 1;
      case TORCH -> true;
    };
  }
}
