package solve.render.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.answer.Outcome;
import solve.answer.Question;
import solve.answer.Question.Least;
import solve.answer.StateGraph;
import solve.budget.Limit;
import solve.puzzle.Amount;
import solve.puzzle.Counter;
import solve.puzzle.Crossing;
import solve.puzzle.Party;
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.puzzle.Traveller;
import solve.puzzle.Variable;
import solve.referee.Trace;

/** Outcomes and graphs as JSON. Scripts rely on these keys: add, but never rename or remove. */
public final class AnswerJson {
  /** A traveller may be written this many times in one load, even if the cast has fewer. */
  private static final int MAX_REPEATS = 9;

  /** An outcome, with its steps if the plan was asked for. Each may have the places after it. */
  public static Json outcome(Outcome outcome, Question question, boolean withPlaces) {
    Puzzle puzzle = outcome.puzzle();
    boolean withSteps = question.detail() == Question.Detail.PLAN;
    Json json = summary(outcome).put("capacity", puzzle.boat().capacity());
    if (question.least() == Least.SEATS) {
      json.put("seats", puzzle.boat().seats());
    }
    if (outcome instanceof Outcome.GaveUp gaveUp) {
      json.put("limit", gaveUp.limit().keyword()).put("at-least", gaveUp.atLeast());
      Trace best = gaveUp.best();
      if (best != null && withSteps) {
        json.put("best", score(puzzle, best.score()).put("steps", steps(puzzle, best, withPlaces)));
      }
      return json;
    }
    if (question.least() == Least.ROWERS && outcome instanceof Outcome.Solved) {
      json.put("rowers", names(puzzle, puzzle.party(puzzle.rowers())));
    }
    json.put("count", question.count() ? count(outcome) : null);
    if (outcome instanceof Outcome.Solved solved && withSteps) {
      json.put("steps", steps(puzzle, solved.trace(), withPlaces));
    }
    return json;
  }

  /** The outcome of work that was stopped outside a search. */
  public static Json limit(Limit limit) {
    return new Json().put("status", "limit").put("limit", limit.keyword());
  }

  /** The status, and what a solution adds up to. */
  public static Json summary(Outcome outcome) {
    Json status = new Json().put("status", outcome.status());
    return outcome instanceof Outcome.Solved solved
        ? status.and(score(solved.puzzle(), solved.score()))
        : status;
  }

  /** The number of shortest solutions in an outcome that was counted, which is empty at a limit. */
  public static String count(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return String.valueOf(solved.count());
    }
    return outcome instanceof Outcome.Unsolvable ? "0" : "";
  }

  static Json score(Puzzle puzzle, Score score) {
    return withAmounts(new Json().put("crossings", score.crossings()), Amount.of(puzzle, score));
  }

  private static Json withAmounts(Json json, List<Amount> amounts) {
    amounts.forEach(amount -> json.put(amount.name(), amount.value()));
    return json;
  }

  private static Stream<Json> steps(Puzzle puzzle, Trace trace, boolean withPlaces) {
    if (!withPlaces) {
      return trace.plan().crossings().stream().map(crossing -> step(puzzle, crossing, List.of()));
    }
    Iterator<Position> after = trace.positions().skip(1).iterator();
    return steps(puzzle, trace, false).map(step -> step.and(places(puzzle, after.next())));
  }

  /** Every state and every crossing between two states. */
  public static Json graph(StateGraph graph) {
    List<Integer> states = IntStream.range(0, graph.size()).boxed().toList();
    Stream<StateGraph.Edge> edges = states.stream().flatMap(from -> graph.edgesFrom(from).stream());
    return new Json()
        .put("title", graph.puzzle().story().heading())
        .put("states", states.stream().map(state -> state(graph, state)))
        .put("edges", edges.map(edge -> edge(graph, edge)));
  }

  private static Json state(StateGraph graph, int state) {
    return new Json()
        .put("id", state)
        .and(boatAndPlaces(graph.puzzle(), graph.position(state)))
        .put("depth", graph.depth(state))
        .put("start", state == 0)
        .put("goal", graph.isGoal(state))
        .put("shortest", graph.isOnPath(state));
  }

  private static Json edge(StateGraph graph, StateGraph.Edge edge) {
    Json json = new Json().put("from", edge.from()).put("to", edge.to());
    json.put("aboard", aboard(graph.puzzle(), edge.load()));
    return withAmounts(json, GraphDot.amounts(graph, edge)).put("shortest", edge.onPath());
  }

  static Json step(Puzzle puzzle, Crossing crossing, List<String> unknownNames) {
    List<String> aboard = aboard(puzzle, crossing.load());
    aboard.addAll(unknownNames);
    return new Json()
        .put("from", puzzle.river().name(crossing.from()))
        .put("to", puzzle.river().name(crossing.to()))
        .put("aboard", aboard);
  }

  /** A name for each one aboard. A plan's absurd count is one string, as in "1000000 servant". */
  private static List<String> aboard(Puzzle puzzle, Party load) {
    List<String> names = new ArrayList<>();
    for (Party.Entry entry : load) {
      Traveller traveller = puzzle.cast().get(entry.traveller());
      if (entry.count() > Math.max(traveller.count(), MAX_REPEATS)) {
        names.add(entry.count() + " " + traveller.name());
      } else {
        names.addAll(Collections.nCopies(entry.count(), traveller.name()));
      }
    }
    return names;
  }

  /** The names in a party. A crowd is named once. */
  static List<String> names(Puzzle puzzle, Party party) {
    List<String> names = new ArrayList<>();
    party.forEach(entry -> names.add(puzzle.cast().get(entry.traveller()).name()));
    return names;
  }

  static Json boatAndPlaces(Puzzle puzzle, Position position) {
    Object boat = puzzle.hasBoatsEverywhere() ? Json.NULL : puzzle.river().name(position.boat());
    return new Json().put("boat", boat).and(places(puzzle, position));
  }

  /** Who is at each place, and the counters and the trips made if the puzzle has any. */
  private static Json places(Puzzle puzzle, Position position) {
    Json places = new Json();
    for (int place = 0; place < puzzle.river().size(); place++) {
      places.put(puzzle.river().name(place), counts(puzzle, position.at(place)));
    }
    Json counters = new Json();
    for (Counter counter : puzzle.counters()) {
      counters.put(counter.name(), counter(puzzle, counter.variable(), position.counters()));
    }
    return new Json()
        .put("places", places)
        .put("counters", puzzle.counters().isEmpty() ? null : counters)
        .put("trips", puzzle.limitsTrips() ? counts(puzzle, position.tripsMade()) : null);
  }

  /** A number, or with {@code each} an object from names to numbers. */
  private static Object counter(Puzzle puzzle, Variable counter, List<Long> values) {
    Json own = new Json();
    int index = counter.first();
    for (int member : counter.members()) {
      own.put(puzzle.cast().get(member).name(), values.get(index++));
    }
    return counter.each() == null ? values.get(index) : own;
  }

  private static Json counts(Puzzle puzzle, Party party) {
    Json counts = new Json();
    party.forEach(entry -> counts.put(puzzle.cast().get(entry.traveller()).name(), entry.count()));
    return counts;
  }
}
