package solve.render.text;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import solve.answer.Explanation;
import solve.answer.Explanation.Choice;
import solve.answer.Explanation.Solutions;
import solve.answer.Outcome;
import solve.answer.Proof;
import solve.answer.Tricks;
import solve.budget.Extra;
import solve.english.English;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.referee.Trace;

/** Writes the parts of an {@link Explanation} for people. */
public final class ExplanationText {
  /** A longer solution is not listed, and only the numbers of its notable crossings are given. */
  private static final int MAX_CROSSINGS_LISTED = 60;

  private static final int MAX_FAMILIES_LISTED = 6;
  private static final int MAX_STEPS_NAMED = 12;
  private static final int MAX_TRICKS_EXPLAINED = 3;
  private static final String TOO_LARGE = "The puzzle is too large to work out ";

  private final Explanation explanation;
  private final Puzzle puzzle;
  private final PartyNames names;
  private final List<List<Party>> interchangeable;
  private final String upToSwapping;
  private final Report report;

  public ExplanationText(Explanation explanation, Report report) {
    this.explanation = explanation;
    this.puzzle = explanation.outcome().puzzle();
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
      Solutions solutions = explanation.solutions().found();
      if (solved.crossings() > 0) {
        printTricks(solved, solutions);
      }
      printDifferentSolutions(solutions);
    }
    if (!explanation.startsUnsafe()) {
      printWhatMakesItHard();
      printProof();
    }
  }

  /** Begins a part. The one before is flushed, so that a time limit cannot take it away. */
  private void section(String title) {
    report.flush();
    report.blankLine();
    report.heading(2, title);
  }

  private void printTricks(Outcome.Solved solved, @Nullable Solutions solutions) {
    Extra<Tricks> extra = explanation.tricks();
    Tricks tricks = extra.found();
    section(extra.isAbsent() ? "A solution" : "The tricks");
    List<Integer> steps = tricks == null ? List.of() : tricks.steps();
    if (!extra.isKnown()) {
      report.paragraph(TOO_LARGE + "its tricks.");
    } else if (tricks != null) {
      String least = "Every shortest solution has at least " + Decimals.grouped(steps.size());
      String where = ", and this one has " + (steps.size() == 1 ? "it" : "them") + " at ";
      report.paragraph(
          "A trick is a crossing that looks wrong: it carries a passenger away from the goal, or"
              + " passes over a more tempting crossing. "
              + (steps.isEmpty()
                  ? "This puzzle needs none."
                  : least + where + numbers(steps) + "."));
    }
    printSolution(tricks == null ? solved.trace() : tricks.solution(), steps, solutions);
    for (int i = 0; tricks != null && i < Math.min(steps.size(), MAX_TRICKS_EXPLAINED); i++) {
      report.flush();
      report.blankLine();
      Tricks.Reasons reasons = explanation.reasons(tricks, steps.get(i)).found();
      if (reasons == null) {
        report.paragraph(TOO_LARGE + "what else could be tried at crossing " + steps.get(i) + ".");
        return;
      }
      printReasons(tricks, steps.get(i), reasons);
    }
  }

  private void printSolution(Trace trace, List<Integer> tricks, @Nullable Solutions solutions) {
    if (trace.size() > MAX_CROSSINGS_LISTED) {
      return;
    }
    Table table = new Table("", "crossing", "notes").ruled().alignRight(1).wrapFrom(1);
    for (int step = 1; step <= trace.size(); step++) {
      StringJoiner notes = new StringJoiner(", ");
      if (solutions != null) {
        Choice choice = solutions.choices().get(step - 1);
        notes.add(choice.isForced() ? "forced" : "one of " + choice.loads() + " loads");
      }
      if (tricks.contains(step)) {
        notes.add("a trick");
      }
      table.add(step + ".", written(trace.crossing(step)), notes.toString());
    }
    report.table(table);
  }

  private String written(Crossing crossing) {
    return SolutionText.crossing(puzzle, names, crossing);
  }

  private void printReasons(Tricks tricks, int step, Tricks.Reasons reasons) {
    Crossing tempting = reasons.tempting();
    Party away = reasons.carriedAway();
    String why =
        tempting != null
            ? "passes over a more tempting one (" + written(tempting) + ")"
            : "carries %s (%s) away from the goal"
                .formatted(away.heads() == 1 ? "a passenger" : "passengers", names.of(away));
    report.paragraph(
        "Crossing %s (%s) %s. Before it:"
            .formatted(step, written(tricks.solution().crossing(step)), why));
    JunctionText text = new JunctionText(puzzle, report);
    text.printState(reasons.others().state());
    text.printOptions("No other load does better", reasons.others(), tricks.solution().score());
  }

  private void printDifferentSolutions(@Nullable Solutions solutions) {
    section("Different solutions");
    report.paragraph(swaps());
    BigInteger count = explanation.count().found();
    String all = TOO_LARGE + "how many shortest solutions there are";
    if (count != null) {
      String several = "There are " + Decimals.grouped(count) + " shortest solutions";
      all = count.equals(BigInteger.ONE) ? "There is 1 shortest solution" : several;
    }
    if (count != null && solutions != null && !interchangeable.isEmpty()) {
      all += ", or " + Decimals.grouped(solutions.distinct()) + " up to swapping";
    }
    report.paragraph(all + ".");
    if (solutions != null && !solutions.choices().isEmpty()) {
      report.paragraph(forced(solutions.choices()));
    }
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

  private String forced(List<Choice> choices) {
    List<Integer> forced = choices.stream().filter(Choice::isForced).map(Choice::step).toList();
    String which = forced.isEmpty() ? "no crossing" : numbers(forced);
    String rule = "A crossing is forced if they all carry the same load there" + upToSwapping;
    return rule
        + ". That is true of "
        + (forced.size() == choices.size() ? "every crossing" : which)
        + ".";
  }

  /** Such as "crossings 2, 4 and 6 to 9". */
  private static String numbers(List<Integer> steps) {
    List<String> runs = new ArrayList<>();
    int first = 0;
    while (first < steps.size() && runs.size() < MAX_STEPS_NAMED) {
      int step = steps.get(first);
      int length = 1;
      while (first + length < steps.size() && steps.get(first + length) == step + length) {
        length++;
      }
      runs.add(length > 2 ? step + " to " + (step + length - 1) : "" + step);
      first += length > 2 ? length : 1;
    }
    if (first < steps.size()) {
      runs.add(Decimals.grouped(steps.size() - first) + " more");
    }
    return (steps.size() == 1 ? "crossing " : "crossings ") + English.list(runs, "and");
  }

  /** Lists the changes that alter the answer, if any do. */
  private void printWhatMakesItHard() {
    report.flush();
    Map<String, Outcome> changes = new LinkedHashMap<>();
    explanation
        .withoutEachRule()
        .forEach(outcome -> changes.put("without rule " + (changes.size() + 1), outcome));
    Outcome everyoneRows = explanation.ifEveryoneRows();
    if (everyoneRows != null) {
      changes.put("if everyone can row", everyoneRows);
    }
    int tried = changes.size();
    changes.values().removeIf(outcome -> outcome instanceof Outcome.GaveUp);
    int unknown = tried - changes.size();
    changes.values().removeIf(this::isSameAnswer);
    if (changes.isEmpty() && unknown == 0) {
      return;
    }
    section("What makes it hard");
    Table table = new Table("the puzzle", "takes").ruled();
    table.add("as it is", answer(explanation.outcome()));
    changes.forEach((change, outcome) -> table.add(change, answer(outcome)));
    report.table(table);
    if (unknown > 0) {
      report.paragraph(Decimals.counted(unknown, "change") + " could not be worked out.");
    }
  }

  private boolean isSameAnswer(Outcome changed) {
    if (explanation.outcome() instanceof Outcome.Solved solved) {
      return changed instanceof Outcome.Solved other
          && puzzle.scoring().objective().compare(solved.score(), other.score()) == 0;
    }
    return changed instanceof Outcome.Unsolvable;
  }

  private String answer(Outcome outcome) {
    return outcome instanceof Outcome.Solved solved
        ? PuzzleSummary.length(puzzle, solved.score())
        : "no solution";
  }

  private void printProof() {
    section("The proof");
    Proof proof = explanation.proof().found();
    if (proof == null) {
      report.paragraph("The puzzle is too large to list its states.");
      return;
    }
    if (explanation.outcome() instanceof Outcome.Unsolvable && !interchangeable.isEmpty()) {
      report.paragraph(swaps());
    }
    new ProofText(proof, explanation.outcome(), report).print(upToSwapping);
  }
}
