package solve.read.puzzle;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Danger;
import solve.puzzle.Group;
import solve.puzzle.Rule;
import solve.puzzle.Who;
import solve.read.puzzle.Expressions.Scope;
import solve.read.source.Spelling;
import solve.read.yaml.Node;

/** Reads {@code rules}. */
record RuleReader(Expressions expressions, WhoReader whos, RiverReader river) {
  private static final int MAX_RULES = 10_000;
  private static final String EXAMPLE = "{predator: wolf, prey: goat, unless: farmer}";
  private static final String NEVER_EXAMPLE = "never: goat and cabbage and not farmer";

  List<Rule> read(@Nullable Node node) {
    List<Node> items = node == null || node.isEmpty() ? List.of() : node.items();

    List<Rule> rules = new ArrayList<>();
    for (Node item : items) {
      item.checkLimit(rules.size() + 1, MAX_RULES, "rules", "let one rule cover a whole group");
      rules.add(rule(item.mapping("a rule", EXAMPLE + " or {never: goat and not farmer}")));
    }
    return List.copyOf(rules);
  }

  private Rule rule(Node.Mapping mapping) {
    Section rule = new Section(mapping, "a rule", Section.RULE);
    Node never = rule.filled("never", NEVER_EXAMPLE);
    Node predator = rule.filled("predator", EXAMPLE);
    Node prey = rule.filled("prey", EXAMPLE);
    Where where = where(rule.nonEmpty("where", "where: [" + river.last() + ", boat]"));
    Danger danger;
    if (never != null) {
      danger = forbidden(rule, never, where.places() == 0 ? Scope.CROSSING : Scope.PLACE);
    } else if (predator != null && prey != null) {
      danger = predation(rule, predator, prey);
    } else {
      String missing = predator == null ? "'predator'" : "'prey'";
      throw mapping.error(
          "this rule lacks "
              + (predator == null && prey == null ? "'predator' and 'prey', or 'never'" : missing),
          "write it like " + EXAMPLE + ", with one '-' for the whole rule");
    }
    return new Rule(danger, where.places(), where.inBoat(), rule.text("reason"));
  }

  private record Where(long places, boolean inBoat) {}

  private Where where(@Nullable Node node) {
    if (node == null) {
      return new Where(river.all(), true);
    }
    long places = 0;
    boolean inBoat = false;
    for (Node item : node.items()) {
      for (Node.Scalar part : item.scalar("'where'", "where: [banks, boat]").splitAtCommas()) {
        switch (part.asKeyword()) {
          case "everywhere" -> {
            places = river.all();
            inBoat = true;
          }
          case "banks" -> places = river.all();
          case "boat" -> inBoat = true;
          default -> places |= 1L << place(part);
        }
      }
    }
    return new Where(places, inBoat);
  }

  private int place(Node.Scalar name) {
    Integer place = river.indexes.find(name.asName());
    if (place == null) {
      String keyword = Spelling.nearest(name.text(), RiverReader.WHERE_WORDS);
      throw name.error(
          "unknown place " + name.quoted() + " in 'where'",
          keyword != null
              ? "did you mean '" + keyword + "'?"
              : river.indexes.advice(name.asName()) + " (or everywhere, banks, boat)");
    }
    return place;
  }

  private Danger forbidden(Section rule, Node never, Scope scope) {
    for (String key : List.of("predator", "prey", "when", "unless", "unless-own")) {
      if (rule.has(key)) {
        throw rule.error(
            key,
            "'never' does not go with '" + key + "'",
            key.equals("unless")
                ? "say it in the expression, with 'and not ...'"
                : "if these are two rules, start the second with '- '");
      }
    }
    Expressions.Parsed parsed = expressions.read(never, "never", NEVER_EXAMPLE, scope);
    return new Danger.Forbidden(parsed.expression(), parsed.text());
  }

  private Danger predation(Section rule, Node predator, Node prey) {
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
        String advice = "write two rules, or use 'unless'";
        throw rule.error("unless-own", "'unless-own' does not go with 'when'", advice);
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
              "'unless-own' pairs members one to one, but '%s' has %s and '%s' has %s"
                  .formatted(first.name(), first.size(), group.name(), group.size()),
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
              + "' must name whole groups of the cast, not travellers or crowds",
          "declare them in 'cast' with 'members', 'prefix' or 'first' and write the groups' names;"
              + " for one protector, use 'unless'");
    }
    return people.groups();
  }
}
