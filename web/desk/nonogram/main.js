// The nonogram desk: it joins the grid and the panels to the machinery that all desks share.

import {Desk} from '../desk.js';
import {find, part, tabs} from '../dom.js';
import {Explanation} from '../explanation.js';
import {Board} from './board.js';
import {inquire, pictureOf, settersView, showFindings} from './findings.js';
import {Pen} from './pen.js';
import {Play} from './play.js';
import {blank, painted, read, withGoal, write} from './puzzle.js';
import {stepView} from './steps.js';
import {Tools} from './tools.js';

/** @type {Desk<import("./puzzle.js").Puzzle>} */
const desk = new Desk(
  {name: 'nonogram', read, write, show, playHistory: () => play.history},
  blank(15, 15),
);
const board = new Board();
const pen = new Pen(board, {view, isPlaying: () => desk.isPlaying, show: showBoard, commit});
const inquiry = inquire(desk, showAll);
/** @type {Explanation<import("./steps.js").Step>} */
const explanation = new Explanation(desk, showBoard, (step) => step.technique.replace('-', ' '));
const play = new Play(desk, showBoard);
const picture = () => pictureOf(desk.puzzle, inquiry.findings);
const tools = new Tools(desk, pen, picture, showBoard);

/** @returns {import("./board.js").View} */
function view() {
  const {puzzle} = desk;
  const {stroke} = pen;
  if (desk.isPlaying)
    return stroke ? play.view(painted(play.history.current, stroke)) : play.view();
  if (explanation.shown) return stepView(puzzle, explanation.shown);
  const seen = settersView(puzzle, inquiry.findings);
  if (stroke) {
    const drawn = painted(seen.picture, stroke);
    return {puzzle: withGoal(puzzle, drawn), picture: drawn};
  }
  return tools.flipped.length > 0 ? {...seen, ringed: tools.flipped, tone: 'good'} : seen;
}

/** A step of the explanation is only to be looked at. @param {Map<number, string>} changes */
function commit(changes) {
  if (desk.isPlaying) {
    play.enter(changes);
  } else if (!explanation.shown) {
    desk.edit(withGoal(desk.puzzle, painted(view().picture, changes)));
  }
}

function showBoard() {
  part('desk').classList.toggle('is-stepping', !desk.isPlaying && explanation.shown !== null);
  board.show(view(), pen.stroke !== null);
  pen.show();
}

function showAll() {
  showFindings(desk.puzzle, inquiry.findings);
  showBoard();
}

/** @param {"puzzle" | "mode"} change */
function show(change) {
  pen.stroke = null;
  if (change === 'puzzle') {
    find('show-other', HTMLInputElement).checked = false;
    inquiry.start();
    explanation.forget();
    tools.reset();
  }
  if (desk.isPlaying) play.resume();
  showAll();
}

tabs('desk-tabs', showBoard);
part('layers').addEventListener('change', showBoard);
part('zoom').addEventListener('change', () => {
  part('board').classList.toggle('is-zoomed', find('zoom', HTMLInputElement).checked);
});

await desk.start();
