package solve.search.symbolic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import solve.space.BoatLimits;
import solve.space.FoldedCrossing;
import solve.space.SymmetryClass;

/**
 * Gives the variables their meaning. A state is how many families of each class show each pattern,
 * and a load is how many make each move, all in binary. Pattern 0 takes no bits, since it has the
 * families that are left over. So a lone traveller on two banks is one bit of state ("far") and one
 * of load ("aboard").
 *
 * <p>Identical couples have three counts (husband far, wife far, both far), and five moves: the
 * husband or the wife leaves, with the other here or across the river, or both leave. The bits of
 * all eight numbers are interleaved, highest first, so that comparing their sums takes only a
 * carry.
 */
final class Encoding {
  /** Families that show a pattern send some roles, a bit for each. It is the nth from its place. */
  record Move(int pattern, int roles, int nth) {}

  final BitSet stateVariables = new BitSet();
  final BitSet loadVariables = new BitSet();

  /** The variables of each class and pattern, the lowest bit first. */
  private final int[][][] counts;

  /** The same for each class and move. The moves from all places share them. */
  private final int[][][] loads;

  /** The classes in the order of their variables. */
  final List<SymmetryClass> classes = new ArrayList<>();

  private int variables;

  /** Numbers the variables block by block, and interleaves the classes within a block. */
  Encoding(List<List<SymmetryClass>> blocks, BoatLimits limits) {
    blocks.forEach(classes::addAll);
    this.counts = new int[classes.size()][][];
    this.loads = new int[classes.size()][][];
    for (SymmetryClass group : classes) {
      counts[group.index()] = new int[group.patterns()][width(group.size())];
      counts[group.index()][0] = new int[0];
      loads[group.index()] =
          moves(group, 0).stream()
              .map(move -> new int[width(limits.burden(group, move.roles).most())])
              .toArray(int[][]::new);
    }
    for (List<SymmetryClass> block : blocks) {
      int widest = block.stream().mapToInt(group -> width(group.size())).max().orElse(0);
      for (int bit = widest - 1; bit >= 0; bit--) {
        for (SymmetryClass group : block) {
          number(loads[group.index()], bit, loadVariables);
          number(counts[group.index()], bit, stateVariables);
        }
      }
    }
  }

  private static int width(int most) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(most);
  }

  /** Each bit takes an even variable, and leaves the odd one for its value after a crossing. */
  private void number(int[][] numbers, int bit, BitSet kind) {
    for (int[] bits : numbers) {
      if (bit < bits.length) {
        bits[bit] = variables;
        kind.set(variables);
        variables += 2;
      }
    }
  }

  /** In order of their roles, so that the nth move from every place takes the same roles. */
  static List<Move> moves(SymmetryClass group, int from) {
    List<Move> moves = new ArrayList<>();
    for (int roles = 1; roles < 1 << group.roles(); roles++) {
      for (int pattern = 0; pattern < group.patterns(); pattern++) {
        if ((roles & ~group.rolesAt(pattern, from)) == 0) {
          moves.add(new Move(pattern, roles, moves.size()));
        }
      }
    }
    return moves;
  }

  int variables() {
    return variables;
  }

  /** How many families make a move. */
  LinearSum count(SymmetryClass group, Move move) {
    return LinearSum.binary(loads[group.index()][move.nth]);
  }

  /** The most bits that any move of a class takes. */
  int loadWidth(SymmetryClass group) {
    return Arrays.stream(loads[group.index()]).mapToInt(bits -> bits.length).max().orElse(0);
  }

  /** How many families show a pattern. */
  LinearSum count(SymmetryClass group, int pattern) {
    if (pattern > 0) {
      return LinearSum.binary(counts[group.index()][pattern]);
    }
    LinearSum rest = LinearSum.of(group.size());
    for (int[] bits : counts[group.index()]) {
      rest.subtract(LinearSum.binary(bits));
    }
    return rest;
  }

  /** How many show a pattern, other than 0, after a crossing. */
  LinearSum countAfter(SymmetryClass group, int pattern) {
    return LinearSum.binary(
        Arrays.stream(counts[group.index()][pattern]).map(variable -> variable + 1).toArray());
  }

  /** The true variables of the start. */
  BitSet start() {
    BitSet values = new BitSet();
    for (SymmetryClass group : classes) {
      int[] families = new int[group.patterns()];
      group.families().forEach(family -> families[family.startPattern()] += family.copies());
      for (int pattern = 1; pattern < families.length; pattern++) {
        int[] bits = counts[group.index()][pattern];
        for (int bit = 0; bit < bits.length; bit++) {
          values.set(bits[bit], ((families[pattern] >> bit) & 1) == 1);
        }
      }
    }
    return values;
  }

  /** The crossing that some true variables describe. */
  FoldedCrossing crossing(int from, int to, BitSet values) {
    List<FoldedCrossing.Part> parts = new ArrayList<>();
    for (SymmetryClass group : classes) {
      for (Move move : moves(group, from)) {
        int[] bits = loads[group.index()][move.nth];
        int families = 0;
        for (int bit = 0; bit < bits.length; bit++) {
          families |= values.get(bits[bit]) ? 1 << bit : 0;
        }
        if (families > 0) {
          parts.add(new FoldedCrossing.Part(group, move.pattern, move.roles, families));
        }
      }
    }
    return new FoldedCrossing(from, to, parts);
  }
}
