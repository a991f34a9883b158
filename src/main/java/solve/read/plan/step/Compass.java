package solve.read.plan.step;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Crossing;
import solve.puzzle.Goal;
import solve.puzzle.Party;
import solve.puzzle.River;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Span;
import solve.read.plan.token.Token;
import solve.read.plan.token.Tokenizer;
import solve.read.plan.token.Unclear;
import solve.read.plan.token.Vocabulary;
import solve.read.source.Source;

/**
 * Tells which way a crossing goes. A text may start on the left or on the right, so its first use
 * of such a pair of words settles which is which.
 */
final class Compass {
  static final int UNSETTLED = -1;
  private static final int PAIRS = 3;

  private final Steps steps;
  private final int last;

  /** Where "across" leads: to the goal, if that is one place. */
  private final int away;

  /** For each pair of sides, the place of its first word, such as "left". */
  private final int[] sides = new int[PAIRS];

  private boolean hasSaidBack;

  Compass(Steps steps, Vocabulary vocabulary) {
    this.steps = steps;
    River river = vocabulary.puzzle().river();
    last = river.size() - 1;
    Goal goal = vocabulary.puzzle().goal();
    away = goal.places().contains(0) && !goal.places().contains(last) ? 0 : last;
    Arrays.fill(sides, UNSETTLED);
    for (int end : new int[] {0, last}) {
      // The puzzle may call a place "left bank", and a plan then just "left".
      Span word = Span.of(Source.file("", river.name(end))).until("-_");
      Token side = new Tokenizer(word, vocabulary).next();
      if (side.kind() == Kind.SIDE) {
        settle(side, end);
      }
    }
  }

  /** The place that a word means, or {@link #UNSETTLED}. */
  int place(Token word) {
    return switch (word.kind()) {
      case PLACE -> word.value();
      case HOME -> last - away;
      case SIDE -> {
        int first = sides[word.value() / 2];
        yield first == UNSETTLED || word.value() % 2 == 0 ? first : last - first;
      }
      default -> away;
    };
  }

  /** The place that a word means, or else the one that it means by custom: left is the first. */
  int usualPlace(Token word) {
    int place = place(word);
    return place != UNSETTLED ? place : last * (word.value() % 2);
  }

  int opposite(int place) {
    return last - place;
  }

  void settle(Token word, int place) {
    if (word.kind() == Kind.SIDE) {
      sides[word.value() / 2] = word.value() % 2 == 0 ? place : last - place;
    }
  }

  /** Whether the boat is where "back" starts from. */
  boolean isAway() {
    return steps.followsBoat() && steps.boat() == away;
  }

  Crossing cross(Route route, Party load, Span where) {
    settleFrom(route.from(), route, true);
    settleFrom(route.to(), route, false);
    if (route.to() != null && (route.from() != null || last > 1)) {
      if (route.from() == null) {
        steps.requireOneBoat(where);
      }
      int from = route.from() == null ? steps.boat() : place(route.from());
      return new Crossing(from, place(route.to()), load);
    }
    steps.requireTwoPlaces(where);
    int from = origin(route, where);
    if (!route.isFirm() && steps.followsBoat() && from != steps.boat()) {
      requireOneReading(route, from, load, where);
    }
    hasSaidBack |= route.word() < 0;
    return new Crossing(from, 1 - from, load);
  }

  /** Where a crossing between two places leaves from. */
  int origin(Route route, Span where) {
    if (route.from() != null) {
      return usualPlace(route.from());
    }
    if (route.to() != null) {
      return 1 - usualPlace(route.to());
    }
    if (route.arrow() == null) {
      return route.word() == 0 ? steps.origin(where) : originByWord(route);
    }
    int from = route.arrow().kind() == Kind.RIGHT_ARROW ? 0 : 1;
    if (route.word() < 0 && from != originByWord(route)) {
      throw new Unclear(route.arrow().span(), "points against the words beside it");
    }
    return from;
  }

  private int originByWord(Route route) {
    return route.word() > 0 ? last - away : away;
  }

  /**
   * People also say "crosses" of a return, and "goes back" of a second trip over. So such a word
   * convicts only if the load is not with the boat, or the text is known to tell the two apart.
   */
  private void requireOneReading(Route route, int from, Party load, Span where) {
    boolean tellsApart = route.word() < 0 || (route.word() > 0 && hasSaidBack);
    if (steps.holds(steps.boat(), load) && !(tellsApart && steps.holds(from, load))) {
      throw new Unclear(
          where, "could go either way, since the boat is not where it seems to leave from");
    }
  }

  /** Settles a pair of sides at its first use, if that leaves no doubt. */
  private void settleFrom(@Nullable Token side, Route route, boolean isOrigin) {
    if (side == null || place(side) != UNSETTLED) {
      return;
    }
    if (last > 1 || !steps.followsBoat()) {
      settle(side, usualPlace(side));
      return;
    }
    int place = isOrigin ? steps.boat() : 1 - steps.boat();
    boolean wordAgrees = route.word() != 0 && originByWord(route) == steps.boat();
    boolean opensPlan = steps.size() == 0 && route.word() >= 0;
    if (!opensPlan && !wordAgrees && place != usualPlace(side)) {
      throw new Unclear(side.span(), "could be either bank");
    }
    settle(side, place);
  }
}
