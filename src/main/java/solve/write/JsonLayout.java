package solve.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import solve.puzzle.Decimals;

/** Lays a document out as one line of JSON. */
final class JsonLayout {
  private static final JsonFactory JSON = new JsonFactory();

  private JsonLayout() {}

  static String of(Value document) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      write(document, json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(Value value, JsonGenerator json) throws IOException {
    if (value instanceof Value.Text text) {
      json.writeString(text.text());
    } else if (value instanceof Value.Decimal decimal) {
      json.writeNumber(Decimals.text(decimal.number()));
    } else if (value instanceof Value.Items list) {
      json.writeStartArray();
      for (Value item : list.items()) {
        write(item, json);
      }
      json.writeEndArray();
    } else {
      json.writeStartObject();
      for (Map.Entry<String, Value> field : ((Value.Fields) value).fields().entrySet()) {
        json.writeFieldName(field.getKey());
        write(field.getValue(), json);
      }
      json.writeEndObject();
    }
  }
}
