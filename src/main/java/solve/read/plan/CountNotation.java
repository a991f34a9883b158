package solve.read.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Party;
import solve.puzzle.Who;
import solve.read.source.InputException;

/** States in place of loads: {@code (3,3) -> (3,1)}, or a line of counts for each state. */
final class CountNotation {
  private static final String LINKS = "-—–>→⟶⇒,，;；";

  private final Steps steps;
  private final int size;
  private int @Nullable [] previous;

  private CountNotation(Steps steps) {
    this.steps = steps;
    this.size = steps.puzzle.cast().size();
  }

  /** Returns null if the text is in neither form. */
  static @Nullable Attempt read(Span all, Steps steps) {
    boolean chain = all.startsWith("(") || all.startsWith("（");
    Span first = all.firstLine();
    boolean vectors = !first.isEmpty();
    for (int i = 0; vectors && i < first.length(); i++) {
      vectors = Span.isDigit(first.at(i)) || Span.isBlank(first.at(i));
    }
    if (!chain && !vectors) {
      return null;
    }
    steps.requireTwoPlaces(all);
    CountNotation notation = new CountNotation(steps);
    for (Span rest = all; !rest.isEmpty(); rest = rest.skipBlanks()) {
      rest = chain ? notation.tuple(rest) : notation.line(rest);
    }
    return steps.attempt();
  }

  private Span line(Span text) {
    Span line = text.firstLine();
    List<Span> entries = new ArrayList<>();
    for (Span word = line.firstWord();
        !word.isEmpty() && entries.size() <= size;
        word = line.after(word).firstWord()) {
      entries.add(word);
    }
    state(entries, line);
    return text.after(line);
  }

  private Span tuple(Span text) {
    Span inside = text.from(1).until(")）");
    if ("(（".indexOf(text.at(0)) < 0 || inside.end() == text.end()) {
      throw text.error(
          text.firstWord().quoted() + " is not a state in brackets",
          "write the chain like (3,3) -> (3,1) -> (3,2)");
    }
    List<Span> entries = new ArrayList<>();
    for (Span rest = inside; !rest.isEmpty() && entries.size() <= size + 1; ) {
      Span entry = rest.until(",，");
      entries.add(entry.trimmed());
      rest = rest.after(entry).from(1);
    }
    // One entry more is the boat, in whatever form. A bracket in it is a state that was not closed.
    boolean withBoat =
        entries.size() == size + 1
            && entries.get(size).until("(（").length() == entries.get(size).length();
    state(withBoat ? entries.subList(0, size) : entries, text);
    Span rest = text.after(inside).from(1);
    while (Span.isBlank(rest.at(0)) || LINKS.indexOf(rest.at(0)) >= 0) {
      rest = rest.from(1);
    }
    return rest;
  }

  private void state(List<Span> entries, Span where) {
    int[] counts = entries.stream().limit(size).mapToInt(Span::count).toArray();
    if (entries.size() != size) {
      throw where.error(
          "the state " + where.firstLine().upTo(40).quoted() + " does not have " + size + " counts",
          "give one count for each traveller and crowd, in cast order");
    }
    if (previous != null) {
      cross(previous, counts, where);
    } else if (!Party.of(counts).equals(steps.puzzle.start().at(0))) {
      int[] start = steps.puzzle.start().at(0).counts(size);
      throw where.error(
          "the first state is not the puzzle's start",
          "count who is at "
              + steps.puzzle.river().name(0)
              + ", beginning with "
              + InputException.quote(Arrays.toString(start).replace('[', '(').replace(']', ')')));
    }
    previous = counts;
  }

  /** The load is the difference. If counts both rise and fall, the boat's side decides which. */
  private void cross(int[] before, int[] after, Span where) {
    boolean falls = false;
    boolean rises = false;
    for (int traveller = 0; traveller < size; traveller++) {
      falls |= after[traveller] < before[traveller];
      rises |= after[traveller] > before[traveller];
    }
    int from = falls == rises ? steps.boat() : falls ? 0 : 1;
    List<Who> swimmers = new ArrayList<>();
    for (int traveller = 0; traveller < size; traveller++) {
      int moved = (before[traveller] - after[traveller]) * (from == 0 ? 1 : -1);
      if (moved < 0) {
        swimmers.add(Who.of(traveller));
      } else if (moved > 0) {
        steps.board(traveller, moved, where);
      }
    }
    steps.cross(from, 1 - from, Who.union(swimmers));
  }
}
