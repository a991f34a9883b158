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

  /** Declares the params, and returns them with the values that are in force. */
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
        String example = params.isEmpty() ? "n=5" : shown(params.get(0)).assignment();
        for (Node.Entry assignment : change.assignments(example, item -> true)) {
          set(change, assignment, declared, changed);
        }
      }
    }
    List<Story.Param> shown = new ArrayList<>();
    for (int i = 0; i < params.size(); i++) {
      Namespace.Param param = changed.getOrDefault(params.get(i).name(), params.get(i));
      names.declare(param.name(), param, entries.get(i).key());
      shown.add(shown(param));
    }
    return List.copyOf(shown);
  }

  private static Story.Param shown(Namespace.Param param) {
    return new Story.Param(param.name(), param.values(), param.isList());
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
    String name = NewNames.valid(entry.key());
    if (TAKEN.contains(name.toLowerCase(Locale.ROOT))) {
      throw entry
          .key()
          .error(
              entry.key().quoted() + " cannot name a param",
              "choose another name, like " + name + "-limit or n");
    }
    if (value.items().size() == 1) {
      Literals.refuseLooseList(value.items().get(0), name + ": ");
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
      Node.Entry assignment,
      Directory<Namespace.Param> declared,
      Map<String, Namespace.Param> changed) {
    Node.Scalar name = assignment.key();
    Namespace.Param param = declared.find(name.asName());
    if (param == null) {
      throw name.error("unknown param " + name.quoted(), adviceOn(name, declared));
    }
    Node.Scalar value = (Node.Scalar) assignment.value();
    List<Node.Scalar> items = param.isList() ? Change.items(value) : List.of(value);
    if (param.isList() && items.size() == 1) {
      Literals.refuseLooseList(items.get(0), change.origin() + " " + param.name() + "=");
    }
    List<BigDecimal> values = values(items, param.name());
    if (changed.put(param.name(), new Namespace.Param(param.name(), values, param.isList())) != null
        && !change.overrides()) {
      throw name.error(
          "the param " + name.quoted() + " is given twice, so one value would be ignored",
          "give it once");
    }
  }

  private static String adviceOn(Node.Scalar name, Directory<Namespace.Param> declared) {
    for (Change.Setting setting : Change.Setting.values()) {
      if (setting != Change.Setting.SET && setting.keyword().equals(name.asKeyword())) {
        return "use the flag --" + setting.keyword();
      }
    }
    if (declared.names(param -> true).isEmpty()) {
      return "this puzzle has no params; to change it, start from 'solve show PUZZLE > mine.yaml'";
    }
    return declared.advice(name.asName());
  }
}
