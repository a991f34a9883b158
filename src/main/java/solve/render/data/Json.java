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
import solve.puzzle.Position;
import solve.puzzle.Puzzle;
import solve.puzzle.Score;
import solve.puzzle.Traveller;

/** Writes one JSON object on one line, with the parts that several formats share. */
public final class Json {
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  /** A traveller may be written so many times aboard, even if the cast has fewer. */
  private static final int MAX_REPEATS = 9;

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

  /** Writes those of the two that the puzzle has. */
  static void timeAndCost(JsonGenerator json, Puzzle puzzle, Score score) throws IOException {
    number(json, "time", puzzle.scoring().timed() ? score.time() : null);
    number(json, "cost", puzzle.scoring().cost() != null ? score.cost() : null);
  }

  static Fields step(Puzzle puzzle, Crossing crossing, List<String> strangers) {
    return json -> {
      json.writeStringField("from", puzzle.river().name(crossing.from()));
      json.writeStringField("to", puzzle.river().name(crossing.to()));
      aboard(json, puzzle, crossing.load(), strangers);
    };
  }

  /** A name for each one aboard. A plan's absurd count is one string, as in "1000000 servant". */
  static void aboard(JsonGenerator json, Puzzle puzzle, Party load, List<String> strangers)
      throws IOException {
    json.writeArrayFieldStart("aboard");
    for (int entry = 0; entry < load.size(); entry++) {
      Traveller traveller = puzzle.cast().get(load.traveller(entry));
      if (load.count(entry) > Math.max(traveller.count(), MAX_REPEATS)) {
        json.writeString(load.count(entry) + " " + traveller.name());
        continue;
      }
      for (int copy = 0; copy < load.count(entry); copy++) {
        json.writeString(traveller.name());
      }
    }
    for (String stranger : strangers) {
      json.writeString(stranger);
    }
    json.writeEndArray();
  }

  /** Who is at each place, and the counters and the trips made if the puzzle has such. */
  static Fields places(Puzzle puzzle, Position position) {
    return json -> {
      json.writeObjectFieldStart("places");
      for (int place = 0; place < puzzle.river().size(); place++) {
        counts(json, puzzle.river().name(place), puzzle, position.at(place));
      }
      json.writeEndObject();
      if (!puzzle.counters().isEmpty()) {
        json.writeObjectFieldStart("counters");
        for (int i = 0; i < puzzle.counters().size(); i++) {
          json.writeNumberField(puzzle.counters().get(i).name(), position.counters().get(i));
        }
        json.writeEndObject();
      }
      if (puzzle.limitsTrips()) {
        counts(json, "trips", puzzle, position.tripsMade());
      }
    };
  }

  private static void counts(JsonGenerator json, String key, Puzzle puzzle, Party party)
      throws IOException {
    json.writeObjectFieldStart(key);
    for (int entry = 0; entry < party.size(); entry++) {
      json.writeNumberField(puzzle.cast().get(party.traveller(entry)).name(), party.count(entry));
    }
    json.writeEndObject();
  }
}
