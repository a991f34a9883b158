package solve.read.expression;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Expression;
import solve.puzzle.Measure;
import solve.puzzle.Names;
import solve.puzzle.Who;
import solve.read.source.InputException;
import solve.read.source.Spelling;

/**
 * Parses the terms that name travellers, places, params and counters.
 *
 * <p>None of its words is reserved. {@code from} is a function only before a parenthesis, and
 * {@code at} is an operator only after a name, where a traveller so called could not stand.
 */
final class TermParser {
  private static final List<String> FUNCTIONS =
      List.of("abs", "floor", "weight", "value", "time", "from", "to", "behind", "ahead");

  private final Cursor cursor;
  private final Namespace names;
  private final Scope scope;
  private final Readings readings;

  TermParser(Cursor cursor, Namespace names, Scope scope, Readings readings) {
    this.cursor = cursor;
    this.names = names;
    this.scope = scope;
    this.readings = readings;
  }

  /** Takes a function's name and its opening parenthesis, or nothing. */
  boolean takeCall(String function) {
    int start = cursor.position();
    if (cursor.take(function) && cursor.take("(")) {
      return true;
    }
    cursor.moveTo(start);
    return false;
  }

  /** {@code weight(X)} or {@code value(X)}, if one comes next. */
  @Nullable Expression sum() {
    int start = cursor.position();
    if (!scope.readsTravellers()) {
      return null;
    }
    if (takeCall("weight")) {
      return readings.total(Measure.WEIGHT, arguments());
    }
    if (!takeCall("value")) {
      return null;
    }
    Who who = arguments();
    require(readings.valued(), "value", start);
    return readings.total(Measure.VALUE, who);
  }

  /** A term of a crossing, or a bare name. */
  Expression term() {
    int start = cursor.position();
    Expression call = scope.readsTravellers() ? crossingCall() : null;
    if (call != null) {
      return ofCrossing(call, start);
    }
    refuseUnknownCall();
    Namespace.Meaning meaning = name("a number or a name");
    if (meaning instanceof Namespace.Param param) {
      return constant(param, start);
    }
    if (!scope.readsTravellers()) {
      throw cursor.error(
          start,
          cursor.what()
              + " is worked out once, so it cannot read "
              + (meaning instanceof Namespace.People ? "a traveller" : "a counter"),
          "write a number or a param");
    }
    if (meaning instanceof Namespace.Counter counter) {
      BigDecimal max = BigDecimal.valueOf(counter.max());
      return ofCrossing(new Expression.CounterValue(counter.index(), max), start);
    }
    Who who = ((Namespace.People) meaning).who();
    while (cursor.take("except")) {
      who = who.minus(travellers());
    }
    return readings.total(Measure.HEADS, who);
  }

  /** Applies {@code at PLACE} to a term, if that follows it. */
  Expression atPlace(Expression term, int start) {
    if (!cursor.take("at")) {
      return term;
    }
    if (!(term instanceof Expression.Total total) || total.measure() != Measure.HEADS) {
      throw cursor.error(
          start,
          "'at' counts heads, so only a traveller or a group can stand before it",
          "write it after each name, or name them together in 'groups'");
    }
    return ofCrossing(readings.ashore(total.who(), place()), start);
  }

  private @Nullable Expression crossingCall() {
    int start = cursor.position();
    boolean leaving = takeCall("from");
    if (leaving || takeCall("to")) {
      int place = place();
      cursor.expect(")");
      return new Expression.Route(leaving, place);
    }
    if (takeCall("behind")) {
      return readings.ashore(arguments(), Expression.Ashore.BEHIND);
    }
    if (takeCall("ahead")) {
      return readings.ashore(arguments(), Expression.Ashore.AHEAD);
    }
    if (!takeCall("time")) {
      return null;
    }
    Who who = arguments();
    require(readings.timed(), "time", start);
    return readings.slowest(who);
  }

  private Expression ofCrossing(Expression term, int start) {
    if (scope != Scope.CROSSING) {
      throw cursor.error(
          start,
          cursor.since(start).quoted() + " is about a crossing, but this rule also judges places",
          "write 'where: boat' in the rule, so that it judges each crossing");
    }
    return term;
  }

  private void require(boolean given, String attribute, int start) {
    if (!given) {
      throw cursor.error(
          start,
          cursor.since(start).quoted() + " is always 0, since nobody has a '" + attribute + "'",
          "give the travellers one in 'cast', like {" + attribute + ": 2}");
    }
  }

  private Expression constant(Namespace.Param param, int start) {
    if (param.isList()) {
      throw cursor.error(
          start,
          "the param "
              + InputException.quote(param.name())
              + " is a list, but "
              + cursor.what()
              + " needs one number here",
          "write "
              + param.name()
              + "(0) for its first entry; a whole list goes only on its own, in a cast entry with"
              + " 'members' or 'prefix'");
    }
    return new Expression.Constant(param.values().get(0));
  }

  private void refuseUnknownCall() {
    int start = cursor.position();
    String word = cursor.nextWord();
    // In n-abs(x) the word is a name, a minus and a call.
    if (!Names.isName(word) || word.contains("-") || Namespace.isLogic(word) || !takeCall(word)) {
      return;
    }
    List<String> known =
        new ArrayList<>(scope.readsTravellers() ? FUNCTIONS : FUNCTIONS.subList(0, 2));
    known.addAll(names.lists());
    String advice = Spelling.advice(word.toLowerCase(Locale.ROOT), known);
    if (names.find(word) instanceof Namespace.Param) {
      advice = "write '*' to multiply, or make it a list in 'params'";
    }
    throw cursor.error(
        start, cursor.what() + " has no function or list " + InputException.quote(word), advice);
  }

  /** Who stands in a call's parentheses, as in {@code a, b except c}. */
  private Who arguments() {
    Who who = listOfTravellers();
    while (cursor.take("except")) {
      who = who.minus(listOfTravellers());
    }
    cursor.expect(")");
    return who;
  }

  private Who listOfTravellers() {
    List<Who> parts = new ArrayList<>();
    do {
      parts.add(travellers());
    } while (cursor.take(",") || cursor.take("and"));
    return Who.union(parts);
  }

  private Who travellers() {
    int start = cursor.position();
    if (name("a traveller or a group") instanceof Namespace.People people) {
      return people.who();
    }
    throw cursor.error(
        start,
        cursor.since(start).quoted() + " is a number, not a traveller",
        "name a traveller, a group or a crowd");
  }

  private int place() {
    Integer place = cursor.takeName(readings.places()::find, readings.places().mostHyphens());
    if (place != null) {
      return place;
    }
    String word = cursor.nextWord();
    if (word.isEmpty()) {
      throw cursor.unexpected("a place");
    }
    throw cursor.error(
        cursor.position(),
        "unknown place " + InputException.quote(word) + " in " + cursor.what(),
        readings.places().advice(word));
  }

  private Namespace.Meaning name(String expected) {
    Namespace.Meaning meaning = cursor.takeName(names::find, names.mostHyphens());
    if (meaning != null) {
      return meaning;
    }
    int start = cursor.position();
    String word = cursor.nextWord();
    if (!Names.isName(word) || Namespace.isLogic(word)) {
      throw cursor.unexpected(expected);
    }
    if (!scope.readsTravellers()) {
      throw cursor.error(
          start,
          cursor.what() + " needs a number, and " + InputException.quote(word) + " is not a param",
          names.adviceOnParam(word, cursor.location(start).source().isFlag()));
    }
    String advice = names.adviceOnName(word);
    if (readings.places().find(word) != null) {
      advice =
          "that is a place: write to(" + word + ") or from(" + word + "), or name it in 'where'";
    }
    throw cursor.error(start, "unknown name " + InputException.quote(word), advice);
  }
}
