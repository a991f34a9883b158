package solve.read.plan.step;

import static solve.read.plan.entry.Parties.NOBODY;
import static solve.read.plan.token.Kind.ALONE;
import static solve.read.plan.token.Kind.BOAT;
import static solve.read.plan.token.Kind.BOTH;
import static solve.read.plan.token.Kind.CARRY;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.GO;
import static solve.read.plan.token.Kind.HE;
import static solve.read.plan.token.Kind.HIM;
import static solve.read.plan.token.Kind.IT;
import static solve.read.plan.token.Kind.LEAVE;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NOTHING;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPPOSITE;
import static solve.read.plan.token.Kind.PLACE;
import static solve.read.plan.token.Kind.ROWER;
import static solve.read.plan.token.Kind.SEND;
import static solve.read.plan.token.Kind.STAY;
import static solve.read.plan.token.Kind.TAKE;
import static solve.read.plan.token.Kind.THEY;
import static solve.read.plan.token.Kind.TO;
import static solve.read.plan.token.Kind.WITH;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.read.plan.step.Clause.Role;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Span;
import solve.read.plan.token.Token;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;

/**
 * Follows clauses in order and makes their crossings. A pronoun or a missing subject counts where
 * only one traveller can be meant.
 */
final class Narrative {
  /** Bounds the work of boarding travellers one by one. */
  private static final int MAX_AWAITED = 1000;

  private final Vocabulary vocabulary;
  private final Steps steps;
  private final Compass compass;

  /** The subject of the sentence so far. */
  private Party subject = NOBODY;

  /** The object of the clause before, which "it" may stand for. */
  private Party object = NOBODY;

  /** Who is aboard already, or is being fetched, and the clause that said so. */
  private Party awaited = NOBODY;

  private @Nullable Clause awaiting;

  Narrative(Vocabulary vocabulary, Steps steps, Compass compass) {
    this.vocabulary = vocabulary;
    this.steps = steps;
    this.compass = compass;
  }

  /**
   * Follows one sentence.
   *
   * @param mayRestate whether its numbered item has told a crossing already, as a heading may have
   */
  void follow(List<Clause> sentence, boolean mayRestate) {
    subject = NOBODY;
    int before = steps.size();
    for (int index = 0; index < sentence.size(); index++) {
      Clause clause = sentence.get(index);
      Party carried = carried(clause);
      if (clause.role() == Role.STAYS) {
        requireThere(clause);
      } else if (clause.role() == Role.FETCHES) {
        await(clause, carried);
      } else if (clause.role() == Role.BOARDS || onlyBoards(sentence, index)) {
        await(clause, clause.subject().plus(carried));
      } else if (clause.role() == Role.CROSSES) {
        cross(clause, carried, mayRestate && steps.size() == before);
      }
      if (clause.subject().size() > 0 && !clause.tokens().has(STAY)) {
        subject = clause.subject();
      }
      if (carried.size() > 0 || clause.tokens().has(BOAT) || clause.role() == Role.CROSSES) {
        object = carried;
      }
    }
  }

  /** Refuses a plan that ends with somebody picked up or sent for. */
  void finish() {
    if (awaiting != null) {
      throw new Unclear(awaiting.tokens().span(), "leads to no crossing");
    }
  }

  private void await(Clause clause, Party party) {
    if (awaited.size() > MAX_AWAITED) {
      throw new Unclear(clause.tokens().span(), "boards too many, one by one");
    }
    awaited = awaited.plus(party.minus(clause.role() == Role.FETCHES ? awaited : NOBODY));
    awaiting = clause;
  }

  /** The first half of "takes the hen and rows across" is no crossing of its own. */
  private boolean onlyBoards(List<Clause> sentence, int index) {
    Clause clause = sentence.get(index);
    if (!clause.carries() || clause.route().isStated() || index + 1 == sentence.size()) {
      return false;
    }
    Clause next = sentence.get(index + 1);
    if (next.role() != Role.CROSSES
        || next.hasSubject()
        || next.object().size() > 0
        || next.tokens().hasAny(Kinds.of(ALONE, NOTHING))) {
      return false;
    }
    if (next.route().word() < 0 && !compass.isAway()) {
      throw new Unclear(
          clause.tokens().span().through(next.tokens().span()), "could be one crossing or two");
    }
    return true;
  }

  /** "Leave the fox on the far bank" must not hide the crossing that takes it there. */
  private void requireThere(Clause clause) {
    Phrase places = clause.tokens().only(Kinds.PLACES);
    // "The other side" is either one, unless somebody is dropped there.
    boolean named =
        places.size() == 1 && (places.kind(0) != OPPOSITE || clause.tokens().has(LEAVE));
    int place = named ? compass.place(places.get(0)) : Compass.UNSETTLED;
    if (place != Compass.UNSETTLED
        && !steps.holds(place, clause.subject().plus(clause.object()).minus(rower()))) {
      throw new Unclear(clause.tokens().span(), "does not agree with the crossings so far");
    }
  }

  private Party rower() {
    return new Party.Builder()
        .add(vocabulary.onlyRower(), vocabulary.hasOnlyRower() ? 1 : 0)
        .build();
  }

  /** The object, with "it" worked out. */
  private Party carried(Clause clause) {
    Phrase tokens = clause.tokens();
    if (!tokens.has(IT) || clause.role() == Role.EXPLAINS) {
      return clause.object();
    }
    int it = tokens.find(Kinds.of(IT));
    if (clause.role() == Role.STAYS) {
      return clause.object().size() > 0 ? clause.object() : object;
    }
    boolean mayBeTheBoat = tokens.kind(it - 1) == GO || it < clause.verb();
    if (object.heads() != 1 || mayBeTheBoat) {
      throw unknownReferent(tokens.get(it));
    }
    return clause.object().plus(object);
  }

  private static Unclear unknownReferent(Token word) {
    return new Unclear(word.span(), "could stand for more than one traveller");
  }

  private void cross(Clause clause, Party carried, boolean mayRestate) {
    Span where = clause.tokens().span();
    Party load = load(clause, carried);
    if (vocabulary.hasOnlyRower() && load.countOf(vocabulary.onlyRower()) == 0) {
      load = load.plus(rower());
    }
    if (mayRestate && clause.hasVerb() && restates(clause, load)) {
      return;
    }
    steps.add(compass.cross(clause.route(), load, where));
  }

  /** "Step 1: Take the hen across. The keeper rows the hen over." is one crossing. */
  private boolean restates(Clause clause, Party load) {
    Crossing last = steps.last();
    if (last == null || vocabulary.puzzle().river().size() > 2) {
      return false;
    }
    Span where = clause.tokens().span();
    boolean sameWay =
        clause.route().isStated() && compass.origin(clause.route(), where) == last.from();
    boolean sameLoad = load.equals(last.load());
    if (sameWay ? !sameLoad : sameLoad && !clause.route().isStated()) {
      throw new Unclear(where, "could be a new crossing, or the same one told again");
    }
    return sameWay;
  }

  private Party load(Clause clause, Party carried) {
    Phrase tokens = clause.tokens();
    Party named = clause.subject().size() == 0 ? carried : clause.subject().plus(carried);
    if (tokens.hasOnly(Kinds.ARROWS.and(NAME, NUMBER, COMMA, PLACE, TO)) && awaiting == null) {
      return named;
    }
    requireConsistent(clause, carried);
    if (awaiting != null) {
      boolean aboard = awaiting.role() != Role.FETCHES;
      Party missing = awaited.minus(named).minus(rower());
      if (missing.size() > 0 && (!aboard || clause.object().size() > 0 || tokens.has(ALONE))) {
        throw new Unclear(
            awaiting.tokens().span(), "does not agree with the crossing that follows");
      }
      awaited = NOBODY;
      awaiting = null;
      if (aboard && (missing.size() > 0 || tokens.has(THEY))) {
        return named.plus(missing);
      }
    }
    return named.plus(unnamed(clause, carried));
  }

  private void requireConsistent(Clause clause, Party carried) {
    Phrase tokens = clause.tokens();
    int nothing = tokens.find(Kinds.of(NOTHING));
    if (nothing < tokens.size() && carried.minus(rower()).size() > 0) {
      throw Unclear.at(tokens.get(nothing));
    }
    // The only rower is implied, unless the text says that somebody else went without one.
    int alone = tokens.find(Kinds.of(ALONE));
    if (alone < tokens.size()
        && vocabulary.hasOnlyRower()
        && clause.subject().size() > 0
        && clause.subject().countOf(vocabulary.onlyRower()) == 0
        && !clause.beginsWith(Kinds.PRONOUNS)) {
      throw new Unclear(tokens.get(alone).span(), "leaves it unclear whether the rower is aboard");
    }
  }

  /** Who is aboard besides those that the clause names. */
  private Party unnamed(Clause clause, Party carried) {
    Phrase tokens = clause.tokens();
    Crossing last = steps.last();
    Party before = last == null ? NOBODY : last.load();
    int vague = tokens.find(Kinds.of(THEY, HIM, BOTH));
    boolean takesAlong =
        tokens.kind(vague) == HIM && tokens.kind(vague - 1) == WITH && carried.size() > 0;
    if (vague < tokens.size() && !takesAlong && (tokens.kind(vague) != BOTH || !tokens.has(NAME))) {
      throw unknownReferent(tokens.get(vague));
    }
    if (Clause.isBareCount(tokens)) {
      Token count = tokens.get(tokens.find(Kinds.of(NUMBER)));
      if (before.size() != 1 || before.count(0) < Math.max(2, count.value()) || count.value() < 1) {
        throw new Unclear(count.span(), "counts nobody");
      }
      return new Party.Builder().add(before.traveller(0), count.value()).build();
    }
    if (vocabulary.hasOnlyRower()) {
      return NOBODY;
    }
    int pronoun = tokens.find(Kinds.of(HE, ROWER));
    if (pronoun < tokens.size()) {
      Party meant = subject.size() > 0 ? subject : before;
      if (meant.heads() != 1 || tokens.kind(pronoun) == ROWER || object.size() > 0) {
        throw unknownReferent(tokens.get(pronoun));
      }
      return meant;
    }
    return clause.hasSubject() ? NOBODY : missingSubject(clause, carried);
  }

  /** With several rowers, "and returns" has the subject before it, and an order needs none. */
  private Party missingSubject(Clause clause, Party carried) {
    Phrase tokens = clause.tokens();
    boolean saysEmpty =
        clause.beginsWith(Kinds.of(BOAT)) || (!clause.hasVerb() && clause.route().isFirm());
    boolean goesEmpty =
        tokens.has(NOTHING)
            && (saysEmpty || (vocabulary.puzzle().boat().crew() == 0 && !tokens.has(WITH)));
    if (tokens.has(SEND) || goesEmpty) {
      return NOBODY;
    }
    boolean onlyObject = carried.size() > 0 && !tokens.has(WITH) && !tokens.has(CARRY);
    if (subject.heads() == 1 && (!onlyObject || tokens.has(TAKE))) {
      return subject;
    }
    if (subject.size() == 0 && onlyObject && (!tokens.has(TAKE) || canRow(carried))) {
      return NOBODY;
    }
    throw new Unclear(tokens.span(), "does not say who rows");
  }

  private boolean canRow(Party party) {
    for (int entry = 0; entry < party.size(); entry++) {
      if (vocabulary.puzzle().rowers().contains(party.traveller(entry))) {
        return true;
      }
    }
    return false;
  }
}
