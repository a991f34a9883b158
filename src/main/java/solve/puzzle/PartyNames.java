package solve.puzzle;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Calls travellers by name, for people: {@code A B c}, {@code H1..H998} or {@code Ann, 2 goats}.
 * Whatever it writes, the plan reader reads back.
 */
public final class PartyNames {
  private static final int SHORTEST_RUN = 5;

  private final List<Traveller> cast;
  private final String separator;

  /** For each traveller, the end of the numbered group that it is in, or else the next index. */
  private final int[] seriesEnd;

  /** For each name or plural, how many travellers answer to it. Empty unless there are crowds. */
  private final Map<String, Integer> uses = new HashMap<>();

  private final Map<Integer, String> plurals = new HashMap<>();

  public PartyNames(List<Traveller> cast) {
    this.cast = cast;
    this.seriesEnd = new int[cast.size()];
    boolean crowded = false;
    for (int i = cast.size() - 1; i >= 0; i--) {
      Traveller traveller = cast.get(i);
      boolean continues =
          traveller.style() == Traveller.Style.NUMBERED
              && i + 1 < cast.size()
              && cast.get(i + 1).group().equals(traveller.group());
      seriesEnd[i] = continues ? seriesEnd[i + 1] : i + 1;
      crowded |= traveller.count() > 1;
    }
    this.separator = crowded ? ", " : " ";
    if (crowded) {
      for (Traveller traveller : cast) {
        uses.merge(key(traveller.name()), 1, Integer::sum);
        if (traveller.plural() != null) {
          uses.merge(key(traveller.plural()), 1, Integer::sum);
        }
      }
    }
  }

  private static String key(String words) {
    return Names.caseless(words.replace(' ', '-'));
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
      if (end - traveller >= SHORTEST_RUN) {
        text.append(cast.get(traveller).name()).append("..").append(cast.get(end - 1).name());
        traveller = end;
      } else {
        text.append(some(traveller, counts.applyAsInt(traveller)));
        traveller++;
      }
    }
  }

  /** A traveller's name, or a part of a crowd with its count. */
  public String some(int index, long count) {
    Traveller traveller = cast.get(index);
    if (traveller.count() == 1 && count == 1) {
      return traveller.name();
    }
    return count
        + " "
        + (count == 1 ? traveller.name() : plurals.computeIfAbsent(index, this::plural));
  }

  /** A plural is free text, so it is used only where it cannot be taken for something else. */
  private String plural(int index) {
    Traveller traveller = cast.get(index);
    String plural = traveller.plural();
    if (plural == null || uses.getOrDefault(key(plural), 0) != 1) {
      return traveller.name();
    }
    for (String word : plural.split(" ", -1)) {
      if (!Names.isName(word)) {
        return traveller.name();
      }
    }
    return plural;
  }
}
