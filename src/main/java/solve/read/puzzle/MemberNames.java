package solve.read.puzzle;

import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Names;
import solve.read.expression.Namespace;
import solve.read.yaml.Node;

/** Names the travellers of a cast entry: as listed, by number, or by letter. */
final class MemberNames {
  private static final int MAX_GENERATED_CHARACTERS = 16_000_000;

  /** A name as people see it, and what gave it. */
  record Member(String label, Node origin) {}

  private final Namespace names;
  private long generatedCharacters;

  MemberNames(Namespace names) {
    this.names = names;
  }

  /** The members of a group, or the entry's own name. Its size is within the limits. */
  List<Member> of(CastEntry entry) {
    Node prefix = entry.get("prefix");
    if (prefix != null) {
      return numbered(prefix.scalar("'prefix'", "prefix: P"), (int) entry.size());
    }
    Node first = entry.get("first");
    if (first != null) {
      return lettered(first.scalar("'first'", "first: A"), (int) entry.size());
    }
    List<Member> members = new ArrayList<>();
    for (Node.Scalar name : entry.isGroup() ? entry.members() : List.of(entry.key())) {
      NewNames.valid(name);
      members.add(new Member(name.asLabel(), name));
    }
    return members;
  }

  private List<Member> numbered(Node.Scalar prefix, int size) {
    String stem = prefix.asLabel() + (prefix.text().endsWith(" ") ? " " : "");
    if (!Names.isName(stem.replace(' ', '-') + "1")) {
      throw prefix.error(
          "the prefix " + prefix.quoted() + " does not begin a name",
          "start it with a letter, like prefix: P");
    }
    generatedCharacters += (long) stem.length() * size;
    if (generatedCharacters > MAX_GENERATED_CHARACTERS) {
      throw prefix.error(
          "the generated names are past the limit of 16,000,000 characters in all",
          "write a shorter prefix");
    }
    List<Member> members = new ArrayList<>();
    for (int number = 1; number <= size; number++) {
      members.add(new Member(stem + number, prefix));
    }
    return members;
  }

  private List<Member> lettered(Node.Scalar first, int size) {
    String text = first.asLabel();
    if (text.length() != 1 || text.charAt(0) > 'z' || !Character.isLetter(text.charAt(0))) {
      throw first.error(
          "'first' needs one letter from A to Z or from a to z, not " + first.quoted(),
          "write it like first: A, or number the members with prefix: P");
    }
    char last = Character.isUpperCase(text.charAt(0)) ? 'Z' : 'z';
    List<Member> members = new ArrayList<>();
    for (char letter = text.charAt(0); members.size() < size; letter++) {
      String name = String.valueOf(letter);
      if (letter > last) {
        throw first.error(
            size + " members named from " + text + " would run past " + last,
            "number them with 'prefix' in place of 'first'");
      }
      if (names.has(name)) {
        throw first.error(
            "member "
                + (members.size() + 1)
                + " would be called '"
                + name
                + "', but that is already the name of "
                + (names.find(name) instanceof Namespace.Param ? "a param" : "someone else"),
            "for more than " + members.size() + ", number them with 'prefix' in place of 'first'");
      }
      members.add(new Member(name, first));
    }
    return members;
  }
}
