package solve.testing;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import solve.puzzle.Crossing;
import solve.puzzle.Danger;
import solve.puzzle.Expression;
import solve.puzzle.Group;
import solve.puzzle.Operator;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/**
 * The rules and expressions for one party, as {@link PlainSearch} reads them.
 *
 * @param crossing null unless the party is in the boat
 * @param ashore who is at each place, leaving out those in the boat
 * @param self the traveller whose own counter is being worked out, or null
 */
record PlainRules(
    Puzzle puzzle,
    Party party,
    Crossing crossing,
    List<Party> ashore,
    List<Long> counters,
    Integer self)
    implements Expression.Visitor<BigDecimal> {

  boolean isSafePlace(int place) {
    return party.size() == 0
        || puzzle.rules().stream()
            .noneMatch(rule -> rule.holdsAt(place) && isViolated(rule.danger()));
  }

  boolean isSafeBoat() {
    return puzzle.rules().stream()
        .filter(rule -> rule.inBoat() && (party.size() > 0 || rule.places() == 0))
        .noneMatch(rule -> isViolated(rule.danger()));
  }

  private boolean isViolated(Danger danger) {
    if (danger instanceof Danger.Forbidden rule) {
      return isTrue(rule.expression());
    }
    if (danger instanceof Danger.Outnumbering rule) {
      return heads(party, rule.prey()) > 0
          && heads(party, rule.predators()) > heads(party, rule.prey())
          && heads(party, rule.protectors()) == 0;
    }
    Danger.Predation rule = (Danger.Predation) danger;
    return heads(party, rule.protectors()) == 0
        && Arrays.stream(rule.prey().members()).anyMatch(prey -> isEaten(prey, rule));
  }

  private boolean isEaten(int prey, Danger.Predation rule) {
    for (Group wards : rule.wards()) {
      for (Group guardians : rule.guardians()) {
        if (wards.contains(prey) && party.countOf(guardians.member(prey - wards.first())) > 0) {
          return false;
        }
      }
    }
    return party.countOf(prey) > 0
        && heads(party.minus(new Party.Builder().add(prey, 1).build()), rule.predators()) > 0;
  }

  static int heads(Party party, Who who) {
    return Arrays.stream(who.members()).map(party::countOf).sum();
  }

  PlainRules forSelf(int traveller) {
    return new PlainRules(puzzle, party, crossing, ashore, counters, traveller);
  }

  BigDecimal value(Expression expression) {
    return expression.accept(this);
  }

  boolean isTrue(Expression expression) {
    return value(expression).signum() != 0;
  }

  private static BigDecimal truth(boolean holds) {
    return BigDecimal.valueOf(holds ? 1 : 0);
  }

  @Override
  public BigDecimal constant(Expression.Constant constant) {
    return constant.value();
  }

  @Override
  public BigDecimal reading(Expression.Reading reading) {
    if (reading instanceof Expression.CounterValue counter) {
      return BigDecimal.valueOf(counters.get(counter.variable().first()));
    }
    if (reading instanceof Expression.Route route) {
      return truth(route.place() == (route.leaving() ? crossing.from() : crossing.to()));
    }
    Expression.Reading read = reading instanceof Expression.WithSelf own ? own.reading() : reading;
    BigDecimal result = BigDecimal.ZERO;
    for (int member = 0; member < puzzle.cast().size(); member++) {
      Who counted =
          reading instanceof Expression.WithSelf own && member == self ? own.selves() : read.who();
      if (counted.contains(member)) {
        BigDecimal share = share(read, member);
        result = read instanceof Expression.Slowest ? result.max(share) : result.add(share);
      }
    }
    return result;
  }

  /** What one traveller or crowd brings to a reading. */
  private BigDecimal share(Expression.Reading reading, int member) {
    if (reading instanceof Expression.Ashore where) {
      return BigDecimal.valueOf(at(where.place()).countOf(member));
    }
    if (reading instanceof Expression.CounterSum sum) {
      int rank = Arrays.binarySearch(sum.variable().members(), member);
      long value = rank < 0 ? 0 : counters.get(sum.variable().first() + rank);
      return BigDecimal.valueOf(value * at(sum.place()).countOf(member));
    }
    Traveller traveller = puzzle.cast().get(member);
    return reading instanceof Expression.Total total
        ? total.measure().of(traveller).multiply(BigDecimal.valueOf(party.countOf(member)))
        : traveller.pace().multiply(truth(party.countOf(member) > 0));
  }

  private Party at(int place) {
    return switch (place) {
      case Expression.CounterSum.ANYWHERE -> puzzle.everyone();
      case Expression.CounterSum.HERE -> party;
      case Expression.Ashore.BEHIND -> ashore.get(crossing.from());
      case Expression.Ashore.AHEAD -> ashore.get(crossing.to());
      default -> ashore.get(place);
    };
  }

  @Override
  public BigDecimal chain(Expression.Chain chain) {
    List<Expression> operands = chain.operands();
    if (chain.operators().get(0) == Operator.AND) {
      return truth(operands.stream().allMatch(this::isTrue));
    }
    if (chain.operators().get(0) == Operator.OR) {
      return truth(operands.stream().anyMatch(this::isTrue));
    }
    BigDecimal result =
        chain.operators().get(0).isArithmetic() ? value(operands.get(0)) : BigDecimal.ONE;
    for (int i = 1; i < operands.size(); i++) {
      BigDecimal right = value(operands.get(i));
      int sign = value(operands.get(i - 1)).subtract(right).signum();
      result =
          switch (chain.operators().get(i - 1)) {
            case PLUS -> result.add(right);
            case MINUS -> result.subtract(right);
            case TIMES -> result.multiply(right);
            case LESS -> result.min(truth(sign == -1));
            case AT_MOST -> result.min(truth(sign != 1));
            case EQUAL -> result.min(truth(sign == 0));
            case UNEQUAL -> result.min(truth(sign != 0));
            case AT_LEAST -> result.min(truth(sign != -1));
            default -> result.min(truth(sign == 1));
          };
    }
    return result;
  }

  @Override
  public BigDecimal remainder(Expression.Remainder remainder) {
    BigDecimal divisor = value(remainder.divisor());
    return value(remainder.dividend()).remainder(divisor).add(divisor).remainder(divisor);
  }

  @Override
  public BigDecimal call(Expression.Call call) {
    List<BigDecimal> sorted = call.operands().stream().map(this::value).sorted().toList();
    return switch (call.kind()) {
      case ABS -> sorted.get(0).abs();
      case FLOOR -> BigDecimal.valueOf(Math.floor(sorted.get(0).doubleValue()));
      case MIN -> sorted.get(0);
      case MAX -> sorted.get(sorted.size() - 1);
    };
  }

  @Override
  public BigDecimal entry(Expression.Entry entry) {
    return entry.values().get(value(entry.index()).intValueExact());
  }
}
