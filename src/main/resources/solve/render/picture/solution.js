// Plays a solution. puzzle.steps[n] is the state after n crossings, with the crossing that led to
// it. The picture, the caption, the slider, the list and the buttons are all drawn from `current`.

const PAUSE_MS = 400;
const scene = new Scene(puzzle.steps.slice(1).map(({ from, to }) => [from, to]));
const total = puzzle.steps.length - 1;
const steps = puzzle.steps.map((step) => ({ ...step, totals: step.totals.map(isolated).join(', ') }));

let current = 0;
let playing = false;
let timer;

function restingView() {
  const step = steps[current];
  const view = viewOf(step, step.staysAboard ? step.load : nobody, step.boat, step.from);
  return current === total ? { ...view, banner: 'Solved!' } : view;
}

function drawControls() {
  const step = steps[current];
  byId('caption').textContent = current === 0 ? 'The start.' : `Crossing ${current} of ${total}. ${describeArrival(step, step)}`;
  byId('scrub').value = current;
  byId('play').textContent = playing ? 'Pause' : 'Play';
  ['first', 'back'].forEach((id) => byId(id).setAttribute('aria-disabled', current === 0));
  ['next', 'last'].forEach((id) => byId(id).setAttribute('aria-disabled', current === total));
  const list = byId('crossings');
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  const row = list.children[current].firstChild;
  row.setAttribute('aria-current', 'step');
  list.scrollTop = Math.max(Math.min(list.scrollTop, row.offsetTop), row.offsetTop + row.offsetHeight - list.clientHeight);
}

/** Shows the current step at rest. If the solution is playing, the next step follows after a pause. */
function settle() {
  clearTimeout(timer);
  playing &&= current < total;
  scene.show(restingView());
  const step = steps[current];
  if (current > 0) scene.mark(step.load, step.staysAboard ? -1 : step.to);
  drawControls();
  if (playing) timer = setTimeout(forward, PAUSE_MS);
}

function forward() {
  current++;
  scene.sail(steps[current - 1], steps[current], restingView(), { onEnd: settle });
  drawControls();
}

function backward() {
  const step = steps[current--];
  const reversed = { ...step, from: step.to, to: step.from };
  scene.sail(steps[current], step, restingView(), { backwards: true, onEnd: settle });
  drawControls();
  byId('caption').textContent = `Taking back crossing ${current + 1}. ${describeCrossing(reversed)}`;
}

function jump(step) {
  playing = false;
  current = step;
  settle();
}

/** Sails to a neighbouring step, and jumps to any other. */
function goTo(step) {
  jump(current);
  if (step < 0 || step > total) return;
  if (step === current + 1) forward();
  else if (step === current - 1) backward();
  else jump(step);
}

function togglePlay() {
  if (playing || total === 0) return jump(current);
  jump(current === total ? 0 : current);
  playing = true;
  forward();
}

const actions = {
  first: () => jump(0),
  back: () => goTo(current - 1),
  play: togglePlay,
  next: () => goTo(current + 1),
  last: () => jump(total),
};

Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener('click', action));
onKeys({
  Home: actions.first,
  ArrowLeft: actions.back,
  ' ': (event) => event.repeat || togglePlay(),
  ArrowRight: actions.next,
  End: actions.last,
});
byId('scrub').max = total;
byId('scrub').addEventListener('input', (event) => jump(Number(event.target.value)));
// When the user returns to the page, the browser may restore the slider's old value.
window.addEventListener('pageshow', drawControls);

byId('story').textContent = puzzle.description;
byId('source').textContent = puzzle.source && `Source: ${isolated(puzzle.source)}`;
byId('total').textContent = puzzle.total;
for (const [label, fact] of Object.entries(puzzle.facts)) {
  add(byId('facts'), 'dt', '', label);
  add(byId('facts'), 'dd', '', fact);
}

steps.forEach((step, number) => {
  const text = number === 0 ? 'The start' : `${number}. ${describeArrival(step, step)}`;
  const totals = number === 0 ? step.totals : `on arrival: ${step.totals}`;
  const button = add(add(byId('crossings'), 'li'), 'button', '', step.totals ? `${text} (${totals})` : text);
  button.addEventListener('click', () => {
    goTo(number);
    [byId('scene'), button].forEach((element) => element.scrollIntoView({ block: 'nearest' }));
  });
});

settle();
