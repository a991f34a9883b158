package solve.space.rules;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.puzzle.Danger;
import solve.puzzle.Expression;
import solve.puzzle.Measure;
import solve.puzzle.Operator;
import solve.puzzle.Rule;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/**
 * Writes each kind of danger as expressions. For example:
 *
 * <pre>
 * predator: wolf, prey: goat, unless: man      goat &gt; 0 and wolf &gt; 0 and man = 0
 * predator: big, prey: small, unless-own: big  unguarded(small) &gt; 0 and big &gt; 0
 * predator: thief, prey: everyone              others &gt; 0 and thief &gt; 0;  thief &gt; 0 and thief &gt; 1
 * predator: fox, prey: hen, when: outnumbering hen &gt; 0 and fox &gt; hen
 * </pre>
 */
final class Lowering implements Danger.Visitor<List<Expression>> {
  private static final Expression ZERO = new Expression.Constant(BigDecimal.ZERO);
  private static final Expression ONE = new Expression.Constant(BigDecimal.ONE);

  private final List<Traveller> cast;
  private final Map<Who, Expression> heads = new HashMap<>();

  Lowering(List<Traveller> cast) {
    this.cast = cast;
  }

  /** The expressions of which any makes a rule's places unsafe. */
  List<Expression> of(Rule rule) {
    return rule.judgesCrossings() ? rule.danger().expressions() : rule.danger().accept(this);
  }

  Expression heads(Who who) {
    return heads.computeIfAbsent(who, key -> Expression.Total.over(Measure.HEADS, who, cast));
  }

  @Override
  public List<Expression> predation(Danger.Predation danger) {
    Who harmless = danger.prey().minus(danger.predators());
    Who hunters = danger.prey().minus(harmless);
    List<Expression> cases = new ArrayList<>();
    if (!harmless.isEmpty()) {
      cases.add(hunt(danger, harmless, ZERO));
    }
    // Prey that is a predator too is no danger to itself.
    if (!hunters.isEmpty()) {
      cases.add(hunt(danger, hunters, ONE));
    }
    return cases;
  }

  private Expression hunt(Danger.Predation danger, Who prey, Expression tolerated) {
    Expression exposed = heads(prey);
    if (!danger.wards().isEmpty()) {
      exposed = new Expression.Unguarded(prey, danger.wards(), danger.guardians(), exposed.bound());
    }
    return threat(exposed, more(heads(danger.predators()), tolerated), danger.protectors());
  }

  @Override
  public List<Expression> outnumbering(Danger.Outnumbering danger) {
    Expression prey = heads(danger.prey());
    return List.of(threat(prey, more(heads(danger.predators()), prey), danger.protectors()));
  }

  private Expression threat(Expression prey, Expression enoughPredators, Who protectors) {
    List<Expression> all = new ArrayList<>(List.of(more(prey, ZERO), enoughPredators));
    if (!protectors.isEmpty()) {
      all.add(Expression.Chain.not(heads(protectors)));
    }
    return Expression.Chain.of(Operator.AND, all);
  }

  /** An empty place is always safe. */
  @Override
  public List<Expression> forbidden(Danger.Forbidden danger) {
    Expression occupied = more(heads(Who.range(0, cast.size())), ZERO);
    return List.of(Expression.Chain.of(Operator.AND, List.of(occupied, danger.expression())));
  }

  private static Expression more(Expression left, Expression right) {
    return Expression.Chain.of(Operator.MORE, List.of(left, right));
  }
}
