package solve.read.plan.step;

import static solve.read.plan.token.Kind.BOAT;
import static solve.read.plan.token.Kind.UNKNOWN;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Party;
import solve.read.plan.entry.Entry;
import solve.read.plan.entry.Row;
import solve.read.plan.entry.Rows;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/**
 * An entry, parsed as far as it can be without knowing the entries before it.
 *
 * @param problem why it is neither a crossing nor a state, or null
 */
record Line(Entry entry, Row row, List<Clause> clauses, @Nullable Unclear problem) {

  static Line of(Entry entry, Rows rows, Vocabulary vocabulary) {
    try {
      Row row = rows.of(entry);
      return new Line(entry, row, Sentence.clauses(row.crossing(), vocabulary), null);
    } catch (Unclear problem) {
      return new Line(entry, Row.EMPTY, List.of(), problem);
    }
  }

  /** This line as one that says nothing. */
  Line blanked() {
    return new Line(entry, Row.EMPTY, List.of(), null);
  }

  Phrase tokens() {
    return entry.tokens();
  }

  boolean startsLine() {
    return entry.begins() != Entry.Begins.MID_LINE;
  }

  boolean tellsCrossing() {
    for (Clause clause : clauses) {
      if (clause.role() == Clause.Role.CROSSES || clause.role() == Clause.Role.BOARDS) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is a part of the plan, and no remark on it. */
  boolean counts() {
    return tellsCrossing() || row.showsState();
  }

  /** Whether it is a reason in words that are not all known, and nothing else. */
  boolean onlyExplains() {
    return !counts() && !clauses.isEmpty() && tokens().has(UNKNOWN);
  }

  /** Who it names if it is only names, which may be a load or a bank, and else null. */
  @Nullable Party bareNames() {
    boolean bare =
        clauses.size() == 1 && !row.showsState() && row.crossing().hasOnly(Kinds.PARTY.and(BOAT));
    return bare ? clauses.get(0).subject() : null;
  }
}
