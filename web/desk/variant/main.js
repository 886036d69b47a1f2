// The variant desk: the Sudoku desk's grid, questions and play, with a pen for the constraints.

import {Desk} from '../desk.js';
import {find, part, tabs} from '../dom.js';
import {Explanation} from '../explanation.js';
import {analyse} from '../sudoku/analysis.js';
import {Board} from '../sudoku/board.js';
import {Changes} from '../sudoku/changes.js';
import {settersView, showFindings} from '../sudoku/findings.js';
import {Keys} from '../sudoku/keys.js';
import {Play} from '../sudoku/play.js';
import {withClue} from '../sudoku/puzzle.js';
import {stepView} from '../sudoku/steps.js';
import {Editor} from './editor.js';
import {showOverlay} from './overlay.js';
import {listenToPanels, showRating} from './panels.js';
import {Pen} from './pen.js';
import {blank, read, surveyed, symbolsOf, write} from './puzzle.js';
import {Rulebook} from './rulebook.js';

const empty = await surveyed(blank(9));

/** @type {Desk<import("./puzzle.js").Puzzle>} */
const desk = new Desk(
  {name: 'variant', read, write, show, exported, playHistory: () => play.history},
  empty,
);
const editor = new Editor(desk);
/** As the stylesheet places them. */
const marksArea = {left: 0.16, top: 0.27, width: 0.68, height: 0.62};
const board = new Board(empty, () => desk.isPlaying && showBoard(), marksArea);
const keys = new Keys(() => desk.puzzle, enter);
const pen = new Pen(desk, editor, board, showBoard);
const rulebook = new Rulebook(desk, editor);
const analysis = analyse(desk, showAll);
/** @type {Explanation<import("../sudoku/steps.js").Step>} */
const explanation = new Explanation(desk, showBoard, (step) => `rated ${step.rating.toFixed(1)}`);
const changes = new Changes(desk, showBoard);
const play = new Play(desk, showBoard);

/** With the title on the desk and, for programs that check a solver's answer, its solution. */
function exported() {
  const {puzzle, sheet} = desk;
  const {verdict, solutions = []} = analysis.findings;
  const solution = puzzle.solution ?? (verdict === 'unique' ? symbolsOf(solutions[0]) : undefined);
  const title = sheet.title || puzzle.words.title;
  return write({...puzzle, words: {...puzzle.words, title}, solution});
}

function showAll() {
  showFindings(desk.puzzle, analysis.findings);
  showBoard();
}

function showBoard() {
  const {puzzle, isPlaying} = desk;
  const {shown} = explanation;
  const {findings} = analysis;
  const step = shown && stepView(puzzle, puzzle.clues, shown.steps, shown.index);
  const view = isPlaying ? play.view(board.cursor) : step;
  const wants = (/** @type {string} */ id) => !view && find(id, HTMLInputElement).checked;
  part('desk').classList.toggle('is-stepping', !isPlaying && view !== null);
  board.show(puzzle, view?.lookOf ?? settersView(puzzle, findings, changes.added), view?.links);
  pen.show();
  showOverlay(puzzle, pen, {
    conflicting: wants('show-evidence') ? findings.conflicting : [],
    spare: wants('show-needless') ? findings.spare : [],
  });
}

/** @param {"puzzle" | "mode"} change */
function show(change) {
  if (change === 'puzzle') {
    if (!desk.sheet.saved) desk.sheet.title ||= desk.puzzle.words.title ?? '';
    analysis.start();
    for (const panel of [explanation, changes]) panel.forget();
    showRating();
    part('export-field').hidden = true;
    keys.show();
    rulebook.show();
  }
  if (desk.isPlaying) play.resume();
  if (change === 'mode' || !editor.isEditing) pen.drop();
  showAll();
}

/** @param {import("../sudoku/keys.js").Stroke} stroke */
function enter(stroke) {
  const {cursor} = board;
  if (desk.isPlaying) return play.enter(cursor, stroke);
  editor.revise((puzzle) => withClue(puzzle, cursor, stroke.digit));
}

listenToPanels(desk, exported);
tabs('desk-tabs', showBoard);
part('layers').addEventListener('change', showBoard);
part('zoom').addEventListener('change', () => {
  part('board').classList.toggle('is-zoomed', find('zoom', HTMLInputElement).checked);
});

await desk.start();
