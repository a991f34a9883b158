package solve.space;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.puzzle.Expression;
import solve.puzzle.Group;
import solve.puzzle.Measure;
import solve.puzzle.Objective;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/**
 * Sorts a cast into symmetry classes. The groups that {@code unless-own} ties together make
 * families of their members of equal rank, and families are interchangeable when nothing in the
 * puzzle tells them apart, role by role. Where they start does not matter, since names come back by
 * replay from the real start.
 */
public final class SymmetryFinder {
  /** Past this many patterns, counting a class's families is no longer worth its width. */
  private static final int MAX_PATTERNS = 4096;

  /** A class that has no index yet. */
  private record Found(List<SymmetryClass.Family> families, SymmetryClass.Makeup makeup) {
    int example() {
      return families.get(0).member(0);
    }
  }

  private final Puzzle puzzle;
  private final int places;
  private final int[] starts;
  private final List<Expression.Reading> readings;
  private final List<Found> found = new ArrayList<>();

  private SymmetryFinder(Puzzle puzzle, LoweredRules rules) {
    this.readings = rules.readings();
    this.puzzle = puzzle;
    this.places = puzzle.river().size();
    this.starts = new int[puzzle.cast().size()];
    for (int place = 1; place < places; place++) {
      for (Party.Entry entry : puzzle.start().at(place)) {
        starts[entry.traveller()] = place;
      }
    }
  }

  public static List<SymmetryClass> classes(Puzzle puzzle, LoweredRules rules, Folding folding) {
    SymmetryFinder finder = new SymmetryFinder(puzzle, rules);
    if (folding == Folding.INTERCHANGEABLE) {
      finder.foldNamed();
    }
    for (int traveller = 0; traveller < puzzle.cast().size(); traveller++) {
      if (puzzle.cast().get(traveller).isCrowd()) {
        finder.addCrowd(traveller, folding);
      } else if (folding != Folding.INTERCHANGEABLE) {
        finder.addAlone(traveller, finder.starts[traveller]);
      }
    }
    return finder.inOrder(folding);
  }

  private List<SymmetryClass> inOrder(Folding folding) {
    if (folding == Folding.SPELLED_OUT) {
      // The lightest are in the most loads, and the bitset search is quickest with them lowest.
      found.sort(Comparator.comparing(one -> puzzle.cast().get(one.example()).weight()));
    } else {
      // Linking one of Comparator's own lambdas would add a tenth to a short run.
      found.sort((one, other) -> one.example() - other.example());
    }
    List<SymmetryClass> classes = new ArrayList<>();
    for (Found one : found) {
      classes.add(new SymmetryClass(classes.size(), one.families(), one.makeup(), places));
    }
    return classes;
  }

  private void addAlone(int traveller, int start) {
    SymmetryClass.Family alone = new SymmetryClass.Family(List.of(traveller), start, 1);
    found.add(new Found(List.of(alone), SymmetryClass.Makeup.ALONE));
  }

  private void addCrowd(int crowd, Folding folding) {
    List<SymmetryClass.Family> shares = new ArrayList<>();
    for (int place = 0; place < places; place++) {
      int count = puzzle.start().at(place).countOf(crowd);
      if (folding == Folding.SPELLED_OUT) {
        for (int member = 0; member < count; member++) {
          addAlone(crowd, place);
        }
      } else if (count > 0) {
        shares.add(new SymmetryClass.Family(List.of(crowd), place, count));
      }
    }
    if (!shares.isEmpty()) {
      found.add(new Found(shares, SymmetryClass.Makeup.CROWD));
    }
  }

  private void foldNamed() {
    int[] signatures = signatures();
    BitSet tied = new BitSet();
    for (List<Group> roles : tiedGroups()) {
      List<List<Integer>> families = new ArrayList<>();
      for (int rank = 0; rank < roles.get(0).size(); rank++) {
        List<Integer> members = new ArrayList<>();
        for (Group role : roles) {
          members.add(role.member(rank));
          tied.set(role.member(rank));
        }
        families.add(members);
      }
      fold(families, signatures);
    }
    List<List<Integer>> loners = new ArrayList<>();
    for (int traveller = 0; traveller < signatures.length; traveller++) {
      if (!tied.get(traveller) && !puzzle.cast().get(traveller).isCrowd()) {
        loners.add(List.of(traveller));
      }
    }
    fold(loners, signatures);
  }

  private void fold(List<List<Integer>> families, int[] signatures) {
    Map<List<Integer>, List<List<Integer>>> bySignature = new LinkedHashMap<>();
    for (List<Integer> members : families) {
      List<Integer> ofFamily = new ArrayList<>();
      for (int member : members) {
        ofFamily.add(signatures[member]);
      }
      bySignature.computeIfAbsent(ofFamily, key -> new ArrayList<>()).add(members);
    }
    for (List<List<Integer>> same : bySignature.values()) {
      if (isWorthCounting(same.size(), same.get(0).size())) {
        List<SymmetryClass.Family> folded = new ArrayList<>();
        for (List<Integer> members : same) {
          folded.add(family(members));
        }
        found.add(new Found(folded, SymmetryClass.Makeup.FAMILIES));
      } else {
        for (List<Integer> members : same) {
          members.forEach(member -> addAlone(member, starts[member]));
        }
      }
    }
  }

  /** Counting families may take more bits than listing them, if it saves enough states. */
  private boolean isWorthCounting(int families, int roles) {
    double patterns = Math.pow(places, roles);
    double countedBits = (patterns - 1) * (Integer.SIZE - Integer.numberOfLeadingZeros(families));
    return patterns <= MAX_PATTERNS && countedBits <= Math.pow(families, 3) * roles * (places - 1);
  }

  private SymmetryClass.Family family(List<Integer> members) {
    int pattern = 0;
    for (int role = members.size() - 1; role >= 0; role--) {
      pattern = pattern * places + starts[members.get(role)];
    }
    return new SymmetryClass.Family(members, pattern, 1);
  }

  /** The sets of groups that rules tie together, directly or through other groups. */
  private Collection<List<Group>> tiedGroups() {
    List<List<Group>> ties = new ArrayList<>();
    for (Expression.Reading reading : readings) {
      if (reading instanceof Expression.Unguarded unguarded) {
        List<Group> named = new ArrayList<>(unguarded.wards());
        named.addAll(unguarded.guardians());
        ties.add(named);
      }
    }
    return Group.joined(ties);
  }

  /** A number for each traveller, equal for those whom no attribute or set tells apart. */
  private int[] signatures() {
    boolean weighs = puzzle.boat().capacity() != null;
    boolean values = false;
    boolean times = puzzle.scoring().objective() == Objective.TIME;
    for (Expression.Reading reading : readings) {
      times |= reading instanceof Expression.Slowest;
      if (reading instanceof Expression.Total total) {
        weighs |= total.measure() == Measure.WEIGHT;
        values |= total.measure() == Measure.VALUE;
      }
    }
    int[] signatures = new int[puzzle.cast().size()];
    Map<List<Object>, Integer> byAttributes = new HashMap<>();
    for (int i = 0; i < signatures.length; i++) {
      Traveller traveller = puzzle.cast().get(i);
      List<Object> attributes =
          List.of(
              weighs ? traveller.weight() : BigDecimal.ZERO,
              values ? traveller.value() : BigDecimal.ZERO,
              times ? traveller.pace() : BigDecimal.ZERO,
              puzzle.goal().places().get(i));
      signatures[i] = number(attributes, byAttributes);
    }
    int used = byAttributes.size();
    for (Who set : sets()) {
      Map<Integer, Integer> renamed = new HashMap<>();
      for (int member : set.members()) {
        signatures[member] = used + number(signatures[member], renamed);
      }
      used += renamed.size();
    }
    return signatures;
  }

  /** Numbers keys in the order in which they first come. */
  private static <T> int number(T key, Map<T, Integer> numbers) {
    Integer known = numbers.putIfAbsent(key, numbers.size());
    return known == null ? numbers.size() - 1 : known;
  }

  private Set<Who> sets() {
    Set<Who> sets = new LinkedHashSet<>(List.of(puzzle.rowers()));
    readings.forEach(reading -> sets.add(reading.who()));
    return sets;
  }
}
