package solve.referee;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntPredicate;
import solve.puzzle.Danger;
import solve.puzzle.Expression;
import solve.puzzle.Group;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Who;

/** Keeps one rule's running counts for one company. */
abstract class RuleMonitor {
  final Puzzle puzzle;
  final int[] present;
  private final int number;

  private RuleMonitor(Puzzle puzzle, int number, int[] present) {
    this.puzzle = puzzle;
    this.number = number;
    this.present = present;
  }

  /**
   * A monitor of the rule with this index, over counts that the company keeps up to date.
   *
   * @param crossing gives the readings that only a crossing has
   */
  static RuleMonitor over(
      Puzzle puzzle, int number, int[] present, Function<Expression.Reading, BigDecimal> crossing) {
    return puzzle
        .rules()
        .get(number)
        .danger()
        .accept(
            new Danger.Visitor<RuleMonitor>() {
              @Override
              public RuleMonitor predation(Danger.Predation danger) {
                return new PredationMonitor(puzzle, number, present, danger);
              }

              @Override
              public RuleMonitor outnumbering(Danger.Outnumbering danger) {
                return new OutnumberingMonitor(puzzle, number, present, danger);
              }

              @Override
              public RuleMonitor forbidden(Danger.Forbidden danger) {
                return new ExpressionMonitor(puzzle, number, present, danger, crossing);
              }
            });
  }

  /** Takes note of a change that {@link #present} already shows. */
  abstract void changed(int traveller, int count);

  abstract boolean isAlarmed();

  abstract String describe(String where);

  final Rule rule() {
    return puzzle.rules().get(number);
  }

  final String explain(String where) {
    return describe(where)
        + " (rule "
        + (number + 1)
        + (hasReason() ? ": " + rule().reason() : "")
        + ")";
  }

  final boolean hasReason() {
    String reason = rule().reason();
    return reason != null && !reason.isEmpty();
  }

  /** Those who are present and pass a test. */
  final Party here(IntPredicate test) {
    Party.Builder party = new Party.Builder();
    for (int traveller = 0; traveller < present.length; traveller++) {
      party.add(traveller, test.test(traveller) ? present[traveller] : 0);
    }
    return party.build();
  }

  final String names(Party party) {
    return new PartyNames(puzzle.cast()).of(party);
  }

  final String are(Party party) {
    return names(party) + (party.heads() == 1 ? " is " : " are ");
  }

  final String without(Who protectors) {
    StringJoiner names = new StringJoiner(" or ", ", without ", "").setEmptyValue("");
    int[] members = protectors.members();
    if (members.length > 3) {
      return ", without any of " + names(puzzle.party(protectors));
    }
    for (int member : members) {
      names.add(
          (puzzle.cast().get(member).count() == 1 ? "" : "any ")
              + puzzle.cast().get(member).label());
    }
    return names.toString();
  }

  private static final class PredationMonitor extends RuleMonitor {
    private final Danger.Predation rule;

    // How many prey are here without a guardian of their own: those that hunt too, and the others.
    private int exposedHunters;
    private int exposedOthers;

    private long predators;
    private long protectors;

    PredationMonitor(Puzzle puzzle, int number, int[] present, Danger.Predation rule) {
      super(puzzle, number, present);
      this.rule = rule;
    }

    @Override
    void changed(int traveller, int count) {
      predators += rule.predators().contains(traveller) ? count : 0;
      protectors += rule.protectors().contains(traveller) ? count : 0;
      if (rule.prey().contains(traveller)) {
        review(traveller, traveller, count);
      }
      for (Group guardians : rule.guardians()) {
        if (guardians.contains(traveller)) {
          for (Group wards : rule.wards()) {
            int ward = wards.member(traveller - guardians.first());
            if (ward != traveller) {
              review(ward, traveller, count);
            }
          }
        }
      }
    }

    /** Counts a prey afresh, now that some of a traveller have come or gone. */
    private void review(int prey, int traveller, int count) {
      int change = isExposed(prey) ? 1 : 0;
      present[traveller] -= count;
      change -= isExposed(prey) ? 1 : 0;
      present[traveller] += count;
      if (rule.predators().contains(prey)) {
        exposedHunters += change;
      } else {
        exposedOthers += change;
      }
    }

    private boolean isExposed(int prey) {
      for (Group guardians : rule.guardians()) {
        if (present[guardians.member(rank(prey))] > 0) {
          return false;
        }
      }
      return present[prey] > 0;
    }

    private int rank(int ward) {
      for (Group wards : rule.wards()) {
        if (wards.contains(ward)) {
          return ward - wards.first();
        }
      }
      throw new IllegalStateException("prey outside the wards");
    }

    /** The first exposed prey that has a predator other than itself for company. */
    private int victim() {
      for (int prey : rule.prey().members()) {
        if (isExposed(prey) && predators > (rule.predators().contains(prey) ? 1 : 0)) {
          return prey;
        }
      }
      throw new IllegalStateException("nobody is in danger");
    }

    @Override
    boolean isAlarmed() {
      return protectors == 0
          && ((exposedOthers > 0 && predators > 0) || (exposedHunters > 0 && predators > 1));
    }

    @Override
    String describe(String where) {
      int victim = victim();
      Party hunters = here(rule.predators()::contains);
      Party eaten =
          new Party.Builder()
              .add(victim, rule.predators().contains(victim) ? 1 : present[victim])
              .build();
      List<Who> helpers = new ArrayList<>(List.of(rule.protectors()));
      for (Group guardians : rule.guardians()) {
        helpers.add(Who.of(guardians.member(rank(victim))));
      }
      return are(eaten)
          + where
          + " with "
          + names(hunters.minus(eaten))
          + without(Who.union(helpers));
    }
  }

  private static final class OutnumberingMonitor extends RuleMonitor {
    private final Danger.Outnumbering rule;
    private long predators;
    private long prey;
    private long protectors;

    OutnumberingMonitor(Puzzle puzzle, int number, int[] present, Danger.Outnumbering rule) {
      super(puzzle, number, present);
      this.rule = rule;
    }

    @Override
    void changed(int traveller, int count) {
      predators += rule.predators().contains(traveller) ? count : 0;
      prey += rule.prey().contains(traveller) ? count : 0;
      protectors += rule.protectors().contains(traveller) ? count : 0;
    }

    @Override
    boolean isAlarmed() {
      return prey > 0 && predators > prey && protectors == 0;
    }

    @Override
    String describe(String where) {
      return are(here(rule.prey()::contains))
          + "outnumbered "
          + where
          + " by "
          + names(here(rule.predators()::contains))
          + without(rule.protectors());
    }
  }

  private static final class ExpressionMonitor extends RuleMonitor {
    private final Danger.Forbidden rule;
    private final IdentityHashMap<Expression.Total, BigDecimal> totals = new IdentityHashMap<>();

    private final Function<Expression.Reading, BigDecimal> crossing;

    ExpressionMonitor(
        Puzzle puzzle,
        int number,
        int[] present,
        Danger.Forbidden rule,
        Function<Expression.Reading, BigDecimal> crossing) {
      super(puzzle, number, present);
      this.rule = rule;
      this.crossing = crossing;
      rule.expression()
          .forEachPart(
              part -> {
                if (part instanceof Expression.Total total) {
                  totals.put(total, BigDecimal.ZERO);
                }
              });
    }

    @Override
    void changed(int traveller, int count) {
      for (Map.Entry<Expression.Total, BigDecimal> sum : totals.entrySet()) {
        if (sum.getKey().who().contains(traveller)) {
          BigDecimal each = sum.getKey().measure().of(puzzle.cast().get(traveller));
          sum.setValue(sum.getValue().add(each.multiply(BigDecimal.valueOf(count))));
        }
      }
    }

    @Override
    boolean isAlarmed() {
      return rule.expression().evaluate(this::read).signum() != 0;
    }

    private BigDecimal read(Expression.Reading reading) {
      if (reading instanceof Expression.Total total) {
        return requireNonNull(totals.get(total));
      }
      return crossing.apply(reading);
    }

    @Override
    String describe(String where) {
      Party party = here(traveller -> true);
      String company = (party.size() == 0 ? "nobody is " : are(party)) + where;
      return hasReason() ? company : company + ", against 'never: " + rule.text() + "'";
    }
  }
}
