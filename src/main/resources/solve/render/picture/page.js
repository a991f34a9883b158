'use strict';

// The page always shows the position after a whole number of crossings. A voyage is only an
// animation laid over that, so it can be cut short at any moment and leave nothing to repair.

const byId = (id) => document.getElementById(id);
const puzzle = JSON.parse(byId('puzzle').textContent);
const scene = byId('scene');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
const VOYAGE_MS = 1500;
const PAUSE_MS = 400;
const WIDEST_FIGURE = 120;

let current = 0;
let timer = null;

function add(parent, tag, className, text) {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  element.textContent = text ?? '';
  return element;
}

function addGlyph(parent, traveller, withOar) {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = parent.appendChild(document.createElementNS(namespace, 'svg'));
  svg.setAttribute('viewBox', '-22 -15 44 30');
  svg.setAttribute('aria-hidden', 'true');
  const addPath = (outline, attribute, value) => {
    const path = svg.appendChild(document.createElementNS(namespace, 'path'));
    path.setAttribute('d', outline);
    path.setAttribute(attribute, value);
  };
  if (traveller) addPath(traveller.shape, 'fill', traveller.colour);
  if (withOar) addPath(puzzle.oar, 'class', 'oar');
}

function addFigure(parent, traveller, count) {
  const figure = add(parent, 'div', 'figure');
  figure.title = traveller.group + (traveller.rows ? ', can row' : '');
  addGlyph(figure, traveller, traveller.rows);
  add(figure, 'span', 'name', traveller.name);
  if (traveller.numbered) add(figure, 'b', 'count', `×${count}`);
  return figure;
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const figuresFor = (traveller, count) => (traveller.numbered ? Math.min(count, 1) : count);

/** For each traveller, how many are at each place after some crossings. */
function countsAfter(made) {
  const counts = puzzle.cast.map((traveller) => [...traveller.start]);
  for (const { from, to, load } of puzzle.steps.slice(0, made)) {
    for (const [traveller, count] of load) {
      counts[traveller][from] -= count;
      counts[traveller][to] += count;
    }
  }
  return counts;
}

// Building the scene. spots[place][traveller] holds that traveller's figures at that place.

const waters = [];
const spots = puzzle.places.map((name, place) => {
  if (place > 0) waters.push(add(scene, 'div', 'water'));
  const land = add(scene, 'section', 'land');
  add(land, 'h2', '', name);
  const figures = add(land, 'div', 'figures');
  return puzzle.cast.map((traveller) => {
    const all = sum(traveller.start);
    return Array.from({ length: figuresFor(traveller, all) }, () => addFigure(figures, traveller, all));
  });
});

const boat = add(waters[0], 'div', '');
boat.id = 'boat';
const seatsFor = ({ load }) => sum(load.map(([index, count]) => figuresFor(puzzle.cast[index], count)));
const seats = Array.from({ length: Math.max(1, ...puzzle.steps.map(seatsFor)) }, () => add(boat, 'div', 'seat'));

// Figures are measured once, while every crowd shows its full number.
const largest = (size) => Math.ceil(Math.max(44, ...spots[0].flat().map((figure) => figure.getBoundingClientRect()[size])));
const figureWidth = Math.min(WIDEST_FIGURE, largest('width') + 2);
scene.style.setProperty('--figure-width', `${figureWidth}px`);
scene.style.setProperty('--figure-height', `${largest('height')}px`);

function fitScene() {
  const abreast = Math.min(seats.length, Math.ceil(Math.sqrt(2 * seats.length)), Math.floor((scene.clientWidth - 24) / figureWidth));
  boat.style.width = `${Math.max(1, abreast) * figureWidth + 12}px`;
  const landRoom = puzzle.places.length * (2 * figureWidth + 20);
  const waterRoom = (scene.clientWidth - landRoom) / waters.length;
  const stacked = waterRoom < boat.offsetWidth + 50;
  scene.classList.toggle('stacked', stacked);
  const across = Math.min(waterRoom, Math.max(boat.offsetWidth + 50, scene.clientWidth / (2 * waters.length + 1)));
  scene.style.setProperty('--water-length', `${stacked ? boat.offsetHeight + 80 : across}px`);
}

/** Moors the boat at a place, on the side that faces another. */
function moor(place, facing) {
  const farDock = facing === undefined ? place === waters.length : facing < place;
  const water = waters[farDock ? place - 1 : place];
  water.classList.toggle('far-dock', farDock);
  water.appendChild(boat);
}

// Showing a position

function describe({ from, to, names }) {
  return `${puzzle.places[from]} → ${puzzle.places[to]}: ${names}`;
}

/** The figures that a load has at a place, which are the last ones there of each traveller. */
function loadAt(load, place, counts) {
  return load.flatMap(([index, count]) => {
    const traveller = puzzle.cast[index];
    const present = figuresFor(traveller, counts[index][place]);
    return spots[place][index].slice(present - figuresFor(traveller, count), present).map((figure) => ({ figure, index, count }));
  });
}

function drawPosition() {
  scene.getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
  scene.querySelectorAll('.sailing').forEach((figure) => figure.remove());
  const counts = countsAfter(current);
  spots.forEach((travellers, place) => travellers.forEach((figures, index) => figures.forEach((figure, rank) => {
    figure.className = rank < counts[index][place] ? 'figure' : 'figure absent';
    if (puzzle.cast[index].numbered) figure.lastChild.textContent = `×${counts[index][place]}`;
  })));
  const step = puzzle.steps[current - 1];
  if (step) loadAt(step.load, step.to, counts).forEach(({ figure }) => figure.classList.add('moved'));
  moor(step?.to ?? puzzle.boat, step?.from);
}

function drawControls() {
  const step = puzzle.steps[current - 1];
  const total = puzzle.steps.length;
  byId('caption').textContent = step ? `Crossing ${current} of ${total}. ${describe(step)}` : 'The start.';
  byId('clock').textContent = puzzle.timed ? `Time ${step?.time ?? 0}` : '';
  byId('scrub').value = current;
  byId('play').textContent = timer === null ? 'Play' : 'Pause';
  ['first', 'back'].forEach((id) => byId(id).setAttribute('aria-disabled', current === 0));
  ['next', 'last'].forEach((id) => byId(id).setAttribute('aria-disabled', current === total));
  const list = byId('crossings');
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  const row = list.children[current].firstChild;
  row.setAttribute('aria-current', 'step');
  list.scrollTop = Math.max(Math.min(list.scrollTop, row.offsetTop), row.offsetTop + row.offsetHeight - list.clientHeight);
}

/** Animates a load from one place to another, ending on the position that is already drawn. */
function animateVoyage(load, from, to, countsBefore) {
  const corner = (element) => {
    const [box, origin] = [element, scene].map((each) => each.getBoundingClientRect());
    return { x: box.left - origin.left, y: box.top - origin.top };
  };
  const frames = (points, offsets) => points.map(({ x, y }, i) => ({ transform: `translate(${x}px, ${y}px)`, offset: offsets[i], easing: 'ease-in-out' }));
  const step = puzzle.steps[current - 1];
  const berths = [[from, to], [to, from], [step?.to ?? puzzle.boat, step?.from]].map(([place, facing]) => {
    moor(place, facing);
    return { boat: corner(boat), seats: seats.map(corner) };
  });
  const [leave, arrive, rest] = berths.map((berth) => ({ x: berth.boat.x - berths[2].boat.x, y: berth.boat.y - berths[2].boat.y }));
  boat.animate(frames([leave, leave, arrive, arrive, rest], [0, 0.25, 0.75, 0.95, 1]), VOYAGE_MS);

  const origins = loadAt(load, from, countsBefore);
  loadAt(load, to, countsAfter(current)).forEach(({ figure, index, count }, seat) => {
    const traveller = puzzle.cast[index];
    if (!traveller.numbered || countsBefore[index][to] === 0) figure.animate({ opacity: [0, 0] }, VOYAGE_MS);
    const sailing = addFigure(scene, traveller, count);
    sailing.classList.add('sailing');
    const route = [corner(origins[seat].figure), berths[0].seats[seat], berths[1].seats[seat], corner(figure)];
    sailing.animate(frames(route, [0, 0.25, 0.75, 1]), VOYAGE_MS).onfinish = () => sailing.remove();
  });
}

function show(made, animated) {
  const before = current;
  current = Math.max(0, Math.min(puzzle.steps.length, made));
  drawPosition();
  drawControls();
  if (animated && Math.abs(current - before) === 1 && !reducedMotion.matches) {
    const { load, from, to } = puzzle.steps[Math.min(current, before)];
    animateVoyage(load, ...(current > before ? [from, to] : [to, from]), countsAfter(before));
  }
}

// The controls

function pause() {
  clearTimeout(timer);
  timer = null;
  drawControls();
}

function playOn() {
  timer = current + 1 < puzzle.steps.length ? setTimeout(playOn, VOYAGE_MS + PAUSE_MS) : null;
  show(current + 1, true);
}

function togglePlay() {
  if (timer !== null) return pause();
  if (current === puzzle.steps.length) show(0, false);
  playOn();
}

function goTo(made, animated) {
  pause();
  show(made, animated);
}

const actions = {
  first: () => goTo(0, false),
  back: () => goTo(current - 1, true),
  play: togglePlay,
  next: () => goTo(current + 1, true),
  last: () => goTo(puzzle.steps.length, false),
};
const keys = { Home: 'first', ArrowLeft: 'back', ' ': 'play', ArrowRight: 'next', End: 'last' };

Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener('click', action));
byId('scrub').max = puzzle.steps.length;
byId('scrub').addEventListener('input', (event) => goTo(Number(event.target.value), false));
document.addEventListener('keydown', (event) => {
  const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
  if (event.key in keys && !pressesButton && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    actions[keys[event.key]]();
  }
});
window.addEventListener('resize', fitScene);

// The story, the key and the list of crossings

byId('title').textContent = puzzle.title;
byId('story').textContent = puzzle.description ?? '';
byId('source').textContent = puzzle.source ? `Source: ${puzzle.source}` : '';
byId('total').textContent = puzzle.total;
for (const [label, fact] of Object.entries(puzzle.facts)) {
  add(byId('facts'), 'dt', '', label);
  add(byId('facts'), 'dd', '', fact);
}

const groups = new Map(puzzle.cast.filter(({ name, group }) => name !== group).map((member) => [member.group, member]));
for (const [label, member] of [...groups, ['can row', null]]) {
  const entry = add(byId('key'), 'li', '');
  addGlyph(entry, member, member === null);
  add(entry, 'span', '', label);
}

const rows = puzzle.steps.map((step, i) => `${i + 1}. ${describe(step)}${puzzle.timed ? ` (time ${step.time})` : ''}`);
['The start', ...rows].forEach((text, made) => {
  const button = add(add(byId('crossings'), 'li', ''), 'button', '', text);
  button.addEventListener('click', () => goTo(made, true));
});

fitScene();
show(0, false);
