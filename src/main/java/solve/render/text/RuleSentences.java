package solve.render.text;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import solve.puzzle.Danger;
import solve.puzzle.Group;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Traveller;
import solve.puzzle.Undefined;
import solve.puzzle.Who;

/** A puzzle's rules in English, written from the model. */
public final class RuleSentences {
  private static final int MOST_ITEMS = 12;

  private final Puzzle puzzle;

  public RuleSentences(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  /**
   * A rule in brief: "The goat may not be with the wolf unless the farmer is there." A reason takes
   * the place of an expression, and long lists are cut short.
   */
  public String line(Rule rule) {
    return new Sentence(rule, false).text();
  }

  /** A rule in full, from which a reader could write it again. It always says where it holds. */
  public String statement(Rule rule) {
    return new Sentence(rule, true).text();
  }

  /** One rule's sentence. Each visit gives the main clause, with no capital and no full stop. */
  private final class Sentence implements Danger.Visitor<String> {
    private final Rule rule;
    private final boolean complete;
    private final WhoWords whos;
    private final String here;

    Sentence(Rule rule, boolean complete) {
      this.rule = rule;
      this.complete = complete;
      this.whos = new WhoWords(puzzle, complete ? Integer.MAX_VALUE : MOST_ITEMS);
      this.here = rule.places() == 0 ? "aboard" : "there";
    }

    String text() {
      String where = where();
      String reason = rule.reason() == null ? "" : withoutFullStop(rule.reason());
      String sentence;
      if (!complete && !reason.isEmpty() && rule.danger() instanceof Danger.Forbidden) {
        // A reason may tell the danger or its opposite, and this frame suits both.
        sentence = "Beware" + (where.isEmpty() ? "" : ", " + where) + ": " + reason;
      } else {
        String clause = rule.danger().accept(this);
        sentence =
            capitalized(where.isEmpty() ? clause : where + ", " + clause)
                + (reason.isEmpty() ? "" : " (" + reason + ")");
      }
      return sentence + (wouldCondemnAnEmptyPlace() ? ". An empty place is exempt." : ".");
    }

    /** "on either bank", or nothing for a rule in brief that holds everywhere. */
    private String where() {
      List<String> places = new ArrayList<>();
      for (int place = 0; place < puzzle.river().size(); place++) {
        if (rule.holdsAt(place)) {
          places.add(puzzle.river().label(place));
        }
      }
      if (places.isEmpty()) {
        return "in the boat";
      }
      String ashore = "at " + whos.list(places, "and");
      if (places.size() == puzzle.river().size()) {
        if (rule.inBoat() && !complete) {
          return "";
        }
        ashore = places.size() == 2 ? "on either bank" : "at every place";
      }
      if (rule.inBoat()) {
        return ashore + " and in the boat";
      }
      return complete ? ashore + ", but not in the boat" : ashore;
    }

    @Override
    public String predation(Danger.Predation danger) {
      Who predators = danger.predators();
      Who prey = danger.prey();
      if (predators.isEmpty() || prey.isEmpty()) {
        return "this rule concerns nobody";
      }
      String company = whos.any(predators);
      if (whos.isIndividual(predators) && !whos.isEveryone(prey) && !prey.equals(predators)) {
        prey = prey.minus(predators);
      } else if (whos.isEveryone(predators)) {
        company = "anyone else";
      } else if (whos.isCrowd(predators) && prey.equals(predators)) {
        company = "another " + whos.counted(predators, false);
      } else if (!whos.isIndividual(predators) && !prey.minus(predators).equals(prey)) {
        company += ", other than itself,";
      }
      String subject =
          whos.isIndividual(prey) ? whos.all(prey) + " may not" : whos.none(prey) + " may";
      String clause =
          subject + " be with " + company + unless(danger.protectors(), guardians(danger));
      return clause.endsWith(",") ? clause.substring(0, clause.length() - 1) : clause;
    }

    @Override
    public String outnumbering(Danger.Outnumbering danger) {
      if (danger.predators().isEmpty() || danger.prey().isEmpty()) {
        return "this rule concerns nobody";
      }
      boolean several = danger.predators().members().length > 1;
      return whos.all(danger.prey())
          + (complete ? ", if " + here + " at all," : "")
          + " may not be outnumbered by "
          + whos.all(danger.predators())
          + (several ? " together" : "")
          + unless(danger.protectors(), "");
    }

    @Override
    public String forbidden(Danger.Forbidden danger) {
      return "it may never be that "
          + new ExpressionWords(puzzle, whos, here).condition(danger.expression());
    }

    private String unless(Who protectors, String guardians) {
      StringJoiner exceptions = new StringJoiner(", or ", " unless ", "").setEmptyValue("");
      if (!protectors.isEmpty()) {
        exceptions.add(whos.any(protectors) + " is " + here);
      }
      if (!guardians.isEmpty()) {
        exceptions.add("their own guardian is " + here + ": " + guardians);
      }
      return exceptions.toString();
    }

    /** "A for a, B for b", or for groups that are all numbered, "H1 for W1, and so on". */
    private String guardians(Danger.Predation danger) {
      if (danger.wards().isEmpty()) {
        return "";
      }
      int ranks = danger.wards().get(0).size();
      int shown = complete ? ranks : Math.min(ranks, MOST_ITEMS);
      if (ranks > 3 && areNumbered(danger.wards()) && areNumbered(danger.guardians())) {
        shown = 2;
      }
      StringJoiner pairs = new StringJoiner(danger.wards().size() > 1 ? "; " : ", ");
      for (int rank = 0; rank < shown; rank++) {
        pairs.add(
            whos.any(ofRank(danger.guardians(), rank))
                + " for "
                + whos.all(ofRank(danger.wards(), rank)));
      }
      return shown < ranks ? pairs + ", and so on" : pairs.toString();
    }

    private boolean areNumbered(List<Group> groups) {
      for (Group group : groups) {
        if (puzzle.cast().get(group.first()).style() != Traveller.Style.NUMBERED) {
          return false;
        }
      }
      return true;
    }

    private boolean wouldCondemnAnEmptyPlace() {
      if (rule.places() == 0 || !(rule.danger() instanceof Danger.Forbidden forbidden)) {
        return false;
      }
      try {
        return forbidden.expression().evaluate(reading -> BigDecimal.ZERO).signum() != 0;
      } catch (Undefined e) {
        return true;
      }
    }
  }

  private static Who ofRank(List<Group> groups, int rank) {
    List<Who> members = new ArrayList<>();
    for (Group group : groups) {
      members.add(Who.of(group.member(rank)));
    }
    return Who.union(members);
  }

  private static String withoutFullStop(String reason) {
    String line = Columns.oneLine(reason).strip();
    return line.endsWith(".") ? line.substring(0, line.length() - 1) : line;
  }

  /** A traveller's name keeps its case, since {@code a} and {@code A} may be two of them. */
  private static String capitalized(String clause) {
    for (String opening :
        List.of(
            "the ",
            "this ",
            "it may never ",
            "no ",
            "none of ",
            "nobody ",
            "in the ",
            "on either ",
            "at ")) {
      if (clause.startsWith(opening)) {
        return Character.toUpperCase(clause.charAt(0)) + clause.substring(1);
      }
    }
    return clause;
  }
}
