package solve.read.puzzle;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import solve.puzzle.Decimals;
import solve.puzzle.Names;
import solve.puzzle.Traveller;
import solve.read.expression.Literals;
import solve.read.expression.Namespace;
import solve.read.expression.Numbers;
import solve.read.yaml.Node;

/** Applies {@code --weight}: {@code big=4,small=2}, or {@code big=3,4,5} for each member. */
final class WeightChanges {
  private final Namespace names;
  private final Numbers numbers;
  private final WhoReader whos;

  WeightChanges(Namespace names, Numbers numbers, WhoReader whos) {
    this.names = names;
    this.numbers = numbers;
    this.whos = whos;
  }

  void apply(List<Change> changes, List<Traveller> cast) {
    for (Change change : changes) {
      if (change.setting() != Change.Setting.WEIGHT) {
        continue;
      }
      String example = (cast.isEmpty() ? "A" : cast.get(0).name()) + "=3";
      for (Node.Entry assignment : change.assignments(example, this::isWeight)) {
        List<Integer> travellers = whos.inOrder(assignment.key(), "weight");
        List<BigDecimal> weights = weights(assignment, change.origin(), travellers.size());
        for (int i = 0; i < travellers.size(); i++) {
          cast.set(travellers.get(i), cast.get(travellers.get(i)).withWeight(weights.get(i)));
        }
      }
    }
  }

  /** Whether an item is a number or begins with a param, where others begin the next "who". */
  private boolean isWeight(Node.Scalar item) {
    String word = item.text().substring(0, Names.end(item.text(), 0));
    if (!Names.isName(word)) {
      return true;
    }
    return !(names.find(word) instanceof Namespace.People)
        && names.find(word.split("-", -1)[0]) instanceof Namespace.Param;
  }

  private List<BigDecimal> weights(Node.Entry assignment, String flag, int size) {
    Node.Scalar value = (Node.Scalar) assignment.value();
    String start = flag + " " + assignment.key().text() + "=";
    List<Node.Scalar> items = Change.items(value);
    Node written = new Node.Sequence(List.copyOf(items), value.location());
    if (items.size() == 1) {
      written = items.get(0);
      if (size > 1) {
        Literals.refuseLooseList(written, start);
      }
    }
    List<BigDecimal> weights = numbers.list(written, "weight");
    if (weights == null) {
      return Collections.nCopies(size, numbers.number(written, "weight"));
    }
    if (weights.size() != size) {
      String advice = "write one weight for all, like " + start + Decimals.text(weights.get(0));
      if (value.text().matches("\\d+,\\d+")) {
        advice += "; for a decimal comma write a point: " + start + value.text().replace(',', '.');
      }
      throw value.error(
          "there are "
              + weights.size()
              + " weights here, but "
              + assignment.key().quoted()
              + " takes "
              + (size == 1 ? "one" : "one, or " + size),
          advice);
    }
    return weights;
  }
}
