package solve.render.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Crossing;
import solve.puzzle.Decimals;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;

/** Writes one JSON object on one line, with the parts that several formats share. */
public final class Json {
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  /** The fields of an object. */
  public interface Fields {
    void writeTo(JsonGenerator json) throws IOException;
  }

  private Json() {}

  public static void line(Writer out, Fields fields) {
    // The generator is closed only on success: closing would make a broken object look whole.
    try {
      JsonGenerator json = FACTORY.createGenerator(out);
      json.writeStartObject();
      fields.writeTo(json);
      json.writeEndObject();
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

  static void step(JsonGenerator json, Puzzle puzzle, Crossing crossing, List<String> strangers)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("from", puzzle.river().name(crossing.from()));
    json.writeStringField("to", puzzle.river().name(crossing.to()));
    aboard(json, puzzle, crossing.load(), strangers);
    json.writeEndObject();
  }

  static void aboard(JsonGenerator json, Puzzle puzzle, Party load, List<String> strangers)
      throws IOException {
    json.writeArrayFieldStart("aboard");
    for (int entry = 0; entry < load.size(); entry++) {
      for (int copy = 0; copy < load.count(entry); copy++) {
        json.writeString(puzzle.cast().get(load.traveller(entry)).name());
      }
    }
    for (String stranger : strangers) {
      json.writeString(stranger);
    }
    json.writeEndArray();
  }
}
