package solve.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A command and what it accepts. The first word chooses it, and only its model is built, since
 * building picocli's model of them all would be most of the start-up time.
 *
 * @param word what is typed to choose it, which is nothing for solving
 * @param operands what follows the word, with an optional one in brackets
 * @param formats the values of {@code --format}, the default first
 */
record Command(String word, List<String> operands, List<String> formats, List<Flag> flags) {
  static final List<Command> ALL =
      List.of(
          new Command(
              "",
              List.of("PUZZLE"),
              List.of("text", "moves", "number", "vectors", "json", "svg", "lattice", "html"),
              Flag.searching(Flag.COUNT, Flag.ALL, Flag.LIMIT)),
          new Command("list", List.of(), List.of(), List.of()),
          new Command("show", List.of("PUZZLE"), List.of(), List.of()),
          new Command(
              "check",
              List.of("PUZZLE", "[PLAN]"),
              List.of("text", "json"),
              Flag.searching(Flag.BATCH)),
          new Command(
              "sweep",
              List.of("PUZZLE"),
              List.of("text", "csv", "json"),
              Flag.searching(Flag.VARY, Flag.COUNT)),
          new Command(
              "graph", List.of("PUZZLE"), List.of("dot", "json", "table"), Flag.searching()));

  static Exit dispatch(String[] args, Console console) {
    if (args.length == 0) {
      console.printError(Help.of(ALL.get(0)));
      return Exit.BAD_INPUT;
    }
    List<String> words = new ArrayList<>(Arrays.asList(args));
    if (words.get(0).equals("help")) {
      words.remove(0);
      words.add(Flag.HELP.spelling());
    }
    Command command = ALL.get(0);
    for (Command other : ALL) {
      command = words.get(0).equals(other.word) ? other : command;
    }
    return command.run(
        new Arguments(command, words.subList(command.word.isEmpty() ? 0 : 1, words.size())),
        console);
  }

  /** The words that choose a command. */
  static List<String> words() {
    return ALL.stream().map(Command::word).filter(word -> !word.isEmpty()).toList();
  }

  /** How the command is typed. */
  String name() {
    return ("solve " + word).strip();
  }

  private Exit run(Arguments arguments, Console console) {
    if (arguments.has(Flag.HELP) || arguments.has(Flag.VERSION)) {
      console.out.print(arguments.has(Flag.HELP) ? Help.of(this) : Help.version());
      return Exit.YES;
    }
    arguments.checkOperands();
    Meter meter = new Meter(arguments, console);
    Exit exit =
        switch (word) {
          case "list" -> Library.list(console);
          case "show" -> Library.show(arguments.operand(0), console);
          case "check" -> new CheckCommand(arguments, meter, console).run();
          case "sweep" -> new SweepCommand(arguments, meter, console).run();
          case "graph" -> new GraphCommand(arguments, meter, console).run();
          default -> new SolveCommand(arguments, meter, console).run();
        };
    if (arguments.has(Flag.STATS)) {
      meter.printStatistics();
    }
    return exit;
  }
}
