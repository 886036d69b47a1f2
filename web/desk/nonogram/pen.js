// Drawing by mouse, touch and keyboard, and the choice of ink. A stroke sets all its cells to one
// symbol, and is one step of undo.

import {find, make, part, say} from '../dom.js';
import {inksOf, usedInks} from './puzzle.js';

/**
 * @typedef {object} Canvas
 * @property {() => import("./board.js").View} view
 * @property {() => boolean} isPlaying
 * @property {() => void} show
 * @property {(changes: Map<number, string>) => void} commit
 */

/** @type {Record<string, [number, number]>} */
const arrows = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};

export class Pen {
  cursor = 0;
  /** "0" rubs out, or in play dots a cell. */
  ink = '1';
  /** The stroke that a pointer is making. @type {Map<number, string> | null} */ stroke = null;
  #symbol = '0';
  #board;
  #canvas;
  #swatches = '';

  /**
   * @param {import("./board.js").Board} board
   * @param {Canvas} canvas
   */
  constructor(board, canvas) {
    this.#board = board;
    this.#canvas = canvas;
    const area = part('board');
    area.addEventListener('contextmenu', (event) => event.preventDefault());
    area.addEventListener('pointerdown', (event) => this.#press(event));
    area.addEventListener('pointermove', (event) => this.#drag(event));
    area.addEventListener('pointerup', () => this.#lift(true));
    area.addEventListener('pointercancel', () => this.#lift(false));
    area.addEventListener('keydown', (event) => this.#type(event));
  }

  show() {
    const {puzzle} = this.#canvas.view();
    const isPlaying = this.#canvas.isPlaying();
    const inks = [...(isPlaying ? usedInks(puzzle) : inksOf(puzzle)), '0'];
    const swatches = JSON.stringify([inks, puzzle.palette, isPlaying]);
    if (!inks.includes(this.ink)) this.ink = inks[0];
    if (swatches !== this.#swatches) {
      this.#swatches = swatches;
      part('swatches').replaceChildren(
        ...inks.map((ink) => this.#swatch(ink, puzzle.palette[ink])),
      );
    }
    find(`ink-${this.ink}`, HTMLInputElement).checked = true;
    const colour = find('ink-colour', HTMLInputElement);
    colour.value = puzzle.palette[this.ink];
    colour.disabled = this.ink === '1';
    if (this.cursor >= puzzle.width * puzzle.height) this.cursor = 0;
    this.#board.showCursor(this.cursor);
  }

  /**
   * @param {string} ink
   * @param {string} colour
   */
  #swatch(ink, colour) {
    const onchange = () => {
      this.ink = ink;
      this.show();
    };
    const chip = make('span', {className: 'chip'});
    chip.style.background = colour;
    const blank = this.#canvas.isPlaying() ? 'Dot' : 'Erase';
    const name = {0: blank, 1: 'Black'}[ink] ?? ink.toUpperCase();
    const input = make('input', {type: 'radio', name: 'ink', id: `ink-${ink}`, onchange});
    return make('label', {className: 'button small'}, input, chip, name);
  }

  get #nothing() {
    return this.#canvas.isPlaying() ? '?' : '0';
  }

  /** A cell that has the ink already is cleared. @param {string} ink */
  #toggled(ink) {
    return this.#canvas.view().picture[this.cursor] === ink ? this.#nothing : ink;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const cell = this.#board.cellAt(event);
    if (cell === null || event.button === 1 || !event.isPrimary) return;
    part('board').setPointerCapture(event.pointerId);
    this.cursor = cell;
    this.#symbol = this.#toggled(event.button === 2 || event.shiftKey ? '0' : this.ink);
    this.stroke = new Map([[cell, this.#symbol]]);
    this.#canvas.show();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const cell = this.#board.cellAt(event);
    if (cell === null || cell === this.cursor || !event.isPrimary) return;
    const from = this.cursor;
    this.cursor = cell;
    if (!this.stroke) return this.#board.showCursor(cell);
    // A quick pointer skips cells, so those on the way are filled in.
    const {width} = this.#canvas.view().puzzle;
    const down = Math.floor(cell / width) - Math.floor(from / width);
    const across = (cell % width) - (from % width);
    const steps = Math.max(Math.abs(down), Math.abs(across));
    for (let step = 1; step <= steps; ++step) {
      const offset =
        Math.round((down * step) / steps) * width + Math.round((across * step) / steps);
      this.stroke.set(from + offset, this.#symbol);
    }
    this.#canvas.show();
  }

  /** @param {boolean} isMeant A touch that turns into scrolling is not. */
  #lift(isMeant) {
    const {stroke} = this;
    this.stroke = null;
    if (stroke && isMeant) this.#canvas.commit(stroke);
    if (stroke) this.#canvas.show();
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const {key} = event;
    const put = (/** @type {string} */ symbol) =>
      this.#canvas.commit(new Map([[this.cursor, symbol]]));
    if (key in arrows) {
      const symbol = this.#canvas.view().picture[this.cursor];
      this.#move(...arrows[key]);
      if (event.shiftKey) put(symbol);
    } else if (key === ' ' || key === 'Enter') {
      put(this.#toggled(this.ink));
    } else if (key === '.' || key.toLowerCase() === 'x') {
      put(this.#toggled('0'));
    } else if (key === 'Delete' || key === 'Backspace') {
      put(this.#nothing);
    } else if (/^[1-9]$/.test(key)) {
      part('swatches').querySelectorAll('input')[Number(key) - 1]?.click();
    } else {
      return;
    }
    event.preventDefault();
    this.#describe();
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  #move(down, across) {
    const {width, height} = this.#canvas.view().puzzle;
    const row = Math.min(Math.max(Math.floor(this.cursor / width) + down, 0), height - 1);
    const column = Math.min(Math.max((this.cursor % width) + across, 0), width - 1);
    this.cursor = row * width + column;
    this.#board.showCursor(this.cursor);
    find('cursor', SVGElement).scrollIntoView({block: 'nearest', inline: 'nearest'});
  }

  /** For a screen reader. */
  #describe() {
    const {puzzle, picture} = this.#canvas.view();
    const [row, column] = [Math.floor(this.cursor / puzzle.width), this.cursor % puzzle.width];
    const symbol = picture[this.cursor];
    const state = {0: 'blank', 1: 'filled', '?': 'undecided'}[symbol] ?? `colour ${symbol}`;
    const across = `Row ${row + 1}: ${puzzle.rows[row]}.`;
    say('cursor-words', `${state}. ${across} Column ${column + 1}: ${puzzle.columns[column]}.`);
  }
}
