package solve.read.plan;

import static solve.read.plan.token.Kind.ALONE;
import static solve.read.plan.token.Kind.ARTICLE;
import static solve.read.plan.token.Kind.BOAT;
import static solve.read.plan.token.Kind.BOTH;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.JOIN;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NOTHING;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.PLUS;
import static solve.read.plan.token.Kind.REPEAT;
import static solve.read.plan.token.Kind.ROWER;
import static solve.read.plan.token.Kind.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import solve.puzzle.Attempt;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Who;
import solve.read.plan.entry.Parties;
import solve.read.plan.step.Steps;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Span;
import solve.read.plan.token.Tokenizer;
import solve.read.plan.token.Vocabulary;
import solve.read.source.Source;

/**
 * Makes steps of strings that are each said to be a name, as in a list or in JSON. Nobody is
 * implied, and a name outside the cast is a fault of the plan, since there is no doubt that it was
 * meant.
 */
final class ListedSteps {
  private static final int LONGEST_ITEM = 300;
  private static final Kinds NAMES =
      Kinds.of(NAME, NUMBER, ARTICLE, BOTH, COMMA, JOIN, PLUS, FILLER);

  private final Vocabulary vocabulary;
  private final Steps steps;
  private Party.Builder aboard = new Party.Builder();
  private final List<String> strangers = new ArrayList<>();

  ListedSteps(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.steps = new Steps(vocabulary.puzzle(), vocabulary.puzzle().start());
  }

  void board(String name) {
    if (!boardIfKnown(name)) {
      strangers.add(name);
    }
  }

  /** Boards whoever a string names, in any way that a load may: "A₂", "T", "2 thieves". */
  boolean boardIfKnown(String name) {
    int traveller = vocabulary.travellerLoosely(name);
    if (traveller >= 0) {
      aboard.add(traveller, 1);
      return true;
    }
    Phrase words = words(name);
    boolean isRun = words.tokens().stream().anyMatch(word -> word.extent() > 1);
    Party party =
        words.has(NAME) && words.hasOnly(NAMES) && !isRun
            ? Parties.orNull(words, vocabulary)
            : null;
    if (party != null) {
      aboard.add(party);
    }
    return party != null;
  }

  /** Whether a string that names nobody is no name at all, but "->", "nothing" or a number. */
  boolean isNoName(String item) {
    Phrase words = words(item);
    boolean isNumber = words.size() == 1 && words.has(NUMBER);
    return isNumber
        || (!words.has(UNKNOWN)
            && words.hasAny(
                Kinds.MOTION.and(Kinds.PLACES).and(NOTHING, ALONE, ROWER, BOAT, REPEAT)));
  }

  private Phrase words(String item) {
    return item.length() > LONGEST_ITEM
        ? Phrase.EMPTY
        : Tokenizer.phrase(Span.of(Source.file("", item)), vocabulary);
  }

  /** Ends a step that goes the other way than the one before. */
  void alternate(Span where) {
    int from = steps.origin(where);
    cross(from, 1 - from);
  }

  void cross(int from, int to) {
    steps.add(new Crossing(from, to, aboard.build()), strangers, Who.NOBODY);
    aboard = new Party.Builder();
    strangers.clear();
  }

  Attempt attempt(Attempt.Notation notation) {
    return steps.attempt(notation);
  }
}
