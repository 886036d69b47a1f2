// The panels that act on the whole puzzle: Improve and New.

import {announce, guarded} from '../activity.js';
import {answerOf} from '../api.js';
import {counted, onSubmit} from '../dom.js';
import {generate, newSeed} from '../making.js';
import {someOf, unsoundWords} from '../verdict.js';
import {blank} from './puzzle.js';

/** @typedef {import("../desk.js").Desk<import("./puzzle.js").Puzzle>} Desk */

/** @param {import("../api.js").Result} result */
function changeWords({added, dropped, smallest, clues}) {
  if (!added) return `${counted(clues, 'clue')} left, and each is needed.`;
  if (added.length + dropped.length === 0) return 'It needs no repair.';
  return [
    dropped.length > 0 && `Dropped ${dropped.length === 1 ? 'clue' : 'clues'} ${someOf(dropped)}.`,
    added.length > 0 && `Added ${counted(added.length, 'clue')} at the end.`,
    smallest ? 'No repair is smaller.' : 'A smaller repair may exist.',
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * @param {Desk} desk
 * @param {string} verb
 */
async function improve(desk, verb) {
  const {stale} = desk;
  const label = verb === 'repair' ? 'Repairing' : 'Minimising';
  const job = await desk.perform(label, verb, {seed: newSeed()});
  if (!job) return;
  const result = answerOf(job);
  if (result.verdict !== 'unique') throw new Error(unsoundWords(result));
  const puzzle = await desk.read(result.puzzle);
  if (stale.aborted) return;
  desk.edit(puzzle);
  announce(changeWords(result));
}

/**
 * @param {Desk} desk
 * @param {Record<string, string>} fields
 */
async function makeNew(desk, {action, categories, items, theme, difficulty}) {
  if (action === 'blank') return desk.open(blank);
  const own = {theme: desk.text};
  const options = theme === 'own' ? own : {size: `${categories}x${items}`, ...(theme && {theme})};
  const result = await generate(desk, {...options, ...(difficulty && {difficulty})});
  if (result) announce(`A new puzzle, ${result.grade}, with ${counted(result.clues, 'clue')}.`);
}

/**
 * @param {Desk} desk
 * @param {import("./editor.js").Editor} editor
 */
export function listenToTools(desk, editor) {
  onSubmit('improve-form', guarded(({verb}) => {
    if (editor.fault) throw new Error('mend the text first');
    return improve(desk, verb);
  }));
  onSubmit('new-form', guarded((fields) => makeNew(desk, fields)));
}
