package solve.read.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Memo;
import solve.puzzle.Resources;

/**
 * The rules of {@code grammar.txt}, as an automaton that is built as far as it is used. A state is
 * the stack of symbols that have still to be matched. No rule contains itself except as its last
 * symbol, so there are finitely many states.
 */
final class Grammar {
  /** The terminal at the end of a line. */
  static final String END = "END";

  /** A rule "begins" with this if it can match nothing at all. */
  private static final String EMPTY = "EMPTY";

  private static final Pattern NOTATION =
      Pattern.compile("\"(?:\\\\\"|[^\"])+\"|[()|?*+=]|[^\\s()|?*+=]+");

  static final Grammar PLANS = new Grammar();

  /** One way to match a terminal: the facts and habits on the way to it, and the state after it. */
  record Transition(List<Fact> facts, int habits, State next) {}

  private sealed interface Symbol {}

  private record Terminal(String text) implements Symbol {}

  private record Says(Fact fact) implements Symbol {}

  private record Assumes(int habits) implements Symbol {}

  private static final class Rule implements Symbol {
    final List<List<Symbol>> alternatives = new ArrayList<>();
    private final Memo<String, Boolean> beginnings = new Memo<>(Long.MAX_VALUE);

    /** Lets {@link #expand} pass over most rules. */
    boolean mayBegin(String terminal) {
      return beginnings.get(
          terminal, () -> alternatives.stream().anyMatch(each -> begins(each, terminal)));
    }

    private static boolean begins(List<Symbol> symbols, String terminal) {
      for (Symbol symbol : symbols) {
        if (symbol instanceof Terminal first) {
          return first.text.equals(terminal);
        }
        if (symbol instanceof Rule rule && !rule.mayBegin(EMPTY)) {
          return rule.mayBegin(terminal);
        }
        if (symbol instanceof Rule rule && !terminal.equals(EMPTY) && rule.mayBegin(terminal)) {
          return true;
        }
      }
      return terminal.equals(EMPTY);
    }
  }

  /** A stack of symbols. Equal stacks are the same object. */
  static final class State {
    private final @Nullable Symbol top;
    private final State rest;
    private final Map<Symbol, State> pushed = new HashMap<>();
    private final Map<String, List<Transition>> transitions = new HashMap<>();

    private State(@Nullable Symbol top, @Nullable State rest) {
      this.top = top;
      this.rest = rest == null ? this : rest;
    }

    private State push(Symbol symbol) {
      return pushed.computeIfAbsent(symbol, key -> new State(key, this));
    }
  }

  private final Map<String, Rule> rules = new HashMap<>();
  private final Set<String> words = new HashSet<>();
  private final State finished = new State(null, null).push(new Terminal(END));

  private Grammar() {
    String text = Resources.text("/solve/read/plan/grammar.txt").replace("\n ", " ");
    text.lines().filter(line -> line.startsWith("<")).forEach(this::define);
    if (rules.values().stream().anyMatch(rule -> rule.alternatives.isEmpty())) {
      throw new IllegalStateException("grammar.txt uses a rule that it does not define");
    }
  }

  /** Whether the grammar has this word or sign, in lower case. */
  boolean hasWord(String word) {
    return words.contains(word);
  }

  synchronized State start(String rule) {
    return finished.push(requireNonNull(rules.get(rule), rule));
  }

  synchronized List<Transition> transitions(State state, String terminal) {
    List<Transition> known = state.transitions.get(terminal);
    if (known == null) {
      Set<Transition> found = new LinkedHashSet<>();
      expand(new Transition(List.of(), 0, state), terminal, found);
      known = List.copyOf(found);
      state.transitions.put(terminal, known);
    }
    return known;
  }

  /** Replaces rules by their alternatives until the terminal is on top of the stack. */
  private void expand(Transition path, String terminal, Set<Transition> found) {
    Symbol top = path.next.top;
    State rest = path.next.rest;
    if (top instanceof Terminal wanted && wanted.text.equals(terminal)) {
      found.add(new Transition(path.facts, path.habits, rest));
    } else if (top instanceof Says says) {
      List<Fact> facts = new ArrayList<>(path.facts);
      facts.add(says.fact);
      expand(new Transition(facts, path.habits, rest), terminal, found);
    } else if (top instanceof Assumes assumes) {
      expand(new Transition(path.facts, path.habits | assumes.habits, rest), terminal, found);
    } else if (top instanceof Rule rule && (rule.mayBegin(terminal) || rule.mayBegin(EMPTY))) {
      for (List<Symbol> alternative : rule.alternatives) {
        State stack = rest;
        for (int i = alternative.size() - 1; i >= 0; i--) {
          stack = stack.push(alternative.get(i));
        }
        expand(new Transition(path.facts, path.habits, stack), terminal, found);
      }
    }
  }

  private void define(String line) {
    Deque<String> notation = new ArrayDeque<>();
    NOTATION.matcher(line).results().forEach(match -> notation.add(match.group()));
    Rule rule = named(notation.remove());
    notation.remove();
    readAlternatives(notation, rule);
  }

  private Rule named(String inBrackets) {
    return rules.computeIfAbsent(
        inBrackets.substring(1, inBrackets.length() - 1), name -> new Rule());
  }

  /** Reads up to a closing bracket or the end of the rule. */
  private Rule readAlternatives(Deque<String> notation, Rule rule) {
    List<Symbol> sequence = new ArrayList<>();
    for (String next = notation.poll(); next != null && !next.equals(")"); next = notation.poll()) {
      switch (next) {
        case "|" -> {
          rule.alternatives.add(sequence);
          sequence = new ArrayList<>();
        }
        case "(" -> sequence.add(readAlternatives(notation, new Rule()));
        case "?", "*", "+" -> {
          Symbol last = sequence.get(sequence.size() - 1);
          if (!next.equals("+")) {
            sequence.remove(sequence.size() - 1);
          }
          Rule more = new Rule();
          more.alternatives.add(next.equals("?") ? List.of(last) : List.of(last, more));
          more.alternatives.add(List.of());
          sequence.add(more);
        }
        default -> sequence.add(symbol(next));
      }
    }
    rule.alternatives.add(sequence);
    return rule;
  }

  private Symbol symbol(String written) {
    char first = written.charAt(0);
    if (first == '<') {
      return named(written);
    }
    if (first == '@') {
      return new Says(
          Character.isDigit(written.charAt(1))
              ? new Fact(Fact.Action.NUMBER, Integer.parseInt(written.substring(1)))
              : new Fact(Fact.Action.valueOf(constant(written.substring(1))), List.of()));
    }
    if (first == '{') {
      boolean absent = written.charAt(1) == '!';
      Habit habit =
          Habit.valueOf(constant(written.substring(absent ? 2 : 1, written.length() - 1)));
      return new Assumes(absent ? habit.absent() : habit.present());
    }
    if (first >= 'A' && first <= 'Z') {
      return new Terminal(written);
    }
    String text = first == '"' ? written.substring(1, written.length() - 1) : written;
    List<Symbol> pieces = new ArrayList<>();
    for (String piece : Lexer.pieces(text.replace("\\", ""))) {
      words.add(piece);
      pieces.add(new Terminal(piece));
    }
    Rule phrase = new Rule();
    phrase.alternatives.add(pieces);
    return pieces.size() == 1 ? pieces.get(0) : phrase;
  }

  private static String constant(String written) {
    return written.toUpperCase(Locale.ROOT).replace('-', '_');
  }
}
