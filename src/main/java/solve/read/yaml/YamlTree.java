package solve.read.yaml;

import static solve.read.source.InputException.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import solve.puzzle.Names;
import solve.read.source.InputException;
import solve.read.source.Location;
import solve.read.source.Source;

/**
 * Builds {@link Node}s from YAML events. The library's own tree would accept cyclic aliases and
 * overflow the stack on deep nesting, so the limits are enforced here, as the events arrive.
 */
public final class YamlTree {
  private static final int MAX_DEPTH = 50;
  private static final int MAX_NODES = 1_000_000;
  private static final String STANDARD_TAG = "tag:yaml.org,2002:";
  private static final List<String> HARMLESS_TAGS =
      List.of("str", "int", "float", "bool", "null", "seq", "map");

  private record Anchored(Node node, int size, int height) {}

  private final Source source;
  private final Parser parser;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int nodes;
  private int deepest;

  // The library counts code points and Java counts chars. This pair converts in small steps.
  private int codePoint;
  private int offset;

  private YamlTree(Source source) {
    this.source = source;
    // With a small buffer the library takes quadratic time over a long scalar.
    LoadSettings settings =
        LoadSettings.builder()
            .setBufferSize(source.text().length() + 2)
            .setCodePointLimit(Integer.MAX_VALUE)
            .build();
    this.parser = new ParserImpl(settings, new StreamReader(settings, source.text()));
  }

  /** Reads a document, which may be JSON. */
  public static Node parse(Source source) {
    Node json = source.text().stripLeading().startsWith("{") ? JsonTree.parse(source) : null;
    if (json != null) {
      return json;
    }
    YamlTree tree = new YamlTree(source);
    try {
      return tree.document();
    } catch (MarkedYamlEngineException e) {
      Location context = tree.locate(e.getContextMark().or(e::getProblemMark));
      throw explain(String.valueOf(e.getProblem()), context, tree.locate(e.getProblemMark()));
    } catch (ReaderException e) {
      String code = String.format(Locale.ROOT, "U+%04X", e.getCodePoint());
      Location character = source.at(Math.max(0, source.text().indexOf(e.getCodePoint())));
      String problem = "the control character " + code + " is not allowed in a puzzle";
      throw character.error(problem, "delete it, and save the file as UTF-8");
    } catch (YamlEngineException | IllegalArgumentException e) {
      Location last = source.at(tree.offset);
      String advice = "check its escapes and directives";
      throw last.error("the YAML after this point cannot be read: " + e.getMessage(), advice);
    }
  }

  private Node document() {
    parser.next();
    if (!parser.checkEvent(Event.ID.DocumentStart)) {
      Location start = source.at(0);
      String advice = "start from a copy of one: solve show monsters";
      throw start.error("there is no puzzle here: the text is empty", advice);
    }
    parser.next();
    Node root = node(1);
    parser.next();
    while (parser.checkEvent(Event.ID.DocumentStart)) {
      Location start = locate(parser.next().getStartMark());
      if (!node(1).isAbsent()) {
        String problem = "a second YAML document starts here, but a puzzle is one document";
        throw start.error(problem, "delete the '---' line, or give each puzzle its own file");
      }
      parser.next();
    }
    return root;
  }

  private Node node(int depth) {
    NodeEvent event = (NodeEvent) parser.next();
    Location start = locate(event.getStartMark());
    if (event instanceof AliasEvent alias) {
      String name = alias.getAlias().getValue();
      Anchored anchored = anchors.get(name);
      if (anchored == null) {
        String problem = "the alias " + quote("*" + name) + " refers to no finished anchor";
        throw start.error(problem, "define it earlier with '&', or put the text in quotes");
      }
      count(start, anchored.size(), depth + anchored.height());
      return anchored.node();
    }
    // The latest anchor of a name counts: this one hides earlier ones, and those inside hide it.
    String anchor = event.getAnchor().isPresent() ? event.getAnchor().get().getValue() : null;
    if (anchor != null) {
      anchors.remove(anchor);
    }
    int nodesBefore = nodes;
    int deepestBefore = deepest;
    deepest = 0;
    count(start, 1, event instanceof ScalarEvent ? depth - 1 : depth);
    Node node =
        event instanceof ScalarEvent scalar
            ? scalar(scalar, start)
            : collection((CollectionStartEvent) event, start, depth);
    if (anchor != null) {
      anchors.putIfAbsent(anchor, new Anchored(node, nodes - nodesBefore, deepest - depth));
    }
    deepest = Math.max(deepest, deepestBefore);
    return node;
  }

  private void count(Location location, int size, int depth) {
    nodes += size;
    deepest = Math.max(deepest, depth);
    checkLimits(location, nodes, depth);
  }

  static void checkLimits(Location location, int nodes, int depth) {
    location.checkLimit(depth, MAX_DEPTH, "levels of nesting", "remove some of the brackets");
    String advice = "use counts and groups in place of long lists";
    location.checkLimit(nodes, MAX_NODES, "nodes, with aliases expanded,", advice);
  }

  private Node scalar(ScalarEvent event, Location start) {
    checkTag(event.getTag(), start);
    // A block scalar ends in a line break that is not part of what was meant.
    String text =
        event.isLiteral() || event.isFolded() ? event.getValue().strip() : event.getValue();
    return new Node.Scalar(
        Names.composed(text), event.isPlain(), start, locate(event.getEndMark()).offset());
  }

  private Node collection(CollectionStartEvent event, Location start, int depth) {
    checkTag(event.getTag(), start);
    if (event.getEventId() == Event.ID.SequenceStart) {
      List<Node> items = new ArrayList<>();
      while (!parser.checkEvent(Event.ID.SequenceEnd)) {
        items.add(node(depth + 1));
      }
      parser.next();
      return new Node.Sequence(items, start);
    }
    List<Node.Entry> entries = new ArrayList<>();
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      Node key = node(depth + 1);
      if (!(key instanceof Node.Scalar name)) {
        throw key.error("a key must be a single word", "write one 'key: value' for each");
      }
      entries.add(new Node.Entry(name, node(depth + 1)));
    }
    parser.next();
    return new Node.Mapping(merge(entries), event.isFlow(), start);
  }

  /**
   * Expands the merge key, so that <code>{&lt;&lt;: *adult, time: 3}</code> has an adult's other
   * keys too. A mapping's own keys win, and then those merged first.
   */
  private static List<Node.Entry> merge(List<Node.Entry> written) {
    Set<String> keys = new HashSet<>();
    written.forEach(entry -> keys.add(entry.key().text()));
    List<Node.Entry> entries = new ArrayList<>();
    for (Node.Entry entry : written) {
      if (!entry.key().plain() || !entry.key().text().equals("<<")) {
        entries.add(entry);
        continue;
      }
      for (Node other : entry.value().items()) {
        for (Node.Entry merged : other.mapping("the merge key '<<'", "<<: *anchor").entries()) {
          if (keys.add(merged.key().text())) {
            entries.add(merged);
          }
        }
      }
    }
    return entries;
  }

  private static void checkTag(Optional<String> written, Location start) {
    String tag = written.orElse(STANDARD_TAG + "str");
    if (!tag.startsWith(STANDARD_TAG)
        || !HARMLESS_TAGS.contains(tag.substring(STANDARD_TAG.length()))) {
      String not = "for the opposite, write " + quote(("not " + tag.substring(1)).strip());
      String advice = tag.startsWith("!") ? not + "; for text, use quotes" : "remove it";
      throw start.error(
          quote(tag.replace(STANDARD_TAG, "!!")) + " is a YAML tag, which a puzzle cannot have",
          advice);
    }
  }

  private Location locate(Optional<Mark> mark) {
    if (mark.isPresent()) {
      offset = source.text().offsetByCodePoints(offset, mark.get().getIndex() - codePoint);
      codePoint = mark.get().getIndex();
    }
    return source.at(offset);
  }

  /**
   * Rewords a syntax error of the YAML library as the mistake that most likely caused it.
   *
   * @param context where the construct that failed begins
   * @param point where the library gave up
   */
  private static InputException explain(String problem, Location context, Location point) {
    if (point.after().startsWith("```")) {
      return point.error(
          "a Markdown code fence is not part of a puzzle", "delete the lines that start with ```");
    }
    if (problem.contains("<document start>") && point.after().startsWith("{")) {
      return point.error(
          "a second object starts here, but a puzzle is one document",
          "save one line of a set as a file, or give the whole set to 'solve batch'");
    }
    Location comment = slashComment(point);
    if (comment != null) {
      return comment.error(
          "'//' does not start a comment here", "write '#' in its place, or delete the line");
    }
    if (problem.contains("TAB")
        || point.before().matches("\\s*\\t.*")
        || point.after().startsWith("\t")) {
      return point.error("YAML does not allow a tab here", "indent and separate with spaces");
    }
    if (problem.contains("could not find expected ':'")) {
      return context.error(
          "this line is not 'key: value'",
          "put a colon and a space after the key, or '- ' before a list item");
    }
    if (problem.startsWith("expected ',' or")) {
      String closer = problem.contains("'}'") ? "}" : "]";
      Location where = context.line() == point.line() ? point : context;
      return where.error(
          "a ',' or a closing '" + closer + "' is missing",
          "separate the items with commas and end with '%s'; put text that has punctuation in quotes"
              .formatted(closer));
    }
    if (problem.contains("end of stream") || problem.contains("document separator")) {
      return context.error(
          "this quote is never closed", "end the text with the same kind of quote");
    }
    // A key that ends in a full-width colon runs on into the next line, and fails only there.
    Location suspect = suspectLineBefore(point);
    if (problem.contains("mapping values are not allowed")) {
      return suspect.error(
          "YAML does not expect a colon here",
          "give each 'key: value' its own line, lined up with its neighbours; put text that has ':"
              + " ' in quotes");
    }
    String advice =
        problem.contains("escape")
            ? "write a backslash twice, or use single quotes"
            : "check the indentation and the brackets; put text that starts with punctuation in"
                + " quotes, and write 'not' for '!'";
    return suspect.error("this is not valid YAML: " + problem, advice);
  }

  /** A line in the style of JavaScript's comments, which fails there or runs on into the next. */
  private static @Nullable Location slashComment(Location point) {
    Location own = point.source().at(point.source().lineStart(point.offset()));
    for (Location line : List.of(lineBefore(point), own)) {
      if (line.after().stripLeading().startsWith("//")) {
        return point.source().at(line.offset() + line.after().indexOf("//"));
      }
    }
    return null;
  }

  /** The start of the last line above a point that is not blank. */
  private static Location lineBefore(Location point) {
    Source source = point.source();
    int end = source.lineStart(point.offset());
    while (end > 0 && source.text().charAt(end - 1) <= ' ') {
      end--;
    }
    return source.at(source.lineStart(end));
  }

  private static Location suspectLineBefore(Location point) {
    Location previous = lineBefore(point);
    boolean clean = point.lookalike() == null;
    return clean && !previous.after().contains(": ") && previous.lookalike() != null
        ? previous
        : point;
  }
}
