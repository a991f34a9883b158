package solve.space;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.puzzle.Goal;
import solve.puzzle.Party;
import solve.puzzle.Puzzle;
import solve.search.Budget;
import solve.search.Moves;
import solve.search.StateSpace;

/** A puzzle as a state space. Every state in it is safe, as far as the landing rule asks. */
public final class RiverSpace implements StateSpace<Trip> {
  private static final Shift[] NO_SHIFTS = new Shift[0];

  final Puzzle puzzle;
  final Layout layout;
  final Safety safety;
  final Ferry ferry;

  /** The slots in the order in which they fill the boat: rowers first. */
  final Slot[] boardingOrder;

  /** The bits that are 0 in a state where everyone is at their goal. */
  private final long[] misplacedBits;

  private final long[] routes;

  // Worked out when first needed: for each place, for each route, and for each route and slot.
  private final PlaceTallies[] tallies;
  private final @Nullable Menu[] menus;
  private final boolean[] menuTried;
  private final Shift[][][] shifts;

  public RiverSpace(Puzzle puzzle, Folding folding) {
    this.puzzle = puzzle;
    this.layout = new Layout(puzzle, Kinds.of(puzzle, folding));
    this.safety = new Safety(puzzle, layout.kinds);
    this.ferry = new Ferry(puzzle);
    this.shifts = new Shift[puzzle.river().size() * puzzle.river().size()][][];
    this.menus = new Menu[shifts.length];
    this.menuTried = new boolean[shifts.length];
    this.tallies = new PlaceTallies[puzzle.river().size()];
    this.routes = new long[tallies.length];
    for (int place = 0; place < routes.length; place++) {
      routes[place] = puzzle.river().routes().get(place);
    }
    this.misplacedBits = new long[layout.boat.word() + 1];
    List<Slot> rowers = new ArrayList<>();
    List<Slot> passengers = new ArrayList<>();
    for (Slot slot : layout.slots) {
      slot.field.add(misplacedBits, 0, slot.misplaced > 0 ? slot.field.mask() : 0);
      (ferry.canRow(slot.kind) ? rowers : passengers).add(slot);
    }
    rowers.addAll(passengers);
    this.boardingOrder = rowers.toArray(new Slot[0]);
  }

  @Override
  public int bits() {
    return layout.bits;
  }

  @Override
  public long[] start() {
    int[] counts = new int[layout.slots.length];
    layout.forEachStart(
        (slot, family) -> counts[slot.index] += slot.kind.families.get(family).copies);
    return layout.encode(counts, puzzle.start().boat());
  }

  @Override
  public boolean isGoal(long[] state) {
    for (int word = 0; word < misplacedBits.length; word++) {
      if ((state[word] & misplacedBits[word]) != 0) {
        return false;
      }
    }
    int boat = (int) layout.boat.get(state, 0);
    long[] here = new long[safety.words];
    tally(layout.decode(state), boat, here, 0);
    return (puzzle.goal().boat() == Goal.ANYWHERE || puzzle.goal().boat() == boat)
        && !safety.at(boat).strikes(here, 0);
  }

  @Override
  public Moves<Trip> moves(Budget budget) {
    return new Crossings(this, budget);
  }

  /** The most that a path may cost. */
  public long deadline() {
    return ferry.deadline();
  }

  /** The loads that the boat allows from the first place to the second, with no folding. */
  public List<Party> loads(Budget budget) {
    LoadList loads = requireNonNull(LoadList.whole(this, 0, 1, Budget.UNLIMITED, budget));
    return IntStream.range(0, loads.size).mapToObj(load -> loads.back(load, 0, 1).load()).toList();
  }

  /** Makes every state list its own loads, as happens anyway where a menu would be too long. */
  public RiverSpace withoutMenus() {
    Arrays.fill(menuTried, true);
    return this;
  }

  long routesFrom(int place) {
    return routes[place];
  }

  /** Sets the tallies at a base to those of everyone at a place. */
  void tally(int[] counts, int place, long[] words, int base) {
    if (tallies[place] == null) {
      tallies[place] = new PlaceTallies(layout, safety.words, place);
    }
    tallies[place].set(counts, words, base);
  }

  @Nullable Menu menu(int from, int to, Budget budget) {
    int route = from * routes.length + to;
    if (!menuTried[route]) {
      menus[route] = Menu.of(this, from, to, budget);
      menuTried[route] = true;
    }
    return menus[route];
  }

  // A crossing acts on the state, then the tallies of the place left, the place reached and the
  // boat.

  int leftBase() {
    return width();
  }

  int reachedBase() {
    return leftBase() + safety.words;
  }

  int aboardBase() {
    return reachedBase() + safety.words;
  }

  /** The shifts that a slot's families can make on a route, larger ones before their parts. */
  Shift[] shifts(Slot slot, int from, int to) {
    int route = from * routes.length + to;
    if (shifts[route] == null) {
      shifts[route] = new Shift[layout.slots.length][];
    }
    if (shifts[route][slot.index] == null) {
      shifts[route][slot.index] = makeShifts(slot, from, to);
    }
    return shifts[route][slot.index];
  }

  private Shift[] makeShifts(Slot slot, int from, int to) {
    List<Shift> fitting = new ArrayList<>();
    int here = slot.rolesAt(from);
    int there = slot.rolesAt(to);
    for (int roles = here; roles != 0; roles = (roles - 1) & here) {
      Ferry.Burden burden = ferry.burden(slot.kind, roles);
      if (burden.most() == 0) {
        continue;
      }
      int pattern = slot.pattern;
      int digit = 1;
      for (int role = 0; role < slot.kind.roles; role++) {
        pattern += ((roles >>> role) & 1) * (to - from) * digit;
        digit *= puzzle.river().size();
      }
      Slot target = layout.sibling(slot, pattern);
      long[] effect = new long[aboardBase() + safety.words];
      slot.field.add(effect, 0, -Long.signum(slot.field.mask()));
      target.field.add(effect, 0, Long.signum(target.field.mask()));
      Tallies.add(slot.kind, roles, 1, effect, aboardBase());
      Tallies.add(slot.kind, here, -1, effect, leftBase());
      Tallies.add(slot.kind, here ^ roles, 1, effect, leftBase());
      Tallies.add(slot.kind, there, -1, effect, reachedBase());
      Tallies.add(slot.kind, there | roles, 1, effect, reachedBase());
      fitting.add(new Shift(slot, target, roles, burden, effect));
    }
    return fitting.toArray(NO_SHIFTS);
  }

  /** What states mean in terms of travellers. */
  public Census census() {
    return new Census(puzzle, layout);
  }
}
