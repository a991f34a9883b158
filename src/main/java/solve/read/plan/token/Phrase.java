package solve.read.plan.token;

import java.util.ArrayList;
import java.util.List;

/** Some tokens in a row, which know what kinds are among them. */
public final class Phrase {
  public static final Phrase EMPTY = new Phrase(List.of());

  private final List<Token> tokens;
  private final Kinds kinds;

  public Phrase(List<Token> tokens) {
    this.tokens = tokens;
    this.kinds = Kinds.in(tokens);
  }

  public static Phrase join(List<Phrase> phrases) {
    List<Token> all = new ArrayList<>();
    for (Phrase phrase : phrases) {
      all.addAll(phrase.tokens);
    }
    return new Phrase(all);
  }

  public List<Token> tokens() {
    return tokens;
  }

  public int size() {
    return tokens.size();
  }

  public boolean isEmpty() {
    return tokens.isEmpty();
  }

  public Token get(int index) {
    return tokens.get(index);
  }

  /** The kind at an index, or {@link Kind#END} outside the phrase. */
  public Kind kind(int index) {
    return index >= 0 && index < size() ? get(index).kind() : Kind.END;
  }

  public Kind lastKind() {
    return kind(size() - 1);
  }

  /** The text from the first token to the last. The phrase must not be empty. */
  public Span span() {
    return get(0).span().through(get(size() - 1).span());
  }

  public boolean has(Kind kind) {
    return kinds.contains(kind);
  }

  public boolean hasAny(Kinds wanted) {
    return wanted.overlaps(kinds);
  }

  public boolean hasOnly(Kinds allowed) {
    return allowed.containsAll(kinds);
  }

  /** The index of the first token of these kinds, or the size if there is none. */
  public int find(Kinds wanted) {
    return find(wanted, 0);
  }

  public int find(Kinds wanted, int from) {
    int index = from;
    while (index < size() && !wanted.contains(kind(index))) {
      index++;
    }
    return index;
  }

  /** The first index from here on whose token is of none of these kinds. */
  public int skip(Kinds skipped, int from) {
    int index = from;
    while (skipped.contains(kind(index))) {
      index++;
    }
    return index;
  }

  /** Where the run of these kinds that ends just before an index begins. */
  public int skipBack(Kinds skipped, int end) {
    int index = end;
    while (skipped.contains(kind(index - 1))) {
      index--;
    }
    return index;
  }

  public Phrase slice(int from, int to) {
    return from == 0 && to == size() ? this : new Phrase(tokens.subList(from, to));
  }

  public Phrase from(int index) {
    return slice(Math.min(index, size()), size());
  }

  public Phrase only(Kinds kept) {
    return new Phrase(tokens.stream().filter(token -> kept.contains(token.kind())).toList());
  }

  public Phrase without(Kinds dropped) {
    return new Phrase(tokens.stream().filter(token -> !dropped.contains(token.kind())).toList());
  }

  /** The parts between tokens of these kinds, empty ones included. */
  public List<Phrase> split(Kinds separators) {
    List<Phrase> parts = new ArrayList<>();
    for (int from = 0; from <= size(); ) {
      int to = find(separators, from);
      parts.add(slice(from, to));
      from = to + 1;
    }
    return parts;
  }
}
