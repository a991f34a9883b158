package solve.read.yaml;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Names;
import solve.read.source.Location;
import solve.read.source.Source;

/** Builds {@link Node}s from JSON, some of which YAML refuses, such as a tab at the start. */
public final class JsonTree {
  /** Python writes NaN and Infinity, which JSON lacks. Callers set their own limits on size. */
  public static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNestingDepth(100_000)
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
  public static @Nullable Node parse(Source source) {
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
      return new Node.Scalar(
          Names.composed(written), false, start, stringEnd(source.text(), start.offset()));
    }
    String text = token.isNumeric() ? withoutExponent(written) : written;
    return new Node.Scalar(text, true, start, start.offset() + written.length());
  }

  /** Where the current token starts. It counts against the limits. */
  private Location start(int depth) {
    Location start = source.at((int) json.currentTokenLocation().getCharOffset());
    YamlTree.checkLimits(start, ++nodes, depth);
    return start;
  }

  /** Writes {@code 5e-05} as {@code 0.00005}. A number far out of any range stays as it is. */
  private static String withoutExponent(String number) {
    boolean expands = number.matches("-?[\\d.]{1,100}[eE][-+]?0{0,9}\\d{1,3}");
    return expands ? new BigDecimal(number).toPlainString() : number;
  }

  /** The offset just past the string that opens with the quote at this offset. */
  public static int stringEnd(String json, int quote) {
    int at = quote + 1;
    while (at < json.length() && json.charAt(at) != '"') {
      at += json.charAt(at) == '\\' ? 2 : 1;
    }
    return at + 1;
  }
}
