package solve.read.plan;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.read.source.Source;

/** Reads plans for one puzzle, telling the notation from the text. */
public final class PlanReader {
  public static final int MAX_MEGABYTES = 64;

  private final Vocabulary vocabulary;
  private final List<Integer> columns;

  public PlanReader(Puzzle puzzle) {
    this(puzzle, null);
  }

  /** Takes the value of {@code --columns}, if it was given, and refuses a bad one. */
  public PlanReader(Puzzle puzzle, @Nullable Source columns) {
    this.vocabulary = new Vocabulary(puzzle);
    this.columns = columns == null ? List.of() : Legend.readFlag(columns, vocabulary);
  }

  public Attempt read(Source source) {
    Text all = Text.of(source).stripped();
    Attempt attempt = new PrintedPlan(vocabulary).table(all);
    if (attempt != null) {
      return attempt;
    }
    Doubts doubts = new Doubts();
    attempt = new PrintedPlan(vocabulary).loads(all);
    if (attempt == null && columns.isEmpty()) {
      attempt = new PrintedPlan(vocabulary).counts(all);
      doubts.unnamedColumns = attempt == null ? null : all;
    }
    if (attempt == null) {
      attempt = new Reply(all, new Parser(vocabulary), columns, doubts).read();
    }
    return doubts.settle(attempt, all, vocabulary);
  }

  /** Reads what a player types. Loads depend only on the boat's place, and not on the state. */
  public List<Attempt.Step> readCrossings(Source source, int boat, Supplier<Position> state) {
    Attempt loads = new PrintedPlan(vocabulary, boat).loads(Text.of(source));
    if (loads != null) {
      return loads.steps();
    }
    Parser parser = new Parser(vocabulary);
    Line line = new Line(Text.of(source), parser);
    Legend legend = new Legend(columns, line.text, parser);
    return new Readings(parser, legend, new PlanReading(vocabulary, boat, state))
        .read(List.of(line), new Doubts())
        .steps();
  }
}
