package solve.read.plan.entry;

import static solve.read.plan.token.Kind.ALONE;
import static solve.read.plan.token.Kind.BAR;
import static solve.read.plan.token.Kind.CLOSE;
import static solve.read.plan.token.Kind.COLON;
import static solve.read.plan.token.Kind.COMMA;
import static solve.read.plan.token.Kind.COMMENT;
import static solve.read.plan.token.Kind.DASH;
import static solve.read.plan.token.Kind.FILLER;
import static solve.read.plan.token.Kind.JOIN;
import static solve.read.plan.token.Kind.LEFT_ARROW;
import static solve.read.plan.token.Kind.NAME;
import static solve.read.plan.token.Kind.NOTHING;
import static solve.read.plan.token.Kind.NUMBER;
import static solve.read.plan.token.Kind.OPEN;
import static solve.read.plan.token.Kind.PLACE;
import static solve.read.plan.token.Kind.PLUS;
import static solve.read.plan.token.Kind.RIGHT_ARROW;
import static solve.read.plan.token.Kind.STATE;
import static solve.read.plan.token.Kind.TUPLE;
import static solve.read.plan.token.Kind.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Party;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Kinds;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Token;
import solve.read.plan.token.Vocabulary;

/**
 * Parts an entry that holds several crossings or states: {@code +Aa -A}, {@code bc> b<}, {@code
 * [(A,a), (A)]} or {@code bc, b, A}.
 */
final class Parting {
  static final Kinds NOTHING_TO_PART = Kinds.of(NAME, COMMA, COMMENT);

  private static final Kinds LOADS = Kinds.PARTY.and(ALONE, BAR, DASH, OPEN, CLOSE);
  private static final Kinds BETWEEN_GROUPS = Kinds.MOVING_VERBS.and(COMMA, STATE, FILLER);
  private static final int DEEPEST = 4;

  private final Vocabulary vocabulary;
  private final boolean signed;
  private final boolean oneEntry;

  /** What parts the crossings of a bare list, if anything. {@code NAME} stands for a blank. */
  private final @Nullable Kind separator;

  Parting(List<Phrase> head, boolean signed, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.signed = signed;
    this.oneEntry = head.size() == 1;
    this.separator = signed ? null : separator(head);
  }

  boolean partsNames() {
    return separator != null;
  }

  /** Commas part crossings only where one line names more than the cast has, as no load can. */
  private @Nullable Kind separator(List<Phrase> head) {
    boolean directed = head.stream().anyMatch(entry -> entry.hasAny(Kinds.MOTION.and(PLACE)));
    boolean wrapped = true;
    for (int index = 0; index < head.size() - 1; index++) {
      wrapped &= head.get(index).lastKind() == COMMA;
    }
    for (Phrase entry : wrapped ? List.of(Phrase.join(head)) : head) {
      Phrase list = unwrapped(entry);
      if (!list.hasOnly(LOADS) || list.hasAny(Kinds.BRACKETS) || !isTooMany(list)) {
        continue;
      }
      if (wrapped) {
        return separatorOf(list);
      }
      if (list.has(COMMA) && !list.has(BAR) && !list.has(DASH) && !directed) {
        throw list.span()
            .error(
                "the commas in " + list.span().quoted() + " could part crossings or names",
                "give each crossing its own line, or part them with ';'");
      }
    }
    return null;
  }

  private boolean isTooMany(Phrase list) {
    Party party = Parties.orNull(list, vocabulary);
    boolean hasEmptyLoad = list.has(COMMA) && !list.has(BAR) && list.has(NOTHING) && list.has(NAME);
    return party != null && (hasEmptyLoad || vocabulary.exceedsCast(party));
  }

  private @Nullable Kind separatorOf(Phrase list) {
    for (Kind kind : List.of(BAR, DASH, COMMA)) {
      if (list.has(kind)) {
        return kind == COMMA || list.split(Kinds.of(kind)).size() > 2 ? kind : null;
      }
    }
    List<Phrase> words = words(list);
    if (words.size() < 3
        || list.tokens().stream().allMatch(name -> name.value() == list.get(0).value())) {
      return null;
    }
    if (list.hasOnly(Kinds.of(NAME)) && words.size() < list.size()) {
      return NAME;
    }
    if (list.has(JOIN) || list.has(PLUS) || words.size() > 4) {
      throw list.span()
          .error(
              list.span().quoted() + " is too many for one load, and nothing parts its crossings",
              "give each crossing its own line, or part them with ';'");
    }
    return null;
  }

  List<Phrase> part(Phrase entry) {
    if (signed && entry.hasAny(Kinds.of(PLUS, DASH)) && !entry.has(UNKNOWN)) {
      return atSigns(entry);
    }
    if (separator != null && entry.hasOnly(LOADS)) {
      Phrase list = entry.without(Kinds.BRACKETS);
      list = list.slice(0, list.skipBack(Kinds.of(COMMA), list.size()));
      return separator == NAME ? words(list) : list.split(Kinds.of(separator));
    }
    List<Phrase> parts = new ArrayList<>();
    if (entry.has(OPEN)) {
      addGroups(entry, 0, parts);
    } else {
      parts.add(entry);
    }
    List<Phrase> smallest = new ArrayList<>();
    for (Phrase part : parts) {
      smallest.addAll(part.hasAny(Kinds.ARROWS) ? atArrows(part) : atColon(part));
    }
    return smallest;
  }

  /** The runs of tokens that no blank parts. */
  private static List<Phrase> words(Phrase list) {
    List<Phrase> words = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= list.size(); end++) {
      if (end == list.size() || !list.get(end - 1).span().touches(list.get(end).span())) {
        words.add(list.slice(start, end));
        start = end;
      }
    }
    return words;
  }

  /** Starts a crossing at each sign outside brackets, and makes the sign an arrow. */
  private static List<Phrase> atSigns(Phrase entry) {
    List<Phrase> parts = new ArrayList<>();
    List<Token> part = new ArrayList<>();
    int depth = 0;
    for (Token token : entry.tokens()) {
      depth += depthChange(token.kind());
      if (depth > 0 || (token.kind() != PLUS && token.kind() != DASH)) {
        part.add(token);
        continue;
      }
      Token arrow = token.as(token.kind() == PLUS ? RIGHT_ARROW : LEFT_ARROW, 0);
      if (!part.isEmpty() && part.get(0).kind() == RIGHT_ARROW && token.kind() == PLUS) {
        throw token
            .span()
            .error("this '+' could join names or start a crossing", "part the crossings with ';'");
      }
      if (!part.isEmpty()) {
        parts.add(new Phrase(part));
      }
      part = new ArrayList<>(List.of(arrow));
    }
    parts.add(new Phrase(part));
    return parts;
  }

  private static int depthChange(Kind kind) {
    if (kind == OPEN) {
      return 1;
    }
    return kind == CLOSE ? -1 : 0;
  }

  /** A phrase without the brackets that enclose all of it. */
  private static Phrase unwrapped(Phrase phrase) {
    int end = phrase.skipBack(Kinds.of(COMMA), phrase.size());
    boolean enclosed = phrase.kind(0) == OPEN && end > 2 && groupEnd(phrase, 0) == end;
    return enclosed ? phrase.slice(1, end - 1) : phrase;
  }

  /** The index after the bracket that closes the one at an index, or -1. */
  private static int groupEnd(Phrase phrase, int open) {
    int depth = 0;
    for (int index = open; index < phrase.size(); index++) {
      depth += depthChange(phrase.kind(index));
      if (depth == 0) {
        return index + 1;
      }
    }
    return -1;
  }

  /** Takes a list of bracketed groups apart, unless they are the banks of one state. */
  private void addGroups(Phrase entry, int depth, List<Phrase> parts) {
    Phrase list = unwrapped(entry);
    List<Phrase> groups = new ArrayList<>();
    int start = 0;
    while (start < list.size()) {
      int open = list.skip(BETWEEN_GROUPS, start);
      int end = list.kind(open) == OPEN ? groupEnd(list, open) : -1;
      if (end < 0) {
        break;
      }
      groups.add(list.slice(start, end));
      start = list.skip(Kinds.of(COMMA), end);
    }
    if (start < list.size()
        || groups.size() < 2
        || depth == DEEPEST
        || areBanks(list, groups, depth)) {
      boolean quotedSentences =
          list != entry && list.hasAny(Kinds.MOTION) && depth == 0 && oneEntry;
      parts.addAll(quotedSentences ? atCommas(list) : List.of(entry));
      return;
    }
    for (Phrase group : groups) {
      addGroups(group, depth + 1, parts);
    }
  }

  /** The items of {@code [hen_go, come, fox_go]}, if each is a crossing of its own. */
  private static List<Phrase> atCommas(Phrase list) {
    List<Phrase> items = list.split(Kinds.of(COMMA));
    boolean each = items.stream().allMatch(item -> item.hasAny(Kinds.MOTION));
    return each && !list.has(OPEN) ? items : List.of(list);
  }

  private boolean areBanks(Phrase list, List<Phrase> groups, int depth) {
    int places = vocabulary.puzzle().river().size();
    if (groups.size() > places + 1 || list.hasAny(Kinds.MOVING_VERBS)) {
      return false;
    }
    boolean asMany = groups.size() == places && !list.hasAny(Kinds.ARROWS);
    return namesEveryone(list) || (asMany && (depth > 0 || !oneEntry));
  }

  private boolean namesEveryone(Phrase phrase) {
    Party party = Parties.orNull(phrase, vocabulary);
    return party != null && vocabulary.isEveryone(party);
  }

  /**
   * Arrows are directions in {@code bc> b<} and {@code ->bc <-b}, but links in {@code bc -> b ->
   * A}.
   */
  private List<Phrase> atArrows(Phrase entry) {
    int first = entry.find(Kinds.ARROWS);
    boolean single = entry.find(Kinds.ARROWS, first + 1) == entry.size();
    if (entry.has(TUPLE)
        || (single && (first == 0 || first == entry.size() - 1 || entry.has(PLACE)))) {
      return List.of(entry);
    }
    List<Phrase> links = entry.split(Kinds.ARROWS);
    Phrase last = links.get(links.size() - 1);
    if (!entry.has(LEFT_ARROW) && links.stream().allMatch(link -> isLinked(link, single))) {
      return links;
    }
    boolean leading = links.get(0).isEmpty();
    if (single || leading == last.isEmpty() || entry.hasAny(Kinds.PLACES.and(BAR))) {
      return List.of(entry);
    }
    List<Phrase> parts = new ArrayList<>();
    int start = 0;
    for (int arrow = first; arrow < entry.size(); arrow = entry.find(Kinds.ARROWS, arrow + 1)) {
      int end = leading ? entry.find(Kinds.ARROWS, arrow + 1) : arrow + 1;
      parts.add(entry.slice(start, end));
      start = end;
    }
    return parts;
  }

  /** Two things with an arrow between are a chain only if each is plainly a state. */
  private boolean isLinked(Phrase link, boolean single) {
    if (link.isEmpty()) {
      return false;
    }
    if (link.hasOnly(Kinds.of(NUMBER, COMMA))
        || (namesEveryone(link) && link.hasAny(Kinds.of(BAR, OPEN)))) {
      return true;
    }
    return !single && (link.hasOnly(LOADS) || link.hasAny(Kinds.MOVING_VERBS));
  }

  /** "Take the hen: the keeper rows it over" says one thing twice, as two entries would. */
  private static List<Phrase> atColon(Phrase entry) {
    int colon = entry.find(Kinds.of(COLON));
    boolean twice =
        entry.find(Kinds.MOVING_VERBS) < colon
            && entry.find(Kinds.MOVING_VERBS, colon) < entry.size();
    return twice ? List.of(entry.slice(0, colon), entry.from(colon + 1)) : List.of(entry);
  }
}
