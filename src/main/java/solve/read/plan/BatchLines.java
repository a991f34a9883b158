package solve.read.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The lines of a batch, one at a time, in memory that does not grow with their number. */
public final class BatchLines {
  private static final int LONGEST_LINE = PlanReader.MOST_MEGABYTES << 20;

  private final Reader input;
  private final char[] buffer = new char[1 << 16];
  private int next;
  private int filled;
  private long number;

  /** Reads UTF-8, or UTF-16 with a byte-order mark. */
  public BatchLines(InputStream stream) throws IOException {
    InputStream marked = new BufferedInputStream(stream);
    marked.mark(1);
    boolean wide = marked.read() >= 0xFE;
    marked.reset();
    // A byte that cannot be decoded becomes one that no JSON allows, and spoils only its own line.
    this.input =
        new InputStreamReader(
            marked,
            (wide ? StandardCharsets.UTF_16 : UTF_8)
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .replaceWith("\0"));
  }

  /** The next line that is not blank, or null at the end. */
  public @Nullable BatchRequest next() throws IOException {
    StringBuilder line = new StringBuilder();
    boolean tooLong = false;
    while (true) {
      if (next == filled) {
        next = 0;
        filled = Math.max(0, input.read(buffer));
      }
      int end = next;
      while (end < filled && buffer[end] != '\n') {
        end++;
      }
      tooLong |= line.length() + end - next > LONGEST_LINE;
      line.append(buffer, next, tooLong ? 0 : end - next);
      next = Math.min(filled, end + 1);
      if (end < filled || filled == 0) {
        number++;
        String text = line.substring(line.length() > 0 && line.charAt(0) == 0xFEFF ? 1 : 0);
        if (tooLong) {
          return BatchRequest.bad(number, "the line is longer than the limit of 64 MB");
        }
        if (!text.isBlank()) {
          return BatchRequest.parse(number, text);
        }
        if (filled == 0) {
          return null;
        }
        line.setLength(0);
      }
    }
  }
}
