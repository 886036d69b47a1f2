// Puts a puzzle of Interactive Sudoku Solver into our rules, where we have ones that mean the same.

/**
 * @typedef {object} Ours
 * @property {string} rule
 * @property {number[]} [values]
 * @property {number[]} [cells]
 * @property {number[][]} [lines]
 * @property {number[]} [clue] Its row and column.
 */

const globals = {
  AntiKnight: ['anti-knight'],
  AntiKing: ['anti-king'],
  AntiConsecutive: ['non-consecutive'],
  StrictKropki: ['non-consecutive', 'negative-ratio'],
  StrictXV: ['negative-xv'],
  Windoku: ['windoku'],
  DisjointSets: ['disjoint-groups'],
};
const lines = {
  Thermo: 'thermometer',
  Renban: 'renban',
  Entropic: 'entropic',
  RegionSumLine: 'region-sum',
  Between: 'between',
  Palindrome: 'palindrome',
  Zipper: 'zipper',
};
const edges = {WhiteDot: ['difference', 1], BlackDot: ['ratio', 2], X: ['xv', 10], V: ['xv', 5]};
const outside = {
  LittleKiller: 'little-killer',
  XSum: 'x-sum',
  Sandwich: 'sandwich',
  Skyscraper: 'skyscraper',
};
const layout = ['Given', 'Jigsaw', 'NoBoxes', 'Shape'];

/**
 * @param {any} theirs
 * @param {any} geometry
 * @returns {Ours[] | undefined} Nothing if we have no such rule.
 */
function constraintsFor(theirs, geometry) {
  const {type} = theirs;
  const size = geometry.numRows;
  const indexes = (ids) => ids.map((id) => geometry.parseCellId(id).cellIndex);
  if (layout.includes(type)) return [];
  if (type in globals) return globals[type].map((rule) => ({rule}));
  if (type in lines) return [{rule: lines[type], lines: [indexes(theirs.cells)]}];
  if (type in edges) {
    const [rule, value] = edges[type];
    return theirs.adjacentPairs(geometry).map((cells) => ({rule, cells, values: [value]}));
  }
  if (type in outside) {
    const cells = indexes(theirs.getCells(geometry));
    if (cells.length === 1) return [{rule: 'cage', cells, values: [theirs.value]}];
    const before = (part) => 2 * part(cells[0]) - part(cells[1]);
    const clue = [before((cell) => Math.floor(cell / size)), before((cell) => cell % size)];
    return [{rule: outside[type], cells, clue, values: [theirs.value]}];
  }
  const arrow = (cells, bulb) => [{
    rule: 'arrow',
    cells: cells.slice(0, bulb).sort((a, b) => a - b),
    lines: [cells.slice(bulb - 1)],
  }];
  switch (type) {
    case 'Diagonal':
      return [{rule: theirs.direction > 0 ? 'diagonal-up' : 'diagonal-down'}];
    case 'Cage':
    case 'AllDifferent':
      return [{rule: 'cage', cells: indexes(theirs.cells), values: theirs.sum ? [theirs.sum] : []}];
    case 'Whisper':
      return [{rule: 'whispers', lines: [indexes(theirs.cells)], values: [theirs.difference]}];
    case 'Arrow':
      return arrow(indexes(theirs.cells), 1);
    case 'PillArrow':
      return arrow(indexes(theirs.cells), theirs.pillSize);
    case 'GreaterThan':
      return theirs.adjacentPairs(geometry)
          .map(([high, low]) => ({rule: 'thermometer', lines: [[low, high]]}));
    case 'Quad': {
      const [first] = indexes([theirs.topLeftCell]);
      const cells = [first, first + 1, first + size, first + size + 1];
      return [{rule: 'quadruple', cells, values: theirs.values.map(Number)}];
    }
    case 'Indexing': {
      const byRow = theirs.indexType === theirs.constructor.ROW_INDEXING;
      const rule = byRow ? 'row-index' : 'column-index';
      return indexes(theirs.cells).map((cell) => ({rule, cells: [cell]}));
    }
    case 'SameValues': {
      if (theirs.numSets < theirs.cells.length) return undefined;
      const [first, ...rest] = indexes(theirs.cells);
      return rest.map((cell) => ({rule: 'clone', lines: [[first], [cell]]}));
    }
    default:
      return undefined;
  }
}

/** @param {Ours} ours */
function lineFor({rule, values = [], cells = [], lines = [], clue = [0, 0]}) {
  const counted = (list) => [list.length, ...list];
  const fields = [...clue, ...counted(values), ...counted(cells), lines.length];
  return ['constraint', rule, ...fields, ...lines.flatMap(counted)].join(' ');
}

/**
 * @param {any[]} constraints
 * @param {any} geometry
 * @param {number[][]} boxes Those that the grid has by default.
 * @returns {{text?: string[], lacking?: string[]}} Lines for contest.cpp, or why there are none.
 */
export function translate(constraints, geometry, boxes) {
  const size = geometry.numRows;
  const isPlain = geometry.numCols === size && geometry.numValues === size && size >= 4 &&
      geometry.valueOffset === 0 && geometry.gridType === geometry.constructor.SUDOKU_GRID_TYPE;
  if (!isPlain) return {lacking: ['another shape of grid or range of digits']};
  const ofType = (type) => constraints.filter((theirs) => theirs.type === type);
  const lacking = constraints.filter((theirs) => !constraintsFor(theirs, geometry))
      .map((theirs) => theirs.type);
  const has = (type) => ofType(type).length > 0;
  if (has('AntiConsecutive') && (has('WhiteDot') || has('BlackDot'))) {
    lacking.push('AntiConsecutive across dots');
  }
  if (lacking.length > 0) return {lacking: [...new Set(lacking)]};

  const index = (id) => geometry.parseCellId(id).cellIndex;
  const pieces = ofType('Jigsaw').map((piece) => piece.cells.map(index));
  const hasBoxes = !has('NoBoxes') && boxes.length > 0;
  const regions = new Array(size * size).fill(-1);
  (hasBoxes ? boxes : pieces).forEach((cells, region) => {
    for (const cell of cells) regions[cell] = region;
  });
  const marks = new Array(size * size).fill((1 << size) - 1);
  for (const {cell, values} of ofType('Given')) {
    marks[index(cell)] &= values.reduce((digits, value) => digits | (1 << (value - 1)), 0);
  }
  const ours = constraints.flatMap((theirs) => constraintsFor(theirs, geometry));
  if (hasBoxes) ours.push(...pieces.map((cells) => ({rule: 'extra-region', cells})));
  return {text: [`grid ${size} ${regions.join(' ')} ${marks.join(' ')}`, ...ours.map(lineFor)]};
}
