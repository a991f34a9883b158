package solve.puzzle;

import java.util.List;

/**
 * Who is at each place, where the boat is, and what the puzzle remembers.
 *
 * @param boat a place, or {@link #EVERYWHERE}
 * @param counters the counters' values, at the indexes that each {@link Variable} gives
 * @param tripsMade how often each traveller with a limit on trips has been aboard
 */
public record Position(List<Party> places, int boat, List<Long> counters, Party tripsMade) {
  /** A boat waits at every place. */
  public static final int EVERYWHERE = -1;

  /** A start, at which nobody has made a trip. */
  public Position(List<Party> places, int boat, List<Long> counters) {
    this(places, boat, counters, Party.NOBODY);
  }

  public Party at(int place) {
    return places.get(place);
  }

  /** Where a named traveller is. */
  public int placeOf(int traveller) {
    int place = 0;
    while (at(place).countOf(traveller) == 0) {
      place++;
    }
    return place;
  }

  public Position withBoatAt(int place) {
    return new Position(places, place, counters, tripsMade);
  }
}
