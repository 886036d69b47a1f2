// The clues: fields for the setter to write in, and a list for the solver.

import {find, make, part, say} from '../dom.js';
import {entriesOf, withField, wordAt} from './puzzle.js';

/** @typedef {import("./puzzle.js").Entry} Entry */

/** As a solver reads it, with no tags for styles of type. @param {string} clue */
const plain = (clue) => clue.replace(/<\/?(?:[bius]|em|strong|su[bp])>/g, '');

export class Clues {
  #desk;
  #board;
  /** @type {Map<string, {input: HTMLInputElement, answer: HTMLElement, clue: HTMLElement}>} */
  #rows = new Map();

  /**
   * @param {import("./editor.js").Desk} desk
   * @param {import("./board.js").Board} board
   */
  constructor(desk, board) {
    this.#desk = desk;
    this.#board = board;
    for (const control of this.#controls) this.#bind(control, control.dataset.field ?? '');
    this.#bind(find('desk-title', HTMLInputElement), 'Title');
  }

  get #controls() {
    return /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll('[data-field]')]);
  }

  /** After the puzzle has changed. The fields stay where they can, so that the focus does. */
  take() {
    const {puzzle} = this.#desk;
    const entries = entriesOf(puzzle);
    this.#desk.sheet.title ||= puzzle.fields.get('Title')?.trim() ?? '';
    if (`${entries.map(({label}) => label)}` !== `${[...this.#rows.keys()]}`) this.#build(entries);
    for (const control of this.#controls) {
      control.value = puzzle.fields.get(control.dataset.field ?? '') ?? '';
    }
    for (const entry of entries) {
      const row = this.#rows.get(entry.label);
      if (!row) continue;
      row.input.value = puzzle.fields.get(entry.label) ?? '';
      row.answer.textContent = wordAt(puzzle, entry);
      row.clue.textContent = this.#textOf(entry);
    }
  }

  /** After the cursor has moved. */
  show() {
    const {entry} = this.#board;
    say('current-clue', entry ? `${entry.label}  ${this.#textOf(entry)}` : '');
    for (const [label, {clue}] of this.#rows) {
      const button = clue.parentElement;
      const isCurrent = label === entry?.label;
      if (!button || button.ariaCurrent === `${isCurrent}`) continue;
      button.ariaCurrent = `${isCurrent}`;
      const list = button.closest('ul');
      if (isCurrent && list) list.scrollTop = button.offsetTop - list.clientHeight / 3;
    }
  }

  /** @param {Entry} entry */
  #textOf({label, squares}) {
    const {fields} = this.#desk.puzzle;
    const clue = plain(fields.get(label) ?? '');
    const lengths = fields.get(`${label} ^Enumeration`) ?? (clue ? '' : squares.length);
    return lengths && !clue.endsWith(')') ? `${clue} (${lengths})` : clue;
  }

  /**
   * @param {HTMLInputElement} control
   * @param {string} key
   */
  #bind(control, key) {
    control.addEventListener('change', () => {
      this.#desk.edit(withField(this.#desk.puzzle, key, control.value.trim()));
    });
  }

  /** @param {Entry[]} entries */
  #build(entries) {
    this.#rows.clear();
    for (const id of ['clue-fields', 'clues-A', 'clues-D']) part(id).replaceChildren();
    for (const {label, number, way} of entries) {
      const choose = (/** @type {boolean} */ takesFocus) => {
        const entry = entriesOf(this.#desk.puzzle).find((each) => each.label === label);
        if (entry) this.#board.choose(entry, takesFocus);
      };
      const input = make('input', {type: 'text', ariaLabel: `Clue for ${label}`});
      input.addEventListener('focus', () => choose(false));
      input.addEventListener('keydown', ({key}) => {
        const next = input.closest('li')?.nextElementSibling;
        if (key === 'Enter') next?.querySelector('input')?.focus();
      });
      this.#bind(input, label);
      const row = {input, answer: make('small'), clue: make('span')};
      this.#rows.set(label, row);
      part('clue-fields').append(make('li', {}, make('b', {}, label), row.answer, input));
      const button = make('button', {type: 'button', onclick: () => choose(true)});
      button.append(make('b', {}, `${number}`), row.clue);
      part(`clues-${way}`).append(make('li', {}, button));
    }
  }
}
