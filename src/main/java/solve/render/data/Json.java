package solve.render.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Decimals;

/**
 * A JSON object, whose keys keep their order. A value is text, a number, a boolean, another object,
 * a map, a list, or a stream. A stream is read only while it is written, so a plan of a million
 * steps is never held twice.
 */
public final class Json {
  /** A value that is JSON already. */
  public record Raw(String json) {}

  public static final Raw NULL = new Raw("null");

  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private final List<Map.Entry<String, Object>> fields = new ArrayList<>();

  /** Adds a key, unless its value is null. */
  public Json put(String key, @Nullable Object value) {
    if (value != null) {
      fields.add(Map.entry(key, value));
    }
    return this;
  }

  /** A new object, with the keys of this one and then those of another. */
  public Json and(Json more) {
    Json both = new Json();
    both.fields.addAll(fields);
    both.fields.addAll(more.fields);
    return both;
  }

  /** Writes it on one line. */
  public void print(Writer out) {
    print(out, text -> text);
  }

  /** The same, with every text value passed through a filter. */
  public void print(Writer out, UnaryOperator<String> filter) {
    // The generator is closed only on success: closing would make a broken object look whole.
    try {
      JsonGenerator json = FACTORY.createGenerator(out);
      write(json, this, filter);
      json.close();
      out.write('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void write(JsonGenerator json, Object value, UnaryOperator<String> filter) {
    try {
      if (value instanceof String text) {
        json.writeString(filter.apply(text));
      } else if (value instanceof Json object) {
        writeFields(json, object.fields, filter);
      } else if (value instanceof Map<?, ?> map) {
        writeFields(json, map.entrySet(), filter);
      } else if (value instanceof List<?> items) {
        write(json, items.stream(), filter);
      } else if (value instanceof Stream<?> items) {
        json.writeStartArray();
        items.forEachOrdered(item -> write(json, item, filter));
        json.writeEndArray();
      } else if (value instanceof BigDecimal number) {
        json.writeNumber(Decimals.text(number));
      } else if (value instanceof Raw raw) {
        json.writeRawValue(raw.json);
      } else {
        json.writeObject(value);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void writeFields(
      JsonGenerator json, Iterable<? extends Map.Entry<?, ?>> fields, UnaryOperator<String> filter)
      throws IOException {
    json.writeStartObject();
    for (Map.Entry<?, ?> field : fields) {
      json.writeFieldName(field.getKey().toString());
      write(json, field.getValue(), filter);
    }
    json.writeEndObject();
  }
}
