package solve.read.plan.entry;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Party;
import solve.read.plan.token.Kind;
import solve.read.plan.token.Phrase;
import solve.read.plan.token.Token;
import solve.read.plan.token.Tuple;

/**
 * What one entry says. Any part may be missing.
 *
 * @param crossing the words that tell who crosses, and which way
 * @param banks who it shows to be at each place
 * @param mark {@code START}, {@code GOAL} or {@code STATE} if it is labelled so, and else {@code
 *     END}
 */
public record Row(Phrase crossing, List<Bank> banks, @Nullable Tuple tuple, Kind mark) {
  public static final Row EMPTY = new Row(Phrase.EMPTY, List.of(), null, Kind.END);

  /**
   * The travellers at one place.
   *
   * @param label the word for the place, or null if only the order of the banks tells
   */
  public record Bank(@Nullable Token label, Party party) {}

  public boolean showsState() {
    return tuple != null || !banks.isEmpty();
  }
}
