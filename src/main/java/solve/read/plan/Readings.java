package solve.read.plan;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.read.plan.Parser.Parse;
import solve.read.source.InputException;

/**
 * Follows every reading of an answer from line to line. A line with several parses multiplies the
 * readings, and a parse that makes no sense where it stands ends one. Those that reach the end must
 * all give the same steps.
 */
final class Readings {
  private static final int MAX_READINGS = 200;

  private final Parser parser;
  private final Legend legend;
  private List<PlanReading> readings;

  /** The first line after which the readings have never agreed again. */
  private @Nullable Text firstAmbiguous;

  // Of the readings that ended at this line, why the one that had come furthest did.
  private @Nullable Rejection rejection;
  private long rejectionRank;

  Readings(Parser parser, Legend legend) {
    this(parser, legend, new PlanReading(parser.vocabulary));
  }

  Readings(Parser parser, Legend legend, PlanReading start) {
    this.parser = parser;
    this.legend = legend;
    this.readings = List.of(start);
  }

  Attempt read(List<Line> lines, Doubts doubts) {
    for (Line line : lines) {
      if (!line.isPartOfPlan()) {
        readings.forEach(reading -> reading.followsGap = true);
      }
      if (line.isProse()) {
        readLine(line.text);
      }
    }
    return finish(lines.get(lines.size() - 1).text, doubts);
  }

  /** Reads a text as one line, whatever line breaks it has. */
  Attempt read(Text text, Doubts doubts) {
    readLine(text);
    return finish(text, doubts);
  }

  private void readLine(Text line) {
    List<Parse> parses = parser.parse("line", line).parses();
    if (parses.isEmpty()) {
      throw Advice.unreadable(line, parser);
    }
    rejection = null;
    Map<List<?>, PlanReading> next = new LinkedHashMap<>();
    for (PlanReading reading : readings) {
      for (Parse parse : parses) {
        // The first tuple of a text is tried with each layout of columns that fits it.
        int layouts = 1;
        for (int layout = 0; layout < layouts; layout++) {
          PlanReading copy = reading.copyFor(line);
          StateFacts states = new StateFacts(copy, legend::columns, layout);
          try {
            new LineFacts(copy, states).carryOut(parse);
            next.merge(copy.key(), copy, (one, two) -> two.fallbacks < one.fallbacks ? two : one);
          } catch (Rejection e) {
            remember(e, copy);
          }
          layouts = states.layouts;
        }
      }
    }
    keep(new ArrayList<>(next.values()), line);
    firstAmbiguous = agree() ? null : requireNonNullElse(firstAmbiguous, line);
    // A long plan may have an unlikely parse on every line, and those must not multiply.
    if (readings.size() > MAX_READINGS && keepLikeliest() > MAX_READINGS) {
      throw ambiguous(line);
    }
  }

  private Attempt finish(Text lastLine, Doubts doubts) {
    rejection = null;
    List<PlanReading> finished = new ArrayList<>();
    for (PlanReading reading : readings) {
      try {
        reading.finish();
        finished.add(reading);
      } catch (Rejection e) {
        remember(e, reading);
      }
    }
    keep(finished, lastLine);
    readings.sort(Comparator.comparing(reading -> Habit.CAST_NUMBERS.isIn(reading.habits)));
    keepLikeliest();
    PlanReading first = readings.get(0);
    if (!agree() || Habit.CAST_NUMBERS.isIn(first.habits)) {
      throw ambiguous(lastLine);
    }
    if (first.doubt != null && readings.stream().allMatch(reading -> reading.doubt != null)) {
      doubts.add(first.doubt);
    }
    if (first.layout != null && legend.columns().isEmpty()) {
      doubts.unnamedColumns = lastLine;
    }
    return new Attempt(first.journey.stepsAfter(0), false, first.notation());
  }

  /** Keeps the readings with the fewest fallbacks, and says how many those are. */
  private int keepLikeliest() {
    int fewest = readings.stream().mapToInt(reading -> reading.fallbacks).min().orElse(0);
    readings.removeIf(reading -> reading.fallbacks > fewest);
    return readings.size();
  }

  private void remember(Rejection reason, PlanReading reading) {
    long rank = 4L * reading.journey.size;
    rank += (reading.fallbacks == 0 ? 2 : 0) + (reason.advice.isEmpty() ? 0 : 1);
    rank = Habit.conflict(reading.habits) ? -1 : rank;
    if (rejection == null || rank > rejectionRank) {
      rejection = reason;
      rejectionRank = rank;
    }
  }

  private void keep(List<PlanReading> survivors, Text line) {
    if (survivors.isEmpty() && rejection != null) {
      throw Advice.rejected(line, rejection, parser.vocabulary);
    }
    readings = survivors;
  }

  private boolean agree() {
    return readings.stream().allMatch(reading -> reading.journey.equals(readings.get(0).journey));
  }

  private InputException ambiguous(Text line) {
    String advice = Advice.example(parser.vocabulary.puzzle);
    return requireNonNullElse(firstAmbiguous, line)
        .refusal("can be read in more than one way", advice);
  }
}
