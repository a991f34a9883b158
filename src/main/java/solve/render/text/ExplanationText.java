package solve.render.text;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import solve.answer.Explanation;
import solve.answer.Explanation.Choice;
import solve.answer.Explanation.Solutions;
import solve.answer.Outcome;
import solve.answer.Proof;
import solve.budget.Limit;
import solve.english.English;
import solve.puzzle.Amount;
import solve.puzzle.Decimals;
import solve.puzzle.Objective;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;

/** Writes the parts of an {@link Explanation} for people. */
public final class ExplanationText {
  /** A longer solution is not listed, and only the numbers of its forced crossings are given. */
  private static final int MAX_CROSSINGS_LISTED = 60;

  private static final int MAX_FAMILIES_LISTED = 6;
  private static final int MAX_STEPS_NAMED = 12;
  private static final int MAX_LAYERS_LISTED = 100;
  private static final String TOO_LARGE = "The puzzle is too large to work out ";

  private final Explanation explanation;
  private final Puzzle puzzle;
  private final Objective objective;
  private final PartyNames names;
  private final List<List<Party>> interchangeable;
  private final String upToSwapping;
  private final Report report;

  public ExplanationText(Explanation explanation, Report report) {
    this.explanation = explanation;
    this.puzzle = explanation.outcome().puzzle();
    this.objective = puzzle.scoring().objective();
    this.names = new PartyNames(puzzle.cast());
    this.interchangeable = explanation.interchangeable();
    this.upToSwapping = interchangeable.isEmpty() ? "" : ", up to swapping";
    this.report = report;
  }

  /** The puzzle and its answer, which come before the explanation. */
  public static void printAnswer(Outcome.Solved solved, Report report) {
    PuzzleSummary.print(solved.puzzle(), report);
    report.blankLine();
    report.paragraph(report.ansi().good(PuzzleSummary.total(solved)));
  }

  public void print() {
    if (explanation.outcome() instanceof Outcome.Solved solved) {
      Solutions solutions = explanation.solutions();
      printDifferentSolutions(solutions);
      if (solved.crossings() > 0) {
        printForcedCrossings(solved, solutions);
        printWhatMakesItHard(solved);
      }
    }
    if (!explanation.startsUnsafe()) {
      printProof();
    }
  }

  /** Begins a part. The one before is flushed, so that a time limit cannot take it away. */
  private void section(String title) {
    report.flush();
    report.blankLine();
    report.heading(2, title);
  }

  private void printDifferentSolutions(@Nullable Solutions solutions) {
    section("Different solutions");
    report.paragraph(swaps());
    BigInteger count = explanation.count();
    String all = TOO_LARGE + "how many shortest solutions there are";
    if (count != null) {
      all =
          count.equals(BigInteger.ONE)
              ? "There is 1 shortest solution"
              : "There are " + Decimals.grouped(count) + " shortest solutions";
    }
    if (count != null && solutions != null && !interchangeable.isEmpty()) {
      all += ", or " + Decimals.grouped(solutions.distinct()) + " up to swapping";
    }
    report.paragraph(all + ".");
  }

  private String swaps() {
    if (interchangeable.isEmpty()) {
      return puzzle.everyone().heads() > puzzle.cast().size()
          ? "Only travellers of the same name are treated as interchangeable."
          : "No travellers are treated as interchangeable.";
    }
    StringJoiner sentences = new StringJoiner(" ");
    for (List<Party> families : interchangeable) {
      List<String> listed = new ArrayList<>();
      for (Party family : families.subList(0, Math.min(families.size(), MAX_FAMILIES_LISTED))) {
        List<String> members = new ArrayList<>();
        family.forEach(member -> members.add(names.some(member.traveller(), 1)));
        String together = English.list(members, "and");
        listed.add(family.size() > 1 && families.size() > 2 ? "(" + together + ")" : together);
      }
      if (families.size() > listed.size()) {
        listed.add(Decimals.grouped(families.size() - listed.size()) + " more");
      }
      sentences.add(
          families.size() == 2
              ? listed.get(0) + " can swap with " + listed.get(1) + "."
              : English.list(listed, "and") + " can swap with one another.");
    }
    return sentences.toString();
  }

  private void printForcedCrossings(Outcome.Solved solved, @Nullable Solutions solutions) {
    section("Forced crossings");
    if (solutions == null) {
      report.paragraph(TOO_LARGE + "which crossings are forced.");
      return;
    }
    List<Choice> forced = solutions.choices().stream().filter(Choice::isForced).toList();
    List<Choice> surprising = forced.stream().filter(Choice::surprising).toList();
    String which = forced.isEmpty() ? "no crossing" : numbers(forced);
    report.paragraph(
        "A crossing is forced if every shortest solution carries the same load there"
            + upToSwapping
            + ". That is true of "
            + (forced.size() == solved.crossings() ? "every crossing" : which)
            + ".");
    if (solved.crossings() <= MAX_CROSSINGS_LISTED) {
      Table table = new Table("", "one solution", "choice").ruled().alignRight(1).wrapFrom(1);
      for (Choice choice : solutions.choices()) {
        String note = choice.isForced() ? "forced" : "one of " + choice.loads() + " loads";
        table.add(
            choice.step() + ".",
            SolutionText.crossing(puzzle, names, solved.trace().crossing(choice.step())),
            choice.surprising() ? note + ", and surprising" : note);
      }
      report.table(table);
    }
    if (!surprising.isEmpty()) {
      report.paragraph(
          "The trick is at "
              + numbers(surprising)
              + ": the boat carries someone away from their goal who is not needed to row.");
    }
  }

  /** Such as "crossings 2, 4 and 6 to 9". */
  private static String numbers(List<Choice> choices) {
    List<String> runs = new ArrayList<>();
    int first = 0;
    while (first < choices.size() && runs.size() < MAX_STEPS_NAMED) {
      int step = choices.get(first).step();
      int length = 1;
      while (first + length < choices.size()
          && choices.get(first + length).step() == step + length) {
        length++;
      }
      runs.add(length > 2 ? step + " to " + (step + length - 1) : "" + step);
      first += length > 2 ? length : 1;
    }
    if (first < choices.size()) {
      runs.add(Decimals.grouped(choices.size() - first) + " more");
    }
    return (choices.size() == 1 ? "crossing " : "crossings ") + English.list(runs, "and");
  }

  private void printWhatMakesItHard(Outcome.Solved solved) {
    section("What makes it hard");
    List<Outcome> without = explanation.withoutEachRule();
    Outcome everyoneRows = explanation.ifEveryoneRows();
    if (without.isEmpty() && everyoneRows == null) {
      report.paragraph("The puzzle has no rules, so the boat is its whole difficulty.");
      return;
    }
    Table table = new Table("the puzzle", "takes").ruled().add("as it is", answer(solved));
    for (int rule = 0; rule < without.size(); rule++) {
      table.add("without rule " + (rule + 1), answer(without.get(rule)));
    }
    if (everyoneRows != null) {
      table.add("if everyone can row", answer(everyoneRows));
    }
    report.table(table);
  }

  private String answer(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return PuzzleSummary.length(puzzle, solved.score());
    }
    if (outcome instanceof Outcome.GaveUp gaveUp) {
      return gaveUp.limit() == Limit.ERROR
          ? "unknown: some crossing then has no valid cost or counter"
          : "unknown: it is too large to work out";
    }
    return "no solution";
  }

  private void printProof() {
    section("The proof");
    Proof proof = explanation.proof();
    if (proof == null) {
      report.paragraph("The puzzle is too large to list its positions.");
      return;
    }
    boolean solved = explanation.outcome() instanceof Outcome.Solved;
    if (!solved && !interchangeable.isEmpty()) {
      report.paragraph(swaps());
    }
    String positions =
        Decimals.counted(proof.size(), "position")
            + (solved ? " can be reached no later than the goal" : " can be reached")
            + (!solved && puzzle.scoring().deadline() != null ? " by the deadline" : "")
            + upToSwapping
            + ".";
    if (proof.entries().isEmpty()) {
      report.paragraph(
          positions + " They are too many to list here, but 'solve graph' prints them.");
      if (objective == Objective.CROSSINGS) {
        report.paragraph(layerSizes(proof.layers()));
      }
      return;
    }
    report.paragraph(positions + " " + howToCheck(solved));
    report.table(table(proof));
  }

  private static String layerSizes(List<Integer> layers) {
    List<String> sizes = layers.stream().limit(MAX_LAYERS_LISTED).map(String::valueOf).toList();
    boolean isCut = sizes.size() < layers.size();
    return "By the fewest crossings that reach them, from 0 up, the "
        + (isCut ? "first " + sizes.size() + " layers" : "layers")
        + " hold "
        + English.list(sizes, "and")
        + (isCut ? " positions. With --format json you get every layer." : " positions.");
  }

  private String howToCheck(boolean solved) {
    String order =
        objective == Objective.CROSSINGS
            ? "Each is listed under the fewest crossings that reach it."
            : "Each is listed with the least "
                + objective.keyword()
                + " that reaches it, and the brackets give the total after one more crossing.";
    if (!solved) {
      return order + " None is the goal, and no crossing leads anywhere new.";
    }
    return order + " If no legal crossing is missing from the table, the goal can come no earlier.";
  }

  private Table table(Proof proof) {
    List<String> headings = new ArrayList<>();
    if (objective != Objective.CROSSINGS) {
      headings.add(objective.keyword());
    }
    headings.addAll(List.of("crossings", "position"));
    int numbers = headings.size();
    headings.addAll(puzzle.river().labels());
    puzzle.counters().forEach(counter -> headings.add(counter.name()));
    if (puzzle.limitsTrips()) {
      headings.add("trips made");
    }
    headings.add("leads to");
    Table table = new Table(headings).ruled().alignRight(numbers).wrapFrom(numbers);
    int layer = -1;
    for (int number = 1; number <= proof.size(); number++) {
      Proof.Entry entry = proof.entries().get(number - 1);
      List<String> row = new ArrayList<>();
      if (objective != Objective.CROSSINGS) {
        row.add(Decimals.text(objective.of(entry.score())));
      }
      boolean sameLayer = objective == Objective.CROSSINGS && layer == entry.score().crossings();
      layer = entry.score().crossings();
      row.addAll(List.of(sameLayer ? "" : "" + layer, "" + number));
      row.addAll(cells(entry.position()));
      row.add(entry.isGoal() ? report.ansi().good("the goal") : successors(entry));
      table.add(row);
    }
    return table;
  }

  private List<String> cells(Position position) {
    List<String> cells = new ArrayList<>();
    for (int place = 0; place < puzzle.river().size(); place++) {
      cells.add(
          (names.of(position.at(place)) + (position.boat() == place ? " (boat)" : "")).strip());
    }
    Amount.ofCounters(puzzle, position.counters()).forEach(counter -> cells.add(counter.number()));
    if (puzzle.limitsTrips()) {
      StringJoiner trips = new StringJoiner(", ");
      position
          .tripsMade()
          .forEach(made -> trips.add(names.some(made.traveller(), 1) + ": " + made.count()));
      cells.add(trips.toString());
    }
    return cells;
  }

  private String successors(Proof.Entry entry) {
    Outcome outcome = explanation.outcome();
    boolean solved = outcome instanceof Outcome.Solved;
    if (outcome instanceof Outcome.Solved best
        && objective.compare(entry.score(), best.score()) == 0) {
      return "";
    }
    StringJoiner list = new StringJoiner(", ").setEmptyValue("nowhere");
    entry
        .next()
        .forEach(
            (number, score) ->
                list.add(
                    objective == Objective.CROSSINGS
                        ? "" + number
                        : number + " (" + Decimals.text(objective.of(score)) + ")"));
    if (entry.leadsBeyond()) {
      list.add(solved ? "others that come after the goal" : "others that miss the deadline");
    }
    return list.toString();
  }
}
