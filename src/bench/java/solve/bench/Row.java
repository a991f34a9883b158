package solve.bench;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One line of a table: solve, and what it is compared with. Neither is prepared until it is run.
 *
 * @param answer what solve must answer, or empty if that is not known
 * @param mostTimes the target for the ratio of the two times, or 0 if there is none
 * @param sameQuestion whether the two must agree, if both answer
 */
record Row(
    String name,
    Supplier<Contender> ours,
    Supplier<Optional<Contender>> other,
    String answer,
    int mostTimes,
    boolean sameQuestion) {
  private static final int ROUNDS = 11;

  /** A contender that has had this many seconds runs no more. */
  private static final double ENOUGH_SECONDS = 3;

  /** Solve is stopped after so many seconds, and a peer after three times as many. */
  private static final int TIMEOUT = 30;

  /**
   * A row as it was measured.
   *
   * @param right whether no command failed and no answer was wrong. Giving up is not wrong.
   */
  record Measured(String line, boolean right) {}

  static Row of(String name, Supplier<Contender> ours, Supplier<Contender> other, String answer) {
    return new Row(name, ours, () -> Optional.of(other.get()), answer, 0, false);
  }

  static Row versus(String name, Supplier<Contender> ours, Supplier<Optional<Contender>> peer) {
    return new Row(name, ours, peer, "", 0, true);
  }

  Row atMost(int times) {
    return new Row(name, ours, other, answer, times, sameQuestion);
  }

  String heading() {
    String names = "| workload | answer | solve | compared with | its cost | solve is |";
    String rule = "| --- ".repeat(6) + "|";
    return mostTimes == 0 ? names + "\n" + rule : names + " at most |\n" + rule + " --- |";
  }

  /** Runs the two sides in turns. */
  Measured measure() throws IOException, InterruptedException {
    Contender solve = ours.get();
    Optional<Contender> them = other.get();
    List<Contender> both = Stream.concat(Stream.of(solve), them.stream()).toList();
    for (int round = 0; round < ROUNDS; round++) {
      for (Contender one : both) {
        if (one.runs() == 0 || (one.hasAnswered() && one.secondsSpent() < ENOUGH_SECONDS)) {
          one.run(one.equals(solve) ? TIMEOUT : 3 * TIMEOUT);
        }
      }
    }
    String line =
        String.join(
            " | ",
            "| " + name,
            solve.answer(),
            solve.cost(),
            them.map(peer -> comparison(solve, peer)).orElse("| |"));
    boolean ran = both.stream().noneMatch(one -> one.answer().equals(Contender.FAILED));
    return new Measured(line + " |", isRight(solve, them) && ran);
  }

  private String comparison(Contender solve, Contender them) {
    String cells = them.name() + " | " + them.cost() + " | " + standing(solve, them);
    if (mostTimes == 0) {
      return cells;
    }
    boolean met =
        solve.hasAnswered() && them.hasAnswered() && solve.median() <= mostTimes * them.median();
    return cells + " | " + mostTimes + (met ? "×" : "×, **missed**");
  }

  private static String standing(Contender solve, Contender them) {
    if (!solve.hasAnswered()) {
      return "without an answer";
    }
    if (!them.hasAnswered()) {
      return "the only one to answer";
    }
    double ratio = solve.median() / them.median();
    double size = Math.max(ratio, 1 / ratio);
    String times = String.format(Locale.ROOT, size < 10 ? "%.1f×" : "%.0f×", size);
    return times + (ratio < 1 ? " faster" : " the time");
  }

  private boolean isRight(Contender solve, Optional<Contender> them) {
    String expected =
        them.filter(peer -> sameQuestion && peer.hasAnswered())
            .map(Contender::answer)
            .orElse(answer);
    if (expected.isEmpty() || !solve.hasAnswered() || solve.answer().equals(expected)) {
      return true;
    }
    System.err.println(name + ": solve says " + solve.answer() + ", not " + expected);
    return false;
  }
}
