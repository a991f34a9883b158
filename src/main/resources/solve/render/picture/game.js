// Lets someone play the puzzle. The script knows no rules: it looks up every crossing in a table.
//
//   puzzle.loads      every load that fits in the boat. The key "0:2,3:1" means two of traveller 0
//                     and one of traveller 3
//   puzzle.overloads  for each key that has one traveller too many, the reason why it does not fit
//   state.routes      for each route, such as "0>1", a list of [load, outcome, ...amounts]. The outcome
//                     is the next state, or -1 for the first of puzzle.refusals, -2 for the second...
//   puzzle.refusals   a list of [reason, place, key of those at fault there]. The place -1 is the boat
//   state.best        the [from, to, load] that begins the best way to finish
//   state.rest        the score of that way, which is missing if there is no way to finish
//
// A score is [crossings, ...amounts], where puzzle.amounts names the time and the cost if the puzzle
// has them. Amounts are scaled to integers, so that their sums are exact.

const DOUBLE_TAP_MS = 600;
const routesOf = (state) => Object.keys(state.routes).map((route) => route.split('>').map(Number));
const scene = new Scene(puzzle.states.flatMap(routesOf), pick);
const loadNumbers = new Map(puzzle.loads.map(({ key }, number) => [key, number]));
/** Which part of a score the puzzle minimizes. */
const minimized = ['crossings', ...puzzle.amounts].indexOf(puzzle.objective);
const start = { action: 'restart', state: puzzle.states[0], load: nobody, score: [0n, ...puzzle.amounts.map(() => 0n)] };

/**
 * Everything that Undo can take back, oldest first. A turn has the action that the player took
 * ('cross', 'restart' or 'impossible'), and the state and the score that it led to.
 */
const turns = [start];
let aboard = nobody;
/** Where the boat is. If a boat waits at every place, this is -1 until someone boards. */
let boat = start.state.boat;
let isHintShown = false;
let lastRoutePress = -Infinity;

const now = () => turns.at(-1);
const turnsSinceStart = () => turns.slice(turns.lastIndexOf(start));
const isOver = () => now().state.goal || now().action === 'impossible';
const keyOf = (party) => party.flatMap((count, index) => (count > 0 ? [`${index}:${count}`] : [])).join();
const loadOf = (party) => puzzle.loads[loadNumbers.get(keyOf(party))];
const plus = (score, more) => score.map((amount, part) => amount + BigInt(more[part]));
const missesDeadline = ([, time]) => puzzle.deadline !== undefined && time > BigInt(puzzle.deadline);
const canFinish = ({ state, score }) => state.rest !== undefined && !missesDeadline(plus(score, state.rest));
const counted = (number, noun) => `${number} ${noun}${Number(number) === 1 ? '' : 's'}`;

/** A turn's state, with what the scene shows beside it. */
function stateToShow({ action, state, score }) {
  const totals = [counted(score[0], 'crossing'), ...puzzle.amounts.map((name, index) => `${name} ${amount(score[index + 1])}`)];
  if (puzzle.deadline) totals.push(`deadline ${amount(puzzle.deadline)}`);
  const banner = action === 'impossible' ? 'Correct!' : state.goal && 'Solved!';
  return { ...state, totals: [...totals, ...(state.notes ?? []).map(isolated)].join(', '), banner };
}

const view = () => viewOf(stateToShow(now()), aboard, boat, now().to === boat ? now().from : undefined);

/** The [from, to] of each route that the boat can take now. */
function routes() {
  return isOver() ? [] : routesOf(now().state).filter(([from]) => boat < 0 || from === boat);
}

function partyOf(key) {
  const counts = Object.fromEntries(key.split(',').map((entry) => entry.split(':')));
  return nobody.map((none, index) => Number(counts[index] ?? 0));
}

/** Writes a scaled time or cost. With two decimals, 1250 is "12.5". */
function amount(units) {
  const digits = String(units).padStart(puzzle.decimals + 1, '0');
  const point = digits.length - puzzle.decimals;
  return `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, '');
}

function describeScore([crossings, ...amounts]) {
  const parts = puzzle.amounts.map((name, index) => `a ${name} of ${amount(amounts[index])}`);
  return new Intl.ListFormat('en-GB').format([counted(crossings, 'crossing'), ...parts]);
}

/** Adds the turn that an action leads to. If the action is not allowed, returns a refusal instead. */
function take({ action, from, to, load }) {
  if (action === 'cross') return takeCrossing(from, to, load);
  if (action === 'restart') turns.push(start);
  else if (canFinish(start)) return ['the puzzle has a solution'];
  else turns.push({ ...now(), action });
}

function takeCrossing(from, to, load) {
  const number = loadNumbers.get(keyOf(load));
  const [, outcome, ...amounts] = now().state.routes[`${from}>${to}`].find((move) => move[0] === number);
  if (outcome < 0) return puzzle.refusals[-1 - outcome];
  const { names } = puzzle.loads[number];
  const score = plus(now().score, [1, ...amounts]);
  if (missesDeadline(score)) return [`this crossing ends at ${amount(score[1])}, after the deadline of ${amount(puzzle.deadline)}`, -1, keyOf(load)];
  turns.push({ action: 'cross', from, to, load, names, state: puzzle.states[outcome], score });
}

// Keeping the game across a reload. It is stored under the statement, so another puzzle never gets it.

function save() {
  const actions = turns.slice(1).map(({ action, from, to, load }) => ({ action, from, to, load }));
  try {
    sessionStorage.setItem(puzzle.statement, JSON.stringify(actions));
  } catch {
    // The browser forbids storage. The game still works, but a reload loses it.
  }
}

function restore() {
  try {
    JSON.parse(sessionStorage.getItem(puzzle.statement) ?? '[]').forEach(take);
  } catch {
    // The browser forbids storage, or the stored crossings do not fit this page.
    turns.length = 1;
  }
}

// Showing the game

function say(text, tone = '') {
  byId('caption').textContent = text;
  byId('caption').className = tone;
}

/** Says why something is not allowed, and marks those at fault in the boat and at a place. */
function refuse(text, inBoat = nobody, ashore = nobody, place = 0) {
  scene.show(view());
  scene.mark(inBoat, -1, 'at-fault');
  scene.mark(ashore, place, 'at-fault');
  say(text, 'wrong');
}

function refuseCrossing(reason, place, key) {
  // Some of those at fault may still be in the boat, since it has not landed.
  const inBoat = without(partyOf(key), view().ashore[place] ?? nobody);
  refuse(`Not allowed: ${reason}.`, inBoat, without(partyOf(key), inBoat), place);
}

function sayResult() {
  const { action, score } = now();
  if (action === 'impossible') return say('Correct: the puzzle has no solution.', 'won');
  const best = start.state.rest;
  const isBest = [minimized, 0].every((part) => score[part] === BigInt(best[part]));
  const verdict = isBest ? 'Nobody can do better.' : `It can be done in ${describeScore(best)}.`;
  say(`Solved in ${describeScore(score)}. ${verdict}`, 'won');
}

function sayWhoIsAboard() {
  const { names, weight } = loadOf(aboard);
  say(`In the boat: ${isolated(names)}${weight ? ` (${weight})` : ''}.`);
}

/** Names the best crossing, and outlines whoever still has to get into or out of the boat for it. */
function sayHint() {
  const [from, to, number] = now().state.best;
  const { names, key } = puzzle.loads[number];
  const keep = from === boat ? partyOf(key) : nobody;
  const unload = without(aboard, keep);
  const missing = without(partyOf(key), without(aboard, unload));
  scene.mark(unload, -1, 'unwanted');
  scene.mark(missing, from);
  const sentences = [`Hint: ${describeCrossing({ from, to, names })}.`];
  if (keyOf(unload) !== '') sentences.push(`Take ${isolated(loadOf(unload).names)} out of the boat.`);
  else if (keyOf(missing) === '') sentences.push('Now cross.');
  else if (keyOf(aboard) !== '') sentences.push(`Add ${isolated(loadOf(missing).names)}.`);
  say([...sentences, describeRest()].join(' '));
}

/** What the best way to finish comes to, in terms of whatever the puzzle scores. */
function describeRest() {
  const { state: { rest }, score } = now();
  const crossings = counted(rest[0], 'more crossing');
  if (minimized === 0) return rest[0] === 1 ? 'This crossing wins.' : `With that, it takes ${crossings}.`;
  const total = `a total ${puzzle.objective} of ${amount(plus(score, rest)[minimized])}`;
  return rest[0] === 1 ? `This crossing wins, with ${total}.` : `With that, you can finish with ${total}, in ${crossings}.`;
}

function drawRoutes() {
  const hadFocus = byId('routes').contains(document.activeElement);
  byId('routes').replaceChildren();
  const addButton = (label, action) => add(byId('routes'), 'button', 'primary', label).addEventListener('click', () => pressOnce(action));
  for (const [from, to] of routes()) {
    addButton(boat < 0 ? `Cross from ${placeName(from)} to ${placeName(to)}` : `Cross to ${placeName(to)}`, () => cross(from, to));
  }
  if (isOver()) addButton('Play again', restart);
  if (hadFocus) byId('routes').firstChild?.focus({ preventScroll: true });
}

/** Brings everything but the scene up to date with the latest turn. With no message, it says how to play. */
function showTurn(message) {
  const { state, load } = now();
  aboard = state.staysAboard ? load : nobody;
  boat = state.boat;
  isHintShown = false;
  // If the list became shorter, the browser might scroll the page, and so move the controls.
  byId('log').style.minHeight = `${byId('log').offsetHeight}px`;
  byId('log').replaceChildren();
  for (const turn of turnsSinceStart()) {
    if (turn.action === 'cross') add(byId('log'), 'li', '', describeCrossing(turn));
  }
  const disabled = { undo: turns.length === 1, restart: now() === start, hint: isOver(), impossible: isOver() };
  Object.entries(disabled).forEach(([id, isDisabled]) => byId(id).setAttribute('aria-disabled', Boolean(isDisabled)));
  drawRoutes();
  if (isOver()) sayResult();
  else if (message) say(message);
  else say('Pick who goes in the boat, and then cross.', 'opening');
  save();
}

function showTurnAtOnce(message) {
  showTurn(message);
  scene.show(view());
}

// What the player can do

/** The route buttons change when they are pressed, so the second half of a double tap must be ignored. */
function pressOnce(action) {
  if (performance.now() - lastRoutePress < DOUBLE_TAP_MS) return;
  lastRoutePress = performance.now();
  action();
}

/** Moves a traveller from a place into the boat, or out of the boat if the place is -1. */
function pick(index, place) {
  const { state } = now();
  if (isOver()) return;
  const picked = nobody.map((none, each) => Number(each === index));
  if (place >= 0 && state.boat >= 0 && place !== state.boat) {
    return refuse(`The boat is at ${placeName(state.boat)}, not at ${placeName(place)}.`, nobody, picked, place);
  }
  const load = [...(place < 0 || place === boat ? aboard : nobody)];
  load[index] += place < 0 ? -1 : 1;
  if (Object.hasOwn(puzzle.overloads, keyOf(load))) return refuse(`No room: ${puzzle.overloads[keyOf(load)]}.`, aboard, picked, place);
  // During an animation, the player can tap a figure that is no longer at that spot.
  if (load[index] < 0 || (place >= 0 && load[index] > state.places[place][index])) return;
  aboard = load;
  if (place >= 0) boat = place;
  if (keyOf(load) === '') boat = state.boat;
  lastRoutePress = -Infinity;
  scene.step(view());
  drawRoutes();
  if (isHintShown) sayHint();
  else sayWhoIsAboard();
}

function cross(from, to) {
  const before = now();
  const refusal = take({ action: 'cross', from, to, load: aboard });
  if (refusal) return refuseCrossing(...refusal);
  const turn = now();
  showTurn(describeArrival(turn, turn.state));
  scene.sail(stateToShow(before), turn, view());
}

/** Crosses if there is only one route. Otherwise, moves the focus to the button of the next route. */
function go(event) {
  const buttons = [...byId('routes').children];
  if (event.repeat) return;
  if (routes().length === 1) buttons[0].click();
  else buttons[(buttons.indexOf(document.activeElement) + 1) % buttons.length]?.focus();
}

function undo() {
  if (turns.length === 1) return;
  const turn = turns.pop();
  if (turn.action !== 'cross') return showTurnAtOnce(turn === start ? 'Took back the restart.' : 'Took back your claim.');
  showTurn(`Took back ${describeCrossing(turn)}`);
  scene.sail(stateToShow(now()), turn, view(), { backwards: true });
}

function restart() {
  if (now() !== start) take({ action: 'restart' });
  showTurnAtOnce(turns.length === 1 ? '' : 'Back at the start. Undo brings your game back.');
}

function impossible() {
  if (isOver()) return;
  const refusal = take({ action: 'impossible' });
  if (refusal) refuse(`Not so: ${refusal[0]}.`);
  else showTurnAtOnce();
}

function hint() {
  if (isOver()) return;
  if (!canFinish(start)) return say('Hint: this puzzle has no solution.');
  if (!canFinish(now())) {
    const wasted = turns.length - 1 - turns.findLastIndex(canFinish);
    return say(`Hint: there is no way to finish from here. Undo ${counted(wasted, 'crossing')}.`);
  }
  isHintShown = true;
  scene.show(view());
  sayHint();
}

function hideHint() {
  if (!isHintShown) return;
  isHintShown = false;
  scene.show(view());
  sayWhoIsAboard();
}

const next = () => scene.focusNext(1);
const previous = () => scene.focusNext(-1);
Object.entries({ undo, hint, restart, impossible }).forEach(([id, action]) => byId(id).addEventListener('click', action));
onKeys({
  g: go, u: undo, h: hint, r: restart, i: impossible, Escape: hideHint,
  ArrowRight: next, ArrowDown: next, ArrowLeft: previous, ArrowUp: previous,
});
addParagraphs(byId('statement'), puzzle.statement);
addWorksheets(document.body, [{ ...puzzle, title: document.querySelector('h1').textContent }]);
restore();
showTurnAtOnce(turns.length === 1 ? '' : 'Your game is as you left it.');
