package solve.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class WhoTest {
  private static Who of(int bits) {
    return Who.union(
        IntStream.range(0, 12).filter(bit -> ((bits >> bit) & 1) == 1).mapToObj(Who::of).toList());
  }

  @Property(tries = 500, seed = "1")
  void minusLeavesThoseWhoAreOnlyInTheFirst(@ForAll int one, @ForAll int other) {
    assertThat(of(one).minus(of(other))).isEqualTo(of(one & ~other));
  }
}
