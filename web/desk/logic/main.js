// The desk for logic grids: it joins the grid, the clues and the panels to what all desks share.

import {guarded} from '../activity.js';
import {Desk} from '../desk.js';
import {make, part, tabs} from '../dom.js';
import {Explanation} from '../explanation.js';
import {Board} from './board.js';
import {Editor} from './editor.js';
import {Survey} from './findings.js';
import {Play, withRivals} from './play.js';
import {blank, read, squareOf, write} from './puzzle.js';
import {listenToTools} from './tools.js';

/**
 * @typedef {{ticks?: number[][], crosses?: number[][]}} Marks
 * @typedef {object} Facts
 * @property {string} technique
 * @property {number[]} cited
 * @property {number[][]} given_ticks
 * @property {number[][]} given_crosses
 */

const genre = {name: 'logic', read, write, show, playHistory};
/** @type {Desk<import("./puzzle.js").Puzzle>} */
const desk = new Desk(genre, blank);
const board = new Board(part('board'), guarded(press));
const survey = new Survey(desk, showAll);
const editor = new Editor(desk, showAll);
const play = new Play(desk, survey, showAll);
/** @type {Explanation<import("../explanation.js").Step & Marks & Facts>} */
const explanation = new Explanation(desk, showAll, (step) => step.technique.replace('-', ' '));

function playHistory() {
  return play.history;
}

/**
 * @param {string} square
 * @param {import("./board.js").Press} how
 */
function press(square, how) {
  if (desk.isPlaying) return play.press(square, how);
  if (how !== 'clear' && !explanation.shown) return editor.addClue(square, how !== 'cross');
}

/**
 * @param {Marks} marks
 * @returns {[string, "tick" | "cross"][]}
 */
function listOf({ticks = [], crosses = []}) {
  return [...ticks, ...crosses].map((square, index) => [
    squareOf(square),
    index < ticks.length ? 'tick' : 'cross',
  ]);
}

/** @returns {import("./board.js").Marking} */
function marking() {
  const {puzzle} = desk;
  const {shown} = explanation;
  const {findings} = survey;
  if (desk.isPlaying) return {marks: play.marks, tones: play.tones};
  if (!shown) {
    const rest = findings.crosses && puzzle.clues.length > 0 ? 'open' : '';
    return {marks: withRivals(puzzle, listOf(findings), 'implied'), rest};
  }
  const step = shown.steps[shown.index];
  const given = [...step.given_ticks, ...step.given_crosses];
  const tones = new Map(given.map((square) => [squareOf(square), 'given']));
  for (const [square] of listOf(step)) tones.set(square, 'found');
  const made = shown.steps.slice(0, shown.index + 1).flatMap(listOf);
  return {marks: withRivals(puzzle, made, 'cross'), tones};
}

/** @param {number} number */
function toneOfClue(number) {
  const {shown} = explanation;
  const {conflict, needless} = survey.findings;
  if (desk.isPlaying) return play.cited.includes(number) ? 'found' : '';
  if (shown) return shown.steps[shown.index].cited.includes(number) ? 'found' : '';
  if (conflict?.includes(`${number}`)) return 'wrong';
  return needless?.includes(`${number}`) ? 'needless' : '';
}

function showClues() {
  const {story, clues, questions} = desk.puzzle;
  const focused = document.activeElement?.id;
  const lines = clues.map(({number, text, meaning}) => {
    const line = make('li', {value: number, className: toneOfClue(number)});
    if (desk.isPlaying) {
      const checked = play.history.current.struck.includes(number);
      const box = make('input', {type: 'checkbox', id: `clue-${number}`, checked});
      box.addEventListener('change', () => play.strike(number));
      line.append(make('label', {}, box, make('span', {}, text)));
    } else {
      line.append(text, make('small', {}, meaning));
    }
    return line;
  });
  part('story').replaceChildren(...story.map((words) => make('p', {}, words)));
  part('clues').replaceChildren(...lines);
  part('questions').textContent = questions.join(' ');
  if (focused?.startsWith('clue-')) document.getElementById(focused)?.focus();
}

function showAll() {
  survey.show(editor.fault);
  if (desk.isPlaying) play.show();
  part('desk').classList.toggle('is-stepping', !desk.isPlaying && explanation.shown !== null);
  part('desk').classList.toggle('is-behind', !desk.isPlaying && editor.fault !== '');
  board.show(desk.puzzle, marking());
  showClues();
}

/** @param {"puzzle" | "mode"} change */
function show(change) {
  if (change === 'puzzle') {
    survey.start();
    explanation.forget();
    editor.show();
  }
  if (desk.isPlaying) play.resume();
  // A player wants the clues beside the grid; a setter has the text there.
  part(desk.isPlaying ? 'play-clues' : 'set-clues').append(part('wording'));
  showAll();
}

listenToTools(desk, editor);
tabs('desk-tabs', showAll);

await desk.start();
