package solve.read.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.puzzle.Group;
import solve.puzzle.Names;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.expression.Namespace;
import solve.read.expression.Numbers;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/** Reads "who": travellers, groups and crowds, in any of the ways that several can be written. */
final class WhoReader {
  /** Part of a crowd, which only {@code start} may name. */
  record Share(int crowd, BigDecimal count, Node origin) {}

  private static final int DEEPEST_GROUPS = 50;

  private final Namespace names;
  private final Numbers numbers;
  private final List<Traveller> cast;
  private final Map<String, Integer> crowdsByPlural = new HashMap<>();

  /** An alias repeats one node, which is then looked up only once. */
  private final IdentityHashMap<Node, Namespace.People> known = new IdentityHashMap<>();

  /** The entries of {@code groups} that are being read, each for the one before it. */
  private final Set<String> unfinished = new HashSet<>();

  WhoReader(Namespace names, Numbers numbers, List<Traveller> cast) {
    this.names = names;
    this.numbers = numbers;
    this.cast = cast;
    for (int i = 0; i < cast.size(); i++) {
      String plural = cast.get(i).plural();
      if (plural != null && cast.get(i).isCrowd()) {
        crowdsByPlural.merge(Names.key(plural), i, (one, other) -> -1);
      }
    }
  }

  /** Declares each entry of {@code groups}. They may use each other, in any order. */
  void declareGroups(Node.Mapping groups) {
    for (Node.Entry entry : groups.entries()) {
      if (entry.value().isAbsent() || entry.value().items().isEmpty()) {
        throw entry
            .key()
            .error(
                "the group " + entry.key().quoted() + " has nobody in it",
                groups.adviceOn(entry, "write it like apes: [gorilla, monkey]"));
      }
      names.declare(
          Namespace.validName(entry.key()), new Namespace.Alias(() -> group(entry)), entry.key());
    }
    for (Node.Entry entry : groups.entries()) {
      group(entry);
    }
  }

  private Namespace.People group(Node.Entry entry) {
    if (!unfinished.add(entry.key().text())) {
      throw entry
          .key()
          .error(
              "the group " + entry.key().quoted() + " is defined by way of itself",
              "list its members without it, or rename it");
    }
    if (unfinished.size() > DEEPEST_GROUPS) {
      throw entry
          .key()
          .error(
              "groups that use later groups are nested past the limit of " + DEEPEST_GROUPS,
              "define each group above those that use it");
    }
    Namespace.People people = people(entry.value(), "groups");
    unfinished.remove(entry.key().text());
    return people;
  }

  Who who(Node node, String key) {
    return people(node, key).who();
  }

  /** As {@link #who}, but parts of crowds are allowed, and are added to {@code shares}. */
  Who whoWithShares(Node node, String key, List<Share> shares) {
    return read(node, key, shares).who();
  }

  Namespace.People people(Node node, String key) {
    Namespace.People people = known.get(node);
    if (people == null) {
      List<Share> shares = new ArrayList<>();
      people = read(node, key, shares);
      if (!shares.isEmpty()) {
        throw shares
            .get(0)
            .origin()
            .error(
                "'" + key + "' names part of a crowd, which only 'start' can do",
                "name the whole crowd, or split it into two crowds in 'cast'");
      }
      known.put(node, people);
    }
    return people;
  }

  private Namespace.People read(Node node, String key, List<Share> shares) {
    List<Namespace.People> found = new ArrayList<>();
    if (node instanceof Node.Sequence) {
      for (Node item : node.items()) {
        Node.Scalar scalar = item.scalar("a name in '" + key + "'", "[A, B]");
        found.add(key.equals("start") ? read(scalar, key, shares) : people(scalar, key));
      }
    } else {
      for (Node.Scalar item : node.scalar("'" + key + "'", "[A, B]").splitAtCommas()) {
        if (item.text().isEmpty()) {
          throw item.error(
              "a name is missing in '" + key + "'",
              "write names with one comma between them, like A,B");
        }
        item(item, found, shares);
      }
    }
    List<Who> parts = new ArrayList<>();
    Map<String, Group> groups = new LinkedHashMap<>();
    boolean onlyGroups = true;
    for (Namespace.People people : found) {
      parts.add(people.who());
      onlyGroups &= !people.groups().isEmpty();
      for (Group group : onlyGroups ? people.groups() : List.<Group>of()) {
        groups.put(group.name(), group);
      }
    }
    return new Namespace.People(
        Who.union(parts), onlyGroups ? List.copyOf(groups.values()) : List.of());
  }

  /** Tries the whole item, then its words, then their letters. */
  private void item(Node.Scalar item, List<Namespace.People> found, List<Share> shares) {
    if (names.find(item.asName()) instanceof Namespace.People whole) {
      found.add(whole);
      return;
    }
    List<Node.Scalar> words = item.words();
    if (share(item, words, shares)) {
      return;
    }
    for (int i = 0; i < words.size(); i++) {
      Node.Scalar word = words.get(i);
      if (i + 1 < words.size() && isCount(word) && crowd(words.get(i + 1)) >= 0) {
        shares.add(new Share(crowd(words.get(++i)), numbers.whole(word, "count"), word));
      } else if (names.find(word.text()) instanceof Namespace.People people) {
        found.add(people);
      } else {
        letters(word, item, found);
      }
    }
  }

  /** Reads a whole item such as {@code 2 small monkeys} or {@code n - 1 cannibal}. */
  private boolean share(Node.Scalar item, List<Node.Scalar> words, List<Share> shares) {
    if (words.size() < 2 || words.size() > 20 || !isCount(words.get(0))) {
      return false;
    }
    int from = 0;
    for (int i = 1; i < words.size(); i++) {
      from = item.text().indexOf(words.get(i - 1).text(), from) + words.get(i - 1).text().length();
      int crowd = crowd(item.part(from, item.text().length()));
      if (crowd >= 0) {
        shares.add(new Share(crowd, numbers.whole(item.part(0, from), "count"), item));
        return true;
      }
      if (crowd(words.get(i)) >= 0) {
        break;
      }
    }
    return false;
  }

  private boolean isCount(Node.Scalar word) {
    int letters = 0;
    while (letters < word.text().length()
        && word.text().charAt(letters) != '-'
        && Names.continuesName(word.text().charAt(letters))) {
      letters++;
    }
    return Character.isDigit(word.text().charAt(0))
        || word.text().startsWith("(")
        || names.find(word.text()) instanceof Namespace.Param
        || (names.find(word.text()) == null
            && names.find(word.text().substring(0, letters)) instanceof Namespace.Param);
  }

  /** The crowd with this name or plural, or -1. */
  private int crowd(Node.Scalar written) {
    if (names.find(written.asName()) instanceof Namespace.People people) {
      int[] members = people.groups().isEmpty() ? people.who().members() : new int[0];
      return members.length == 1 && cast.get(members[0]).isCrowd() ? members[0] : -1;
    }
    return crowdsByPlural.getOrDefault(Names.caseless(written.asName()), -1);
  }

  private void letters(Node.Scalar word, Node.Scalar item, List<Namespace.People> found) {
    for (int at = 0; at < word.text().length(); at = Names.letterEnd(word.text(), at)) {
      if (names.find(word.text().substring(at, Names.letterEnd(word.text(), at)))
          instanceof Namespace.People people) {
        found.add(people);
      } else if (isCount(word)) {
        throw word.error(
            word.quoted() + " is a number, not a traveller",
            "name travellers; a count goes only before a crowd's name, in 'start'");
      } else if (crowd(item) >= 0) {
        throw item.error(
            item.quoted() + " is a plural, not a name",
            "write " + InputException.quote(cast.get(crowd(item)).name()));
      } else {
        throw names.unknown(word.text(), word.location());
      }
    }
  }
}
