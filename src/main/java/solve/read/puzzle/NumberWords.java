package solve.read.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds the whole numbers that a text states, in digits or in English or Chinese words. */
final class NumberWords {
  private static final List<String> UNITS =
      List.of(
          "zero",
          "one",
          "two",
          "three",
          "four",
          "five",
          "six",
          "seven",
          "eight",
          "nine",
          "ten",
          "eleven",
          "twelve",
          "thirteen",
          "fourteen",
          "fifteen",
          "sixteen",
          "seventeen",
          "eighteen",
          "nineteen");
  private static final List<String> TENS =
      List.of(
          "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety", "hundred");
  private static final String CHINESE = "零一二三四五六七八九十";

  private NumberWords() {}

  /** "Twenty-five soldiers and 2 boys" gives "25" and "2". */
  static List<String> in(String text) {
    String lower = text.toLowerCase(Locale.ROOT).replace('两', '二');
    List<String> numbers = new ArrayList<>();
    int tens = 0;
    for (int at = 0; at < lower.length(); at = wordEnd(lower, at)) {
      String word = lower.substring(at, wordEnd(lower, at));
      int value = word.length() == 1 ? CHINESE.indexOf(word) : UNITS.indexOf(word);
      if (Character.isDigit(word.charAt(0))) {
        numbers.add(word);
      } else if (value >= 0 && tens > 0) {
        numbers.set(numbers.size() - 1, String.valueOf(tens + value));
      } else if (value >= 0) {
        numbers.add(String.valueOf(value));
      }
      if (TENS.contains(word)) {
        tens = 20 + 10 * TENS.indexOf(word);
        numbers.add(String.valueOf(tens));
      } else if (!word.equals("-") && !word.equals(" ")) {
        tens = 0;
      }
    }
    return numbers;
  }

  /** A word is a run of digits, a run of small letters, or any other character by itself. */
  private static int wordEnd(String text, int from) {
    int kind = Character.getType(text.charAt(from));
    boolean runs = kind == Character.LOWERCASE_LETTER || kind == Character.DECIMAL_DIGIT_NUMBER;
    int end = from + 1;
    while (runs && end < text.length() && Character.getType(text.charAt(end)) == kind) {
      end++;
    }
    return end;
  }
}
