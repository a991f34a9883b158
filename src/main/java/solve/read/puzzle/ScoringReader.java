package solve.read.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Cost;
import solve.puzzle.Objective;
import solve.puzzle.Scoring;
import solve.puzzle.Story;
import solve.read.expression.Expressions;
import solve.read.expression.Numbers;
import solve.read.expression.Scope;
import solve.read.source.Spelling;
import solve.read.yaml.Node;
import solve.read.yaml.Section;

/** Reads {@code cost}, {@code minimize} and {@code deadline}, and applies their flags. */
final class ScoringReader {
  private static final String COST_EXAMPLE = "cost: 1 + everyone";

  private final Section top;
  private final List<Change> changes;
  private final boolean timed;

  ScoringReader(Section top, List<Change> changes, boolean timed) {
    this.top = top;
    this.changes = changes;
    this.timed = timed;
  }

  Scoring read(Expressions expressions, Numbers numbers, List<Story.Param> params) {
    Cost cost = cost(expressions, params);
    // What could be minimized. The last is the default.
    List<String> choices = new ArrayList<>(List.of("crossings"));
    if (timed) {
      choices.add("time");
    }
    if (cost != null) {
      choices.add("cost");
    }
    String keyword = choices.get(choices.size() - 1);
    for (Node minimize : Change.values(top.get("minimize"), changes, Change.Setting.MINIMIZE)) {
      keyword = choice(minimize.scalar("'minimize'", "minimize: crossings"), choices);
    }
    Objective objective = Objective.valueOf(keyword.toUpperCase(Locale.ROOT));
    BigDecimal deadline = null;
    for (Node written : Change.values(top.get("deadline"), changes, Change.Setting.DEADLINE)) {
      deadline = numbers.number(written, "deadline");
      if (objective != Objective.TIME) {
        throw written.error(
            "a 'deadline' goes only with 'minimize: time'",
            timed
                ? "minimize time, or drop the deadline"
                : "give the travellers times in 'cast', or drop the deadline");
      }
    }
    return new Scoring(objective, timed, cost, deadline);
  }

  private static String choice(Node.Scalar written, List<String> choices) {
    String keyword = written.asKeyword();
    if (choices.contains(keyword)) {
      return keyword;
    }
    throw switch (keyword) {
      case "time" ->
          written.error(
              "time cannot be minimized, since nobody has a 'time'",
              "give the travellers times in 'cast', or minimize crossings");
      case "cost" ->
          written.error(
              "cost cannot be minimized, since the puzzle has no 'cost'",
              "add a line like " + COST_EXAMPLE + ", or minimize crossings");
      default ->
          written.error(
              "'minimize' cannot be " + written.quoted(), Spelling.advice(keyword, choices));
    };
  }

  private @Nullable Cost cost(Expressions expressions, List<Story.Param> params) {
    Node node = top.nonEmpty("cost", COST_EXAMPLE);
    if (node == null) {
      return null;
    }
    for (Story.Param param : params) {
      if (param.name().equalsIgnoreCase("cost")) {
        throw top.key("cost")
            .error(
                "a puzzle with a 'cost' cannot also have a param of that name",
                "rename the param, like fare");
      }
    }
    Expressions.Parsed parsed = expressions.read(node, "cost", COST_EXAMPLE, Scope.CROSSING);
    Cost cost = new Cost(parsed.expression(), parsed.text(), node.location());
    if (parsed.range().high().signum() < 0) {
      throw cost.negative(parsed.range().high()).located();
    }
    return cost;
  }
}
