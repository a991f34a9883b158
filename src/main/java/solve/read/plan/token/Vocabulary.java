package solve.read.plan.token;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.read.source.Directory;

/** The words by which a plan may call a puzzle's travellers and places. */
public final class Vocabulary {
  /** What a look-up gives if a word fits nobody, or more than one. */
  public static final int UNKNOWN = -1;

  private static final int LONGEST_TIME = 40;

  /** Nobody writes sentences about a larger cast. */
  private static final int MAX_WITH_ALIASES = 1000;

  private final Puzzle puzzle;
  private final int onlyRower;
  private final long heads;
  private final boolean namesAreAlsoPlaces;
  private final Directory<Integer> travellers = new Directory<>();
  private final Directory<Integer> places = new Directory<>();

  // By the keys that Segments makes.
  private final Directory<Integer> looseNames = new Directory<>();
  private final Map<String, Integer> plurals = new HashMap<>();
  private final Map<String, Integer> aliases = new HashMap<>();
  private final Set<String> beginnings = new HashSet<>();

  private final Map<String, Integer> initials = new HashMap<>();
  private final TreeMap<String, Integer> crowds = new TreeMap<>();
  private final Map<BigDecimal, Integer> times = new TreeMap<>();

  public Vocabulary(Puzzle puzzle) {
    this.puzzle = puzzle;
    Map<String, Integer> loose = new LinkedHashMap<>();
    int rank = 0;
    for (int index = 0; index < size(); index++) {
      Traveller traveller = member(index);
      String name = traveller.name();
      travellers.add(name, index);
      loose.merge(key(name), index, Vocabulary::either);
      loose.merge(key(name).replace("-", ""), index, Vocabulary::either);
      Segments.addBeginnings(Names.caseless(key(name)), beginnings);
      initials.merge(
          Names.caseless(name.substring(0, Names.letterEnd(name, 0))), index, Vocabulary::either);
      rank = index > 0 && member(index - 1).group().equals(traveller.group()) ? rank + 1 : 1;
      addOtherNames(index, rank);
    }
    loose.forEach(looseNames::add);
    for (int place = 0; place < puzzle.river().size(); place++) {
      places.add(puzzle.river().name(place), place);
      Segments.addBeginnings(Names.caseless(puzzle.river().name(place)), beginnings);
    }
    namesAreAlsoPlaces = puzzle.river().places().stream().anyMatch(place -> traveller(place) >= 0);
    Party rowers = puzzle.party(puzzle.rowers());
    onlyRower = rowers.heads() == 1 && puzzle.boat().crew() > 0 ? rowers.traveller(0) : UNKNOWN;
    heads = puzzle.everyone().heads();
  }

  /**
   * Adds "thieves" for the crowd thief, "husband 2" and "husband H2" for H2, and 5 for who takes
   * five minutes.
   */
  private void addOtherNames(int index, int rank) {
    Traveller traveller = member(index);
    if (traveller.isCrowd()) {
      String plural = Objects.requireNonNullElse(traveller.plural(), traveller.name() + "s");
      addCaseless(plurals, plural, index);
      crowds.merge(Names.caseless(traveller.name()), index, Vocabulary::either);
      if (traveller.plural() != null) {
        crowds.merge(Names.caseless(hyphenated(plural)), index, Vocabulary::either);
      }
    } else if (traveller.isInGroup() && size() <= MAX_WITH_ALIASES) {
      addCaseless(aliases, traveller.group() + "-" + traveller.name(), index);
      if (traveller.style() == Traveller.Style.NUMBERED) {
        addCaseless(aliases, traveller.group() + "-" + rank, index);
        addCaseless(aliases, traveller.group() + rank, index);
      }
    }
    if (traveller.time() != null) {
      times.merge(traveller.time(), index, Vocabulary::either);
    }
  }

  private void addCaseless(Map<String, Integer> names, String name, int index) {
    String key = Names.caseless(key(hyphenated(name)));
    names.merge(key, index, Vocabulary::either);
    Segments.addBeginnings(key, beginnings);
  }

  private static int either(int one, int other) {
    return one == other ? one : UNKNOWN;
  }

  /** A name as {@link Segments} would give it: {@code A_1} is A1, {@code big_cat} is big-cat. */
  private static String key(String name) {
    StringBuilder key = new StringBuilder();
    for (int at = 0; at < name.length(); at++) {
      if (name.charAt(at) != '_') {
        key.append(name.charAt(at));
      } else if (at + 1 < name.length() && Character.isLetter(name.charAt(at + 1))) {
        key.append('-');
      }
    }
    return key.toString();
  }

  private static String hyphenated(String written) {
    return Names.composed(written).replace(' ', '-');
  }

  private static int orUnknown(@Nullable Integer index) {
    return index == null ? UNKNOWN : index;
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** The number of travellers and crowds in the cast. */
  public int size() {
    return puzzle.cast().size();
  }

  /** The number of travellers, with each member of a crowd counted. */
  public long heads() {
    return heads;
  }

  public Traveller member(int index) {
    return puzzle.cast().get(index);
  }

  /** The one traveller who must be on every crossing, or {@link #UNKNOWN}. */
  public int onlyRower() {
    return onlyRower;
  }

  public boolean hasOnlyRower() {
    return onlyRower != UNKNOWN;
  }

  /** Whether these are all the travellers, perhaps but for the only rower. */
  public boolean isEveryone(Party party) {
    boolean lacksRower = hasOnlyRower() && party.countOf(onlyRower) == 0;
    return party.heads() == heads - (lacksRower ? 1 : 0) && !exceedsCast(party);
  }

  public boolean exceedsCast(Party party) {
    for (int entry = 0; entry < party.size(); entry++) {
      if (party.count(entry) > member(party.traveller(entry)).count()) {
        return true;
      }
    }
    return false;
  }

  public int traveller(String written) {
    return orUnknown(travellers.find(hyphenated(written)));
  }

  /** As {@link #traveller}, but {@code A1} and {@code A_1} stand for each other. */
  public int travellerLoosely(String written) {
    int exact = traveller(written);
    return exact >= 0 ? exact : orUnknown(looseNames.find(hyphenated(written).replace("_", "")));
  }

  public int place(String written) {
    return orUnknown(places.find(hyphenated(written)));
  }

  public boolean namesAreAlsoPlaces() {
    return namesAreAlsoPlaces;
  }

  /** Who takes this long to cross. */
  public int withTime(Span number) {
    boolean plain =
        !number.isEmpty() && number.length() <= LONGEST_TIME && number.isMadeOf("0123456789.");
    return plain ? orUnknown(times.get(new BigDecimal(number.text()))) : UNKNOWN;
  }

  public String travellerAdvice(Span word) {
    return travellers.advice(word.upTo(200).text());
  }

  public String placeAdvice(String word) {
    return places.advice(word);
  }

  /** What the key of some segments names, or null. */
  @Nullable Token find(String key, Span span) {
    int traveller = traveller(key);
    if (traveller >= 0) {
      return new Token(Kind.NAME, traveller, Token.Form.PLAIN, span);
    }
    int place = place(key);
    if (place >= 0) {
      return new Token(Kind.PLACE, place, Token.Form.PLAIN, span);
    }
    String caseless = Names.caseless(key);
    int crowd = orUnknown(plurals.get(caseless));
    if (crowd >= 0) {
      return new Token(Kind.NAME, crowd, Token.Form.PLURAL, span);
    }
    int loose = orUnknown(looseNames.find(key));
    loose = loose >= 0 ? loose : orUnknown(aliases.get(caseless));
    return loose >= 0 ? new Token(Kind.NAME, loose, Token.Form.LOOSE, span) : null;
  }

  boolean beginsName(String key) {
    return beginnings.contains(Names.caseless(key));
  }

  /** The one traveller or crowd whose name begins with this letter. */
  int withInitial(String letter) {
    int traveller = orUnknown(initials.get(Names.caseless(letter)));
    boolean isWord = traveller >= 0 && member(traveller).style() != Traveller.Style.NUMBERED;
    return isWord && member(traveller).name().length() > letter.length() ? traveller : UNKNOWN;
  }

  /** The one crowd whose name or plural begins like this. */
  int crowdBeginning(String written) {
    String beginning = Names.caseless(hyphenated(written));
    Integer whole = crowds.get(beginning);
    if (whole != null) {
      return whole;
    }
    Integer found = null;
    for (Map.Entry<String, Integer> crowd : crowds.tailMap(beginning).entrySet()) {
      if (!crowd.getKey().startsWith(beginning)) {
        break;
      }
      if (found != null && !found.equals(crowd.getValue())) {
        return UNKNOWN;
      }
      found = crowd.getValue();
    }
    return orUnknown(found);
  }
}
