package solve.render.text;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntFunction;
import solve.answer.Outcome;
import solve.english.RuleSentences;
import solve.puzzle.Boat;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Decimals;
import solve.puzzle.Goal;
import solve.puzzle.Measure;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.Rule;
import solve.puzzle.Score;
import solve.puzzle.Scoring;
import solve.puzzle.Traveller;

/** A puzzle as it was understood, flags applied, in a few lines for people. */
public final class PuzzleSummary {
  private static final int MAX_ITEMS = 12;
  private static final int MAX_RULES = 20;
  private static final int LONGEST_EXPRESSION = 300;

  private PuzzleSummary() {}

  /** The title with the params. */
  public static String heading(Puzzle puzzle) {
    List<String> params = puzzle.story().paramsBesideTitle();
    return Columns.oneLine(puzzle.story().title())
        + (params.isEmpty() ? "" : " (" + abridged(params, ", ") + ")");
  }

  /** Each fact under its label. The boat's comes first. */
  public static Map<String, String> of(Puzzle puzzle) {
    PartyNames partyNames = new PartyNames(puzzle.cast());
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Boat", boat(puzzle));
    Party rowers = puzzle.party(puzzle.rowers());
    String named = rowers.size() == 0 ? "nobody" : partyNames.of(rowers);
    facts.put("Rowers", rowers.equals(puzzle.everyone()) ? "everyone" : named);
    if (!puzzle.weighsByHeads()) {
      facts.put("Weights", byNumber(puzzle, partyNames, Traveller::weight));
    }
    if (puzzle.reads(Measure.VALUE)) {
      facts.put("Values", byNumber(puzzle, partyNames, Traveller::value));
    }
    if (puzzle.scoring().timed()) {
      facts.put("Times", byNumber(puzzle, partyNames, Traveller::pace));
    }
    if (puzzle.limitsTrips()) {
      facts.put("Trips", trips(puzzle, partyNames));
    }
    Cost cost = puzzle.scoring().cost();
    if (cost != null) {
      facts.put("Cost", Columns.clipped(cost.text(), LONGEST_EXPRESSION) + ", for each crossing");
    }
    if (!puzzle.counters().isEmpty()) {
      facts.put("Counters", counters(puzzle));
    }
    if (puzzle.goal().places().stream().anyMatch(place -> place != puzzle.river().size() - 1)) {
      facts.put("Goal", goal(puzzle, partyNames));
    }
    BigDecimal deadline = puzzle.scoring().deadline();
    if (deadline != null) {
      facts.put("Deadline", Decimals.text(deadline));
    }
    addRules(puzzle, facts);
    return facts;
  }

  /** Each rule goes under the number by which verdicts cite it. */
  private static void addRules(Puzzle puzzle, Map<String, String> facts) {
    List<Rule> rules = puzzle.rules();
    RuleSentences sentences = new RuleSentences(puzzle);
    for (int i = 0; i < Math.min(rules.size(), MAX_RULES); i++) {
      facts.put(
          rules.size() == 1 ? "Rule" : "Rule " + (i + 1),
          withoutFullStop(Columns.oneLine(sentences.line(rules.get(i)))));
    }
    if (rules.size() > MAX_RULES) {
      facts.put(
          "Rules",
          Decimals.grouped(rules.size() - MAX_RULES) + " more, which 'solve describe' states");
    }
  }

  private static String withoutFullStop(String sentence) {
    return sentence.endsWith(".") ? sentence.substring(0, sentence.length() - 1) : sentence;
  }

  /** "9 crossings", with the time and the cost if the puzzle has them. */
  public static String length(Puzzle puzzle, Score score) {
    String crossings = Decimals.counted(score.crossings(), "crossing");
    String time = "a time of " + Decimals.text(score.time());
    String cost = "a cost of " + Decimals.text(score.cost());
    if (puzzle.scoring().cost() == null) {
      return puzzle.scoring().timed() ? crossings + " and " + time : crossings;
    }
    return crossings + (puzzle.scoring().timed() ? ", " + time : "") + " and " + cost;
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

  /** Prints the heading and the facts. */
  public static void print(Puzzle puzzle, Ansi ansi, PrintWriter out) {
    out.print(ansi.strong(ansi.fit(heading(puzzle), 0)) + "\n");
    Map<String, String> facts = of(puzzle);
    int width = 0;
    for (String label : facts.keySet()) {
      width = Math.max(width, label.length() + ": ".length());
    }
    for (Map.Entry<String, String> fact : facts.entrySet()) {
      String label = fact.getKey() + ":";
      out.print(
          ansi.faint(label) + Columns.fill(label, width) + ansi.fit(fact.getValue(), width) + "\n");
    }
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
    if (boat.crew() > 1) {
      text.add("needs " + boat.crew() + " rowers");
    }
    if (boat.crew() == 0) {
      text.add("needs no rower");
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

  private static String goal(Puzzle puzzle, PartyNames partyNames) {
    List<String> items = new ArrayList<>();
    alike(puzzle, index -> puzzle.goal().places().get(index))
        .forEach(
            (place, party) ->
                items.add(
                    partyNames.of(party)
                        + (place == Goal.ANYWHERE
                            ? " anywhere"
                            : " at " + puzzle.river().label(place))));
    return abridged(items, "; ");
  }

  private static String trips(Puzzle puzzle, PartyNames partyNames) {
    List<String> items = new ArrayList<>();
    alike(puzzle, index -> Optional.ofNullable(puzzle.cast().get(index).trips()))
        .forEach(
            (trips, party) ->
                trips.ifPresent(
                    most ->
                        items.add(
                            partyNames.of(party)
                                + " at most "
                                + most
                                + (party.heads() > 1 ? " each" : ""))));
    return abridged(items, "; ");
  }

  private static String counters(Puzzle puzzle) {
    List<String> items = new ArrayList<>();
    for (Counter counter : puzzle.counters()) {
      items.add(
          counter.name()
              + ", from 0 to "
              + counter.max()
              + ", becomes "
              + Columns.clipped(counter.text(), LONGEST_EXPRESSION));
    }
    return abridged(items, "; ");
  }

  private static String byNumber(
      Puzzle puzzle, PartyNames partyNames, Function<Traveller, BigDecimal> number) {
    List<String> items = new ArrayList<>();
    for (Map.Entry<BigDecimal, Party> same :
        alike(puzzle, index -> number.apply(puzzle.cast().get(index))).entrySet()) {
      Party party = same.getValue();
      items.add(
          partyNames.of(party)
              + " = "
              + Decimals.text(same.getKey())
              + (party.heads() > 1 ? " each" : ""));
    }
    return abridged(items, "; ");
  }

  /** The cast, sorted into parties by what a function of their index gives. */
  private static <T> Map<T, Party> alike(Puzzle puzzle, IntFunction<T> trait) {
    Map<T, Party.Builder> builders = new LinkedHashMap<>();
    for (int index = 0; index < puzzle.cast().size(); index++) {
      int count = puzzle.cast().get(index).count();
      if (count > 0) {
        builders.computeIfAbsent(trait.apply(index), key -> new Party.Builder()).add(index, count);
      }
    }
    Map<T, Party> parties = new LinkedHashMap<>();
    builders.forEach((key, builder) -> parties.put(key, builder.build()));
    return parties;
  }

  private static String abridged(List<String> items, String separator) {
    String shown = String.join(separator, items.subList(0, Math.min(items.size(), MAX_ITEMS)));
    return items.size() <= MAX_ITEMS
        ? shown
        : shown + separator + "and " + (items.size() - MAX_ITEMS) + " more";
  }
}
