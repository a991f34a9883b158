package solve.puzzle;

import java.util.List;

/**
 * Where everyone must end.
 *
 * @param places for each traveller of the cast, a place or {@link #ANYWHERE}
 * @param boat a place or {@link #ANYWHERE}
 */
public record Goal(List<Integer> places, int boat) {
  public static final int ANYWHERE = -1;

  public boolean allows(int traveller, int place) {
    int wanted = places.get(traveller);
    return wanted == ANYWHERE || wanted == place;
  }

  /** How many travellers are not where they must end. */
  public long misplaced(Position position) {
    long misplaced = 0;
    for (int place = 0; place < position.places().size(); place++) {
      for (Party.Entry entry : position.at(place)) {
        misplaced += allows(entry.traveller(), place) ? 0 : entry.count();
      }
    }
    return misplaced;
  }

  public boolean isMetBy(Position position) {
    return misplaced(position) == 0 && (boat == ANYWHERE || boat == position.boat());
  }
}
