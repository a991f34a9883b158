package solve.cli.flags;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.puzzle.Keyword;
import solve.puzzle.Resources;
import solve.read.source.InputException;
import solve.read.source.Source;

/**
 * A flag, as the parser and shell completion know it. Its help is in {@code help.txt}.
 *
 * @param name how it is typed, such as {@code --seats}
 * @param label what the help calls its value, or empty if it takes none
 * @param choices the words that completion offers for its value
 */
public record Flag(String name, String label, List<String> choices, boolean isRepeatable) {
  public static final Flag BRIEF_HELP = toggle("-h");
  public static final Flag HELP = toggle("--help");
  public static final Flag VERSION = toggle("--version");

  /** A flag that takes no value. */
  public static Flag toggle(String name) {
    return valued(name, "");
  }

  public static Flag valued(String name, String label) {
    return new Flag(name, label, List.of(), false);
  }

  /** A flag whose value is one of some words. */
  public static Flag oneOf(String name, String label, List<String> choices) {
    return new Flag(name, label, choices, false);
  }

  /** {@code --format}, with a choice for each constant. The first is the default. */
  public static Flag format(Enum<?>[] formats) {
    return oneOf("--format", "FORMAT", Keyword.all(formats));
  }

  public Flag repeatable() {
    return new Flag(name, label, choices, true);
  }

  /** The same flag, which may also take a word in place of its usual value. */
  public Flag or(String word) {
    return new Flag(name, label, List.of(word), isRepeatable);
  }

  /** The rows of {@code help.txt}, by the flag that each is about. */
  static Map<String, String> helpTexts() {
    Map<String, String> texts = new HashMap<>();
    for (String row : Resources.rows("/solve/cli/flags/help.txt")) {
      String[] cells = row.split(" \\| ", 2);
      texts.put(cells[0], cells[1]);
    }
    return texts;
  }

  /** What the flag does in a command. */
  String help(String command, Map<String, String> texts) {
    String help = texts.getOrDefault(command + " " + name, texts.getOrDefault(name, ""));
    if (choices.size() == 1) {
      return help + " '" + choices.get(0) + "' " + texts.get(name + " " + choices.get(0));
    }
    return choices.isEmpty()
        ? help
        : (help + " One of: " + String.join(", ", choices) + ".").strip();
  }

  public boolean takesValue() {
    return !label.isEmpty();
  }

  /** An error in a value of this flag, pointing at it. */
  public InputException error(String value, String problem, String advice) {
    return new Source(name, value, true).at(0).error(problem, advice);
  }
}
