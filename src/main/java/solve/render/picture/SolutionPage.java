package solve.render.picture;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import solve.answer.Outcome;
import solve.puzzle.Amount;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.referee.Trace;
import solve.render.data.Json;
import solve.render.text.PuzzleSummary;

/** A self-contained web page that plays a solution. */
public final class SolutionPage {
  public static void print(Outcome.Solved solved, PrintWriter out) {
    TooLarge.check(solved.plan());
    Puzzle puzzle = solved.puzzle();
    PuzzleData data = new PuzzleData(puzzle);
    List<Party> loads = solved.plan().crossings().stream().map(Crossing::load).toList();
    Json page = data.placesAndFigures().and(data.boat(loads));
    page.put("description", Objects.requireNonNullElse(puzzle.story().description(), ""));
    page.put("source", Objects.requireNonNullElse(puzzle.story().source(), ""));
    page.put("total", PuzzleSummary.total(solved));
    page.put("facts", PuzzleSummary.of(puzzle));
    page.put("steps", steps(puzzle, solved.trace(), data));
    WebPage.print(List.of("scene", "solution"), PuzzleSummary.heading(puzzle), page, out);
  }

  private static List<Object> steps(Puzzle puzzle, Trace trace, PuzzleData data) {
    List<Object> steps = new ArrayList<>();
    for (Position position : trace.positions().toList()) {
      int number = steps.size();
      List<Amount> totals = Amount.of(puzzle, trace.score(number), position.counters());
      Json step = data.state(position).put("totals", totals.stream().map(Amount::text));
      if (number > 0) {
        Crossing crossing = trace.crossing(number);
        step.put("from", crossing.from()).put("to", crossing.to());
        step.put("names", data.names(crossing.load())).put("load", data.party(crossing.load()));
      }
      steps.add(step);
    }
    return steps;
  }
}
