// The text of the puzzle. The desk takes it whenever it can be read.

import {find, onClick, part, sentenceOf} from '../dom.js';
import {labelsOf, understand} from './puzzle.js';

const pauseMilliseconds = 200;

export class Editor {
  /** Why the text cannot be read, or nothing. */
  fault = '';
  #desk;
  #onChange;
  #source = find('source', HTMLTextAreaElement);
  #timer = 0;
  #reading = new AbortController();

  /**
   * @param {import("../desk.js").Desk<import("./puzzle.js").Puzzle>} desk
   * @param {() => void} onChange
   */
  constructor(desk, onChange) {
    this.#desk = desk;
    this.#onChange = onChange;
    this.#source.addEventListener('input', () => {
      this.#stopReading();
      this.#timer = setTimeout(() => this.#read(), pauseMilliseconds);
    });
    onClick('show-fault', () => this.#selectFault());
  }

  /** Takes the desk's text, which may have come from undoing or from a tool. */
  show() {
    this.#stopReading();
    if (this.#source.value !== this.#desk.text) this.#source.value = this.#desk.text;
    this.#setFault('');
  }

  /**
   * @param {string} square
   * @param {boolean} isTrue
   */
  addClue(square, isTrue) {
    const {puzzle} = this.#desk;
    const [one, other] = labelsOf(puzzle, square);
    const number = (puzzle.clues.at(-1)?.number ?? 0) + 1;
    const verb = isTrue ? 'goes' : 'does not go';
    const clue = `${number}. ${one[0].toUpperCase()}${one.slice(1)} ${verb} with ${other}.`;
    this.#source.value = `${this.#source.value.trimEnd()}\n${number === 1 ? '\n' : ''}${clue}\n`;
    this.#stopReading();
    return this.#read();
  }

  #stopReading() {
    clearTimeout(this.#timer);
    this.#reading.abort();
    this.#reading = new AbortController();
  }

  /** @param {string} fault */
  #setFault(fault) {
    this.fault = fault;
    this.#source.ariaInvalid = `${fault !== ''}`;
    part('show-fault').hidden = !/^Line \d/.test(fault);
  }

  async #read() {
    const {signal} = this.#reading;
    try {
      const puzzle = await understand(this.#source.value, signal);
      if (signal.aborted) return;
      this.#setFault('');
      this.#desk.edit(puzzle);
    } catch (error) {
      if (signal.aborted) return;
      this.#setFault(sentenceOf(error));
    }
    this.#onChange();
  }

  #selectFault() {
    const number = Number(/\d+/.exec(this.fault)?.[0]);
    const lines = this.#source.value.split('\n');
    const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
    part('tab-write').click();
    this.#source.focus();
    this.#source.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  }
}
