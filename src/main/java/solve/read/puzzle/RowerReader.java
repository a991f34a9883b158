package solve.read.puzzle;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Traveller;
import solve.puzzle.Who;
import solve.read.source.InputException;
import solve.read.yaml.Node;

/** Reads {@code rowers}, and applies {@code --rowers}, where + adds and - takes away. */
final class RowerReader {
  private final WhoReader whos;
  private final List<Traveller> cast;
  private Who rowers;

  /** What last named the rowers. */
  private @Nullable Node written;

  RowerReader(WhoReader whos, List<Traveller> cast) {
    this.whos = whos;
    this.cast = cast;
    this.rowers = Who.range(0, cast.size());
  }

  Who read(@Nullable Node inFile, List<Change> changes, CastReader castReader) {
    if (inFile != null) {
      rowers = whos.who(inFile, "rowers");
      written = inFile;
    }
    boolean changed = false;
    for (Change change : changes) {
      if (change.setting() == Change.Setting.ROWERS) {
        for (Node.Scalar part : signedParts(change.scalar())) {
          apply(part, !changed || change.overrides());
        }
        changed = true;
      }
    }
    if (castReader.gives("time")) {
      checkTimes(castReader);
    }
    return rowers;
  }

  /** Cuts {@code +b,c,-a} into {@code +b,c} and {@code -a}. A hyphen inside a name is no sign. */
  private static List<Node.Scalar> signedParts(Node.Scalar value) {
    String text = value.text();
    List<Node.Scalar> parts = new ArrayList<>();
    int from = 0;
    for (int at = 1; at < text.length(); at++) {
      char before = text.charAt(at - 1);
      if ((text.charAt(at) == '+' || text.charAt(at) == '-') && (before == ',' || before == ' ')) {
        Node.Scalar part = value.part(from, at);
        if (!part.text().isEmpty()) {
          parts.add(part.text().endsWith(",") ? part.part(0, part.text().length() - 1) : part);
        }
        from = at;
      }
    }
    parts.add(value.part(from, text.length()));
    return parts;
  }

  private void apply(Node.Scalar part, boolean mayReplace) {
    String text = part.text();
    if (text.startsWith("+")) {
      rowers = Who.union(List.of(rowers, whos.who(part.part(1, text.length()), "rowers")));
    } else if (text.startsWith("-")) {
      rowers = rowers.minus(whos.who(part.part(1, text.length()), "rowers"));
    } else if (mayReplace) {
      rowers = whos.who(part, "rowers");
    } else {
      throw part.error(
          "--rowers is given twice, so one would be ignored",
          "give it once, or add to it with --rowers +" + text);
    }
    written = part;
  }

  private void checkTimes(CastReader castReader) {
    for (int rower : rowers.members()) {
      if (cast.get(rower).time() == null) {
        Node culprit = written != null ? written : castReader.origin(rower);
        throw culprit.error(
            "the rower "
                + InputException.quote(cast.get(rower).name())
                + " has no 'time', though others have",
            "give every rower a time in 'cast', or name only those with one in 'rowers'");
      }
    }
  }
}
