package solve.read.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/** A file, standard input or a flag's value, with the name that messages give it. */
public record Source(String name, String text, boolean isFlag) {

  public static Source file(String name, String text) {
    return new Source(name, text, false);
  }

  /** Reads UTF-8, or UTF-16 with a byte-order mark, and refuses more than the given size. */
  public static Source read(String name, InputStream input, int megabytes) throws IOException {
    byte[] bytes = input.readNBytes((megabytes << 20) + 1);
    if (bytes.length > megabytes << 20) {
      throw new InputException(
          file(name, "").at(0),
          "the file is larger than the limit of " + megabytes + " MB",
          "check that this is the file you meant, or shorten it");
    }
    StringWriter text = new StringWriter(bytes.length);
    reader(new ByteArrayInputStream(bytes)).transferTo(text);
    Source source = file(name, text.toString());
    int zero = source.text.indexOf(0);
    if (zero >= 0) {
      throw new InputException(
          source.at(zero),
          "this is not UTF-8 text, nor UTF-16 with a byte-order mark: the file is binary, or"
              + " has another encoding",
          "save the file with the encoding UTF-8");
    }
    return source;
  }

  /** Decodes a stream. A byte that cannot be decoded reads as zero, which no input may hold. */
  public static Reader reader(InputStream input) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(input)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    Charset charset = Charsets.toCharset(marked.getBOMCharsetName(), UTF_8);
    return new InputStreamReader(
        marked, charset.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith("\0"));
  }

  public Location at(int offset) {
    return new Location(this, Math.min(offset, text.length()));
  }

  /** The offset of the first line break from here on, or the length of the text. */
  public int lineEnd(int from) {
    int end = from;
    while (end < text.length() && !isBreak(end)) {
      end++;
    }
    return end;
  }

  public int lineStart(int from) {
    int start = from;
    while (start > 0 && !isBreak(start - 1)) {
      start--;
    }
    return start;
  }

  private boolean isBreak(int offset) {
    return text.charAt(offset) == '\n' || text.charAt(offset) == '\r';
  }
}
