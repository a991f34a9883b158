package solve.search.symbolic.bdd;

/**
 * Hears of the work inside an operation, and may end it by throwing. That leaves every diagram as
 * it was, and the operation, when asked again, finds most of what it had done in the cache.
 */
public interface Meter {
  /**
   * Reports work since the last report.
   *
   * @param steps each about one look-up in a large hash table
   * @param nodes how many are held now
   */
  void charge(long steps, int nodes);
}
