package solve.cli.flags;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import solve.read.source.InputException;
import solve.read.source.Source;

/**
 * A flag, as the parser, the help and shell completion know it.
 *
 * @param name how it is typed, such as {@code --seats}
 * @param label what the help calls its value, or empty if it takes none
 * @param choices the words that completion offers for its value
 */
public record Flag(
    String name, String label, String help, List<String> choices, boolean isRepeatable) {
  public static final Flag BRIEF_HELP = toggle("-h", "Show a one-screen summary of this help.");
  public static final Flag HELP = toggle("--help", "Show this help.");
  public static final Flag VERSION = toggle("--version", "Show the version.");

  /** A flag that takes no value. */
  public static Flag toggle(String name, String help) {
    return valued(name, "", help);
  }

  public static Flag valued(String name, String label, String help) {
    return new Flag(name, label, help, List.of(), false);
  }

  /** A flag whose value is one of some words, which are added to its help. */
  public static Flag oneOf(String name, String label, String help, List<String> choices) {
    String listed = (help + " One of: " + String.join(", ", choices) + ".").strip();
    return new Flag(name, label, listed, choices, false);
  }

  /** {@code --format}, with a choice for each constant. The first is the default. */
  public static Flag format(Enum<?>[] formats) {
    return oneOf("--format", "FORMAT", "", keywords(formats));
  }

  /** The constants as they are typed: {@code ALL_ASHORE} is {@code all-ashore}. */
  public static List<String> keywords(Enum<?>[] constants) {
    return Arrays.stream(constants).map(Flag::keyword).toList();
  }

  public static String keyword(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Flag repeatable() {
    return new Flag(name, label, help, choices, true);
  }

  /** The same flag, which may also take a word in place of its usual value. */
  public Flag or(String word, String meaning) {
    return new Flag(name, label, help + " '" + word + "' " + meaning, List.of(word), isRepeatable);
  }

  public boolean takesValue() {
    return !label.isEmpty();
  }

  /** An error in a value of this flag, pointing at it. */
  public InputException error(String value, String problem, String advice) {
    return new Source(name, value, true).at(0).error(problem, advice);
  }
}
