// What a test can do and see on a page. This runs before the page's own script.

if (performance.getEntriesByType('navigation')[0].type !== 'reload') sessionStorage.clear();

const errors = [];
addEventListener('error', (event) => errors.push(event.message));

// The page gets a simulated clock, so the tests are quick and do not depend on the machine's speed.
let clock = 0;
const timers = new Set();
performance.now = () => clock;
window.clearTimeout = (timer) => timers.delete(timer);
window.setTimeout = (action, delay) => {
  const timer = { action, due: clock + delay };
  timers.add(timer);
  return timer;
};

const wait = (millis) => {
  const end = clock + millis;
  const next = () => [...timers].filter(({ due }) => due <= end).sort((one, other) => one.due - other.due)[0];
  for (let timer = next(); timer; timer = next()) {
    timers.delete(timer);
    clock = timer.due;
    document.getAnimations().forEach((animation) => animation.finish());
    timer.action();
  }
  clock = end;
};

const seen = [];
const see = (...things) => seen.push(things.join(' | '));
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const box = (selector) => document.querySelector(selector).getBoundingClientRect();
const words = (element) => element.innerText.trim().split(/\s+/).join(' ');
const text = (id) => words(document.getElementById(id));
const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
const isInView = ({ top, bottom }) => top > -1 && bottom < innerHeight + 1;
const figures = (root) => all('.figure', root).filter(isShown);
const nameOf = (figure) => all('.name, .count', figure).map(words).join(' ');

/** Who is on each land and then in the boat, as "A B / C / (a)". */
const look = () => {
  const names = (root) => figures(root).map(nameOf).join(' ');
  return `${all('.land').map(names).join(' / ')} / (${names(document.getElementById('boat'))})`.trim();
};

/** A figure's name and where it is, as "A at near" or "A at boat". */
const locate = (figure) => `${nameOf(figure)} at ${figure.closest('.land')?.firstChild.textContent ?? 'boat'}`;

const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));

const click = (label) => {
  const button = all('button').find((each) => words(each) === label);
  button.focus();
  button.click();
};

/** Taps travellers who are ashore, on the first land that has them unless another is given. */
const board = (names, land) => {
  for (const name of names.split(' ').filter(Boolean)) {
    const lands = land === undefined ? all('.land') : [all('.land')[land]];
    lands.flatMap(figures).find((figure) => figure.querySelector('.name').textContent === name).click();
  }
};

/** Boards a load, presses the button that crosses, and waits until the boat has landed. */
const row = (names, land, label = words(all('#routes button')[0])) => {
  board(names, land);
  click(label);
  wait(2000);
};

/** Runs a test's script, and returns what it saw, followed by any error that the page raised. */
const drive = (script) => {
  script();
  return [...seen.splice(0), ...errors.splice(0)].join('\n');
};

Object.assign(window, { wait, see, all, box, words, text, isShown, isInView, figures, look, locate, press, click, board, row, drive });
