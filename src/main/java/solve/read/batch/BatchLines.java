package solve.read.batch;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import solve.read.plan.PlanReader;
import solve.read.source.Source;

/** The lines of a batch, one at a time, in memory that does not grow with their number. */
public final class BatchLines {
  private static final int LONGEST_LINE = PlanReader.MOST_MEGABYTES << 20;

  private final Reader input;
  private final char[] buffer = new char[1 << 16];
  private int next;
  private int filled;
  private long number;

  /** A byte that cannot be decoded spoils only its own line. */
  public BatchLines(InputStream stream) throws IOException {
    this.input = Source.reader(stream);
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
