package solve.render.statement;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.english.English;
import solve.english.WhoWords;
import solve.puzzle.Decimals;
import solve.puzzle.Measure;
import solve.puzzle.Noun;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/** Who the travellers are, and their numbers. */
final class CastSentences {
  /**
   * How one of a traveller's numbers is told.
   *
   * @param number null for a traveller who has none
   * @param one the verb for one traveller
   * @param unit what follows the number, with {@code %s} for the ending of a plural
   */
  private record Attribute(
      Function<Traveller, @Nullable BigDecimal> number, String one, String several, String unit) {}

  private static final Attribute WEIGHT = new Attribute(Traveller::weight, "weighs", "weigh", "");
  private static final Attribute VALUE =
      new Attribute(Traveller::value, "has a value of", "have a value of", "");
  private static final Attribute TIME =
      new Attribute(Traveller::pace, "takes", "take", " unit%s of time");
  private static final Attribute TRIPS =
      new Attribute(
          traveller -> traveller.trips() == null ? null : BigDecimal.valueOf(traveller.trips()),
          "may be aboard for at most",
          "may be aboard for at most",
          " crossing%s");

  private static final int SHORTEST_SERIES = 8;

  private final Puzzle puzzle;
  private final List<Traveller> cast;
  private final WhoWords byName;
  private final WhoWords whos;

  /** The entries of the cast: single travellers, crowds and groups. */
  private final List<Who> entries = new ArrayList<>();

  CastSentences(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.cast = puzzle.cast();
    this.byName = new WhoWords(puzzle, Integer.MAX_VALUE);
    this.whos = byName.usingGroups();
    int first = 0;
    for (int end = 1; end <= cast.size(); end++) {
      if (end == cast.size() || !cast.get(end).group().equals(cast.get(first).group())) {
        entries.add(Who.range(first, end));
        first = end;
      }
    }
  }

  /** "the farmer, 2 goats and 3 wives (W1, W2 and W3)". It says what each group's noun means. */
  String introduction() {
    List<String> items = new ArrayList<>();
    for (Who entry : entries) {
      int[] members = entry.members();
      Noun noun = whos.noun(entry);
      if (members.length == 1) {
        items.add(some(members[0], cast.get(members[0]).count()));
      } else if (noun == null || noun.equals(Noun.TRAVELLER)) {
        items.addAll(byName.names(entry));
      } else {
        items.add(
            Decimals.grouped(members.length) + " " + noun.plural() + " (" + names(entry) + ")");
      }
    }
    return English.list(items, "and");
  }

  private String names(Who who) {
    return English.list(byName.names(who), "and");
  }

  /** "the farmer and one goat". */
  String party(Party party) {
    List<Who> whole = new ArrayList<>();
    List<String> parts = new ArrayList<>();
    for (int entry = 0; entry < party.size(); entry++) {
      int traveller = party.traveller(entry);
      if (party.count(entry) == cast.get(traveller).count()) {
        whole.add(Who.of(traveller));
      } else {
        parts.add(some(traveller, party.count(entry)));
      }
    }
    parts.addAll(0, whos.names(Who.union(whole)));
    return English.list(parts, "and");
  }

  private String some(int traveller, int count) {
    Noun noun = whos.noun(Who.of(traveller));
    if (noun == null) {
      return whos.all(Who.of(traveller));
    }
    return switch (count) {
      case 0 -> "no " + noun.plural();
      case 1 -> "one " + noun.one();
      default -> Decimals.grouped(count) + " " + noun.plural();
    };
  }

  /** The weights, values, times and trips, as far as they matter. */
  List<String> numbers() {
    List<String> sentences = new ArrayList<>();
    if (puzzle.weighsByHeads() ? expressionsReadWeight() : puzzle.reads(Measure.WEIGHT)) {
      sentences.add(sentence(WEIGHT));
    }
    if (puzzle.reads(Measure.VALUE)) {
      sentences.add(sentence(VALUE));
    }
    if (puzzle.scoring().timed()) {
      sentences.add(sentence(TIME));
      sentences.add(
          "A crossing takes as long as the slowest aboard"
              + (puzzle.boat().crew() == 0 ? ", and no time if the boat is empty." : "."));
    }
    if (puzzle.limitsTrips()) {
      sentences.add(sentence(TRIPS));
    }
    return sentences;
  }

  private boolean expressionsReadWeight() {
    return puzzle.withBoat(puzzle.boat().withLimits(null, null)).reads(Measure.WEIGHT);
  }

  /** Entries that have one number throughout share a clause with the others that have it. */
  private String sentence(Attribute attribute) {
    Map<List<BigDecimal>, List<Who>> alike = new LinkedHashMap<>();
    for (Who entry : entries) {
      List<BigDecimal> numbers = numbersOf(entry, attribute);
      if (!numbers.isEmpty()) {
        alike.computeIfAbsent(numbers, key -> new ArrayList<>()).add(entry);
      }
    }
    List<String> clauses = new ArrayList<>();
    alike.forEach(
        (numbers, sharing) -> {
          if (numbers.size() == 1) {
            clauses.add(shared(Who.union(sharing), numbers.get(0), attribute));
          } else {
            sharing.forEach(group -> clauses.add(inOrder(group, numbers, attribute)));
          }
        });
    return English.sentence(English.clauses(clauses));
  }

  /** A number for each member, or one if all have the same, or none if they have none. */
  private List<BigDecimal> numbersOf(Who entry, Attribute attribute) {
    List<BigDecimal> numbers = new ArrayList<>();
    for (int member : entry.members()) {
      BigDecimal number = attribute.number().apply(cast.get(member));
      if (number != null) {
        numbers.add(Decimals.canonical(number));
      }
    }
    return numbers.stream().distinct().count() == 1 ? numbers.subList(0, 1) : numbers;
  }

  private String shared(Who who, BigDecimal number, Attribute attribute) {
    String amount =
        Decimals.text(number)
            + attribute.unit().formatted(number.compareTo(BigDecimal.ONE) == 0 ? "" : "s");
    if (whos.isIndividual(who)) {
      return whos.all(who) + " " + attribute.one() + " " + amount;
    }
    return whos.all(who) + " " + attribute.several() + " " + amount + " each";
  }

  private String inOrder(Who group, List<BigDecimal> numbers, Attribute attribute) {
    return names(group)
        + " "
        + attribute.several()
        + " "
        + series(numbers)
        + attribute.unit().formatted("s")
        + " respectively";
  }

  /** "1, 2 and 5", or for a long one in equal steps, "2, 4, 6 and so on to 40". */
  private static String series(List<BigDecimal> numbers) {
    List<String> texts = numbers.stream().map(Decimals::text).toList();
    BigDecimal step = numbers.get(1).subtract(numbers.get(0));
    boolean even = numbers.size() >= SHORTEST_SERIES;
    for (int i = 2; even && i < numbers.size(); i++) {
      even = numbers.get(i).subtract(numbers.get(i - 1)).compareTo(step) == 0;
    }
    if (!even) {
      return English.list(texts, "and");
    }
    return String.join(", ", texts.subList(0, 3)) + " and so on to " + texts.get(texts.size() - 1);
  }
}
