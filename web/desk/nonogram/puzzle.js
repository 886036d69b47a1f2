// A nonogram as a value that is never changed, and its one line of text.
//
// A picture is a string with a symbol for each cell, row by row: "0" is blank, "1" is black, a
// letter is a colour, and "?" is undecided.

/**
 * @typedef {object} Puzzle
 * @property {number} width
 * @property {number} height
 * @property {Record<string, string>} palette By symbol, as in "#ff0000".
 * @property {string[]} rows Each clue as in "3,1b", or "0".
 * @property {string[]} columns
 * @property {string | null} goal
 */

const blackAndWhite = {0: '#ffffff', 1: '#000000'};
const stockColours = ['#d62828', '#1d4ed8', '#1f8a3b', '#f5a50a', '#7b2391', '#0e9aa7', '#8a5a2b'];
const mostInks = 26;

/** @param {string} cells One line of a picture. */
function clueOf(cells) {
  const runs = cells.match(/([^0?])\1*/g) ?? [];
  return runs.map((run) => run.length + (run[0] === '1' ? '' : run[0])).join(',') || '0';
}

/**
 * @param {Pick<Puzzle, "width" | "height">} size
 * @param {string} picture
 */
export function cluesOf({width, height}, picture) {
  const row = (/** @type {number} */ index) => picture.slice(index * width, (index + 1) * width);
  const column = (/** @type {number} */ index) =>
    Array.from({length: height}, (_, down) => picture[down * width + index]).join('');
  return {
    rows: Array.from({length: height}, (_, index) => clueOf(row(index))),
    columns: Array.from({length: width}, (_, index) => clueOf(column(index))),
  };
}

/**
 * @param {Pick<Puzzle, "width" | "height" | "palette">} puzzle
 * @param {string} goal
 * @returns {Puzzle}
 */
export function withGoal({width, height, palette}, goal) {
  return {width, height, palette, goal, ...cluesOf({width, height}, goal)};
}

/**
 * @param {number} width
 * @param {number} height
 */
export function blank(width, height) {
  return withGoal({width, height, palette: blackAndWhite}, '0'.repeat(width * height));
}

/**
 * The top left corner stays where it is.
 * @param {Puzzle} puzzle
 * @param {string} picture
 * @param {number} width
 * @param {number} height
 */
export function resized(puzzle, picture, width, height) {
  const rows = Array.from({length: height}, (_, row) =>
    picture
      .slice(row * puzzle.width, (row + 1) * puzzle.width)
      .padEnd(width, '0')
      .slice(0, width),
  );
  return withGoal({width, height, palette: puzzle.palette}, rows.join(''));
}

/**
 * @param {string} picture
 * @param {Iterable<[number, string]>} changes Cells and their symbols.
 */
export function painted(picture, changes) {
  const cells = [...picture];
  for (const [cell, symbol] of changes) cells[cell] = symbol;
  return cells.join('');
}

/** @param {Puzzle} puzzle */
export const inksOf = (puzzle) => Object.keys(puzzle.palette).filter((symbol) => symbol !== '0');

/** Those that its clues use. @param {Puzzle} puzzle */
export function usedInks(puzzle) {
  const clues = `${puzzle.rows},${puzzle.columns},`;
  return inksOf(puzzle).filter((ink) =>
    ink === '1' ? /[1-9]\d*,/.test(clues) : clues.includes(ink),
  );
}

/**
 * A colour that the palette lacks, or null if it is full.
 * @param {Puzzle} puzzle
 */
export function spareInk(puzzle) {
  const symbol = [...'abcdefghijklmnopqrstuvwxyz'].find((letter) => !(letter in puzzle.palette));
  if (!symbol || inksOf(puzzle).length >= mostInks) return null;
  const taken = Object.values(puzzle.palette);
  return {symbol, colour: stockColours.find((colour) => !taken.includes(colour)) ?? '#808080'};
}

/** @param {string} field A solution, as the verbs write it. */
export const pictureIn = (field) => field.replaceAll('/', '');

/**
 * @param {Puzzle} puzzle
 * @param {string} name Such as "r4c7" or "r4c7=a".
 */
export function cellNamed(puzzle, name) {
  const [row, column] = (name.match(/\d+/g) ?? []).map(Number);
  return (row - 1) * puzzle.width + column - 1;
}

/**
 * The rows are numbered first, from 0, and then the columns.
 * @param {Puzzle} puzzle
 * @param {string} name Such as "r4" or "column 7".
 */
export function lineNamed(puzzle, name) {
  return Number(name.replace(/\D/g, '')) - 1 + (name.startsWith('c') ? puzzle.height : 0);
}

/**
 * @param {string} text The `puzzle` of a result.
 * @returns {Promise<Puzzle>}
 */
export async function read(text) {
  const fields = Object.fromEntries(text.split(' ').map((word) => word.split('=')));
  const [rows, columns] = [fields.rows.split('/'), fields.columns.split('/')];
  /** @type {Record<string, string>} */
  const palette = {...blackAndWhite};
  for (const colour of fields.colors?.split(',') ?? []) palette[colour[0]] = `#${colour.slice(2)}`;
  const goal = fields.goal ? pictureIn(fields.goal) : null;
  return {width: columns.length, height: rows.length, palette, rows, columns, goal};
}

/** @param {Puzzle} puzzle */
export function write({width, height, palette, rows, columns, goal}) {
  const colours = Object.entries(palette)
    .filter(([symbol, colour]) => symbol !== '1' && (symbol !== '0' || colour !== '#ffffff'))
    .map(([symbol, colour]) => `${symbol}:${colour.slice(1)}`);
  const words = [`nonogram ${height}x${width} rows=${rows.join('/')} columns=${columns.join('/')}`];
  if (colours.length > 0) words.push(`colors=${colours}`);
  if (goal) words.push(`goal=${goal.match(new RegExp(`.{${width}}`, 'g'))?.join('/')}`);
  return words.join(' ');
}
