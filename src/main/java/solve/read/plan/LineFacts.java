package solve.read.plan;

import static solve.puzzle.Party.NOBODY;
import static solve.read.plan.PlanReading.NONE;
import static solve.read.plan.Rejection.require;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Attempt.Step;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.SampleCrossing;
import solve.read.plan.Fact.Action;
import solve.read.plan.Parser.Parse;
import solve.read.plan.PlanReading.Shape;

/**
 * Carries out one parse of one line on a reading. It collects who is named and which way they go
 * until the parse says that a crossing is complete, and rejects whatever leaves the crossing in
 * doubt. It knows nothing of the puzzle's rules.
 */
final class LineFacts {
  private static final int MAX_NUMBERED_MEMBERS = 200;
  private static final int MAX_LINES_OF_CAST = 30;
  private static final String WHO = "does not say who is in the boat";

  private final PlanReading reading;
  private final Vocabulary vocabulary;
  private final Puzzle puzzle;
  private final StateFacts states;
  private final int firstStep;
  private final Party.Builder namedInLine = new Party.Builder();
  private boolean isLabelled;
  private boolean isSentence;

  /** Whether the line is the first to say which bank is left, west or south. */
  private boolean settlesSides;

  // The last number and place, and the subject of the last clause.
  private int number;
  private int place;
  private Party subject = NOBODY;

  // The crossing or the bank that is being described.
  private final List<Party.Entry> named = new ArrayList<>();
  private final List<Party.Entry> members = new ArrayList<>();
  private final Set<Action> said = EnumSet.noneOf(Action.class);

  /** How many words the names took: "abc" is one. */
  private int words;

  private int count = NONE;
  private int from = NONE;
  private int to = NONE;
  private int firstToFetch;
  private Party toFetch = NOBODY;

  LineFacts(PlanReading reading, StateFacts states) {
    this.reading = reading;
    this.vocabulary = reading.vocabulary;
    this.puzzle = vocabulary.puzzle;
    this.states = states;
    this.firstStep = reading.journey.size;
  }

  void carryOut(Parse parse) {
    isSentence = Habit.SENTENCES.isIn(parse.habits());
    int sides = Habit.sides(reading.habits);
    reading.assume(
        parse.habits() | (parse.has(Action.CROSS) ? Habit.WRITES_CROSSINGS.present() : 0));
    settlesSides = Habit.sides(reading.habits) != sides;
    // Each method carries out one group of facts, and passes the others on to the next.
    parse.facts().forEach(this::label);
    states.endLine();
  }

  /** Who a parse of one quoted name means, or null if that depends on the rest of the text. */
  static @Nullable Party partyOf(Parse parse, Vocabulary vocabulary) {
    if (parse.has(Action.MEMBER) || parse.has(Action.RANGE)) {
      return null;
    }
    PlanReading reading = new PlanReading(vocabulary);
    LineFacts facts = new LineFacts(reading, new StateFacts(reading, List::of, 0));
    try {
      facts.carryOut(parse);
      return facts.party();
    } catch (Rejection e) {
      return null;
    }
  }

  /** Those whom the facts have named since the last crossing or bank. */
  private Party party() {
    Party.Builder party = new Party.Builder();
    named.forEach(entry -> party.add(entry.traveller(), entry.count()));
    return party.build();
  }

  private Party takeParty() {
    require(members.isEmpty(), "has numbered members outside a load");
    Party party = party();
    named.clear();
    words = 0;
    return party;
  }

  private void label(Fact fact) {
    switch (fact.action()) {
      case NUMBER -> number = fact.value();
      case LABEL, NEXT_LABEL -> {
        boolean isNext = reading.label == NONE ? number <= 1 : number == reading.label + 1;
        require(isNext || fact.action() == Action.LABEL, "does not have the next label");
        reading.number(number);
        isLabelled = true;
      }
      case ITEM -> isLabelled = true;
      case FALLBACK -> reading.fallbacks++;
      case LOOSE -> reading.isLoose = true;
      case NOTE -> reading.doubt("has a note in brackets that is not read");
      default -> who(fact);
    }
  }

  private void who(Fact fact) {
    switch (fact.action()) {
      case COUNT -> count = number;
      case NAME -> {
        fact.values().forEach(traveller -> name(traveller, count == NONE ? 1 : count));
        count = NONE;
        words++;
      }
      case RANGE -> {
        reading.countNames((long) fact.values().get(1) - fact.value());
        for (int traveller = fact.value(); traveller <= fact.values().get(1); traveller++) {
          name(traveller, 1);
        }
      }
      case TIMES -> name(named.remove(named.size() - 1).traveller(), number);
      case MEMBER -> {
        int crowd = named.get(named.size() - 1).traveller();
        require(
            number >= 1
                && number <= Math.min(MAX_NUMBERED_MEMBERS, vocabulary.member(crowd).count()),
            "has a number after a name that is no member of the crowd");
        members.add(new Party.Entry(crowd, number));
      }
      case ROWER -> nameOnlyRower();
      case HE -> {
        if (hasOnlyRower()) {
          nameOnlyRower();
        } else {
          nameOne(lastLoad());
        }
      }
      case IT -> nameOne(reading.fetched);
      case OF_LAST -> {
        require(lastLoad().size() == 1 && number <= lastLoad().heads(), WHO);
        name(lastLoad().traveller(0), number);
      }
      default -> sentence(fact);
    }
  }

  private void name(int traveller, int howMany) {
    require(
        howMany <= 1 || vocabulary.member(traveller).isCrowd(), "counts somebody who is no crowd");
    require(
        isLabelled || howMany <= vocabulary.member(traveller).count() || howMany != firstStep + 1,
        "has a number that could be a count or a label");
    named.add(new Party.Entry(traveller, howMany));
  }

  private void nameOne(Party candidates) {
    require(candidates.heads() == 1, "does not say who is meant");
    name(candidates.traveller(0), 1);
  }

  private void nameOnlyRower() {
    require(hasOnlyRower(), WHO);
    name(vocabulary.onlyRower, 1);
  }

  private boolean hasOnlyRower() {
    return vocabulary.onlyRower != Vocabulary.UNKNOWN;
  }

  private boolean hasRower(Party party) {
    return hasOnlyRower() && party.countOf(vocabulary.onlyRower) > 0;
  }

  private Party lastLoad() {
    Crossing last = reading.journey.last();
    return last == null ? NOBODY : last.load();
  }

  private void sentence(Fact fact) {
    boolean isJoined = said.contains(Action.JOINED);
    switch (fact.action()) {
      case SUBJECT -> {
        subject = party();
        said.add(Action.SUBJECT);
      }
      case IMPLIED -> {
        if (isJoined && subject.size() > 0) {
          require(!hasOnlyRower() || hasRower(subject), WHO);
          nameOne(subject);
          said.add(Action.SUBJECT);
        } else {
          nameOnlyRower();
        }
      }
      case ORDERED -> {
        if (isJoined || !vocabulary.isRowingCrowds || hasOnlyRower()) {
          nameOnlyRower();
        }
      }
      case ROWS -> require(!hasOnlyRower() || hasRower(party()), "has somebody row who cannot");
      case IS_ROWER -> require(hasOnlyRower(), WHO);
      case ASIDE -> takeParty();
      case LATER -> {
        firstToFetch = named.size();
        said.add(Action.LATER);
      }
      case FETCHES -> fetch();
      case HERE -> requireAt(reading.journey.boat);
      case THERE -> requireAt(place);
      case BEHIND -> require(!hasRower(takeParty()), "leaves the only rower behind");
      case CROSS -> cross();
      case COMMAS ->
          require(
              !isLabelled && vocabulary.exceedsCast(namedInLine.build()),
              "has commas that could separate names or crossings");
      default -> where(fact);
    }
  }

  /** "Go back for the goat" and "Pick up the goat" both say who crosses next. */
  private void fetch() {
    if (said.contains(Action.LATER)) {
      List<Party.Entry> crossing = List.copyOf(named.subList(0, firstToFetch));
      named.subList(0, firstToFetch).clear();
      toFetch = takeParty();
      named.addAll(crossing);
    } else {
      reading.fetched = reading.fetched.plus(takeParty());
    }
  }

  private void requireAt(int where) {
    require(
        where >= 0 && takeParty().minus(reading.at(where)).size() == 0,
        "has somebody at a place where the crossings have not taken them");
  }

  private void where(Fact fact) {
    switch (fact.action()) {
      case PLACE -> place = fact.value();
      case FIRST, LAST -> {
        place = fact.action() == Action.FIRST ? 0 : puzzle.river().size() - 1;
        said.add(fact.action());
      }
      case HOME -> place = vocabulary.home;
      case AWAY -> place = vocabulary.away;
      case FROM -> from = agreed(from, place);
      case TO -> to = agreed(to, place);
      default -> state(fact);
    }
  }

  private static int agreed(int known, int other) {
    require(known == NONE || known == other, "gives two different directions");
    return other;
  }

  private void state(Fact fact) {
    switch (fact.action()) {
      case START, GOAL -> states.mark(fact.action() == Action.GOAL);
      case BANK -> states.bank(place, takeParty());
      case NEXT_BANK -> states.nextBank(takeParty());
      case BANKS -> states.endBanks();
      case ONE_BANK -> states.oneBank(takeParty());
      case BOAT_HERE -> states.boatIsOnThisBank = true;
      case BOAT_AT -> reading.shownBoat = place;
      case VALUE -> states.values.add(number);
      case NEGATIVE -> states.values.add(-1 - number);
      case VALUES -> states.values.addAll(fact.values());
      case TUPLE -> states.tuple();
      case TUPLE_LOAD -> states.tupleLoad().forEach(named::add);
      default -> said.add(fact.action());
    }
  }

  private void cross() {
    require(!reading.showsGoal || reading.journey.size == 0, "is a goal, and not a crossing");
    boolean namesPlace = from != NONE || to != NONE;
    boolean isDirected = findRoute(namesPlace);
    Crossing crossing = new Crossing(from, to, load(isDirected));
    Shape shape = new Shape(isLabelled || reading.itemIsEmpty, namesPlace, isSentence);
    // People describe a crossing twice, or over two clauses, and only then name the place.
    boolean mayRetell =
        isSentence && (said.contains(Action.JOINED) || crossing.equals(reading.journey.last()));
    boolean isAgainstBoat = to == reading.journey.boat && (!namesPlace || mayRetell);
    if (isAgainstBoat || (isSentence && !isDirected)) {
      reading.fallbacks += isSentence ? 1 : 0;
      reading.doubt("has no direction that fits where the boat is");
    } else if (shape.differsFrom(reading.shape)) {
      reading.doubt("is not written in the same shape as the step before it");
    }
    reading.shape = shape;
    require(
        !said.contains(Action.ADDRESSED) || to != reading.journey.boat,
        "could be a crossing or a state");
    moveMembers();
    reading.fetched = toFetch;
    reading.add(new Step(crossing));
    states.afterCrossing(crossing);
    takeParty();
    subject = said.contains(Action.SUBJECT) ? subject : NOBODY;
    said.clear();
    from = NONE;
    to = NONE;
    toFetch = NOBODY;
  }

  /** Fills in both ends of the crossing, and returns whether the text gave any direction. */
  private boolean findRoute(boolean hasPlace) {
    int boat = reading.journey.boat;
    if (puzzle.river().size() > 2) {
      to = to == NONE ? Journey.opposite(puzzle, boat) : to;
      from = from == NONE ? boat : from;
      require(
          from != Position.EVERYWHERE, "must say where it starts, since a boat waits everywhere");
      return true;
    }
    to = to == NONE && from != NONE ? 1 - from : to;
    to = said.contains(Action.RIGHTWARD) ? agreed(to, 1) : to;
    to = said.contains(Action.LEFTWARD) ? agreed(to, 0) : to;
    to = said.contains(Action.BACK) ? agreed(to, vocabulary.home) : to;
    boolean isDirected = true;
    if (said.contains(Action.ACROSS)) {
      to = to == NONE ? vocabulary.away : to;
      require(to == vocabulary.away || to != boat, "says both 'back' and 'across'");
    } else if (to == NONE && (said.contains(Action.CROSSES) || said.contains(Action.COMES))) {
      to = said.contains(Action.CROSSES) ? vocabulary.away : vocabulary.home;
    } else if (to == NONE) {
      to = Journey.opposite(puzzle, boat);
      isDirected = false;
    }
    from = from == NONE ? 1 - to : from;
    if (settlesSides && hasPlace && (said.contains(Action.FIRST) || said.contains(Action.LAST))) {
      settleSides();
    }
    return isDirected;
  }

  /**
   * The first use of "left" or "right" is taken to fit where the boat is. Late in a plan that could
   * hide a missing return, so then something else must show that the start is on the right.
   */
  private void settleSides() {
    boolean isConfirmed = said.contains(Action.BACK) || said.contains(Action.ACROSS);
    boolean startsOnRight = (reading.habits & Habit.LEFT_FIRST.absent()) != 0;
    boolean isFirm = !startsOnRight || isConfirmed || reading.journey.size == 0;
    require(to != reading.journey.boat && isFirm, "does not show which bank is which");
    settlesSides = false;
  }

  private Party load(boolean isDirected) {
    Party written = party();
    namedInLine.add(written);
    // "ab a" and "2 cannibals, 1 cannibal" are likely to be a crossing and a return.
    boolean repeatsName = words > written.size() && words < written.heads();
    for (Party.Entry entry : written) {
      repeatsName |= entry.count() > 1 && !vocabulary.member(entry.traveller()).isCrowd();
    }
    if (repeatsName) {
      reading.doubt("names somebody twice");
    }
    if (said.contains(Action.BARE)) {
      boolean hasCommas = words > 1 && said.contains(Action.COMMA);
      reading.assume(hasCommas ? Habit.COMMA_CROSSINGS.absent() : 0);
      require(
          !vocabulary.exceedsCast(written) || !(hasCommas || words > 2),
          "names more travellers than there are");
    }
    if (reading.journey.size < MAX_LINES_OF_CAST) {
      reading.named =
          reading.named.plus(written.size() > 0 ? written : vocabulary.withRower(written));
      Party cast = puzzle.start().at(0);
      if ((!isDirected || (isSentence && reading.journey.size == 0))
          && vocabulary.withRower(reading.named).equals(cast)
          && !SampleCrossing.fitsBoat(puzzle, cast)) {
        reading.fallbacks++;
        reading.doubt("may only list the cast, as a title or a state does");
      }
    }
    if (!said.contains(Action.CARGO) && written.heads() == 1 && hasRower(written)) {
      written = written.plus(reading.fetched);
    }
    require(reading.fetched.minus(written).size() == 0, "does not take whoever was fetched");
    Party load = vocabulary.withRower(written);
    require(load.size() > 0 || isDirected || puzzle.boat().crew() == 0, WHO);
    boolean isAlone = hasOnlyRower() ? load.heads() == 1 : !said.contains(Action.CARGO);
    require(!said.contains(Action.ALONE) || isAlone, "says 'alone' of somebody who is not");
    return load;
  }

  /** The puzzle cannot tell C1 from C2, so the text itself must be held to where each one is. */
  private void moveMembers() {
    if (members.isEmpty()) {
      return;
    }
    Map<Party.Entry, Integer> places = new HashMap<>(reading.members);
    for (Party.Entry member : members) {
      Integer known = places.put(member, to);
      require(
          known == null ? puzzle.start().at(from).countOf(member.traveller()) > 0 : known == from,
          "has a numbered member of a crowd who is not where the boat is");
    }
    reading.members = places;
    reading.hasTwoMembers |=
        members.stream().map(Party.Entry::traveller).distinct().count() < members.size();
    members.clear();
  }
}
