package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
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
import solve.generate.Fingerprint;
import solve.generate.Generated;
import solve.generate.Generator;
import solve.generate.SetRequest;
import solve.generate.SetRequest.IntRange;
import solve.puzzle.Decimals;
import solve.puzzle.Puzzle;
import solve.read.batch.BatchLines;
import solve.read.batch.BatchRequest;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.render.data.AnswerJson;
import solve.render.data.Json;
import solve.render.statement.Prompt;
import solve.render.text.Ansi;
import solve.write.PuzzleWriter;

/** {@code solve generate}: new puzzles, with their answers. */
public final class GenerateCommand {
  private static final int MAX_PUZZLES = 100_000;
  private static final int MAX_SHEETS = 1_000;

  /** A seed that is drawn is short enough to copy by hand. */
  private static final int DRAWN_SEEDS = 1_000_000_000;

  private static final Flag SEED = Flag.valued("--seed", "N");
  private static final Flag LIMIT = Flag.valued("--limit", "N");
  private static final Flag CROSSINGS = Flag.valued("--crossings", "A..B");
  private static final Flag TRICKS = Flag.valued("--tricks", "A..B");
  private static final Flag TRAVELLERS = Flag.valued("--travellers", "A..B");
  private static final Flag UNIQUE = Flag.toggle("--unique");
  private static final Flag UNSOLVABLE = Flag.valued("--unsolvable", "P%");
  private static final Flag EXCLUDE = Flag.valued("--exclude", "FILE").repeatable();
  private static final Flag FORMAT = Flag.format(SetFormat.values());

  private static final List<Flag> FLAGS =
      List.of(SEED, LIMIT, CROSSINGS, TRICKS, TRAVELLERS, UNIQUE, UNSOLVABLE, EXCLUDE, FORMAT);

  public static final Command COMMAND =
      new Command(
          Syntax.of("generate", "new puzzles, with certain answers").with(FLAGS),
          GenerateCommand::run);

  private enum SetFormat {
    YAML,
    JSON,
    MARKDOWN,
    HTML
  }

  private static Exit run(Arguments arguments, Context context) {
    Console console = context.console();
    SetFormat format = arguments.choice(FORMAT, SetFormat.values());
    int limit = limit(arguments, format);
    String seed = arguments.value(SEED);
    SetRequest request =
        SetRequest.of(
            seed == null ? ThreadLocalRandom.current().nextInt(DRAWN_SEEDS) : seed(seed),
            limit,
            unsolvable(arguments.value(UNSOLVABLE), limit),
            range(arguments, CROSSINGS),
            range(arguments, TRAVELLERS),
            range(arguments, TRICKS),
            arguments.has(UNIQUE));
    Generator generator =
        new Generator(request, excluded(arguments.values(EXCLUDE), context.inputs()));
    if (seed == null) {
      console.note("drew a seed; to get the same again, add --seed " + request.seed());
    }
    List<Generated> puzzles;
    try {
      puzzles = generator.generate(made -> showProgress(made, limit, console));
    } catch (InputException e) {
      console.report(e);
      return Exit.LIMIT;
    }
    generator.warnings().forEach(console::note);
    switch (format) {
      case YAML -> context.out().print(PuzzleWriter.yaml(puzzles.get(0).definition()));
      case JSON -> printLines(puzzles, request, context.out());
      case MARKDOWN -> new Booklet(puzzles, request).printMarkdown(context.out());
      case HTML -> new Booklet(puzzles, request).printPack(context.out());
    }
    return Exit.YES;
  }

  private static int limit(Arguments arguments, SetFormat format) {
    long limit = arguments.positive(LIMIT, 0, 1);
    if (limit > MAX_PUZZLES) {
      throw new InputException(
          "one run makes at most " + Decimals.counted(MAX_PUZZLES, "puzzle"),
          "lower --limit, and run it again with another seed and --exclude");
    }
    if (limit > MAX_SHEETS && format == SetFormat.HTML) {
      String problem = "a printed pack holds at most " + Decimals.counted(MAX_SHEETS, "puzzle");
      throw new InputException(problem, "lower --limit, or use --format markdown");
    }
    if (limit > 1 && format == SetFormat.YAML) {
      String advice = "add --format json for a line each, or --format html or markdown for a class";
      throw new InputException("a puzzle file holds one puzzle", advice);
    }
    return (int) limit;
  }

  private static long seed(String value) {
    try {
      return Long.parseLong(value);
    } catch (NumberFormatException e) {
      String problem = InputException.quote(value) + " is not a whole number of up to 18 digits";
      throw SEED.error(value, problem, "write it like --seed 42");
    }
  }

  private static @Nullable IntRange range(Arguments arguments, Flag flag) {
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
    int min = Integer.parseInt(range.group(1));
    int max = range.group(2) == null ? min : Integer.parseInt(range.group(2));
    if (min > max) {
      throw flag.error(
          value, "the range runs backwards", "write " + flag.name() + " " + max + ".." + min);
    }
    return new IntRange(min, max);
  }

  /** How many puzzles a share comes to. A bare 0.1 could mean a tenth, so it needs its sign. */
  private static int unsolvable(@Nullable String share, int limit) {
    if (share == null) {
      return 0;
    }
    if (!share.matches("100(\\.0+)?%|100|\\d\\d?(\\.\\d+%|%?)")) {
      String problem = InputException.quote(share) + " is not a percentage from 0% to 100%";
      throw UNSOLVABLE.error(share, problem, "write it like --unsolvable 10%");
    }
    BigDecimal fraction = new BigDecimal(share.replace("%", "")).movePointLeft(2);
    BigDecimal puzzles = fraction.multiply(BigDecimal.valueOf(limit));
    return puzzles.setScale(0, RoundingMode.HALF_UP).intValue();
  }

  /** The fingerprints of the built-in puzzles, which people know already, and of earlier sets. */
  private static Set<Long> excluded(List<String> files, Inputs inputs) {
    Set<Long> excluded = new HashSet<>();
    for (String name : Inputs.builtIns()) {
      exclude(new PuzzleFile(requireNonNull(Inputs.builtIn(name)), name), excluded);
    }
    for (String file : files) {
      if (file.endsWith(".yaml") || file.endsWith(".yml") || !excludeSet(file, inputs, excluded)) {
        exclude(inputs.puzzle(file), excluded);
      }
    }
    return excluded;
  }

  /** Returns false for a {@code .json} file that does not begin as a set does. */
  private static boolean excludeSet(String file, Inputs inputs, Set<Long> excluded) {
    String advice = "give --exclude a set as --format json wrote it, or a .yaml or .json puzzle";
    try (InputStream input = inputs.open(file)) {
      BatchLines lines = new BatchLines(input);
      BatchRequest first = lines.next();
      if (first == null) {
        throw new InputException("cannot exclude " + file + ": it is empty", advice);
      }
      for (BatchRequest line = first; line != null; line = lines.next()) {
        try {
          exclude(line, excluded);
        } catch (InputException e) {
          if (line.line() == first.line() && file.endsWith(".json")) {
            return false;
          }
          throw new InputException(
              "cannot exclude line " + line.line() + " of " + file + ": " + e.problem(), advice);
        }
      }
      return true;
    } catch (IOException e) {
      throw Inputs.unreadable(file, e);
    }
  }

  /** Earlier releases wrote no fingerprint, so there it is worked out from the puzzle. */
  private static void exclude(BatchRequest line, Set<Long> excluded) {
    String fingerprint = line.text("fingerprint");
    if (fingerprint != null && fingerprint.matches("[0-9a-f]{16}")) {
      excluded.add(HexFormat.fromHexDigitsToLong(fingerprint));
    } else {
      exclude(new PuzzleFile(Source.file("puzzle", line.puzzle().text()), "puzzle"), excluded);
    }
  }

  private static void exclude(PuzzleFile file, Set<Long> excluded) {
    Fingerprint.of(file.puzzle(List.of())).ifPresent(excluded::add);
  }

  private static void showProgress(int made, int limit, Console console) {
    if (console.showsProgress() && made % 10 == 0) {
      console.showStatus(Decimals.grouped(made) + " of " + Decimals.counted(limit, "puzzle"));
    }
  }

  private static void printLines(List<Generated> puzzles, SetRequest request, PrintWriter out) {
    for (int index = 0; index < puzzles.size(); index++) {
      Generated generated = puzzles.get(index);
      Outcome outcome = generated.outcome();
      Puzzle puzzle = outcome.puzzle();
      Json line =
          new Json()
              .put("id", request.id(index))
              .put("fingerprint", HexFormat.of().toHexDigits(generated.fingerprint()))
              .put("puzzle", generated.definition())
              .put("prompt", Prompt.text(puzzle, Ansi.PLAIN))
              .and(AnswerJson.summary(outcome))
              .put("count", AnswerJson.count(outcome))
              .put("states", generated.states());
      if (outcome instanceof Outcome.Solved solved) {
        line.put("tricks", generated.difficulty().tricks())
            .put("distinct", generated.distinct().toString())
            .put("solution", Prompt.answer(puzzle, solved.plan().crossings()));
      }
      line.print(out);
    }
  }
}
