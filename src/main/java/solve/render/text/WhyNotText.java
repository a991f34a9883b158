package solve.render.text;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Plan;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.solver.Blockage;
import solve.solver.Diagnosis;
import solve.solver.Remedy;
import solve.solver.WhyNot;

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
    out.print("\n" + ansi.bad("No solution:") + " ");
    String inTime = puzzle.scoring().deadline() == null ? "" : " by the deadline";
    BigInteger states = why.states();
    if (why.unsafeStart() != null) {
      out.print("the start is unsafe.\n" + Columns.oneLine(why.unsafeStart()) + ".\n");
    } else if (Diagnosis.isBoatOutOfReach(puzzle)) {
      out.print(
          "nobody can move. The boat starts at "
              + puzzle.river().label(puzzle.start().boat())
              + ", where no rower is.\n");
    } else if (states == null) {
      out.print("it is proven that no plan meets the goal" + inTime + ".\n");
    } else if (states.equals(BigInteger.ONE)) {
      out.print("nobody can move. No legal crossing can be made from the start" + inTime + ".\n");
    } else {
      String which = inTime.isEmpty() ? " reachable states" : " states reachable" + inTime;
      out.print(
          "all " + Decimals.grouped(states) + which + " were tried, and none meets the goal.\n");
      if (why.folded()) {
        out.print("(States that differ only by swapping alike travellers count as one.)\n");
      }
      printFurthest(why);
    }
  }

  private void printFurthest(WhyNot why) {
    long misplaced = puzzle.goal().misplaced(why.position());
    if (why.furthest().size() == 0) {
      out.print(
          "Nobody gets further than the start"
              + (misplaced == 0 ? ", and the boat cannot end where it must" : "")
              + ".\n");
      return;
    }
    String rest =
        misplaced > 0
            ? "leaves " + Decimals.counted(misplaced, "traveller") + " short of the goal"
            : "has everyone in place, but is unsafe or has the boat elsewhere";
    out.print(
        "The furthest anyone gets, after "
            + Decimals.counted(why.furthest().size(), "crossing")
            + ", "
            + rest
            + ":\n");
    print(why.position());
  }

  private void print(Position position) {
    int width = 0;
    for (int place = 0; place < puzzle.river().size(); place++) {
      width = Math.max(width, Columns.width(puzzle.river().label(place)));
    }
    for (int place = 0; place < puzzle.river().size(); place++) {
      String name = puzzle.river().label(place);
      out.print(
          "  "
              + ansi.faint(name + ":")
              + Columns.fill(name, width + 1)
              + named(position.at(place))
              + (position.boat() == place ? ansi.faint(" (boat)") : "")
              + "\n");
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
    out.print("\n" + which + ", a solution could take this step:\n");
    out.print(
        "  "
            + puzzle.river().routeLabel(crossing.from(), crossing.to())
            + ": "
            + named(crossing.load())
            + "\n");
    print(blockage.position());
    out.print("But " + Columns.oneLine(blockage.reason()) + ".\n");
  }

  public void printRemedies(List<Remedy> remedies) {
    if (remedies.isEmpty()) {
      return;
    }
    out.print(
        "\n"
            + (remedies.size() == 1 ? "This change makes" : "Each of these changes makes")
            + " it solvable:\n");
    int width =
        remedies.stream()
            .mapToInt(remedy -> Columns.width(change(remedy)))
            .filter(each -> each <= WIDEST_ALIGNED_CHANGE)
            .max()
            .orElse(0);
    for (Remedy remedy : remedies) {
      String change = change(remedy);
      out.print(
          "  "
              + ansi.good(change)
              + Columns.fill(change, width)
              + "  "
              + Decimals.counted(remedy.solution().crossings(), "crossing")
              + ": "
              + effect(remedy)
              + "\n");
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
