package solve.render.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Decimals;

/** Writes one JSON object on one line. */
public final class Json {
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  /** The fields of an object. */
  public interface Fields {
    void writeTo(JsonGenerator json) throws IOException;

    default Fields and(Fields more) {
      return json -> {
        writeTo(json);
        more.writeTo(json);
      };
    }
  }

  private Json() {}

  public static void line(Writer out, Fields fields) {
    // The generator is closed only on success: closing would make a broken object look whole.
    try {
      JsonGenerator json = FACTORY.createGenerator(out);
      object(json, fields);
      json.close();
      out.write('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes a number with no exponent and no trailing zeros, or nothing for null. */
  public static void number(JsonGenerator json, String key, @Nullable BigDecimal number)
      throws IOException {
    if (number != null) {
      json.writeFieldName(key);
      json.writeNumber(Decimals.text(number));
    }
  }

  static void object(JsonGenerator json, Fields fields) {
    try {
      json.writeStartObject();
      fields.writeTo(json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
