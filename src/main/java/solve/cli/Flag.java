package solve.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Every flag, with its line of help. Each takes its value as text, to be read where it is used. */
enum Flag {
  CAPACITY(
      "W",
      "The boat's weight limit, rowers included. When solving or sweeping, 'min' finds the least"
          + " that works."),
  SEATS("N", "The most travellers aboard."),
  ROWERS("WHO", "Who can row: A,B,a or ABa or big,a or everyone."),
  WEIGHT("WHO=W", "Change some weights. Repeatable, applied left to right."),
  SET("NAME=VALUE", "Change a param: n=5 or times=1,2,5,10. Repeatable."),
  LANDING("MODE", "all-ashore or may-stay-aboard."),
  MINIMIZE("WHAT", "crossings or time."),
  DEADLINE("T", "The most time that a solution may take."),
  MAX_STATES("N", "Give up, with exit code 3, after this many states."),
  TIMEOUT("SECONDS", "Give up, with exit code 3, after this long."),
  STATS("", "Report the effort on standard error."),
  FORMAT("FORMAT", "One of: "),
  COUNT("", "Count the shortest solutions."),
  ALL("", "List every shortest solution."),
  LIMIT("N", "List the first N shortest solutions."),
  BATCH("", "Read JSON Lines of plans, and write a verdict a line."),
  VARY(
      "NAME=VALUES",
      "A param, capacity or seats, over 1..10 or 2,4,8. Repeatable; the last changes fastest."),
  HELP("", "Show this help."),
  VERSION("", "Show the version.");

  /** What the value is called in the help, or empty if the flag takes none. */
  final String label;

  final String help;

  Flag(String label, String help) {
    this.label = label;
    this.help = help;
  }

  String spelling() {
    return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  boolean isRepeatable() {
    return this == WEIGHT || this == SET || this == VARY;
  }

  /** The flags of every command that searches, followed by the given ones. */
  static List<Flag> searching(Flag... more) {
    List<Flag> flags = new ArrayList<>(List.of(FORMAT));
    flags.addAll(List.of(more));
    flags.addAll(
        List.of(
            CAPACITY,
            SEATS,
            ROWERS,
            WEIGHT,
            SET,
            LANDING,
            MINIMIZE,
            DEADLINE,
            MAX_STATES,
            TIMEOUT,
            STATS));
    return flags;
  }
}
