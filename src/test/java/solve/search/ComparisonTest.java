package solve.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import solve.answer.Outcome;
import solve.answer.Portfolio;
import solve.answer.Question;
import solve.answer.Solver;
import solve.answer.UnsuitableSearch;
import solve.budget.Budget;
import solve.budget.Limit;
import solve.budget.Tuning;
import solve.puzzle.Plan;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.referee.Referee;
import solve.search.heuristic.BeamSearch;
import solve.search.heuristic.SupplySearch;
import solve.testing.PlainSearch;
import solve.testing.PlantedPuzzle;
import solve.testing.PlantedPuzzle.Disguise;
import solve.testing.Puzzles;
import solve.testing.RandomPuzzle;
import solve.testing.RandomTuning;
import solve.testing.StallingPuzzle;
import solve.testing.VariedPuzzle;

/**
 * The referee sees only that a plan is legal. That it is shortest, or that there is none, rests on
 * these comparisons. Each seed gives one puzzle, and random sizes for every search's mechanisms.
 *
 * <p>{@code src/bench/run compare} sets the properties {@code puzzles} and {@code seed} for a long
 * run.
 */
class ComparisonTest {
  private static final long USUAL_PUZZLES = 3000;
  private static final long PUZZLES = Long.getLong("puzzles", USUAL_PUZZLES);
  private static final long FIRST_SEED = Long.getLong("seed", 0);

  /** One puzzle in so many is too large for the plain search. */
  private static final int LARGE_ONE_IN = 60;

  /** The work that each search gets for a large puzzle. */
  private static final long WORK = 3_000_000;

  private static final int MAX_LISTED = 40;

  /** How many answers of each kind have been compared. */
  private final Map<String, Integer> compared = new ConcurrentSkipListMap<>();

  @Test
  void everySearchIsRightWhateverItsSizes() throws Exception {
    // The bitset search needs the common pool for itself.
    ExecutorService threads =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    List<Callable<String>> comparisons =
        LongStream.range(FIRST_SEED, FIRST_SEED + PUZZLES)
            .<Callable<String>>mapToObj(seed -> () -> new Comparison(seed).disagreement())
            .toList();
    List<String> disagreements = new ArrayList<>();
    for (Future<String> done : threads.invokeAll(comparisons)) {
      if (done.get() != null) {
        disagreements.add(done.get());
      }
    }
    threads.shutdown();

    System.out.printf(
        "%d puzzles, %d disagreements; answers: %s%n", PUZZLES, disagreements.size(), compared);
    assertThat(String.join("---\n", disagreements)).isEmpty();
    // A search that declined or gave up every time would never disagree.
    if (PUZZLES >= USUAL_PUZZLES) {
      assertEveryKindWasCompared();
    }
  }

  private void assertEveryKindWasCompared() {
    assertThat(compared)
        .containsKeys("supplies that are short", "supplies that are enough", "bounds at a limit");
    for (String search : searches()) {
      assertThat(compared.get("small by " + search)).isGreaterThan((int) PUZZLES / 10);
      assertThat(compared.get("large by " + search)).isGreaterThan((int) PUZZLES / 1000);
    }
  }

  private static List<String> searches() {
    List<String> searches = new ArrayList<>(Portfolio.keywords());
    searches.add("auto");
    return searches;
  }

  private static Portfolio portfolio(String search) {
    return search.equals("auto") ? Portfolio.automatic() : Portfolio.only(search);
  }

  /** Everything that is asked of the searches for one seed. */
  private final class Comparison {
    private final long seed;
    private final Random random;
    private String text = "";
    private String search = "";

    Comparison(long seed) {
      this.seed = seed;
      this.random = new Random(new SplittableRandom(seed).nextLong());
    }

    /** Returns the puzzle as a file, with the fault in a comment, or null if all is well. */
    String disagreement() {
      try {
        if (seed % LARGE_ONE_IN == 0) {
          compareLarge();
        } else {
          compareSmall();
        }
        return null;
      } catch (RuntimeException | AssertionError e) {
        String fault = e.toString().replace(text, "").replaceAll("\\s+", " ");
        return "# seed %d, search %s: %s\n%s".formatted(seed, search, fault, text);
      }
    }

    private void compareSmall() {
      text =
          switch (random.nextInt(6)) {
            case 0 -> RandomPuzzle.plain(random);
            case 1 -> RandomPuzzle.withMemory(random);
            case 2 -> RandomPuzzle.text(random);
            case 3 -> StallingPuzzle.text(random);
            default -> VariedPuzzle.text(random);
          };
      Puzzle puzzle = Puzzles.read(text);
      PlainSearch plain = new PlainSearch(puzzle);
      for (String next : searches()) {
        search = next;
        Solver solver =
            new Solver(Budget.unlimited(new RandomTuning(random.nextLong())), portfolio(search));
        try {
          Puzzles.assertAgrees(solver.solve(puzzle), plain, false);
          compared.merge("small by " + search, 1, Integer::sum);
          if (random.nextInt(3) == 0) {
            compareEveryPlan(solver, puzzle, plain);
          } else if (random.nextBoolean()) {
            compareAtLimit(puzzle, plain);
          }
        } catch (UnsuitableSearch e) {
          assertThat(search).isNotIn("explicit", "auto");
        }
      }
      if (plain.isSafe(puzzle.start())) {
        compareHelpers(puzzle, plain);
      }
    }

    /** The bound at a limit may not be above the answer. */
    private void compareAtLimit(Puzzle puzzle, PlainSearch plain) {
      Budget brief =
          Budget.unlimited(new RandomTuning(random.nextLong()))
              .share(3000 + (1L << (8 + random.nextInt(9))));
      Outcome outcome = new Solver(brief, portfolio(search)).solve(puzzle);
      if (!(outcome instanceof Outcome.GaveUp gaveUp)) {
        assertThat(outcome.status()).isEqualTo(plain.best() == null ? "unsolvable" : "solved");
      } else if (plain.best() == null) {
        assertThat(gaveUp.best()).isNull();
      } else {
        assertThat(gaveUp.atLeast())
            .as("the bound")
            .isLessThanOrEqualTo(Puzzles.number(puzzle, plain.best()));
        compared.merge("bounds at a limit", 1, Integer::sum);
      }
    }

    /** These prove little, so the race seldom waits for them. Here each runs until it ends. */
    private void compareHelpers(Puzzle puzzle, PlainSearch plain) {
      List<Plan> plans = new ArrayList<>();
      Task task = new Task(puzzle, Task.Want.PLAN, plans::add);
      Budget budget = Budget.unlimited(new RandomTuning(random.nextLong()));
      search = "supply";
      Search supply = SupplySearch.of(task);
      if (supply != null) {
        Result result = supply.run(task, budget);
        assertThat(result instanceof Result.Exhausted && plain.best() != null)
            .as("a false proof")
            .isFalse();
        compared.merge(
            "supplies that are " + (plans.isEmpty() ? "short" : "enough"), 1, Integer::sum);
      }
      search = "beam";
      Limit.guard(() -> BeamSearch.run(task, budget.share(100_000)), limit -> null);
      for (Plan plan : plans) {
        Referee referee = new Referee(puzzle);
        referee.follow(plan);
        assertThat(referee.isFinished()).isTrue();
      }
      compared.merge("plans that are not proven", plans.size(), Integer::sum);
    }

    private void compareEveryPlan(Solver solver, Puzzle puzzle, PlainSearch plain) {
      Puzzles.assertAgrees(
          solver.answer(puzzle, new Question(Question.Detail.PLAN, true, null)), plain, true);
      List<Plan> plans = new ArrayList<>();
      solver.list(
          puzzle,
          MAX_LISTED,
          solution -> {
            Puzzles.assertAgrees(solution, plain, false);
            plans.add(solution.plan());
          },
          coming -> {});
      assertThat(plans)
          .doesNotHaveDuplicates()
          .hasSize((int) Math.min(MAX_LISTED, plain.count().doubleValue()));
      compared.merge("counts and listings", 1, Integer::sum);
    }

    /** No answer may be worse than the planted plan, and all answers must be the same. */
    private void compareLarge() {
      PlantedPuzzle planted = new PlantedPuzzle(random);
      text = planted.text(Disguise.NONE);
      Puzzle original = Puzzles.read(text);
      Referee referee = new Referee(original);
      Score known = referee.follow(planted.plan()).score();
      assertThat(referee.isFinished()).isTrue();
      boolean isProven = false;
      for (String next : searches()) {
        search = next;
        for (Disguise disguise : List.of(Disguise.NONE, Disguise.values()[1 + random.nextInt(4)])) {
          text = planted.text(disguise);
          Outcome outcome = solveBriefly(Puzzles.read(text));
          assertThat(outcome instanceof Outcome.Unsolvable).as("no solution").isFalse();
          if (outcome instanceof Outcome.Solved solved) {
            int order = original.scoring().objective().compare(solved.score(), known);
            assertThat(order)
                .as(solved.score() + " against " + known)
                .isBetween(isProven ? 0 : Integer.MIN_VALUE, 0);
            known = solved.score();
            isProven = true;
            compared.merge("large by " + search, 1, Integer::sum);
          } else if (outcome instanceof Outcome.GaveUp gaveUp) {
            assertThat(gaveUp.atLeast())
                .as("the bound")
                .isLessThanOrEqualTo(original.scoring().objective().of(known));
          }
        }
      }
    }

    /** Returns null if the search declines. */
    private Outcome solveBriefly(Puzzle puzzle) {
      Tuning tuning = new RandomTuning(random.nextLong(), 300);
      try {
        return new Solver(Budget.unlimited(tuning).share(WORK), portfolio(search)).solve(puzzle);
      } catch (UnsuitableSearch e) {
        return null;
      }
    }
  }
}
