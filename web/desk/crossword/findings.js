// What `check` says of the grid: on the card, on the squares, and as a list of rogues.

import {announce, guarded} from '../activity.js';
import {answerOf, ask} from '../api.js';
import {counted, find, make, onClick, part, say} from '../dom.js';
import {Inquiry} from '../inquiry.js';
import {showVerdict, someOf} from '../verdict.js';
import {entriesOf, nameOf, parse, withField} from './puzzle.js';

/**
 * @typedef {import("../api.js").Result} Result
 * @typedef {import("../inquiry.js").Standing & {checked?: Result}} Checked
 * @typedef {object} Rogue
 * @property {string} name
 * @property {number} score
 * @property {string[]} squares
 * @property {string[]} letters
 * @property {Result[]} words
 */

const mostRoguesShown = 60;

/** @type {Record<string, string>} */
const headings = {unique: 'One fill', multiple: 'It can be filled', none: 'No fill'};

const blankWords = {
  heading: 'An empty grid',
  tone: 'blank',
  evidence: 'Place blocks and type, or make a pattern under New.',
};

/** @param {Result} checked */
function evidenceOf({verdict, faults, conflict, each_dead: isEachDead, rogues, unlisted}) {
  const more = faults.length > 1 ? `, and ${counted(faults.length - 1, 'more fault')}` : '';
  if (faults.length > 0) return `${faults[0].text.replace(/^the/, 'The')}${more}.`;
  if (verdict === 'none' && conflict.length > 0) {
    const slots = someOf(conflict);
    return isEachDead ? `No word fits ${slots}.` : `${slots} cannot be filled together.`;
  }
  if (verdict === 'unique') return 'The list has just one way to fill the rest.';
  if (verdict === 'multiple') return 'The list has several ways to fill the rest.';
  const words = unlisted.map((/** @type {Result} */ {word}) => word);
  if (words.length > 0) return `Not in the list: ${someOf(words)}.`;
  return rogues.length > 0 ? 'Judge its rogues against your clues.' : 'It has no rogue to judge.';
}

export class Findings {
  #desk;
  #lists;
  #inquiry;
  #onChange;
  /** @type {Rogue | undefined} */ #pointed;
  /** @type {Result | undefined} */ #listed;

  /**
   * @param {import("./editor.js").Desk} desk
   * @param {import("./lists.js").Lists} lists
   * @param {() => void} onChange
   */
  constructor(desk, lists, onChange) {
    this.#desk = desk;
    this.#lists = lists;
    this.#onChange = onChange;
    /** @type {import("../inquiry.js").Plan<Checked>} */
    const plan = {read: (checked) => ({checked}), options: () => this.#options};
    this.#inquiry = new Inquiry(desk, onChange, plan);
    part('rogue-size').addEventListener('change', () => this.start());
    onClick('restore-rogues', () => desk.edit(withField(desk.puzzle, 'Dismissed', '')));
  }

  get #options() {
    return {...this.#lists.options, 'rogue-size': find('rogue-size', HTMLSelectElement).value};
  }

  get #isBlank() {
    return this.#desk.puzzle.squares.every((square) => square === '');
  }

  /** Nothing if the search was cut short before it had anything to say. */
  get #checked() {
    const {checked} = this.#inquiry.findings;
    return checked?.faults ? checked : undefined;
  }

  start() {
    this.#pointed = undefined;
    this.#inquiry.findings = {};
    if (!this.#isBlank) this.#inquiry.start();
  }

  show() {
    const {findings} = this.#inquiry;
    const {puzzle} = this.#desk;
    const checked = this.#checked;
    showVerdict(findings, this.#isBlank ? blankWords : {
      heading: headings[findings.verdict ?? ''],
      // Several fills are what a setter hopes for.
      tone: findings.verdict === 'multiple' ? 'sound' : undefined,
      evidence: checked ? evidenceOf(checked) : '',
    });
    say('word-count', `${entriesOf(puzzle).length}`);
    say('block-count', `${puzzle.squares.filter((square) => square === '#').length}`);
    const waiting = this.#isBlank ? '0' : '…';
    say('rogue-count', `${checked?.rogues.length ?? waiting}`);
    say('unlisted-count', `${checked?.unlisted.length ?? waiting}`);
    part('restore-rogues').hidden = !puzzle.fields.get('Dismissed');
    if (checked !== this.#listed) this.#listRogues(checked);
  }

  /** @returns {(square: number) => import("./board.js").Look} */
  view() {
    const {puzzle} = this.#desk;
    const {faults = [], conflict = [], unlisted = [], rogues = []} = this.#checked ?? {};
    const squaresOf = (/** @type {string[]} */ labels) =>
      entriesOf(puzzle).flatMap(({label, squares}) =>
        labels.includes(label) ? squares.map((square) => nameOf(puzzle, square)) : [],
      );
    /** @type {Rogue[]} */
    const singles = rogues.filter((/** @type {Rogue} */ rogue) => rogue.squares.length === 1);
    const shown = this.#pointed ? [this.#pointed] : singles.reverse();
    const others = new Map(
      shown.flatMap(({squares, letters}) => squares.map((name, at) => [name, letters[at]])),
    );
    const layers = Object.entries({
      rogue: [...others.keys()],
      unlisted: squaresOf(unlisted.map((/** @type {Result} */ {entry}) => entry)),
      fault: faults.flatMap((/** @type {Result} */ {squares}) => squares),
      unfillable: squaresOf(conflict),
    }).map(([tone, names]) => ({tone, names: new Set(names)}));
    return (square) => {
      const name = nameOf(puzzle, square);
      const tones = layers.filter(({names}) => names.has(name)).map(({tone}) => tone);
      return {letters: puzzle.squares[square], tones, other: others.get(name)};
    };
  }

  /** @param {Result | undefined} checked */
  #listRogues(checked) {
    this.#listed = checked;
    /** @type {Rogue[]} */ const rogues = checked?.rogues ?? [];
    const rest = rogues.length > mostRoguesShown ? ` These are the best ${mostRoguesShown}.` : '';
    const note = `Other answers that fit, best first.${rest}`;
    say('rogue-note', rogues.length > 0 ? note : 'No rogue has been found.');
    // The button that was pressed is about to go.
    if (part('rogues').contains(document.activeElement)) part('rogue-note').focus();
    const items = rogues.slice(0, mostRoguesShown).map((rogue) => this.#itemFor(rogue));
    part('rogues').replaceChildren(...items);
  }

  /** @param {Rogue} rogue */
  #itemFor(rogue) {
    const action = (/** @type {string} */ text, /** @type {() => Promise<void>} */ act) => {
      const ariaLabel = `${text} ${rogue.name}`;
      const onclick = guarded(act);
      return make('button', {type: 'button', className: 'small', ariaLabel, onclick}, text);
    };
    const entries = rogue.words.map(({entry}) => entry).join(', ');
    const words = make('span', {},
      make('strong', {}, rogue.words.map(({word}) => word).join(', ')),
      make('small', {}, `${entries} · score ${rogue.score}`));
    const item = make('li', {}, words,
      action('Dismiss', () => this.#dismiss(rogue)),
      action('Refill', () => this.#refill(rogue)));
    for (const type of ['pointerenter', 'focusin', 'pointerleave', 'focusout']) {
      item.addEventListener(type, () => {
        this.#pointed = type === 'pointerenter' || type === 'focusin' ? rogue : undefined;
        this.#onChange();
      });
    }
    return item;
  }

  /** @param {Rogue} rogue */
  async #dismiss({name}) {
    const {text, genre, stale} = this.#desk;
    const result = answerOf(await ask('convert', {dismiss: name, to: 'line', genre}, text));
    if (!stale.aborted) this.#desk.edit(parse(result.puzzle));
  }

  /** @param {Rogue} rogue */
  async #refill({name}) {
    const options = {...this.#options, rogue: name, keep: find('keep', HTMLInputElement).value};
    const job = await this.#desk.perform('Refilling', 'repair', options);
    if (!job) return;
    const {puzzle, changed, rogues_brought: brought} = answerOf(job);
    if (!changed) throw new Error('no refill was found that removes it');
    this.#desk.edit(parse(puzzle));
    const cost = brought.length > 0 ? ` That brings ${counted(brought.length, 'new rogue')}.` : '';
    announce(`Refilled ${someOf(changed)}.${cost}`);
  }
}
