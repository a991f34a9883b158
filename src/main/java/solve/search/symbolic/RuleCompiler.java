package solve.search.symbolic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import solve.puzzle.Expression;
import solve.puzzle.Measure;
import solve.puzzle.Operator;
import solve.search.symbolic.bdd.Bdd;
import solve.search.symbolic.bdd.Inequality;
import solve.space.SymmetryClass;

/**
 * Turns the expressions judged at one site into diagrams. A tally is a linear sum of variables, so
 * a comparison is an inequality: on the near bank, {@code goat > 0} is {@code 1 - goatIsFar > 0}.
 */
record RuleCompiler(Cast cast, Bdd bdd, RuleCompiler.Site site) {
  /** Where an expression is true. Throws {@link NotLinear} if inequalities cannot say that. */
  int truth(Expression expression) {
    if (!(expression instanceof Expression.Chain chain)
        || chain.operators().get(0).isArithmetic()) {
      return compare(number(expression), Operator.UNEQUAL, LinearSum.of(0));
    }
    List<Expression> operands = chain.operands();
    // Rules only ever ask whether this is above 0.
    if (operands.get(0) instanceof Expression.Unguarded unguarded) {
      return anyUnguarded(unguarded);
    }
    Operator first = chain.operators().get(0);
    if (first == Operator.OR) {
      return bdd.not(
          bdd.andAll(operands.stream().map(operand -> bdd.not(truth(operand))).toList()));
    }
    if (first == Operator.AND) {
      return bdd.andAll(operands.stream().map(this::truth).toList());
    }
    int holds = Bdd.TRUE;
    for (int i = 1; i < operands.size(); i++) {
      Operator operator = chain.operators().get(i - 1);
      holds = bdd.and(holds, compare(operands.get(i - 1), operator, operands.get(i)));
    }
    return holds;
  }

  /** The sum of a measure over those in some roles who are here. */
  LinearSum total(Measure measure, List<Cast.Role> roles) {
    LinearSum total = LinearSum.of(0);
    roles.forEach(role -> total.add(cast.amount(measure, role), heads(role)));
    return total;
  }

  private LinearSum heads(Cast.Role role) {
    return site.families(role.group(), here -> (here & role.bit()) != 0);
  }

  /** A ward's guardians are other roles of its own class, or else classes of one traveller. */
  private int anyUnguarded(Expression.Unguarded reading) {
    List<Integer> allGuarded = new ArrayList<>();
    for (Cast.Role ward : cast.rolesOf(reading.who())) {
      int ownRoles = 0;
      LinearSum others = LinearSum.of(0);
      for (Cast.Role guardian : cast.rolesOf(reading.guardiansOf(ward.example()))) {
        if (guardian.group().equals(ward.group())) {
          ownRoles |= guardian.bit();
        } else {
          others.add(heads(guardian));
        }
      }
      int guardians = ownRoles;
      LinearSum exposed =
          site.families(ward.group(), here -> (here & ward.bit()) != 0 && (here & guardians) == 0);
      LinearSum zero = LinearSum.of(0);
      allGuarded.add(bdd.or(where(exposed.atMost(zero)), where(zero.lessThan(others))));
    }
    return bdd.not(bdd.andAll(allGuarded));
  }

  private int compare(Expression left, Operator operator, Expression right) {
    // This is how "not" is written, and what it negates may be a comparison.
    if (operator == Operator.EQUAL
        && left instanceof Expression.Constant constant
        && constant.value().signum() == 0) {
      return bdd.not(truth(right));
    }
    return compare(number(left), operator, number(right));
  }

  private int compare(LinearSum left, Operator operator, LinearSum right) {
    return switch (operator) {
      case LESS -> where(left.lessThan(right));
      case AT_MOST -> where(left.atMost(right));
      case MORE -> where(right.lessThan(left));
      case AT_LEAST -> where(right.atMost(left));
      case EQUAL -> bdd.and(where(left.atMost(right)), where(right.atMost(left)));
      case UNEQUAL -> bdd.or(where(left.lessThan(right)), where(right.lessThan(left)));
      default -> throw new IllegalStateException(operator + " is no comparison");
    };
  }

  private int where(Inequality inequality) {
    return bdd.where(Bdd.TRUE, inequality);
  }

  private LinearSum number(Expression expression) {
    if (expression instanceof Expression.Total total) {
      return total(total.measure(), cast.rolesOf(total.who()));
    }
    if (expression instanceof Expression.Chain chain && chain.operators().get(0).isArithmetic()) {
      return arithmetic(chain);
    }
    // Anything else is linear only if it reads nothing.
    return new LinearSum(
        expression.evaluate(
            reading -> {
              throw new NotLinear();
            }));
  }

  private LinearSum arithmetic(Expression.Chain chain) {
    LinearSum result = number(chain.operands().get(0));
    for (int i = 0; i < chain.operators().size(); i++) {
      LinearSum right = number(chain.operands().get(i + 1));
      result =
          switch (chain.operators().get(i)) {
            case PLUS -> result.add(right);
            case MINUS -> result.subtract(right);
            default -> product(result, right);
          };
    }
    return result;
  }

  private static LinearSum product(LinearSum left, LinearSum right) {
    if (left.isConstant()) {
      return LinearSum.of(0).add(left.constant(), right);
    }
    if (right.isConstant()) {
      return LinearSum.of(0).add(right.constant(), left);
    }
    throw new NotLinear();
  }

  /** An expression compares something other than sums of tallies, such as a product of two. */
  static final class NotLinear extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NotLinear() {
      super(null, null, false, false);
    }
  }

  /** Where a rule is judged: at a place, or in the boat. */
  interface Site {
    /** How many families of a class have roles here, a bit for each, that pass a test. */
    LinearSum families(SymmetryClass group, IntPredicate rolesHere);

    static Site place(Encoding encoding, int place) {
      return (group, rolesHere) -> {
        LinearSum families = LinearSum.of(0);
        for (int pattern = 0; pattern < group.patterns(); pattern++) {
          if (rolesHere.test(group.rolesAt(pattern, place))) {
            families.add(encoding.count(group, pattern));
          }
        }
        return families;
      };
    }

    static Site boat(Encoding encoding) {
      return (group, rolesHere) -> {
        LinearSum families = LinearSum.of(0);
        for (Encoding.Move move : Encoding.moves(group, 0)) {
          if (rolesHere.test(move.roles())) {
            families.add(encoding.count(group, move));
          }
        }
        return families;
      };
    }
  }
}
