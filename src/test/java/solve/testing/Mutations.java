package solve.testing;

import java.util.List;
import java.util.Random;

/** Spoils a valid text a little, as typing mistakes and broken scripts do. */
public final class Mutations {
  private static final List<String> PIECES =
      List.of(
          " ",
          "\n",
          "\t",
          "\r",
          ",",
          ":",
          ": ",
          "- ",
          "-",
          "[",
          "]",
          "{",
          "}",
          "(",
          ")",
          "'",
          "\"",
          "\\",
          "\\u",
          "#",
          "&a ",
          "*a",
          "!",
          "|",
          ">",
          "~",
          "%",
          "?",
          "---\n",
          ";",
          "..",
          ".",
          "->",
          "<-",
          "=",
          "<",
          "*",
          "+",
          "0",
          "1",
          "7",
          "0.5",
          "999999999999",
          "n",
          "A",
          "a",
          " not ",
          " and ",
          "everyone",
          "null",
          "weight(",
          "，",
          "人",
          "😀",
          "\u0301",
          "\u00a0",
          "\u0001");

  private Mutations() {}

  public static String of(String valid, Random random) {
    StringBuilder text = new StringBuilder(valid);
    for (int edits = random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      int end = Math.min(text.length(), at + random.nextInt(random.nextBoolean() ? 3 : 15));
      switch (random.nextInt(7)) {
        case 0, 1 -> text.delete(at, end);
        case 2 -> text.insert(random.nextInt(text.length() + 1), text.substring(at, end));
        case 3 -> text.setLength(at);
        default ->
            text.replace(
                at, random.nextBoolean() ? at : end, PIECES.get(random.nextInt(PIECES.size())));
      }
    }
    return text.toString();
  }
}
