// The New panel.

import {announce, guarded} from '../activity.js';
import {counted, find, onSubmit, part} from '../dom.js';
import {generate} from '../making.js';
import {Layout} from './layout.js';
import {blank} from './puzzle.js';

/** @typedef {import("../desk.js").Desk<import("./puzzle.js").Puzzle>} Desk */

/**
 * @param {Desk} desk
 * @param {Record<string, string>} fields
 */
async function makeAnother(desk, {action, other, ...options}) {
  const layout = options.layout || other;
  if (!layout) throw new Error('name a layout, such as 12x12 or 0,0+6,6');
  if (action === 'blank') {
    return desk.open(blank(await Layout.named(layout, 'diagonals' in options)));
  }
  const result = await generate(desk, {...options, layout});
  if (result) announce(`A new puzzle, with ${counted(result.clues, 'clue')}.`);
}

/** @param {Desk} desk */
export function listenToNew(desk) {
  onSubmit('new-form', guarded(makeAnother.bind(null, desk)));
  const layout = find('new-layout', HTMLSelectElement);
  const showOther = () => (part('new-other-field').hidden = layout.value !== '');
  layout.addEventListener('change', showOther);
  showOther();
}
