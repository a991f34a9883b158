package solve.write;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Boat;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Goal;
import solve.puzzle.Objective;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Scoring;
import solve.puzzle.Story;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/** Writes a puzzle as a file, with every key left out that has its default. */
public final class PuzzleWriter {
  private final Puzzle puzzle;
  private final River river;
  private final SetNames sets;
  private final ExpressionWriter expressions;

  private PuzzleWriter(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.river = puzzle.river();
    this.sets = new SetNames(puzzle);
    this.expressions = new ExpressionWriter(puzzle, sets);
  }

  /** The text of a YAML file. */
  public static String yaml(Puzzle puzzle) {
    return YamlLayout.of(new PuzzleWriter(puzzle).document());
  }

  /** A JSON object on one line, with no line break after it. */
  public static String json(Puzzle puzzle) {
    return JsonLayout.of(new PuzzleWriter(puzzle).document());
  }

  /** The text of a YAML file, from maps, lists, strings and numbers. */
  public static String yaml(java.util.Map<String, ?> document) {
    return YamlLayout.of((Value.Fields) value(document));
  }

  /** The same document as a JSON object on one line. */
  public static String json(java.util.Map<String, ?> document) {
    return JsonLayout.of(value(document));
  }

  private static Value value(Object value) {
    if (value instanceof java.util.Map<?, ?> map) {
      Value.Fields fields = new Value.Fields();
      map.forEach((key, field) -> fields.put(key.toString(), value(field)));
      return fields;
    }
    if (value instanceof List<?> list) {
      return new Value.Items(list.stream().map(PuzzleWriter::value).toList());
    }
    return value instanceof Number
        ? new Value.Decimal(new BigDecimal(value.toString()))
        : new Value.Text(value.toString());
  }

  private Value.Fields document() {
    // The keys that use names are written first, to learn which names must be declared above them.
    Value.Fields body = new Value.Fields();
    if (!puzzle.rowers().equals(Who.range(0, puzzle.cast().size()))) {
      body.put("rowers", sets.who(puzzle.rowers()));
    }
    body.put("boat", boat());
    body.putAny("start", start());
    body.putAny("goal", goal());
    body.putAny("counters", counters());
    scoring(body);
    if (!puzzle.rules().isEmpty()) {
      RuleWriter rules = new RuleWriter(river, sets, expressions);
      body.put("rules", new Value.Items(puzzle.rules().stream().map(rules::write).toList()));
    }

    Story story = puzzle.story();
    Value.Fields document = new Value.Fields();
    putText(document, "title", story.ownTitle());
    putText(document, "description", story.description());
    putText(document, "source", story.source());
    document.putAny("params", expressions.lists());
    places(document);
    document.put("cast", CastWriter.write(puzzle, sets));
    document.putAny("groups", sets.groups());
    document.fields().putAll(body.fields());
    return document;
  }

  private static void putText(Value.Fields fields, String key, @Nullable String text) {
    if (text != null) {
      fields.put(key, text);
    }
  }

  private static void putNumber(Value.Fields fields, String key, @Nullable BigDecimal number) {
    if (number != null) {
      fields.put(key, new Value.Decimal(number));
    }
  }

  private void places(Value.Fields document) {
    if (!river.labels().equals(List.of("near", "far"))) {
      document.put("places", Value.texts(river.labels()));
    }
    List<Value> routes = new ArrayList<>();
    for (int from = 0; from < river.size(); from++) {
      for (int to = from + 1; to < river.size(); to++) {
        if (river.hasRoute(from, to)) {
          routes.add(Value.texts(List.of(river.label(from), river.label(to))));
        }
      }
    }
    if (routes.size() < river.size() * (river.size() - 1) / 2) {
      document.put("routes", new Value.Items(routes));
    }
  }

  private Value boat() {
    Boat boat = puzzle.boat();
    Value.Fields fields = new Value.Fields();
    putNumber(fields, "capacity", boat.capacity());
    putNumber(fields, "seats", boat.seats());
    if (boat.crew() != 1) {
      fields.put("crew", boat.crew());
    }
    if (puzzle.hasBoatsEverywhere()) {
      fields.put("start", "everywhere");
    } else if (puzzle.start().boat() != 0) {
      fields.put("start", river.label(puzzle.start().boat()));
    }
    if (puzzle.goal().boat() != Goal.ANYWHERE) {
      fields.put("goal", river.label(puzzle.goal().boat()));
    }
    if (boat.mayStayAboard()) {
      fields.put("landing", "may-stay-aboard");
    }
    return fields;
  }

  private Value.Fields start() {
    Value.Fields start = new Value.Fields();
    for (int place = 1; place < river.size(); place++) {
      Party party = puzzle.start().at(place);
      List<Who> wholes = new ArrayList<>();
      List<String> shares = new ArrayList<>();
      for (int entry = 0; entry < party.size(); entry++) {
        Traveller traveller = puzzle.cast().get(party.traveller(entry));
        if (party.count(entry) == traveller.count()) {
          wholes.add(Who.of(party.traveller(entry)));
        } else {
          shares.add(party.count(entry) + " " + traveller.name());
        }
      }
      if (!shares.isEmpty()) {
        shares.addAll(0, wholes.isEmpty() ? List.of() : sets.list(Who.union(wholes)));
        start.put(river.label(place), Value.oneOrMore(shares));
      } else if (!wholes.isEmpty()) {
        start.put(river.label(place), sets.who(Who.union(wholes)));
      }
    }
    return start;
  }

  private Value.Fields goal() {
    List<Integer> places = puzzle.goal().places();
    Value.Fields goal = new Value.Fields();
    if (places.stream().allMatch(place -> place == river.size() - 1)) {
      return goal;
    }
    for (int place = 0; place < river.size(); place++) {
      List<Who> there = new ArrayList<>();
      for (int traveller = 0; traveller < places.size(); traveller++) {
        if (places.get(traveller) == place) {
          there.add(Who.of(traveller));
        }
      }
      if (!there.isEmpty()) {
        goal.put(river.label(place), sets.who(Who.union(there)));
      }
    }
    // With no goal written, everyone would have to cross.
    return goal.fields().isEmpty() ? goal.put(river.label(0), sets.who(Who.NOBODY)) : goal;
  }

  private Value.Fields counters() {
    Value.Fields counters = new Value.Fields();
    for (int index = 0; index < puzzle.counters().size(); index++) {
      Counter counter = puzzle.counters().get(index);
      Value.Fields fields = new Value.Fields();
      long start = puzzle.start().counters().get(index);
      if (start != 0) {
        fields.put("start", start);
      }
      counters.put(
          counter.name(),
          fields.put("next", expressions.write(counter.next())).put("max", counter.max()));
    }
    return counters;
  }

  private void scoring(Value.Fields body) {
    Scoring scoring = puzzle.scoring();
    Objective byDefault = scoring.timed() ? Objective.TIME : Objective.CROSSINGS;
    Cost cost = scoring.cost();
    if (cost != null) {
      body.put("cost", expressions.write(cost.expression()));
      byDefault = Objective.COST;
    }
    if (scoring.objective() != byDefault) {
      body.put("minimize", scoring.objective().keyword());
    }
    putNumber(body, "deadline", scoring.deadline());
  }
}
