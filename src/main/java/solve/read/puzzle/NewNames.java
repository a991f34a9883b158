package solve.read.puzzle;

import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Names;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/** Checks the names that a file declares. */
final class NewNames {
  private NewNames() {}

  /** The name that a scalar declares, which must be well formed and stand on one line. */
  static String valid(Node.Scalar written) {
    String name = written.asName();
    String span =
        written.location().source().text().substring(written.location().offset(), written.end());
    if (written.plain() && (span.contains("\n") || span.contains("\r"))) {
      throw written.error(
          "the name " + written.quoted() + " runs over several lines",
          "start each item of a list with '- '");
    }
    if (!Names.isName(name)) {
      String advice = "start a name with a letter, and go on with letters, digits, '_' and '-'";
      if (name.contains(":")) {
        advice = "put a space after the colon";
      }
      if (name.contains(",")) {
        advice =
            "write several names as a list, like ["
                + written.text()
                + "], or each as its own entry";
      }
      throw written.error(written.quoted() + " is not a name", advice);
    }
    return name;
  }

  /** The items of a list of new names, where a lone item with spaces is a list gone wrong. */
  static List<Node.Scalar> list(Node list, String key) {
    List<Node.Scalar> names = new ArrayList<>();
    for (Node item : list.items()) {
      names.add(
          item.scalar(
              "a name in '" + key + "'",
              key
                  + ": [A, B]"
                  + (key.equals("cast")
                      ? ", or with attributes as 'A: {weight: 2}' and no '-' before it"
                      : "")));
    }
    if (names.size() == 1 && names.get(0).words().size() > 1) {
      Node.Scalar lone = names.get(0);
      String listed = String.join(", ", lone.text().strip().split("[\\s,]+", -1));
      throw lone.error(
          "'"
              + key
              + "' has the one item "
              + lone.quoted()
              + ", which looks like a list without its punctuation",
          "write "
              + InputException.quote(key + ": [" + listed + "]")
              + ", or join the words of one name with '-'");
    }
    return names;
  }
}
