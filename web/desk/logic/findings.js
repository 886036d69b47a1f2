// What is known of the puzzle: its verdict, its count, its grade and its needless clues.

import {make, part, say} from '../dom.js';
import {Inquiry} from '../inquiry.js';
import {countWords, showVerdict, someOf} from '../verdict.js';

/**
 * @typedef {import("../api.js").Result} Result
 * @typedef {object} Facts
 * @property {number[][]} [ticks] Those of every solution.
 * @property {number[][]} [crosses]
 * @property {string[]} [conflict] The numbers of clues.
 * @property {string[]} [needless]
 * @property {{question: string, answer: string}[]} [answers]
 * @property {Result} [count]
 * @property {Result} [rating]
 * @typedef {import("../inquiry.js").Standing & Facts} Findings
 */

/** @param {Findings} findings */
function evidenceWords({verdict, conflict = [], ticks, needless}) {
  if (verdict === 'none') {
    return conflict.length === 1
      ? `Clue ${conflict[0]} cannot hold.`
      : `Clues ${someOf(conflict)} cannot all hold.`;
  }
  if (verdict === 'multiple') {
    return ticks ? 'The clues leave the shaded squares open.' : 'The clues do not settle it.';
  }
  if (verdict !== 'unique') return '';
  if (!needless) return 'The clues settle every square.';
  if (needless.length === 0) return 'The clues settle every square, and each is needed.';
  const spare =
    needless.length === 1 ? `Clue ${needless[0]}` : `Any one of clues ${someOf(needless)}`;
  return `The clues settle every square. ${spare} could go.`;
}

/**
 * @param {string} id
 * @param {Findings["answers"]} answers
 */
export function showAnswers(id, answers = []) {
  const lines = answers.map(({question, answer}) =>
    make('li', {}, `${question} `, make('strong', {}, answer)),
  );
  part(id).replaceChildren(...lines);
}

export class Survey {
  #desk;
  /** @type {Inquiry<Findings>} */ #inquiry;

  /**
   * @param {import("../desk.js").Desk<import("./puzzle.js").Puzzle>} desk
   * @param {() => void} onChange
   */
  constructor(desk, onChange) {
    this.#desk = desk;
    /** @type {import("../inquiry.js").Plan<Findings>} */
    const plan = {
      read: ({ticks, crosses, conflict, answers}) => ({ticks, crosses, conflict, answers}),
      followUp: (round) => this.#followUp(round),
    };
    this.#inquiry = new Inquiry(desk, onChange, plan);
  }

  get findings() {
    return this.#inquiry.findings;
  }

  start() {
    return this.#inquiry.start();
  }

  /** @param {import("../inquiry.js").Round<Findings>} round */
  async #followUp({ask, note}) {
    const {verdict} = this.findings;
    if (verdict === 'multiple') note({count: (await ask('count', {estimate: true})) ?? undefined});
    if (verdict !== 'unique') return;
    const rating = await ask('rate', {});
    if (!rating) return;
    note({rating});
    const listed = await ask('minimize', {list: true});
    if (listed?.verdict === 'unique') note({needless: listed.needless.split(' ').filter(Boolean)});
  }

  /** @param {string} fault Why the text that is being typed cannot be read, if it cannot. */
  show(fault) {
    const findings = fault ? {} : this.findings;
    const {verdict, count, rating} = findings;
    const {clues} = this.#desk.puzzle;
    const isCut = Boolean(count?.cutoff || rating?.cutoff);
    if (fault) {
      showVerdict({}, {heading: 'Not understood', evidence: fault, tone: 'blank'});
    } else if (clues.length === 0) {
      const evidence = 'Write one on each line, such as “Ann lives next to the dog owner.”';
      showVerdict({}, {heading: 'No clues yet', evidence, tone: 'blank'});
    } else {
      showVerdict(findings, {evidence: evidenceWords(findings), isCut});
    }
    const known = {unique: '1', none: '0'}[verdict ?? ''];
    say('count-solutions', known ?? countWords(findings));
    say('count-clues', `${clues.length}`);
    const least = rating?.exact ? '' : ' or more';
    say('grade', rating?.grade ? `${rating.rating.toFixed(1)}${least}, ${rating.grade}` : '–');
    showAnswers('answers', findings.answers);
  }
}
