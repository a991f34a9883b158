package solve.read.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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
      throw YamlAdvice.explain(
          String.valueOf(e.getProblem()), context, tree.locate(e.getProblemMark()));
    } catch (ReaderException e) {
      String code = String.format(Locale.ROOT, "U+%04X", e.getCodePoint());
      throw source
          .at(Math.max(0, source.text().indexOf(e.getCodePoint())))
          .error(
              "the control character " + code + " cannot stand in a puzzle",
              "delete it, and save the file as UTF-8");
    } catch (YamlEngineException | IllegalArgumentException e) {
      throw source
          .at(tree.offset)
          .error(
              "the YAML after this point cannot be read: " + e.getMessage(),
              "check its escapes and directives");
    }
  }

  private Node document() {
    parser.next();
    if (!parser.checkEvent(Event.ID.DocumentStart)) {
      throw source
          .at(0)
          .error(
              "there is no puzzle here: the text is empty",
              "start from a copy of one: solve show monsters");
    }
    parser.next();
    Node root = node(1);
    parser.next();
    while (parser.checkEvent(Event.ID.DocumentStart)) {
      Location start = locate(parser.next().getStartMark());
      if (!node(1).isAbsent()) {
        throw start.error(
            "a second YAML document starts here, but a puzzle is one document",
            "delete the '---' line, or give each puzzle its own file");
      }
      parser.next();
    }
    return root;
  }

  private Node node(int depth) {
    NodeEvent event = (NodeEvent) parser.next();
    Location start = locate(event.getStartMark());
    if (event instanceof AliasEvent alias) {
      Anchored anchored = anchors.get(alias.getAlias().getValue());
      if (anchored == null) {
        throw start.error(
            "the alias "
                + InputException.quote("*" + alias.getAlias().getValue())
                + " refers to no finished anchor",
            "define it earlier with '&', or put the text in quotes");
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
    TreeLimits.check(location, nodes, depth);
  }

  private Node scalar(ScalarEvent event, Location start) {
    checkTag(event.getTag(), start);
    // A block scalar ends in a line break that is no part of what was meant.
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
    return new Node.Mapping(Merges.expand(entries), event.isFlow(), start);
  }

  private static void checkTag(Optional<String> written, Location start) {
    String tag = written.orElse(STANDARD_TAG + "str");
    if (!tag.startsWith(STANDARD_TAG)
        || !HARMLESS_TAGS.contains(tag.substring(STANDARD_TAG.length()))) {
      String advice =
          tag.startsWith("!")
              ? "for the opposite, write "
                  + InputException.quote(("not " + tag.substring(1)).strip())
                  + "; for text, use quotes"
              : "remove it";
      throw start.error(
          InputException.quote(tag.replace(STANDARD_TAG, "!!"))
              + " is a YAML tag, which a puzzle cannot have",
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
}
