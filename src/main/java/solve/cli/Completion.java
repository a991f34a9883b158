package solve.cli;

import java.util.ArrayList;
import java.util.List;
import solve.cli.console.Inputs;
import solve.cli.flags.Flag;
import solve.cli.flags.Syntax;

/** What may be typed next. The scripts in {@code src/completion} ask, and add the files. */
final class Completion {
  /** The first word of such a request. The words so far follow, the unfinished one last. */
  static final String REQUEST = "--complete";

  private Completion() {}

  /** For "check monsters --format j", this is "json". */
  static List<String> of(List<String> words) {
    if (words.isEmpty()) {
      return List.of();
    }
    String begun = words.get(words.size() - 1);
    return candidates(words.subList(0, words.size() - 1), begun).stream()
        .filter(word -> word.startsWith(begun))
        .toList();
  }

  private static List<String> candidates(List<String> before, String begun) {
    Syntax command = Commands.named(before.isEmpty() ? "" : before.get(0)).syntax();
    Flag flag = before.isEmpty() ? null : command.flag(before.get(before.size() - 1));
    if (flag != null && flag.takesValue()) {
      return flag.choices();
    }
    if (begun.startsWith("-")) {
      return command.flags().stream().map(Flag::name).toList();
    }
    List<String> candidates = new ArrayList<>();
    if (command.operands().contains("PUZZLE")) {
      candidates.addAll(Inputs.builtIns());
    }
    if (before.isEmpty()) {
      candidates.addAll(Commands.words());
    }
    return candidates;
  }
}
