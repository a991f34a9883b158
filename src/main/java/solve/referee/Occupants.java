package solve.referee;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.english.PlaceWords;
import solve.english.RuleSentences;
import solve.english.TravellerWords;
import solve.puzzle.Amount;
import solve.puzzle.Danger;
import solve.puzzle.Expression;
import solve.puzzle.Group;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Undefined;
import solve.puzzle.Variable;
import solve.puzzle.Who;

/**
 * The travellers at one place, or in the boat, and the rules that hold there. Each rule keeps
 * running counts, so the cost of an arrival or a departure does not depend on the size of the cast.
 */
public final class Occupants {
  private final Puzzle puzzle;
  private final int place;
  private final @Nullable Scene scene;
  private final int[] present;
  private final List<Watch> watches = new ArrayList<>();
  private long heads;

  /** An empty place, in a puzzle without counters. */
  public Occupants(Puzzle puzzle, int place) {
    this(puzzle, place, null);
  }

  /** An empty place or boat, whose rules may also read the rest of a scene. */
  Occupants(Puzzle puzzle, int place, @Nullable Scene scene) {
    this.puzzle = puzzle;
    this.place = place;
    this.scene = scene;
    this.present = new int[puzzle.cast().size()];
    for (int number = 1; number <= puzzle.rules().size(); number++) {
      Rule rule = puzzle.rules().get(number - 1);
      if (place == Fault.BOAT ? rule.inBoat() : rule.holdsAt(place)) {
        watches.add(new Watch(number, rule, rule.danger().accept(new Monitors())));
      }
    }
  }

  /** A rule that holds here, with its place in the file, counted from 1. */
  private record Watch(int number, Rule rule, Monitor monitor) {}

  private final class Monitors implements Danger.Visitor<Monitor> {
    @Override
    public Monitor predation(Danger.Predation danger) {
      return new PredationMonitor(danger);
    }

    @Override
    public Monitor outnumbering(Danger.Outnumbering danger) {
      return new OutnumberingMonitor(danger);
    }

    @Override
    public Monitor forbidden(Danger.Forbidden danger) {
      return new ExpressionMonitor(danger.expression());
    }
  }

  /** Adds one traveller or some of a crowd, or removes them if the count is negative. */
  public void change(int traveller, int count) {
    present[traveller] += count;
    heads += count;
    for (Watch watch : watches) {
      watch.monitor.changed(traveller, count);
    }
  }

  void change(Party party, int sign) {
    for (Party.Entry entry : party) {
      change(entry.traveller(), sign * entry.count());
    }
  }

  int countOf(int traveller) {
    return present[traveller];
  }

  Party party() {
    return Party.of(present);
  }

  public boolean isSafe() {
    return firstViolated(true) == null;
  }

  /** Says who breaks which rule here, or returns null. It may leave out rules about counters. */
  @Nullable Fault danger(int step, boolean withCounters) {
    Watch watch = firstViolated(withCounters);
    if (watch == null) {
      return null;
    }
    String where = place == Fault.BOAT ? "in the boat" : new PlaceWords(puzzle.river()).at(place);
    RuleSentences sentences = requireNonNull(scene).sentences();
    String rule = sentences.sentence(watch.number);
    Situation situation = watch.monitor.situation(sentences.travellers(), where);
    String quoted = rule.endsWith(".") ? rule.substring(0, rule.length() - 1) : rule;
    String reason = situation.text + ", which breaks rule " + watch.number + ": " + quoted;
    return new Fault(
        step, Fault.Kind.UNSAFE, reason, situation.text, watch.number, place, situation.involved);
  }

  /** An expression that has no value is an error only if no other rule is violated. */
  private @Nullable Watch firstViolated(boolean withCounters) {
    Undefined undefined = null;
    for (Watch watch : watches) {
      try {
        Rule rule = watch.rule;
        boolean applies =
            (heads > 0 || rule.judgesCrossings()) && (withCounters || !rule.readsCounters());
        if (applies && watch.monitor.isViolated()) {
          return watch;
        }
      } catch (Undefined e) {
        undefined = e;
      }
    }
    if (undefined != null) {
      throw undefined;
    }
    return null;
  }

  private Party presentAmong(Who who) {
    Party.Builder party = new Party.Builder();
    for (int traveller : who.members()) {
      party.add(traveller, present[traveller]);
    }
    return party.build();
  }

  private static String subject(TravellerWords words, Party party) {
    return words.party(party) + (words.isSingular(party) ? " is " : " are ");
  }

  private static String without(TravellerWords words, Who protectors) {
    return protectors.isEmpty() ? "" : ", without " + words.any(protectors);
  }

  /** Who is where, as far as that explains a violation. */
  private record Situation(String text, Party involved) {}

  /** Keeps the running counts of one rule. */
  private interface Monitor {
    /** Is called after the travellers have arrived or left. */
    void changed(int traveller, int count);

    boolean isViolated();

    Situation situation(TravellerWords words, String where);
  }

  private final class PredationMonitor implements Monitor {
    private final Danger.Predation rule;
    private long predators;
    private long protectors;

    // The prey that is here without its own guardian. Some prey are predators as well.
    private int exposedPredators;
    private int exposedOthers;

    PredationMonitor(Danger.Predation rule) {
      this.rule = rule;
    }

    @Override
    public void changed(int traveller, int count) {
      predators += rule.predators().contains(traveller) ? count : 0;
      protectors += rule.protectors().contains(traveller) ? count : 0;
      if (rule.prey().contains(traveller)) {
        recount(traveller, traveller, count);
      }
      for (Group guardians : rule.guardians()) {
        if (guardians.contains(traveller)) {
          for (Group wards : rule.wards()) {
            int ward = wards.member(traveller - guardians.first());
            if (ward != traveller) {
              recount(ward, traveller, count);
            }
          }
        }
      }
    }

    /** Compares whether one prey is exposed now with whether it was before a traveller moved. */
    private void recount(int prey, int moved, int count) {
      int change = isExposed(prey) ? 1 : 0;
      present[moved] -= count;
      change -= isExposed(prey) ? 1 : 0;
      present[moved] += count;
      if (rule.predators().contains(prey)) {
        exposedPredators += change;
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
      throw new IllegalStateException("the prey is in no group of wards");
    }

    @Override
    public boolean isViolated() {
      return protectors == 0
          && ((exposedOthers > 0 && predators > 0) || (exposedPredators > 0 && predators > 1));
    }

    @Override
    public Situation situation(TravellerWords words, String where) {
      for (int prey : rule.prey().members()) {
        boolean isPredator = rule.predators().contains(prey);
        if (isExposed(prey) && predators > (isPredator ? 1 : 0)) {
          Party victim = new Party.Builder().add(prey, isPredator ? 1 : present[prey]).build();
          List<Who> absent = new ArrayList<>(List.of(rule.protectors()));
          rule.guardians().forEach(guardians -> absent.add(Who.of(guardians.member(rank(prey)))));
          Party others = presentAmong(rule.predators()).minus(victim);
          String company = " with " + words.party(others) + without(words, Who.union(absent));
          return new Situation(subject(words, victim) + where + company, victim.plus(others));
        }
      }
      throw new IllegalStateException("nobody is in danger");
    }
  }

  private final class OutnumberingMonitor implements Monitor {
    private final Danger.Outnumbering rule;
    private long predators;
    private long prey;
    private long protectors;

    OutnumberingMonitor(Danger.Outnumbering rule) {
      this.rule = rule;
    }

    @Override
    public void changed(int traveller, int count) {
      predators += rule.predators().contains(traveller) ? count : 0;
      prey += rule.prey().contains(traveller) ? count : 0;
      protectors += rule.protectors().contains(traveller) ? count : 0;
    }

    @Override
    public boolean isViolated() {
      return prey > 0 && predators > prey && protectors == 0;
    }

    @Override
    public Situation situation(TravellerWords words, String where) {
      String by =
          " by " + words.party(presentAmong(rule.predators())) + without(words, rule.protectors());
      return new Situation(
          subject(words, presentAmong(rule.prey())) + "outnumbered " + where + by,
          presentAmong(Who.union(List.of(rule.prey(), rule.predators()))));
    }
  }

  private final class ExpressionMonitor implements Monitor {
    private final Expression expression;
    private final IdentityHashMap<Expression.Total, BigDecimal> totals = new IdentityHashMap<>();

    ExpressionMonitor(Expression expression) {
      this.expression = expression;
      for (Expression.Reading reading : expression.readings()) {
        if (reading instanceof Expression.Total total) {
          totals.put(total, BigDecimal.ZERO);
        }
      }
    }

    @Override
    public void changed(int traveller, int count) {
      for (Map.Entry<Expression.Total, BigDecimal> sum : totals.entrySet()) {
        if (sum.getKey().who().contains(traveller)) {
          BigDecimal each = sum.getKey().measure().of(puzzle.cast().get(traveller));
          sum.setValue(sum.getValue().add(each.multiply(BigDecimal.valueOf(count))));
        }
      }
    }

    @Override
    public boolean isViolated() {
      return expression.evaluate(this::read).signum() != 0;
    }

    private BigDecimal read(Expression.Reading reading) {
      if (reading instanceof Expression.Total total) {
        return requireNonNull(totals.get(total));
      }
      return requireNonNull(scene).read(reading, reading.who(), Occupants.this);
    }

    @Override
    public Situation situation(TravellerWords words, String where) {
      List<Who> counted = new ArrayList<>();
      Set<String> counters = new LinkedHashSet<>();
      for (Expression.Reading reading : expression.readings()) {
        counted.add(reading.who());
        Variable counter = reading.variable();
        if (counter != null) {
          counters.add(Amount.of(puzzle, counter, requireNonNull(scene).counters).text());
        }
      }
      Party involved = presentAmong(Who.union(counted));
      String values = counters.isEmpty() ? "" : " (" + String.join("; ", counters) + ")";
      return new Situation(
          subject(words, party()) + where + values, involved.size() == 0 ? party() : involved);
    }
  }
}
