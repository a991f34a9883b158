package solve.read.plan.step;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.read.plan.token.Tuple;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/**
 * What each column of a text's tuples counts. The first tuple must be the start, which tells the
 * banks and the boat apart: for three and three, {@code (3,3,1)} counts the near bank, {@code
 * (0,0,1)} the far one, {@code (1,3,3)} has the boat first, and {@code [3,3,left,0,0]} has both.
 * Travellers with equal counts are in cast order, unless a {@link Legend} says otherwise.
 */
final class Columns {
  /** Bounds the columns that are tried as the boat's, in a tuple of thousands. */
  private static final int MAX_TRIED = 8;

  private final Vocabulary vocabulary;
  private final Tuple first;

  /** For each column, a traveller or a constant of {@link Legend}. */
  private final List<Integer> columns;

  /** For each column of a traveller, the place that it counts. */
  private final int[] places;

  private Columns(Vocabulary vocabulary, Tuple first, List<Integer> columns, int[] places) {
    this.vocabulary = vocabulary;
    this.first = first;
    this.columns = columns;
    this.places = places;
  }

  /** Works the columns out from the first tuples of a text. */
  static Columns of(
      List<Tuple> head, @Nullable Legend legend, Position start, Vocabulary vocabulary) {
    Tuple first = head.get(0);
    Columns found = null;
    if (legend != null && legend.columns().size() == first.width()) {
      found = fitted(legend.columns(), first, start, vocabulary);
    } else if (legend != null && legend.columns().size() > vocabulary.size()) {
      throw new Unclear(
          first.span(),
          "has " + first.width() + " values, but --columns names " + legend.columns().size(),
          "name each column, with '_' for one to skip");
    }
    if (found == null && (legend == null || legend.columns().size() != first.width())) {
      found = withBoat(head, legend, start, vocabulary);
    }
    if (found == null) {
      int[] counts = start.at(0).counts(vocabulary.size());
      String example = Arrays.toString(Arrays.copyOf(counts, Math.min(counts.length, 20)));
      throw new Unclear(
          first.span(),
          "is the first state, but is not the puzzle's start",
          "count who is at "
              + vocabulary.puzzle().river().name(0)
              + ", beginning with '"
              + example.replace('[', '(').replace(']', ')')
              + "', or name the columns with --columns");
    }
    if (legend == null) {
      found.requireRowerInOrder(head);
    }
    return found;
  }

  /** Finds the boat's column, if the width leaves one: it is the one that changes at every step. */
  private static @Nullable Columns withBoat(
      List<Tuple> head, @Nullable Legend legend, Position start, Vocabulary vocabulary) {
    Tuple first = head.get(0);
    int size = vocabulary.size();
    int last = first.width() - 1;
    List<List<Integer>> choices = new ArrayList<>();
    int[] changes = IntStream.rangeClosed(0, last).map(column -> changes(head, column)).toArray();
    if (last == size || last == 2 * size) {
      IntStream.range(0, last)
          .boxed()
          .sorted(Comparator.comparing(column -> -changes[column]))
          .limit(MAX_TRIED)
          .forEach(column -> choices.add(List.of(column)));
      choices.add(0, List.of(last));
    } else if (last == 2 * size + 1) {
      choices.addAll(List.of(List.of(size, last), List.of(0, size + 1)));
    } else {
      choices.add(List.of());
    }
    Columns best = null;
    for (List<Integer> boats : choices) {
      Columns next = laidOut(boats, first, legend, start, vocabulary);
      if (best == null
          || (next != null && boats.size() == 1 && next.isLikelierThan(best, changes, head))) {
        best = next;
      }
    }
    return best;
  }

  /** The last column is the boat's by custom, and so is preferred unless it seldom changes. */
  private boolean isLikelierThan(Columns other, int[] changes, List<Tuple> head) {
    int own = changes[boat()];
    int others = changes[other.boat()];
    boolean customary = other.endsInBoat();
    if (own < others || (own == others && customary)) {
      return false;
    }
    if (2 * others < own) {
      return true;
    }
    for (Tuple tuple : head) {
      if (tuple.width() == first.width() && !near(tuple).equals(other.near(tuple))) {
        throw ambiguous("does not show which column is the boat's");
      }
    }
    return false;
  }

  private static int changes(List<Tuple> head, int column) {
    int changes = 0;
    for (int index = 1; index < head.size(); index++) {
      Tuple tuple = head.get(index);
      Tuple before = head.get(index - 1);
      boolean comparable = column < Math.min(tuple.width(), before.width());
      changes += comparable && !tuple.agreesWith(before, column) ? 1 : 0;
    }
    return changes;
  }

  /** Tries the travellers once or twice over, around the boat's columns. */
  private static @Nullable Columns laidOut(
      List<Integer> boats,
      Tuple first,
      @Nullable Legend legend,
      Position start,
      Vocabulary vocabulary) {
    int size = vocabulary.size();
    int counted = first.width() - boats.size();
    if (counted != size && counted != 2 * size) {
      return null;
    }
    List<Integer> castOrder = IntStream.range(0, size).boxed().toList();
    List<List<Integer>> orders =
        legend != null
            ? List.of(legend.columns())
            : List.of(castOrder, orderByCount(boats, first, vocabulary));
    for (List<Integer> order : orders) {
      for (int run = 1; run <= counted / size && order.size() == size; run++) {
        List<Integer> columns = new ArrayList<>();
        for (int column = 0; column < counted; column++) {
          columns.add(order.get(column / run % size));
        }
        boats.forEach(boat -> columns.add(boat, Legend.BOAT_COLUMN));
        Columns fitted = fitted(columns, first, start, vocabulary);
        if (fitted != null) {
          return fitted;
        }
      }
    }
    return null;
  }

  /** The order that the start alone shows, if no two crowds are of one size. */
  private static List<Integer> orderByCount(
      List<Integer> boats, Tuple first, Vocabulary vocabulary) {
    List<Integer> sizes =
        IntStream.range(0, vocabulary.size())
            .mapToObj(index -> vocabulary.member(index).count())
            .toList();
    if (sizes.stream().distinct().count() < sizes.size() || sizes.size() > MAX_TRIED) {
      return List.of();
    }
    return IntStream.range(0, first.width())
        .filter(column -> !boats.contains(column))
        .mapToObj(column -> sizes.indexOf(first.count(column)))
        .filter(traveller -> traveller >= 0)
        .distinct()
        .toList();
  }

  /** Gives each traveller's first column one bank and its second the other, to match the start. */
  private static @Nullable Columns fitted(
      List<Integer> columns, Tuple first, Position start, Vocabulary vocabulary) {
    for (int firstPlace = 0; firstPlace < 2; firstPlace++) {
      int[] places = new int[columns.size()];
      boolean[] seen = new boolean[vocabulary.size()];
      Columns tried = new Columns(vocabulary, first, columns, places);
      boolean fits = true;
      for (int column = 0; fits && column < columns.size(); column++) {
        int traveller = columns.get(column);
        if (traveller >= 0) {
          places[column] = seen[traveller] ? 1 - firstPlace : firstPlace;
          seen[traveller] = true;
          fits = tried.count(first, column) == start.at(places[column]).countOf(traveller);
        }
      }
      if (fits) {
        return tried;
      }
    }
    return null;
  }

  /** The only rower's column changes at every step. If just another does, the order is in doubt. */
  private void requireRowerInOrder(List<Tuple> head) {
    int steps = head.size() - 1;
    if (!vocabulary.hasOnlyRower()
        || steps < 3
        || 2 * changes(head, columns.indexOf(vocabulary.onlyRower())) > steps) {
      return;
    }
    for (int column = 0; column < columns.size(); column++) {
      if (columns.get(column) >= 0 && changes(head, column) == steps) {
        throw ambiguous("does not seem to have its columns in cast order");
      }
    }
  }

  private Unclear ambiguous(String problem) {
    return new Unclear(
        first.span(), problem, "name the columns, like --columns " + Legend.castOrder(vocabulary));
  }

  private int boat() {
    return columns.indexOf(Legend.BOAT_COLUMN);
  }

  /** Whether these are the counts at the first place and then the boat, which may be left off. */
  private boolean endsInBoat() {
    return places[0] == 0
        && (columns.size() == vocabulary.size()
            || (boat() == vocabulary.size() && columns.size() == boat() + 1));
  }

  /** A side counts as 1 where it is the start's first one. */
  private int count(Tuple tuple, int column) {
    if (!first.isOfSides()) {
      return tuple.count(column);
    }
    return tuple.values().get(column).is(first.values().get(0).text()) ? 1 : 0;
  }

  boolean fits(Tuple tuple) {
    int spare = tuple.width() - vocabulary.size();
    return tuple.isOfSides() == first.isOfSides()
        && (tuple.width() == columns.size() || (endsInBoat() && spare <= 1));
  }

  /** Who a tuple has at the first place. */
  Party near(Tuple tuple) {
    int[] near = new int[vocabulary.size()];
    Arrays.fill(near, -1);
    for (int column = 0; column < columns.size(); column++) {
      int traveller = columns.get(column);
      if (traveller < 0) {
        continue;
      }
      int count = count(tuple, column);
      int there = places[column] == 0 ? count : vocabulary.member(traveller).count() - count;
      if (count < 0 || there < 0 || (near[traveller] >= 0 && near[traveller] != there)) {
        throw new Unclear(
            tuple.span(),
            "does not add up to the cast",
            "give counts for " + description() + ", as in the first state");
      }
      near[traveller] = there;
    }
    return Party.of(near);
  }

  /** Whether a tuple's boat is where a crossing has left it. One at the end is not held to that. */
  boolean showsBoat(Tuple tuple, boolean atItsStart) {
    return endsInBoat() || boat() < 0 || tuple.agreesWith(first, boat()) == atItsStart;
  }

  /** Such as "(guard, thief, boat) at near". */
  String description() {
    StringJoiner names = new StringJoiner(", ", "(", ")");
    boolean both = columns.stream().filter(column -> column >= 0).count() > vocabulary.size();
    String place = "";
    for (int column = 0; column < Math.min(columns.size(), 30); column++) {
      int traveller = columns.get(column);
      if (traveller < 0) {
        names.add(traveller == Legend.BOAT_COLUMN ? "boat" : "_");
        continue;
      }
      place = " at " + vocabulary.puzzle().river().label(places[column]);
      names.add(vocabulary.member(traveller).label() + (both ? place : ""));
    }
    return (columns.size() > 30 ? names.add("...") : names) + (both ? "" : place);
  }
}
