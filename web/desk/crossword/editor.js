// Letters and blocks, from the keyboard or from the keys on the page.

import {announce} from '../activity.js';
import {find, make, onClick, onSubmit, part} from '../dom.js';
import {isLight, marked, nameOf, withField, withSquares} from './puzzle.js';

/** @typedef {import("../desk.js").Desk<import("./puzzle.js").Puzzle>} Desk */

const keyRows = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM⌫'];

export class Editor {
  #desk;
  #board;
  #play;

  /**
   * @param {Desk} desk
   * @param {import("./board.js").Board} board
   * @param {import("./play.js").Play} play
   */
  constructor(desk, board, play) {
    this.#desk = desk;
    this.#board = board;
    this.#play = play;
    part('board').addEventListener('keydown', (event) => {
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
      if (!isShortcut && this.#strike(event.key)) event.preventDefault();
    });
    const keyFor = (/** @type {string} */ text) => {
      const onclick = () => this.#strike(text === '⌫' ? 'Backspace' : text);
      return make('button', {type: 'button', tabIndex: -1, onclick}, text);
    };
    part('keypad').append(...keyRows.map((row) => make('div', {}, ...[...row].map(keyFor))));
    onClick('circle', () => this.#toggleCircle());
    onClick('rebus', () => this.#askForLetters());
    onSubmit('square-form', ({letters}) => {
      find('square-dialog', HTMLDialogElement).close();
      const readings = letters.toUpperCase().replace(/[^\p{L}\p{N}/|]/gu, '').split(/[/|]/);
      this.#enter(readings.filter(Boolean).slice(0, 8).join('/'));
      board.moveTo(board.cursor);
    });
  }

  /** Says whether the press placed or removed a block. @param {number} square */
  press(square) {
    if (this.#desk.isPlaying || !find('blocks', HTMLInputElement).checked) return false;
    this.#toggleBlock(square);
    return true;
  }

  /** Says whether the key means anything. @param {string} key */
  #strike(key) {
    const board = this.#board;
    if (/^[\p{L}\p{N}]$/u.test(key)) {
      this.#enter(key.toUpperCase());
      board.advance(1);
    } else if (key === 'Backspace') {
      if (this.#letters[board.cursor] === '') board.advance(-1);
      this.#enter('');
    } else if (key === 'Delete') {
      this.#enter('');
    } else if ((key === '.' || key === '#') && !this.#desk.isPlaying) {
      this.#toggleBlock(board.cursor);
    } else if (key === 'Insert' || key === '/') {
      this.#askForLetters();
    } else {
      return false;
    }
    return true;
  }

  get #letters() {
    return this.#desk.isPlaying ? this.#play.history.current : this.#desk.puzzle.squares;
  }

  /** @param {string} text */
  #enter(text) {
    const {puzzle, isPlaying} = this.#desk;
    const {cursor} = this.#board;
    if (!isLight(puzzle.squares[cursor])) {
      if (!isPlaying) announce('That is a block. A full stop, or the Blocks tool, removes it.');
    } else if (isPlaying) {
      this.#play.enter([[cursor, text]]);
    } else {
      this.#desk.edit(withSquares(puzzle, [[cursor, text]]));
    }
  }

  /** @param {number} square */
  #toggleBlock(square) {
    const {puzzle} = this.#desk;
    const makesBlock = isLight(puzzle.squares[square]);
    const isSymmetric = find('symmetric', HTMLInputElement).checked;
    const squares = isSymmetric ? [square, puzzle.squares.length - 1 - square] : [square];
    const changing = squares.filter((each) => isLight(puzzle.squares[each]) === makesBlock);
    this.#desk.edit(withSquares(puzzle, changing.map((each) => [each, makesBlock ? '#' : ''])));
  }

  #toggleCircle() {
    const {puzzle} = this.#desk;
    const circled = marked(puzzle, 'Circled');
    const name = nameOf(puzzle, this.#board.cursor);
    if (!circled.delete(name)) circled.add(name);
    this.#desk.edit(withField(puzzle, 'Circled', [...circled].join(' ')));
    this.#board.moveTo(this.#board.cursor);
  }

  #askForLetters() {
    const text = this.#letters[this.#board.cursor];
    find('square-letters', HTMLInputElement).value = isLight(text) ? text : '';
    find('square-dialog', HTMLDialogElement).showModal();
    find('square-letters', HTMLInputElement).select();
  }
}
