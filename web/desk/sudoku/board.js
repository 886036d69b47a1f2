// The grid on the page, and the cursor in it. It draws what it is told, and knows no rules.

import {make, part, shape} from '../dom.js';
import {symbolOf} from './puzzle.js';

/**
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {{cell: number, digit: number}} Candidate
 * @typedef {{from: Candidate, to: Candidate, isStrong: boolean}} Link
 * @typedef {object} Look
 * @property {number} [digit]
 * @property {number[]} [pair] Its digits in two solutions.
 * @property {number[]} [marks]
 * @property {Record<number, string>} [markTones]
 * @property {string[]} tones
 */

/** What each tone says to a screen reader. @type {Record<string, string>} */
const spoken = {
  clue: 'clue',
  forced: 'in every solution',
  needless: 'needless',
  conflict: 'in conflict',
  differs: 'differs between solutions',
  added: 'added',
  wrong: 'wrong',
};

/** More than this are too small to read, so a cell shows how many it has. */
const mostMarks = 25;

/** @type {Record<string, number[]>} */
const arrows = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};

export class Board {
  cursor = 0;
  #frame = part('board');
  #links = shape('g', {class: 'links'});
  /** @type {HTMLElement[]} */ #cells = [];
  /** @type {string[]} */ #drawn = [];
  /** @type {Puzzle} */ #puzzle;
  #marksArea;

  /**
   * @param {Puzzle} puzzle
   * @param {() => void} onMove
   * @param {Record<string, number>} marksArea The part of a cell that its pencil marks fill.
   */
  constructor(puzzle, onMove, marksArea = {left: 0, top: 0, width: 1, height: 1}) {
    this.#marksArea = marksArea;
    this.#puzzle = puzzle;
    this.#build();
    this.#frame.addEventListener('keydown', (event) => this.#steer(event));
    this.#frame.addEventListener('focusin', (event) => {
      const cell = this.#cells.indexOf(/** @type {HTMLElement} */ (event.target));
      if (cell < 0) return;
      this.#select(cell);
      onMove();
    });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {(cell: number) => Look} lookOf
   * @param {Link[]} [links]
   */
  show(puzzle, lookOf, links = []) {
    const isNew = !this.fits(puzzle);
    this.#puzzle = puzzle;
    if (isNew) this.#build();
    this.#cells.forEach((element, cell) => {
      const look = lookOf(cell);
      const key = JSON.stringify(look);
      if (key !== this.#drawn[cell]) this.#draw(element, cell, look);
      this.#drawn[cell] = key;
    });
    this.#links.replaceChildren(...links.map((link) => this.#line(link)));
  }

  /** Whether it has the cells and symbols of the one on show. @param {Puzzle} puzzle */
  fits(puzzle) {
    const keyOf = (/** @type {Puzzle} */ {layout, alphabet}) =>
      `${layout.plan.name} ${layout.diagonals} ${alphabet}`;
    return keyOf(puzzle) === keyOf(this.#puzzle);
  }

  /** @param {number} cell */
  focus(cell = this.cursor) {
    this.#cells[(cell + this.#cells.length) % this.#cells.length].focus();
  }

  /** @param {number} cell */
  #select(cell) {
    this.#cells[this.cursor].tabIndex = -1;
    this.#cells[this.cursor].removeAttribute('aria-selected');
    this.cursor = cell;
    this.#cells[cell].tabIndex = 0;
    this.#cells[cell].setAttribute('aria-selected', 'true');
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const {layout} = this.#puzzle;
    const {row, column} = layout.cells[this.cursor];
    const inRow = () => layout.canvas.slice(row * layout.width, (row + 1) * layout.width);
    if (event.altKey) return;
    if (event.key === 'Home' || event.key === 'End') {
      const cells = inRow().filter((cell) => cell >= 0);
      this.focus(cells.at(event.key === 'Home' ? 0 : -1));
    } else if (event.key in arrows) {
      const [down, across] = arrows[event.key];
      const next = Array.from({length: Math.max(layout.height, layout.width)}, (_, step) =>
        layout.at(row + down * (step + 1), column + across * (step + 1)),
      );
      this.focus(next.find((cell) => cell >= 0));
    } else {
      return;
    }
    event.preventDefault();
  }

  get #marksAcross() {
    return Math.ceil(Math.sqrt(Math.min(this.#puzzle.layout.digits, mostMarks)));
  }

  #build() {
    const {layout} = this.#puzzle;
    const hadFocus = this.#frame.contains(document.activeElement);
    this.#cells = [];
    this.#drawn = [];
    const grid = make('div', {className: 'cells', role: 'grid', ariaLabel: 'The puzzle'});
    for (let row = 0; row < layout.height; row++) {
      const line = grid.appendChild(make('div', {role: 'row'}));
      for (let column = 0; column < layout.width; column++) {
        const cell = layout.at(row, column);
        const element = line.appendChild(make('div', {role: 'gridcell'}));
        if (cell < 0) continue;
        element.tabIndex = -1;
        element.dataset.cell = layout.nameOf(cell);
        this.#cells.push(element);
      }
    }
    const {style} = this.#frame;
    style.setProperty('--columns', `${layout.width}`);
    style.setProperty('--rows', `${layout.height}`);
    style.setProperty('--marks-across', `${this.#marksAcross}`);
    style.setProperty('--marks-down', `${Math.ceil(layout.digits / this.#marksAcross)}`);
    this.#frame.classList.toggle('has-numbers', this.#puzzle.alphabet === 'numbers');
    this.#frame.replaceChildren(grid, this.#rules());
    this.cursor = 0;
    this.#select(0);
    if (hadFocus) this.focus();
  }

  /** The lines between cells and boxes, drawn over them so that grids may overlap anyhow. */
  #rules() {
    const {height, width, digits, plan, diagonals} = this.#puzzle.layout;
    const paths = {diagonal: '', thin: '', thick: ''};
    for (const {row, column} of plan.corners) {
      for (let line = 0; line <= digits; line++) {
        paths[line % plan.box.height ? 'thin' : 'thick'] += `M${column} ${row + line}h${digits}`;
        paths[line % plan.box.width ? 'thin' : 'thick'] += `M${column + line} ${row}v${digits}`;
      }
      if (!diagonals) continue;
      paths.diagonal += `M${column} ${row}l${digits} ${digits}m0 -${digits}l-${digits} ${digits}`;
    }
    const picture = shape('svg', {viewBox: `0 0 ${width} ${height}`, 'aria-hidden': 'true'});
    const rules = Object.entries(paths).map(([kind, d]) => shape('path', {class: kind, d}));
    picture.append(...rules, this.#links);
    return picture;
  }

  /**
   * @param {HTMLElement} element
   * @param {number} cell
   * @param {Look} look
   */
  #draw(element, cell, {digit, pair, marks = [], markTones = {}, tones}) {
    const symbol = (/** @type {number} */ each) => symbolOf(this.#puzzle, each);
    let words = 'empty';
    if (digit) {
      words = symbol(digit);
      element.replaceChildren(words);
    } else if (pair) {
      words = pair.map(symbol).join(' or ');
      const [first, second] = pair.map(symbol);
      element.replaceChildren(
        make('span', {className: 'pair first'}, first),
        make('span', {className: 'pair second'}, second),
      );
    } else {
      if (marks.length > 0) words = `empty, marks ${marks.map(symbol).join(' ')}`;
      element.replaceChildren(...this.#marks(marks, markTones));
    }
    element.className = tones.join(' ');
    // The stylesheet could tell this with :has(), but that slows every keystroke.
    if (element.firstElementChild?.matches('.mark')) element.classList.add('has-marks');
    if (element.firstElementChild?.matches('.listed')) element.classList.add('has-list');
    const said = tones.map((tone) => spoken[tone]).filter(Boolean);
    element.ariaLabel = [`${this.#puzzle.layout.nameOf(cell)}: ${words}`, ...said].join(', ');
  }

  /**
   * @param {number[]} marks
   * @param {Record<number, string>} tones
   */
  #marks(marks, tones) {
    const across = this.#marksAcross;
    const hasPlaces = this.#puzzle.layout.digits <= mostMarks;
    const shown = hasPlaces || marks.length <= 4 ? marks : marks.filter((digit) => tones[digit]);
    if (shown.length === 0 && marks.length > 0) {
      return [make('span', {className: 'tally'}, `×${marks.length}`)];
    }
    return shown.map((digit) => {
      const className = `${hasPlaces ? 'mark' : 'listed'} ${tones[digit] ?? ''}`;
      const mark = make('span', {className}, symbolOf(this.#puzzle, digit));
      mark.style.gridArea = `${Math.ceil(digit / across)} / ${((digit - 1) % across) + 1}`;
      return mark;
    });
  }

  /** @param {Link} link */
  #line({from, to, isStrong}) {
    const {layout} = this.#puzzle;
    const across = this.#marksAcross;
    const down = Math.ceil(layout.digits / across);
    const {left, top, width, height} = this.#marksArea;
    const [start, end] = [from, to].map(({cell, digit}) => ({
      x: layout.cells[cell].column + left + (width * (((digit - 1) % across) + 0.5)) / across,
      y: layout.cells[cell].row + top + (height * (Math.floor((digit - 1) / across) + 0.5)) / down,
    }));
    // It stops short of both marks, and bows so that links along one line stay apart.
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const clear = Math.min((0.45 * width) / across / Math.hypot(dx, dy), 0.4);
    const at = (/** @type {number} */ along, bow = 0) =>
      `${start.x + dx * along - dy * bow} ${start.y + dy * along + dx * bow}`;
    const d = `M${at(clear)}Q${at(0.5, 0.07)} ${at(1 - clear)}`;
    return shape('path', {d, class: isStrong ? 'strong' : 'weak'});
  }
}
