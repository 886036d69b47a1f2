// The picture under the grid's digits, and what the desk draws over them: the pen's stroke, and
// the constraints that conflict or are needless.

import {find, shape} from '../dom.js';
import {placesOf} from './edits.js';
import {inwardFrom, middleOf, placeAt} from './places.js';
import {addressOf, ruleOf} from './tools.js';

/**
 * @typedef {import("./puzzle.js").Constraint} Constraint
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 */

/** @param {string[]} places */
function pathThrough(places) {
  const points = places.map((place) => middleOf([place])).map(({x, y}) => `${x} ${y}`);
  return shape('path', {d: `M${points.join('L')}h0`});
}

/** @param {string} place */
function square(place) {
  const {x, y} = middleOf([place]);
  return shape('rect', {x: x - 0.5, y: y - 0.5, width: 1, height: 1});
}

/**
 * @param {import("./places.js").Point} point
 * @param {number} r
 */
const ring = ({x, y}, r) => shape('circle', {cx: x, cy: y, r});

/** @param {Constraint} constraint */
function haloOf(constraint) {
  const {lists} = constraint;
  const kind = ruleOf(constraint).shape;
  if (kind === 'lines' || kind === 'arrow') return lists.map(pathThrough);
  if (kind === 'edge' || kind === 'corner')
    return [ring(middleOf(lists[0]), kind === 'edge' ? 0.25 : 0.42)];
  return placesOf(constraint).map(square);
}

/** A ring where its number or its first cell is. @param {Constraint} constraint */
function flagOf(constraint) {
  const kind = ruleOf(constraint).shape;
  if (kind === 'global') return [];
  if (kind === 'edge' || kind === 'corner') return haloOf(constraint);
  const middles = placesOf(constraint).map((place) => middleOf([place]));
  if (kind === 'area') {
    const [{x, y}] = middles.sort((one, other) => one.y - other.y || one.x - other.x);
    return [ring({x: x - 0.29, y: y - 0.32}, 0.21)];
  }
  if (kind !== 'lines' && kind !== 'arrow') return [ring(middles[0], 0.44)];
  return [ring(middleOf(constraint.lists.at(-1)?.slice(0, 2) ?? []), 0.24)];
}

/**
 * The squares of the margin in which the tool can put a clue.
 * @param {number} size
 * @param {string} kind
 */
function slotsFor(size, kind) {
  const mostWays = {lane: 1, diagonal: 2}[kind] ?? 0;
  const lines = [...Array(size + 2).keys()];
  return lines
    .flatMap((row) => lines.map((column) => placeAt(row, column)))
    .filter((place) => {
      const ways = inwardFrom(place, size).filter(Boolean).length;
      return ways > 0 && ways <= mostWays;
    })
    .map((place) => ring(middleOf([place]), 0.42));
}

/**
 * @param {string} tone
 * @param {Element[]} shapes
 */
function group(tone, shapes) {
  const element = shape('g', {class: tone});
  element.append(...shapes);
  return element;
}

/**
 * @param {Puzzle} puzzle
 * @param {import("./pen.js").Pen} pen
 * @param {{conflicting?: number[], spare?: number[]}} found Places in its list of constraints.
 */
export function showOverlay({size, survey, constraints}, pen, {conflicting = [], spare = []}) {
  const picture = find('picture', HTMLImageElement);
  const source = addressOf(survey.picture);
  if (picture.src !== source) picture.src = source;
  const overlay = find('overlay', SVGSVGElement);
  overlay.setAttribute('viewBox', `-1 -1 ${size + 2} ${size + 2}`);
  overlay.replaceChildren(
    group(
      'conflicting',
      conflicting.flatMap((index) => haloOf(constraints[index])),
    ),
    group(
      'spare',
      spare.flatMap((index) => flagOf(constraints[index])),
    ),
  );
  if (!pen.isInUse) return;
  const {picks, original, chosen, tool} = pen;
  const isPath = picks.length > 0 && (tool.shape === 'lines' || tool.shape === 'arrow');
  overlay.append(
    group('slots', slotsFor(size, tool.shape)),
    group('chosen', [...original.map(square), ...(chosen ? haloOf(chosen) : [])]),
    group('picked', isPath ? [pathThrough(picks)] : picks.map(square)),
  );
}
