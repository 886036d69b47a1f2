// Playing. A game is won by any picture that fits the clues, whether or not it is the setter's.

import {guarded} from '../activity.js';
import {answerOf, cutoffWords} from '../api.js';
import {counted, onClick, part, say} from '../dom.js';
import {resumeGame} from '../games.js';
import {History} from '../history.js';
import {cellNamed, cluesOf, painted, pictureIn} from './puzzle.js';
import {marksOf, placedBy} from './steps.js';

/** @typedef {import("./board.js").View} View */

/** @param {import("../api.js").Result} result */
function helplessWords({verdict, cutoff}) {
  if (verdict === 'none') return 'No picture fits these clues.';
  if (verdict === 'multiple')
    return 'Several pictures fit, and any of them wins, so there are no hints.';
  return `There is no answer: ${cutoffWords(cutoff)}.`;
}

export class Play {
  /** @type {History<string>} */ history = new History('', () => {});
  #desk;
  #show;
  #text = '';
  /** @type {Partial<View>} */ #marks = {};
  /** What taking the hint would do. @type {[number, string][]} */ #offer = [];

  /**
   * @param {import("../desk.js").Desk<import("./puzzle.js").Puzzle>} desk
   * @param {() => void} show
   */
  constructor(desk, show) {
    this.#desk = desk;
    this.#show = show;
    onClick('hint', guarded(this.#hint.bind(this)));
    onClick('play-check', guarded(this.#check.bind(this)));
    onClick('hint-take', () => this.enter(this.#offer));
    onClick('play-restart', () => this.history.push(this.#start));
  }

  resume() {
    if (this.#text === this.#desk.text) return;
    this.#text = this.#desk.text;
    this.history = resumeGame(this.#desk, this.#start, () => this.#advise(''));
    this.#advise('');
  }

  /** @param {Iterable<[number, string]>} changes */
  enter(changes) {
    const picture = painted(this.history.current, changes);
    if (picture !== this.history.current) this.history.push(picture);
  }

  /** @returns {View} */
  view(picture = this.history.current) {
    const {puzzle} = this.#desk;
    const {rows, columns} = cluesOf(puzzle, picture);
    const clues = [...puzzle.rows, ...puzzle.columns];
    const done = [...rows, ...columns].flatMap((clue, line) =>
      clue === clues[line] ? [line] : [],
    );
    if (done.length === clues.length) return {puzzle, picture};
    return {puzzle, picture, done, dotsBlanks: true, ...this.#marks};
  }

  get #start() {
    return '?'.repeat(this.#desk.puzzle.width * this.#desk.puzzle.height);
  }

  /**
   * @param {string} words
   * @param {Partial<View>} marks
   * @param {[number, string][]} offer
   */
  #advise(words, marks = {}, offer = []) {
    [this.#marks, this.#offer] = [marks, offer];
    const isSolved = !this.view().done;
    part('game').dataset.verdict = isSolved ? 'unique' : '';
    say('game-state', isSolved ? 'Solved!' : 'Playing');
    say('hint-text', words);
    if (document.activeElement === part('hint-take')) part('hint').focus();
    part('hint-take').hidden = offer.length === 0;
    this.#show();
  }

  /**
   * Null if the game has moved on.
   * @param {string} verb
   * @param {import("../api.js").Options} options
   */
  async #ask(verb, options) {
    const picture = this.history.current;
    const job = await this.#desk.perform(
      'Thinking',
      verb,
      options,
      `${this.#text} saved=${picture}`,
    );
    return job && picture === this.history.current ? answerOf(job) : null;
  }

  async #hint() {
    if (!this.view().done) return this.#advise('There is nothing left to find.');
    const result = await this.#ask('explain', {hint: true});
    if (!result) return;
    /** @type {import("./steps.js").Step | undefined} */
    const step = result.steps?.[0];
    if (!step) return this.#advise(helplessWords(result));
    const {puzzle} = this.#desk;
    /** @type {[number, string][]} */
    const rubbed = step.removed.map((name) => [cellNamed(puzzle, name), '?']);
    const offer = step.technique === 'mistake' ? rubbed : placedBy(puzzle, step);
    this.#advise(step.text, marksOf(puzzle, step), offer);
  }

  async #check() {
    const result = await this.#ask('solve', {candidates: true});
    if (!result) return;
    if (!result.candidates) return this.#advise(helplessWords(result));
    const common = pictureIn(result.candidates);
    const ringed = [...this.history.current].flatMap((symbol, cell) =>
      symbol !== '?' && common[cell] !== '?' && symbol !== common[cell] ? [cell] : [],
    );
    const fine =
      result.verdict === 'unique' ? 'No mistakes so far.' : 'No cell is wrong by itself.';
    const words = ringed.length === 0 ? fine : `${counted(ringed.length, 'mistake')}, ringed.`;
    this.#advise(
      words,
      {ringed, tone: 'bad'},
      ringed.map((cell) => [cell, '?']),
    );
  }
}
