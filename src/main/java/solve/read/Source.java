package solve.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * A text that the user gave: a file, standard input, or the value of a flag.
 *
 * @param name what messages call it
 */
public record Source(String name, String text, boolean isFlag) {

  public static Source file(String name, String text) {
    return new Source(name, text, false);
  }

  /** Reads UTF-8, or UTF-16 with a byte-order mark, and refuses more than the given size. */
  public static Source read(String name, InputStream input, int megabytes) throws IOException {
    byte[] bytes = input.readNBytes((megabytes << 20) + 1);
    if (bytes.length > megabytes << 20) {
      throw file(name, "")
          .at(0)
          .error(
              "the file is larger than the limit of " + megabytes + " MB",
              "check that this is the file you meant, or shorten it");
    }
    return decode(name, bytes);
  }

  public static Source decode(String name, byte[] bytes) {
    String advice = "save the file with the encoding UTF-8";
    boolean wide = startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF);
    if (startsWith(bytes, 0xFF, 0xFE, 0, 0) || startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
      throw file(name, "").at(0).error("the file's encoding is UTF-32", advice);
    }
    int mark = startsWith(bytes, 0xEF, 0xBB, 0xBF) ? 3 : 0;
    Charset charset = wide ? StandardCharsets.UTF_16 : UTF_8;
    Source source = file(name, new String(bytes, mark, bytes.length - mark, charset));
    int zero = source.text.indexOf(0);
    if (zero >= 0) {
      throw source
          .at(zero)
          .error(
              "a zero byte: the file is binary, or its encoding is UTF-16 with no byte-order mark",
              advice);
    }
    if (source.text.indexOf(0xFFFD) >= 0) {
      CharBuffer decoded = CharBuffer.allocate(bytes.length);
      if (charset
          .newDecoder()
          .decode(ByteBuffer.wrap(bytes, mark, bytes.length - mark), decoded, true)
          .isError()) {
        throw source
            .at(decoded.position())
            .error(
                "this is not " + charset.name() + " text: the file has another encoding", advice);
      }
    }
    return source;
  }

  private static boolean startsWith(byte[] bytes, int... prefix) {
    for (int i = 0; i < prefix.length; i++) {
      if (i >= bytes.length || bytes[i] != (byte) prefix[i]) {
        return false;
      }
    }
    return true;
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
