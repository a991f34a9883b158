package solve.cli.command;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import solve.answer.Outcome;
import solve.generate.Generated;
import solve.generate.Generated.Difficulty;
import solve.generate.SetRequest;
import solve.puzzle.Decimals;
import solve.puzzle.Puzzle;
import solve.puzzle.Resources;
import solve.render.picture.Pack;
import solve.render.statement.Prompt;
import solve.render.statement.Statement;
import solve.render.text.Report;

/** A generated set for a class: the puzzles, easiest first, and then the answer key. */
final class Booklet {
  private final List<Pack.Item> items;

  /** An unsolvable puzzle stands where its twin would, so its place does not give it away. */
  Booklet(List<Generated> puzzles, SetRequest request) {
    Comparator<Difficulty> easiestFirst =
        Comparator.comparing(Difficulty::tricks).thenComparing(Difficulty::crossings);
    this.items =
        IntStream.range(0, puzzles.size())
            .boxed()
            .sorted(Comparator.comparing(index -> puzzles.get(index).difficulty(), easiestFirst))
            .map(index -> item(puzzles.get(index), request.id(index)))
            .toList();
  }

  private static Pack.Item item(Generated generated, String id) {
    Puzzle puzzle = generated.outcome().puzzle();
    if (!(generated.outcome() instanceof Outcome.Solved solved)) {
      return new Pack.Item(
          puzzle, id, "It cannot be done: this puzzle has no solution.", List.of());
    }
    BigInteger count = requireNonNull(solved.count());
    String length = Decimals.counted(solved.crossings(), "crossing");
    String tricks = Decimals.counted(generated.difficulty().tricks(), "trick");
    String several = "one of " + Decimals.grouped(count) + " shortest solutions";
    String which = count.equals(BigInteger.ONE) ? "the only shortest solution" : several;
    String verdict = "It takes " + length + ", with " + tricks + ". This is " + which + ":";
    return new Pack.Item(
        puzzle, id, verdict, Prompt.answer(puzzle, solved.plan().crossings()).lines().toList());
  }

  void printPack(PrintWriter out) {
    Pack.print(items, out);
  }

  void printMarkdown(PrintWriter out) {
    Report report = Report.markdown(out);
    report.heading(1, "River-crossing puzzles");
    for (int number = 1; number <= items.size(); number++) {
      Puzzle puzzle = items.get(number - 1).puzzle();
      report.heading(2, "Puzzle " + number + ": " + puzzle.story().heading());
      Statement.lines(puzzle).forEach(report::paragraph);
    }
    // Pandoc keeps the first block of this for a Word file, and the second for a LaTeX file.
    out.print(Resources.text("/solve/cli/new-page.md"));
    report.heading(1, "Answer key");
    for (int number = 1; number <= items.size(); number++) {
      Pack.Item item = items.get(number - 1);
      report.heading(2, "Answer " + number + " (id " + item.id() + ")");
      report.paragraph(item.verdict());
      for (int step = 1; step <= item.crossings().size(); step++) {
        report.item(step, item.crossings().get(step - 1));
      }
    }
  }
}
