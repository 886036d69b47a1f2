// A puzzle is its text, with what the studio read in it.

import {ask, faultOf} from '../api.js';

/**
 * @typedef {{name: string, items: string[], labels: string[], ordered: boolean}} Category
 * @typedef {{number: number, text: string, meaning: string}} Clue
 * @typedef {object} Puzzle
 * @property {string} text
 * @property {string[]} story
 * @property {Category[]} categories
 * @property {Clue[]} clues
 * @property {string[]} questions
 */

/**
 * A square is named by the category and place of one item and then of the other, as in "0,2,1,0".
 * The earlier category comes first.
 * @param {number[]} numbers
 */
export const squareOf = (numbers) => numbers.join();

/** @param {string} square */
export const numbersOf = (square) => square.split(',').map(Number);

/**
 * The names of a square's two items.
 * @param {Puzzle} puzzle
 * @param {string} square
 */
export function labelsOf({categories}, square) {
  const [one, row, other, column] = numbersOf(square);
  return [categories[one].labels[row], categories[other].labels[column]];
}

/**
 * The other squares of its row and column, in its block.
 * @param {Puzzle} puzzle
 * @param {string} square
 */
export function rivalsOf({categories}, square) {
  const [one, row, other, column] = numbersOf(square);
  const places = [...categories[0].items.keys()];
  return places
    .flatMap((place) => [squareOf([one, row, other, place]), squareOf([one, place, other, column])])
    .filter((rival) => rival !== square);
}

/**
 * @param {string} text
 * @param {AbortSignal} [signal]
 * @returns {Promise<Puzzle>}
 */
export async function understand(text, signal) {
  const job = await ask('convert', {genre: 'logic', to: 'json'}, `${text}\n`, signal);
  if (job.exit !== 0) throw new Error(faultOf(job));
  if (job.results.length > 1) {
    throw new Error(`line ${job.results[1].line}: a second puzzle starts here`);
  }
  return {...JSON.parse(job.results[0].text), text};
}

/** @param {string} field */
export function read(field) {
  return understand(field.replaceAll(' | ', '\n').replace(/\n(?=\d+\. )/, '\n\n'));
}

/** @param {Puzzle} puzzle */
export const write = (puzzle) => puzzle.text;

const starters = {Name: ['Ann', 'Bob', 'Cy'], House: ['1', '2', '3'], Pet: ['cat', 'dog', 'fox']};

/** @type {Puzzle} */
export const blank = {
  text: `${Object.entries(starters)
    .map(([name, items]) => `${name}: ${items.join(', ')}\n`)
    .join('')}\n`,
  story: [],
  categories: Object.entries(starters).map(([name, items]) => {
    const ordered = name === 'House';
    return {name, items, ordered, labels: items.map((item) => (ordered ? `House ${item}` : item))};
  }),
  clues: [],
  questions: [],
};
