package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.cli.console.Console;
import solve.cli.console.Exit;
import solve.cli.console.Inputs;
import solve.cli.flags.Arguments;
import solve.cli.flags.Flag;
import solve.cli.flags.Syntax;
import solve.generate.Generated;
import solve.generate.Generator;
import solve.generate.Range;
import solve.generate.Request;
import solve.generate.Unmet;
import solve.puzzle.Decimals;
import solve.puzzle.Puzzle;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.render.data.AnswerJson;
import solve.render.data.Json;
import solve.render.statement.Prompt;
import solve.render.text.Ansi;
import solve.write.PuzzleWriter;

/** {@code solve generate}: new puzzles, with their answers. */
public final class GenerateCommand {
  private static final int MAX_PUZZLES = 100_000;

  /** A seed that is drawn is short enough to copy by hand. */
  private static final int DRAWN_SEEDS = 1_000_000_000;

  private static final Flag SEED =
      Flag.valued("--seed", "N", "The same seed and flags give the same puzzles.");
  private static final Flag LIMIT =
      Flag.valued("--limit", "N", "How many puzzles. More than 1 needs --format json.");
  private static final Flag CROSSINGS =
      Flag.valued("--crossings", "A..B", "The length of a shortest solution.");
  private static final Flag TRAVELLERS =
      Flag.valued("--travellers", "A..B", "The size of the cast.");
  private static final Flag UNIQUE = Flag.toggle("--unique", "Exactly one shortest solution.");
  private static final Flag UNSOLVABLE =
      Flag.valued("--unsolvable", "P%", "This share of the puzzles has no solution.");
  private static final Flag FORMAT = Flag.format(Format.values());

  public static final Command COMMAND =
      new Command(
          Syntax.of(
              "generate",
              List.of(),
              "new puzzles, with certain answers",
              List.of(SEED, LIMIT, CROSSINGS, TRAVELLERS, UNIQUE, UNSOLVABLE, FORMAT)),
          (arguments, context) -> run(Options.of(arguments), context.console()));

  private enum Format {
    YAML,
    JSON
  }

  private record Options(Request request, boolean seedIsDrawn, Format format) {
    static Options of(Arguments arguments) {
      Format format = arguments.choice(FORMAT, Format.values());
      int limit = limit(arguments, format);
      String seed = arguments.value(SEED);
      Request request =
          Request.of(
              seed == null ? ThreadLocalRandom.current().nextInt(DRAWN_SEEDS) : seed(seed),
              limit,
              unsolvable(arguments.value(UNSOLVABLE), limit),
              range(arguments, CROSSINGS),
              range(arguments, TRAVELLERS),
              arguments.has(UNIQUE));
      return new Options(request, seed == null, format);
    }
  }

  private GenerateCommand() {}

  private static int limit(Arguments arguments, Format format) {
    long limit = arguments.positive(LIMIT, 0, 1);
    if (limit > MAX_PUZZLES) {
      throw new InputException(
          "one run makes at most " + Decimals.counted(MAX_PUZZLES, "puzzle"),
          "lower --limit, and run it again with another seed");
    }
    if (limit > 1 && format != Format.JSON) {
      throw new InputException(
          "a puzzle file holds one puzzle", "add --format json, which writes a line for each");
    }
    return (int) limit;
  }

  private static long seed(String value) {
    try {
      return Long.parseLong(value);
    } catch (NumberFormatException e) {
      throw SEED.error(
          value,
          InputException.quote(value) + " is not a whole number of up to 18 digits",
          "write it like --seed 42");
    }
  }

  private static @Nullable Range range(Arguments arguments, Flag flag) {
    String value = arguments.value(flag);
    if (value == null) {
      return null;
    }
    Matcher range = Pattern.compile("(\\d{1,9})(?:\\.\\.(\\d{1,9}))?").matcher(value);
    if (!range.matches()) {
      throw flag.error(
          value,
          InputException.quote(value) + " is not a range of whole numbers",
          "write it like " + flag.name() + " 5..9, or " + flag.name() + " 7");
    }
    int least = Integer.parseInt(range.group(1));
    int most = range.group(2) == null ? least : Integer.parseInt(range.group(2));
    if (least > most) {
      throw flag.error(
          value, "the range runs backwards", "write " + flag.name() + " " + most + ".." + least);
    }
    return new Range(least, most);
  }

  /** How many puzzles a share comes to. A bare 0.1 could mean a tenth, so it needs its sign. */
  private static int unsolvable(@Nullable String share, int limit) {
    if (share == null) {
      return 0;
    }
    if (!share.matches("100(\\.0+)?%|100|\\d\\d?(\\.\\d+%|%?)")) {
      throw UNSOLVABLE.error(
          share,
          InputException.quote(share) + " is not a percentage from 0% to 100%",
          "write it like --unsolvable 10%");
    }
    BigDecimal fraction = new BigDecimal(share.replace("%", "")).movePointLeft(2);
    return fraction
        .multiply(BigDecimal.valueOf(limit))
        .setScale(0, RoundingMode.HALF_UP)
        .intValue();
  }

  private static Exit run(Options options, Console console) {
    Request request = options.request();
    if (options.seedIsDrawn()) {
      console.note("drew a seed; to get the same again, add --seed " + request.seed());
    }
    List<Generated> puzzles;
    try {
      puzzles =
          new Generator(request, builtIns()).generate(made -> showProgress(made, request, console));
    } catch (Unmet e) {
      console.complain(e.problem(), e.advice());
      return Exit.LIMIT;
    }
    if (options.format() == Format.YAML) {
      console.out().print(PuzzleWriter.yaml(puzzles.get(0).outcome().puzzle()));
      return Exit.YES;
    }
    for (int i = 0; i < puzzles.size(); i++) {
      printLine(request.seed() + "-" + (i + 1), puzzles.get(i), console.out());
    }
    return Exit.YES;
  }

  private static List<Puzzle> builtIns() {
    return Inputs.builtIns().stream()
        .map(name -> new PuzzleFile(requireNonNull(Inputs.builtIn(name)), name).puzzle(List.of()))
        .toList();
  }

  private static void showProgress(int made, Request request, Console console) {
    if (console.showsProgress() && made % 10 == 0) {
      console.showStatus(
          Decimals.grouped(made) + " of " + Decimals.counted(request.limit(), "puzzle"));
    }
  }

  private static void printLine(String id, Generated generated, PrintWriter out) {
    Outcome outcome = generated.outcome();
    Puzzle puzzle = outcome.puzzle();
    Json.line(
        out,
        json -> {
          json.writeStringField("id", id);
          json.writeFieldName("puzzle");
          json.writeRawValue(PuzzleWriter.json(puzzle));
          json.writeStringField("prompt", Prompt.text(puzzle, new Ansi(false, Ansi.UNBOUNDED)));
          AnswerJson.summary(json, outcome);
          json.writeStringField("count", AnswerJson.count(outcome));
          json.writeNumberField("states", generated.states());
        });
  }
}
