package solve.space.tally;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import solve.puzzle.Expression;
import solve.puzzle.Group;
import solve.puzzle.Measure;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.space.symmetry.SymmetryClass;

/**
 * The sums that the rules read, such as "predators here" or "wards here without their guardian",
 * packed into a few words. Each family adds to them on its own, so a move changes them by a
 * constant, and judging a place never looks at its travellers.
 */
public final class Tallies {
  /**
   * What one role of a class adds to a field.
   *
   * @param role the role's bit
   * @param unless the roles in whose company it adds nothing
   */
  private record Term(Field field, int role, int unless, long amount) {}

  private record Part(SymmetryClass alike, int role) {}

  private final List<Traveller> cast;
  private final Field.Allocator fields = new Field.Allocator();
  private final Map<List<Object>, Field> known = new HashMap<>();

  /** For each class, what its roles add. */
  private final List<List<Term>> terms = new ArrayList<>();

  /** The roles for which a traveller is the example. Most travellers of a large class have none. */
  private final Map<Integer, List<Part>> parts = new HashMap<>();

  Tallies(List<Traveller> cast, List<SymmetryClass> classes) {
    this.cast = cast;
    for (SymmetryClass alike : classes) {
      terms.add(new ArrayList<>());
      for (int role = 0; role < alike.roles(); role++) {
        parts
            .computeIfAbsent(alike.example(role), key -> new ArrayList<>())
            .add(new Part(alike, role));
      }
    }
  }

  /** Adds some families of a class, with just these roles present, to the tallies at a base. */
  public void add(SymmetryClass alike, int roles, long families, long[] words, int base) {
    for (Term term : terms.get(alike.index())) {
      if ((roles & term.role()) != 0 && (roles & term.unless()) == 0) {
        term.field().add(words, base, families * term.amount());
      }
    }
  }

  /** The words that the tallies of one place take. A field may be empty, but still needs a word. */
  public int words() {
    return known.isEmpty() ? 0 : Math.max(1, fields.words());
  }

  Field heads(Who who) {
    return total(Measure.HEADS, who, 0);
  }

  /** The total of a measure, in units of 10^-scale. */
  Field total(Measure measure, Who who, int scale) {
    return known.computeIfAbsent(
        List.of(measure, who),
        key ->
            tally(
                examples(who),
                traveller -> measure.of(cast.get(traveller)).movePointRight(scale).longValue(),
                List.of()));
  }

  /** How many of the wards whose families are whole are present with no guardian of their own. */
  Field unguarded(Expression.Unguarded reading) {
    return known.computeIfAbsent(
        List.of(reading.who(), reading.guardians().stream().map(Group::first).toList()),
        key ->
            tally(
                examples(reading.who()).stream().filter(ward -> !isSplitFromFamily(ward)).toList(),
                traveller -> 1,
                reading.guardians()));
  }

  /** Those of a set who speak for a role. */
  List<Integer> examples(Who who) {
    List<Integer> examples = new ArrayList<>();
    for (int member : who.members()) {
      if (parts.containsKey(member)) {
        examples.add(member);
      }
    }
    return examples;
  }

  /** Whether an example is in a class of its own, apart from its guardians. */
  boolean isSplitFromFamily(int example) {
    return !requireNonNull(parts.get(example)).get(0).alike().hasWholeFamilies();
  }

  private Field tally(List<Integer> examples, IntToLongFunction amounts, List<Group> guardians) {
    List<Part> counted = new ArrayList<>();
    long most = 0;
    for (int example : examples) {
      for (Part part : requireNonNull(parts.get(example))) {
        counted.add(part);
        most += part.alike().size() * amounts.applyAsLong(example);
      }
    }
    Field field = fields.upTo(most);
    for (Part part : counted) {
      SymmetryClass alike = part.alike();
      int unless = 0;
      for (int role = 0; role < alike.roles(); role++) {
        for (Group group : guardians) {
          unless |= group.contains(alike.example(role)) ? 1 << role : 0;
        }
      }
      terms
          .get(alike.index())
          .add(
              new Term(
                  field,
                  1 << part.role(),
                  unless,
                  amounts.applyAsLong(alike.example(part.role()))));
    }
    return field;
  }
}
