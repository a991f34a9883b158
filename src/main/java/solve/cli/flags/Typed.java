package solve.cli.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.cli.console.Inputs;
import solve.puzzle.Story;

/**
 * A command line as it was typed, for advice that is made of the user's own words.
 *
 * @param words those that follow the command's own
 */
record Typed(Syntax syntax, List<String> words, Supplier<List<Syntax>> commands) {
  List<Syntax> allCommands() {
    return commands.get();
  }

  /** The word that names the puzzle, or an example if none does. */
  String puzzle() {
    for (String word : words) {
      if (Inputs.peek(word) != null) {
        return word;
      }
    }
    return "monsters";
  }

  List<Story.Param> params() {
    Story story = Inputs.peek(puzzle());
    return story == null ? List.of() : story.settings();
  }

  /** The words after this one, up to the next flag. */
  List<String> after(int index) {
    int end = index + 1;
    while (end < words.size() && !words.get(end).startsWith("-")) {
      end++;
    }
    return words.subList(index + 1, end);
  }

  /** The value that goes with a word: 8 in {@code --boat 8}, {@code --boat=8} or {@code -n8}. */
  @Nullable String valueOf(String word) {
    if (word.contains("=")) {
      return word.substring(word.indexOf('=') + 1);
    }
    if (word.matches("-[a-zA-Z]\\d+")) {
      return word.substring(2);
    }
    List<String> following = after(words.indexOf(word));
    return following.isEmpty() || following.get(0).equals(puzzle()) ? null : following.get(0);
  }

  /** The same puzzle, with the flags that change it, under another command. */
  String under(Syntax other) {
    if (!other.operands().contains("PUZZLE")) {
      return other.name();
    }
    List<String> kept = new ArrayList<>(List.of(puzzle()));
    for (int i = 0; i + 1 < words.size(); i++) {
      Flag flag = other.flag(words.get(i));
      if (flag != null
          && PuzzleFlags.ALL.contains(flag)
          && !words.get(i + 1).matches("min|.*\\.\\..*")) {
        kept.addAll(words.subList(i, i + 2));
      }
    }
    StringJoiner command = new StringJoiner(" ").add(other.name());
    kept.forEach(word -> command.add(forShell(word)));
    return command.toString();
  }

  Syntax command(String word) {
    return allCommands().stream()
        .filter(command -> command.word().equals(word))
        .findFirst()
        .orElseThrow();
  }

  String seeHelp() {
    return "see '" + syntax.name() + " --help'";
  }

  static String forShell(String word) {
    return word.matches("[\\p{L}\\d_.,=+/:-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
