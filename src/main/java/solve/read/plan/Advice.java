package solve.read.plan;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.PartyNames;
import solve.puzzle.Puzzle;
import solve.puzzle.SampleCrossing;
import solve.puzzle.Traveller;
import solve.read.source.InputException;
import solve.read.source.Spelling;
import solve.referee.Fault;

/** Writes refusals, which name the line and the word, and show a line that would be accepted. */
final class Advice {
  private static final int MAX_NAMES = 20;

  /** For a line that the grammar does not derive. */
  static InputException unreadable(Text line, Parser parser) {
    Vocabulary vocabulary = parser.vocabulary;
    Lexer lexer = new Lexer(line.string(), vocabulary);
    int reached = parser.parse("line", line).reached();
    List<String> names = vocabulary.puzzle.cast().stream().map(Traveller::label).toList();
    String example = example(vocabulary.puzzle);
    String listed = String.join(", ", names.stream().limit(MAX_NAMES).toList());
    String advice =
        "the names are " + listed + (names.size() > MAX_NAMES ? ", ...; " : "; ") + example;
    if (reached >= lexer.length()) {
      boolean hasPlural =
          lexer.tokensAt(lexer.skipBlanks(0)).stream()
              .anyMatch(token -> token.terminal().equals("PLURAL"));
      return line.refusal(
          "is not a whole crossing or state", (hasPlural ? "say how many; " : "") + advice);
    }
    Text word = line.from(line.start() + reached).until(line.start() + lexer.pieceEnd(reached));
    boolean isKnown =
        !Character.isLetter(word.at(word.start()))
            || Grammar.PLANS.hasWord(word.string().toLowerCase(Locale.ROOT))
            || !lexer.namesAt(reached).isEmpty();
    if (isKnown) {
      return word.refusal("is not understood here", example);
    }
    String nearest = Spelling.nearest(word.string(), names);
    return word.refusal(
        "is not a name in this puzzle, or a word that a plan may use here",
        (nearest == null ? "" : "did you mean " + InputException.quote(nearest) + "? ") + advice);
  }

  /** For a plan that fails, but whose reading is in doubt. It says where the plan goes wrong. */
  static InputException withheld(
      InputException doubt, @Nullable Fault fault, int crossings, Puzzle puzzle) {
    String outcome = "the plan is unfinished after " + Decimals.counted(crossings, "crossing");
    if (fault != null) {
      String where = fault.step() == 0 ? "the start" : "crossing " + fault.step();
      outcome = where + " is illegal: " + fault.brief();
    }
    return new InputException(
        doubt.location(),
        doubt.problem() + ", so there is no verdict; as read, " + outcome,
        (doubt.advice().isEmpty() ? example(puzzle) : doubt.advice())
            + ", and put all other text above a line 'Answer:'");
  }

  /** For a line that the grammar derives, but that makes no sense where it stands. */
  static InputException rejected(Text line, Rejection rejection, Vocabulary vocabulary) {
    return line.refusal(
        rejection.problem,
        rejection.advice.isEmpty() ? example(vocabulary.puzzle) : rejection.advice);
  }

  static String example(Puzzle puzzle) {
    return "write each crossing on a line of its own, like " + sample(puzzle);
  }

  static String sample(Puzzle puzzle) {
    Crossing crossing = SampleCrossing.of(puzzle);
    return "'" + SampleCrossing.written(puzzle, new PartyNames(puzzle.cast()), crossing) + "'";
  }
}
