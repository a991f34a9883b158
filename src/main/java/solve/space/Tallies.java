package solve.space;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import solve.puzzle.Group;
import solve.puzzle.Measure;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/**
 * The sums that the rules read, such as "predators here" or "wards here without their guardian",
 * packed into a few words. Each family adds to them on its own, so a move changes them by a
 * constant, and judging a place never looks at its travellers.
 */
final class Tallies {
  /**
   * What one role of a kind adds to a field.
   *
   * @param role the role's bit
   * @param unless the roles in whose company it adds nothing
   */
  record Term(Field field, int role, int unless, long amount) {}

  private record Part(Kind kind, int role) {}

  private final List<Traveller> cast;
  private final Field.Allocator fields = new Field.Allocator();
  private final Map<List<Object>, Field> known = new HashMap<>();

  /** The roles for which a traveller is the example. Most travellers of a large kind have none. */
  private final Map<Integer, List<Part>> parts = new HashMap<>();

  Tallies(List<Traveller> cast, List<Kind> kinds) {
    this.cast = cast;
    for (Kind kind : kinds) {
      for (int role = 0; role < kind.roles; role++) {
        parts
            .computeIfAbsent(kind.example(role), key -> new ArrayList<>())
            .add(new Part(kind, role));
      }
    }
  }

  /** Adds some families of a kind, with just these roles present, to the tallies at a base. */
  static void add(Kind kind, int roles, long families, long[] words, int base) {
    for (int i = 0; i < kind.terms.size(); i++) {
      Term term = kind.terms.get(i);
      if ((roles & term.role()) != 0 && (roles & term.unless()) == 0) {
        term.field().add(words, base, families * term.amount());
      }
    }
  }

  int words() {
    return fields.words();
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
                who.members(),
                traveller -> measure.of(cast.get(traveller)).movePointRight(scale).longValue(),
                List.of()));
  }

  /** How many of these travellers are present with no member of the guardians from their family. */
  Field unguarded(int[] travellers, List<Group> guardians) {
    return tally(travellers, traveller -> 1, guardians);
  }

  /** Whether a traveller is in a kind of its own, apart from its guardians. */
  boolean isSplitFromFamily(int traveller) {
    List<Part> played = parts.getOrDefault(traveller, List.of());
    return !played.isEmpty() && !played.get(0).kind().hasWholeFamilies;
  }

  private Field tally(int[] travellers, IntToLongFunction amounts, List<Group> guardians) {
    List<Part> counted = new ArrayList<>();
    long most = 0;
    for (int traveller : travellers) {
      for (Part part : parts.getOrDefault(traveller, List.of())) {
        counted.add(part);
        most += part.kind().size * amounts.applyAsLong(traveller);
      }
    }
    Field field = fields.upTo(most);
    for (Part part : counted) {
      Kind kind = part.kind();
      int unless = 0;
      for (int role = 0; role < kind.roles; role++) {
        for (Group group : guardians) {
          unless |= group.contains(kind.example(role)) ? 1 << role : 0;
        }
      }
      kind.terms.add(
          new Term(
              field, 1 << part.role(), unless, amounts.applyAsLong(kind.example(part.role()))));
    }
    return field;
  }
}
