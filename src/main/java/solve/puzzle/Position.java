package solve.puzzle;

import java.util.ArrayList;
import java.util.List;

/** Who is at each place, and where the boat is. */
public record Position(List<Party> places, int boat) {
  public Party at(int place) {
    return places.get(place);
  }

  public Position after(Crossing crossing) {
    List<Party> next = new ArrayList<>(places);
    next.set(crossing.from(), at(crossing.from()).minus(crossing.load()));
    next.set(crossing.to(), at(crossing.to()).plus(crossing.load()));
    return new Position(List.copyOf(next), crossing.to());
  }
}
