package solve.read.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt;
import solve.puzzle.Attempt.Step;
import solve.puzzle.Crossing;
import solve.puzzle.Memo;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.SampleCrossing;

/**
 * Reads what {@code solve} prints as a table, moves, vectors or a chain, and other plans that leave
 * as little in doubt. These need no grammar, so they are read quickly, and whatever the travellers
 * are called. Each method returns null for a text that is not in its form.
 */
final class PrintedPlan {
  private static final int MAX_REMEMBERED = 4096;

  /** The title, which may look like anything, and the facts under it. */
  private static final Pattern FACTS =
      Pattern.compile("(?:.*+\\R){0,20}?(?:- )?Boat: (?:.*+\\R){1,20}?(?:- )?Rowers: ");

  private static final Pattern RESULT =
      Pattern.compile("(?m)^(?:(No solution: )|(?:\\| +\\|)? *+crossing +\\|)");
  private static final Pattern RULE = Pattern.compile("[ |+:-]+");
  private static final Pattern CELL = Pattern.compile("(?:\\|[ \\d.]++\\|)?+([^|]*+)");

  /** Up to three sentences end the output, and may wrap. */
  private static final Pattern TOTAL =
      Pattern.compile(
          "(?m)^(?=Solved in |Not proven"
              + " )(?:(?:Solved|Not|The|This|None)\\s(?:[\\w\\s,-]|\\.\\d)++\\.\\s*+){1,3}\\z");

  private static final Pattern SEPARATOR = Pattern.compile("[\n;]");
  private static final Pattern COUNT = Pattern.compile("\\d{1,9}");
  private static final Pattern VECTOR = Pattern.compile("\\G([\\d ]++)(?:\\R|\\z)");
  private static final Pattern CHAIN = Pattern.compile("\\G\\(([\\d,]++)\\)(?: -> (?=\\()|\\z)");

  private final Vocabulary vocabulary;
  private final Puzzle puzzle;
  private final List<Step> steps = new ArrayList<>();

  /** Long plans repeat themselves, so equal steps share one object. */
  private final Memo<Crossing, Step> shared = new Memo<>(MAX_REMEMBERED);

  private int boat;
  private long names;
  private PlanReading.@Nullable Shape shape;

  PrintedPlan(Vocabulary vocabulary) {
    this(vocabulary, vocabulary.puzzle.start().boat());
  }

  PrintedPlan(Vocabulary vocabulary, int boat) {
    this.vocabulary = vocabulary;
    this.puzzle = vocabulary.puzzle;
    this.boat = boat;
  }

  /** Reads the formats text and markdown. Only the crossings count; the banks follow from them. */
  @Nullable Attempt table(Text all) {
    Matcher facts = all.matcher(FACTS);
    boolean hasFacts = facts.lookingAt();
    Matcher result = all.from(hasFacts ? facts.end() : all.start()).matcher(RESULT);
    if (!(hasFacts ? result.find() : result.lookingAt())) {
      return null;
    }
    Text rest = all.from(result.start());
    if (result.group(1) != null) {
      return hasFacts && !Reply.hasMark(rest) ? Attempt.IMPOSSIBLE : null;
    }
    for (Text row : rest.before(TOTAL).after(rest.firstLine()).lines()) {
      Matcher cell = row.matcher(CELL);
      String crossing = cell.lookingAt() ? cell.group(1).replace("\\", "").strip() : "";
      boolean isCrossing = !crossing.isEmpty() && !crossing.equals("start") && !row.matches(RULE);
      if (isCrossing && !addLoad(crossing, true)) {
        return null;
      }
    }
    return attempt();
  }

  /** Reads a load on each line or between semicolons, with or without a number and a direction. */
  @Nullable Attempt loads(Text all) {
    boolean isRead =
        SEPARATOR.splitAsStream(all.string()).allMatch(load -> addLoad(load.strip(), false));
    return isRead ? attempt() : null;
  }

  private boolean addLoad(String written, boolean isInTable) {
    String number = (steps.size() + 1) + ". ";
    String rest = written.startsWith(number) ? written.substring(number.length()).strip() : written;
    int from = boat;
    int to = puzzle.river().size() == 2 ? 1 - boat : -1;
    boolean isDirected = true;
    int arrow = rest.indexOf(" -> ");
    int colon = rest.indexOf(':');
    boolean namesPlaces = arrow > 0 && colon > arrow + 3;
    if (namesPlaces) {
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
    if (from < 0 || to < 0 || load == null) {
      return false;
    }
    PlanReading.Shape before = shape;
    shape = new PlanReading.Shape(written.startsWith(number), namesPlaces, false);
    Party aboard = vocabulary.withRower(load);
    boolean repeatsName = load.size() > 0 && rest.split(",", -1).length > load.size();
    // Whatever may be a title, a state or several loads is left to the grammar.
    boolean isDoubtful =
        shape.differsFrom(before)
            || vocabulary.exceedsCast(load)
            || (!namesPlaces && (to == boat || repeatsName))
            || (!isDirected && steps.isEmpty() && !SampleCrossing.fitsBoat(puzzle, aboard))
            || (!isDirected
                && steps.size() == 1
                && aboard.minus(steps.get(0).crossing().load()).size() > 0);
    boolean lacksLoad = load.size() == 0 && !(isDirected && puzzle.boat().crew() == 0);
    add(new Crossing(from, to, aboard));
    return !lacksLoad && (isInTable || !isDoubtful);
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
      boolean isRange = vocabulary.isRange(first, last) && names <= PlanReading.MAX_NAMES;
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
    return COUNT.matcher(digits).matches() ? Integer.parseInt(digits) : -1;
  }

  /** Reads the formats vectors and chain, in which every step moves travellers one way. */
  @Nullable Attempt counts(Text all) {
    boolean isChain = all.at(all.start()) == '(';
    Matcher matcher = all.matcher(isChain ? CHAIN : VECTOR);
    Party near = null;
    int end = all.start();
    while (puzzle.river().size() == 2 && matcher.find()) {
      String[] numbers = matcher.group(1).split(isChain ? "," : " ", -1);
      int[] counts = Arrays.stream(numbers).mapToInt(PrintedPlan::count).toArray();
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
    steps.add(shared.get(crossing, () -> new Step(crossing)));
    boat = puzzle.hasBoatsEverywhere() ? boat : crossing.to();
  }

  private Attempt attempt() {
    return new Attempt(steps, false, Attempt.Notation.LITERAL_LOADS);
  }
}
