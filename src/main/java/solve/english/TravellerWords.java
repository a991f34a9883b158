package solve.english;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Memo;
import solve.puzzle.Noun;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/** Names a set of travellers inside an English sentence. */
public final class TravellerWords {
  /** This many numbered travellers in a row are written as a range: "H1 to H5". */
  private static final int MIN_RANGE = 5;

  /** A list of this many items may be shortened to "everyone except" one or two others. */
  private static final int LONG_LIST = 4;

  /** A list of this many items may be shortened even to "the travellers other than" them. */
  private static final int VERY_LONG_LIST = 8;

  private static final int MAX_CACHED_SETS = 32;

  /**
   * One item of a list: a traveller, a crowd, a group, or a range such as H1 to H9.
   *
   * @param all "the goats"
   * @param any "any goat"
   * @param noun null for an item that is called by name
   */
  private record Item(String all, String any, @Nullable Noun noun) {
    static Item of(Noun noun) {
      return new Item("the " + noun.plural(), "any " + noun.one(), noun);
    }

    static Item named(String name) {
      return new Item(name, name, null);
    }

    boolean isIndividual() {
      return all.equals(any);
    }
  }

  private final List<Traveller> cast;
  private final Who everyone;

  /** Listing a set takes time in proportion to its size, and rules name the same sets often. */
  private final Memo<Who, List<Item>> cache = new Memo<>(MAX_CACHED_SETS);

  public TravellerWords(Puzzle puzzle) {
    this.cast = puzzle.cast();
    this.everyone = Who.range(0, cast.size());
  }

  /** "the wolf, the goats and H1 to H9". */
  public String all(Who who) {
    return who.isEmpty() ? "nobody" : English.list(allOfEach(shortened(who)), "and");
  }

  /** "the wolf, any goat or any of H1 to H9". */
  public String any(Who who) {
    if (isEveryone(who)) {
      return "anyone";
    }
    String exceptions = exceptions(who);
    return exceptions != null ? "anyone except " + exceptions : English.list(anyOfEach(who), "or");
  }

  /** The same as {@link #any}, where one of them is enough: "at least one goat". */
  String some(Who who) {
    Noun noun = noun(who);
    return noun == null ? any(who) : "at least one " + noun.one();
  }

  /** "nobody", "no goat", "neither A nor any goat", or "none of A, B and C". */
  String none(Who who) {
    if (isEveryone(who)) {
      return "nobody";
    }
    String exceptions = exceptions(who);
    if (exceptions != null) {
      return "nobody except " + exceptions;
    }
    Noun noun = noun(who);
    if (noun != null && noun.singular() != null) {
      return "no " + noun.singular();
    }
    List<String> names = anyOfEach(who);
    return names.size() == 2 ? "neither " + String.join(" nor ", names) : "none of " + all(who);
  }

  /** What follows a number: "goat" or "goats", or "travellers among A, B and C". */
  String counted(Who who, boolean several) {
    Noun noun = noun(who);
    if (noun == null) {
      return (several ? "travellers" : "traveller") + " among " + all(who);
    }
    return several ? noun.plural() : noun.one();
  }

  /** The names alone, without nouns or quotation marks: "a, b and c". */
  public List<String> names(Who who) {
    return allOfEach(list(who, true));
  }

  /** Names a party, with the number of each crowd: "the farmer and 2 goats". */
  public String party(Party party) {
    List<Who> named = new ArrayList<>();
    List<String> crowds = new ArrayList<>();
    for (Party.Entry entry : party) {
      Traveller traveller = cast.get(entry.traveller());
      if (traveller.count() == 1) {
        named.add(Who.of(entry.traveller()));
      } else {
        crowds.add(Noun.ofCrowd(traveller).counted(entry.count()));
      }
    }
    List<String> items = new ArrayList<>(allOfEach(items(Who.union(named))));
    items.addAll(crowds);
    return items.isEmpty() ? "nobody" : English.list(items, "and");
  }

  /** Whether {@link #party} takes a singular verb. */
  public boolean isSingular(Party party) {
    return party.size() == 0 || (party.heads() == 1 && !hasPluralName(Who.of(party.traveller(0))));
  }

  /** Whether {@link #all} takes a singular verb. */
  public boolean isSingular(Who who) {
    return isIndividual(who) && !hasPluralName(who);
  }

  /** The verb that follows {@link #some} and {@link #none}, or the name of an individual. */
  public String isOrAre(Who who) {
    return hasPluralName(who) ? " are " : " is ";
  }

  /** Whether the set is one traveller with a name such as "the termites". */
  private boolean hasPluralName(Who who) {
    if (!isIndividual(who)) {
      return false;
    }
    Traveller traveller = cast.get(who.members()[0]);
    return takesArticle(traveller) && Noun.ofCrowd(traveller).singular() == null;
  }

  /** The one noun that means exactly these travellers, if there is one. */
  public @Nullable Noun noun(Who who) {
    List<Item> items = shortened(who);
    return items.size() == 1 ? items.get(0).noun() : null;
  }

  /** The few who are left out of a set that would take long to list, or null for any other set. */
  public @Nullable String exceptions(Who who) {
    if (items(who).size() < LONG_LIST || isEveryone(who)) {
      return null;
    }
    List<Item> others = items(everyone.minus(who));
    return others.size() > 2 ? null : English.list(allOfEach(others), "and");
  }

  public boolean isEveryone(Who who) {
    return who.equals(everyone) && !isIndividual(who);
  }

  public boolean isIndividual(Who who) {
    List<Item> items = items(who);
    return items.size() == 1 && items.get(0).isIndividual();
  }

  private static List<String> allOfEach(List<Item> items) {
    return items.stream().map(Item::all).toList();
  }

  private List<String> anyOfEach(Who who) {
    return items(who).stream().map(Item::any).toList();
  }

  /** The items of a set, or one item that says "the travellers" if that is much shorter. */
  private List<Item> shortened(Who who) {
    List<Item> items = items(who);
    if (isEveryone(who) && (items.size() != 1 || items.get(0).noun() == null)) {
      return List.of(Item.of(Noun.TRAVELLER));
    }
    String exceptions = items.size() < VERY_LONG_LIST ? null : exceptions(who);
    if (exceptions == null) {
      return items;
    }
    String otherThan = " other than " + exceptions;
    return List.of(Item.of(new Noun("traveller" + otherThan, "travellers" + otherThan)));
  }

  private List<Item> items(Who who) {
    return cache.get(who, () -> list(who, false));
  }

  private List<Item> list(Who who, boolean namesOnly) {
    List<Item> items = new ArrayList<>();
    int[] members = who.members();
    int first = 0;
    for (int end = 1; end <= members.length; end++) {
      if (end == members.length
          || members[end] != members[end - 1] + 1
          || !continuesGroup(members[end])) {
        addRun(members[first], members[end - 1] + 1, namesOnly, items);
        first = end;
      }
    }
    return items;
  }

  private boolean continuesGroup(int traveller) {
    return traveller > 0
        && traveller < cast.size()
        && cast.get(traveller).group().equals(cast.get(traveller - 1).group());
  }

  /** Adds travellers who follow one another in one entry of the cast. */
  private void addRun(int from, int to, boolean namesOnly, List<Item> items) {
    Traveller first = cast.get(from);
    Noun noun = namesOnly || !first.isInGroup() ? null : Noun.ofGroup(first.group());
    if (first.count() != 1) {
      items.add(Item.of(Noun.ofCrowd(first)));
    } else if (takesArticle(first)) {
      items.add(Item.named("the " + first.label()));
    } else if (noun != null && to - from > 1 && !continuesGroup(from) && !continuesGroup(to)) {
      items.add(Item.of(noun));
    } else if (first.style() == Traveller.Style.NUMBERED && to - from >= MIN_RANGE) {
      String range = first.label() + " to " + cast.get(to - 1).label();
      items.add(new Item(range, "any of " + range, null));
    } else {
      String kind = noun == null || to - from > 1 ? null : noun.singular();
      String prefix = kind == null ? "" : "the " + kind + " ";
      for (Traveller traveller : cast.subList(from, to)) {
        String name = traveller.label();
        items.add(Item.named(namesOnly || !isWord(name) ? name : prefix + English.quoted(name)));
      }
    }
  }

  private static boolean takesArticle(Traveller traveller) {
    return !traveller.isInGroup() && Noun.isCommonNoun(traveller.label());
  }

  /** Whether a name such as "a" or "large" could be mistaken for a word of the sentence. */
  private static boolean isWord(String name) {
    return Noun.isCommonNoun(name)
        || (name.length() == 1 && name.charAt(0) >= 'a' && name.charAt(0) <= 'z');
  }
}
