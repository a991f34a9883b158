package solve.search.symbolic.bdd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import solve.budget.Budget;
import solve.budget.Tuning;

/** Holds each operation to truth tables, whose row r has variable v true if bit v of r is 1. */
class BddTest {
  private static final int VARIABLES = 8;
  private static final int ROWS = 1 << VARIABLES;
  private static final int EVEN = 0b01010101;

  private final WorkMeter meter = new WorkMeter(Budget.unlimited());
  private final Bdd bdd = new Bdd(meter, Tuning.USUAL);
  private final RelationalProduct product = new RelationalProduct(bdd);

  private static BitSet bits(int row) {
    return BitSet.valueOf(new long[] {row});
  }

  private static int row(BitSet values) {
    return values.stream().map(variable -> 1 << variable).sum();
  }

  /** A table, sparse or dense, that depends on only some of the variables in a mask. */
  private static IntPredicate table(Random random, int mask) {
    int used = mask & (random.nextInt() | random.nextInt());
    double density = Math.pow(random.nextDouble(), 2);
    BitSet rows = new BitSet();
    IntStream.range(0, ROWS).forEach(row -> rows.set(row, random.nextDouble() < density));
    return row -> rows.get(row & used);
  }

  private int diagram(IntPredicate table) {
    return diagram(table, 0, 0);
  }

  private int diagram(IntPredicate table, int variable, int row) {
    if (variable == VARIABLES) {
      return table.test(row) ? Bdd.TRUE : Bdd.FALSE;
    }
    return bdd.nodes.node(
        variable,
        diagram(table, variable + 1, row),
        diagram(table, variable + 1, row | 1 << variable));
  }

  @Property(seed = "1", tries = 200)
  void connectives(@ForAll Random random) {
    IntPredicate f = table(random, ROWS - 1);
    IntPredicate g = table(random, ROWS - 1);
    assertThat(bdd.and(diagram(f), diagram(g))).isEqualTo(diagram(f.and(g)));
    assertThat(bdd.or(diagram(f), diagram(g))).isEqualTo(diagram(f.or(g)));
    assertThat(bdd.not(diagram(f))).isEqualTo(diagram(f.negate()));
  }

  @Property(seed = "1", tries = 200)
  void picks(@ForAll Random random) {
    int mask = random.nextInt(ROWS);
    IntPredicate f = table(random, mask);
    long rows = IntStream.range(0, ROWS).filter(row -> (row & ~mask) == 0).filter(f).count();

    if (rows > 0) {
      int model = random.nextInt(ROWS) & mask;
      int picked = row(bdd.anyOf(diagram(f), bits(model)));
      assertThat(f.test(picked)).isTrue();
      assertThat(picked == model).isEqualTo(f.test(model));
      assertThat(bdd.cube(bits(mask), bits(picked)))
          .isEqualTo(diagram(row -> (row & mask) == picked));
    }
  }

  @Property(seed = "1", tries = 200)
  void quantifiesAndTurnsRound(@ForAll Random random) {
    IntPredicate f = table(random, ROWS - 1);
    int mask = random.nextInt(ROWS);
    BitSet rest = new BitSet();
    IntStream.range(0, ROWS).filter(f).forEach(row -> rest.set(row & ~mask));
    assertThat(bdd.exists(bdd.cube(bits(mask), bits(mask)), diagram(f)))
        .isEqualTo(diagram(row -> rest.get(row & ~mask)));
    assertThat(product.converse(diagram(f)))
        .isEqualTo(diagram(row -> f.test(((row & EVEN) << 1) | ((row >> 1) & EVEN))));
  }

  @Property(seed = "1", tries = 400)
  void inequalities(@ForAll Random random) {
    IntPredicate set = random.nextBoolean() ? row -> true : table(random, ROWS - 1);
    long unit = random.nextBoolean() ? 1 : 1L << 50;
    long[] weights = random.longs(VARIABLES, -6, 9).map(weight -> weight * unit).toArray();
    long bound = (random.nextInt(40) - 15) * unit;
    List<Inequality.Term> terms = new ArrayList<>();
    IntStream.range(0, VARIABLES)
        .filter(variable -> weights[variable] != 0)
        .forEach(variable -> terms.add(new Inequality.Term(variable, weights[variable])));
    assertThat(bdd.where(diagram(set), new Inequality(terms, bound)))
        .isEqualTo(
            diagram(set.and(row -> bits(row).stream().mapToLong(v -> weights[v]).sum() <= bound)));
  }

  @Property(seed = "1", tries = 400)
  void relationalProducts(@ForAll Random random) {
    IntPredicate sources = table(random, EVEN);
    IntPredicate relation = table(random, ROWS - 1);
    IntPredicate targets = table(random, EVEN);
    IntPredicate isStep = sources.and(relation).and(row -> targets.test(row >> 1));
    BitSet image = new BitSet();
    IntStream.range(0, ROWS).filter(isStep).forEach(row -> image.set((row >> 1) & EVEN));

    BitSet values = new BitSet();
    BitSet step =
        product.findStep(diagram(sources), diagram(relation), diagram(targets), values)
            ? values
            : null;
    assertThat(step == null ? image.isEmpty() : isStep.test(row(step))).isTrue();
    assertThat(product.image(diagram(sources), diagram(relation), diagram(targets)))
        .isEqualTo(diagram(row -> image.get(row & EVEN)));
  }

  @Property(seed = "1", tries = 30)
  void collectionFreesOnlyGarbageAndWhatIsCachedOfIt(@ForAll Random random) {
    IntPredicate f = table(random, ROWS - 1);
    int kept = bdd.keep(diagram(f));
    bdd.collectGarbage();
    int live = bdd.size();
    for (int round = 0; round < 20; round++) {
      IntPredicate g = table(random, ROWS - 1);
      assertThat(bdd.or(kept, diagram(g))).isEqualTo(diagram(f.or(g)));
      bdd.collectGarbage();
      assertThat(bdd.size()).isEqualTo(live);
    }
    assertThat(diagram(f)).isEqualTo(kept);
  }

  private static Inequality atMost(int most, int variables) {
    return new Inequality(
        IntStream.range(0, variables).mapToObj(v -> new Inequality.Term(v, 1)).toList(), most);
  }

  @Example
  void theMeterCanStopAnOperationWhichThenGoesOn() {
    assertThat(meter.runUntil(5000, () -> bdd.where(Bdd.TRUE, atMost(50, 101)))).isFalse();
    Bdd fresh = new Bdd(new WorkMeter(Budget.unlimited()), Tuning.USUAL);
    int expected = fresh.where(Bdd.TRUE, atMost(50, 101));
    int resumed = bdd.where(Bdd.TRUE, atMost(50, 101));
    for (int ones : new int[] {0, 50, 51, 101}) {
      BitSet model = new BitSet();
      model.set(0, ones);
      assertThat(bdd.anyOf(resumed, model)).isEqualTo(fresh.anyOf(expected, model));
      assertThat(bdd.anyOf(resumed, model).cardinality()).isEqualTo(Math.min(ones, 50));
    }
  }

  @Example
  void aDeepStackHoldsManyVariables() {
    int variables = 100_000;
    int both =
        DeepStack.call(
            variables,
            () -> {
              int none = bdd.keep(bdd.where(Bdd.TRUE, atMost(0, variables)));
              bdd.collectGarbage();
              return bdd.or(none, bdd.not(none));
            });
    assertThat(both).isEqualTo(Bdd.TRUE);
  }

  @Example
  void aDeepStackPassesOnWhatIsThrown() {
    Error error = new OutOfMemoryError();
    assertThatThrownBy(
            () ->
                DeepStack.call(
                    1,
                    () -> {
                      throw error;
                    }))
        .isSameAs(error);
  }
}
