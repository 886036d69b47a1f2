// Rating, making another puzzle, and the links that other programs open.

import {announce, guarded} from '../activity.js';
import {answerOf, ask} from '../api.js';
import {find, onClick, onSubmit, part, say} from '../dom.js';
import {generate} from '../making.js';
import {humanWords} from '../sudoku/ratings.js';
import {blank, surveyed} from './puzzle.js';

/** @typedef {import("../desk.js").Desk<import("./puzzle.js").Puzzle>} Desk */

/** @param {string[]} words */
export function showRating([figure, note] = ['–', '']) {
  say('human-rating', figure);
  say('human-note', note);
}

/** @param {Desk} desk */
async function rate(desk) {
  const job = await desk.perform('Rating', 'rate', {});
  if (job) showRating(humanWords(answerOf(job), ''));
}

/**
 * @param {Desk} desk
 * @param {Record<string, string>} fields
 */
async function makeAnother(desk, {action, ...options}) {
  if (action === 'blank') return desk.open(await surveyed(blank(Number(options.size))));
  const ticked = part('new-rules').querySelectorAll(':checked');
  const rules = [...ticked].map((box) => box.getAttribute('value')).join();
  if (!rules) throw new Error('tick at least one rule');
  if (await generate(desk, {...options, rules})) announce('A new puzzle.');
}

/**
 * @param {Desk} desk
 * @param {string} text
 * @param {string} format
 */
async function copyLink(desk, text, format) {
  const {text: link} = answerOf(await ask('convert', {genre: desk.genre, to: format}, text));
  const field = find('export-link', HTMLInputElement);
  part('export-field').hidden = false;
  field.value = link.trim();
  field.select();
  await navigator.clipboard?.writeText(field.value).then(
    () => announce('The link is copied.'),
    () => {},
  );
}

/**
 * @param {Desk} desk
 * @param {() => string} exported
 */
export function listenToPanels(desk, exported) {
  onClick('rate', guarded(rate.bind(null, desk)));
  onSubmit('new-form', guarded(makeAnother.bind(null, desk)));
  for (const format of ['link', 'sudokupad']) {
    onClick(
      `export-${format}-button`,
      guarded(() => copyLink(desk, exported(), format)),
    );
  }
}
