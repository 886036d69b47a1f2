// The verdict, with the keys, cooks and duals behind it.

import {counted, say} from '../dom.js';
import {Inquiry} from '../inquiry.js';
import {showVerdict, someOf} from '../verdict.js';

/**
 * @typedef {import("./position.js").Node} Node
 * @typedef {{text: string, moves: string[], short: boolean, cook: boolean}} Solution
 * @typedef {object} Part
 * @property {string} label
 * @property {string} puzzle
 * @property {string} verdict
 * @property {string} count
 * @property {Solution[]} solutions
 * @property {{after: string, moves: string[]}[]} duals
 * @typedef {{set_play: Node[], tries: Node[], keys: Node[], abridged: boolean}} Tree
 * @typedef {import("../inquiry.js").Standing & {parts?: Part[], trees?: Tree[]}} Findings
 */

/** @param {Part} part */
function evidenceOf({label, verdict, count, solutions}) {
  const short = solutions.filter((solution) => solution.short).map(({text}) => text);
  const list = someOf(solutions.map(({text}) => text));
  const isLong = list.length > 90;
  let words = `${counted(BigInt(count), 'solution')}${isLong ? '' : `: ${list}`}`;
  if (short.length > 0) words += `; short: ${isLong ? short[0] : someOf(short)}`;
  if (count === '0') words = verdict === 'unknown' ? 'Unknown' : 'Nothing solves it';
  return `${label} ${words}.`.trim();
}

export class Verdict {
  /** @type {Inquiry<Findings>} */ #inquiry;

  /**
   * @param {import("../desk.js").Desk<import("./position.js").Puzzle>} desk
   * @param {() => void} show
   */
  constructor(desk, show) {
    /** @type {import("../inquiry.js").Plan<Findings>} */
    const plan = {read: ({parts, trees}) => ({parts, trees})};
    this.#inquiry = new Inquiry(desk, show, plan);
  }

  get findings() {
    return this.#inquiry.findings;
  }

  start() {
    this.#inquiry.start();
  }

  /**
   * @param {number} index Of the part whose figures are shown.
   * @param {import("./position.js").Men} men
   */
  show(index, men) {
    const {parts = [], trees = [], fault} = this.findings;
    const letters = Object.values(men);
    const isBare = letters.length <= 2 && !fault;
    const invitation = {heading: 'An empty board', tone: 'blank', evidence: 'Place some men.'};
    const evidence = parts.map(evidenceOf).join(' ');
    const heading = `${fault}`.includes('impossible') ? 'Impossible' : undefined;
    showVerdict(this.findings, isBare ? invitation : {evidence, heading});
    const part = parts.at(index);
    const whites = letters.filter((man) => man < 'a').length;
    say('solution-count', part ? BigInt(part.count).toLocaleString('en') : '…');
    say('try-count', `${trees[index]?.tries.length ?? '…'}`);
    say('dual-count', part?.verdict === 'sound' ? `${part.duals.length}` : '–');
    say('head-count', `${whites}+${letters.length - whites}`);
  }

  /**
   * The first moves of a part. Where the intended one is not known, all are in doubt.
   * @param {number} index
   */
  arrows(index) {
    const {solutions = [], verdict} = this.findings.parts?.[index] ?? {};
    const isNamed = solutions.some(({cook}) => cook);
    const arrows = solutions.map(({moves: [first], cook}) => ({
      from: first.slice(0, 2),
      to: first.slice(2, 4),
      tone: cook || (verdict === 'cooked' && !isNamed) ? 'cook' : 'key',
    }));
    return [...new Map(arrows.map((arrow) => [arrow.from + arrow.to, arrow])).values()];
  }
}
