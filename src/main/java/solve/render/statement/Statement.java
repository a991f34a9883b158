package solve.render.statement;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.english.English;
import solve.english.ExpressionWords;
import solve.english.PlaceWords;
import solve.english.RuleSentences;
import solve.english.TravellerWords;
import solve.puzzle.Boat;
import solve.puzzle.Cost;
import solve.puzzle.Counter;
import solve.puzzle.Decimals;
import solve.puzzle.Expression;
import solve.puzzle.Goal;
import solve.puzzle.Measure;
import solve.puzzle.Noun;
import solve.puzzle.Operator;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.River;
import solve.puzzle.Rule;
import solve.puzzle.Traveller;
import solve.puzzle.Variable;
import solve.puzzle.Who;
import solve.render.text.Ansi;
import solve.render.text.Columns;

/**
 * States a puzzle in English, so completely that a reader could write a file with the same answers.
 * It makes no search and never uses the file's name, so it cannot give the answer away.
 */
public final class Statement {
  private static final String RULE_PREFIX = "Rule ";

  /** This many numbers in equal steps are shortened to "2, 4, 6 and so on to 40". */
  private static final int MIN_SERIES = 8;

  private final Puzzle puzzle;
  private final River river;
  private final Boat boat;
  private final TravellerWords travellers;
  private final PlaceWords places;
  private final List<String> lines = new ArrayList<>();

  /** The entries of the cast: single travellers, crowds and groups. */
  private final List<Who> entries = new ArrayList<>();

  private Statement(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.river = puzzle.river();
    this.boat = puzzle.boat();
    this.travellers = new TravellerWords(puzzle);
    this.places = new PlaceWords(river);
    List<Traveller> cast = puzzle.cast();
    int first = 0;
    for (int end = 1; end <= cast.size(); end++) {
      if (end == cast.size() || !cast.get(end).group().equals(cast.get(first).group())) {
        entries.add(Who.range(first, end));
        first = end;
      }
    }
  }

  /** The statement without its title: a line for each paragraph, and one for each rule. */
  public static List<String> lines(Puzzle puzzle) {
    Statement statement = new Statement(puzzle);
    statement.write();
    return statement.lines;
  }

  /** The title, if the file has one, and the statement, with blank lines between paragraphs. */
  public static String text(Puzzle puzzle, Ansi ansi) {
    StringBuilder text = new StringBuilder();
    String title = puzzle.story().ownTitle();
    if (title != null) {
      text.append(ansi.strong(ansi.fit(Columns.oneLine(title), 0))).append('\n');
    }
    boolean afterRule = false;
    for (String line : lines(puzzle)) {
      boolean isRule = line.startsWith(RULE_PREFIX);
      text.append(text.isEmpty() || (isRule && afterRule) ? "" : "\n");
      text.append(ansi.fit(line, 0)).append('\n');
      afterRule = isRule;
    }
    return text.toString();
  }

  private void write() {
    paragraph(river(), castAndStart(), goal());
    paragraph(weights(), values(), times(), trips());
    paragraph(boatStart(), boatLimits(), rowing(), routes(), landing());
    counters();
    rules();
    paragraph(cost());
    paragraph(deadline(), "Each one-way trip counts as one crossing. Can it be done?", question());
  }

  /** Adds a line with those of the sentences that are not empty, if there are any. */
  private void paragraph(String... sentences) {
    List<String> written = new ArrayList<>(List.of(sentences));
    written.removeIf(String::isEmpty);
    if (!written.isEmpty()) {
      lines.add(Columns.oneLine(String.join(" ", written)));
    }
  }

  // Who is there, and where they start and end

  private String river() {
    String names =
        English.list(IntStream.range(0, river.size()).mapToObj(places::name).toList(), "and");
    String several = "A river has " + river.size() + " landing places: ";
    return (river.size() == 2 ? "A river runs between " : several) + names + ".";
  }

  private String castAndStart() {
    Party everyone = puzzle.everyone();
    boolean alone = everyone.size() > 0 && travellers.isSingular(everyone);
    String cast = (alone ? "The only traveller is " : "The travellers are ") + cast();
    List<Fact> facts = new ArrayList<>();
    for (int place = 0; place < river.size(); place++) {
      Party party = puzzle.start().at(place);
      String at = places.at(place);
      if (party.size() > 0 && party.equals(everyone)) {
        return cast + (alone ? ", who starts " : ". They all start ") + at + ".";
      }
      if (party.size() > 0) {
        String is = travellers.isSingular(party) ? " is " : " are ";
        facts.add(new Fact(party(party), is + at, " is " + at));
      }
    }
    return facts.isEmpty()
        ? cast + "."
        : cast + ". At the start " + English.clauses(clauses(facts, true)) + ".";
  }

  /** Names a party. It gives the crowds' numbers only if some crowd is not all there. */
  private String party(Party party) {
    Who who = party.who();
    return puzzle.party(who).equals(party) ? travellers.all(who) : travellers.party(party);
  }

  /** "the farmer, 2 goats and 3 wives (W1, W2 and W3)", which defines the noun of each group. */
  private String cast() {
    List<String> items = new ArrayList<>();
    for (Who entry : entries) {
      int[] members = entry.members();
      Traveller first = puzzle.cast().get(members[0]);
      Noun noun = Noun.ofGroup(first.group());
      if (first.count() != 1) {
        items.add(Noun.ofCrowd(first).counted(first.count()));
      } else if (members.length == 1) {
        items.add(travellers.all(entry));
      } else if (noun == null) {
        items.addAll(travellers.names(entry));
      } else {
        items.add(noun.counted(members.length) + " (" + names(entry) + ")");
      }
    }
    return English.list(items, "and");
  }

  private String names(Who who) {
    return English.list(travellers.names(who), "and");
  }

  private String goal() {
    Goal goal = puzzle.goal();
    Map<Integer, List<Who>> byPlace = new TreeMap<>();
    for (int traveller = 0; traveller < goal.places().size(); traveller++) {
      byPlace
          .computeIfAbsent(goal.places().get(traveller), place -> new ArrayList<>())
          .add(Who.of(traveller));
    }
    boolean someAreFree = byPlace.remove(Goal.ANYWHERE) != null;
    List<Fact> facts = new ArrayList<>();
    byPlace.forEach(
        (place, who) -> {
          String mustBe = " must be " + places.at(place);
          facts.add(new Fact(travellers.all(Who.union(who)), mustBe, mustBe));
        });
    List<String> clauses = clauses(facts, !someAreFree);
    Goal.Until until = goal.until();
    List<String> free = new ArrayList<>();
    if (someAreFree) {
      free.add(facts.isEmpty() ? "the travellers" : "the other travellers");
    }
    if (goal.boat() != Goal.ANYWHERE) {
      clauses.add("the boat must be " + places.at(goal.boat()));
    } else if (!puzzle.hasBoatsEverywhere()
        && (someAreFree || facts.size() > 1 || boat.crew() == 0)) {
      free.add("the boat");
    }
    if (until != null) {
      String also = "In the end " + English.clauses(clauses) + ". It must also be true that ";
      String opening = clauses.isEmpty() ? "In the end it must be true that " : also;
      return opening
          + ExpressionWords.until(puzzle, until)
          + " Nothing else is required of the end.";
    }
    if (clauses.isEmpty()) {
      return "Anyone may end anywhere.";
    }
    String mayEnd = English.sentence(English.list(free, "and") + " may end anywhere");
    return "In the end " + English.clauses(clauses) + (free.isEmpty() ? "." : ". " + mayEnd);
  }

  /** What is said of some travellers, and the predicate for "everyone" if that may replace them. */
  private record Fact(String subject, String predicate, @Nullable String ofEveryone) {}

  /** A clause for each fact. If they cover the cast, a long subject becomes "everyone else". */
  private static List<String> clauses(List<Fact> facts, boolean coverCast) {
    Fact longest =
        facts.stream()
            .filter(fact -> coverCast && fact.ofEveryone() != null)
            .filter(fact -> facts.size() == 1 || fact.subject().contains(", "))
            .max(Comparator.comparingInt(fact -> fact.subject().length()))
            .orElse(null);
    List<String> clauses = new ArrayList<>();
    for (Fact fact : facts) {
      if (!fact.equals(longest)) {
        clauses.add(fact.subject() + fact.predicate());
      }
    }
    if (longest != null) {
      clauses.add((clauses.isEmpty() ? "everyone" : "everyone else") + longest.ofEveryone());
    }
    return clauses;
  }

  // The travellers' numbers, as far as they matter

  private String weights() {
    // Where everyone weighs 1, the boat's capacity is stated as a number of travellers.
    Puzzle weighed = puzzle.weighsByHeads() ? puzzle.withBoat(boat.withLimits(null, null)) : puzzle;
    return weighed.reads(Measure.WEIGHT) ? numbers(Traveller::weight, "weighs", "weigh", "") : "";
  }

  private String values() {
    return puzzle.reads(Measure.VALUE)
        ? numbers(Traveller::value, "has a value of", "have a value of", "")
        : "";
  }

  private String times() {
    if (!puzzle.scoring().timed()) {
      return "";
    }
    return numbers(Traveller::pace, "takes", "take", " unit%s of time")
        + " A crossing takes as long as the slowest traveller aboard"
        + (boat.crew() == 0 ? ", and no time if the boat is empty." : ".");
  }

  private String trips() {
    if (!puzzle.limitsTrips()) {
      return "";
    }
    String verb = "may be aboard for at most";
    return numbers(
        traveller -> traveller.trips() == null ? null : BigDecimal.valueOf(traveller.trips()),
        verb,
        verb,
        " crossing%s");
  }

  /**
   * States one number of each traveller. Entries of the cast with the same number share a clause.
   *
   * @param attribute gives null for a traveller who has no such number
   * @param unit what follows the number, with {@code %s} for the ending of a plural
   */
  private String numbers(
      Function<Traveller, @Nullable BigDecimal> attribute,
      String singularVerb,
      String pluralVerb,
      String unit) {
    Map<List<BigDecimal>, List<Who>> byNumbers = new LinkedHashMap<>();
    for (Who entry : entries) {
      List<BigDecimal> numbers = new ArrayList<>();
      for (int member : entry.members()) {
        BigDecimal number = attribute.apply(puzzle.cast().get(member));
        if (number != null) {
          numbers.add(Decimals.canonical(number));
        }
      }
      boolean allEqual = numbers.stream().distinct().count() == 1;
      byNumbers
          .computeIfAbsent(allEqual ? numbers.subList(0, 1) : numbers, key -> new ArrayList<>())
          .add(entry);
    }
    boolean coverCast = byNumbers.remove(List.of()) == null;
    List<Fact> facts = new ArrayList<>();
    byNumbers.forEach(
        (numbers, sharing) -> {
          boolean one = numbers.equals(List.of(BigDecimal.ONE));
          String amount = " " + series(numbers) + unit.formatted(one ? "" : "s");
          if (numbers.size() > 1) {
            for (Who group : sharing) {
              facts.add(
                  new Fact(inOrder(group), " " + pluralVerb + amount + " respectively", null));
            }
            return;
          }
          Who who = Who.union(sharing);
          String verb = travellers.isSingular(who) ? singularVerb : pluralVerb;
          String predicate = " " + verb + amount + (travellers.isIndividual(who) ? "" : " each");
          facts.add(new Fact(travellers.all(who), predicate, " " + singularVerb + amount));
        });
    return English.sentence(English.clauses(clauses(facts, coverCast)));
  }

  /** Names the members of a group in their order: "the men (Giles, Jasper and Timothy)". */
  private String inOrder(Who group) {
    String all = travellers.all(group);
    return travellers.noun(group) == null ? all : all + " (" + names(group) + ")";
  }

  /** "1, 2 and 5", or for a long series in equal steps, "2, 4, 6 and so on to 40". */
  private static String series(List<BigDecimal> numbers) {
    List<String> texts = numbers.stream().map(Decimals::text).toList();
    boolean equalSteps = numbers.size() >= MIN_SERIES;
    for (int i = 2; equalSteps && i < numbers.size(); i++) {
      BigDecimal step = numbers.get(i).subtract(numbers.get(i - 1));
      equalSteps = step.compareTo(numbers.get(1).subtract(numbers.get(0))) == 0;
    }
    if (!equalSteps) {
      return English.list(texts, "and");
    }
    return String.join(", ", texts.subList(0, 3)) + " and so on to " + texts.get(texts.size() - 1);
  }

  // The boat

  private String boatStart() {
    if (!puzzle.hasBoatsEverywhere()) {
      return "There is one boat, which starts " + places.at(puzzle.start().boat()) + ".";
    }
    return "A boat is always waiting "
        + (river.size() == 2 ? "on each bank" : "at every place")
        + ", so none has to be brought back. Crossings are made one at a time, in any direction.";
  }

  private String boatLimits() {
    BigDecimal seats = boat.seats();
    BigDecimal capacity = boat.capacity();
    List<String> limits = new ArrayList<>();
    if (capacity != null && puzzle.weighsByHeads()) {
      seats = seats == null ? capacity : seats.min(capacity);
      capacity = null;
    }
    if (seats != null) {
      long count = seats.longValue();
      limits.add(count == 0 ? "holds nobody" : "holds at most " + Noun.TRAVELLER.counted(count));
    }
    if (capacity != null) {
      limits.add("can carry a total weight of at most " + Decimals.text(capacity));
    }
    return (puzzle.hasBoatsEverywhere() ? "A boat " : "It ")
        + English.list(limits, "and")
        + (boat.crew() == 0 ? "." : ", counting whoever rows.");
  }

  private String rowing() {
    Who rowers = puzzle.rowers();
    long crew = boat.crew();
    if (crew == 0) {
      return "It needs nobody to row it, and may even cross empty.";
    }
    if (rowers.isEmpty()) {
      return "It cannot cross without a rower, and nobody can row.";
    }
    if (Who.range(0, puzzle.cast().size()).equals(rowers)) {
      return crew == 1
          ? "Anyone can row, but the boat never crosses empty."
          : "Anyone can row, but every crossing needs at least " + crew + " travellers aboard.";
    }
    String exceptions = travellers.exceptions(rowers);
    String who =
        exceptions == null ? "Only " + travellers.all(rowers) : "Everyone except " + exceptions;
    if (crew == 1 && travellers.isIndividual(rowers)) {
      return who + " can row, and so must be aboard for every crossing.";
    }
    String needed = crew == 1 ? "a rower" : "at least " + crew + " rowers";
    return who + " can row, and every crossing needs " + needed + " aboard.";
  }

  private String routes() {
    List<String> routes = new ArrayList<>();
    for (int from = 0; from < river.size(); from++) {
      for (int to = from + 1; to < river.size(); to++) {
        if (river.hasRoute(from, to)) {
          routes.add("between " + places.name(from) + " and " + places.name(to));
        }
      }
    }
    if (routes.size() < river.size() * (river.size() - 1) / 2) {
      return "A crossing can be made only " + English.clauses(routes) + ", in either direction.";
    }
    return river.size() == 2 ? "" : "A crossing goes directly from any place to any other.";
  }

  private String landing() {
    return boat.mayStayAboard()
        ? "Those aboard may stay in the boat when it lands."
        : "After each crossing everyone steps ashore: nobody may stay in the boat.";
  }

  // Counters, rules, costs and the question

  private void counters() {
    int count = puzzle.counters().size();
    String timing =
        placesReadCounters()
            ? "Places are checked with the new values. Whatever else depends on a counter during a"
                + " crossing uses its value from before it."
            : "Whatever depends on a counter uses its value from before the crossing.";
    if (puzzle.goal().until() != null) {
      timing += " The goal uses the final values.";
    }
    for (int index = 0; index < count; index++) {
      boolean last = index == count - 1;
      paragraph(
          counter(puzzle.counters().get(index)),
          last && puzzle.start().counters().size() > 1 ? "The counters all change at once." : "",
          last ? timing : "");
    }
  }

  private boolean placesReadCounters() {
    return puzzle.rules().stream().anyMatch(rule -> rule.places() != 0 && rule.readsCounters());
  }

  private String counter(Counter counter) {
    Variable variable = counter.variable();
    String name = English.quoted(counter.name());
    Who each = variable.each();
    if (each != null && each.isEmpty()) {
      return "Nobody has the counter " + name + ".";
    }
    long start = puzzle.start().counters().get(variable.first());
    String opening = "A counter called %s starts at %s. Each crossing ".formatted(name, start);
    if (each != null) {
      String owners = (travellers.isIndividual(each) ? "" : "each of ") + travellers.all(each);
      opening =
          "A counter called %s is kept for %s, starting at %s.".formatted(name, owners, start);
      opening += " Whether or not that traveller is aboard, each crossing ";
    }
    if (counter.next() instanceof Expression.Remainder remainder
        && isNumber(step(variable, remainder.dividend(), Operator.PLUS), 1)
        && isNumber(remainder.divisor(), counter.max() + 1)) {
      return opening + "raises it by 1, but after " + counter.max() + " comes 0.";
    }
    ExpressionWords words = new ExpressionWords(puzzle, travellers, "aboard");
    Expression rise = step(variable, counter.next(), Operator.PLUS);
    Expression fall = step(variable, counter.next(), Operator.MINUS);
    String change;
    if (rise != null) {
      change = "raises it by " + words.change(rise);
    } else if (fall != null) {
      change = "lowers it by " + words.change(fall);
    } else {
      change = "sets it to " + words.amount(counter.next());
    }
    String range = " A crossing that would take the counter below 0 or above " + counter.max();
    return opening + change + "." + words.definitions() + range + " is not allowed.";
  }

  /** The x of {@code counter + x} or {@code counter - x}, or null for any other expression. */
  private static @Nullable Expression step(
      Variable counter, Expression expression, Operator operator) {
    List<Expression> pair = ExpressionWords.pair(expression, operator);
    Expression first = pair.isEmpty() ? expression : pair.get(0);
    if (first instanceof Expression.WithSelf own
        && own.reading() instanceof Expression.CounterSum sum
        && sum.place() == Expression.CounterSum.ANYWHERE) {
      first = new Expression.CounterValue(sum.variable());
    }
    return !pair.isEmpty() && first.equals(new Expression.CounterValue(counter))
        ? pair.get(1)
        : null;
  }

  private static boolean isNumber(@Nullable Expression expression, long number) {
    return expression instanceof Expression.Constant constant
        && constant.value().compareTo(BigDecimal.valueOf(number)) == 0;
  }

  private void rules() {
    List<Rule> rules = puzzle.rules();
    if (rules.isEmpty()) {
      paragraph("There are no rules about who may be with whom.");
      return;
    }
    RuleSentences sentences = new RuleSentences(puzzle);
    List<String> everywhere = new ArrayList<>();
    for (int number = 1; number <= rules.size(); number++) {
      paragraph(sentences.numbered(number));
      if (sentences.holdsEverywhere(rules.get(number - 1))) {
        everywhere.add(Integer.toString(number));
      }
    }
    boolean judgesEmptyBoat = boat.crew() == 0 && rules.stream().anyMatch(Rule::judgesCrossings);
    paragraph(
        whichHoldEverywhere(everywhere),
        rules.stream().anyMatch(rule -> rule.places() != 0) ? whenPlacesAreChecked() : "",
        judgesEmptyBoat ? "A rule about crossings applies to the boat even when it is empty." : "");
  }

  /** Any other rule says in its own sentence where it holds. */
  private String whichHoldEverywhere(List<String> numbers) {
    if (numbers.isEmpty()) {
      return "";
    }
    boolean one = numbers.size() == 1;
    String which = one ? "This rule" : "These rules";
    if (numbers.size() < puzzle.rules().size()) {
      which = "Of these, " + (one ? "rule " : "rules ") + English.list(numbers, "and");
    }
    String where = river.size() == 2 ? "on both banks" : "at every place";
    return which + (one ? " holds " : " hold ") + where + " and in the boat.";
  }

  private String whenPlacesAreChecked() {
    String checked = (river.size() == 2 ? "A bank" : "A place") + " is checked at the start, ";
    if (placesReadCounters()) {
      return checked
          + "and after every crossing, wherever the boat went"
          + (boat.mayStayAboard()
              ? ". But the one where the boat has just landed is checked only if that is the end."
              : ", counting those who have just arrived.");
    }
    if (boat.mayStayAboard()) {
      return checked
          + "at the end, and each time the boat has left it. It is not checked while the boat"
          + " waits there between two crossings.";
    }
    return checked
        + "each time the boat has left it, and each time the boat has landed there, counting those"
        + " who have just arrived.";
  }

  private String cost() {
    Cost cost = puzzle.scoring().cost();
    if (cost == null) {
      return "";
    }
    ExpressionWords words = new ExpressionWords(puzzle, travellers, "aboard");
    String amount = words.amount(cost.expression());
    return "The cost of a crossing is " + amount + "." + words.definitions();
  }

  private String deadline() {
    BigDecimal deadline = puzzle.scoring().deadline();
    return deadline == null ? "" : "The total time may be at most " + Decimals.text(deadline) + ".";
  }

  private String question() {
    String tie = ", with the fewest crossings if there is a tie.";
    return switch (puzzle.scoring().objective()) {
      case CROSSINGS -> "If so, find a way with the fewest crossings.";
      case TIME -> "If so, find a way that takes the least total time" + tie;
      case COST -> "If so, find a way that has the least total cost" + tie;
    };
  }
}
