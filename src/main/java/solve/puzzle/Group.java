package solve.puzzle;

/** A group of named travellers, who are consecutive in the cast. */
public record Group(String name, int first, int size) {
  public int member(int rank) {
    return first + rank;
  }

  public boolean contains(int traveller) {
    return traveller >= first && traveller < first + size;
  }
}
