// The triangular grid, as a table that the arrow keys move through.

import {make} from '../dom.js';
import {labelsOf, squareOf} from './puzzle.js';

/**
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {"next" | "tick" | "cross" | "clear"} Press
 * @typedef {object} Marking
 * @property {Map<string, "tick" | "cross" | "implied">} marks
 * @property {Map<string, string>} [tones]
 * @property {string} [rest] The tone of a square that has no mark.
 */

/** @type {Record<string, [number, number]>} */
const moves = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};
/** @type {Record<string, Press>} */
const presses = {
  'Enter': 'next',
  ' ': 'next',
  'o': 'tick',
  'x': 'cross',
  'Delete': 'clear',
  'Backspace': 'clear',
};
const markWords = {tick: 'yes', cross: 'no', implied: 'no'};

/**
 * @param {string} text
 * @param {Partial<HTMLTableCellElement>} properties
 */
const heading = (text, properties) => make('th', properties, make('span', {title: text}, text));

export class Board {
  #table;
  #shape = '';
  /** @type {HTMLElement[][]} */ #rows = [];
  /** @type {HTMLElement[]} */ #columnHeads = [];
  /** @type {HTMLElement[]} */ #rowHeads = [];
  /** @type {HTMLElement | undefined} */ #cursor;

  /**
   * @param {HTMLElement} table
   * @param {(square: string, press: Press) => void} onPress
   */
  constructor(table, onPress) {
    this.#table = table;
    /** @type {(type: string, act: (cell: HTMLElement, event: any) => void) => void} */
    const listen = (type, act) =>
      table.addEventListener(type, (event) => {
        const {target} = event;
        if (target instanceof HTMLElement && target.dataset.cell) act(target, event);
      });
    /** @type {(cell: HTMLElement, how: Press) => void} */
    const press = (cell, how) => onPress(cell.dataset.cell ?? '', how);
    listen('click', (cell, {shiftKey}) => press(cell, shiftKey ? 'tick' : 'next'));
    listen('contextmenu', (cell, event) => {
      event.preventDefault();
      press(cell, 'tick');
    });
    listen('pointerover', (cell) => this.#point(cell));
    listen('focusin', (cell) => {
      this.#moveCursor(cell);
      this.#point(cell);
    });
    listen('keydown', (cell, event) => {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      if (event.ctrlKey || event.metaKey || event.altKey || !(moves[key] || presses[key])) return;
      event.preventDefault();
      if (presses[key]) return press(cell, presses[key]);
      const [down, across] = moves[key];
      this.#rows[Number(cell.dataset.row) + down]?.[Number(cell.dataset.column) + across]?.focus();
    });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Marking} marking
   */
  show(puzzle, {marks, tones, rest = ''}) {
    const shape = JSON.stringify(puzzle.categories);
    if (shape !== this.#shape) this.#build(puzzle);
    this.#shape = shape;
    for (const cell of this.#rows.flat()) {
      const square = cell.dataset.cell ?? '';
      const mark = marks.get(square);
      const look = `${mark ?? ''} ${tones?.get(square) ?? (mark ? '' : rest)}`.trim();
      if (cell.className === look && cell.ariaLabel) continue;
      cell.className = look;
      const pair = labelsOf(puzzle, square).join(' and ');
      cell.ariaLabel = `${pair}: ${mark ? markWords[mark] : 'open'}`;
    }
  }

  /** @param {HTMLElement} cell */
  #moveCursor(cell) {
    if (this.#cursor) this.#cursor.tabIndex = -1;
    this.#cursor = cell;
    cell.tabIndex = 0;
  }

  /** Lights the names of its row and column. @param {HTMLElement} cell */
  #point({dataset}) {
    for (const head of this.#table.querySelectorAll('.lit')) head.classList.remove('lit');
    this.#rowHeads[Number(dataset.row)].classList.add('lit');
    this.#columnHeads[Number(dataset.column)].classList.add('lit');
  }

  /** @param {Puzzle} puzzle */
  #build({categories}) {
    const size = categories[0].items.length;
    const across = categories.slice(1);
    const edge = (/** @type {number} */ place) => (place === 0 ? ' first' : '');
    this.#columnHeads = across.flatMap(({items}) =>
      items.map((item, place) => heading(item, {scope: 'col', className: `upright${edge(place)}`})),
    );
    const names = across.map(({name}) => heading(name, {colSpan: size, className: 'name'}));
    const corner = make('td', {colSpan: 2, rowSpan: 2});
    const nameRow = make('tr', {}, corner, ...names);
    const head = make('thead', {}, nameRow, make('tr', {}, ...this.#columnHeads));
    this.#rows = [];
    this.#rowHeads = [];
    const blocks = across.map((_, block) => this.#buildBlock(categories, block));
    this.#table.replaceChildren(head, ...blocks);
    this.#table.style.setProperty('--columns', `${across.length * size}`);
    this.#moveCursor(this.#rows[0][0]);
  }

  /**
   * Down the side are the first category, and then the last back to the third.
   * @param {Puzzle["categories"]} categories
   * @param {number} block
   */
  #buildBlock(categories, block) {
    const own = block === 0 ? 0 : categories.length - block;
    const {name, items} = categories[own];
    const lines = items.map((item, place) => {
      const length = (categories.length - 1 - block) * items.length;
      const cells = Array.from({length}, (_, column) => {
        const other = [1 + Math.floor(column / items.length), column % items.length];
        const cell = make('td', {tabIndex: -1});
        const numbers = own === 0 ? [own, place, ...other] : [...other, own, place];
        Object.assign(cell.dataset, {cell: squareOf(numbers), row: this.#rows.length, column});
        if (other[1] === items.length - 1) cell.dataset.ends = '';
        return cell;
      });
      const label = heading(item, {scope: 'row'});
      this.#rows.push(cells);
      this.#rowHeads.push(label);
      return make('tr', {}, label, ...cells);
    });
    lines[0].prepend(heading(name, {rowSpan: items.length, className: 'name upright'}));
    return make('tbody', {}, ...lines);
  }
}
