package solve.read.yaml;

import solve.read.source.Location;

/** How deep and how large a document may be. */
final class TreeLimits {
  private static final int DEEPEST = 50;
  private static final int MAX_NODES = 1_000_000;

  private TreeLimits() {}

  static void check(Location location, int nodes, int depth) {
    if (depth > DEEPEST) {
      throw location.error(
          "the nesting is deeper than the limit of " + DEEPEST, "remove some of the brackets");
    }
    if (nodes > MAX_NODES) {
      throw location.error(
          "with its aliases expanded, the file is past the limit of 1,000,000 nodes",
          "use counts and groups in place of long lists");
    }
  }
}
