package solve.read.batch;

import static solve.read.source.InputException.quote;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Boat;
import solve.puzzle.Names;
import solve.puzzle.Puzzle;
import solve.puzzle.Story;
import solve.read.batch.BatchRequest.Member;
import solve.read.puzzle.Change;
import solve.read.puzzle.Change.Setting;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/** The keys of a batch line that change its puzzle, as the flags of the same names do. */
final class Settings {
  private static final int MAX_NUMBER_LENGTH = 100;

  /** What data sets call the size of the boat, in lower case and with the words run together. */
  private static final Pattern BOAT_SIZE =
      Pattern.compile(
          "(max)?boat(max)?(cap|capacity|seats|size|limit)?|(max|num|n)(capacity|seats)");

  private static final Pattern KEY = Pattern.compile("\"([^\"]++)\"\\s*+:");

  /** Each setting's key with one letter missing, doubled, or swapped with its neighbour. */
  private static final Map<String, Setting> MISSPELLINGS = misspellings();

  /** Sorted, so that lines with the same settings in another order are the same puzzle. */
  private final Map<String, Change> params = new TreeMap<>();

  private final Map<Setting, List<Change>> others = new EnumMap<>(Setting.class);

  /** The keys that change nothing. Whether that is harmless depends on the puzzle's params. */
  private final List<Member> ignored = new ArrayList<>();

  Settings(List<Member> members) {
    List<Member> rest = new ArrayList<>();
    for (Member member : members) {
      if (member.key().equalsIgnoreCase("set") && member.isObject()) {
        readParams((Node.Mapping) member.tree());
      } else if (!member.isMissing() && !List.of("id", "plan", "puzzle").contains(member.key())) {
        rest.add(member);
      }
    }
    for (Member member : rest) {
      Setting setting = setting(member);
      if (setting != null && others.put(setting, changes(setting, member.tree())) != null) {
        throw givenTwice(setting.keyword());
      }
      if (setting == null || isNumber(member)) {
        ignored.add(member);
      }
    }
  }

  private void readParams(Node.Mapping set) {
    for (Node.Entry param : set.entries()) {
      String name = param.key().text();
      String value = bracketed(param.value(), name);
      if (params.put(name, new Change(Setting.SET, name + "=" + value, "set", true)) != null) {
        throw givenTwice(name);
      }
    }
  }

  static InputException givenTwice(String key) {
    return new InputException(
        quote(key) + " is given twice, so one would be ignored", "give it once");
  }

  /** The flag that a key stands for, if any. */
  private @Nullable Setting setting(Member member) {
    for (Setting setting : Setting.values()) {
      if (setting != Setting.SET && setting.keyword().equalsIgnoreCase(member.key())) {
        // A sweep's row repeats each param outside `set`, and a data set may weight its lines.
        boolean mayBeData = setting == Setting.WEIGHT || params.containsKey(member.key());
        return mayBeData && isNumber(member) ? null : setting;
      }
    }
    return null;
  }

  private static boolean isNumber(Member member) {
    return member.token().isNumeric() || number(member.text()) != null;
  }

  private static List<Change> changes(Setting setting, Node node) {
    String key = setting.keyword();
    List<String> values = new ArrayList<>();
    if (setting == Setting.WEIGHT && node instanceof Node.Mapping weights) {
      for (Node.Entry weight : weights.entries()) {
        values.add(weight.key().text() + "=" + joined(weight.value(), weight.key().text()));
      }
    } else if (setting == Setting.WEIGHT) {
      node.items().forEach(item -> values.add(scalar(item, key)));
    } else {
      values.add(setting == Setting.ROWERS ? joined(node, key) : bracketed(node, key));
    }
    return values.stream().map(value -> new Change(setting, value, key, true)).toList();
  }

  /** A value as a flag would have it, with commas between the items of a list. */
  private static String joined(Node node, String key) {
    StringJoiner text = new StringJoiner(",");
    node.items().forEach(item -> text.add(scalar(item, key)));
    return text.toString();
  }

  /** The same with a list in brackets, so that it is refused where one number is needed. */
  private static String bracketed(Node node, String key) {
    return node instanceof Node.Sequence ? "[" + joined(node, key) + "]" : scalar(node, key);
  }

  private static String scalar(Node node, String key) {
    if (node instanceof Node.Scalar scalar
        && !(scalar.plain() && List.of("true", "false", "null").contains(scalar.text()))) {
      return scalar.text();
    }
    throw new InputException(quote(key) + " must be a number, text, or a list of those", "");
  }

  List<Change> changes() {
    List<Change> changes = new ArrayList<>(params.values());
    others.values().forEach(changes::addAll);
    return changes;
  }

  /**
   * Refuses a key that was meant to change the puzzle. To ignore {@code "n": 6} or {@code
   * "capcity": 4} would judge the plan on another puzzle than its own.
   */
  void checkAgainst(Puzzle puzzle) {
    List<Story.Param> inForce = puzzle.story().settings();
    Map<String, Story.Param> byName = new HashMap<>();
    inForce.forEach(param -> byName.put(Names.key(param.name()), param));
    inForce.forEach(param -> byName.put(param.name(), param));
    List<Story.Param> given = new ArrayList<>();
    params.keySet().forEach(key -> given.add(find(byName, key)));
    for (Member member : ignored) {
      Story.Param param = find(byName, member.key());
      if (param == null) {
        refuseMistakenKey(member, byName, puzzle.boat());
      } else if (!given.contains(param) && !hasValueOf(member, param)) {
        throw new InputException(
            "%s names a param, but outside \"set\" it would be ignored, leaving %s"
                .formatted(quote(member.key()), param.assignment()),
            "write \"set\": {\"" + param.name() + "\": " + brief(member, "...") + "}");
      }
    }
  }

  private static void refuseMistakenKey(Member member, Map<String, Story.Param> params, Boat boat) {
    if (member.key().equals("set")) {
      throw new InputException("\"set\" must be an object, like {\"n\": 5}", "");
    }
    String key = member.key().toLowerCase(Locale.ROOT);
    Setting meant = MISSPELLINGS.get(key);
    String advice = null;
    if (BOAT_SIZE.matcher(key.replaceAll("[ _-]", "")).matches() && differs(member, boat)) {
      advice = "write \"capacity\", \"seats\" or \"landing\" as a key of the line itself";
    } else if (member.isObject()
        && (key.equals("sets")
            || meant == Setting.SET
            || (key.matches("param(eter)?s") && namesAny(member, params)))) {
      advice = "write \"set\": " + brief(member, "{...}");
    } else if (meant != null && meant != Setting.SET) {
      advice = "write \"" + meant.keyword() + "\", or rename the key if it is not a setting";
    }
    if (advice != null) {
      throw new InputException(
          quote(member.key()) + " looks like a setting, but it would be ignored", advice);
    }
  }

  private static boolean differs(Member member, Boat boat) {
    BigDecimal size = number(member.text());
    Stream<BigDecimal> limits = Stream.of(boat.capacity(), boat.seats()).filter(Objects::nonNull);
    return size == null ? member.isObject() : limits.noneMatch(one -> one.compareTo(size) == 0);
  }

  /** Whether an object has a param or a setting among its keys, and not only a model's own. */
  private static boolean namesAny(Member object, Map<String, Story.Param> params) {
    Stream<String> keys = KEY.matcher(object.raw()).results().map(key -> key.group(1));
    String settings = "(?i)capacity|seats|rowers|landing|deadline";
    return keys.anyMatch(key -> find(params, key) != null || key.matches(settings));
  }

  private static Map<String, Setting> misspellings() {
    Map<String, Setting> all = new HashMap<>();
    for (Setting setting : Setting.values()) {
      String word = setting.keyword();
      for (int i = 0; i < word.length(); i++) {
        String before = word.substring(0, i);
        String after = word.substring(i + 1);
        all.put(before + after, setting);
        all.put(before + word.charAt(i) + word.charAt(i) + after, setting);
        if (!after.isEmpty()) {
          all.put(before + after.charAt(0) + word.charAt(i) + after.substring(1), setting);
        }
      }
    }
    return all;
  }

  private static Story.@Nullable Param find(Map<String, Story.Param> byName, String key) {
    return byName.getOrDefault(key, byName.get(Names.key(key)));
  }

  private static boolean hasValueOf(Member member, Story.Param param) {
    String[] items = member.raw().replaceAll("[\\[\\]\"\\s]", "").split(",", -1);
    if (items.length != param.values().size()) {
      return false;
    }
    for (int i = 0; i < items.length; i++) {
      BigDecimal number = number(items[i]);
      if (number == null || number.compareTo(param.values().get(i)) != 0) {
        return false;
      }
    }
    return true;
  }

  private static String brief(Member member, String ifLong) {
    return member.end() - member.start() > MAX_NUMBER_LENGTH ? ifLong : member.raw();
  }

  private static @Nullable BigDecimal number(String text) {
    try {
      // A longer number is far from any value in a puzzle, and slow to convert.
      return new BigDecimal(text.substring(0, Math.min(text.length(), MAX_NUMBER_LENGTH)));
    } catch (NumberFormatException e) {
      return null;
    }
  }
}
