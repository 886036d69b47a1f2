// What the Sudoku desk asks with each edit.

import {Inquiry} from '../inquiry.js';
import {hasMarks, readCandidates, readDigits} from './puzzle.js';

/**
 * @typedef {import("../api.js").Result} Result
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {object} Evidence What is missing is yet to come.
 * @property {number[][]} [solutions]
 * @property {Set<number>} [differences]
 * @property {Set<number>} [conflict]
 * @property {Result} [count]
 * @property {number[][] | "unknown"} [candidates]
 * @property {Set<number> | "unknown"} [needless]
 * @typedef {import("../inquiry.js").Standing & Evidence} Findings
 */

const mostCounted = 100_000;

const pause = (/** @type {number} */ milliseconds) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {Puzzle} puzzle
 * @param {string[]} names
 */
const cellsIn = (puzzle, names) => new Set(names.map((name) => puzzle.layout.cellNamed(name)));

/**
 * @param {Puzzle} puzzle
 * @param {Result} checked
 * @returns {Findings}
 */
function evidenceIn(puzzle, checked) {
  const {verdict, differences = [], conflict = []} = checked;
  /** @type {number[][]} */
  const solutions = (checked.solutions ?? []).map(readDigits.bind(null, puzzle));
  return {
    solutions,
    differences: cellsIn(puzzle, differences),
    conflict: cellsIn(puzzle, conflict),
    count: verdict === 'multiple' ? undefined : checked,
    candidates: verdict === 'unique' ? solutions[0].map((digit) => [digit]) : undefined,
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Findings} findings
 * @param {import("../inquiry.js").Round<Findings>} round
 */
async function followUp(puzzle, findings, {ask, askPatiently, note, isAtLength}) {
  const {verdict, needless, candidates, count} = findings;
  if (verdict === 'unique' && !hasMarks(puzzle) && !(needless instanceof Set)) {
    const listed = await ask('minimize', {list: true});
    const names = listed?.needless?.match(/r\d+c\d+/g) ?? [];
    if (listed) note({needless: listed.cutoff ? 'unknown' : cellsIn(puzzle, names)});
  }
  if (verdict !== 'multiple') return;
  if (!Array.isArray(candidates)) {
    const solved = await ask('solve', {candidates: true});
    const field = solved?.cutoff ? undefined : solved?.candidates;
    note({candidates: field ? readCandidates(puzzle, field) : 'unknown'});
  }
  if (!count?.exact && !count?.low) {
    const counted = await ask('count', isAtLength ? {estimate: true} : {limit: mostCounted});
    if (counted?.count && !findings.count?.low) note({count: counted});
  }
  if (!isAtLength && !findings.count?.exact) {
    await pause(400);
    const estimate = await askPatiently('count', {estimate: true});
    if (estimate && !estimate.cutoff) note({count: estimate});
  }
}

/**
 * @param {import("../desk.js").Desk<Puzzle>} desk
 * @param {() => void} show
 */
export function analyse(desk, show) {
  /** @type {Inquiry<Findings>} */
  const inquiry = new Inquiry(desk, show, {
    read: (checked) => evidenceIn(desk.puzzle, checked),
    followUp: (round) => followUp(desk.puzzle, inquiry.findings, round),
  });
  return inquiry;
}
