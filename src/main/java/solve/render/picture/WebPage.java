package solve.render.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.render.data.Json;
import solve.render.text.Columns;

/** Assembles a self-contained HTML file from resources, and the data that its scripts read. */
final class WebPage {
  private WebPage() {}

  /**
   * Writes a page.
   *
   * @param parts the names of its CSS and JavaScript resources. The last has the HTML too
   * @param title null if the page has no heading
   */
  static void print(List<String> parts, @Nullable String title, Json data, PrintWriter out) {
    StringWriter written = new StringWriter();
    // Text keeps its line breaks, but no other control characters.
    data.print(written, text -> text.lines().map(Columns::oneLine).collect(joining("\n")));
    Map<String, String> slots =
        Map.of(
            // Without a <title>, browsers would show and print the name of the file.
            "title",
            title == null ? "River crossing" : Svg.escaped(title),
            "heading",
            title == null ? "" : Svg.escaped(title),
            "body",
            resource(parts.get(parts.size() - 1) + ".html"),
            // Escaping '<' keeps the user's text from ending the script element.
            "data",
            written.toString().replace("<", "\\u003c"),
            "style",
            resources(parts, ".css"),
            "script",
            resources(parts, ".js"));
    out.print(
        Pattern.compile("\\{\\{(\\w+)}}")
            .matcher(resource("page.html"))
            .replaceAll(
                slot -> Matcher.quoteReplacement(requireNonNull(slots.get(slot.group(1))))));
  }

  private static String resources(List<String> parts, String extension) {
    return resource("page" + extension)
        + parts.stream().map(part -> resource(part + extension)).collect(joining());
  }

  private static String resource(String name) {
    try (InputStream input = requireNonNull(WebPage.class.getResourceAsStream(name), name)) {
      return new String(input.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
