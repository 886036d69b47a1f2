// The grid and its clues, as one SVG whose unit is a cell. Each colour is a single path, and only
// the clues that have changed are drawn again, so a large puzzle stays quick.

import {find, part, shape} from '../dom.js';
import {usedInks} from './puzzle.js';

/**
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {object} View
 * @property {Puzzle} puzzle
 * @property {string} picture
 * @property {boolean} [dotsBlanks]
 * @property {number[]} [ringed] Cells.
 * @property {number[]} [doubtful]
 * @property {number[]} [tinted] Lines, as `lineNamed` numbers them.
 * @property {number[]} [done]
 * @property {"good" | "bad"} [tone] Of the rings and the tint.
 */

/** Between the clues and the grid. */
const gap = 0.15;

/** @param {string} colour As in "#ff0000". */
function isLight(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 299 * red + 587 * green + 114 * blue > 140_000;
}

/**
 * @param {string} id
 * @param {string[]} strokes
 */
function trace(id, strokes) {
  find(id, SVGElement).setAttribute('d', strokes.join(''));
}

export class Board {
  #svg = find('sheet', SVGSVGElement);
  #width = 0;
  #height = 0;
  #left = 0;
  #top = 0;
  /** What each line's clue was last drawn from. @type {string[]} */ #drawn = [];

  /** Null outside the grid. @param {PointerEvent} event */
  cellAt({clientX, clientY}) {
    const corner = find('paper', SVGElement).getBoundingClientRect();
    const column = Math.floor(((clientX - corner.left) / corner.width) * this.#width);
    const row = Math.floor(((clientY - corner.top) / corner.height) * this.#height);
    const isInside = row >= 0 && row < this.#height && column >= 0 && column < this.#width;
    return isInside ? row * this.#width + column : null;
  }

  /**
   * @param {View} view
   * @param {boolean} isSteady The grid must not move, since a pointer is drawing on it.
   */
  show(view, isSteady) {
    const {puzzle, ringed = [], doubtful = [], tinted = []} = view;
    if (!isSteady) this.#layOut(puzzle);
    this.#svg.dataset.tone = view.tone ?? 'good';
    find('paper', SVGElement).setAttribute('fill', puzzle.palette[0]);
    this.#fill(view);
    this.#writeClues(view);
    trace(
      'tint',
      tinted.map((line) => this.#band(line)),
    );
    trace(
      'doubts',
      doubtful.map((cell) => `${this.#corner(cell)}h1v1h-1z`),
    );
    const rings = ringed.map((cell) => `${this.#corner(cell)}m.5 .2a.3 .3 0 1 0 .001 0z`);
    for (const id of ['ring-edges', 'rings']) trace(id, rings);
  }

  /** @param {number} cell */
  showCursor(cell) {
    const [row, column] = [Math.floor(cell / this.#width), cell % this.#width];
    trace('cursor', [`${this.#corner(cell)}h1v1h-1z`]);
    trace('guides', [this.#band(row), this.#band(this.#height + column)]);
  }

  /** @param {number} cell */
  #corner(cell) {
    return `M${cell % this.#width} ${Math.floor(cell / this.#width)}`;
  }

  /** @param {number} line */
  #band(line) {
    return line < this.#height
      ? `M${-this.#left} ${line}H${this.#width}v1H${-this.#left}z`
      : `M${line - this.#height} ${-this.#top}h1V${this.#height}h-1z`;
  }

  /** Clues have room to spare, so that the grid seldom moves. @param {Puzzle} puzzle */
  #layOut({width, height, rows, columns}) {
    const room = (/** @type {string[]} */ clues, /** @type {number} */ length) =>
      gap +
      Math.max(Math.min(Math.ceil(length / 4), 6), ...clues.map((clue) => clue.split(',').length));
    const [left, top] = [room(rows, width), room(columns, height)];
    const isNew = width !== this.#width || height !== this.#height;
    if (!isNew && left === this.#left && top === this.#top) return;
    [this.#width, this.#height, this.#left, this.#top] = [width, height, left, top];
    const [across, down] = [left + width + gap, top + height + gap];
    this.#svg.setAttribute('viewBox', `${-left} ${-top} ${across} ${down}`);
    part('board').style.setProperty('--columns', `${across}`);
    part('board').style.setProperty('--rows', `${down}`);
    trace('paper', [`M0 0H${width}V${height}H0z`]);
    const rules = (/** @type {boolean} */ areHeavy) => {
      const isHeavy = (/** @type {number} */ at, /** @type {number} */ end) =>
        at % 5 === 0 || at === end;
      const places = (/** @type {number} */ end) =>
        Array.from({length: end + 1}, (_, at) => at).filter((at) => isHeavy(at, end) === areHeavy);
      return [
        ...places(height).map((row) => `M${-left} ${row}H${width}`),
        ...places(width).map((column) => `M${column} ${-top}V${height}`),
      ];
    };
    trace('fine-rules', rules(false));
    trace('heavy-rules', rules(true));
    if (!isNew) return;
    this.#drawn = [];
    const groups = Array.from({length: width + height}, () => shape('g', {}));
    find('clues', SVGElement).replaceChildren(...groups);
  }

  /** @param {View} view */
  #fill({puzzle, picture, dotsBlanks}) {
    /** @type {Record<string, string>} */
    const paths = {};
    for (let start = 0; start < picture.length; start += this.#width) {
      const row = picture.slice(start, start + this.#width);
      for (const {0: run, 1: ink, index = 0} of row.matchAll(/([^0?])\1*/g)) {
        paths[ink] =
          `${paths[ink] ?? ''}${this.#corner(start + index)}h${run.length}v1h${-run.length}z`;
      }
    }
    const inks = Object.entries(paths).map(([ink, d]) =>
      shape('path', {d, fill: puzzle.palette[ink]}),
    );
    find('inks', SVGElement).replaceChildren(...inks);
    const blanks = dotsBlanks ? [...picture.matchAll(/0/g)] : [];
    trace(
      'dots',
      blanks.map(({index = 0}) => `${this.#corner(index)}m.5 .5h0`),
    );
  }

  /** @param {View} view */
  #writeClues({puzzle, done = []}) {
    const hasColour = usedInks(puzzle).some((ink) => ink !== '1');
    const style = hasColour ? JSON.stringify(puzzle.palette) : '';
    const finished = new Set(done);
    const groups = find('clues', SVGElement).children;
    [...puzzle.rows, ...puzzle.columns].forEach((clue, line) => {
      groups[line].classList.toggle('done', finished.has(line));
      if (this.#drawn[line] === clue + style) return;
      this.#drawn[line] = clue + style;
      const marks = clue.split(',').flatMap((run, index, runs) => {
        const along = index - runs.length - gap;
        const [x, y] = line < this.#height ? [along, line] : [line - this.#height, along];
        const length = parseInt(run, 10);
        const text = shape('text', {x: x + 0.5, y: y + 0.72, class: length > 99 ? 'long' : ''});
        text.textContent = `${length}`;
        if (!hasColour || length === 0) return [text];
        const fill = puzzle.palette[run.replace(/\d/g, '') || '1'];
        text.classList.add(isLight(fill) ? 'on-light' : 'on-dark');
        return [
          shape('rect', {x: x + 0.07, y: y + 0.07, width: 0.86, height: 0.86, rx: 0.12, fill}),
          text,
        ];
      });
      groups[line].replaceChildren(...marks);
    });
  }
}
