package solve.render.text;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Diagnosis;
import solve.answer.Diagnosis.Remedy;
import solve.answer.Junction;
import solve.answer.Obstacle;
import solve.answer.Outcome;
import solve.answer.Question.Least;
import solve.answer.WhyNot;
import solve.budget.Budget;
import solve.budget.Extra;
import solve.english.English;
import solve.english.PlaceWords;
import solve.english.TravellerWords;
import solve.puzzle.Decimals;
import solve.puzzle.Goal;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;

/** "No solution" for people: what was proven, where every attempt sticks, and what would help. */
public record WhyNotText(Puzzle puzzle, JunctionText junctions, Report report) {
  /** Prints and flushes the answer, and then what the budget lets it find out about that. */
  public static void print(
      Outcome.Unsolvable none, @Nullable Least least, Budget budget, Report report) {
    Puzzle puzzle = none.puzzle();
    WhyNotText text = new WhyNotText(puzzle, new JunctionText(puzzle, report), report);
    PuzzleSummary.print(puzzle, report);
    report.blankLine();
    Obstacle obstacle = Obstacle.of(puzzle);
    if (obstacle != null) {
      text.printObstacle(obstacle);
      return;
    }
    WhyNot why = WhyNot.within(none, budget).found();
    text.printAnswer(text.proof(why == null ? null : why.states()));
    if (why != null && !Diagnosis.isBoatOutOfReach(puzzle)) {
      text.printBottleneck(why, budget);
    }
    text.printRemedies(Diagnosis.remedies(puzzle, least, budget));
  }

  private void printAnswer(String reason) {
    report.paragraph(report.ansi().bad("No solution:") + " " + reason);
    report.flush();
  }

  private void printObstacle(Obstacle obstacle) {
    if (obstacle instanceof Obstacle.Unsafe unsafe) {
      printAnswer(unsafe.atStart() ? "the start is unsafe." : "the goal itself is unsafe.");
      report.paragraph(English.sentence(Columns.oneLine(unsafe.danger())));
    } else if (obstacle instanceof Obstacle.NoRoute journey) {
      PlaceWords places = new PlaceWords(puzzle.river());
      String who =
          journey.who() == null
              ? "the boat"
              : new TravellerWords(puzzle).all(Who.of(journey.who().traveller()));
      String way = "from " + places.name(journey.from()) + " to " + places.name(journey.to());
      printAnswer("no route reaches the goal, since " + who + " cannot get " + way + ".");
    }
  }

  private String proof(@Nullable BigInteger states) {
    String inTime = puzzle.scoring().deadline() == null ? "" : " by the deadline";
    if (Diagnosis.isBoatOutOfReach(puzzle)) {
      return "nobody can move. The boat starts at "
          + puzzle.river().label(puzzle.start().boat())
          + ", where no rower is.";
    }
    if (states == null) {
      return "it is proven that no plan meets the goal" + inTime + ".";
    }
    if (states.equals(BigInteger.ONE)) {
      return "nobody can move. No legal crossing can be made from the start" + inTime + ".";
    }
    String which = inTime.isEmpty() ? " reachable states" : " states reachable" + inTime;
    return "all " + Decimals.grouped(states) + which + " were tried, and none meets the goal.";
  }

  private void printBottleneck(WhyNot why, Budget budget) {
    if (why.folded() && !BigInteger.ONE.equals(why.states())) {
      report.paragraph(
          "(States that differ only by swapping interchangeable travellers count as one.)");
    }
    Extra<Junction> bottleneck = why.bottleneck(budget);
    if (bottleneck.isAbsent()) {
      return;
    }
    report.paragraph(furthest(why) + ":");
    junctions.printState(why.position());
    Junction junction = bottleneck.found();
    if (junction != null) {
      junctions.printOptions("No load from there helps", junction, null);
    }
  }

  private String furthest(WhyNot why) {
    long misplaced = puzzle.goal().misplaced(why.position());
    if (why.furthest().size() == 0) {
      return "Nobody gets further than the start"
          + (misplaced == 0 ? ", which " + whatIsMissing(why.position()) : "");
    }
    return "The furthest anyone gets, after "
        + Decimals.counted(why.furthest().size(), "crossing")
        + (misplaced == 0
            ? ", has everyone in place, but " + whatIsMissing(why.position())
            : ", leaves " + Decimals.counted(misplaced, "traveller") + " short of the goal");
  }

  /** Why a state with everyone in place is no goal. */
  private String whatIsMissing(Position state) {
    int boat = puzzle.goal().boat();
    if (boat != Goal.ANYWHERE && boat != state.boat()) {
      return "has the boat in the wrong place";
    }
    if (puzzle.goal().until() == null) {
      return "is unsafe";
    }
    return "does not meet the goal's condition" + (puzzle.boat().mayStayAboard() ? " safely" : "");
  }

  private void printRemedies(List<Remedy> remedies) {
    if (remedies.isEmpty()) {
      return;
    }
    report.blankLine();
    report.paragraph(
        (remedies.size() == 1 ? "This change makes" : "Each of these changes makes")
            + " it solvable:");
    Table table = new Table().indent(2).wrapFrom(1);
    for (Remedy remedy : remedies) {
      table.add(
          report.ansi().good(remedy.change()) + (report.isMarkdown() ? " gives" : ""),
          Decimals.counted(remedy.crossings(), "crossing") + ": " + remedy.effect());
    }
    report.table(table);
  }
}
