package solve.bench;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** For each family, the largest of a few sizes that solve and clingo answer in 10 s of CPU. */
final class Reach {
  private static final int SECONDS = 10;

  /**
   * A family with the sizes to try, in rising order.
   *
   * @param withoutClingo why clingo is not run, or empty if it is
   */
  private record Series(String family, List<Integer> sizes, String withoutClingo) {}

  private static final List<Series> ALL =
      List.of(
          new Series("ladder", List.of(16, 19, 22, 300, 1000, 3000, 10_000, 20_000), ""),
          new Series("island", List.of(9, 11, 13, 100, 1000, 3000, 6000), ""),
          new Series("weights", List.of(11, 12, 14, 16, 100, 300, 800), ""),
          new Series("bridge", List.of(18, 100, 1000, 5000, 10_000), "not run"),
          new Series("bridge3", List.of(18, 100, 500, 1000, 3000, 6000), "not run"),
          new Series("chain", List.of(19, 41, 51, 61, 101, 201, 601, 1001, 1501), ""),
          new Series("conflicts", List.of(19, 40, 60, 80, 100, 120, 160), ""),
          new Series("couples", List.of(7, 9, 11, 14, 60, 100, 200, 300), ""),
          new Series("stranded", List.of(17, 100, 200, 400, 600), "cannot prove it"),
          new Series("ferry", List.of(9, 10, 11, 13, 20, 40, 80, 128), ""));

  /** The first answer to each instance, which the other tool must give too. */
  private final Map<Instance, String> answers = new HashMap<>();

  private boolean right = true;

  /** Prints the families that contain the word, and says whether nothing failed or disagreed. */
  boolean print(String word) throws IOException, InterruptedException {
    List<Series> chosen = ALL.stream().filter(series -> series.family().contains(word)).toList();
    if (chosen.isEmpty() || !Contender.HAS_GNU_TIME) {
      System.err.println("reach needs GNU time, and a word from the name of a family or none");
      return false;
    }
    System.out.println("| family | solve | clingo | sizes tried |\n| --- | --- | --- | --- |");
    for (Series series : chosen) {
      String ours = largest(series, instance -> Optional.of(Contenders.inSmallHeap(instance)));
      String theirs = series.withoutClingo();
      if (theirs.isEmpty()) {
        theirs = largest(series, Contenders::clingo);
      }
      String sizes = String.join(", ", series.sizes().stream().map(String::valueOf).toList());
      System.out.println("| " + String.join(" | ", series.family(), ours, theirs, sizes) + " |");
    }
    return right;
  }

  /** Goes up the sizes until one is not answered in time. */
  private String largest(Series series, Function<Instance, Optional<Contender>> tool)
      throws IOException, InterruptedException {
    String largest = "under " + series.sizes().get(0);
    for (int size : series.sizes()) {
      Instance instance = new Instance(series.family(), size);
      Optional<Contender> installed = tool.apply(instance);
      if (installed.isEmpty()) {
        return "not installed";
      }
      Contender contender = installed.get();
      contender.run(SECONDS + 1);
      right &= !contender.answer().equals(Contender.FAILED);
      if (!contender.hasAnswered() || contender.cpuSeconds() > SECONDS) {
        break;
      }
      String first = answers.computeIfAbsent(instance, key -> contender.answer());
      if (!first.equals(contender.answer())) {
        System.err.println(instance.name() + ": solve says " + first + ", and clingo does not");
        right = false;
      }
      largest = String.format(Locale.ROOT, "%d (%.1f s)", size, contender.cpuSeconds());
    }
    return largest;
  }
}
