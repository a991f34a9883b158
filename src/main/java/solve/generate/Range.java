package solve.generate;

/** The whole numbers from one to another, both included. */
public record Range(int least, int most) {
  boolean contains(int number) {
    return least <= number && number <= most;
  }

  /** The part that lies from 1 to a ceiling. It may be empty. */
  Range upTo(int ceiling) {
    return new Range(Math.max(1, least), Math.min(most, ceiling));
  }

  boolean isEmpty() {
    return least > most;
  }

  /** "7 to 15", or "7". */
  String text() {
    return least == most ? Integer.toString(least) : least + " to " + most;
  }
}
