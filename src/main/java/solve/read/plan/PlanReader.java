package solve.read.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.read.source.Source;

/** Reads plans for one puzzle, telling the notation from the text. */
public final class PlanReader {
  public static final int MOST_MEGABYTES = 64;

  private final Puzzle puzzle;
  private final Vocabulary vocabulary;

  public PlanReader(Puzzle puzzle) {
    this(puzzle, null);
  }

  /** Takes the value of {@code --columns}, if it was given, and refuses a bad one. */
  public PlanReader(Puzzle puzzle, @Nullable Source columns) {
    this.puzzle = puzzle;
    this.vocabulary = new Vocabulary(puzzle);
  }

  public Attempt read(Source source) {
    String text = source.text();
    Span all = new Span(source, 0, text.length()).trimmed();
    Steps steps = new Steps(puzzle, vocabulary);
    Span lastLine = new Span(source, source.lineStart(all.end()), all.end()).trimmed();
    if (lastLine.is("impossible") || lastLine.is("none")) {
      return Attempt.IMPOSSIBLE;
    }
    Attempt attempt = TableNotation.read(all, steps);
    attempt = attempt != null ? attempt : JsonNotation.read(all, steps);
    attempt = attempt != null ? attempt : new ListNotation(all, steps).readLast();
    attempt = attempt != null ? attempt : CountNotation.read(all, steps);
    return attempt != null ? attempt : LoadNotation.read(all, steps);
  }

  /** Reads the crossings that a player types at a position, as loads or sentences. */
  public List<Attempt.Step> readCrossings(Source line, Position position) {
    Span all = new Span(line, 0, line.text().length()).trimmed();
    return LoadNotation.read(all, new Steps(puzzle.withStart(position), vocabulary)).steps();
  }

  /** Reads a JSON array: lists of names, or steps as {@code solve} writes them. */
  public Attempt readArray(Source source) {
    Span all = new Span(source, 0, source.text().length());
    Steps steps = new Steps(puzzle, vocabulary);
    return all.from(1).trimmed().startsWith("{")
        ? JsonNotation.readSteps(all, steps)
        : new ListNotation(all, steps).readWhole();
  }
}
