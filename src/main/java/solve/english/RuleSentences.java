package solve.english;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Danger;
import solve.puzzle.Expression;
import solve.puzzle.Group;
import solve.puzzle.Noun;
import solve.puzzle.Operator;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Traveller;
import solve.puzzle.Undefined;
import solve.puzzle.Who;

/** A puzzle's rules in English, written from the model. */
public final class RuleSentences {
  private static final int MAX_ITEMS = 12;

  private final Puzzle puzzle;

  public RuleSentences(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  /** The sentence of the rule that has this place in the file, counted from 1. */
  public String sentence(int number) {
    Rule rule = puzzle.rules().get(number - 1);
    boolean everywhere = rule.inBoat() && Long.bitCount(rule.places()) == puzzle.river().size();
    return new Wording(rule, Integer.MAX_VALUE).text(everywhere ? "" : where(rule) + ", ");
  }

  /** The same after its number: "Rule 2: The goat may not be with the cabbage." */
  public String numbered(int number) {
    return "Rule " + number + ": " + sentence(number);
  }

  /**
   * A rule in brief: "The wolf may not be with the goat unless the farmer is there." It says where
   * it holds unless that is everywhere. A reason takes the place of an expression, and long lists
   * are cut short.
   */
  public String line(Rule rule) {
    boolean everywhere = rule.inBoat() && Long.bitCount(rule.places()) == puzzle.river().size();
    String where = everywhere ? "" : where(rule);
    if (rule.danger() instanceof Danger.Forbidden && !reason(rule).isEmpty()) {
      // A reason may tell the danger or its opposite, and this frame suits both.
      return "Beware" + (everywhere ? "" : ", " + where) + ": " + reason(rule) + ".";
    }
    return new Wording(rule, MAX_ITEMS).text(everywhere ? "" : where + ", ");
  }

  /**
   * A rule in full, but for {@link #where} it holds, for a reader who has been told the groups of
   * the cast.
   */
  public String statement(Rule rule) {
    return new Wording(rule, Integer.MAX_VALUE).text("");
  }

  /** "on both banks and in the boat". */
  public String where(Rule rule) {
    if (rule.places() == 0) {
      return "in the boat";
    }
    String ashore = new PlaceWords(puzzle.river()).atAll(rule.places());
    return rule.inBoat() ? ashore + " and in the boat" : ashore;
  }

  private static String reason(Rule rule) {
    String reason = rule.reason() == null ? "" : rule.reason().strip();
    return reason.endsWith(".") ? reason.substring(0, reason.length() - 1) : reason;
  }

  /** One rule's words. Each visit gives the main clause, with no capital and no full stop. */
  private final class Wording implements Danger.Visitor<String> {
    private static final String NOBODY = "nobody in this cast comes under this rule";

    private final Rule rule;
    private final int mostItems;
    private final boolean complete;
    private final WhoWords byName;
    private final WhoWords whos;
    private final ExpressionWords expressions;
    private final String here;

    Wording(Rule rule, int mostItems) {
      this.rule = rule;
      this.mostItems = mostItems;
      this.complete = mostItems == Integer.MAX_VALUE;
      this.byName = new WhoWords(puzzle, mostItems);
      // The pairs of a rule with guardians show who is in its groups.
      boolean pairs = rule.danger() instanceof Danger.Predation danger && !danger.wards().isEmpty();
      this.whos = complete || pairs ? byName.usingGroups() : byName;
      this.here = rule.places() == 0 ? "aboard" : "there";
      this.expressions =
          new ExpressionWords(puzzle, whos, rule.places() == 0 ? "aboard" : "present");
    }

    String text(String opening) {
      String reason = reason(rule).isEmpty() ? "" : " (" + reason(rule) + ")";
      return English.sentence(opening + rule.danger().accept(this) + reason)
          + expressions.definitions()
          + (wouldHoldOfNobody() ? exemption() : "");
    }

    private String exemption() {
      boolean boatToo = rule.inBoat() && puzzle.boat().crew() == 0;
      return " An empty place" + (boatToo ? " or boat" : "") + " is exempt.";
    }

    @Override
    public String predation(Danger.Predation danger) {
      if (danger.predators().isEmpty() || danger.prey().isEmpty()) {
        return NOBODY;
      }
      // Being together is mutual, so a single traveller is made the subject.
      boolean predatorFirst = danger.wards().isEmpty() && whos.isIndividual(danger.predators());
      Who subject = predatorFirst ? danger.predators() : danger.prey();
      Who company = predatorFirst ? danger.prey() : danger.predators();
      String exceptions = unless(danger.protectors(), guardians(danger));
      if (!whos.isIndividual(subject)) {
        return whos.none(subject) + " may be with " + anyOther(company, subject) + exceptions;
      }
      Who others = company.minus(subject);
      if (others.isEmpty()) {
        return NOBODY;
      }
      String anyOther = whos.isEveryone(company) ? "anyone else" : whos.any(others);
      return whos.all(subject) + " may not be with " + anyOther + exceptions;
    }

    /** Nobody is a danger to itself. */
    private String anyOther(Who company, Who subject) {
      if (whos.isEveryone(company)) {
        return "anyone else";
      }
      if (company.equals(subject)) {
        return "another " + whos.counted(company, false);
      }
      boolean overlaps = !subject.minus(company).equals(subject);
      return whos.any(company) + (overlaps ? " (other than themselves)" : "");
    }

    @Override
    public String outnumbering(Danger.Outnumbering danger) {
      Who predators = danger.predators();
      if (predators.isEmpty() || danger.prey().isEmpty()) {
        return NOBODY;
      }
      String ifAny = whos.isIndividual(danger.prey()) ? ", if " : ", if any are ";
      boolean mixed = whos.noun(predators) == null && !whos.isIndividual(predators);
      return whos.all(danger.prey())
          + (complete ? ifAny + here + "," : "")
          + " may not be outnumbered by "
          + whos.all(predators)
          + (mixed ? " together" : "")
          + unless(danger.protectors(), "");
    }

    @Override
    public String forbidden(Danger.Forbidden danger) {
      String idiom = idiom(danger.expression());
      if (idiom != null) {
        return idiom;
      }
      return (rule.judgesCrossings() ? "no crossing is allowed if " : "it must never happen that ")
          + expressions.condition(danger.expression());
    }

    /** The plain words for {@code X and not Y} and for {@code X and everyone = 1}. */
    private @Nullable String idiom(Expression expression) {
      List<Expression> both = Shapes.pair(expression, Operator.AND);
      Who who = both.isEmpty() ? Who.NOBODY : counted(both.get(0));
      if (who.isEmpty()) {
        return null;
      }
      List<Expression> sides = Shapes.pair(both.get(1), Operator.EQUAL);
      if (sides.isEmpty()) {
        return null;
      }
      String mayNot = whos.isIndividual(who) ? whos.all(who) + " may not" : whos.none(who) + " may";
      if (whos.isEveryone(counted(sides.get(0))) && Shapes.isNumber(sides.get(1), 1)) {
        return mayNot + (rule.judgesCrossings() ? " cross alone" : " be all alone");
      }
      Who needed = counted(sides.get(1));
      if (Shapes.isNumber(sides.get(0), 0) && !needed.isEmpty()) {
        return mayNot
            + (rule.judgesCrossings() ? " cross" : " be there")
            + " without "
            + whos.some(needed);
      }
      return null;
    }

    private String unless(Who protectors, String guardians) {
      StringJoiner exceptions = new StringJoiner(", or ", " unless ", "").setEmptyValue("");
      if (!protectors.isEmpty()) {
        exceptions.add(whos.some(protectors) + " is " + here);
      }
      if (!guardians.isEmpty()) {
        exceptions.add(guardians);
      }
      return exceptions.toString();
    }

    /** "their own husband is there (H1 for W1, H2 for W2, and so on)". */
    private String guardians(Danger.Predation danger) {
      if (danger.wards().isEmpty()) {
        return "";
      }
      int ranks = danger.wards().get(0).size();
      int shown = Math.min(ranks, mostItems);
      if (ranks > 3 && areNumbered(danger.wards()) && areNumbered(danger.guardians())) {
        shown = 2;
      }
      List<String> pairs = new ArrayList<>();
      for (int rank = 0; rank < shown; rank++) {
        pairs.add(
            byName.any(ofRank(danger.guardians(), rank))
                + " for "
                + byName.all(ofRank(danger.wards(), rank)));
      }
      if (shown < ranks) {
        pairs.add("and so on");
      }
      boolean onePair = danger.wards().size() == 1 && danger.guardians().size() == 1;
      return "their own "
          + guardian(danger.guardians())
          + " is "
          + here
          + " ("
          + String.join(onePair ? ", " : "; ", pairs)
          + ")";
    }

    /** "husband", or "father or mother", or else "guardian". */
    private String guardian(List<Group> groups) {
      List<String> nouns = new ArrayList<>();
      for (Group group : groups) {
        Noun noun = whos.noun(Who.range(group.first(), group.first() + group.size()));
        if (noun == null || !group.name().equals(noun.singular())) {
          return "guardian";
        }
        nouns.add(group.name());
      }
      return English.list(nouns, "or");
    }

    private boolean areNumbered(List<Group> groups) {
      for (Group group : groups) {
        if (puzzle.cast().get(group.first()).style() != Traveller.Style.NUMBERED) {
          return false;
        }
      }
      return true;
    }

    /** Whether the words would condemn an empty place, which is always safe. */
    private boolean wouldHoldOfNobody() {
      if (rule.judgesCrossings() || !(rule.danger() instanceof Danger.Forbidden forbidden)) {
        return false;
      }
      try {
        return forbidden.expression().evaluate(reading -> BigDecimal.ZERO).signum() != 0;
      } catch (Undefined e) {
        return true;
      }
    }
  }

  /** Whom a plain name counts, or nobody for any other expression. */
  private static Who counted(Expression expression) {
    HeadCount heads = HeadCount.of(expression);
    return heads == null || heads.ashore() != null ? Who.NOBODY : heads.who();
  }

  private static Who ofRank(List<Group> groups, int rank) {
    List<Who> members = new ArrayList<>();
    for (Group group : groups) {
      members.add(Who.of(group.member(rank)));
    }
    return Who.union(members);
  }
}
