// The setter's tools: repairing, typing clues, colours, sizes and new puzzles.

import {announce, guarded} from '../activity.js';
import {answerOf, ask, cutoffWords} from '../api.js';
import {counted, find, onClick, onSubmit, part} from '../dom.js';
import {generate} from '../making.js';
import {blank, cellNamed, read, resized, spareInk} from './puzzle.js';

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

export class Tools {
  /** The cells that the last repair changed. @type {number[]} */ flipped = [];
  #desk;
  #show;

  /**
   * @param {import("../desk.js").Desk<Puzzle>} desk
   * @param {import("./pen.js").Pen} pen
   * @param {() => string} picture The one that the setter sees.
   * @param {() => void} show
   */
  constructor(desk, pen, picture, show) {
    this.#desk = desk;
    this.#show = show;
    onSubmit('repair-form', guarded(this.#repair.bind(this)));
    onSubmit('clues-form', guarded(this.#takeClues.bind(this)));
    onSubmit(
      'new-form',
      guarded(async ({action, width, height, ...options}) => {
        const [across, down] = [Number(width), Number(height)];
        if (action === 'blank') desk.open(blank(across, down));
        if (action === 'resize') desk.edit(resized(desk.puzzle, picture(), across, down));
        if (action === 'generate') await generate(desk, {...options, size: `${down}x${across}`});
      }),
    );
    onClick('add-colour', () => {
      const spare = spareInk(desk.puzzle);
      if (!spare) return announce('A puzzle has at most 26 colours.', 'bad');
      pen.ink = spare.symbol;
      this.#recolour(spare.symbol, spare.colour);
    });
    const colour = find('ink-colour', HTMLInputElement);
    colour.addEventListener('change', () => this.#recolour(pen.ink, colour.value));
  }

  /** For a puzzle that has just changed. */
  reset() {
    const {rows, columns} = this.#desk.puzzle;
    this.flipped = [];
    find('row-clues', HTMLTextAreaElement).value = rows.join('\n');
    find('column-clues', HTMLTextAreaElement).value = columns.join('\n');
  }

  /**
   * @param {string} symbol
   * @param {string} colour
   */
  #recolour(symbol, colour) {
    const {puzzle} = this.#desk;
    this.#desk.edit({...puzzle, palette: {...puzzle.palette, [symbol]: colour}});
  }

  /** @param {Record<string, string>} options */
  async #repair(options) {
    const job = await this.#desk.perform('Repairing', 'repair', options);
    if (!job) return;
    const result = answerOf(job);
    if (result.verdict === 'none')
      throw new Error('there is no picture to repair; correct the clues');
    if (result.verdict !== 'unique')
      throw new Error(`no repair was found: ${cutoffWords(result.cutoff)}`);
    const changes = [...result.added, ...result.dropped];
    if (changes.length === 0) return announce('It needs no repair.');
    const puzzle = await read(result.puzzle);
    this.#desk.edit(puzzle);
    this.flipped = changes
      .filter((name) => /^r\d+c/.test(name))
      .map((name) => cellNamed(puzzle, name));
    this.#show();
    const proof = result.smallest ? 'No repair is smaller.' : 'A smaller repair may exist.';
    announce(
      result.flips === 0
        ? 'The clues now fit the picture.'
        : `Flipped ${counted(result.flips, 'cell')}. ${proof}`,
    );
  }

  async #takeClues() {
    const {
      stale,
      puzzle: {palette},
    } = this.#desk;
    const typed = (/** @type {string} */ id) => find(id, HTMLTextAreaElement).value;
    const text = `rows\n${typed('row-clues')}\ncolumns\n${typed('column-clues')}\n`;
    const job = await ask('convert', {genre: 'nonogram'}, text);
    // Its line numbers are not those of either box.
    if (job.results[0]?.error) throw new Error(job.results[0].error);
    const puzzle = await read(answerOf(job).puzzle);
    if (!stale.aborted) this.#desk.edit({...puzzle, palette: {...puzzle.palette, ...palette}});
    part('verdict').scrollIntoView({block: 'nearest'});
  }
}
