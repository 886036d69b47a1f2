// A crossword as the verbs write it on one line: its rows, and then its fields as tags.

/**
 * @typedef {object} Puzzle
 * @property {number} rows
 * @property {number} columns
 * @property {string[]} squares Each is its letters, as in "A", "HEART" or "C/B", or one of these:
 *     "" if it is empty, "#" for a block, and "~" outside the grid.
 * @property {Map<string, string>} fields Clues are among them, by labels such as "17A".
 * @typedef {"A" | "D"} Way
 * @typedef {{label: string, number: number, way: Way, squares: number[]}} Entry
 */

const squarePattern = /\[[^\]]*\]|\{[^}]*\}|./gu;
const gridPattern = /^(?:\[[^\]]*\]|\{[^}]*\}|\S)*/u;
const tagPattern = /("(?:[^"\\]|\\.)*"|[^\s="]+)=("(?:[^"\\]|\\.)*"|\S*)/gu;

/**
 * @param {number} rows
 * @param {number} columns
 * @returns {Puzzle}
 */
export function blank(rows, columns) {
  return {rows, columns, squares: Array(rows * columns).fill(''), fields: new Map()};
}

/**
 * @param {string} text
 * @returns {Puzzle}
 */
export function parse(text) {
  const grid = text.match(gridPattern)?.[0] ?? '';
  const marks = Array.from(grid.matchAll(squarePattern), ([mark]) => mark);
  const squares = marks
    .filter((mark) => mark !== '/')
    .map((mark) => (mark === '.' ? '' : mark.replace(/^[[{](.*)[\]}]$/su, '$1')));
  const unquoted = (/** @type {string} */ word) => (word[0] === '"' ? JSON.parse(word) : word);
  const fields = new Map();
  for (const [, key, value] of text.slice(grid.length).matchAll(tagPattern)) {
    if (!fields.has(unquoted(key))) fields.set(unquoted(key), unquoted(value));
  }
  fields.delete('Genre');
  const columns = marks.indexOf('/');
  return {rows: squares.length / columns, columns, squares, fields};
}

/** @param {Puzzle} puzzle */
export function write({rows, columns, squares, fields}) {
  const marks = squares.map((text) => {
    if (/^[\p{L}#~]?$/u.test(text)) return text || '.';
    return text.includes(']') ? `{${text}}` : `[${text}]`;
  });
  const lines = Array.from({length: rows}, (_, row) =>
    marks.slice(row * columns, (row + 1) * columns).join(''),
  );
  const tags = [...fields]
    .filter(([, value]) => value !== '')
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, value]) => ` ${JSON.stringify(key)}=${JSON.stringify(value)}`);
  return `${lines.join('/')}${rows === 1 ? '/' : ''} Genre=crossword${tags.join('')}`;
}

/** @param {string | undefined} square */
export const isLight = (square) => square !== undefined && square !== '#' && square !== '~';

/**
 * @param {Puzzle} puzzle
 * @param {number} square
 */
export function nameOf({columns}, square) {
  return `r${Math.floor(square / columns) + 1}c${(square % columns) + 1}`;
}

/**
 * The names of the squares that a field such as "Circled" lists.
 * @param {Puzzle} puzzle
 * @param {string} key
 */
export function marked({fields}, key) {
  return new Set(fields.get(key)?.split(' ').filter(Boolean));
}

/** @type {WeakMap<Puzzle, Entry[]>} */
const knownEntries = new WeakMap();

/** Those across, and then those down. @param {Puzzle} puzzle */
export function entriesOf(puzzle) {
  const known = knownEntries.get(puzzle);
  if (known) return known;
  const {columns, squares} = puzzle;
  const bars = {A: marked(puzzle, 'Bars-right'), D: marked(puzzle, 'Bars-below')};
  const steps = {A: 1, D: columns};
  const runsOn = (/** @type {number} */ square, /** @type {Way} */ way) =>
    isLight(squares[square]) &&
    isLight(squares[square + steps[way]]) &&
    (way === 'D' || (square + 1) % columns !== 0) &&
    !bars[way].has(nameOf(puzzle, square));
  /** @type {Entry[]} */ const entries = [];
  for (const square of squares.keys()) {
    const number = (entries.at(-1)?.number ?? 0) + 1;
    for (const way of /** @type {Way[]} */ (['A', 'D'])) {
      if (!runsOn(square, way) || runsOn(square - steps[way], way)) continue;
      const run = [square];
      for (let last = square; runsOn(last, way); last += steps[way]) run.push(last + steps[way]);
      entries.push({label: `${number}${way}`, number, way, squares: run});
    }
  }
  knownEntries.set(puzzle, entries.sort((a, b) => a.way.localeCompare(b.way)));
  return entries;
}

/**
 * In its first reading, with a ? for each empty square.
 * @param {Puzzle} puzzle
 * @param {Entry} entry
 */
export function wordAt({squares}, entry) {
  return entry.squares.map((square) => squares[square].split('/')[0] || '?').join('');
}

/**
 * @param {Puzzle} puzzle
 * @param {string} key
 * @param {string} value
 * @returns {Puzzle}
 */
export function withField(puzzle, key, value) {
  return {...puzzle, fields: new Map(puzzle.fields).set(key, value)};
}

/**
 * A new block renumbers the grid. Each clue then follows its entry, or goes with it.
 * @param {Puzzle} puzzle
 * @param {[number, string][]} changes
 * @returns {Puzzle}
 */
export function withSquares(puzzle, changes) {
  const squares = [...puzzle.squares];
  for (const [square, text] of changes) squares[square] = text;
  const [before, after] = [puzzle, {...puzzle, squares}].map(entriesOf);
  const labels = new Map(after.map((entry) => [`${entry.squares}`, entry.label]));
  const moves = new Map(before.map((entry) => [entry.label, labels.get(`${entry.squares}`)]));
  const fields = new Map();
  for (const [key, value] of puzzle.fields) {
    const [label] = key.split(' ');
    const moved = moves.has(label) ? moves.get(label) : label;
    if (moved) fields.set(moved + key.slice(label.length), value);
  }
  return {...puzzle, squares, fields};
}

/**
 * Spells a word into the empty squares of an entry, around any rebus.
 * @param {Puzzle} puzzle
 * @param {Entry} entry
 * @param {string} word
 */
export function withWord(puzzle, entry, word) {
  const letters = [...word];
  return withSquares(puzzle, entry.squares.map((square) => {
    const own = puzzle.squares[square];
    const [first] = letters.splice(0, [...own.split('/')[0]].length || 1);
    return [square, own || first];
  }));
}
