package solve.render.text;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import solve.answer.Outcome;
import solve.answer.Proof;
import solve.puzzle.Decimals;
import solve.puzzle.Objective;
import solve.puzzle.Puzzle;

/** Writes a {@link Proof} as a table that a reader can check by hand. */
final class ProofText {
  private final Proof proof;
  private final Puzzle puzzle;
  private final Objective objective;
  private final boolean solved;
  private final JunctionText states;
  private final Report report;

  ProofText(Proof proof, Outcome outcome, Report report) {
    this.proof = proof;
    this.puzzle = outcome.puzzle();
    this.objective = puzzle.scoring().objective();
    this.solved = outcome instanceof Outcome.Solved;
    this.states = new JunctionText(puzzle, report);
    this.report = report;
  }

  void print(String upToSwapping) {
    String inTime = puzzle.scoring().deadline() == null ? "" : " by the deadline";
    String when = solved ? " no later than the goal" : inTime;
    String size =
        Decimals.counted(proof.size(), "state") + " can be reached" + when + upToSwapping + ". ";
    if (proof.entries().isEmpty()) {
      report.paragraph(size + "They are too many to list here, but 'solve graph' prints them.");
      return;
    }
    report.paragraph(size + howToRead() + " " + howToCheck());
    report.table(table());
  }

  private String howToRead() {
    String least = "the least " + objective.keyword() + " that reaches it";
    String measure =
        objective == Objective.CROSSINGS ? "the fewest crossings that reach it" : least;
    boolean hasSwaps =
        proof.entries().stream().flatMap(one -> one.edges().stream()).anyMatch(proof::needsSwap);
    return "Each is listed with "
        + measure
        + ", and with each legal load and the state that it leads to"
        + (objective == Objective.CROSSINGS ? "." : ", with the new total in brackets.")
        + (hasSwaps ? " A * means that state after a swap." : "");
  }

  private String howToCheck() {
    return solved
        ? "If no load is missing, the goal can come no earlier."
        : "None is the goal, so if no load is missing, there is no solution.";
  }

  private Table table() {
    List<String> headings = new ArrayList<>();
    if (objective != Objective.CROSSINGS) {
      headings.add(objective.keyword());
    }
    headings.addAll(List.of("crossings", "state"));
    int numbers = headings.size();
    states.facts(puzzle.start(), "").forEach(fact -> headings.add(fact.getKey()));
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
      states.facts(entry.position(), "").forEach(fact -> row.add(fact.getValue()));
      row.add(entry.isGoal() ? report.ansi().good("the goal") : edges(entry));
      table.add(row);
    }
    return table;
  }

  private String edges(Proof.Entry entry) {
    if (!entry.isExpanded()) {
      return "not expanded: as late as the goal";
    }
    StringJoiner list = new StringJoiner("; ").setEmptyValue("nowhere");
    for (Proof.Edge edge : entry.edges()) {
      String total = " (" + Decimals.text(objective.of(edge.score())) + ")";
      String target = edge.target() + (proof.needsSwap(edge) ? "*" : "");
      String load = states.names.orNobody(edge.load());
      list.add(load + ": " + target + (objective == Objective.CROSSINGS ? "" : total));
    }
    if (entry.leadsBeyond()) {
      list.add(solved ? "any other ends later than the goal" : "any other misses the deadline");
    }
    return list.toString();
  }
}
