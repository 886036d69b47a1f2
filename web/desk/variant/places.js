// A place is a square of the grid or of its margin, by its name: r1c1, or r0c3 above the grid.

/** In cells from the grid's top left. @typedef {{x: number, y: number}} Point */

/**
 * Both from 1.
 * @param {number} row
 * @param {number} column
 */
export const placeAt = (row, column) => `r${row}c${column}`;

/** Its row and its column. @param {string} place */
export const coordinatesOf = (place) => place.slice(1).split('c').map(Number);

/** @param {Point} point */
export const placeUnder = ({x, y}) => placeAt(Math.floor(y) + 1, Math.floor(x) + 1);

/**
 * @param {string} place
 * @param {number} down
 * @param {number} across
 */
export function shifted(place, down, across) {
  const [row, column] = coordinatesOf(place);
  return placeAt(row + down, column + across);
}

/**
 * How far down and across.
 * @param {string} from
 * @param {string} to
 */
export function stepBetween(from, to) {
  const [start, end] = [from, to].map(coordinatesOf);
  return [end[0] - start[0], end[1] - start[1]];
}

/**
 * @param {string[]} places
 * @returns {Point}
 */
export function middleOf(places) {
  const mean = (/** @type {number} */ axis) =>
    places.reduce((sum, place) => sum + coordinatesOf(place)[axis], 0) / places.length - 0.5;
  return {x: mean(1), y: mean(0)};
}

/**
 * @param {Point} point
 * @param {string[]} places
 */
export function distanceTo(point, places) {
  const {x, y} = middleOf(places);
  return Math.hypot(point.x - x, point.y - y);
}

/**
 * @param {string} place
 * @param {number} size
 */
export const isInGrid = (place, size) =>
  coordinatesOf(place).every((each) => each >= 1 && each <= size);

/**
 * The step from a place towards the grid, which is nothing for one inside it.
 * @param {string} place
 * @param {number} size
 */
export const inwardFrom = (place, size) =>
  coordinatesOf(place).map((each) => Number(each < 1) - Number(each > size));

/** @param {string[]} places */
export const inReadingOrder = (places) =>
  places.toSorted((one, other) => {
    const [down, across] = stepBetween(other, one);
    return down || across;
  });

/**
 * The two cells on either side of the nearest edge.
 * @param {Point} point
 * @param {number} size
 */
export function edgeNear(point, size) {
  const place = placeUnder(point);
  const others = [-1, 1]
    .flatMap((step) => [shifted(place, step, 0), shifted(place, 0, step)])
    .filter((each) => isInGrid(each, size));
  others.sort((one, other) => distanceTo(point, [one]) - distanceTo(point, [other]));
  return [place, others[0]];
}

/**
 * The four cells around the nearest corner.
 * @param {Point} point
 * @param {number} size
 */
export function cornerNear({x, y}, size) {
  const [row, column] = [y, x].map((each) => Math.min(Math.max(Math.round(each), 1), size - 1));
  return [0, 1].flatMap((down) => [0, 1].map((across) => placeAt(row + down, column + across)));
}
