// Boards and pieces on the page.

import {make} from '../dom.js';
import {pieceOf} from './puzzle.js';
import {around, patchesIn, rowsOf} from './shapes.js';

/**
 * @typedef {import("./shapes.js").Cell} Cell
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 */

const sides = ['top', 'right', 'bottom', 'left'];
/** @type {Record<string, number>} */
const arrows = {ArrowUp: 0, ArrowRight: 1, ArrowDown: 2, ArrowLeft: 3};

/** @param {Cell} cell */
export const nameOf = ([row, column]) => `r${row + 1}c${column + 1}`;

/**
 * @param {string[]} rows
 * @param {Cell} cell
 */
function classesOf(rows, cell) {
  const symbol = rows[cell[0]][cell[1]];
  if (symbol === '.') return 'gap';
  const others = around(cell).map(([row, column]) => rows[row]?.[column]);
  const edges = sides.filter((_, side) => others[side] !== symbol);
  return [symbol === '#' ? 'open' : 'laid', ...edges].join(' ');
}

/**
 * @param {Cell[]} shape
 * @param {number} number Its place among the puzzle's pieces, which gives its colour.
 */
export function thumbnail(shape, number) {
  const rows = rowsOf(shape, 'o');
  const cells = rows.flatMap((symbols, row) =>
    [...symbols].map((_, column) => make('span', {className: classesOf(rows, [row, column])})),
  );
  const picture = make('span', {className: 'tiles thumbnail'}, ...cells);
  picture.style.setProperty('--columns', `${rows[0].length}`);
  picture.style.setProperty('--piece', `${number}`);
  return picture;
}

export class Board {
  /** @type {Cell} */ #cursor = [0, 0];
  /** @type {HTMLButtonElement[][]} */ #buttons = [];
  #element;

  /**
   * @param {HTMLElement} element
   * @param {(cell: Cell, isDragged: boolean) => void} onPress
   * @param {(cell: Cell | null) => void} [onPoint]
   */
  constructor(element, onPress, onPoint = () => {}) {
    this.#element = element;
    let isDragging = false;
    element.addEventListener('pointerdown', (event) => {
      const cell = this.#cellAt(event);
      // A finger scrolls, so it acts only with its click.
      isDragging = event.pointerType !== 'touch' && event.button === 0 && cell !== null;
      if (isDragging && cell) onPress(cell, false);
    });
    element.addEventListener('pointerover', (event) => {
      const cell = this.#cellAt(event);
      if (cell && isDragging && event.buttons === 1) onPress(cell, true);
      if (event.pointerType !== 'touch') onPoint(cell);
    });
    element.addEventListener('pointerleave', () => onPoint(null));
    element.addEventListener('click', (event) => {
      const cell = this.#cellAt(event);
      if (cell && (!isDragging || event.detail === 0)) onPress(cell, false);
      isDragging = false;
    });
    element.addEventListener('focusin', (event) => {
      const cell = this.#cellAt(event);
      if (!cell) return;
      this.#moveCursor(cell);
      onPoint(cell);
    });
    element.addEventListener('keydown', (event) => {
      if (!(event.key in arrows)) return;
      const [row, column] = around(this.#cursor)[arrows[event.key]];
      this.#buttons[row]?.[column]?.focus();
      event.preventDefault();
    });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string[]} rows
   * @param {(name: string) => string} [toneOf] A further class for each cell.
   */
  show(puzzle, rows, toneOf = () => '') {
    if (rows.length !== this.#buttons.length || rows[0]?.length !== this.#buttons[0]?.length) {
      this.#build(rows);
    }
    this.#buttons.forEach((buttons, row) =>
      buttons.forEach((button, column) => {
        const name = nameOf([row, column]);
        button.className = `${classesOf(rows, [row, column])} ${toneOf(name)}`;
        button.textContent = '';
        button.ariaLabel = `${name}, ${rows[row][column] === '.' ? 'no cell' : 'open'}`;
      }),
    );
    for (const patch of patchesIn(rows)) {
      const number = pieceOf(puzzle, patch);
      const name = puzzle.pieces[number]?.name ?? patch.symbol;
      for (const [row, column] of patch.cells) {
        this.#buttons[row][column].style.setProperty('--piece', `${number}`);
        this.#buttons[row][column].ariaLabel = `${nameOf([row, column])}, piece ${name}`;
      }
      this.#buttons[patch.cells[0][0]][patch.cells[0][1]].textContent = name;
    }
  }

  /** @param {string[]} rows */
  #build(rows) {
    this.#buttons = rows.map((symbols, row) =>
      [...symbols].map((_, column) => {
        const button = make('button', {type: 'button', tabIndex: -1});
        button.dataset.cell = nameOf([row, column]);
        return button;
      }),
    );
    this.#element.replaceChildren();
    for (const buttons of this.#buttons) this.#element.append(...buttons);
    this.#element.style.setProperty('--columns', `${rows[0]?.length ?? 1}`);
    this.#element.style.setProperty('--rows', `${rows.length || 1}`);
    this.#cursor = [0, 0];
    if (rows.length > 0) this.#moveCursor([0, 0]);
  }

  /** @param {Cell} cell */
  #moveCursor(cell) {
    this.#buttons[this.#cursor[0]][this.#cursor[1]].tabIndex = -1;
    this.#buttons[cell[0]][cell[1]].tabIndex = 0;
    this.#cursor = cell;
  }

  /**
   * @param {Event} event
   * @returns {Cell | null}
   */
  #cellAt({target}) {
    const numbers = target instanceof HTMLElement && target.dataset.cell?.match(/\d+/g);
    return numbers ? [Number(numbers[0]) - 1, Number(numbers[1]) - 1] : null;
  }
}
