package solve.render.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import solve.puzzle.Decimals;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/** Names a set of travellers inside an English sentence. */
public final class WhoWords {
  private static final int SHORTEST_RUN = 5;

  private final List<Traveller> cast;
  private final int mostItems;

  /** A list of more than so many items ends with "and 3 more". */
  public WhoWords(Puzzle puzzle, int mostItems) {
    this.cast = puzzle.cast();
    this.mostItems = mostItems;
  }

  /** "the wolf, the goats and H1..H9". */
  public String all(Who who) {
    if (isEveryone(who)) {
      return "the travellers";
    }
    return list(items(who, this::whole, ""), "and");
  }

  /** "the wolf, any goat or any of H1..H9". */
  public String any(Who who) {
    if (isEveryone(who)) {
      return "anyone";
    }
    return list(
        items(who, one -> one.count() == 1 ? whole(one) : "any " + one.label(), "any of "), "or");
  }

  /** "nobody", "no goat" or "none of A and B". A single traveller is better denied by the verb. */
  String none(Who who) {
    if (isEveryone(who)) {
      return "nobody";
    }
    return isCrowd(who) ? "no " + first(who).label() : "none of " + all(who);
  }

  /** What follows a number: "goat" or "goats", "travellers", or "of A, B and C". */
  String counted(Who who, boolean several) {
    if (isEveryone(who)) {
      return several ? "travellers" : "traveller";
    }
    if (isCrowd(who)) {
      return several ? plural(first(who)) : first(who).label();
    }
    return "of " + all(who);
  }

  boolean isEveryone(Who who) {
    return cast.size() > 1 && who.equals(Who.range(0, cast.size()));
  }

  boolean isIndividual(Who who) {
    return who.members().length == 1 && first(who).count() == 1;
  }

  boolean isCrowd(Who who) {
    return who.members().length == 1 && first(who).count() != 1;
  }

  private Traveller first(Who who) {
    return cast.get(who.members()[0]);
  }

  /** "A", "A and B", or "A, B and C". */
  public String list(List<String> items, String conjunction) {
    if (items.isEmpty()) {
      return "nobody";
    }
    int shown = Math.min(items.size() - 1, mostItems);
    if (shown == 0) {
      return items.get(0);
    }
    int left = items.size() - shown;
    String last = left == 1 ? items.get(shown) : Decimals.grouped(left) + " more";
    return String.join(", ", items.subList(0, shown)) + " " + conjunction + " " + last;
  }

  private List<String> items(Who who, Function<Traveller, String> name, String beforeRun) {
    List<String> items = new ArrayList<>();
    int[] members = who.members();
    int at = 0;
    while (at < members.length) {
      int end = runEnd(members, at);
      if (end - at >= SHORTEST_RUN) {
        items.add(
            beforeRun + cast.get(members[at]).label() + ".." + cast.get(members[end - 1]).label());
        at = end;
      } else {
        items.add(name.apply(cast.get(members[at++])));
      }
    }
    return items;
  }

  /** The end of the members from here on that are numbered one after another, as H2, H3, H4. */
  private int runEnd(int[] members, int start) {
    Traveller first = cast.get(members[start]);
    int end = start + 1;
    while (first.style() == Traveller.Style.NUMBERED
        && end < members.length
        && members[end] == members[end - 1] + 1
        && cast.get(members[end]).group().equals(first.group())) {
      end++;
    }
    return end;
  }

  /** "Ann", "the wolf" or "the goats". */
  private String whole(Traveller traveller) {
    if (traveller.count() != 1) {
      return "the " + plural(traveller);
    }
    boolean isNoun = !traveller.isInGroup() && isEnglishNoun(traveller.label());
    return isNoun ? "the " + traveller.label() : traveller.label();
  }

  private static boolean isEnglishNoun(String label) {
    for (int i = 0; i < label.length(); i++) {
      char letter = label.charAt(i);
      if ((letter < 'a' || letter > 'z') && letter != '-' && letter != ' ') {
        return false;
      }
    }
    return label.length() > 1;
  }

  /** The crowd's own plural, or else the regular one. */
  private static String plural(Traveller crowd) {
    String label = crowd.label();
    if (crowd.plural() != null) {
      return Columns.oneLine(crowd.plural());
    }
    if (!isEnglishNoun(label) || label.endsWith("s")) {
      return label;
    }
    if (label.endsWith("x") || label.endsWith("ch") || label.endsWith("sh")) {
      return label + "es";
    }
    String stem = label.substring(0, label.length() - 1);
    if (label.endsWith("lf")) {
      return stem + "ves";
    }
    boolean afterConsonant = "aeiou".indexOf(stem.charAt(stem.length() - 1)) < 0;
    return label.endsWith("y") && afterConsonant ? stem + "ies" : label + "s";
  }
}
