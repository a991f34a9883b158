'use strict';

// The river with its travellers, which the solution and the game share. It knows no rules, and only
// draws views. A party is a count for each of the cast, and a view is
//
//   { ashore: a party for each place, aboard: a party, boat: a place or -1, facing: another place }
//
// A voyage is a few views in a row, so the numbers add up at every moment.

const byId = (id) => document.getElementById(id);
const puzzle = JSON.parse(byId('puzzle').textContent);
const nobody = puzzle.cast.map(() => 0);
const without = (party, some) => party.map((count, index) => count - some[index]);

function add(parent, tag, className = '', text = '') {
  const element = parent.appendChild(document.createElement(tag));
  if (className) element.className = className;
  element.textContent = text;
  return element;
}

function addGlyph(parent, { shape, colour, mark, rows }) {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = parent.appendChild(document.createElementNS(namespace, 'svg'));
  svg.setAttribute('viewBox', '-22 -15 44 30');
  svg.setAttribute('aria-hidden', 'true');
  const addPath = (outline, attribute, value) => {
    const path = svg.appendChild(document.createElementNS(namespace, 'path'));
    path.setAttribute('d', outline);
    path.setAttribute(attribute, value);
  };
  if (shape) addPath(shape, 'fill', colour);
  if (mark) addPath(mark, 'class', 'mark');
  if (rows) addPath(puzzle.oar, 'class', 'oar');
}

function addKey(list) {
  for (const entry of puzzle.key) {
    const item = add(list, 'li');
    addGlyph(item, entry);
    add(item, 'span', '', entry.label);
  }
}

/** Adds the whole cast, and returns each traveller's figures. A large crowd is one, with a number. */
function addFigures(parent, tag) {
  return puzzle.cast.map((traveller) => Array.from({ length: traveller.numbered ? 1 : traveller.count }, () => {
    const figure = add(parent, tag, 'figure');
    figure.title = traveller.about;
    addGlyph(figure, traveller);
    add(figure, 'span', 'name', traveller.label).dir = 'auto';
    if (traveller.numbered) {
      const count = add(figure, 'b', 'count', `×${traveller.count}`);
      count.style.setProperty('--digits', `${count.textContent.length + 0.5}ch`);
    }
    return figure;
  }));
}

/** Everyone at rest in a position, with some of those at the boat's place in the boat. */
function viewOf(position, aboard, boat = position.boat, facing = undefined) {
  const ashore = position.places.map((party, place) => (place === boat ? without(party, aboard) : party));
  return { ashore, aboard, boat, facing };
}

function describeCrossing({ from, to, names }) {
  return `${puzzle.places[from]} → ${puzzle.places[to]}: ${names}`;
}

/** Calls the action of a key that is pressed by itself. */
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

  #root = byId('scene');
  #waters = [];
  #boat;
  /** The figures of each traveller at each place, and last in the boat. */
  #spots;
  /** The party that each of those shows. */
  #parties;
  #timer;
  #onPick;
  #picked;

  /** With onPick the figures are buttons. It is told the traveller, and the place or -1 for the boat. */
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

  /** Draws a view at once, and ends any voyage. */
  show(view) {
    this.#interrupt();
    this.#draw(view, 0);
  }

  /** Lets figures walk to their spots in a view. */
  step(view) {
    this.#interrupt();
    this.#draw(view, Scene.STEP_MS);
  }

  /** Boards a load in one position, sails it to another, and ends on a view of that. */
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

  /** Outlines a load, until the next view. Those in the boat come before those at the place. */
  mark(load, place) {
    load.forEach((count, index) => {
      const present = [this.#spots.at(-1), this.#spots[place]].flatMap((spot) => spot[index].filter(Scene.#isPresent));
      present.slice(0, count).forEach((figure) => figure.classList.add('marked'));
    });
  }

  /** Moves the focus to the next figure, or with -1 the previous one. */
  focusNext(direction) {
    const figures = [...this.#root.querySelectorAll('.figure:not(.absent)')];
    const index = figures.indexOf(document.activeElement);
    figures.at(index < 0 ? 0 : (index + direction) % figures.length)?.focus();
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
    const square = Math.min(puzzle.seats, Math.ceil(Math.sqrt(2 * puzzle.seats)));
    const waterRoom = (room - puzzle.places.length * (2 * width + 16)) / this.#waters.length;
    const stacked = room < Scene.PHONE_WIDTH || waterRoom < square * width + 70;
    const abreast = stacked ? Math.max(1, Math.min(puzzle.seats, Math.floor((room - 18) / width))) : square;
    const boat = { width: abreast * width + 12, height: Math.ceil(puzzle.seats / abreast) * height + 12 };
    const across = Math.min(waterRoom, Math.max(boat.width + 58, room / (2 * this.#waters.length + 1)));
    Object.assign(this.#boat.style, { width: `${boat.width}px`, height: `${boat.height}px` });
    this.#root.classList.toggle('stacked', stacked);
    this.#root.style.setProperty('--water-length', `${stacked ? boat.height + 60 / this.#waters.length : across}px`);
  }

  /** Moors the boat at a place, on the side that faces another. */
  #moor(place, facing) {
    this.#boat.classList.toggle('absent', place < 0);
    if (place < 0) return;
    const farDock = facing === undefined ? place === this.#waters.length : facing < place;
    const water = this.#waters[farDock ? place - 1 : place];
    water.classList.toggle('far-dock', farDock);
    if (this.#boat.parentNode !== water) water.appendChild(this.#boat);
  }

  /** The figures that give up someone, and those that appear, when a spot comes to show a count. */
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

  /** Draws a view, and slides whatever moved from where it was. Returns whether anything slides. */
  #draw(view, duration) {
    const parties = [...view.ashore, view.aboard];
    const corner = (element) => element.getBoundingClientRect();
    const boatWas = Scene.#isPresent(this.#boat) ? corner(this.#boat) : undefined;
    const focused = document.activeElement;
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
      figure.classList.remove('marked');
      if (!puzzle.cast[index].numbered) return;
      figure.classList.toggle('absent', parties[spot][index] === 0);
      figure.lastChild.textContent = `×${parties[spot][index]}`;
    });
    this.#parties = parties;
    this.#moor(view.boat, view.facing);
    this.#keepFocus(focused);

    if (duration === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return false;
    const boatShift = boatWas && view.boat >= 0 ? this.#slide(this.#boat, boatWas, duration) : { x: 0, y: 0 };
    // A figure in the boat is measured once the boat's own slide has begun, so the two add up.
    moves.forEach(({ corners, coming }) => coming.forEach((figure, rank) => this.#slide(figure, corners[rank], duration)));
    return boatShift.x !== 0 || boatShift.y !== 0 || moves.some(({ leaving }) => leaving.length > 0);
  }

  /** The focus follows a traveller into and out of the boat. */
  #keepFocus(focused) {
    const index = puzzle.cast.findIndex((traveller, each) => this.#spots.some((spot) => spot[each].includes(focused)));
    if (index < 0) return;
    const figures = [focused, ...this.#spots.flatMap((spot) => spot[index]).reverse()];
    figures.find(Scene.#isPresent).focus({ preventScroll: true });
  }

  #slide(element, was, duration) {
    const is = element.getBoundingClientRect();
    const shift = { x: was.left - is.left, y: was.top - is.top };
    element.animate({ translate: [`${shift.x}px ${shift.y}px`, '0 0'] }, { duration, easing: 'ease-in-out' });
    return shift;
  }
}
