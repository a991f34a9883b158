package solve.space;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import solve.puzzle.Danger;
import solve.puzzle.Group;
import solve.puzzle.Measure;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/**
 * Sorts a cast into kinds. The groups that {@code unless-own} ties together make families of their
 * members of equal rank, and families are alike when nothing in the puzzle tells them apart, role
 * by role. Where they start does not matter, since names come back by replay from the real start.
 */
final class Kinds {
  /** Past this many patterns, counting a kind's families is no longer worth its width. */
  private static final int MOST_PATTERNS = 4096;

  private final Puzzle puzzle;
  private final int places;
  private final int[] starts;
  private final List<Kind> kinds = new ArrayList<>();

  private Kinds(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.places = puzzle.river().size();
    this.starts = new int[puzzle.cast().size()];
    for (int place = 1; place < places; place++) {
      Party party = puzzle.start().at(place);
      for (int entry = 0; entry < party.size(); entry++) {
        starts[party.traveller(entry)] = place;
      }
    }
  }

  static List<Kind> of(Puzzle puzzle, Folding folding) {
    Kinds sorter = new Kinds(puzzle);
    if (folding == Folding.ALIKE) {
      sorter.foldNamed();
    }
    for (int traveller = 0; traveller < puzzle.cast().size(); traveller++) {
      if (puzzle.cast().get(traveller).isCrowd()) {
        sorter.addCrowd(traveller, folding);
      } else if (folding != Folding.ALIKE) {
        sorter.addAlone(traveller, sorter.starts[traveller]);
      }
    }
    // The lightest are in the most loads, and the search by layers is quickest with them lowest.
    List<Traveller> cast = puzzle.cast();
    sorter.kinds.sort(
        (one, other) ->
            folding == Folding.SPELLED_OUT
                ? cast.get(one.example(0)).weight().compareTo(cast.get(other.example(0)).weight())
                : one.example(0) - other.example(0));
    return sorter.kinds;
  }

  private void addAlone(int traveller, int start) {
    kinds.add(new Kind(List.of(new Kind.Family(new int[] {traveller}, start, 1)), false, false));
  }

  private void addCrowd(int crowd, Folding folding) {
    List<Kind.Family> shares = new ArrayList<>();
    for (int place = 0; place < places; place++) {
      int count = puzzle.start().at(place).countOf(crowd);
      if (folding == Folding.SPELLED_OUT) {
        for (int member = 0; member < count; member++) {
          addAlone(crowd, place);
        }
      } else if (count > 0) {
        shares.add(new Kind.Family(new int[] {crowd}, place, count));
      }
    }
    if (!shares.isEmpty()) {
      kinds.add(new Kind(shares, true, true));
    }
  }

  private void foldNamed() {
    int[] looks = looks();
    BitSet tied = new BitSet();
    for (List<Group> roles : tiedGroups()) {
      List<int[]> families = new ArrayList<>();
      for (int rank = 0; rank < roles.get(0).size(); rank++) {
        int[] members = new int[roles.size()];
        for (int role = 0; role < members.length; role++) {
          members[role] = roles.get(role).member(rank);
          tied.set(members[role]);
        }
        families.add(members);
      }
      fold(families, looks);
    }
    List<int[]> loners = new ArrayList<>();
    for (int traveller = 0; traveller < looks.length; traveller++) {
      if (!tied.get(traveller) && !puzzle.cast().get(traveller).isCrowd()) {
        loners.add(new int[] {traveller});
      }
    }
    fold(loners, looks);
  }

  private void fold(List<int[]> families, int[] looks) {
    Map<List<Integer>, List<int[]>> alike = new LinkedHashMap<>();
    for (int[] members : families) {
      List<Integer> signature = new ArrayList<>();
      for (int member : members) {
        signature.add(looks[member]);
      }
      alike.computeIfAbsent(signature, key -> new ArrayList<>()).add(members);
    }
    for (List<int[]> same : alike.values()) {
      if (isWorthCounting(same.size(), same.get(0).length)) {
        kinds.add(new Kind(same.stream().map(this::family).toList(), false, true));
      } else {
        for (int[] members : same) {
          for (int member : members) {
            addAlone(member, starts[member]);
          }
        }
      }
    }
  }

  /** Counts may be wider than the travellers' own bits, by a margin that grows with the saving. */
  private boolean isWorthCounting(int families, int roles) {
    double patterns = Math.pow(places, roles);
    double countedBits = (patterns - 1) * (Integer.SIZE - Integer.numberOfLeadingZeros(families));
    return patterns <= MOST_PATTERNS && countedBits <= Math.pow(families, 3) * roles * (places - 1);
  }

  private Kind.Family family(int[] members) {
    int pattern = 0;
    for (int role = members.length - 1; role >= 0; role--) {
      pattern = pattern * places + starts[members[role]];
    }
    return new Kind.Family(members, pattern, 1);
  }

  /** The sets of groups that rules tie together, directly or through other groups. */
  private Collection<List<Group>> tiedGroups() {
    Map<Integer, List<Group>> ties = new TreeMap<>();
    for (Rule rule : puzzle.rules()) {
      if (rule.danger() instanceof Danger.Predation predation
          && !predation.wards().isEmpty()
          && predation.wards().get(0).size() > 0) {
        Map<Integer, Group> joined = new TreeMap<>();
        for (List<Group> side : List.of(predation.wards(), predation.guardians())) {
          for (Group group : side) {
            if (!joined.containsKey(group.first())) {
              ties.getOrDefault(group.first(), List.of(group))
                  .forEach(tied -> joined.put(tied.first(), tied));
            }
          }
        }
        List<Group> roles = List.copyOf(joined.values());
        roles.forEach(group -> ties.put(group.first(), roles));
      }
    }
    ties.entrySet().removeIf(tie -> tie.getKey() != tie.getValue().get(0).first());
    return ties.values();
  }

  /** A number for each traveller, equal for those whom no attribute or set tells apart. */
  private int[] looks() {
    boolean weighs = puzzle.reads(Measure.WEIGHT);
    boolean values = puzzle.reads(Measure.VALUE);
    int[] looks = new int[puzzle.cast().size()];
    Map<List<Object>, Integer> byAttributes = new HashMap<>();
    for (int i = 0; i < looks.length; i++) {
      Traveller traveller = puzzle.cast().get(i);
      List<Object> attributes =
          List.of(
              weighs ? traveller.weight() : BigDecimal.ZERO,
              values ? traveller.value() : BigDecimal.ZERO,
              puzzle.timing().leastTime() ? traveller.pace() : BigDecimal.ZERO,
              puzzle.goal().places().get(i));
      looks[i] = byAttributes.computeIfAbsent(attributes, key -> byAttributes.size());
    }
    int used = byAttributes.size();
    for (Who set : sets()) {
      Map<Integer, Integer> renamed = new HashMap<>();
      for (int member : set.members()) {
        looks[member] = used + renamed.computeIfAbsent(looks[member], key -> renamed.size());
      }
      used += renamed.size();
    }
    return looks;
  }

  private Set<Who> sets() {
    Set<Who> sets = new LinkedHashSet<>(List.of(puzzle.rowers()));
    for (Rule rule : puzzle.rules()) {
      if (rule.danger() instanceof Danger.Predation danger) {
        sets.addAll(List.of(danger.predators(), danger.prey(), danger.protectors()));
      } else if (rule.danger() instanceof Danger.Outnumbering danger) {
        sets.addAll(List.of(danger.predators(), danger.prey(), danger.protectors()));
      } else {
        ((Danger.Forbidden) rule.danger())
            .expression()
            .forEachTotal(total -> sets.add(total.who()));
      }
    }
    return sets;
  }
}
