package solve.read.batch;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key and its value in a line of JSON. Text, lists and objects are decoded only when they are
 * asked for, so that what stands under an ignored key costs no memory and does no harm.
 *
 * @param start where the value begins in the line
 * @param literal the value, if it is a number, true, false or null
 */
record JsonMember(String key, JsonToken token, String line, int start, @Nullable String literal) {
  private static final int DEEPEST = 100_000;

  /** Python writes NaN and Infinity, which JSON lacks. */
  static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNestingDepth(DEEPEST)
                  .build())
          .build();

  /**
   * Adds the members of the object or list that a parser has just opened. Those before a syntax
   * error are added too.
   *
   * @param offset where in the line the parser began
   */
  static void readAll(JsonParser json, String line, int offset, List<JsonMember> members)
      throws IOException {
    for (JsonToken token = json.nextToken(); !token.isStructEnd(); token = json.nextToken()) {
      if (token == JsonToken.FIELD_NAME) {
        continue;
      }
      String key = json.currentName() == null ? "" : json.currentName();
      int start = offset + (int) json.currentTokenLocation().getCharOffset();
      boolean isLiteral = token.isScalarValue() && token != JsonToken.VALUE_STRING;
      members.add(new JsonMember(key, token, line, start, isLiteral ? json.getText() : null));
      json.skipChildren();
    }
  }

  /** Whether the value is null, or the NaN that a table of data has in an empty cell. */
  boolean isMissing() {
    return token == JsonToken.VALUE_NULL || "NaN".equals(literal);
  }

  boolean isText() {
    return token == JsonToken.VALUE_STRING;
  }

  boolean isList() {
    return token == JsonToken.START_ARRAY;
  }

  boolean isObject() {
    return token == JsonToken.START_OBJECT;
  }

  /** The text that a string stands for, or a literal as it was written. */
  String text() throws IOException {
    if (literal != null) {
      return literal;
    }
    try (JsonParser json = open()) {
      return json.getText();
    }
  }

  /** The value exactly as it was written. */
  String raw() throws IOException {
    if (literal != null) {
      return literal;
    }
    try (JsonParser json = open()) {
      json.skipChildren().finishToken();
      return line.substring(start, start + (int) json.currentLocation().getCharOffset());
    }
  }

  /** The members of an object, or the items of a list. */
  List<JsonMember> members() throws IOException {
    List<JsonMember> members = new ArrayList<>();
    try (JsonParser json = open()) {
      readAll(json, line, start, members);
    }
    return members;
  }

  private JsonParser open() throws IOException {
    StringReader rest = new StringReader(line);
    rest.skip(start);
    JsonParser json = JSON.createParser(rest);
    json.nextToken();
    return json;
  }
}
