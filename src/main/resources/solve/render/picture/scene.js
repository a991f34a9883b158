// Draws the river and its travellers, for both the solution page and the game. It knows no rules.
//
// A party is an array with a count for each entry of the cast. A view is one moment in the scene:
//
//   { ashore: a party for each place, aboard: a party, boat: a place or -1, facing: another place,
//     totals: the line of scores and counters, counters: each traveller's own, if any,
//     banner: a word to show over the water, if any }
//
// A crossing is animated as a few views in a row, so the counts add up at every moment.

const puzzle = pageData;
const nobody = puzzle.cast.map(() => 0);
const without = (party, some) => party.map((count, index) => Math.max(0, count - some[index]));

/** Keeps a name in a right-to-left script from reordering the arrows and numbers next to it. */
function isolated(name) {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

const placeName = (place) => isolated(puzzle.places[place]);

/** The view of a state in which some of the travellers at the boat's place have boarded. */
function viewOf(state, aboard, boat, facing) {
  const ashore = state.places.map((party, place) => (place === boat ? without(party, aboard) : party));
  return { ...state, ashore, aboard, boat, facing };
}

function describeCrossing({ from, to, names }) {
  return `${placeName(from)} → ${placeName(to)}: ${isolated(names)}`;
}

/** Describes a crossing that led to a state, and says if its load has to stay aboard. */
function describeArrival(crossing, state) {
  const stays = state.staysAboard && crossing.load.some((count) => count > 0);
  return describeCrossing(crossing) + (stays ? '. It is not safe for all to land, so they stay in the boat.' : '');
}

/** Binds actions to keys. It leaves to the browser combinations such as Ctrl+R, and Space on a button. */
function onKeys(actions) {
  document.addEventListener('keydown', (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === ' ' && event.target.matches('button')) return;
    if (Object.hasOwn(actions, key) && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      actions[key](event);
    }
  });
}

class Scene {
  static STEP_MS = 350;
  static SAIL_MS = 800;
  static PHONE_WIDTH = 480;
  static MAX_LARGE_FIGURES = 10;
  /** The pixels of water that the boat leaves uncovered, so that it is plain which bank it is at. */
  static OPEN_WATER = 56;
  /** The pixels of water on each side of a boat that passes an island. */
  static CLEARANCE = 4;

  #root = byId('scene');
  #waters = [];
  #boat;
  #banner;
  /** A spot is a place or, last in this list, the boat. Each spot has figures for the whole cast. */
  #spots;
  /** The party that is showing at each spot. The other figures there are hidden. */
  #parties;
  #boatPlace = -1;
  #timer;
  #onPick;
  #picked;
  /** While the boat is under way, the place where it will come to rest and who will then be aboard. */
  #destination;

  /**
   * The routes are the [from, to] that the boat may take. If onPick is given, figures are buttons that
   * call it with the traveller and the place (-1 for the boat). Someone about to land counts as ashore.
   */
  constructor(routes, onPick) {
    const tag = onPick ? 'button' : 'div';
    this.#onPick = onPick;
    this.#spots = puzzle.places.map((name, place) => {
      if (place > 0) this.#waters.push(add(this.#root, 'div', 'water'));
      const land = add(this.#root, 'section', 'land');
      land.classList.toggle('island', place > 0 && place < puzzle.places.length - 1);
      add(land, 'h2', '', name).dir = 'auto';
      return addFigures(add(land, 'div', 'figures'), tag, puzzle.cast);
    });
    this.#banner = Object.assign(add(this.#waters[0], 'p'), { id: 'banner' });
    this.#boat = add(this.#waters[0], 'div');
    Object.assign(this.#boat, { id: 'boat', role: 'group', ariaLabel: 'In the boat' });
    this.#spots.push(addFigures(this.#boat, tag, puzzle.cast));
    this.#parties = this.#spots.map(() => puzzle.cast.map(({ count }) => count));
    this.#root.classList.toggle('everywhere', puzzle.everywhere);
    this.#root.classList.toggle('channel', routes.some(([from, to]) => Math.abs(from - to) > 1));
    this.#root.classList.toggle('busy', puzzle.places.length > 2 || this.#spots[0].flat().length > Scene.MAX_LARGE_FIGURES);
    if (onPick) this.#eachFigure((figure, spot, index) => this.#listen(figure, spot, index));
    this.#fit();
    window.addEventListener('resize', () => this.#fit());
    addKey(byId('key'), puzzle.key);
  }

  /** Draws a view at once, and stops any animation. */
  show(view) {
    this.#interrupt();
    this.#draw(view, 0);
  }

  /** Slides the figures to their spots in a view. */
  step(view) {
    this.#interrupt();
    this.#draw(view, Scene.STEP_MS);
  }

  /**
   * Animates a crossing that leaves a state, or its undoing: the load boards, the boat sails, and the
   * last view is drawn. On the water the totals and counters are still those of that state.
   */
  sail(state, { from, to, load }, last, { backwards = false, onEnd = () => {} } = {}) {
    this.#interrupt();
    const leaving = viewOf(state, load, from, to);
    const arriving = { ...leaving, boat: to, facing: from };
    const [first, second] = backwards ? [arriving, leaving] : [leaving, arriving];
    const stages = [[first, Scene.STEP_MS], [second, Scene.SAIL_MS], [last, Scene.STEP_MS]];
    this.#destination = { place: second.boat, aboard: last.aboard };
    const next = () => {
      if (stages.length === 0) return onEnd();
      const [view, duration] = stages.shift();
      this.#timer = setTimeout(next, this.#draw(view, duration) ? duration : 0);
    };
    next();
  }

  /**
   * Outlines a party at a place (-1 for the boat) until the next view is drawn. Members of a crowd
   * line up in the order of their arrival, so those who have just landed are the last ones.
   */
  mark(party, place, className = 'marked') {
    party.forEach((count, index) => {
      if (count === 0) return;
      for (const figure of this.#spots.at(place)[index].filter(Scene.#isPresent).slice(-count)) {
        figure.classList.add(className);
        if (puzzle.cast[index].numbered) figure.dataset.marked = count;
      }
    });
  }

  /** Moves the focus to the next figure, or with -1 the previous one. It begins where the boat is. */
  focusNext(direction) {
    const figures = [...this.#root.querySelectorAll('.figure:not(.absent)')];
    const index = figures.indexOf(document.activeElement);
    if (index < 0) (this.#figuresAtBoat()[0] ?? figures[0])?.focus();
    else figures.at((index + direction) % figures.length).focus();
  }

  /** The visible figures in the boat, and then those at its place. */
  #figuresAtBoat() {
    return [this.#spots.at(-1), this.#spots[this.#boatPlace] ?? []].flat(2).filter(Scene.#isPresent);
  }

  static #isPresent(figure) {
    return !figure.classList.contains('absent');
  }

  #eachFigure(action) {
    this.#spots.forEach((cast, spot) => cast.forEach((figures, index) => figures.forEach((figure) => action(figure, spot, index))));
  }

  #listen(figure, spot, index) {
    // A figure may sail out from under the pointer between the press and the release.
    figure.addEventListener('pointerdown', (event) => figure.setPointerCapture(event.pointerId));
    figure.addEventListener('click', () => this.#pick(figure, spot, index));
  }

  #pick(figure, spot, index) {
    this.#picked = figure;
    const placeOfPassenger = this.#destination?.aboard[index] === 0 ? this.#destination.place : -1;
    this.#onPick(index, spot < puzzle.places.length ? spot : placeOfPassenger);
    this.#picked = undefined;
  }

  #interrupt() {
    clearTimeout(this.#timer);
    this.#destination = undefined;
    this.#root.getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
  }

  /** Sizes the boat for the largest load, and stacks the lands if they do not fit side by side. */
  #fit() {
    const sizes = this.#spots[0].flat().map((figure) => figure.getBoundingClientRect());
    const width = Math.ceil(Math.max(40, ...sizes.map((size) => size.width)));
    const height = Math.ceil(Math.max(40, ...sizes.map((size) => size.height)));
    const room = this.#root.clientWidth;
    const hull = { width: 32, height: 12 };
    const square = Math.min(puzzle.seats, Math.ceil(Math.sqrt(2 * puzzle.seats)));
    const waterRoom = (room - puzzle.places.length * (2 * width + 16)) / this.#waters.length;
    const stacked = room < Scene.PHONE_WIDTH || waterRoom < square * width + hull.width + Scene.OPEN_WATER;
    const boatRoom = this.#root.classList.contains('channel') ? room / 2 - Scene.CLEARANCE * 2 : room;
    const perRow = stacked ? Math.max(1, Math.min(puzzle.seats, Math.floor((boatRoom - hull.width) / width))) : square;
    const boat = { width: perRow * width + hull.width, height: Math.ceil(puzzle.seats / perRow) * height + hull.height };
    const across = Math.min(waterRoom, Math.max(boat.width + Scene.OPEN_WATER, room / (2 * this.#waters.length + 1)));
    Object.assign(this.#boat.style, { width: `${boat.width}px`, height: `${boat.height}px` });
    this.#root.classList.toggle('stacked', stacked);
    this.#root.style.setProperty('--channel', `${(stacked ? boat.width : boat.height) + Scene.CLEARANCE * 2}px`);
    this.#root.style.setProperty('--water-length', `${stacked ? boat.height + Scene.OPEN_WATER / this.#waters.length : across}px`);
  }

  /** Moors the boat at a place, on the side that faces another. */
  #moor(place, facing) {
    this.#boatPlace = place;
    this.#boat.classList.toggle('absent', place < 0);
    if (place < 0) return;
    const farDock = facing === undefined ? place === this.#waters.length : facing < place;
    const water = this.#waters[farDock ? place - 1 : place];
    water.classList.toggle('far-dock', farDock);
    if (this.#boat.parentNode !== water) water.appendChild(this.#boat);
  }

  /** Which of a traveller's figures leave a spot, and which appear there, when its count changes. */
  #changes(spot, index, count) {
    const figures = this.#spots[spot][index];
    const had = this.#parties[spot][index];
    const present = figures.filter(Scene.#isPresent).reverse();
    present.sort((one, other) => (other === this.#picked) - (one === this.#picked));
    return {
      leaving: present.slice(0, Math.max(0, had - count)),
      coming: figures.filter((figure) => !Scene.#isPresent(figure)).slice(0, Math.max(0, count - had)),
    };
  }

  /** Draws a view, and slides whatever moved from where it was. Returns whether anything moved. */
  #draw(view, duration) {
    const parties = [...view.ashore, view.aboard];
    const corner = (element) => element.getBoundingClientRect();
    const boatWas = Scene.#isPresent(this.#boat) ? corner(this.#boat) : undefined;
    const focused = document.activeElement;
    const boatMoves = view.boat >= 0 && view.boat !== this.#boatPlace;
    const passesIsland = Math.abs(view.boat - this.#boatPlace) > 1;
    const moves = puzzle.cast.map((traveller, index) => {
      const changes = parties.map((party, spot) => this.#changes(spot, index, party[index]));
      const leaving = changes.flatMap((change) => change.leaving);
      return { leaving, corners: leaving.map(corner), coming: changes.flatMap((change) => change.coming) };
    });

    moves.forEach(({ leaving, coming }) => {
      leaving.forEach((figure) => figure.classList.add('absent'));
      coming.forEach((figure) => figure.classList.remove('absent'));
    });
    this.#eachFigure((figure, spot, index) => {
      figure.classList.remove('marked', 'unwanted', 'at-fault');
      delete figure.dataset.marked;
      if (view.counters) showCounters(figure, view.counters[index]);
      if (!puzzle.cast[index].numbered) return;
      figure.classList.toggle('absent', parties[spot][index] === 0);
      figure.querySelector('.count').textContent = `×${parties[spot][index]}`;
    });
    this.#parties = parties;
    this.#banner.textContent = view.banner ?? '';
    byId('totals').textContent = view.totals;
    this.#moor(view.boat, view.facing);
    this.#keepFocus(focused, moves, boatMoves);

    if (duration > 0 && !matchMedia('(prefers-reduced-motion: reduce)').matches) {
      if (boatWas && view.boat >= 0) this.#slide(this.#boat, boatWas, duration, passesIsland ? this.#detour(boatWas) : []);
      // A figure in the boat is measured after the boat's own slide has begun, so the two slides add up.
      moves.forEach(({ corners, coming }) => coming.forEach((figure, rank) => this.#slide(figure, corners[rank], duration)));
    }
    return boatMoves || moves.some(({ leaving }) => leaving.length > 0);
  }

  /** The focus follows a traveller into and out of the boat, and is never left behind by the boat. */
  #keepFocus(focused, moves, boatMoved) {
    const index = puzzle.cast.findIndex((traveller, each) => this.#spots.some((spot) => spot[each].includes(focused)));
    if (index < 0) return;
    let figure = Scene.#isPresent(focused) ? focused : moves[index].coming[0];
    const atBoat = this.#figuresAtBoat();
    if (figure === undefined || (boatMoved && !atBoat.includes(figure))) figure = atBoat[0];
    figure?.focus({ preventScroll: true });
  }

  /** The corners at which the boat enters and leaves the channel, on its way from where it was. */
  #detour(was) {
    const scene = this.#root.getBoundingClientRect();
    const is = this.#boat.getBoundingClientRect();
    if (this.#root.classList.contains('stacked')) {
      return [was, is].map(({ top }) => ({ top, left: scene.right - is.width - Scene.CLEARANCE }));
    }
    return [was, is].map(({ left }) => ({ left, top: scene.bottom - is.height - Scene.CLEARANCE }));
  }

  #slide(element, was, duration, via = []) {
    const is = element.getBoundingClientRect();
    const translate = [was, ...via, is].map(({ left, top }) => `${left - is.left}px ${top - is.top}px`);
    element.animate({ translate }, { duration, easing: 'ease-in-out' });
  }
}
