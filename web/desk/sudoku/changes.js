// The Improve panel.

import {announce, guarded} from '../activity.js';
import {answerOf, cutoffWords} from '../api.js';
import {counted, onSubmit} from '../dom.js';
import {newSeed} from '../making.js';
import {unsoundWords} from '../verdict.js';
import {countClues} from './puzzle.js';

/** @param {import("../api.js").Result} result */
function repairWords({added, dropped, smallest}) {
  const said = (/** @type {string} */ verb, /** @type {string[]} */ clues) => {
    const which = clues.length > 8 ? counted(clues.length, 'clue') : clues.join(', ');
    return clues.length > 0 ? `${verb} ${which}. ` : '';
  };
  const changes = said('Dropped', dropped) + said('Added', added);
  if (!changes) return 'It needs no repair.';
  return changes + (smallest ? 'No repair is smaller.' : 'A smaller repair may exist.');
}

/** @template {import("./puzzle.js").Puzzle} Puzzle */
export class Changes {
  /** The clues that the last repair added. @type {Set<number>} */
  added = new Set();
  #desk;
  #showBoard;

  /**
   * @param {import("../desk.js").Desk<Puzzle>} desk
   * @param {() => void} showBoard
   */
  constructor(desk, showBoard) {
    this.#desk = desk;
    this.#showBoard = showBoard;
    onSubmit('improve-form', guarded(this.#improve.bind(this)));
  }

  forget() {
    this.added = new Set();
  }

  /** @param {Record<string, string>} fields */
  async #improve({verb, ...options}) {
    const {puzzle: before, stale} = this.#desk;
    const isRepair = verb === 'repair';
    const label = isRepair ? 'Repairing' : 'Minimising';
    const job = await this.#desk.perform(label, verb, {...options, seed: newSeed()});
    if (!job) return;
    const result = answerOf(job);
    if (result.clues === undefined) {
      const isStuck = isRepair && result.verdict === 'none';
      throw new Error(isStuck ? 'the clues to keep cannot all hold' : unsoundWords(result));
    }
    const after = await this.#desk.read(result.puzzle);
    if (stale.aborted) return;
    this.#desk.edit(after);
    if (isRepair) {
      this.added = new Set(
        result.added.map((/** @type {string} */ each) => after.layout.cellNamed(each)),
      );
      this.#showBoard();
      return announce(repairWords(result));
    }
    const dropped = countClues(before) - countClues(after);
    const words = `Dropped ${counted(dropped, 'clue')}, leaving ${countClues(after)}.`;
    if (result.cutoff) return announce(`${words} More may go: ${cutoffWords(result.cutoff)}.`);
    announce(dropped > 0 ? words : 'No clue can be dropped.');
  }
}
