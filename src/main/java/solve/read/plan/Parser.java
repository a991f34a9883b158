package solve.read.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Memo;
import solve.read.plan.Fact.Action;
import solve.read.plan.Grammar.State;
import solve.read.plan.Grammar.Transition;
import solve.read.plan.Lexer.Token;

/** Finds every parse of a line in one pass, by keeping all the partial parses at each token. */
final class Parser {
  private static final int MAX_LINE = 2_000_000;
  private static final int MAX_PARTIAL_PARSES = 3000;
  private static final int MAX_REMEMBERED = 4096;

  /** What a line says on one reading of it, and the habits that this assumes. */
  record Parse(List<Fact> facts, int habits) {
    boolean has(Action action) {
      return facts.stream().anyMatch(fact -> fact.action() == action);
    }

    private int notes() {
      return Collections.frequency(facts, new Fact(Action.NOTE, List.of()));
    }
  }

  /** All the parses of a line, and the offset of the token that no parse got past. */
  record Result(List<Parse> parses, int reached) {}

  /** A list of facts, linked from its end. Partial parses share what they have in common. */
  private static final class Facts {
    final @Nullable Facts before;
    final Fact last;

    Facts(@Nullable Facts before, Fact last) {
      this.before = before;
      this.last = last;
    }
  }

  private record Partial(State state, @Nullable Facts facts, int habits) {}

  private record Extension(@Nullable Facts before, Fact last) {}

  final Vocabulary vocabulary;

  /** Long plans repeat their lines. */
  private final Memo<String, Result> remembered = new Memo<>(MAX_REMEMBERED);

  Parser(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  boolean derives(String rule, Text text) {
    return !parse(rule, text).parses.isEmpty();
  }

  Result parse(String rule, Text text) {
    if (text.length() > MAX_LINE) {
      String advice = "write one crossing on each line";
      throw text.error("this line is longer than the limit of 2,000,000 characters", advice);
    }
    return remembered.get(rule + " " + text.string(), () -> search(rule, text));
  }

  private Result search(String rule, Text text) {
    Lexer lexer = new Lexer(text.string(), vocabulary);
    TreeMap<Integer, Set<Partial>> waiting = new TreeMap<>();
    waiting.put(lexer.skipBlanks(0), Set.of(new Partial(Grammar.PLANS.start(rule), null, 0)));
    int reached = 0;
    while (!waiting.isEmpty() && waiting.firstKey() <= lexer.length()) {
      reached = waiting.firstKey();
      Set<Partial> partials = waiting.pollFirstEntry().getValue();
      if (partials.size() > MAX_PARTIAL_PARSES) {
        throw text.error(
            "this line can be read in too many ways", Advice.example(vocabulary.puzzle));
      }
      Map<Extension, Facts> shared = new HashMap<>();
      for (Token token : lexer.tokensAt(reached)) {
        Set<Partial> advanced = advance(partials, token, shared);
        Text written = text.from(text.start() + reached).until(text.start() + token.end());
        if (!advanced.isEmpty()
            && !(token.terminal().equals("NOTE") && derives("no-note", written))) {
          waiting
              .computeIfAbsent(lexer.skipBlanks(token.end()), end -> new LinkedHashSet<>())
              .addAll(advanced);
        }
      }
    }
    // Only the token for the end of the line leads past the end.
    Set<Parse> parses = new LinkedHashSet<>();
    for (Partial whole : waiting.getOrDefault(lexer.length() + 1, Set.of())) {
      List<Fact> facts = new ArrayList<>();
      for (Facts link = whole.facts; link != null; link = link.before) {
        facts.add(link.last);
      }
      Collections.reverse(facts);
      parses.add(new Parse(facts, whole.habits));
    }
    // Brackets hold a note only if the grammar cannot read what is in them.
    int fewest = parses.stream().mapToInt(Parse::notes).min().orElse(0);
    return new Result(parses.stream().filter(parse -> parse.notes() == fewest).toList(), reached);
  }

  private static Set<Partial> advance(
      Set<Partial> partials, Token token, Map<Extension, Facts> shared) {
    Set<Partial> advanced = new LinkedHashSet<>();
    for (Partial partial : partials) {
      for (Transition transition : Grammar.PLANS.transitions(partial.state, token.terminal())) {
        int habits = partial.habits | transition.habits();
        if (!Habit.conflict(habits)) {
          Facts facts = extend(partial.facts, transition.facts(), shared);
          advanced.add(
              new Partial(transition.next(), extend(facts, token.facts(), shared), habits));
        }
      }
    }
    return advanced;
  }

  /** Equal lists become one object, so that parses that say the same thing are merged. */
  private static @Nullable Facts extend(
      @Nullable Facts facts, List<Fact> more, Map<Extension, Facts> shared) {
    Facts longer = facts;
    for (Fact fact : more) {
      longer =
          shared.computeIfAbsent(
              new Extension(longer, fact), key -> new Facts(key.before, key.last));
    }
    return longer;
  }
}
