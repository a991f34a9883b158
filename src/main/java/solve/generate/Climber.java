package solve.generate;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.answer.Outcome;
import solve.puzzle.Puzzle;

/**
 * Finds one puzzle by hill climbing with restarts. It keeps a change to a draft if the puzzle is
 * still solvable, and no further from the length that it aims at. So an unsolvable puzzle is found
 * one small change away from a solvable one.
 */
final class Climber {
  /** The changes that may bring a climb no nearer before it starts afresh. */
  private static final int PATIENCE = 25;

  /** A crossing too many or too few is as far off as 2 to this power solutions too many. */
  private static final int WEIGHT_OF_A_CROSSING = 2;

  /**
   * What a climb looks for.
   *
   * @param lengths those that will do, or for an unsolvable puzzle those to look near
   * @param choosy whether it must also need thought, have wrong turns, and not be padded
   */
  record Target(Range lengths, boolean solvable, boolean choosy) {}

  /**
   * The draft that a climb has got to.
   *
   * @param shortfall the crossings that it lacks
   */
  private record Best(Draft draft, int distance, int shortfall) {}

  private final Range travellers;
  private final boolean unique;
  private final Dice dice;
  private final Drafter drafter;
  private final Examiner examiner = new Examiner();
  private final Critic critic;
  private int longestSeen;

  Climber(Range travellers, boolean unique, Dice dice, List<Puzzle> known) {
    this.critic = new Critic(examiner, known);
    this.travellers = travellers;
    this.unique = unique;
    this.dice = dice;
    this.drafter = new Drafter(dice, unique);
  }

  /** The most crossings that any draft so far has needed. */
  int longestSeen() {
    return longestSeen;
  }

  /** Returns null if about so much work finds nothing. */
  @Nullable Generated find(Target target, long work) {
    long deadline = examiner.work() + work;
    Generated found = null;
    while (found == null && examiner.work() < deadline) {
      found = climb(target, dice.within(target.lengths()));
    }
    return found;
  }

  private @Nullable Generated climb(Target target, int aim) {
    Set<Draft> tried = new HashSet<>();
    Draft draft = drafter.fresh(heads(aim), aim);
    Best best = null;
    for (int idle = 0; idle < PATIENCE; idle++) {
      Outcome outcome = tried.add(draft) ? solve(draft, target, unique && target.solvable()) : null;
      boolean wanted = !target.solvable() && outcome instanceof Outcome.Unsolvable;
      if (outcome instanceof Outcome.Solved solved) {
        Best next = new Best(draft, distance(solved, aim), aim - solved.crossings());
        int gain = best == null ? 0 : best.distance() - next.distance();
        if (gain >= 0 && (!target.choosy() || critic.needsThought(solved))) {
          best = next;
          idle = gain > 0 ? 0 : idle;
          wanted = meets(solved, target);
        }
      }
      if (best == null) {
        return null;
      }
      Generated found = wanted ? finish(draft, target) : null;
      if (found != null) {
        return found;
      }
      draft = drafter.changed(best.draft(), best.shortfall());
    }
    return null;
  }

  /** Mostly a size at which a small boat takes that long, since small puzzles are the neatest. */
  private int heads(int crossings) {
    int heads = dice.within(travellers);
    if (dice.oneIn(4)) {
      return heads;
    }
    return Math.max(travellers.least(), Math.min(heads, crossings / 2 + 2));
  }

  /**
   * Returns null for a draft that is not worth solving. Even that is work, so every search ends.
   */
  private @Nullable Outcome solve(Draft draft, Target target, boolean count) {
    long size = draft.size();
    examiner.begin(size);
    if (size > Examiner.LARGEST
        || !travellers.contains(draft.heads())
        || (target.choosy() && draft.isPadded())
        || !draft.makesSense()
        || !draft.bans().stream().allMatch(draft::suits)) {
      return null;
    }
    Outcome outcome = examiner.solve(PuzzleBuilder.build(draft), count);
    if (outcome instanceof Outcome.Solved solved) {
      longestSeen = Math.max(longestSeen, solved.crossings());
    }
    return outcome;
  }

  private static int distance(Outcome.Solved solved, int aim) {
    int surplus = solved.count() == null ? 0 : solved.count().bitLength() - 1;
    return WEIGHT_OF_A_CROSSING * Math.abs(solved.crossings() - aim) + surplus;
  }

  private boolean meets(Outcome.Solved solved, Target target) {
    return target.solvable()
        && target.lengths().contains(solved.crossings())
        && (!unique || BigInteger.ONE.equals(solved.count()));
  }

  /**
   * Strikes out the rules that do not matter, which keeps the length. A family that loses its rule
   * becomes two crowds, with no more solutions than before, so each round counts again.
   */
  private @Nullable Generated finish(Draft found, Target target) {
    Draft draft = found;
    Outcome outcome = solve(draft, target, target.solvable());
    while (outcome != null) {
      int idle = critic.idleRule(outcome);
      if (idle < 0) {
        return critic.pass(outcome, target.choosy());
      }
      draft = draft.withoutBan(idle);
      outcome = solve(draft, target, target.solvable());
    }
    return null;
  }
}
