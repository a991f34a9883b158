package solve.write;

import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Danger;
import solve.puzzle.Group;
import solve.puzzle.River;
import solve.puzzle.Rule;
import solve.puzzle.Who;

/** Writes the items of {@code rules}. */
final class RuleWriter implements Danger.Visitor<Value.Fields> {
  private final River river;
  private final SetNames sets;
  private final ExpressionWriter expressions;

  RuleWriter(River river, SetNames sets, ExpressionWriter expressions) {
    this.river = river;
    this.sets = sets;
    this.expressions = expressions;
  }

  Value write(Rule rule) {
    Value.Fields fields = rule.danger().accept(this);
    List<String> where = new ArrayList<>();
    for (int place = 0; place < river.size(); place++) {
      if (rule.holdsAt(place)) {
        where.add(river.label(place));
      }
    }
    if (where.size() < river.size()) {
      if (rule.inBoat()) {
        where.add("boat");
      }
      fields.put("where", Value.oneOrMore(where));
    } else if (!rule.inBoat()) {
      fields.put("where", "banks");
    }
    String reason = rule.reason();
    return reason == null ? fields : fields.put("reason", reason);
  }

  @Override
  public Value.Fields predation(Danger.Predation danger) {
    if (danger.guardians().isEmpty() || danger.prey().isEmpty()) {
      return unless(hunt(danger.predators(), sets.who(danger.prey())), danger.protectors());
    }
    Value.Fields rule = hunt(danger.predators(), groups(danger.wards()));
    return unless(rule.put("unless-own", groups(danger.guardians())), danger.protectors());
  }

  @Override
  public Value.Fields outnumbering(Danger.Outnumbering danger) {
    Value.Fields rule = hunt(danger.predators(), sets.who(danger.prey()));
    return unless(rule.put("when", "outnumbering"), danger.protectors());
  }

  @Override
  public Value.Fields forbidden(Danger.Forbidden danger) {
    return new Value.Fields().put("never", expressions.write(danger.expression()));
  }

  private Value.Fields hunt(Who predators, Value prey) {
    return new Value.Fields().put("predator", sets.who(predators)).put("prey", prey);
  }

  private Value.Fields unless(Value.Fields rule, Who protectors) {
    return protectors.isEmpty() ? rule : rule.put("unless", sets.who(protectors));
  }

  private Value groups(List<Group> groups) {
    return Value.oneOrMore(groups.stream().map(group -> sets.label(group.name())).toList());
  }
}
