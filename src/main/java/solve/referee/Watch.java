package solve.referee;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import solve.puzzle.Danger;
import solve.puzzle.Expression;
import solve.puzzle.Group;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.Who;

/** Keeps one rule's running counts for one company. */
abstract class Watch {
  final Puzzle puzzle;
  final int[] present;
  private final int number;

  private Watch(Puzzle puzzle, int number, int[] present) {
    this.puzzle = puzzle;
    this.number = number;
    this.present = present;
  }

  /** A watch on the rule with this index, over counts that the company keeps up to date. */
  static Watch over(Puzzle puzzle, int number, int[] present) {
    Danger danger = puzzle.rules().get(number).danger();
    if (danger instanceof Danger.Predation predation) {
      return new PredationWatch(puzzle, number, present, predation);
    }
    if (danger instanceof Danger.Outnumbering outnumbering) {
      return new OutnumberingWatch(puzzle, number, present, outnumbering);
    }
    return new ExpressionWatch(puzzle, number, present, (Danger.Forbidden) danger);
  }

  /** Takes note of a change that {@link #present} already shows. */
  abstract void changed(int traveller, int count);

  abstract boolean isAlarmed();

  abstract String describe(String where);

  final String explain(String where) {
    String reason = puzzle.rules().get(number).reason();
    return describe(where)
        + " (rule "
        + (number + 1)
        + (reason == null || reason.isEmpty() ? "" : ": " + reason)
        + ")";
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
              + puzzle.cast().get(member).name());
    }
    return names.toString();
  }

  private static final class PredationWatch extends Watch {
    private final Danger.Predation rule;

    /** The prey that are here without a guardian of their own. */
    private final TreeSet<Integer> exposed = new TreeSet<>();

    private long predators;
    private long protectors;

    PredationWatch(Puzzle puzzle, int number, int[] present, Danger.Predation rule) {
      super(puzzle, number, present);
      this.rule = rule;
    }

    @Override
    void changed(int traveller, int count) {
      predators += rule.predators().contains(traveller) ? count : 0;
      protectors += rule.protectors().contains(traveller) ? count : 0;
      if (rule.prey().contains(traveller)) {
        review(traveller);
      }
      for (Group guardians : rule.guardians()) {
        if (guardians.contains(traveller)) {
          for (Group wards : rule.wards()) {
            review(wards.member(traveller - guardians.first()));
          }
        }
      }
    }

    private void review(int prey) {
      boolean alone = present[prey] > 0;
      for (Group guardians : rule.guardians()) {
        alone = alone && present[guardians.member(rank(prey))] == 0;
      }
      if (alone) {
        exposed.add(prey);
      } else {
        exposed.remove(prey);
      }
    }

    private int rank(int ward) {
      for (Group wards : rule.wards()) {
        if (wards.contains(ward)) {
          return ward - wards.first();
        }
      }
      throw new IllegalStateException("prey outside the wards");
    }

    /** The first exposed prey that has a predator other than itself for company, or -1. */
    private int victim() {
      if (protectors == 0 && predators > 0) {
        for (int prey : exposed) {
          if (predators > (rule.predators().contains(prey) ? 1 : 0)) {
            return prey;
          }
        }
      }
      return -1;
    }

    @Override
    boolean isAlarmed() {
      return victim() >= 0;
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

  private static final class OutnumberingWatch extends Watch {
    private final Danger.Outnumbering rule;
    private long predators;
    private long prey;
    private long protectors;

    OutnumberingWatch(Puzzle puzzle, int number, int[] present, Danger.Outnumbering rule) {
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

  private static final class ExpressionWatch extends Watch {
    private final Danger.Forbidden rule;
    private final IdentityHashMap<Expression.Total, BigDecimal> totals = new IdentityHashMap<>();

    ExpressionWatch(Puzzle puzzle, int number, int[] present, Danger.Forbidden rule) {
      super(puzzle, number, present);
      this.rule = rule;
      rule.expression().forEachTotal(total -> totals.put(total, BigDecimal.ZERO));
    }

    @Override
    void changed(int traveller, int count) {
      totals.replaceAll(
          (total, sum) ->
              total.who().contains(traveller)
                  ? sum.add(
                      total
                          .measure()
                          .of(puzzle.cast().get(traveller))
                          .multiply(BigDecimal.valueOf(count)))
                  : sum);
    }

    @Override
    boolean isAlarmed() {
      return rule.expression().evaluate(total -> requireNonNull(totals.get(total))).signum() != 0;
    }

    @Override
    String describe(String where) {
      return are(here(traveller -> true)) + where + ", against 'never: " + rule.text() + "'";
    }
  }
}
