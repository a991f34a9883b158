package solve.read.batch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.puzzle.Story;
import solve.read.puzzle.Change;
import solve.read.source.Exponents;
import solve.read.source.InputException;

/** The keys of a batch line that change its puzzle, as the flags of the same names do. */
final class Settings {
  private static final int LONGEST_NUMBER = 100;

  /** Sorted, so that lines with the same settings in another order are the same puzzle. */
  private final Map<String, Change> params = new TreeMap<>();

  private final Map<Change.Setting, List<Change>> others = new EnumMap<>(Change.Setting.class);

  /** The keys outside {@code set}, any of which may turn out to name a param. */
  private final List<JsonMember> loose = new ArrayList<>();

  private boolean hasBareSet;

  Settings(List<JsonMember> members) throws IOException {
    List<JsonMember> rest = new ArrayList<>();
    for (JsonMember member : members) {
      if (member.isMissing()) {
        continue;
      }
      if (member.key().equalsIgnoreCase("set") && member.isObject()) {
        readParams(member);
      } else if (!List.of("id", "plan", "puzzle").contains(member.key())) {
        hasBareSet |= member.key().equals("set");
        rest.add(member);
      }
    }
    for (JsonMember member : rest) {
      Change.Setting setting = setting(member);
      if (setting != null && others.put(setting, changes(setting, member)) != null) {
        throw givenTwice(setting.keyword());
      }
      if (setting == null || isNumber(member)) {
        loose.add(member);
      }
    }
  }

  private void readParams(JsonMember set) throws IOException {
    for (JsonMember param : set.members()) {
      String value = param.isList() ? "[" + value(param) + "]" : value(param);
      Change change = new Change(Change.Setting.SET, param.key() + "=" + value, "set", true);
      if (params.put(param.key(), change) != null) {
        throw givenTwice(param.key());
      }
    }
  }

  static InputException givenTwice(String key) {
    return new InputException(
        InputException.quote(key) + " is given twice, so one would be ignored", "give it once");
  }

  /** The flag that a key stands for, if any. */
  private Change.@Nullable Setting setting(JsonMember member) throws IOException {
    for (Change.Setting setting : Change.Setting.values()) {
      if (setting != Change.Setting.SET && setting.keyword().equalsIgnoreCase(member.key())) {
        // A sweep's row repeats each param outside `set`, and a data set may weight its lines.
        boolean mayBeData = setting == Change.Setting.WEIGHT || params.containsKey(member.key());
        return mayBeData && isNumber(member) ? null : setting;
      }
    }
    return null;
  }

  private static boolean isNumber(JsonMember member) throws IOException {
    return member.token().isNumeric() || (member.isText() && number(member.text()) != null);
  }

  private static List<Change> changes(Change.Setting setting, JsonMember member)
      throws IOException {
    List<String> values = new ArrayList<>();
    if (setting == Change.Setting.WEIGHT && member.token().isStructStart()) {
      for (JsonMember weight : member.members()) {
        values.add(member.isObject() ? weight.key() + "=" + value(weight) : scalar(weight, member));
      }
    } else if (member.isList() && setting != Change.Setting.ROWERS) {
      values.add("[" + value(member) + "]");
    } else {
      values.add(value(member));
    }
    return values.stream()
        .map(value -> new Change(setting, value, setting.keyword(), true))
        .toList();
  }

  /** A value as a flag would have it, with commas between the items of a list. */
  private static String value(JsonMember member) throws IOException {
    StringJoiner text = new StringJoiner(",");
    for (JsonMember item : member.isList() ? member.members() : List.of(member)) {
      text.add(scalar(item, member));
    }
    return text.toString();
  }

  private static String scalar(JsonMember item, JsonMember owner) throws IOException {
    if (item.isText()) {
      return item.text();
    }
    if (!item.token().isNumeric()) {
      throw new InputException(
          InputException.quote(owner.key()) + " must be a number, text, or a list of those", "");
    }
    return Exponents.expand(item.text());
  }

  List<Change> changes() {
    List<Change> changes = new ArrayList<>(params.values());
    others.values().forEach(changes::addAll);
    return changes;
  }

  /**
   * Refuses a key outside {@code set} that gives a param another value than the one in force. To
   * ignore {@code "n": 6} would judge the plan on another puzzle than its own.
   */
  void checkAgainst(List<Story.Param> inForce) {
    Map<String, Story.Param> byName = new HashMap<>();
    inForce.forEach(param -> byName.put(Names.key(param.name()), param));
    inForce.forEach(param -> byName.put(param.name(), param));
    if (hasBareSet && !byName.containsKey("set")) {
      throw new InputException("\"set\" must be an object, like {\"n\": 5}", "");
    }
    List<Story.Param> given = new ArrayList<>();
    params.keySet().forEach(key -> given.add(find(byName, key)));
    for (JsonMember member : loose) {
      Story.Param param = find(byName, member.key());
      if (param != null && !given.contains(param) && !hasValueOf(member, param)) {
        throw new InputException(
            InputException.quote(member.key())
                + " names a param, but outside \"set\" it would be ignored, leaving "
                + param.assignment(),
            "write \"set\": {\"" + param.name() + "\": " + brief(member) + "}");
      }
    }
  }

  private static Story.@Nullable Param find(Map<String, Story.Param> byName, String key) {
    return byName.getOrDefault(key, byName.get(Names.key(key)));
  }

  private static boolean hasValueOf(JsonMember member, Story.Param param) {
    String[] items = raw(member).replaceAll("[\\[\\]\"\\s]", "").split(",", -1);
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

  private static String brief(JsonMember member) {
    String raw = raw(member);
    return raw.length() > LONGEST_NUMBER ? "..." : raw;
  }

  private static String raw(JsonMember member) {
    try {
      return member.raw();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static @Nullable BigDecimal number(String text) {
    try {
      // A longer number is far from any value in a puzzle, and slow to convert.
      return new BigDecimal(text.substring(0, Math.min(text.length(), LONGEST_NUMBER)));
    } catch (NumberFormatException e) {
      return null;
    }
  }
}
