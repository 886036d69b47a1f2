// The board on the page: 64 buttons under a layer of arrows.

import {make, shape} from '../dom.js';
import {isWhite, kinds, nameOf, squares} from './position.js';

/** @typedef {{from: string, to: string, tone: string}} Arrow */

/** @type {Record<string, number>} */
const steps = {ArrowUp: -8, ArrowRight: 1, ArrowDown: 8, ArrowLeft: -1};

/** @param {string} man */
export function figureOf(man) {
  const figure = shape('svg', {viewBox: '0 0 100 100', 'aria-hidden': 'true'});
  figure.classList.add('man', isWhite(man) ? 'white' : 'black');
  figure.append(shape('use', {href: `#${kinds[man.toLowerCase()]}`}));
  return figure;
}

/** @param {Arrow} arrow */
function arrowOf({from, to, tone}) {
  const [[x, y], [endX, endY]] = [from, to].map((square) => {
    const index = squares.indexOf(square);
    return [(index % 8) + 0.5, Math.floor(index / 8) + 0.5];
  });
  const tip = Math.hypot(endX - x, endY - y);
  const neck = tip - 0.36;
  return shape('path', {
    class: tone,
    d: `M0.3 -0.07H${neck}V-0.2L${tip} 0L${neck} 0.2V0.07H0.3Z`,
    transform: `translate(${x} ${y}) rotate(${(Math.atan2(endY - y, endX - x) * 180) / Math.PI})`,
  });
}

/** @param {EventTarget | null} target */
const squareOf = (target) => (target instanceof HTMLElement ? target.dataset.cell : undefined);

export class Board {
  #arrows = shape('svg', {viewBox: '0 0 8 8', class: 'arrows', 'aria-hidden': 'true'});
  #buttons = squares.map((square, index) => {
    const button = make('button', {type: 'button', tabIndex: index === 0 ? 0 : -1});
    button.dataset.cell = square;
    if (square[1] === '1') button.dataset.file = square[0];
    if (square[0] === 'a') button.dataset.rank = square[1];
    return button;
  });

  /**
   * @param {HTMLElement} element
   * @param {object} acts
   * @param {(square: string) => void} acts.press
   * @param {(from: string, to: string) => void} acts.drag
   * @param {(square: string, key: string) => boolean} acts.type Says whether the key had a use.
   */
  constructor(element, {press, drag, type}) {
    element.append(...this.#buttons, this.#arrows);
    /** @type {string | undefined} */
    let held;
    let wasDragged = false;
    element.addEventListener('pointerdown', (event) => {
      held = event.button === 0 ? squareOf(event.target) : undefined;
      wasDragged = false;
    });
    element.addEventListener('pointerup', ({clientX, clientY}) => {
      // A finger's events stay with the square that it first touched.
      const square = squareOf(document.elementFromPoint(clientX, clientY));
      if (!held || !square || square === held) return;
      wasDragged = true;
      drag(held, square);
    });
    element.addEventListener('click', (event) => {
      const square = squareOf(event.target);
      if (square && (!wasDragged || event.detail === 0)) press(square);
    });
    element.addEventListener('focusin', ({target}) => {
      for (const button of this.#buttons) button.tabIndex = button === target ? 0 : -1;
    });
    element.addEventListener('keydown', (event) => {
      const square = squareOf(event.target);
      if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
      const isStep = event.key in steps;
      if (isStep) this.#buttons[squares.indexOf(square) + steps[event.key]]?.focus();
      if (isStep || type(square, event.key)) event.preventDefault();
    });
  }

  /**
   * @param {import("./position.js").Men} men
   * @param {Arrow[]} arrows
   * @param {Record<string, string>} tones A class for some squares.
   */
  show(men, arrows, tones) {
    this.#buttons.forEach((button, index) => {
      const square = squares[index];
      const man = men[square] ?? '';
      const isDark = (index + Math.floor(index / 8)) % 2 === 1;
      button.className = `${isDark ? 'dark' : 'light'} ${tones[square] ?? ''}`;
      button.ariaLabel = `${square}, ${man ? nameOf(man) : 'empty'}`;
      if (button.dataset.man === man) return;
      button.dataset.man = man;
      button.replaceChildren(...(man ? [figureOf(man)] : []));
    });
    this.#arrows.replaceChildren(...arrows.map(arrowOf));
  }
}
