package solve.render.text;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import solve.answer.Diagnosis;
import solve.answer.Diagnosis.Blockage;
import solve.answer.Diagnosis.Remedy;
import solve.answer.WhyNot;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;

/** "No solution" for people: what was proven, what is in the way, and what would help. */
public final class WhyNotText {
  private final Puzzle puzzle;
  private final PartyNames names;
  private final Report report;

  public WhyNotText(Puzzle puzzle, Report report) {
    this.puzzle = puzzle;
    this.names = new PartyNames(puzzle.cast());
    this.report = report;
  }

  public void printProof(WhyNot why) {
    PuzzleSummary.print(puzzle, report);
    report.blankLine();
    BigInteger states = why.states();
    report.paragraph(report.ansi().bad("No solution:") + " " + proof(why));
    if (why.unsafeStart() != null) {
      report.paragraph(Columns.oneLine(why.unsafeStart()) + ".");
    } else if (states != null && !states.equals(BigInteger.ONE)) {
      if (why.folded()) {
        report.paragraph(
            "(States that differ only by swapping interchangeable travellers count as one.)");
      }
      printFurthest(why);
    }
  }

  private String proof(WhyNot why) {
    String inTime = puzzle.scoring().deadline() == null ? "" : " by the deadline";
    BigInteger states = why.states();
    if (why.unsafeStart() != null) {
      return "the start is unsafe.";
    }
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

  private void printFurthest(WhyNot why) {
    long misplaced = puzzle.goal().misplaced(why.position());
    if (why.furthest().size() == 0) {
      report.paragraph(
          "Nobody gets further than the start"
              + (misplaced == 0 ? ", and the boat cannot end where it must" : "")
              + ".");
      return;
    }
    String rest =
        misplaced > 0
            ? "leaves " + Decimals.counted(misplaced, "traveller") + " short of the goal"
            : "has everyone in place, but is unsafe or has the boat elsewhere";
    report.paragraph(
        "The furthest anyone gets, after "
            + Decimals.counted(why.furthest().size(), "crossing")
            + ", "
            + rest
            + ":");
    print(why.position());
  }

  private void print(Position position) {
    Ansi ansi = report.ansi();
    Table table = new Table().indent(2).gap(1).wrapFrom(1);
    for (int place = 0; place < puzzle.river().size(); place++) {
      table.add(
          ansi.faint(puzzle.river().label(place) + ":"),
          named(position.at(place)) + (position.boat() == place ? ansi.faint(" (boat)") : ""));
    }
    report.table(table);
  }

  private String named(Party party) {
    return party.size() == 0 ? "nobody" : names.of(party);
  }

  /** Says which rule is in the way, and which changes would help. Finding them takes searches. */
  public void printAdvice(Diagnosis diagnosis) {
    Blockage blockage = diagnosis.blockage();
    if (blockage != null) {
      printBlockage(blockage);
    }
    printRemedies(diagnosis.remedies());
  }

  private void printBlockage(Blockage blockage) {
    boolean oneRule = blockage.rule() > 0;
    report.blankLine();
    report.paragraph(
        (oneRule ? "Rule " + blockage.rule() + " blocks the way. " : "The rules block the way. ")
            + (blockage.legal() == 0
                ? "This is the start:"
                : "This position can be reached in "
                    + Decimals.counted(blockage.legal(), "crossing")
                    + ":"));
    print(blockage.position());
    Crossing crossing = blockage.crossing();
    report.paragraph(
        (oneRule ? "Without the rule" : "Without the rules")
            + ", a solution could go on with "
            + puzzle.river().routeLabel(crossing.from(), crossing.to())
            + ": "
            + named(crossing.load())
            + ".");
    report.paragraph("But then " + Columns.oneLine(blockage.reason()) + ".");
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
          report.ansi().good(change(remedy)) + (report.isMarkdown() ? " gives" : ""),
          Decimals.counted(remedy.solution().crossings(), "crossing") + ": " + effect(remedy));
    }
    report.table(table);
  }

  /** What to type. */
  private String change(Remedy remedy) {
    Puzzle changed = remedy.solution().puzzle();
    return switch (remedy.kind()) {
      case BOAT_START -> "boat: {start: " + changed.river().name(changed.start().boat()) + "}";
      case CAPACITY -> capacityFlag(changed);
      case SEATS -> seatsFlag(changed);
      case CAPACITY_AND_SEATS -> capacityFlag(changed) + " " + seatsFlag(changed);
      case ROWER -> "--rowers +" + newRower(changed).name();
      case LANDING -> "--landing may-stay-aboard";
      case DEADLINE -> "--deadline " + Decimals.text(requireNonNull(changed.scoring().deadline()));
    };
  }

  private static String capacityFlag(Puzzle changed) {
    return "--capacity " + Decimals.text(requireNonNull(changed.boat().capacity()));
  }

  private static String seatsFlag(Puzzle changed) {
    return "--seats " + changed.boat().seats();
  }

  private Traveller newRower(Puzzle changed) {
    return puzzle.cast().get(changed.rowers().minus(puzzle.rowers()).members()[0]);
  }

  private String effect(Remedy remedy) {
    Plan plan = remedy.solution().plan();
    return switch (remedy.kind()) {
      case BOAT_START -> "in the file, moor the boat by a rower";
      case CAPACITY ->
          "the least that works, enough for " + named(plan.largestLoad(puzzle::weightOf));
      case SEATS ->
          "the fewest that work, enough for "
              + named(plan.largestLoad(load -> BigDecimal.valueOf(load.heads())));
      case CAPACITY_AND_SEATS -> "both limits are too low";
      case ROWER -> newRower(remedy.solution().puzzle()).label() + " rows too";
      case LANDING -> "travellers may wait in the boat";
      case DEADLINE -> "the least time that it can take";
    };
  }
}
