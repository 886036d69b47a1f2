// Edits take turns, since the studio sees each one before it stands. So the desk's puzzle is always
// well formed, and can be saved, shared and asked about.

import {guarded} from '../activity.js';
import {surveyed, write} from './puzzle.js';

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

export class Editor {
  /** The puzzle is being changed by an edit, and not by undoing or opening. */
  isEditing = false;
  #desk;
  #turn = Promise.resolve();

  /** @param {import("../desk.js").Desk<Puzzle>} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /**
   * If it is refused, the setter is told why.
   * @param {(puzzle: Puzzle) => Puzzle} change
   */
  revise(change) {
    const attempt = guarded(async () => {
      const {puzzle, stale} = this.#desk;
      const changed = await surveyed(change(puzzle));
      if (stale.aborted) return;
      // A solution that was stored with the puzzle is not one of another puzzle.
      const isAnother = write({...changed, words: {}}) !== write({...puzzle, words: {}});
      this.isEditing = true;
      this.#desk.edit(isAnother ? {...changed, solution: undefined} : changed);
      this.isEditing = false;
    });
    return (this.#turn = this.#turn.then(attempt));
  }
}
