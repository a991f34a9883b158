package solve.read.puzzle;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Story;
import solve.read.expression.Literals;
import solve.read.expression.Namespace;
import solve.read.source.Directory;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/** Reads {@code params} and applies {@code --set}. */
final class ParamReader {
  /** These name the columns of a sweep. */
  private static final List<String> TAKEN =
      List.of("capacity", "seats", "status", "crossings", "time", "count");

  private ParamReader() {}

  /** Declares the params, and returns each as {@code name=value}. */
  static List<Story.Param> read(@Nullable Node node, List<Change> changes, Namespace names) {
    Directory<Namespace.Param> declared = new Directory<>();
    List<Namespace.Param> params = new ArrayList<>();
    List<Node.Entry> entries =
        node == null || node.items().isEmpty()
            ? List.of()
            : node.mapping("'params'", "params: {n: 3}").entries();
    for (Node.Entry entry : entries) {
      Namespace.Param param = param((Node.Mapping) requireNonNull(node), entry);
      declared.add(param.name(), param);
      params.add(param);
    }
    Map<String, Namespace.Param> changed = new HashMap<>();
    for (Change change : changes) {
      if (change.setting() == Change.Setting.SET) {
        set(change, declared, changed, entries.isEmpty());
      }
    }
    List<Story.Param> shown = new ArrayList<>();
    for (int i = 0; i < params.size(); i++) {
      Namespace.Param param = changed.getOrDefault(params.get(i).name(), params.get(i));
      names.declare(param.name(), param, entries.get(i).key());
      shown.add(new Story.Param(param.name(), param.values(), param.isList()));
    }
    return List.copyOf(shown);
  }

  private static Namespace.Param param(Node.Mapping params, Node.Entry entry) {
    Node value = entry.value();
    if (value.isAbsent() || value.items().isEmpty()) {
      throw entry
          .key()
          .error(
              entry.key().quoted() + " in 'params' has no value",
              params.adviceOn(entry, "write it like n: 3, or times: [1, 2]"));
    }
    String name = Namespace.validName(entry.key());
    if (TAKEN.contains(name.toLowerCase(Locale.ROOT))) {
      throw entry
          .key()
          .error(
              entry.key().quoted() + " cannot name a param",
              "choose another name, like " + name + "-limit or n");
    }
    return new Namespace.Param(name, values(value.items(), name), value instanceof Node.Sequence);
  }

  private static List<BigDecimal> values(List<? extends Node> items, String name) {
    String what = "the param " + InputException.quote(name);
    Literals.refuseMixedCommas(items, what);
    List<BigDecimal> values = new ArrayList<>();
    for (Node item : items) {
      values.add(Literals.parse(item.scalar(what, "n: 3, or times: [1, 2]"), what));
    }
    return values;
  }

  private static void set(
      Change change,
      Directory<Namespace.Param> declared,
      Map<String, Namespace.Param> changed,
      boolean noParams) {
    Node.Entry assignment = change.assignment("n=5");
    Node.Scalar name = assignment.key();
    Namespace.Param param = declared.find(name.asName());
    if (param == null) {
      String advice =
          noParams
              ? "this puzzle has no params; 'solve list' shows which have"
              : declared.advice(name.asName());
      boolean limit = List.of("capacity", "seats").contains(name.asKeyword());
      throw name.error(
          "unknown param " + name.quoted(), limit ? "use the flag --" + name.asKeyword() : advice);
    }
    Node.Scalar value = (Node.Scalar) assignment.value();
    if (param.isList() && value.text().startsWith("[") && value.text().endsWith("]")) {
      value = value.part(1, value.text().length() - 1);
    }
    List<BigDecimal> values =
        values(param.isList() ? value.splitAtCommas() : List.of(value), param.name());
    if (changed.put(param.name(), new Namespace.Param(param.name(), values, param.isList())) != null
        && !change.overrides()) {
      throw name.error(
          "the param " + name.quoted() + " is given twice, so one value would be ignored",
          "give it once");
    }
  }
}
