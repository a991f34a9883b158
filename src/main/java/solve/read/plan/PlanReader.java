package solve.read.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.read.plan.step.Legend;
import solve.read.plan.step.Reading;
import solve.read.plan.step.Steps;
import solve.read.plan.token.Span;
import solve.read.plan.token.Vocabulary;
import solve.read.source.Source;

/** Reads plans for one puzzle, telling the notation from the text. */
public final class PlanReader {
  public static final int MAX_MEGABYTES = 64;

  private static final Attempt CLAIM_IN_WORDS =
      new Attempt(
          List.of(),
          true,
          new Attempt.Notation("claim", Attempt.Notation.PLAIN_CLAIM.description(), false));

  private final Puzzle puzzle;
  private final Vocabulary vocabulary;
  private final @Nullable Legend columns;

  public PlanReader(Puzzle puzzle) {
    this(puzzle, null);
  }

  /** Takes the value of {@code --columns}, if it was given, and refuses a bad one. */
  public PlanReader(Puzzle puzzle, @Nullable Source columns) {
    this.puzzle = puzzle;
    this.vocabulary = new Vocabulary(puzzle);
    this.columns = columns == null ? null : Legend.of(columns, vocabulary);
  }

  public Attempt read(Source source) {
    Span all = Span.of(source).trimmed();
    Attempt printed = PrintedTable.read(all, this::readEntries);
    if (printed != null) {
      return printed;
    }
    JsonPlan.refuseBatch(all);
    Span answer = new Reply(vocabulary).answer(all);
    Attempt json = JsonPlan.read(answer, vocabulary);
    if (json != null) {
      return json;
    }
    String quoted = JsonPlan.quotedAnswer(answer);
    return readAnswer(
        quoted == null ? answer : Span.of(Source.file(source.name(), quoted)).trimmed());
  }

  private Attempt readAnswer(Span answer) {
    MoveList list = new MoveLists(answer, vocabulary).choose();
    if (new Claim(answer, list, vocabulary).isMade()) {
      boolean plain = Span.of(answer.source()).trimmed().firstWord().equals(answer);
      return plain ? Attempt.IMPOSSIBLE : CLAIM_IN_WORDS;
    }
    return list == null ? readEntries(answer) : readList(list, answer);
  }

  /** Reads the crossings that a player types at a position, as loads or sentences. */
  public List<Attempt.Step> readCrossings(Source line, Position position) {
    return new Reading(vocabulary, new Steps(puzzle, position), null).read(Span.of(line)).steps();
  }

  /** Reads a JSON array: lists of names, or steps as {@code solve} writes them. */
  public Attempt readArray(Source source) {
    Span all = Span.of(source);
    return all.from(1).trimmed().startsWith("{")
        ? JsonPlan.readSteps(all, vocabulary)
        : readList(new MoveList(all, 0, vocabulary, true), all);
  }

  /** A list of anything but names, such as states or sentences, is read like any other text. */
  private Attempt readList(MoveList list, Span answer) {
    Attempt names = list.read();
    if (names != null) {
      return names;
    }
    return readEntries(list.isMarked() ? list.bracketed() : answer);
  }

  private Attempt readEntries(Span text) {
    return new Reading(vocabulary, new Steps(puzzle, puzzle.start()), columns).read(text);
  }
}
