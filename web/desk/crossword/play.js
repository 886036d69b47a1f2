// Solving the crossword, as its readers will.

import {counted, onClick, part, say} from '../dom.js';
import {resumeGame} from '../games.js';
import {History} from '../history.js';
import {isLight} from './puzzle.js';

export class Play {
  /** What is written in each square. @type {History<string[]>} */
  history = new History(/** @type {string[]} */ ([]), () => {});
  #desk;
  #onChange;
  #text = '';
  /** @type {Set<number>} */ #marked = new Set();
  #remark = '';

  /**
   * @param {import("./editor.js").Desk} desk
   * @param {import("./board.js").Board} board
   * @param {() => void} onChange
   */
  constructor(desk, board, onChange) {
    this.#desk = desk;
    this.#onChange = onChange;
    const reveal = (/** @type {number[]} */ squares) => {
      const lights = squares.filter((square) => isLight(desk.puzzle.squares[square]));
      this.enter(lights.map((square) => [square, desk.puzzle.squares[square]]));
    };
    onClick('reveal-square', () => reveal([board.cursor]));
    onClick('reveal-entry', () => reveal(board.entry?.squares ?? []));
    onClick('play-restart', () => this.history.push(desk.puzzle.squares.map(() => '')));
    onClick('play-check', () => {
      this.#marked = new Set(this.#mistakes);
      const count = this.#marked.size;
      this.#remark = count === 0 ? 'No mistakes so far.' : `${counted(count, 'mistake')}.`;
      onChange();
    });
  }

  resume() {
    if (this.#text === this.#desk.text) return;
    this.#text = this.#desk.text;
    this.#marked.clear();
    this.history = resumeGame(this.#desk, this.#desk.puzzle.squares.map(() => ''), () => {
      this.#marked = new Set(this.#mistakes.filter((square) => this.#marked.has(square)));
      this.#remark = '';
      this.#onChange();
    });
  }

  /** @param {[number, string][]} changes */
  enter(changes) {
    const letters = [...this.history.current];
    for (const [square, text] of changes) letters[square] = text;
    if (`${letters}` !== `${this.history.current}`) this.history.push(letters);
  }

  show() {
    const {squares} = this.#desk.puzzle;
    const written = this.history.current;
    const left = squares.filter((own, square) => isLight(own) && !written[square]).length;
    const hasAnswers = !squares.includes('');
    const isSolved = hasAnswers && left === 0 && this.#mistakes.length === 0;
    part('game').dataset.verdict = isSolved ? 'sound' : '';
    const state = left > 0 ? `${counted(left, 'square')} to go` : 'Not yet';
    say('game-state', isSolved ? 'Solved' : state);
    say('hint-text', hasAnswers ? this.#remark : 'Some squares have no answer to check against.');
  }

  /** @returns {(square: number) => import("./board.js").Look} */
  view() {
    return (square) => ({
      letters: this.history.current[square],
      tones: this.#marked.has(square) ? ['wrong'] : [],
    });
  }

  /** Any reading of a square will do, and the first letter of a rebus. */
  get #mistakes() {
    const {squares} = this.#desk.puzzle;
    const bare = (/** @type {string} */ text) => text.normalize('NFD').replace(/\p{M}/gu, '');
    return [...squares.keys()].filter((square) => {
      const readings = bare(squares[square]).split('/');
      const isRight = (/** @type {string} */ text) =>
        readings.some((each) => each === text || each[0] === text);
      const written = bare(this.history.current[square]);
      return written !== '' && squares[square] !== '' && !written.split('/').every(isRight);
    });
  }
}
