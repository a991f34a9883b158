package solve.space;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Crossing;
import solve.puzzle.Party;

/**
 * A crossing without names: how many families of each class and pattern send which roles. It is
 * compared by identity, which is quick, and enough to recognize a load of a {@link LoadIndex}.
 */
public final class FoldedCrossing {
  /** Some families that show one pattern, and send the same roles, with a bit for each role. */
  public record Part(SymmetryClass group, int pattern, int roles, int families) {}

  private final int from;
  private final int to;
  private final List<Part> parts;
  private @Nullable FoldedCrossing reverse;

  public FoldedCrossing(int from, int to, List<Part> parts) {
    this.from = from;
    this.to = to;
    this.parts = parts;
  }

  public int from() {
    return from;
  }

  public int to() {
    return to;
  }

  public List<Part> parts() {
    return parts;
  }

  /** The crossing that takes the same travellers back. It is made once, for plans to share. */
  public FoldedCrossing reversed() {
    if (reverse == null) {
      List<Part> back = new ArrayList<>(parts.size());
      for (Part part : parts) {
        back.add(new Part(part.group, patternAfter(part), part.roles, part.families));
      }
      reverse = new FoldedCrossing(to, from, back);
    }
    return reverse;
  }

  int patternAfter(Part part) {
    return part.group.moved(part.pattern, part.roles, from, to);
  }

  /** This crossing, with one example traveller standing for each role of each class. */
  public Crossing example() {
    Party.Builder load = new Party.Builder();
    for (Part part : parts) {
      for (int roles = part.roles; roles != 0; roles &= roles - 1) {
        load.add(part.group.example(Integer.numberOfTrailingZeros(roles)), part.families);
      }
    }
    return new Crossing(from, to, load.build());
  }
}
