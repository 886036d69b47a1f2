// The desk for chess problems: it joins the board and the panels to what all desks share.

import {Desk} from '../desk.js';
import {find, make, part, say, tabs} from '../dom.js';
import {Board} from './board.js';
import {Editor} from './editor.js';
import {Verdict} from './findings.js';
import {Play} from './play.js';
import {after, blank, puzzleIn, write} from './position.js';
import {Tools} from './tools.js';
import {TreeView} from './tree.js';

const read = async (/** @type {string} */ text) => puzzleIn(text);
/** @type {Desk<import("./position.js").Puzzle>} */
const desk = new Desk({name: 'chess', read, write, show, playHistory}, blank);
const editor = new Editor(desk, showBoard);
const verdict = new Verdict(desk, showAll);
const tree = new TreeView(showBoard);
const tools = new Tools(desk, showBoard);
const play = new Play(showAll);
const twin = find('twin', HTMLSelectElement);
const showsKeys = find('show-keys', HTMLInputElement);
const board = new Board(part('board'), {
  press: (square) => (desk.isPlaying ? play.press(square) : editing()?.press(square)),
  drag: (from, to) => (desk.isPlaying ? play : editing())?.drag(from, to),
  type: (square, key) => !desk.isPlaying && isAtDiagram() && editor.type(square, key),
});

function playHistory() {
  return play.history;
}

/** From 0, or -1 for the diagram of a zeroposition. */
const partIndex = () => Number(twin.value || (desk.puzzle.more.includes('zeroposition') ? -1 : 0));

const isAtDiagram = () => tree.path.length === 0 && twin.selectedIndex <= 0;

/** A touch on a later position or a twin only brings the diagram back. */
function editing() {
  if (isAtDiagram()) return editor;
  twin.selectedIndex = 0;
  tree.choose([]);
  showAll();
  return undefined;
}

function startingMen() {
  const shown = verdict.findings.parts?.[partIndex()];
  return shown ? puzzleIn(shown.puzzle).men : desk.puzzle.men;
}

function showBoard() {
  const path = desk.isPlaying ? play.history.current : tree.path;
  const last = path.at(-1);
  /** @type {Record<string, string>} */
  const tones = last ? {[last.from]: 'moved', [last.to]: 'moved'} : {};
  const isBare = desk.isPlaying || last !== undefined;
  for (const square of isBare ? [] : tools.needless) tones[square] = 'needless';
  tones[(desk.isPlaying ? play : editor).lifted] = 'lifted';
  const arrows = isBare || !showsKeys.checked ? [] : verdict.arrows(partIndex());
  board.show(path.reduce(after, startingMen()), arrows, tones);
}

function showTwins() {
  const {parts = []} = verdict.findings;
  const labels = parts.map(({label}, index) => [label, `${index}`]);
  if (desk.puzzle.more.includes('zeroposition')) labels.unshift(['The diagram', '-1']);
  part('twin-field').hidden = labels.length < 2;
  if (labels.length === twin.length) return;
  twin.replaceChildren(...labels.map(([label, value]) => make('option', {value}, label)));
}

function showAll() {
  showTwins();
  const {parts, trees} = verdict.findings;
  const index = partIndex();
  const shown = parts?.[index];
  verdict.show(index, desk.puzzle.men);
  tree.show(trees?.[index], shown);
  play.show(startingMen(), trees?.[index]);
  say('demand', (shown ? puzzleIn(shown.puzzle) : desk.puzzle).stipulation);
  showBoard();
  desk.showHistory();
}

/** @param {"puzzle" | "mode"} change */
function show(change) {
  if (change === 'puzzle') {
    verdict.start();
    tools.forget();
    editor.show();
  }
  showAll();
}

twin.addEventListener('change', showAll);
showsKeys.addEventListener('change', showBoard);
tabs('desk-tabs', () => tree.choose([]));

await desk.start();
