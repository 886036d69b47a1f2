// How a step of `explain` shows on the grid.

import {cellNamed, lineNamed, painted} from './puzzle.js';

/**
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {{technique: string, placed: string[], removed: string[], houses: string[]}} Changes
 * @typedef {import("../explanation.js").Step & Changes} Step
 */

/**
 * @param {Puzzle} puzzle
 * @param {Step} step
 * @returns {[number, string][]}
 */
export function placedBy(puzzle, step) {
  return step.placed.map((name) => [cellNamed(puzzle, name), name.slice(-1)]);
}

/**
 * @param {Puzzle} puzzle
 * @param {Step} step
 * @returns {Partial<import("./board.js").View>}
 */
export function marksOf(puzzle, step) {
  const changed = step.placed.length > 0 ? step.placed : step.removed;
  return {
    ringed: [...new Set(changed.map((name) => cellNamed(puzzle, name)))],
    tinted: step.houses.map((name) => lineNamed(puzzle, name)),
    tone: step.technique === 'mistake' ? 'bad' : 'good',
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {{steps: Step[], index: number}} shown
 * @returns {import("./board.js").View}
 */
export function stepView(puzzle, {steps, index}) {
  const placed = steps.slice(0, index + 1).flatMap((step) => placedBy(puzzle, step));
  const picture = painted('?'.repeat(puzzle.width * puzzle.height), placed);
  return {puzzle, picture, dotsBlanks: true, ...marksOf(puzzle, steps[index])};
}
