package solve.puzzle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where everyone must end, and what else must be true then.
 *
 * @param places for each traveller of the cast, a place or {@link #ANYWHERE}
 * @param boat a place or {@link #ANYWHERE}
 */
public record Goal(List<Integer> places, int boat, @Nullable Until until) {
  /** A condition that must be true at the end, and its text as it was written. */
  public record Until(Expression expression, String text) {}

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
}
