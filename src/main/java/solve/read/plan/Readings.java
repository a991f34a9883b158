package solve.read.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Position;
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
  private List<Reading> readings;

  /** The first line after which the readings have never agreed again. */
  private @Nullable Text doubtful;

  // Of the readings that ended at this line, why the one that had come furthest did.
  private @Nullable Rejection rejection;
  private long rejectionRank;

  private Readings(Parser parser, Legend legend, Position start) {
    this.parser = parser;
    this.legend = legend;
    this.readings = List.of(new Reading(parser.vocabulary(), start));
  }

  static Attempt read(List<Text> lines, Parser parser, Legend legend, Position start) {
    if (lines.isEmpty()) {
      return new Attempt(List.of(), false, Attempt.Notation.PLAIN_LOADS);
    }
    Readings readings = new Readings(parser, legend, start);
    lines.forEach(readings::readLine);
    return readings.finish(lines.get(lines.size() - 1));
  }

  private void readLine(Text line) {
    List<Parse> parses = parser.parse("line", line).parses();
    if (parses.isEmpty()) {
      throw Advice.unreadable(line, parser);
    }
    rejection = null;
    Map<List<?>, Reading> next = new LinkedHashMap<>();
    for (Reading reading : readings) {
      for (Parse parse : parses) {
        // The first tuple of a text is tried with each layout of columns that fits it.
        int layouts = 1;
        for (int layout = 0; layout < layouts; layout++) {
          Reading copy = reading.copy();
          StateFacts states = new StateFacts(copy, legend::columns, layout);
          try {
            new LineFacts(copy, states).carryOut(parse);
            next.merge(copy.key(), copy, (one, two) -> two.fallbacks < one.fallbacks ? two : one);
          } catch (Rejection e) {
            remember(e, copy);
          }
          layouts = states.layouts();
        }
      }
    }
    keep(new ArrayList<>(next.values()), line);
    doubtful = seemToAgree() ? null : doubtful == null ? line : doubtful;
    if (readings.size() > MAX_READINGS) {
      throw ambiguous(line);
    }
  }

  private Attempt finish(Text lastLine) {
    rejection = null;
    List<Reading> finished = new ArrayList<>();
    for (Reading reading : readings) {
      try {
        reading.finish();
        finished.add(reading);
      } catch (Rejection e) {
        remember(e, reading);
      }
    }
    keep(finished, lastLine);
    readings.sort(Comparator.comparing(reading -> Habit.CAST_NUMBERS.isIn(reading.habits)));
    int fewest = readings.stream().mapToInt(reading -> reading.fallbacks).min().orElse(0);
    readings.removeIf(reading -> reading.fallbacks > fewest);
    Reading first = readings.get(0);
    boolean agree = readings.stream().allMatch(reading -> reading.journey.equals(first.journey));
    if (!agree || Habit.CAST_NUMBERS.isIn(first.habits)) {
      throw ambiguous(lastLine);
    }
    return new Attempt(first.journey.stepsAfter(0), false, first.notation());
  }

  private void remember(Rejection reason, Reading reading) {
    long rank = 4L * reading.journey.size();
    rank += (reading.fallbacks == 0 ? 2 : 0) + (reason.advice().isEmpty() ? 0 : 1);
    rank = Habit.conflict(reading.habits) ? -1 : rank;
    if (rejection == null || rank > rejectionRank) {
      rejection = reason;
      rejectionRank = rank;
    }
  }

  private void keep(List<Reading> survivors, Text line) {
    if (survivors.isEmpty() && rejection != null) {
      throw Advice.rejected(line, rejection, parser.vocabulary());
    }
    readings = survivors;
  }

  /** Compares hash codes, since comparing every step at every line would take quadratic time. */
  private boolean seemToAgree() {
    Journey first = readings.get(0).journey;
    return readings.stream().allMatch(reading -> reading.journey.hashCode() == first.hashCode());
  }

  private InputException ambiguous(Text line) {
    return Advice.rejected(
        doubtful == null ? line : doubtful,
        new Rejection("can be read in more than one way"),
        parser.vocabulary());
  }
}
