package solve.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BudgetTest {
  @Test
  void aShareChargesItsParentAndEndsWithIt() {
    Budget parent = Budget.unlimited().share(100_000);
    assertThatThrownBy(() -> parent.share(50_000).work(60_000)).hasMessage("WORK");
    Budget second = parent.share(50_000);
    second.work(30_000);
    assertThatThrownBy(() -> second.work(20_000)).hasMessage("WORK");
  }

  @Test
  void anAlarmGoesOffOnceEvenWithinAShare() {
    Budget budget = Budget.unlimited();
    List<Long> alarms = new ArrayList<>();
    budget.setAlarm(100, () -> alarms.add(budget.workDone()));
    Budget share = budget.share(100_000);
    IntStream.range(0, 1000).forEach(round -> share.work(40));
    assertThat(alarms).containsExactly(120L);
  }

  @Test
  void tooManyStatesAreALimitAndNotTheEndOfATurn() {
    assertThatThrownBy(() -> Budget.unlimited().share(1, 5).reached(6, 0))
        .isInstanceOfSatisfying(GiveUp.class, e -> assertThat(e.limit()).isEqualTo(Limit.STATES));
  }
}
