// The Explain panel: a person's solve, one step at a time.

import {guarded} from './activity.js';
import {answerOf, cutoffWords} from './api.js';
import {find, make, offer, onClick, part, shape} from './dom.js';
import {unsoundWords} from './verdict.js';

/**
 * One step of `explain --json`, with whatever its genre adds.
 * @typedef {{text: string, rating: number, chains: {text: string}[][]}} Step
 */

/** @template {Step} GenreStep */
export class Explanation {
  /** @type {GenreStep[]} */ #steps = [];
  /** @type {import("./api.js").Result} */ #result = {};
  #index = 0;
  #slider = find('step-slider', HTMLInputElement);
  #desk;
  #showBoard;
  #describe;

  /**
   * @param {import("./desk.js").Desk<any>} desk
   * @param {() => void} showBoard
   * @param {(step: GenreStep) => string} describe A few words on how hard it is.
   */
  constructor(desk, showBoard, describe) {
    this.#describe = describe;
    this.#desk = desk;
    this.#showBoard = showBoard;
    onClick('explain', guarded(this.#explain.bind(this)));
    onClick('step-back', () => this.#go(this.#index - 1));
    onClick('step-on', () => this.#go(this.#index + 1));
    onClick('step-hardest', () => {
      const ratings = this.#steps.map((step) => step.rating);
      this.#go(ratings.indexOf(ratings.reduce((a, b) => Math.max(a, b))));
    });
    this.#slider.addEventListener('input', () => this.#go(this.#slider.valueAsNumber - 1));
  }

  /** Null unless a step is on show. */
  get shown() {
    if (this.#steps.length === 0 || part('panel-explain').hidden) return null;
    return {steps: this.#steps, index: this.#index};
  }

  forget() {
    this.#steps = [];
    part('steps').hidden = true;
    part('explain-start').hidden = false;
    part('explain-note').textContent = '';
  }

  async #explain() {
    const job = await this.#desk.perform('Explaining', 'explain', {});
    if (!job) return;
    const result = answerOf(job);
    const note = part('explain-note');
    if (!result.steps?.length) {
      note.textContent = result.complete ? 'Nothing is left to work out.' : unsoundWords(result);
      return;
    }
    const why = result.cutoff ? cutoffWords(result.cutoff) : 'no technique is strong enough';
    note.textContent = result.complete ? '' : `The rest is unknown: ${why}.`;
    this.#result = result;
    this.#steps = result.steps;
    this.#slider.max = `${this.#steps.length}`;
    this.#drawProfile();
    part('steps').hidden = false;
    part('step-on').focus({preventScroll: true});
    part('explain-start').hidden = true;
    this.#go(0);
  }

  #drawProfile() {
    const top = this.#steps.reduce((most, step) => Math.max(most, step.rating), 4);
    const picture = shape('svg', {
      viewBox: `0 0 ${this.#steps.length} ${top}`,
      preserveAspectRatio: 'none',
    });
    this.#steps.forEach(({rating}, index) => {
      const bar = shape('rect', {x: index + 0.1, y: top - rating, width: 0.8, height: rating});
      bar.addEventListener('click', () => this.#go(index));
      picture.append(bar);
    });
    part('step-profile').replaceChildren(picture);
  }

  /** @param {number} index */
  #go(index) {
    const step = this.#steps[index];
    if (!step) return;
    this.#index = index;
    this.#slider.value = `${index + 1}`;
    const facts = [`Step ${index + 1} of ${this.#steps.length}`, this.#describe(step)];
    if (this.#result.break_in === index + 1) facts.push('the break-in');
    if (this.#result.bottlenecks?.includes(index + 1)) facts.push('a bottleneck');
    part('step-facts').textContent = facts.join(' · ');
    part('step-text').textContent = step.text;
    const chains = step.chains.map((chain) =>
      make('ol', {}, ...chain.map((link) => make('li', {}, link.text))),
    );
    part('step-links').replaceChildren(...chains);
    part('step-chains').hidden = chains.length === 0;
    part('step-profile').querySelector('.current')?.classList.remove('current');
    part('step-profile').querySelectorAll('rect')[index].classList.add('current');
    offer('step-back', index > 0);
    offer('step-on', index + 1 < this.#steps.length);
    this.#showBoard();
  }
}
