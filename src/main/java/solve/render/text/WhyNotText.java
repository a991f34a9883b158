package solve.render.text;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.solver.Outcome;
import solve.solver.Remedy;
import solve.solver.WhyNot;

/** "No solution" for people: what was proven, and what would help. */
public final class WhyNotText {
  private WhyNotText() {}

  public static void printProof(WhyNot why, Ansi ansi, PrintWriter out) {
    Puzzle puzzle = why.puzzle();
    PuzzleSummary.print(puzzle, ansi, out);
    out.print("\n" + ansi.bad("No solution:") + " ");
    String inTime = puzzle.scoring().deadline() == null ? "" : " by the deadline";
    if (why.unsafeStart() != null) {
      out.print("the start is unsafe.\n" + Columns.oneLine(why.unsafeStart()) + ".\n");
    } else if (why.states() == null) {
      out.print("it is proven that no plan meets the goal" + inTime + ".\n");
    } else if (why.states().equals(BigInteger.ONE)) {
      out.print("nobody can move. No legal crossing can be made from the start" + inTime + ".\n");
    } else {
      out.print(
          "all "
              + Decimals.grouped(why.states())
              + (inTime.isEmpty() ? " reachable states" : " states reachable" + inTime)
              + " were tried, and none meets the goal.\n");
      out.print(
          why.folded()
              ? "(States that differ only by swapping alike travellers count as one.)\n"
              : "");
      printFurthest(why, ansi, out);
    }
  }

  private static void printFurthest(WhyNot why, Ansi ansi, PrintWriter out) {
    Puzzle puzzle = why.puzzle();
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
    int width = puzzle.river().places().stream().mapToInt(Columns::width).max().orElse(0);
    PartyNames partyNames = new PartyNames(puzzle.cast());
    for (int place = 0; place < puzzle.river().size(); place++) {
      String name = puzzle.river().name(place);
      Party party = why.position().at(place);
      out.print(
          "  "
              + ansi.faint(name + ":")
              + Columns.fill(name, width + 1)
              + (party.size() == 0 ? "nobody" : partyNames.of(party))
              + (why.position().boat() == place ? ansi.faint(" (boat)") : "")
              + "\n");
    }
  }

  public static void printRemedies(
      Puzzle puzzle, List<Remedy> remedies, Ansi ansi, PrintWriter out) {
    if (remedies.isEmpty()) {
      return;
    }
    out.print(
        "\n"
            + (remedies.size() == 1 ? "This change makes" : "Each of these changes makes")
            + " it solvable:\n");
    int width =
        remedies.stream()
            .mapToInt(remedy -> Columns.width(flag(puzzle, remedy)))
            .filter(each -> each <= 30)
            .max()
            .orElse(0);
    for (Remedy remedy : remedies) {
      String flag = flag(puzzle, remedy);
      Outcome.Solved solved = remedy.solution();
      out.print(
          "  "
              + ansi.good(flag)
              + Columns.fill(flag, width)
              + "  "
              + Decimals.counted(solved.crossings(), "crossing")
              + ": "
              + effect(puzzle, remedy)
              + "\n");
    }
  }

  private static String flag(Puzzle puzzle, Remedy remedy) {
    Puzzle changed = remedy.solution().puzzle();
    return switch (remedy.kind()) {
      case CAPACITY -> {
        BigDecimal capacity = requireNonNull(changed.boat().capacity());
        boolean seatsToo = puzzle.boat().seats() != null && changed.boat().seats() == null;
        yield "--capacity "
            + Decimals.text(capacity)
            + (seatsToo ? " --seats " + Decimals.text(capacity) : "");
      }
      case SEATS -> "--seats " + changed.boat().seats();
      case ROWER -> "--rowers " + who(changed.cast(), changed.rowers());
      case LANDING -> "--landing may-stay-aboard";
      case DEADLINE -> "--deadline " + Decimals.text(remedy.solution().score().time());
    };
  }

  private static String effect(Puzzle puzzle, Remedy remedy) {
    Outcome.Solved solved = remedy.solution();
    return switch (remedy.kind()) {
      case CAPACITY ->
          "the least capacity that works, enough for " + largestLoad(solved, puzzle::weightOf);
      case SEATS ->
          "the fewest seats that work, enough for "
              + largestLoad(solved, load -> BigDecimal.valueOf(load.heads()));
      case ROWER ->
          Arrays.stream(solved.puzzle().rowers().members())
              .filter(rower -> !puzzle.rowers().contains(rower))
              .mapToObj(rower -> puzzle.cast().get(rower).name() + " rows too")
              .collect(Collectors.joining());
      case LANDING -> "travellers may wait in the boat";
      case DEADLINE -> "the least time that it can take";
    };
  }

  private static String largestLoad(Outcome.Solved solved, Function<Party, BigDecimal> size) {
    return new PartyNames(solved.puzzle().cast()).of(solved.plan().largestLoad(size));
  }

  /** Names for a flag, with a whole group called by its own name. */
  private static String who(List<Traveller> cast, Who who) {
    Set<String> partial = new HashSet<>();
    for (int index = 0; index < cast.size(); index++) {
      if (!who.contains(index)) {
        partial.add(cast.get(index).group());
      }
    }
    Set<String> names = new LinkedHashSet<>();
    for (int index : who.members()) {
      names.add(
          partial.contains(cast.get(index).group())
              ? cast.get(index).name()
              : cast.get(index).group());
    }
    return String.join(",", names);
  }
}
