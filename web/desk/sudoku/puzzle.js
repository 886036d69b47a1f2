// A Sudoku as a value, and the one form of it that the verbs write. They read all the others.

import {Layout} from './layout.js';

/**
 * @typedef {object} Puzzle
 * @property {Layout} layout
 * @property {string} alphabet
 * @property {number[]} clues With 0 for an empty cell.
 * @property {(number[] | null)[]} [marks] The digits that it allows, where that is not all.
 * @property {string} [written] The alphabet of the verbs' fields, if it is not the one on show.
 * @property {string[]} [ruleNames] Of a variant's constraints.
 */

/** @type {Record<string, string>} */
const alphabets = {
  'from-1': '123456789ABCDEFGHIJKLMNOP',
  'from-0': '0123456789ABCDEFGHIJKLMNO',
  letters: 'ABCDEFGHIJKLMNOPQRSTUVWXY',
};

/** @param {Layout} layout */
export function allDigits(layout) {
  return Array.from({length: layout.digits}, (_, index) => index + 1);
}

/**
 * @param {{alphabet: string}} puzzle
 * @param {number} digit
 */
export function symbolOf({alphabet}, digit) {
  if (digit === 0) return '.';
  return alphabet === 'numbers' ? `${digit}` : alphabets[alphabet][digit - 1];
}

/**
 * 0 for anything that is no digit of this puzzle.
 * @param {{alphabet: string, layout: {digits: number}}} puzzle
 * @param {string} symbol
 */
export function digitOf({alphabet, layout}, symbol) {
  const inAlphabet = () => (symbol ? alphabets[alphabet].indexOf(symbol.toUpperCase()) + 1 : 0);
  const digit = alphabet === 'numbers' ? Number(symbol) : inAlphabet();
  return digit >= 1 && digit <= layout.digits ? digit : 0;
}

/**
 * @param {Layout} layout
 * @returns {Puzzle}
 */
export function blank(layout) {
  const alphabet = layout.digits > 25 ? 'numbers' : 'from-1';
  return {layout, alphabet, clues: layout.cells.map(() => 0)};
}

/** @param {Puzzle} puzzle */
export function hasMarks({marks}) {
  return marks?.some(Boolean) ?? false;
}

/** A variant's constraints are clues too. @param {Puzzle} puzzle */
export function countClues({clues, ruleNames = []}) {
  return clues.filter(Boolean).length + ruleNames.length;
}

/**
 * @template {Puzzle} Kind
 * @param {Kind} puzzle
 * @param {number} cell
 * @param {number} digit
 * @returns {Kind}
 */
export function withClue(puzzle, cell, digit) {
  const {clues, marks} = puzzle;
  return {...puzzle, clues: clues.with(cell, digit), marks: marks?.with(cell, null)};
}

/** The cell for each symbol of a field. @param {Layout} layout */
function fieldOrder(layout) {
  if (!layout.isSamurai) return layout.canvas;
  return layout.plan.corners.flatMap((corner) => layout.cellsOfGrid(corner));
}

/** @param {Puzzle} puzzle */
const asWritten = ({layout, alphabet, written}) => ({layout, alphabet: written ?? alphabet});

/**
 * Reads a solution, or any other grid that is written as this puzzle is.
 * @param {Puzzle} shown
 * @param {string} field
 */
export function readDigits(shown, field) {
  const puzzle = asWritten(shown);
  const symbols = field.split(puzzle.alphabet === 'numbers' ? ' ' : '');
  const digits = puzzle.layout.cells.map(() => 0);
  fieldOrder(puzzle.layout).forEach((cell, index) => {
    if (cell >= 0) digits[cell] = digitOf(puzzle, symbols[index]);
  });
  return digits;
}

/**
 * Reads the digits of each cell: nine places for each, or lists with spaces between them.
 * @param {Puzzle} shown
 * @param {string} field
 */
export function readCandidates(shown, field) {
  const puzzle = asWritten(shown);
  const lists = field.includes(' ') ? field.split(' ') : (field.match(/.{9}/g) ?? []);
  const between = puzzle.alphabet === 'numbers' ? '/' : '';
  return lists.map((list) =>
    list
      .split(between)
      .map((symbol) => digitOf(puzzle, symbol))
      .filter(Boolean),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {string} name Such as `r4c7=3`.
 */
export function candidateNamed(puzzle, name) {
  const symbol = name.split('=')[1] ?? '';
  const digit = digitOf(puzzle, symbol) || digitOf(asWritten(puzzle), symbol);
  return {cell: puzzle.layout.cellNamed(name), digit};
}

/**
 * @param {string} text A field and its tags.
 * @returns {Promise<Puzzle>}
 */
export async function read(text) {
  const field = text.replace(/\s(layout=|symbols=|diagonals).*/s, '').trim();
  const tag = (/** @type {string} */ name) => new RegExp(`\\s${name}=(\\S+)`).exec(text)?.[1];
  const symbols = field.includes(' ') ? field.split(' ').length : field.length;
  const name = tag('layout') ?? (symbols === 405 ? 'samurai' : '9x9');
  const empty = blank(await Layout.named(name, /\sdiagonals/.test(text)));
  const puzzle = {...empty, alphabet: tag('symbols') ?? empty.alphabet};
  if (name !== '9x9' || symbols !== 729) return {...puzzle, clues: readDigits(puzzle, field)};
  const lists = readCandidates(puzzle, field);
  return {
    ...puzzle,
    clues: lists.map((list) => (list.length === 1 ? list[0] : 0)),
    marks: lists.map((list) => (list.length === 1 || list.length === 9 ? null : list)),
  };
}

/** @param {Puzzle} puzzle */
export function write(puzzle) {
  const {layout, alphabet, clues, marks} = puzzle;
  if (hasMarks(puzzle)) {
    const all = allDigits(layout);
    const allowed = clues.map((clue, cell) => (clue ? [clue] : (marks?.[cell] ?? all)));
    return allowed
      .flatMap((list) => all.map((each) => (list.includes(each) ? each : '.')))
      .join('');
  }
  const symbols = fieldOrder(layout).map((cell) =>
    cell < 0 ? '#' : symbolOf(puzzle, clues[cell]),
  );
  const words = [symbols.join(alphabet === 'numbers' ? ' ' : '')];
  const isUsual = alphabet === 'from-1' && layout.digits <= 9;
  if (!isUsual || (layout.plan.name !== '9x9' && !layout.isSamurai)) {
    words.push(`layout=${layout.plan.name}`);
  }
  if (!isUsual) words.push(`symbols=${alphabet}`);
  if (layout.diagonals) words.push('diagonals');
  return words.join(' ');
}

/**
 * The digits that no digit in its houses rules out of each empty cell.
 * @param {Puzzle} puzzle
 * @param {number[]} digits
 */
export function plainCandidates({layout, marks}, digits) {
  const all = allDigits(layout);
  const taken = new Map(
    [...layout.houses.values()].map((house) => [house, new Set(house.map((cell) => digits[cell]))]),
  );
  return digits.map((digit, cell) => {
    const isFree = (/** @type {number} */ each) =>
      layout.housesOf(cell).every((house) => !taken.get(house)?.has(each));
    return digit ? [] : (marks?.[cell] ?? all).filter(isFree);
  });
}

/**
 * The cells whose digit stands twice in a house, or is one that the puzzle's marks forbid.
 * @param {Puzzle} puzzle
 * @param {number[]} digits
 */
export function clashes({layout, marks}, digits) {
  /** @type {Set<number>} */
  const found = new Set();
  for (const house of layout.houses.values()) {
    /** @type {Map<number, number>} */
    const seen = new Map();
    for (const cell of house.filter((each) => digits[each])) {
      const other = seen.get(digits[cell]);
      if (other !== undefined) found.add(other).add(cell);
      if (marks?.[cell]?.includes(digits[cell]) === false) found.add(cell);
      seen.set(digits[cell], cell);
    }
  }
  return found;
}
