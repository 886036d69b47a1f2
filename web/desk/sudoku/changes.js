// The panels that give another puzzle: Improve and New.

import {announce, guarded} from '../activity.js';
import {answerOf, cutoffWords} from '../api.js';
import {counted, find, onSubmit, part} from '../dom.js';
import {generate, newSeed} from '../making.js';
import {unsoundWords} from '../verdict.js';
import {Layout} from './layout.js';
import {blank, countClues, read} from './puzzle.js';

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

export class Changes {
  /** The clues that the last repair added. @type {Set<number>} */
  added = new Set();
  #desk;
  #showBoard;

  /**
   * @param {import("../desk.js").Desk<import("./puzzle.js").Puzzle>} desk
   * @param {() => void} showBoard
   */
  constructor(desk, showBoard) {
    this.#desk = desk;
    this.#showBoard = showBoard;
    onSubmit('improve-form', guarded(this.#improve.bind(this)));
    onSubmit('new-form', guarded(this.#make.bind(this)));
    const layout = find('new-layout', HTMLSelectElement);
    const showOther = () => (part('new-other-field').hidden = layout.value !== '');
    layout.addEventListener('change', showOther);
    showOther();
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
    const after = await read(result.puzzle);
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
    const words = `Dropped ${counted(dropped, 'clue')}, leaving ${result.clues}.`;
    if (result.cutoff) return announce(`${words} More may go: ${cutoffWords(result.cutoff)}.`);
    announce(dropped > 0 ? words : 'No clue can be dropped.');
  }

  /** @param {Record<string, string>} fields */
  async #make({action, other, ...options}) {
    const layout = options.layout || other;
    if (!layout) throw new Error('name a layout, such as 12x12 or 0,0+6,6');
    if (action === 'blank') {
      return this.#desk.open(blank(await Layout.named(layout, 'diagonals' in options)));
    }
    const result = await generate(this.#desk, {...options, layout});
    if (result) announce(`A new puzzle, with ${counted(result.clues, 'clue')}.`);
  }
}
