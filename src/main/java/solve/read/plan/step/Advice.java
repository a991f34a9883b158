package solve.read.plan.step;

import static solve.read.plan.token.Kind.BAR;
import static solve.read.plan.token.Kind.BECAUSE;
import static solve.read.plan.token.Kind.CLAIM;
import static solve.read.plan.token.Kind.DOUBT;
import static solve.read.plan.token.Kind.FOR;
import static solve.read.plan.token.Kind.LEAVING;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NOT;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.REPEAT;
import static solve.read.plan.token.Kind.REVISE;
import static solve.read.plan.token.Kind.UNKNOWN;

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

  private static final String ENDS = "\n\r;；.。";

  private final Vocabulary vocabulary;
  private final Steps steps;

  Advice(Vocabulary vocabulary, Steps steps) {
    this.vocabulary = vocabulary;
    this.steps = steps;
  }

  InputException error(Unclear unclear, Span text) {
    Span where = unclear.where();
    if (unclear.advice() != null) {
      return where.error(unclear.problem(), unclear.advice());
    }
    Span lead = text.before(where).tail(REACH);
    for (Span part = lead.until(ENDS); part.end() < lead.end(); part = lead.until(ENDS)) {
      lead = lead.after(part).from(1);
    }
    Span sentence =
        lead.through(where.upTo(REACH))
            .through(text.after(where.upTo(REACH)).upTo(REACH).until(ENDS))
            .trimmed();
    Phrase tokens = Tokenizer.phrase(sentence, vocabulary);
    if (tokens.has(CLAIM)) {
      return sentence.error(
          sentence.firstWord().quoted()
              + " begins a sentence that is neither a crossing nor a plain claim",
          "to claim that there is no solution, end with a line that says only 'impossible'");
    }
    Phrase before = Tokenizer.phrase(lead, vocabulary);
    Kind kind = Tokenizer.phrase(where.upTo(REACH), vocabulary).kind(0);
    return where.error(unclear.problem(), advice(kind, where, before, tokens));
  }

  private String advice(Kind kind, Span word, Phrase before, Phrase sentence) {
    if (kind == REPEAT || kind == REVISE) {
      return "give only the final plan, with every crossing written out, like "
          + example(sentence, null);
    }
    if (kind == NOT || kind == DOUBT) {
      return "say only who does cross, like " + example(before.has(NAME) ? before : sentence, null);
    }
    if (kind != UNKNOWN) {
      return "write the crossing like " + example(sentence, null);
    }
    if (before.lastKind() == NUMBER && vocabulary.heads() > vocabulary.size()) {
      return "after a count write a crowd's name, its plural, or a beginning that fits only one"
                 + " crowd";
    }
    List<String> names = vocabulary.puzzle().cast().stream().map(Traveller::name).toList();
    String nearest = Spelling.nearest(word.upTo(REACH).text(), names);
    String meant =
        nearest != null || !sentence.has(NAME) ? vocabulary.travellerAdvice(word) + "; then " : "";
    return meant.replace("?; then", "? Then")
        + "write the crossing like "
        + example(sentence, nearest);
  }

  /** The crossing that some words seem to tell, with one more traveller if a name is given. */
  private String example(Phrase words, @org.jspecify.annotations.Nullable String another) {
    Phrase told =
        words.slice(
            0,
            words.find(Kinds.of(LEAVING, FOR, BECAUSE, BAR), 1) > words.size()
                ? 0
                : words.find(Kinds.of(LEAVING, FOR, BECAUSE, BAR), 1));
    Party named = Parties.orNull(told, vocabulary);
    Party.Builder load =
        new Party.Builder()
            .add(another == null ? 0 : vocabulary.traveller(another), another == null ? 0 : 1);
    if (named != null) {
      load.add(named);
    } else {
      told.only(Kinds.of(NAME)).tokens().forEach(name -> load.add(name.value(), 1));
    }
    if (load.build().size() == 0) {
      load.add(Math.max(0, vocabulary.onlyRower()), 1);
    }
    River river = vocabulary.puzzle().river();
    int from = Math.max(0, steps.boat());
    String names = new PartyNames(vocabulary.puzzle().cast()).of(load.build());
    if (river.size() > 2) {
      return InputException.quote(
          river.route(from, Long.numberOfTrailingZeros(river.routes().get(from)) % river.size())
              + ": "
              + names);
    }
    return InputException.quote(from == 0 ? names + " ->" : "<- " + names);
  }
}
