// The crossword desk: it joins the grid and the panels to what all desks share.

import {guarded} from '../activity.js';
import {Desk} from '../desk.js';
import {find, part, tabs} from '../dom.js';
import {Board} from './board.js';
import {Clues} from './clues.js';
import {Editor} from './editor.js';
import {Filling} from './filling.js';
import {Findings} from './findings.js';
import {Lists} from './lists.js';
import {Play} from './play.js';
import {blank, parse, write} from './puzzle.js';

const empty = blank(15, 15);
const read = async (/** @type {string} */ text) => parse(text);

/** @type {import("./editor.js").Desk} */
const desk = new Desk({name: 'crossword', read, write, show, playHistory, options}, empty);
/** @type {Board} */
const board = new Board(empty, showAll, (square) => editor.press(square));
const lists = new Lists(() => show('puzzle'));
const play = new Play(desk, board, showAll);
const editor = new Editor(desk, board, play);
const findings = new Findings(desk, lists, showAll);
const filling = new Filling(desk, board, lists);
const clues = new Clues(desk, board);

function playHistory() {
  return play.history;
}

/** The same list serves a picture of the rogues. @param {string} verb */
function options(verb) {
  return verb === 'render' ? lists.options : {};
}

function showAll() {
  findings.show();
  if (desk.isPlaying) play.show();
  board.show(desk.isPlaying ? play.view() : findings.view());
  clues.show();
  filling.show();
}

/** @param {"puzzle" | "mode"} change */
function show(change) {
  if (change === 'puzzle') {
    board.take(desk.puzzle);
    clues.take();
    findings.start();
  }
  if (desk.isPlaying) play.resume();
  showAll();
}

tabs('desk-tabs', showAll);
for (const [id, name] of [['zoom', 'is-zoomed'], ['show-rogues', 'shows-rogues']]) {
  const box = find(id, HTMLInputElement);
  box.addEventListener('change', () => part('board').classList.toggle(name, box.checked));
}

await guarded(() => lists.restore())();
await desk.start();
