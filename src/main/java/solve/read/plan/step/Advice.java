package solve.read.plan.step;

import static solve.read.plan.token.Kind.BAR;
import static solve.read.plan.token.Kind.BECAUSE;
import static solve.read.plan.token.Kind.CLAIM;
import static solve.read.plan.token.Kind.DOUBT;
import static solve.read.plan.token.Kind.FOR;
import static solve.read.plan.token.Kind.LEAVING;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NUMBER;

import java.util.List;
import solve.puzzle.Party;
import solve.puzzle.PartyNames;
import solve.puzzle.River;
import solve.puzzle.Traveller;
import solve.read.plan.entry.Parties;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Span;
import solve.read.plan.token.Tokenizer;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;
import solve.read.source.InputException;
import solve.read.source.Spelling;

/** Turns unclear words into an error that shows their crossing in the plain notation. */
final class Advice {
  /** How far to look on each side of the words. */
  private static final int REACH = 200;

  private static final String SENTENCE_ENDS = "\n\r;；.。";
  private static final Kinds LOAD_ENDS = Kinds.of(LEAVING, FOR, BECAUSE, BAR, DOUBT);

  private final Vocabulary vocabulary;
  private final Steps steps;

  Advice(Vocabulary vocabulary, Steps steps) {
    this.vocabulary = vocabulary;
    this.steps = steps;
  }

  InputException error(Unclear unclear, Span text) {
    Span where = unclear.where().upTo(REACH);
    String advice = unclear.advice();
    if (advice != null) {
      return where.error(unclear.problem(), advice);
    }
    Span lead = text.before(where).tail(REACH);
    while (lead.until(SENTENCE_ENDS).length() < lead.length()) {
      lead = lead.after(lead.until(SENTENCE_ENDS)).from(1);
    }
    Span sentence = lead.through(text.after(where).upTo(REACH).until(SENTENCE_ENDS)).trimmed();
    Phrase words = phrase(sentence);
    if (words.has(CLAIM)) {
      return sentence.error(
          sentence.firstWord().quoted()
              + " begins a sentence that is neither a crossing nor a plain claim",
          "to claim that there is no solution, end with a line that says only 'impossible'");
    }
    return where.error(unclear.problem(), advice(where, phrase(lead).lastKind(), words));
  }

  private Phrase phrase(Span text) {
    return Tokenizer.phrase(text, vocabulary);
  }

  private String advice(Span word, Kind before, Phrase sentence) {
    Party load = named(sentence);
    return switch (phrase(word).kind(0)) {
      case REPEAT, REVISE -> "give only the final plan, with each crossing like " + example(load);
      case NOT, DOUBT -> "say only who does cross, like " + example(load);
      case UNKNOWN -> forUnknown(word, before, load);
      default -> "write the crossing like " + example(load);
    };
  }

  private String forUnknown(Span word, Kind before, Party load) {
    List<String> names = vocabulary.puzzle().cast().stream().map(Traveller::name).toList();
    String nearest = Spelling.nearest(word.text(), names);
    if (nearest != null) {
      Party mended = new Party.Builder().add(load).add(vocabulary.traveller(nearest), 1).build();
      return vocabulary.travellerAdvice(word) + " Then the crossing is " + example(mended);
    }
    if (before == NUMBER && vocabulary.heads() > vocabulary.size()) {
      return "after a count write a crowd's name, its plural, or a beginning that fits only one"
          + " crowd";
    }
    String choices = load.size() == 0 ? "; for a name, " + vocabulary.travellerAdvice(word) : "";
    return "write the crossing like " + example(load) + choices;
  }

  /** Who seems to cross in a sentence, as far as an "or" or a remark. */
  private Party named(Phrase sentence) {
    Phrase told = sentence.slice(0, sentence.find(LOAD_ENDS, sentence.find(Kinds.of(NAME))));
    Party counted = Parties.orNull(told, vocabulary);
    if (counted != null) {
      return counted;
    }
    Party.Builder named = new Party.Builder();
    told.only(Kinds.of(NAME)).tokens().forEach(name -> named.add(name.value(), 1));
    return named.build();
  }

  /** A load as the next crossing. If there is none to show, a rower goes alone. */
  private String example(Party load) {
    int[] rowers = load.size() > 0 ? new int[0] : vocabulary.puzzle().rowers().members();
    Party shown = rowers.length == 0 ? load : new Party.Builder().add(rowers[0], 1).build();
    String names = new PartyNames(vocabulary.puzzle().cast()).of(shown);
    River river = vocabulary.puzzle().river();
    int from = steps.followsBoat() ? steps.boat() : 0;
    if (river.size() > 2) {
      int to = Long.numberOfTrailingZeros(river.routes().get(from)) % river.size();
      return InputException.quote(river.route(from, to) + ": " + names);
    }
    return InputException.quote(from == 0 ? names + " ->" : "<- " + names);
  }
}
