package solve.read.plan;

import static solve.read.plan.PlanReading.NONE;
import static solve.read.plan.Rejection.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt.Step;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.SampleCrossing;
import solve.puzzle.Who;

/**
 * Carries out what one line says about who is where. If the text tells its crossings, a state must
 * agree with them. Otherwise the crossings are the differences between the states.
 */
final class StateFacts {
  private static final String ADVICE = "correct the one that is wrong, or leave the states out";

  private record Bank(int place, Party party) {}

  private final PlanReading reading;
  private final Puzzle puzzle;
  private final Supplier<List<Integer>> legend;
  private final int layoutIndex;

  /** How many layouts there were to choose from. */
  int layouts = 1;

  // The tuple or the bank that is being read.
  final List<Integer> values = new ArrayList<>();
  boolean boatIsOnThisBank;

  private final List<Bank> unchecked = new ArrayList<>();
  private @Nullable Crossing lastCrossing;
  private int nextPlace;
  private int statesInLine;

  /** Whether this line began with the state that the last one ended with. */
  private boolean beganWithRepeat;

  private final boolean followsCrossing;

  /** Takes the index of the layout to use if this line has the first tuple of the text. */
  StateFacts(PlanReading reading, Supplier<List<Integer>> legend, int layoutIndex) {
    this.reading = reading;
    this.puzzle = reading.vocabulary.puzzle;
    this.legend = legend;
    this.layoutIndex = layoutIndex;
    this.followsCrossing = reading.journey.size > 0;
  }

  private boolean writesCrossings() {
    return Habit.WRITES_CROSSINGS.isIn(reading.habits);
  }

  /** The goal may be stated before the plan, where it is no part of it. */
  private boolean isOnlyTheGoal() {
    return reading.showsGoal && reading.journey.size == 0;
  }

  void mark(boolean isGoal) {
    require(isGoal || reading.journey.size == 0, "starts the plan again");
    reading.showsGoal = isGoal;
  }

  void nextBank(Party party) {
    require(nextPlace < puzzle.river().size(), "has more banks than the puzzle");
    bank(nextPlace++, party);
  }

  void endBanks() {
    require(nextPlace == puzzle.river().size(), "does not show every place");
    nextPlace = 0;
  }

  void bank(int place, Party party) {
    reading.shownBoat = boatIsOnThisBank ? place : reading.shownBoat;
    boatIsOnThisBank = false;
    reading.itemIsEmpty = false;
    if (writesCrossings()) {
      unchecked.add(new Bank(place, party));
      return;
    }
    Map<Integer, Party> banks = new HashMap<>(reading.banks);
    require(banks.put(place, party) == null, "follows a state that does not show every place");
    reading.banks = banks;
    if (banks.size() == puzzle.river().size()) {
      reading.banks = Map.of();
      reach(IntStream.range(0, banks.size()).mapToObj(banks::get).toList());
    }
  }

  /** Lists of names are states only if the first is too large to be a load. */
  void oneBank(Party near) {
    require(
        reading.showsOneBank
            || (near.equals(reading.at(0)) && !SampleCrossing.fitsBoat(puzzle, near)),
        "could be a load or a state");
    reading.showsOneBank = true;
    bothBanks(near);
  }

  private void bothBanks(Party near) {
    require(
        puzzle.river().size() == 2,
        "must name where it goes, since there are more than two places");
    reading.countNames(reading.vocabulary.size());
    bank(0, near);
    bank(1, puzzle.everyone().minus(near));
  }

  void tuple() {
    List<Integer> tuple = List.copyOf(values);
    values.clear();
    if (isOnlyTheGoal()) {
      reading.showsGoal = false;
      return;
    }
    boolean followsState = reading.hasState && reading.journey.size == 0;
    if (puzzle.river().size() > 2 && (followsState || !writesCrossings())) {
      throw new Rejection(
          "counts who is at one place, but vectors and chains do not tell three places apart");
    }
    TupleLayout layout = reading.layout;
    if (layout == null) {
      List<TupleLayout> fitting = TupleLayout.fitting(tuple, legend.get(), reading);
      layouts = fitting.size();
      layout = fitting.get(layoutIndex);
      reading.layout = layout;
      reading.fallbacks += layout.fallbacks();
    }
    Party near = layout.near(tuple, reading.vocabulary);
    if (writesCrossings()) {
      requireAgreement(near.equals(reading.at(0)));
      reading.hasState = true;
      reading.itemIsEmpty = false;
    } else {
      bothBanks(near);
    }
    require(
        layout.showsBoat(tuple, reading.journey.boat),
        "has the boat on the other bank than its counts lead to");
  }

  Party tupleLoad() {
    TupleLayout layout = reading.layout;
    if (layout == null) {
      throw new Rejection("is a tuple that could be a load, but no state has shown its columns");
    }
    Party load = layout.load(values, reading.vocabulary);
    values.clear();
    return load;
  }

  void afterCrossing(Crossing crossing) {
    lastCrossing = crossing;
    checkBanks();
  }

  void endLine() {
    if (isOnlyTheGoal() && writesCrossings()) {
      unchecked.clear();
      reading.shownBoat = NONE;
    }
    checkBanks();
    if (reading.banks.isEmpty()) {
      checkBoat();
    }
    if (beganWithRepeat && statesInLine == 1) {
      require(followsCrossing || puzzle.boat().crew() == 0, "shows the start again");
      int boat = reading.journey.boat;
      cross(boat, Journey.opposite(puzzle, boat), Party.NOBODY, Who.NOBODY);
    } else if (statesInLine > 1 && followsCrossing) {
      reading.assume(
          beganWithRepeat ? Habit.REPEATS_STATE.present() : Habit.REPEATS_STATE.absent());
    }
  }

  private void checkBoat() {
    requireAgreement(reading.shownBoat == NONE || reading.shownBoat == reading.journey.boat);
    reading.shownBoat = NONE;
  }

  /** A bank on the same line as a crossing may be shown before it, during it or after it. */
  private void checkBanks() {
    for (Bank bank : unchecked) {
      Party after = reading.at(bank.place);
      Party before = after;
      if (lastCrossing != null && bank.place == lastCrossing.to()) {
        before = after.minus(lastCrossing.load());
      } else if (lastCrossing != null && bank.place == lastCrossing.from()) {
        before = after.plus(lastCrossing.load());
      }
      requireAgreement(shows(bank.party, after) || shows(bank.party, before));
      reading.hasState = true;
    }
    unchecked.clear();
  }

  /** The only rower may be left out. */
  private boolean shows(Party shown, Party there) {
    return shown.equals(there) || reading.vocabulary.withRower(shown).equals(there);
  }

  private void requireAgreement(boolean agrees) {
    if (!agrees) {
      throw new Rejection(reading.disagreement(), ADVICE);
    }
  }

  /** Adds the crossing that leads to a state. */
  private void reach(List<Party> places) {
    if (isOnlyTheGoal()) {
      reading.showsGoal = false;
      reading.shownBoat = NONE;
      return;
    }
    List<Party> before = IntStream.range(0, places.size()).mapToObj(reading::at).toList();
    boolean isSame = places.equals(before);
    if (!reading.hasState) {
      requireAgreement(isSame);
      reading.hasState = true;
    } else if (isSame && statesInLine == 0) {
      // "Start: ..." and then "0. ..." both show the start.
      beganWithRepeat = !reading.showsGoal && (followsCrossing || reading.label != 0);
    } else {
      Party.Builder everyone = new Party.Builder();
      places.forEach(everyone::add);
      require(everyone.build().equals(puzzle.everyone()), "does not add up to the cast");
      crossBetween(before, places);
      reading.setPlaces(places);
    }
    statesInLine++;
    checkBoat();
  }

  private void crossBetween(List<Party> before, List<Party> after) {
    List<Integer> losers = new ArrayList<>();
    List<Integer> gainers = new ArrayList<>();
    for (int place = 0; place < before.size(); place++) {
      if (before.get(place).minus(after.get(place)).size() > 0) {
        losers.add(place);
      }
      if (after.get(place).minus(before.get(place)).size() > 0) {
        gainers.add(place);
      }
    }
    boolean isOneWay = losers.size() == 1 && gainers.size() == 1;
    // With two banks, the boat's place decides, and whoever moves the other way is a fault.
    int from = isOneWay ? losers.get(0) : reading.journey.boat;
    int to = isOneWay ? gainers.get(0) : Journey.opposite(puzzle, from);
    Party load = before.get(from).minus(after.get(from));

    require(
        !reading.showsGoal || (isOneWay && SampleCrossing.fitsBoat(puzzle, load)),
        "could be the next state, or only the goal");
    cross(from, to, load, after.get(from).minus(before.get(from)).who());
  }

  private void cross(int from, int to, Party load, Who againstBoat) {
    reading.add(new Step(new Crossing(from, to, load), List.of(), againstBoat));
  }
}
