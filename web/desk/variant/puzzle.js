// A variant as a value, and the one line in which the verbs write it. It extends the Sudoku desk's
// puzzle, so that both desks share a grid, a keypad, their questions and their play.

import {fetchJson} from '../api.js';
import {Layout} from '../sudoku/layout.js';
import {digitOf, symbolOf} from '../sudoku/puzzle.js';

/**
 * One statement, such as `cage 15: r1c1 r1c2`.
 * @typedef {{rule: string, values: number[], lists: string[][]}} Constraint
 */

/**
 * What the studio says of a puzzle's regions and constraints.
 * @typedef {object} Survey
 * @property {string} subject The text that it is about.
 * @property {string} picture An SVG of all but the digits, with a cell of margin.
 * @property {{text: string, sample?: string}[]} sentences
 * @property {string[]} names Of the constraints.
 * @property {number[]} regions From 0, or -1 for none.
 * @property {number[][]} rivals The houses, and then other cells whose digits must differ.
 */

/**
 * @typedef {object} Parts
 * @property {number} size
 * @property {number[]} clues
 * @property {(number[] | null)[]} [marks]
 * @property {number[]} [regions] Unless they are the usual boxes.
 * @property {Constraint[]} constraints
 * @property {Record<string, string>} words Its title, author and rules in the setter's words.
 * @property {string} [solution] As it was stored.
 * @property {string[]} cosmetics Whole statements.
 * @property {Survey} [survey]
 * @typedef {Parts & import("../sudoku/puzzle.js").Puzzle & {survey: Survey}} Puzzle
 */

/** Rows, columns and whatever else keeps digits apart. The picture has the regions' lines. */
class Grid extends Layout {
  /** @type {number[][][]} */ #groups;

  /**
   * @param {number} size
   * @param {Survey} survey
   */
  constructor(size, {rivals, regions}) {
    const corners = [{row: 0, column: 0}];
    super({name: `${size}x${size}`, corners, box: {height: 1, width: size}}, false);
    this.houses = new Map(rivals.map((cells, index) => [`group ${index}`, cells]));
    for (const cells of rivals.filter(({length}) => length === size)) {
      for (const name of this.#namesOf(cells, regions)) this.houses.set(name, cells);
    }
    this.#groups = this.cells.map(() => []);
    for (const cells of rivals) {
      for (const cell of cells) this.#groups[cell].push(cells);
    }
  }

  /** @param {number} cell */
  housesOf(cell) {
    return this.#groups[cell];
  }

  /**
   * What an explanation may call a house.
   * @param {number[]} house
   * @param {number[]} regions
   */
  #namesOf(house, regions) {
    const first = Math.min(...house);
    const {row, column} = this.cells[first];
    const all = (/** @type {(place: {row: number, column: number}) => boolean} */ test) =>
      house.every((cell) => test(this.cells[cell]));
    if (all((each) => each.row === row)) return [`row ${row + 1}`];
    if (all((each) => each.column === column)) return [`column ${column + 1}`];
    if (all((each) => each.row === each.column)) return ['the falling diagonal'];
    if (all((each) => each.row + each.column === this.digits - 1)) return ['the rising diagonal'];
    const isRegion = regions[first] >= 0 && house.every((cell) => regions[cell] === regions[first]);
    if (!isRegion) return [`the group at ${this.nameOf(first)}`];
    return [`box ${regions[first] + 1}`, `the region at ${this.nameOf(first)}`];
  }
}

const written = 'from-1';

/** @param {number[]} digits */
export const symbolsOf = (digits) =>
  digits.map((digit) => symbolOf({alphabet: written}, digit)).join('');

/**
 * @param {string} symbols
 * @param {number} size
 */
const digitsIn = (symbols, size) =>
  [...symbols].map((symbol) => digitOf({alphabet: written, layout: {digits: size}}, symbol));

/** @param {Constraint} constraint */
function statementOf({rule, values, lists}) {
  const places = lists.map((list) => list.join(' ')).join(' / ');
  return [rule, ...values].join(' ') + (places && `: ${places}`);
}

/** @param {Parts} puzzle */
export function write({size, clues, marks = [], regions, constraints, words, solution, cosmetics}) {
  const nameOf = (/** @type {number} */ cell) =>
    `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
  return [
    `variant ${size}x${size}`,
    ...['title', 'author', 'rules'].map(
      (name) => words[name] && `${name}: ${JSON.stringify(words[name])}`,
    ),
    `grid: ${symbolsOf(clues)}`,
    regions && `regions: ${symbolsOf(regions.map((region) => region + 1))}`,
    ...marks.map((digits, cell) => digits && `marks ${digits.join(' ')}: ${nameOf(cell)}`),
    ...constraints.map(statementOf),
    solution && `solution: ${solution}`,
    ...cosmetics,
  ]
    .filter(Boolean)
    .join('; ');
}

/**
 * @param {number} size
 * @returns {Parts}
 */
export function blank(size) {
  return {size, clues: Array(size ** 2).fill(0), constraints: [], words: {}, cosmetics: []};
}

/**
 * @param {Parts} puzzle
 * @param {string} statement
 */
function addStatement(puzzle, statement) {
  const {size} = puzzle;
  const [, head, body] = /^([^:]*):?\s*(.*)$/s.exec(statement) ?? [];
  const [rule, ...words] = head.split(' ');
  const values = words.map((word) => ({X: 10, V: 5})[word] ?? Number(word));
  if (['title', 'author', 'rules'].includes(rule)) {
    puzzle.words[rule] = JSON.parse(body);
  } else if (rule === 'grid') {
    puzzle.clues = digitsIn(body, size);
  } else if (rule === 'regions') {
    puzzle.regions = digitsIn(body, size).map((digit) => digit - 1);
  } else if (rule === 'solution') {
    puzzle.solution = body;
  } else if (rule === 'cosmetic') {
    puzzle.cosmetics.push(statement);
  } else if (rule === 'marks') {
    const [row, column] = body.slice(1).split('c').map(Number);
    puzzle.marks ??= puzzle.clues.map(() => null);
    puzzle.marks[(row - 1) * size + column - 1] = values;
  } else {
    const lists = body ? body.split(' / ').map((list) => list.split(' ')) : [];
    puzzle.constraints.push({rule, values, lists});
  }
}

/**
 * Asks the studio about a puzzle, unless only its digits or words have changed. It throws, with
 * the reason, if a constraint is not well formed.
 * @param {Parts} parts
 * @returns {Promise<Puzzle>}
 */
export async function surveyed(parts) {
  const {size, regions, constraints, cosmetics} = parts;
  const subject = write({...blank(size), regions, constraints, cosmetics});
  if (parts.survey?.subject === subject) return /** @type {Puzzle} */ (parts);
  /** @type {Survey} */
  const survey = await fetchJson('/desk/variant/survey', {method: 'POST', body: subject});
  return {
    ...parts,
    survey: {...survey, subject},
    layout: new Grid(size, survey),
    alphabet: size > 9 ? 'numbers' : written,
    written,
    ruleNames: survey.names,
  };
}

/** @param {string} line */
export function read(line) {
  const [header, ...statements] = line.match(/(?:[^;"]+|"(?:[^"\\]|\\.)*")+/gs) ?? [''];
  const puzzle = blank(Number(header.split('x')[1]));
  for (const statement of statements) addStatement(puzzle, statement.trim());
  return surveyed(puzzle);
}
