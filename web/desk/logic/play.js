// A game: the player's marks, and checks and hints against the solution.

import {guarded} from '../activity.js';
import {answerOf} from '../api.js';
import {counted, onClick, part, say} from '../dom.js';
import {resumeGame} from '../games.js';
import {History} from '../history.js';
import {unsoundWords} from '../verdict.js';
import {showAnswers} from './findings.js';
import {numbersOf, rivalsOf, squareOf} from './puzzle.js';

/**
 * @typedef {object} Position
 * @property {Record<string, "tick" | "cross">} marks
 * @property {number[]} struck The numbers of the clues that the player has done with.
 */

/** @type {Position} */
const start = {marks: {}, struck: []};

/**
 * The marks, with the crosses that each tick brings.
 * @param {import("./puzzle.js").Puzzle} puzzle
 * @param {[string, "tick" | "cross"][]} made
 * @param {"cross" | "implied"} look
 * @returns {import("./board.js").Marking["marks"]}
 */
export function withRivals(puzzle, made, look) {
  const rivals = made
    .filter(([, mark]) => mark === 'tick')
    .flatMap(([square]) => rivalsOf(puzzle, square));
  /** @type {import("./board.js").Marking["marks"]} */
  const marks = new Map(rivals.map((square) => [square, look]));
  for (const [square, mark] of made) marks.set(square, mark);
  return marks;
}

/**
 * The number of ticks, leaving out those that follow from the others.
 * @param {string[]} ticks
 */
function joinsIn(ticks) {
  /** @type {Map<string, string>} */
  const leaders = new Map();
  /** @type {(item: string) => string} */
  const leaderOf = (item) => (leaders.has(item) ? leaderOf(leaders.get(item) ?? '') : item);
  for (const [a, b, c, d] of ticks.map(numbersOf)) {
    const [one, other] = [leaderOf(`${a},${b}`), leaderOf(`${c},${d}`)];
    if (one !== other) leaders.set(one, other);
  }
  return leaders.size;
}

export class Play {
  history = new History(start, () => {});
  /** The squares and clues that a check or a hint points at. @type {Map<string, string>} */
  tones = new Map();
  /** @type {number[]} */ cited = [];
  #desk;
  #survey;
  #onChange;
  #text = '';

  /**
   * @param {import("../desk.js").Desk<import("./puzzle.js").Puzzle>} desk
   * @param {import("./findings.js").Survey} survey
   * @param {() => void} onChange
   */
  constructor(desk, survey, onChange) {
    this.#desk = desk;
    this.#survey = survey;
    this.#onChange = onChange;
    onClick('play-check', () => this.#showMistakes() || this.#tell('No mistakes so far.'));
    onClick('hint', guarded(this.#hint.bind(this)));
    onClick('play-restart', () => this.history.push(start));
  }

  get marks() {
    return withRivals(this.#desk.puzzle, Object.entries(this.history.current.marks), 'implied');
  }

  resume() {
    if (this.#text === this.#desk.text) return;
    this.#text = this.#desk.text;
    this.history = resumeGame(this.#desk, start, () => this.#tell(''));
    this.#tell('');
  }

  /**
   * @param {string} square
   * @param {import("./board.js").Press} press
   */
  press(square, press) {
    const {[square]: last, ...marks} = this.history.current.marks;
    const following = last === 'cross' ? 'tick' : last ? 'clear' : 'cross';
    const mark = press === 'next' ? following : press;
    if (mark !== 'clear' && mark !== last) marks[square] = mark;
    this.history.push({...this.history.current, marks});
  }

  /** @param {number} number */
  strike(number) {
    const {marks, struck} = this.history.current;
    const others = struck.filter((each) => each !== number);
    this.history.push({marks, struck: struck.includes(number) ? others : [...others, number]});
  }

  show() {
    const {categories} = this.#desk.puzzle;
    const {marks} = this.history.current;
    const ticks = Object.keys(marks).filter((square) => marks[square] === 'tick');
    const isFull = joinsIn(ticks) >= (categories.length - 1) * categories[0].items.length;
    const isSolved = isFull && this.#mistakes?.length === 0;
    part('game').dataset.verdict = isSolved ? 'unique' : '';
    say('game-state', isSolved ? 'Solved' : 'Playing');
    showAnswers('game-answers', isSolved ? this.#survey.findings.answers : []);
  }

  /** Null unless the puzzle is known to have one solution. */
  get #mistakes() {
    const {verdict, ticks = []} = this.#survey.findings;
    if (verdict !== 'unique') return null;
    const solution = new Set(ticks.map(squareOf));
    const {marks} = this.history.current;
    return Object.keys(marks).filter((each) => solution.has(each) !== (marks[each] === 'tick'));
  }

  /**
   * @param {string} words
   * @param {string[]} squares
   * @param {number[]} clues
   */
  #tell(words, squares = [], tone = '', clues = []) {
    say('hint-text', words);
    this.tones = new Map(squares.map((square) => [square, tone]));
    this.cited = clues;
    this.#onChange();
  }

  /** Whether there was anything to say. */
  #showMistakes() {
    const wrong = this.#mistakes;
    const {findings} = this.#survey;
    if (!wrong) this.#tell(findings.verdict ? unsoundWords(findings) : 'It is being checked.');
    else if (wrong.length > 0) this.#tell(`${counted(wrong.length, 'mistake')}.`, wrong, 'wrong');
    return wrong?.length !== 0;
  }

  async #hint() {
    if (this.#showMistakes()) return;
    const job = await this.#desk.perform('Finding a hint', 'explain', {});
    if (!job) return;
    const result = answerOf(job);
    const {marks} = this;
    for (const {text, ticks, crosses, cited} of result.steps ?? []) {
      const fresh = [...ticks, ...crosses].map(squareOf).filter((square) => !marks.has(square));
      if (fresh.length > 0) return this.#tell(text, fresh, 'found', cited);
    }
    this.#tell(result.complete ? 'Nothing is left to work out.' : unsoundWords(result));
  }
}
