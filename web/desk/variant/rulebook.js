// The Rules panel: the global rules, every rule in words, and the setter's own words.

import {counted, find, make, onClick, part, say, sentenceOf} from '../dom.js';
import {toggled, without} from './edits.js';
import {rules, sampleFrom} from './tools.js';

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** The fields that hold each of a puzzle's words. */
const wordFields = {title: 'desk-title', author: 'author', rules: 'own-rules'};

export class Rulebook {
  #desk;
  #editor;
  /** @type {import("./puzzle.js").Survey | undefined} */ #listed;

  /**
   * @param {import("../desk.js").Desk<Puzzle>} desk
   * @param {import("./editor.js").Editor} editor
   */
  constructor(desk, editor) {
    this.#desk = desk;
    this.#editor = editor;
    for (const {name, title, heading} of rules.filter(({shape}) => shape === 'global')) {
      const onchange = async () => {
        await editor.revise((puzzle) => toggled(puzzle, [{rule: name, values: [], lists: []}]));
        this.show();
      };
      const label = name.startsWith('diagonal') ? sentenceOf(title).slice(0, -1) : heading;
      const box = make('input', {type: 'checkbox', value: name, onchange});
      part('global-rules').append(make('label', {className: 'check'}, box, label));
    }
    for (const [name, id] of Object.entries(wordFields)) {
      const field = /** @type {HTMLInputElement} */ (part(id));
      field.addEventListener('change', () => {
        const text = field.value.trim();
        editor.revise((puzzle) => ({...puzzle, words: {...puzzle.words, [name]: text}}));
      });
    }
    onClick('drop-cosmetics', () => editor.revise((puzzle) => ({...puzzle, cosmetics: []})));
    onClick('regions-boxes', () => editor.revise((puzzle) => ({...puzzle, regions: undefined})));
    onClick('regions-none', () =>
      editor.revise((puzzle) => ({...puzzle, regions: puzzle.clues.map(() => -1)})),
    );
  }

  show() {
    const {constraints, words, cosmetics, survey} = this.#desk.puzzle;
    for (const box of part('global-rules').querySelectorAll('input')) {
      box.checked = constraints.some(({rule}) => rule === box.value);
    }
    for (const name of /** @type {const} */ (['author', 'rules'])) {
      const field = /** @type {HTMLInputElement} */ (part(wordFields[name]));
      if (field !== document.activeElement) field.value = words[name] ?? '';
    }
    say(
      'own-words',
      [words.rules, words.author && `By ${words.author}`].filter(Boolean).join('\n'),
    );
    const unused = [
      cosmetics.length > 0 && counted(cosmetics.length, 'cosmetic mark'),
      words.rules && 'the rules in the setter’s own words',
    ].filter(Boolean);
    say('unused', unused.length > 0 ? `The verdict does not use ${unused.join(' or ')}.` : '');
    part('drop-cosmetics').hidden = cosmetics.length === 0;
    if (survey !== this.#listed) this.#list();
  }

  #list() {
    const {constraints, survey} = this.#desk.puzzle;
    this.#listed = survey;
    part('sentences').replaceChildren(
      ...survey.sentences.map(({text, sample}) => make('li', {}, sampleFrom(sample), text)),
    );
    find('picture', HTMLImageElement).alt = survey.names.slice(0, 100).join(', ');
    const rows = constraints.map((constraint, index) => {
      const name = survey.names[index];
      const onclick = () => this.#editor.revise((puzzle) => without(puzzle, [constraint]));
      const remove = {type: /** @type {const} */ ('button'), className: 'small', onclick};
      const values = constraint.values.length > 0 ? `: ${constraint.values.join(' ')}` : '';
      return make(
        'li',
        {},
        sentenceOf(name + values).slice(0, -1),
        make('button', {...remove, ariaLabel: `Remove ${name}`}, 'Remove'),
      );
    });
    part('constraints').replaceChildren(...rows);
    say('constraint-count', counted(rows.length, 'constraint'));
  }
}
