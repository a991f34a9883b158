package solve.read.puzzle;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import solve.puzzle.Measure;
import solve.puzzle.Puzzle;
import solve.read.source.InputException;
import solve.read.source.Source;
import solve.read.yaml.JsonTree;
import solve.read.yaml.Node;
import solve.read.yaml.YamlTree;

/** A parsed puzzle file. It can give any number of puzzles, one for each set of flags. */
public final class PuzzleFile {
  public static final int MAX_MEGABYTES = 4;

  private final Node.Mapping root;
  private final String name;

  /** Parses the YAML and checks the top-level keys. */
  public PuzzleFile(Source source, String name) {
    this(YamlTree.parse(source), name);
  }

  /** A puzzle that a program wrote as maps, lists, strings and numbers. */
  public PuzzleFile(Map<String, ?> document, String name) {
    this(Node.of(document, Source.file(name, "").at(0)), name);
  }

  private PuzzleFile(Node tree, String name) {
    this.name = name;
    Node.Mapping document =
        tree.mapping(
            "a puzzle", "the output of 'solve show monsters', with a space after each colon");
    this.root = definitionIn(document);
    // The version comes first, since a later format may have keys that this one does not know.
    for (Node.Entry entry : root.entries()) {
      if (entry.key().asKeyword().equals("format") && !entry.value().isAbsent()) {
        checkFormat(entry.value().scalar("'format'", "format: 1"));
      }
    }
    PuzzleReader.keys(root).text("$schema"); // It is for editors, and need only be text.
  }

  /** Whether a text is a line of a generated set, which has more in it than the definition. */
  public static boolean isLineOfSet(Source source) {
    return JsonTree.parse(source) instanceof Node.Mapping line && !definitionIn(line).equals(line);
  }

  /** The whole document, or the {@code puzzle} of a line of a generated set. */
  private static Node.Mapping definitionIn(Node.Mapping document) {
    for (Node.Entry entry : document.entries()) {
      if (entry.key().text().equals("puzzle") && entry.value() instanceof Node.Mapping definition) {
        // Any other key, such as the "capacity" of a batch line, may be meant to change the puzzle.
        new Section(document, "a line of a generated set", Section.LINE_OF_SET);
        return definition;
      }
    }
    return document;
  }

  private static void checkFormat(Node.Scalar written) {
    BigDecimal format = Numbers.literal(written, "'format'");
    int order = format.compareTo(BigDecimal.ONE);
    if (order != 0) {
      throw written.error(
          "this file has format " + format.toPlainString() + ", but this program reads format 1",
          order > 0 ? "upgrade solve, or write the puzzle in format: 1" : "write format: 1");
    }
  }

  /** Whether a flag's value can be read as travellers of this puzzle. */
  public boolean namesSomebody(Change change) {
    try {
      new PuzzleReader(root).whos.who(change.scalar(), "rowers");
      return true;
    } catch (InputException e) {
      return false;
    }
  }

  /** The name of the file or of the built-in. */
  public String name() {
    return name;
  }

  /** The file as someone would have edited it to make these changes. It is a valid puzzle. */
  public Node.Mapping edited(List<Change> changes) {
    Node.Mapping edited = Editor.applyToKeep(root, changes);
    read(edited, changes);
    return edited;
  }

  public Puzzle puzzle(List<Change> changes) {
    return read(Editor.apply(root, changes), changes);
  }

  private Puzzle read(Node.Mapping document, List<Change> changes) {
    List<String> flags = new ArrayList<>();
    Node weight = null;
    for (Change change : changes) {
      flags.add("--" + change.setting().keyword() + " " + change.typed());
      if (change.setting() == Change.Setting.WEIGHT) {
        weight = change.scalar();
      }
    }
    Puzzle puzzle = new PuzzleReader(document).read(name, List.copyOf(flags));
    if (weight != null && !puzzle.reads(Measure.WEIGHT)) {
      String problem = "nothing in this puzzle reads weights, so this would change nothing";
      throw weight.error(problem, "add --capacity to give the boat a weight limit");
    }
    return puzzle;
  }
}
