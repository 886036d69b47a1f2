// Setting up a position: the box of men, the stipulation, and what a diagram cannot show.

import {find, make, part} from '../dom.js';
import {figureOf} from './board.js';
import {castlingsIn, kinds, nameOf, passedSquaresIn, withMan} from './position.js';

/** @typedef {import("./position.js").Puzzle} Puzzle */

/** @type {Record<string, string>} */
const castlings = {K: 'White 0-0', Q: 'White 0-0-0', k: 'Black 0-0', q: 'Black 0-0-0'};

const solutionsWords = /(?:^| )solutions (\d+)\+?/;

export class Editor {
  /** The square of a man that has been picked up. */
  lifted = '';
  /** A man's letter, "move" or "remove". */
  #tool = 'move';
  #desk;
  #showBoard;

  /**
   * @param {import("../desk.js").Desk<Puzzle>} desk
   * @param {() => void} showBoard
   */
  constructor(desk, showBoard) {
    this.#desk = desk;
    this.#showBoard = showBoard;
    const tools = [...'KQRBNP', 'move', ...'kqrbnp', 'remove'];
    part('box').append(...tools.map((tool) => this.#buttonFor(tool)));
    for (const id of ['stipulation', 'solutions', 'more']) {
      part(id).addEventListener('change', () => this.#readFields());
    }
    const passed = find('passed', HTMLSelectElement);
    passed.addEventListener('change', () => this.#change({passed: passed.value}));
  }

  /** @param {string} square */
  press(square) {
    const {men} = this.#desk.puzzle;
    if (this.#tool !== 'move') {
      const isPlaced = this.#tool !== 'remove' && men[square] !== this.#tool;
      return this.#place(square, isPlaced ? this.#tool : undefined);
    }
    if (this.lifted && this.lifted !== square) return this.drag(this.lifted, square);
    this.lifted = !this.lifted && men[square] ? square : '';
    this.#showBoard();
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  drag(from, to) {
    const {men} = this.#desk.puzzle;
    if (men[from]) this.#change({men: withMan(withMan(men, from), to, men[from])});
  }

  /**
   * @param {string} square
   * @param {string} key
   */
  type(square, key) {
    const man = {S: 'N', s: 'n'}[key] ?? key;
    const isMan = man.length === 1 && man.toLowerCase() in kinds;
    if (!isMan && key !== 'Delete' && key !== 'Backspace') return false;
    this.#place(square, isMan ? man : undefined);
    return true;
  }

  show() {
    const {men, barred, passed, stipulation, more} = this.#desk.puzzle;
    this.lifted = '';
    find('stipulation', HTMLInputElement).value = stipulation;
    find('solutions', HTMLInputElement).value = more.match(solutionsWords)?.[1] ?? '1';
    find('more', HTMLInputElement).value = more.replace(solutionsWords, '').trim();
    const focused = document.activeElement?.id ?? '';
    const boxes = castlingsIn(men).map((right, index) => {
      const isAllowed = !barred.includes(right);
      const onchange = () =>
        this.#change({barred: isAllowed ? barred + right : barred.replace(right, '')});
      const box = make('input', {type: 'checkbox', id: `castling-${index}`, onchange});
      box.checked = isAllowed;
      return make('label', {className: 'check'}, box, castlings[right]);
    });
    part('castlings').replaceChildren(...boxes);
    if (focused.startsWith('castling-')) document.getElementById(focused)?.focus();
    const choices = ['-', ...passedSquaresIn(men)].map((value) =>
      make('option', {value, selected: value === passed}, value === '-' ? 'No' : `On ${value}`),
    );
    part('passed').replaceChildren(...choices);
    part('passed-field').hidden = choices.length === 1;
  }

  /** @param {string} tool */
  #buttonFor(tool) {
    const isMan = tool.length === 1;
    const name = isMan ? nameOf(tool) : tool[0].toUpperCase() + tool.slice(1);
    const button = make('button', {type: 'button', title: name}, isMan ? figureOf(tool) : name);
    button.ariaLabel = name;
    button.ariaPressed = `${tool === this.#tool}`;
    button.addEventListener('click', () => {
      this.#tool = tool;
      this.lifted = '';
      for (const other of part('box').children) other.ariaPressed = `${other === button}`;
      this.#showBoard();
    });
    return button;
  }

  #readFields() {
    const valueOf = (/** @type {string} */ id) => find(id, HTMLInputElement).value.trim();
    const solutions = Number(valueOf('solutions')) > 1 ? `solutions ${valueOf('solutions')}` : '';
    this.#change({
      stipulation: valueOf('stipulation').replaceAll(' ', '').toLowerCase() || '#2',
      more: `${valueOf('more')} ${solutions}`.trim(),
    });
  }

  /**
   * @param {string} square
   * @param {string} [man]
   */
  #place(square, man) {
    this.#change({men: withMan(this.#desk.puzzle.men, square, man)});
  }

  /** @param {Partial<Puzzle>} changes */
  #change(changes) {
    this.#desk.edit({...this.#desk.puzzle, ...changes});
  }
}
