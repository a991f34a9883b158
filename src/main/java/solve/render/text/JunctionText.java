package solve.render.text;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import solve.answer.Junction;
import solve.answer.Junction.Option;
import solve.puzzle.Amount;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Objective;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Fault;

/** Writes a state, and the loads that could leave it, grouped by what stops them. */
final class JunctionText {
  private static final int MAX_LOADS_IN_A_ROW = 6;

  /** One cause, such as a rule, has this many rows that give details, and one for the rest. */
  private static final int MAX_DETAILED_ROWS = 5;

  /** The referee's faults come first, in its own order, and the rules by their numbers. */
  private static final Comparator<Option> ORDER =
      Comparator.comparing(Option::fate)
          .thenComparing(
              Option::fault,
              Comparator.nullsLast(Comparator.comparing(Fault::kind).thenComparing(Fault::rule)));

  private final Puzzle puzzle;
  final PartyNames names;
  private final Report report;

  JunctionText(Puzzle puzzle, Report report) {
    this.puzzle = puzzle;
    this.names = new PartyNames(puzzle.cast());
    this.report = report;
  }

  /** Who is at each place, and then the counters and the trips, each with its label. */
  List<Map.Entry<String, String>> facts(Position state, String nobody) {
    List<Map.Entry<String, String>> facts = new ArrayList<>();
    for (int place = 0; place < puzzle.river().size(); place++) {
      String there = state.at(place).size() == 0 ? nobody : names.of(state.at(place));
      String boat = state.boat() == place ? " (boat)" : "";
      facts.add(Map.entry(puzzle.river().label(place), (there + boat).strip()));
    }
    for (Amount counter : Amount.ofCounters(puzzle, state.counters())) {
      facts.add(Map.entry(counter.name(), counter.number()));
    }
    if (puzzle.limitsTrips()) {
      StringJoiner trips = new StringJoiner(", ").setEmptyValue("none");
      for (Party.Entry made : state.tripsMade()) {
        trips.add(names.some(made.traveller(), 1) + ": " + made.count());
      }
      facts.add(Map.entry("trips made", trips.toString()));
    }
    return facts;
  }

  void printState(Position state) {
    Table table = new Table().indent(2).gap(1).wrapFrom(1);
    facts(state, "nobody")
        .forEach(fact -> table.add(report.ansi().faint(fact.getKey() + ":"), fact.getValue()));
    report.table(table);
  }

  /** Prints any loads under an introduction. {@code best} is the score of a shortest solution. */
  void printOptions(String introduction, Junction junction, @Nullable Score best) {
    if (junction.options().isEmpty() && !junction.hasOverloads()) {
      return;
    }
    report.paragraph(introduction + (junction.hasSwaps() ? ", up to swapping:" : ":"));
    List<Option> options = new ArrayList<>(junction.options());
    options.sort(ORDER);
    Map<String, List<String>> rows = new LinkedHashMap<>();
    Map<String, Integer> rowsOfCause = new HashMap<>();
    for (Option option : options) {
      String cause = cause(option);
      String reason = detail(option, best);
      if (reason == null) {
        reason = cause;
      } else if (!rows.containsKey(reason)
          && rowsOfCause.merge(cause, 1, Integer::sum) > MAX_DETAILED_ROWS) {
        reason = "also " + cause;
      }
      rows.computeIfAbsent(reason, key -> new ArrayList<>()).add(load(option.crossing()));
    }
    Table table = new Table().indent(2).gap(1).wrapFrom(0);
    rows.forEach((reason, loads) -> table.add(someOf(loads) + ":", reason));
    if (options.size() >= Junction.MAX_LOADS) {
      table.add("any other:", "is not listed, since there are too many");
    } else if (junction.hasOverloads()) {
      boolean byWeight = puzzle.boat().seats() == null && !puzzle.weighsByHeads();
      table.add(
          rows.isEmpty() ? "any load:" : "any other:",
          byWeight ? "is too heavy" : "does not fit in the boat");
    }
    report.table(table);
  }

  private static String someOf(List<String> loads) {
    int more = loads.size() - MAX_LOADS_IN_A_ROW;
    return more <= 0
        ? String.join("; ", loads)
        : String.join("; ", loads.subList(0, MAX_LOADS_IN_A_ROW)) + "; and " + more + " more";
  }

  private String load(Crossing crossing) {
    boolean hasOneRoute = puzzle.river().size() == 2 && !puzzle.hasBoatsEverywhere();
    return hasOneRoute
        ? names.orNobody(crossing.load())
        : SolutionText.crossing(puzzle, names, crossing);
  }

  private String cause(Option option) {
    return switch (option.fate()) {
      case REFUSED -> refusal(requireNonNull(option.fault()));
      case UNDOES -> "only undoes the last crossing";
      case GOES_BACK -> "only goes back, to a state that can be reached sooner";
      case DEAD_END -> "leads to a dead end";
      case LONGER -> "makes the solution longer";
      case AS_SHORT -> "is just as short, but saves no trick";
      case NO_NEARER -> "is allowed, but leads to nothing better";
    };
  }

  private String refusal(Fault fault) {
    return switch (fault.kind()) {
      case NO_ROWER -> puzzle.boat().crew() == 1 ? "has nobody who can row" : "has too few rowers";
      case UNSAFE -> "breaks rule " + fault.rule();
      case TOO_LATE -> "misses the deadline";
      default -> "passes a limit";
    };
  }

  /** The cause with its particulars, or null if it has none. */
  private @Nullable String detail(Option option, @Nullable Score best) {
    Fault fault = option.fault();
    if (fault != null) {
      boolean hasMore = fault.kind() == Fault.Kind.UNSAFE || fault.kind() == Fault.Kind.USED_UP;
      return hasMore ? refusal(fault) + ", since " + Columns.oneLine(fault.brief()) : null;
    }
    Score total = option.total();
    if (total == null || best == null) {
      return null;
    }
    Objective objective = puzzle.scoring().objective();
    BigDecimal more = objective.of(total).subtract(objective.of(best));
    return objective == Objective.CROSSINGS || more.signum() == 0
        ? "adds " + Decimals.counted(total.crossings() - best.crossings(), "crossing")
        : "adds " + Decimals.text(more) + " to the " + objective.keyword();
  }
}
