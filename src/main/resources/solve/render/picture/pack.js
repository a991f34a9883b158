// A worksheet for each puzzle of a set, and then the answer key.

addWorksheets(byId('sheets'), pageData.puzzles);
for (const { answer, verdict, crossings } of pageData.puzzles) {
  const section = add(byId('answers'), 'section');
  add(section, 'h2', '', answer);
  add(section, 'p', '', verdict);
  const list = add(section, 'ol');
  crossings.forEach((crossing) => add(list, 'li', '', crossing));
}
