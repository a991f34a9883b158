package solve.read.plan.step;

import static solve.read.plan.token.Kind.GOAL;
import static solve.read.plan.token.Kind.NAME;

import java.util.List;
import solve.puzzle.Attempt;
import solve.read.plan.entry.Entry;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/** Reads lines as loads and sentences. The states that they show must agree. */
final class AsCrossings implements Shape {
  private final Steps steps;
  private final Narrative narrative;
  private final Witness witness;
  private final Compass compass;

  /** Whether a blank line may be meant as the only rower's return, who is never written alone. */
  private final boolean blanksMayCross;

  private boolean hasVerbs;

  AsCrossings(List<Line> head, Vocabulary vocabulary, Steps steps) {
    this.steps = steps;
    compass = new Compass(steps, vocabulary);
    narrative = new Narrative(vocabulary, steps, compass);
    witness = new Witness(vocabulary, steps, compass);
    blanksMayCross =
        vocabulary.hasOnlyRower()
            && head.stream()
                .allMatch(line -> isCargo(line, vocabulary) && !line.entry().isLabelled());
  }

  private static boolean isCargo(Line line, Vocabulary vocabulary) {
    return line.bareNames() != null
        && line.tokens().has(NAME)
        && line.clauses().get(0).subject().countOf(vocabulary.onlyRower()) == 0;
  }

  @Override
  public void add(Line line, boolean inItem) {
    Entry entry = line.entry();
    if (blanksMayCross
        && entry.begins() == Entry.Begins.AFTER_BLANK_LINE
        && compass.isAway()
        && steps.size() > 0) {
      throw new Unclear(
          entry.span(),
          "follows a blank line, which may or may not stand for a crossing",
          "write 'alone' where the rower goes alone, and leave no blank lines");
    }
    if (inItem && hasVerbs && line.bareNames() != null) {
      throw new Unclear(entry.span(), "could be a crossing, or a remark on the one before");
    }
    hasVerbs |= line.row().crossing().hasAny(Kinds.MOVING_VERBS);
    narrative.follow(line.clauses(), inItem);
    boolean statesGoal = line.row().mark() == GOAL && steps.size() == 0;
    if (line.row().showsState() && !statesGoal) {
      witness.check(line.row(), entry.span());
    }
  }

  @Override
  public Attempt.Notation finish() {
    narrative.finish();
    String keyword = hasVerbs ? "sentences" : "loads";
    return new Attempt.Notation(keyword, keyword, false);
  }
}
