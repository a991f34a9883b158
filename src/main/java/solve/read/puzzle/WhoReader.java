package solve.read.puzzle;

import java.util.ArrayList;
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
    return cast.stream().limit(2).map(Traveller::name).toList().toString();
  }

  Who who(Node node, String key) {
    return people(node, key).who();
  }

  /** As {@link #who}, but counts of crowds are allowed, and are added to {@code shares}. */
  Who whoWithShares(Node node, String key, List<Share> shares) {
    List<Who> parts = new ArrayList<>();
    for (Node.Scalar text : texts(node, key)) {
      parts.add(joined(read(text, key, shares)).who());
    }
    return Who.union(parts);
  }

  People people(Node node, String key) {
    People people = known.get(node);
    if (people == null) {
      List<People> found = new ArrayList<>();
      if (node instanceof Node.Sequence) {
        for (Node.Scalar text : texts(node, key)) {
          found.add(people(text, key));
        }
      } else {
        found = wholes(node.scalar("'" + key + "'", "[A, B]"), key);
      }
      people = joined(found);
      known.put(node, people);
    }
    return people;
  }

  /** The travellers in the order in which they are written. */
  List<Integer> inOrder(Node.Scalar text, String key) {
    Set<Integer> travellers = new LinkedHashSet<>();
    for (People people : wholes(text, key)) {
      for (int traveller : people.who().members()) {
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
      excepting = phrases(text).stream().anyMatch(this::isExcept) ? text : null;
      texts.add(text);
    }
    return texts;
  }

  private List<People> wholes(Node.Scalar text, String key) {
    List<Share> shares = new ArrayList<>();
    List<People> found = read(text, key, shares);
    if (!shares.isEmpty()) {
      throw shares.get(0).refusal(key);
    }
    return found;
  }

  private List<People> read(Node.Scalar text, String key, List<Share> shares) {
    List<People> found = new ArrayList<>();
    List<People> excepted = new ArrayList<>();
    int sharesBefore = shares.size();
    boolean excepting = false;
    for (Node.Scalar item : text.splitAtCommas()) {
      List<Node.Scalar> phrases = phrases(item);
      if (phrases.isEmpty() || isJoint(phrases.get(phrases.size() - 1))) {
        throw item.error(
            "a name is missing in '" + key + "'",
            "write names with one comma between them, like A,B");
      }
      if (excepting) {
        refuseStranger(item, found);
      }
      for (Node.Scalar phrase : phrases) {
        if (isExcept(phrase) && found.isEmpty() && shares.size() == sharesBefore) {
          throw phrase.error("nobody stands before 'except'", "write everyone " + text.text());
        }
        excepting |= isExcept(phrase);
        if (!isJoint(phrase)) {
          phrase(phrase, excepting ? excepted : found, shares);
        }
      }
    }
    if (excepting && shares.size() > sharesBefore) {
      throw shares
          .get(sharesBefore)
          .origin()
          .error(
              "'except' does not go with a count of a crowd",
              "list who is there, without 'except'");
    }
    return excepting ? without(found, joined(excepted).who()) : found;
  }

  /** In {@code big except A, a}, a is not one of the big, so it must be meant as an addition. */
  private void refuseStranger(Node.Scalar item, List<People> found) {
    if (names.find(item.asName()) instanceof People people
        && !people.who().isEmpty()
        && people.who().minus(joined(found).who()).equals(people.who())) {
      throw item.error(
          item.quoted() + " follows 'except', but is not among those before it",
          "to add it, write it first");
    }
  }

  private static List<People> without(List<People> found, Who excepted) {
    List<People> rest = new ArrayList<>();
    for (People people : found) {
      Who who = people.who().minus(excepted);
      List<Group> intact = new ArrayList<>();
      List<Who> members = new ArrayList<>();
      for (Group group : people.groups()) {
        Who whole = Who.range(group.first(), group.first() + group.size());
        if (whole.minus(excepted).equals(whole)) {
          intact.add(group);
          members.add(whole);
        }
      }
      if (!who.isEmpty() || people.who().isEmpty()) {
        rest.add(new People(who, Who.union(members).equals(who) ? intact : List.of()));
      }
    }
    return rest;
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
