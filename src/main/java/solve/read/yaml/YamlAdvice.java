package solve.read.yaml;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.read.source.InputException;
import solve.read.source.Location;
import solve.read.source.Lookalikes;
import solve.read.source.Source;

/** Rewords the YAML library's syntax errors as the slip that most likely caused them. */
final class YamlAdvice {
  private YamlAdvice() {}

  /**
   * Makes the error to show.
   *
   * @param context where the construct that failed begins
   * @param point where the library gave up
   */
  static InputException explain(String problem, Location context, Location point) {
    if (point.after().startsWith("```")) {
      return point.error(
          "a Markdown code fence is no part of a puzzle", "delete the lines that start with ```");
    }
    Location comment = slashComment(point);
    if (comment != null) {
      return comment.error(
          "'//' does not start a comment here", "write '#' in its place, or delete the line");
    }
    if (problem.contains("TAB")
        || point.before().matches("\\s*\\t.*")
        || point.after().startsWith("\t")) {
      return point.error("YAML does not allow a tab here", "indent and separate with spaces");
    }
    if (problem.contains("could not find expected ':'")) {
      return context.error(
          "this line is not 'key: value'",
          "put a colon and a space after the key, or '- ' before a list item");
    }
    if (problem.startsWith("expected ',' or")) {
      String closer = problem.contains("'}'") ? "}" : "]";
      return (context.line() == point.line() ? point : context)
          .error(
              "a ',' or a closing '" + closer + "' is missing",
              "separate the items with commas and end with '"
                  + closer
                  + "'; put text that has punctuation in quotes");
    }
    if (problem.contains("end of stream") || problem.contains("document separator")) {
      return context.error(
          "this quote is never closed", "end the text with the same kind of quote");
    }
    // A key that ends in a full-width colon runs on into the next line, and fails only there.
    Location suspect = suspectLineBefore(point);
    if (problem.contains("mapping values are not allowed")) {
      return suspect.error(
          "a colon stands where YAML expects none",
          "give each 'key: value' its own line, lined up with its neighbours; put text that has ':"
              + " ' in quotes");
    }
    String advice =
        problem.contains("escape")
            ? "write a backslash twice, or use single quotes"
            : "check the indentation and the brackets; put text that starts with punctuation in"
                + " quotes, and write 'not' for '!'";
    return suspect.error("this is not valid YAML: " + problem, advice);
  }

  /** A line in the style of JavaScript's comments, which fails there or runs on into the next. */
  private static @Nullable Location slashComment(Location point) {
    Location own = point.source().at(point.source().lineStart(point.offset()));
    for (Location line : List.of(lineBefore(point), own)) {
      if (line.after().stripLeading().startsWith("//")) {
        return point.source().at(line.offset() + line.after().indexOf("//"));
      }
    }
    return null;
  }

  /** The start of the last line above a point that is not blank. */
  private static Location lineBefore(Location point) {
    Source source = point.source();
    int end = source.lineStart(point.offset());
    while (end > 0 && source.text().charAt(end - 1) <= ' ') {
      end--;
    }
    return source.at(source.lineStart(end));
  }

  private static Location suspectLineBefore(Location point) {
    Location previous = lineBefore(point);
    boolean clean = Lookalikes.in(point.before() + point.after()) == null;
    return clean && !previous.after().contains(": ") && Lookalikes.in(previous.after()) != null
        ? previous
        : point;
  }
}
