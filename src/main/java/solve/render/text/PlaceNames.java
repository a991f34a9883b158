package solve.render.text;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;

/** Who is at one place, kept as runs, so that naming them costs only as much as the text. */
final class PlaceNames {
  private final PartyNames partyNames;
  private final int[] counts;

  /** The start and the exclusive end of each run of travellers that are present. */
  private final TreeMap<Integer, Integer> runs = new TreeMap<>();

  PlaceNames(PartyNames partyNames, int castSize, Party party) {
    this.partyNames = partyNames;
    this.counts = new int[castSize];
    change(party, 1);
  }

  void change(Party party, int sign) {
    for (int entry = 0; entry < party.size(); entry++) {
      int traveller = party.traveller(entry);
      boolean wasAbsent = counts[traveller] == 0;
      counts[traveller] += sign * party.count(entry);
      if (wasAbsent) {
        join(traveller);
      } else if (counts[traveller] == 0) {
        split(traveller);
      }
    }
  }

  private void join(int traveller) {
    int start = traveller > 0 && counts[traveller - 1] > 0 ? runs.floorKey(traveller) : traveller;
    runs.put(start, Objects.requireNonNullElse(runs.remove(traveller + 1), traveller + 1));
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

  String names() {
    StringBuilder text = new StringBuilder();
    runs.forEach(
        (start, end) -> partyNames.append(text, start, end, traveller -> counts[traveller]));
    return text.toString();
  }
}
