// The questions that are asked with each edit. Findings belong to one puzzle, and are dropped with
// it, so an answer that comes late has nowhere to be shown.

import {answerOf, ask, runJob} from './api.js';
import {onClick} from './dom.js';

/**
 * @typedef {import("./api.js").Result} Result
 * @typedef {import("./api.js").Options} Options
 * @typedef {(verb: string, options: Options) => Promise<Result | null>} Asker
 * @typedef {object} Standing What is missing is yet to come.
 * @property {string} [verdict]
 * @property {string} [cutoff]
 * @property {boolean} [isSearching] The verdict is slow to come.
 * @property {unknown} [fault]
 */

/**
 * @template Findings
 * @typedef {object} Round
 * @property {Asker} ask Gives null if the puzzle has changed.
 * @property {Asker} askPatiently
 * @property {(found: Findings) => void} note
 * @property {boolean} isAtLength The setter has asked for a longer search.
 */

/**
 * @template Findings
 * @typedef {object} Plan
 * @property {(checked: Result) => Findings} read Takes the answer of `check --why`.
 * @property {() => Options} [options] Further ones for `check`.
 * @property {(round: Round<Findings>) => Promise<void>} [followUp] Asks what is still unknown.
 */

/** Within the studio's trial, so that these questions never wait behind long jobs. */
const brief = {timeout: 0.8, threads: 1};
const patient = {timeout: 10, threads: 1};

/** @type {Record<string, string>} */
const labels = {
  check: 'Checking',
  count: 'Counting',
  solve: 'Finding what is possible',
  minimize: 'Finding what is needless',
};

/** @template {Standing} Findings */
export class Inquiry {
  findings = /** @type {Findings} */ ({});
  #desk;
  #show;
  #plan;

  /**
   * @param {import("./desk.js").Desk<any>} desk
   * @param {() => void} show
   * @param {Plan<Findings>} plan
   */
  constructor(desk, show, plan) {
    this.#desk = desk;
    this.#show = show;
    this.#plan = plan;
    onClick('search-longer', () => this.#searchLonger());
  }

  /** Forgets the last puzzle, asks briefly, and goes on for a while if the verdict stays open. */
  start() {
    this.findings = /** @type {Findings} */ ({});
    const {genre, text, stale} = this.#desk;
    /** @type {Asker} */
    const briefly = async (verb, options) =>
      answerOf(await ask(verb, {...options, ...brief, genre}, text, stale));
    /** @type {Asker} */
    const patiently = async (verb, options) =>
      stale.aborted
        ? null
        : answerOf(await runJob(verb, {...options, ...patient, genre}, text, stale));
    return this.#study(async (note) => {
      let checked = await briefly('check', this.#checking);
      if (checked?.verdict === 'unknown' && checked.cutoff === 'time') {
        note({isSearching: true});
        checked = await patiently('check', this.#checking);
      }
      if (stale.aborted) return;
      if (checked) note(this.#findingsIn(checked));
      await this.#plan.followUp?.({ask: briefly, askPatiently: patiently, note, isAtLength: false});
    });
  }

  get #checking() {
    return {why: true, ...this.#plan.options?.()};
  }

  /** @param {Result} checked */
  #findingsIn(checked) {
    const {verdict, cutoff} = checked;
    return {verdict, cutoff, isSearching: false, ...this.#plan.read(checked)};
  }

  /** Asks again what is still unknown, for as long as the studio allows or the setter likes. */
  #searchLonger() {
    const {stale} = this.#desk;
    let isCancelled = false;
    /** @type {Asker} */
    const atLength = async (verb, options) => {
      if (isCancelled || stale.aborted) return null;
      const job = await this.#desk.perform(labels[verb] ?? 'Searching', verb, options);
      isCancelled ||= !job || job.cutoff === 'stop';
      return job && answerOf(job);
    };
    return this.#study(async (note) => {
      const {verdict = 'unknown', cutoff} = this.findings;
      if (verdict === 'unknown' || cutoff) {
        const checked = await atLength('check', this.#checking);
        if (checked && (verdict === 'unknown' || !checked.cutoff)) note(this.#findingsIn(checked));
      }
      if (stale.aborted) return;
      await this.#plan.followUp?.({ask: atLength, askPatiently: atLength, note, isAtLength: true});
    });
  }

  /** @param {(note: (found: Findings | Standing) => void) => Promise<void>} work */
  async #study(work) {
    const {findings} = this;
    const note = (/** @type {Findings | Standing} */ found) => {
      Object.assign(findings, found);
      if (findings === this.findings) this.#show();
    };
    try {
      if (findings.fault) note({fault: undefined});
      await work(note);
    } catch (fault) {
      note({fault, isSearching: false});
    }
  }
}
