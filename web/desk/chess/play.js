// Solving on the board. The solver makes the moves of one side, or of both in help play and
// series, and the tree of the solution answers.

import {find, offer, onClick, part, say} from '../dom.js';
import {History} from '../history.js';
import {after, wordsOf} from './position.js';

/** @typedef {import("./position.js").Node} Node */

/** @param {Node} node */
const isDefence = ({role}) => role === 'defence';

/** @param {Node} node @returns {number} */
const depthOf = ({next = []}) => 1 + Math.max(0, ...next.map(depthOf));

export class Play {
  lifted = '';
  /** @type {History<Node[]>} */ history;
  /** @type {import("./findings.js").Tree | undefined} */ #tree;
  /** @type {import("./position.js").Men} */ #start = {};
  #showAll;
  /** Counts the games, so that each meets another defence. */
  #round = 0;

  /** @param {() => void} showAll */
  constructor(showAll) {
    this.#showAll = showAll;
    this.history = this.#newHistory();
    onClick('play-restart', () => {
      ++this.#round;
      this.history.push([]);
    });
    onClick('hint', () => {
      const [next] = this.#choices;
      if (!next) return;
      say('hint-text', this.lifted === next.from ? `Play ${next.move}.` : `Look at ${next.from}.`);
      this.lifted = next.from;
      showAll();
    });
  }

  get men() {
    return this.history.current.reduce(after, this.#start);
  }

  /**
   * @param {import("./position.js").Men} men
   * @param {import("./findings.js").Tree} [tree]
   */
  show(men, tree) {
    if (tree !== this.#tree) this.history = this.#newHistory();
    this.#tree = tree;
    this.#start = men;
    const path = this.history.current;
    const isOver = path.length > 0 && this.#choices.length === 0;
    let state = isOver ? 'Solved' : 'Your move';
    if (!tree || tree.keys.length === 0) state = tree ? 'No solution' : 'Not ready';
    if (isOver && tree?.abridged) state = 'On the right track';
    say('game-state', state);
    say('game-moves', path.map(wordsOf).join(' '));
    part('game').dataset.verdict = isOver ? 'sound' : '';
    offer('hint', this.#choices.length > 0);
  }

  /** @param {string} square */
  press(square) {
    if (this.lifted && this.lifted !== square) return this.drag(this.lifted, square);
    this.lifted = !this.lifted && this.men[square] ? square : '';
    this.#showAll();
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  drag(from, to) {
    const promotion = find('promotion', HTMLSelectElement).value;
    const isIt = (/** @type {Node} */ node) =>
      node.from === from && node.to === to && (node.promotion ?? promotion) === promotion;
    const node = this.#choices.find(isIt);
    this.lifted = '';
    say('hint-text', '');
    if (node) return this.history.push([...this.history.current, node, ...this.#replyTo(node)]);
    const attempt = this.history.current.length === 0 ? this.#tree?.tries.find(isIt) : undefined;
    const refutation = attempt?.next?.at(-1);
    const words = refutation ? `A good try, but ${wordsOf(refutation)}` : 'That is not the way.';
    say('hint-text', this.men[from] && this.#choices.length > 0 ? words : '');
    this.#showAll();
  }

  /** Several lines of help play may start alike, so all that fit the moves so far are followed. */
  get #choices() {
    let nodes = this.#tree?.keys ?? [];
    for (const {number, move} of this.history.current) {
      const played = nodes.filter((node) => node.number === number && node.move === move);
      nodes = played.flatMap((node) => node.next ?? []);
    }
    return nodes;
  }

  /**
   * One of the longest defences. If there is none, the solver may carry out the threat.
   * @param {Node} node
   */
  #replyTo(node) {
    const defences = node.next?.filter(isDefence) ?? [];
    const longest = Math.max(...defences.map(depthOf));
    const best = defences.filter((defence) => depthOf(defence) === longest);
    if (node.next && best.length === 0 && node.next[0].role === 'threat') {
      say('hint-text', 'Nothing stops the threat. Carry it out.');
    }
    return best.length > 0 ? [best[this.#round % best.length]] : [];
  }

  #newHistory() {
    this.lifted = '';
    say('hint-text', '');
    return new History(/** @type {Node[]} */ ([]), () => this.#showAll());
  }
}
