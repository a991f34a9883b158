package solve.read.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.puzzle.Traveller;

/** Writes a plan for a puzzle of two places in each shape, with random labels and markup. */
final class PlanWriter {
  /** A shape, and whether it can show a load that is not there, and two crossings one way. */
  enum Shape {
    LOADS(true, false),
    ARROWS(true, true),
    ROUTES(true, true),
    SIGNS(true, true),
    COMMAS(true, false),
    SENTENCES(true, true),
    CHINESE(true, true),
    ACTIONS(true, true),
    LIST(true, false),
    REPLY(true, false),
    BOTH_BANKS(false, true),
    LABELLED_BANKS(false, true),
    NEAR_BANK(false, true),
    BANK_LOAD_BANK(false, true),
    TABLE(false, true),
    TUPLES(false, true),
    ROWS(false, true);

    private final boolean showsAnyLoad;
    private final boolean showsDirection;

    Shape(boolean showsAnyLoad, boolean showsDirection) {
      this.showsAnyLoad = showsAnyLoad;
      this.showsDirection = showsDirection;
    }

    boolean showsAnyLoad() {
      return showsAnyLoad;
    }

    boolean showsDirection() {
      return showsDirection;
    }
  }

  private static final List<String> NUMBERS = List.of("no", "one", "two", "three", "four");

  private final Puzzle puzzle;
  private final List<Crossing> plan;
  private final Random random;

  /** Who is at the first place, at the start and after each crossing. */
  private final List<Party> near = new ArrayList<>();

  PlanWriter(Puzzle puzzle, List<Crossing> plan, Random random) {
    this.puzzle = puzzle;
    this.plan = plan;
    this.random = random;
    near.add(puzzle.start().at(0));
    for (Crossing crossing : plan) {
      Party before = near.get(near.size() - 1);
      near.add(crossing.from() == 0 ? before.minus(crossing.load()) : before.plus(crossing.load()));
    }
  }

  String write(Shape shape) {
    String joint = pick(" ", ", ", " + ", " and ", " & ");
    return switch (shape) {
      case LOADS -> lines(step -> names(load(step), pick(" ", " + ")));
      case ARROWS ->
          lines(
              step ->
                  withArrow(
                      step, pick("%s", "**%s**", "`%s`").formatted(names(load(step), joint))));
      case ROUTES ->
          lines(step -> way(step, "near -> far: ", "far -> near: ") + names(load(step), joint));
      case SIGNS ->
          join(" ", plan.size(), step -> way(step, "+{", "-{") + names(load(step), ", ") + "}");
      case COMMAS -> join(", ", plan.size(), step -> names(load(step), " "));
      case SENTENCES ->
          random.nextBoolean() ? lines(this::sentence) : join(" ", plan.size(), this::sentence);
      case CHINESE ->
          lines(
              step ->
                  names(load(step), "和") + way(step, pick("过河", "划到对岸"), pick("返回", "回来")) + "。");
      case ACTIONS ->
          lines(
              step ->
                  "(move " + names(load(step), " ") + way(step, " left right)", " right left)"));
      case LIST -> pick("", "moves = ") + list();
      case REPLY -> reply();
      case BOTH_BANKS -> banks(pick("%s | %s", "%s ~~~ %s", "[%s] [%s]", "%s || %s"));
      case LABELLED_BANKS ->
          banks(
              pick("Left: %s\nRight: %s\n", "West bank: %s | East bank: %s", "near: %s\nfar: %s"));
      case NEAR_BANK -> banks("{%s}");
      case BANK_LOAD_BANK ->
          lines(step -> underWay(step, way(step, "(%s) --%s--> (%s)", "(%s) <--%s-- (%s)")));
      case TABLE ->
          "| # | near | boat | far |\n|---|---|---|---|\n"
              + join(
                  "\n",
                  plan.size(),
                  step ->
                      "| "
                          + (step + 1)
                          + underWay(
                              step, way(step, " | %s | %s → | %s |", " | %s | ← %s | %s |")));
      case TUPLES -> tuples(pick("(%s)", "[%s]", "state(%s)"), ", ", pick(" -> ", ", ", "\n"));
      case ROWS -> tuples("%s", pick(" ", ","), "\n");
    };
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private Party load(int step) {
    return plan.get(step).load();
  }

  private String way(int step, String outward, String back) {
    return plan.get(step).from() == 0 ? outward : back;
  }

  private static String join(String joint, int count, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(joint));
  }

  private String lines(IntFunction<String> crossing) {
    String label =
        pick("", "", "%d. ", "%d) ", "Step %d: ", "- ", "* ", "(%d) ", "第%d步：", "**Trip %d:** ");
    String heading = pick("", "", "# Ann Example\n", "Here is my plan:\n\n");
    return heading
        + join(
            "\n",
            plan.size(),
            step -> String.format(Locale.ROOT, label, step + 1) + crossing.apply(step));
  }

  private String names(Party party, String joint) {
    return join(
        joint,
        party.size(),
        entry -> some(puzzle.cast().get(party.traveller(entry)), party.count(entry)));
  }

  private String some(Traveller traveller, int count) {
    if (traveller.count() == 1) {
      return traveller.name();
    }
    String name = count > 1 && traveller.plural() != null ? traveller.plural() : traveller.name();
    return (random.nextBoolean() ? NUMBERS.get(count) : Integer.toString(count)) + " " + name;
  }

  private String withArrow(int step, String load) {
    return way(step, pick("%s ->", "%s →", "-> %s", "%s>"), pick("<- %s", "← %s", "%s <--", "%s<"))
        .formatted(load);
  }

  private String sentence(int step) {
    String verb =
        way(
            step,
            pick("cross the river", "row across", "go to the right bank"),
            pick("return", "come back", "row to the left bank"));
    return pick("", "Then ", "Next, ") + names(load(step), " and ") + " " + verb + ".";
  }

  private String list() {
    String item = pick("\"%s\"", "'%s'", "“%s”", "%s");
    String move = pick("[%s]", "(%s,)");
    return "[" + join(", ", plan.size(), step -> move.formatted(items(load(step), item))) + "]";
  }

  private String items(Party load, String item) {
    List<String> items = new ArrayList<>();
    for (int entry = 0; entry < load.size(); entry++) {
      String name = puzzle.cast().get(load.traveller(entry)).name();
      items.addAll(Collections.nCopies(load.count(entry), item.formatted(name)));
    }
    return String.join(", ", items);
  }

  private String reply() {
    String decoy = "[[\"" + puzzle.cast().get(0).name() + "\"]]";
    return pick(
            "<think>%1$s is impossible</think>\n%2$s",
            "Try %1$s.\n<answer>%2$s</answer>",
            "Not %1$s, so \\boxed{%2$s}",
            "moves = %2$s\nFinal state: %1$s\nViolations:\nNone",
            "%1$s fails.\n\n**Final answer:**\n%2$s")
        .formatted(decoy, list());
  }

  private Party far(int state) {
    return puzzle.everyone().minus(near.get(state));
  }

  private String banks(String layout) {
    String joint = pick(" ", ", ");
    return join(
        "\n",
        near.size(),
        state -> layout.formatted(names(near.get(state), joint), names(far(state), joint)));
  }

  private String underWay(int step, String layout) {
    boolean outward = plan.get(step).from() == 0;
    return layout.formatted(
        names(near.get(outward ? step + 1 : step), " "),
        names(load(step), " "),
        names(far(outward ? step : step + 1), " "));
  }

  /** Counts of the near bank, the far one or both, with the boat in any column or in none. */
  private String tuples(String layout, String comma, String link) {
    int size = puzzle.cast().size();
    int banks = random.nextInt(3);
    // A last column that changes as often as the boat's is the boat's by custom, so it must be.
    long lastChanges =
        plan.stream().filter(crossing -> crossing.load().countOf(size - 1) > 0).count();
    long boatChanges =
        IntStream.range(0, plan.size())
            .filter(step -> step == 0 || plan.get(step).to() != plan.get(step - 1).to())
            .count();
    int boat = lastChanges >= boatChanges ? size : random.nextInt(size + 2) - 1;
    String[] sides = pick("1 0", "L R", "left right").split(" ", 2);
    return join(
        link,
        near.size(),
        state -> {
          List<String> values = new ArrayList<>();
          for (Party bank :
              List.of(
                      List.of(near.get(state)),
                      List.of(far(state)),
                      List.of(near.get(state), far(state)))
                  .get(banks)) {
            IntStream.of(bank.counts(size)).forEach(count -> values.add(Integer.toString(count)));
          }
          if (boat >= 0) {
            values.add(boat, sides[state == 0 ? 0 : plan.get(state - 1).to()]);
          }
          return layout.formatted(String.join(comma, values));
        });
  }
}
