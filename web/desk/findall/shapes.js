// Pieces as lists of cells, and boards as rows of symbols.

/**
 * @typedef {[number, number]} Cell A row and a column.
 * @typedef {{symbol: string, cells: Cell[]}} Patch
 */

/** @type {(cell: Cell) => Cell[]} Above it, to its right, below it and to its left. */
export const around = ([row, column]) => [
  [row - 1, column],
  [row, column + 1],
  [row + 1, column],
  [row, column - 1],
];

/** Slid to the top left, in reading order. @param {Cell[]} cells */
export function shapeOf(cells) {
  const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  /** @type {Cell[]} */
  const slid = cells.map(([row, column]) => [row - top, column - left]);
  return slid.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** @param {Cell[]} cells */
export const turned = (cells) => shapeOf(cells.map(([row, column]) => [column, -row]));
/** @param {Cell[]} cells */
export const flipped = (cells) => shapeOf(cells.map(([row, column]) => [row, -column]));

/**
 * @param {Cell[]} one
 * @param {Cell[]} other
 * @param {string} moves As the line `moves:` has it.
 */
export function areAlike(one, other, moves) {
  const forms = moves === 'turn and flip' ? [shapeOf(one), flipped(one)] : [shapeOf(one)];
  const sides = forms.length;
  for (let from = 0; moves !== 'none' && from < 3 * sides; ++from) forms.push(turned(forms[from]));
  return forms.map(String).includes(`${shapeOf(other)}`);
}

/** Each connected run of one symbol, but for those of `ignored`. @param {string[]} rows */
export function patchesIn(rows, ignored = '.#') {
  const left = rows.map((row) => [...row]);
  /** @type {Patch[]} */
  const patches = [];
  left.forEach((symbols, row) =>
    symbols.forEach((symbol, column) => {
      if (ignored.includes(symbol)) return;
      /** @type {Cell[]} */
      const cells = [[row, column]];
      symbols[column] = '.';
      for (const cell of cells) {
        for (const next of around(cell).filter(([r, c]) => left[r]?.[c] === symbol)) {
          left[next[0]][next[1]] = '.';
          cells.push(next);
        }
      }
      patches.push({symbol, cells});
    }),
  );
  return patches;
}

/**
 * @param {string[]} rows
 * @param {Cell[]} cells
 * @param {string} symbol
 */
export function painted(rows, cells, symbol) {
  const symbols = rows.map((row) => [...row]);
  for (const [row, column] of cells) symbols[row][column] = symbol;
  return symbols.map((row) => row.join(''));
}

/** @param {Cell[]} shape */
export function rowsOf(shape, symbol = '#') {
  const [height, width] = [0, 1].map((axis) => Math.max(...shape.map((cell) => cell[axis])) + 1);
  return painted(Array(height).fill('.'.repeat(width)), shape, symbol);
}
