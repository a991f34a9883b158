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
  static final String FROM_ARRAY = "to turn an array into lines, use: jq -c '.[]'";

  private static final int MAX_LINE_LENGTH = PlanReader.MAX_MEGABYTES << 20;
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
  private boolean afterCarriageReturn;

  /** Whether the last request was the first line of a JSON value that has several. */
  private boolean insideValue;

  private boolean afterComma;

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
      // The line feed of a CRLF is skipped only now, so that a lone CR never waits for more input.
      if (afterCarriageReturn && next < filled && buffer[next] == '\n') {
        next++;
      }
      int end = next;
      while (end < filled && buffer[end] != '\n' && buffer[end] != '\r') {
        end++;
      }
      afterCarriageReturn = end < filled && buffer[end] == '\r';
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
      if (fitsMemory && length <= MAX_LINE_LENGTH) {
        pieces.add(new String(buffer, start, to - start));
        return;
      }
    } catch (OutOfMemoryError e) {
      fitsMemory = false;
    }
    pieces.clear();
  }

  /** The request on the current line, or null if it has none. */
  private @Nullable BatchRequest request() {
    if (length > MAX_LINE_LENGTH) {
      return BatchRequest.bad(number, "the line is longer than the limit of 64 MB", "");
    }
    try {
      if (fitsMemory) {
        String text = String.join("", pieces);
        pieces.clear();
        return text.isBlank() ? null : request(text);
      }
    } catch (OutOfMemoryError e) {
      pieces.clear();
    }
    return BatchRequest.bad(
        number, "the line is too long for the memory", "allow more with JAVA_OPTS=-Xmx");
  }

  /** An indented array or object is one bad request, and not one for each of its lines. */
  private @Nullable BatchRequest request(String text) {
    String line = text.strip();
    boolean endsInComma = line.endsWith(",");
    insideValue &= afterComma || endsInComma || " \t]}".indexOf(text.charAt(0)) >= 0;
    afterComma = endsInComma;
    if (insideValue) {
      return null;
    }
    boolean isArray = line.startsWith("[") && !line.endsWith("]");
    insideValue = isArray || line.equals("{");
    if (!insideValue) {
      return BatchRequest.parse(number, text);
    }
    return BatchRequest.bad(
        number,
        "a JSON %s of several lines starts here, but a batch needs one object on each line"
            .formatted(isArray ? "array" : "object"),
        isArray ? FROM_ARRAY : "to put each object on one line, use: jq -c .");
  }
}
