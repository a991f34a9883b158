package solve.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class BudgetTest {
  @Test
  void aShareChargesItsParentAndCanBeTopped() {
    Budget parent = Budget.unlimited().share(100_000);
    Budget share = parent.share(50_000);
    assertThatThrownBy(() -> share.work(60_000)).isInstanceOf(OutOfWork.class);
    assertThat(parent.isSpent()).isFalse();
    share.allow(50_000);
    share.work(30_000);
    assertThatThrownBy(() -> share.work(20_000)).isInstanceOf(OutOfWork.class);
    assertThat(parent.isSpent()).isTrue();
  }

  @Test
  void tooManyStatesAreALimitAndNotTheEndOfATurn() {
    assertThatThrownBy(() -> Budget.unlimited().share(1, 5).reached(6, 0))
        .isInstanceOfSatisfying(
            GiveUp.class, e -> assertThat(e.limit()).isEqualTo(GiveUp.Limit.STATES));
  }
}
