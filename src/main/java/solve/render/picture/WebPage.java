package solve.render.picture;

import static java.util.Objects.requireNonNull;
import static java.util.regex.Matcher.quoteReplacement;
import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Resources;
import solve.render.data.Json;
import solve.render.text.Columns;

/** Assembles a self-contained HTML file from resources, and the data that its scripts read. */
final class WebPage {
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
    Map<String, String> slots = new HashMap<>();
    // Without a <title>, browsers would show and print the name of the file.
    slots.put("title", title == null ? "River crossing" : Svg.escaped(title));
    slots.put("heading", title == null ? "" : Svg.escaped(title));
    slots.put("body", resource(parts.get(parts.size() - 1) + ".html"));
    // Escaping '<' keeps the user's text from ending the script element.
    slots.put("data", written.toString().replace("<", "\\u003c"));
    slots.put("style", resources(parts, ".css"));
    slots.put("script", resources(parts, ".js"));
    Matcher page = Pattern.compile("\\{\\{(\\w+)}}").matcher(resource("page.html"));
    out.print(page.replaceAll(slot -> quoteReplacement(requireNonNull(slots.get(slot.group(1))))));
  }

  private static String resources(List<String> parts, String extension) {
    return resource("page" + extension)
        + parts.stream().map(part -> resource(part + extension)).collect(joining());
  }

  private static String resource(String name) {
    return Resources.text("/solve/render/picture/" + name);
  }
}
