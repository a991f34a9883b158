package solve.read.source;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;

/** Finds what a misspelt word was probably meant to be. */
public final class Spelling {
  private static final int MAX_WORD_LENGTH = 40;
  private static final int MAX_LISTED = 20;

  /** "did you mean ...?" if a known word is near, and otherwise the choices. */
  public static String advice(String word, Collection<String> known) {
    String nearest = nearest(word, known);
    if (nearest != null) {
      return "did you mean " + InputException.quote(nearest) + "?";
    }
    List<String> listed = known.stream().limit(MAX_LISTED).toList();
    String more = known.size() > MAX_LISTED ? ", ..." : "";
    return "write one of: " + String.join(", ", listed) + more;
  }

  public static @Nullable String nearest(String word, Collection<String> known) {
    if (word.length() > MAX_WORD_LENGTH) {
      return null;
    }
    String wanted = Names.caseless(word);
    String nearest = null;
    int best = Math.min(word.length(), 2 + word.length() / 4);
    String longer = null;
    for (String candidate : known) {
      String other = candidate.length() > MAX_WORD_LENGTH ? "" : Names.caseless(candidate);
      int distance =
          Math.abs(other.length() - wanted.length()) < best ? distance(wanted, other) : best;
      if (distance < best) {
        best = distance;
        nearest = candidate;
      }
      if (longer == null && wanted.length() >= 3 && other.contains(wanted)) {
        longer = candidate;
      }
    }
    return nearest != null ? nearest : longer;
  }

  /** The edits from one word to the other, where swapping two neighbours is one edit. */
  private static int distance(String from, String to) {
    int[][] edits = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replace = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replace, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[from.length()][to.length()];
  }
}
