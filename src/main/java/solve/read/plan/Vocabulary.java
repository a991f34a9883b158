package solve.read.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import solve.puzzle.Names;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.read.source.Directory;

/** The words by which a plan may call a puzzle's travellers and places. */
final class Vocabulary {
  static final int UNKNOWN = -1;
  private static final int AMBIGUOUS = -2;

  final Directory<Integer> travellers = new Directory<>();
  final Directory<Integer> places = new Directory<>();

  /** The one traveller who can row, or {@link #UNKNOWN} if there are several or none. */
  final int onlyRower;

  /** The most words that a name or a plural can be written as. */
  final int mostWords;

  private final Directory<Integer> withoutUnderscores = new Directory<>();
  private final TreeMap<String, Integer> crowds = new TreeMap<>();

  Vocabulary(Puzzle puzzle) {
    Map<String, Integer> bare = new LinkedHashMap<>();
    int longest = 1;
    for (int index = 0; index < puzzle.cast().size(); index++) {
      Traveller traveller = puzzle.cast().get(index);
      travellers.add(traveller.name(), index);
      bare.merge(traveller.name().replace("_", ""), index, Vocabulary::either);
      for (String name :
          List.of(
              traveller.name(),
              Objects.requireNonNullElse(traveller.plural(), traveller.name()).replace(' ', '-'))) {
        longest = Math.max(longest, name.length() - name.replace("-", "").length() + 1);
        if (traveller.isCrowd()) {
          crowds.merge(Names.caseless(name), index, Vocabulary::either);
        }
      }
    }
    bare.forEach(withoutUnderscores::add);
    for (int place = 0; place < puzzle.river().size(); place++) {
      places.add(puzzle.river().name(place), place);
    }
    Party rowers = puzzle.party(puzzle.rowers());
    onlyRower = rowers.heads() == 1 ? rowers.traveller(0) : UNKNOWN;
    mostWords = Math.min(longest, 8);
  }

  private static int either(int one, int other) {
    return one == other ? one : AMBIGUOUS;
  }

  private static String key(String written) {
    return Names.composed(written).replace(' ', '-');
  }

  int traveller(String written) {
    return Objects.requireNonNullElse(travellers.find(key(written)), UNKNOWN);
  }

  /** As {@link #traveller}, but {@code A1} and {@code A_1} stand for each other. */
  int travellerInList(String written) {
    int exact = traveller(written);
    return exact >= 0
        ? exact
        : Math.max(
            UNKNOWN,
            Objects.requireNonNullElse(
                withoutUnderscores.find(key(written).replace("_", "")), UNKNOWN));
  }

  /** What follows a count: a name, or a crowd's plural. */
  int counted(String written) {
    int exact = traveller(written);
    return exact >= 0
        ? exact
        : Math.max(UNKNOWN, crowds.getOrDefault(Names.caseless(key(written)), UNKNOWN));
  }

  /** The one crowd whose name or plural begins like this. */
  int crowdBeginning(String written) {
    String beginning = Names.caseless(key(written));
    int found = UNKNOWN;
    for (Map.Entry<String, Integer> crowd : crowds.tailMap(beginning).entrySet()) {
      if (!crowd.getKey().startsWith(beginning) || found == AMBIGUOUS) {
        break;
      }
      found = found == UNKNOWN ? crowd.getValue() : either(found, crowd.getValue());
    }
    return beginning.isEmpty() ? UNKNOWN : Math.max(UNKNOWN, found);
  }

  int place(String written) {
    return Objects.requireNonNullElse(places.find(key(written)), UNKNOWN);
  }
}
