package solve.english;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Decimals;
import solve.puzzle.Noun;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/** Names a set of travellers inside an English sentence. */
public final class WhoWords {
  private static final int SHORTEST_RUN = 5;

  /** From this many items on, a set is named by who is not in it, if those are one or two. */
  private static final int LONG_LIST = 4;

  /**
   * One thing in a list: a traveller, a crowd, a group, or a run such as H1 to H9.
   *
   * @param all "the goats"
   * @param any "any goat"
   */
  private record Item(String all, String any, @Nullable Noun noun) {
    static Item of(Noun noun) {
      return new Item("the " + noun.plural(), "any " + noun.one(), noun);
    }
  }

  private final List<Traveller> cast;
  private final int mostItems;
  private final boolean usesGroups;

  /** Calls the members of groups by name. A longer list than so many items ends "and 3 more". */
  public WhoWords(Puzzle puzzle, int mostItems) {
    this(puzzle.cast(), mostItems, false);
  }

  private WhoWords(List<Traveller> cast, int mostItems, boolean usesGroups) {
    this.cast = cast;
    this.mostItems = mostItems;
    this.usesGroups = usesGroups;
  }

  /** Says "the wives" for a whole group, for a reader who has been told who is in it. */
  public WhoWords usingGroups() {
    return new WhoWords(cast, mostItems, true);
  }

  /** "the wolf, the goats and H1 to H9". */
  public String all(Who who) {
    return list(wholes(items(who)), "and");
  }

  /** The items of such a list, with no short cut such as "the travellers". */
  public List<String> names(Who who) {
    return wholes(listed(who));
  }

  private static List<String> wholes(List<Item> items) {
    List<String> names = new ArrayList<>();
    for (Item item : items) {
      names.add(item.all());
    }
    return names;
  }

  /** "the wolf, any goat or any of H1 to H9". */
  public String any(Who who) {
    return isEveryone(who) ? "anyone" : list(alternatives(who), "or");
  }

  /** The same where one is enough: "at least one goat". */
  String some(Who who) {
    Noun noun = noun(who);
    return noun == null ? any(who) : "at least one " + noun.one();
  }

  private List<String> alternatives(Who who) {
    List<String> names = new ArrayList<>();
    for (Item item : items(who)) {
      names.add(item.any());
    }
    return names;
  }

  /** "nobody", "no goat", "neither A nor any goat", or "none of A, B and C". */
  String none(Who who) {
    if (isEveryone(who)) {
      return "nobody";
    }
    Noun noun = noun(who);
    if (noun != null && noun.singular() != null) {
      return "no " + noun.singular();
    }
    List<String> names = alternatives(who);
    return names.size() == 2 ? "neither " + String.join(" nor ", names) : "none of " + all(who);
  }

  /** What follows a number: "goat" or "goats", or "of A, B and C". */
  String counted(Who who, boolean several) {
    Noun noun = noun(who);
    if (noun == null) {
      return "of " + all(who);
    }
    return several ? noun.plural() : noun.one();
  }

  /** The one noun that means just these travellers, if there is one. */
  public @Nullable Noun noun(Who who) {
    List<Item> items = items(who);
    return items.size() == 1 ? items.get(0).noun() : null;
  }

  public boolean isEveryone(Who who) {
    return cast.size() > 1 && who.equals(Who.range(0, cast.size()));
  }

  public boolean isIndividual(Who who) {
    int[] members = who.members();
    return members.length == 1 && cast.get(members[0]).count() == 1;
  }

  private String list(List<String> items, String conjunction) {
    if (items.isEmpty()) {
      return "nobody";
    }
    if (items.size() - 1 <= mostItems) {
      return English.list(items, conjunction);
    }
    List<String> shown = new ArrayList<>(items.subList(0, mostItems));
    shown.add(Decimals.grouped(items.size() - mostItems) + " more");
    return English.list(shown, conjunction);
  }

  private List<Item> items(Who who) {
    List<Item> items = listed(who);
    if (isEveryone(who) && (items.size() > 1 || items.get(0).noun() == null)) {
      return List.of(Item.of(Noun.TRAVELLER));
    }
    if (items.size() < LONG_LIST) {
      return items;
    }
    Who others = Who.range(0, cast.size()).minus(who);
    if (listed(others).size() > 2) {
      return items;
    }
    String but = " other than " + all(others);
    return List.of(Item.of(new Noun("traveller" + but, "travellers" + but)));
  }

  private List<Item> listed(Who who) {
    List<Item> items = new ArrayList<>();
    int[] members = who.members();
    int at = 0;
    while (at < members.length) {
      int end = at + 1;
      while (end < members.length
          && members[end] == members[end - 1] + 1
          && continuesGroup(members[end])) {
        end++;
      }
      addNeighbours(members[at], members[end - 1] + 1, items);
      at = end;
    }
    return items;
  }

  private boolean continuesGroup(int traveller) {
    return traveller > 0
        && traveller < cast.size()
        && cast.get(traveller).group().equals(cast.get(traveller - 1).group());
  }

  /** Adds travellers who follow one another in one entry of the cast. */
  private void addNeighbours(int from, int to, List<Item> items) {
    Traveller first = cast.get(from);
    boolean isWholeGroup = to - from > 1 && !continuesGroup(from) && !continuesGroup(to);
    Noun noun = usesGroups && isWholeGroup ? Noun.ofGroup(first.group()) : null;
    if (noun != null) {
      items.add(Item.of(noun));
    } else if (first.style() == Traveller.Style.NUMBERED && to - from >= SHORTEST_RUN) {
      String run = first.label() + " to " + cast.get(to - 1).label();
      items.add(new Item(run, "any of " + run, null));
    } else {
      for (Traveller traveller : cast.subList(from, to)) {
        items.add(item(traveller));
      }
    }
  }

  /** "Ann", "the wolf" or "the goats". */
  private static Item item(Traveller traveller) {
    if (traveller.count() != 1) {
      return Item.of(Noun.ofCrowd(traveller));
    }
    boolean takesArticle = !traveller.isInGroup() && Noun.isCommonNoun(traveller.label());
    String name = (takesArticle ? "the " : "") + traveller.label();
    return new Item(name, name, null);
  }
}
