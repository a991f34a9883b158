// Worksheets for printing. They are made without the answer, so they cannot give it away.

function addWorksheets(parent, puzzles) {
  // Letter paper has 255 mm inside its margins. If less than 60 mm is left, the rows get their own sheet.
  const MAX_QUESTION_PIXELS = 195 * (96 / 25.4);
  const sheets = puzzles.map((puzzle) => {
    const sheet = add(parent, 'section', 'worksheet');
    addQuestion(add(sheet, 'div'), puzzle);
    addRoomForAnswer(add(sheet, 'div', 'answer'), puzzle);
    return sheet;
  });
  // All are measured before any is changed, so that the browser lays them out only once.
  const long = sheets.filter((sheet) => sheet.firstChild.offsetHeight > MAX_QUESTION_PIXELS);
  long.forEach((sheet) => sheet.classList.add('long'));
}

function addQuestion(parent, { title, statement, cast, key }) {
  const header = add(parent, 'header');
  add(header, 'h1', '', title).dir = 'auto';
  add(header, 'p', 'blank', 'Name:');
  addParagraphs(parent, statement);
  addFigures(add(parent, 'div', 'figures'), 'div', cast);
  addKey(add(parent, 'ul', 'key'), key);
}

function addRoomForAnswer(parent, { places, amounts, counters }) {
  const ROWS_FOR_ANY_PAPER = 50;
  const claim = add(parent, 'p', 'blank');
  add(claim, 'span', 'checkbox');
  claim.append('It cannot be done, because');
  add(parent, 'p', '', 'Otherwise, write one crossing in each row. If you need more rows, continue on the back.');
  const columns = [
    ['', '8mm'],
    ['From → to', 'minmax(0, 2fr)'],
    ['Who is in the boat', 'minmax(0, 3fr)'],
    ...places.map((name) => [`Now at ${name}`, 'minmax(0, 4fr)']),
    ...[...amounts, ...counters].map((name) => [name, 'minmax(0, 1.3fr)']),
  ];
  parent.style.setProperty('--columns', columns.map(([, width]) => width).join(' '));
  const headings = add(parent, 'div', 'row columns');
  columns.forEach(([heading]) => add(headings, 'div', '', heading));
  const rows = add(parent, 'div', 'rows');
  for (let number = 1; number <= ROWS_FOR_ANY_PAPER; number++) {
    const row = add(rows, 'div', 'row');
    columns.forEach((column, index) => add(row, 'div', '', index === 0 ? number : ''));
  }
}
