package solve.read.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Attempt.Step;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.SampleCrossing;

/**
 * Reads what {@code solve} prints as a table, moves, vectors or a chain, and other plans that are
 * just as plain. These need no grammar, so they are read quickly, and whatever the travellers are
 * called. Each method returns null for a text that is not in its form.
 */
final class PrintedPlan {
  private static final int MAX_TITLE_LINES = 20;
  private static final int MAX_REMEMBERED = 4096;
  private static final Pattern BOAT = Pattern.compile("(- )?Boat: ");
  private static final Pattern ROWERS = Pattern.compile("(- )?Rowers: ");
  private static final Pattern NO_SOLUTION = Pattern.compile("No solution: ");
  private static final Pattern HEADER = Pattern.compile("(\\| +\\|)? *crossing +\\|");
  private static final Pattern RULE = Pattern.compile("[ |+:-]+");
  private static final Pattern CELL = Pattern.compile("(?:\\|[ \\d.]++\\|)?+([^|]*+)");
  private static final Pattern TOTAL = Pattern.compile("Solved in ");
  private static final Pattern VECTOR = Pattern.compile("\\G([\\d ]++)(?:\\R|\\z)");
  private static final Pattern CHAIN = Pattern.compile("\\G\\(([\\d,]++)\\)(?: -> (?=\\()|\\z)");

  private final Vocabulary vocabulary;
  private final Puzzle puzzle;
  private final List<Step> steps = new ArrayList<>();

  /** Long plans repeat themselves, so equal steps share one object. */
  private final Map<Step, Step> shared = new HashMap<>();

  private int boat;
  private long names;

  PrintedPlan(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.puzzle = vocabulary.puzzle();
    this.boat = puzzle.start().boat();
  }

  /** Reads the formats text and markdown. Only the crossings count; the banks follow from them. */
  @Nullable Attempt table(Text all) {
    // The title comes first, and may look like anything.
    Text rest = all;
    for (int line = 0; line < MAX_TITLE_LINES && !startsFacts(rest); line++) {
      rest = rest.after(rest.firstLine());
    }
    boolean hasFacts = startsFacts(rest);
    rest = hasFacts ? rest : all;
    while (hasFacts && !rest.isEmpty() && !rest.startsWith(HEADER)) {
      if (rest.startsWith(NO_SOLUTION)) {
        return Reply.hasMark(rest) ? null : Attempt.IMPOSSIBLE;
      }
      rest = rest.after(rest.firstLine());
    }
    if (!rest.startsWith(HEADER)) {
      return null;
    }
    for (rest = rest.after(rest.firstLine());
        !rest.isEmpty();
        rest = rest.after(rest.firstLine())) {
      if (rest.startsWith(TOTAL)) {
        return isOnlyTheTotal(rest) ? attempt() : null;
      }
      Matcher cell = rest.firstLine().matcher(CELL);
      String crossing = cell.lookingAt() ? cell.group(1).replace("\\", "").strip() : "";
      boolean isCrossing =
          !crossing.isEmpty() && !crossing.equals("start") && !rest.firstLine().matches(RULE);
      if (isCrossing && !addLoad(crossing, true)) {
        return null;
      }
    }
    return attempt();
  }

  private static boolean startsFacts(Text text) {
    Text rest = text;
    for (int line = 0; text.startsWith(BOAT) && line < MAX_TITLE_LINES; line++) {
      rest = rest.after(rest.firstLine());
      if (rest.startsWith(ROWERS)) {
        return true;
      }
    }
    return false;
  }

  /** The total is one sentence or two, which may wrap. */
  private static boolean isOnlyTheTotal(Text total) {
    String sentences = total.string().replaceAll("\\s+", " ").strip();
    return sentences.length() < 1000
        && sentences.matches("Solved in [\\w ,.-]+?\\.( The [\\w ,.]+\\.)?")
        && !sentences.replace(". The ", "").contains(". ");
  }

  /** Reads a load on each line or between semicolons, with or without a number and a direction. */
  @Nullable Attempt loads(Text all) {
    String text = all.source().text();
    for (int start = all.start(); start < all.end(); ) {
      int end = start;
      while (end < all.end() && text.charAt(end) != '\n' && text.charAt(end) != ';') {
        end++;
      }
      if (!addLoad(text.substring(start, end).strip(), false)) {
        return null;
      }
      start = end + 1;
    }
    return attempt();
  }

  private boolean addLoad(String written, boolean isInTable) {
    String number = (steps.size() + 1) + ". ";
    String rest = written.startsWith(number) ? written.substring(number.length()).strip() : written;
    int from = boat;
    int to = puzzle.river().size() == 2 ? 1 - boat : -1;
    boolean isDirected = true;
    int arrow = rest.indexOf(" -> ");
    int colon = rest.indexOf(':');
    if (arrow > 0 && colon > arrow + 3) {
      from = vocabulary.place(rest.substring(0, arrow));
      to = vocabulary.place(rest.substring(arrow + 4, colon));
      rest = rest.substring(colon + 1);
    } else if (to >= 0 && (rest.startsWith("->") || rest.startsWith("<-"))) {
      to = rest.charAt(0) == '-' ? 1 : 0;
      from = 1 - to;
      rest = rest.substring(2);
    } else if (to >= 0 && (rest.endsWith("->") || rest.endsWith("<-"))) {
      to = rest.endsWith(">") ? 1 : 0;
      from = 1 - to;
      rest = rest.substring(0, rest.length() - 2);
    } else {
      isDirected = false;
    }
    Party load = party(rest.strip(), isInTable);
    if (from < 0 || to < 0 || load == null || !isCertain(load, isDirected)) {
      return false;
    }
    add(new Crossing(from, to, vocabulary.withRower(load)));
    return true;
  }

  /** Without a direction, names could also be several loads or a state. The grammar decides. */
  private boolean isCertain(Party load, boolean isDirected) {
    if (load.size() == 0) {
      return isDirected && puzzle.boat().crew() == 0;
    }
    return isDirected
        || (!vocabulary.exceedsCast(load)
            && (!steps.isEmpty() || SampleCrossing.fitsBoat(puzzle, vocabulary.withRower(load))));
  }

  /** Reads "A b", "H1..H5" or "Ms Lee, 2 goats". Only moves never has a space within a name. */
  private @Nullable Party party(String written, boolean isInTable) {
    Party.Builder party = new Party.Builder();
    boolean prefersWhole = isInTable || written.indexOf(',') >= 0;
    for (String item : written.isEmpty() ? new String[0] : written.split(",", -1)) {
      String whole = item.strip();
      if (prefersWhole && addItem(whole, party)) {
        continue;
      }
      Party.Builder words = new Party.Builder();
      if (Arrays.stream(whole.split(" ", -1)).allMatch(word -> addItem(word, words))) {
        party.add(words.build());
      } else if (!addItem(whole, party)) {
        return null;
      }
    }
    return party.build();
  }

  private boolean addItem(String item, Party.Builder party) {
    int traveller = vocabulary.traveller(item);
    if (traveller >= 0) {
      // In a cast of big, cat and big-cat, "big cat" is two names.
      boolean fits = item.indexOf(' ') < 0 || vocabulary.member(traveller).label().contains(" ");
      party.add(traveller, fits ? 1 : 0);
      return fits;
    }
    int dots = item.indexOf("..");
    if (dots > 0) {
      int first = vocabulary.traveller(item.substring(0, dots));
      int last = vocabulary.traveller(item.substring(dots + 2));
      // The grammar's reader refuses a plan whose ranges are past the limit, and says where.
      names += Math.max(0, last - first);
      boolean isRange = vocabulary.isRange(first, last) && names <= Reading.MAX_NAMES;
      for (int member = first; isRange && member <= last; member++) {
        party.add(member, 1);
      }
      return isRange;
    }
    int space = item.indexOf(' ');
    int count = space > 0 ? count(item.substring(0, space)) : -1;
    int crowd = count > 0 ? vocabulary.crowd(item.substring(space + 1)) : Vocabulary.UNKNOWN;
    // "2 goat" could be the second step.
    boolean isCount = crowd >= 0 && count <= vocabulary.member(crowd).count();
    party.add(crowd, isCount ? count : 0);
    return isCount;
  }

  /** A whole number, or -1. */
  private static int count(String digits) {
    long count = 0;
    for (int i = 0; i < digits.length() && count <= Integer.MAX_VALUE; i++) {
      int digit = digits.charAt(i) - '0';
      count = digit >= 0 && digit <= 9 ? 10 * count + digit : Long.MAX_VALUE;
    }
    return digits.isEmpty() || count > Integer.MAX_VALUE ? -1 : (int) count;
  }

  /** Reads the formats vectors and chain, in which every step moves travellers one way. */
  @Nullable Attempt counts(Text all) {
    boolean isChain = all.at(all.start()) == '(';
    Matcher matcher = all.matcher(isChain ? CHAIN : VECTOR);
    Party near = null;
    int end = all.start();
    while (puzzle.river().size() == 2 && matcher.find()) {
      int[] counts =
          Arrays.stream(matcher.group(1).split(isChain ? "," : " ", -1))
              .mapToInt(PrintedPlan::count)
              .toArray();
      Party next = Party.of(counts);
      if (counts.length != vocabulary.size()
          || Arrays.stream(counts).anyMatch(count -> count < 0)
          || vocabulary.exceedsCast(next)
          || !(near == null ? next.equals(puzzle.start().at(0)) : addDifference(near, next))) {
        return null;
      }
      near = next;
      end = matcher.end();
    }
    if (near == null || end < all.end()) {
      return null;
    }
    String columns = TupleLayout.inCastOrder(vocabulary).description(vocabulary);
    return new Attempt(
        steps, false, new Attempt.Notation("states", "states, counting " + columns, false));
  }

  private boolean addDifference(Party before, Party after) {
    Party out = before.minus(after);
    Party back = after.minus(before);
    int from = out.size() > 0 ? 0 : back.size() > 0 ? 1 : boat;
    if (from == Position.EVERYWHERE || (out.size() > 0 && back.size() > 0)) {
      return false;
    }
    add(new Crossing(from, 1 - from, from == 0 ? out : back));
    return true;
  }

  private void add(Crossing crossing) {
    if (shared.size() == MAX_REMEMBERED) {
      shared.clear();
    }
    steps.add(shared.computeIfAbsent(new Step(crossing), step -> step));
    boat = puzzle.hasBoatsEverywhere() ? boat : crossing.to();
  }

  private Attempt attempt() {
    return new Attempt(steps, false, Attempt.Notation.PLAIN_LOADS);
  }
}
