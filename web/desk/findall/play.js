// Finding the solutions by hand. The studio judges each, so it knows which are the same.

import {guarded} from '../activity.js';
import {answerOf} from '../api.js';
import {isTyping, make, offer, onClick, part, say} from '../dom.js';
import {resumeGame} from '../games.js';
import {History} from '../history.js';
import {unsoundWords} from '../verdict.js';
import {nameOf, thumbnail} from './board.js';
import {pieceOf, rowsIn, withPlaced, write} from './puzzle.js';
import {flipped, painted, patchesIn, shapeOf, turned} from './shapes.js';

/**
 * @typedef {import("./shapes.js").Cell} Cell
 * @typedef {{rows: string[], options: string[], found: string[]}} Position
 */

export class Play {
  /** @type {History<Position>} */ history;
  /** The piece in hand, as it is held. @type {{number: number, shape: Cell[]} | null} */
  #hand = null;
  /** @type {Cell | null} */ #pointed = null;
  #text = '';
  #desk;
  #showAll;

  /**
   * @param {import("../desk.js").Desk<import("./puzzle.js").Puzzle>} desk
   * @param {() => void} showAll
   */
  constructor(desk, showAll) {
    this.#desk = desk;
    this.#showAll = showAll;
    this.history = new History(this.#start([]), () => {});
    onClick('turn', () => this.#move(turned));
    onClick('flip', () => this.#move(flipped));
    onClick('hint', guarded(this.#giveHint.bind(this)));
    onClick('play-check', guarded(this.#judge.bind(this)));
    onClick('play-clear', () => this.history.push(this.#start(this.history.current.found)));
    onClick('play-restart', () => this.history.push(this.#start([])));
    document.addEventListener('keydown', (event) => {
      if (!desk.isPlaying || isTyping(event) || event.ctrlKey || event.metaKey) return;
      if (event.key.toLowerCase() === 'r') this.#move(turned);
      if (event.key.toLowerCase() === 'f') this.#move(flipped);
    });
  }

  resume() {
    if (this.#desk.text === this.#text) return;
    this.#text = this.#desk.text;
    this.#hand = null;
    say('hint-text', '');
    this.history = resumeGame(this.#desk, this.#start([]), () => {
      say('hint-text', '');
      this.#showAll();
    });
  }

  /** @param {Cell | null} cell */
  point(cell) {
    this.#pointed = cell;
  }

  /** The cells that the piece in hand would take. */
  get preview() {
    return (this.#pointed && this.#fit(this.#pointed))?.map(nameOf) ?? [];
  }

  /** Lays the piece in hand there, or takes up the one that is there. @param {Cell} cell */
  async press(cell) {
    const {puzzle} = this.#desk;
    const position = this.history.current;
    const laid = patchesIn(position.rows).find(({cells}) => cells.map(String).includes(`${cell}`));
    const cells = this.#fit(cell);
    if (laid && puzzle.rows[cell[0]][cell[1]] === '#') {
      this.#hand = {number: pieceOf(puzzle, laid), shape: shapeOf(laid.cells)};
      this.history.push({...position, rows: painted(position.rows, laid.cells, '#')});
    } else if (cells && this.#hand) {
      await this.#lay(this.#hand.number, cells);
    }
  }

  /** @param {string} option */
  toggle(option) {
    const position = this.history.current;
    const others = position.options.filter((each) => each !== option);
    const options = others.length < position.options.length ? others : [...others, option];
    this.history.push({...position, options});
  }

  /** @param {import("../api.js").Result | undefined} count Of all there are to find. */
  show(count) {
    const {pieces, moves} = this.#desk.puzzle;
    const {found} = this.history.current;
    const total = count?.exact ? Number(count.count) : undefined;
    const isDone = found.length > 0 && found.length === total;
    part('game').dataset.verdict = isDone ? 'unique' : '';
    const words = total === 1 ? 'Find the solution' : `${found.length} found`;
    say('game-state', isDone ? (total === 1 ? 'Solved' : `All ${total} found`) : words);
    offer('turn', this.#hand !== null && moves !== 'none');
    offer('flip', this.#hand !== null && moves === 'turn and flip');
    const left = this.#copiesLeft();
    if (this.#hand && left[this.#hand.number] <= 0) this.#hand = null;
    const focused = document.activeElement?.id;
    part('tray').replaceChildren(...pieces.map((_, number) => this.#button(number, left[number])));
    if (focused?.startsWith('piece-')) document.getElementById(focused)?.focus();
  }

  /**
   * @param {string[]} found
   * @returns {Position}
   */
  #start(found) {
    return {rows: this.#desk.puzzle.rows, options: [], found};
  }

  #copiesLeft() {
    const {puzzle} = this.#desk;
    const left = puzzle.pieces.map((piece) => piece.copies);
    for (const patch of patchesIn(this.history.current.rows)) --left[pieceOf(puzzle, patch)];
    return left;
  }

  /**
   * @param {number} number
   * @param {number} left
   */
  #button(number, left) {
    const {name, shape, copies} = this.#desk.puzzle.pieces[number];
    const held = this.#hand?.number === number ? this.#hand : null;
    const amount = copies === 1 || copies === Infinity ? '' : ` × ${left}`;
    const onclick = () => {
      if (held) return this.#move(turned);
      this.#hand = {number, shape};
      this.#showAll();
    };
    const state = {id: `piece-${number}`, ariaPressed: `${held !== null}`, disabled: left <= 0};
    const picture = thumbnail(held?.shape ?? shape, number);
    return make('button', {type: 'button', onclick, ...state}, picture, name + amount);
  }

  /** @param {(shape: Cell[]) => Cell[]} change */
  #move(change) {
    const {moves} = this.#desk.puzzle;
    if (!this.#hand || moves === 'none' || (change === flipped && moves === 'turn')) return;
    this.#hand = {...this.#hand, shape: change(this.#hand.shape)};
    this.#showAll();
  }

  /**
   * The first way in which the piece in hand lies over the cell, and on open ones only.
   * @param {Cell} cell
   */
  #fit([row, column]) {
    const shape = this.#hand?.shape ?? [];
    const {rows} = this.history.current;
    /** @type {Cell[][]} */
    const ways = shape.map(([top, left]) =>
      shape.map(([r, c]) => [r - top + row, c - left + column]),
    );
    return ways.find((cells) => cells.every(([r, c]) => rows[r]?.[c] === '#'));
  }

  /**
   * @param {number} number
   * @param {Cell[]} cells
   */
  async #lay(number, cells) {
    const {puzzle} = this.#desk;
    const position = this.history.current;
    const rows = withPlaced(puzzle, position.rows, puzzle.pieces[number], cells);
    this.history.push({...position, rows});
    if (!rows.join('').includes('#')) await this.#judge();
  }

  async #judge() {
    const position = this.history.current;
    const {rows, options, found} = position;
    const entry = this.#desk.puzzle.matrix ? `${options.join(' | ')} |` : `${rows.join('/')}/`;
    if (this.#desk.puzzle.matrix && options.length === 0) return say('hint-text', 'Choose some.');
    // The list is judged before the search for what it misses, which a game has no need of.
    const asked = {solutions: [...found, entry].join('\n'), timeout: 0.5};
    const job = await this.#desk.perform('Checking', 'check', asked);
    if (!job || position !== this.history.current) return;
    const {wrong, repeated} = answerOf(job);
    if (wrong.length > 0) return say('hint-text', `Not a solution: ${wrong[0].fault}.`);
    if (repeated.length > 0) return say('hint-text', 'You have found that one already.');
    this.history.push({...position, found: [...found, entry]});
    say('hint-text', 'That is a solution.');
  }

  async #giveHint() {
    const {puzzle} = this.#desk;
    const position = this.history.current;
    const input = write({...puzzle, rows: position.rows, isDistinct: false});
    const job = await this.#desk.perform('Finding a hint', 'solve', {}, input);
    if (!job || position !== this.history.current) return;
    const result = answerOf(job);
    if (result.verdict === 'none') return say('hint-text', 'A dead end: lift a piece.');
    if (!result.solution) return say('hint-text', unsoundWords(result));
    const isNew = (/** @type {Cell} */ [row, column]) => position.rows[row][column] === '#';
    const next = patchesIn(rowsIn(result.solution)).find(({cells}) => isNew(cells[0]));
    if (next) await this.#lay(pieceOf(puzzle, next), next.cells);
  }
}
