package solve.render.text;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.TreeMap;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;

/** Who is at one place, kept as runs of the cast so that writing {@code H1..H998} is quick. */
public final class PlaceNames {
  private final PartyNames names;
  private final int[] counts;

  /** The start and the exclusive end of each run of travellers who are present. */
  private final TreeMap<Integer, Integer> runs = new TreeMap<>();

  private final StringBuilder text = new StringBuilder();

  public PlaceNames(PartyNames names, int castSize, Party party) {
    this.names = names;
    this.counts = new int[castSize];
    change(party, 1);
  }

  public void change(Party party, int sign) {
    for (Party.Entry entry : party) {
      int traveller = entry.traveller();
      boolean wasAbsent = counts[traveller] == 0;
      counts[traveller] += sign * entry.count();
      if (wasAbsent) {
        join(traveller);
      } else if (counts[traveller] == 0) {
        split(traveller);
      }
    }
  }

  private void join(int traveller) {
    int start = traveller > 0 && counts[traveller - 1] > 0 ? runs.floorKey(traveller) : traveller;
    runs.put(start, requireNonNullElse(runs.remove(traveller + 1), traveller + 1));
  }

  private void split(int traveller) {
    Map.Entry<Integer, Integer> run = runs.floorEntry(traveller);
    if (run.getKey() == traveller) {
      runs.remove(traveller);
    } else {
      runs.put(run.getKey(), traveller);
    }
    if (run.getValue() > traveller + 1) {
      runs.put(traveller + 1, run.getValue());
    }
  }

  public String text() {
    text.setLength(0);
    runs.forEach((start, end) -> names.append(text, start, end, traveller -> counts[traveller]));
    return text.toString();
  }
}
