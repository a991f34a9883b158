package solve.read.yaml;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.read.source.Exponents;
import solve.read.source.Location;
import solve.read.source.Source;

/**
 * Builds {@link Node}s from JSON. The YAML library refuses some of it, such as a line break before
 * a colon or a tab at the start.
 */
final class JsonTree {
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private final Source source;
  private final JsonParser json;
  private int nodes;

  private JsonTree(Source source, JsonParser json) {
    this.source = source;
    this.json = json;
  }

  /** The tree, or null if the text is not one JSON value. It may still be YAML. */
  static @Nullable Node parse(Source source) {
    try (JsonParser json = JSON.createParser(source.text().toCharArray())) {
      json.nextToken();
      Node root = new JsonTree(source, json).node(1);
      return json.nextToken() == null ? root : null;
    } catch (IOException e) {
      return null;
    }
  }

  private Node node(int depth) throws IOException {
    if (!json.currentToken().isStructStart()) {
      return scalar();
    }
    Location start = start(depth);
    if (json.currentToken() == JsonToken.START_ARRAY) {
      List<Node> items = new ArrayList<>();
      while (json.nextToken() != JsonToken.END_ARRAY) {
        items.add(node(depth + 1));
      }
      return new Node.Sequence(items, start);
    }
    List<Node.Entry> entries = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_OBJECT) {
      Node.Scalar key = scalar();
      json.nextToken();
      entries.add(new Node.Entry(key, node(depth + 1)));
    }
    return new Node.Mapping(entries, false, start);
  }

  private Node.Scalar scalar() throws IOException {
    Location start = start(0);
    String written = json.getText();
    JsonToken token = json.currentToken();
    if (token == JsonToken.VALUE_STRING || token == JsonToken.FIELD_NAME) {
      return new Node.Scalar(Names.composed(written), false, start, stringEnd(start.offset()));
    }
    String text = token.isNumeric() ? Exponents.expand(written) : written;
    return new Node.Scalar(text, true, start, start.offset() + written.length());
  }

  /** Where the current token starts. It counts against the limits. */
  private Location start(int depth) {
    Location start = source.at((int) json.currentTokenLocation().getCharOffset());
    TreeLimits.check(start, ++nodes, depth);
    return start;
  }

  private int stringEnd(int quote) {
    int at = quote + 1;
    while (source.text().charAt(at) != '"') {
      at += source.text().charAt(at) == '\\' ? 2 : 1;
    }
    return at + 1;
  }
}
