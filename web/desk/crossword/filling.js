// The words that fit the chosen entry, a search for others, autofill and new grids.

import {announce, guarded} from '../activity.js';
import {answerOf, ask, cutoffWords, faultOf} from '../api.js';
import {counted, find, make, onClick, onSubmit, part, say, sentenceOf} from '../dom.js';
import {generate, newSeed} from '../making.js';
import {blank, isLight, parse, withField, withSquares, withWord, wordAt} from './puzzle.js';

const mostWordsShown = 120;

export class Filling {
  #desk;
  #board;
  #lists;
  #pattern = find('pattern', HTMLInputElement);
  #asking = new AbortController();
  #question = '';

  /**
   * @param {import("./editor.js").Desk} desk
   * @param {import("./board.js").Board} board
   * @param {import("./lists.js").Lists} lists
   */
  constructor(desk, board, lists) {
    this.#desk = desk;
    this.#board = board;
    this.#lists = lists;
    onClick('autofill', guarded(() => this.#autofill()));
    onClick('clear-entry', () => this.#clear(board.entry?.squares ?? []));
    onClick('clear-all', () => this.#clear([...desk.puzzle.squares.keys()]));
    this.#pattern.addEventListener('input', () => this.show());
    onSubmit('new-form', guarded(async ({action, rows, columns, style, entries}) => {
      if (action === 'blank') {
        return desk.open(withField(blank(Number(rows), Number(columns)), 'Style', style));
      }
      const size = `${rows}x${columns}`;
      await generate(desk, {...lists.options, size, style, entries, empty: action === 'pattern'});
    }));
  }

  /** Asks for the words to show, unless they are those already shown. */
  async show() {
    if (part('panel-fill').hidden || this.#desk.isPlaying) return;
    const {entry} = this.#board;
    const {text, puzzle} = this.#desk;
    const pattern = this.#pattern.value.trim();
    const slot = pattern ? '' : (entry?.label ?? '');
    const options = {...this.#lists.options, limit: mostWordsShown, slot};
    const question = JSON.stringify([options, pattern || text]);
    if (question === this.#question) return;
    this.#question = question;
    this.#asking.abort();
    const {signal} = (this.#asking = new AbortController());
    // The last words stay until the next come, but cannot be chosen.
    part('fits').inert = true;
    if (!pattern && !entry) return this.#list('Choose a square to see the words that fit.', []);
    try {
      const job = await ask('words', options, pattern || text, signal);
      if (job.results.length === 0) throw new Error(faultOf(job));
      const {words, exact} = job.results[0];
      const amount = exact ? counted(words.length, 'word') : `the best ${words.length} words`;
      const subject = entry && !pattern ? `${entry.label} ${wordAt(puzzle, entry)}` : pattern;
      if (!signal.aborted) this.#list(`${subject}: ${amount}`, words, pattern ? undefined : entry);
    } catch (error) {
      if (!signal.aborted) this.#list(sentenceOf(error), []);
    }
  }

  /**
   * @param {string} note
   * @param {import("../api.js").Result[]} words
   * @param {import("./puzzle.js").Entry} [entry] Where a click puts one.
   */
  #list(note, words, entry) {
    const items = words.map(({word, other, score}) => {
      const text = [other ? `${word}/${other} ` : `${word} `, make('small', {}, `${score}`)];
      if (!entry) return make('li', {}, make('span', {}, ...text));
      const onclick = () => {
        this.#desk.edit(withWord(this.#desk.puzzle, entry, word));
        this.#board.choose(entry);
      };
      return make('li', {}, make('button', {type: 'button', onclick}, ...text));
    });
    say('fit-note', note);
    part('fits').replaceChildren(...items);
    part('fits').inert = false;
  }

  /** @param {number[]} squares */
  #clear(squares) {
    const {puzzle} = this.#desk;
    const lights = squares.filter((square) => isLight(puzzle.squares[square]));
    this.#desk.edit(withSquares(puzzle, lights.map((square) => [square, ''])));
  }

  async #autofill() {
    if (!this.#desk.puzzle.squares.includes('')) return announce('The grid is full already.');
    const options = {...this.#lists.options, seed: newSeed()};
    const job = await this.#desk.perform('Filling', 'solve', options);
    if (!job) return;
    const {solution, cutoff, mean_score: score} = answerOf(job);
    const cause = cutoff ? cutoffWords(cutoff) : 'the list has none';
    if (!solution) throw new Error(`no fill was found: ${cause}`);
    this.#desk.edit({...this.#desk.puzzle, squares: parse(solution).squares});
    announce(`Filled, with a mean score of ${score}. Undo and try again for another.`);
  }
}
