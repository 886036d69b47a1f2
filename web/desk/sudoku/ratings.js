// The Rate panel: how hard it is for people and for the analog solver, and the plots of the latter.

import {guarded} from '../activity.js';
import {answerOf, cutoffWords, faultOf} from '../api.js';
import {counted, make, onClick, part, say, sentenceOf} from '../dom.js';
import {unsoundWords} from '../verdict.js';

/** @typedef {import("../api.js").Result} Result */

const plots = {
  trajectories: "Each cell's candidates over time",
  survival: 'The share of runs that have not yet found the solution',
  escapes: 'A plane of starting points, coloured by the time to the solution',
  leaders: 'A plane of starting points, coloured by the digit that leads in one cell',
};

/**
 * @param {Result} result
 * @param {string} scale What stands before the number.
 */
export function humanWords(result, scale = 'SE ') {
  if (result.rating === undefined) return ['–', unsoundWords(result)];
  const rating = scale + result.rating.toFixed(1);
  if (!result.exact) {
    const why = result.cutoff ? cutoffWords(result.cutoff) : 'no technique is strong enough';
    return [`${rating} or more`, `The rest is unknown: ${why}.`];
  }
  const words = `${result.grade}: ${counted(result.steps, 'step')}, up to ${result.technique}`;
  return [rating, sentenceOf(words)];
}

/** @param {Result} result */
function chaosWords(result) {
  if (result.rating === undefined) {
    return ['–', result.standing ? 'Unknown: too few runs could be timed.' : unsoundWords(result)];
  }
  const rating = `η ${result.rating.toFixed(2)}`;
  const cut = result.cutoff ? ` This is from the runs so far: ${cutoffWords(result.cutoff)}.` : '';
  if (result.high === null) return [`${rating} or more`, `At least ${result.class}.${cut}`];
  if (result.standing === 'trivial') return [rating, 'Every starting point is a solution.'];
  const range = `${result.low.toFixed(2)} to ${result.high.toFixed(2)}`;
  const words = `${result.class}: ${range}, from ${counted(result.trajectories, 'run')}`;
  return [rating, sentenceOf(words) + cut];
}

export class Ratings {
  #desk;

  /** @param {import("../desk.js").Desk<import("./puzzle.js").Puzzle>} desk */
  constructor(desk) {
    this.#desk = desk;
    const rate = guarded(this.#rate.bind(this));
    onClick('rate', () => {
      rate('human', 'Rating for people', humanWords);
      rate('chaos', 'Rating by chaos', chaosWords);
    });
    for (const [kind, caption] of Object.entries(plots)) {
      onClick(
        `plot-${kind}`,
        guarded(() => this.#plot(kind, caption)),
      );
    }
  }

  forget() {
    for (const scale of ['human', 'chaos']) this.#show(scale, ['–', '']);
    part('plots').replaceChildren();
  }

  /**
   * @param {string} scale
   * @param {string[]} words
   */
  #show(scale, [figure, note]) {
    say(`${scale}-rating`, figure);
    say(`${scale}-note`, note);
  }

  /**
   * @param {string} scale
   * @param {string} label
   * @param {(result: Result) => string[]} wordsOf
   */
  async #rate(scale, label, wordsOf) {
    const job = await this.#desk.perform(label, 'rate', {scale});
    if (job) this.#show(scale, wordsOf(answerOf(job)));
  }

  /**
   * @param {string} kind
   * @param {string} caption
   */
  async #plot(kind, caption) {
    const isMap = kind === 'escapes' || kind === 'leaders';
    const options = {kind, to: 'svg', ...(isMap && {size: 100})};
    const job = await this.#desk.perform(`Plotting ${kind}`, 'plot', options);
    if (!job) return;
    if (!job.file) throw new Error(`no plot was drawn: ${faultOf(job)}`);
    const id = `figure-${kind}`;
    const picture = make('img', {src: job.file, alt: caption});
    const link = make('a', {href: job.file, target: '_blank', title: 'Open it large'}, picture);
    document.getElementById(id)?.remove();
    part('plots').prepend(make('figure', {id}, link, make('figcaption', {}, caption)));
    picture.addEventListener('load', () => picture.scrollIntoView({block: 'nearest'}));
  }
}
