package solve.space;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.puzzle.Expression;
import solve.puzzle.Group;
import solve.puzzle.Measure;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;
import solve.puzzle.Who;

/**
 * The sums that the rules read, such as "predators here" or "wards here without their guardian",
 * packed into a few words. Each family adds to them on its own, so a crossing changes them by a
 * constant, and judging a place never looks at its travellers.
 */
public final class Tallies {
  /**
   * What one role of a class adds to a field.
   *
   * @param role the role's bit
   * @param unless the roles in whose presence it adds nothing
   */
  private record Addend(BitField field, int role, int unless, long amount) {}

  private record ClassRole(SymmetryClass group, int index) {}

  /** What each family of one of the layout's counts adds to one word of a place's tallies. */
  private record Share(int count, int word, long amount) {}

  private final List<Traveller> cast;
  private final StateLayout layout;
  private final BitField.Allocator fields = new BitField.Allocator();
  private final Map<List<Object>, BitField> known = new HashMap<>();

  /** For each class, what its roles add. */
  private final List<List<Addend>> terms = new ArrayList<>();

  /** The roles for which a traveller is the example. Most travellers of a large class have none. */
  private final Map<Integer, List<ClassRole>> roles = new HashMap<>();

  /** For each place, the shares that are not 0. They are worked out when first needed. */
  private final Share[][] shares;

  Tallies(Puzzle puzzle, StateLayout layout) {
    this.cast = puzzle.cast();
    this.layout = layout;
    this.shares = new Share[puzzle.river().size()][];
    for (SymmetryClass group : layout.classes) {
      terms.add(new ArrayList<>());
      for (int role = 0; role < group.roles(); role++) {
        roles.putIfAbsent(group.example(role), new ArrayList<>());
        rolesOf(group.example(role)).add(new ClassRole(group, role));
      }
    }
  }

  /** Sets the tallies at a base to those of everyone at a place, given the counts of a state. */
  void set(int[] counts, int place, long[] words, int base) {
    if (shares[place] == null) {
      shares[place] = sharesAt(place);
    }
    Arrays.fill(words, base, base + words(), 0);
    for (Share share : shares[place]) {
      words[base + share.word] += counts[share.count] * share.amount;
    }
  }

  private Share[] sharesAt(int place) {
    List<Share> found = new ArrayList<>();
    long[] one = new long[words()];
    for (int index = 0; index < layout.counts.length; index++) {
      SymmetryClass group = layout.counts[index].group();
      add(group, group.rolesAt(layout.counts[index].pattern(), place), 1, one, 0);
      for (int word = 0; word < one.length; word++) {
        if (one[word] != 0) {
          found.add(new Share(index, word, one[word]));
          one[word] = 0;
        }
      }
    }
    return found.toArray(new Share[0]);
  }

  /** Adds some families of a class, with just these roles present, to the tallies at a base. */
  public void add(SymmetryClass group, int present, long families, long[] words, int base) {
    for (Addend term : terms.get(group.index())) {
      if ((present & term.role()) != 0 && (present & term.unless()) == 0) {
        term.field().add(words, base, families * term.amount());
      }
    }
  }

  /** The words that the tallies of one place take. A field may be empty, but still needs a word. */
  public int words() {
    return known.isEmpty() ? 0 : Math.max(1, fields.words());
  }

  BitField heads(Who who) {
    return total(Measure.HEADS, who, 0);
  }

  /** The total of a measure, in units of 10^-scale. */
  BitField total(Measure measure, Who who, int scale) {
    BitField field = known.get(List.of(measure, who));
    if (field == null) {
      field = newTally(examples(who), measure, scale, List.of());
      known.put(List.of(measure, who), field);
    }
    return field;
  }

  /** How many of the wards whose families are whole are present with no guardian of their own. */
  BitField unguarded(Expression.Unguarded reading) {
    List<Object> key = new ArrayList<>(List.of(reading.who()));
    reading.guardians().forEach(guardians -> key.add(guardians.first()));
    BitField field = known.get(key);
    if (field == null) {
      field = newTally(wards(reading, true), Measure.HEADS, 0, reading.guardians());
      known.put(key, field);
    }
    return field;
  }

  /** The examples among the wards whose class does, or does not, include their guardians. */
  List<Integer> wards(Expression.Unguarded reading, boolean inWholeFamilies) {
    List<Integer> wards = new ArrayList<>();
    for (int ward : examples(reading.who())) {
      if (rolesOf(ward).get(0).group.hasWholeFamilies() == inWholeFamilies) {
        wards.add(ward);
      }
    }
    return wards;
  }

  /** The members of a set who are the example of some role. */
  List<Integer> examples(Who who) {
    List<Integer> examples = new ArrayList<>();
    for (int member : who.members()) {
      if (roles.containsKey(member)) {
        examples.add(member);
      }
    }
    return examples;
  }

  private List<ClassRole> rolesOf(int example) {
    return requireNonNull(roles.get(example));
  }

  private BitField newTally(
      List<Integer> examples, Measure measure, int scale, List<Group> guardians) {
    long[] amounts = new long[examples.size()];
    long most = 0;
    for (int i = 0; i < amounts.length; i++) {
      amounts[i] = measure.of(cast.get(examples.get(i))).movePointRight(scale).longValue();
      for (ClassRole role : rolesOf(examples.get(i))) {
        most += role.group.size() * amounts[i];
      }
    }
    BitField field = fields.upTo(most);
    for (int i = 0; i < amounts.length; i++) {
      for (ClassRole role : rolesOf(examples.get(i))) {
        int unless = rolesIn(guardians, role.group);
        terms.get(role.group.index()).add(new Addend(field, 1 << role.index, unless, amounts[i]));
      }
    }
    return field;
  }

  /** A bit for each role of a class that belongs to one of the guardians' groups. */
  private static int rolesIn(List<Group> guardians, SymmetryClass group) {
    int bits = 0;
    for (int role = 0; role < group.roles(); role++) {
      for (Group some : guardians) {
        bits |= some.contains(group.example(role)) ? 1 << role : 0;
      }
    }
    return bits;
  }
}
