package solve.cli.flags;

import java.util.ArrayList;
import java.util.List;
import solve.read.puzzle.Change;

/** The flags that change a puzzle. */
public final class PuzzleFlags {
  public static final Flag CAPACITY =
      Flag.valued("--capacity", "W", "The boat's weight limit, rowers included.");
  public static final Flag SEATS = Flag.valued("--seats", "N", "The most travellers aboard.");
  public static final Flag MINIMIZE =
      Flag.oneOf("--minimize", "WHAT", "", List.of("crossings", "time"));
  public static final Flag DEADLINE =
      Flag.valued("--deadline", "T", "The most time that a solution may take.");

  private static final String LEAST = "min";

  /** For a command that needs the boat's size as a number. */
  public static final List<Flag> ALL = all(CAPACITY, SEATS);

  /** For a command that can find the smallest boat. */
  public static final List<Flag> WITH_MIN =
      all(CAPACITY.or(LEAST, "finds the least that works."), SEATS);

  private PuzzleFlags() {}

  private static List<Flag> all(Flag capacity, Flag seats) {
    return List.of(
        capacity,
        seats,
        Flag.valued("--rowers", "WHO", "Who can row: A,B,a or ABa or big,a or everyone."),
        Flag.valued("--weight", "WHO=W", "Change some weights. Repeatable, applied left to right.")
            .repeatable(),
        Flag.valued("--set", "NAME=VALUE", "Change a param: n=5 or times=1,2,5,10. Repeatable.")
            .repeatable(),
        Flag.oneOf("--landing", "MODE", "", List.of("all-ashore", "may-stay-aboard")),
        MINIMIZE,
        DEADLINE);
  }

  /** Whether the value of a limit of the boat is {@code min}. */
  public static boolean asksLeast(Arguments arguments, Flag limit) {
    return LEAST.equalsIgnoreCase(arguments.value(limit));
  }

  /** The changes to the puzzle. A limit of {@code min} stands as 0 until it is found. */
  public static List<Change> changes(Arguments arguments) {
    List<Change> changes = new ArrayList<>();
    for (Change.Setting setting : Change.Setting.values()) {
      Flag flag = arguments.syntax().flag("--" + setting.keyword());
      if (flag == null) {
        continue;
      }
      if (setting == Change.Setting.CAPACITY && asksLeast(arguments, flag)) {
        if (!flag.choices().contains(LEAST)) {
          throw flag.error(
              LEAST,
              "'" + arguments.syntax().name() + "' needs a number here",
              "find it first with: solve PUZZLE " + flag.name() + " min");
        }
        changes.add(Change.flag(setting, "0"));
        continue;
      }
      for (String value : arguments.values(flag)) {
        changes.add(Change.flag(setting, value));
      }
    }
    return List.copyOf(changes);
  }
}
