// Lets someone play the puzzle. Nothing here knows a rule: what any load would lead to is looked up.
//
//   puzzle.loads      each load that fits the boat, by its key: "0:2,3:1" is two of traveller 0, one of 3
//   puzzle.overloads  by key, why one more does not fit
//   state.routes      [from, to, moves], where a move is [load, outcome, cost]. The outcome is the next
//                     state, or below 0 a reason: -1 for the first in puzzle.reasons, -2 for the next
//   state.best        [from, to, load] that begins the best way to finish, whose score is state.rest
//
// A score is [crossings, time, cost]. Times and costs are in whole units, so that sums are exact.

const scene = new Scene(pick);
const loadNumbers = new Map(puzzle.loads.map(({ key }, number) => [key, number]));

/** The start, and then each crossing that was made, with the state and the score that it led to. */
const turns = [{ state: puzzle.states[0], load: nobody, score: [0n, 0n, 0n] }];
let aboard = nobody;
/** Where the boat is. If one waits at every place, this is -1 until someone boards. */
let boat = turns[0].state.boat;

const now = () => turns.at(-1);
const keyOf = (party) => party.flatMap((count, index) => (count > 0 ? [`${index}:${count}`] : [])).join();
const plus = (score, more) => score.map((amount, part) => amount + BigInt(more[part]));
const isLate = ([, time]) => puzzle.deadline !== undefined && time > BigInt(puzzle.deadline);
const counted = (number, noun) => `${number} ${noun}${Number(number) === 1 ? '' : 's'}`;
const view = () => viewOf(now().state, aboard, boat, now().to === boat ? now().from : undefined);
const routes = () => now().state.routes.filter(([from]) => boat < 0 || from === boat);

function partyOf(key) {
  const counts = Object.fromEntries(key.split(',').map((entry) => entry.split(':')));
  return nobody.map((none, index) => Number(counts[index] ?? 0));
}

/** With two decimals, 1250 units are "12.5". */
function amount(units) {
  const digits = String(units).padStart(puzzle.decimals + 1, '0');
  const point = digits.length - puzzle.decimals;
  return `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, '');
}

function describeScore([crossings, time, cost]) {
  const parts = [counted(crossings, 'crossing')];
  if (puzzle.timed) parts.push(`a time of ${amount(time)}`);
  if (puzzle.costs) parts.push(`a cost of ${amount(cost)}`);
  return new Intl.ListFormat('en').format(parts);
}

// Showing the game

function say(text, tone = '') {
  byId('caption').textContent = text;
  byId('caption').className = tone;
}

function sayResult() {
  const { score } = now();
  const best = puzzle.states[0].rest;
  const isBest = puzzle.minimized.every((part) => score[part] === BigInt(best[part]));
  const verdict = isBest ? 'Nobody can do better.' : `It can be done in ${describeScore(best)}.`;
  say(`Solved in ${describeScore(score)}. ${verdict}`, 'won');
}

function drawRoutes() {
  const hadFocus = byId('routes').contains(document.activeElement);
  byId('routes').replaceChildren();
  for (const route of routes()) {
    const [from, to] = route.slice(0, 2).map((place) => puzzle.places[place]);
    const button = add(byId('routes'), 'button', 'primary', boat < 0 ? `Cross from ${from} to ${to}` : `Cross to ${to}`);
    button.addEventListener('click', () => cross(route));
  }
  if (now().state.goal) add(byId('routes'), 'button', 'primary', 'Play again').addEventListener('click', restart);
  if (hadFocus) byId('routes').firstChild?.focus({ preventScroll: true });
}

/** Takes up the latest turn, and says so. */
function beginTurn(message) {
  const { state, score, load } = now();
  aboard = state.staysAboard ? load : nobody;
  boat = state.boat;
  const totals = [counted(score[0], 'crossing'), puzzle.timed && `time ${amount(score[1])}`, puzzle.costs && `cost ${amount(score[2])}`];
  byId('totals').textContent = [...totals, state.memory].filter(Boolean).join(', ');
  byId('log').replaceChildren();
  turns.slice(1).forEach((turn) => add(byId('log'), 'li', '', describeCrossing(turn)));
  ['undo', 'restart'].forEach((id) => byId(id).setAttribute('aria-disabled', turns.length === 1));
  drawRoutes();
  if (state.goal) sayResult();
  else say(message);
}

// What the player can do

/** Moves one of a traveller into the boat from a place, or with -1 out of it. */
function pick(index, place) {
  const { state } = now();
  if (state.goal) return;
  if (place >= 0 && state.boat >= 0 && place !== state.boat) {
    return say(`The boat is at ${puzzle.places[state.boat]}, not at ${puzzle.places[place]}.`, 'wrong');
  }
  const load = [...(place < 0 || place === boat ? aboard : nobody)];
  load[index] += place < 0 ? -1 : 1;
  if (Object.hasOwn(puzzle.overloads, keyOf(load))) return say(`No room: ${puzzle.overloads[keyOf(load)]}.`, 'wrong');
  // In mid-voyage a figure may be picked that is about to be elsewhere.
  if (load[index] < 0 || (place >= 0 && load[index] > state.places[place][index])) return;
  aboard = load;
  if (place >= 0) boat = place;
  if (keyOf(load) === '') boat = state.boat;
  scene.step(view());
  drawRoutes();
  say(`In the boat: ${puzzle.loads[loadNumbers.get(keyOf(load))].names}.`);
}

function cross([from, to, moves]) {
  const before = now();
  const number = loadNumbers.get(keyOf(aboard));
  const [, outcome, cost = 0] = moves.find(([load]) => load === number);
  if (outcome < 0) return say(`Not allowed: ${puzzle.reasons[-1 - outcome]}.`, 'wrong');
  const { names, time } = puzzle.loads[number];
  const score = plus(before.score, [1, time, cost]);
  if (isLate(score)) {
    return say(`Not allowed: this crossing ends at ${amount(score[1])}, after the deadline of ${amount(puzzle.deadline)}.`, 'wrong');
  }
  const turn = { from, to, load: aboard, names, state: puzzle.states[outcome], score };
  turns.push(turn);
  beginTurn(describeCrossing(turn) + (turn.state.staysAboard ? '. It is not safe for all to land, so they wait in the boat.' : ''));
  scene.sail(before.state, turn, turn.state, view());
}

function undo() {
  if (turns.length === 1) return;
  const turn = turns.pop();
  beginTurn(`Took back ${describeCrossing(turn)}`);
  scene.sail(turn.state, { from: turn.to, to: turn.from, load: turn.load }, now().state, view());
}

function restart() {
  turns.length = 1;
  beginTurn('Pick who goes in the boat, and then cross.');
  scene.show(view());
}

function hint() {
  const canFinish = ({ state, score }) => state.rest !== undefined && !isLate(plus(score, state.rest));
  const { state } = now();
  if (state.goal) return;
  if (!canFinish(turns[0])) return say('Hint: this puzzle has no solution.');
  if (!canFinish(now())) {
    const wasted = turns.length - 1 - turns.findLastIndex(canFinish);
    return say(`Hint: there is no way to finish from here. Undo ${counted(wasted, 'crossing')}.`);
  }
  const [from, to, number] = state.best;
  const { names, key } = puzzle.loads[number];
  say(`Hint: ${describeCrossing({ from, to, names })}. With that, it takes ${counted(state.rest[0], 'more crossing')}.`);
  scene.show(view());
  scene.mark(partyOf(key), from);
}

/** Crosses if there is one way to go, and otherwise offers the ways in turn. */
function go() {
  const buttons = [...byId('routes').children];
  if (routes().length === 1) cross(routes()[0]);
  else buttons[(buttons.indexOf(document.activeElement) + 1) % buttons.length]?.focus();
}

Object.entries({ undo, hint, restart }).forEach(([id, action]) => byId(id).addEventListener('click', action));
onKeys({ g: go, u: undo, h: hint, r: restart, ArrowRight: () => scene.focusNext(1), ArrowLeft: () => scene.focusNext(-1) });

// The statement, and the worksheet that takes the game's place on paper

for (const line of puzzle.statement.split('\n').filter(Boolean)) {
  const last = byId('statement').lastChild;
  if (line.startsWith('- ')) add(last?.tagName === 'UL' ? last : add(byId('statement'), 'ul'), 'li', '', line.slice(2));
  else add(byId('statement'), 'p', '', line);
}

addFigures(byId('cast'), 'div');
addKey(byId('printed-key'));
const columns = ['From → to', 'Who is in the boat', ...puzzle.columns];
['', ...columns].forEach((name) => add(byId('columns'), 'th', '', name));
for (let number = 1; number <= puzzle.blanks; number++) {
  const row = add(byId('blanks'), 'tr');
  [number, ...columns.map(() => '')].forEach((text) => add(row, 'td', '', text));
}

restart();
