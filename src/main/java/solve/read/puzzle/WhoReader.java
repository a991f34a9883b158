package solve.read.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.puzzle.Group;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.expression.Namespace;
import solve.read.expression.Namespace.People;
import solve.read.expression.Numbers;
import solve.read.puzzle.Shares.Share;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/**
 * Reads "who": travellers, groups and crowds, in any of the ways that several can be written.
 *
 * <p>A text is cut at its commas into items, and an item that is not a name is cut at {@code and}
 * and {@code except} into phrases. A phrase is tried whole, then word by word, then letter by
 * letter. Everything after an {@code except} is left out.
 */
final class WhoReader {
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
          members.add(Who.range(group.first(), group.first() + group.size()));
        }
      }
      Who rest = all.who().minus(excepted);
      return new People(rest, Who.union(members).equals(rest) ? intact : List.of());
    }
  }

  private final Namespace names;
  private final List<Traveller> cast;
  private final Shares counts;
  private final Initials initials;

  /** An alias repeats one node, which is then looked up only once. */
  private final IdentityHashMap<Node, People> known = new IdentityHashMap<>();

  WhoReader(Namespace names, Numbers numbers, List<Traveller> cast) {
    this.names = names;
    this.cast = cast;
    this.counts = new Shares(names, numbers, cast);
    this.initials = new Initials(names);
  }

  /** A list of names from this cast, for a message to show. */
  String example() {
    List<String> some = new ArrayList<>();
    for (Traveller traveller : cast.subList(0, Math.min(2, cast.size()))) {
      some.add(traveller.name());
    }
    return some.toString();
  }

  Who who(Node node, String key) {
    return people(node, key).who();
  }

  /** As {@link #who}, but counts of crowds are allowed, and are added to {@code shares}. */
  Who whoWithShares(Node node, String key, List<Share> shares) {
    List<Who> parts = new ArrayList<>();
    for (Node.Scalar text : texts(node, key)) {
      parts.add(read(text, key, shares).people().who());
    }
    return Who.union(parts);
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
        people = wholes(node.scalar("'" + key + "'", "[A, B]"), key).people();
      }
      known.put(node, people);
    }
    return people;
  }

  /** The travellers in the order in which they are written. */
  List<Integer> inOrder(Node.Scalar text, String key) {
    Set<Integer> travellers = new LinkedHashSet<>();
    Selection selection = wholes(text, key);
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
            "'except' ends with its item of the list, so "
                + text.quoted()
                + " would not be left out",
            "to leave it out, write " + excepting.text() + " and " + text.text());
      }
      excepting = null;
      for (Node.Scalar phrase : phrases(text)) {
        if (isExcept(phrase)) {
          excepting = text;
        }
      }
      texts.add(text);
    }
    return texts;
  }

  private Selection wholes(Node.Scalar text, String key) {
    List<Share> shares = new ArrayList<>();
    Selection found = read(text, key, shares);
    if (!shares.isEmpty()) {
      throw shares.get(0).refusal(key);
    }
    return found;
  }

  private Selection read(Node.Scalar text, String key, List<Share> shares) {
    List<People> named = new ArrayList<>();
    List<People> excepted = new ArrayList<>();
    List<Share> counted = new ArrayList<>();
    Who beforeExcept = null;
    for (Node.Scalar item : text.splitAtCommas()) {
      List<Node.Scalar> phrases = phrases(item);
      if (phrases.isEmpty() || isJoint(phrases.get(phrases.size() - 1))) {
        throw item.error(
            "a name is missing in '" + key + "'",
            "write names with one comma between them, like A,B");
      }
      if (beforeExcept != null) {
        refuseStranger(item, beforeExcept);
      }
      for (Node.Scalar phrase : phrases) {
        if (!isJoint(phrase)) {
          phrase(phrase, beforeExcept == null ? named : excepted, counted);
        } else if (isExcept(phrase) && named.isEmpty() && counted.isEmpty()) {
          throw phrase.error("nobody stands before 'except'", "write everyone " + text.text());
        } else if (isExcept(phrase) && beforeExcept == null) {
          beforeExcept = joined(named).who();
        }
      }
    }
    if (beforeExcept != null && !counted.isEmpty()) {
      throw counted
          .get(0)
          .origin()
          .error(
              "'except' does not go with a count of a crowd",
              "list who is there, without 'except'");
    }
    shares.addAll(counted);
    return new Selection(named, joined(excepted).who());
  }

  /** In {@code big except A, a}, a is not one of the big, so it must be meant as an addition. */
  private void refuseStranger(Node.Scalar item, Who beforeExcept) {
    if (names.find(item.asName()) instanceof People people
        && !people.who().isEmpty()
        && Arrays.stream(people.who().members()).noneMatch(beforeExcept::contains)) {
      throw item.error(
          item.quoted() + " follows 'except', but is not among those before it",
          "to add it, write it first");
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

  /** The joining words of an item and the runs of words between them. */
  private List<Node.Scalar> phrases(Node.Scalar item) {
    List<Node.Scalar> words = item.words();
    if (words.size() < 2) {
      return words;
    }
    String text = item.text();
    Node.Scalar afterFirst =
        item.part(text.indexOf(words.get(0).text()) + words.get(0).text().length(), text.length());
    if (names.find(item.asName()) != null
        || (counts.isCount(words.get(0)) && counts.crowd(afterFirst) != Shares.NO_CROWD)) {
      return List.of(item);
    }
    List<Node.Scalar> phrases = new ArrayList<>();
    int from = 0;
    int end = 0;
    for (Node.Scalar word : words) {
      int start = text.indexOf(word.text(), end);
      end = start + word.text().length();
      if (isJoint(word)) {
        phrases.addAll(List.of(item.part(from, start), word));
        from = end;
      }
    }
    phrases.add(item.part(from, text.length()));
    phrases.removeIf(phrase -> phrase.text().isEmpty());
    return phrases;
  }

  private boolean isJoint(Node.Scalar word) {
    return word.text().equalsIgnoreCase("and") || isExcept(word);
  }

  /** A file that has a name {@code except} means that name. */
  private boolean isExcept(Node.Scalar word) {
    return word.text().equalsIgnoreCase("except") && names.find(word.text()) == null;
  }

  private void phrase(Node.Scalar phrase, List<People> found, List<Share> shares) {
    if (names.find(phrase.asName()) instanceof People whole) {
      found.add(whole);
      return;
    }
    List<Node.Scalar> words = phrase.words();
    Share all = counts.whole(phrase, words);
    if (all != null) {
      shares.add(all);
      return;
    }
    int next = 0;
    while (next < words.size()) {
      Node.Scalar word = words.get(next++);
      Share share = next < words.size() ? counts.of(word, words.get(next)) : null;
      if (share != null) {
        shares.add(share);
        next++;
      } else if (names.find(word.text()) instanceof People people) {
        found.add(people);
      } else {
        List<People> letters = initials.read(word, words.size() == 1);
        if (letters == null) {
          throw unknown(word, phrase);
        }
        found.addAll(letters);
      }
    }
  }

  private InputException unknown(Node.Scalar word, Node.Scalar phrase) {
    if (counts.isCount(word) || names.find(word.text()) != null) {
      return word.error(
          word.quoted() + " is a number, not a traveller",
          "name travellers; a count goes only before a crowd's name, in 'start' or 'goal'");
    }
    int crowd = counts.crowd(phrase);
    if (crowd != Shares.NO_CROWD) {
      return phrase.error(
          phrase.quoted() + " is a plural, not a name",
          "write " + InputException.quote(cast.get(crowd).name()));
    }
    return word.error("unknown name " + word.quoted(), names.adviceOnWho(word.text()));
  }
}
