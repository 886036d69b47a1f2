// The desk for find-all puzzles: it joins the board and the panels to what all desks share.

import {guarded} from '../activity.js';
import {Desk} from '../desk.js';
import {make, part, say, tabs} from '../dom.js';
import {Explanation} from '../explanation.js';
import {Board} from './board.js';
import {Editor} from './editor.js';
import {Tally} from './findings.js';
import {Play} from './play.js';
import {blank, read, rowsIn, write} from './puzzle.js';
import {Tools} from './tools.js';

/**
 * @typedef {object} Facts
 * @property {string} technique
 * @property {string[]} pattern
 * @property {string} [position]
 */

const mostOptionsShown = 1000;

const genre = {name: 'findall', read, write, show, playHistory};
/** @type {Desk<import("./puzzle.js").Puzzle>} */
const desk = new Desk(genre, blank(5, 6));
const board = new Board(part('board'), guarded(press), (cell) => {
  play.point(cell);
  if (desk.isPlaying) showBoard();
});
const editor = new Editor(desk);
const tally = new Tally(desk, showAll);
const tools = new Tools(desk);
const play = new Play(desk, showAll);
/** @type {Explanation<import("../explanation.js").Step & Facts>} */
const explanation = new Explanation(desk, showBoard, (step) => step.technique);

function playHistory() {
  return play.history;
}

/**
 * @param {import("./shapes.js").Cell} cell
 * @param {boolean} isDragged
 */
function press(cell, isDragged) {
  if (!desk.isPlaying) return editor.press(cell, isDragged);
  return isDragged ? undefined : play.press(cell);
}

/**
 * @param {string[]} matrix
 * @param {string[]} chosen
 */
function showMatrix([items, ...options], chosen) {
  const focused = document.activeElement?.id;
  const rest = options.length - mostOptionsShown;
  say('items', items + (rest > 0 ? `\n(${rest.toLocaleString('en')} options are not shown)` : ''));
  const lines = options.slice(0, mostOptionsShown).map((option, index) => {
    const box = make('input', {type: 'checkbox', id: `option-${index}`, disabled: !desk.isPlaying});
    box.checked = chosen.includes(option);
    box.addEventListener('change', () => play.toggle(option));
    const label = make('label', {className: 'check'}, box, option);
    return make('li', {}, label);
  });
  part('options').replaceChildren(...lines);
  if (focused?.startsWith('option-')) document.getElementById(focused)?.focus();
}

function showBoard() {
  const {puzzle, isPlaying} = desk;
  const {shown} = explanation;
  const step = shown?.steps[shown.index];
  const text = step ? step.position : tally.solution;
  part('desk').classList.toggle('is-stepping', !isPlaying && step !== undefined);
  part('desk').dataset.form = puzzle.matrix ? 'matrix' : 'packing';
  const {rows, options} = play.history.current;
  const chosen = isPlaying ? options : (text?.split(' | ') ?? []);
  if (puzzle.matrix) return showMatrix(puzzle.matrix, chosen);
  const marked = new Set(isPlaying ? play.preview : (step?.pattern ?? tally.conflict));
  const tone = isPlaying || step ? 'pointed' : 'conflict';
  const drawn = isPlaying ? rows : text ? rowsIn(text) : puzzle.rows;
  board.show(puzzle, drawn, (name) => (marked.has(name) ? tone : ''));
}

function showAll() {
  tally.show();
  if (desk.isPlaying) play.show(tally.intended);
  showBoard();
}

/** @param {"puzzle" | "mode"} change */
function show(change) {
  if (change === 'puzzle') {
    tally.start();
    explanation.forget();
    editor.show();
    guarded(() => tools.forget())();
  }
  if (desk.isPlaying) play.resume();
  showAll();
}

tabs('desk-tabs', guarded(() => {
  showBoard();
  return tools.showText();
}));

await desk.start();
