'use strict';

// What every page needs: its data, and the drawing of figures.

const byId = (id) => document.getElementById(id);
const pageData = JSON.parse(byId('data').textContent);

function add(parent, tag, className = '', text = '') {
  const element = parent.appendChild(document.createElement(tag));
  if (className) element.className = className;
  element.textContent = text;
  return element;
}

function addParagraphs(parent, text) {
  text.split('\n').filter(Boolean).forEach((line) => add(parent, 'p', '', line));
}

/** A glyph is SVG markup, in which any text from the puzzle has been escaped. */
function addGlyph(parent, glyph) {
  parent.insertAdjacentHTML('beforeend', `<svg viewBox="-22 -15 44 30" aria-hidden="true">${glyph}</svg>`);
}

function addKey(list, key) {
  for (const entry of key) {
    const item = add(list, 'li');
    if (entry.glyph) addGlyph(item, entry.glyph);
    add(item, 'span', '', entry.label);
  }
}

/** Adds a whole cast, and returns each traveller's figures. A large crowd is one figure with a count. */
function addFigures(parent, tag, cast) {
  return cast.map((traveller) => Array.from({ length: traveller.numbered ? 1 : traveller.count }, () => {
    const figure = add(parent, tag, 'figure');
    figure.title = traveller.about;
    addGlyph(figure, traveller.glyph);
    add(figure, 'span', 'name', traveller.label).dir = 'auto';
    if (traveller.numbered) {
      const count = add(figure, 'b', 'count', `×${traveller.count}`);
      count.style.setProperty('--digits', `${count.textContent.length + 0.5}ch`);
    }
    traveller.numbers.forEach((number) => add(figure, 'small', 'number', number));
    traveller.counters.forEach(() => add(figure, 'small', 'number counter'));
    showCounters(figure, traveller.counters);
    return figure;
  }));
}

/** Shows a traveller's own counters, such as "tired 1". Any that is not 0 stands out. */
function showCounters(figure, counters) {
  figure.querySelectorAll('.counter').forEach((element, index) => {
    element.textContent = counters[index];
    element.classList.toggle('raised', !counters[index].endsWith(' 0'));
  });
}
