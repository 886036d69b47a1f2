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
 * @property {number[]} [conflicting] A variant's constraints, by their places in its list.
 * @property {number[]} [spare] Those that are needless.
 * @typedef {import("../inquiry.js").Standing & Evidence} Findings
 */

const mostCounted = 100_000;

const pause = (/** @type {number} */ milliseconds) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {Puzzle} puzzle
 * @param {string[]} names Those of a variant's constraints are passed over.
 */
function cellsIn(puzzle, names) {
  const cells = names.map((name) => puzzle.layout.cellNamed(name.replace('marks@', '')));
  return new Set(cells.filter((cell) => cell >= 0));
}

/** @param {number[]} numbers From 1. */
const placesIn = (numbers = []) => numbers.map((number) => number - 1);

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
    conflicting: placesIn(checked.conflict_constraints),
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
    if (listed?.cutoff) {
      note({needless: 'unknown'});
    } else if (listed) {
      const names = listed.needless?.split(/[\s,]+/) ?? [];
      note({needless: cellsIn(puzzle, names), spare: placesIn(listed.needless_constraints)});
    }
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
 * @template {Puzzle} Kind
 * @param {import("../desk.js").Desk<Kind>} desk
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
