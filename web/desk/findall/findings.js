// How many solutions there are, and a few of them to leaf through.

import {guarded} from '../activity.js';
import {counted, offer, onClick, part, say, sentenceOf} from '../dom.js';
import {Inquiry} from '../inquiry.js';
import {countWords, showVerdict, someOf} from '../verdict.js';

/**
 * @typedef {import("../api.js").Result} Result
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {{checked?: Result, all?: Result, distinct?: Result}} Counts
 * @typedef {import("../inquiry.js").Standing & Counts} Findings
 */

const mostShown = 200;

/**
 * @param {Findings} findings
 * @param {import("../inquiry.js").Round<Findings>} round
 */
async function count(findings, {ask, askPatiently, note}) {
  if (findings.verdict !== 'unique' && findings.verdict !== 'multiple') return;
  for (const [key, option] of [['all', 'with-symmetric'], ['distinct', 'distinct']]) {
    if (findings[key === 'all' ? 'all' : 'distinct']?.exact) continue;
    // A matrix may have too many symmetries, which is no fault of the puzzle's.
    const first = await ask('count', {[option]: true}).catch(() => ({cutoff: 'memory'}));
    const isSlow = first?.cutoff === 'time' && ask !== askPatiently;
    const answer = isSlow ? await askPatiently('count', {[option]: true}) : first;
    if (answer) note({[key]: answer});
  }
}

/** @param {Findings} findings */
function evidenceWords({verdict, checked}) {
  if (verdict === 'unique') return 'It has exactly one solution.';
  if (verdict === 'multiple') return 'As a find-all puzzle, that number is its answer.';
  if (verdict !== 'none' || !checked) return '';
  if (checked.reason) return sentenceOf(checked.reason);
  if (checked.conflict.length === 1) return `There is no way to cover ${checked.conflict[0]}.`;
  return `These cannot all be covered: ${someOf(checked.conflict)}.`;
}

export class Tally {
  /** @type {string[]} */ #solutions = [];
  /** From 1, or 0 for none. */
  #shown = 0;
  #desk;
  #showAll;
  /** @type {Inquiry<Findings>} */ #inquiry;

  /**
   * @param {import("../desk.js").Desk<Puzzle>} desk
   * @param {() => void} showAll
   */
  constructor(desk, showAll) {
    this.#desk = desk;
    this.#showAll = showAll;
    this.#inquiry = new Inquiry(desk, showAll, {
      read: (checked) => /** @type {Findings} */ ({checked}),
      followUp: (round) => count(this.#inquiry.findings, round),
    });
    onClick('solution-back', () => this.#leaf(-1));
    onClick('solution-on', guarded(this.#leafOn.bind(this)));
  }

  start() {
    this.#solutions = [];
    this.#shown = 0;
    this.#inquiry.start();
  }

  /** The count that the puzzle asks for. */
  get intended() {
    const {all, distinct} = this.#inquiry.findings;
    return this.#desk.puzzle.isDistinct ? distinct : all;
  }

  /** @returns {string | undefined} */
  get solution() {
    return this.#solutions[this.#shown - 1];
  }

  /** @returns {string[]} */
  get conflict() {
    return this.#inquiry.findings.checked?.conflict ?? [];
  }

  show() {
    const {findings} = this.#inquiry;
    const {verdict, all, distinct} = findings;
    const {rows, pieces, matrix} = this.#desk.puzzle;
    const isBlank = !matrix && pieces.length === 0;
    const number = verdict === 'multiple' && this.intended?.exact && BigInt(this.intended.count);
    showVerdict(findings, {
      evidence: isBlank ? 'Shape the board and add pieces.' : evidenceWords(findings),
      ...(number && {heading: counted(number, 'solution'), tone: 'unique'}),
      ...(isBlank && {heading: 'No pieces yet', tone: 'blank'}),
      isCut: Boolean(all?.cutoff || distinct?.cutoff),
    });
    say('count-all', verdict === 'none' ? '0' : countWords({count: all}));
    say('count-distinct', verdict === 'none' ? '0' : countWords({count: distinct}));
    const area = pieces.reduce((sum, {shape, copies}) => sum + shape.length * copies, 0);
    say('count-cells', `${rows.join('').replaceAll('.', '').length}`);
    say('count-area', area === Infinity ? 'any' : `${area}`);
    part('leafing').hidden = isBlank || (verdict !== 'unique' && verdict !== 'multiple');
    say('solution-place', this.#shown ? `Solution ${this.#shown}` : 'The puzzle');
    offer('solution-back', this.#shown > 0);
    offer('solution-on', this.#solutions.length === 0 || this.#shown < this.#solutions.length);
  }

  async #leafOn() {
    if (this.#solutions.length === 0) {
      const job = await this.#desk.perform('Solving', 'solve', {limit: mostShown});
      if (!job) return;
      this.#solutions = job.results.flatMap((result) => result.solution ?? []);
    }
    this.#leaf(1);
  }

  /** @param {number} step */
  #leaf(step) {
    this.#shown = Math.min(Math.max(this.#shown + step, 0), this.#solutions.length);
    this.#showAll();
  }
}
