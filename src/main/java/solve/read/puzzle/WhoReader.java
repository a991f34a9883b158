package solve.read.puzzle;

import static solve.read.source.InputException.quote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Group;
import solve.puzzle.Names;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.puzzle.Namespace.People;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/**
 * Reads "who": travellers, groups and crowds, in any of the ways that several can be written.
 *
 * <p>A text is split at its commas into items, and an item that is not a name is split at {@code
 * and} and {@code except} into phrases. A phrase is tried whole, then word by word, then letter by
 * letter. Everything after an {@code except} is left out.
 */
final class WhoReader {
  private static final int NO_CROWD = -1;

  /** A count of a crowd, such as {@code n - 1 small monkeys}, has at most this many words. */
  private static final int MAX_COUNT_WORDS = 20;

  private static final int LONG_WORD = 5;

  /** Words that may be written among names, and that have no letter twice. */
  private static final String COMMON_WORDS =
      " an as at by if in is it me no of on or so to up us we and any are but can few for his her"
          + " its man men nil nor not one own the two who yes big boy cat dog kid old row six ten"
          + " also both boat each else five four from half just many most none only plus rest self"
          + " some than them they thru when with other minus until true false adult child girl male"
          + " wife woman women ";

  /** Some members of a crowd, as in {@code 2 hens}. */
  record Count(int traveller, long number, Node origin) {
    InputException error(String problem, String advice) {
      return origin.error(problem, advice);
    }
  }

  /** What one text names before its {@code except}, in order, and who it leaves out. */
  private record Selection(List<People> named, Who excepted) {
    /** Those who remain. They count as whole groups only if no group has lost a part. */
    People people() {
      People all = joined(named);
      if (excepted.isEmpty()) {
        return all;
      }
      List<Group> intact = new ArrayList<>();
      List<Who> members = new ArrayList<>();
      for (Group group : all.groups()) {
        if (!excepted.contains(group.first())) {
          intact.add(group);
          members.add(group.who());
        }
      }
      Who rest = all.who().minus(excepted);
      return new People(rest, Who.union(members).equals(rest) ? intact : List.of());
    }
  }

  private final Namespace names;
  private final List<Traveller> cast;
  private final Numbers numbers;
  private final Map<String, Integer> crowdsByPlural = new HashMap<>();

  /** An alias repeats one node, which is then looked up only once. */
  private final IdentityHashMap<Node, People> known = new IdentityHashMap<>();

  WhoReader(Namespace names, Numbers numbers, List<Traveller> cast) {
    this.names = names;
    this.cast = cast;
    this.numbers = numbers;
    for (int i = 0; i < cast.size(); i++) {
      String plural = cast.get(i).plural();
      if (plural != null
          && cast.get(i).isCrowd()
          && crowdsByPlural.put(Names.key(plural), i) != null) {
        crowdsByPlural.put(Names.key(plural), NO_CROWD);
      }
    }
  }

  /** A list of names from this cast, for a message to show. */
  String example() {
    List<String> some =
        cast.subList(0, Math.min(2, cast.size())).stream().map(Traveller::name).toList();
    return some.toString();
  }

  Who who(Node node, String key) {
    return people(node, key).who();
  }

  /** As {@link #who}, but counts of crowds are allowed, and are added to {@code counts}. */
  Who whoWithCounts(Node node, String key, List<Count> counts) {
    return Who.union(
        texts(node, key).stream().map(text -> read(text, key, counts).people().who()).toList());
  }

  People people(Node node, String key) {
    People people = known.get(node);
    if (people == null) {
      if (node instanceof Node.Sequence) {
        List<People> found = new ArrayList<>();
        for (Node.Scalar text : texts(node, key)) {
          found.add(people(text, key));
        }
        people = joined(found);
      } else {
        people = withoutCounts(node.scalar("'" + key + "'", "[A, B]"), key).people();
      }
      known.put(node, people);
    }
    return people;
  }

  /** The travellers in the order in which they are written. */
  List<Integer> inOrder(Node.Scalar text, String key) {
    Set<Integer> travellers = new LinkedHashSet<>();
    Selection selection = withoutCounts(text, key);
    for (People people : selection.named()) {
      for (int traveller : people.who().minus(selection.excepted()).members()) {
        travellers.add(traveller);
      }
    }
    return List.copyOf(travellers);
  }

  /** The items of a list. In {@code [everyone except a, b]}, b must be meant as an exception. */
  private List<Node.Scalar> texts(Node node, String key) {
    List<Node.Scalar> texts = new ArrayList<>();
    Node.Scalar excepting = null;
    for (Node item : node.items()) {
      Node.Scalar text = item.scalar("a name in '" + key + "'", "[A, B]");
      if (excepting != null
          && names.find(text.asName()) instanceof People next
          && !next.who().isEmpty()
          && next.who().minus(who(excepting, key)).isEmpty()) {
        throw text.error(
            "'except' ends with its item, so " + text.quoted() + " would not be left out",
            "to leave it out, write " + excepting.text() + " and " + text.text());
      }
      excepting = null;
      for (Node.Scalar phrase : phrases(text)) {
        excepting = isExcept(phrase) ? text : excepting;
      }
      texts.add(text);
    }
    return texts;
  }

  private Selection withoutCounts(Node.Scalar text, String key) {
    List<Count> counts = new ArrayList<>();
    Selection found = read(text, key, counts);
    if (!counts.isEmpty()) {
      throw counts
          .get(0)
          .error(
              "'" + key + "' names part of a crowd, which only 'start' can do",
              "name the whole crowd, or split it into two crowds in 'cast'");
    }
    return found;
  }

  private Selection read(Node.Scalar text, String key, List<Count> counts) {
    List<People> named = new ArrayList<>();
    List<People> excepted = new ArrayList<>();
    List<Count> counted = new ArrayList<>();
    Who beforeExcept = null;
    for (Node.Scalar item : text.splitAtCommas()) {
      List<Node.Scalar> phrases = phrases(item);
      if (phrases.isEmpty() || isConnective(phrases.get(phrases.size() - 1))) {
        String advice = "write names with one comma between them, like A,B";
        throw item.error("a name is missing in '" + key + "'", advice);
      }
      if (beforeExcept != null) {
        refuseOutsider(item, beforeExcept);
      }
      for (Node.Scalar phrase : phrases) {
        if (!isConnective(phrase)) {
          phrase(phrase, beforeExcept == null ? named : excepted, counted);
        } else if (isExcept(phrase) && named.isEmpty() && counted.isEmpty()) {
          throw phrase.error("nobody is named before 'except'", "write everyone " + text.text());
        } else if (isExcept(phrase) && beforeExcept == null) {
          beforeExcept = joined(named).who();
        }
      }
    }
    if (beforeExcept != null && !counted.isEmpty()) {
      Count count = counted.get(0);
      throw count.error(
          "'except' does not go with a count of a crowd", "list who is there, without 'except'");
    }
    counts.addAll(counted);
    return new Selection(named, joined(excepted).who());
  }

  /** In {@code big except A, a}, a is not one of the big, so it must be meant as an addition. */
  private void refuseOutsider(Node.Scalar item, Who beforeExcept) {
    if (names.find(item.asName()) instanceof People people
        && !people.who().isEmpty()
        && Arrays.stream(people.who().members()).noneMatch(beforeExcept::contains)) {
      String problem = item.quoted() + " follows 'except', but is not among those before it";
      throw item.error(problem, "to add it, write it first");
    }
  }

  private static People joined(List<People> found) {
    List<Who> parts = new ArrayList<>();
    Map<String, Group> groups = new LinkedHashMap<>();
    boolean onlyGroups = true;
    for (People people : found) {
      parts.add(people.who());
      onlyGroups &= !people.groups().isEmpty();
      for (Group group : onlyGroups ? people.groups() : List.<Group>of()) {
        groups.put(group.name(), group);
      }
    }
    return new People(Who.union(parts), onlyGroups ? List.copyOf(groups.values()) : List.of());
  }

  /** The connectives of an item, and the runs of words between them. */
  private List<Node.Scalar> phrases(Node.Scalar item) {
    List<Node.Scalar> words = item.words();
    if (words.size() < 2) {
      return words;
    }
    String text = item.text();
    Node.Scalar afterFirst =
        item.part(text.indexOf(words.get(0).text()) + words.get(0).text().length(), text.length());
    if (names.find(item.asName()) != null
        || (isCount(words.get(0)) && crowd(afterFirst) != NO_CROWD)) {
      return List.of(item);
    }
    List<Node.Scalar> phrases = new ArrayList<>();
    int from = 0;
    int end = 0;
    for (Node.Scalar word : words) {
      int start = text.indexOf(word.text(), end);
      end = start + word.text().length();
      if (isConnective(word)) {
        phrases.addAll(List.of(item.part(from, start), word));
        from = end;
      }
    }
    phrases.add(item.part(from, text.length()));
    phrases.removeIf(phrase -> phrase.text().isEmpty());
    return phrases;
  }

  private boolean isConnective(Node.Scalar word) {
    return word.text().equalsIgnoreCase("and") || isExcept(word);
  }

  /** A file that has a name {@code except} means that name. */
  private boolean isExcept(Node.Scalar word) {
    return word.text().equalsIgnoreCase("except") && names.find(word.text()) == null;
  }

  private void phrase(Node.Scalar phrase, List<People> found, List<Count> counts) {
    if (names.find(phrase.asName()) instanceof People whole) {
      found.add(whole);
      return;
    }
    List<Node.Scalar> words = phrase.words();
    Count all = asCount(phrase, words);
    if (all != null) {
      counts.add(all);
      return;
    }
    int next = 0;
    while (next < words.size()) {
      Node.Scalar word = words.get(next++);
      if (next < words.size() && isCount(word) && crowd(words.get(next)) != NO_CROWD) {
        counts.add(
            new Count(crowd(words.get(next++)), numbers.whole(word, "count").longValue(), word));
      } else if (names.find(word.text()) instanceof People people) {
        found.add(people);
      } else {
        found.addAll(letters(word, phrase));
      }
    }
  }

  /** A whole text as a count of a crowd, or null if it is not one. */
  private @Nullable Count asCount(Node.Scalar text, List<Node.Scalar> words) {
    if (words.size() < 2 || words.size() > MAX_COUNT_WORDS || !isCount(words.get(0))) {
      return null;
    }
    int from = 0;
    for (int i = 1; i < words.size(); i++) {
      from = text.text().indexOf(words.get(i - 1).text(), from) + words.get(i - 1).text().length();
      int crowd = crowd(text.part(from, text.text().length()));
      if (crowd != NO_CROWD) {
        return new Count(crowd, numbers.whole(text.part(0, from), "count").longValue(), text);
      }
      if (crowd(words.get(i)) != NO_CROWD) {
        break;
      }
    }
    return null;
  }

  boolean isCount(Node.Scalar word) {
    String text = word.text();
    int letters = 0;
    while (letters < text.length()
        && text.charAt(letters) != '-'
        && Names.continuesName(text.charAt(letters))) {
      letters++;
    }
    return Character.isDigit(text.charAt(0))
        || text.startsWith("(")
        || names.find(text) instanceof Namespace.Param
        || (names.find(text) == null
            && names.find(text.substring(0, letters)) instanceof Namespace.Param);
  }

  /** The crowd with this name or plural, or {@link #NO_CROWD}. */
  private int crowd(Node.Scalar written) {
    if (names.find(written.asName()) instanceof People people) {
      int[] members = people.groups().isEmpty() ? people.who().members() : new int[0];
      return members.length == 1 && cast.get(members[0]).isCrowd() ? members[0] : NO_CROWD;
    }
    return crowdsByPlural.getOrDefault(Names.key(written.asName()), NO_CROWD);
  }

  /**
   * Reads {@code ABa} as three one-letter names. In a cast from A to N, {@code all} and {@code men}
   * could be spelled out too, so anything that looks like a word is refused.
   */
  private List<People> letters(Node.Scalar word, Node.Scalar phrase) {
    String text = word.text();
    List<String> letters = new ArrayList<>();
    List<People> found = new ArrayList<>();
    Set<Who> distinct = new HashSet<>();
    for (int at = 0; at < text.length(); at = Names.letterEnd(text, at)) {
      String letter = text.substring(at, Names.letterEnd(text, at));
      if (!(names.find(letter) instanceof People people)) {
        throw unknown(word, phrase);
      }
      letters.add(letter);
      found.add(people);
      distinct.add(people.who());
    }
    if (distinct.size() < found.size()
        || looksLikeWord(text, letters, text.equals(phrase.text()))) {
      throw word.error(
          word.quoted() + " is not a name, and is too like a word to be read letter by letter",
          "%s (for its letters, write %s)"
              .formatted(names.adviceOnWho(text), String.join(",", new LinkedHashSet<>(letters))));
    }
    return found;
  }

  private boolean looksLikeWord(String text, List<String> letters, boolean alone) {
    String lower = text.toLowerCase(Locale.ROOT);
    // By itself AN is A and N, but in "A OR B" the capitals are a word.
    if (alone && text.length() == 2 && !text.equals(lower)) {
      return false;
    }
    if (COMMON_WORDS.contains(" " + lower + " ")
        || (lower.length() > 3 && COMMON_WORDS.contains(" " + singular(lower) + " "))) {
      return true;
    }
    // It may be one of the puzzle's names in another case, or with an s.
    if (text.length() > 2
        && (names.inAnyCase(text) != null || names.inAnyCase(singular(text)) != null)) {
      return true;
    }
    // A word such as "chief" is long, out of alphabetical order, and not in the case of the names.
    List<String> sorted = new ArrayList<>(letters);
    Collections.sort(sorted);
    return letters.size() >= LONG_WORD
        && !sorted.equals(letters)
        && !letters.stream().allMatch(names::has);
  }

  private static String singular(String word) {
    return word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
  }

  private InputException unknown(Node.Scalar word, Node.Scalar phrase) {
    if (isCount(word) || names.find(word.text()) != null) {
      return word.error(
          word.quoted() + " is a number, not a traveller",
          "name travellers; a count goes only before a crowd's name, in 'start' or 'goal'");
    }
    int crowd = crowd(phrase);
    if (crowd != NO_CROWD) {
      return phrase.error(
          phrase.quoted() + " is a plural, not a name", "write " + quote(cast.get(crowd).name()));
    }
    return word.error("unknown name " + word.quoted(), names.adviceOnWho(word.text()));
  }
}
