package solve.render.text;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;
import solve.answer.Blockage;
import solve.answer.Diagnosis;
import solve.answer.Remedy;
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
  private static final int WIDEST_ALIGNED_CHANGE = 30;

  private final Puzzle puzzle;
  private final PartyNames names;
  private final Ansi ansi;
  private final PrintWriter out;

  public WhyNotText(Puzzle puzzle, Ansi ansi, PrintWriter out) {
    this.puzzle = puzzle;
    this.names = new PartyNames(puzzle.cast());
    this.ansi = ansi;
    this.out = out;
  }

  public void printProof(WhyNot why) {
    PuzzleSummary.print(puzzle, ansi, out);
    out.print('\n');
    BigInteger states = why.states();
    line(ansi.bad("No solution:") + " " + proof(why));
    if (why.unsafeStart() != null) {
      line(Columns.oneLine(why.unsafeStart()) + ".");
    } else if (states != null && !states.equals(BigInteger.ONE)) {
      if (why.folded()) {
        line("(States that differ only by swapping alike travellers count as one.)");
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

  private void line(String text) {
    out.print(ansi.fit(text, 0) + "\n");
  }

  /** An indented line of two columns, of which the first is painted and filled out to a width. */
  private void row(String first, UnaryOperator<String> paint, int width, String second) {
    out.print(
        "  "
            + paint.apply(first)
            + Columns.fill(first, width)
            + ansi.fit(second, 2 + width)
            + "\n");
  }

  private void printFurthest(WhyNot why) {
    long misplaced = puzzle.goal().misplaced(why.position());
    if (why.furthest().size() == 0) {
      line(
          "Nobody gets further than the start"
              + (misplaced == 0 ? ", and the boat cannot end where it must" : "")
              + ".");
      return;
    }
    String rest =
        misplaced > 0
            ? "leaves " + Decimals.counted(misplaced, "traveller") + " short of the goal"
            : "has everyone in place, but is unsafe or has the boat elsewhere";
    line(
        "The furthest anyone gets, after "
            + Decimals.counted(why.furthest().size(), "crossing")
            + ", "
            + rest
            + ":");
    print(why.position());
  }

  private void print(Position position) {
    int width = 0;
    for (int place = 0; place < puzzle.river().size(); place++) {
      width = Math.max(width, Columns.width(puzzle.river().label(place)));
    }
    for (int place = 0; place < puzzle.river().size(); place++) {
      String name = puzzle.river().label(place);
      row(
          name + ":",
          ansi::faint,
          width + 2,
          named(position.at(place)) + (position.boat() == place ? ansi.faint(" (boat)") : ""));
    }
  }

  private String named(Party party) {
    return party.size() == 0 ? "nobody" : names.of(party);
  }

  public void printBlockage(Blockage blockage) {
    String which =
        blockage.rule() == 0
            ? "The rules block the way. Without them"
            : "Rule " + blockage.rule() + " blocks the way. Without it";
    Crossing crossing = blockage.crossing();
    out.print('\n');
    line(which + ", a solution could take this step:");
    String route = puzzle.river().routeLabel(crossing.from(), crossing.to()) + ": ";
    row(route, UnaryOperator.identity(), Columns.width(route), named(crossing.load()));
    print(blockage.position());
    line("But " + Columns.oneLine(blockage.reason()) + ".");
  }

  public void printRemedies(List<Remedy> remedies) {
    if (remedies.isEmpty()) {
      return;
    }
    out.print('\n');
    line(
        (remedies.size() == 1 ? "This change makes" : "Each of these changes makes")
            + " it solvable:");
    int width =
        remedies.stream()
            .mapToInt(remedy -> Columns.width(change(remedy)))
            .filter(each -> each <= WIDEST_ALIGNED_CHANGE)
            .max()
            .orElse(0);
    for (Remedy remedy : remedies) {
      row(
          change(remedy) + "  ",
          ansi::good,
          width + 2,
          Decimals.counted(remedy.solution().crossings(), "crossing") + ": " + effect(remedy));
    }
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
