package solve.read.batch;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.read.plan.PlanReader;
import solve.read.source.Source;

/** The lines of a batch, one at a time, in memory that does not grow with their number. */
public final class BatchLines {
  private static final int LONGEST_LINE = PlanReader.MAX_MEGABYTES << 20;
  private static final char BYTE_ORDER_MARK = 0xFEFF;

  private final Reader input;
  private final char[] buffer = new char[1 << 16];

  /** The current line. A growing builder would need three times its room. */
  private final List<String> pieces = new ArrayList<>();

  private long length;
  private boolean fitsMemory;
  private int next;
  private int filled;
  private boolean ended;
  private long number;

  /** A byte that cannot be decoded spoils only its own line. */
  public BatchLines(InputStream stream) throws IOException {
    this.input = Source.reader(stream);
  }

  /** The next line that is not blank, or null at the end. */
  public @Nullable BatchRequest next() throws IOException {
    while (!ended) {
      readLine();
      BatchRequest request = request();
      if (request != null) {
        return request;
      }
    }
    return null;
  }

  private void readLine() throws IOException {
    number++;
    length = 0;
    fitsMemory = true;
    while (true) {
      if (next == filled) {
        next = 0;
        filled = Math.max(0, input.read(buffer));
        ended = filled == 0;
      }
      int end = next;
      while (end < filled && buffer[end] != '\n') {
        end++;
      }
      keep(next, end);
      next = Math.min(filled, end + 1);
      if (end < filled || ended) {
        return;
      }
    }
  }

  private void keep(int from, int to) {
    // Files that were joined end to end have a mark at the start of each.
    int start = length == 0 && from < to && buffer[from] == BYTE_ORDER_MARK ? from + 1 : from;
    length += to - start;
    try {
      if (fitsMemory && length <= LONGEST_LINE) {
        pieces.add(new String(buffer, start, to - start));
        return;
      }
    } catch (OutOfMemoryError e) {
      fitsMemory = false;
    }
    pieces.clear();
  }

  /** The request on the current line, or null if it is blank. */
  private @Nullable BatchRequest request() {
    if (length > LONGEST_LINE) {
      return BatchRequest.bad(number, "the line is longer than the limit of 64 MB");
    }
    try {
      if (fitsMemory) {
        String text = String.join("", pieces);
        pieces.clear();
        return text.isBlank() ? null : BatchRequest.parse(number, text);
      }
    } catch (OutOfMemoryError e) {
      pieces.clear();
    }
    return BatchRequest.bad(
        number, "the line is too long for the memory; allow more with JAVA_OPTS=-Xmx");
  }
}
