package solve.search.heuristic;

/** How far the work on a bound has come. */
enum Progress {
  UNFINISHED,
  FINISHED,
  ABANDONED
}
