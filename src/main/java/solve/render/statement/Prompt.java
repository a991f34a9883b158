package solve.render.statement;

import java.util.ArrayList;
import java.util.List;
import solve.english.English;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Traveller;
import solve.render.text.Ansi;

/** A puzzle's statement, followed by how to answer in a notation that the plan reader reads. */
public final class Prompt {
  private Prompt() {}

  public static String text(Puzzle puzzle, Ansi ansi) {
    List<String> sentences = new ArrayList<>();
    sentences.add(
        "End your reply with a line that says \"Answer:\", and then the crossings in order, one on"
            + " each line, with nothing after them.");
    sentences.add(
        "For each, write where it starts, \"->\", where it ends, a colon, and everyone aboard"
            + (puzzle.boat().crew() == 0 ? "" : " (whoever rows too)")
            + ", with commas between them.");
    sentences.add(
        "Call the places "
            + English.list(puzzle.river().labels().stream().map(English::quoted).toList(), "and")
            + ", and the travellers by their names"
            + (puzzle.cast().stream().anyMatch(traveller -> traveller.count() > 1)
                ? ", or by how many there are of a kind."
                : "."));
    if (puzzle.boat().crew() == 0) {
      sentences.add("For an empty boat, write \"nobody\".");
    }
    if (puzzle.goal().isMetBy(puzzle.start())) {
      sentences.add("If no crossing is needed, write \"[]\".");
    }
    sentences.add("This example shows only the form, and its crossings may not even be allowed:");
    return Statement.text(puzzle, ansi)
        + "\n"
        + ansi.fit(String.join(" ", sentences), 0)
        + "\n\nAnswer:\n"
        + example(puzzle)
        + "\n"
        + ansi.fit("If it cannot be done, write just \"impossible\" in place of the crossings.", 0)
        + "\n";
  }

  /**
   * Two travellers who go out and straight back. They are chosen without a look at the rules, and
   * end where they began, so the example is no part of the answer but by chance.
   */
  private static String example(Puzzle puzzle) {
    List<Traveller> cast = puzzle.cast();
    PartyNames names = new PartyNames(cast);
    List<String> load = new ArrayList<>();
    int other = cast.size() - 1;
    for (int traveller = 1; traveller < cast.size(); traveller++) {
      if (cast.get(traveller).count() > 1) {
        other = traveller;
      }
    }
    if (!cast.isEmpty()) {
      load.add(names.some(0, 1));
    }
    if (other > 0) {
      load.add(names.some(other, cast.get(other).count() > 1 ? 2 : 1));
    }
    River river = puzzle.river();
    int there = 1;
    while (there < river.size() - 1 && !river.hasRoute(0, there)) {
      there++;
    }
    String aboard = ": " + String.join(", ", load) + "\n";
    return river.routeLabel(0, there) + aboard + river.routeLabel(there, 0) + aboard;
  }
}
