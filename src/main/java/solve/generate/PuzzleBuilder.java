package solve.generate;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import solve.generate.Draft.Ban;
import solve.generate.Draft.Journey;
import solve.generate.Draft.Part;
import solve.generate.Draft.Scope;
import solve.puzzle.Boat;
import solve.puzzle.Danger;
import solve.puzzle.Expression;
import solve.puzzle.Expression.Chain;
import solve.puzzle.Goal;
import solve.puzzle.Group;
import solve.puzzle.Measure;
import solve.puzzle.Objective;
import solve.puzzle.Operator;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Rule;
import solve.puzzle.Scoring;
import solve.puzzle.Story;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/** Turns a draft into a puzzle, with a rule for each of its bans, in their order. */
final class PuzzleBuilder {
  private static final int NEAR = 0;
  private static final int FAR = 1;
  private static final long BOTH_BANKS = 0b11;
  private static final River RIVER =
      new River(List.of("near", "far"), List.of("near", "far"), List.of(1L << FAR, 1L << NEAR));

  private final Draft draft;
  private final List<Part> parts;
  private final List<Traveller> cast = new ArrayList<>();
  private final Map<Role, Group> entries = new HashMap<>();

  private PuzzleBuilder(Draft draft) {
    this.draft = draft;
    this.parts = draft.cast();
    for (Part part : parts) {
      int first = cast.size();
      addTravellers(part);
      entries.put(part.role(), new Group(part.role().name(), first, cast.size() - first));
    }
  }

  static Puzzle build(Draft draft) {
    return new PuzzleBuilder(draft).puzzle();
  }

  private void addTravellers(Part part) {
    Role role = part.role();
    if (draft.isNamed(part)) {
      String initial = role.name().substring(0, 1).toUpperCase(Locale.ROOT);
      for (int number = 1; number <= part.count(); number++) {
        add(part, initial + number, Traveller.Style.NUMBERED, null, 1);
      }
    } else if (part.count() == 1) {
      add(part, role.name(), Traveller.Style.SINGLE, null, 1);
    } else {
      add(part, role.name(), Traveller.Style.CROWD, role.plural(), part.count());
    }
  }

  private void add(
      Part part, String name, Traveller.Style style, @Nullable String plural, int count) {
    BigDecimal weight = BigDecimal.valueOf(draft.bulk(part));
    String group = part.role().name();
    cast.add(
        new Traveller(
            name, name, group, style, plural, count, weight, null, BigDecimal.ZERO, null));
  }

  private Puzzle puzzle() {
    List<Who> rowers = parts.stream().filter(Part::rows).map(part -> who(part.role())).toList();
    Who endNear =
        switch (draft.journey()) {
          case ACROSS -> Who.NOBODY;
          case FERRY -> rowers.get(0);
          case EXCHANGE -> who(parts.get(parts.size() - 1).role());
        };
    Party.Builder near = new Party.Builder();
    Party.Builder far = new Party.Builder();
    List<Integer> ends = new ArrayList<>();
    for (int traveller = 0; traveller < cast.size(); traveller++) {
      boolean startsFar = draft.journey() == Journey.EXCHANGE && endNear.contains(traveller);
      (startsFar ? far : near).add(traveller, cast.get(traveller).count());
      ends.add(endNear.contains(traveller) ? NEAR : FAR);
    }
    BigDecimal room = BigDecimal.valueOf(draft.room());
    boolean weighed = parts.stream().anyMatch(part -> draft.bulk(part) > 1);
    boolean judgesBanks = draft.bans().stream().anyMatch(ban -> ban.scope() != Scope.BOAT);
    return new Puzzle(
        Story.titled(title()),
        cast,
        Who.union(rowers),
        new Boat(
            weighed ? room : null, weighed ? null : room, 1, draft.mayStayAboard() && judgesBanks),
        draft.bans().stream().map(this::rule).toList(),
        RIVER,
        new Position(List.of(near.build(), far.build()), NEAR, List.of()),
        new Goal(ends, draft.journey() == Journey.FERRY ? NEAR : Goal.ANYWHERE),
        new Scoring(Objective.CROSSINGS, false, null, null),
        List.of());
  }

  /** "Market day, with the fox and the geese", after the first rule. */
  private String title() {
    if (draft.bans().isEmpty()) {
      return draft.theme().title();
    }
    List<String> names = new ArrayList<>();
    for (Role role : draft.bans().get(0).hazard().roles()) {
      names.add(draft.part(role).count() == 1 ? role.name() : role.plural());
    }
    return draft.theme().title() + ", with the " + String.join(" and the ", names);
  }

  private Rule rule(Ban ban) {
    long places = ban.scope() == Scope.BOAT ? 0 : BOTH_BANKS;
    return new Rule(danger(ban), places, ban.scope() != Scope.BANKS, null);
  }

  private Danger danger(Ban ban) {
    Role first = ban.hazard().first();
    Role second = ban.hazard().second();
    Who keepers = ban.keeper() == null ? Who.NOBODY : who(ban.keeper());
    return switch (ban.hazard().kind()) {
      case HARMS -> new Danger.Predation(who(first), who(second), keepers, List.of(), List.of());
      case OUTNUMBERS -> new Danger.Outnumbering(who(first), who(second), keepers);
      case GUARDS ->
          new Danger.Predation(
              who(first), who(second), keepers, List.of(entry(second)), List.of(entry(first)));
      case FEARS_SOLITUDE ->
          new Danger.Forbidden(
              both(heads(who(first)), againstOne(Who.range(0, cast.size()), Operator.EQUAL)),
              first.name() + " and everyone = 1");
      case ROCKS_THE_BOAT ->
          new Danger.Forbidden(againstOne(who(first), Operator.MORE), first.name() + " > 1");
      case NEEDS_ESCORT ->
          new Danger.Forbidden(
              both(heads(who(first)), Chain.not(heads(who(second)))),
              first.name() + " and not " + second.name());
    };
  }

  private static Expression both(Expression one, Expression other) {
    return Chain.of(Operator.AND, List.of(one, other));
  }

  private Expression againstOne(Who who, Operator comparison) {
    return Chain.of(comparison, List.of(heads(who), new Expression.Constant(BigDecimal.ONE)));
  }

  private Expression heads(Who who) {
    return Expression.Total.over(Measure.HEADS, who, cast);
  }

  private Group entry(Role role) {
    return Objects.requireNonNull(entries.get(role));
  }

  private Who who(Role role) {
    Group entry = entry(role);
    return Who.range(entry.first(), entry.first() + entry.size());
  }
}
