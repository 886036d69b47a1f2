// The grid on the page, with its cursor and the keys that move it.

import {make, part} from '../dom.js';
import {entriesOf, isLight, marked, nameOf} from './puzzle.js';

/**
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {import("./puzzle.js").Entry} Entry
 * @typedef {object} Look
 * @property {string} letters
 * @property {string[]} tones Classes, which a screen reader is told too.
 * @property {string} [other] Another letter that fits.
 */

/** @type {Record<string, [number, number]>} */
const arrows = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};
const marks = ['Circled', 'Shaded', 'Bars-right', 'Bars-below'];

export class Board {
  cursor = 0;
  /** @type {import("./puzzle.js").Way} */ way = 'A';
  /** @type {HTMLElement[]} */ #cells = [];
  #element = part('board');
  #isPressed = false;
  #puzzle;
  #onMove;

  /**
   * @param {Puzzle} puzzle
   * @param {() => void} onMove
   * @param {(square: number) => boolean} onPress It says whether it has dealt with the press.
   */
  constructor(puzzle, onMove, onPress) {
    this.#puzzle = puzzle;
    this.#onMove = onMove;
    this.#element.addEventListener('click', ({target}) => {
      const square = this.#cells.findIndex((cell) => cell.contains(/** @type {Node} */ (target)));
      if (square < 0) return;
      if (!onPress(square) && square === this.cursor) this.turn();
      this.moveTo(square);
    });
    this.#element.addEventListener('focusin', ({target}) => {
      // A click moves the cursor itself, once it is known whether it was there already.
      const square = this.#cells.findIndex((cell) => cell === target);
      if (square >= 0 && square !== this.cursor && !this.#isPressed) this.moveTo(square);
    });
    this.#element.addEventListener('pointerdown', () => (this.#isPressed = true));
    for (const end of ['click', 'pointercancel']) {
      addEventListener(end, () => (this.#isPressed = false));
    }
    this.#element.addEventListener('keydown', (event) => this.#steer(event));
  }

  /** The one at the cursor: in its direction, or else in the other. */
  get entry() {
    const through = entriesOf(this.#puzzle).filter(({squares}) => squares.includes(this.cursor));
    return through.find(({way}) => way === this.way) ?? through.at(0);
  }

  turn() {
    this.way = this.way === 'A' ? 'D' : 'A';
    this.#onMove();
  }

  /** @param {number} square */
  moveTo(square, takesFocus = true) {
    this.cursor = square;
    this.#onMove();
    if (takesFocus) this.#cells[square].focus();
  }

  /** @param {Entry} entry */
  choose(entry, takesFocus = true) {
    this.way = entry.way;
    this.moveTo(entry.squares[0], takesFocus);
  }

  /** Moves within the entry, and says whether it could. @param {number} steps */
  advance(steps) {
    const squares = this.entry?.squares ?? [];
    const next = squares[squares.indexOf(this.cursor) + steps];
    this.moveTo(next ?? this.cursor);
    return next !== undefined;
  }

  /** @param {Puzzle} puzzle */
  take(puzzle) {
    const fits = puzzle.rows === this.#puzzle.rows && puzzle.columns === this.#puzzle.columns;
    this.#puzzle = puzzle;
    if (!fits || this.#cells.length === 0) this.#build();
  }

  /** @param {(square: number) => Look} lookOf */
  show(lookOf) {
    const puzzle = this.#puzzle;
    const numbers = new Map(entriesOf(puzzle).map(({squares, number}) => [squares[0], number]));
    const styles = marks.map((key) => ({key: key.toLowerCase(), names: marked(puzzle, key)}));
    const chosen = new Set(this.entry?.squares);
    this.#cells.forEach((cell, square) => {
      const name = nameOf(puzzle, square);
      const {letters, tones, other = ''} = lookOf(square);
      const kind = {'#': 'block', '~': 'outside'}[puzzle.squares[square]];
      const said = [...styles.filter(({names}) => names.has(name)).map(({key}) => key), ...tones];
      const texts = [`${numbers.get(square) ?? ''}`, kind ? '' : letters, other];
      texts.forEach((text, index) => {
        if (cell.children[index].textContent !== text) cell.children[index].textContent = text;
      });
      cell.className = [kind ?? '', chosen.has(square) ? 'chosen' : '', ...said].join(' ');
      cell.style.setProperty('--letters', `${Math.max([...letters].length, 1)}`);
      cell.ariaLabel = [name, kind ?? (letters || 'empty'), other && `or ${other}`, ...said]
        .filter(Boolean)
        .join(', ');
      cell.ariaSelected = `${square === this.cursor}`;
      cell.tabIndex = square === this.cursor ? 0 : -1;
    });
  }

  #build() {
    const {rows, columns, squares} = this.#puzzle;
    this.#cells = squares.map((_, square) => {
      const spans = ['number', 'letters', 'other'].map((className) => make('span', {className}));
      const cell = make('div', {role: 'gridcell'}, ...spans);
      cell.dataset.cell = nameOf(this.#puzzle, square);
      return cell;
    });
    const lines = Array.from({length: rows}, (_, row) =>
      make('div', {role: 'row'}, ...this.#cells.slice(row * columns, (row + 1) * columns)),
    );
    this.#element.replaceChildren(...lines);
    this.#element.style.setProperty('--columns', `${columns}`);
    this.#element.style.setProperty('--rows', `${rows}`);
    this.cursor = Math.max(squares.findIndex(isLight), 0);
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const {rows, columns} = this.#puzzle;
    const entries = entriesOf(this.#puzzle);
    if (event.key in arrows && !event.altKey) {
      const [down, right] = arrows[event.key];
      const row = Math.min(Math.max(Math.floor(this.cursor / columns) + down, 0), rows - 1);
      const column = Math.min(Math.max((this.cursor % columns) + right, 0), columns - 1);
      this.way = down === 0 ? 'A' : 'D';
      this.moveTo(row * columns + column);
    } else if (event.key === 'Enter' && entries.length > 0) {
      const next = entries.findIndex((each) => each === this.entry) + (event.shiftKey ? -1 : 1);
      this.choose(entries[(next + entries.length) % entries.length]);
    } else if (event.key === ' ') {
      this.turn();
    } else {
      return;
    }
    event.preventDefault();
  }
}
