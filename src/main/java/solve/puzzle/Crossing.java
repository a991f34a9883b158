package solve.puzzle;

/** One trip of the boat. */
public record Crossing(int from, int to, Party load) {}
