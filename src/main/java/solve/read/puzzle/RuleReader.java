package solve.read.puzzle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Danger;
import solve.puzzle.Expression;
import solve.puzzle.Group;
import solve.puzzle.Measure;
import solve.puzzle.Rule;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.expression.ExpressionParser;
import solve.read.expression.Namespace;
import solve.read.source.Spelling;
import solve.read.yaml.Node;
import solve.read.yaml.Section;

/** Reads {@code rules}. */
final class RuleReader {
  static final List<String> KEYS =
      List.of("predator", "prey", "when", "unless", "unless-own", "never", "where", "reason");

  private static final int MOST_RULES = 10_000;
  private static final String EXAMPLE = "{predator: wolf, prey: goat, unless: farmer}";

  private final Namespace names;
  private final WhoReader whos;
  private final RiverReader river;
  private final List<Traveller> cast;
  private final Map<List<Object>, Expression> totals = new HashMap<>();

  /** An alias repeats one node, which is then parsed only once. */
  private final IdentityHashMap<Node, Danger> expressions = new IdentityHashMap<>();

  RuleReader(Namespace names, WhoReader whos, RiverReader river, List<Traveller> cast) {
    this.names = names;
    this.whos = whos;
    this.river = river;
    this.cast = cast;
  }

  List<Rule> read(@Nullable Node node) {
    List<Node> items =
        node == null || (node instanceof Node.Mapping map && map.entries().isEmpty())
            ? List.of()
            : node.items();
    if (items.size() > MOST_RULES) {
      throw items
          .get(MOST_RULES)
          .error(
              "there are more rules than the limit of 10,000", "let one rule cover a whole group");
    }
    List<Rule> rules = new ArrayList<>();
    for (Node item : items) {
      rules.add(rule(item.mapping("a rule", EXAMPLE + " or {never: goat and not farmer}")));
    }
    return List.copyOf(rules);
  }

  private Rule rule(Node.Mapping mapping) {
    Section rule = new Section(mapping, "a rule", KEYS);
    Node never = rule.filled("never", "never: goat and cabbage and not farmer");
    Node predator = rule.filled("predator", EXAMPLE);
    Node prey = rule.filled("prey", EXAMPLE);
    Danger danger;
    if (never != null) {
      danger = forbidden(rule, never);
    } else if (predator != null && prey != null) {
      danger = hunt(rule, predator, prey);
    } else {
      String missing =
          predator != null
              ? "'prey'"
              : prey != null ? "'predator'" : "'predator' and 'prey', or 'never'";
      throw mapping.error(
          "this rule lacks " + missing,
          "write it like " + EXAMPLE + ", with one '-' for the whole rule");
    }
    Node where = rule.nonEmpty("where", "where: [far, boat]");
    long places = where == null ? river.all() : 0;
    boolean inBoat = where == null;
    for (Node item : where == null ? List.<Node>of() : where.items()) {
      for (Node.Scalar part : item.scalar("'where'", "where: [far, boat]").splitAtCommas()) {
        String keyword = part.asKeyword();
        inBoat |= keyword.equals("everywhere") || keyword.equals("boat");
        places |=
            keyword.equals("everywhere") || keyword.equals("banks")
                ? river.all()
                : keyword.equals("boat") ? 0 : 1L << place(part);
      }
    }
    return new Rule(danger, places, inBoat, rule.text("reason"));
  }

  private int place(Node.Scalar name) {
    Integer place = river.find(name);
    if (place == null) {
      String keyword = Spelling.nearest(name.text(), RiverReader.WHERE_WORDS);
      throw name.error(
          "unknown place " + name.quoted() + " in 'where'",
          keyword != null
              ? "did you mean '" + keyword + "'?"
              : river.advice(name) + " (or everywhere, banks, boat)");
    }
    return place;
  }

  private Danger forbidden(Section rule, Node never) {
    for (String key : List.of("predator", "prey", "when", "unless", "unless-own")) {
      if (rule.get(key) != null) {
        throw rule.key(key)
            .error(
                "'never' does not go with '" + key + "'",
                key.equals("unless")
                    ? "say it in the expression, with 'and not ...'"
                    : "if these are two rules, start the second with '- '");
      }
    }
    return expressions.computeIfAbsent(
        never,
        node -> {
          Node.Scalar text = node.scalar("'never'", "never: goat and cabbage and not farmer");
          return new Danger.Forbidden(
              new ExpressionParser(text, "'never'", names, this::total).parse(),
              text.text().strip());
        });
  }

  private Expression total(Measure measure, Who who) {
    return totals.computeIfAbsent(
        List.of(measure, who), key -> Expression.Total.over(measure, who, cast));
  }

  private Danger hunt(Section rule, Node predator, Node prey) {
    Who predators = whos.who(predator, "predator");
    Namespace.People hunted = whos.people(prey, "prey");
    Node unless = rule.get("unless");
    Who protectors = unless == null ? Who.NOBODY : whos.who(unless, "unless");
    Node own = rule.get("unless-own");
    boolean guarded = own != null && !own.items().isEmpty();
    Node when = rule.get("when");
    if (when != null) {
      when.oneOf("when", "outnumbering", List.of("outnumbering"));
      if (guarded) {
        throw rule.key("unless-own")
            .error("'unless-own' does not go with 'when'", "write two rules, or use 'unless'");
      }
      return new Danger.Outnumbering(predators, hunted.who(), protectors);
    }
    if (own == null || !guarded) {
      return new Danger.Predation(predators, hunted.who(), protectors, List.of(), List.of());
    }
    List<Group> wards = groups(hunted, prey, "prey");
    List<Group> guardians = groups(whos.people(own, "unless-own"), own, "unless-own");
    for (List<Group> groups : List.of(wards, guardians)) {
      for (Group group : groups) {
        Group first = wards.get(0);
        if (group.size() != first.size()) {
          throw own.error(
              "'unless-own' pairs members one to one, but '"
                  + first.name()
                  + "' has "
                  + first.size()
                  + " and '"
                  + group.name()
                  + "' has "
                  + group.size(),
              "make the groups the same size, and give the others an entry of their own");
        }
      }
    }
    return new Danger.Predation(predators, hunted.who(), protectors, wards, guardians);
  }

  private static List<Group> groups(Namespace.People people, Node node, String key) {
    if (people.groups().isEmpty()) {
      throw node.error(
          "with 'unless-own', '"
              + key
              + "' must name whole groups of the cast, not single travellers or crowds",
          "declare them in 'cast' with 'members' or 'prefix' and write the groups' names; for one"
              + " protector, use 'unless'");
    }
    return people.groups();
  }
}
