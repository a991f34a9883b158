package solve.read.plan.token;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The closed list of words that a plan may use, which is a resource for each language. */
final class Lexicon {
  private static final List<String> LANGUAGES = List.of("en", "zh");
  private static final Lexicon ALL = new Lexicon();

  /** What a word stands for. */
  record Meaning(Kind kind, int value) {}

  private final Map<String, Meaning> meanings = new HashMap<>();
  private final Set<String> beginnings = new HashSet<>();

  private Lexicon() {
    for (String language : LANGUAGES) {
      try {
        String list =
            IOUtils.resourceToString("/solve/read/plan/token/" + language + ".txt", UTF_8);
        for (String line : list.lines().toList()) {
          if (!line.isEmpty() && !line.startsWith("#")) {
            add(line);
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Adds a line such as {@code number 2: two, a pair of}. */
  private void add(String line) {
    int colon = line.indexOf(':');
    String[] head = line.substring(0, colon).split(" ", -1);
    Meaning meaning =
        new Meaning(
            Kind.valueOf(head[0].toUpperCase(Locale.ROOT)),
            head.length > 1 ? Integer.parseInt(head[1]) : 0);
    for (String words : line.substring(colon + 1).split(",", -1)) {
      String key = words.strip().replace(' ', '-');
      if (meanings.put(key, meaning) != null) {
        throw new IllegalStateException(words + " is listed twice");
      }
      Segments.addBeginnings(key, beginnings);
    }
  }

  /** Looks up words in lower case, with hyphens between them. */
  static @Nullable Meaning find(String key) {
    return ALL.meanings.get(key);
  }

  static boolean beginsPhrase(String key) {
    return ALL.beginnings.contains(key);
  }
}
