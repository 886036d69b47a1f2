// The panels that act on the whole problem: Improve and New.

import {announce, guarded} from '../activity.js';
import {answerOf} from '../api.js';
import {counted, make, onClick, onSubmit, part, say} from '../dom.js';
import {generate} from '../making.js';
import {unsoundWords} from '../verdict.js';
import {blank, puzzleIn} from './position.js';

/** @param {import("../api.js").Result} result */
function ratingWords({key, key_kind: kind, play, variations, tries}) {
  const words = `The key ${key} is ${kind.replaceAll(' ', ', ')}`;
  if (play === 'help' || play === 'series') return `${words}.`;
  const attempts = `${tries} ${tries === 1 ? 'try' : 'tries'}`;
  return `${words}; ${play}, ${counted(variations, 'variation')}, ${attempts}.`;
}

export class Tools {
  /** The squares of men that the problem does not need. @type {string[]} */
  needless = [];
  #desk;
  #showBoard;

  /**
   * @param {import("../desk.js").Desk<import("./position.js").Puzzle>} desk
   * @param {() => void} showBoard
   */
  constructor(desk, showBoard) {
    this.#desk = desk;
    this.#showBoard = showBoard;
    onSubmit('repair-form', guarded(this.#repair.bind(this)));
    onSubmit('new-form', guarded(this.#make.bind(this)));
    onClick('find-needless', guarded(this.#findNeedless.bind(this)));
    onClick('rate', guarded(this.#rate.bind(this)));
  }

  forget() {
    this.needless = [];
    say('needless', '');
    say('rating', '');
    part('suggestions').replaceChildren();
  }

  /** @param {Record<string, string>} fields */
  async #repair({key}) {
    const job = await this.#desk.perform('Repairing', 'repair', key ? {key} : {});
    if (!job) return;
    const result = answerOf(job);
    if (result.verdict === 'unknown') throw new Error(unsoundWords(result));
    if (result.verdict !== 'sound') throw new Error('no change of one piece makes it sound');
    if (!result.suggestions) return announce('It needs no repair.');
    /** @type {{change: string, puzzle: string}[]} */
    const suggestions = result.suggestions;
    const buttons = suggestions.map(({change, puzzle}) => {
      const onclick = () => this.#desk.edit({...puzzleIn(puzzle), more: this.#desk.puzzle.more});
      return make('button', {type: 'button', className: 'small', onclick}, change);
    });
    part('suggestions').replaceChildren(...buttons);
  }

  async #findNeedless() {
    const job = await this.#desk.perform('Trying without each man', 'minimize', {list: true});
    if (!job) return;
    const result = answerOf(job);
    if (result.verdict !== 'sound') return say('needless', unsoundWords(result));
    this.needless = result.needless.match(/[a-h]\d/g) ?? [];
    say('needless', result.needless ? `Any one can go: ${result.needless}.` : 'All are needed.');
    this.#showBoard();
  }

  async #rate() {
    const job = await this.#desk.perform('Rating', 'rate', {});
    if (!job) return;
    const result = answerOf(job);
    say('rating', result.verdict === 'sound' ? ratingWords(result) : unsoundWords(result));
  }

  /** @param {Record<string, string>} fields */
  async #make({action, ...options}) {
    if (action === 'blank') return this.#desk.open(blank);
    const result = await generate(this.#desk, options);
    if (result) announce(ratingWords(result));
  }
}
