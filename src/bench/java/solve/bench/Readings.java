package solve.bench;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.bench.Contender.Reading;

/** The ways in which the contenders give their answers. */
final class Readings {
  private static final int TAIL = 4096;

  static final Reading NUMBER = number("([\\d,]+)(?: crossings, the fewest possible.)?\\s*$", 0);

  private Readings() {}

  /** The pattern's first group near the end of the output, and a correction to add to it. */
  static Reading number(String pattern, int correction) {
    return (exit, printed) -> {
      String tail = printed.substring(Math.max(0, printed.length() - TAIL));
      Matcher found = Pattern.compile(pattern).matcher(tail);
      if (!found.find()) {
        return Contender.FAILED;
      }
      return new BigInteger(found.group(1).replace(",", ""))
          .add(BigInteger.valueOf(correction))
          .toString();
    };
  }

  /** How many lines have the pattern, as in "997 crossings". */
  static Reading lines(String pattern, String noun) {
    return (exit, printed) ->
        printed.lines().filter(Pattern.compile(pattern).asPredicate()).count() + " " + noun;
  }

  /** Solve's exit code says whether there is anything to read. */
  static Reading ofSolve(Reading solved) {
    return (exit, printed) ->
        switch (exit) {
          case 0 -> solved.answer(exit, printed);
          case 1 -> "none";
          case 3 -> Contender.UNKNOWN;
          default -> Contender.FAILED;
        };
  }

  /** Clingo solves once for each length from 0, and ends with 10 or 30 if it found a plan. */
  static String ofClingo(int exit, String printed) {
    if (exit != 10 && exit != 30) {
      return Contender.FAILED;
    }
    return number("Calls +: (\\d+)", -1).answer(exit, printed);
  }
}
