package solve.cli.flags;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Story;
import solve.read.source.Spelling;

/**
 * What a newcomer probably meant by a flag or a format that does not exist. It is only ever advice:
 * no guess is taken as an alias, so scripts have one spelling to rely on.
 */
record Guesses(Typed typed) {
  /** What only a file can change. */
  private static final String FILE_KEYS =
      "cast|add|remove|rules?|never|predator|prey|crew|places?|islands?|routes|start|goal|cost|trips|counters?";

  private static final String HOW_MANY =
      "n|num|number|size|families|pairs|couples|people|travell?ers|monsters|tigers|missionaries|cannibals|merchants|actors";

  /**
   * Other names for a flag.
   *
   * @param example a value to show if the user gave none that suits, or empty if it takes none
   */
  private record Synonym(String pattern, String flag, String example) {}

  private static final List<Synonym> SYNONYMS =
      List.of(
          new Synonym("(min|least|smallest)(-boat|-capacity)?", "--capacity min", ""),
          new Synonym("(min|fewest)-seats", "--seats min", ""),
          new Synonym(
              "(.*-)?(cap|capacity)|c|(max|boat)-(weight|load)|weight-limit|load",
              "--capacity",
              "8"),
          new Synonym("(.*-)?(seats?|passengers)|max-people", "--seats", "3"),
          new Synonym("(can-)?rows?|r|drivers?|pilots?|sailors?", "--rowers", "everyone"),
          new Synonym("stay(-aboard)?", "--landing may-stay-aboard", ""),
          new Synonym("f|fmt|output-format|type", "--format", "json"),
          new Synonym("length|crossings|quiet|q", "--format number", ""),
          new Synonym("verbose|v|debug", "--stats", ""),
          new Synonym("algorithm|algo|method|engine|backend|solver", "--search", "auto"),
          new Synonym("bfs|dijkstra", "--search explicit", ""),
          new Synonym("solutions|all-solutions|a", "--all", ""),
          new Synonym("first|top|n|num|number|count|puzzles", "--limit", "3"));

  /** What to write in place of an unknown flag. */
  String insteadOfFlag(String word) {
    String name =
        word.replaceFirst("=.*|(?<=^-[a-zA-Z])\\d+$", "")
            .replaceFirst("^-+", "")
            .replace('_', '-')
            .toLowerCase(Locale.ROOT);
    String advice = meaning(name, typed.valueOf(word));
    if (advice != null) {
      return advice;
    }
    for (Syntax other : typed.allCommands()) {
      if (other.flag("--" + name) != null) {
        return "it belongs to '" + other.name() + "'; see '" + other.name() + " --help'";
      }
    }
    String nearest =
        Spelling.nearest("--" + name, typed.syntax().flags().stream().map(Flag::name).toList());
    if (nearest != null && name.length() > 2 && !name.matches(FILE_KEYS)) {
      return "did you mean '" + nearest + "'?";
    }
    if (!accepts("--set")) {
      return typed.seeHelp();
    }
    return typed.seeHelp() + ". For a change that no flag makes, edit a copy: " + copy();
  }

  /** Advice for a name that is no misspelling but means something here, or null. */
  @Nullable String meaning(String name, @Nullable String value) {
    if (accepts("--" + name)) {
      return "write --" + name + (value == null ? "" : " " + Typed.forShell(value));
    }
    String param = accepts("--set") ? param(name, value) : null;
    if (param != null) {
      return param;
    }
    if (name.matches("(max-)?boat(-size|-limit)?|b|k") && accepts("--capacity")) {
      String size = numberOr(value, "3");
      return "write --capacity "
          + size
          + " for the weight that it bears, or --seats "
          + size
          + " for the travellers";
    }
    if (name.matches("(max-)?time(-limit)?|t") && accepts("--timeout")) {
      String limit = numberOr(value, "15");
      return "write --timeout "
          + limit
          + " to give up after so many seconds; a limit on a plan's own time is --deadline";
    }
    if (name.matches("\\?|usage|manual")) {
      return typed.seeHelp();
    }
    for (Syntax command : typed.allCommands()) {
      if (command.word().equals(name)
          && !name.isEmpty()
          && typed.syntax().word().isEmpty()
          && !name.equals("batch")) {
        return "that is a command: " + typed.under(command);
      }
    }
    if (name.matches("o|out|output|file|save")) {
      return "results go to standard output, so end the command with > FILE";
    }
    for (Synonym synonym : SYNONYMS) {
      if (name.matches(synonym.pattern()) && accepts(synonym.flag())) {
        return ("write " + synonym.flag() + " " + suitable(synonym, value)).strip();
      }
    }
    return choice(name);
  }

  private String suitable(Synonym synonym, @Nullable String value) {
    Flag flag = typed.syntax().flag(synonym.flag());
    if (flag == null || value == null || !flag.takesValue()) {
      return synonym.example();
    }
    boolean isClosed = flag.choices().size() > 1;
    return isClosed && !flag.choices().contains(value) ? synonym.example() : Typed.forShell(value);
  }

  /** A value that a flag would take, for a user who gave it none. */
  String example(Flag flag) {
    List<Story.Param> params = typed.params();
    return switch (flag.label()) {
      case "WHO" -> "everyone";
      case "WHO=W" -> "everyone=1";
      case "NAME=VALUE" -> params.isEmpty() ? flag.label() : params.get(0).assignment();
      case "NAME=VALUES" -> "capacity=2..8";
      case "T", "SECONDS" -> "15";
      case "N", "W" -> "8";
      default -> flag.label();
    };
  }

  /** {@code --json} is {@code --format json}, and so for any flag's choices. */
  private @Nullable String choice(String name) {
    for (Flag flag : typed.syntax().flags()) {
      if (flag.choices().contains(name)) {
        return "write " + flag.name() + " " + name;
      }
    }
    return format(name);
  }

  /** {@code --families 4} is {@code --set n=4}, if the puzzle has that param. */
  private @Nullable String param(String name, @Nullable String value) {
    List<Story.Param> params = typed.params();
    for (Story.Param param : params) {
      if (param.name().equalsIgnoreCase(name)) {
        return setting(param, value);
      }
    }
    if (!name.matches("(n|num|number-of)-.*|" + HOW_MANY)) {
      return null;
    }
    if (params.isEmpty()) {
      return "this puzzle has no param for that, so edit a copy: " + copy();
    }
    Story.Param first = params.get(0);
    return setting(first, first.isList() ? null : value);
  }

  private String setting(Story.Param param, @Nullable String value) {
    if (value != null && value.contains("..")) {
      String sweep = accepts("--vary") ? "" : typed.under(typed.command("sweep")) + " ";
      return "write " + sweep + "--vary " + param.name() + "=" + value;
    }
    boolean suits = value != null && value.matches(param.isList() ? "[\\d.,]+" : "[\\d.]+");
    return "write --set " + (suits ? param.name() + "=" + value : param.assignment());
  }

  /** What to write for a format that this command lacks, or null if nothing like it exists. */
  @Nullable String format(String name) {
    String format =
        switch (name) {
          case "matrix", "transitions" -> "table";
          case "graph", "graphviz" -> "dot";
          case "png", "pdf", "jpg", "image", "picture" -> "svg";
          case "jsonl", "ndjson" -> "json";
          case "tsv", "excel" -> "csv";
          case "plain", "txt" -> "text";
          case "tuples" -> "chain";
          case "web", "animation", "animate" -> "html";
          default -> name;
        };
    if (accepts("--format " + format)) {
      return "write --format " + format;
    }
    if (format.equals("svg") && typed.syntax().word().equals("graph")) {
      return "Graphviz draws it: " + typed.under(typed.syntax()) + " | dot -Tsvg > graph.svg";
    }
    if (format.equals("yaml")) {
      return "for the definition, write: " + typed.under(typed.command("show"));
    }
    if (format.equals("csv")) {
      return "that is for a sweep, as in: solve sweep "
          + Typed.forShell(typed.puzzle())
          + " --vary capacity=2..8 --format csv";
    }
    for (Syntax other : typed.allCommands()) {
      Flag flag = other.flag("--format");
      if (flag != null
          && flag.choices().contains(format)
          && !accepts("--vary")
          && !accepts("--batch")
          && other.operands().contains("PUZZLE")) {
        return "another command has it: " + typed.under(other) + " --format " + format;
      }
    }
    return null;
  }

  private String copy() {
    return "solve show " + Typed.forShell(typed.puzzle()) + " > mine.yaml";
  }

  /** Whether the command takes a flag, such as "--stats", or one of its choices: "--format csv". */
  private boolean accepts(String words) {
    String[] parts = words.split(" ", 2);
    Flag flag = typed.syntax().flag(parts[0]);
    return flag != null && (parts.length == 1 || flag.choices().contains(parts[1]));
  }

  private static String numberOr(@Nullable String value, String example) {
    return value != null && value.matches("\\d+") ? value : example;
  }
}
