// Turns the pointer's moves over the sheet into presses and strokes.

import {part} from '../dom.js';
import {distanceTo, placeUnder} from './places.js';

/**
 * @typedef {import("./places.js").Point} Point
 * @typedef {object} Hand
 * @property {() => number} size Of the grid, or 0 while the pen is not in use.
 * @property {(point: Point) => void} onPress
 * @property {(place: string) => void} onEnter Told of the first place too, once a drag has begun.
 * @property {() => void} onLift At the end of a drag.
 */

/** A drag counts a cell only near its middle, so that it can pass from corner to corner. */
const reach = 0.46;

/** @param {Hand} hand */
export function followPointer({size, onPress, onEnter, onLift}) {
  const sheet = part('sheet');
  /** @type {{start: Point, last: Point, place: string, isDrag: boolean} | null} */
  let touch = null;
  const pointOf = (/** @type {PointerEvent} */ event) => {
    const box = sheet.getBoundingClientRect();
    const within = (/** @type {number} */ share) =>
      Math.min(Math.max(share, 0), 0.999) * (size() + 2) - 1;
    return {
      x: within((event.clientX - box.left) / box.width),
      y: within((event.clientY - box.top) / box.height),
    };
  };
  sheet.addEventListener('pointerdown', (event) => {
    if (!size() || event.button !== 0 || !event.isPrimary) return;
    const start = pointOf(event);
    touch = {start, last: start, place: placeUnder(start), isDrag: false};
    sheet.setPointerCapture(event.pointerId);
  });
  // The pen puts the focus where the stroke ends.
  sheet.addEventListener('mousedown', (event) => size() && event.preventDefault());
  sheet.addEventListener('pointermove', (event) => {
    if (!touch || !event.isPrimary) return;
    const [from, to] = [touch.last, (touch.last = pointOf(event))];
    // A quick hand skips cells, so the way between two events is walked.
    const steps = Math.ceil(8 * Math.hypot(to.x - from.x, to.y - from.y));
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const point = {x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share};
      const place = placeUnder(point);
      if (place === touch.place || distanceTo(point, [place]) > reach) continue;
      if (!touch.isDrag) onEnter(touch.place);
      Object.assign(touch, {place, isDrag: true});
      onEnter(place);
    }
  });
  sheet.addEventListener('pointerup', (event) => {
    if (!touch || !event.isPrimary) return;
    const {start, isDrag} = touch;
    touch = null;
    if (isDrag) return onLift();
    onPress(start);
  });
  sheet.addEventListener('pointercancel', () => (touch = null));
}
