// The panels that act on the whole puzzle: Improve, List, Text and New.

import {announce, guarded} from '../activity.js';
import {answerOf, cutoffWords} from '../api.js';
import {counted, find, make, onClick, onSubmit, part, say} from '../dom.js';
import {generate, newSeed} from '../making.js';
import {someOf, unsoundWords} from '../verdict.js';
import {blank} from './puzzle.js';

/** @typedef {import("../api.js").Result} Result */

const mostListed = 50;

/** @param {Result} result */
function changeWords({added, dropped, smallest, clues, options}) {
  const unit = clues === undefined ? 'option' : 'given';
  if (!added) return `${counted(clues ?? options, unit)} left.`;
  const said = (/** @type {string} */ verb, /** @type {string[]} */ names) =>
    names.length > 0 ? `${verb} ${someOf(names.map((name) => name.split('@')[0]))}. ` : '';
  const changes = said('Lifted', dropped) + said('Fixed', added);
  if (!changes) return 'It needs no repair.';
  return changes + (smallest ? 'No repair is smaller.' : 'A smaller repair may exist.');
}

/** @param {Result} result */
function auditLines({listed, missed, missing, repeated, wrong, cutoff}) {
  const lack = missed === '0' ? 'none' : counted(BigInt(missed), 'solution');
  const end = cutoff ? ` so far, but ${cutoffWords(cutoff)}` : '';
  /** @type {(Node | string)[]} */
  const lines = [`The list has ${listed}, and misses ${lack}${end}.`];
  for (const {line, fault} of wrong) lines.push(`Line ${line} is no solution: ${fault}.`);
  for (const {line, repeats} of repeated) lines.push(`Line ${line} repeats line ${repeats}.`);
  for (const solution of missing) lines.push(make('code', {}, solution));
  return lines.slice(0, mostListed);
}

export class Tools {
  #desk;

  /** @param {import("../desk.js").Desk<import("./puzzle.js").Puzzle>} desk */
  constructor(desk) {
    this.#desk = desk;
    onSubmit('improve-form', guarded(this.#improve.bind(this)));
    onSubmit('list-form', guarded(this.#audit.bind(this)));
    onSubmit('new-form', guarded(this.#make.bind(this)));
    onSubmit('text-form', guarded(async ({text}) => desk.edit(await desk.readText(text))));
    onClick('rate', guarded(this.#rate.bind(this)));
  }

  forget() {
    say('rating', '');
    part('audit').replaceChildren();
    return this.showText();
  }

  /** Puts the puzzle in the Text panel, if that is on show. */
  async showText() {
    if (part('panel-text').hidden) return;
    const job = await this.#desk.perform('Writing', 'convert', {});
    if (job?.results[0]?.text) find('source', HTMLTextAreaElement).value = job.results[0].text;
  }

  /** @param {Record<string, string>} fields */
  async #improve({verb, expect}) {
    const isRepair = verb === 'repair';
    const options = {...(isRepair && {expect}), seed: newSeed()};
    const job = await this.#desk.perform(isRepair ? 'Repairing' : 'Minimising', verb, options);
    if (!job) return;
    const result = answerOf(job);
    if (result.verdict === 'none' || result.verdict === 'unknown') {
      const isHopeless = isRepair && !result.cutoff;
      throw new Error(isHopeless ? 'no way was found to leave that many' : unsoundWords(result));
    }
    this.#desk.edit(await this.#desk.read(result.puzzle));
    announce(changeWords(result));
  }

  async #rate() {
    const job = await this.#desk.perform('Rating', 'rate', {});
    if (!job) return;
    const result = answerOf(job);
    if (!result.grade) return say('rating', unsoundWords(result));
    const tries = BigInt(result.nodes).toLocaleString('en');
    const least = result.exact ? '' : 'At least ';
    say('rating', `${least}${result.rating.toFixed(1)}, ${result.grade}: ${tries} tries.`);
  }

  async #audit() {
    const solutions = `${find('list', HTMLTextAreaElement).value}\n`;
    const job = await this.#desk.perform('Checking the list', 'check', {solutions});
    if (!job) return;
    const result = answerOf(job);
    if (!result.list) throw new Error(unsoundWords(result));
    part('audit').replaceChildren(...auditLines(result).map((line) => make('li', {}, line)));
  }

  /** @param {Record<string, string>} fields */
  async #make({action, ...options}) {
    if (action === 'blank') return this.#desk.open(blank(5, 6));
    const result = await generate(this.#desk, options);
    if (!result) return;
    announce(`A new puzzle, ${result.grade}, with ${counted(BigInt(result.count), 'solution')}.`);
  }
}
