package solve.read.puzzle;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Boat;
import solve.puzzle.Decimals;
import solve.puzzle.Names;
import solve.puzzle.Story;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.puzzle.Change.Setting;
import solve.read.source.Directory;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/**
 * Applies flags by editing the parsed file, as a person would edit a copy of it. The reader then
 * needs to know nothing of flags, and {@code show} prints the result. Each new node remembers its
 * flag, so an error in it points there.
 */
final class Editor {
  private final Map<Setting, List<Change>> changes = new EnumMap<>(Setting.class);
  private Node.Mapping root;

  /** A flag whose edit is right only for the present values of the params, if there is one. */
  private @Nullable Node frozen;

  private Editor(Node.Mapping root, List<Change> all) {
    this.root = root;
    for (Change change : all) {
      changes.computeIfAbsent(change.setting(), setting -> new ArrayList<>()).add(change);
    }
  }

  static Node.Mapping apply(Node.Mapping root, List<Change> changes) {
    return changes.isEmpty() ? root : new Editor(root, changes).edit();
  }

  /**
   * The same for a file that is kept, and whose params may be set again. An edit is written in the
   * user's own terms, so that it follows the params. If one cannot be, the params are dropped if
   * the file no longer reads them, and otherwise the edit is refused.
   */
  static Node.Mapping applyToKeep(Node.Mapping root, List<Change> changes) {
    Editor editor = new Editor(root, changes);
    Node.Mapping edited = changes.isEmpty() ? root : editor.edit();
    if (editor.frozen == null) {
      return edited;
    }
    Node.Mapping withoutParams = edited.with("params", null);
    try {
      new PuzzleReader(withoutParams).read("", List.of());
      return withoutParams;
    } catch (InputException e) {
      throw editor.frozen.error(
          "this change cannot be written so that it follows the puzzle's params",
          "give the flag to each command, or edit a copy of the file");
    }
  }

  private Node.Mapping edit() {
    // The params come first, since they decide who is in the cast.
    if (has(Setting.SET)) {
      setParams();
    }
    boolean changesBoat = has(Setting.CAPACITY) || has(Setting.SEATS) || has(Setting.LANDING);
    if (changesBoat || has(Setting.WEIGHT) || has(Setting.ROWERS)) {
      PuzzleReader file = new PuzzleReader(root);
      if (has(Setting.WEIGHT)) {
        setWeights(file);
      }
      if (has(Setting.ROWERS)) {
        setRowers(file);
      }
      if (changesBoat) {
        setBoat(file);
      }
    }
    root = replace(replace(root, Setting.MINIMIZE), Setting.DEADLINE);
    // A description often states the numbers that flags change.
    return root.with("description", null);
  }

  private boolean has(Setting setting) {
    return changes.containsKey(setting);
  }

  private List<Change> given(Setting setting) {
    return changes.getOrDefault(setting, List.of());
  }

  /** Gives the key that a setting is named after the value of its last flag, if it has one. */
  private Node.Mapping replace(Node.Mapping mapping, Setting setting) {
    List<Change> given = given(setting);
    return given.isEmpty()
        ? mapping
        : mapping.with(setting.keyword(), given.get(given.size() - 1).scalar());
  }

  /**
   * A flag replaces its own limit. Where the file has one limit and nobody is given a weight,
   * capacity and seats are the same thing, so either flag replaces that limit.
   */
  private void setBoat(PuzzleReader file) {
    Section section = file.boatSection();
    Boat old = file.boat(section);
    boolean oneLimit = old.capacity() == null || old.seats() == null;
    boolean weighed = has(Setting.WEIGHT) || file.cast.attributes.contains("weight");
    Node.Mapping boat = section.mapping;
    if (oneLimit && !weighed && (has(Setting.CAPACITY) || has(Setting.SEATS))) {
      boat = boat.with("capacity", null).with("seats", null);
    }
    for (Setting setting : List.of(Setting.CAPACITY, Setting.SEATS, Setting.LANDING)) {
      boat = replace(boat, setting);
    }
    root = root.with("boat", boat);
  }

  private void setParams() {
    Section top = PuzzleReader.keys(root);
    List<Node.Entry> entries = new ArrayList<>(PuzzleReader.paramEntries(top));
    List<Story.Param> params = PuzzleReader.params(top);
    Directory<Integer> indexes = new Directory<>();
    for (int i = 0; i < params.size(); i++) {
      indexes.add(params.get(i).name(), i);
    }
    BitSet changed = new BitSet();
    for (Change change : given(Setting.SET)) {
      String example = params.isEmpty() ? "n=5" : params.get(0).assignment();
      for (Assignment assignment : assignments(change, example, null)) {
        Node.Scalar name = assignment.name();
        Integer index = indexes.find(name.asName());
        if (index == null) {
          throw name.error("unknown param " + name.quoted(), adviceOnParam(name, indexes));
        }
        Node value = paramValue(params.get(index), assignment.value(), change.origin());
        if (changed.get(index) && !change.overrides()) {
          throw name.error(
              "the param " + name.quoted() + " is given twice, so one value would be ignored",
              "give it once");
        }
        changed.set(index);
        entries.set(index, new Node.Entry(entries.get(index).key(), value));
      }
    }
    root = root.with("params", new Node.Mapping(entries, false, root.location()));
  }

  private static Node paramValue(Story.Param param, Node.Scalar value, String flag) {
    List<Node> items = param.isList() ? items(value) : List.of(value);
    if (param.isList() && items.size() == 1) {
      Numbers.refuseUnpunctuatedList(items.get(0), flag + " " + param.name() + "=");
    }
    List<BigDecimal> values = PuzzleReader.paramValues(items, param.name());
    return Node.of(param.isList() ? values : values.get(0), value.location());
  }

  private static String adviceOnParam(Node.Scalar name, Directory<Integer> params) {
    for (Setting setting : Setting.values()) {
      if (setting != Setting.SET && setting.keyword().equals(name.asKeyword())) {
        return "use the flag --" + setting.keyword();
      }
    }
    if (params.names(param -> true).isEmpty()) {
      return "this puzzle has no params; to change it, start from 'solve show PUZZLE > mine.yaml'";
    }
    return params.advice(name.asName());
  }

  /** Applies {@code big=4,small=2}, or {@code big=3,4,5} with a weight for each member. */
  private void setWeights(PuzzleReader file) {
    List<Traveller> cast = file.cast.travellers;
    Map<Integer, String> changed = new HashMap<>();
    Who singledOut = Who.NOBODY;
    for (Change change : given(Setting.WEIGHT)) {
      String example = (cast.isEmpty() ? "A" : cast.get(0).name()) + "=3";
      for (Assignment assignment : assignments(change, example, file.names)) {
        List<Integer> travellers = file.whos.inOrder(assignment.name(), "weight");
        Node written = weights(assignment, travellers.size(), file.numbers);
        List<String> weights = oneForEach(written, travellers.size(), file, assignment.value());
        for (int i = 0; i < travellers.size(); i++) {
          changed.put(travellers.get(i), weights.get(i));
        }
        singledOut = Who.union(List.of(singledOut, file.whos.who(assignment.name(), "weight")));
        if (file.numbers.list(written, "weight") == null) {
          singledOut = singledOut.minus(wholeGroups(assignment.name(), file.names));
        }
      }
    }
    List<Node.Entry> entries = new ArrayList<>();
    for (CastReader.Declared entry : file.cast.entries) {
      Node.Mapping value = entry.section().mapping;
      if (Arrays.stream(entry.members().members()).anyMatch(changed::containsKey)) {
        boolean isAlike = entry.members().minus(singledOut).equals(entry.members());
        value = value.with("weight", newWeight(entry, changed, isAlike, file));
      }
      entries.add(new Node.Entry(entry.key(), value));
    }
    root = root.with("cast", new Node.Mapping(entries, false, root.location()));
  }

  /** Those whom a list names by their group, and so together with any members that it may gain. */
  private static Who wholeGroups(Node.Scalar list, Namespace names) {
    List<Who> whole = new ArrayList<>();
    for (Node.Scalar name : list.splitAtCommas()) {
      if (names.find(name.asName()) instanceof Namespace.People people
          && (!people.groups().isEmpty() || name.asKeyword().equals("everyone"))) {
        whole.add(people.who());
      }
    }
    return Who.union(whole);
  }

  /**
   * An entry's weight. It is a list if members were singled out and a param gives their count, so
   * that another count is refused instead of spreading one member's weight over all.
   */
  private Node newWeight(
      CastReader.Declared entry, Map<Integer, String> changed, boolean isAlike, PuzzleReader file) {
    Section section = entry.section();
    int[] members = entry.members().members();
    Node flag = given(Setting.WEIGHT).get(0).scalar();
    Node old = requireNonNullElse(section.get("weight"), Node.of(1, flag.location()));
    List<String> weights = oneForEach(old, members.length, file, flag);
    for (int rank = 0; rank < members.length; rank++) {
      weights.set(rank, changed.getOrDefault(members[rank], weights.get(rank)));
    }
    // Without a count or members, the old list of weights may be what gave the group its size.
    boolean takesOne =
        !entry.isGroup()
            || section.has("members")
            || (section.get("count") instanceof Node.Scalar count
                && (isAlike || count.text().matches("\\d+")));
    boolean isOne = takesOne && new HashSet<>(weights).size() == 1;
    return Node.of(isOne ? weights.get(0) : weights, flag.location());
  }

  /** Spells out a number, a list or a list param, which then no longer reaches those weights. */
  private List<String> oneForEach(Node written, int size, PuzzleReader file, Node flag) {
    List<BigDecimal> numbers = file.numbers.list(written, "weight");
    if (numbers == null) {
      return new ArrayList<>(Collections.nCopies(size, texts(written).get(0)));
    }
    if (written instanceof Node.Sequence) {
      return texts(written);
    }
    frozen = flag;
    return texts(Node.of(numbers, written.location()));
  }

  /** The items of a node that the reader has accepted. */
  private static List<String> texts(Node list) {
    return new ArrayList<>(list.items().stream().map(item -> ((Node.Scalar) item).text()).toList());
  }

  /** The weights as they were typed, after checking that they suit so many travellers. */
  private static Node weights(Assignment assignment, int size, Numbers numbers) {
    Node.Scalar value = assignment.value();
    String start = value.location() + " " + assignment.name().text() + "=";
    List<Node> items = items(value);
    Node written = items.size() == 1 ? items.get(0) : new Node.Sequence(items, value.location());
    if (size > 1) {
      Numbers.refuseUnpunctuatedList(written, start);
    }
    List<BigDecimal> weights = numbers.list(written, "weight");
    if (weights == null) {
      numbers.number(written, "weight");
    } else if (weights.size() != size) {
      String advice = "write one weight for all, like " + start + Decimals.text(weights.get(0));
      if (value.text().matches("\\d+,\\d+")) {
        advice += "; for a decimal comma write a point: " + start + value.text().replace(',', '.');
      }
      String takes = assignment.name().quoted() + " takes one" + (size == 1 ? "" : ", or " + size);
      throw value.error("there are " + weights.size() + " weights here, but " + takes, advice);
    }
    return written;
  }

  /** A list of rowers replaces the file's, while {@code +b} adds one and {@code -a} removes one. */
  private void setRowers(PuzzleReader file) {
    WhoReader whos = file.whos;
    Who rowers = file.rowers();
    Node old = PuzzleReader.keys(root).get("rowers");
    List<String> typed = old == null ? new ArrayList<>(List.of("everyone")) : texts(old);
    Node last = root;
    boolean first = true;
    for (Change change : given(Setting.ROWERS)) {
      for (Node.Scalar part : signedParts(change.scalar())) {
        String text = part.text();
        if (text.startsWith("+")) {
          rowers = Who.union(List.of(rowers, whos.who(part.part(1, text.length()), "rowers")));
          // After an item with 'except', a name might seem to be left out too.
          typed.add(0, text.substring(1).strip());
        } else if (text.startsWith("-")) {
          rowers = rowers.minus(whos.who(part.part(1, text.length()), "rowers"));
          String joined = String.join(", ", typed);
          typed = joined.contains("except") ? typed : new ArrayList<>(List.of(joined));
          typed.replaceAll(item -> item + " except " + text.substring(1).replace(",", " and "));
        } else if (first || change.overrides()) {
          rowers = whos.who(part, "rowers");
          typed.clear();
          typed.add(text);
        } else {
          String advice = "give it once, or add to it with --rowers +" + text;
          throw part.error("--rowers is given twice, so one would be ignored", advice);
        }
        last = part;
      }
      first = false;
      if (change.standsInForMin()) {
        rowers = withTimes(file.cast);
      }
    }
    if (rowers.isEmpty() && file.names.find("except") != null) {
      throw last.error("this leaves nobody to row", "keep at least one rower");
    }
    Object written = rowers.isEmpty() ? "everyone except everyone" : names(rowers, file.cast);
    if (!PuzzleReader.paramEntries(PuzzleReader.keys(root)).isEmpty()) {
      if (means(Node.of(typed, last.location()), rowers, whos)) {
        written = typed;
      } else {
        frozen = last;
      }
    }
    root = root.with("rowers", Node.of(written, last.location()));
  }

  /** Those from whom {@code --rowers min} may choose. If anyone has a time, a rower needs one. */
  private static Who withTimes(CastReader cast) {
    List<Who> able = new ArrayList<>();
    for (int one = 0; one < cast.travellers.size(); one++) {
      if (cast.travellers.get(one).time() != null || !cast.attributes.contains("time")) {
        able.add(Who.of(one));
      }
    }
    return Who.union(able);
  }

  /** Joining texts can change their meaning, as when one that is taken away has an 'except'. */
  private static boolean means(Node list, Who who, WhoReader whos) {
    try {
      return whos.who(list, "rowers").equals(who);
    } catch (InputException e) {
      return false;
    }
  }

  /** The names of some travellers, with a group's name in place of all its members. */
  private static List<String> names(Who who, CastReader cast) {
    List<String> names = new ArrayList<>();
    for (CastReader.Declared entry : cast.entries) {
      List<String> members = new ArrayList<>();
      for (int member : entry.members().members()) {
        if (who.contains(member)) {
          members.add(cast.travellers.get(member).label());
        }
      }
      boolean whole = !members.isEmpty() && members.size() == entry.members().members().length;
      names.addAll(whole ? List.of(entry.key().asLabel()) : members);
    }
    return names;
  }

  /** Splits {@code +b,c,-a} into {@code +b,c} and {@code -a}. A hyphen in a name is not a sign. */
  private static List<Node.Scalar> signedParts(Node.Scalar value) {
    String text = value.text();
    List<Node.Scalar> parts = new ArrayList<>();
    int from = 0;
    for (int at = 1; at < text.length(); at++) {
      char before = text.charAt(at - 1);
      if ((text.charAt(at) == '+' || text.charAt(at) == '-') && (before == ',' || before == ' ')) {
        Node.Scalar part = value.part(from, at);
        if (!part.text().isEmpty()) {
          parts.add(part.text().endsWith(",") ? part.part(0, part.text().length() - 1) : part);
        }
        from = at;
      }
    }
    parts.add(value.part(from, text.length()));
    return parts;
  }

  private record Assignment(Node.Scalar name, Node.Scalar value) {}

  /**
   * Splits {@code big=3,4,5,A,b=2} into {@code big=3,4,5} and {@code A,b=2}.
   *
   * @param travellers the puzzle's names if several may come before an {@code =}, or else null
   */
  private static List<Assignment> assignments(
      Change change, String example, @Nullable Namespace travellers) {
    Node.Scalar whole = change.scalar();
    String text = whole.text();
    List<Assignment> assignments = new ArrayList<>();
    int from = 0;
    do {
      int equals = text.indexOf('=', from);
      if (equals < 0) {
        Node.Scalar rest = whole.part(from, text.length());
        throw rest.error(
            rest.quoted() + " has no '='", "write it like " + change.origin() + " " + example);
      }
      int end = itemEnd(text, equals);
      while (end < text.length()) {
        String item = whole.part(end + 1, itemEnd(text, end + 1)).text();
        if (item.contains("=") || (travellers != null && !startsWithNumber(item, travellers))) {
          break;
        }
        end = itemEnd(text, end + 1);
      }
      Node.Scalar value = whole.part(equals + 1, end);
      refuseMissingComma(value, change);
      assignments.add(new Assignment(whole.part(from, equals), value));
      from = end + 1;
    } while (from <= text.length());
    return assignments;
  }

  private static int itemEnd(String text, int from) {
    int comma = text.indexOf(',', from);
    return comma < 0 ? text.length() : comma;
  }

  /** Whether an item starts with a number or a param, and not with a traveller. */
  private static boolean startsWithNumber(String item, Namespace names) {
    String word = item.substring(0, Names.end(item, 0));
    if (!Names.isName(word)) {
      return true;
    }
    return !(names.find(word) instanceof Namespace.People)
        && names.find(word.split("-", -1)[0]) instanceof Namespace.Param;
  }

  private static void refuseMissingComma(Node.Scalar value, Change change) {
    String gap = "(?<=[\\d\\]])[ ;]+(?=\\p{L}[^\\s=]*=)";
    if (value.text().contains("=") && !value.text().replaceAll(gap, ",").equals(value.text())) {
      String advice = "write " + change.origin() + " " + change.value().replaceAll(gap, ",");
      throw value.error("a comma is missing between two changes", advice);
    }
  }

  /** The items of a flag's list, which may be in brackets. */
  private static List<Node> items(Node.Scalar list) {
    String text = list.text();
    boolean bracketed = text.startsWith("[") && text.endsWith("]");
    return List.copyOf((bracketed ? list.part(1, text.length() - 1) : list).splitAtCommas());
  }
}
