// Solving the puzzle by hand, with pencil marks and hints.

import {guarded} from '../activity.js';
import {answerOf, ask} from '../api.js';
import {counted, find, onClick, part} from '../dom.js';
import {resumeGame} from '../games.js';
import {History} from '../history.js';
import {unsoundWords} from '../verdict.js';
import {candidateNamed, clashes, plainCandidates, readDigits} from './puzzle.js';
import {stepView} from './steps.js';

/**
 * @typedef {{digits: number[], marks: number[][]}} Position
 * @typedef {{steps: import("./steps.js").Step[], index: number}} Hint
 */

/** @template {import("./puzzle.js").Puzzle} Puzzle */
export class Play {
  /** @type {History<Position>} */ history;
  /** @type {Hint | null} */ #hint = null;
  /** @type {Set<number>} */ #wrong = new Set();
  #text = '';
  #desk;
  #showBoard;

  /**
   * @param {import("../desk.js").Desk<Puzzle>} desk
   * @param {() => void} showBoard
   */
  constructor(desk, showBoard) {
    this.#desk = desk;
    this.#showBoard = showBoard;
    this.history = new History(this.#start(), () => {});
    onClick('hint', guarded(this.#giveHint.bind(this)));
    onClick('hint-next', () => this.#followHint());
    onClick('play-check', guarded(this.#findMistakes.bind(this)));
    onClick('play-restart', () => this.history.push(this.#start()));
    onClick('play-fill', () => {
      const {digits} = this.history.current;
      this.history.push({digits, marks: plainCandidates(desk.puzzle, digits)});
    });
  }

  /** Takes up the desk's puzzle, where it was left. */
  resume() {
    const {text} = this.#desk;
    if (text === this.#text) return;
    this.#text = text;
    this.history = resumeGame(this.#desk, this.#start(), () => this.#moved());
    this.#report();
  }

  /**
   * @param {number} cell
   * @param {import("./keys.js").Stroke} stroke
   */
  enter(cell, {digit, isMark, amends}) {
    const {puzzle} = this.#desk;
    if (puzzle.clues[cell]) return;
    if (amends) this.history.undo();
    const {digits, marks} = this.history.current;
    if (digit === 0) {
      if (!digits[cell] && marks[cell].length === 0) return;
      const left = digits[cell] ? marks : marks.with(cell, []);
      this.history.push({digits: digits.with(cell, 0), marks: left});
    } else if (isMark || find('pencil', HTMLInputElement).checked) {
      const others = marks[cell].filter((each) => each !== digit);
      const toggled = others.length < marks[cell].length ? others : [...others, digit];
      toggled.sort((a, b) => a - b);
      this.history.push({digits: digits.with(cell, 0), marks: marks.with(cell, toggled)});
    } else {
      this.#place(cell, digit);
    }
  }

  /** @param {number} cursor */
  view(cursor) {
    const {puzzle} = this.#desk;
    const {digits, marks} = this.history.current;
    if (this.#hint) return stepView(puzzle, digits, this.#hint.steps, this.#hint.index);
    const clashing = clashes(puzzle, digits);
    /** @type {(cell: number) => import("./board.js").Look} */
    const lookOf = (cell) => {
      if (!digits[cell]) return {marks: marks[cell], tones: []};
      const tones = [puzzle.clues[cell] ? 'clue' : 'entry'];
      if (digits[cell] === digits[cursor]) tones.push('alike');
      if (clashing.has(cell)) tones.push('conflict');
      if (this.#wrong.has(cell)) tones.push('wrong');
      return {digit: digits[cell], tones};
    };
    return {lookOf, links: []};
  }

  /** @returns {Position} */
  #start() {
    const {clues, marks} = this.#desk.puzzle;
    return {digits: clues, marks: clues.map((_, cell) => marks?.[cell] ?? [])};
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  #place(cell, digit) {
    const {digits, marks} = this.history.current;
    const peers = new Set(this.#desk.puzzle.layout.housesOf(cell).flat());
    const left = marks.map((list, other) =>
      peers.has(other) ? list.filter((each) => each !== digit) : list,
    );
    this.history.push({digits: digits.with(cell, digit), marks: left});
  }

  #moved() {
    this.#report();
    this.#showBoard();
  }

  #report() {
    const {puzzle} = this.#desk;
    const {digits} = this.history.current;
    const empty = digits.filter((digit) => digit === 0).length;
    this.#hint = null;
    this.#wrong = new Set();
    this.#say('');
    if (empty > 0) return this.#showState(`${counted(empty, 'cell')} to go`);
    if (clashes(puzzle, digits).size > 0) return this.#showState('Not quite');
    if (!puzzle.ruleNames?.length) return this.#showState('Solved');
    this.#showState('Checking…');
    guarded(this.#judgeFullGrid.bind(this))();
  }

  /** @param {string} words */
  #showState(words) {
    part('game').dataset.verdict = words === 'Solved' ? 'unique' : '';
    part('game-state').textContent = words;
  }

  /** Only the studio knows a variant's rules. */
  async #judgeFullGrid() {
    const {puzzle, genre} = this.#desk;
    const position = this.history.current;
    const filled = this.#desk.write({...puzzle, clues: position.digits});
    const {verdict} = answerOf(await ask('check', {genre}, filled));
    if (position !== this.history.current) return;
    this.#showState(verdict === 'unique' ? 'Solved' : verdict === 'none' ? 'Not quite' : 'Unknown');
  }

  /** @param {string} words */
  #say(words) {
    const isLast = this.#hint?.steps[this.#hint.index].placed.length;
    part('hint-text').textContent = words;
    if (!this.#hint && document.activeElement === part('hint-next')) part('hint').focus();
    part('hint-next').hidden = !this.#hint;
    part('hint-next').textContent = isLast ? 'Fill it in' : 'And then?';
  }

  /**
   * Null if a move was made meanwhile.
   * @param {string} label
   * @param {string} verb
   * @param {string} input
   * @param {import("../api.js").Options} options
   */
  async #ask(label, verb, input, options) {
    const position = this.history.current;
    const job = await this.#desk.perform(label, verb, options, input);
    return job && position === this.history.current ? answerOf(job) : null;
  }

  /** Says whether all is well so far. */
  async #findMistakes() {
    const {puzzle, text} = this.#desk;
    const result = await this.#ask('Checking', 'check', text, {why: true});
    if (!result) return false;
    this.#hint = null;
    if (result.verdict === 'unique') {
      const solution = readDigits(puzzle, result.solutions[0]);
      const {digits} = this.history.current;
      const cells = [...digits.keys()];
      this.#wrong = new Set(
        cells.filter((cell) => digits[cell] && digits[cell] !== solution[cell]),
      );
      const {size} = this.#wrong;
      this.#say(size ? `${counted(size, 'mistake')}, marked on the grid.` : 'No mistakes so far.');
    } else {
      this.#say(unsoundWords(result));
    }
    this.#showBoard();
    return result.verdict === 'unique' && this.#wrong.size === 0;
  }

  /** A hint runs up to the next digit, since a step that only removes marks would come again. */
  async #giveHint() {
    if (!(await this.#findMistakes())) return;
    const {puzzle} = this.#desk;
    const {digits} = this.history.current;
    const input = this.#desk.write({...puzzle, clues: digits});
    let result = await this.#ask('Finding a hint', 'explain', input, {hint: true});
    if (result?.steps?.[0]?.placed.length === 0) {
      result = await this.#ask('Finding a hint', 'explain', input, {});
    }
    if (!result) return;
    /** @type {import("./steps.js").Step[]} */
    const steps = result.steps ?? [];
    if (steps.length === 0)
      return this.#say(result.cutoff ? unsoundWords(result) : 'Nothing is left.');
    this.#hint = {steps, index: 0};
    this.#say(steps[0].text);
    this.#showBoard();
  }

  #followHint() {
    if (!this.#hint) return;
    const {steps, index} = this.#hint;
    if (steps[index].placed.length > 0) {
      const {cell, digit} = candidateNamed(this.#desk.puzzle, steps[index].placed[0]);
      return this.#place(cell, digit);
    }
    this.#hint = index + 1 < steps.length ? {steps, index: index + 1} : null;
    this.#say(steps[index + 1]?.text ?? 'What comes next is unknown.');
    this.#showBoard();
  }
}
