package solve.puzzle;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Writes a party for people to read: {@code A B c}, {@code H1..H998} or {@code Ms Lee, 2 goats}.
 * Whatever it writes, the plan reader reads back.
 */
public final class PartyNames {
  private static final int MIN_RANGE_LENGTH = 5;

  private final List<Traveller> cast;
  private final boolean labelled;
  private final String separator;

  /** For each traveller, the end of the numbered group that it is in, or else the next index. */
  private final int[] seriesEnd;

  /** For each name or plural, how many travellers have it. Empty unless there are crowds. */
  private final Map<String, Integer> uses = new HashMap<>();

  private final Map<Integer, String> plurals = new HashMap<>();

  public PartyNames(List<Traveller> cast) {
    this(cast, true);
  }

  private PartyNames(List<Traveller> cast, boolean labelled) {
    this.cast = cast;
    this.labelled = labelled;
    this.seriesEnd = new int[cast.size()];
    boolean crowded = false;
    boolean spaced = false;
    for (int i = cast.size() - 1; i >= 0; i--) {
      Traveller traveller = cast.get(i);
      boolean continues =
          traveller.style() == Traveller.Style.NUMBERED
              && i + 1 < cast.size()
              && cast.get(i + 1).group().equals(traveller.group());
      seriesEnd[i] = continues ? seriesEnd[i + 1] : i + 1;
      crowded |= traveller.count() > 1;
      spaced |= name(i).contains(" ");
    }
    this.separator = crowded || spaced ? ", " : " ";
    if (crowded) {
      for (Traveller traveller : cast) {
        uses.merge(Names.key(traveller.name()), 1, Integer::sum);
        String plural = pluralOf(traveller);
        if (plural != null) {
          uses.merge(Names.key(plural), 1, Integer::sum);
        }
      }
    }
  }

  /** For machine formats, where a name has hyphens in place of its spaces. */
  public static PartyNames hyphenated(List<Traveller> cast) {
    return new PartyNames(cast, false);
  }

  private String name(int index) {
    return labelled ? cast.get(index).label() : cast.get(index).name();
  }

  public String orNobody(Party party) {
    return party.size() == 0 ? "nobody" : of(party);
  }

  public String of(Party party) {
    StringBuilder text = new StringBuilder();
    int entry = 0;
    while (entry < party.size()) {
      int first = party.traveller(entry);
      int length = 1;
      while (entry + length < party.size() && party.traveller(entry + length) == first + length) {
        length++;
      }
      append(text, first, first + length, party::countOf);
      entry += length;
    }
    return text.toString();
  }

  /** Appends neighbours in the cast that are all present, in time proportional to the text. */
  public void append(StringBuilder text, int from, int to, IntUnaryOperator counts) {
    int traveller = from;
    while (traveller < to) {
      text.append(text.isEmpty() ? "" : separator);
      int end = Math.min(to, seriesEnd[traveller]);
      if (end - traveller >= MIN_RANGE_LENGTH) {
        text.append(name(traveller)).append("..").append(name(end - 1));
        traveller = end;
      } else {
        appendSome(text, traveller, counts.applyAsInt(traveller));
        traveller++;
      }
    }
  }

  /** A traveller's name, or a part of a crowd with its count. */
  public String some(int index, long count) {
    return appendSome(new StringBuilder(), index, count).toString();
  }

  private StringBuilder appendSome(StringBuilder text, int index, long count) {
    if (count != 1 || cast.get(index).count() != 1) {
      text.append(count).append(' ');
    }
    return text.append(count == 1 ? name(index) : plurals.computeIfAbsent(index, this::plural));
  }

  /** Machine formats use only a plural that the file gives, and people get an English one too. */
  private @Nullable String pluralOf(Traveller traveller) {
    return labelled && traveller.isCrowd() ? Noun.pluralOf(traveller) : traveller.plural();
  }

  /** A plural is free text, so it is used only where it cannot be taken for something else. */
  private String plural(int index) {
    Traveller traveller = cast.get(index);
    String plural = pluralOf(traveller);
    if (plural == null || uses.getOrDefault(Names.key(plural), 0) != 1) {
      return name(index);
    }
    return Arrays.stream(plural.split(" ", -1)).allMatch(Names::isName) ? plural : name(index);
  }
}
