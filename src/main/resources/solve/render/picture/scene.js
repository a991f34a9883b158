'use strict';

// Draws the river and its travellers, for both the solution page and the game. It knows no rules.
//
// A party is an array with a count for each entry of the cast. A view is one moment in the scene:
//
//   { ashore: a party for each place, aboard: a party, boat: a place or -1, facing: another place }
//
// A crossing is animated as a few views in a row, so the counts add up at every moment.

const byId = (id) => document.getElementById(id);
const puzzle = JSON.parse(byId('puzzle').textContent);
const nobody = puzzle.cast.map(() => 0);
const without = (party, some) => party.map((count, index) => Math.max(0, count - some[index]));

function add(parent, tag, className = '', text = '') {
  const element = parent.appendChild(document.createElement(tag));
  if (className) element.className = className;
  element.textContent = text;
  return element;
}

/** Keeps a name in a right-to-left script from reordering the arrows and numbers next to it. */
function isolated(name) {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

const placeName = (place) => isolated(puzzle.places[place]);

/** A glyph is SVG markup that holds only shapes and colours, and no text from the puzzle. */
function addGlyph(parent, glyph) {
  parent.insertAdjacentHTML('beforeend', `<svg viewBox="-22 -15 44 30" aria-hidden="true">${glyph}</svg>`);
}

function addKey(list) {
  for (const entry of puzzle.key) {
    const item = add(list, 'li');
    addGlyph(item, entry.glyph);
    add(item, 'span', '', entry.label);
  }
}

/** Adds the whole cast, and returns each traveller's figures. A large crowd is one figure with a count. */
function addFigures(parent, tag) {
  return puzzle.cast.map((traveller) => Array.from({ length: traveller.numbered ? 1 : traveller.count }, () => {
    const figure = add(parent, tag, 'figure');
    figure.title = traveller.about;
    addGlyph(figure, traveller.glyph);
    add(figure, 'span', 'name', traveller.label).dir = 'auto';
    if (traveller.numbered) {
      const count = add(figure, 'b', 'count', `×${traveller.count}`);
      count.style.setProperty('--digits', `${count.textContent.length + 0.5}ch`);
    }
    traveller.numbers.forEach((number) => add(figure, 'small', 'number', number));
    return figure;
  }));
}

/** The view of a position in which some of the travellers at the boat's place have boarded. */
function viewOf(position, aboard, boat = position.boat, facing = undefined) {
  const ashore = position.places.map((party, place) => (place === boat ? without(party, aboard) : party));
  return { ashore, aboard, boat, facing };
}

function describeCrossing({ from, to, names }) {
  return `${placeName(from)} → ${placeName(to)}: ${isolated(names)}`;
}

/** Binds actions to keys, and leaves combinations such as Ctrl+R to the browser. */
function onKeys(actions) {
  document.addEventListener('keydown', (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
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
  /** The pixels of water that the boat leaves uncovered, so that it is plain which bank it is at. */
  static OPEN_WATER = 56;

  #root = byId('scene');
  #waters = [];
  #boat;
  /** A spot is a place or, last in this list, the boat. Each spot has figures for the whole cast. */
  #spots;
  /** The party that is showing at each spot. The other figures there are hidden. */
  #parties;
  #boatPlace = -1;
  #timer;
  #onPick;
  #picked;

  /** If onPick is given, figures are buttons that call it with the traveller and the place (-1 for the boat). */
  constructor(onPick) {
    const tag = onPick ? 'button' : 'div';
    this.#onPick = onPick;
    this.#spots = puzzle.places.map((name, place) => {
      if (place > 0) this.#waters.push(add(this.#root, 'div', 'water'));
      const land = add(this.#root, 'section', 'land');
      add(land, 'h2', '', name).dir = 'auto';
      return addFigures(add(land, 'div', 'figures'), tag);
    });
    this.#boat = add(this.#waters[0], 'div');
    Object.assign(this.#boat, { id: 'boat', role: 'group', ariaLabel: 'In the boat' });
    this.#spots.push(addFigures(this.#boat, tag));
    this.#parties = this.#spots.map(() => puzzle.cast.map(({ count }) => count));
    this.#root.classList.toggle('everywhere', puzzle.everywhere);
    if (onPick) this.#eachFigure((figure, spot, index) => figure.addEventListener('click', () => this.#pick(figure, spot, index)));
    this.#fit();
    window.addEventListener('resize', () => this.#fit());
    addKey(byId('key'));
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

  /** Animates a crossing between two positions: the load boards, the boat sails, and the last view is drawn. */
  sail(before, { from, to, load }, after, last, onEnd = () => {}) {
    this.#interrupt();
    const stages = [
      [viewOf(before, load, from, to), Scene.STEP_MS],
      [viewOf(after, load, to, from), Scene.SAIL_MS],
      [last, Scene.STEP_MS],
    ];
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

  #pick(figure, spot, index) {
    this.#picked = figure;
    this.#onPick(index, spot < puzzle.places.length ? spot : -1);
    this.#picked = undefined;
  }

  #interrupt() {
    clearTimeout(this.#timer);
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
    const perRow = stacked ? Math.max(1, Math.min(puzzle.seats, Math.floor((room - hull.width) / width))) : square;
    const boat = { width: perRow * width + hull.width, height: Math.ceil(puzzle.seats / perRow) * height + hull.height };
    const across = Math.min(waterRoom, Math.max(boat.width + Scene.OPEN_WATER, room / (2 * this.#waters.length + 1)));
    Object.assign(this.#boat.style, { width: `${boat.width}px`, height: `${boat.height}px` });
    this.#root.classList.toggle('stacked', stacked);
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
      figure.classList.remove('marked', 'unwanted');
      delete figure.dataset.marked;
      if (!puzzle.cast[index].numbered) return;
      figure.classList.toggle('absent', parties[spot][index] === 0);
      figure.querySelector('.count').textContent = `×${parties[spot][index]}`;
    });
    this.#parties = parties;
    this.#moor(view.boat, view.facing);
    this.#keepFocus(focused, moves, boatMoves);

    if (duration > 0 && !matchMedia('(prefers-reduced-motion: reduce)').matches) {
      if (boatWas && view.boat >= 0) this.#slide(this.#boat, boatWas, duration);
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

  #slide(element, was, duration) {
    const is = element.getBoundingClientRect();
    const from = `${was.left - is.left}px ${was.top - is.top}px`;
    element.animate({ translate: [from, '0 0'] }, { duration, easing: 'ease-in-out' });
  }
}
