package solve.read.puzzle;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.puzzle.Traveller;
import solve.read.expression.Namespace;
import solve.read.expression.Numbers;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/** Reads a count of a crowd, such as {@code 2 small monkeys} or {@code n - 1 cannibal}. */
final class Shares {
  static final int NO_CROWD = -1;
  private static final int MAX_WORDS = 20;

  /** So many of a crowd. */
  record Share(int crowd, BigDecimal count, Node origin) {
    InputException refusal(String key) {
      return origin.error(
          "'" + key + "' names part of a crowd, which only 'start' can do",
          "name the whole crowd, or split it into two crowds in 'cast'");
    }
  }

  private final Namespace names;
  private final Numbers numbers;
  private final List<Traveller> cast;
  private final Map<String, Integer> crowdsByPlural = new HashMap<>();

  Shares(Namespace names, Numbers numbers, List<Traveller> cast) {
    this.names = names;
    this.numbers = numbers;
    this.cast = cast;
    for (int i = 0; i < cast.size(); i++) {
      String plural = cast.get(i).plural();
      if (plural != null && cast.get(i).isCrowd()) {
        crowdsByPlural.merge(Names.key(plural), i, (one, other) -> NO_CROWD);
      }
    }
  }

  /** The share that a whole text is, or null. */
  @Nullable Share whole(Node.Scalar text, List<Node.Scalar> words) {
    if (words.size() < 2 || words.size() > MAX_WORDS || !isCount(words.get(0))) {
      return null;
    }
    int from = 0;
    for (int i = 1; i < words.size(); i++) {
      from = text.text().indexOf(words.get(i - 1).text(), from) + words.get(i - 1).text().length();
      int crowd = crowd(text.part(from, text.text().length()));
      if (crowd != NO_CROWD) {
        return new Share(crowd, numbers.whole(text.part(0, from), "count"), text);
      }
      if (crowd(words.get(i)) != NO_CROWD) {
        break;
      }
    }
    return null;
  }

  /** The share that two words are, or null. */
  @Nullable Share of(Node.Scalar count, Node.Scalar crowd) {
    if (!isCount(count) || crowd(crowd) == NO_CROWD) {
      return null;
    }
    return new Share(crowd(crowd), numbers.whole(count, "count"), count);
  }

  boolean isCount(Node.Scalar word) {
    String text = word.text();
    int letters = 0;
    while (letters < text.length()
        && text.charAt(letters) != '-'
        && Names.continuesName(text.charAt(letters))) {
      letters++;
    }
    return Character.isDigit(text.charAt(0))
        || text.startsWith("(")
        || names.find(text) instanceof Namespace.Param
        || (names.find(text) == null
            && names.find(text.substring(0, letters)) instanceof Namespace.Param);
  }

  /** The crowd with this name or plural, or {@link #NO_CROWD}. */
  int crowd(Node.Scalar written) {
    if (names.find(written.asName()) instanceof Namespace.People people) {
      int[] members = people.groups().isEmpty() ? people.who().members() : new int[0];
      return members.length == 1 && cast.get(members[0]).isCrowd() ? members[0] : NO_CROWD;
    }
    return crowdsByPlural.getOrDefault(Names.key(written.asName()), NO_CROWD);
  }
}
