// A find-all puzzle, and its one-line form.

import {areAlike, around, painted, patchesIn, rowsOf, shapeOf} from './shapes.js';

/**
 * @typedef {import("./shapes.js").Cell} Cell
 * @typedef {{name: string, copies: number, shape: Cell[]}} Piece Any number is Infinity.
 * @typedef {object} Puzzle A packing, unless it has a matrix.
 * @property {string[]} rows With # for an open cell, and a dot for none.
 * @property {Piece[]} pieces
 * @property {string} moves
 * @property {boolean} usesAll
 * @property {boolean} isDistinct
 * @property {string[]} [matrix] The line of items, and one for each option.
 */

const names = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789abcdefghijklmnopqrstuvwxyz'];

/**
 * @param {number} height
 * @param {number} width
 * @returns {Puzzle}
 */
export function blank(height, width) {
  const rows = Array(height).fill('#'.repeat(width));
  return {rows, pieces: [], moves: 'turn and flip', usesAll: true, isDistinct: false};
}

/** @param {string} text */
export const rowsIn = (text) => text.replaceAll('-', '.').split('/').filter(Boolean);

/** @param {string} field As the verbs write it. */
export async function read(field) {
  const puzzle = {...blank(0, 0), isDistinct: field.endsWith('count: distinct')};
  if (field.includes(' || ')) {
    return {...puzzle, matrix: field.split(' || ').filter((line) => !line.startsWith('|'))};
  }
  for (const part of field.split(' ; ')) {
    const [heading, value] = part.split(': ');
    const [word, name, copies = 'x1'] = heading.split(' ');
    if (word === 'board') puzzle.rows = rowsIn(value);
    if (word === 'moves') puzzle.moves = value;
    if (word === 'use') puzzle.usesAll = false;
    if (word === 'piece') {
      const shape = shapeOf(patchesIn(rowsIn(value), '.')[0].cells);
      puzzle.pieces.push({name, copies: Number(copies.slice(1)) || Infinity, shape});
    }
  }
  return puzzle;
}

/** @param {Puzzle} puzzle */
export function write({rows, pieces, moves, usesAll, isDistinct, matrix}) {
  if (matrix) return [...matrix, isDistinct ? '| count: distinct' : '|'].join(' || ');
  const board = `${rows.join('/')}/`;
  // With no open cell left to tell them from, dots would be read as cells.
  const parts = [`board: ${board.includes('#') ? board : board.replaceAll('.', '-')}`];
  for (const {name, copies, shape} of pieces) {
    const number = copies === Infinity ? 'any' : `x${copies}`;
    parts.push(`piece ${name} ${number}: ${rowsOf(shape).join('/')}`);
  }
  if (pieces.length === 0) parts.push('pieces: none');
  parts.push(`moves: ${moves}`, `use: ${usesAll ? 'all' : 'some'}`);
  return [...parts, `count: ${isDistinct ? 'distinct' : 'all'}`].join(' ; ');
}

/**
 * The number of the piece that a patch shows, or -1.
 * @param {Puzzle} puzzle
 * @param {import("./shapes.js").Patch} patch
 */
export function pieceOf({pieces, moves}, {symbol, cells}) {
  const fits = (/** @type {Piece} */ piece) => areAlike(piece.shape, cells, moves);
  const named = pieces.findIndex((piece) => piece.name === symbol && fits(piece));
  return named >= 0 ? named : pieces.findIndex(fits);
}

/**
 * Lays a piece under a symbol that none of its neighbours has.
 * @param {Puzzle} puzzle
 * @param {string[]} rows
 * @param {Piece} piece
 * @param {Cell[]} cells
 */
export function withPlaced(puzzle, rows, piece, cells) {
  const taken = cells.flatMap(around).map(([row, column]) => rows[row]?.[column]);
  taken.push(...puzzle.pieces.filter((other) => other !== piece).map((other) => other.name));
  const symbol = [piece.name, ...names.toReversed()].find((each) => !taken.includes(each));
  return painted(rows, cells, symbol ?? '?');
}

/**
 * A piece of a shape that is there already becomes another copy.
 * @param {Puzzle} puzzle
 * @param {Piece[]} more
 * @returns {Puzzle}
 */
export function withPieces(puzzle, more) {
  const pieces = [...puzzle.pieces];
  for (const piece of more) {
    const known = pieces.findIndex((each) => areAlike(each.shape, piece.shape, puzzle.moves));
    const taken = pieces.map((each) => each.name);
    const name = [piece.name, ...names].find((each) => !taken.includes(each));
    if (known >= 0) {
      pieces[known] = {...pieces[known], copies: pieces[known].copies + piece.copies};
    } else if (name) {
      pieces.push({...piece, name});
    }
  }
  return {...puzzle, pieces};
}

/** Lifts the givens that are no longer the shape of a piece. @param {Puzzle} puzzle */
export function tidied(puzzle) {
  const strays = patchesIn(puzzle.rows).filter((patch) => pieceOf(puzzle, patch) < 0);
  return {...puzzle, rows: painted(puzzle.rows, strays.flatMap((patch) => patch.cells), '#')};
}
