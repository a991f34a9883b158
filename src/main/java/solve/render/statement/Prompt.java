package solve.render.statement;

import java.util.List;
import java.util.StringJoiner;
import solve.english.English;
import solve.puzzle.Crossing;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.SampleCrossing;
import solve.referee.Referee;
import solve.render.text.Ansi;

/** A puzzle's statement, followed by how to answer in a notation that the plan reader reads. */
public final class Prompt {
  private static final String HOW_TO_ANSWER =
      """
      End your reply with a line that says "Answer:", and then the crossings in order, one on each \
      line, with nothing after them. If you answer more than once, only the last answer counts. \
      For each crossing, write where it starts, "->", where it ends, a colon, and everyone \
      aboard%s, with commas between them. Call the places %s, and the travellers by their \
      names%s.%s%s This example shows only the form, and its crossings may not even be allowed:\
      """;

  public static String text(Puzzle puzzle, Ansi ansi) {
    boolean needsRower = puzzle.boat().crew() > 0;
    boolean hasCrowds = puzzle.cast().stream().anyMatch(traveller -> traveller.count() > 1);
    String howToAnswer =
        HOW_TO_ANSWER.formatted(
            needsRower ? " (whoever rows too)" : "",
            English.list(puzzle.river().labels().stream().map(English::quoted).toList(), "and"),
            hasCrowds ? ", or by how many there are of a kind" : "",
            needsRower ? "" : " For an empty boat, write \"nobody\".",
            new Referee(puzzle).meetsGoal() ? " If no crossing is needed, write \"[]\"." : "");
    String orElse = "If it cannot be done, write just \"impossible\" in place of the crossings.";
    return "%s\n%s\n\nAnswer:\n%s\n%s\n"
        .formatted(
            Statement.text(puzzle, ansi),
            ansi.fit(howToAnswer, 0),
            example(puzzle),
            ansi.fit(orElse, 0));
  }

  /** A plan as the prompt asks for it, with one crossing on each line. */
  public static String answer(Puzzle puzzle, List<Crossing> crossings) {
    PartyNames names = new PartyNames(puzzle.cast());
    StringJoiner lines = new StringJoiner("\n");
    crossings.forEach(crossing -> lines.add(SampleCrossing.written(puzzle, names, crossing)));
    return lines.toString();
  }

  /**
   * A load that goes out and straight back. It is chosen without looking at the rules, and ends
   * where it began, so the example is part of the answer only by chance.
   */
  private static String example(Puzzle puzzle) {
    Crossing out = SampleCrossing.of(puzzle);
    return answer(puzzle, List.of(out, new Crossing(out.to(), out.from(), out.load()))) + "\n";
  }
}
