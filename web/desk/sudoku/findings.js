// The verdict in words, and its evidence on the grid.

import {counted, find, say} from '../dom.js';
import {countWords, showVerdict, someOf} from '../verdict.js';
import {countClues, hasMarks, symbolOf} from './puzzle.js';

/**
 * @typedef {import("./analysis.js").Findings} Findings
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 */

/**
 * @param {Puzzle} puzzle
 * @param {Set<number>} cells
 * @param {number[]} constraints
 */
function listed(puzzle, cells, constraints = []) {
  const names = [...cells].map((cell) => {
    const clue = puzzle.clues[cell];
    return puzzle.layout.nameOf(cell) + (clue ? `=${symbolOf(puzzle, clue)}` : '');
  });
  return someOf([...names, ...constraints.map((index) => puzzle.ruleNames?.[index] ?? '')]);
}

/** @param {Puzzle} puzzle */
const isBlank = (puzzle) => countClues(puzzle) === 0 && !hasMarks(puzzle);

/**
 * @param {Puzzle} puzzle
 * @param {Findings} findings
 */
function evidenceWords(puzzle, {verdict, cutoff, differences, conflict, conflicting = []}) {
  if (isBlank(puzzle) && verdict !== 'none') {
    const draw = puzzle.ruleNames ? 'draw with a tool, ' : '';
    return `Choose a cell and type a clue, ${draw}paste a puzzle, or generate one.`;
  }
  if (verdict === 'unique') return 'It has exactly one solution.';
  if (verdict === 'multiple' && differences) {
    const cells = counted(differences.size, 'cell');
    return `Two of them differ in ${cells}: ${listed(puzzle, differences)}.`;
  }
  if (verdict === 'none' && conflict) {
    if (conflict.size + conflicting.length === 0) {
      return `Its ${puzzle.ruleNames ? 'regions' : 'pencil marks'} leave no way to fill it.`;
    }
    const caveat = cutoff ? ' The search was cut short, so some may be blameless.' : '';
    const isAlone = conflict.size === 0 && conflicting.length === 1;
    const lead = isAlone ? 'This cannot hold' : 'These cannot all hold';
    return `${lead}: ${listed(puzzle, conflict, conflicting)}.${caveat}`;
  }
  return '';
}

/**
 * @param {Puzzle} puzzle
 * @param {Findings} findings
 */
export function showFindings(puzzle, findings) {
  const {candidates, needless, spare = [], fault, count} = findings;
  const verdict = findings.verdict ?? (fault ? 'unknown' : '');
  const isOpen = verdict === '' || verdict === 'unknown';
  const pending = fault || verdict === 'unknown' ? 'unknown' : '…';
  const isFresh = isBlank(puzzle) && verdict === 'multiple';
  showVerdict(findings, {
    evidence: evidenceWords(puzzle, findings),
    ...(isFresh && {heading: 'An empty grid', tone: 'blank'}),
    isCut: Boolean(count?.cutoff) || [candidates, needless].includes('unknown'),
  });
  say('clue-count', countClues(puzzle).toLocaleString('en'));
  say('solution-count', fault && !count ? 'unknown' : countWords(findings));

  let needlessWords = (verdict === 'unique' || isOpen) && !hasMarks(puzzle) ? pending : '–';
  if (needless === 'unknown') needlessWords = needless;
  if (needless instanceof Set) needlessWords = `${needless.size + spare.length || 'none'}`;
  say('needless-count', needlessWords);

  let openWords = verdict === 'none' ? '–' : pending;
  if (candidates === 'unknown') openWords = 'unknown';
  if (Array.isArray(candidates)) {
    openWords = `${candidates.filter((digits) => digits.length > 1).length || 'none'}`;
  }
  say('open-cells', openWords);
}

/**
 * @param {Puzzle} puzzle
 * @param {Findings} findings
 * @param {Set<number>} added By the last repair.
 * @returns {(cell: number) => import("./board.js").Look}
 */
export function settersView(puzzle, findings, added) {
  const wants = (/** @type {string} */ id) =>
    !isBlank(puzzle) && find(id, HTMLInputElement).checked;
  const {solutions = [], differences, conflict} = wants('show-evidence') ? findings : {};
  const {candidates} = wants('show-candidates') ? findings : {};
  const {needless} = wants('show-needless') ? findings : {};
  return (cell) => {
    const tones = conflict?.has(cell) ? ['conflict'] : [];
    if (needless instanceof Set && needless.has(cell)) tones.push('needless');
    if (added.has(cell)) tones.push('added');
    if (puzzle.clues[cell]) return {digit: puzzle.clues[cell], tones: ['clue', ...tones]};
    const possible = Array.isArray(candidates) ? candidates[cell] : undefined;
    const marks = possible ?? puzzle.marks?.[cell] ?? [];
    if (differences?.has(cell)) {
      const pair = solutions.map((solution) => solution[cell]);
      const markTones = {[pair[0]]: 'first', [pair[1]]: 'second'};
      return {...(marks.length > 2 ? {marks, markTones} : {pair}), tones: ['differs']};
    }
    if (possible?.length === 1) return {digit: possible[0], tones: ['forced', ...tones]};
    return {marks, tones};
  };
}
