package solve.cli.flags;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.answer.Question;
import solve.puzzle.Objective;
import solve.read.puzzle.Change;
import solve.read.source.InputException;

/** The flags that change a puzzle. */
public final class PuzzleFlags {
  private static final Flag CAPACITY =
      Flag.valued("--capacity", "W", "The boat's weight limit, rowers included.");
  private static final Flag SEATS = Flag.valued("--seats", "N", "The most travellers aboard.");
  public static final Flag MINIMIZE =
      Flag.oneOf("--minimize", "WHAT", "", Flag.keywords(Objective.values()));
  public static final Flag DEADLINE =
      Flag.valued("--deadline", "T", "The most time that a solution may take.");

  private static final String LEAST = "min";

  /** For a command that needs the boat's size as a number. */
  public static final List<Flag> ALL = all(CAPACITY, SEATS);

  /** For a command that can find the smallest boat. */
  public static final List<Flag> WITH_MIN =
      all(
          CAPACITY.or(LEAST, "finds the smallest that works."),
          SEATS.or(LEAST, "finds the fewest that work."));

  private PuzzleFlags() {}

  private static List<Flag> all(Flag capacity, Flag seats) {
    return List.of(
        capacity,
        seats,
        Flag.valued(
                "--rowers",
                "WHO",
                "Who can row: A,B,a or ABa or big,a or everyone. +b adds b to the rowers, and -a"
                    + " removes a.")
            .repeatable(),
        Flag.valued(
                "--weight",
                "WHO=W",
                "Change some weights: big=4,small=2 or big=3,4,5. Repeatable, applied left to"
                    + " right.")
            .repeatable(),
        Flag.valued("--set", "NAME=VALUE", "Change a param: n=5 or times=1,2,5,10. Repeatable.")
            .repeatable(),
        Flag.oneOf("--landing", "MODE", "", List.of("all-ashore", "may-stay-aboard")),
        MINIMIZE,
        DEADLINE);
  }

  /** The changes to the puzzle. A limit of {@code min} is 0 until it is found. */
  public static List<Change> changes(Arguments arguments) {
    List<Change> changes = written(arguments);
    Question.BoatLimit least = least(changes);
    Flag flag = least == null ? null : arguments.syntax().flag("--" + Flag.keyword(least));
    if (flag != null && !flag.choices().contains(LEAST)) {
      throw flag.error(
          LEAST,
          "'" + arguments.syntax().name() + "' needs a number here",
          "find it first with: " + arguments.under("") + " " + flag.name() + " min");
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

  /** The limit of the boat that is given as {@code min}, if any. */
  public static Question.@Nullable BoatLimit least(Arguments arguments) {
    return least(written(arguments));
  }

  public static Question.@Nullable BoatLimit least(List<Change> changes) {
    Question.BoatLimit least = null;
    for (Change change : changes) {
      if (!asksLeast(change)) {
        continue;
      }
      if (least != null) {
        throw new InputException(
            "the capacity and the seats cannot both be 'min', since less of one may need more of"
                + " the other",
            "give one of them as a number, or leave it out");
      }
      least = Question.BoatLimit.valueOf(change.setting().name());
    }
    return least;
  }

  public static List<Change> withLeastAsZero(List<Change> changes) {
    List<Change> numeric = new ArrayList<>();
    for (Change change : changes) {
      numeric.add(asksLeast(change) ? change.withValue("0") : change);
    }
    return List.copyOf(numeric);
  }

  private static boolean asksLeast(Change change) {
    boolean isLimit =
        change.setting() == Change.Setting.CAPACITY || change.setting() == Change.Setting.SEATS;
    return isLimit && change.value().equalsIgnoreCase(LEAST);
  }
}
