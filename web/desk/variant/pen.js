// Drawing constraints. A stroke is a list of places, which a drag, some presses or the keyboard
// picks, and the tool then says what it becomes.

import {guarded} from '../activity.js';
import {counted, find, onClick, part, say, sentenceOf} from '../dom.js';
import {withClue} from '../sudoku/puzzle.js';
import * as edits from './edits.js';
import {followPointer} from './gestures.js';
import {cornerNear, edgeNear, inReadingOrder, inwardFrom, isInGrid, middleOf} from './places.js';
import {placeUnder, shifted, stepBetween} from './places.js';
import {ruleOf, Toolbox} from './tools.js';

/**
 * @typedef {import("./puzzle.js").Constraint} Constraint
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 */

/** By shape. @type {Record<string, string>} */
const advice = {
  eraser: 'Press a mark to erase it, or drag over several.',
  regions: 'Drag over a whole region, or pick two cells to trade their regions.',
  area: 'Drag over its cells, or pick them one by one.',
  twins: 'Drag over the cells to clone.',
  lines: 'Drag along the line, or pick its cells in order.',
  arrow: 'Drag from the bulb to the tip.',
  edge: 'Press the edge between two cells. A second press erases.',
  corner: 'Press a corner, and then type its digits.',
  cell: 'Press a cell. A second press erases.',
  lane: 'Press in the margin, and then type the number.',
  diagonal: 'Drag from the margin along a diagonal, and then type the sum.',
};

/** These are nothing without a number. */
const numbered = ['corner', 'lane', 'diagonal'];
const paths = ['lines', 'arrow'];

export class Pen {
  /** The stroke so far. @type {string[]} */ picks = [];
  /** The cells of a clone that waits for its copy. @type {string[]} */ original = [];
  /** The one that typing is for. Without its number, it may not be in the puzzle yet. */
  chosen = /** @type {Constraint | undefined} */ (undefined);
  #isFresh = true;
  #value = find('mark-value', HTMLInputElement);
  #toolbox = new Toolbox(() => this.drop());
  #desk;
  #editor;
  #board;
  #showBoard;

  /**
   * @param {import("../desk.js").Desk<Puzzle>} desk
   * @param {import("./editor.js").Editor} editor
   * @param {import("../sudoku/board.js").Board} board
   * @param {() => void} showBoard
   */
  constructor(desk, editor, board, showBoard) {
    this.#desk = desk;
    this.#editor = editor;
    this.#board = board;
    this.#showBoard = showBoard;
    followPointer({
      size: () => (this.isInUse ? desk.puzzle.size : 0),
      onPress: guarded((point) => this.#press(placeUnder(point), point)),
      onEnter: (place) => this.#extend(place),
      onLift: () => (this.tool.shape === 'regions' && !this.#isWhole ? null : this.#finish()),
    });
    part('sheet').addEventListener('keydown', (event) => this.#onKey(event), {capture: true});
    onClick('mark-done', () => this.#finish());
    onClick('mark-cancel', () => this.drop());
    onClick('mark-remove', () => this.#removeChosen());
    this.#value.addEventListener('input', () => this.#takeValue());
    this.#value.addEventListener('keydown', ({key}) => {
      if (key === 'Enter' || key === 'Escape') board.focus();
    });
  }

  get tool() {
    return this.#toolbox.tool;
  }

  get isInUse() {
    return !this.#desk.isPlaying && this.tool.shape !== 'digit';
  }

  /** Lets go of the stroke and of the chosen mark. */
  drop() {
    this.picks = [];
    this.original = [];
    this.#choose(undefined);
  }

  show() {
    const {picks, original, chosen, tool} = this;
    const valueName = chosen && !tool.fixed ? ruleOf(chosen).value : '';
    let words = advice[tool.shape] ?? '';
    if (chosen) words = this.#takesTyping ? `Type its ${valueName}, or draw another.` : words;
    if (picks.length > 0) words = `${counted(picks.length, 'cell')} picked.`;
    if (original.length > 0) words = `Press the cell that repeats ${original[0]}.`;
    part('desk').dataset.tool = tool.shape;
    say('pen-advice', words);
    say('mark-value-name', valueName && sentenceOf(valueName).slice(0, -1));
    part('mark-value-field').hidden = !valueName;
    part('bulb-field').hidden = tool.shape !== 'arrow';
    part('mark-done').hidden = picks.length === 0;
    part('mark-cancel').hidden = picks.length + original.length === 0;
    part('mark-remove').hidden = !chosen;
    for (const id of ['regions-none', 'regions-boxes']) {
      part(id).hidden = tool.shape !== 'regions' || picks.length > 0;
    }
  }

  /** Whether the stroke can have no more places. */
  get #isWhole() {
    const {shape} = this.tool;
    if (shape === 'regions') return this.picks.length === this.#desk.puzzle.size;
    return this.picks.length === 2 && ['edge', 'lane', 'diagonal'].includes(shape);
  }

  /** Else a digit that is typed is a given, as with any tool. */
  get #takesTyping() {
    return [...numbered, 'area'].includes(this.tool.shape) && Boolean(this.tool.value);
  }

  /** @param {string} place */
  #admits(place) {
    const isForMargin = ['lane', 'diagonal', 'eraser'].includes(this.tool.shape);
    return isForMargin || isInGrid(place, this.#desk.puzzle.size);
  }

  /** @param {Constraint | undefined} constraint */
  #choose(constraint) {
    this.chosen = constraint;
    this.#isFresh = true;
    this.#value.value = constraint?.values.join(' ') ?? '';
    this.#showBoard();
  }

  /** @param {string} place */
  #focus(place) {
    const cell = this.#desk.puzzle.layout.cellNamed(place);
    this.#board.focus(cell < 0 ? undefined : cell);
  }

  /** A line may cross itself, and going back shortens it. @param {string} place */
  #extend(place) {
    const {picks} = this;
    if (!this.#admits(place) || picks.at(-1) === place) return;
    const isPath = paths.includes(this.tool.shape);
    if (isPath && picks.at(-2) === place) {
      picks.pop();
    } else if (isPath || !picks.includes(place)) {
      picks.push(place);
    }
    this.#focus(place);
    this.#choose(undefined);
  }

  /**
   * @param {string} place
   * @param {import("./places.js").Point} [point] Unless it is by key.
   */
  #press(place, point) {
    if (!this.#admits(place)) return this.drop();
    const {size, constraints} = this.#desk.puzzle;
    const {shape, name} = this.tool;
    this.#focus(place);
    if (shape === 'eraser') return this.#erase(place, point);
    if (this.original.length > 0) return this.#finish([place]);
    if (shape === 'cell') return this.#finish([...this.picks, place]);
    if (shape === 'corner') return this.#finish(cornerNear(point ?? middleOf([place]), size));
    if (shape === 'edge' && point) return this.#finish(edgeNear(point, size));
    if (this.picks.length === 0 && shape !== 'edge') {
      const there = edits.markAt(
        constraints.filter(({rule}) => rule === name),
        place,
      );
      if (there && there !== this.chosen) return this.#choose(there);
      const ways = inwardFrom(place, size).filter(Boolean).length;
      if (ways === (shape === 'lane' ? 1 : 2)) return this.#finish([place]);
    }
    const closesLoop = shape === 'lines' && this.picks.length > 2 && this.picks[0] === place;
    const isUndone = this.picks.includes(place) && !closesLoop;
    this.picks = isUndone ? this.picks.filter((each) => each !== place) : [...this.picks, place];
    return this.#isWhole || closesLoop ? this.#finish() : this.#choose(undefined);
  }

  #finish(stroke = this.picks) {
    if (stroke.length === 0) return;
    const {original, tool} = this;
    const isOriginal = tool.shape === 'twins' && original.length === 0;
    // A region is long work, so one of the wrong size is left to be mended.
    const isUnfit = tool.shape === 'regions' && stroke.length !== 2 && !this.#isWhole;
    if (!isUnfit) this.drop();
    if (isOriginal) {
      this.original = inReadingOrder(stroke);
      return this.#showBoard();
    }
    // Its number may be typed before the studio has answered.
    const area = {rule: tool.name, values: [], lists: [stroke]};
    if (tool.shape === 'area') this.#choose(edits.findTwin(this.#desk.puzzle, area) ?? area);
    if (numbered.includes(tool.shape)) return guarded(() => this.#awaitNumber(stroke))();
    return this.#revise((puzzle) => this.#drawn(puzzle, tool, stroke, original));
  }

  /** @param {(puzzle: Puzzle) => Puzzle} change */
  async #revise(change) {
    let {chosen} = this;
    await this.#editor.revise((puzzle) => {
      const before = this.chosen;
      const changed = change(puzzle);
      if (this.chosen !== before) chosen = this.chosen;
      return changed;
    });
    // One that was refused or erased is not there to be chosen.
    const isGone = chosen && !edits.findTwin(this.#desk.puzzle, chosen);
    if (isGone && chosen === this.chosen) this.#choose(undefined);
  }

  /** @param {string[]} stroke */
  #awaitNumber(stroke) {
    const {puzzle} = this.#desk;
    const {name, shape} = this.tool;
    const places =
      shape === 'corner'
        ? cornerNear(middleOf(stroke), puzzle.size)
        : edits.marginPlaces(stroke, puzzle.size, shape === 'diagonal');
    const draft = {rule: name, values: [], lists: [places]};
    this.#choose(edits.findTwin(puzzle, draft) ?? draft);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {import("./tools.js").Tool} tool
   * @param {string[]} stroke
   * @param {string[]} original
   * @returns {Puzzle}
   */
  #drawn(puzzle, {name: rule, shape, fixed: values = []}, stroke, original) {
    const on = (/** @type {string[][]} */ ...lists) => ({rule, values, lists});
    const isTouched = (/** @type {Constraint} */ each) =>
      edits.placesOf(each).some((place) => stroke.includes(place));
    switch (shape) {
      case 'eraser':
        return edits.without(puzzle, puzzle.constraints.filter(isTouched));
      case 'regions':
        return edits.withRegion(puzzle, stroke.map(puzzle.layout.cellNamed, puzzle.layout));
      case 'cell':
        return edits.toggled(
          puzzle,
          stroke.map((place) => on([place])),
        );
      case 'area':
        return edits.withConstraint(puzzle, edits.findTwin(puzzle, on(stroke)) ?? on(stroke));
      case 'twins': {
        const [down, across] = stepBetween(original[0], stroke[0]);
        const copy = original.map((place) => shifted(place, down, across));
        if (copy.every((place) => isInGrid(place, puzzle.size))) {
          return edits.withConstraint(puzzle, on(original, copy));
        }
        throw new Error('the copy would leave the grid');
      }
      case 'edge': {
        const marks = stroke.slice(1).map((place, index) => on([stroke[index], place]));
        if (this.picks.length === 0) this.#choose(marks.at(-1));
        return marks.reduce(edits.withEdgeMark, puzzle);
      }
      default: {
        const bulb = Number(find('bulb', HTMLSelectElement).value);
        const {made, old} =
          shape === 'arrow'
            ? edits.arrowAlong(puzzle, stroke, bulb)
            : edits.lineAlong(puzzle, rule, stroke);
        if (this.picks.length === 0) this.#choose(made);
        return edits.withConstraint(puzzle, made, old);
      }
    }
  }

  /**
   * A cell with no mark loses its given.
   * @param {string} place
   * @param {import("./places.js").Point} [point]
   */
  #erase(place, point) {
    return this.#revise((puzzle) => {
      const mark = edits.markAt(puzzle.constraints, place, point);
      const cell = puzzle.layout.cellNamed(place);
      return mark || cell < 0 ? edits.without(puzzle, [mark]) : withClue(puzzle, cell, 0);
    });
  }

  #removeChosen() {
    const {chosen} = this;
    this.drop();
    this.#board.focus();
    return this.#revise((puzzle) =>
      edits.without(puzzle, [chosen && edits.findTwin(puzzle, chosen)]),
    );
  }

  #takeValue() {
    const {chosen} = this;
    if (!chosen) return;
    const {shape} = ruleOf(chosen);
    const hasDigits = shape === 'corner' && this.#desk.puzzle.size <= 9;
    const values = (this.#value.value.match(hasDigits ? /\d/g : /\d{1,4}/g) ?? []).map(Number);
    const isVoid = values.length === 0 && numbered.includes(shape);
    this.#isFresh = false;
    this.#editor.revise((puzzle) =>
      isVoid
        ? edits.without(puzzle, [edits.findTwin(puzzle, chosen)])
        : edits.withConstraint(puzzle, {...chosen, values}),
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.isInUse || event.ctrlKey || event.metaKey || event.altKey) return;
    const {key} = event;
    const here = () => this.#desk.puzzle.layout.nameOf(this.#board.cursor);
    if (event.shiftKey && key.startsWith('Arrow')) {
      // The grid moves its own cursor, once this handler has let the key pass.
      if (!this.picks.includes(here())) this.#extend(here());
      part('sheet').addEventListener('keydown', () => this.#extend(here()), {once: true});
      return;
    }
    if (
      this.#takesTyping &&
      /^([\d,]|Backspace)$/.test(key) &&
      (this.chosen || this.picks.length > 0)
    ) {
      this.#finish();
      const typed = this.#isFresh && key !== 'Backspace' ? '' : this.#value.value;
      this.#value.value = key === 'Backspace' ? typed.slice(0, -1) : typed + key.replace(',', ' ');
      this.#takeValue();
    } else if (key === ' ') {
      this.#press(here());
    } else if (key === 'Enter') {
      if (this.picks.length > 0) this.#finish();
      else this.drop();
    } else if (key === 'Escape') {
      const isIdle = this.picks.length + this.original.length === 0 && !this.chosen;
      this.#toolbox.choose(isIdle ? 'digit' : this.tool.id);
    } else if (key === 'Delete') {
      if (this.chosen) this.#removeChosen();
      else this.#erase(here());
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}
