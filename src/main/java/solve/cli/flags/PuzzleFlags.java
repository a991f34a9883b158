package solve.cli.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import solve.answer.Question.Least;
import solve.puzzle.Keyword;
import solve.puzzle.Objective;
import solve.read.puzzle.Change;
import solve.read.puzzle.PuzzleFile;
import solve.read.source.InputException;

/** The flags that change a puzzle. */
public final class PuzzleFlags {
  private static final Flag CAPACITY = Flag.valued("--capacity", "W");
  private static final Flag SEATS = Flag.valued("--seats", "N");
  public static final Flag MINIMIZE =
      Flag.oneOf("--minimize", "WHAT", Keyword.all(Objective.values()));
  public static final Flag DEADLINE = Flag.valued("--deadline", "T");

  private static final String LEAST = "min";

  private static final Flag ROWERS = Flag.valued("--rowers", "WHO");

  /** For a command that needs the boat's size as a number. */
  public static final List<Flag> ALL = all(CAPACITY, SEATS, ROWERS);

  /** For a command that can find the smallest boat, or the fewest rowers. */
  public static final List<Flag> WITH_MIN =
      all(CAPACITY.or(LEAST), SEATS.or(LEAST), ROWERS.or(LEAST));

  private static List<Flag> all(Flag capacity, Flag seats, Flag rowers) {
    return List.of(
        capacity,
        seats,
        rowers.repeatable(),
        Flag.valued("--weight", "WHO=W").repeatable(),
        Flag.valued("--set", "NAME=VALUE").repeatable(),
        Flag.oneOf("--landing", "MODE", List.of("all-ashore", "may-stay-aboard")),
        MINIMIZE,
        DEADLINE);
  }

  /** The changes to the puzzle. A limit of {@code min} is 0 until it is found. */
  public static List<Change> changes(Arguments arguments) {
    List<Change> changes = written(arguments);
    Least least = least(changes);
    Flag flag = least == null ? null : arguments.syntax().flag("--" + least.keyword());
    if (flag != null && !flag.choices().contains(LEAST)) {
      String advice = "find it first with: " + arguments.under("") + " " + flag.name() + " min";
      throw flag.error(LEAST, "'" + arguments.syntax().name() + "' needs a number here", advice);
    }
    return withLeastAsZero(changes);
  }

  private static List<Change> written(Arguments arguments) {
    List<Change> changes = new ArrayList<>();
    for (Change.Setting setting : Change.Setting.values()) {
      Flag flag = arguments.syntax().flag("--" + setting.keyword());
      for (String value : flag == null ? List.<String>of() : arguments.values(flag)) {
        changes.add(Change.flag(setting, value));
      }
    }
    return changes;
  }

  /**
   * Lets everyone row in place of {@code --rowers min}, until the fewest are found. A puzzle in
   * which "min" names somebody keeps that meaning.
   */
  public static List<Change> withRowersToChoose(List<Change> changes, Supplier<PuzzleFile> file) {
    List<Change> rowers = new ArrayList<>();
    Change least = null;
    for (Change change : changes) {
      if (change.setting() == Change.Setting.ROWERS) {
        rowers.add(change);
        least = change.value().equalsIgnoreCase(LEAST) ? change : least;
      }
    }
    if (least == null || file.get().namesSomebody(least)) {
      return changes;
    }
    if (rowers.size() > 1) {
      String problem = "'--rowers min' chooses from everyone, so it goes with no other --rowers";
      throw new InputException(problem, "leave one of them out");
    }
    List<Change> all = new ArrayList<>(changes);
    all.set(all.indexOf(least), least.withValue("everyone"));
    return all;
  }

  /** What is given as {@code min}, if anything. */
  public static @Nullable Least least(List<Change> changes) {
    Least least = null;
    for (Change change : changes) {
      if (!asksLeast(change)) {
        continue;
      }
      if (least != null) {
        String both = "the " + least.keyword() + " and the " + change.setting().keyword();
        throw new InputException(
            both + " cannot both be 'min', since less of one may need more of the other",
            "give one of them a value, or leave it out");
      }
      least = Least.valueOf(change.setting().name());
    }
    return least;
  }

  public static List<Change> withLeastAsZero(List<Change> changes) {
    List<Change> numeric = new ArrayList<>();
    for (Change one : changes) {
      numeric.add(asksLeast(one) && one.isLimit() ? one.withValue("0") : one);
    }
    return numeric;
  }

  private static boolean asksLeast(Change change) {
    return change.typed().equalsIgnoreCase(LEAST) && (change.isLimit() || change.standsInForMin());
  }
}
