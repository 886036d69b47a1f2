// What a stroke does to a puzzle. Nothing here touches the page.

import {distanceTo, inReadingOrder, inwardFrom, isInGrid, shifted, stepBetween} from './places.js';
import {ruleOf} from './tools.js';

/**
 * @typedef {import("./puzzle.js").Constraint} Constraint
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 */

/** Where it stands, in whatever order it was drawn. @param {Constraint} constraint */
function siteOf(constraint) {
  const isOrdered = ['lines', 'arrow', 'twins', 'diagonal'].includes(ruleOf(constraint).shape);
  return constraint.lists.map((list) => (isOrdered ? list : list.toSorted())).join('/');
}

/**
 * Whether two are the same but for their values.
 * @param {Constraint} one
 * @param {Constraint} other
 */
const isTwin = (one, other) => one.rule === other.rule && siteOf(one) === siteOf(other);

/**
 * @param {Puzzle} puzzle
 * @param {Constraint} constraint
 */
export const findTwin = (puzzle, constraint) =>
  puzzle.constraints.find((each) => isTwin(each, constraint));

/**
 * Adds it, or puts it in another's place.
 * @param {Puzzle} puzzle
 * @param {Constraint} constraint
 * @returns {Puzzle}
 */
export function withConstraint(puzzle, constraint, old = findTwin(puzzle, constraint)) {
  const index = old ? puzzle.constraints.indexOf(old) : puzzle.constraints.length;
  return {...puzzle, constraints: puzzle.constraints.toSpliced(index, 1, constraint)};
}

/**
 * @param {Puzzle} puzzle
 * @param {(Constraint | undefined)[]} gone
 * @returns {Puzzle}
 */
export function without(puzzle, gone) {
  return {...puzzle, constraints: puzzle.constraints.filter((each) => !gone.includes(each))};
}

/**
 * Takes them all away if the first is there, and else adds those that are not.
 * @param {Puzzle} puzzle
 * @param {Constraint[]} wanted
 */
export function toggled(puzzle, wanted) {
  const found = wanted.map((each) => findTwin(puzzle, each));
  if (found[0]) return without(puzzle, found);
  return wanted.reduce((changed, each) => withConstraint(changed, each), puzzle);
}

/**
 * An edge has room for one mark. The same one again takes it away.
 * @param {Puzzle} puzzle
 * @param {Constraint} mark
 */
export function withEdgeMark(puzzle, mark) {
  const there = puzzle.constraints.filter(
    (each) => ruleOf(each).shape === 'edge' && siteOf(each) === siteOf(mark),
  );
  const isThere = there.some(
    ({rule, values}) => rule === mark.rule && mark.values.every((each) => values.includes(each)),
  );
  return isThere ? without(puzzle, there) : withConstraint(without(puzzle, there), mark);
}

/** The places on which it is drawn. @param {Constraint} constraint */
export function placesOf(constraint) {
  const places = constraint.lists.flat();
  return ruleOf(constraint).shape === 'diagonal' ? places.slice(0, 1) : places;
}

/**
 * The one that a press here is most likely meant for.
 * @param {Constraint[]} constraints
 * @param {string} place
 * @param {import("./places.js").Point} [point]
 */
export function markAt(constraints, place, point) {
  const here = constraints.filter((each) => placesOf(each).includes(place));
  const isSmall = (/** @type {Constraint} */ each) =>
    ['edge', 'corner'].includes(ruleOf(each).shape);
  const isHit = (/** @type {Constraint} */ each) =>
    point && isSmall(each) && distanceTo(point, each.lists[0]) < 0.33;
  return here.findLast(isHit) ?? here.findLast((each) => !isSmall(each)) ?? here.at(-1);
}

/**
 * A thermometer that starts on another lengthens it, or branches from it.
 * @param {Puzzle} puzzle
 * @param {string} rule
 * @param {string[]} line
 */
export function lineAlong(puzzle, rule, line) {
  const passes = (/** @type {string[]} */ each) => each.indexOf(line[0]) > 0;
  const old = puzzle.constraints.find((each) => each.rule === rule && each.lists.some(passes));
  const trunk = rule.endsWith('thermometer') && old?.lists.find(passes);
  if (!old || !trunk) return {made: {rule, values: [], lists: [line]}};
  const kept = old.lists.filter((each) => each !== trunk || trunk.at(-1) !== line[0]);
  const branch = [...trunk.slice(0, trunk.indexOf(line[0])), ...line];
  return {made: {...old, lists: [...kept, branch]}, old};
}

/**
 * One that starts in another's bulb shares it.
 * @param {Puzzle} puzzle
 * @param {string[]} line
 * @param {number} bulb How many of its cells are the bulb.
 */
export function arrowAlong(puzzle, line, bulb) {
  const old = puzzle.constraints.find(
    ({rule, lists}) => rule === 'arrow' && lists[0].includes(line[0]),
  );
  if (old) return {made: {...old, lists: [...old.lists, line]}, old};
  if (line.length <= bulb) throw new Error('an arrow needs a cell beyond its bulb');
  const lists = [inReadingOrder(line.slice(0, bulb)), line.slice(bulb - 1)];
  return {made: {rule: 'arrow', values: [], lists}};
}

/**
 * The places of a clue in the margin, from a stroke that starts there or just inside the grid.
 * @param {string[]} stroke
 * @param {number} size
 * @param {boolean} isDiagonal
 */
export function marginPlaces([first, second], size, isDiagonal) {
  const [down, across] = second ? stepBetween(first, second) : inwardFrom(first, size);
  const clue = isInGrid(first, size) ? shifted(first, -down, -across) : first;
  const start = shifted(clue, down, across);
  const fits =
    Math.max(Math.abs(down), Math.abs(across)) === 1 && Boolean(down && across) === isDiagonal;
  if (!fits || isInGrid(clue, size) || !isInGrid(start, size)) {
    const way = isDiagonal ? 'a diagonal' : 'a row or a column';
    throw new Error(`this clue stands in the margin, and looks into the grid along ${way}`);
  }
  return isDiagonal ? [clue, start] : [clue];
}

/**
 * @param {number[]} cells
 * @param {number} size
 */
function isInOnePiece(cells, size) {
  const reached = new Set([cells[0]]);
  for (const cell of reached) {
    const beside = [cell % size > 0 && cell - 1, cell % size < size - 1 && cell + 1];
    const around = [...beside, cell - size, cell + size];
    for (const next of cells.filter((each) => around.includes(each))) reached.add(next);
  }
  return reached.size === cells.length;
}

/**
 * The regions that lose a cell to a new one are undone. If just enough cells are then left over in
 * one piece, they become a region too.
 * @param {Puzzle} puzzle
 * @param {number[]} cells A whole region, or two cells that trade theirs.
 * @returns {Puzzle}
 */
export function withRegion(puzzle, cells) {
  const {size} = puzzle;
  // At a prime size the usual regions are the rows, which are not drawn.
  const isRows = puzzle.survey.regions.every((region, cell) => region === Math.floor(cell / size));
  const before = puzzle.survey.regions.map((region) => (isRows ? -1 : region));
  if (cells.length === 2 && before[cells[0]] !== before[cells[1]]) {
    const [one, other] = cells;
    return {...puzzle, regions: before.with(one, before[other]).with(other, before[one])};
  }
  if (cells.length !== size) {
    throw new Error(`a region has ${size} cells, and this has ${cells.length}`);
  }
  const broken = cells.map((cell) => before[cell]);
  const regions = before.map((region) => (broken.includes(region) ? -1 : region));
  const found = (/** @type {number[]} */ members) => {
    const number = [...Array(size).keys()].find((each) => !regions.includes(each)) ?? 0;
    for (const cell of members) regions[cell] = number;
  };
  found(cells);
  const left = [...regions.keys()].filter((cell) => regions[cell] < 0);
  if (left.length === size && isInOnePiece(left, size)) found(left);
  return {...puzzle, regions};
}
