package solve.read.puzzle;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import solve.puzzle.Puzzle;
import solve.read.expression.Literals;
import solve.read.source.Source;
import solve.read.yaml.Node;
import solve.read.yaml.Section;
import solve.read.yaml.YamlTree;

/** A parsed puzzle file. It can give any number of puzzles, one for each set of flags. */
public final class PuzzleFile {
  public static final int MAX_MEGABYTES = 4;

  private static final BigDecimal FORMAT = BigDecimal.ONE;

  private final Node.Mapping root;
  private final Section top;
  private final String defaultTitle;

  /** Parses the YAML and checks the top-level keys. */
  public PuzzleFile(Source source, String defaultTitle) {
    this(YamlTree.parse(source), defaultTitle);
  }

  /** A puzzle that a program wrote as maps, lists, strings and numbers. */
  public PuzzleFile(Map<String, ?> document, String name) {
    this(Node.of(document, Source.file(name, "").at(0)), name);
  }

  private PuzzleFile(Node tree, String defaultTitle) {
    this.root =
        tree.mapping(
            "a puzzle", "the output of 'solve show monsters', with a space after each colon");
    checkFormat(root);
    this.top = Keys.section(root, "the puzzle", Keys.PUZZLE);
    top.text("$schema"); // It is for editors, and need only be text.
    this.defaultTitle = defaultTitle;
  }

  /** The version comes first, since a later format may have keys that this one does not know. */
  private static void checkFormat(Node.Mapping root) {
    for (Node.Entry entry : root.entries()) {
      if (entry.key().asKeyword().equals("format") && !entry.value().isAbsent()) {
        BigDecimal format =
            Literals.parse(entry.value().scalar("'format'", "format: 1"), "'format'");
        if (format.compareTo(FORMAT) != 0) {
          throw entry
              .value()
              .error(
                  "this file has format "
                      + format.toPlainString()
                      + ", but this program reads format "
                      + FORMAT,
                  format.compareTo(FORMAT) > 0
                      ? "upgrade solve, or write the puzzle in format: 1"
                      : "write format: 1");
        }
      }
    }
  }

  public Puzzle puzzle(List<Change> changes) {
    return new PuzzleReader(root, top, changes).read(defaultTitle);
  }
}
