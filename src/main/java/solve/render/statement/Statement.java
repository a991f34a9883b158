package solve.render.statement;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import solve.english.English;
import solve.english.ExpressionWords;
import solve.english.PlaceWords;
import solve.english.RuleSentences;
import solve.english.WhoWords;
import solve.puzzle.Cost;
import solve.puzzle.Decimals;
import solve.puzzle.Goal;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Who;
import solve.render.text.Ansi;
import solve.render.text.Columns;

/**
 * A puzzle in English, from which a reader could write a file with the same answers. It is made
 * from the model without any search, so it cannot give the answer away.
 */
public final class Statement {
  /** What a line of a list starts with. */
  private static final String BULLET = "- ";

  private final Puzzle puzzle;
  private final WhoWords whos;
  private final PlaceWords places;
  private final CastSentences cast;
  private final List<String> lines = new ArrayList<>();

  private Statement(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.whos = new WhoWords(puzzle, Integer.MAX_VALUE).usingGroups();
    this.places = new PlaceWords(puzzle.river());
    this.cast = new CastSentences(puzzle);
  }

  /** The statement without its title: a line for each paragraph, and for each item of a list. */
  public static List<String> lines(Puzzle puzzle) {
    return new Statement(puzzle).write();
  }

  /** The title and the statement, with blank lines between the paragraphs. */
  public static String text(Puzzle puzzle, Ansi ansi) {
    StringBuilder text =
        new StringBuilder(ansi.strong(ansi.fit(Columns.oneLine(puzzle.story().title()), 0)));
    for (String line : lines(puzzle)) {
      if (line.startsWith(BULLET)) {
        String item = line.substring(BULLET.length());
        text.append('\n').append(BULLET).append(ansi.fit(item, BULLET.length()));
      } else {
        text.append("\n\n").append(ansi.fit(line, 0));
      }
    }
    return text.append('\n').toString();
  }

  private List<String> write() {
    paragraph(List.of(start(), goal()));
    paragraph(cast.numbers());
    paragraph(new BoatSentences(puzzle, whos, places).all());
    counters();
    rules();
    cost();
    lines.add(question());
    return lines.stream().map(Columns::oneLine).toList();
  }

  private void paragraph(List<String> sentences) {
    if (!sentences.isEmpty()) {
      lines.add(String.join(" ", sentences));
    }
  }

  private String start() {
    List<String> names = new ArrayList<>();
    List<Integer> occupied = new ArrayList<>();
    for (int place = 0; place < puzzle.river().size(); place++) {
      names.add(places.name(place));
      if (puzzle.start().at(place).size() > 0) {
        occupied.add(place);
      }
    }
    String river =
        names.size() == 2
            ? "A river runs between " + English.list(names, "and") + ". "
            : "A river has "
                + names.size()
                + " landing places: "
                + English.list(names, "and")
                + ". ";
    boolean alone = puzzle.everyone().heads() == 1;
    String travellers =
        river + (alone ? "The only traveller is " : "The travellers are ") + cast.introduction();
    if (occupied.isEmpty()) {
      return travellers + ".";
    }
    if (occupied.size() == 1) {
      return travellers
          + (alone ? ", who starts " : ". They all start ")
          + places.at(occupied.get(0))
          + ".";
    }
    List<String> clauses = new ArrayList<>();
    for (int place : occupied) {
      Party party = puzzle.start().at(place);
      clauses.add(cast.party(party) + (party.heads() == 1 ? " is " : " are ") + places.at(place));
    }
    return travellers + ". At the start " + English.clauses(clauses) + ".";
  }

  private String goal() {
    Goal goal = puzzle.goal();
    Map<Integer, List<Who>> bound = new TreeMap<>();
    for (int traveller = 0; traveller < goal.places().size(); traveller++) {
      bound
          .computeIfAbsent(goal.places().get(traveller), place -> new ArrayList<>())
          .add(Who.of(traveller));
    }
    boolean someAreFree = bound.remove(Goal.ANYWHERE) != null;
    boolean together = bound.size() == 1 && !someAreFree;
    List<String> clauses = new ArrayList<>();
    bound.forEach(
        (place, travellers) -> {
          String who = together ? "everyone" : whos.all(Who.union(travellers));
          clauses.add(who + " must be " + places.at(place));
        });
    if (goal.boat() != Goal.ANYWHERE) {
      clauses.add("the boat must be " + places.at(goal.boat()));
    }
    if (clauses.isEmpty()) {
      return "Anyone may end anywhere.";
    }
    boolean boatIsFree = goal.boat() == Goal.ANYWHERE && !puzzle.hasBoatsEverywhere();
    List<String> free = new ArrayList<>();
    if (someAreFree) {
      free.add(bound.isEmpty() ? "the travellers" : "the other travellers");
    }
    if (boatIsFree && (!together || puzzle.boat().crew() == 0)) {
      free.add("the boat");
    }
    return "In the end "
        + English.clauses(clauses)
        + "."
        + (free.isEmpty()
            ? ""
            : " " + English.sentence(English.list(free, "and") + " may end anywhere"));
  }

  private void counters() {
    int count = puzzle.counters().size();
    for (int index = 0; index < count; index++) {
      lines.add(new CounterSentences(puzzle, whos, index).text());
    }
    if (count > 0) {
      int last = lines.size() - 1;
      lines.set(
          last,
          lines.get(last)
              + (count > 1 ? " The counters all change at once." : "")
              + " Whatever depends on a counter uses its value from before the crossing.");
    }
  }

  /** Lists the rules under the places where they hold. */
  private void rules() {
    if (puzzle.rules().isEmpty()) {
      lines.add("There are no rules about who may be with whom.");
      return;
    }
    RuleSentences sentences = new RuleSentences(puzzle);
    Map<String, List<String>> byScope = new LinkedHashMap<>();
    for (Rule rule : puzzle.rules()) {
      byScope
          .computeIfAbsent(sentences.where(rule) + scopeNote(rule), scope -> new ArrayList<>())
          .add(BULLET + sentences.statement(rule));
    }
    byScope.forEach(
        (scope, rules) -> {
          lines.add((rules.size() == 1 ? "This rule holds " : "These rules hold ") + scope + ":");
          lines.addAll(rules);
        });
    if (puzzle.rules().stream().anyMatch(rule -> rule.places() != 0)) {
      lines.add(whenPlacesAreJudged());
    }
  }

  private String scopeNote(Rule rule) {
    if (!rule.inBoat()) {
      return ", but not in the boat";
    }
    if (rule.places() != 0) {
      return "";
    }
    return rule.judgesCrossings() && puzzle.boat().crew() == 0
        ? " only, even when it is empty"
        : " only";
  }

  private String whenPlacesAreJudged() {
    String place = puzzle.river().size() == 2 ? "bank" : "place";
    if (puzzle.boat().mayStayAboard()) {
      return "While the boat is at a "
          + place
          + ", no rule applies there, except at the very start and the very end. The rules do apply"
          + " to those who remain when it leaves.";
    }
    return "A "
        + place
        + " must be safe at the start, when the boat has left it, and when the boat has landed"
        + " there, counting those who came in it.";
  }

  private void cost() {
    Cost cost = puzzle.scoring().cost();
    if (cost != null) {
      ExpressionWords words = new ExpressionWords(puzzle, whos, "aboard");
      lines.add(
          "The cost of a crossing is "
              + words.amount(cost.expression())
              + "."
              + words.definitions());
    }
  }

  private String question() {
    BigDecimal deadline = puzzle.scoring().deadline();
    String best =
        switch (puzzle.scoring().objective()) {
          case CROSSINGS -> "with the fewest crossings.";
          case TIME ->
              "that takes the least total time, with the fewest crossings if there is a tie.";
          case COST ->
              "that has the least total cost, with the fewest crossings if there is a tie.";
        };
    return (deadline == null
            ? ""
            : "The total time may be at most " + Decimals.text(deadline) + ". ")
        + "Each one-way trip counts as one crossing. Can it be done? If so, find a way "
        + best;
  }
}
