package solve.budget;

/**
 * Chooses the sizes at which a search changes its method: when it loses patience, builds a table,
 * starts threads, and so on. No such size may change an answer. The usual sizes are so large that
 * small puzzles never reach them, so the tests choose smaller ones.
 */
public interface Tuning {
  Tuning USUAL = (usual, least) -> usual;

  /** Returns a size from {@code least} to {@code usual}. Equal arguments give equal sizes. */
  int size(int usual, int least);
}
