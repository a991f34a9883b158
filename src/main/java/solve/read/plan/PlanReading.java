package solve.read.plan;

import static solve.read.plan.Rejection.require;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt.Notation;
import solve.puzzle.Attempt.Step;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.read.source.InputException;

/**
 * One way to read a text, as far as some line: all that the later lines depend on. Every field
 * holds a value that never changes, so a shallow copy can go its own way.
 */
final class PlanReading implements Cloneable {

  static final int NONE = -1;

  /** Bounds the time and memory that ranges such as H1..H9999 can take. */
  static final long MAX_NAMES = 32_000_000;

  /** How a crossing is written. One in another shape than the rest may be a title or a remark. */
  record Shape(boolean hasLabel, boolean namesPlace, boolean isSentence) {
    boolean differsFrom(@Nullable Shape other) {
      return other != null
          && (hasLabel != other.hasLabel
              || (namesPlace != other.namesPlace && !(isSentence && other.isSentence)));
    }
  }

  final Vocabulary vocabulary;
  Journey journey;
  int habits;
  int fallbacks;
  boolean isLoose;
  private long names;

  // Who was at each place after some number of steps. Most plans never ask.
  private final Supplier<Position> start;
  private @Nullable List<Party> places;
  private int placesStep;

  // Numbered items.
  int label = NONE;
  boolean itemIsEmpty;

  // The first sign that this reading may be mistaken, and what it takes to notice one.
  @Nullable InputException doubt;
  private @Nullable Text line;
  @Nullable Shape shape;
  private int lastStepLabel = NONE;

  /** Whether a blank line, a rule or a heading has come since the last step. */
  boolean followsGap;

  /** All whom the first few crossings have named. */
  Party named = Party.NOBODY;

  /** Who must be in the next crossing, as after "Go back for the goat". */
  Party fetched = Party.NOBODY;

  /** Where each numbered member of a crowd went last. */
  Map<Party.Entry, Integer> members = Map.of();

  boolean hasTwoMembers;

  // States.
  boolean hasState;
  boolean showsOneBank;
  boolean showsGoal;

  /** The banks of a state that is not complete yet. */
  Map<Integer, Party> banks = Map.of();

  int shownBoat = NONE;
  @Nullable TupleLayout layout;

  PlanReading(Vocabulary vocabulary) {
    this(vocabulary, vocabulary.puzzle.start().boat(), vocabulary.puzzle::start);
  }

  PlanReading(Vocabulary vocabulary, int boat, Supplier<Position> start) {
    this.vocabulary = vocabulary;
    this.journey = new Journey(null, null, boat);
    this.start = start;
  }

  /** A copy that goes on to read a line. */
  PlanReading copyFor(Text next) {
    try {
      PlanReading copy = (PlanReading) clone();
      copy.line = next;
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  /** Readings with equal keys will read the rest of the text in the same way. */
  List<?> key() {
    List<?> states = Arrays.asList(hasState, showsOneBank, showsGoal, banks, shownBoat, layout);
    return Arrays.asList(
        habits, journey, label, itemIsEmpty, fetched, members, states, shape, doubt == null);
  }

  void assume(int more) {
    habits |= more;
    require(!Habit.conflict(habits), "is not written in the same way as the lines before it");
  }

  void doubt(String problem) {
    if (doubt == null && line != null) {
      doubt = line.refusal(problem, "");
    }
  }

  void add(Step step) {
    if (followsGap && journey.size > 0 && (lastStepLabel == NONE || label != lastStepLabel + 1)) {
      doubt("is set apart from the step before it, and no numbers join them");
    }
    followsGap = false;
    lastStepLabel = label;
    countNames(step.crossing().load().size());
    journey = journey.then(step);
    itemIsEmpty = false;
    showsGoal = false;
  }

  void countNames(long more) {
    names += more;
    require(names <= MAX_NAMES, "takes the plan past the limit of 32,000,000 names");
  }

  Party at(int place) {
    places = places == null ? start.get().places() : places;
    if (placesStep < journey.size) {
      countNames(vocabulary.size());
      places = journey.places(places, placesStep);
      placesStep = journey.size;
    }
    return places.get(place);
  }

  /** What is wrong with a state that is not the present one. */
  String disagreement() {
    return journey.size == 0
        ? "is the first state, but is not the puzzle's start"
        : "does not agree with the crossings so far";
  }

  /** Takes a state's word for who is where. */
  void setPlaces(List<Party> shown) {
    places = shown;
    placesStep = journey.size;
  }

  void number(int number) {
    if (label == NONE ? number <= 1 && journey.size > 0 : number < label) {
      throw new Rejection("starts the numbering again", "give only one attempt");
    }
    if (number == label) {
      doubt("has the same number as the step before it");
    }
    label = number;
    require(!itemIsEmpty, "follows a step that is empty");
    itemIsEmpty = true;
  }

  /** Rejects a reading that cannot end here. */
  void finish() {
    require(!itemIsEmpty, "is a step that is empty");
    require(fetched.size() == 0, "fetches somebody who then does not cross");
    require(banks.isEmpty(), "ends with a state that does not show every place");
    require(!showsOneBank || journey.size > 0, "is only the start");
    require(
        !Habit.MEMBERS.isIn(habits) || hasTwoMembers,
        "ends a plan in which the number after a name could be a count or one member of the crowd");
  }

  Notation notation() {
    if ((habits & Habit.WRITES_CROSSINGS.absent()) != 0) {
      String counting = layout == null ? "" : ", counting " + layout.description(vocabulary);
      return new Notation("states", "states" + counting, false);
    }
    if (Habit.SENTENCES.isIn(habits)) {
      return new Notation("sentences", "sentences", false);
    }
    return new Notation("loads", "loads", !isLoose && !hasState);
  }
}
