// The Sudoku desk: it joins the grid and the panels to the machinery that all desks share.

import {Desk} from '../desk.js';
import {find, part, tabs} from '../dom.js';
import {Explanation} from '../explanation.js';
import {analyse} from './analysis.js';
import {Board} from './board.js';
import {Changes} from './changes.js';
import {settersView, showFindings} from './findings.js';
import {Keys} from './keys.js';
import {Layout} from './layout.js';
import {listenToNew} from './novelty.js';
import {Play} from './play.js';
import {blank, read, withClue, write} from './puzzle.js';
import {Ratings} from './ratings.js';
import {stepView} from './steps.js';

const classic = {name: '9x9', corners: [{row: 0, column: 0}], box: {height: 3, width: 3}};
const empty = blank(new Layout(classic, false));

/** @type {Desk<import("./puzzle.js").Puzzle>} */
const desk = new Desk({name: 'sudoku', read, write, show, playHistory: () => play.history}, empty);
const board = new Board(empty, () => desk.isPlaying && showBoard());
const keys = new Keys(() => desk.puzzle, enter);
const analysis = analyse(desk, showAll);
/** @type {Explanation<import("./steps.js").Step>} */
const explanation = new Explanation(desk, showBoard, (step) => `SE ${step.rating.toFixed(1)}`);
const ratings = new Ratings(desk);
const changes = new Changes(desk, showBoard);
const play = new Play(desk, showBoard);

/**
 * A verdict mostly comes within a frame or two. Until then the last grid stays, with its own
 * answers, so that an edit is drawn once and nothing flickers.
 */
const longestHold = 40;
let hold = 0;

function showAll() {
  clearTimeout(hold);
  hold = 0;
  showFindings(desk.puzzle, analysis.findings);
  showBoard();
}

function showBoard() {
  if (hold) return showAll();
  const {shown} = explanation;
  const step = shown && stepView(desk.puzzle, desk.puzzle.clues, shown.steps, shown.index);
  const view = desk.isPlaying ? play.view(board.cursor) : step;
  part('desk').classList.toggle('is-stepping', !desk.isPlaying && view !== null);
  const lookOf = view?.lookOf ?? settersView(desk.puzzle, analysis.findings, changes.added);
  board.show(desk.puzzle, lookOf, view?.links);
}

/** @param {"puzzle" | "mode"} change */
function show(change) {
  if (change === 'puzzle') {
    analysis.start();
    for (const panel of [explanation, ratings, changes]) panel.forget();
    keys.show();
  }
  if (desk.isPlaying) play.resume();
  if (change === 'puzzle' && !desk.isPlaying && board.fits(desk.puzzle)) {
    hold ||= setTimeout(showAll, longestHold);
  } else {
    showAll();
  }
}

/** @param {import("./keys.js").Stroke} stroke */
function enter(stroke) {
  if (desk.isPlaying) return play.enter(board.cursor, stroke);
  // A number may have a second digit to come, so there a space moves on and clears nothing.
  const hasNumbers = desk.puzzle.alphabet === 'numbers';
  const advances = find('advance', HTMLInputElement).checked;
  if (!(hasNumbers && advances && stroke.movesOn)) {
    desk.edit(withClue(desk.puzzle, board.cursor, stroke.digit));
  }
  if (advances && (stroke.movesOn || (stroke.digit && !hasNumbers))) board.focus(board.cursor + 1);
}

listenToNew(desk);
tabs('desk-tabs', showBoard);
part('layers').addEventListener('change', showBoard);
part('zoom').addEventListener('change', () => {
  part('board').classList.toggle('is-zoomed', find('zoom', HTMLInputElement).checked);
});

await desk.start();
