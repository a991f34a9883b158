package solve.read.plan;

import static solve.read.plan.Rejection.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import solve.puzzle.Party;
import solve.puzzle.Position;

/**
 * One layout of a text's tuples. The first tuple must fit where everyone is, which tells most
 * layouts apart: for three and three, {@code (3,3,1)} counts the near bank, {@code (0,0,1)} the far
 * one, {@code (1,3,3)} has the boat first, and {@code [3,3,left,0,0]} has both banks.
 *
 * @param roles for each column, a traveller, {@link #BOAT} or {@link #SKIPPED}
 * @param firstPlace the bank that each traveller's first column counts; a second counts the other
 * @param first the first tuple, which shows how the text writes the boat's place at that time
 */
record TupleLayout(List<Integer> roles, int firstPlace, List<Integer> first, int firstBoat) {
  static final int BOAT = -1;
  static final int SKIPPED = -2;

  /** In a wider tuple, only the first and the last column can be the boat's. */
  private static final int MAX_BOAT_COLUMNS = 30;

  static TupleLayout inCastOrder(Vocabulary vocabulary) {
    List<Integer> roles = IntStream.range(0, vocabulary.size()).boxed().toList();
    return new TupleLayout(roles, 0, List.of(), Position.EVERYWHERE);
  }

  /** The one or more layouts that fit the first tuple of a text, given its {@link Legend}. */
  static List<TupleLayout> fitting(List<Integer> tuple, List<Integer> given, PlanReading reading) {
    Vocabulary vocabulary = reading.vocabulary;
    List<TupleLayout> layouts = new ArrayList<>();
    for (List<Integer> roles : candidates(tuple, given, vocabulary)) {
      for (int place = 0; place < 2; place++) {
        TupleLayout layout = new TupleLayout(roles, place, tuple, reading.journey.boat);
        if (Arrays.equals(
            layout.counts(tuple, vocabulary), reading.at(0).counts(vocabulary.size()))) {
          layouts.add(layout);
        }
      }
    }
    if (layouts.isEmpty()) {
      int[] counts = reading.at(0).counts(vocabulary.size());
      String example = Arrays.toString(Arrays.copyOf(counts, Math.min(counts.length, 20)));
      String advice = "count who is at %s, as in '%s', or name the columns with --columns";
      String bank = vocabulary.puzzle.river().label(0);
      String round = example.replace('[', '(').replace(']', ')');
      throw new Rejection(reading.disagreement(), advice.formatted(bank, round));
    }
    // After the near bank's counts, the boat may be written in any way if no other column fits.
    TupleLayout only = layouts.get(0);
    if (layouts.size() == 1
        && only.firstPlace == 0
        && only.roles.indexOf(BOAT) == vocabulary.size()) {
      return only.roles.size() > vocabulary.size() + 1
          ? layouts
          : List.of(new TupleLayout(only.roles, 0, tuple, Position.EVERYWHERE));
    }
    return layouts;
  }

  private static List<List<Integer>> candidates(
      List<Integer> tuple, List<Integer> given, Vocabulary vocabulary) {
    int size = vocabulary.size();
    int width = tuple.size();
    if (given.size() > size) {
      if (given.size() != width) {
        throw new Rejection(
            "has " + width + " values, but --columns names " + given.size(),
            "name each column, with '_' for one to skip");
      }
      return List.of(given);
    }
    List<List<Integer>> candidates = new ArrayList<>();
    for (List<Integer> boats : boatColumns(width, size)) {
      List<Integer> order = given.isEmpty() ? order(tuple, boats, vocabulary) : given;
      // With both banks, a traveller's two columns are a bank apart or side by side.
      for (int run = 1; run * size <= width - boats.size(); run++) {
        List<Integer> roles = new ArrayList<>();
        for (int column = 0; column < width - boats.size(); column++) {
          roles.add(order.get(column / run % size));
        }
        boats.forEach(boat -> roles.add(boat, BOAT));
        candidates.add(roles);
      }
    }
    return candidates;
  }

  private static List<List<Integer>> boatColumns(int width, int size) {
    List<List<Integer>> choices = new ArrayList<>();
    if (width == size || width == 2 * size) {
      choices.add(List.of());
    }
    if (width == size + 1 || width == 2 * size + 1) {
      IntStream.range(0, width)
          .filter(column -> width <= MAX_BOAT_COLUMNS || column == 0 || column == width - 1)
          .forEach(column -> choices.add(List.of(column)));
    }
    if (width == 2 * size + 2) {
      choices.add(List.of(size, width - 1));
      choices.add(List.of(0, size + 1));
    }
    return choices;
  }

  /** Cast order, unless no two crowds are the same size and the tuple has them in another. */
  private static List<Integer> order(
      List<Integer> tuple, List<Integer> boats, Vocabulary vocabulary) {
    List<Integer> castOrder = inCastOrder(vocabulary).roles;
    if (castOrder.size() > MAX_BOAT_COLUMNS) {
      return castOrder;
    }
    List<Integer> sizes =
        castOrder.stream().map(index -> vocabulary.member(index).count()).toList();
    List<Integer> bySize =
        IntStream.range(0, tuple.size())
            .filter(column -> !boats.contains(column) && sizes.contains(tuple.get(column)))
            .mapToObj(column -> sizes.indexOf(tuple.get(column)))
            .distinct()
            .toList();
    boolean startsTogether = vocabulary.puzzle.start().at(1).size() == 0;
    return startsTogether && bySize.size() == castOrder.size() ? bySize : castOrder;
  }

  /** The docs' defaults are the near bank, and the boat in the last column. */
  int fallbacks() {
    return firstPlace + (roles.contains(BOAT) && roles.get(roles.size() - 1) != BOAT ? 1 : 0);
  }

  /** How many of each traveller a tuple has at the first place, or nothing if it does not fit. */
  private int[] counts(List<Integer> tuple, Vocabulary vocabulary) {
    // In state(w,e,w,e), a side counts as 1 where it is the word that the first tuple begins with.
    boolean hasSides = Collections.max(first) < 0;
    int[] near = new int[vocabulary.size()];
    Arrays.fill(near, -1);
    for (int column = 0; column < roles.size(); column++) {
      int traveller = roles.get(column);
      if (traveller < 0) {
        continue;
      }
      int value = tuple.get(column);
      int count = hasSides ? (value == first.get(0) ? 1 : 0) : value;
      boolean isSecond = near[traveller] >= 0;
      int there =
          isSecond == (firstPlace == 1) ? count : vocabulary.member(traveller).count() - count;
      if ((value < 0) != hasSides || there < 0 || (isSecond && near[traveller] != there)) {
        return new int[0];
      }
      near[traveller] = there;
    }
    return near;
  }

  /** Who a tuple has at the first place. */
  Party near(List<Integer> tuple, Vocabulary vocabulary) {
    int[] counts = tuple.size() == roles.size() ? counts(tuple, vocabulary) : new int[0];
    if (counts.length == 0 || vocabulary.exceedsCast(Party.of(counts))) {
      throw new Rejection(
          "has a state that does not fit the first one",
          "give " + roles.size() + " counts in each: " + description(vocabulary));
    }
    return Party.of(counts);
  }

  /** A tuple that is a load counts the travellers in the same order as the states. */
  Party load(List<Integer> tuple, Vocabulary vocabulary) {
    require(tuple.size() == vocabulary.size(), "has a load that does not count each traveller");
    List<Integer> order = roles.stream().filter(role -> role >= 0).distinct().toList();
    Party.Builder load = new Party.Builder();
    for (int column = 0; column < order.size(); column++) {
      load.add(order.get(column), tuple.get(column));
    }
    return load.build();
  }

  boolean showsBoat(List<Integer> tuple, int boat) {
    for (int column = 0; column < roles.size() && firstBoat != Position.EVERYWHERE; column++) {
      boolean isAsAtFirst = tuple.get(column).equals(first.get(column));
      if (roles.get(column) == BOAT && isAsAtFirst != (boat == firstBoat)) {
        return false;
      }
    }
    return true;
  }

  /** Such as "(guard, thief, boat) at near". */
  String description(Vocabulary vocabulary) {
    StringJoiner names = new StringJoiner(", ", "(", ")");
    for (int role : roles.subList(0, Math.min(roles.size(), 30))) {
      names.add(role >= 0 ? vocabulary.member(role).label() : role == BOAT ? "boat" : "_");
    }
    boolean hasBoth = roles.stream().filter(role -> role >= 0).count() > vocabulary.size();
    return (roles.size() > 30 ? names.add("...") : names)
        + " at "
        + vocabulary.puzzle.river().label(firstPlace)
        + (hasBoth ? " and then " + vocabulary.puzzle.river().label(1 - firstPlace) : "");
  }
}
