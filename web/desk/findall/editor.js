// Setting a packing: its board, its pieces and its rules.

import {guarded} from '../activity.js';
import {find, make, onClick, onSubmit, part} from '../dom.js';
import {Board, thumbnail} from './board.js';
import {blank, tidied, withPieces} from './puzzle.js';
import {painted, patchesIn, shapeOf} from './shapes.js';

/**
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {import("./shapes.js").Cell} Cell
 */

const emptySketch = Array(6).fill('......');

/** @param {string[]} rows */
const hasCell = (rows) => /[^.]/.test(rows.join(''));

export class Editor {
  #desk;
  /** What a drag paints. */
  #ink = '#';
  #sketch = emptySketch;
  #pad = new Board(part('sketch'), (cell, isDragged) => {
    this.#showSketch(this.#toggled(this.#sketch, cell, isDragged));
  });

  /** @param {import("../desk.js").Desk<Puzzle>} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#showSketch(emptySketch);
    onSubmit('pieces-form', guarded(({list}) => this.#add(list, '')));
    onClick('sketch-add', guarded(this.#addSketch.bind(this)));
    part('board-size').addEventListener('change', () => this.#resize());
    part('rules').addEventListener('change', () => {
      const moves = find('moves', HTMLSelectElement).value;
      const usesAll = !find('leftovers', HTMLInputElement).checked;
      this.#edit({moves, usesAll});
    });
    part('distinct').addEventListener('change', () => {
      this.#edit({isDistinct: find('distinct', HTMLInputElement).checked});
    });
  }

  /**
   * Adds or takes away a cell, or lifts the given piece that is on it.
   * @param {Cell} cell
   * @param {boolean} isDragged
   */
  press(cell, isDragged) {
    const {rows} = this.#desk.puzzle;
    const given = patchesIn(rows).find((patch) => patch.cells.map(String).includes(`${cell}`));
    if (given && isDragged) return;
    if (given) this.#ink = '#';
    const changed = given ? painted(rows, given.cells, '#') : this.#toggled(rows, cell, isDragged);
    if (hasCell(changed)) this.#edit({rows: changed});
  }

  show() {
    const {rows, pieces, moves, usesAll, isDistinct} = this.#desk.puzzle;
    find('board-rows', HTMLInputElement).valueAsNumber = rows.length;
    find('board-columns', HTMLInputElement).valueAsNumber = rows[0]?.length ?? 0;
    find('moves', HTMLSelectElement).value = moves;
    find('leftovers', HTMLInputElement).checked = !usesAll;
    find('distinct', HTMLInputElement).checked = isDistinct;
    const focused = document.activeElement?.id;
    part('stock').replaceChildren(...pieces.map((piece, number) => this.#entry(piece, number)));
    if (focused?.startsWith('copies-')) document.getElementById(focused)?.focus();
  }

  /** @param {Partial<Puzzle>} changes */
  #edit(changes) {
    this.#desk.edit(tidied({...this.#desk.puzzle, ...changes}));
  }

  /**
   * @param {string[]} rows
   * @param {Cell} cell
   * @param {boolean} isDragged
   */
  #toggled(rows, cell, isDragged) {
    if (!isDragged) this.#ink = rows[cell[0]][cell[1]] === '.' ? '#' : '.';
    return painted(rows, [cell], this.#ink);
  }

  /**
   * @param {import("./puzzle.js").Piece} piece
   * @param {number} number
   */
  #entry(piece, number) {
    const {pieces} = this.#desk.puzzle;
    const numbers = new Set([1, 2, 3, 4, 5, 6, 8, 10, 12, piece.copies, Infinity]);
    const choices = [...numbers].sort((a, b) => a - b).map((copies) => {
      const words = copies === Infinity ? 'any' : `× ${copies}`;
      return new Option(words, `${copies}`, false, copies === piece.copies);
    });
    const select = document.createElement('select');
    select.id = `copies-${number}`;
    select.ariaLabel = `Copies of piece ${piece.name}`;
    select.append(...choices, new Option('remove', '0'));
    select.addEventListener('change', () => {
      const changed = pieces.with(number, {...piece, copies: Number(select.value)});
      this.#edit({pieces: changed.filter((each) => each.copies > 0)});
    });
    const label = make('span', {}, piece.name, select);
    return make('li', {}, thumbnail(piece.shape, number), label);
  }

  #resize() {
    const [height, width] = ['board-rows', 'board-columns'].map((id) =>
      Math.min(Math.max(Math.round(find(id, HTMLInputElement).valueAsNumber) || 1, 1), 200),
    );
    const {rows} = this.#desk.puzzle;
    const resized = Array.from({length: height}, (_, row) =>
      (rows[row] ?? '').padEnd(width, '#').slice(0, width),
    );
    this.#edit({rows: hasCell(resized) ? resized : blank(height, width).rows});
    this.show();
  }

  /**
   * The studio knows the pieces' names.
   * @param {string} list
   * @param {string} drawing
   */
  async #add(list, drawing) {
    const {pieces, moves} = await this.#desk.readText(`board: 1x1\npieces: ${list}\n${drawing}`);
    const {puzzle} = this.#desk;
    this.#edit(withPieces(moves === 'turn' ? {...puzzle, moves} : puzzle, pieces));
    find('pieces-form', HTMLFormElement).reset();
  }

  async #addSketch() {
    const patches = patchesIn(this.#sketch, '.');
    if (patches.length !== 1) throw new Error('draw one piece, whose cells share sides');
    const shape = shapeOf(patches[0].cells);
    const rows = painted(emptySketch, shape, '#');
    await this.#add('', rows.join('\n'));
    this.#showSketch(emptySketch);
  }

  /** @param {string[]} rows */
  #showSketch(rows) {
    this.#sketch = rows;
    this.#pad.show(blank(0, 0), rows);
  }
}
