// The FPGA page: a grid to fill in or load, and a form that sends it to the circuit.

import {announce, guarded, perform} from '../desk/activity.js';
import {answerOf, ask, faultOf} from '../desk/api.js';
import {find, isTyping, make, onSubmit, part, sentenceOf} from '../desk/dom.js';
import {Board} from '../desk/sudoku/board.js';
import {Keys} from '../desk/sudoku/keys.js';
import {Layout} from '../desk/sudoku/layout.js';
import {blank, clashes, read, readDigits, withClue, write} from '../desk/sudoku/puzzle.js';
import {showAnswer} from './answer.js';

/** @typedef {import("../desk/api.js").Result} Result */

const mostListed = 500;

let puzzle = blank(await Layout.named('9x9', false));
let edited = new AbortController();
const board = new Board(puzzle, () => {});
const keys = new Keys(
  () => puzzle,
  ({digit}) => edit(withClue(puzzle, board.cursor, digit)),
);
const choice = find('choice', HTMLSelectElement);

/** @param {Result | null} result */
function show(result) {
  /** @type {string[]} */
  const fields = result?.solutions ?? (result?.solution ? [result.solution] : []);
  const [first, second = first] = fields.map((field) => readDigits(puzzle, field));
  const clashing = clashes(puzzle, puzzle.clues);
  board.show(puzzle, (cell) => {
    const clue = puzzle.clues[cell];
    if (clue) return {digit: clue, tones: clashing.has(cell) ? ['clue', 'conflict'] : ['clue']};
    if (!first) return {tones: []};
    if (first[cell] === second[cell]) return {digit: first[cell], tones: ['entry']};
    return {pair: [first[cell], second[cell]], tones: ['differs']};
  });
  showAnswer(result);
}

/** @param {import("../desk/sudoku/puzzle.js").Puzzle} next */
function edit(next) {
  edited.abort();
  edited = new AbortController();
  puzzle = next;
  keys.show();
  show(null);
}

/** @param {string | Blob} input In any form that the verbs read. */
async function load(input) {
  const job = await ask('convert', {genre: 'sudoku'}, input);
  const found = job.results.filter((result) => result.verdict !== 'error');
  if (found.length === 0) throw new Error(faultOf(job));
  const options = found
    .slice(0, mostListed)
    .map((each) => make('option', {value: each.puzzle}, each.title ?? `Line ${each.line}`));
  choice.replaceChildren(...options);
  part('choice-field').hidden = found.length === 1;
  edit(await read(found[0].puzzle));
  const remark = found.length > mostListed ? `The first ${mostListed} puzzles are listed.` : '';
  if (job.exit === 0) announce(remark);
  else announce(sentenceOf(faultOf(job).slice(0, 600)), 'bad');
}

/** @param {Record<string, string>} fields */
async function send({action, target}) {
  const options = {action, compare: true, simulate: target !== 'board'};
  const circuit = target === 'large' ? target : '';
  const order = {verb: 'fpga', options: {...options, circuit}, input: write(puzzle)};
  const job = await perform('Asking the circuit', order, edited.signal);
  if (job) show(answerOf(job));
}

/** @param {string} difficulty */
async function makeSample(difficulty) {
  const seed = Math.floor(Math.random() * 1e9);
  const order = {verb: 'generate', options: {genre: 'sudoku', difficulty, seed}, input: ''};
  const job = await perform('Making a puzzle', order, edited.signal);
  if (job && !job.cutoff) await load(answerOf(job).puzzle);
}

/**
 * A list whose choice is an order, and so can be given again.
 * @param {string} id
 * @param {(value: string) => unknown} act
 */
function onOrder(id, act) {
  const list = find(id, HTMLSelectElement);
  list.addEventListener('change', () => {
    const {value} = list;
    list.value = '';
    guarded(act)(value);
  });
}

onSubmit('send', guarded(send));
onOrder('sample', makeSample);
onOrder('size', async (name) => edit(blank(await Layout.named(name, false))));
choice.addEventListener(
  'change',
  guarded(async () => edit(await read(choice.value))),
);
part('file').addEventListener('change', () => {
  const file = find('file', HTMLInputElement).files?.[0];
  if (file) guarded(load)(file);
});
addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text');
  if (text && !isTyping(event)) guarded(load)(text);
});

edit(puzzle);
part('desk').inert = false;
