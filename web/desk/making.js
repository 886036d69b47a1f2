// Asking for a new puzzle.

import {answerOf, faultOf} from './api.js';

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * Opens a new puzzle on the desk, and gives the answer of `generate`. It gives null if the setter
 * has gone on to something else.
 * @param {import("./desk.js").Desk<any>} desk
 * @param {import("./api.js").Options} options
 */
export async function generate(desk, options) {
  const {stale} = desk;
  const job = await desk.perform('Generating', 'generate', {...options, seed: newSeed()}, '');
  if (!job) return null;
  const result = answerOf(job);
  if (!['unique', 'sound', 'solvable'].includes(result.verdict)) {
    throw new Error(`no puzzle was made: ${faultOf(job)}`);
  }
  const puzzle = await desk.read(result.puzzle);
  if (stale.aborted) return null;
  desk.open(puzzle, result.title);
  return result;
}
