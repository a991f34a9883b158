// What a browser test can do on a page, and see there.

const seen = [];
const see = (...things) => seen.push(things.join(' | '));
const wait = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const words = (element) => element.innerText.trim().split(/\s+/).join(' ');
const text = (id) => words(document.getElementById(id));
const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
const figures = (root) => all('.figure', root).filter(isShown);

/** Who is on each land and then in the boat, as "A B / C / (a)". */
function look() {
  const names = (root) => figures(root).map(words).join(' ');
  return `${all('.land').map(names).join(' / ')} / (${names(document.getElementById('boat'))})`.trim();
}

function press(key) {
  document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
}

function click(label) {
  const button = all('button').find((each) => words(each) === label);
  button.focus();
  button.click();
}

/** Picks travellers who are ashore, on the first land that has them unless another is given. */
function pick(names, land) {
  for (const name of names.split(' ').filter(Boolean)) {
    const lands = land === undefined ? all('.land') : [all('.land')[land]];
    lands.flatMap(figures).find((figure) => figure.querySelector('.name').textContent === name).click();
  }
}

/** Boards a load, presses the button that crosses, and waits until the boat has landed. */
async function row(names, land, label = words(all('#routes button')[0])) {
  pick(names, land);
  click(label);
  await wait(2000);
}
