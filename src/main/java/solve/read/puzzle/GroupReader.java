package solve.read.puzzle;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Story;
import solve.read.expression.Namespace;
import solve.read.yaml.Node;

/** Reads {@code groups}, whose entries may use each other in any order. */
final class GroupReader {
  private static final int DEEPEST = 50;

  private final Namespace names;
  private final WhoReader whos;

  /** The entries that are being read, each for the one before it. */
  private final Set<String> unfinished = new HashSet<>();

  GroupReader(Namespace names, WhoReader whos) {
    this.names = names;
    this.whos = whos;
  }

  List<Story.NamedSet> read(@Nullable Node node) {
    if (node == null || node.isEmpty()) {
      return List.of();
    }
    Node.Mapping groups = node.mapping("'groups'", "groups: {apes: [gorilla, monkey]}");
    for (Node.Entry entry : groups.entries()) {
      if (entry.value().isEmpty()) {
        throw entry
            .key()
            .error(
                "the group " + entry.key().quoted() + " has nobody in it",
                groups.adviceOn(
                    entry, "write it like " + entry.key().text() + ": " + whos.example()));
      }
      names.declare(
          NewNames.valid(entry.key()), new Namespace.Alias(() -> group(entry)), entry.key());
    }
    List<Story.NamedSet> sets = new ArrayList<>();
    for (Node.Entry entry : groups.entries()) {
      sets.add(new Story.NamedSet(entry.key().asName(), entry.key().asLabel(), group(entry).who()));
    }
    return sets;
  }

  private Namespace.People group(Node.Entry entry) {
    if (!unfinished.add(entry.key().text())) {
      throw entry
          .key()
          .error(
              "the group " + entry.key().quoted() + " is defined by way of itself",
              "list its members without it, or rename it");
    }
    if (unfinished.size() > DEEPEST) {
      throw entry
          .key()
          .error(
              "groups that use later groups are nested past the limit of " + DEEPEST,
              "define each group above those that use it");
    }
    Namespace.People people = whos.people(entry.value(), "groups");
    unfinished.remove(entry.key().text());
    return people;
  }
}
