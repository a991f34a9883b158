package solve.read.plan;

import static solve.read.plan.Rejection.require;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt.Notation;
import solve.puzzle.Attempt.Step;
import solve.puzzle.Party;
import solve.puzzle.Position;

/**
 * One way to read a text, as far as some line: all that the later lines depend on. Every field
 * holds a value that never changes, so a shallow copy can go its own way.
 */
final class Reading implements Cloneable {
  static final Party NOBODY = new Party.Builder().build();
  static final int NONE = -1;

  /** Bounds the time and memory that ranges such as H1..H9999 can take. */
  static final long MAX_NAMES = 32_000_000;

  final Vocabulary vocabulary;
  Journey journey;
  int habits;
  int fallbacks;
  boolean isLoose;
  private long names;

  // Who was at each place after some number of steps. Most plans never ask.
  private List<Party> places;
  private int placesStep;

  // Numbered and bulleted items.
  int label = NONE;
  boolean labelsAreAllOne;
  boolean isInItem;
  boolean itemIsEmpty;
  int itemStart;
  boolean hasHeader;

  // What the last crossing leaves open.
  /** It was a sentence with no direction, which the next one may only be finishing. */
  boolean wasVague;

  /** It was a route with nobody aboard, whose load may be on the next line. */
  boolean lacksLoad;

  /** It was the whole cast, which is more likely a title or a state. */
  boolean wasEveryone;

  Party fetched = NOBODY;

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

  Reading(Vocabulary vocabulary, Position start) {
    this.vocabulary = vocabulary;
    this.journey = new Journey(start);
    this.places = start.places();
  }

  Reading copy() {
    try {
      return (Reading) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  /** Readings with equal keys will read the rest of the text in the same way. */
  List<?> key() {
    List<?> items = List.of(label, labelsAreAllOne, isInItem, itemIsEmpty, itemStart);
    List<?> open = List.of(wasVague, lacksLoad, wasEveryone, fetched, members);
    List<?> states = Arrays.asList(hasState, showsOneBank, showsGoal, banks, shownBoat, layout);
    return List.of(habits, journey, items, open, states);
  }

  void assume(int more) {
    habits |= more;
    require(!Habit.conflict(habits), "is not written in the same way as the lines before it");
  }

  void add(Step step) {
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
    if (placesStep < journey.size()) {
      countNames(vocabulary.size());
      places = journey.places(places, placesStep);
      placesStep = journey.size();
    }
    return places.get(place);
  }

  /** Takes a state's word for who is where. */
  void setPlaces(List<Party> shown) {
    places = shown;
    placesStep = journey.size();
  }

  void startItem() {
    require(!itemIsEmpty, "follows a step that is empty");
    isInItem = true;
    itemStart = journey.size();
  }

  void number(int number) {
    boolean startsAgain = label == NONE ? number <= 1 && journey.size() > 0 : number < label;
    if (startsAgain || (labelsAreAllOne && number > 1)) {
      throw new Rejection("starts the numbering again", "give only one attempt");
    }
    labelsAreAllOne = label == 1 && number == 1;
    label = number;
    startItem();
    itemIsEmpty = true;
  }

  /** Rejects a reading that cannot end here. */
  void finish() {
    require(!itemIsEmpty, "is a step that is empty");
    require(fetched.size() == 0, "fetches somebody who then does not cross");
    require(!wasEveryone || !Habit.SENTENCES.isIn(habits), "may only sum up a plan");
    require(banks.isEmpty(), "ends with a state that does not show every place");
    require(!showsOneBank || journey.size() > 0, "is only the start");
    require(
        !Habit.MEMBERS.isIn(habits) || hasTwoMembers,
        "ends a plan in which the number after a name could be a count or one member of the crowd");
    if (layout != null && !Habit.TOLD.isIn(habits)) {
      layout.requireRowerAboard(journey.stepsAfter(0), vocabulary);
    }
  }

  Notation notation() {
    if ((habits & Habit.TOLD.absent()) != 0) {
      String counting = layout == null ? "" : ", counting " + layout.description(vocabulary);
      return new Notation("states", "states" + counting, false);
    }
    if (Habit.SENTENCES.isIn(habits)) {
      return new Notation("sentences", "sentences", false);
    }
    return new Notation("loads", "loads", !isLoose && !hasState);
  }
}
