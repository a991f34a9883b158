package solve.render.data;

import java.io.PrintWriter;
import java.util.stream.Stream;
import solve.answer.Outcome;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.render.text.ModelTable;

/** A solution in the machine formats that are plain lines. */
public final class Lines {
  /** A line for each crossing. */
  public static void moves(Outcome.Solved solved, PrintWriter out) {
    Puzzle puzzle = solved.puzzle();
    for (Crossing crossing : solved.plan().crossings()) {
      out.print(puzzle.river().route(crossing.from(), crossing.to()) + ":");
      Party load = crossing.load();
      for (Party.Entry entry : load) {
        String name = " " + puzzle.cast().get(entry.traveller()).name();
        for (int copy = 0; copy < entry.count(); copy++) {
          out.print(name);
        }
      }
      out.print('\n');
    }
  }

  /** A line for each state, with how many of each traveller are at the first place. */
  public static void vectors(Outcome.Solved solved, PrintWriter out) {
    solved.trace().positions().forEach(state -> out.print(vector(solved, state, " ") + "\n"));
  }

  /** The same vectors on one line, as textbooks write them: {@code (3,3) -> (3,1) -> (3,2)}. */
  public static void chain(Outcome.Solved solved, PrintWriter out) {
    out.print("(" + vector(solved, solved.puzzle().start(), ",") + ")");
    Stream<Position> later = solved.trace().positions().skip(1);
    later.forEach(state -> out.print(" -> (" + vector(solved, state, ",") + ")"));
    out.print('\n');
  }

  private static String vector(Outcome.Solved solved, Position position, String separator) {
    return ModelTable.joined(position.at(0).counts(solved.puzzle().cast().size()), separator);
  }
}
