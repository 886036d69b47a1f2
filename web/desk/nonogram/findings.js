// What is asked about the puzzle at each edit, and how the answers show on the card and the grid.

import {counted, find, part, say, sentenceOf} from '../dom.js';
import {Inquiry} from '../inquiry.js';
import {countWords, showVerdict, someOf} from '../verdict.js';
import {cellNamed, lineNamed, pictureIn, usedInks} from './puzzle.js';

/**
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {import("../api.js").Result} Result
 * @typedef {object} Answers
 * @property {Result} [checked]
 * @property {Result} [count]
 * @property {Result} [rating]
 * @property {string} [common] What all the solutions share.
 * @typedef {import("../inquiry.js").Standing & Answers} Findings
 */

const mostCounted = 1000;

/** @type {Record<string, string>} */
const needs = {
  'line-logic': 'Line logic alone finds the picture.',
  probing: 'It needs probing: a solver must try a cell and follow it to a contradiction.',
  search: 'It needs search, with guesses within guesses, which few people will enjoy.',
};

/**
 * @param {import("../desk.js").Desk<Puzzle>} desk
 * @param {() => void} show
 * @returns {Inquiry<Findings>}
 */
export function inquire(desk, show) {
  /** @type {Inquiry<Findings>} */
  const inquiry = new Inquiry(desk, show, {
    read: (checked) => /** @type {Findings} */ ({checked}),
    async followUp({ask, note}) {
      const {verdict, common, rating, count} = inquiry.findings;
      if (verdict === 'unique' && !rating?.exact)
        note({rating: (await ask('rate', {})) ?? undefined});
      if (verdict !== 'multiple') return;
      const possible = common ? null : await ask('solve', {candidates: true});
      if (possible?.candidates) note({common: pictureIn(possible.candidates)});
      if (!count || count.cutoff)
        note({count: (await ask('count', {limit: mostCounted})) ?? count});
    },
  });
  return inquiry;
}

/** @param {Findings} findings */
function evidenceOf({verdict, checked = {}, rating}) {
  const sentences = [];
  if (verdict === 'unique')
    sentences.push(needs[rating?.technique] ?? 'Only one picture fits the clues.');
  if (verdict === 'none') sentences.push(sentenceOf(checked.reason));
  if (verdict === 'multiple') {
    const cells = counted(checked.differences.length, 'ringed cell');
    sentences.push(
      `Another picture fits. It differs in the ${cells}: ${someOf(checked.differences)}.`,
    );
  }
  if (checked.goal_fault) sentences.push(sentenceOf(checked.goal_fault));
  return sentences.join(' ');
}

/** @param {Findings} findings */
function doubtfulCells({common}) {
  return [...(common ?? '').matchAll(/\?/g)].map(({index = 0}) => index);
}

/**
 * @param {Puzzle} puzzle
 * @param {Findings} findings
 */
export function showFindings(puzzle, findings) {
  const {verdict, rating, count, common} = findings;
  const isEmpty = usedInks(puzzle).length === 0;
  const invitation = 'Draw a picture, open a photo or a file, or generate a puzzle under New.';
  showVerdict(findings, {
    evidence: isEmpty ? invitation : evidenceOf(findings),
    heading: isEmpty ? 'An empty grid' : undefined,
    tone: isEmpty ? 'blank' : undefined,
    isCut: Boolean(rating?.cutoff || count?.cutoff || (count && !common)),
  });
  const settled = {unique: '1', none: '0', unknown: 'unknown'}[verdict ?? ''];
  say('solution-count', settled ?? countWords(findings));
  say('size', `${puzzle.height}×${puzzle.width}`);
  say('doubt-count', common ? `${doubtfulCells(findings).length}` : '–');
  const grade =
    rating?.grade && `${rating.rating.toFixed(1)}${rating.exact ? '' : '+'} ${rating.grade}`;
  say('rating', (!isEmpty && grade) || '–');
  part('layers').hidden = verdict !== 'multiple';
}

/**
 * The goal or, for a puzzle that came as clues, a solution.
 * @param {Puzzle} puzzle
 * @param {Findings} findings
 */
export function pictureOf(puzzle, {checked}) {
  return (
    puzzle.goal ?? pictureIn(checked?.solutions?.[0] ?? '0'.repeat(puzzle.width * puzzle.height))
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Findings} findings
 * @returns {import("./board.js").View}
 */
export function settersView(puzzle, findings) {
  const {
    solutions = [],
    differences = [],
    conflict = [],
    goal_lines: broken = [],
  } = findings.checked ?? {};
  const isOn = (/** @type {string} */ id) => find(id, HTMLInputElement).checked;
  const showsOther = isOn('show-other') && solutions.length > 1;
  const lines = [...conflict, ...broken].filter((name) => /\d/.test(name));
  return {
    puzzle,
    picture: showsOther ? pictureIn(solutions[1]) : pictureOf(puzzle, findings),
    ringed: differences.map((/** @type {string} */ name) => cellNamed(puzzle, name)),
    doubtful: isOn('show-doubts') ? doubtfulCells(findings) : [],
    tinted: lines.map((name) => lineNamed(puzzle, name)),
    tone: 'bad',
  };
}
