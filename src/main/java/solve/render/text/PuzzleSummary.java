package solve.render.text;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import solve.answer.Outcome;
import solve.english.English;
import solve.english.RuleSentences;
import solve.puzzle.Amount;
import solve.puzzle.Boat;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Decimals;
import solve.puzzle.Goal;
import solve.puzzle.Measure;
import solve.puzzle.Objective;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Score;
import solve.puzzle.Scoring;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/** Shows in a few lines how a puzzle was understood, with its flags applied. */
public final class PuzzleSummary {
  private static final int MAX_ITEMS = 12;
  private static final int MAX_RULES = 20;
  private static final int MAX_EXPRESSION_LENGTH = 300;
  private static final int MAX_RULE_LENGTH = 1_000;

  /** The title, or else the file's name, with the params. */
  public static String heading(Puzzle puzzle) {
    List<String> params = puzzle.story().params();
    return Columns.oneLine(puzzle.story().heading())
        + (params.isEmpty() ? "" : " (" + abridged(params, ", ") + ")");
  }

  /** Prints the heading and the facts. */
  public static void print(Puzzle puzzle, Report report) {
    report.heading(1, heading(puzzle));
    Table table = new Table().gap(1).wrapFrom(1);
    of(puzzle).forEach((label, fact) -> table.add(report.ansi().faint(label + ":"), fact));
    report.table(table);
  }

  /** Each fact under its label. Only the rules are whole sentences, with a full stop. */
  public static Map<String, String> of(Puzzle puzzle) {
    Map<String, String> facts = new LinkedHashMap<>();
    List<String> changes = puzzle.story().changes();
    if (!changes.isEmpty()) {
      facts.put("Changed by", Columns.clipped(String.join(" ", changes), MAX_EXPRESSION_LENGTH));
    }
    facts.put("Boat", boat(puzzle));
    PartyNames names = new PartyNames(puzzle.cast());
    Party rowers = puzzle.party(puzzle.rowers());
    facts.put("Rowers", rowers.equals(puzzle.everyone()) ? "everyone" : names.orNobody(rowers));
    addRiver(puzzle, names, facts);
    if (!puzzle.weighsByHeads()) {
      facts.put("Weights", grouped(puzzle, names, Attribute.WEIGHT));
    }
    if (puzzle.reads(Measure.VALUE)) {
      facts.put("Values", grouped(puzzle, names, Attribute.VALUE));
    }
    if (puzzle.scoring().timed()) {
      facts.put("Times", grouped(puzzle, names, Attribute.TIME));
    }
    if (puzzle.limitsTrips()) {
      facts.put("Trips", grouped(puzzle, names, Attribute.TRIPS));
    }
    Cost cost = puzzle.scoring().cost();
    if (cost != null) {
      facts.put(
          "Cost", Columns.clipped(cost.text(), MAX_EXPRESSION_LENGTH) + ", for each crossing");
    }
    if (!puzzle.counters().isEmpty()) {
      facts.put("Counters", counters(puzzle, names));
    }
    Goal.Until until = puzzle.goal().until();
    int usual = until == null ? puzzle.river().size() - 1 : Goal.ANYWHERE;
    if (Collections.frequency(puzzle.goal().places(), usual) < puzzle.cast().size()) {
      facts.put("Goal", grouped(puzzle, names, Attribute.GOAL));
    }
    if (until != null) {
      facts.put("Until", Columns.clipped(until.text(), MAX_EXPRESSION_LENGTH));
    }
    Objective objective = puzzle.scoring().objective();
    if (objective != Objective.COST
        && (cost != null || (objective == Objective.CROSSINGS && puzzle.scoring().timed()))) {
      facts.put("Minimize", objective.keyword());
    }
    BigDecimal deadline = puzzle.scoring().deadline();
    if (deadline != null) {
      facts.put("Deadline", Decimals.text(deadline));
    }
    addRules(puzzle, facts);
    return facts;
  }

  /** The places, the routes and the start, where they are not the usual ones. */
  private static void addRiver(Puzzle puzzle, PartyNames names, Map<String, String> facts) {
    River river = puzzle.river();
    List<String> routes = new ArrayList<>();
    List<String> starts = new ArrayList<>();
    for (int place = 0; place < river.size(); place++) {
      for (int other = place + 1; other < river.size(); other++) {
        if (river.hasRoute(place, other)) {
          routes.add(river.label(place) + " - " + river.label(other));
        }
      }
      if (puzzle.start().at(place).size() > 0) {
        starts.add(names.of(puzzle.start().at(place)) + " at " + river.label(place));
      }
    }
    if (!river.labels().equals(List.of("near", "far"))) {
      facts.put("Places", abridged(river.labels(), ", "));
    }
    if (routes.size() < river.size() * (river.size() - 1) / 2) {
      facts.put("Routes", abridged(routes, ", "));
    }
    if (!puzzle.start().at(0).equals(puzzle.everyone())) {
      facts.put("Start", abridged(starts, "; "));
    }
  }

  private static void addRules(Puzzle puzzle, Map<String, String> facts) {
    int count = puzzle.rules().size();
    RuleSentences sentences = new RuleSentences(puzzle);
    for (int number = 1; number <= Math.min(count, MAX_RULES); number++) {
      facts.put("Rule " + number, Columns.clipped(sentences.sentence(number), MAX_RULE_LENGTH));
    }
    if (count > MAX_RULES) {
      facts.put(
          "Rules", Decimals.grouped(count - MAX_RULES) + " more, which 'solve describe' states");
    }
  }

  /** "9 crossings", with the time and the cost if the puzzle has them. */
  public static String length(Puzzle puzzle, Score score) {
    List<String> parts = new ArrayList<>();
    parts.add(Decimals.counted(score.crossings(), "crossing"));
    for (Amount amount : Amount.of(puzzle, score)) {
      parts.add("a " + amount.name() + " of " + amount.number());
    }
    return English.list(parts, "and");
  }

  /** The closing sentence of a solution. */
  public static String total(Outcome.Solved solved) {
    Scoring scoring = solved.puzzle().scoring();
    String best =
        switch (scoring.objective()) {
          case CROSSINGS -> scoring.hasTimeOrCost() ? "fewest crossings" : "fewest";
          case TIME -> "least time";
          case COST -> "least cost";
        };
    return "Solved in " + length(solved.puzzle(), solved.score()) + ", the " + best + " possible.";
  }

  private static String boat(Puzzle puzzle) {
    Boat boat = puzzle.boat();
    StringJoiner text = new StringJoiner(", ").setEmptyValue("any capacity");
    if (boat.capacity() != null) {
      text.add("capacity " + Decimals.text(boat.capacity()));
    }
    if (boat.seats() != null) {
      text.add(Decimals.counted(boat.seats().longValue(), "seat"));
    }
    if (boat.crew() != 1) {
      text.add(boat.crew() == 0 ? "needs no rower" : "needs " + boat.crew() + " rowers");
    }
    if (boat.mayStayAboard()) {
      text.add("travellers may stay aboard");
    }
    if (puzzle.hasBoatsEverywhere()) {
      text.add("one waits at every place");
    } else if (puzzle.start().boat() != 0) {
      text.add("starts at " + puzzle.river().label(puzzle.start().boat()));
    }
    if (puzzle.goal().boat() != Goal.ANYWHERE) {
      text.add("must end at " + puzzle.river().label(puzzle.goal().boat()));
    }
    return text.toString();
  }

  private static String counters(Puzzle puzzle, PartyNames names) {
    List<String> items = new ArrayList<>();
    for (Counter counter : puzzle.counters()) {
      String next = Columns.clipped(counter.text(), MAX_EXPRESSION_LENGTH);
      Who each = counter.variable().each();
      if (each == null || !each.isEmpty()) {
        long start = puzzle.start().counters().get(counter.variable().first());
        String owners = each == null ? "" : " for each of " + names.of(puzzle.party(each));
        String range = ", from 0 to " + counter.max() + (start == 0 ? "" : ", starts at " + start);
        items.add(counter.name() + owners + range + ", becomes " + next);
      }
    }
    return abridged(items, "; ");
  }

  private enum Attribute {
    WEIGHT,
    VALUE,
    TIME,
    TRIPS,
    GOAL;

    /** What follows a traveller's name, or an empty text if there is nothing to say. */
    String of(Puzzle puzzle, int index) {
      Traveller traveller = puzzle.cast().get(index);
      int goal = puzzle.goal().places().get(index);
      return switch (this) {
        case WEIGHT -> " = " + Decimals.text(traveller.weight());
        case VALUE -> " = " + Decimals.text(traveller.value());
        case TIME -> " = " + Decimals.text(traveller.pace());
        case TRIPS -> traveller.trips() == null ? "" : " at most " + traveller.trips();
        case GOAL -> goal == Goal.ANYWHERE ? " anywhere" : " at " + puzzle.river().label(goal);
      };
    }
  }

  /** Lists the travellers who share each value of an attribute: "A B = 3 each; a = 2". */
  private static String grouped(Puzzle puzzle, PartyNames names, Attribute attribute) {
    Map<String, Party.Builder> byValue = new LinkedHashMap<>();
    for (Party.Entry entry : puzzle.everyone()) {
      String value = attribute.of(puzzle, entry.traveller());
      byValue.putIfAbsent(value, new Party.Builder());
      byValue.get(value).add(entry.traveller(), entry.count());
    }
    byValue.remove("");
    List<String> items = new ArrayList<>();
    for (Map.Entry<String, Party.Builder> group : byValue.entrySet()) {
      Party party = group.getValue().build();
      boolean each = party.heads() > 1 && attribute != Attribute.GOAL;
      items.add(names.of(party) + group.getKey() + (each ? " each" : ""));
    }
    return abridged(items, "; ");
  }

  private static String abridged(List<String> items, String separator) {
    String shown = String.join(separator, items.subList(0, Math.min(items.size(), MAX_ITEMS)));
    return items.size() <= MAX_ITEMS
        ? shown
        : shown + separator + "and " + (items.size() - MAX_ITEMS) + " more";
  }
}
