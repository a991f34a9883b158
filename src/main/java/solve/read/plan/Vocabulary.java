package solve.read.plan;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.puzzle.Noun;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.read.plan.Fact.Action;
import solve.read.source.Directory;

/** The words by which a plan may call a puzzle's travellers and places. */
final class Vocabulary {
  /** What a look-up gives if a word fits nobody, or more than one. */
  static final int UNKNOWN = -1;

  /** What a phrase can stand for. If case matters, the exact key has the phrase in its case. */
  record Meaning(String terminal, List<Fact> facts, @Nullable String exactKey) {}

  final Puzzle puzzle;

  /** The one traveller who must be on every crossing, or {@link #UNKNOWN}. */
  final int onlyRower;

  /** Whether the cast is all crowds that can row, so that nobody else need take them across. */
  final boolean isRowingCrowds;

  // The banks that "across" and "back" lead to.
  final int away;
  final int home;

  private final Party everyone;
  final Directory<Integer> travellers = new Directory<>();
  final Directory<Integer> places = new Directory<>();
  private final Map<String, Integer> plurals = new HashMap<>();
  private final SortedMap<String, Integer> crowds = new TreeMap<>();

  // These are filled on first use, since exact names need none of them. A key is the pieces of a
  // phrase with spaces between them, so A_1, A1 and A₁ have the same one.
  private final Map<String, List<Meaning>> meanings = new HashMap<>();
  private final Set<String> beginnings = new HashSet<>();
  private final Map<String, Integer> initials = new HashMap<>();
  private final Map<BigDecimal, Integer> times = new TreeMap<>();

  Vocabulary(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.everyone = puzzle.everyone();
    for (int index = 0; index < size(); index++) {
      Traveller traveller = member(index);
      travellers.add(traveller.name(), index);
      if (traveller.isCrowd()) {
        crowds.merge(Names.key(traveller.name()), index, Vocabulary::either);
        crowds.merge(Names.key(Noun.pluralOf(traveller)), index, Vocabulary::either);
        plurals.merge(Names.key(Noun.pluralOf(traveller)), index, Vocabulary::either);
      }
    }
    for (int place = 0; place < puzzle.river().size(); place++) {
      places.add(puzzle.river().name(place), place);
    }
    Party rowers = puzzle.party(puzzle.rowers());
    onlyRower = rowers.heads() == 1 && puzzle.boat().crew() > 0 ? rowers.traveller(0) : UNKNOWN;
    isRowingCrowds = rowers.size() == size() && puzzle.cast().stream().allMatch(Traveller::isCrowd);
    // The last place is the goal, unless all who must go anywhere must go to the first.
    int last = puzzle.river().size() - 1;
    away = puzzle.goal().places().contains(0) && !puzzle.goal().places().contains(last) ? 0 : last;
    home = last - away;
  }

  private static int either(int one, int other) {
    return one == other ? one : UNKNOWN;
  }

  private void indexPhrases() {
    int rank = 0;
    for (int index = 0; index < size(); index++) {
      rank = index > 0 && member(index - 1).group().equals(member(index).group()) ? rank + 1 : 1;
      indexTraveller(index, rank);
    }
    for (int place = 0; place < puzzle.river().size(); place++) {
      String name = puzzle.river().name(place);
      List<Fact> facts = List.of(new Fact(Action.PLACE, place));
      index(name, new Meaning("PLACE", facts, places.isCaseSensitive() ? key(name) : null));
      String shortName = name.replaceFirst("(?i)-(bank|side|shore)$", "");
      if (place(shortName) < 0 && traveller(shortName) < 0) {
        index(shortName, new Meaning("PLACE", facts, null));
      }
    }
  }

  /** Adds the name, and also "thieves" for the crowd thief and "wife 2" for W2. */
  private void indexTraveller(int index, int rank) {
    Traveller traveller = member(index);
    String name = traveller.name();
    List<Fact> facts = List.of(new Fact(Action.NAME, index));
    String exactKey = travellers.isCaseSensitive() ? key(name) : null;
    index(name, new Meaning("NAME", facts, exactKey));
    if (traveller.isCrowd()) {
      index(name, new Meaning("CROWD", facts, exactKey));
      Noun noun = Noun.ofCrowd(traveller);
      String singular = noun.singular();
      if (singular != null) {
        index(singular, new Meaning("NAME", facts, exactKey == null ? null : key(singular)));
      }
      for (String plural : List.of(noun.plural(), name + "s")) {
        if (traveller(plural) < 0) {
          index(plural, new Meaning("PLURAL", facts, null));
        }
      }
    } else if (traveller.isInGroup()) {
      Noun noun = Noun.ofGroup(traveller.group());
      String singular = noun == null ? null : noun.singular();
      for (String group : List.of(traveller.group(), singular == null ? "" : singular)) {
        if (!group.isEmpty() && traveller(group) < 0) {
          index(group, new Meaning("GROUP", List.of(), null));
        }
      }
      String numbered = traveller.group() + rank;
      if (traveller.style() == Traveller.Style.NUMBERED && traveller.group().length() > 1) {
        index(numbered, new Meaning("NAME", facts, null));
      }
    }
    String initial = Names.caseless(name.substring(0, Names.letterEnd(name, 0)));
    boolean isWord = traveller.style() != Traveller.Style.NUMBERED && name.length() > 1;
    initials.merge(initial, isWord ? index : UNKNOWN, Vocabulary::either);
    if (traveller.time() != null) {
      times.merge(traveller.time(), index, Vocabulary::either);
    }
  }

  private void index(String phrase, Meaning meaning) {
    String key = Names.caseless(key(phrase));
    List<Meaning> known = meanings.computeIfAbsent(key, absent -> new ArrayList<>(1));
    if (!known.contains(meaning)) {
      known.add(meaning);
    }
    for (int space = key.indexOf(' '); space > 0; space = key.indexOf(' ', space + 1)) {
      beginnings.add(key.substring(0, space));
    }
  }

  private static String key(String phrase) {
    return String.join(" ", Lexer.pieces(phrase.replace('-', ' ')));
  }

  /** What the phrase with this key can stand for. The lexer asks this before anything else. */
  synchronized List<Meaning> meanings(String key) {
    if (meanings.isEmpty()) {
      indexPhrases();
    }
    List<Meaning> found = new ArrayList<>(meanings.getOrDefault(Names.caseless(key), List.of()));
    found.removeIf(meaning -> meaning.exactKey != null && !meaning.exactKey.equals(key));
    return found;
  }

  boolean beginsName(String key) {
    return beginnings.contains(Names.caseless(key));
  }

  /** The one traveller or crowd whose name begins with this letter. */
  int withInitial(String letter) {
    return initials.getOrDefault(Names.caseless(letter), UNKNOWN);
  }

  /** The one traveller who takes this long to cross. */
  int withTime(BigDecimal time) {
    return times.getOrDefault(time, UNKNOWN);
  }

  /** The one crowd whose name or plural begins like this. */
  int crowdBeginning(String written) {
    String key = Names.key(written);
    return crowds.subMap(key, key + Character.MAX_VALUE).values().stream()
        .reduce(Vocabulary::either)
        .orElse(UNKNOWN);
  }

  /** The number of travellers and crowds in the cast. */
  int size() {
    return puzzle.cast().size();
  }

  Traveller member(int index) {
    return puzzle.cast().get(index);
  }

  /** A load with the only rower in it, who may be left out in writing. */
  Party withRower(Party load) {
    return onlyRower == UNKNOWN || load.countOf(onlyRower) > 0
        ? load
        : new Party.Builder().add(load).add(onlyRower, 1).build();
  }

  boolean exceedsCast(Party party) {
    return party.minus(everyone).size() > 0;
  }

  /** Whether {@code first..last} names a part of one numbered group. */
  boolean isRange(int first, int last) {
    return first >= 0
        && first <= last
        && member(first).style() == Traveller.Style.NUMBERED
        && member(first).group().equals(member(last).group());
  }

  /** The traveller or crowd with just this name. */
  int traveller(String written) {
    Integer index = travellers.find(Names.composed(written).replace(' ', '-'));
    return index == null ? UNKNOWN : index;
  }

  /** The crowd with this name, or with this plural as a table has it. */
  int crowd(String written) {
    int named = traveller(written);
    if (named == UNKNOWN) {
      return plurals.getOrDefault(Names.key(written), UNKNOWN);
    }
    return member(named).isCrowd() ? named : UNKNOWN;
  }

  int place(String written) {
    Integer index = places.find(Names.composed(written).replace(' ', '-'));
    return index == null ? UNKNOWN : index;
  }
}
